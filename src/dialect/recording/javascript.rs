//! JavaScript.

use super::scopes::{self, Declared, Storage, has_frame, names_in};
use super::{Entry, Recorder};
use crate::dialect::insertions::Insertions;
use crate::dialect::{JavaScript, Kind, Node, Outline};

impl Recorder for JavaScript {
    fn helper(&self) -> &'static str {
        "marblesTrace."
    }

    fn add_helper(&self, insertions: &mut Insertions) {
        Self::put_first(insertions, include_str!("helpers/marbles_trace.cjs"));
    }

    /// `var` belongs to the whole function, and a name that is only assigned to the whole program.
    fn declared<'o>(&self, outline: &'o Outline<'o>) -> Vec<Declared<'o>> {
        let root = outline.root();
        let mut declared = Vec::new();
        for it in scopes::in_blocks(outline) {
            let owner =
                it.name.ancestors().find(|it| matches!(it.kind(), Kind::Declaration | Kind::Each | Kind::Function));
            let start = owner.filter(|it| it.kind() != Kind::Function).map(|it| it.range().start);
            let keywords = start.map_or("let", |start| &outline.text[start..it.name.range().start]);
            if keywords.starts_with("var") || keywords.contains("(var") {
                let scope = it.name.ancestors().find(|&it| has_frame(it)).unwrap_or(root);
                declared.push(Declared { scope, is_hoisted: true, ..it });
            } else if keywords.contains("let") || keywords.contains("const") {
                declared.push(Declared { is_hoisted: true, ..it });
            }
        }
        let assigned = root.descendants().filter(|it| it.kind() != Kind::Binding).filter_map(Node::target);
        let global = |name| Declared { name, scope: root, is_hoisted: true, storage: Storage::Variable };
        declared.extend(assigned.flat_map(names_in).map(global));
        declared
    }

    /// An heir's constructor has none until it has called its parent's.
    fn has_this(&self, function: Node) -> bool {
        let is_early = function.text().starts_with("constructor") && function.text().contains("super(");
        function.parent().is_some_and(|it| it.kind() == Kind::Members) && !is_early
    }

    fn record_calls(&self, insertions: &mut Insertions, entry: &Entry) {
        let (before, after) = entry.in_try(self.helper());
        insertions.around(entry.body, format!("{{ {before}"), format!("{after} }}"));
    }
}
