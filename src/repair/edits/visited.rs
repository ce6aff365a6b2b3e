//! Edits of what a search remembers, and of the end of the queue that it takes from.

use indexmap::IndexSet;

use super::names::Colouring;
use super::{EditKind, Editor};
use crate::dialect::{Change, Inserted, Kind, Node, Role, Side};
use crate::judge::Mistake;

impl<'o> Editor<'o> {
    pub(super) fn edit_visited(&mut self) {
        for node in self.outline.all(Kind::Call) {
            self.edit_queue_end(node);
        }
        let tables = self.tables();
        for &table in &tables {
            self.add_blue_to_key(table, &tables);
            self.mark(table);
        }
        for take in self.outline.statements().filter(|it| it.own_nodes().iter().any(|it| it.is_take())) {
            self.remember(take);
        }
    }

    fn edit_queue_end(&mut self, node: Node) {
        let Some(call) = node.call() else { return };
        for &(_, right) in
            self.outline.dialect.words().queue_ends.iter().filter(|(wrong, _)| *wrong == call.name.text())
        {
            let end = if right.ends_with(')') { node.range().end } else { call.name.range().end };
            if let Some(edit) =
                self.add(EditKind::QueueEnd, [Some(Change::Replace((call.name.range().start..end, right.into())))])
            {
                edit.mistake = Some(Mistake::NotShortest);
            }
        }
    }

    /// The collections that a test looks into, and that are also marked or added to.
    fn tables(&self) -> Vec<&'o str> {
        let tests = self.outline.statements().filter(|it| it.kind().is_test()).filter_map(Node::condition);
        let is_a_grid =
            |test: &Node| test.descendants().any(|it| it.quoted().is_some_and(|it| it.len() == 1 && it != ","));
        let clauses = tests.flat_map(super::clauses).filter(|it| !is_a_grid(it));
        let tested: IndexSet<&str> =
            clauses.flat_map(Node::variables).filter(|&it| key_of(it).is_some()).map(Node::text).collect();
        let written: IndexSet<&str> = self.outline.statements().flat_map(Node::writes).collect();
        tested.intersection(&written).copied().collect()
    }

    fn add_blue_to_key(&mut self, table: &'o str, tables: &[&str]) {
        let (outline, dialect) = (self.outline, self.outline.dialect);
        let uses: Vec<Node> = outline.named(table).collect();
        let mut changes = Vec::new();
        let mut is_an_array = false;
        for key in uses.iter().filter_map(|&it| key_of(it)).chain(outline.settings_of(table).filter_map(first_key)) {
            let key = self.names.sole_value(key).unwrap_or(key);
            let lacks_blue = self.names.recoloured_text(key, Colouring::ToRed).is_none();
            let Some(of_blue) = self.names.recoloured_text(key, Colouring::ToBlue).filter(|_| lacks_blue) else {
                return;
            };
            let inside = |list: &str| list.trim_matches(['(', ')', '[', ']']).to_owned();
            let whole = match key.kind() {
                Kind::Index if key.variable().is_some_and(|it| it.text() == table) => {
                    is_an_array = true;
                    format!("{}{}", key.text(), &of_blue[of_blue.find('[').unwrap_or(0)..])
                }
                Kind::List if key.text().ends_with([')', ']']) => {
                    let (items, closing) = key.text().split_at(key.text().len() - 1);
                    format!(
                        "{items}, {}{closing}",
                        of_blue.get(1..of_blue.len() - 1).map_or_else(|| inside(&of_blue), Into::into)
                    )
                }
                _ => dialect.pair(key.text(), &of_blue),
            };
            changes.push(Some(Change::replace(key, whole)));
            // With a table for each marble, blue's is no longer asked.
            let names_another = |it: &Node| it.variables().any(|it| it.text() != table && tables.contains(&it.text()));
            if let Some(&[left, right]) =
                key.ancestors().find(|it| it.has_operator(&["&&", "||", "and", "or"])).map(Node::operands).as_deref()
            {
                let rest = if left.holds(key) {
                    left.range().end..right.range().end
                } else {
                    left.range().start..right.range().start
                };
                changes.extend(
                    [left, right].iter().any(names_another).then(|| Some(Change::Replace((rest, String::new())))),
                );
            }
        }
        changes.dedup();
        let tested = uses.iter().filter(|it| it.ancestors().any(|it| it.role() == Role::Condition)).map(|it| it.line());
        let lines: IndexSet<usize> = tested.chain(changes.iter().flatten().map(|it| it.line(outline))).collect();
        if is_an_array {
            let declared =
                uses.iter().filter_map(|it| it.ancestors().take_while(|it| it.kind() == Kind::Declarator).last());
            let making = outline.settings_of(table).chain(declared).find_map(|it| dialect.square_table(it));
            let Some(making) = making else { return };
            changes.extend(making.into_iter().map(|splice| Some(Change::Replace(splice))));
        }
        if let Some(edit) = self.add(EditKind::VisitedKey, changes) {
            let asks_two = edit.changes.iter().any(|it| matches!(it, Change::Replace((_, with)) if with.is_empty()));
            edit.mistake = Some(if asks_two { Mistake::VisitedSeparately } else { Mistake::VisitedRedOnly })
                .filter(|_| asks_two || tables.len() == 1);
            edit.lines = lines.into_iter().chain(edit.lines.clone()).collect::<IndexSet<_>>().into_iter().collect();
        }
    }

    /// Marks the element that a test finds unmarked.
    fn mark(&mut self, table: &str) {
        for test in self.outline.statements().filter(|it| it.kind() == Kind::If) {
            let asked = test.condition().and_then(|it| it.variables().find(|it| it.text() == table)).and_then(key_of);
            let (Some(element), Some(&first)) = (asked.filter(|it| it.kind() == Kind::Index), test.body().first())
            else {
                continue;
            };
            let marking = self.ended(&format!("{} = {}", element.text(), self.outline.dialect.words().truth));
            let (side, beside) = if first.is_jump() { (Side::After, test) } else { (Side::Before, first) };
            if let Some(edit) = self.add(EditKind::VisitedMark, [Change::insert(side, beside, Inserted::New(marking))])
            {
                edit.lines = vec![test.line()];
            }
        }
    }

    /// A set of positions for a search that has none, where it unpacks each into variables.
    fn remember(&mut self, take: Node) {
        let Some(search) = take.governors().filter(|it| it.kind().is_loop()).last() else { return };
        let is_a_count =
            |name: &&str| [" + 1", "+1"].iter().any(|more| search.text().contains(&format!("{name}{more}")));
        let coordinates: Vec<&str> = take.writes().into_iter().filter(|name| !is_a_count(name)).collect();
        if let Some((making, skipping)) = self.outline.dialect.remember(&coordinates).filter(|_| coordinates.len() > 1)
        {
            let changes = [(Side::After, take, skipping), (Side::Before, search, making)];
            self.add(
                EditKind::VisitedMark,
                changes.map(|(side, beside, text)| Change::insert(side, beside, Inserted::New(text))),
            );
        }
    }
}

/// What a collection is asked for or given at this use of its name. For an array, that is the whole element.
fn key_of(name: Node) -> Option<Node> {
    let table = name.whole();
    let user = table.parent()?;
    if user.index().is_some_and(|(array, _)| array == table) {
        let chain = std::iter::successors(Some(user), |inner| {
            inner.parent().filter(|it| it.index().is_some_and(|(array, _)| array == *inner))
        });
        let element = chain.last()?;
        return if element == user { user.index().map(|(_, key)| key) } else { Some(element) };
    } else if user.has_operator(&["in", "not in"]) {
        return user.operands().into_iter().next().filter(|&key| key != table);
    }
    let call = user.call().or_else(|| user.parent()?.call())?;
    call.arguments.first().copied().filter(|_| call.receiver == Some(table))
}

/// The one key that a collection is made with.
fn first_key(setting: Node) -> Option<Node> {
    let list = setting.part(Role::Value)?.descendants().find(|it| it.kind() == Kind::List)?;
    let is_a_fill = |it: &Node| matches!(it.kind(), Kind::Boolean | Kind::Number | Kind::Unary);
    list.children().next().filter(|it| list.children().count() == 1 && !is_a_fill(it))
}
