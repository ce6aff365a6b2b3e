//! Says what the faults are. Each that was mended is studied alone, in a copy with the others mended,
//! so that its name, its board and its lines belong together. What is left is told by its best evidence.

use indexmap::IndexSet;

use super::bench::{Bench, Try, Variation};
use super::confirm::confirm;
use super::follow::{Follower, Runs};
use super::mend::edits::{self, EditKind};
use super::mend::{LIGHT, Mending, Repair};
use super::{Crash, Fault, Following, Mend, Shown, Workshop};
use crate::board::Board;
use crate::judge::{
    self, Case, Directions, Elsewhere, Examination, Mistake, Named, Observation, Part, Stage, Symptom, Trial, sketch,
};

const MOST_FAULTS: usize = 5;
/// On how many boards that it fails, and that it wins, a search is followed.
const FAILING_BOARDS: usize = 10;
const PASSING_BOARDS: usize = 6;

/// What is needed to find a crash's line.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: &'a str,
    /// From the sanitizers, for a crash whose own text names none.
    pub crash_line: Option<usize>,
}

/// A program, or a copy with some edits, as the judge saw it.
struct Study {
    case: Case,
    /// The simplest first.
    trials: Vec<Trial>,
    shown: Shown,
}

impl Study {
    fn new(case: Case, mut trials: Vec<Trial>, shown: Shown) -> Self {
        trials.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
        Self { case, trials, shown }
    }

    fn of(examination: &Examination) -> Option<Self> {
        let is_new = |lead: &&Trial| examination.trials.iter().all(|trial| trial.board != lead.board);
        let trials = examination.trials.iter().chain(examination.leads.iter().filter(is_new)).cloned().collect();
        Some(Self::new(examination.case()?.clone(), trials, Shown::AsWritten))
    }

    fn named(&self) -> &[Named] {
        self.case.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    fn is_all_named(&self) -> bool {
        self.case.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.is_whole)
    }

    fn trial_on(&self, board: &Board) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.board == *board)
    }

    /// A fault for the crash, one for each mistake, and one for wrong answers that no mistake accounts for.
    fn faults(&self, place: Option<Place>) -> Vec<Fault> {
        let mut faults = Vec::new();
        let trials = || std::iter::once(&self.case.trial).chain(&self.trials);
        let is_named_for_crashes = self.named().iter().any(|it| it.mistake == Mistake::RowsColumnsSwapped);
        if let Some(trial) = trials()
            .find(|trial| trial.has_crashed())
            .filter(|it| !is_named_for_crashes || it.board == self.case.trial.board)
        {
            let mut crash = Crash::read(&trial.errors, place.map_or("\0", |it| it.file));
            crash.line = crash.line.or(place.and_then(|it| it.crash_line));
            faults.push(Fault {
                lines: Vec::from_iter(crash.line),
                crash: Some(crash),
                ..Fault::on(trial.clone(), self.shown)
            });
        }
        for named in self.named() {
            let trial = named
                .board
                .as_ref()
                .and_then(|board| self.trial_on(board))
                .or_else(|| trials().find(|it| it.has_answered_wrongly()));
            faults.push(Fault {
                mistakes: vec![named.clone()],
                ..Fault::on(trial.unwrap_or(&self.case.trial).clone(), self.shown)
            });
        }
        let wrong = match &self.case.elsewhere {
            Some(Elsewhere::Wrong(trial)) => Some(trial),
            _ => trials().find(|trial| trial.has_answered() && trial.failure.is_some()),
        };
        let is_new = |trial: &&Trial| {
            self.named().is_empty()
                || !self.is_all_named()
                    && trial.board == self.case.trial.board
                    && faults.iter().all(|it| it.trial.board != trial.board && !it.trial.fails_like(trial))
        };
        faults.extend(wrong.filter(is_new).map(|trial| Fault::on(trial.clone(), self.shown)));
        faults.sort_by_cached_key(|fault| (fault.crash.is_none(), sketch::simplicity(&fault.trial.board)));
        faults
    }
}

/// The faults of a program of which no copy can be run.
pub fn unmended(examination: &Examination, place: Option<Place>) -> Vec<Fault> {
    let Some(study) = Study::of(examination) else { return Vec::new() };
    let mut faults = study.faults(place);
    for fault in faults.iter_mut().filter(|fault| examination.trials.iter().all(|it| it.board != fault.trial.board)) {
        (fault.trial, fault.shown) = (study.case.trial.clone(), Shown::Nowhere);
    }
    if study.case.trial.was_stopped() {
        faults.insert(0, Fault::on(study.case.trial.clone(), Shown::AsWritten));
    }
    with_observations(examination, faults)
}

/// Gives each observation that has a line, or is about a stall, to the fault that it explains.
fn with_observations(examination: &Examination, mut faults: Vec<Fault>) -> Vec<Fault> {
    for observation in &examination.observations {
        let is_told =
            faults.iter().any(|fault| fault.observation.as_ref().is_some_and(|it| it.id() == observation.id()));
        let line = match observation {
            Observation::MissingReturn { line }
            | Observation::OutOfBounds { line, .. }
            | Observation::EndlessLoop { line, .. }
            | Observation::EndlessRecursion { line, .. } => Some(*line),
            Observation::TooSlow(_) | Observation::OnlyExitCode { .. } | Observation::OutputVaries { .. } => None,
            _ => continue,
        };
        let is_endless = matches!(observation, Observation::EndlessRecursion { .. });
        let is_open = |fault: &&mut Fault| {
            (fault.mend.is_none() || is_endless && !fault.trial.has_answered())
                && fault.observation.is_none()
                && (is_endless && fault.trial.has_crashed()
                    || examination.case().is_some_and(|case| case.trial.board == fault.trial.board))
        };
        if let Some(fault) = faults.iter_mut().find(is_open).filter(|_| !is_told) {
            fault.observation = Some(observation.clone());
            // An overrun in the roll follows from a tilt that leaves a marble in a wall.
            if let Some(line) = line.filter(|_| fault.stretch.is_none() && fault.mend.is_none()) {
                fault.lines = vec![line];
            }
        }
    }
    faults.truncate(MOST_FAULTS);
    faults
}

struct Finder<'b, 'a, W: Workshop> {
    bench: &'b mut Bench<'a, W>,
    original: &'b mut W::Runner,
    mending: &'b Mending,
    follower: Option<&'b Follower>,
    place: Place<'b>,
    has_failed_to_follow: bool,
}

pub async fn find<W: Workshop>(
    bench: &mut Bench<'_, W>,
    original: &mut W::Runner,
    mut mending: Mending,
    place: Place<'_>,
    shows_edits: bool,
) -> (Vec<Fault>, Following) {
    bench.workshop.enter(Stage::Following);
    bench.allow(8);
    let follower = Follower::calibrate(bench, &mending.sample.edits).await.or(mending.follower.take());
    let mut finder =
        Finder { bench, original, mending: &mending, follower: follower.as_ref(), place, has_failed_to_follow: false };
    let mut faults: Vec<Fault> = Vec::new();
    let mut merged: Vec<Vec<usize>> = Vec::new();
    for repair in &mending.repairs {
        let Some(fault) = finder.mended(repair).await else { continue };
        // The same mistake in several places is one fault.
        if let Some(place) =
            faults.iter().position(|known| known.mistake().is_some() && known.mistake() == fault.mistake())
        {
            faults[place].lines.extend(fault.lines);
            merged[place].extend(&repair.edits);
        } else {
            faults.push(fault);
            merged.push(repair.edits.clone());
        }
    }
    for (mend, edits) in faults.iter_mut().filter_map(|fault| fault.mend.as_mut()).zip(merged) {
        mend.edited = shows_edits.then(|| finder.bench.edited(&edits));
    }
    faults.sort_by_cached_key(|fault| {
        (fault.shown, fault.trial.symptom().map(|it| it.min(Symptom::Silence)), sketch::simplicity(&fault.trial.board))
    });
    if !mending.is_whole {
        let mut left = finder.left().await;
        left.retain(|fault| {
            fault.mistake().is_none()
                || faults.iter().all(|known| known.mistake() != fault.mistake())
                || fault.tilt.is_some()
        });
        left.sort_by_key(|fault| fault.lines.is_empty());
        faults.extend(left);
    }
    let following = if finder.has_failed_to_follow { Following::Failed } else { Following::Done };
    (with_observations(finder.bench.examination, faults), following)
}

impl<W: Workshop> Finder<'_, '_, W> {
    async fn study(&mut self, edits: &[usize], only_where_right: Option<&[usize]>, boards: &[Board]) -> Option<Study> {
        self.bench.allow(if only_where_right.is_some() { 3 } else { 4 });
        let (examination, most_statements) = (self.bench.examination, self.bench.statements_for(LIGHT / 2));
        let mut variation = Variation { bench: self.bench, edits, only_where_right, most_statements };
        let (case, trials) = judge::study(&mut variation, examination, boards).await?;
        Some(Study::new(case, trials, Shown::WithOthersMended))
    }

    async fn mended(&mut self, repair: &Repair) -> Option<Fault> {
        let examination = self.bench.examination;
        let all: Vec<usize> = self.mending.edits().into_iter().chain(repair.shallow).collect();
        let others: Vec<usize> = all.iter().copied().filter(|edit| !repair.edits.contains(edit)).collect();
        let edit = self.bench.edits[repair.edits[0]].clone();
        let lines: IndexSet<usize> = repair.edits.iter().flat_map(|&it| self.bench.edits[it].lines.clone()).collect();
        let shows_it = |trial: &&Trial| edit.kind != EditKind::Print || !trial.was_stopped();
        let first = repair.mended.iter().find(shows_it).unwrap_or(&examination.case()?.trial);

        let mut fault = Fault::on(first.clone(), Shown::WithOthersMended);
        let observed =
            |is_wanted: fn(&Observation) -> bool| examination.observations.iter().find(|it| is_wanted(it)).cloned();
        match edit.kind {
            EditKind::Print => fault.mistakes = vec![named_by_the_edit(Mistake::ExtraOutput)],
            EditKind::Spelling => {}
            EditKind::HoleLetter => fault.observation = Some(Observation::ZeroForHole { line: edit.lines[0] }),
            EditKind::MissingReturn => {
                fault.observation = observed(|it| matches!(it, Observation::MissingReturn { .. }));
            }
            EditKind::ArraySize => fault.observation = observed(|it| matches!(it, Observation::OutOfBounds { .. })),
            _ => self.study_alone(repair, &others, &all, &mut fault).await,
        }
        self.bench.allow(8);
        if fault.trial.has_crashed() && fault.observation.is_none() {
            fault.crash = self
                .bench
                .run_one(Try::new(&fault.trial.board, &others, self.bench.statements_for(LIGHT)))
                .await
                .and_then(|run| run.crash);
            fault.crash = fault
                .crash
                .take()
                .filter(|it| it.line.is_some())
                .or(Some(Crash { line: self.place.crash_line, ..Crash::read(&fault.trial.errors, self.place.file) }));
        } else if fault.trial.was_stopped() && fault.observation.is_none() && edit.kind != EditKind::Print {
            fault.observation = super::follow::stall_on(self.bench, &others, &fault.trial.board, true)
                .await
                .and_then(|stall| stall.observation);
        }
        self.confirm(&mut fault, &others).await;
        fault.lines = lines.into_iter().collect();
        if edit.kind == EditKind::Print {
            fault.lines.sort_unstable();
        } else if let Some(Observation::OutOfBounds { line, .. }) = fault.observation {
            fault.lines.extend((!fault.lines.contains(&line)).then_some(line));
        }
        fault.lacks_a_limit = edit.kind == EditKind::AddLimit && edits::limit_tests(self.bench.outline).is_empty();
        fault.mend = Some(Mend { boards: repair.mended.len(), edited: None });
        Some(fault)
    }

    /// Names a fault, and finds its board and its departure, with all the others mended.
    async fn study_alone(&mut self, repair: &Repair, others: &[usize], all: &[usize], fault: &mut Fault) {
        let examination = self.bench.examination;
        let is_the_only_one = self.mending.is_whole && self.mending.repairs.len() == 1;
        let mut boards: Vec<Board> = examination.case().map(|case| case.trial.board.clone()).into_iter().collect();
        boards.extend(
            repair
                .mended
                .iter()
                .chain(self.mending.sample.runs.iter().map(|run| &run.trial))
                .map(|trial| trial.board.clone()),
        );
        let study = if is_the_only_one {
            Study::of(examination)
        } else {
            self.study(others, (!self.mending.is_whole || repair.shallow.is_some()).then_some(all), &boards).await
        };
        if let Some(study) = &study {
            fault.mistakes = study.named().into();
            let shown_on = fault
                .mistakes
                .first()
                .filter(|_| fault.mistakes.len() > 1)
                .and_then(|named| study.trial_on(named.board.as_ref()?));
            fault.trial = shown_on.unwrap_or(&study.case.trial).clone();
        }
        if fault.mistakes.is_empty() {
            let kind = self.bench.edits[repair.edits[0]].kind;
            let by_the_limit = repair
                .mended
                .first()
                .filter(|_| EditKind::AT_THE_LIMIT.contains(&kind) && repair.mended.iter().all(Trial::is_at_the_limit));
            let by_the_limit = by_the_limit
                .map(|it| if it.right.path().is_some() { Mistake::LimitTooLow } else { Mistake::LimitTooHigh });
            let is_about_answers = repair.mended.iter().any(Trial::has_answered);
            let mistake = by_the_limit.or(self.bench.edits[repair.edits[0]].mistake.filter(|_| is_about_answers));
            fault.mistakes.extend(mistake.map(named_by_the_edit));
        }
        if let Some(study) = &study {
            self.follow(study, others, fault, false).await;
        }
    }

    /// Adds the departure, and takes its board if the fault's own shows none.
    async fn follow(&mut self, study: &Study, edits: &[usize], fault: &mut Fault, is_unmended: bool) {
        let is_in_the_search =
            |named: &Named| !matches!(named.mistake.part(), Part::Output | Part::Path | Part::Reading);
        if !fault.trial.has_answered_wrongly() || !fault.mistakes.iter().all(is_in_the_search) {
            return;
        }
        let Some(follower) = self.follower else {
            self.has_failed_to_follow |= is_unmended && fault.mistakes.is_empty();
            return;
        };
        self.bench.allow(6);
        // Other boards may belong to another mistake. The smallest often hides a wrong tilt as one that moves nothing.
        let is_only_the_tilt = study.is_all_named() && matches!(study.named(), [it] if it.mistake.part() == Part::Tilt);
        let takes_other_boards = fault.mistakes.is_empty() || is_only_the_tilt;
        let alike = study.trials.iter().filter(|it| it.has_answered_wrongly() && takes_other_boards);
        let failing: IndexSet<Board> =
            std::iter::once(&fault.trial).chain(alike).map(|it| it.board.clone()).take(FAILING_BOARDS).collect();
        let failing: Vec<Board> = failing.into_iter().collect();
        let won = study.trials.iter().filter(|it| it.failure.is_none() && it.right.tilts() > Some(2));
        let passing: Vec<Board> = won.map(|it| it.board.clone()).take(PASSING_BOARDS).collect();
        let has_right_tilts = !fault.mistakes.is_empty()
            && fault.mistakes.iter().all(|it| !matches!(it.mistake.part(), Part::Tilt | Part::Outcome));
        match follower
            .depart(self.bench, &Runs { edits, failing: &failing, passing: &passing, has_right_tilts }, is_unmended)
            .await
        {
            Ok(Some((departure, test))) => {
                fault.trial = study.trial_on(&departure.board).unwrap_or(&fault.trial).clone();
                fault.deciding_test = test.map(|it| self.bench.outline.statement(it).line());
                fault.lines.extend(fault.deciding_test);
                fault.departure = Some(departure);
            }
            Ok(None) => {}
            Err(()) => {
                self.has_failed_to_follow |= is_unmended && fault.mistakes.is_empty();
                return;
            }
        }
        if fault.departure.as_ref().is_some_and(|it| it.kind.got().is_some()) {
            let more = study
                .trials
                .iter()
                .filter(|it| it.has_answered_wrongly())
                .map(|it| it.board.clone())
                .step_by(3)
                .take(FAILING_BOARDS);
            let steps = follower.steps(self.bench, edits, &[failing, passing, more.collect()].concat()).await;
            fault.tilt = steps.wrong_tilt();
            let statements = follower.statements_of_the_tilt(self.bench.outline, &steps);
            if let Some((first, last)) = statements
                .first()
                .zip(statements.iter().map(|it| it.last_line()).max())
                .filter(|_| is_unmended && fault.tilt.is_some())
            {
                fault.stretch = Some(first.line()..=last);
                fault.lines = fault
                    .deciding_test
                    .into_iter()
                    .chain(statements.iter().map(|it| it.line()))
                    .collect::<IndexSet<_>>()
                    .into_iter()
                    .collect();
            }
        }
    }

    /// `edits` are those that were on in the copy that showed the fault.
    async fn confirm(&mut self, fault: &mut Fault, edits: &[usize]) {
        let others: Vec<usize> =
            edits.iter().copied().filter(|&it| self.bench.edits[it].kind != EditKind::Shallow).collect();
        let was_lowered = others.len() < edits.len() || !self.bench.examination.leads.is_empty();
        confirm(self.bench, self.original, fault, &others, was_lowered).await;
    }

    /// The faults that no edit mends.
    async fn left(&mut self) -> Vec<Fault> {
        let (examination, sample) = (self.bench.examination, &self.mending.sample);
        let is_untouched = self.mending.repairs.is_empty();
        let is_cut_short = examination.case().and_then(|case| case.diagnosis.as_ref()).is_none_or(|it| it.is_cut_short);
        let mut study = None;
        if !is_untouched || is_cut_short && sample.stall.is_some() {
            let boards: Vec<Board> = sample.failing().map(|run| run.trial.board.clone()).collect();
            study = self.study(&sample.edits, None, &boards).await;
            if let Some(diagnosis) =
                study.as_mut().and_then(|it| it.case.diagnosis.as_mut()).filter(|_| sample.shallow.is_some())
            {
                diagnosis.mistakes.retain(|named| named.mistake.part() != Part::Limit);
            }
        }
        let study = study.or_else(|| Study::of(examination).filter(|_| is_untouched));

        let mut faults = Vec::new();
        if let Some(stall) = &sample.stall {
            let (observation, lines) = (stall.observation.clone(), Vec::from_iter(stall.line));
            faults.push(Fault { observation, lines, ..Fault::on(stall.trial.clone(), Shown::WithOthersMended) });
        } else if let Some(case) = examination.case().filter(|case| case.trial.was_stopped() && is_untouched) {
            faults.push(Fault::on(case.trial.clone(), Shown::AsWritten));
        }
        let Some(study) = study else {
            // The copy passes, but the program with the same edits does not.
            let failing = sample.failing().find(|run| !run.trial.was_stopped());
            faults.extend(failing.map(|run| Fault::on(run.trial.clone(), Shown::WithOthersMended)));
            return faults;
        };
        for mut fault in study.faults(Some(self.place)) {
            self.bench.allow(8);
            if fault.crash.is_some() && study.shown == Shown::WithOthersMended {
                fault.crash = self
                    .bench
                    .run_one(Try::new(&fault.trial.board, &sample.edits, self.bench.statements_for(LIGHT)))
                    .await
                    .and_then(|run| run.crash);
                fault.lines = fault.crash.iter().filter_map(|crash| crash.line).collect();
            }
            self.follow(&study, &sample.edits, &mut fault, true).await;
            let fails_only_at_the_limit = fault.lines.is_empty()
                && fault.trial.is_at_the_limit()
                && study.trials.iter().filter(|it| it.has_answered_wrongly()).all(Trial::is_at_the_limit);
            if fault.mistake().map_or(fails_only_at_the_limit, |it| it.part() == Part::Limit) {
                let tests = edits::limit_tests(self.bench.outline);
                fault.lacks_a_limit = tests.is_empty()
                    && examination.observations.iter().any(|it| matches!(it, Observation::FitsOtherProblem(_)));
                fault.lines = tests.iter().map(|it| it.line()).collect();
            }
            // Several ways in which one tilt is wrong are one fault.
            match faults.iter_mut().find(|known| known.stretch.is_some() && fault.stretch.is_some()) {
                Some(known) => known.mistakes.extend(fault.mistakes),
                None => faults.push(fault),
            }
        }
        for fault in &mut faults {
            self.confirm(fault, &sample.edits).await;
        }
        faults
    }
}

const fn named_by_the_edit(mistake: Mistake) -> Named {
    Named { mistake, directions: Directions::ALL, sign: None, board: None }
}
