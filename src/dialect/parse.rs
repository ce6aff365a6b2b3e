//! From a grammar's tree to the neutral outline.

use super::Dialect;
use super::outline::{Entry, Kind, Outline, Role};

/// Past these a text is no learner's solution, and the walks over its tree would take too long.
const MOST_BYTES: usize = 200 << 10;
const DEEPEST: usize = 200;

/// Whether the grammar finds no error in it. An outline is made even if it does.
pub fn is_well_formed(text: &str, dialect: &'static dyn Dialect) -> bool {
    let mut parser = tree_sitter::Parser::new();
    let is_ready = text.len() <= MOST_BYTES && parser.set_language(&dialect.grammar()).is_ok();
    is_ready && parser.parse(dialect.parsable(text), None).is_some_and(|tree| !tree.root_node().has_error())
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, dialect: &'static dyn Dialect) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&dialect.grammar()).ok().filter(|()| text.len() <= MOST_BYTES)?;
        let tree = parser.parse(dialect.parsable(text), None)?;
        let mut outline = Self { text, dialect, entries: Vec::new(), statements: Vec::new() };
        outline.read(tree.root_node(), None, Role::Other, 0)?;
        // A copy wraps the whole of the text, and the grammar's root leaves out white space.
        outline.entries.first_mut()?.range = 0..text.len();

        let statements: Vec<usize> = outline.root().descendants().filter(|it| it.runs()).map(super::Node::id).collect();
        for (number, &id) in statements.iter().enumerate() {
            outline.entries[id].statement = Some(number);
        }
        Some(Self { statements, ..outline })
    }

    fn read(&mut self, node: tree_sitter::Node, parent: Option<usize>, role: Role, depth: usize) -> Option<()> {
        let is_aligned = self.text.is_char_boundary(node.start_byte()) && self.text.is_char_boundary(node.end_byte());
        if depth > DEEPEST || !is_aligned {
            return None;
        }
        let kind = if node.is_named() { self.dialect.kind(node, self.text) } else { Some(Kind::Operator) };
        let id = self.entries.len();
        if let Some(kind) = kind {
            let (range, line) = (node.byte_range(), node.start_position().row + 1);
            self.entries.push(Entry { kind, role, range, line, parent, end: id + 1, statement: None });
        }
        if matches!(kind, Some(Kind::Operator | Kind::Text | Kind::Number | Kind::Name | Kind::Opaque)) {
            return Some(());
        }
        let has_operators = matches!(kind, Some(Kind::Binary | Kind::Unary | Kind::Assignment | Kind::Increment));
        let mut cursor = node.walk();
        let mut has_child = cursor.goto_first_child();
        while has_child {
            let child = cursor.node();
            if !child.is_extra() && (child.is_named() || has_operators) {
                match kind {
                    Some(kind) => self.read(child, Some(id), role_in(kind, cursor.field_name()), depth + 1)?,
                    None => self.read(child, parent, role, depth + 1)?,
                }
            }
            has_child = cursor.goto_next_sibling();
        }
        if kind.is_some() {
            self.entries[id].end = self.entries.len();
        }
        Some(())
    }
}

/// The grammars agree on the names of these fields.
fn role_in(parent: Kind, field: Option<&str>) -> Role {
    let is_governor = parent.is_test() || parent.is_loop();
    match (parent, field.unwrap_or_default()) {
        (Kind::Assignment | Kind::Binding | Kind::Each, "left" | "declarator" | "name")
        | (Kind::Function | Kind::Declaration | Kind::Declarator, "name" | "declarator") => Role::Target,
        (Kind::Assignment | Kind::Binding | Kind::Each, "right" | "value") => Role::Value,
        (_, "parameters" | "parameter") => Role::Parameters,
        (_, "type") => Role::Type,
        (Kind::Function, "body") => Role::Body,
        (_, "condition") if is_governor => Role::Condition,
        (_, "body" | "consequence") if is_governor => Role::Body,
        (_, "alternative") if is_governor => Role::Otherwise,
        (Kind::For, "update" | "increment") => Role::Update,
        _ => Role::Other,
    }
}
