//! The elements, fields and variables that a statement reads and writes.

use super::scopes::{Meaning, Scopes, targets};
use super::{Named, Part};
use crate::dialect::{Kind, Node};

/// `cur.board[x][y]`, taken apart.
pub struct Access<'o> {
    pub variable: Option<usize>,
    pub declaration: Option<Node<'o>>,
    pub name: &'o str,
    pub links: Vec<Link<'o>>,
}

pub enum Link<'o> {
    Field(&'o str),
    Index(Node<'o>),
}

const fn is_link(kind: Kind) -> bool {
    matches!(kind, Kind::Index | Kind::Member)
}

/// The text and the index of `text.charAt(index)`, which is an element like any other.
pub fn letter_of(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let call = node.call().filter(|call| call.name.text() == "charAt")?;
    call.receiver.zip(call.arguments.first().copied())
}

/// The `list` of `{ list: after }`, or of `f(list=after)`.
fn is_a_key(name: Node) -> bool {
    let is_first_of = |it: Node| it.children().next() == Some(name) && it.children().count() == 2;
    let is_before_a_colon = name.outline().text[name.range().end..].starts_with(':');
    name.parent().is_some_and(|it| {
        is_first_of(it) && (it.kind() == Kind::Keyword || it.kind() == Kind::Other && is_before_a_colon)
    })
}

/// What `#define X first` makes of a field's name.
fn unaliased<'o>(field: &'o str, text: &'o str) -> &'o str {
    let meant = |line: &'o str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["#define", name, meant, ..] if name == field => Some(meant),
        _ => None,
    };
    text.lines().filter(|line| line.contains("#define")).find_map(meant).unwrap_or(field)
}

impl<'o> Access<'o> {
    /// There is none for a slice, or for a part of what a call gives.
    pub fn of(node: Node<'o>, scopes: &Scopes<'o>) -> Option<Self> {
        let (mut root, mut links) = (node, Vec::new());
        if let Some((text, index)) = letter_of(node) {
            links.push(Link::Index(index));
            root = text;
        }
        while is_link(root.kind()) {
            let [whole, .., part] = root.children().collect::<Vec<_>>()[..] else { return None };
            let is_slice = part.kind() == Kind::Other && part.text().contains(':') && !part.text().contains('?');
            let is_untyped = part.kind() == Kind::List && !node.outline().dialect.is_script();
            if root.kind() == Kind::Index && (is_slice || is_untyped || root.children().count() > 2) {
                return None;
            }
            links.push(if root.kind() == Kind::Index { Link::Index(part) } else { Link::Field(part.text()) });
            root = whole;
        }
        links.reverse();
        let mut access = Self { variable: None, declaration: None, name: root.text(), links };
        match scopes.meaning(root) {
            _ if root.kind() != Kind::Name && root.text() != "this" => return None,
            Meaning::Variable(variable, declaration) => {
                (access.variable, access.declaration) = (Some(variable), Some(declaration));
            }
            Meaning::Field(object) => {
                access.links.insert(0, Link::Field(root.text()));
                (access.variable, access.name) = (object, "");
            }
            Meaning::Unknown => match access.links.first() {
                Some(&Link::Field(field)) if let Some(shared) = scopes.shared_field(field) => {
                    access.links.remove(0);
                    (access.variable, access.name) = (Some(shared), field);
                }
                _ if root.text() == "this" => access.variable = scopes.object_at(root),
                _ => return None,
            },
        }
        Some(access)
    }
}

/// The variables that a statement's own text reads.
pub fn read_by<'o>(statement: Node<'o>, scopes: &Scopes<'o>) -> Vec<Named> {
    let is_whole = |node: &Node| {
        let is_a_start = |it: Node| is_link(it.kind()) && it.children().next() == Some(*node) && !is_called(it);
        let is_named = node.kind() == Kind::Name && node.is_variable() && !node.is_field() && !is_a_key(*node);
        (is_named || is_link(node.kind()) && !is_called(*node)) && !node.parent().is_some_and(is_a_start)
    };
    let is_only_set = |node: &Node| {
        let sets = |it: &Node| it.kind() != Kind::Increment && it.operator().is_none_or(|it| it.text() == "=");
        let is_declared = node.parent().is_some_and(|it| matches!(it.kind(), Kind::Declaration | Kind::Declarator));
        is_declared || node.ancestors().filter(sets).filter_map(Node::target).any(|it| targets(it).contains(node))
    };
    let named = |node: Node<'o>| {
        let Access { variable, links, .. } = Access::of(node, scopes)?;
        let is_cpp = node.outline().dialect.recorder().has_references();
        let part = |link: Link| match link {
            Link::Field(name) => Some(match unaliased(name, node.outline().text) {
                // A pair is recorded as a tuple.
                "first" if is_cpp => Part::Constant(0),
                "second" if is_cpp => Part::Constant(1),
                name => Part::Field(name.into()),
            }),
            Link::Index(index) => index.integer().map(Part::Constant),
        };
        let is_worked_on = node.parent().is_some_and(|it| matches!(it.kind(), Kind::Binary | Kind::Index));
        Some(Named { variable: variable?, path: links.into_iter().map_while(part).collect(), is_worked_on })
    };
    statement.own_nodes().into_iter().filter(is_whole).filter(|it| !is_only_set(it)).filter_map(named).collect()
}

/// The variable that holds what a call adds to. `heappush` takes that as its first argument.
pub fn collection_of<'o>(put: Node<'o>, scopes: &Scopes<'o>) -> Option<usize> {
    let call = put.call()?;
    let collection = if call.name.text() == "heappush" { call.arguments.first().copied() } else { call.receiver };
    Access::of(collection?, scopes)?.variable
}

/// Whether it is the whole of an element that the program reads.
pub fn is_element_read(node: Node) -> bool {
    let mut inwards = std::iter::successors(Some(node), |it| it.children().next()).take_while(|it| is_link(it.kind()));
    if !inwards.any(|it| it.kind() == Kind::Index) || is_called(node) {
        return false;
    }
    let Some(parent) = node.parent() else { return false };
    if node.ancestors().take(2).filter_map(letter_of).any(|(text, _)| text == node) {
        return false;
    }
    let is_a_start = is_link(parent.kind()) && parent.children().next() == Some(node) && !is_called(parent);
    let is_addressed = parent.kind() == Kind::Other && parent.text().starts_with('&');
    let is_extracted = parent.has_operator(&[">>"]) && parent.text().contains("cin");
    let is_deleted =
        parent.has_operator(&["delete"]) || node.statement().is_some_and(|it| it.text().starts_with("del "));
    let is_written = node.ancestors().filter_map(Node::target).any(|target| targets(target).contains(&node));
    // The size of an array may have to be a constant.
    let is_declaring = node.ancestors().any(|it| it.kind() == Kind::Declarator);
    !(is_a_start || is_addressed || is_extracted || is_deleted || is_written || is_declaring)
}

fn is_called(node: Node) -> bool {
    node.parent().is_some_and(|it| it.kind() == Kind::Call && it.children().count() == 2)
        && node.parent().and_then(|call| call.children().next()) == Some(node)
}
