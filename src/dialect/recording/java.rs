//! Java.

use super::{Entry, Recorder};
use crate::dialect::insertions::{Insertions, Layer};
use crate::dialect::java::has_modifier;
use crate::dialect::{Java, Kind, Node, Role};

impl Recorder for Java {
    fn helper(&self) -> &'static str {
        "MarblesTrace."
    }

    fn add_helper(&self, insertions: &mut Insertions) {
        insertions.around(insertions.outline.root(), "", concat!("\n", include_str!("helpers/MarblesTrace.java")));
    }

    fn has_this(&self, function: Node) -> bool {
        function.parent().is_some_and(|it| it.kind() == Kind::Members) && !has_modifier(function, "static")
    }

    /// These take their type from where they stand.
    fn can_pass_on(&self, value: Node, _: Option<Node>) -> bool {
        value.kind() != Kind::Function && value.text() != "null" && !value.text().contains("::")
    }

    /// Only a field has a value before it is given one.
    fn keep(&self, probe: usize, variable: usize, name: Node) -> Option<String> {
        let declaration = name.parent().filter(|it| it.kind() == Kind::Binding && it.part(Role::Value).is_none());
        let is_unset = declaration
            .and_then(Node::parent)
            .is_some_and(|it| it.kind() == Kind::Declaration && (it.function().is_some() || has_modifier(it, "final")));
        (!is_unset).then(|| format!("MarblesTrace.keep({probe}, {variable}, {})", name.text()))
    }

    /// Before Java 16 an inner class may have constants, but no static block.
    fn after_global(&self, insertions: &mut Insertions, declaration: Node, calls: &[String]) {
        let class = declaration.parent().filter(|it| it.kind() == Kind::Members).and_then(Node::parent);
        if class.is_some_and(|it| has_modifier(it, "static") || it.parent() == Some(it.outline().root())) {
            insertions.around(declaration, "", format!(" static {{ {}; }}", calls.join("; ")));
        }
    }

    /// Nothing may come before a call of another constructor.
    fn record_calls(&self, insertions: &mut Insertions, entry: &Entry) {
        let (before, after) = entry.in_try(self.helper());
        let is_constructor_call =
            |it: &Node| matches!(it.text().split('(').next().map(str::trim), Some("this" | "super"));
        match entry.body.children().next().filter(is_constructor_call) {
            Some(call) => {
                let rest = call.range().end..entry.body.range().end;
                insertions.wrap(Layer::Around, rest, format!("{before} {{"), format!("{after} }}"));
            }
            None => insertions.around(entry.body, format!("{{ {before}"), format!("{after} }}")),
        }
    }
}
