//! Searches for a few edits that make a program right, in a build that holds many.

use std::collections::HashSet;
use std::time::Duration;

use super::{Ending, Input, Job, Report, Run, Runner, Setting, Trial, sketch, suite};
use crate::board::Board;

const MOST_EDITS: usize = 4;
const FAILING_BOARDS: usize = 24;
const PASSING_BOARDS: usize = 20;
/// How many edits that mend the first board go on to all the others, and how many are built upon.
const FINALISTS: usize = 48;
const BRANCHES: usize = 3;
const RUN_LIMIT: Duration = Duration::from_secs(1);

pub struct Repairer<'a, R> {
    runner: R,
    report: &'a Report,
    /// The edits to try, likeliest first, each with the numbers that switch it on.
    edits: Vec<Vec<usize>>,
    /// The boards that a repair must get right before the suite is tried, failing ones first.
    boards: Vec<Board>,
    most_rounds: usize,
    /// Sets of edits to build upon, each with how many of `boards` it gets right.
    leads: Vec<(usize, Vec<usize>)>,
    /// Sets that get all of `boards` right, the likeliest last.
    hopefuls: Vec<Vec<usize>>,
    /// The edit that has mended the most by itself.
    pub best_single: Option<usize>,
    pub deadline: Duration,
    pub is_out_of_time: bool,
}

impl<'a, R: Runner> Repairer<'a, R> {
    pub fn new(runner: R, report: &'a Report, edits: Vec<Vec<usize>>, deadline: Duration) -> Self {
        let mut trials: Vec<&Trial> = report.trials.iter().collect();
        trials.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
        let (failing, passing): (Vec<&Trial>, Vec<&Trial>) =
            trials.into_iter().partition(|trial| trial.failure.is_some());
        let sample = spread(&failing, FAILING_BOARDS).chain(spread(&passing, PASSING_BOARDS));
        let mut boards: Vec<Board> = sample.map(|trial| trial.board.clone()).collect();
        // A program that hangs has been tried on few boards.
        let spare =
            suite::varied(report.problem).into_iter().filter(|board| !boards.contains(board)).collect::<Vec<_>>();
        boards.extend(spare.into_iter().take((FAILING_BOARDS + PASSING_BOARDS).saturating_sub(boards.len()).min(16)));
        let leads = vec![(0, Vec::new())];
        Self {
            runner,
            report,
            edits,
            boards,
            most_rounds: 0,
            leads,
            hopefuls: Vec::new(),
            best_single: None,
            deadline,
            is_out_of_time: false,
        }
    }

    /// The next set of edits, by their places in the list, that passes the suite.
    pub async fn next(&mut self) -> Option<Vec<usize>> {
        while !self.is_out_of_time {
            if let Some(set) = self.hopefuls.pop() {
                if self.passes_the_suite(&set).await {
                    return Some(self.without_needless(set).await);
                }
            } else {
                self.leads.sort_by_key(|(right, _)| *right);
                let (_, base) = self.leads.pop()?;
                self.extend(&base).await;
            }
        }
        None
    }

    /// Takes note that a set which passed the suite fails this board.
    pub fn refute(&mut self, set: Vec<usize>, board: Board) {
        self.boards.insert(0, board);
        if set.len() < MOST_EDITS {
            self.leads.push((self.boards.len() - 1, set));
        }
    }

    /// Whether each set of edits gets its board right. It stops early where `is_enough` says so.
    async fn run(
        &mut self,
        tries: &[(&[usize], &Board)],
        most_rounds: usize,
        is_enough: fn(bool) -> bool,
    ) -> Vec<(bool, Run)> {
        let Report { problem, form, .. } = *self.report;
        let input = |(set, board): &(&[usize], &Board)| Input {
            text: form.input(board),
            edits: std::iter::once(most_rounds).chain(set.iter().flat_map(|&edit| self.edits[edit].clone())).collect(),
        };
        let inputs: Vec<Input> = tries.iter().map(input).collect();
        let is_right =
            |index: usize, run: &Run| Trial::new(problem, form, tries[index].1.clone(), run).failure.is_none();
        let is_last = &|index, run: &Run| is_enough(is_right(index, run));
        let job = Job {
            inputs: &inputs,
            setting: Setting::Quick,
            time_limit: RUN_LIMIT,
            deadline: Some(self.deadline),
            is_last,
        };
        let batch = self.runner.run(&job).await;
        self.is_out_of_time |= batch.is_stopped || batch.clock >= self.deadline;
        batch.runs.into_iter().enumerate().map(|(index, run)| (is_right(index, &run), run)).collect()
    }

    /// For each set, which of the boards it gets right.
    async fn results(&mut self, sets: &[Vec<usize>], boards: &[Board], most_rounds: usize) -> Vec<Vec<bool>> {
        let tries: Vec<_> = sets.iter().flat_map(|set| boards.iter().map(move |board| (&set[..], board))).collect();
        let results: Vec<bool> = self.run(&tries, most_rounds, |_| false).await.into_iter().map(|(it, _)| it).collect();
        results.chunks_exact(boards.len()).map(<[bool]>::to_vec).collect()
    }

    /// A bound that leaves room for a good deal more work than this set of edits does on a board.
    async fn bound_for(&mut self, set: &[usize], boards: &[Board]) -> usize {
        const STOPPED: Ending = Ending::Exited(97);
        const FOR_ONE_THAT_HANGS: usize = 1 << 16;
        let tries: Vec<_> = boards.iter().map(|board| (set, board)).collect();
        for rounds in (10..=22).step_by(3).map(|power| 1 << power) {
            let stopped =
                self.run(&tries, rounds, |_| false).await.iter().filter(|(_, run)| run.ending == STOPPED).count();
            if stopped == 0 {
                return 16 * rounds;
            } else if rounds >= FOR_ONE_THAT_HANGS && self.report.case().is_some_and(|case| case.trial.was_stopped()) {
                break;
            }
        }
        FOR_ONE_THAT_HANGS
    }

    /// Tries every edit on top of `base`.
    async fn extend(&mut self, base: &[usize]) {
        let boards = self.boards.clone();
        self.most_rounds = self.bound_for(base, &boards).await;
        let Some(before) = self.results(&[base.to_vec()], &boards, self.most_rounds).await.pop() else { return };
        let (wrong, right): (Vec<usize>, Vec<usize>) = (0..boards.len()).partition(|&index| !before[index]);
        let Some(&first) = wrong.first() else { return };

        // Two edits of one place cannot both be on, and share the number of that place.
        let taken: HashSet<usize> = base.iter().flat_map(|&edit| self.edits[edit].clone()).collect();
        let free = (0..self.edits.len()).filter(|&edit| self.edits[edit].iter().all(|number| !taken.contains(number)));
        let all: Vec<Vec<usize>> = free.map(|edit| [base, &[edit]].concat()).collect();
        let mut best = right.len();
        // With several faults, the first board may need two edits and a later one only one.
        for target in [first, wrong[wrong.len() / 2]].into_iter().take(wrong.len()) {
            let bound = self.bound_for(base, &boards[target..=target]).await;
            let sets = self.best_of(all.clone(), &boards[target..=target], bound, 1, usize::MAX).await;
            let sample: Vec<Board> =
                spread(&wrong, 3).chain(spread(&right, 3)).map(|&index| boards[index].clone()).collect();
            let sets = self.best_of(sets, &sample, self.most_rounds, right.len().min(3), FINALISTS).await;

            let results = self.results(&sets, &boards, self.most_rounds).await;
            let mut scored: Vec<(usize, Vec<usize>)> = results.iter().map(|it| count_right(it)).zip(sets).collect();
            scored.retain(|(score, _)| *score > right.len());
            scored.sort_by_key(|(score, set)| (std::cmp::Reverse(*score), set.last().copied()));
            if let Some((score, set)) = scored.first().filter(|(score, _)| base.is_empty() && *score > best) {
                (best, self.best_single) = (*score, set.first().copied());
            }
            let (whole, partial): (Vec<_>, Vec<_>) = scored.into_iter().partition(|(score, _)| *score == boards.len());
            self.hopefuls.extend(whole.into_iter().rev().map(|(_, set)| set));
            if base.len() + 1 < MOST_EDITS {
                self.leads.extend(partial.into_iter().take(BRANCHES).rev());
            }
            if best > right.len() || !self.hopefuls.is_empty() || !base.is_empty() {
                break;
            }
        }
    }

    /// The sets that get the most of these boards right, and at least `least`.
    async fn best_of(
        &mut self,
        sets: Vec<Vec<usize>>,
        boards: &[Board],
        bound: usize,
        least: usize,
        most: usize,
    ) -> Vec<Vec<usize>> {
        let results = self.results(&sets, boards, bound).await;
        let mut scored: Vec<(usize, Vec<usize>)> = results.iter().map(|it| count_right(it)).zip(sets).collect();
        scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
        scored.into_iter().filter(|(score, _)| *score >= least).take(most).map(|(_, set)| set).collect()
    }

    async fn passes_the_suite(&mut self, set: &[usize]) -> bool {
        let boards =
            [self.boards.clone(), suite::basics(self.report.problem), suite::boards(self.report.problem)].concat();
        let tries: Vec<_> = boards.iter().map(|board| (set, board)).collect();
        let results = self.run(&tries, 0, |is_right| !is_right).await;
        let failed = results.iter().position(|(is_right, _)| !is_right);
        if let Some(index) = failed.filter(|&index| index >= self.boards.len()) {
            self.refute(set.to_vec(), boards[index].clone());
        }
        failed.is_none() && results.len() == boards.len()
    }

    async fn without_needless(&mut self, mut set: Vec<usize>) -> Vec<usize> {
        // The last edit mended what was left, so only an earlier one can be needless.
        for index in (0..set.len() - 1).rev() {
            let fewer = [&set[..index], &set[index + 1..]].concat();
            if self.passes_the_suite(&fewer).await {
                set = fewer;
            }
        }
        set
    }
}

fn count_right(results: &[bool]) -> usize {
    results.iter().filter(|&&is_right| is_right).count()
}

/// At most `count` of the items, evenly spaced.
fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len().div_ceil(count).max(1))
}
