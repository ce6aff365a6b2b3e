//! Follows a program's own search, from the log of a woven copy, to where it departs from the rules.
//!
//! `log` reads the log, `mapping` finds the marbles in it, `search` recovers the steps, `rounds` tells
//! which tilt each was meant to be, and `check` holds them against the `game`. Of a right program,
//! `effort` measures the search.

mod check;
mod departure;
mod effort;
mod game;
mod log;
mod mapping;
mod parts;
mod recursion;
mod rounds;
mod search;
mod stall;
mod steps;
mod tilt;
mod tilts;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Workshop;
use super::bench::{Bench, Tried, Try};
use super::mend::LIGHT;
use crate::board::Board;
use crate::dialect::{Action, Outline, Site};
use crate::judge::{Logging, sketch};
use crate::problem::Problem;
use check::Checker;
pub use check::DepartureKind;
pub use departure::{Departure, Runs};
pub use effort::Effort;
pub use game::Effect;
use game::Game;
pub use log::Log;
use mapping::Mapping;
pub use parts::{Parts, Remark};
pub use recursion::endless_recursion;
use rounds::Rounds;
pub use search::Marbles;
use search::Search;
pub use stall::{Stall, endless_loop, stall_on};
pub use steps::Steps;
pub use tilt::{WrongTilt, WrongWay};

/// Of different widths, with all four coordinates different, and room to roll before anything drops.
const CALIBRATION: [&str; 2] = ["...#./..R../#..../B...#/.#O..", "..#.../....B./.#..../....#./.R..../#..O.#"];

/// What a log's numbers refer to.
#[derive(Clone)]
struct Chart {
    sites: Vec<Site>,
    /// For each statement, the loop of which it starts a round.
    round_of: Vec<Option<usize>>,
}

/// A logged run.
#[derive(Clone, Copy)]
struct Followed<'a> {
    board: &'a Board,
    log: &'a Log,
}

/// Knows where a program keeps its marbles.
pub struct Follower {
    chart: Chart,
    problem: Problem,
    mapping: Mapping,
    logging: Logging,
    rounds: Rounds,
    /// Most steps were legal on the calibration boards.
    is_clear: bool,
}

impl Chart {
    fn of(outline: &Outline, sites: &[Site]) -> Self {
        Self { sites: sites.into(), round_of: outline.statements().map(|it| it.round_of()?.number()).collect() }
    }
}

impl<'a> Followed<'a> {
    fn of(run: &'a Tried) -> Option<Self> {
        Some(Self { board: &run.trial.board, log: run.log.as_ref()? })
    }
}

impl Follower {
    /// Finds the mapping under which most steps are legal. Outer variables are logged only if nothing else will do.
    pub async fn calibrate(bench: &mut Bench<'_, impl Workshop>, edits: &[usize]) -> Option<Self> {
        let (chart, problem) = (Chart::of(bench.outline, bench.sites()), bench.examination.problem);
        let (boards, bound) =
            (CALIBRATION.map(sketch::from_inside), bench.statements_for(LIGHT).min(Log::MOST_EVENTS * 4));
        let has_calls = chart.sites.iter().any(|site| site.action == Action::Call);
        let mut best: Option<(Tally, Self)> = None;
        for has_outer_variables in [false, true] {
            let logging = Logging { has_outer_variables, skips_repeats: false };
            let runs = bench.run(&boards.each_ref().map(|board| Try::new(board, edits, bound).logged(logging))).await;
            let searches: Vec<Followed> = runs.iter().filter_map(Followed::of).collect();
            if searches.len() < boards.len() {
                break;
            }
            for mapping in mapping::candidates(&chart, &searches) {
                let logging = Logging { skips_repeats: true, ..logging };
                let mut follower = Self {
                    chart: chart.clone(),
                    problem,
                    mapping,
                    logging,
                    rounds: Rounds::default(),
                    is_clear: false,
                };
                let checkers: Vec<Checker> = runs.iter().filter_map(|run| follower.checker(run, None)).collect();
                let tally = Tally::of(&checkers);
                // Fields that never change match the start too, unless the search really ends there.
                let is_telling = tally.legal + tally.illegal > 0 || tally.visits == boards.len();
                if is_telling && best.as_ref().is_none_or(|(best, _)| tally.score() > best.score()) {
                    follower.rounds = Rounds::learn(&chart, &checkers);
                    follower.is_clear = tally.legal > tally.illegal;
                    best = Some((tally, follower));
                }
            }
            if !has_calls || best.as_ref().is_some_and(|(_, follower)| follower.is_clear) {
                break;
            }
        }
        best.map(|(_, follower)| follower)
    }

    fn logged<'t>(&self, bench: &Bench<impl Workshop>, board: &'t Board, edits: &[usize]) -> Try<'t> {
        Try::new(board, edits, bench.statements_for(LIGHT)).logged(self.logging)
    }

    /// There is none unless the search is seen to start at the start. `no_win` is the number by
    /// which the program says that there is no win.
    fn checker<'t>(&self, run: &'t Tried, no_win: Option<i64>) -> Option<Checker<'t>> {
        let followed = Followed::of(run)?;
        let (game, mut search) = (Game::of(followed.board), Search::recover(&self.chart, followed, &self.mapping));
        self.rounds.label(&self.chart, &mut search);
        let claimed = run.trial.number().filter(|&it| it > 0 && Some(it) != no_win).and_then(|it| it.try_into().ok());
        let is_cut = followed.log.is_cut || !run.trial.has_answered();
        (search.visits.first()?.at == game.start).then(|| Checker {
            game,
            search,
            problem: self.problem,
            fewest: run.trial.right.tilts(),
            claimed,
            is_cut,
        })
    }
}

/// How many different steps are legal under a mapping, and how many are not.
#[derive(Default)]
struct Tally {
    legal: usize,
    illegal: usize,
    visits: usize,
}

impl Tally {
    fn of(checkers: &[Checker]) -> Self {
        let mut tally = Self::default();
        for checker in checkers {
            let mut seen = HashSet::new();
            tally.visits += checker.search.visits.len();
            for (visit, step) in checker.steps().into_iter().map(|place| checker.step(place)) {
                if step.to == visit.at || !seen.insert((visit.at, step.to)) {
                    continue;
                }
                if !checker.game.is_illegal(visit, step) {
                    tally.legal += 1;
                } else if !checker.game.may_record_a_drop(visit, step) {
                    tally.illegal += 1;
                }
            }
        }
        tally
    }

    const fn score(&self) -> (usize, Reverse<usize>) {
        (self.legal, Reverse(self.illegal))
    }
}
