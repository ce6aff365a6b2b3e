//! The hole, as programs write it.

use indexmap::IndexSet;

use super::is_comparison;
use crate::dialect::{Kind, Node, Outline};

/// Where the digit 0 or a small `o` is looked for, in a program that never stores one.
pub fn zeros_for_the_hole<'o>(outline: &'o Outline) -> Vec<Node<'o>> {
    let is_printed = |it: &Node| it.statement().and_then(Node::printed).is_some();
    let is_sought = |it: &Node| {
        let is_a_search = |it: Node| {
            it.parent()
                .and_then(Node::call)
                .is_some_and(|call| call.receiver.is_some() && !it.parent().is_some_and(Node::is_put))
        };
        it.parent().is_some_and(|user| {
            is_comparison(user) || user.has_operator(&["in"]) || user.kind() == Kind::Block || is_a_search(user)
        })
    };
    let texts: Vec<Node> =
        outline.all(Kind::Text).filter(|it| matches!(it.quoted(), Some("0" | "o")) && !is_printed(it)).collect();
    let is_arithmetic = |it: &Node| it.parent().is_some_and(|it| it.has_operator(&["-"]));
    let lowers_the_board = outline.all(Kind::Name).any(|it| it.text().to_lowercase().contains("lower"));
    if lowers_the_board || !texts.iter().all(|it| is_sought(it) || is_arithmetic(it)) {
        return Vec::new();
    }

    // The number 0 counts too, beside a grid whose cells are letters.
    let grid_beside = |it: Node<'o>| {
        it.parent()
            .filter(|&it| is_comparison(it))?
            .operands()
            .into_iter()
            .find(|it| it.kind() == Kind::Index)?
            .variable()
            .map(Node::text)
    };
    let grids: Vec<&str> =
        outline.all(Kind::Text).filter(|it| it.quoted() == Some("#")).filter_map(grid_beside).collect();
    let holds_numbers = |grid: &str| {
        outline
            .statements()
            .any(|it| it.writes().contains(&grid) && it.own_nodes().last().is_some_and(|it| it.kind() == Kind::Number))
    };
    let is_zero = |it: &Node<'o>| {
        it.text() == "0" && grid_beside(*it).is_some_and(|grid| grids.contains(&grid) && !holds_numbers(grid))
    };
    let mut zeros: Vec<Node> = texts.into_iter().filter(is_sought).collect();
    let knows_the_hole = outline.all(Kind::Text).any(|it| it.quoted() == Some("O"));
    zeros.extend(outline.all(Kind::Number).filter(is_zero).filter(|_| !knows_the_hole));
    zeros.sort_by_key(|it| it.id());
    zeros
}

/// The variables whose value depends on where the hole is, or on a marble's meeting it.
pub fn set_by_the_hole<'o>(outline: &'o Outline) -> IndexSet<&'o str> {
    let mut names = IndexSet::new();
    let knowing: IndexSet<usize> = outline.all(Kind::Function).filter(|&it| names_the_hole(it)).map(Node::id).collect();
    for statement in outline.statements() {
        let is_under_its_test = statement.governors().next().and_then(Node::condition).is_some_and(names_the_hole);
        let is_plain = matches!(statement.kind(), Kind::Simple | Kind::Declaration);
        if is_plain
            && (is_under_its_test
                || names_the_hole(statement)
                || statement.callees().iter().any(|it| knowing.contains(&it.id())))
        {
            names.extend(statement.writes());
        }
    }
    names
}

pub fn names_the_hole(node: Node) -> bool {
    node.descendants().any(|it| it.quoted() == Some("O"))
}
