//! Proposes small edits of a program. Each is of a named kind, and a plain value.

mod answer;
mod drops;
mod limit;
mod moves;
mod names;
mod sizes;
#[cfg(test)]
mod tests;
mod tokens;
mod visited;

use indexmap::{IndexMap, IndexSet};

use crate::dialect::idioms::{is_comparison, limit_tests, set_by_the_hole};
use crate::dialect::{Change, Inserted, Kind, Node, Outline, Role, Side, Splices};
use crate::judge::{Mistake, Observation};
use crate::problem::Problem;
use names::Names;

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

/// The kinds of edit, in the order in which a teacher would think of them. Those that come late can
/// also mask a fault that lies elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EditKind {
    Spelling,
    HoleLetter,
    MissingReturn,
    QueueEnd,
    Limit,
    Jump,
    NoWinAnswer,
    VisitedKey,
    FloorTest,
    Operator,
    Colour,
    Axis,
    Sibling,
    Count,
    RollOn,
    MoveTest,
    BlueTest,
    AddLimit,
    AddJump,
    Order,
    Number,
    Letter,
    Truth,
    Reset,
    MoveStatement,
    VisitedMark,
    ArraySize,
    Clause,
    Drop,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: EditKind,
    pub changes: Vec<Change>,
    /// Where the fault is, if this edit mends it.
    pub lines: Vec<usize>,
    /// The mistake that the program has, if this edit mends it and can mend no other.
    pub mistake: Option<Mistake>,
}

/// Collects edits.
struct Editor<'o> {
    outline: &'o Outline<'o>,
    names: Names<'o>,
    problem: Problem,
    /// Where the count is tested against the limit.
    limit_lines: Vec<usize>,
    about_the_hole: IndexSet<&'o str>,
    edits: Vec<Edit>,
}

/// All edits, in the order of their kinds.
pub fn propose(outline: &Outline, problem: Problem, observations: &[Observation]) -> Vec<Edit> {
    let limit_lines =
        limit_tests(outline).into_iter().filter(|it| it.0.kind().is_test()).map(|it| it.0.line()).collect();
    let about_the_hole = set_by_the_hole(outline);
    let mut editor =
        Editor { outline, names: Names::of(outline), problem, limit_lines, about_the_hole, edits: Vec::new() };
    editor.edit_limit();
    editor.edit_answer();
    editor.edit_drops();
    editor.edit_visited();
    editor.edit_sizes(observations);
    editor.edit_names();
    editor.edit_tokens();
    editor.move_statements();
    editor.pair_twins();

    let mut edits = editor.edits;
    edits.sort_by_key(|edit| (edit.kind, edit.kind == EditKind::MoveTest && edit.changes.len() > 2));
    let mut seen = IndexSet::new();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

impl<'o> Editor<'o> {
    /// An edit is left out if any of its changes cannot be made, or none changes anything.
    fn add(&mut self, kind: EditKind, changes: impl IntoIterator<Item = Option<Change>>) -> Option<&mut Edit> {
        let mut changes: Vec<Change> = changes.into_iter().collect::<Option<_>>()?;
        changes.retain(|it| !matches!(it, Change::Replace((range, with)) if self.outline.text[range.clone()] == *with));
        let lines: IndexSet<usize> = changes.iter().map(|change| change.line(self.outline)).collect();
        if changes.is_empty() || self.repeats_an_operand(&changes) {
            return None;
        }
        self.edits.push(Edit { kind, changes, lines: lines.into_iter().collect(), mistake: None });
        self.edits.last_mut()
    }

    /// An edit that gives `a < a` or `a or a` only switches something off.
    fn repeats_an_operand(&self, changes: &[Change]) -> bool {
        let edited = |operand: &Node| {
            let (start, end) = (operand.range().start, operand.range().end);
            let within = changes.iter().filter_map(|change| match change {
                Change::Replace((range, with)) if start <= range.start && range.end <= end => {
                    Some((range.start - start..range.end - start, with.clone()))
                }
                _ => None,
            });
            Splices(within.collect()).apply(operand.text())
        };
        let replaced =
            changes.iter().filter_map(|it| if let Change::Replace((range, _)) = it { Some(range) } else { None });
        let tests = replaced.flat_map(|range| self.outline.around(range));
        tests.filter(|&it| is_comparison(it) || it.has_operator(&CONNECTIVES)).map(Node::operands).any(|operands| {
            matches!(&operands[..], [left, right] if left.text() != right.text() && edited(left) == edited(right))
        })
    }

    fn replace(&mut self, kind: EditKind, node: Node, with: impl Into<String>) {
        self.add(kind, [Some(Change::replace(node, with))]);
    }

    fn insert(&mut self, kind: EditKind, side: Side, beside: Node, text: String) {
        self.add(kind, [Change::insert(side, beside, Inserted::New(text))]);
    }

    fn ended(&self, statement: &str) -> String {
        [statement, self.outline.dialect.words().end].concat()
    }

    /// The jumps that can stand in a statement's place, the mildest first.
    fn jumps_at(&self, statement: Node) -> Vec<String> {
        let mut jumps = IndexSet::new();
        if statement.innermost_loop().is_some() {
            jumps.extend(["continue", "break"].map(|jump| self.ended(jump)));
        }
        if let Some(function) = statement.function() {
            let returns =
                function.descendants().filter(|it| it.kind() == Kind::Return && it.function() == Some(function));
            let is_constant = |it: &Node| it.variables().all(|name| name.text().chars().all(|it| !it.is_lowercase()));
            jumps.extend(returns.filter(is_constant).map(|it| it.text().to_owned()));
            let is_void = function.part(Role::Type).is_none_or(|it| it.text() == "void");
            jumps.extend(is_void.then(|| self.ended("return")));
        }
        jumps.into_iter().collect()
    }

    /// The nodes that a switch can change.
    fn open_nodes(&self) -> Vec<Node<'o>> {
        self.outline.root().descendants().filter(|node| node.is_switchable()).collect()
    }

    /// One slip is often copied, and mending only one copy may show nothing.
    fn pair_twins(&mut self) {
        let text = self.outline.text;
        let lines: Vec<&str> = text.split('\n').collect();
        let mut twins = IndexMap::<_, Vec<Change>>::new();
        for edit in &self.edits {
            if let [change @ Change::Replace((range, with))] = &edit.changes[..] {
                let line = lines[edit.lines[0] - 1].trim();
                let column = text[..range.start].rsplit('\n').next().unwrap_or_default().trim_start().len();
                // A limit is the same wherever it stands.
                let context = (edit.kind != EditKind::Limit).then_some((line, column));
                twins.entry((edit.kind, &text[range.clone()], with.clone(), context)).or_default().push(change.clone());
            }
        }
        // Every roll must look past the marbles' letters, whichever cell it looks at.
        let floor_tests = self.edits.iter().filter(|edit| edit.kind == EditKind::FloorTest);
        let last_in_each_place: IndexMap<_, _> = floor_tests
            .filter_map(|edit| {
                if let [Change::Replace((range, _))] = &edit.changes[..] {
                    Some((range.clone(), edit.changes[0].clone()))
                } else {
                    None
                }
            })
            .collect();
        self.add(EditKind::FloorTest, last_in_each_place.into_values().map(Some));
        for ((kind, ..), changes) in twins.into_iter().filter(|(_, changes)| changes.len() > 1) {
            self.add(kind, changes.into_iter().map(Some));
        }
    }
}

/// The parts of a condition that `and` and `or` join.
fn clauses(condition: Node) -> Vec<Node> {
    let inner = condition.unbracketed();
    if inner.has_operator(&CONNECTIVES) {
        inner.operands().into_iter().flat_map(clauses).collect()
    } else {
        vec![inner]
    }
}
