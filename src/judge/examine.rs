//! The course of one judgement: find a failing board, make sure of it, shrink it, explain it.

use std::time::Duration;

use super::lab::{Lab, Pace};
use super::{
    Case, Conclusion, Diagnosis, Elsewhere, Examination, Failure, Form, Limits, Observation, Runner, Setting, Stage,
    Trial, diagnose, form, observe, rules, score, shrink, suite,
};
use crate::board::Board;
use crate::problem::Problem;

/// How many boards of an accepted program are run again without the shortcut.
const SLOWEST_CONFIRMED: usize = 3;
/// How often a failing board is run again, to see whether the output varies.
const REPEATS: usize = 10;
/// A program that passes this many boards reads and writes in the problem's own form.
const PROOF_OF_FORM: usize = 24;
/// How long a program that met a limit is tried on other boards.
const AFTER_A_LIMIT: Duration = Duration::from_secs(4);

/// What to judge a program on.
#[derive(Clone, Debug)]
pub struct Plan {
    pub problem: Problem,
    pub limits: Limits,
    /// Official boards to try before the suite.
    pub boards: Vec<Board>,
    pub hunt: Hunt,
    pub wants_score: bool,
}

/// The search among fresh boards after the suite. It ends with its time or its boards.
#[derive(Clone, Copy, Debug)]
pub struct Hunt {
    pub time: Duration,
    pub boards: usize,
    pub seed: u64,
}

impl Hunt {
    pub const USUAL_SEED: u64 = 1;

    pub const fn usual(seed: u64) -> Self {
        Self { time: Duration::from_secs(5), boards: 600, seed }
    }
}

/// The trials so far were made in a way that does not suit the program.
enum StartOver {
    WithoutShortcut,
    InForm(Form),
}

pub async fn examine(runner: &mut impl Runner, plan: &Plan) -> Examination {
    let mut lab = Lab::new(runner, plan.problem, plan.limits, Form::default());
    let mut observations = Vec::new();
    let case = loop {
        match attempt(&mut lab, plan, &mut observations).await {
            Ok(case) => break case,
            Err(StartOver::WithoutShortcut) => lab.setting = Setting::Fresh,
            Err(StartOver::InForm(form)) => lab.form = form,
        }
        lab.trials.clear();
        observations.clear();
    };
    let is_steady = !observations.iter().any(|it| matches!(it, Observation::OutputVaries { .. }));
    let mut examination = Examination {
        form: lab.form,
        uses_files: is_steady && observe::depends_on_files(&mut lab).await,
        observations,
        trials: lab.trials.values().cloned().collect(),
        ..Examination::new(plan, case.map_or(Conclusion::Nothing, |case| Conclusion::Fails(Box::new(case))))
    };
    if plan.wants_score {
        examination.score = Some(score::score(&mut lab, examination.case().is_none()).await);
    }
    Examination { is_partial: lab.is_stopped, has_met_the_clock: lab.has_met_the_clock, ..examination }
}

/// Only the search for a failing board, for a program whose form is known. The error has none if it was stopped.
pub async fn first_failing_board(runner: &mut impl Runner, plan: &Plan, form: Form) -> Result<(), Option<Board>> {
    let mut lab = Lab::new(runner, plan.problem, plan.limits, form);
    let failing = match find_failure(&mut lab, plan).await {
        Ok(None) if confirm_slowest(&mut lab).await.is_ok() => return if lab.is_stopped { Err(None) } else { Ok(()) },
        Ok(Some(failing)) => Some(failing),
        Ok(None) | Err(_) => lab.trials.into_values().max_by_key(|trial| (trial.failure.is_some(), trial.time)),
    };
    Err(failing.map(|trial| trial.board))
}

/// Shrinks and diagnoses the failure of a copy of an examined program, on one of these boards. It is
/// for a runner on which a run that meets a limit costs little.
pub async fn study(runner: &mut impl Runner, known: &Examination, boards: &[Board]) -> Option<(Case, Vec<Trial>)> {
    let mut lab = Lab::new(runner, known.problem, known.limits, known.form);
    lab.patience = usize::MAX / 2;
    lab.run_all(boards, lab.judging_pace()).await;
    let failing = lab.trials.values().find(|trial| trial.failure.is_some() && !trial.was_stopped())?.clone();
    let (trial, diagnosis) = shrink_and_diagnose(&mut lab, &failing).await;
    let case = Case { trial, elsewhere: None, rules: rules::results(&lab), diagnosis: Some(diagnosis) };
    Some((case, lab.trials.into_values().collect()))
}

async fn attempt(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan,
    observations: &mut Vec<Observation>,
) -> Result<Option<Case>, StartOver> {
    let Some(failing) = find_failure(lab, plan).await? else {
        confirm_slowest(lab).await?;
        return Ok(None);
    };
    lab.enter(Stage::Explaining);
    if failing.was_stopped() {
        return explain_limit(lab, failing, observations).await.map(Some);
    }
    let varying = |trial, observation, observations: &mut Vec<Observation>| {
        *observations = vec![observation];
        Ok(Some(Case { trial, elsewhere: None, rules: Vec::new(), diagnosis: None }))
    };
    if let Some(observation) = repeat(lab, &failing).await? {
        return varying(failing, observation, observations);
    }

    // A wrong exit code must not hide a wrong answer, nor be taken for one.
    let mut failing = failing;
    if failing.has_answered() && failing.mismatch.is_none() {
        let pace = lab.explaining_pace();
        let is_worse = |trial: &Trial| trial.has_answered_wrongly() || trial.has_crashed();
        let Some(worse) = lab.find(&suite::boards(lab.problem), pace, is_worse).await else {
            rules::run(lab).await;
            observations.extend(observe::only_exit_code(lab, &failing));
            return Ok(Some(Case { trial: failing, elsewhere: None, rules: rules::results(lab), diagnosis: None }));
        };
        failing = worse;
    }

    let (trial, diagnosis) = shrink_and_diagnose(lab, &failing).await;
    if trial.board != failing.board
        && let Some(observation) = repeat(lab, &trial).await?
    {
        return varying(trial, observation, observations);
    }
    observations.extend(observe::sameness(lab));
    observations.extend(diagnosis.fits_problem.map(Observation::FitsOtherProblem));
    Ok(Some(Case { trial, elsewhere: None, rules: rules::results(lab), diagnosis: Some(diagnosis) }))
}

async fn find_failure(lab: &mut Lab<'_, impl Runner>, plan: &Plan) -> Result<Option<Trial>, StartOver> {
    lab.enter(Stage::Suite);
    let boards = [plan.boards.clone(), suite::boards(lab.problem)].concat();
    if let Some(failing) = first_failure(lab, &boards, None).await? {
        return Ok(Some(failing));
    }
    lab.enter(Stage::Hunting);
    let pace = Pace::of(lab.limits.time, Some(lab.clock + plan.hunt.time));
    let enough = lab.trials.len().saturating_add(plan.hunt.boards);
    let mut boards = suite::basics(lab.problem);
    for batch in 0.. {
        if lab.is_out_of_time(pace) || lab.trials.len() >= enough {
            break;
        }
        boards.extend(suite::fresh(lab.problem, plan.hunt.seed, batch));
        if let Some(failing) = first_failure(lab, &std::mem::take(&mut boards), pace.deadline).await? {
            return Ok(Some(failing));
        }
    }
    Ok(None)
}

async fn first_failure(
    lab: &mut Lab<'_, impl Runner>,
    boards: &[Board],
    deadline: Option<Duration>,
) -> Result<Option<Trial>, StartOver> {
    loop {
        let pace = Pace::of(lab.limits.time, deadline);
        let Some(failing) = lab.find(boards, pace, |trial| trial.failure.is_some()).await else { return Ok(None) };
        if lab.form == Form::default()
            && lab.trials.len() < PROOF_OF_FORM
            && let Some(form) = form::detect(lab).await
        {
            return Err(StartOver::InForm(form));
        }
        if !failing.was_stopped() {
            return Ok(Some(failing));
        }

        // The other runs may have been the cause, so it gets the machine to itself. It gets longer
        // too, which shows whether it ends at all.
        let Some(mut alone) = lab.try_alone(&failing.board, Setting::Fresh, longer(lab.limits)).await else {
            return Ok(None);
        };
        if alone.time > lab.limits.time && !alone.was_stopped() {
            alone.failure = Some(Failure::Time);
            alone.has_ended_late = true;
        }
        if lab.setting == Setting::Quick && !alone.was_stopped() {
            return Err(StartOver::WithoutShortcut);
        }
        lab.trials.insert(alone.board.clone(), alone.clone());
        if alone.failure.is_some() {
            return Ok(Some(alone));
        }
    }
}

/// The time that a program gets to show that it is slow, and not stuck.
fn longer(limits: Limits) -> Duration {
    limits.time + limits.time.max(Duration::from_secs(3))
}

async fn confirm_slowest(lab: &mut Lab<'_, impl Runner>) -> Result<(), StartOver> {
    if lab.setting != Setting::Quick {
        return Ok(());
    }
    let mut trials: Vec<&Trial> = lab.trials.values().collect();
    trials.sort_by_key(|trial| std::cmp::Reverse(trial.time));
    let slowest: Vec<Board> = trials.iter().take(SLOWEST_CONFIRMED).map(|trial| trial.board.clone()).collect();
    let again = lab.try_boards(&slowest, Setting::Fresh, lab.judging_pace(), |it| it.failure.is_some()).await;
    if again.iter().any(|trial| trial.failure.is_some()) { Err(StartOver::WithoutShortcut) } else { Ok(()) }
}

/// Runs a failing board again: in a fresh process, and then some more times.
async fn repeat(lab: &mut Lab<'_, impl Runner>, failing: &Trial) -> Result<Option<Observation>, StartOver> {
    let differs = |trial: &Trial| !trial.agrees_with(failing);
    let mut again = Vec::from_iter(lab.try_alone(&failing.board, Setting::Fresh, lab.limits.time).await);
    if !again.iter().any(differs) {
        let pace = Pace::of(lab.limits.time, Some(lab.clock + Duration::from_secs(1)));
        again.extend(lab.try_boards(&vec![failing.board.clone(); REPEATS], lab.setting, pace, differs).await);
    }
    match again.iter().find(|trial| differs(trial)) {
        Some(_) if lab.setting == Setting::Quick => Err(StartOver::WithoutShortcut),
        Some(other) => Ok(Some(Observation::OutputVaries { other: Box::new(other.clone()) })),
        None => {
            // The crash text of a fresh process is the one that the user would see.
            lab.trials.extend(again.into_iter().take(1).map(|fresh| (fresh.board.clone(), fresh)));
            Ok(None)
        }
    }
}

/// A run that meets a limit is too dear to shrink step by step. Other boards may show more.
async fn explain_limit(
    lab: &mut Lab<'_, impl Runner>,
    stopped: Trial,
    observations: &mut Vec<Observation>,
) -> Result<Case, StartOver> {
    if stopped.has_ended_late {
        observations.push(Observation::TooSlow(observe::Slowness::EndsLate { time: stopped.time }));
    }
    // Boards that can be won go first: a search that never ends mostly ends on those.
    let mut solver = lab.problem.solver();
    let mut boards = [rules::boards(lab.problem), suite::boards(lab.problem)].concat();
    boards.sort_by_cached_key(|board| solver.solve(board).tilts().is_none_or(|tilts| tilts > 4));
    let pace = if stopped.has_ended_late {
        Pace::of(longer(lab.limits), Some(lab.clock + AFTER_A_LIMIT))
    } else {
        lab.explaining_pace()
    };

    let mut case = Case { trial: stopped, elsewhere: None, rules: Vec::new(), diagnosis: None };
    if let Some(wrong) = lab.find(&boards, pace, Trial::has_answered_wrongly).await {
        if let Some(observation) = repeat(lab, &wrong).await? {
            observations.push(observation);
            return Ok(case);
        }
        let (wrong, diagnosis) = shrink_and_diagnose(lab, &wrong).await;
        (case.elsewhere, case.diagnosis) = (Some(Elsewhere::Wrong(wrong)), Some(diagnosis));
    } else if !lab.trials.values().any(Trial::has_crashed) {
        case.elsewhere = Some(Elsewhere::Right { boards: lab.answered().count() });
    }
    case.rules = rules::results(lab);
    Ok(case)
}

async fn shrink_and_diagnose(lab: &mut Lab<'_, impl Runner>, failing: &Trial) -> (Trial, Diagnosis) {
    rules::run(lab).await;
    lab.enter(Stage::Shrinking);
    shrink::shrink(lab, failing).await;
    // The diagnosis comes last, since it must account for every run.
    lab.enter(Stage::Explaining);
    let diagnosis = diagnose::diagnose(lab).await;
    (shrink::simplest_known(lab, failing), diagnosis)
}
