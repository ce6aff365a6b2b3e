//! Makes the instrumented copy that records a run, and says what each of its events means.
//!
//! The helpers in the learners' languages know nothing of the program. They write a probe's number and
//! a value, and they watch what the variables hold for changes that a library makes.

mod cpp;
mod instrument;
mod java;
mod javascript;
mod places;
mod python;
mod scopes;

use std::ops::Range;

use super::insertions::Insertions;
use super::{Kind, Node, Outline};
pub use cpp::CPP_RECORDER;
pub use python::PYTHON_RECORDER;
use scopes::Declared;

pub struct Instrumented {
    pub text: String,
    pub probes: Vec<Probe>,
    pub listing: Listing,
}

/// What a trace needs to know of the program's text.
#[derive(Clone, Default)]
pub struct Listing {
    pub statements: Vec<Statement>,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
}

/// A statement, a function's heading, or the declaration of a global.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "one statement can do any of these together")]
pub struct Statement {
    pub line: usize,
    pub offset: usize,
    /// Its number in the outline, if it is a statement there.
    pub number: Option<usize>,
    pub kind: Kind,
    pub function: Option<usize>,
    /// It is 0 for a heading, 1 directly in a function, and one more under each test or loop.
    pub nesting: usize,
    pub reads_input: bool,
    /// It is a `break`, a `continue`, a `return` or an exit.
    pub is_jump: bool,
    /// The variables that its own text reads.
    pub reads: Vec<Named>,
    /// It adds to a collection, and the variable that holds that if one does.
    pub puts: bool,
    pub collection: Option<usize>,
    pub takes: bool,
    /// The program's own functions that it calls.
    pub calls: Vec<usize>,
}

/// A variable with the fields and constant indexes that follow it in the text: `cur.red[0]`.
#[derive(Clone, Debug)]
pub struct Named {
    pub variable: usize,
    pub path: Vec<Part>,
    /// It is an operand or an index, and is not passed on as it is.
    pub is_worked_on: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub variables: Range<usize>,
    /// The function that it is written in.
    pub outer: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub function: Option<usize>,
    /// The bytes of the text in which it exists.
    pub scope: Range<usize>,
    /// The program both adds to it and takes from it.
    pub is_queue: bool,
}

/// A place in the copy that reports to the helper.
pub struct Probe {
    pub statement: usize,
    pub event: Event,
}

pub enum Event {
    Start,
    /// A loop comes back to its heading.
    Round,
    Test,
    Call,
    /// It is the probe after its function's `Call`.
    Leave,
    Return,
    Index,
    Read(Place),
    Write(Place),
    PrintStarts,
    PrintEnds,
}

/// A variable, or a part of one: `cur.board[x][y]`.
#[derive(Clone)]
pub struct Place {
    pub variable: Option<usize>,
    /// It is empty for a field that is named without its object.
    pub name: String,
    pub path: Vec<Part>,
}

#[derive(Clone, Debug)]
pub enum Part {
    Field(String),
    Constant(i64),
    /// The probe that reports the index.
    Index(usize),
}

/// A function's body, and the calls that report its parameters.
pub struct Entry<'o> {
    function: Node<'o>,
    body: Node<'o>,
    number: usize,
    probe: usize,
    variables: Range<usize>,
    parameters: Vec<String>,
}

/// How a language is instrumented. The methods that are given suit those with braces and semicolons.
pub trait Recorder {
    /// What comes before the name of a function of the helper.
    fn helper(&self) -> &'static str;

    fn add_helper(&self, insertions: &mut Insertions);

    fn declared<'o>(&self, outline: &'o Outline<'o>) -> Vec<Declared<'o>> {
        scopes::in_blocks(outline)
    }

    /// How the value of a variable is named, given the name in its declaration.
    fn label(&self, name: Node) -> String {
        name.text().into()
    }

    /// Whether a function has an object of its own, which it calls `this`.
    fn has_this(&self, _function: Node) -> bool {
        false
    }

    /// Whether an assignment to a plain variable may change another one.
    fn has_references(&self) -> bool {
        false
    }

    /// Whether nothing in this node is recorded.
    fn is_left_alone(&self, _: Node) -> bool {
        false
    }

    /// Whether a value can go through the helper. `declaration` names the variable that it is a part of.
    fn can_pass_on(&self, _value: Node, _declaration: Option<Node>) -> bool {
        true
    }

    /// A call that reports what a variable has just been given, and gives true. `name` declares or assigns it.
    fn keep(&self, probe: usize, variable: usize, name: Node) -> Option<String> {
        Some(format!("{}keep({probe}, {variable}, {})", self.helper(), name.text()))
    }

    fn keep_this(&self, probe: usize, variable: usize) -> String {
        format!("{}keep({probe}, {variable}, this)", self.helper())
    }

    /// Reports a write to an element or a field, in a language in which an assignment is no expression.
    fn record_store(&self, _: &mut Insertions, _probe: usize, _target: Node) {}

    /// Makes these calls after a declaration that is outside any function.
    fn after_global(&self, _: &mut Insertions, _declaration: Node, _calls: &[String]) {}

    /// Makes these calls whenever a loop's body starts.
    fn before_body(&self, insertions: &mut Insertions, body: Node, calls: &[String]) {
        insertions.around(body, format!("{{ {}; ", calls.join("; ")), " }");
    }

    fn record_calls(&self, insertions: &mut Insertions, entry: &Entry);

    /// A call that puts a mark into the output, by the way that this statement prints.
    fn mark(&self, probe: usize, _statement: Node) -> String {
        format!("{}mark({probe})", self.helper())
    }
}

impl Entry<'_> {
    /// What goes before and after the body in a language with `finally`.
    fn in_try(&self, helper: &str) -> (String, String) {
        let Self { probe, variables: Range { start, end }, parameters, .. } = self;
        let parameters: String = parameters.iter().flat_map(|call| [call, "; "]).collect();
        let enter = format!("{helper}enter({probe}, {start}, {end}); try {{ {parameters}");
        (enter, format!(" }} finally {{ {helper}leave({probe}, {start}); }}"))
    }
}
