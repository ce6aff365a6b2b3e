//! Edits that put one name for its sibling: `rx` for `ry`, `red` for `blue`, `next` for `now`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{EditKind, Editor, is_comparison};
use crate::dialect::{Change, Kind, Node, Outline, Role, Splices};

const COLOURS: [(&str, &str); 7] =
    [("red", "blue"), ("Red", "Blue"), ("RED", "BLUE"), ("r", "b"), ("rr", "bb"), ("R", "B"), ("1", "2")];
const OPPOSITES: [(&str, &str); 12] = [
    ("row", "col"),
    ("Row", "Col"),
    ("row", "column"),
    ("height", "width"),
    ("next", "cur"),
    ("next", "now"),
    ("new", "old"),
    ("first", "second"),
    ("front", "back"),
    ("min", "max"),
    ("ver", "hor"),
    ("sero", "garo"),
];
const AXES: [(&str, &str); 6] = [("row", "col"), ("Row", "Col"), ("x", "y"), ("X", "Y"), ("i", "j"), ("r", "c")];
const NEW: [&str; 7] = ["n", "next", "new", "t", "tmp", "temp", "cur"];

#[derive(Clone, Copy)]
pub enum Colouring {
    ToBlue,
    ToRed,
    Exchange,
}

/// The names of a program, and where each can be used.
#[derive(Default)]
pub struct Names<'o> {
    /// For each variable, the stretches of text in which it is known.
    scopes: BTreeMap<&'o str, Vec<Range<usize>>>,
    fields: BTreeSet<&'o str>,
    /// The names that are indexed, and those whose fields are taken. One of these cannot stand for a number.
    arrays: BTreeSet<&'o str>,
    objects: BTreeSet<&'o str>,
    /// The names whose methods are called, such as a queue.
    receivers: BTreeSet<&'o str>,
    /// Each function with a name that it sets or is given.
    locals: BTreeSet<(Option<usize>, &'o str)>,
}

fn is_set(name: Node) -> bool {
    let outer = std::iter::once(name)
        .chain(name.ancestors().take_while(|it| matches!(it.kind(), Kind::List | Kind::Declarator)))
        .last();
    // A macro that stands for a loop is given its counter first.
    let looping = name.ancestors().find(|it| it.is_statement()).filter(|it| it.kind() == Kind::Each);
    let counter = looping.and_then(|it| it.part(Role::Condition)?.variables().next());
    counter == Some(name)
        || outer
            .is_some_and(|it| it.role() == Role::Target || it.parent().is_some_and(|it| it.role() == Role::Parameters))
}

fn is_declared(name: Node) -> bool {
    is_set(name) && name.ancestors().find(|it| it.kind() != Kind::List).is_some_and(|it| it.kind() != Kind::Assignment)
}

impl<'o> Names<'o> {
    pub fn of(outline: &'o Outline) -> Self {
        let mut names = Self::default();
        for node in outline.root().variables() {
            let (name, whole) = (node.text(), node.whole());
            match whole.parent().filter(|user| user.children().next() == Some(whole)).map(Node::kind) {
                Some(Kind::Index) => _ = names.arrays.insert(name),
                Some(Kind::Member | Kind::Call) => _ = names.objects.insert(name),
                _ => {}
            }
            if node.ancestors().take(2).filter_map(Node::call).any(|call| call.receiver == Some(node)) {
                names.receivers.insert(name);
            }
            if node.is_field() {
                names.fields.insert(name);
            } else if is_set(node) {
                let has_blocks = !outline.dialect.words().end.is_empty() && is_declared(node);
                let is_scope = |it: &Node| {
                    it.kind() == Kind::Function
                        || has_blocks && (it.kind().is_loop() || matches!(it.kind(), Kind::Block | Kind::Members))
                };
                let scope = node.ancestors().find(is_scope).filter(|it| it.parent().is_some());
                let is_everywhere = |it: &Node| it.kind() == Kind::Members;
                let start = if outline.dialect.is_script() { 0 } else { node.range().start };
                let set =
                    node.ancestors().find(|it| matches!(it.kind(), Kind::Binding | Kind::Assignment | Kind::Block));
                let set = set.filter(|it| it.kind() == Kind::Binding).unwrap_or(node);
                let range = scope.map_or(start..outline.text.len(), |it| {
                    if is_everywhere(&it) { it.range() } else { set.range().end..it.range().end }
                });
                names.scopes.entry(name).or_default().push(range);
                names.locals.insert((node.function().map(Node::id), name));
            }
        }
        names
    }

    /// Whether each variable of a statement is known at another place too.
    pub fn are_known_at(&self, statement: Node, offset: usize) -> bool {
        statement.variables().filter(|it| !it.is_field()).all(|name| {
            let scopes = || self.scopes.get(name.text()).into_iter().flatten();
            let is_from_outside = |scope: &&Range<usize>| scope.contains(&statement.range().start);
            scopes().filter(is_from_outside).min_by_key(|scope| scope.len()).is_none_or(|it| it.contains(&offset))
        })
    }

    /// Whether each variable of an expression can be read at a place.
    pub fn can_be_read_at(&self, value: Node, offset: usize) -> bool {
        let is_known = |scopes: &Vec<Range<usize>>| scopes.iter().any(|scope| scope.contains(&offset));
        value.variables().filter(|it| !it.is_field()).all(|name| self.scopes.get(name.text()).is_none_or(is_known))
    }

    fn can_replace(&self, at: Node, other: &str) -> bool {
        let is_used_alike = |set: &BTreeSet<&str>| set.contains(other) == set.contains(at.text());
        let is_known = if at.is_field() {
            self.fields.contains(other)
        } else {
            self.scopes.get(other).is_some_and(|scopes| scopes.iter().any(|scope| scope.contains(&at.range().start)))
        };
        // In Python one assignment, even in an edit that is off, makes a name local throughout.
        let is_local = self.locals.contains(&(at.function().map(Node::id), other));
        let keeps_scopes = !is_set(at) || is_local || !at.outline().dialect.words().end.is_empty();
        let is_target_list = is_set(at) && at.parent().is_some_and(|it| it.children().any(|it| it.text() == other));
        is_used_alike(&self.arrays)
            && is_used_alike(&self.objects)
            && (at.outline().dialect.is_script() || is_used_alike(&self.receivers))
            && (is_known || is_target_list)
            && keeps_scopes
    }

    /// The same name, or letter, for the other marble.
    fn recoloured(&self, node: Node, colouring: Colouring) -> Option<String> {
        let (to_blue, to_red) = (COLOURS.into_iter(), COLOURS.into_iter().map(|(red, blue)| (blue, red)));
        let pairs: Vec<(&str, &str)> = match colouring {
            Colouring::ToBlue => to_blue.collect(),
            Colouring::ToRed => to_red.collect(),
            Colouring::Exchange => to_blue.chain(to_red).collect(),
        };
        if let Some(letter) = node.quoted() {
            return pairs
                .iter()
                .find(|(old, _)| *old == letter && "RB".contains(letter))
                .map(|(old, new)| node.text().replace(old, new));
        }
        exchanges(node.text(), pairs).into_iter().find(|other| node.is_variable() && self.can_replace(node, other))
    }

    fn recolouring(&self, nodes: impl Iterator<Item = Node<'o>>, colouring: Colouring) -> Vec<Option<Change>> {
        nodes.filter_map(|node| Some(Some(Change::replace(node, self.recoloured(node, colouring)?)))).collect()
    }

    /// The same name, or constant index, for the other axis.
    fn transposed(&self, node: Node) -> Option<Change> {
        if node.parent().is_some_and(|it| it.kind() == Kind::Index) && matches!(node.text(), "0" | "1") {
            return Some(Change::replace(node, if node.text() == "0" { "1" } else { "0" }));
        }
        let others = exchanges(node.text(), AXES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]));
        let is_a_coordinate = node.is_variable() && (node.is_field() || node.text().len() > 1);
        let other = others.into_iter().find(|other| is_a_coordinate && self.can_replace(node, other))?;
        Some(Change::replace(node, other))
    }

    /// An expression for the other marble. An array that it indexes stays as it is.
    pub fn recoloured_text(&self, node: Node, colouring: Colouring) -> Option<String> {
        let (start, array) = (
            node.range().start,
            node.index().and_then(|_| node.variable()).filter(|_| node.text().matches('[').count() > 1),
        );
        let splice =
            |it: Node| Some((it.range().start - start..it.range().end - start, self.recoloured(it, colouring)?));
        let splices = Splices(node.descendants().filter(|&it| Some(it) != array).filter_map(splice).collect());
        (!splices.0.is_empty()).then(|| splices.apply(node.text()))
    }

    /// The value of a variable that is set in one place only, and has no twin for the other marble.
    pub fn sole_value(&self, name: Node<'o>) -> Option<Node<'o>> {
        let mut settings = name.outline().settings_of(name.text());
        let only = settings
            .next()
            .filter(|_| settings.next().is_none() && self.recoloured(name, Colouring::ToBlue).is_none())?;
        only.part(Role::Value).filter(|_| only.target().is_some_and(|it| it.kind() == Kind::Name))
    }

    /// The names that could have been meant.
    fn siblings(&self, at: Node) -> BTreeSet<&'o str> {
        let name = at.text();
        let exchanged =
            exchanges(name, COLOURS.into_iter().chain(OPPOSITES).flat_map(|(one, other)| [(one, other), (other, one)]));
        let is_newer = |long: &str, short: &str| {
            let halves = long.len().checked_sub(short.len()).and_then(|at| long.split_at_checked(at));
            halves
                .filter(|(_, end)| end.eq_ignore_ascii_case(short))
                .is_some_and(|(prefix, _)| NEW.iter().any(|new| new.eq_ignore_ascii_case(prefix.trim_end_matches('_'))))
        };
        let is_sibling = |other: &str| {
            exchanged.iter().any(|it| it == other)
                || strsim::hamming(name, other) == Ok(1) && (name.len() > 1 || are_paired(name, other))
                || is_newer(name, other)
                || is_newer(other, name)
        };
        let all = self.scopes.keys().chain(&self.fields).copied();
        all.filter(|&other| other != name && is_sibling(other) && self.can_replace(at, other)).collect()
    }
}

/// Single letters that stand for things of one sort: neighbours in the alphabet, and the usual pairs.
fn are_paired(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|it| it.as_bytes()[0].to_ascii_lowercase());
    one.abs_diff(other) <= 2 || [b"cr", b"hw", b"di", b"dk"].contains(&&[one.min(other), one.max(other)])
}

/// The name with one word put for its opposite, in every way.
fn exchanges<'a>(name: &str, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<String> {
    let each = |(old, new): (&'a str, &'a str)| {
        name.match_indices(old).map(move |(at, _)| [&name[..at], new, &name[at + old.len()..]].concat())
    };
    pairs.into_iter().flat_map(each).collect()
}

impl<'o> Editor<'o> {
    pub(super) fn edit_names(&mut self) {
        let open = self.open_nodes();
        for statement in self.outline.statements() {
            let own: Vec<Node> = statement.own_nodes().into_iter().filter(|it| it.is_switchable()).collect();
            // A line, or a whole roll, that was copied for the other marble and not adapted.
            let exchanged = self.names.recolouring(own.iter().copied(), Colouring::Exchange);
            if exchanged.len() > 1 {
                self.add(EditKind::Colour, exchanged);
            }
            // A line, or a comparison, that was copied for the other axis and not adapted.
            let comparisons = own.iter().filter(|&&it| is_comparison(it)).map(|it| it.descendants().collect());
            for nodes in comparisons.chain([own.clone()]) {
                let changes: Vec<_> = nodes.into_iter().filter_map(|it| self.names.transposed(it)).map(Some).collect();
                if changes.len() > 1 {
                    self.add(EditKind::Axis, changes);
                }
            }
            for colouring in [Colouring::ToBlue, Colouring::ToRed] {
                let branches = statement
                    .children()
                    .filter(|it| matches!(it.role(), Role::Body | Role::Otherwise) && !it.kind().is_test());
                for part in branches
                    .chain([statement])
                    .filter(|it| it.descendants().filter(|it| it.is_statement()).count() <= 12)
                {
                    let changes = self.names.recolouring(part.descendants().filter(|it| it.is_switchable()), colouring);
                    if changes.len() > 1 {
                        self.add(EditKind::Colour, changes);
                    }
                }
            }
        }
        let stepped = self
            .outline
            .root()
            .descendants()
            .filter(|it| it.has_operator(&["++"]) || it.has_operator(&["+", "+="]) && it.text().ends_with('1'));
        let mut counts: BTreeSet<&str> = stepped
            .filter(|it| it.role() != Role::Update)
            .filter_map(|it| it.operands().first()?.variable())
            .map(Node::text)
            .collect();
        counts.extend(super::limit_tests(self.outline).into_iter().flat_map(|it| it.0.reads()));
        for &node in open.iter().filter(|it| it.is_variable()) {
            self.put_siblings(node);
            if counts.contains(node.text()) && !self.names.objects.contains(node.text()) {
                self.recount(node);
            }
        }
        self.respell();
        self.read_by_words();
        self.follow_the_other_copies();
    }

    /// Where a statement is written for each direction, the one copy that sets another value may be the slip.
    fn follow_the_other_copies(&mut self) {
        let mut copies = BTreeMap::<_, Vec<Node>>::new();
        for setting in self.outline.root().descendants().filter(|it| it.has_operator(&["="])) {
            if let Some((target, value)) = setting.target().zip(setting.part(Role::Value)) {
                copies.entry((setting.function().map(Node::id), target.text())).or_default().push(value);
            }
        }
        for values in copies.values() {
            let count = |value: Node| values.iter().filter(|it| it.text() == value.text()).count();
            let Some(&usual) = values.iter().find(|&&it| count(it) >= 3) else { continue };
            for &odd in values.iter().filter(|&&it| count(it) == 1 && it.kind() == usual.kind() && it.is_switchable()) {
                if self.names.can_be_read_at(usual, odd.range().start) {
                    self.replace(EditKind::Sibling, odd, usual.text());
                }
            }
        }
    }

    fn put_siblings(&mut self, node: Node<'o>) {
        let beside: Vec<Node> = node.statement().map(Node::own_nodes).unwrap_or_default();
        let renamed = |old: &str, new: &str| -> Vec<_> {
            beside
                .iter()
                .filter(|it| it.text() == old && it.kind() == Kind::Name && it.is_switchable())
                .map(|&it| Some(Change::replace(it, new)))
                .collect()
        };
        for other in self.names.siblings(node) {
            self.replace(EditKind::Sibling, node, other);
            let back = renamed(other, node.text());
            let keeps_scopes = beside
                .iter()
                .filter(|it| it.text() == node.text())
                .all(|&it| it.kind() != Kind::Name || self.names.can_replace(it, other))
                && beside
                    .iter()
                    .filter(|it| it.text() == other)
                    .all(|&it| it.kind() != Kind::Name || self.names.can_replace(it, node.text()) || is_set(node));
            if keeps_scopes {
                self.add(EditKind::Sibling, [renamed(node.text(), other), back].concat());
            }
        }
    }

    /// One more or one fewer, for a count that is answered or passed on.
    fn recount(&mut self, name: Node<'o>) {
        let value = name.whole();
        let is_passed = value.role() == Role::Value
            || value.parent().is_some_and(|it| {
                matches!(it.kind(), Kind::Return | Kind::Arguments | Kind::List) && it.role() != Role::Target
            })
            || value.statement().and_then(Node::printed).is_some_and(|values| values.contains(&value));
        if is_passed {
            self.replace(EditKind::Count, value, format!("{} + 1", value.text()));
            self.replace(EditKind::Count, value, format!("{} - 1", value.text()));
        }
    }

    /// After `nextInt`, `nextLine` gives the empty rest of the first line.
    fn read_by_words(&mut self) {
        let by_lines = self.outline.named("nextLine").filter(|_| self.outline.named("nextInt").next().is_some());
        self.add(EditKind::Spelling, by_lines.map(|it| Some(Change::replace(it, "next"))));
    }

    /// A name that nothing defines, for the nearest that something does. A compiler would have told of it.
    fn respell(&mut self) {
        let library = self.outline.dialect.words().library.split_whitespace();
        let defined = self.outline.all(Kind::Name).filter(|it| is_set(it.whole())).map(Node::text);
        let known: BTreeSet<&str> = library.chain(defined).filter(|_| self.outline.dialect.is_script()).collect();
        let unknown: BTreeSet<&str> =
            self.outline.all(Kind::Name).map(Node::text).filter(|it| !known.contains(it)).collect();
        for name in unknown {
            let distance = |other: &&str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
            let mut near: Vec<&str> =
                known.iter().copied().filter(|other| distance(other) <= 1 + name.len() / 6).collect();
            near.sort_by_key(distance);
            for other in near.into_iter().take(4) {
                let uses = self.outline.named(name);
                self.add(EditKind::Spelling, uses.map(|it| Some(Change::replace(it, other))));
            }
        }
    }
}
