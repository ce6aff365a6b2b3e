//! All that a judgement found, as values.

use std::ops::RangeInclusive;

use indexmap::IndexSet;

use super::follow::{Departure, DepartureKind, WrongTilt};
use super::{Crash, Tell, Unbuilt, Work, crash};
use crate::board::Board;
use crate::judge::exercise::Slip;
use crate::judge::{
    BuildFailure, Case, Conclusion, Examination, Limitation, Mark, Mistake, Named, Note, Observation, Plan, Rule,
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
    /// The plainest first.
    pub faults: Vec<Fault>,
    pub following: Following,
    /// There is none unless one was asked for.
    pub fix: Option<Fix>,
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
    pub slip: Option<Slip>,
    /// How much of it has been left in.
    pub tell: Tell,
}

/// One thing that is wrong in the program's text.
#[derive(Clone, Debug)]
pub struct Fault {
    pub mistakes: Vec<Named>,
    pub observation: Option<Observation>,
    pub crash: Option<Crash>,
    pub tilt: Option<WrongTilt>,
    pub departure: Option<Departure>,
    /// What a program with this fault does on the board that shows it.
    pub trial: Trial,
    pub shown: Shown,
    /// The likeliest first.
    pub lines: Vec<usize>,
    pub mend: Option<Mend>,
    /// Had this test gone the other way at the departure, the search would have gone right there.
    pub deciding_test: Option<usize>,
    /// The lines that make up a tilt which no small edit mends.
    pub stretch: Option<RangeInclusive<usize>>,
    /// The program has no test of the count at all.
    pub lacks_a_limit: bool,
}

/// Whose run a fault's trial is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    AsWritten,
    /// The program as written fails there in another way, or not at all.
    WithOthersMended,
    /// Only a copy shows it, so the trial is that of the program's failing board.
    Nowhere,
}

/// The evidence that a fault is on its lines.
#[derive(Clone, Debug)]
pub struct Mend {
    /// How many of the boards tried it puts right.
    pub boards: usize,
    /// The program with this edit alone, if a fix was asked for.
    pub edited: Option<Edited>,
}

#[derive(Clone, Debug)]
pub struct Edited {
    pub text: String,
    /// As a diff of the user's file, where that has the program's lines.
    pub patch: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Following {
    /// It was followed, or the cause is known without.
    Done,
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

impl Fault {
    pub const fn on(trial: Trial, shown: Shown) -> Self {
        Self {
            mistakes: Vec::new(),
            observation: None,
            crash: None,
            tilt: None,
            departure: None,
            trial,
            shown,
            lines: Vec::new(),
            mend: None,
            deciding_test: None,
            stretch: None,
            lacks_a_limit: false,
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.mistakes.first().map(|named| named.mistake)
    }

    /// Whether it breaks this rule itself. A fault may well spoil the boards of other rules.
    fn breaks(&self, result: &RuleResult, is_followed: bool) -> bool {
        let rule = result.rule;
        if !self.mistakes.is_empty() {
            return self.mistakes.iter().any(|named| rule.broken_by().contains(&named.mistake));
        }
        let kind = self.departure.as_ref().map(|departure| departure.kind);
        match rule {
            _ if self.observation.is_some() || self.crash.is_some() => false,
            Rule::Drop | Rule::Wide | Rule::Tall | Rule::Path => true,
            _ if rule.is_about_rolling() => self.tilt.is_some() || !is_followed,
            Rule::AfterLoss => matches!(kind, Some(DepartureKind::WentOnAfterLoss { .. })),
            Rule::BothDrop | Rule::BlueFirst => {
                self.tilt.is_none() && result.marks.iter().all(|&mark| mark == Mark::Wrong)
            }
            _ => false,
        }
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
            was_capped: false,
            is_for_a_page: false,
            refused_lines: Vec::new(),
            language: None,
            work: None,
            slip: None,
            tell: Tell::All,
        }
    }

    pub(super) fn of_source(self, submission: &Submission) -> Self {
        Self { source: Some(submission.text.clone()), language: Some(submission.language), ..self }
    }

    pub fn unbuilt(plan: &Plan, submission: &Submission, Unbuilt { failure, notes, limitation }: Unbuilt) -> Self {
        let is_partial = failure.is_none();
        let said = if let Some(BuildFailure::Rejected(said)) = &failure { said } else { "" };
        let refused_lines = crash::refused_lines(said, &submission.name, &submission.text);
        let examination = Examination::new(plan, failure.map_or(Conclusion::Nothing, Conclusion::DoesNotBuild));
        Self {
            notes,
            limitation,
            refused_lines,
            ..Self::of(Examination { is_partial, ..examination }).of_source(submission)
        }
    }

    pub fn explained(examination: Examination, faults: Vec<Fault>, fix: Option<Fix>) -> Self {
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

    pub fn case(&self) -> Option<&Case> {
        self.examination.case()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.examination.verdict().filter(|_| self.limitation.is_none())
    }

    /// The board that a page opens at.
    pub fn first_board(&self) -> Option<&Board> {
        self.case().map(|case| &case.trial.board).or_else(|| Some(&self.work.as_ref()?.effort.as_ref()?.board))
    }

    /// What the program was given when it failed.
    pub fn failing_input(&self) -> Option<String> {
        let board = self.case()?.trial.board.to_string();
        Some(self.slip.as_ref().map_or(board, |slip| slip.drill.to_string()))
    }

    pub fn right_answer(&self, trial: &Trial) -> String {
        self.slip.as_ref().map_or_else(|| self.examination.problem.answer(&trial.right), |slip| slip.drill.answer())
    }

    /// The first complaint of a compiler that refused it, without its place.
    pub fn refusal(&self) -> Option<&str> {
        let Conclusion::DoesNotBuild(BuildFailure::Rejected(said)) = &self.examination.conclusion else { return None };
        crash::complaint_in(said)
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
        let of_faults: Vec<&Observation> = self.faults.iter().filter_map(|fault| fault.observation.as_ref()).collect();
        let mut seen = IndexSet::new();
        let others =
            self.examination.observations.iter().filter(|it| of_faults.iter().all(|known| known.id() != it.id()));
        others.chain(of_faults.iter().copied()).filter(|it| seen.insert(it.id())).collect()
    }

    /// The first fault's that has one, with the line that the runs point at.
    pub fn departure(&self) -> Option<(&Departure, Option<usize>)> {
        self.faults.iter().find_map(|fault| Some((fault.departure.as_ref()?, fault.lines.first().copied())))
    }

    /// Each fault's first line, and then its others, but for a stretch.
    pub fn lines(&self) -> Vec<usize> {
        let firsts = self.faults.iter().filter_map(|fault| fault.lines.first());
        let others = self.faults.iter().filter(|fault| fault.stretch.is_none()).flat_map(|fault| &fault.lines);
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
        let mut results = self.case().map(|case| case.rules.clone()).unwrap_or_default();
        for result in &mut results {
            let is_named =
                self.examination.mistakes().iter().any(|named| result.rule.broken_by().contains(&named.mistake));
            if !is_named && !self.faults.iter().any(|fault| fault.breaks(result, self.following == Following::Done)) {
                result.marks.iter_mut().filter(|mark| **mark == Mark::Wrong).for_each(|mark| *mark = Mark::Unclear);
            }
        }
        results
    }
}
