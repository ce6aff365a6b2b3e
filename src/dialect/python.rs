//! Python.

use super::insertions::{Insertions, Layer};
use super::switches::{Slot, Switching};
use super::{Costs, Dialect, Kind, Node, Outline, Recorder, Role, Splice, Words};

/// The file that a schema needs beside it.
pub const PYTHON_HELPER: (&str, &str) = ("marbles_switches.py", include_str!("helpers/marbles_switches.py"));

pub struct Python;

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn kind(&self, node: tree_sitter::Node, _: &str) -> Option<Kind> {
        Some(match node.kind() {
            "else_clause" => return None,
            "module" | "block" => Kind::Block,
            "function_definition" => Kind::Function,
            "if_statement" => Kind::If,
            "elif_clause" => Kind::ElseIf,
            "while_statement" => Kind::While,
            "for_statement" => Kind::Each,
            "break_statement" => Kind::Break,
            "continue_statement" => Kind::Continue,
            "return_statement" => Kind::Return,
            "expression_statement" | "pass_statement" | "delete_statement" => Kind::Simple,
            "try_statement" | "with_statement" => Kind::Compound,
            "identifier" => Kind::Name,
            "attribute" => Kind::Member,
            "subscript" => Kind::Index,
            "call" => Kind::Call,
            "argument_list" => Kind::Arguments,
            "keyword_argument" => Kind::Keyword,
            "assignment" | "augmented_assignment" => Kind::Assignment,
            "typed_parameter" | "default_parameter" | "typed_default_parameter" => Kind::Declarator,
            "binary_operator" | "boolean_operator" | "comparison_operator" => Kind::Binary,
            "unary_operator" | "not_operator" => Kind::Unary,
            "integer" => Kind::Number,
            "string" => Kind::Text,
            "true" | "false" => Kind::Boolean,
            "tuple" | "list" | "set" | "expression_list" | "pattern_list" | "tuple_pattern" | "list_pattern" => {
                Kind::List
            }
            "parenthesized_expression" => Kind::Brackets,
            "type" | "global_statement" | "nonlocal_statement" | "future_import_statement" => Kind::Opaque,
            _ => Kind::Other,
        })
    }

    fn words(&self) -> &'static Words {
        &Words {
            and: "and",
            or: "or",
            not: "not ",
            truth: "True",
            falsehood: "False",
            end: "",
            nothing: "pass",
            exit: "exit()",
            helper: "_marbles.",
            queue_ends: &[("pop", "popleft()"), ("pop", "pop(0)"), ("appendleft", "append"), ("popleft", "pop(0)")],
            library: "append appendleft popleft pop add deque defaultdict deepcopy copy stdin readline split strip \
                rstrip range len print input abs min max list set tuple map int True False None index join exit",
        }
    }

    fn recorder(&self) -> &'static dyn Recorder {
        &Self
    }

    fn costs(&self) -> Costs {
        Costs { statement: 20, run: 150_000, build: 40_000_000 }
    }

    fn is_script(&self) -> bool {
        true
    }

    fn printed<'o>(&self, statement: Node<'o>) -> Option<Vec<Node<'o>>> {
        let call = statement.as_call()?;
        let is_output = call.receiver.is_some_and(|it| it.text().ends_with("stdout"));
        (matches!(call.name.text(), "print" | "pprint") || is_output && call.name.text() == "write")
            .then_some(call.arguments)
    }

    fn print(&self, _: &Outline, value: &str) -> String {
        format!("print({value})")
    }

    fn guard(&self, condition: &str, statements: &[&str]) -> String {
        format!("if {condition}:\n    {}", statements.join("\n    "))
    }

    fn choice(&self, condition: &str, then: &str, otherwise: &str) -> String {
        format!("{then} if {condition} else {otherwise}")
    }

    /// Each cell's first value becomes a table of its own.
    fn square_table(&self, making: Node) -> Option<Vec<Splice>> {
        let table = making.part(Role::Value)?;
        let fill = table.descendants().find(|it| matches!(it.kind(), Kind::Boolean | Kind::Number))?;
        let fill = fill.parent().filter(|it| it.kind() == Kind::Unary).unwrap_or(fill);
        let repeated = fill.parent()?.parent().filter(|it| it.has_operator(&["*"]));
        Some(vec![match repeated {
            Some(row) => (row.range(), format!("[{} for _ in range({})]", table.text(), row.operands().pop()?.text())),
            None => (fill.range(), table.text().into()),
        }])
    }

    fn pair(&self, one: &str, other: &str) -> String {
        format!("({one}, {other})")
    }

    fn remember(&self, coordinates: &[&str]) -> Option<(String, String)> {
        let key = format!("({})", coordinates.join(", "));
        Some(("taken_up = set()".into(), format!("if {key} in taken_up:\n    continue\ntaken_up.add({key})")))
    }

    /// Statements that share a line get one each: see `indent_in_copy`.
    fn loosen(&self, insertions: &mut Insertions) {
        for statement in insertions.outline.statements().filter(|it| it.indent().is_none()) {
            insertions.around(statement, format!("\n{}", indent_in_copy(statement)), "");
        }
    }

    fn call_before(&self, insertions: &mut Insertions, statement: Node, call: &str) {
        insertions.around(statement, format!("{call}\n{}", indent_in_copy(statement)), "");
    }

    fn switch(&self, switching: &Switching) -> (String, String) {
        let Switching { number, node, .. } = *switching;
        let indent = &indent_in_copy(node);
        let statements = |indent: &str| {
            let deeper = format!("\n{indent}  ");
            let choice = |edit, text: &str| {
                format!("\n{indent} if {edit} in _marbles.on:{deeper}{}", text.replace('\n', &deeper))
            };
            format!("if {number} in _marbles.on:{}", switching.each(choice))
        };
        match switching.slot {
            Slot::Before => (format!("{}\n{indent}", statements(indent)), String::new()),
            Slot::After => (String::new(), format!("\n{indent}{}", statements(indent))),
            Slot::Statement => (format!("{}\n{indent}else: ", statements(indent)), String::new()),
            Slot::Condition | Slot::Value => {
                let choices = switching.each(|edit, text| format!("({text}) if {edit} in _marbles.on else "));
                (format!(" (({choices}None) if {number} in _marbles.on else ("), "))".into())
            }
        }
    }

    fn add_helper(&self, insertions: &mut Insertions) {
        Self::put_first(insertions, "_marbles = __import__('marbles_switches').Switches()\n");
    }
}

impl Python {
    pub(super) fn put_first(insertions: &mut Insertions, line: &str) {
        let root = insertions.outline.root();
        let last_future = root.children().filter(|it| it.text().starts_with("from __future__")).last();
        let start = last_future.and_then(Node::whole_lines).map_or(0, |lines| lines.end);
        insertions.wrap(Layer::Around, start..root.range().end, line, "\n");
    }
}

/// That of its block's first statement, or for a body on its test's own line, one deeper than that.
fn indent_in_copy(statement: Node) -> String {
    let first = statement.parent().and_then(|block| block.children().next()).unwrap_or(statement);
    let line = &first.outline.text[first.line_start()..];
    let indent = &line[..line.len() - line.trim_start().len()];
    if first.indent().is_some() { indent.into() } else { format!("{indent} ") }
}
