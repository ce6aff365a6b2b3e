//! Edits of what is printed, and of the jumps that end a search.

use super::{EditKind, Editor};
use crate::dialect::{Change, Inserted, Kind, Node, Role, Side};
use crate::judge::Mistake;
use crate::problem::LIMIT;

impl<'o> Editor<'o> {
    pub(super) fn edit_answer(&mut self) {
        let no_win = self.problem.number_for(None).to_string();
        for statement in self.outline.statements() {
            if let Some(values) = statement.printed() {
                self.edit_print(&values, &no_win);
            } else if statement.is_jump() {
                self.edit_jump(statement, &no_win);
            } else if statement.kind().is_loop() {
                self.answer_after(statement, &no_win);
            } else if statement.kind().is_test() {
                self.end_with_a_jump(statement);
            }
        }
    }

    fn edit_print(&mut self, values: &[Node<'o>], no_win: &str) {
        let dialect = self.outline.dialect;
        let is_line_end = |it: &Node| matches!(it.quoted(), Some("\\n" | "%d" | "%d\\n"));
        let (texts, others): (Vec<Node>, Vec<Node>) =
            values.iter().filter(|it| !is_line_end(it)).partition(|it| it.kind() == Kind::Text);
        match (&texts[..], &others[..]) {
            (&[text], []) => {
                let line_end = if text.text().contains("\\n") { "\\n" } else { "" };
                self.replace(EditKind::NoWinAnswer, text, format!("\"{no_win}{line_end}\""));
            }
            ([], &[value]) if value.integer().is_some() => self.replace(EditKind::NoWinAnswer, value, no_win),
            ([], &[value]) if value.kind() == Kind::Name => {
                self.edit_first_value(value, no_win);
                // For a best-so-far that is printed as it started.
                for test in [format!("{} > {LIMIT}", value.text()), format!("{} == 0", value.text())] {
                    self.replace(EditKind::NoWinAnswer, value, dialect.choice(&test, no_win, value.text()));
                }
            }
            (&[label], &[value]) if label.id() < value.id() => {
                let with_label = label.range().start..value.range().start;
                self.add(EditKind::NoWinAnswer, [Some(Change::Replace((with_label, String::new())))]);
            }
            _ => {}
        }
    }

    fn edit_first_value(&mut self, answer: Node<'o>, no_win: &str) {
        let first = self
            .outline
            .settings_of(answer.text())
            .filter_map(|it| it.part(Role::Value))
            .find(|it| it.integer().is_some());
        if let Some(first) = first {
            self.replace(EditKind::NoWinAnswer, first, no_win);
            self.replace(EditKind::Number, first, (LIMIT + 1).to_string());
        }
    }

    fn edit_jump(&mut self, jump: Node<'o>, no_win: &str) {
        match jump.children().next().filter(|_| jump.kind() == Kind::Return) {
            Some(value) if value.integer().is_some() || value.kind() == Kind::Boolean => {
                self.replace(EditKind::NoWinAnswer, value, no_win);
            }
            Some(value) if value.kind() == Kind::Name => self.edit_first_value(value, no_win),
            _ => {}
        }
        // What comes just before it may announce the end, by printing or by setting the answer.
        let earlier = jump.siblings().into_iter().take_while(|&it| it != jump).last();
        let sets_a_constant =
            |it: Node| it.children().next().and_then(|it| it.part(Role::Value)).and_then(Node::integer).is_some();
        let announcement =
            earlier.filter(|&it| it.kind() == Kind::Simple && (it.printed().is_some() || sets_a_constant(it)));
        if announcement.is_none() && jump.variables().next().is_none() && !matches!(jump.kind(), Kind::Continue) {
            self.insert(EditKind::NoWinAnswer, Side::Before, jump, self.outline.dialect.print(self.outline, no_win));
        }
        let Some(test) = jump.governors().next().filter(|it| it.kind().is_test()) else { return };
        let exit = announcement.map(|_| self.outline.dialect.words().exit.to_owned());
        // A return from a recursive call leaves only that position.
        let is_local = jump.kind() == Kind::Break
            || jump.function().is_some_and(|it| self.outline.recursive_functions().contains(&it));
        let mistake = if is_local { Mistake::BlueSkipsDirections } else { Mistake::BlueEndsSearch };
        let is_named =
            jump.innermost_loop().is_some_and(|it| it.kind() != Kind::While) && self.is_about_blues_drop(test);
        for other in self.jumps_at(jump).into_iter().chain(exit) {
            let alone = vec![Some(Change::replace(jump, &other))];
            let unannounced = announcement.map(|it| [alone.clone(), vec![Change::remove(it)]].concat());
            for changes in std::iter::once(alone).chain(unannounced) {
                if let Some(edit) =
                    self.add(EditKind::Jump, changes).filter(|_| is_named && other.starts_with("continue"))
                {
                    edit.mistake = Some(mistake);
                }
            }
        }
    }

    /// After the search's outermost loop. Where a win prints and then leaves that loop, it must now end the program.
    fn answer_after(&mut self, looping: Node, no_win: &str) {
        let has_inner_loop = looping.descendants().skip(1).any(|it| it.kind().is_loop());
        let answers = looping.descendants().any(|it| it.kind() == Kind::Return || it.printed().is_some());
        if !has_inner_loop || !answers || looping.innermost_loop().is_some() {
            return;
        }
        let dialect = self.outline.dialect;
        let print = Change::insert(Side::After, looping, Inserted::New(dialect.print(self.outline, no_win)));
        let follows_a_print =
            |it: &Node| it.kind() == Kind::Break && it.siblings().iter().any(|it| it.printed().is_some());
        let exits =
            looping.descendants().filter(follows_a_print).map(|it| Some(Change::replace(it, dialect.words().exit)));
        let mut each = vec![vec![print.clone()], std::iter::once(print).chain(exits).collect()];
        if looping.function().is_some_and(|it| it.part(Role::Type).is_none_or(|it| it.text() == "int")) {
            each.push(vec![Change::insert(
                Side::After,
                looping,
                Inserted::New(self.ended(&format!("return {no_win}"))),
            )]);
        }
        for changes in each {
            if let Some(edit) = self.add(EditKind::NoWinAnswer, changes) {
                (edit.lines, edit.mistake) = (vec![looping.last_line()], Some(Mistake::WrongNoSolutionOutput));
            }
        }
    }

    fn end_with_a_jump(&mut self, test: Node) {
        let Some(last) = test.body().pop().filter(|it| !it.is_jump()) else { return };
        let exit = last.printed().map(|_| self.outline.dialect.words().exit.to_owned());
        for jump in self.jumps_at(test).into_iter().chain(exit) {
            self.insert(EditKind::AddJump, Side::After, last, jump);
        }
    }
}
