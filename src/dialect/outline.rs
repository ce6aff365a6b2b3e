//! A program's outline: its statements and expressions in terms that hold for every language.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::Dialect;
use super::splice::holds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Statements, one after another.
    Block,
    Function,
    /// The inside of a class or a structure.
    Members,
    If,
    /// Python's `elif`, which is no statement of its own to put others before.
    ElseIf,
    While,
    /// A loop with a start, a condition and an update.
    For,
    /// A loop over a range or a collection, so it always ends.
    Each,
    Break,
    Continue,
    Return,
    Declaration,
    /// An expression as a statement, or a statement that does nothing.
    Simple,
    /// Any other statement that runs, such as a `switch` or a `try`.
    Compound,
    Labelled,
    Name,
    /// `object.field`
    Member,
    /// `array[index]`
    Index,
    Call,
    Arguments,
    /// An argument that is given by its name.
    Keyword,
    Assignment,
    Increment,
    /// A variable of a declaration, with its first value.
    Binding,
    /// A declared name with its sizes, stars or parameters.
    Declarator,
    Binary,
    Unary,
    Operator,
    Number,
    /// A string or a character.
    Text,
    Boolean,
    /// A tuple, or a list of values written out.
    List,
    Brackets,
    /// What is not looked into, such as a type.
    Opaque,
    Other,
}

impl Kind {
    pub const fn is_test(self) -> bool {
        matches!(self, Self::If | Self::ElseIf)
    }

    pub const fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For | Self::Each)
    }
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Condition,
    Body,
    Otherwise,
    Update,
    /// What is assigned or declared.
    Target,
    Value,
    Parameters,
    Type,
    Other,
}

pub struct Outline<'a> {
    pub text: &'a str,
    pub dialect: &'static dyn Dialect,
    /// In the order of the text, each node before those within it.
    pub(super) entries: Vec<Entry>,
    pub(super) statements: Vec<usize>,
    // The rest spare each question a walk over the whole text.
    pub(super) line_ends: Vec<usize>,
    pub(super) names: HashMap<&'a str, Vec<usize>>,
    pub(super) functions: HashMap<&'a str, Vec<usize>>,
    pub(super) recursive: Vec<usize>,
    /// Where the functions start that no used code names.
    pub(super) unused: BTreeSet<usize>,
}

pub(super) struct Entry {
    pub kind: Kind,
    pub role: Role,
    pub range: Range<usize>,
    pub line: usize,
    pub parent: Option<usize>,
    /// The first entry that is not within it.
    pub end: usize,
    pub statement: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Node<'o> {
    pub(super) outline: &'o Outline<'o>,
    id: usize,
}

pub struct Call<'o> {
    pub receiver: Option<Node<'o>>,
    pub name: Node<'o>,
    pub arguments: Vec<Node<'o>>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Outline<'_> {
    pub const fn root(&self) -> Node<'_> {
        Node { outline: self, id: 0 }
    }

    /// Every statement that runs, in the order of the text. Their numbers are their places here.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.statements.iter().map(|&id| Node { outline: self, id })
    }

    pub fn statement(&self, number: usize) -> Node<'_> {
        Node { outline: self, id: self.statements[number] }
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants().filter(move |node| node.kind() == kind)
    }

    pub(super) fn nodes<'o>(&'o self, ids: Option<&'o Vec<usize>>) -> impl Iterator<Item = Node<'o>> + Clone {
        ids.into_iter().flatten().map(|&id| Node { outline: self, id })
    }

    /// Wherever a name stands.
    pub fn named<'o>(&'o self, name: &str) -> impl Iterator<Item = Node<'o>> + Clone + use<'o> {
        self.nodes(self.names.get(name))
    }

    /// The number, from 1, of the line that holds a byte.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    /// The nodes that hold a stretch of the text, from the inside out.
    pub fn around<'o>(&'o self, range: &Range<usize>) -> impl Iterator<Item = Node<'o>> {
        let id = self.entries.partition_point(|entry| entry.range.start <= range.start) - 1;
        let last_to_start = Node { outline: self, id };
        std::iter::once(last_to_start).chain(last_to_start.ancestors()).filter(|node| holds(&node.range(), range))
    }

    /// The assignments and bindings that give a variable of this name a new value as a whole.
    pub fn settings_of<'o>(&'o self, name: &'o str) -> impl Iterator<Item = Node<'o>> {
        self.named(name).filter_map(|name| {
            let setting = name.ancestors().find(|it| !matches!(it.kind(), Kind::Member | Kind::Declarator))?;
            (setting.part(Role::Value).and(setting.target())?.variable() == Some(name)).then_some(setting)
        })
    }
}

impl<'o> Node<'o> {
    fn entry(self) -> &'o Entry {
        &self.outline.entries[self.id]
    }

    const fn at(self, id: usize) -> Self {
        Self { id, ..self }
    }

    pub const fn outline(self) -> &'o Outline<'o> {
        self.outline
    }

    pub const fn id(self) -> usize {
        self.id
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'o str {
        &self.outline.text[self.range()]
    }

    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn last_line(self) -> usize {
        self.outline.line_at(self.range().start + self.text().trim_end().len())
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| self.at(id))
    }

    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let within = move |id: usize| (id < self.entry().end).then(|| self.at(id));
        std::iter::successors(within(self.id + 1), move |child| within(child.entry().end))
    }

    /// Its children without operators.
    pub fn operands(self) -> Vec<Self> {
        self.children().filter(|child| child.kind() != Kind::Operator).collect()
    }

    pub fn operator(self) -> Option<Self> {
        self.children().find(|child| child.kind() == Kind::Operator)
    }

    pub fn has_operator(self, among: &[&str]) -> bool {
        self.operator().is_some_and(|operator| among.contains(&operator.text()))
    }

    /// The node and all within it, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.id..self.entry().end).map(move |id| self.at(id))
    }

    pub fn holds(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    pub fn part(self, role: Role) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    /// Its place among the statements, if it is one.
    pub fn number(self) -> Option<usize> {
        self.entry().statement
    }

    pub fn is_statement(self) -> bool {
        self.number().is_some()
    }

    pub(super) fn runs(self) -> bool {
        let kind = self.kind();
        let is_simple = matches!(kind, Kind::Break | Kind::Continue | Kind::Return | Kind::Declaration | Kind::Simple);
        let is_in_place = matches!(self.role(), Role::Body | Role::Otherwise)
            || self.parent().is_some_and(|parent| matches!(parent.kind(), Kind::Block | Kind::Labelled));
        (is_simple || kind == Kind::Compound || kind.is_test() || kind.is_loop())
            && is_in_place
            && (self.outline.dialect.is_script() || self.function().is_some())
    }

    /// The statement that it is, or is part of.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self).chain(self.ancestors()).find(|it| it.is_statement())
    }

    /// A statement with its label, if it has one. Nothing may come between the two.
    pub(super) fn with_label(self) -> Self {
        self.parent().filter(|it| it.kind() == Kind::Labelled).unwrap_or(self)
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|it| it.kind() == Kind::Function)
    }

    /// The statements of its function that it stands under, from the inside out.
    pub fn governors(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(|it| it.kind() != Kind::Function).filter(|it| it.is_statement())
    }

    pub fn innermost_loop(self) -> Option<Self> {
        self.governors().find(|it| it.kind().is_loop())
    }

    /// The statements directly under a test, a loop or a function, without those of an `else`.
    pub fn body(self) -> Vec<Self> {
        self.part(Role::Body).map(Self::as_statements).unwrap_or_default()
    }

    /// The statements of a block, or a single one.
    pub fn as_statements(self) -> Vec<Self> {
        if self.is_statement() { vec![self] } else { self.children().filter(|it| it.is_statement()).collect() }
    }

    /// The statements of its block, itself among them.
    pub fn siblings(self) -> Vec<Self> {
        self.parent().filter(|it| it.kind() == Kind::Block).map_or_else(|| vec![self], Self::as_statements)
    }

    /// The expression that a test or a loop goes by, unless it is a constant.
    pub fn condition(self) -> Option<Self> {
        let is_open = |it: &Self| !matches!(it.kind(), Kind::Boolean | Kind::Number | Kind::Declaration | Kind::Simple);
        self.part(Role::Condition).filter(|it| is_open(&it.unbracketed()) && self.kind() != Kind::Each)
    }

    pub fn unbracketed(self) -> Self {
        self.children().next().filter(|_| self.kind() == Kind::Brackets).map_or(self, Self::unbracketed)
    }

    /// A statement's own nodes, without its bodies or those of functions in it.
    pub fn own_nodes(self) -> Vec<Self> {
        let mut nodes = vec![self];
        for child in
            self.children().filter(|it| !it.is_statement() && !matches!(it.kind(), Kind::Block | Kind::Members))
        {
            nodes.extend(child.own_nodes());
        }
        nodes
    }

    /// Whether control never passes from it to the next statement.
    pub fn is_jump(self) -> bool {
        let is_exit = |call: Call| matches!(call.name.text(), "exit" | "quit" | "_exit");
        matches!(self.kind(), Kind::Break | Kind::Continue | Kind::Return) || self.as_call().is_some_and(is_exit)
    }

    pub fn printed(self) -> Option<Vec<Self>> {
        self.outline.dialect.printed(Some(self).filter(|it| it.kind() == Kind::Simple)?)
    }

    /// The call that a statement consists of.
    pub fn as_call(self) -> Option<Call<'o>> {
        self.children().next().filter(|_| self.kind() == Kind::Simple)?.call()
    }

    pub fn call(self) -> Option<Call<'o>> {
        let (receiver, name, arguments) = match self.children().collect::<Vec<_>>()[..] {
            _ if self.kind() != Kind::Call => return None,
            [callee, arguments] if callee.kind() == Kind::Member => {
                (callee.children().next(), callee.children().last()?, arguments)
            }
            [name, arguments] => (None, name, arguments),
            [receiver, .., name, arguments] => (Some(receiver), name, arguments),
            _ => return None,
        };
        let arguments = if arguments.kind() == Kind::Arguments { arguments.operands() } else { vec![arguments] };
        Some(Call { receiver, name, arguments })
    }

    /// The array of `array[index]`, and the index.
    pub fn index(self) -> Option<(Self, Self)> {
        self.children().next().filter(|_| self.kind() == Kind::Index).zip(self.children().last())
    }

    /// What an assignment, a binding, an increment or a loop over a collection changes.
    pub fn target(self) -> Option<Self> {
        match self.kind() {
            Kind::Assignment | Kind::Binding | Kind::Each => self.part(Role::Target),
            Kind::Increment => self.operands().pop(),
            _ => None,
        }
    }

    /// The name that a declarator declares, or that an element belongs to: `seen` in `self.seen[x][y]`.
    pub fn variable(self) -> Option<Self> {
        match self.kind() {
            Kind::Name => Some(self),
            Kind::Member => self.children().last(),
            Kind::Index => self.children().next()?.variable(),
            Kind::Declarator | Kind::Binding | Kind::Function => {
                self.part(Role::Target).or_else(|| self.children().next())?.variable()
            }
            _ => None,
        }
    }

    /// Whether it names a variable or a field, and not a function.
    pub fn is_variable(self) -> bool {
        let whole = self.whole();
        let is_called = whole.parent().and_then(Self::call).is_some_and(|call| call.name == self);
        self.kind() == Kind::Name && !is_called && self.parent().is_none_or(|it| it.kind() != Kind::Function)
    }

    pub fn is_field(self) -> bool {
        self.parent().is_some_and(|it| it.kind() == Kind::Member && it.children().last() == Some(self))
    }

    /// For a field, the member that it ends.
    #[must_use]
    pub fn whole(self) -> Self {
        self.parent().filter(|_| self.is_field()).unwrap_or(self)
    }

    pub fn variables(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(|it| it.is_variable())
    }

    /// The names in a statement's own text.
    pub fn reads(self) -> Vec<&'o str> {
        self.own_nodes().into_iter().filter(|it| it.is_variable()).map(Self::text).collect()
    }

    /// The names that a statement sets. A call whose value is not used is there to change its receiver.
    pub fn writes(self) -> Vec<&'o str> {
        let mut changed: Vec<Self> = self.own_nodes().into_iter().filter_map(Self::target).collect();
        changed.extend(self.as_call().and_then(|call| call.receiver));
        let each = |it: Self| it.variable().map_or_else(|| it.variables().collect(), |name| vec![name]);
        changed.into_iter().flat_map(each).map(Self::text).collect()
    }

    /// The value of a number, with its sign.
    pub fn integer(self) -> Option<i64> {
        matches!(self.kind(), Kind::Number | Kind::Unary).then(|| self.text().parse().ok())?
    }

    /// What stands between the quotes of a text.
    pub fn quoted(self) -> Option<&'o str> {
        self.text().strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`']).filter(|_| self.kind() == Kind::Text)
    }

    /// The white space before it, if it starts its line.
    pub fn indent(self) -> Option<&'o str> {
        let before = &self.outline.text[self.line_start()..self.range().start];
        before.trim().is_empty().then_some(before)
    }

    pub(super) fn line_start(self) -> usize {
        self.line().checked_sub(2).map_or(0, |earlier| self.outline.line_ends[earlier] + 1)
    }

    /// Its whole lines, if it has them to itself but for a comment.
    pub(super) fn whole_lines(self) -> Option<Range<usize>> {
        let rest = self.outline.text[self.range().end..].split_inclusive('\n').next().unwrap_or_default();
        let is_alone = rest.trim().is_empty() || ["#", "//"].iter().any(|it| rest.trim_start().starts_with(it));
        self.indent().filter(|_| is_alone).map(|_| self.line_start()..self.range().end + rest.len())
    }
}
