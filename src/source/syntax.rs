//! A program's syntax tree, in terms that hold for every language that is followed.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use super::lex::{self, Comments};

/// Past these a text is no learner's solution, and the walks over its tree would take too long.
const MOST_BYTES: usize = 200 << 10;
const DEEPEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// C too, whose copies are built as C++.
    Cpp,
    Java,
    Python,
}

/// What a statement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    If,
    Loop,
    Jump,
    Declaration,
    Expression,
    /// Such as a `switch` or a `try`.
    Other,
}

pub struct Syntax<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    tree: Tree,
    /// Where the uses of macros that stand for a loop start. They were parsed as `if`.
    loop_macros: Vec<usize>,
}

impl<'a> Syntax<'a> {
    pub fn parse(text: &'a str, dialect: Dialect) -> Option<Self> {
        let grammar = match dialect {
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok().filter(|()| text.len() <= MOST_BYTES)?;
        let (parsable, loop_macros) =
            if dialect == Dialect::Cpp { without_macros(text) } else { (text.into(), Vec::new()) };
        let tree = parser.parse(parsable, None)?;
        let mut level = vec![tree.root_node()];
        for _ in 0..DEEPEST {
            level = level.into_iter().flat_map(children).collect();
        }
        level.is_empty().then_some(Self { text, dialect, tree: tree.clone(), loop_macros })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text_of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }

    /// Every statement that runs, in the order of the text.
    pub fn statements(&self) -> Vec<Node<'_>> {
        let is_run = |node: &Node| {
            self.is_python() || function_of(*node).is_some_and(|it| !self.text_of(it).starts_with("constexpr"))
        };
        descendants(self.root()).into_iter().filter(|&node| self.shape(node).is_some()).filter(is_run).collect()
    }

    pub fn shape(&self, node: Node) -> Option<Shape> {
        let parent = node.parent()?;
        let is_in_place = is_block(parent) || bodies(parent).contains(&node) || parent.kind() == "labeled_statement";
        Some(match node.kind() {
            "elif_clause" => Shape::If,
            _ if !is_in_place => return None,
            "if_statement" if self.loop_macros.contains(&node.start_byte()) => Shape::Loop,
            "if_statement" => Shape::If,
            "for_statement" | "while_statement" | "do_statement" | "for_range_loop" | "enhanced_for_statement" => {
                Shape::Loop
            }
            "break_statement" | "continue_statement" | "return_statement" | "goto_statement" => Shape::Jump,
            "expression_statement" if self.is_exit(node) => Shape::Jump,
            "expression_statement" | "pass_statement" | ";" => Shape::Expression,
            "declaration" | "local_variable_declaration" => Shape::Declaration,
            "switch_statement" | "switch_expression" | "try_statement" | "with_statement" => Shape::Other,
            _ => return None,
        })
    }

    fn is_exit(&self, statement: Node) -> bool {
        statement
            .named_child(0)
            .and_then(|it| self.call(it))
            .is_some_and(|call| matches!(call.name, "exit" | "quit" | "_exit"))
    }

    /// The expression that a test or a loop goes by, without the brackets that the language wants.
    pub fn condition<'t>(&self, statement: Node<'t>) -> Option<Node<'t>> {
        let condition = statement.child_by_field_name("condition")?;
        match condition.kind() {
            _ if self.loop_macros.contains(&statement.start_byte()) => None,
            "condition_clause" => condition.child_by_field_name("value").filter(|value| value.kind() != "declaration"),
            "parenthesized_expression" if !self.is_python() => parts(condition).pop(),
            _ => Some(condition),
        }
    }

    /// A statement's own nodes, without its bodies.
    pub fn own_nodes<'t>(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        let (mut nodes, mut open) = (Vec::new(), vec![statement]);
        while let Some(node) = open.pop() {
            nodes.push(node);
            let is_own =
                |child: &Node| !is_block(*child) && self.shape(*child).is_none() && child.kind() != "else_clause";
            open.extend(children(node).into_iter().rev().filter(is_own));
        }
        nodes
    }

    pub fn call<'t>(&self, node: Node<'t>) -> Option<Call<'t, 'a>> {
        let field = |node: Node<'t>, names: &[&str]| names.iter().find_map(|name| node.child_by_field_name(name));
        let (receiver, name) = match node.kind() {
            "method_invocation" => (field(node, &["object"]), field(node, &["name"])?),
            "call" | "call_expression" => {
                let function = field(node, &["function"])?;
                (
                    field(function, &["object", "argument"]),
                    field(function, &["attribute", "field", "name"]).unwrap_or(function),
                )
            }
            _ => return None,
        };
        Some(Call { receiver, name: self.text_of(name), arguments: parts(field(node, &["arguments"])?) })
    }

    /// The names of variables and fields among these nodes, in order.
    pub fn names(&self, nodes: &[Node]) -> Vec<String> {
        nodes.iter().filter(|&&node| is_name(node)).map(|&node| self.text_of(node).to_owned()).collect()
    }

    /// The white space before a statement, if it starts its line.
    pub fn indent(&self, statement: Node) -> Option<&'a str> {
        let before = &self.text[self.line_start(statement.start_byte())..statement.start_byte()];
        before.trim().is_empty().then_some(before)
    }

    pub fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |at| at + 1)
    }

    /// A statement's whole lines, if it has them to itself.
    pub fn lines_of(&self, statement: Node) -> Option<Range<usize>> {
        let rest = self.text[statement.end_byte()..].split_inclusive('\n').next().unwrap_or_default();
        let is_alone =
            rest.trim().is_empty() || rest.trim_start().starts_with(if self.is_python() { "#" } else { "//" });
        self.indent(statement).filter(|_| is_alone)?;
        Some(self.line_start(statement.start_byte())..statement.end_byte() + rest.len())
    }
}

pub struct Call<'t, 'a> {
    pub receiver: Option<Node<'t>>,
    pub name: &'a str,
    pub arguments: Vec<Node<'t>>,
}

pub fn line(node: Node) -> usize {
    node.start_position().row + 1
}

pub fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

/// The named children, without comments.
pub fn parts(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The node and all below it, in the order of the text.
pub fn descendants(node: Node) -> Vec<Node> {
    let (mut nodes, mut open) = (Vec::new(), vec![node]);
    while let Some(node) = open.pop() {
        nodes.push(node);
        open.extend(children(node).into_iter().rev());
    }
    nodes
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

pub fn is_function(node: Node) -> bool {
    matches!(node.kind(), "function_definition" | "method_declaration" | "constructor_declaration")
}

pub fn function_of(node: Node) -> Option<Node> {
    ancestors(node).find(|&it| is_function(it))
}

/// Whether statements stand in it one after another.
pub fn is_block(node: Node) -> bool {
    matches!(
        node.kind(),
        "module"
            | "block"
            | "compound_statement"
            | "constructor_body"
            | "case_statement"
            | "switch_block_statement_group"
    )
}

pub fn is_name(node: Node) -> bool {
    let is_called = node.parent().is_some_and(|parent| {
        let field = if parent.kind() == "method_invocation" { "name" } else { "function" };
        parent.child_by_field_name(field) == Some(node)
    });
    matches!(node.kind(), "identifier" | "field_identifier") && !is_called
}

pub fn is_number(node: Node) -> bool {
    matches!(node.kind(), "integer" | "number_literal" | "decimal_integer_literal")
}

pub fn is_text(node: Node) -> bool {
    matches!(node.kind(), "string" | "string_literal" | "char_literal" | "character_literal")
}

/// What a test or a loop governs: blocks, or single statements without braces.
pub fn bodies(node: Node) -> Vec<Node> {
    match node.kind() {
        "else_clause" => parts(node),
        "switch_statement" | "switch_expression" | "lambda_expression" | "lambda" => Vec::new(),
        _ => {
            ["body", "consequence", "alternative"].iter().filter_map(|field| node.child_by_field_name(field)).collect()
        }
    }
}

/// The array of `array[index]`, and the index.
pub fn subscript(node: Node) -> Option<(Node, Node)> {
    let (array, index) = match node.kind() {
        "subscript" => ("value", "subscript"),
        "subscript_expression" => ("argument", "indices"),
        "array_access" => ("array", "index"),
        _ => return None,
    };
    let index = node.child_by_field_name(index)?;
    let index = if index.kind() == "subscript_argument_list" { parts(index).pop()? } else { index };
    Some((node.child_by_field_name(array)?, index))
}

/// What an assignment, a declarator or an increment changes.
pub fn target(node: Node) -> Option<Node> {
    match node.kind() {
        "assignment" | "augmented_assignment" | "assignment_expression" => node.child_by_field_name("left"),
        "init_declarator" => node.child_by_field_name("declarator"),
        "variable_declarator" => node.child_by_field_name("name"),
        "update_expression" => parts(node).pop(),
        _ => None,
    }
}

/// The name that a declarator, a parameter or a function declares.
pub fn declared(node: Node) -> Option<Node> {
    if matches!(node.kind(), "identifier" | "field_identifier") {
        return Some(node);
    }
    let inner = ["name", "declarator"].iter().find_map(|field| node.child_by_field_name(field));
    let is_wrapper = matches!(node.kind(), "reference_declarator" | "parenthesized_declarator" | "typed_parameter");
    declared(inner.or_else(|| parts(node).first().copied().filter(|_| is_wrapper))?)
}

/// The same bytes, with the uses of macros that would not parse put into a form that does.
fn without_macros(text: &str) -> (Vec<u8>, Vec<usize>) {
    let (mut loops, mut statements) = (Vec::new(), Vec::new());
    for definition in
        text.lines().filter_map(|line| line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("define"))
    {
        let tokens = lex::tokens(definition, Comments::Slashes);
        let Some(name) = tokens.first() else { continue };
        let has_parameters = definition[name.end()..].starts_with('(');
        if has_parameters && name.text.len() > 1 && tokens.iter().any(|it| matches!(it.text, "for" | "while")) {
            loops.push(name.text);
        } else if !has_parameters && tokens.last().is_some_and(|it| it.text == ";") {
            statements.push(name.text);
        }
    }
    let (mut bytes, mut starts) = (text.as_bytes().to_vec(), Vec::new());
    for pair in lex::tokens(text, Comments::Slashes).windows(2).filter(|pair| pair[0].text != "define") {
        if loops.contains(&pair[1].text) || statements.contains(&pair[1].text) {
            bytes[pair[1].range()].fill(b' ');
        }
        if loops.contains(&pair[1].text) {
            bytes[pair[1].start..][..2].copy_from_slice(b"if");
            starts.push(pair[1].start);
        }
    }
    (bytes, starts)
}
