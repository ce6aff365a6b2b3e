//! What a page's script is given. A cell is `row * cols + col`, and a direction is 0 to 3 for L, R, U and D.

use serde::Serialize;

use crate::board::{Board, Cell, Square};
use crate::problem::LIMIT;
use crate::solve::Outcome;
use crate::solve::graph::{Graph, Leads, Node};

/// More than any official board has.
const MAX_POSITIONS: usize = 4000;
/// How many of backtracking's tilts can be stepped through.
const MAX_TRACE: usize = 20_000;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Game {
    rows: usize,
    cols: usize,
    /// A character for each cell: `#`, `.` or `O`.
    ground: String,
    /// The start comes first.
    nodes: Vec<Position>,
}

/// A game whose positions are in the order in which breadth-first search finds them.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    #[serde(flatten)]
    game: Game,
    solution: Vec<u8>,
    is_out_of_budget: bool,
    /// There are none when there are too many positions, and `nodes` then holds only those of the solution.
    searches: Option<Searches>,
    max_positions: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Position {
    cells: Vec<usize>,
    /// `R` or `B` for each of `cells`.
    colours: String,
    needed: Option<usize>,
    tilts: Vec<Option<Tilt>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Tilt {
    #[cfg_attr(feature = "web", tsify(type = r#"number | "won" | "lost""#))]
    to: Destination,
    /// Where each marble comes to rest or drops.
    ends: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Destination {
    Won,
    Lost,
    #[serde(untagged)]
    Position(usize),
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Searches {
    limit: usize,
    breadth_first: u64,
    backtrack: u64,
    gave_up: bool,
    unpruned: Option<u64>,
    /// Each tilt that backtracking tried: the position and the direction.
    trace: Vec<(usize, u8)>,
    is_trace_whole: bool,
}

/// A board with its solution and its searches. `outcome` is that of a search with no limit.
pub fn study(board: &Board, outcome: &Outcome) -> Study {
    let path = outcome.path().map_or(&[][..], |path| path);
    let whole = Graph::of(board, MAX_POSITIONS);
    Study {
        searches: whole.as_ref().map(|graph| searches(graph, path.len().max(LIMIT))),
        game: game(board, &whole.unwrap_or_else(|| Graph::along(board, path))),
        solution: path.iter().map(|&direction| direction as u8).collect(),
        is_out_of_budget: *outcome == Outcome::OutOfBudget,
        max_positions: MAX_POSITIONS,
    }
}

pub fn game(board: &Board, graph: &Graph) -> Game {
    let position = |(node, needed): (&Node, Option<usize>)| {
        let tilts = node.tilts.iter().map(|edge| {
            let edge = edge.as_ref()?;
            let to = match edge.leads {
                Leads::To(next) => Destination::Position(next),
                Leads::Won => Destination::Won,
                Leads::Lost => Destination::Lost,
            };
            Some(Tilt { to, ends: cells(board, edge.ends.iter().copied()) })
        });
        Position {
            cells: cells(board, node.position.iter().map(|marble| marble.square)),
            colours: node.position.iter().map(|marble| marble.colour.letter()).collect(),
            needed,
            tilts: tilts.collect(),
        }
    };
    Game {
        rows: board.rows(),
        cols: board.cols(),
        ground: board.grid_with(&[]).cells.into_iter().map(Cell::letter).collect(),
        nodes: graph.0.iter().zip(graph.tilts_needed()).map(position).collect(),
    }
}

pub fn cells(board: &Board, squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
    squares.into_iter().map(|square| usize::from(square.row) * board.cols() + usize::from(square.col)).collect()
}

fn searches(graph: &Graph, limit: usize) -> Searches {
    let trace = graph.backtrack(limit, MAX_TRACE);
    Searches {
        limit,
        breadth_first: graph.breadth_first(),
        backtrack: trace.examined,
        gave_up: trace.is_out_of_budget,
        // Past this a script's numbers are no longer exact.
        unpruned: Some(graph.unpruned(limit)).filter(|&count| count < 1 << 53),
        trace: trace.tilts.iter().map(|&(node, direction)| (node, direction as u8)).collect(),
        is_trace_whole: trace.tilts.len() < MAX_TRACE,
    }
}
