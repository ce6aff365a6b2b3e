//! From a failing board to the faults: locate them, see past those that hide others, and repair last.

use std::time::Duration;

use super::origins::{self, Origins};
use super::variant::{HUNT, Judged, Variant};
use super::{Fix, Following};
use crate::board::Board;
use crate::dialect::Outline;
use crate::dialect::idioms::lowerings;
use crate::explain::{self, Crash, Edited, Evidence, Fault, Lines, Located, Recorder, Shown, Workshop, overrun};
use crate::judge::{Examination, Job, Plan, Runner, Setting, Stage, Trial};
use crate::problem::LIMIT;
use crate::repair::{self, Budget, Candidate};
use crate::submission::{Purpose, Submission};

const MOST_EDITS: usize = 5;
/// A search of every sequence of tilts is recorded with this limit, so that a trace holds the whole of it.
const RECORDED_LIMIT: usize = 4;
/// How long a copy is searched for a failing board when no fix rests on that.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Inquiry<'a, W> {
    pub workshop: &'a mut W,
    pub submission: &'a Submission,
    pub wants_fix: bool,
}

/// The program, or a copy with some edits, with what is wrong with it.
#[derive(Clone)]
pub struct Draft {
    text: String,
    pub examination: Examination,
    /// On its own lines.
    pub faults: Vec<Fault>,
    pub following: Following,
}

impl Draft {
    fn gets_right(&self, board: &Board) -> bool {
        self.examination.all_trials().any(|it| it.board == *board && it.failure.is_none())
    }
}

/// An edit that was kept.
struct Step {
    mended: Fault,
    next: Draft,
    /// The evidence does not ask for it, and it may only hide the fault. Only a whole fix can bear it out.
    is_doubtful: bool,
}

impl<W: Workshop> Inquiry<'_, W> {
    /// `recorder` is one of this text, if that has been built.
    pub async fn locate(
        &mut self,
        text: &str,
        mut examination: Examination,
        runner: &mut W::Runner,
        recorder: Option<Recorder<W::Runner>>,
    ) -> Draft {
        let Submission { language, name, .. } = self.submission;
        self.workshop.enter(Stage::Following);
        let crashed = examination.counterexample().map(|case| &case.trial).filter(|trial| trial.has_crashed());
        let mut crash = crashed.map(|trial| Crash::read(&trial.errors, name));
        if language.has_sanitizers()
            && overrun::may_be_the_cause(&examination)
            && let Ok(mut runner) = self.workshop.build(text.into(), Purpose::Sanitizing).await
        {
            let (observation, line) = overrun::find(&mut runner, name, &examination).await;
            examination.observations.extend(observation);
            crash = crash.map(|it| Crash { line: it.line.or(line), ..it });
        }

        let mut located = None;
        if let Some(outline) = language.dialect.and_then(|dialect| Outline::of(text, dialect)) {
            located = self.check(&outline, &examination, recorder, crash.clone()).await;
        }
        examination.is_partial |= runner.is_stopped();
        let following = match &located {
            Some(Located { is_followed: true, .. }) => Following::Done,
            _ if language.dialect.is_none() => Following::NotInThisLanguage,
            _ => Following::Failed,
        };
        let mut faults = Vec::new();
        for fault in located.map_or_else(|| explain::from_outputs(&examination, crash), |it| it.faults) {
            faults.extend(confirmed(runner, &examination, fault).await);
        }
        Draft { text: text.into(), examination, faults, following }
    }

    async fn check(
        &mut self,
        outline: &Outline<'_>,
        examination: &Examination,
        recorder: Option<Recorder<W::Runner>>,
        crash: Option<Crash>,
    ) -> Option<Located> {
        let Examination { task, form, problem, .. } = *examination;
        let mut recorder = match recorder {
            Some(recorder) => recorder,
            None => Recorder::uncalibrated(self.workshop, outline).await?,
        };
        recorder.calibrate(task, form).await?;
        // A program that is too slow must be seen as it is.
        let has_answered = examination.counterexample().is_some_and(|case| !case.trial.was_stopped());
        if recorder.prunes_nothing && has_answered && problem.limit().is_some() {
            for changes in lowerings(outline, LIMIT - RECORDED_LIMIT).iter().take(2) {
                let text = outline.changed(&Vec::from_iter(changes));
                let Some(mut lowered) =
                    Recorder::uncalibrated(self.workshop, &Outline::of(&text, outline.dialect)?).await
                else {
                    continue;
                };
                lowered.calibrate(task, form).await?;
                if lowered.deepest.abs_diff(RECORDED_LIMIT) <= 1 {
                    return explain::locate(&mut lowered, Some(RECORDED_LIMIT), outline, examination, crash).await;
                }
            }
        }
        explain::locate(&mut recorder, None, outline, examination, crash).await
    }

    /// Judges an edited text as the user's file was, and locates what is left.
    async fn judged(&mut self, text: &str, earlier: &Examination) -> Option<Draft> {
        self.workshop.enter(Stage::Verifying);
        let failing = earlier.trials.iter().filter(|trial| trial.failure.is_some()).map(|trial| trial.board.clone());
        let boards = failing.take(if self.wants_fix { usize::MAX } else { 0 }).collect();
        let plan = Plan { boards, hunt: HUNT, ..Plan::usual(earlier.task, earlier.limits) };
        let (language, patience) = (self.submission.language, (!self.wants_fix).then_some(PATIENCE));
        let variant = Variant { text, language, form: earlier.form, patience, is_to_be_recorded: true };
        let Judged { examination, mut runner, recorder, .. } = variant.judged(self.workshop, &plan).await.ok()?;
        match examination.counterexample() {
            _ if examination.is_partial => None,
            Some(_) => Some(self.locate(text, examination, &mut runner, recorder).await),
            None => Some(Draft { text: text.into(), examination, faults: Vec::new(), following: Following::Done }),
        }
    }

    /// The first fault that an edit mends.
    async fn mend_one(&mut self, draft: &Draft, budget: &mut Budget, given_up: &mut Vec<Fault>) -> Option<Step> {
        let outline = Outline::of(&draft.text, self.submission.language.dialect?)?;
        let origins = Origins::of(&self.submission.text, &draft.text);
        let mut faults: Vec<&Fault> = draft.faults.iter().filter(|it| it.lines != Lines::Unknown).collect();
        // Mending another fault lets the search get further, and a wrong limit then spoils more boards.
        faults.sort_by_key(|it| match it.evidence {
            Evidence::DebugPrints => 0,
            Evidence::WrongLimit { is_too_high: true } | Evidence::NoLimit => 1,
            _ => 2,
        });
        for fault in faults {
            let as_told = on_the_users_lines(fault, &origins);
            let mut candidates = repair::certain(&outline, &draft.examination, fault);
            if candidates.is_empty()
                && self.wants_fix
                && !given_up.iter().any(|it| it.is_like(&as_told) && it.trial.board == fault.trial.board)
            {
                self.workshop.enter(Stage::Mending);
                candidates = repair::candidates(self.workshop, &outline, &draft.examination, fault, budget).await;
            }
            for Candidate { text, is_called_for } in candidates.iter().filter(|it| it.text != draft.text) {
                if budget.is_spent() {
                    return None;
                }
                budget.pay_for_checking();
                if let Some(next) =
                    self.judged(text, &draft.examination).await.filter(|it| is_progress(draft, fault, it))
                {
                    let is_doubtful = !is_called_for && may_hide(draft, fault, &next);
                    return Some(Step { mended: as_told, next, is_doubtful });
                }
            }
            given_up.push(as_told);
        }
        None
    }

    /// The faults with those that they hide, and with their edits and the fix if those are wanted.
    pub async fn go_on(&mut self, mut draft: Draft) -> (Vec<Fault>, Option<Fix>, Following) {
        let Submission { text: original, .. } = self.submission;
        let edited = |text: String| Edited { patch: self.submission.patch(&text), text };
        let (mut faults, mut following) = (draft.faults.clone(), draft.following);
        let (mut budget, mut given_up) = (Budget::WHOLE, Vec::new());
        let mut before_any_doubt = None;
        for _ in 0..MOST_EDITS {
            let has_given_up_earlier = !given_up.is_empty();
            let mut step = self.mend_one(&draft, &mut budget, &mut given_up).await;
            // An edit may have been refused only because of a fault that has been mended since.
            if step.is_none() && has_given_up_earlier && self.wants_fix {
                given_up.clear();
                step = self.mend_one(&draft, &mut budget, &mut given_up).await;
            }
            let Some(Step { mended, next, is_doubtful }) = step else { break };
            if is_doubtful {
                before_any_doubt.get_or_insert_with(|| faults.clone());
            }
            if let Some(fault) =
                faults.iter_mut().find(|it| it.is_like(&mended) && it.edited.is_none()).filter(|_| self.wants_fix)
            {
                fault.edited = origins::alone(original, &draft.text, &next.text).map(edited);
            }
            let origins = Origins::of(original, &next.text);
            for fault in &next.faults {
                add(&mut faults, Fault { shown: Shown::WithOthersMended, ..on_the_users_lines(fault, &origins) });
            }
            following = if following == Following::Done { following } else { next.following };
            draft = next;
        }
        let fix = match draft.examination.counterexample() {
            _ if self.submission.language.dialect.is_none() => Fix::NotPossible,
            None => Fix::Whole(edited(draft.text)),
            Some(_) if budget.is_spent() => Fix::OutOfWork,
            Some(_) => Fix::NoneFound,
        };
        let faults = before_any_doubt.filter(|_| !matches!(fix, Fix::Whole(_))).unwrap_or(faults);
        (faults, self.wants_fix.then_some(fix), following)
    }
}

/// Whether an edit is kept: its check now passes, and no check finds a fault on a board that was right before.
fn is_progress(before: &Draft, mended: &Fault, after: &Draft) -> bool {
    if matches!(mended.evidence, Evidence::DebugPrints) {
        return true;
    }
    let origins = Origins::of(&before.text, &after.text);
    let was_right = |trial: &Trial| before.gets_right(&trial.board);
    let is_the_same = |fault: &Fault| {
        let is_on_its_board = fault.trial.board == mended.trial.board && fault.trial.agrees_with(&mended.trial);
        on_the_users_lines(fault, &origins).is_like(mended) || is_on_its_board && fault.lines == Lines::Unknown
    };
    // Once the search cannot be followed, every check passes.
    let is_checked = after.following == Following::Done || before.following != Following::Done;
    let is_unseen_damage = after.examination.counterexample().is_some_and(|case| was_right(&case.trial));
    is_checked && !is_unseen_damage && !after.faults.iter().any(|fault| is_the_same(fault) || was_right(&fault.trial))
}

/// Whether an edit may only keep the run away from a fault. That is all it takes to end a crash or a hang, and it shows
/// in the boards that it spoils only if the program won some.
fn may_hide(before: &Draft, mended: &Fault, after: &Draft) -> bool {
    let has_won = before.examination.all_trials().any(|it| it.failure.is_none() && it.right.path().is_some());
    let has_spoilt = after.examination.all_trials().any(|it| it.failure.is_some() && before.gets_right(&it.board));
    !mended.trial.has_answered() || !has_won || has_spoilt
}

fn on_the_users_lines(fault: &Fault, origins: &Origins) -> Fault {
    fault.clone().renumbered(&|line| origins.line(line))
}

/// A fault with its lines takes the place of one that had only its name.
fn add(faults: &mut Vec<Fault>, new: Fault) {
    let says_nothing = |it: &Fault| matches!(it.evidence, Evidence::Outputs) && it.mistakes.is_empty();
    let has_no_lines = faults.iter().any(|it| it.lines == Lines::Unknown);
    match faults.iter_mut().find(|known| known.is_like(&new)) {
        Some(known) if known.lines == Lines::Unknown && new.lines != Lines::Unknown => *known = new,
        Some(_) => {}
        None if says_nothing(&new) && has_no_lines => {}
        None => faults.push(new),
    }
}

/// A fault may have been seen on a board that only a copy with a lower limit has run. The program must fail it too.
async fn confirmed(runner: &mut impl Runner, examination: &Examination, fault: Fault) -> Option<Fault> {
    let Examination { problem, form, limits, trials, .. } = examination;
    let board = &fault.trial.board;
    if trials.iter().any(|it| it.board == *board) {
        return Some(fault);
    }
    let run = runner.run(&Job::whole(&[form.input(board).into()], Setting::Fresh, limits.time)).await.runs.pop()?;
    let trial = Trial::new(*problem, *form, board.clone(), &run);
    trial.fails_like(&fault.trial).then_some(Fault { trial, ..fault })
}
