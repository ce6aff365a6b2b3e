//! A program's recursive functions, and where they may keep a position.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::syntax::{self, Dialect, Syntax, ancestors, declared, descendants, parts};

fn name_of<'a>(syntax: &Syntax<'a>, function: Node) -> &'a str {
    declared(function).map_or("", |name| syntax.text_of(name))
}

fn functions<'s>(syntax: &'s Syntax) -> Vec<Node<'s>> {
    descendants(syntax.root()).into_iter().filter(|&node| syntax::is_function(node)).collect()
}

/// The functions that a function calls, directly or through others.
fn reached_from<'s>(syntax: &'s Syntax, start: Node<'s>) -> Vec<Node<'s>> {
    let (all, mut reached) = (functions(syntax), Vec::new());
    let mut open = vec![start];
    while let Some(caller) = open.pop() {
        let own = descendants(caller).into_iter().filter(|&node| syntax::function_of(node) == Some(caller));
        let is_ours =
            |call: &syntax::Call| call.receiver.is_none_or(|it| matches!(syntax.text_of(it), "self" | "this"));
        for call in own.filter_map(|node| syntax.call(node)).filter(is_ours) {
            for &callee in all.iter().filter(|&&it| name_of(syntax, it) == call.name) {
                if !reached.contains(&callee) {
                    reached.push(callee);
                    open.push(callee);
                }
            }
        }
    }
    reached
}

pub fn recursive_functions<'s>(syntax: &'s Syntax) -> Vec<Node<'s>> {
    functions(syntax).into_iter().filter(|&function| reached_from(syntax, function).contains(&function)).collect()
}

pub fn parameters<'a>(syntax: &Syntax<'a>, function: Node) -> Vec<&'a str> {
    let mut outwards_in =
        std::iter::successors(Some(function), |it| it.child_by_field_name("declarator").or_else(|| it.named_child(0)));
    let list = outwards_in.find_map(|it| it.child_by_field_name("parameters"));
    list.map(parts).unwrap_or_default().into_iter().filter_map(declared).map(|name| syntax.text_of(name)).collect()
}

/// For each parameter, the names that the function's calls of itself pass for it.
pub fn arguments(syntax: &Syntax, function: Node) -> Vec<Vec<String>> {
    let mut names = vec![Vec::new(); parameters(syntax, function).len()];
    let calls = descendants(function).into_iter().filter_map(|node| syntax.call(node));
    for call in calls.filter(|call| call.name == name_of(syntax, function)) {
        for (names, &argument) in names.iter_mut().rev().zip(call.arguments.iter().rev()) {
            names.extend(syntax.names(&descendants(argument)));
        }
    }
    names
}

/// The variables from outside a function that it, or what it calls, uses.
pub fn globals<'s>(syntax: &'s Syntax, function: Node<'s>) -> Vec<String> {
    let used: BTreeSet<String> =
        reached_from(syntax, function).into_iter().flat_map(|it| syntax.names(&descendants(it))).collect();
    let is_static =
        |node: Node| parts(node).first().is_some_and(|modifiers| syntax.text_of(*modifiers).contains("static"));
    let mut names = BTreeSet::new();
    for node in descendants(syntax.root()) {
        let is_around = |scope: Node| ancestors(function).any(|it| it == scope);
        let targets = match (syntax.dialect, node.kind()) {
            (Dialect::Cpp, "declaration")
                if node.parent().is_some_and(is_around) && node.end_byte() < function.start_byte() =>
            {
                node.children_by_field_name("declarator", &mut node.walk())
                    .filter(|it| it.kind() != "function_declarator")
                    .collect()
            }
            (Dialect::Java, "field_declaration")
                if node.parent().is_some_and(is_around) && (is_static(node) || !is_static(function)) =>
            {
                node.children_by_field_name("declarator", &mut node.walk()).collect()
            }
            (Dialect::Python, "assignment") if syntax::function_of(node).is_none_or(is_around) => {
                syntax::target(node).map(descendants).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        names.extend(
            targets
                .into_iter()
                .filter_map(declared)
                .map(|name| syntax.text_of(name))
                .filter(|name| used.contains(*name)),
        );
    }
    names
        .into_iter()
        .map(|name| if syntax.dialect == Dialect::Cpp { format!("::{name}") } else { name.into() })
        .collect()
}
