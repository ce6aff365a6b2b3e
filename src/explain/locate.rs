//! Chooses the boards to record, runs the checks, and gives each fault the name that the outputs have for it.

use indexmap::{IndexMap, IndexSet};

use super::records::Records;
use super::run::Run;
use super::{Crash, Evidence, Fault, Lines, Recorder, checks};
use crate::dialect::Outline;
use crate::judge::exercise::TiltFailure;
use crate::judge::{Elsewhere, Examination, Observation, Runner, Symptom, Trial, sketch};
use crate::problem::{Line, TiltInput};
use crate::trace::{MOST_STEPS, Spot, Trace};

const MOST_FAULTS: usize = 6;
/// How many boards of each symptom are recorded, half of them the simplest, and how many that it gets right.
const OF_A_SYMPTOM: usize = 8;
const PASSING: usize = 6;
/// Boards with a sealed hole, on which the marbles meet in each direction. They show the search where nothing drops.
const SEALED: [&str; 2] = ["R.B#O/...##", "B.#O/..##/R.##"];

pub struct Located {
    /// The plainest first.
    pub faults: Vec<Fault>,
    /// The program's tilts could be held against the rules.
    pub is_followed: bool,
}

/// At most `count` of the items: the first few, and others evenly spaced.
fn sample<T: Copy>(items: &[T], count: usize) -> impl Iterator<Item = T> {
    let (first, rest) = items.split_at(items.len().min(count / 2));
    // The largest boards take the most steps, and show nothing that smaller ones do not.
    let rest = &rest[..rest.len().min(8 * count)];
    first.iter().chain(rest.iter().step_by(rest.len().div_ceil(count - count / 2).max(1))).copied()
}

fn chosen(examination: &Examination) -> Vec<&Trial> {
    let mut known: Vec<&Trial> = examination.all_trials().collect();
    known.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
    let mut chosen = Vec::from_iter(examination.counterexample().map(|case| &case.trial));
    for named in examination.mistakes() {
        chosen.extend(known.iter().find(|trial| Some(&trial.board) == named.board.as_ref()));
    }
    let mut by_symptom = IndexMap::<(Option<Symptom>, bool), Vec<&Trial>>::new();
    for trial in known.iter().filter(|it| !it.was_stopped() && (it.failure.is_some() || it.right.tilts() > Some(1))) {
        by_symptom.entry((trial.symptom(), trial.right.path().is_some())).or_default().push(trial);
    }
    for ((symptom, _), trials) in &by_symptom {
        chosen.extend(sample(trials, if symptom.is_some() { OF_A_SYMPTOM } else { PASSING }));
    }
    let mut boards = IndexSet::new();
    chosen.retain(|trial| boards.insert(&trial.board));
    if let [_, others @ ..] = &mut chosen[..] {
        others.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
    }
    chosen
}

/// `limit` is the one that the recorder's copy has, if that was lowered. There is none if the user stops the work.
pub async fn locate(
    recorder: &mut Recorder<impl Runner>,
    limit: Option<usize>,
    outline: &Outline<'_>,
    examination: &Examination,
    crash: Option<Crash>,
) -> Option<Located> {
    let Examination { problem, form, .. } = *examination;
    let (trials, sealed) = (chosen(examination), SEALED.map(sketch::from_inside));
    let boards: Vec<_> = trials.iter().map(|trial| &trial.board).chain(&sealed).collect();
    let bound = |place| if place == 0 { MOST_STEPS } else { recorder.enough_steps() };
    let inputs: Vec<(String, u64)> =
        boards.iter().enumerate().map(|(place, it)| (form.input(it), bound(place))).collect();

    let mut runs = Vec::new();
    for (place, (trace, run)) in recorder.run(&inputs).await?.into_iter().enumerate() {
        let copys = Trial::new(problem, form, boards[place].clone(), &run);
        // Nothing is claimed of a board that the program itself has not run.
        let trial = trials.get(place).map_or_else(|| Trial { failure: None, ..copys.clone() }, |&it| it.clone());
        let is_alike = place >= trials.len() || copys.agrees_with(&trial) || copys.has_crashed() && trial.has_crashed();
        let is_within_the_limit = limit.is_none_or(|limit| trial.right.tilts().is_none_or(|it| it < limit));
        // A copy is built otherwise, so stray memory may lead it elsewhere.
        if trace.is_cut || is_alike || limit.is_some() || trial.has_crashed() {
            let is_whole = !trace.is_cut && is_alike && is_within_the_limit;
            let mut run = Run::new(trial, trace, is_whole, &recorder.calibration);
            run.has_crashed |= copys.has_crashed();
            runs.push(run);
        }
    }
    let records = Records::new(outline, examination, &recorder.calibration, runs);
    let faults = checks::all(&records, crash.clone());
    Some(Located { faults: completed(faults, examination, crash), is_followed: records.is_followed() })
}

/// The faults of a program of which no run can be recorded.
pub fn from_outputs(examination: &Examination, crash: Option<Crash>) -> Vec<Fault> {
    completed(Vec::new(), examination, crash)
}

/// Adds what the outputs show, and puts first a fault that explains the failing board.
fn completed(found: Vec<Fault>, examination: &Examination, crash: Option<Crash>) -> Vec<Fault> {
    let Some(case) = examination.counterexample() else { return Vec::new() };
    let mut faults: Vec<Fault> = Vec::new();
    let observed =
        examination.observations.iter().filter(|it| it.line().is_some() || matches!(it, Observation::TooSlow(_)));
    let observed = observed.map(|it| Fault::new(Evidence::Observed(it.clone()), Lines::proven(it.line()), &case.trial));
    // A check may have found what they follow from.
    let is_explained =
        found.iter().any(|it| it.trial.board == case.trial.board && !matches!(it.evidence, Evidence::DebugPrints));
    let observed =
        observed.filter(|it| !is_explained || matches!(it.observation(), Some(Observation::MissingReturn { .. })));
    for fault in found.into_iter().chain(observed) {
        let is_told = |known: &Fault| {
            known.is_like(&fault)
                || known.observation().zip(fault.observation()).is_some_and(|(one, other)| one.id() == other.id())
        };
        if !faults.iter().any(is_told) {
            faults.push(fault);
        }
    }
    let is_on_top = |fault: &Fault| fault.trial.board == case.trial.board;
    if let Some(crash) = crash.filter(|_| case.trial.has_crashed() && !faults.iter().any(is_on_top)) {
        faults.push(Fault::new(Evidence::Crash(crash.clone()), Lines::proven(crash.line), &case.trial));
    }

    let elsewhere = if let Some(Elsewhere::Wrong(trial)) = &case.elsewhere { Some(trial) } else { None };
    for named in examination.mistakes() {
        let fits = |fault: &&mut Fault| fault.evidence.goes_with(named.mistake);
        if let Some(fault) =
            faults.iter_mut().filter(fits).min_by_key(|it| Some(&it.trial.board) != named.board.as_ref())
        {
            fault.mistakes.retain(|it| it.mistake.part() != named.mistake.part() || it.board.is_some());
            fault.mistakes.push(named.clone());
        } else {
            let trial = examination.trials.iter().find(|it| Some(&it.board) == named.board.as_ref());
            let fault = Fault::new(Evidence::Outputs, Lines::Unknown, trial.or(elsewhere).unwrap_or(&case.trial));
            faults.push(Fault { mistakes: vec![named.clone()], ..fault });
        }
    }
    let fails_alike = |fault: &Fault| {
        fault.trial.can_stand_for(&case.trial) || fault.trial.has_answered() && case.trial.has_answered()
    };
    if !faults.iter().any(|it| is_on_top(it) || fails_alike(it)) {
        faults.push(Fault::new(Evidence::Outputs, Lines::Unknown, &case.trial));
    }
    faults.sort_by_key(|it| (!is_on_top(it) && !fails_alike(it), it.lines == Lines::Unknown, !is_on_top(it)));
    faults.truncate(MOST_FAULTS);
    faults
}

/// For the exercise. The inputs are of one tilt each, but for the first, which is the one that the report shows.
pub async fn locate_in_tilt_inputs(
    recorder: &mut Recorder<impl Runner>,
    outline: &Outline<'_>,
    examination: &Examination,
    tilt_failure: &TiltFailure,
    crash: Option<Crash>,
) -> Option<Vec<Fault>> {
    let tilt_inputs: Vec<&TiltInput> =
        std::iter::once(&tilt_failure.tilt_input).chain(&tilt_failure.single_tilts).collect();
    let inputs: Vec<(String, u64)> = tilt_inputs.iter().map(|it| (it.to_string(), recorder.enough_steps())).collect();
    let mut runs = Vec::new();
    for (tilt_input, (trace, run)) in tilt_inputs.into_iter().zip(recorder.run(&inputs).await?) {
        let trial = if runs.is_empty() {
            examination.counterexample()?.trial.clone()
        } else {
            Trial::of_tilt_input(tilt_input, &run)
        };
        let is_whole = !trace.is_cut;
        let mut run = Run::new(trial, trace, is_whole, &recorder.calibration);
        take_results_from_output(&mut run, tilt_input);
        runs.push(run);
    }
    Some(checks::of_tilt_inputs(&Records::new(outline, examination, &recorder.calibration, runs), crash))
}

/// An input says what each tilt starts from, and the program prints what it comes to.
fn take_results_from_output(run: &mut Run, tilt_input: &TiltInput) {
    let Run { trace, search, game, .. } = run;
    let Trace { steps, output, .. } = &*trace;
    let prints = (0..steps.len()).filter(|&it| steps[it].printed.contains('\n'));
    let mut lines =
        output.lines().filter(|it| !it.trim().is_empty()).map(Line::read).zip(prints).zip(tilt_input.tilts.iter());
    let mut from = Some(game.start());
    search.tilts.retain_mut(|tilt| {
        let Some(((line, print), &direction)) = lines.next().filter(|it| it.0.1 > tilt.steps.start) else {
            return false;
        };
        let spot = |row, col| Some(Spot { row, col });
        (tilt.steps.end, tilt.handoff, tilt.from, tilt.direction) = (print + 1, Some(print), from, Some(direction));
        tilt.to = if let Some(Line::At([a, b, c, d])) = line { Some([spot(a, b), spot(c, d)]) } else { None };
        from = from.and_then(|it| game.tilt(it, direction)?.next());
        true
    });
    for (number, tilt) in search.tilts.iter_mut().enumerate() {
        (tilt.parent, tilt.visit) = (number.checked_sub(1), number);
    }
}
