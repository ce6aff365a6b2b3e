//! Describes each statement for the follower: what it is, what governs it, and what it reads and sets.

use tree_sitter::Node;

use super::syntax::{self, Shape, Syntax, ancestors, descendants};
use crate::judge::follow::{Role, Statement};

const ABOUT_HOLES: [&str; 12] =
    ["hole", "goal", "fall", "fell", "drop", "out", "escape", "success", "fail", "flag", "_in", "finish"];

pub fn describe(syntax: &Syntax, statements: &[Node]) -> Vec<Statement> {
    let number = |node: Node| statements.iter().position(|&it| it == node);
    let describe_one = |&statement: &Node| {
        let own = syntax.own_nodes(statement);
        let governor =
            ancestors(statement).take_while(|&it| !syntax::is_function(it)).find(|&it| syntax.shape(it).is_some());
        let is_first_under = |governor: Node| {
            descendants(governor).into_iter().skip(1).find(|&it| syntax.shape(it).is_some()) == Some(statement)
        };
        let reads = syntax.names(&own);
        let names_a_drop =
            |name: &String| name.ends_with("In") || ABOUT_HOLES.iter().any(|word| name.to_lowercase().contains(word));
        Statement {
            line: syntax::line(statement),
            function: syntax::function_of(statement).map_or(0, |function| function.end_byte()),
            role: role(syntax, statement),
            parent: governor.and_then(number),
            leads_body: governor.is_some_and(is_first_under),
            is_about_hole: reads.iter().any(names_a_drop)
                || own.iter().any(|&it| syntax::is_text(it) && syntax.text_of(it).trim_matches(['"', '\'']) == "O"),
            writes: writes(syntax, statement, &own),
            reads,
        }
    };
    statements.iter().map(describe_one).collect()
}

fn role(syntax: &Syntax, statement: Node) -> Role {
    match syntax.shape(statement) {
        Some(Shape::If) => Role::Test,
        Some(Shape::Loop) => {
            let has_no_end_of_its_own =
                syntax.condition(statement).is_some() || statement.kind() == "for_statement" && !syntax.is_python();
            Role::Loop { is_counted: !has_no_end_of_its_own }
        }
        Some(Shape::Jump) => Role::Jump,
        Some(Shape::Declaration | Shape::Expression | Shape::Other) | None => Role::Plain,
    }
}

/// What is assigned, without the indices that only say where. A call whose value is not used is there
/// to change its receiver or its arguments.
fn writes(syntax: &Syntax, statement: Node, own: &[Node]) -> Vec<String> {
    let mut changed: Vec<Node> = own.iter().filter_map(|&node| syntax::target(node)).collect();
    if let Some(call) =
        statement.named_child(0).and_then(|it| syntax.call(it)).filter(|_| statement.kind() == "expression_statement")
    {
        changed.extend(call.receiver.map_or(call.arguments, |receiver| vec![receiver]));
    }
    let is_index = |node: Node| {
        std::iter::once(node).chain(ancestors(node)).any(|it| {
            it.kind() == "subscript_argument_list"
                || it.parent().and_then(syntax::subscript).is_some_and(|(_, index)| index == it)
        })
    };
    let names: Vec<Node> = changed.into_iter().flat_map(descendants).filter(|&node| !is_index(node)).collect();
    syntax.names(&names)
}
