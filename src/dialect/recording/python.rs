//! Python.

use super::scopes::{Declared, Storage, names_in, parameters};
use super::{Entry, Recorder};
use crate::dialect::insertions::Insertions;
use crate::dialect::{Dialect, Kind, Node, Outline, Python, lex};

/// The file that an instrumented copy needs beside it.
pub const PYTHON_RECORDER: (&str, &str) = ("marbles_trace.py", include_str!("helpers/marbles_trace.py"));

impl Recorder for Python {
    fn helper(&self) -> &'static str {
        "_marbles."
    }

    fn add_helper(&self, insertions: &mut Insertions) {
        Self::put_first(insertions, "_marbles = __import__('marbles_trace').Trace()\n");
    }

    /// A name belongs to the function that assigns it, unless that says otherwise.
    fn declared<'o>(&self, outline: &'o Outline<'o>) -> Vec<Declared<'o>> {
        let unrecorded =
            outline.all(Kind::Name).filter(|&name| is_bound_unseen(name)).map(|it| (it, Storage::Unrecorded));
        let assigned = outline.root().descendants().filter_map(Node::target).flat_map(names_in);
        let given = outline.all(Kind::Function).flat_map(parameters);
        let mut declared = Vec::new();
        for (name, storage) in unrecorded.chain(given.chain(assigned).map(|it| (it, Storage::Variable))) {
            let scope = match name.function() {
                _ if name.ancestors().any(|it| self.is_left_alone(it)) => continue,
                Some(function) if says(function, "nonlocal", name) => continue,
                Some(function) if !says(function, "global", name) => function,
                _ => outline.root(),
            };
            declared.push(Declared { name, scope, is_hoisted: true, storage });
        }
        declared
    }

    /// A comprehension, a lambda and a class's body have variables of their own.
    fn is_left_alone(&self, node: Node) -> bool {
        let is_in_a_class = || node.parent().and_then(Node::parent).is_some_and(|it| starts_with_word(it, "class"));
        match node.kind() {
            Kind::Other => starts_with_word(node, "lambda") || node.children().any(is_comprehension_clause),
            _ => node.is_statement() && is_in_a_class(),
        }
    }

    fn record_store(&self, insertions: &mut Insertions, probe: usize, target: Node) {
        if let Some(whole) = target.children().next() {
            insertions.around(whole, format!("_marbles.target({probe}, "), ")");
        }
    }

    fn before_body(&self, insertions: &mut Insertions, body: Node, calls: &[String]) {
        if let Some(first) = body.children().next().filter(|_| !calls.is_empty()) {
            self.call_before(insertions, first, &calls.join("; "));
        }
    }

    fn record_calls(&self, insertions: &mut Insertions, entry: &Entry) {
        let Entry { function, probe, variables, .. } = entry;
        let indent = function.indent().unwrap_or_default();
        insertions.around(
            *function,
            format!("@_marbles.calls({probe}, {}, {})\n{indent}", variables.start, variables.end),
            "",
        );
        self.before_body(insertions, entry.body, &entry.parameters);
    }
}

fn starts_with_word(node: Node, word: &str) -> bool {
    node.kind() != Kind::Block && node.text().strip_prefix(word).is_some_and(|rest| !rest.starts_with(lex::is_in_word))
}

fn is_comprehension_clause(node: Node) -> bool {
    node.kind() == Kind::Other && starts_with_word(node, "for")
}

/// Whether `:=`, `as` or `del` binds or unbinds the variable here.
fn is_bound_unseen(name: Node) -> bool {
    let (before, after) = (&name.outline().text[..name.range().start], &name.outline().text[name.range().end..]);
    let is_deleted = name.parent().is_some_and(|it| !matches!(it.kind(), Kind::Index | Kind::Member))
        && name.statement().is_some_and(|it| starts_with_word(it, "del"));
    after.trim_start().starts_with(":=") || before.ends_with(" as ") || is_deleted
}

/// Whether a function has a `global` or a `nonlocal` statement with this name.
fn says(function: Node, keyword: &str, name: Node) -> bool {
    let statements = function.descendants().filter(|it| it.kind() == Kind::Opaque && starts_with_word(*it, keyword));
    statements
        .filter(|it| it.function() == Some(function))
        .any(|it| it.text().split(|letter| !lex::is_in_word(letter)).any(|word| word == name.text()))
}
