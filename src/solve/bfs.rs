//! Breadth-first search: try every position one tilt from the start, then every position two
//! tilts away, and so on. Nothing nearer is left when a win turns up, so that win is the shortest.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::rules::{Rules, Tilted};
use super::{Found, OutOfBudget};
use crate::board::{Direction, Path};

/// How a position was first reached.
#[derive(Clone, Copy)]
struct Visit {
    /// The number of the position before, and the tilt from there. The start has none.
    came_from: Option<(usize, Direction)>,
    worth_trying: &'static [Direction],
}

/// Keeps positions in the order they were found, so it is the queue as well as the visited set.
type Visited<Position> = IndexMap<Position, Visit, FxBuildHasher>;

/// The bytes of a visit and the map's own for each entry, counting the moment when it grows. These are
/// a 64-bit machine's on every machine, so that a budget, and with it a seed, gives the same everywhere.
const ENTRY_BYTES: usize = 72;

pub(super) fn search<R: Rules>(rules: &R, limit: usize, max_memory: usize, examined: &mut u64) -> Found {
    let max_positions = max_memory / (rules.position_bytes() + ENTRY_BYTES);
    let mut visited = Visited::default();
    visited.insert(rules.start(), Visit { came_from: None, worth_trying: &Direction::ALL });

    let mut layer = 0..1;
    for _tilt in 0..limit {
        for number in layer.clone() {
            *examined += 1;
            let (position, &visit) = visited.get_index(number).expect("a layer lies within the map");
            let position = position.clone();
            for &direction in visit.worth_trying {
                let came_from = Some((number, direction));
                match rules.tilt(&position, direction) {
                    Tilted::Won => return Ok(Some(trace_back(&visited, came_from))),
                    Tilted::Lost => {}
                    Tilted::To(next, worth_trying) => {
                        visited.entry(next).or_insert(Visit { came_from, worth_trying });
                    }
                }
            }
            if visited.len() > max_positions {
                return Err(OutOfBudget);
            }
        }
        layer = layer.end..visited.len();
        if layer.is_empty() {
            break;
        }
    }
    Ok(None)
}

fn trace_back<Position>(visited: &Visited<Position>, last: Option<(usize, Direction)>) -> Path {
    let steps = std::iter::successors(last, |&(number, _)| visited[number].came_from);
    let backwards: Vec<Direction> = steps.map(|(_, direction)| direction).collect();
    backwards.into_iter().rev().collect()
}
