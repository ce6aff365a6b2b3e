//! How much searching a right program does on one board, beside breadth-first search.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::check::Checker;
use super::game::Game;
use super::parts::{self, Parts, Remark};
use super::search::Search;
use super::tilts::Tilts;
use super::{Follower, Log, Marbles};
use crate::board::{Board, Direction, Path};
use crate::dialect::Outline;
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Try};
use crate::judge::Logging;

/// How many positions of each search are kept, to be stepped through.
const SHOWN_POSITIONS: usize = 40;

#[derive(Clone, Debug)]
pub struct Effort {
    pub board: Board,
    pub tilts_tried: u64,
    /// The start is one of them.
    pub positions: usize,
    pub breadth_first_tilts: usize,
    pub repeat: Option<Repeat>,
    /// The first positions that the program tilted from, in its order, and all that breadth-first search does.
    pub own_order: Vec<(Marbles, Path)>,
    pub breadth_first_order: Vec<(Marbles, Path)>,
    pub parts: Option<Parts>,
    pub remarks: Vec<Remark>,
}

/// The program searched one position at the end of each of two paths.
#[derive(Clone, Debug)]
pub struct Repeat {
    /// In the order in which it took them, without tilts that move nothing.
    pub paths: [Path; 2],
    /// The line that hands the position on the second time.
    pub line: usize,
}

impl Effort {
    /// It tilts no position more than once each way. Many a good search forgets to mark the start.
    pub const fn is_good(&self) -> bool {
        self.repeat.is_none() && self.tilts_tried <= 4 * (self.positions as u64 + 1)
    }
}

impl Follower {
    pub async fn effort(&self, bench: &mut Bench<'_, impl Workshop>, board: &Board) -> Option<Effort> {
        let outline = bench.outline;
        let logging = Logging { skips_repeats: false, ..self.logging };
        let run = bench.run_one(Try::new(board, &[], 2 * Log::MOST_EVENTS).logged(logging)).await?;
        let Checker { game, search, is_cut, .. } = self.checker(&run, None).filter(|_| self.is_clear)?;
        let tilts = Tilts::find(self, outline, &search, is_cut)?;

        let (tilts_tried, positions) = if is_cut {
            let counter = tilts.counter(outline, &search)?;
            let again = bench.count(&counter.statements, board, self.logging).await?;
            let whole = self.checker(&again, None).filter(|_| again.is_right())?;
            let positions = positions_in(&game, &whole.search);
            // What a cut log has not shown may have been reached later, unless nothing is left.
            let is_exact = (!whole.is_cut || positions == game.positions()) && again.statements % counter.per_tilt == 0;
            is_exact.then_some((again.statements / counter.per_tilt, positions))?
        } else {
            run.is_right().then_some((tilts.count() as u64, positions_in(&game, &search)))?
        };
        // It takes a tilt to reach a position, so fewer show that some were missed.
        if tilts_tried + 1 < positions as u64 || positions < 2 {
            return None;
        }

        let searched: Vec<(usize, Path)> = (0..search.visits.len())
            .filter(|&visit| !tilts.of_visits[visit].is_empty())
            .filter_map(|visit| Some((visit, path_to(&game, &search, visit)?)))
            .collect();
        let (breadth_first_tilts, breadth_first_order) = breadth_first(&game, self.problem.most_tilts());
        let own_order = searched.iter().map(|(visit, path)| (search.visits[*visit].at, path.clone()));
        Some(Effort {
            board: board.clone(),
            tilts_tried,
            positions,
            breadth_first_tilts,
            repeat: plainest_repeat(outline, &game, &search, &searched),
            own_order: own_order.take(SHOWN_POSITIONS).collect(),
            breadth_first_order,
            parts: Parts::of(outline, &search, &tilts),
            remarks: parts::remarks(outline, &search, &tilts),
        })
    }
}

fn positions_in(game: &Game, search: &Search) -> usize {
    let reached = search.visits.iter().flat_map(|visit| visit.steps.iter().map(|step| step.to).chain([visit.at]));
    reached.filter(|&at| game.tilts_to(at).is_some()).collect::<HashSet<_>>().len()
}

/// The tilts by which the program came to a visit, if they are all legal.
fn path_to(game: &Game, search: &Search, visit: usize) -> Option<Path> {
    let backwards = std::iter::successors(Some(visit), |&it| search.visits[it].parent);
    let mut positions: Vec<Marbles> = backwards.map(|it| search.visits[it].at).collect();
    positions.reverse();
    positions.dedup();
    let tilt = |pair: &[Marbles]| {
        game.effects(pair[0]).into_iter().find(|it| it.goes_on() && it.to == pair[1]).map(|it| it.direction)
    };
    positions.windows(2).map(tilt).collect::<Option<Path>>().filter(|_| positions[0] == game.start)
}

/// Two different ways are plainer than a way and a circle, and short ones than long.
fn plainest_repeat(outline: &Outline, game: &Game, search: &Search, searched: &[(usize, Path)]) -> Option<Repeat> {
    let mut ways = HashMap::<Marbles, IndexMap<&Path, usize>>::new();
    for (visit, path) in searched.iter().filter(|(visit, _)| search.visits[*visit].at != game.start) {
        ways.entry(search.visits[*visit].at).or_default().entry(path).or_insert(*visit);
    }
    let pairs = ways.values().flat_map(|all| {
        all.iter().enumerate().flat_map(move |(place, first)| all.iter().skip(place + 1).map(move |it| (first, it)))
    });
    let ((first, _), (second, &visit)) = pairs.min_by_key(|&((first, early), (second, late))| {
        (first.starts_with(second) || second.starts_with(first), first.len() + second.len(), *late, *early)
    })?;
    let parent = &search.visits[search.visits[visit].parent?];
    let step = parent.steps.iter().find(|step| step.visit == Some(visit))?;
    let line = parts::handing_on(outline, &parent.trail[..step.trail.end])?.line();
    Some(Repeat { paths: [(*first).clone(), (*second).clone()], line })
}

/// How many tilts the textbook's search makes, and the positions that it takes up.
fn breadth_first(game: &Game, most_tilts: usize) -> (usize, Vec<(Marbles, Path)>) {
    let mut queue = IndexMap::<Marbles, Vec<Direction>>::from([(game.start, Vec::new())]);
    let (mut tilts, mut taken) = (0, 0);
    'search: while let Some((&at, path)) = queue.get_index(taken).filter(|(_, path)| path.len() < most_tilts) {
        let path = path.clone();
        taken += 1;
        for effect in game.effects(at) {
            tilts += 1;
            if effect.wins() {
                break 'search;
            } else if effect.goes_on() {
                queue.entry(effect.to).or_insert_with(|| [&path[..], &[effect.direction]].concat());
            }
        }
    }
    (tilts, queue.into_iter().take(taken).map(|(at, path)| (at, path.into_iter().collect())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breadth_first_search_is_that_of_the_tutorials_table() {
        let board: Board = include_str!("../../../boards/first.txt").parse().unwrap();
        let (tilts, order) = breadth_first(&Game::of(&board), 10);
        let paths: Vec<String> = order.iter().map(|(_, path)| path.to_string()).collect();
        assert_eq!((tilts, paths.join(" ")), (7 * 4 + 3, " L R D LD DR DRU DRUL".into()));
        assert_eq!(breadth_first(&Game::of(&board), 1).0, 4);
    }
}
