//! Java.

use super::insertions::{Insertions, Layer};
use super::{Costs, Dialect, Kind, Node, Outline, Recorder, Role, Splice, Words};

pub struct Java;

impl Dialect for Java {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn kind(&self, node: tree_sitter::Node, _: &str) -> Option<Kind> {
        let is_condition = || {
            node.parent().is_some_and(|it| {
                it.child_by_field_name("condition") == Some(node)
                    && it.kind().ends_with("statement")
                    && it.kind() != "for_statement"
            })
        };
        Some(match node.kind() {
            "parenthesized_expression" if is_condition() => return None,
            "program" | "block" | "constructor_body" | "switch_block_statement_group" => Kind::Block,
            "method_declaration" | "constructor_declaration" | "lambda_expression" => Kind::Function,
            "class_body" => Kind::Members,
            "if_statement" => Kind::If,
            "while_statement" | "do_statement" => Kind::While,
            "for_statement" => Kind::For,
            "enhanced_for_statement" => Kind::Each,
            "break_statement" => Kind::Break,
            "continue_statement" => Kind::Continue,
            "return_statement" => Kind::Return,
            "local_variable_declaration" | "field_declaration" => Kind::Declaration,
            "expression_statement" => Kind::Simple,
            "switch_expression" | "try_statement" | "try_with_resources_statement" => Kind::Compound,
            "labeled_statement" => Kind::Labelled,
            "identifier" => Kind::Name,
            "field_access" => Kind::Member,
            "array_access" => Kind::Index,
            "method_invocation" => Kind::Call,
            "argument_list" => Kind::Arguments,
            "assignment_expression" => Kind::Assignment,
            "update_expression" => Kind::Increment,
            "variable_declarator" => Kind::Binding,
            "formal_parameter" => Kind::Declarator,
            "binary_expression" => Kind::Binary,
            "unary_expression" => Kind::Unary,
            "decimal_integer_literal" => Kind::Number,
            "string_literal" | "character_literal" => Kind::Text,
            "true" | "false" => Kind::Boolean,
            "array_initializer" => Kind::List,
            "parenthesized_expression" => Kind::Brackets,
            "modifiers" | "generic_type" | "import_declaration" | "package_declaration" | "switch_label" => {
                Kind::Opaque
            }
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
            exit: "System.exit(0);",
            helper: "MarblesSwitches.",
            queue_ends: &[
                ("pollLast", "poll"),
                ("removeLast", "poll"),
                ("push", "add"),
                ("addFirst", "add"),
                ("offerFirst", "offer"),
                ("pop", "remove(0)"),
            ],
            library: "",
        }
    }

    fn recorder(&self) -> &'static dyn Recorder {
        &Self
    }

    fn costs(&self) -> Costs {
        Costs { statement: 12, run: 600_000, build: 200_000_000 }
    }

    /// A method holds at most 64 KiB of code.
    fn most_edits(&self) -> usize {
        1200
    }

    fn printed<'o>(&self, statement: Node<'o>) -> Option<Vec<Node<'o>>> {
        let call = statement.as_call()?;
        let is_output = call.receiver.is_some_and(|it| it.text() != "System.err");
        (is_output && matches!(call.name.text(), "print" | "println" | "printf" | "write")).then_some(call.arguments)
    }

    fn print(&self, _: &Outline, value: &str) -> String {
        format!("System.out.println({value});")
    }

    /// The variable's type gains two dimensions wherever it is declared.
    fn square_table(&self, making: Node) -> Option<Vec<Splice>> {
        let (name, creation) = (making.target()?.variable()?, making.part(Role::Value)?);
        let sizes = &creation.text()[creation.text().find('[')?..];
        let is_it = |it: &Node| it.target().is_some_and(|it| it.text() == name.text());
        let declared = making.outline.all(Kind::Binding).find(is_it)?.target()?;
        Some(vec![
            (declared.range(), format!("{}[][]", name.text())),
            (creation.range(), format!("{}{sizes}", creation.text())),
        ])
    }

    /// A constant may be a case's label.
    fn is_constant(&self, binding: Node) -> bool {
        binding.parent().is_some_and(|it| has_modifier(it, "final") && !it.text().contains('['))
    }

    /// Java refuses the whole program if under any one edit a variable may be read before it is set,
    /// or a method may run off its end.
    fn loosen(&self, insertions: &mut Insertions) {
        insertions.brace_bodies();
        let outline = insertions.outline;
        for declaration in
            outline.statements().filter(|&it| it.kind() == Kind::Declaration && !has_modifier(it, "final"))
        {
            for binding in
                declaration.children().filter(|it| it.kind() == Kind::Binding && it.part(Role::Value).is_none())
            {
                let value = match declaration.part(Role::Type).map_or("", Node::text) {
                    _ if binding.text().contains('[') => " = null",
                    "int" | "long" | "short" | "byte" | "char" | "double" | "float" => " = 0",
                    "boolean" => " = false",
                    _ => " = null",
                };
                insertions.around(binding, "", value);
            }
        }
        let gives_a_value = |method: &Node| method.part(Role::Type).is_some_and(|it| it.text() != "void");
        for body in outline.all(Kind::Function).filter(gives_a_value).filter_map(|it| it.part(Role::Body)) {
            insertions.around(body, "{ if (true) ", " throw new Error(); }");
        }
    }

    /// The count is written when `main` ends, or just before the program exits.
    fn add_helper(&self, insertions: &mut Insertions) {
        let outline = insertions.outline;
        insertions.wrap(
            Layer::Around,
            outline.root().range(),
            "",
            concat!("\n", include_str!("helpers/MarblesSwitches.java")),
        );
        let mains =
            outline.all(Kind::Function).filter(|it| it.part(Role::Target).is_some_and(|it| it.text() == "main"));
        for body in mains.filter_map(|main| main.part(Role::Body)) {
            insertions.around(body, "{ try ", " finally { MarblesSwitches.finished(0); } }");
        }
        for call in outline.all(Kind::Call).filter_map(Node::call).filter(|call| call.name.text() == "exit") {
            if let [code] = call.arguments[..] {
                insertions.within(code, "MarblesSwitches.finished(", ")");
            }
        }
    }
}

pub(super) fn has_modifier(declaration: Node, modifier: &str) -> bool {
    declaration.children().next().is_some_and(|it| it.kind() == Kind::Opaque && it.text().contains(modifier))
}
