//! Edits that move, repeat or drop a statement.

use super::{EditKind, Editor};
use crate::dialect::{Change, Inserted, Kind, Node, Role, Side};

/// How many statements one is moved past, at most.
const FURTHEST: usize = 5;

impl<'o> Editor<'o> {
    pub(super) fn move_statements(&mut self) {
        for statement in self.outline.statements() {
            // Java insists that a constructor sets a final field.
            if statement.text().starts_with("this.") {
                continue;
            }
            self.add(EditKind::Drop, [Change::remove(statement)]);
            if statement.kind().is_loop() {
                self.reset_each_round(statement);
            } else if statement.function().is_some() || statement.governors().next().is_some() {
                self.move_in_block(statement);
                self.move_across_blocks(statement);
            }
            let looks_at_a_cell = statement
                .condition()
                .is_some_and(|it| it.descendants().any(|it| matches!(it.quoted(), Some("#" | "."))));
            if statement.kind() == Kind::If && looks_at_a_cell && !statement.descendants().any(Node::is_jump) {
                let is_plain = Change::remove(statement).is_some() && statement.role() != Role::Otherwise;
                self.add(EditKind::RollOn, [statement.number().filter(|_| is_plain).map(Change::Repeat)]);
            }
        }
    }

    fn shift(&mut self, group: &[Node], side: Side, beside: Node) {
        let offset = if side == Side::Before { beside.range().start } else { beside.range().end };
        let leaves_a_loop = |it: Node| matches!(it.kind(), Kind::Break | Kind::Continue);
        if beside.innermost_loop().is_none() && group.iter().any(|it| it.descendants().any(leaves_a_loop))
            || side == Side::After && beside.is_jump()
            || !group.iter().all(|&it| self.names.are_known_at(it, offset))
        {
            return;
        }
        let kind = if group[0].kind().is_test() { EditKind::MoveTest } else { EditKind::MoveStatement };
        let limit_lines = self.limit_lines.clone();
        let insertions = group.iter().map(|it| Change::insert(side, beside, Inserted::Copy(it.number()?)));
        if let Some(edit) = self.add(kind, group.iter().map(|&it| Change::remove(it)).chain(insertions)) {
            // Which of two statements stands in the wrong place is a matter of view, and the shorter is easier to move.
            let is_a_sibling = beside.siblings().contains(&group[0]);
            edit.lines.extend(is_a_sibling.then(|| beside.line()));
            let is_a_block = group[0].last_line() > group[0].line() + 2 && beside.last_line() == beside.line();
            edit.lines.sort_by_key(|&line| (!limit_lines.contains(&line), is_a_block && line != beside.line()));
        }
    }

    /// Moves a statement, alone or with the next, past its neighbours.
    fn move_in_block(&mut self, statement: Node<'o>) {
        if statement.role() == Role::Otherwise {
            // A later branch goes before the first, if nothing follows from it.
            let first = statement.ancestors().find(|it| it.role() != Role::Otherwise);
            if let Some(first) = first.filter(|_| statement.body().last().is_some_and(|it| it.is_jump())) {
                self.shift(&[statement], Side::Before, first);
            }
            return;
        }
        let siblings = statement.siblings();
        let Some(place) = siblings.iter().position(|&it| it == statement).filter(|_| !statement.is_jump()) else {
            return;
        };
        for group in (1..=2).filter_map(|count| siblings.get(place..place + count)) {
            let used: Vec<&str> = group.iter().flat_map(|it| it.variables()).map(Node::text).collect();
            let declares =
                |it: &Node| it.kind() == Kind::Declaration && it.writes().iter().any(|name| used.contains(name));
            let above = siblings[..place]
                .iter()
                .rev()
                .take(FURTHEST)
                .take_while(|it| !declares(it))
                .map(|&it| (Side::Before, it));
            let below = siblings[place + group.len()..].iter().take(FURTHEST).map(|&it| (Side::After, it));
            let is_test = statement.kind().is_test();
            // Two plain statements seldom care about their order, unless one sets what the other uses.
            let depends = |past: Node| {
                group.len() == 1 && past.writes().iter().any(|name| used.contains(name))
                    || past.variables().any(|it| statement.writes().contains(&it.text()))
            };
            for (side, past) in above.chain(below) {
                let is_plain = matches!(past.kind(), Kind::Simple | Kind::Declaration);
                if !is_plain && (is_test || group.len() == 1) || group.len() == 1 && depends(past) {
                    self.shift(group, side, past);
                }
            }
        }
    }

    /// As when a line is indented once too often, or once too seldom.
    fn move_across_blocks(&mut self, statement: Node<'o>) {
        let siblings = statement.siblings();
        let Some(place) = siblings.iter().position(|&it| it == statement) else { return };
        if let Some(governor) = statement.governors().next().filter(|_| siblings.len() > 1) {
            if place == 0 {
                self.shift(&[statement], Side::Before, governor);
            } else if place + 1 == siblings.len() {
                self.shift(&[statement], Side::After, governor);
            }
        }
        if let Some(last) = siblings[..place].last().and_then(|it| it.body().pop()) {
            self.shift(&[statement], Side::After, last);
        }
        if let Some(&first) = siblings.get(place + 1).map(|it| it.body()).unwrap_or_default().first() {
            self.shift(&[statement], Side::Before, first);
        }
    }

    /// What is set once before a loop, changes in it, and should be set again in each round.
    fn reset_each_round(&mut self, looping: Node<'o>) {
        let Some(&first) = looping.body().first() else { return };
        let changed: Vec<&str> = looping.descendants().filter(|it| it.is_statement()).flat_map(Node::writes).collect();
        let blocks = std::iter::once(looping).chain(looping.governors());
        let earlier =
            blocks.flat_map(|inner| inner.siblings().into_iter().filter(move |it| it.id() < inner.id()).rev());
        let (mut together, mut lines) = (Vec::new(), Vec::new());
        for statement in earlier.filter(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration)).take(2 * FURTHEST) {
            let is_setting = |it: &Node| {
                it.part(Role::Value).is_some_and(|value| !value.descendants().any(Node::is_take))
                    && !it.has_operator(&["+=", "-="])
            };
            let settings = statement
                .children()
                .filter(is_setting)
                .filter(|it| it.target().is_some_and(|it| it.variables().all(|it| changed.contains(&it.text()))));
            let again: Vec<String> = settings.map(|it| self.ended(it.text())).collect();
            if again.is_empty() {
                continue;
            }
            together.splice(0..0, again.clone());
            lines.insert(0, statement.line());
            for (texts, lines) in [(again, vec![statement.line()]), (together.clone(), lines.clone())] {
                if let Some(edit) =
                    self.add(EditKind::Reset, [Change::insert(Side::Before, first, Inserted::New(texts.join("\n")))])
                {
                    edit.lines = lines;
                }
            }
        }
    }
}
