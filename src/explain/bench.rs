//! The bench: runs woven copies of the program with any set of edits on, and counts the work.
//!
//! Work is counted in statements run, runs and builds, so a report does not depend on how quick or
//! busy the machine is.

use std::collections::BTreeSet;
use std::time::Duration;

use super::follow::Log;
use super::mend::LIGHT;
use super::mend::edits::{self, Edit};
use super::report::Edited;
use super::{Crash, Workshop};
use crate::board::{Board, Size};
use crate::dialect::{Change, Costs, Outline, Site, Splice, Woven};
use crate::judge::{Batch, Controls, Ending, Examination, Input, Job, Logging, Run, Runner, Setting, Trial};
use crate::problem::Problem;
use crate::submission::{Purpose, Submission};

/// The budget, in the units of [`Costs`]: a few seconds of one core, and with `--fix` three times as much.
const BUDGET: u64 = 1_200_000_000;
const BUDGET_FOR_A_FIX: u64 = 3 * BUDGET;
/// The exit code of a copy that meets its bound on statements.
const STOPPED: Ending = Ending::Exited(97);
/// Only a copy that waits, or is caught in a library's call, gets this far.
const LAST_STOP: Duration = Duration::from_secs(10);
/// The budget is looked at between this many runs.
const AT_ONCE: usize = 48;
const MOST_ATTEMPTS: usize = 5;
/// A copy for no more edits than this holds those alone, and builds much sooner.
const FEW_EDITS: usize = 12;

pub struct Bench<'a, W: Workshop> {
    pub workshop: &'a mut W,
    submission: &'a Submission,
    pub outline: &'a Outline<'a>,
    pub examination: &'a Examination,
    pub edits: Vec<Edit>,
    fittings: Vec<Fitting>,
    copies: Vec<Copy<W::Runner>>,
    pub costs: Costs,
    spent: u64,
    budget: u64,
    pub has_met_the_clock: bool,
    pub is_stopped: bool,
}

/// How an edit goes into a copy.
struct Fitting {
    needs_own_build: bool,
    places: BTreeSet<usize>,
    /// The compiler refuses it, or there is no room for it.
    is_left_out: bool,
}

struct Copy<R> {
    /// The edits that are spliced in for good.
    settled: Vec<usize>,
    /// There is none if it does not build.
    built: Option<(Woven, R)>,
    has_all_edits: bool,
}

/// A run to make.
#[derive(Clone)]
pub struct Try<'a> {
    pub board: &'a Board,
    pub edits: Vec<usize>,
    pub most_statements: u64,
    pub logging: Option<Logging>,
    pub flipped_test: Option<u64>,
}

pub struct Tried {
    /// A run that meets its bound on statements is out of time.
    pub trial: Trial,
    run: Run,
    pub statements: u64,
    pub log: Option<Log>,
    pub crash: Option<Crash>,
}

impl<'a> Try<'a> {
    pub fn new(board: &'a Board, edits: &[usize], most_statements: u64) -> Self {
        Self { board, edits: edits.into(), most_statements, logging: None, flipped_test: None }
    }

    pub fn logged(self, logging: Logging) -> Self {
        Self { logging: Some(logging), ..self }
    }
}

impl Tried {
    pub const fn is_right(&self) -> bool {
        self.trial.failure.is_none()
    }
}

impl<'a, W: Workshop> Bench<'a, W> {
    /// There is none if no copy builds and runs as the program does.
    pub async fn new(
        workshop: &'a mut W,
        submission: &'a Submission,
        outline: &'a Outline<'a>,
        examination: &'a Examination,
        wants_fix: bool,
    ) -> Option<Self> {
        let edits = edits::propose(outline, examination.problem, &examination.observations);
        let budget = if wants_fix { BUDGET_FOR_A_FIX } else { BUDGET };
        let mut bench = Self::with_edits(workshop, submission, outline, examination, edits).await?;
        bench.budget = budget;
        let is_faithful = bench.is_faithful().await;
        bench.spent = 0;
        is_faithful.then_some(bench)
    }

    /// There is none if no copy builds.
    pub async fn with_edits(
        workshop: &'a mut W,
        submission: &'a Submission,
        outline: &'a Outline<'a>,
        examination: &'a Examination,
        edits: Vec<Edit>,
    ) -> Option<Self> {
        let fitting = |(number, edit): (usize, &Edit)| Fitting {
            needs_own_build: !outline.can_switch(&edit.changes),
            places: outline.places(&edit.changes),
            is_left_out: number >= outline.dialect.most_edits(),
        };
        let fittings = edits.iter().enumerate().map(fitting).collect();
        let mut bench = Self {
            workshop,
            submission,
            outline,
            examination,
            edits,
            fittings,
            copies: Vec::new(),
            costs: outline.dialect.costs(),
            spent: 0,
            budget: BUDGET,
            has_met_the_clock: false,
            is_stopped: false,
        };
        bench.build(Vec::new(), None).await;
        bench.copies[0].built.is_some().then_some(bench)
    }

    /// A copy that fails where the program passes would have faults of our making mended.
    async fn is_faithful(&mut self) -> bool {
        let passed = self.examination.trials.iter().filter(|trial| trial.failure.is_none()).take(4);
        let tries: Vec<Try> = passed.map(|trial| Try::new(&trial.board, &[], self.statements_for(LIGHT))).collect();
        let runs = self.run(&tries).await;
        2 * runs.iter().filter(|run| !run.is_right() && !run.trial.was_stopped()).count() <= runs.len()
    }

    pub fn sites(&self) -> &[Site] {
        self.copies[0].built.as_ref().map_or(&[], |(woven, _)| &woven.sites)
    }

    pub const fn is_spent(&self) -> bool {
        self.spent >= self.budget || self.is_stopped
    }

    pub const fn work_left(&self) -> u64 {
        self.budget.saturating_sub(self.spent)
    }

    /// Gives the next piece of work this share of the usual budget, whatever was left.
    pub const fn allow(&mut self, share: u64) {
        self.budget = self.spent + BUDGET / share;
    }

    /// The statements that this much work pays for.
    pub const fn statements_for(&self, work: u64) -> u64 {
        work / self.costs.statement
    }

    /// Whether an edit can be on beside these in the copy that they need, with no further build.
    pub fn is_at_hand(&self, edit: usize, kept: &[usize]) -> bool {
        !self.fittings[edit].is_left_out && self.settled(&[kept, &[edit]].concat()) == self.settled(kept)
    }

    /// Whether an edit can be made to the text beside these at all.
    pub fn goes_with(&self, edit: usize, kept: &[usize]) -> bool {
        let clashes = |other: &Change| self.edits[edit].changes.iter().any(|it| it.clashes_with(other, self.outline));
        let is_possible = self.fittings[edit].needs_own_build || !self.fittings[edit].is_left_out;
        let has_room = |&other: &usize| {
            self.fittings[other].places.is_disjoint(&self.fittings[edit].places) || self.splices(other).is_some()
        };
        is_possible && kept.iter().all(has_room) && !kept.iter().flat_map(|&it| &self.edits[it].changes).any(clashes)
    }

    /// The user's text with these edits.
    pub fn edited(&self, edits: &[usize]) -> Edited {
        let text = self.outline.changed(&edits.iter().flat_map(|&it| &self.edits[it].changes).collect::<Vec<_>>());
        Edited { patch: self.submission.patch(&text), text }
    }

    fn splices(&self, edit: usize) -> Option<Vec<Splice>> {
        let splice = |change: &Change| if let Change::Replace(splice) = change { Some(splice.clone()) } else { None };
        self.edits[edit].changes.iter().map(splice).collect()
    }

    /// Those of a set that no switch can make. Of two that share a place, the earlier is spliced in.
    fn settled(&self, edits: &[usize]) -> Vec<usize> {
        let is_settled = |&(place, &edit): &(usize, &usize)| {
            let Fitting { needs_own_build, places, .. } = &self.fittings[edit];
            *needs_own_build || edits[place + 1..].iter().any(|&later| !self.fittings[later].places.is_disjoint(places))
        };
        edits.iter().enumerate().filter(is_settled).map(|(_, &edit)| edit).collect()
    }

    /// Builds a copy with all edits, or only with some. Those that the compiler refuses are left out.
    async fn build(&mut self, settled: Vec<usize>, only: Option<BTreeSet<usize>>) {
        let splices: Vec<Splice> = settled.iter().filter_map(|&edit| self.splices(edit)).flatten().collect();
        let mut is_in: Vec<bool> = (self.fittings.iter().enumerate())
            .map(|(edit, it)| {
                !it.needs_own_build && !it.is_left_out && only.as_ref().is_none_or(|only| only.contains(&edit))
            })
            .collect();
        let mut built = None;
        for attempt in 1..=MOST_ATTEMPTS {
            let changes: Vec<_> =
                self.edits.iter().zip(&is_in).map(|(edit, &is_in)| is_in.then_some(&edit.changes[..])).collect();
            let woven = self.outline.weave(&splices, &changes);
            self.spent += if only.is_some() { self.costs.build / 2 } else { self.costs.build };
            let said = match self.workshop.build(woven.text.clone(), Purpose::Woven).await {
                Ok(runner) => {
                    built = Some((woven, runner));
                    break;
                }
                Err(said) => said,
            };
            let present: Vec<usize> = (0..is_in.len()).filter(|&edit| is_in[edit]).collect();
            let mut refused = woven.refused(&said);
            if said.contains("code too large") {
                refused.extend(&present[present.len() / 2..]);
            } else if attempt == MOST_ATTEMPTS - 1 && settled.is_empty() {
                // A copy with no edits can still be followed.
                refused.extend(&present);
            } else if attempt == MOST_ATTEMPTS - 2 && !refused.is_empty() {
                // GCC complains of an unknown name only once, so edits like the refused ones go too.
                let kinds: Vec<_> = refused.iter().map(|&edit| self.edits[edit].kind).collect();
                refused.extend(present.iter().filter(|&&edit| kinds.contains(&self.edits[edit].kind)));
            } else if refused.is_empty() && settled.is_empty() {
                // What a compiler says of the flow of a whole function names no edit.
                refused.extend(present.iter().filter(|&&edit| attempt > 1 || self.splices(edit).is_none()));
            }
            if refused.is_empty() {
                break;
            }
            for edit in refused {
                is_in[edit] = false;
                self.fittings[edit].is_left_out |= settled.is_empty();
            }
        }
        self.copies.push(Copy { settled, built, has_all_edits: only.is_none() });
    }

    /// The number of a copy that can make these runs, which all need the same edits spliced in.
    async fn copy_for(&mut self, tries: &[Try<'_>]) -> usize {
        let settled = self.settled(&tries[0].edits);
        let switched: BTreeSet<usize> =
            tries.iter().flat_map(|it| &it.edits).copied().filter(|it| !settled.contains(it)).collect();
        let will_do = |copy: &Copy<_>| {
            let has_them = |(woven, _): &(Woven, _)| switched.iter().all(|&edit| !woven.switches[edit].is_empty());
            copy.settled == settled && (copy.has_all_edits || copy.built.as_ref().is_none_or(has_them))
        };
        if let Some(known) = self.copies.iter().position(will_do) {
            return known;
        }
        // A second copy for the same splices shows that they are here to stay.
        let is_first = self.copies.iter().all(|copy| copy.settled != settled);
        self.build(settled, Some(switched).filter(|it| it.len() <= FEW_EDITS && is_first)).await;
        self.copies.len() - 1
    }

    /// All the runs, or those that the budget allows.
    pub async fn run(&mut self, tries: &[Try<'_>]) -> Vec<Tried> {
        self.run_until(tries, &|_, _| false).await
    }

    pub async fn run_one(&mut self, one: Try<'_>) -> Option<Tried> {
        self.run(&[one]).await.pop()
    }

    /// Stops after the first trial that `is_last`.
    pub async fn run_until(&mut self, tries: &[Try<'_>], is_last: &(dyn Fn(usize, &Run) -> bool + Sync)) -> Vec<Tried> {
        let mut results = Vec::new();
        while results.len() < tries.len() && !self.is_spent() {
            let (done, left) = (results.len(), &tries[results.len()..]);
            let settled = self.settled(&left[0].edits);
            let alike = &left[..left.iter().take_while(|it| self.settled(&it.edits) == settled).count()];
            let copy = self.copy_for(alike).await;
            // Dear runs go two at a time, so that the budget is not overshot by much.
            let is_dear = alike[0].most_statements * self.costs.statement > BUDGET / 100;
            let some = &alike[..alike.len().min(if is_dear { 2 } else { AT_ONCE })];
            results.extend(self.run_copy(copy, some, &|index, run| is_last(done + index, run)).await);
            if results[done..].last().is_none_or(|last| is_last(results.len() - 1, &last.run)) {
                break;
            }
        }
        results
    }

    /// A whole run of a copy that counts these statements alone.
    pub async fn count(&mut self, statements: &[usize], board: &Board, logging: Logging) -> Option<Tried> {
        /// It fits a `long` of 32 bits.
        const NO_BOUND: u64 = 2_000_000_000;
        let woven = self.outline.counting(statements);
        let runner = self.workshop.build(woven.text.clone(), Purpose::Woven).await.ok()?;
        self.copies.push(Copy { settled: Vec::new(), built: Some((woven, runner)), has_all_edits: false });
        let tries = [Try::new(board, &[], NO_BOUND).logged(logging)];
        let run = self.run_copy(self.copies.len() - 1, &tries, &|_, _| false).await.pop();
        self.copies.pop();
        run
    }

    async fn run_copy(
        &mut self,
        copy: usize,
        tries: &[Try<'_>],
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Vec<Tried> {
        let Examination { problem, form, .. } = *self.examination;
        let Copy { settled, built, .. } = &mut self.copies[copy];
        let unbuilt =
            Run { ending: Ending::Exited(1), output: String::new(), errors: "Error".into(), time: Duration::ZERO };
        let mut runs = vec![unbuilt; tries.len()];
        if let Some((woven, runner)) = built {
            let input = |it: &Try| {
                let unsettled = it.edits.iter().filter(|edit| !settled.contains(edit));
                let switches = unsettled.flat_map(|&edit| woven.switches[edit].clone()).collect();
                let Try { most_statements, logging, flipped_test, .. } = *it;
                Input {
                    text: form.input(it.board),
                    controls: Some(Controls { most_statements, logging, flipped_test, switches }),
                }
            };
            let inputs: Vec<Input> = tries.iter().map(input).collect();
            // A run with no log takes seconds, so the budget is looked at after each.
            let is_last = &|index, run: &Run| has_no_log(run) || is_last(index, &as_the_programs(run.clone()).0);
            let batch = runner.run(&Job { is_last, ..Job::whole(&inputs, Setting::Quick, LAST_STOP) }).await;
            self.is_stopped |= batch.is_stopped;
            runs = batch.runs;
        }

        let woven = self.copies[copy].built.as_ref().map(|(woven, _)| woven);
        let mut all = Vec::new();
        for (it, run) in tries.iter().zip(runs) {
            self.has_met_the_clock |= run.ending == Ending::OutOfTime;
            let has_no_log = has_no_log(&run);
            let (run, log) = as_the_programs(run);
            let statements = if has_no_log { BUDGET / 4 / self.costs.statement } else { Log::statements_in(&log) };
            self.spent += self.costs.run + statements * self.costs.statement + Log::COST_OF_A_BYTE * log.len() as u64;

            let mut trial = Trial::new(problem, form, it.board.clone(), &run);
            let crash = trial.has_crashed().then(|| Crash::read(&run.errors, &self.submission.name));
            let crash = crash.map(|it| Crash { line: it.line.and_then(|line| woven?.users_line(line)), ..it });
            // The lines that a copy's crash text names are not the user's.
            trial.errors =
                crash.as_ref().map_or(String::new(), |it| it.error.clone().unwrap_or_else(|| "Error".into()));
            let sites = woven.map_or(0, |woven| woven.sites.len());
            let log =
                it.logging.and_then(|_| Log::read(&log, self.outline.statement_count(), sites, Size::of(it.board)));
            all.push(Tried { trial, run, statements, log, crash });
        }
        all
    }
}

const fn has_no_log(run: &Run) -> bool {
    matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::Flooded(_))
}

/// Starts to build the copy that a bench is likely to need first.
pub fn prepare(workshop: &mut impl Workshop, outline: &Outline, problem: Problem) {
    let edits = edits::propose(outline, problem, &[]);
    let is_in = |number: usize, edit: &Edit| number < outline.dialect.most_edits() && outline.can_switch(&edit.changes);
    let changes: Vec<_> = (0..).zip(&edits).map(|(number, it)| is_in(number, it).then_some(&it.changes[..])).collect();
    workshop.prepare(outline.weave(&[], &changes).text, Purpose::Woven);
}

/// A copy's run as the program's own would be, and its log.
fn as_the_programs(mut run: Run) -> (Run, String) {
    let log = Log::cut_from(&mut run.errors);
    let ending = if run.ending == STOPPED { Ending::OutOfTime } else { run.ending };
    (Run { ending, time: Duration::ZERO, ..run }, log)
}

/// A copy with some edits on, as a program that the judge can study.
pub struct Variation<'b, 'a, W: Workshop> {
    pub bench: &'b mut Bench<'a, W>,
    pub edits: &'b [usize],
    /// A board that these edits fail is spoilt by some other fault, so it goes unanswered.
    pub only_where_right: Option<&'b [usize]>,
    pub most_statements: u64,
}

impl<W: Workshop> Runner for Variation<'_, '_, W> {
    async fn run(&mut self, job: &Job<'_>) -> Batch {
        let board = |input: &Input| input.text.trim_start_matches("1\n").parse().expect("the judge gives whole boards");
        let boards: Vec<Board> = job.inputs.iter().map(board).collect();
        let mut runs = Vec::new();
        for some in boards.chunks(AT_ONCE / 2) {
            let tries =
                |edits| some.iter().map(|board| Try::new(board, edits, self.most_statements)).collect::<Vec<_>>();
            let mut results = self.bench.run(&tries(self.edits)).await;
            if let Some(mended) = self.only_where_right {
                let checks = self.bench.run(&tries(mended)).await;
                results.truncate(checks.len());
                for (it, _) in results.iter_mut().zip(checks).filter(|(_, check)| !check.is_right()) {
                    it.run.ending = Ending::OutOfTime;
                }
            }
            let done = runs.len();
            runs.extend(results.into_iter().map(|it| it.run));
            if let Some(last) = (done..runs.len()).find(|&index| (job.is_last)(index, &runs[index])) {
                runs.truncate(last + 1);
                break;
            }
        }
        Batch { runs, clock: Duration::ZERO, is_stopped: self.bench.is_spent() }
    }

    fn is_stopped(&self) -> bool {
        self.bench.copies[0].built.as_ref().is_some_and(|(_, runner)| runner.is_stopped())
    }

    fn has_shortcut(&self) -> bool {
        false
    }
}
