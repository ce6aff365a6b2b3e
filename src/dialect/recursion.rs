//! A program's functions: which call which, and what they are given.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Kind, Node, Outline, Role, lex};

impl Node<'_> {
    /// A function's name, or that of the variable that it is given to.
    pub(super) fn function_name(self) -> Option<Self> {
        self.part(Role::Target).or_else(|| self.parent()?.target())?.variable()
    }

    /// The program's own functions that are called in it.
    pub fn callees(self) -> Vec<Self> {
        let is_ours = |receiver: Option<Self>| receiver.is_none_or(|it| matches!(it.text(), "self" | "this"));
        let home = if self.kind() == Kind::Function { Some(self) } else { self.function() };
        let calls = self.descendants().filter(|it| it.function() == home).filter_map(Self::call);
        let names: BTreeSet<&str> = calls.filter(|call| is_ours(call.receiver)).map(|call| call.name.text()).collect();
        let mut callees: Vec<Self> = names.into_iter().flat_map(|name| self.outline.functions_named(name)).collect();
        callees.sort_by_key(|function| function.id());
        callees
    }

    /// The program's own function that this call calls.
    pub fn called(self) -> Option<Self> {
        self.outline.functions_named(self.call()?.name.text()).next()
    }

    /// The functions that it calls, directly or through others.
    fn reached(self) -> Vec<Self> {
        let (mut seen, mut reached, mut open) = (HashSet::new(), Vec::new(), vec![self]);
        while let Some(caller) = open.pop() {
            let new: Vec<Self> = caller.callees().into_iter().filter(|it| seen.insert(it.id())).collect();
            reached.extend(&new);
            open.extend(new);
        }
        reached
    }

    /// How each parameter is declared, without its name. It is empty in a language without types.
    pub fn parameter_types(self) -> Vec<String> {
        let list = self.own_nodes().into_iter().find(|it| it.role() == Role::Parameters);
        let unnamed = |it: Self| {
            let name = it.variable().map_or(it.range(), Self::range);
            let text = self.outline.text;
            [&text[it.range().start..name.start], &text[name.end..it.range().end]].concat().replace(' ', "")
        };
        list.map(Self::operands).unwrap_or_default().into_iter().map(unnamed).collect()
    }
}

impl Outline<'_> {
    pub fn recursive_functions(&self) -> Vec<Node<'_>> {
        self.nodes(Some(&self.recursive)).collect()
    }

    /// The lines of the functions that nothing calls, not even another such function.
    pub fn uncalled_functions(&self) -> Vec<usize> {
        let texts: Vec<&str> =
            self.all(Kind::Opaque).filter(|it| self.unused.contains(&it.range().start)).map(Node::text).collect();
        let name_of = |text: &str| {
            Some(text.split('(').next()?.trim_end().rsplit(|it| !lex::is_in_word(it)).next()?.to_owned() + "(")
        };
        let is_called =
            |own: &str| name_of(own).is_some_and(|name| texts.iter().any(|it| *it != own && it.contains(&name)));
        let unused =
            self.unused.iter().zip(&texts).filter(|(_, text)| !is_called(text)).map(|(&start, _)| self.line_at(start));
        // A comment may have its name.
        let is_named_once =
            |name: Node| name.text() != "main" && !name.text().starts_with('_') && self.named(name.text()).count() == 1;
        unused
            .chain(self.all(Kind::Function).filter(|it| it.function_name().is_some_and(is_named_once)).map(Node::line))
            .collect()
    }

    fn functions_named<'o>(&'o self, name: &str) -> impl Iterator<Item = Node<'o>> + use<'o> {
        self.nodes(self.functions.get(name))
    }

    pub(super) fn find_recursion(&self) -> Vec<usize> {
        self.all(Kind::Function).filter(|function| function.reached().contains(function)).map(Node::id).collect()
    }

    /// Where the functions start that no used code names. A method may be called unnamed, as `equals` is.
    /// It goes by the words of the text, since a macro's are no nodes.
    pub(super) fn unused_functions(&self) -> BTreeSet<usize> {
        let is_free = |function: &Node, name: Node| {
            let is_static = self.text[function.range().start..name.range().start].contains("static ");
            name.text() != "main" && (is_static || function.parent() == Some(self.root()))
        };
        let mut unused = HashMap::<&str, Vec<Node>>::new();
        let (mut used_texts, mut done) = (Vec::new(), 0);
        for function in self.all(Kind::Function) {
            let name = function.function_name().filter(|&name| function.holds(name) && is_free(&function, name));
            if let Some(name) = name.filter(|_| function.range().start >= done) {
                unused.entry(name.text()).or_default().push(function);
                used_texts.push(&self.text[done..function.range().start]);
                done = function.range().end;
            }
        }
        used_texts.push(&self.text[done..]);
        while let Some(text) = used_texts.pop() {
            for word in text.split(|it| !lex::is_in_word(it)) {
                used_texts.extend(unused.remove(word).into_iter().flatten().map(Node::text));
            }
        }
        unused.into_values().flatten().map(|function| function.range().start).collect()
    }
}
