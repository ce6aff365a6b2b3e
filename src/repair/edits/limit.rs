//! Edits of the limit on tilts: its comparison, its number, its name, and a test where there is none.

use indexmap::IndexMap;

use super::{EditKind, Editor};
use crate::dialect::idioms::{bounds, is_comparison};
use crate::dialect::{Change, Inserted, Kind, Node, Role, Side};
use crate::problem::LIMIT;

const MOST_COUNTS: usize = 4;

impl Editor<'_> {
    pub(super) fn edit_limit(&mut self) {
        let bounds = bounds(self.outline);
        for bound in &bounds {
            // A teacher would rather see the limit itself than a number that makes up for an operator.
            if self.problem.limit().is_some() {
                self.add(EditKind::Limit, [Some(bound.renumbered(10))]);
            }
            for operator in bound.uses.iter().filter_map(|it| it.parent().filter(|&it| is_comparison(it))?.operator()) {
                let other = match operator.text() {
                    "<" => "<=",
                    "<=" => "<",
                    ">=" => ">",
                    _ => ">=",
                };
                self.replace(EditKind::Limit, operator, other);
            }
            if self.problem.limit().is_some() {
                for value in [bound.value - 1, bound.value + 1, 11, 9] {
                    self.add(EditKind::Limit, [Some(bound.renumbered(value))]);
                }
            } else {
                self.add(EditKind::Limit, bound.uses.iter().map(|it| Change::remove(it.statement()?)));
                self.add(EditKind::Limit, [Some(bound.renumbered(100_000))]);
            }
        }

        if self.problem.limit().is_some() {
            self.add_limit();
        }
    }

    /// A test of the count where a position is taken up, or else before the loop over directions.
    fn add_limit(&mut self) {
        let (outline, recursive) = (self.outline, self.outline.recursive_functions());
        let goes_on = |node: &Node| {
            node.is_put()
                || node.kind() == Kind::Call
                    && node.callees().iter().any(|it| recursive.contains(it) && it.holds(*node))
        };
        let steps: Vec<Node> =
            outline.root().descendants().filter(goes_on).filter(|it| it.innermost_loop().is_some()).collect();
        let takes = outline
            .statements()
            .filter(|it| it.innermost_loop().is_some() && it.own_nodes().iter().any(|it| it.is_take()));
        let mut places: Vec<(Side, Node)> = takes.map(|take| (Side::After, take)).collect();
        places.extend(steps.iter().filter_map(|step| Some((Side::Before, step.innermost_loop()?))));
        places.extend(recursive.iter().filter_map(|function| Some((Side::Before, *function.body().first()?))));
        places.dedup();

        let test = self.limit_lines.first().copied();
        for (side, place) in places {
            let scope = place.governors().filter(|it| it.kind().is_loop()).last().or_else(|| place.function());
            let offset = if side == Side::Before { place.range().start } else { place.range().end };
            let mut counts = scope.map(counts).unwrap_or_default();
            counts.retain(|&count| self.names.can_be_read_at(count, offset));
            for count in counts.into_iter().take(MOST_COUNTS).map(Node::text) {
                for jump in self.jumps_at(place).into_iter().filter(|jump| !jump.starts_with("break")) {
                    for comparison in [">=", ">"] {
                        let guard = outline.dialect.guard(&format!("{count} {comparison} {LIMIT}"), &[&jump]);
                        let change = Change::insert(side, place, Inserted::New(guard));
                        // If the program has a test of the limit, that is the one which comes too late.
                        if let Some(edit) = self.add(EditKind::AddLimit, [change]) {
                            edit.lines.splice(0..0, test.filter(|&line| line != place.line()));
                        }
                    }
                }
            }
        }
    }
}

/// What may count the tilts: what has 1 added to it and is passed on, or is stepped outside any roll.
fn counts(scope: Node<'_>) -> Vec<Node<'_>> {
    let mut counts = IndexMap::new();
    for node in scope.descendants() {
        let is_in_an_index = node.ancestors().any(|it| it.kind() == Kind::Index);
        let is_in_a_roll = node.innermost_loop().is_some_and(|it| it != scope && it.kind() == Kind::While);
        let count = match node.operands()[..] {
            _ if is_in_an_index || is_in_a_roll || node.role() == Role::Update => continue,
            [count, one] if one.text() == "1" && node.has_operator(&["+", "+="]) => count,
            [count] if node.has_operator(&["++"]) => count,
            _ => continue,
        };
        counts.insert(count.text(), count);
    }
    let is_answered = |count: &str| {
        let mut answers = scope.descendants().filter(|it| it.kind() == Kind::Return || it.printed().is_some());
        answers.any(|it| it.text().contains(count))
    };
    counts.sort_by_key(|count, _| !is_answered(count));
    counts.into_values().collect()
}
