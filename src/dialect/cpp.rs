//! C++, and C, whose copies are built as C++.

use std::borrow::Cow;

use super::insertions::Insertions;
use super::lex::{self, Comments};
use super::{Costs, Dialect, Kind, Node, Outline, Recorder, Splice, Words};

/// The files that a schema needs beside it.
pub const CPP_HEADER: (&str, &str) = ("marbles_switches.hpp", include_str!("helpers/marbles_switches.hpp"));
pub const CPP_HELPER: (&str, &str) = ("marbles_switches.cpp", include_str!("helpers/marbles_switches.cpp"));

pub struct Cpp;

impl Dialect for Cpp {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_cpp::LANGUAGE.into()
    }

    /// A macro that stands for a loop is parsed as `if`, and one that stands for statements as nothing.
    fn parsable<'a>(&self, text: &'a str) -> Cow<'a, [u8]> {
        let (mut loops, mut statements) = (Vec::new(), Vec::new());
        let definition = |line: &'a str| line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("define");
        for definition in text.lines().filter_map(definition) {
            let tokens = lex::tokens(definition, Comments::Slashes);
            let Some(name) = tokens.first() else { continue };
            let has_parameters = definition[name.end()..].starts_with('(');
            if has_parameters && name.text.len() > 1 && tokens.iter().any(|it| matches!(it.text, "for" | "while")) {
                loops.push(name.text);
            } else if !has_parameters && tokens.last().is_some_and(|it| it.text == ";") {
                statements.push(name.text);
            }
        }
        let mut bytes = text.as_bytes().to_vec();
        for pair in lex::tokens(text, Comments::Slashes).windows(2).filter(|pair| pair[0].text != "define") {
            if loops.contains(&pair[1].text) || statements.contains(&pair[1].text) {
                bytes[pair[1].range()].fill(b' ');
            }
            if loops.contains(&pair[1].text) {
                bytes[pair[1].start..][..2].copy_from_slice(b"if");
            }
        }
        bytes.into()
    }

    fn kind(&self, node: tree_sitter::Node, text: &str) -> Option<Kind> {
        let own = &text[node.byte_range()];
        Some(match node.kind() {
            "else_clause" | "condition_clause" | "subscript_argument_list" => return None,
            "translation_unit" | "compound_statement" | "case_statement" => Kind::Block,
            "function_definition" if own.starts_with("constexpr") => Kind::Opaque,
            "function_definition" | "lambda_expression" => Kind::Function,
            "field_declaration_list" => Kind::Members,
            "if_statement" if own.starts_with("if") => Kind::If,
            "while_statement" | "do_statement" => Kind::While,
            "for_statement" => Kind::For,
            "if_statement" | "for_range_loop" => Kind::Each,
            "break_statement" => Kind::Break,
            "continue_statement" => Kind::Continue,
            "return_statement" => Kind::Return,
            "declaration" | "field_declaration" | "preproc_def" => Kind::Declaration,
            "expression_statement" => Kind::Simple,
            "switch_statement" | "try_statement" | "goto_statement" => Kind::Compound,
            "labeled_statement" => Kind::Labelled,
            "identifier" | "field_identifier" => Kind::Name,
            "field_expression" => Kind::Member,
            "subscript_expression" => Kind::Index,
            "call_expression" => Kind::Call,
            "argument_list" => Kind::Arguments,
            "assignment_expression" => Kind::Assignment,
            "update_expression" => Kind::Increment,
            "init_declarator" => Kind::Binding,
            "array_declarator"
            | "pointer_declarator"
            | "reference_declarator"
            | "function_declarator"
            | "parenthesized_declarator"
            | "parameter_declaration"
            | "optional_parameter_declaration" => Kind::Declarator,
            "binary_expression" => Kind::Binary,
            "unary_expression" => Kind::Unary,
            "number_literal" => Kind::Number,
            "preproc_arg" if own.trim().parse::<i64>().is_ok() => Kind::Number,
            "string_literal" | "char_literal" => Kind::Text,
            "true" | "false" => Kind::Boolean,
            "initializer_list" => Kind::List,
            "parenthesized_expression" => Kind::Brackets,
            // The parameters of a prototype or a macro are no variables.
            "parameter_list" if !text[node.end_byte()..].split(';').next()?.contains('{') => Kind::Opaque,
            "preproc_function_def"
            | "template_argument_list"
            | "primitive_type"
            | "type_identifier"
            | "qualified_identifier"
            | "initializer_pair" => Kind::Opaque,
            _ => Kind::Other,
        })
    }

    fn words(&self) -> &'static Words {
        &Words {
            and: "&&",
            or: "||",
            not: "!",
            truth: "1",
            falsehood: "0",
            end: ";",
            nothing: ";",
            exit: "exit(0);",
            helper: "marbles::",
            queue_ends: &[("push_front", "push_back")],
            library: "",
        }
    }

    fn recorder(&self) -> &'static dyn Recorder {
        &Self
    }

    fn costs(&self) -> Costs {
        Costs { statement: 1, run: 250_000, build: 300_000_000 }
    }

    fn printed<'o>(&self, statement: Node<'o>) -> Option<Vec<Node<'o>>> {
        if let Some(call) = statement.as_call() {
            return matches!(call.name.text(), "printf" | "puts" | "putchar").then_some(call.arguments);
        }
        let (mut values, mut stream) = (Vec::new(), statement.children().next()?);
        while let (true, &[left, right]) = (stream.has_operator(&["<<"]), &stream.operands()[..]) {
            values.extend(Some(right).filter(|it| !it.text().ends_with("endl")));
            stream = left;
        }
        values.reverse();
        matches!(stream.text(), "cout" | "std::cout").then_some(values)
    }

    fn print(&self, outline: &Outline, value: &str) -> String {
        match ["std::cout", "cout"].into_iter().find(|stream| {
            outline.text.contains(&format!("{stream} <<")) || outline.text.contains(&format!("{stream}<<"))
        }) {
            Some(stream) => format!("{stream} << {value} << '\\n';"),
            None => format!("printf(\"%d\\n\", {value});"),
        }
    }

    fn square_table(&self, making: Node) -> Option<Vec<Splice>> {
        let array = making.target().unwrap_or(making);
        let sizes = &array.text()[array.text().find('[')?..];
        Some(vec![(array.range(), format!("{}{sizes}", array.text()))])
    }

    fn pair(&self, one: &str, other: &str) -> String {
        format!("({one}) * 1000 + ({other})")
    }

    /// A constant may be an array's size or a case's label, and a text may fill an array.
    fn is_constant(&self, binding: Node) -> bool {
        let is_array = binding.target().is_some_and(|it| it.text().contains('['));
        let is_const =
            binding.parent().is_some_and(|it| it.text().split('=').next().is_some_and(|it| it.contains("const")));
        if is_array { binding.descendants().any(|it| it.text().starts_with('"')) } else { is_const }
    }

    /// A label may stand before a declaration's jump, so the call goes after it.
    fn call_before(&self, insertions: &mut Insertions, statement: Node, call: &str) {
        insertions.around(statement, format!("{call}; "), "");
    }

    /// The header is included by a flag.
    fn add_helper(&self, _: &mut Insertions) {}
}
