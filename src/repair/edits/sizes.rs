//! Edits for what only C and C++ let happen: an array too small, and a function with no last `return`.

use super::{EditKind, Editor};
use crate::dialect::{Change, Kind, Node, Role};
use crate::judge::Observation;

/// Room for any row with its end mark, for any position in a queue, and for any cell by its number.
const SIDE: i64 = 12;
const POSITIONS: i64 = 100_000;
const CELLS: i64 = 128;

impl Editor<'_> {
    pub(super) fn edit_sizes(&mut self, observations: &[Observation]) {
        for observation in observations {
            match observation {
                Observation::OutOfBounds { line, .. } => self.enlarge_arrays(*line),
                Observation::MissingReturn { line } => self.add_return(*line),
                _ => {}
            }
        }
    }

    /// Each array that is named on the line of an overrun.
    fn enlarge_arrays(&mut self, overrun: usize) {
        let outline = self.outline;
        let named: Vec<&str> = outline.all(Kind::Name).filter(|it| it.line() == overrun).map(Node::text).collect();
        let is_outermost = |it: &Node| it.parent().is_none_or(|it| it.kind() != Kind::Declarator);
        for array in outline.all(Kind::Declarator).filter(is_outermost) {
            let is_size =
                |it: &Node| it.role() == Role::Other && it.parent().is_some_and(|it| it.text().ends_with(']'));
            let sizes: Vec<Node> = array.descendants().skip(1).filter(is_size).collect();
            let larger = |size: &Node| {
                let least = match size.integer() {
                    Some(..SIDE) => SIDE,
                    _ if sizes.len() == 1 => POSITIONS,
                    Some(known) => known.max(CELLS),
                    None => SIDE,
                };
                Some(Change::replace(*size, least.to_string()))
            };
            if array.variable().is_some_and(|it| named.contains(&it.text())) {
                self.add(EditKind::ArraySize, sizes.iter().map(larger));
            }
        }
    }

    fn add_return(&mut self, end: usize) {
        let Some(function) = self.outline.all(Kind::Function).find(|it| it.last_line() == end) else { return };
        let has_value = function.descendants().any(|it| it.kind() == Kind::Return && it.children().next().is_some());
        let change = if has_value {
            let returning = format!("return {};", self.problem.number_for(None));
            let after = |last: Node| {
                last.indent().map_or_else(|| format!(" {returning}"), |indent| format!("\n{indent}{returning}"))
            };
            function.body().pop().map(|last| {
                Change::Replace((
                    last.range().end..function.range().end,
                    format!("{}{}", after(last), &self.outline.text[last.range().end..function.range().end]),
                ))
            })
        } else {
            function.part(Role::Type).map(|it| Change::replace(it, "void"))
        };
        if let Some(edit) = self.add(EditKind::MissingReturn, [change]) {
            edit.lines = vec![end];
        }
    }
}
