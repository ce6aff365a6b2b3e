//! Measures of a board beyond its answer, for choosing boards that make good tests and puzzles.

use super::Walk;
use super::narrow::Narrow;
use super::rules::{Rules, Tilted};
use super::wide::Wide;
use crate::board::{Board, Direction};

/// Whether exactly one sequence of `tilts` wins, where no shorter one does.
pub(crate) fn has_one_shortest_path(board: &Board, tilts: usize) -> bool {
    let paths = Narrow::new(board).map_or_else(|| count_paths(&Wide::new(board), tilts), |it| count_paths(&it, tilts));
    paths == 1
}

fn count_paths<R: Rules>(rules: &R, tilts: usize) -> u32 {
    let mut walk = Walk::starting_at(rules.start());
    // For each position, how many shortest paths lead to it.
    let mut paths = vec![1_u32];
    let mut wins = 0_u32;
    for _ in 0..tilts {
        let Some(layer) = walk.next_layer() else { break };
        for from in layer.clone() {
            for direction in Direction::ALL {
                match rules.tilt(&walk[from], direction) {
                    Tilted::Won => wins = wins.saturating_add(paths[from]),
                    Tilted::Lost => {}
                    Tilted::To(position, _) => {
                        let to = walk.reach(position);
                        paths.resize(walk.count(), 0);
                        if to >= layer.end {
                            paths[to] = paths[to].saturating_add(paths[from]);
                        }
                    }
                }
            }
        }
    }
    wins
}
