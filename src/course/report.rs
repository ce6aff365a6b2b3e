//! All that a judgement found, as values.

use indexmap::IndexSet;

use super::{Other, Tell, Work};
use crate::board::Board;
use crate::explain::{self, Departure, Edited, Evidence, Fault, KnownRun, Shown, Unbuilt};
use crate::judge::exercise::TiltFailure;
use crate::judge::{
    BuildFailure, Conclusion, Counterexample, Examination, Limitation, Mark, Mistake, Note, Observation, Plan, Rule,
    RuleResult, Trial, Verdict,
};
use crate::submission::{Language, Submission};

/// How many lines the report as a whole points at. Each fault has all of its own.
const MOST_LINES: usize = 3;

#[derive(Clone, Debug)]
pub struct Report {
    pub examination: Examination,
    pub notes: Vec<Note>,
    /// What was found may be the browser's doing, so there is no verdict.
    pub limitation: Option<Limitation>,
    pub source: Option<String>,
    /// The first explains the failing board.
    pub faults: Vec<Fault>,
    pub following: Following,
    /// There is none unless one was asked for.
    pub fix: Option<Fix>,
    /// There is none unless an answer was given to check.
    pub other: Option<Other>,
    /// Its trials on the boards that it failed before it was edited.
    pub retried: Vec<Trial>,
    /// It is partial because its time was capped, and not because the user stopped it.
    pub was_capped: bool,
    /// Its reader has no flags to give.
    pub is_for_a_page: bool,
    /// Where the compiler found errors.
    pub refused_lines: Vec<usize>,
    pub language: Option<&'static Language>,
    /// What an accepted program spends.
    pub work: Option<Work>,
    /// Where a program for the exercise fails.
    pub tilt_failure: Option<TiltFailure>,
    /// How much of it has been left in.
    pub tell: Tell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Following {
    Done,
    /// Its runs are still being recorded.
    NotYet,
    NoSource,
    NotInThisLanguage,
    /// Its search could not be made out.
    Failed,
}

#[derive(Clone, Debug)]
pub enum Fix {
    /// The edited program passes the suite and a fresh hunt.
    Whole(Edited),
    NoneFound,
    /// The budget of work ended the search.
    OutOfWork,
    NotPossible,
}

/// Whether a fault breaks this rule itself. It may well spoil the boards of other rules.
fn breaks(fault: &Fault, rule: Rule) -> bool {
    match fault.evidence {
        _ if !fault.mistakes.is_empty() => fault.mistakes.iter().any(|named| rule.broken_by().contains(&named.mistake)),
        Evidence::WrongTilt { .. } => rule.is_about_rolling(),
        Evidence::PlayedOn { .. } | Evidence::WinMissed { .. } => matches!(rule, Rule::Drop | Rule::Hole),
        Evidence::LossCounted(_) => matches!(rule, Rule::BothDrop | Rule::BlueFirst),
        Evidence::Outputs | Evidence::Changed => {
            rule.is_about_rolling() || matches!(rule, Rule::Drop | Rule::Wide | Rule::Tall | Rule::Path)
        }
        _ => false,
    }
}

impl Report {
    pub const fn of(examination: Examination) -> Self {
        Self {
            examination,
            notes: Vec::new(),
            limitation: None,
            source: None,
            faults: Vec::new(),
            following: Following::Done,
            fix: None,
            other: None,
            retried: Vec::new(),
            was_capped: false,
            is_for_a_page: false,
            refused_lines: Vec::new(),
            language: None,
            work: None,
            tilt_failure: None,
            tell: Tell::All,
        }
    }

    pub(super) fn of_source(self, submission: &Submission) -> Self {
        Self { source: Some(submission.text.clone()), language: Some(submission.language), ..self }
    }

    pub fn unbuilt(plan: &Plan, submission: &Submission, Unbuilt { failure, notes, limitation }: Unbuilt) -> Self {
        let is_partial = failure.is_none();
        let said = if let Some(BuildFailure::Rejected(said)) = &failure { said } else { "" };
        let refused_lines = explain::refused_lines(said, &submission.name, &submission.text);
        let examination = Examination::new(plan, failure.map_or(Conclusion::Nothing, Conclusion::DoesNotBuild));
        Self {
            notes,
            limitation,
            refused_lines,
            ..Self::of(Examination { is_partial, ..examination }).of_source(submission)
        }
    }

    /// The first fault explains the board on top, so that board gives way to the fault's if it earns the same verdict.
    pub fn explained(mut examination: Examination, faults: Vec<Fault>, fix: Option<Fix>) -> Self {
        if let (Conclusion::Fails(case), Some(first)) = (&mut examination.conclusion, faults.first())
            && first.shown == Shown::AsWritten
            && first.trial.failure.map(Verdict::of) == case.trial.failure.map(Verdict::of)
        {
            case.trial = first.trial.clone();
        }
        Self { faults, fix, ..Self::of(examination) }
    }

    /// With this run of the program in the place of the one on the same board.
    pub(super) fn with_trial(mut self, trial: &Trial) -> Self {
        let Examination { conclusion, trials, .. } = &mut self.examination;
        let case = if let Conclusion::Fails(case) = conclusion { Some(&mut case.trial) } else { None };
        let of_faults = self.faults.iter_mut().filter(|it| it.shown != Shown::WithOthersMended).map(|it| &mut it.trial);
        for known in trials.iter_mut().chain(case).chain(of_faults).filter(|it| it.board == trial.board) {
            *known = trial.clone();
        }
        self
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.examination.counterexample()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.examination.verdict().filter(|_| self.limitation.is_none())
    }

    pub fn is_mended_by_an_answer(&self) -> bool {
        self.other.as_ref().is_some_and(|it| it.changes.is_some())
    }

    /// Those of the plan's own inputs, which for the exercise are the first.
    pub fn trials_of(&self, plan: &Plan) -> Vec<Trial> {
        let trials = &self.examination.trials;
        let of_boards = plan.boards.iter().filter_map(|board| trials.iter().find(|it| it.board == *board));
        trials.iter().take(plan.tilt_inputs.len()).chain(of_boards).cloned().collect()
    }

    /// The board that a page opens at.
    pub fn first_board(&self) -> Option<&Board> {
        self.counterexample()
            .map(|case| &case.trial.board)
            .or_else(|| Some(&self.work.as_ref()?.effort.as_ref()?.board))
    }

    /// What the program was given when it failed.
    pub fn failing_input(&self) -> Option<String> {
        let board = self.counterexample()?.trial.board.to_string();
        Some(self.tilt_failure.as_ref().map_or(board, |tilt_failure| tilt_failure.tilt_input.to_string()))
    }

    pub fn right_answer(&self, trial: &Trial) -> String {
        self.tilt_failure.as_ref().map_or_else(
            || self.examination.problem.answer(&trial.right),
            |tilt_failure| tilt_failure.tilt_input.answer(),
        )
    }

    /// The first complaint of a compiler that refused it, without its place.
    pub fn refusal(&self) -> Option<&str> {
        let Conclusion::DoesNotBuild(BuildFailure::Rejected(said)) = &self.examination.conclusion else { return None };
        explain::complaint_in(said)
    }

    /// Notes that the user stopped the work. A verdict that has been shown stands.
    pub const fn note_interruption(&mut self) {
        self.examination.is_partial |= self.work.is_none();
    }

    /// Those that the program shows as it is, and those that show once other faults are mended.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let named = self.examination.mistakes().iter().chain(self.faults.iter().flat_map(|fault| &fault.mistakes));
        let mut mistakes: Vec<Mistake> = named.map(|named| named.mistake).collect();
        mistakes.sort_unstable();
        mistakes.dedup();
        mistakes
    }

    pub fn observations(&self) -> Vec<&Observation> {
        let of_faults: Vec<&Observation> = self.faults.iter().filter_map(|fault| fault.observation()).collect();
        let mut seen = IndexSet::new();
        let others =
            self.examination.observations.iter().filter(|it| of_faults.iter().all(|known| known.id() != it.id()));
        others.chain(of_faults.iter().copied()).filter(|it| seen.insert(it.id())).collect()
    }

    /// That of the first fault that the program as written shows one of.
    pub fn departure(&self) -> Option<(&Fault, Departure)> {
        let mut as_written =
            self.faults.iter().filter(|it| it.shown == Shown::AsWritten && self.tilt_failure.is_none());
        as_written.find_map(|fault| Some((fault, fault.departure()?)))
    }

    /// One for each board that it shows the program itself to fail on.
    pub fn known_runs(&self) -> Vec<KnownRun> {
        let first =
            self.failing_input().zip(self.counterexample()).map(|(input, case)| KnownRun::of(input, &case.trial));
        let mut known_runs = Vec::from_iter(first);
        for fault in self.faults.iter().filter(|it| it.shown == Shown::AsWritten && self.tilt_failure.is_none()) {
            let input = fault.trial.board.to_string();
            if known_runs.iter().all(|known| known.input != input) {
                known_runs.push(KnownRun::of(input, &fault.trial));
            }
        }
        known_runs
    }

    /// Each fault's first line, and then its others.
    pub fn lines(&self) -> Vec<usize> {
        let firsts = self.faults.iter().filter_map(|fault| fault.lines.numbers().first());
        let others = self.faults.iter().flat_map(|fault| fault.lines.numbers());
        firsts
            .chain(others)
            .chain(&self.refused_lines)
            .copied()
            .collect::<IndexSet<_>>()
            .into_iter()
            .take(MOST_LINES)
            .collect()
    }

    /// A rule is wrong only if one of the faults breaks it, and else unclear.
    pub fn rules(&self) -> Vec<RuleResult> {
        let mut results = self.counterexample().map(|case| case.rules.clone()).unwrap_or_default();
        for result in &mut results {
            let is_named =
                self.examination.mistakes().iter().any(|named| result.rule.broken_by().contains(&named.mistake));
            if !is_named && !self.faults.iter().any(|fault| breaks(fault, result.rule)) {
                result.marks.iter_mut().filter(|mark| **mark == Mark::Wrong).for_each(|mark| *mark = Mark::Unclear);
            }
        }
        results
    }
}
