//! Searches, by simulated annealing, for the boards on which breadth-first search examines the most positions.
//! They overflow a queue that is too short.

use std::cmp::Reverse;

use rand::RngExt;
use rayon::prelude::*;

use crate::board::{Board, Size};
use crate::layout::Layout;
use crate::problem::Problem;
use crate::random::{self, Random};

const WALKS: u64 = 16;
const FIRST_STEPS: u32 = 40_000;
/// How often in a thousand a walk puts up with one position fewer, at its start and at its end.
const HOT: u32 = 975;
const COLD: u32 = 900;

#[derive(Clone, Copy)]
struct Candidate {
    layout: Layout,
    red: u64,
    blue: u64,
    positions: usize,
}

impl Candidate {
    fn board(self) -> Board {
        self.layout.with_marbles(self.red, self.blue)
    }

    fn mutated(self, random: &mut Random) -> Self {
        let layout = if random.random_ratio(1, 8) { self.layout } else { self.layout.mutated(random) };
        let mut keep_or_move = |cell: u64, free: u64| {
            if cell & free != 0 && random.random_ratio(3, 4) { cell } else { random::member(free, random) }
        };
        let red = keep_or_move(self.red, layout.floor());
        Self { layout, red, blue: keep_or_move(self.blue, layout.floor() ^ red), positions: 0 }
    }
}

/// Some for each problem, with a win and without. If it must be won, a program that loses track of positions shows it.
pub fn boards() -> Vec<Board> {
    let wanted = [
        (Problem::Fewest, true, 4),
        (Problem::Fewest, false, 2),
        (Problem::Unlimited, true, 4),
        (Problem::Unlimited, false, 2),
    ];
    wanted
        .into_iter()
        .flat_map(|(problem, must_be_won, count)| knockout(problem, must_be_won).into_iter().take(count))
        .collect()
}

/// The better half of the walks goes on, each time for twice as long. The busiest board comes first.
fn knockout(problem: Problem, must_be_won: bool) -> Vec<Board> {
    let start = |seed| {
        let mut random = random::stream(seed, 0);
        let layout = Layout::random(Size { rows: 10, cols: 10 }, 18, &mut random);
        (Candidate { layout, red: 0, blue: 0, positions: 0 }.mutated(&mut random), random)
    };
    let mut walkers: Vec<(Candidate, Random)> = (0..WALKS).map(start).collect();
    for round in 0..4 {
        let going_on = walkers.len() >> round;
        walkers[..going_on]
            .par_iter_mut()
            .for_each(|(best, random)| *best = walk(*best, FIRST_STEPS << round, problem, must_be_won, random));
        walkers.sort_by_key(|(best, _)| Reverse(best.positions));
    }
    walkers.into_iter().map(|(best, _)| best.board()).collect()
}

fn walk(start: Candidate, steps: u32, problem: Problem, must_be_won: bool, random: &mut Random) -> Candidate {
    let (mut solver, mut current, mut best) = (problem.solver(), start, start);
    for step in 0..steps {
        let mut next = current.mutated(random);
        if solver.solve(&next.board()).path().is_none() && must_be_won {
            continue;
        }
        next.positions = solver.examined().try_into().unwrap();
        if random::tolerates(
            current.positions.saturating_sub(next.positions),
            HOT - (HOT - COLD) * step / steps,
            random,
        ) {
            current = next;
            best = std::cmp::max_by_key(best, next, |it| it.positions);
        }
    }
    best
}

#[test]
fn the_suite_has_the_busiest_boards_that_the_docs_tell_of() {
    let most = |problem: Problem| {
        let mut solver = problem.solver();
        let examined = super::boards(problem).into_iter().map(|board| {
            solver.solve(&board);
            solver.examined()
        });
        examined.max().unwrap()
    };
    let [within_ten, in_all] = [Problem::Fewest, Problem::Unlimited].map(most);
    let figures =
        format!("{within_ten} positions within 10 tilts, and {},{:03} with no limit", in_all / 1000, in_all % 1000);
    assert!(include_str!("../../../docs/suite.md").replace('\n', " ").contains(&figures), "{figures}");
}
