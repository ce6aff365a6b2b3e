//! The only place that knows the learners' syntax, one file a language.
//!
//! A text is read into a neutral [`Outline`]. [`Change`]s to the outline become splices of the
//! user's text, or switches in a [`Woven`] copy that also logs what it does. An [`Instrumented`] copy
//! records a whole run.

mod change;
mod cpp;
mod java;
mod javascript;
pub mod lex;
mod logging;
mod outline;
mod parse;
mod python;
mod recording;
mod recursion;
mod splice;
mod switches;
#[cfg(test)]
mod tests;
mod weave;

use std::borrow::Cow;
use std::panic::RefUnwindSafe;

pub use change::{Change, Inserted, Side};
pub use cpp::{CPP_HEADER, CPP_HELPER, Cpp};
pub use java::Java;
pub use javascript::JavaScript;
pub use logging::{Action, Site};
pub use outline::{Kind, Node, Outline, Role};
pub use parse::is_well_formed;
pub use python::{PYTHON_HELPER, Python};
use recording::Recorder;
pub use recording::{CPP_RECORDER, Event, Instrumented, Listing, PYTHON_RECORDER, Part, Place, Probe, Statement};
pub use splice::{Splice, Splices, line_of};
use switches::Switching;
pub use switches::Woven;
use weave::Weaver;

/// The words in which languages differ.
pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    /// With a space after it if it needs one.
    pub not: &'static str,
    pub truth: &'static str,
    pub falsehood: &'static str,
    /// What ends a simple statement, and a statement that does nothing.
    pub end: &'static str,
    pub nothing: &'static str,
    /// The statement that ends the program.
    pub exit: &'static str,
    /// What comes before the name of a function of the logging helper.
    pub helper: &'static str,
    /// Calls that take from the wrong end of a queue, each with a name and arguments for the right one.
    pub queue_ends: &'static [(&'static str, &'static str)],
    /// The names from the library that solutions use, to tell what a misspelt one was meant to be.
    pub library: &'static str,
}

/// What work costs in a language, in statements of a compiled program.
#[derive(Clone, Copy)]
pub struct Costs {
    pub statement: u64,
    pub run: u64,
    pub build: u64,
}

/// A language. The methods that are given suit those with braces and semicolons.
pub trait Dialect: Sync + RefUnwindSafe {
    fn grammar(&self) -> tree_sitter::Language;

    /// The same bytes, in a form that the grammar takes.
    fn parsable<'a>(&self, text: &'a str) -> Cow<'a, [u8]> {
        text.as_bytes().into()
    }

    /// What a node of the grammar is. With `None`, its children take its place.
    fn kind(&self, node: tree_sitter::Node, text: &str) -> Option<Kind>;

    fn words(&self) -> &'static Words;

    fn costs(&self) -> Costs;

    fn recorder(&self) -> &'static dyn Recorder;

    /// Whether statements run outside functions too, and a variable can hold anything.
    fn is_script(&self) -> bool {
        false
    }

    /// How many edits one copy can hold.
    fn most_edits(&self) -> usize {
        2400
    }

    /// What a statement prints to standard output, if printing is all that it does.
    fn printed<'o>(&self, statement: Node<'o>) -> Option<Vec<Node<'o>>>;

    /// A statement that prints a number, in the way of this program.
    fn print(&self, outline: &Outline, value: &str) -> String;

    fn guard(&self, condition: &str, statements: &[&str]) -> String {
        match statements {
            [only] => format!("if ({condition}) {only}"),
            _ => format!("if ({condition}) {{ {} }}", statements.join(" ")),
        }
    }

    fn choice(&self, condition: &str, then: &str, otherwise: &str) -> String {
        format!("({condition} ? {then} : {otherwise})")
    }

    /// The changes to the statement that makes a table of one marble's cells, after which it has
    /// room for both marbles.
    fn square_table(&self, making: Node) -> Option<Vec<Splice>>;

    /// One key of a set or a map that is made of two.
    fn pair(&self, one: &str, other: &str) -> String {
        format!("{one} + \",\" + {other}")
    }

    /// For a search that remembers nothing: the statement that makes a set, and those that skip a
    /// position which is in it.
    fn remember(&self, _coordinates: &[&str]) -> Option<(String, String)> {
        None
    }

    /// Whether a value must be known when the program is built, so that no switch can choose it.
    fn is_constant(&self, _binding: Node) -> bool {
        false
    }

    /// The variables from outside a function that it can read. Each is given by its name.
    fn outer_variables<'o>(&self, function: Node<'o>) -> Vec<Node<'o>>;

    /// Makes room for statements to be put before and after each of the program's own.
    fn loosen(&self, weaver: &mut Weaver) {
        weaver.brace_bodies();
    }

    fn call_before(&self, weaver: &mut Weaver, statement: Node, call: &str) {
        weaver.around(statement.with_label(), format!("{call}; "), "");
    }

    /// The expression that is given to the helper as a test's outcome, in two halves.
    fn as_boolean(&self) -> (&'static str, &'static str) {
        ("(", ")")
    }

    /// Logs what a call puts into a queue.
    fn log_put(&self, weaver: &mut Weaver, site: usize, call: Node) {
        if let Some(value) = call.call().and_then(|call| call.arguments.last().copied()) {
            weaver.pass_on(site, value);
        }
    }

    /// The call that logs the variables of a loop over a collection.
    fn log_variables(&self, site: usize, variables: Node) -> String {
        format!("{}pass_on({site}, ({}))", self.words().helper, variables.text())
    }

    /// Logs each call of a recursive function, and each return.
    fn log_calls(&self, weaver: &mut Weaver, site: usize, function: Node, parameters: &[&str], outer: &[&str]);

    /// What goes before and after a slot's own text, so that a switch chooses what stands there.
    fn switch(&self, switching: &Switching) -> (String, String) {
        switching.in_braces()
    }

    /// Brings in the logging helper.
    fn add_helper(&self, weaver: &mut Weaver);
}
