//! Which variable a name means.

use std::collections::HashMap;

use super::{Function, Recorder, Variable};
use crate::dialect::outline::Call;
use crate::dialect::{Kind, Node, Outline, Role};

pub struct Declared<'o> {
    pub name: Node<'o>,
    pub scope: Node<'o>,
    /// It can be named above its declaration.
    pub is_hoisted: bool,
    pub storage: Storage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Variable,
    /// Each object of the class has one.
    Field,
    /// It hides outer variables, but not all of its writes are seen.
    Unrecorded,
}

pub enum Meaning<'o> {
    /// With the name in its declaration.
    Variable(usize, Node<'o>),
    /// With the variable `this`, if that is the field's object.
    Field(Option<usize>),
    Unknown,
}

pub struct Scopes<'o> {
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    /// In the order of `functions`.
    pub function_nodes: Vec<Node<'o>>,
    by_name: HashMap<&'o str, Vec<(Declared<'o>, Option<usize>)>>,
    /// By the id of their function.
    objects: HashMap<usize, usize>,
}

/// The variables, elements and fields that a pattern or a declarator gives a value.
pub fn targets(pattern: Node) -> Vec<Node> {
    let children: Vec<Node> = pattern.operands();
    let between = |one: Node, other: Node| pattern.outline().text[one.range().end..other.range().start].trim();
    match (pattern.kind(), &children[..]) {
        (Kind::Name | Kind::Index | Kind::Member, _) => vec![pattern],
        (Kind::Declarator | Kind::Binding, &[first, ..]) => targets(pattern.part(Role::Target).unwrap_or(first)),
        (Kind::Other, &[key, value]) if between(key, value) == ":" => targets(value),
        (Kind::Other, &[name, default]) if between(name, default) == "=" => targets(name),
        (Kind::List | Kind::Brackets | Kind::Other, _) => children.into_iter().flat_map(targets).collect(),
        _ => Vec::new(),
    }
}

pub fn names_in(pattern: Node) -> Vec<Node> {
    targets(pattern).into_iter().filter(|it| it.kind() == Kind::Name).collect()
}

pub fn declared_by(declaration: Node) -> Vec<Node> {
    let declarators = declaration.children().filter(|it| it.role() == Role::Target || it.kind() == Kind::Binding);
    declarators.flat_map(names_in).collect()
}

pub fn parameters(function: Node) -> Vec<Node> {
    let list = function.own_nodes().into_iter().find(|it| it.role() == Role::Parameters);
    match list {
        Some(list) if list.kind() == Kind::Name => vec![list],
        _ => list.into_iter().flat_map(Node::children).flat_map(names_in).collect(),
    }
}

/// The declarations of a language in which a variable lasts to the end of its block.
pub fn in_blocks<'o>(outline: &'o Outline<'o>) -> Vec<Declared<'o>> {
    let mut declared = Vec::new();
    for node in outline.root().descendants() {
        let (names, scope) = match (node.kind(), node.parent()) {
            (Kind::Function, _) => (parameters(node), node),
            (Kind::Each, _) => (node.target().map(names_in).unwrap_or_default(), node),
            (Kind::Declaration, Some(parent)) if !node.text().starts_with('#') => (declared_by(node), parent),
            _ => continue,
        };
        let is_member = scope.kind() == Kind::Members;
        for name in names {
            let is_static = outline.text[node.range().start..name.range().start].contains("static");
            let storage = if is_member && !is_static { Storage::Field } else { Storage::Variable };
            declared.push(Declared { name, scope, is_hoisted: is_member, storage });
        }
    }
    declared
}

/// Whether a function has statements, and so a frame in the trace.
pub fn has_frame(function: Node) -> bool {
    function.kind() == Kind::Function && function.part(Role::Body).is_some_and(|body| body.kind() == Kind::Block)
}

fn is_queue(outline: &Outline, name: &str) -> bool {
    let on = |name: Node<'_>| {
        let call = name.ancestors().take(3).find(|it| it.kind() == Kind::Call)?;
        let Call { receiver, name: called, arguments } = call.call()?;
        let is_on_it = receiver.is_some_and(|it| it.holds(name)) || called.text().starts_with("heap");
        // With an index, `get` only looks.
        is_on_it.then(|| (call.is_put(), call.is_take() && (called.text() != "get" || arguments.is_empty())))
    };
    let calls = || outline.named(name).filter_map(on);
    calls().any(|(puts, _)| puts) && calls().any(|(_, takes)| takes)
}

fn function_name(function: Node) -> String {
    let heading = function.part(Role::Target).map(|it| it.text().split('(').next().unwrap_or_default());
    function.function_name().map(Node::text).or(heading).unwrap_or("function").trim().to_owned()
}

impl<'o> Scopes<'o> {
    pub fn of(outline: &'o Outline<'o>, recorder: &dyn Recorder) -> Self {
        let function_nodes = outline.all(Kind::Function).filter(|&it| has_frame(it)).collect();
        let (by_name, objects) = (HashMap::new(), HashMap::new());
        let mut scopes = Self { functions: Vec::new(), variables: Vec::new(), function_nodes, by_name, objects };
        let mut by_function = HashMap::<Option<usize>, Vec<Declared>>::new();
        for declared in recorder.declared(outline) {
            by_function.entry(scopes.function_of(declared.scope)).or_default().push(declared);
        }
        // The helpers take a function's variables to have consecutive numbers.
        scopes.add_all(by_function.remove(&None), None, recorder);
        for (number, node) in scopes.function_nodes.clone().into_iter().enumerate() {
            let first = scopes.variables.len();
            if recorder.has_this(node) {
                scopes.objects.insert(node.id(), first);
                let (name, scope) = ("this".into(), node.range());
                scopes.variables.push(Variable { name, function: Some(number), scope, is_queue: false });
            }
            scopes.add_all(by_function.remove(&Some(number)), Some(number), recorder);
            let outer = node.parent().and_then(|it| scopes.function_of(it));
            scopes.functions.push(Function {
                name: function_name(node),
                variables: first..scopes.variables.len(),
                outer,
            });
        }
        scopes
    }

    fn add_all(&mut self, all: Option<Vec<Declared<'o>>>, function: Option<usize>, recorder: &dyn Recorder) {
        for declared in all.unwrap_or_default() {
            let (name, scope) = (declared.name.text(), declared.scope);
            let same_name = self.by_name.entry(name).or_default();
            if same_name.iter().any(|(known, _)| known.scope == scope) {
                continue;
            }
            let is_recorded =
                declared.storage == Storage::Variable && (has_frame(scope) || scope.kind() != Kind::Function);
            let (is_queue, number) = (is_queue(scope.outline(), name), self.variables.len());
            let scope = if scope.kind() == Kind::Members { 0..usize::MAX } else { scope.range() };
            self.variables.extend(is_recorded.then(|| Variable {
                name: recorder.label(declared.name),
                function,
                scope,
                is_queue,
            }));
            same_name.push((declared, is_recorded.then_some(number)));
        }
    }

    /// The function that a node is, or is in.
    pub fn function_of(&self, node: Node) -> Option<usize> {
        let function = std::iter::once(node).chain(node.ancestors()).find(|&it| has_frame(it))?;
        self.function_nodes.binary_search_by_key(&function.id(), |it| it.id()).ok()
    }

    /// The variable `this` at a node.
    pub fn object_at(&self, node: Node) -> Option<usize> {
        let mut outwards = std::iter::once(node).chain(node.ancestors()).take_while(|it| it.kind() != Kind::Members);
        outwards.find_map(|it| self.objects.get(&it.id()).copied())
    }

    pub fn meaning(&self, name: Node<'o>) -> Meaning<'o> {
        let is_visible = |it: &Declared| it.scope.holds(name) && (it.is_hoisted || it.name.id() <= name.id());
        let same_name = self.by_name.get(name.text()).into_iter().flatten();
        match same_name.filter(|(it, _)| is_visible(it)).max_by_key(|(it, _)| it.scope.id()) {
            Some((declared, Some(variable))) => Meaning::Variable(*variable, declared.name),
            Some((declared, None)) if declared.storage == Storage::Field => {
                let is_own = name.ancestors().find(|it| it.kind() == Kind::Members) == Some(declared.scope);
                Meaning::Field(self.object_at(name).filter(|_| is_own))
            }
            _ => Meaning::Unknown,
        }
    }

    /// The one field of this name that belongs to its class, as in `Main.count`.
    pub fn shared_field(&self, name: &str) -> Option<usize> {
        let mut fields = self.by_name.get(name)?.iter().filter(|(it, _)| it.scope.kind() == Kind::Members);
        fields.next().filter(|_| fields.next().is_none())?.1
    }
}
