//! The right game on one board, to hold a program's tilts against.

use indexmap::IndexMap;

use crate::board::{Board, Cell, Direction, Marble, Square};
use crate::solve::graph::{Graph, Leads};
use crate::trace::{Position, Spot, Spots};

/// More than any official board has.
const MOST_POSITIONS: usize = 4096;
const COLOURS: [Cell; 2] = [Cell::Red, Cell::Blue];

pub struct Game {
    pub board: Board,
    /// For each position that tilts can reach, nearest first: the fewest tilts to it, and from it to a win.
    distances: IndexMap<Position, (usize, Option<usize>)>,
}

/// What one tilt does by the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Position,
    pub direction: Direction,
    pub to: Spots,
}

impl Move {
    pub const fn loses(self) -> bool {
        self.to[1].is_none()
    }

    pub const fn wins(self) -> bool {
        self.to[0].is_none() && !self.loses()
    }

    /// The position that the game goes on from, if it does.
    pub fn next(self) -> Option<Position> {
        Some([self.to[0]?, self.to[1]?])
    }

    /// How many cells a spot is ahead of a marble, if it is on the line that the marble rolls along.
    pub fn distance(self, marble: usize, spot: Spot) -> Option<i64> {
        let (down, across) = self.direction.step();
        let (rows, cols) = (spot.row.checked_sub(self.from[marble].row)?, spot.col.checked_sub(self.from[marble].col)?);
        if down == 0 {
            (rows == 0).then(|| cols.saturating_mul(across.into()))
        } else {
            (cols == 0).then(|| rows.saturating_mul(down.into()))
        }
    }

    /// Whether one marble can get in the other's way.
    pub fn is_in_one_line(self) -> bool {
        self.distance(0, self.from[1]).is_some()
    }
}

fn spots(position: &[Marble]) -> Spots {
    COLOURS.map(|colour| Some(position.iter().find(|it| it.colour == colour)?.square.into()))
}

impl Game {
    /// On a board that is larger than the problem's, it knows no position but the start.
    pub fn of(board: &Board) -> Self {
        let whole = |position: &[Marble]| spots(position).map(Option::unwrap_or_default);
        let mut distances = IndexMap::from([(whole(&board.position()), (0, None))]);
        if let Some(graph) = Graph::of(board, MOST_POSITIONS) {
            for (from, (node, needed)) in graph.0.iter().zip(graph.tilts_needed()).enumerate() {
                let Some((tilts, to_win)) = distances.get_mut(&whole(&graph.0[from].position)) else { continue };
                *to_win = needed;
                let onward = *tilts + 1;
                for edge in node.tilts.iter().flatten() {
                    if let Leads::To(to) = edge.leads {
                        distances.entry(whole(&graph.0[to].position)).or_insert((onward, None));
                    }
                }
            }
        }
        Self { board: board.clone(), distances }
    }

    pub fn start(&self) -> Position {
        *self.distances.first().expect("the start is known").0
    }

    /// Those that tilts can reach, the start among them.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.distances.keys().copied()
    }

    pub fn tilts_to(&self, position: Position) -> Option<usize> {
        Some(self.distances.get(&position)?.0)
    }

    pub fn tilts_to_win(&self, position: Position) -> Option<usize> {
        self.distances.get(&position)?.1
    }

    /// A marble's cell counts as floor.
    pub fn cell(&self, spot: Spot) -> Option<Cell> {
        let cell = self.board.cell(spot.row.try_into().ok()?, spot.col.try_into().ok()?)?;
        Some(if cell.is_marble() { Cell::Floor } else { cell })
    }

    /// Programs stand a marble that has dropped on the hole, in a corner or off the board, and look at that later.
    pub fn without_dropped(&self, spots: Spots) -> Spots {
        let is_in_play = |spot: &Spot| *spot != Spot::default() && self.cell(*spot).is_some_and(|it| it != Cell::Hole);
        spots.map(|spot| spot.filter(is_in_play))
    }

    /// There is none unless each marble has a cell of floor to itself.
    pub fn tilt(&self, from: Position, direction: Direction) -> Option<Move> {
        let marble = |place: usize| {
            let spot = Some(from[place]).filter(|&it| self.cell(it) == Some(Cell::Floor) && from[0] != from[1])?;
            Some(Marble {
                square: Square::new(spot.row.try_into().ok()?, spot.col.try_into().ok()?),
                colour: COLOURS[place],
            })
        };
        Some(Move { from, direction, to: spots(&self.board.roll(&[marble(0)?, marble(1)?], direction).position()) })
    }

    pub fn moves(&self, from: Position) -> impl Iterator<Item = Move> {
        Direction::ALL.into_iter().filter_map(move |direction| self.tilt(from, direction))
    }

    /// Whether no win from where a move starts is shorter than one that starts with it.
    pub fn is_best(&self, made: Move) -> bool {
        let left = made.next().map_or(made.wins().then_some(0), |next| self.tilts_to_win(next));
        left.is_some_and(|left| Some(left + 1) == self.tilts_to_win(made.from))
    }
}
