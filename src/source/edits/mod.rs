//! Proposes small edits of a program, the likeliest first.

mod expressions;
mod names;
mod repairs;
pub mod schema;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{self, Shape, Syntax};
use crate::judge::Report;

#[derive(Clone)]
pub struct Edit {
    pub line: usize,
    /// Among edits that work, the lowest is taken. Those that only mask a fault are high.
    pub cost: u32,
    /// What it does to the user's text.
    splices: Vec<Splice>,
    /// The same in a build with many edits. With none, the edit needs a build of its own.
    pub changes: Vec<Change>,
    /// It adds, drops or replaces a jump or a statement.
    pub changes_flow: bool,
}

type Splice = (Range<usize>, String);

/// What stands in a slot while an edit is on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Change {
    slot: Slot,
    text: String,
}

/// A stretch of the program at which a build can choose among several texts.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Slot {
    range: Range<usize>,
    kind: SlotKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum SlotKind {
    /// More statements before the one in the range, or after it.
    Before,
    After,
    Statement,
    Condition,
    Value,
}

/// Collects edits.
struct Editor<'s, 'a> {
    syntax: &'s Syntax<'a>,
    edits: Vec<Edit>,
}

pub fn propose(syntax: &Syntax, report: &Report, suspects: &[usize]) -> Vec<Edit> {
    let mut editor = Editor { syntax, edits: Vec::new() };
    let kinship = names::Kinship::of(syntax);
    for (slot, node) in editor.slots() {
        editor.edit_expressions(&slot, node);
        editor.edit_names(&slot, node, &kinship);
    }
    editor.edit_statements();
    editor.add_repairs(report, &kinship);

    let mut seen = HashSet::new();
    let mut edits = editor.edits;
    for edit in &mut edits {
        let place = suspects.iter().position(|&line| line == edit.line);
        let is_near = suspects.iter().take(3).any(|line| line.abs_diff(edit.line) <= 3);
        edit.cost += match place {
            Some(0..3) => 0,
            Some(3..8) => 2,
            _ if is_near => 3,
            Some(_) => 4,
            None => 6,
        };
    }
    edits.sort_by_key(|edit| edit.cost);
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits
}

/// Of two splices that overlap the earlier stands, and the result is judged like any other.
pub fn applied(text: &str, edits: &[&Edit]) -> String {
    spliced(text, 0..text.len(), edits.iter().flat_map(|edit| edit.splices.clone()).collect())
}

fn spliced(text: &str, within: Range<usize>, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut done) = (String::new(), within.start);
    for (range, with) in splices {
        if range.start >= done {
            result.extend([&text[done..range.start], &with]);
            done = range.end;
        }
    }
    result + &text[done..within.end]
}

impl<'s> Editor<'s, '_> {
    /// The slots that hold expressions. None lies within another.
    fn slots(&self) -> Vec<(Slot, Node<'s>)> {
        let syntax = self.syntax;
        let mut slots = Vec::new();
        let mut add = |kind, node: Node<'s>| {
            let has_statements =
                syntax::descendants(node).into_iter().any(|it| syntax::is_block(it) || it.kind() == "named_expression");
            slots.extend(
                (!has_statements && !node.has_error()).then_some((Slot { range: node.byte_range(), kind }, node)),
            );
        };
        for statement in syntax.statements() {
            match syntax.shape(statement) {
                Some(Shape::Expression | Shape::Jump) => add(SlotKind::Statement, statement),
                Some(Shape::If | Shape::Loop) => {
                    // Java's checks of flow rely on a loop that is plainly endless.
                    if let Some(condition) = syntax.condition(statement).filter(|it| it.kind() != "true") {
                        add(SlotKind::Condition, condition);
                    }
                    if let Some(range) = statement
                        .child_by_field_name("right")
                        .filter(|it| syntax.is_python() && it.kind() != "expression_list")
                    {
                        add(SlotKind::Value, range);
                    }
                }
                Some(Shape::Declaration | Shape::Other) | None => {}
            }
        }
        let declarators = syntax::descendants(syntax.root())
            .into_iter()
            .filter(|it| matches!(it.kind(), "init_declarator" | "variable_declarator"));
        for declarator in declarators {
            // A constant may be an array's size or a case's label, and a text may fill an array.
            let declaration = declarator.parent().map_or("", |it| syntax.text_of(it));
            let is_array = syntax.text_of(declarator).split('=').next().is_some_and(|it| it.contains('['));
            let is_constant =
                declaration.split('=').next().is_some_and(|it| it.contains("const") || it.contains("final"));
            let mut values =
                Vec::from_iter(declarator.child_by_field_name("value").filter(|_| is_array || !is_constant));
            while let Some(value) = values.pop() {
                match value.kind() {
                    "initializer_list" | "array_initializer" => values.extend(syntax::parts(value)),
                    "argument_list" | "initializer_pair" => {}
                    "string_literal" if is_array => {}
                    _ => add(SlotKind::Value, value),
                }
            }
        }
        slots
    }

    /// An edit within one slot.
    fn add_in(&mut self, slot: &Slot, cost: u32, splices: Vec<Splice>) {
        let text = spliced(self.syntax.text, slot.range.clone(), splices.clone());
        if text != self.syntax.text[slot.range.clone()] {
            let line = super::line_of(self.syntax.text, splices[0].0.start);
            self.edits.push(Edit {
                line,
                cost,
                splices,
                changes: vec![Change { slot: slot.clone(), text }],
                changes_flow: false,
            });
        }
    }

    fn replace_in(&mut self, slot: &Slot, cost: u32, node: Node, with: impl Into<String>) {
        self.add_in(slot, cost, vec![(node.byte_range(), with.into())]);
    }
}
