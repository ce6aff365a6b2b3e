//! The limit on tilts, as programs write it.

use super::is_comparison;
use crate::dialect::{Change, Kind, Node, Outline, Role};

/// The numbers that a learner's limit may be.
const NEAR: std::ops::RangeInclusive<i64> = 5..=20;

/// A number near the limit that a test or a loop goes by, directly or under a name.
pub struct Bound<'o> {
    number: Node<'o>,
    pub value: i64,
    pub uses: Vec<Node<'o>>,
}

impl Bound<'_> {
    pub fn renumbered(&self, value: i64) -> Change {
        Change::replace(self.number, self.number.text().replace(&self.value.to_string(), &value.to_string()))
    }
}

/// Whether a test or a loop goes by this operand, though it may be added to or multiplied first.
fn is_a_bound(operand: Node) -> bool {
    let is_arithmetic = |it: &Node| it.kind() == Kind::Brackets || it.kind() == Kind::Binary && !is_comparison(*it);
    operand.ancestors().find(|it| !is_arithmetic(it)).is_some_and(|user| {
        let ends_a_range = user
            .parent()
            .is_some_and(|call| call.role() == Role::Value && call.parent().is_some_and(|it| it.kind() == Kind::Each));
        let is_repeat = user.text().starts_with("repeat");
        is_comparison(user)
            || user.kind() == Kind::Arguments && ends_a_range
            || is_repeat
            || user.kind() == Kind::Binding && operand.kind() == Kind::Name
    })
}

pub fn bounds<'o>(outline: &'o Outline) -> Vec<Bound<'o>> {
    let mut bounds = Vec::new();
    for number in outline.all(Kind::Number) {
        let Some(value) = number.text().trim().parse().ok().filter(|value| NEAR.contains(value)) else { continue };
        let setting =
            number.parent().filter(|it| matches!(it.kind(), Kind::Assignment | Kind::Binding | Kind::Declaration));
        let uses: Vec<Node> = match setting.and_then(|it| it.part(Role::Target)?.variable()) {
            Some(name) => outline.named(name.text()).filter(|it| *it != name).map(Node::whole).collect(),
            None => vec![number],
        };
        let uses: Vec<Node> = uses.into_iter().filter(|&it| is_a_bound(it)).collect();
        if !uses.is_empty() {
            bounds.push(Bound { number, value, uses });
        }
    }
    // A test says more plainly than a range that this is the limit.
    bounds.sort_by_key(|bound| {
        (bound.value.abs_diff(10) > 1, !bound.uses.iter().any(|it| it.parent().is_some_and(is_comparison)))
    });
    bounds
}

/// The tests and loops that go by a number near the limit, each with that number, the likeliest first.
pub fn limit_tests<'o>(outline: &'o Outline) -> Vec<(Node<'o>, Node<'o>)> {
    let uses = bounds(outline).into_iter().flat_map(|bound| bound.uses.into_iter().map(move |it| (it, bound.number)));
    uses.filter_map(|(used, number)| Some((used.statement()?, number))).collect()
}

/// Guesses at the changes that take so many tilts off the limit, the likeliest first.
pub fn lowerings(outline: &Outline, by: usize) -> Vec<Vec<Change>> {
    let lowering = i64::try_from(by).expect("a small number");
    let mut near = bounds(outline);
    near.retain(|bound| bound.value.abs_diff(10) <= 1);
    let lowered = |bound: &Bound| -> Vec<Change> {
        let is_constant = |it: &&Node| **it == bound.number || outline.settings_of(it.text()).nth(1).is_none();
        bound
            .uses
            .iter()
            .filter(is_constant)
            .map(|&it| Change::replace(it, (bound.value - lowering).to_string()))
            .collect()
    };
    let mut guesses: Vec<Vec<Change>> = near.iter().map(lowered).collect();
    // The limit may stand in several places, or be the first value of the best count so far.
    guesses.push(near.iter().map(|bound| bound.renumbered(bound.value - lowering)).collect());
    guesses.retain(|changes| !changes.is_empty());
    guesses
}
