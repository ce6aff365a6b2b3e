//! The board as a program sees it at each step.

use std::rc::Rc;

use indexmap::IndexSet;

use super::{Calibration, Colour, Key, Trace};
use crate::board::{Board, Square};

/// More would hide the board.
const MOST_PINS: usize = 6;

/// A cell as a program names it, which may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Spot {
    pub row: i64,
    pub col: i64,
}

impl Spot {
    /// Whether it is the other, or next to it.
    pub const fn is_near(self, other: Self) -> bool {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col)) <= 1
    }
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self { row: square.row.into(), col: square.col.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pin {
    /// The names of its row and column.
    pub label: Rc<str>,
    pub colour: Colour,
    pub spot: Spot,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// It is empty for the input, which stands in until the program has a grid.
    pub name: String,
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    /// The one that the program used last.
    pub grid: Rc<Grid>,
    /// The one that was written last comes first.
    pub pins: Vec<Pin>,
}

pub struct Scenes {
    pub all: IndexSet<Scene>,
    /// For each step, its scene's place in `all`.
    pub of_steps: Vec<usize>,
    /// For each step, the cells that it reads or writes, each with whether it writes.
    pub cells: Vec<Vec<(Spot, bool)>>,
    /// The steps that start a tilt.
    pub tilts: Vec<usize>,
    /// The marbles are the letters on its grids. If not, those only show where they started.
    pub moves_letters: bool,
}

impl Scenes {
    pub fn of(trace: &Trace, board: &Board, calibration: &Calibration) -> Self {
        let Calibration { legend, coordinates, openers, .. } = calibration;
        let input =
            Rc::new(Grid { name: String::new(), rows: board.to_string().lines().skip(1).map(Into::into).collect() });
        let labels: Vec<Rc<str>> = coordinates.pairs.iter().map(|it| it.label.as_str().into()).collect();
        let (mut all, mut of_steps, mut cells, mut grids) = (IndexSet::new(), Vec::new(), Vec::new(), IndexSet::new());
        // The one that was used last comes last.
        let mut used: Vec<(usize, Vec<Key>)> = Vec::new();
        for (number, step) in trace.steps.iter().enumerate() {
            let mut touched = Vec::new();
            for (access, is_write) in
                step.reads.iter().map(|it| (it, false)).chain(step.writes.iter().map(|it| (it, true)))
            {
                if let Some((variable, (path, cell))) =
                    access.variable.zip(legend.touched(trace, number, access, board))
                {
                    used.retain(|it| (it.0, &it.1) != (variable, &path));
                    used.push((variable, path));
                    touched.extend(cell.map(|it| (it, is_write)));
                }
            }
            let grid = used.iter().rev().find_map(|(variable, path)| {
                let rows = legend.rows(trace.value(*variable, number)?.at(path)?, board)?;
                let name =
                    path.iter().fold(trace.listing.variables[*variable].name.clone(), |it, key| it + &key.to_string());
                Some(Rc::new(Grid { name, rows }))
            });
            let grid = grids.insert_full(grid.unwrap_or_else(|| input.clone())).0;

            let mut pins = Vec::new();
            for (pair, label) in coordinates.pairs.iter().zip(&labels) {
                let function = trace.statement(number).function;
                let is_at_hand = pair.variables().all(|it| trace.listing.variables[it].function == function);
                let pin = coordinates.pin(pair, trace, number, board);
                pins.extend(
                    pin.map(|(spot, colour, writer)| {
                        ((writer, is_at_hand), Pin { label: label.clone(), colour, spot })
                    }),
                );
            }
            pins.sort_by_key(|(recency, _)| std::cmp::Reverse(*recency));
            of_steps.push(
                all.insert_full(Scene { grid: grids[grid].clone(), pins: fewer(pins.into_iter().map(|it| it.1)) }).0,
            );
            cells.push(touched);
        }
        let moves_letters = calibration.moves_letters || coordinates.pairs.is_empty();
        let has_looked: Vec<bool> = cells.iter().map(|it: &Vec<_>| !it.is_empty()).collect();
        let tilts = openers.stretches(trace).filter(|it| has_looked[it.clone()].contains(&true)).map(|it| it.start);
        Self { tilts: tilts.collect(), all, of_steps, cells, moves_letters }
    }
}

/// The first few, with one of each colour among them if there is one.
fn fewer(pins: impl Iterator<Item = Pin>) -> Vec<Pin> {
    let mut kept: Vec<Pin> = Vec::new();
    for pin in pins {
        let is_hidden = kept.iter().any(|it| it.label == pin.label);
        if !is_hidden && kept.iter().filter(|it| it.colour == pin.colour).count() < MOST_PINS / 3 {
            kept.push(pin);
        }
    }
    kept
}
