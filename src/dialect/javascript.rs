//! JavaScript.

use super::insertions::Insertions;
use super::{Costs, Dialect, Kind, Node, Outline, Recorder, Role, Splice, Words};

pub struct JavaScript;

impl Dialect for JavaScript {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_javascript::LANGUAGE.into()
    }

    fn kind(&self, node: tree_sitter::Node, _: &str) -> Option<Kind> {
        let is_condition = || {
            let is_test =
                |it: tree_sitter::Node| matches!(it.kind(), "if_statement" | "while_statement" | "do_statement");
            node.parent().is_some_and(is_test)
        };
        Some(match node.kind() {
            "else_clause" => return None,
            "parenthesized_expression" if is_condition() => return None,
            "program" | "statement_block" | "switch_case" | "switch_default" => Kind::Block,
            "function_declaration" | "function_expression" | "arrow_function" | "method_definition" => Kind::Function,
            "class_body" => Kind::Members,
            "if_statement" => Kind::If,
            "while_statement" | "do_statement" => Kind::While,
            "for_statement" => Kind::For,
            "for_in_statement" => Kind::Each,
            "break_statement" => Kind::Break,
            "continue_statement" => Kind::Continue,
            "return_statement" => Kind::Return,
            "lexical_declaration" | "variable_declaration" => Kind::Declaration,
            "expression_statement" | "empty_statement" => Kind::Simple,
            "switch_statement" | "try_statement" => Kind::Compound,
            "labeled_statement" => Kind::Labelled,
            "identifier" | "property_identifier" | "shorthand_property_identifier_pattern" => Kind::Name,
            "member_expression" => Kind::Member,
            "subscript_expression" => Kind::Index,
            "call_expression" => Kind::Call,
            "arguments" => Kind::Arguments,
            "assignment_expression" | "augmented_assignment_expression" => Kind::Assignment,
            "update_expression" => Kind::Increment,
            "variable_declarator" => Kind::Binding,
            "assignment_pattern" => Kind::Declarator,
            "binary_expression" => Kind::Binary,
            "unary_expression" => Kind::Unary,
            "number" => Kind::Number,
            "string" => Kind::Text,
            "true" | "false" => Kind::Boolean,
            "array" | "array_pattern" => Kind::List,
            "parenthesized_expression" => Kind::Brackets,
            "import_statement" | "regex" => Kind::Opaque,
            _ => Kind::Other,
        })
    }

    fn words(&self) -> &'static Words {
        &Words {
            and: "&&",
            or: "||",
            not: "!",
            truth: "true",
            falsehood: "false",
            end: ";",
            nothing: ";",
            exit: "process.exit(0);",
            helper: "marblesSwitches.",
            queue_ends: &[("pop", "shift"), ("unshift", "push")],
            library: "push shift pop length has add get set split trim map fill from includes indexOf slice join log \
                console Math abs min max Number Array Set Map Infinity toString readFileSync require true false",
        }
    }

    fn recorder(&self) -> &'static dyn Recorder {
        &Self
    }

    fn costs(&self) -> Costs {
        Costs { statement: 8, run: 400_000, build: 40_000_000 }
    }

    fn is_script(&self) -> bool {
        true
    }

    fn printed<'o>(&self, statement: Node<'o>) -> Option<Vec<Node<'o>>> {
        let call = statement.as_call()?;
        let is_print = matches!(
            (call.receiver?.text(), call.name.text()),
            ("console", "log" | "table" | "dir") | ("process.stdout", "write")
        );
        is_print.then_some(call.arguments)
    }

    fn print(&self, _: &Outline, value: &str) -> String {
        format!("console.log({value});")
    }

    /// Each cell's first value becomes a table of its own.
    fn square_table(&self, making: Node) -> Option<Vec<Splice>> {
        let table = making.part(Role::Value)?;
        let is_fill =
            |it: &Node| it.call().is_some_and(|call| call.name.text() == "fill" && !call.arguments.is_empty());
        let row = table.descendants().rfind(is_fill)?;
        Some(vec![(row.range(), format!("{}.map(() => {})", row.text(), table.text()))])
    }

    fn remember(&self, coordinates: &[&str]) -> Option<(String, String)> {
        let key = format!("[{}].join()", coordinates.join(", "));
        Some(("var takenUp = new Set();".into(), format!("if (takenUp.has({key})) continue;\ntakenUp.add({key});")))
    }

    fn add_helper(&self, insertions: &mut Insertions) {
        Self::put_first(insertions, include_str!("helpers/marbles_switches.cjs"));
    }
}

impl JavaScript {
    /// A helper goes into the copy itself, which may be a script or a module. A `#!` line is then a comment.
    pub(super) fn put_first(insertions: &mut Insertions, helper: &str) {
        let root = insertions.outline.root();
        let comment = if root.text().starts_with("#!") { "//" } else { "" };
        let first = root.children().find(|it| it.is_statement());
        let directive = first.map(Node::text).filter(|it| it.get(1..).is_some_and(|it| it.starts_with("use strict")));
        insertions.around(root, [directive.map_or("", |_| "'use strict';"), helper, comment].concat(), "\n");
    }
}
