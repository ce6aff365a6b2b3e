//! Judges the exercise: finds a failing input, shrinks it to one tilt on a tiny board, and names the rule.

mod rule;
mod tilt_inputs;

use std::collections::BTreeSet;
use std::time::Duration;

use super::lab::{Lab, Pace};
use super::shrink::{cuts, edits, shrink};
use super::{Conclusion, Counterexample, Examination, Form, Plan, Runner, Setting, Stage, Trial, sketch, suite};
use crate::board::Board;
use crate::problem::TiltInput;
use crate::random::{self, Random};
pub use rule::{Misstep, TiltRule, squares};

const MOST_COMPARED: usize = 64;
/// No tilt takes this long, so a run that does is tried alone, with its whole limit.
const FAR_LONGER: Duration = Duration::from_secs(1);

/// A failing input, and why it fails.
#[derive(Clone, Debug)]
pub struct TiltFailure {
    pub tilt_input: TiltInput,
    /// There is none if the program did not come to its own end.
    pub misstep: Option<Misstep>,
    /// The rules that it breaks on other plain inputs.
    pub also_broken: BTreeSet<TiltRule>,
    /// Plain inputs of one tilt, to compare the failing one with.
    pub single_tilts: Vec<TiltInput>,
}

pub async fn examine(runner: &mut impl Runner, plan: &Plan) -> (Examination, Option<TiltFailure>) {
    let lab = &mut Lab::new(runner, plan.problem(), plan.limits, Form::default());
    let mut tilt_failure = find_failure(lab, plan, FAR_LONGER.min(plan.limits.time)).await;
    if !is_borne_out(lab, tilt_failure.as_ref()).await && !lab.is_stopped {
        lab.setting = Setting::Fresh;
        lab.trials.clear();
        tilt_failure = find_failure(lab, plan, plan.limits.time).await;
    } else if lab.is_stopped {
        // Its failure has not been seen in a fresh process.
        tilt_failure = None;
        lab.trials.retain(|_, trial| trial.failure.is_none());
    }
    let case = tilt_failure
        .as_ref()
        .map(|tilt_failure| Box::new(Counterexample::of(lab.trials[&tilt_failure.tilt_input].clone())));
    let examination = Examination::new(plan, case.map_or(Conclusion::Nothing, Conclusion::Fails));
    (
        Examination { trials: lab.trials.values().cloned().collect(), is_partial: lab.is_stopped, ..examination },
        tilt_failure,
    )
}

async fn find_failure(
    lab: &mut Lab<'_, impl Runner, TiltInput>,
    plan: &Plan,
    time_limit: Duration,
) -> Option<TiltFailure> {
    let (basic, pace) = (tilt_inputs::plain(), Pace::of(time_limit, None));
    let (failing, trial) = first_failing(lab, plan, &basic, pace).await?;
    let mut also_broken = BTreeSet::new();
    if trial.was_stopped() {
        return Some(TiltFailure { tilt_input: failing, misstep: None, also_broken, single_tilts: Vec::new() });
    }
    lab.enter(Stage::Shrinking);
    let kind = |tilt_input: &TiltInput, trial: &Trial| (trial.failure, misstep(tilt_input, trial).map(|it| it.rule));
    let wanted = kind(&failing, &trial);
    let tilt_input =
        shrink(lab, failing, &[&simplifications], simplicity, |tilt_input, trial| kind(tilt_input, trial) == wanted)
            .await;
    let mut misstep = misstep(&tilt_input, &lab.trials[&tilt_input]);
    if let Some(misstep) = misstep.as_mut().filter(|_| plan.wants_causes) {
        let is_of_a_tilt = !matches!(misstep.rule, TiltRule::OneLineEach | TiltRule::StopAtEnd);
        let is_right_alone = |tilt_input: &TiltInput| lab.trials.get(tilt_input).is_some_and(|it| it.failure.is_none());
        if is_of_a_tilt && is_right_alone(&alone(&tilt_input, misstep.after)) {
            misstep.rule = TiltRule::GoOn;
        }
        // Lines that cannot be read, or are counted in another way, would seem to break every rule.
        if misstep.rule > TiltRule::Coordinates {
            lab.find(&basic, pace, |_, trial| trial.was_stopped()).await;
            let failed = basic.iter().filter_map(|it| self::misstep(it, lab.trials.get(it)?));
            also_broken.extend(failed.filter(|it| it.after == 0).map(|it| it.rule).filter(|it| *it != misstep.rule));
        }
    }
    let single_tilts = basic.into_iter().filter(|it| it.tilts.len() == 1).take(MOST_COMPARED).collect();
    Some(TiltFailure { tilt_input, misstep, also_broken, single_tilts })
}

/// The user's own inputs, the plain and the extreme ones, the suite's boards, and then fresh ones.
async fn first_failing(
    lab: &mut Lab<'_, impl Runner, TiltInput>,
    plan: &Plan,
    basic: &[TiltInput],
    pace: Pace,
) -> Option<(TiltInput, Trial)> {
    let Plan { hunt, tilt_inputs: own, .. } = plan;
    let with_tilts = |boards: Vec<Board>, mut random: Random| -> Vec<TiltInput> {
        boards.into_iter().map(|board| tilt_inputs::wander(board, &mut random)).collect()
    };
    lab.enter(Stage::Suite);
    let of_the_suite = with_tilts(suite::boards(plan.problem()), random::stream(0, 0));
    let mut failing = lab.first_to_fail(&[own, basic, &tilt_inputs::extreme(), &of_the_suite].concat(), pace).await;

    lab.enter(Stage::Hunting);
    let (pace, enough) = (pace.until(lab.clock + hunt.time), lab.trials.len().saturating_add(hunt.boards));
    for batch in 0.. {
        if failing.is_some() || lab.is_out_of_time(pace) || lab.trials.len() >= enough {
            break;
        }
        let boards = suite::fresh(plan.problem(), hunt.seed, batch);
        failing = lab.first_to_fail(&with_tilts(boards, random::stream(hunt.seed, batch)), pace).await;
    }
    failing
}

/// Whether a fresh process with its whole time fails the failing input alike, or else passes the last.
async fn is_borne_out(lab: &mut Lab<'_, impl Runner, TiltInput>, tilt_failure: Option<&TiltFailure>) -> bool {
    let Some(tilt_input) = tilt_failure.map(|it| &it.tilt_input).or_else(|| Some(lab.trials.last()?.0)).cloned() else {
        return true;
    };
    let Some(fresh) = lab.try_alone(&tilt_input, Setting::Fresh, lab.limits.time).await else { return false };
    lab.trials.insert(tilt_input, fresh.clone()).is_some_and(|known| known.agrees_with(&fresh))
}

fn misstep(tilt_input: &TiltInput, trial: &Trial) -> Option<Misstep> {
    trial.has_answered_wrongly().then(|| Misstep::of(tilt_input, &trial.output))
}

/// One tilt of an input, from the position at which it is made.
fn alone(tilt_input: &TiltInput, after: usize) -> TiltInput {
    TiltInput {
        board: tilt_input.course().swap_remove(after).0,
        tilts: [tilt_input.tilts[after]].into_iter().collect(),
    }
}

fn simplifications(tilt_input: &TiltInput) -> Vec<TiltInput> {
    let stretches = tilt_input.course().into_iter().enumerate().flat_map(move |(first, (board, _))| {
        let lengths = [1, 2, 3, tilt_input.tilts.len() / 2, tilt_input.tilts.len() - 1, tilt_input.tilts.len()];
        let tilts = move |length: usize| tilt_input.tilts[first..].iter().copied().take(length.max(1)).collect();
        lengths.map(|length| TiltInput { board: board.clone(), tilts: tilts(length) })
    });
    let gaps = (1..tilt_input.tilts.len()).map(move |gap| {
        let kept = tilt_input.tilts.iter().enumerate().filter(|(place, _)| *place != gap);
        TiltInput { board: tilt_input.board.clone(), tilts: kept.map(|(_, tilt)| *tilt).collect() }
    });
    let edited = edits(&tilt_input.board);
    let boards = [
        cuts(&tilt_input.board),
        edited.iter().flat_map(cuts).filter(|it| it.rows() * it.cols() <= 20).collect(),
        edited,
    ];
    let on_other_boards =
        boards.into_iter().flatten().map(|board| TiltInput { board, tilts: tilt_input.tilts.clone() });
    stretches.chain(gaps).chain(on_other_boards).collect()
}

fn simplicity(tilt_input: &TiltInput) -> (usize, usize, u32) {
    let (area, _, walls) = sketch::simplicity(&tilt_input.board);
    (tilt_input.tilts.len(), area, walls)
}
