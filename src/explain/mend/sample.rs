//! The boards on which edits are compared, and how the copy does on them so far.

use indexmap::IndexSet;

use super::edits::EditKind;
use crate::board::Board;
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Tried, Try};
use crate::explain::follow::{Stall, stall_on};
use crate::judge::{Examination, LOWERED_LIMIT, Trial, keeps_its_answer, rule_boards, sketch, suite};
use crate::problem::LIMIT;
use crate::solve::Solver;

/// The work that a run may take. A search that remembers its positions needs a small part of it.
pub const LIGHT: u64 = 1_500_000;
/// Enough for every sequence of eleven tilts, in a compiled language.
const HEAVY: u64 = 400_000_000;
const FAILING: usize = 28;
const PASSING: usize = 28;
const FEWEST: usize = 72;
const MOST_NEWLY_FAILING: usize = 12;

pub struct Sample {
    boards: IndexSet<Board>,
    /// Boards that the real program, or its fix, is known to fail, however much work that takes.
    insisted: Vec<Board>,
    /// The edits that are on, with the one that lowers the limit.
    pub edits: Vec<usize>,
    pub shallow: Option<usize>,
    may_be_shallow: bool,
    /// One for each board whose result is known, the simplest first.
    pub runs: Vec<Tried>,
    /// The runs that met their bound on statements, with nothing to show that they are stuck.
    pub dear: Vec<Tried>,
    /// Why the copy does not end on some boards.
    pub stall: Option<Stall>,
}

/// At most `count` of the items, evenly spaced.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len().div_ceil(count).max(1))
}

impl Sample {
    pub fn of(examination: &Examination) -> Self {
        let mut trials: Vec<&Trial> = examination.trials.iter().chain(&examination.leads).collect();
        trials.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
        let (failing, passing): (Vec<&Trial>, Vec<&Trial>) =
            trials.into_iter().partition(|trial| trial.failure.is_some());
        let reported = examination.case().map(|case| &case.trial);
        let chosen = reported.iter().chain(spread(&failing, FAILING)).chain(spread(&passing, PASSING));
        let mut boards: IndexSet<Board> = chosen.map(|trial| trial.board.clone()).collect();
        boards.extend(examination.mistakes().iter().filter_map(|named| named.board.clone()));
        boards.extend([2, 3, LIMIT - 1, LIMIT, LIMIT + 1, LIMIT + 2].map(sketch::staircase));
        boards.extend([sketch::sealed(3), sketch::sealed(4)]);
        // Where nearly all boards fail, or few were run, the suite makes up the number.
        let spare = suite::boards(examination.problem);
        boards.extend(spread(&spare, FEWEST.saturating_sub(boards.len()).max(12)).cloned());
        let simplest = if examination.leads.is_empty() { failing.first().copied() } else { reported };
        let insisted = simplest.filter(|trial| !trial.was_stopped()).map(|trial| trial.board.clone());
        Self {
            boards,
            insisted: Vec::from_iter(insisted),
            edits: Vec::new(),
            shallow: None,
            may_be_shallow: true,
            runs: Vec::new(),
            dear: Vec::new(),
            stall: None,
        }
    }

    pub fn failing(&self) -> impl Iterator<Item = &Tried> {
        self.runs.iter().filter(|run| !run.is_right())
    }

    pub fn insist_on(&mut self, board: Board) {
        self.boards.insert(board.clone());
        self.insisted.insert(0, board);
    }

    /// How many statements an edited copy may run on a board.
    pub fn bound(bench: &Bench<impl Workshop>, before: &Tried) -> u64 {
        let light = bench.statements_for(LIGHT);
        if before.trial.was_stopped() { light } else { (4 * before.statements).max(light / 2) }
    }

    /// Under a lowered limit, only boards that are won well within it or never keep their answers.
    fn counts(&self, board: &Board) -> bool {
        self.shallow.is_none() || keeps_its_answer(board)
    }

    /// Runs the boards with these edits on. It fails if the budget does not allow it.
    pub async fn survey<W: Workshop>(&mut self, bench: &mut Bench<'_, W>, kept: &[usize]) -> bool {
        self.boards.sort_by_cached_key(sketch::simplicity);
        self.shallow = self.shallow.filter(|&edit| bench.goes_with(edit, kept));
        if self.may_be_shallow && self.shallow.is_none() {
            self.shallow = self.find_shallow(bench, kept).await;
        }
        let edits: Vec<usize> = kept.iter().copied().chain(self.shallow).collect();
        let light = bench.statements_for(LIGHT);
        let tries: Vec<Try> =
            self.boards.iter().filter(|it| self.counts(it)).map(|it| Try::new(it, &edits, light)).collect();
        let mut runs = bench.run(&tries).await;
        if runs.len() < tries.len() {
            return false;
        }

        let is_stopped = |run: &Tried| run.trial.was_stopped();
        (self.stall, self.dear) = (None, Vec::new());
        if let Some(first) = runs.iter().find(|run| is_stopped(run)) {
            let is_known =
                |it: &Trial| it.was_stopped() && runs.iter().any(|run| is_stopped(run) && run.trial.board == it.board);
            let known = bench.examination.trials.iter().find(|it| is_known(it)).map(|it| &it.board);
            self.stall = stall_on(bench, &edits, known.unwrap_or(&first.trial.board), known.is_some()).await;
        }
        // A board that is merely too dear says nothing, so only one or two are given what they need.
        if self.stall.is_none() {
            if self.shallow.is_none() && runs.iter().all(|run| run.is_right() || is_stopped(run)) {
                let at_the_limit = sketch::staircase(LIMIT);
                let dear = self
                    .insisted
                    .iter()
                    .find(|board| runs.iter().any(|run| is_stopped(run) && run.trial.board == **board));
                for run in runs.iter_mut().filter(|run| {
                    is_stopped(run) && dear.is_some_and(|dear| [dear, &at_the_limit].contains(&&run.trial.board))
                }) {
                    if let Some(again) =
                        bench.run_one(Try::new(&run.trial.board, &edits, bench.statements_for(HEAVY))).await
                    {
                        *run = again;
                    }
                }
            }
            (self.dear, runs) = runs.into_iter().partition(is_stopped);
        }
        (self.edits, self.runs) = (edits, runs);
        true
    }

    /// For a search of every sequence of tilts: an edit that makes it cheap, and changes nothing else.
    async fn find_shallow<W: Workshop>(&self, bench: &mut Bench<'_, W>, kept: &[usize]) -> Option<usize> {
        let (light, mut solver) = (bench.statements_for(LIGHT), Solver::new());
        let lost: Vec<&Board> = self.boards.iter().filter(|board| solver.solve(board).tilts().is_none()).collect();
        let tries: Vec<Try> = spread(&lost, 4).map(|board| Try::new(board, kept, light / 4)).collect();
        let dear: Vec<Board> = bench
            .run(&tries)
            .await
            .into_iter()
            .filter(|run| run.trial.was_stopped())
            .map(|run| run.trial.board)
            .collect();
        let is_lowering = |&edit: &usize| {
            bench.edits[edit].kind == EditKind::Shallow && bench.goes_with(edit, kept) && bench.is_at_hand(edit, kept)
        };
        // A program that is too slow must be made quicker, not spared the work.
        let is_too_slow = bench.examination.case().is_some_and(|case| case.trial.was_stopped());
        let lowerings: Vec<usize> =
            (0..bench.edits.len()).filter(is_lowering).filter(|_| dear.len() > 1 && !is_too_slow).collect();
        for edit in lowerings {
            let edits = [kept, &[edit]].concat();
            let tries: Vec<Try> = dear.iter().map(|board| Try::new(board, &edits, light)).collect();
            if bench.run(&tries).await.iter().all(|run| run.trial.has_answered()) {
                return Some(edit);
            }
        }
        None
    }

    /// Once every board is right: looks for more that fail, and then lifts a lowered limit. It tells
    /// whether there is anything new to survey.
    pub async fn widen<W: Workshop>(&mut self, bench: &mut Bench<'_, W>) -> bool {
        let Examination { problem, trials, .. } = bench.examination;
        let known = trials.iter().filter(|trial| trial.failure.is_some()).map(|trial| trial.board.clone());
        let mut more: IndexSet<Board> = known.chain(suite::boards(*problem)).chain(rule_boards(*problem)).collect();
        more.retain(|board| !self.boards.contains(board) && self.counts(board));
        let is_dear = self.shallow.is_none() && !self.may_be_shallow;
        if !is_dear {
            let tries: Vec<Try> =
                more.iter().map(|board| Try::new(board, &self.edits, bench.statements_for(LIGHT / 2))).collect();
            let runs = bench.run(&tries).await;
            let failing: Vec<&Tried> = runs.iter().filter(|run| !run.is_right() && !run.trial.was_stopped()).collect();
            self.boards.extend(spread(&failing, MOST_NEWLY_FAILING).map(|run| run.trial.board.clone()));
            if !failing.is_empty() {
                return true;
            }
        }
        if self.shallow.take().is_none() {
            return false;
        }
        self.may_be_shallow = false;
        let deep = trials
            .iter()
            .filter(|it| it.has_answered_wrongly() && Solver::new().solve(&it.board).tilts() >= Some(LOWERED_LIMIT));
        self.insisted = Vec::from_iter(
            deep.min_by_key(|it| (it.right.path().is_some(), sketch::simplicity(&it.board))).map(|it| it.board.clone()),
        );
        self.boards.extend(self.insisted.clone());
        true
    }

    /// Whether other edits get all its boards right too.
    pub async fn passes<W: Workshop>(&self, bench: &mut Bench<'_, W>, edits: &[usize]) -> bool {
        for some in self.runs.chunks(16) {
            let tries: Vec<Try> =
                some.iter().map(|run| Try::new(&run.trial.board, edits, Self::bound(bench, run))).collect();
            if bench.run(&tries).await.iter().filter(|run| run.is_right()).count() < tries.len() {
                return false;
            }
        }
        self.may_be_shallow
    }
}
