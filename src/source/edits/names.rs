//! Edits that put one name for its sibling: `rx` for `ry`, `red` for `blue`, `next` for `now`.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::{Editor, Slot};
use crate::source::syntax::{self, Syntax, ancestors, descendants};

const COLOURS: [(&str, &str); 6] =
    [("red", "blue"), ("Red", "Blue"), ("RED", "BLUE"), ("r", "b"), ("R", "B"), ("1", "2")];
const OPPOSITES: [(&str, &str); 8] = [
    ("row", "col"),
    ("Row", "Col"),
    ("height", "width"),
    ("next", "cur"),
    ("next", "now"),
    ("new", "old"),
    ("first", "second"),
    ("front", "back"),
];
const COUNTS: [&str; 10] = ["cnt", "count", "depth", "step", "turn", "time", "move", "level", "ans", "res"];

/// The names of a program, and where each can be used.
#[derive(Default)]
pub struct Kinship<'a> {
    /// For each variable, the stretches of text in which it is known.
    scopes: BTreeMap<&'a str, Vec<std::ops::Range<usize>>>,
    fields: BTreeSet<&'a str>,
    /// The names that are indexed, and those whose fields are taken. One of these cannot stand for a number.
    arrays: BTreeSet<&'a str>,
    objects: BTreeSet<&'a str>,
}

fn is_field(node: Node) -> bool {
    let names_it =
        |parent: Node| ["field", "attribute"].iter().any(|field| parent.child_by_field_name(field) == Some(node));
    node.parent().is_some_and(names_it)
}

impl<'a> Kinship<'a> {
    pub fn of(syntax: &Syntax<'a>) -> Self {
        let mut kinship = Self::default();
        for node in descendants(syntax.root()).into_iter().filter(|&node| syntax::is_name(node)) {
            let name = syntax.text_of(node);
            let whole = node.parent().filter(|_| is_field(node)).unwrap_or(node);
            let outer = whole.parent().filter(|outer| outer.named_child(0) == Some(whole));
            if outer.is_some_and(|outer| outer.kind() == "function_declarator" || syntax::is_function(outer)) {
                continue;
            }
            if outer.and_then(syntax::subscript).is_some() {
                kinship.arrays.insert(name);
            } else if outer.is_some_and(|outer| {
                matches!(outer.kind(), "attribute" | "field_expression" | "field_access" | "method_invocation")
            }) {
                kinship.objects.insert(name);
            }
            if is_field(node) {
                let is_called = node
                    .parent()
                    .and_then(|it| it.parent())
                    .is_some_and(|it| it.child_by_field_name("function") == node.parent());
                kinship.fields.extend((!is_called).then_some(name));
            } else {
                // Being used somewhere, it is known from there to the end of that block at least.
                let scope = ancestors(node).find(|&it| {
                    syntax::is_function(it)
                        || !syntax.is_python()
                            && (syntax::is_block(it)
                                || it.kind().contains("for_")
                                || it.kind().ends_with("_list") && it.kind().starts_with("field")
                                || it.kind() == "class_body")
                });
                let range = scope.map_or(0..syntax.text.len(), |scope| node.start_byte()..scope.end_byte());
                kinship.scopes.entry(name).or_default().push(range);
            }
        }
        kinship
    }

    fn is_usable(&self, name: &str, at: Node) -> bool {
        if is_field(at) {
            return self.fields.contains(name);
        }
        self.scopes.get(name).is_some_and(|scopes| scopes.iter().any(|scope| scope.contains(&at.start_byte())))
    }

    fn can_replace(&self, other: &str, name: &str, at: Node) -> bool {
        let is_used_alike = |set: &BTreeSet<&str>| set.contains(other) == set.contains(name);
        is_used_alike(&self.arrays) && is_used_alike(&self.objects) && self.is_usable(other, at)
    }

    /// The same name for the other marble.
    pub fn of_other_colour(&self, name: &str, at: Node) -> Option<String> {
        exchanges(name, &COLOURS).into_iter().find(|other| self.can_replace(other, name, at))
    }

    /// The names that could have been meant, each with how far-fetched that is.
    fn siblings(&self, name: &str, at: Node) -> Vec<(u32, &'a str)> {
        let exchanged = [exchanges(name, &COLOURS), exchanges(name, &OPPOSITES)].concat();
        let cost = |other: &str| {
            let differences = name.chars().zip(other.chars()).filter(|(one, another)| one != another).count();
            let is_prefixed = |long: &str, short: &str| {
                long.strip_suffix(short).is_some_and(|prefix| {
                    matches!(prefix.trim_end_matches('_'), "n" | "next" | "new" | "t" | "tmp" | "temp")
                })
            };
            if exchanged.iter().any(|it| it == other) || name.len() == other.len() && name.len() > 1 && differences == 1
            {
                Some(2)
            } else if is_prefixed(name, other) || is_prefixed(other, name) {
                Some(3)
            } else {
                (name.len() == 1 && other.len() == 1).then_some(5)
            }
        };
        let all = self.scopes.keys().chain(&self.fields).copied().collect::<BTreeSet<_>>();
        all.into_iter()
            .filter(|&other| other != name && self.can_replace(other, name, at))
            .filter_map(|other| Some((cost(other)?, other)))
            .collect()
    }
}

/// The name with one word put for its opposite, in every way.
fn exchanges(name: &str, pairs: &[(&str, &str)]) -> Vec<String> {
    let both_ways = pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    both_ways
        .flat_map(|(old, new)| {
            name.match_indices(old).map(move |(at, _)| [&name[..at], new, &name[at + old.len()..]].concat())
        })
        .collect()
}

/// The variables that are assigned to as a whole, or are parameters.
fn assigned<'a>(syntax: &Syntax<'a>, within: Node) -> BTreeSet<&'a str> {
    let is_bound = |node: &Node| {
        let outer = ancestors(*node).find(|it| !it.kind().contains("pattern"));
        outer.is_some_and(|it| {
            it.kind() == "parameters"
                || it.child_by_field_name("left").is_some_and(|left| left.end_byte() >= node.end_byte())
                    && !it.kind().ends_with("operator")
        })
    };
    descendants(within)
        .into_iter()
        .filter(|it| it.kind() == "identifier")
        .filter(is_bound)
        .map(|it| syntax.text_of(it))
        .collect()
}

pub fn is_count(text: &str) -> bool {
    COUNTS.iter().any(|word| text.to_lowercase().contains(word))
}

impl Editor<'_, '_> {
    pub(super) fn edit_names(&mut self, slot: &Slot, root: Node, kinship: &Kinship) {
        let syntax = self.syntax;
        let names: Vec<Node> = descendants(root).into_iter().filter(|&node| syntax::is_name(node)).collect();
        let renamed = |old: &str, new: &str| -> Vec<_> {
            names.iter().filter(|&&it| syntax.text_of(it) == old).map(|it| (it.byte_range(), new.to_owned())).collect()
        };
        // In Python one assignment, even in an edit that is off, makes a name local throughout.
        let locals =
            syntax::function_of(root).filter(|_| syntax.is_python()).map(|function| assigned(syntax, function));
        let assigned_here = assigned(syntax, root);
        let keeps_scopes = |old: &str, new: &str| {
            locals.as_ref().is_none_or(|locals| {
                !assigned_here.contains(old) && !assigned_here.contains(new)
                    || locals.contains(old) && locals.contains(new)
            })
        };
        for &node in &names {
            let name = syntax.text_of(node);
            for (cost, other) in kinship.siblings(name, node).into_iter().filter(|(_, other)| keeps_scopes(name, other))
            {
                self.replace_in(slot, cost, node, other);
                self.add_in(slot, cost, renamed(name, other));
                self.add_in(slot, cost + 1, [renamed(name, other), renamed(other, name)].concat());
            }
            let whole = node.parent().filter(|_| is_field(node)).unwrap_or(node);
            let is_passed = whole.parent().is_some_and(|it| {
                matches!(it.kind(), "return_statement" | "argument_list" | "tuple" | "list" | "initializer_list")
                    || it.child_by_field_name("right") == Some(whole) && !syntax.text_of(it).contains(['>', '['])
            });
            if is_passed && is_count(name) {
                self.replace_in(slot, 2, whole, format!("{} + 1", syntax.text_of(whole)));
                self.replace_in(slot, 4, whole, format!("{} - 1", syntax.text_of(whole)));
            }
        }
        // A line that was copied for the other marble, and not adapted.
        let other_colour = |node: &Node| {
            Some((
                node.byte_range(),
                kinship
                    .of_other_colour(syntax.text_of(*node), *node)
                    .filter(|other| keeps_scopes(syntax.text_of(*node), other))?,
            ))
        };
        let recoloured: Vec<_> = names.iter().filter_map(other_colour).collect();
        if recoloured.len() > 1 {
            self.add_in(slot, 3, recoloured);
        }
    }
}
