//! The right game on one board, to hold a program's steps against.

use std::collections::HashMap;

use super::search::{Marbles, Step, Visit};
use crate::board::{Board, Cell, Direction, Marble, Square};
use crate::solve::graph::{Graph, Leads};

/// More than any official board has.
const MOST_POSITIONS: usize = 4096;

pub struct Game<'a> {
    board: &'a Board,
    /// For each position that tilts can reach: the fewest tilts to it, and from it to a win.
    distances: HashMap<Marbles, (usize, Option<usize>)>,
    pub start: Marbles,
}

/// What one tilt does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub direction: Direction,
    /// Where each marble comes to rest. One that drops is `None`.
    pub to: Marbles,
}

impl Effect {
    pub const fn loses(self) -> bool {
        self.to.blue.is_none()
    }

    pub const fn wins(self) -> bool {
        self.to.red.is_none() && !self.loses()
    }

    pub const fn goes_on(self) -> bool {
        !self.wins() && !self.loses()
    }
}

impl Marbles {
    fn of(position: &[Marble]) -> Self {
        let find = |colour| position.iter().find(|marble| marble.colour == colour).map(|marble| marble.square);
        Self { red: find(Cell::Red), blue: find(Cell::Blue) }
    }

    fn position(self) -> Vec<Marble> {
        let marbles = [(self.red, Cell::Red), (self.blue, Cell::Blue)];
        marbles.into_iter().filter_map(|(square, colour)| Some(Marble { square: square?, colour })).collect()
    }
}

impl<'a> Game<'a> {
    pub fn of(board: &'a Board) -> Self {
        let graph = Graph::of(board, MOST_POSITIONS).expect("an official board");
        let mut tilts_to = vec![0; graph.0.len()];
        // Positions are numbered nearest first, so the first way to each is a shortest one.
        for (from, node) in graph.0.iter().enumerate() {
            for edge in node.tilts.iter().flatten() {
                if let Leads::To(to @ 1..) = edge.leads
                    && tilts_to[to] == 0
                {
                    tilts_to[to] = tilts_to[from] + 1;
                }
            }
        }
        let positions = graph.0.iter().map(|node| Marbles::of(&node.position));
        let distances = positions.zip(tilts_to.into_iter().zip(graph.tilts_needed())).collect();
        Self { board, distances, start: Marbles::of(&board.position()) }
    }

    /// How many can be reached, the start among them.
    pub fn positions(&self) -> usize {
        self.distances.len()
    }

    pub fn tilts_to(&self, at: Marbles) -> Option<usize> {
        self.distances.get(&at).map(|&(tilts, _)| tilts)
    }

    pub fn is_on_a_shortest_win(&self, at: Marbles) -> bool {
        let total = |at| self.distances.get(&at).and_then(|&(before, after)| Some(before + after?));
        total(at).is_some() && total(at) == total(self.start)
    }

    pub fn effects(&self, from: Marbles) -> [Effect; 4] {
        let position = from.position();
        Direction::ALL
            .map(|direction| Effect { direction, to: Marbles::of(&self.board.roll(&position, direction).position()) })
    }

    /// Whether red is down, or one tilt drops it, wherever the marbles are said to be.
    pub fn tilts_to_drop_red(&self, at: Marbles) -> Option<usize> {
        match at.red.map(|square| self.board.at(square)) {
            None | Some(Cell::Hole) => Some(0),
            Some(Cell::Wall) => None,
            Some(_) => {
                let alone = Marbles { blue: None, ..at };
                self.effects(alone).iter().any(|effect| effect.to.red.is_none()).then_some(1)
            }
        }
    }

    /// Whether a step from a position of the game is one that no tilt makes.
    pub fn is_illegal(&self, visit: &Visit, step: &Step) -> bool {
        step.to != visit.at && !self.effects(visit.at).iter().any(|effect| effect.goes_on() && effect.to == step.to)
    }

    /// The tilt that a step was meant to be, or else the one that it comes nearest to.
    pub fn nearest(&self, visit: &Visit, step: &Step) -> Effect {
        if let Some(direction) = step.direction {
            return self.effects(visit.at)[direction as usize];
        }
        let hole = self.board.squares().find(|&square| self.board.at(square) == Cell::Hole);
        let cost = |effect: &Effect| {
            let of_marble = |from: Option<Square>, right: Option<Square>, got: Option<Square>| {
                let (Some(from), Some(got)) = (from, got) else { return if right.is_none() { 0 } else { 6 } };
                let ahead = got.progress(effect.direction) - from.progress(effect.direction);
                let aside = distance(from, got) - ahead.abs();
                let miss = right.or(hole).map_or(0, |right| distance(right, got));
                // Only a step along the tilt can be said to go on from it.
                let is_astray = effect.loses() && (aside > 0 || ahead < -1);
                100 * i16::from(is_astray) + miss + 3 * aside + if ahead < 0 { -3 * ahead } else { 0 }
            };
            let is_taken =
                effect.goes_on() && (effect.to == visit.at || visit.steps.iter().any(|it| it.to == effect.to));
            of_marble(visit.at.red, effect.to.red, step.to.red)
                + of_marble(visit.at.blue, effect.to.blue, step.to.blue)
                + if is_taken { 2 } else { 0 }
        };
        self.effects(visit.at).into_iter().min_by_key(cost).expect("four directions")
    }

    /// Whether a step to a marble that is nowhere, or in the hole, only notes that this tilt drops it.
    pub fn may_record_a_drop(&self, visit: &Visit, step: &Step) -> bool {
        let is_down = |marble: Option<Square>| marble.is_none_or(|it| matches!(self.board.at(it), Cell::Hole));
        let is_sentinel = is_down(step.to.red) || is_down(step.to.blue) || step.to.red == Some(Square::new(0, 0));
        !self.nearest(visit, step).goes_on() || is_sentinel && self.effects(visit.at).iter().any(|it| !it.goes_on())
    }
}

fn distance(one: Square, other: Square) -> i16 {
    i16::from(one.row.abs_diff(other.row)) + i16::from(one.col.abs_diff(other.col))
}
