//! Names a program's mistakes, when a model of them reproduces its outputs and no rival does.

mod fit;
mod path;
mod reply;

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use super::model::{Directions, Mistake, Model, Slip};
use super::runner::{Pace, Runner};
use super::{Trial, sketch, suite};
use crate::board::Board;
use crate::problem::Problem;
use fit::{Evidence, Fit, tells_apart};
pub use reply::{Reading, Reply};

/// How many boards of every kind a model must reproduce, besides those chosen to test it.
const SAMPLE: usize = 48;
/// On how many boards each mistake is put to the test, and on how many it must have shown.
const CONFIRMATIONS: usize = 10;
const FEWEST_SIGNS: usize = 3;
const ROUNDS: usize = 12;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub mistakes: Vec<(Mistake, Directions)>,
    /// Another problem for which every output is right.
    pub fits_problem: Option<Problem>,
    /// How many boards it rests on.
    pub boards: usize,
    /// Too few boards were answered in time, so finding no mistake says nothing.
    pub is_cut_short: bool,
}

struct Inquiry<'a, 'b> {
    runner: &'a mut Runner<'b>,
    pace: Pace,
    /// The program mixes up rows and columns, so only square boards say anything else about it.
    squares_only: bool,
    pool: Vec<Board>,
}

pub fn diagnose(runner: &mut Runner) -> io::Result<Diagnosis> {
    let (problem, pace) = (runner.problem, runner.explaining_pace(runner.time_for(200, Duration::from_secs(6))));
    let mut inquiry = Inquiry { runner, pace, squares_only: false, pool: suite::varied(problem) };
    inquiry.run_sample()?;
    if inquiry.depends_on_shape()? {
        inquiry.squares_only = true;
        inquiry.pool = inquiry.pool.iter().map(sketch::squared).collect();
        inquiry.run_sample()?;
    }
    let settled = inquiry.settle()?;
    let (is_cut_short, mut mistakes) = (settled.is_none(), settled.unwrap_or_default());

    let is_right_for = |other: &Problem| {
        let passes =
            |trial: &Trial| other.check(&trial.board, &other.solver().solve(&trial.board), &trial.output).is_ok();
        !inquiry.squares_only && inquiry.trials().count() >= SAMPLE && inquiry.trials().all(passes)
    };
    let fits_problem = Problem::ALL.into_iter().filter(|&other| other != problem).find(is_right_for);
    if fits_problem.is_some() {
        mistakes.retain(|it| matches!(it.0, Mistake::LimitTooHigh | Mistake::LimitTooLow));
    }
    Ok(Diagnosis { mistakes, fits_problem, boards: inquiry.trials().count(), is_cut_short })
}

impl Inquiry<'_, '_> {
    fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.runner
            .trials
            .values()
            .filter(|it| it.has_answered() && (!self.squares_only || sketch::is_square(&it.board)))
    }

    fn run_sample(&mut self) -> io::Result<()> {
        self.runner.run_all(&self.pool[..SAMPLE], self.pace)
    }

    /// Whether oblong boards that it fails go right once walls fill them up to squares.
    fn depends_on_shape(&mut self) -> io::Result<bool> {
        let failed = self.trials().filter(|trial| trial.failure.is_some() && !sketch::is_square(&trial.board));
        let squares: Vec<Board> = failed.take(CONFIRMATIONS).map(|trial| sketch::squared(&trial.board)).collect();
        self.runner.run_all(&squares, self.pace)?;
        let is_mended = |square: &&Board| self.runner.trials.get(*square).is_some_and(|trial| trial.failure.is_none());
        Ok(squares.iter().filter(is_mended).count() >= FEWEST_SIGNS)
    }

    fn evidence(&self, reading: Reading) -> Evidence {
        let problem = self.runner.problem;
        let mut trials: Vec<&Trial> = self.trials().collect();
        trials.sort_by_cached_key(|trial| (reading.is_right(problem, trial), sketch::simplicity(&trial.board)));
        // Small boards are quick to predict, and wrong and right replies rule out different models.
        let (wrong, right) = trials.split_at(trials.partition_point(|trial| !reading.is_right(problem, trial)));
        let in_turn = (0..trials.len()).flat_map(|index| wrong.get(index).into_iter().chain(right.get(index)));
        let replies = in_turn.filter_map(|trial| Some((trial.board.clone(), reading.reply(problem, trial)?))).collect();
        Evidence { problem, replies }
    }

    /// Fits models and tests them on new boards, until no board is left that could change the result.
    /// Gives `None` if it does not get that far.
    fn settle(&mut self) -> io::Result<Option<Vec<(Mistake, Directions)>>> {
        for _ in 0..ROUNDS {
            let reading = Reading::best(self.runner.problem, self.trials());
            let evidence = self.evidence(reading);
            if evidence.replies.len() < SAMPLE {
                break;
            }
            let fits = evidence.simplest_fits();
            let Some(leader) = fits.first() else { return Ok(Some(Vec::new())) };
            let mut boards = self.telling_boards(&leader.model, &fits);
            boards.retain(|board| !self.runner.trials.contains_key(board));
            if boards.is_empty() {
                return Ok(Some(self.name(&fits, &evidence, reading)));
            }
            if self.pace.is_over() || self.runner.status.is_interrupted() {
                break;
            }
            self.runner.run_all(&boards, self.pace)?;
        }
        Ok(None)
    }

    /// Boards on which each of the leader's mistakes shows, and some on which each rival differs.
    fn telling_boards(&self, leader: &Model, fits: &[Fit]) -> Vec<Board> {
        let (mut boards, limit) = (Vec::new(), self.runner.problem.most_tilts());
        let against = |other: &Model, count| {
            let tells = |board: &&Board| tells_apart(self.runner.problem, board, [leader, other]);
            self.pool.iter().filter(tells).take(count).cloned().collect::<Vec<_>>()
        };
        for switch in &leader.switches {
            boards.extend(against(&leader.without(switch.mistake, limit), CONFIRMATIONS));
        }
        // A model that allows any length is sharp only where just one length is possible.
        if leader.switches.iter().any(|it| it.slip == Slip::AnyLength) {
            let mut solver = self.runner.problem.solver();
            boards.extend(
                self.pool.iter().filter(|it| solver.solve(it).tilts() == Some(limit)).take(2 * CONFIRMATIONS).cloned(),
            );
        }
        let mut known = BTreeSet::from([claims(leader)]);
        for rival in fits.iter().map(|fit| &fit.model).filter(|rival| known.insert(claims(rival))).take(CONFIRMATIONS) {
            boards.extend(against(rival, 2));
        }
        boards
    }

    /// What all the fits agree on.
    fn name(&self, fits: &[Fit], evidence: &Evidence, reading: Reading) -> Vec<(Mistake, Directions)> {
        let (problem, leader) = (evidence.problem, &fits[0].model);
        let has_shown = |mistake| {
            let mended = leader.without(mistake, problem.most_tilts());
            evidence.replies.iter().filter(|(board, reply)| !evidence.allows(&mended, board, reply)).count()
                >= FEWEST_SIGNS
        };
        let agreed = |(mistake, directions)| {
            let claimed = |fit: &Fit| claims(&fit.model).into_iter().find(|it| it.0 == mistake).map(|it| it.1);
            let all: Vec<Directions> = fits.iter().map(claimed).collect::<Option<_>>()?;
            has_shown(mistake)
                .then_some((mistake, if all.iter().all(|&it| it == directions) { directions } else { Directions::ALL }))
        };
        let mut named: Vec<_> = claims(leader).into_iter().filter_map(agreed).collect();

        let paths = if problem == Problem::WithPath { path::mistakes(self.trials()) } else { Vec::new() };
        let others = [
            (fits.iter().all(|fit| fit.has_wrong_no_solution), Mistake::WrongNoSolutionOutput),
            (self.squares_only, Mistake::RowsColumnsSwapped),
            (reading != Reading::Plain, Mistake::ExtraOutput),
        ];
        let others = others.into_iter().filter_map(|(is_found, mistake)| is_found.then_some(mistake));
        named.extend(others.chain(paths).map(|mistake| (mistake, Directions::ALL)));
        named
    }
}

/// What a report would say of a model.
fn claims(model: &Model) -> Vec<(Mistake, Directions)> {
    model.switches.iter().map(|switch| (switch.mistake, switch.directions)).collect()
}
