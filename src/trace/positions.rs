//! The positions that a program's search goes on with.

use super::{Calibration, Colour, Opening, Scenes, Spot, Trace, Value};
use crate::board::Board;

/// Where red and blue are.
pub type Position = [Spot; 2];

/// A tilt's result, at the step that queues it or calls the search with it.
pub struct Successor {
    pub step: usize,
    pub position: Position,
    /// The positions that the program held when the tilt began. The one that it tilted is among them.
    pub held_before: Vec<Position>,
    /// The cells that the tilt read or wrote.
    pub looked_at: Vec<Spot>,
}

impl Calibration {
    /// One for each tilt whose result is seen to be handed on.
    pub fn successors(&self, trace: &Trace, scenes: &Scenes, board: &Board) -> impl Iterator<Item = Successor> {
        let ends = scenes.tilts.iter().skip(1).copied().chain([trace.steps.len()]);
        scenes.tilts.iter().zip(ends).filter_map(move |(&start, end)| {
            let first_look = (start..end).find(|&it| !scenes.cells[it].is_empty())?;
            let (step, handed) = (first_look..end).find_map(|it| Some((it, handed_on(trace, it)?)))?;
            // After a return, what is handed on is the caller's own.
            let is_still_in_the_call =
                trace.steps[start].call.is_none_or(|call| trace.lineage(step).any(|it| it == call));
            let [red, blue] = scenes.marbles(step);
            let position = [red?, blue?];
            let is_handed_on = self.is_among(position, &handed, board) || holds_the_grid(&handed, scenes, step);
            (is_still_in_the_call && is_handed_on).then(|| Successor {
                step,
                position,
                held_before: self.held(trace, scenes, board, start, first_look),
                looked_at: scenes.cells[start..step].iter().flatten().map(|(spot, _)| *spot).collect(),
            })
        })
    }

    fn held(&self, trace: &Trace, scenes: &Scenes, board: &Board, start: usize, first_look: usize) -> Vec<Position> {
        if scenes.moves_letters {
            let [red, blue] = scenes.marbles(first_look);
            return Vec::from_iter(red.zip(blue).map(Into::into));
        }
        let pins = self.coordinates.pairs.iter().filter_map(|pair| self.coordinates.pin(pair, trace, start, board));
        let pins: Vec<(Spot, Colour, usize)> = pins.collect();
        let of = |colour| pins.iter().filter(move |pin| pin.1 == colour).map(|pin| pin.0);
        of(Colour::Red).flat_map(|red| of(Colour::Blue).map(move |blue| [red, blue])).collect()
    }

    /// Whether these values have all of a position's coordinates.
    fn is_among(&self, position: Position, values: &[&Value], board: &Board) -> bool {
        let (offset, cols) = (self.coordinates.offset, i64::try_from(board.cols()).unwrap_or_default());
        let apart = position.map(|it| [it.row, it.col].map(|it| it.saturating_add(offset))).concat();
        let packed = position.map(|it| it.row.saturating_mul(cols).saturating_add(it.col)).to_vec();
        [apart, packed].iter().any(|wanted| {
            let mut numbers = values.iter().flat_map(|it| numbers_in(it)).collect::<Vec<_>>();
            wanted.iter().all(|one| numbers.iter().position(|it| it == one).map(|it| numbers.swap_remove(it)).is_some())
        })
    }
}

/// The arguments of a recursive call, or the item that a step adds to a queue.
fn handed_on(trace: &Trace, step: usize) -> Option<Vec<&Value>> {
    let writes = &trace.steps[step].writes;
    if trace.steps[step].opening == Opening::Recursion {
        return Some(writes.iter().map(|it| &*it.value).collect());
    }
    writes.iter().find_map(|write| {
        let queue = write.variable.filter(|&it| trace.listing.variables[it].is_queue)?;
        match (&**trace.value(queue, step.checked_sub(1)?)?, &*write.value) {
            (Value::Items { count: before, .. }, Value::Items { count, first, .. }) if count > before => {
                Some(Vec::from_iter(first.get(count - 1)))
            }
            _ => None,
        }
    })
}

fn numbers_in(value: &Value) -> Vec<i64> {
    match value {
        Value::Integer(number) => vec![*number],
        _ => value.parts().into_iter().flat_map(|(_, part)| numbers_in(part)).collect(),
    }
}

/// Whether these values have the letters of the grid that is drawn at a step.
fn holds_the_grid(values: &[&Value], scenes: &Scenes, step: usize) -> bool {
    let letters = |value: &&Value| value.to_string().replace(|it| !"#.ORB".contains(it), "");
    scenes.moves_letters && values.iter().any(|it| letters(it).contains(&scenes.at(step).grid.rows.concat()))
}
