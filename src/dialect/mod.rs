//! The grammars of the learners' languages, one file a language.
//!
//! A text is read into a neutral [`Outline`]. [`Change`]s to the outline become splices of the
//! user's text, or switches in a [`Schema`]. An [`Instrumented`] copy records a whole run.

mod change;
pub mod clauses;
mod cpp;
pub mod idioms;
mod insertions;
mod java;
mod javascript;
pub mod lex;
mod names;
mod outline;
mod parse;
mod probes;
mod python;
mod recording;
mod recursion;
mod splice;
mod switches;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::panic::RefUnwindSafe;

pub use change::{Change, Inserted, Side};
pub use cpp::{CPP_HEADER, CPP_HELPER, Cpp};
use insertions::Insertions;
pub use java::Java;
pub use javascript::JavaScript;
pub use names::{Names, Symbol};
pub use outline::{Kind, Node, Outline, Role};
pub use parse::is_well_formed;
pub use probes::{RAN_OFF_THE_END, with_probes_at_ends};
pub use python::{PYTHON_HELPER, Python};
use recording::Recorder;
pub use recording::{
    CPP_RECORDER, Event, Instrumented, Listing, Named, PYTHON_RECORDER, Part, Place, Probe, Statement,
};
pub use splice::{Splice, Splices, line_of};
pub use switches::Schema;
use switches::Switching;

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
    /// What comes before the name of a function of the helper of a schema.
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

    /// Makes room for statements to be put before and after each of the program's own.
    fn loosen(&self, insertions: &mut Insertions) {
        insertions.brace_bodies();
    }

    fn call_before(&self, insertions: &mut Insertions, statement: Node, call: &str) {
        insertions.around(statement.with_label(), format!("{call}; "), "");
    }

    /// What goes before and after a slot's own text, so that a switch chooses what stands there.
    fn switch(&self, switching: &Switching) -> (String, String) {
        switching.in_braces()
    }

    /// Brings in the helper of a schema.
    fn add_helper(&self, insertions: &mut Insertions);
}
