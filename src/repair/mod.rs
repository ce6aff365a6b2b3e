//! Edits on the lines of some evidence, and in `carry` those of another program. Nothing here decides that an edit is right.

pub mod carry;
mod edits;
mod sieve;

use indexmap::IndexSet;

use crate::dialect::{Change, Kind, Node, Outline};
use crate::explain::{Evidence, Fault, Workshop};
use crate::judge::{Examination, Observation};
#[cfg(feature = "fuzzing")]
pub use edits::propose;
use edits::{Edit, EditKind};
pub use sieve::Budget;

/// How many edits of one fault go on to be checked.
const MOST_CANDIDATES: usize = 3;

/// The program with an edit that is worth checking.
pub struct Candidate {
    pub text: String,
    /// The evidence asks for an edit of this kind. Any other only stands on the fault's lines.
    pub is_called_for: bool,
}

/// The kinds of edit that this evidence calls for, the likeliest first.
const fn called_for(evidence: &Evidence) -> &'static [EditKind] {
    use EditKind as K;
    match evidence {
        Evidence::Observed(Observation::ZeroForHole { .. }) => &[K::HoleLetter],
        Evidence::Observed(Observation::MissingReturn { .. }) => &[K::MissingReturn],
        Evidence::Observed(Observation::OutOfBounds { .. }) => &[K::ArraySize],
        Evidence::Observed(Observation::TooSlow(_)) => &[K::VisitedMark, K::AddLimit],
        Evidence::Crash(_) => &[K::Spelling],
        Evidence::AnswersTwice => &[K::Jump, K::AddJump],
        Evidence::NotANumber | Evidence::WrongNoWin | Evidence::NoAnswer => &[K::NoWinAnswer],
        Evidence::WrongShape => &[K::Sibling, K::Axis],
        Evidence::StaleCell { .. } => &[K::FloorTest],
        Evidence::NotRestored { .. } => &[K::Reset, K::MoveStatement],
        Evidence::PlayedOn { .. } | Evidence::LossCounted(_) => &[K::MoveTest, K::BlueTest],
        Evidence::LossEnds { .. } => &[K::Jump],
        Evidence::TurnedAway { .. } | Evidence::NotTilted(_) => &[K::VisitedKey, K::MoveTest],
        Evidence::OutOfOrder { .. } => &[K::QueueEnd],
        Evidence::WrongCount { .. } => &[K::Count],
        Evidence::WrongLimit { .. } => &[K::Limit, K::MoveTest, K::AddLimit],
        Evidence::NoLimit => &[K::AddLimit],
        _ => &[],
    }
}

/// The edits on a fault's lines: first those of its named mistake, and then those that its evidence calls for.
fn on_its_lines(outline: &Outline, examination: &Examination, fault: &Fault) -> Vec<Edit> {
    let (lines, kinds) = (fault.lines.numbers(), called_for(&fault.evidence));
    let mut edits = edits::propose(outline, examination.problem, &examination.observations);
    let rank = |edit: &Edit| lines.iter().position(|line| edit.lines.contains(line));
    edits.retain(|edit| rank(edit).is_some());
    edits.sort_by_cached_key(|edit| {
        let is_named = edit.mistake.is_some() && edit.mistake == fault.mistake();
        (!is_named, kinds.iter().position(|&it| it == edit.kind).unwrap_or(kinds.len()), edit.kind, rank(edit))
    });
    // Edits of two kinds may come to the same text.
    let mut texts = IndexSet::new();
    edits.retain(|edit| texts.insert(applied(outline, &edit.changes)));
    edits
}

fn applied(outline: &Outline, changes: &[Change]) -> String {
    outline.changed(&Vec::from_iter(changes))
}

/// The program without a fault that hides all others, where there is no doubt of how to mend that.
pub fn certain(outline: &Outline, examination: &Examination, fault: &Fault) -> Vec<Candidate> {
    let with = |changes: &[Change]| Candidate { text: applied(outline, changes), is_called_for: true };
    match &fault.evidence {
        Evidence::DebugPrints => {
            let statements = outline.statements().filter(|it| fault.lines.numbers().contains(&it.line()));
            vec![with(&statements.filter_map(silenced).collect::<Vec<_>>())]
        }
        Evidence::Crash(_)
        | Evidence::Observed(Observation::ZeroForHole { .. } | Observation::MissingReturn { .. }) => {
            let edits = on_its_lines(outline, examination, fault).into_iter();
            let called = edits.filter(|edit| called_for(&fault.evidence).contains(&edit.kind));
            called.take(MOST_CANDIDATES).map(|edit| with(&edit.changes)).collect()
        }
        _ => Vec::new(),
    }
}

/// What is printed may be a prompt, or the call that makes the whole search.
fn silenced(statement: Node) -> Option<Change> {
    if statement.printed().is_none() {
        let calls = statement.own_nodes().into_iter().filter(|it| it.kind() == Kind::Call).filter_map(Node::call);
        let prompt = calls.filter(|call| call.name.text() == "input").find_map(|call| call.arguments.first().copied());
        return prompt.map(|it| Change::replace(it, ""));
    }
    let (call, end) =
        (statement.descendants().find(|it| it.called().is_some()), statement.outline().dialect.words().end);
    call.map(|call| Change::replace(statement, [call.text(), end].concat())).or_else(|| Change::remove(statement))
}

/// The few edits that are worth checking, the likeliest first.
pub async fn candidates(
    workshop: &mut impl Workshop,
    outline: &Outline<'_>,
    examination: &Examination,
    fault: &Fault,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let edits = on_its_lines(outline, examination, fault);
    let is_called_for = |edit: usize| called_for(&fault.evidence).contains(&edits[edit].kind);
    let sifted = sieve::sift(workshop, outline, examination, &fault.trial, &edits, budget).await;
    // The sieve cannot try some edits, and cannot tell a right one while another fault spoils the same board.
    let (untried, others): (Vec<usize>, Vec<usize>) =
        (0..edits.len()).filter(|&it| is_called_for(it)).partition(|&it| !outline.can_switch(&edits[it].changes));
    let likeliest = sifted.first().filter(|it| untried.first().is_some_and(|untried| *it < untried));
    let chosen = likeliest.into_iter().chain(untried.first()).chain(sifted.iter().take(MOST_CANDIDATES)).chain(&others);
    let chosen: IndexSet<usize> = chosen.copied().collect();
    let candidate =
        |it: usize| Candidate { text: applied(outline, &edits[it].changes), is_called_for: is_called_for(it) };
    chosen.into_iter().take(MOST_CANDIDATES + 1).map(candidate).collect()
}
