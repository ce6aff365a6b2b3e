//! A change to a program, and what it does to the user's text.

use std::ops::Range;

use super::splice::{Splice, Splices};
use super::{Kind, Node, Outline, Role};

/// Statements are given by their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Replace(Splice),
    Remove(usize),
    Insert {
        side: Side,
        beside: usize,
        what: Inserted,
    },
    /// `while` in place of a test's `if`.
    Repeat(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Before,
    After,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Inserted {
    New(String),
    /// A statement of the program. Together with its removal, that is a move.
    Copy(usize),
}

impl Change {
    pub fn replace(node: Node, with: impl Into<String>) -> Self {
        Self::Replace((node.range(), with.into()))
    }

    pub const fn splice(&self) -> Option<&Splice> {
        if let Self::Replace(splice) = self { Some(splice) } else { None }
    }

    /// There is none for what cannot be switched off: a declaration, a loop, or a test with an `else`.
    pub fn remove(statement: Node) -> Option<Self> {
        let is_plain_test = statement.kind().is_test() && statement.part(Role::Otherwise).is_none();
        let is_removable =
            statement.kind() == Kind::Simple || statement.is_jump() || is_plain_test && statement.condition().is_some();
        statement.number().filter(|_| is_removable && statement.can_be_switched()).map(Self::Remove)
    }

    pub fn insert(side: Side, beside: Node, what: Inserted) -> Option<Self> {
        let is_branch = beside.role() == Role::Otherwise && beside.kind().is_test();
        let has_room = beside.whole_lines().is_some() || !beside.outline.dialect.words().end.is_empty();
        Some(Self::Insert { side, beside: beside.number().filter(|_| has_room && !is_branch)?, what })
    }

    pub fn line(&self, outline: &Outline) -> usize {
        match *self {
            Self::Replace((ref range, _)) => outline.line_at(range.start),
            Self::Remove(number) | Self::Repeat(number) | Self::Insert { what: Inserted::Copy(number), .. } => {
                outline.statement(number).line()
            }
            Self::Insert { beside, .. } => outline.statement(beside).line(),
        }
    }
}

impl Outline<'_> {
    /// The user's text with these changes.
    pub fn changed(&self, changes: &[&Change]) -> String {
        let removed: Vec<Node> = changes
            .iter()
            .filter_map(|it| if let Change::Remove(it) = it { Some(self.statement(*it)) } else { None })
            .collect();
        let mut splices = Splices::default();
        for change in changes {
            match change {
                Change::Replace(splice) => splices.0.push(splice.clone()),
                Change::Remove(number) => splices.0.push(removal(self.statement(*number), &removed)),
                Change::Repeat(number) => splices.0.push(repetition(self.statement(*number))),
                Change::Insert { side, beside, what } => {
                    let text = match what {
                        Inserted::New(text) => text.clone(),
                        Inserted::Copy(number) => {
                            standing_alone(self.statement(*number), self.statement(*number).text())
                        }
                    };
                    splices.0.extend(insertion(*side, self.statement(*beside).with_label(), &text));
                }
            }
        }
        splices.0.dedup();
        splices.apply(self.text)
    }
}

pub(super) fn repetition(test: Node) -> Splice {
    (test.range().start..test.range().start + "if".len(), "while".into())
}

/// A statement's text without the indent that its lines share, and with `if` for `elif`.
pub(super) fn standing_alone(statement: Node, text: &str) -> String {
    let line = &statement.outline.text[statement.line_start()..];
    let indent = &line[..line.len() - line.trim_start().len()];
    let text = if statement.kind() == Kind::ElseIf { text.strip_prefix("el").unwrap_or(text) } else { text };
    text.replace("\r\n", "\n").replace(&format!("\n{indent}"), "\n")
}

fn removal(statement: Node, removed: &[Node]) -> Splice {
    let words = statement.outline.dialect.words();
    if let Some(test) = statement.parent().filter(|it| it.kind() == Kind::If && statement.role() == Role::Otherwise) {
        let earlier = test.children().take_while(|&it| it != statement).last().unwrap_or(test);
        return (earlier.range().end..statement.range().end, String::new());
    }
    // A loop that only prints goes with its prints.
    let is_emptied = |it: &Node| it.kind().is_loop() && is_all_removed_prints(*it, removed);
    let gone = statement.governors().take_while(is_emptied).last().unwrap_or(statement);
    let is_gone = |it: &Node| removed.contains(it) || is_emptied(it);
    let is_in_block = gone.parent().is_some_and(|it| it.kind() == Kind::Block);
    let siblings = gone.siblings();
    let needs_a_stand_in = !is_in_block || words.end.is_empty() && siblings[0] == gone && siblings.iter().all(is_gone);
    match gone.whole_lines() {
        Some(lines) if !needs_a_stand_in => (lines, String::new()),
        _ if is_in_block && !words.end.is_empty() => (gone.range(), String::new()),
        _ => (gone.range(), words.nothing.into()),
    }
}

fn is_all_removed_prints(looping: Node, removed: &[Node]) -> bool {
    let is_gone = |it: Node| it.kind().is_loop() || it.printed().is_some() && removed.contains(&it);
    looping.kind() != Kind::While && looping.descendants().filter(|it| it.is_statement()).all(is_gone)
}

fn insertion(side: Side, beside: Node, text: &str) -> Vec<Splice> {
    let at = |offset: usize, text: String| (offset..offset, text);
    let Range { start, end } = beside.range();
    let is_in_block = beside.parent().is_some_and(|it| it.kind() == Kind::Block);
    match (beside.whole_lines().zip(beside.indent()).filter(|_| is_in_block), side) {
        (Some((lines, indent)), _) => {
            let offset = if side == Side::Before { lines.start } else { lines.end };
            let starts_a_line = offset == 0 || beside.outline.text[..offset].ends_with('\n');
            let lines = text.lines().flat_map(|line| [indent, line, "\n"]);
            vec![at(offset, (!starts_a_line).then_some("\n").into_iter().chain(lines).collect())]
        }
        (None, Side::Before) if is_in_block => vec![at(start, format!("{text} "))],
        (None, Side::After) if is_in_block => vec![at(end, format!(" {text}"))],
        (None, Side::Before) => vec![at(start, format!("{{ {text} ")), at(end, " }".into())],
        (None, Side::After) => vec![at(start, "{ ".into()), at(end, format!(" {text} }}"))],
    }
}
