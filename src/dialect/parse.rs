//! From a grammar's tree to the neutral outline.

use std::collections::{BTreeSet, HashMap};

use tree_sitter::Tree;

use super::Dialect;
use super::outline::{Entry, Kind, Node, Outline, Role};

/// Past these a text is no learner's solution, and the walks over its tree would take too long.
const MOST_BYTES: usize = 200 << 10;
const MOST_NODES: usize = 15_000;
const DEEPEST: usize = 200;

/// Whether the grammar finds no error in it. An outline is made even if it does.
pub fn is_well_formed(text: &str, dialect: &'static dyn Dialect) -> bool {
    let mut parser = tree_sitter::Parser::new();
    let is_ready = text.len() <= MOST_BYTES && parser.set_language(&dialect.grammar()).is_ok();
    is_ready && parser.parse(dialect.parsable(text), None).is_some_and(|tree| !tree.root_node().has_error())
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str, dialect: &'static dyn Dialect) -> Option<Self> {
        Self::read(text, dialect, false)
    }

    /// One that looks into the functions that are never used too.
    pub fn with_unused(text: &'a str, dialect: &'static dyn Dialect) -> Option<Self> {
        Self::read(text, dialect, true)
    }

    fn read(text: &'a str, dialect: &'static dyn Dialect, has_unused: bool) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&dialect.grammar()).ok().filter(|()| text.len() <= MOST_BYTES)?;
        let tree = parser.parse(dialect.parsable(text), None)?;
        let mut outline = Reader::entries(&tree, text, dialect, BTreeSet::new())?;
        if !has_unused {
            outline = Reader::entries(&tree, text, dialect, outline.unused_functions())?;
        }
        if outline.entries.len() > MOST_NODES {
            return None;
        }
        outline.statements = outline.root().descendants().filter(|it| it.runs()).map(Node::id).collect();
        for (number, &id) in outline.statements.iter().enumerate() {
            outline.entries[id].statement = Some(number);
        }
        outline.names = outline.by_name(Kind::Name, |name| Some(name));
        outline.functions = outline.by_name(Kind::Function, |function| function.function_name());
        outline.recursive = outline.find_recursion();
        Some(outline)
    }

    fn by_name(&self, kind: Kind, name_of: impl Fn(Node) -> Option<Node>) -> HashMap<&'a str, Vec<usize>> {
        let mut index = HashMap::<_, Vec<usize>>::new();
        for node in self.all(kind) {
            if let Some(name) = name_of(node) {
                index.entry(&self.text[name.range()]).or_default().push(node.id());
            }
        }
        index
    }
}

struct Reader<'a> {
    text: &'a str,
    dialect: &'static dyn Dialect,
    /// Where the functions start that are not looked into.
    unused: BTreeSet<usize>,
    entries: Vec<Entry>,
}

impl<'a> Reader<'a> {
    /// An outline that has its nodes, and none of its indexes yet.
    fn entries(
        tree: &Tree,
        text: &'a str,
        dialect: &'static dyn Dialect,
        unused: BTreeSet<usize>,
    ) -> Option<Outline<'a>> {
        let mut reader = Self { text, dialect, unused, entries: Vec::new() };
        reader.read(tree.root_node(), None, Role::Other, 0)?;
        // A copy wraps the whole of the text, and the grammar's root leaves out white space.
        reader.entries.first_mut()?.range = 0..text.len();
        Some(Outline {
            text,
            dialect,
            entries: reader.entries,
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
            statements: Vec::new(),
            names: HashMap::new(),
            functions: HashMap::new(),
            recursive: Vec::new(),
            unused: reader.unused,
        })
    }

    fn read(&mut self, node: tree_sitter::Node, parent: Option<usize>, role: Role, depth: usize) -> Option<()> {
        let is_aligned = self.text.is_char_boundary(node.start_byte()) && self.text.is_char_boundary(node.end_byte());
        if depth > DEEPEST || !is_aligned {
            return None;
        }
        let kind = if node.is_named() { self.dialect.kind(node, self.text) } else { Some(Kind::Operator) };
        let is_unused = kind == Some(Kind::Function) && self.unused.contains(&node.start_byte());
        let kind = if is_unused { Some(Kind::Opaque) } else { kind };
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
