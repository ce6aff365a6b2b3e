//! Which of a program's numbers are the rows and columns of the marbles.

use std::collections::{BTreeMap, BTreeSet};

use super::calibration::{self, ROOMS, Room};
use super::{Key, Spot, Trace, Value};
use crate::board::Board;
use crate::dialect::Named;

/// A longer list is a queue or a table, and no position.
const LONGEST_POSITION: usize = 8;
const DEEPEST: usize = 2;
/// These are from the first tilt or two.
const FIRST_VALUES: usize = 4;
/// So many values of each statement have a say in what a variable is for.
const VOTERS: usize = 32;
const COLS: i64 = calibration::COLS as i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Red,
    Blue,
    /// It stands for one marble at one time, and for the other at another.
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Row,
    Column,
    /// A row times this, plus a column.
    Packed(i64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Meaning {
    axis: Axis,
    colour: Colour,
}

/// A number in a variable, or the variable itself.
pub type Leaf = (usize, Vec<Key>);
/// The values of each leaf, by the statement that wrote its variable.
type Samples = BTreeMap<Leaf, BTreeMap<usize, Vec<i64>>>;

struct Coordinate {
    leaf: Leaf,
    meaning: Meaning,
    /// What it is just after each statement that was seen to write it. After `x = 0` it is nothing.
    after: BTreeMap<usize, Option<Meaning>>,
}

/// A row with its column, or a packed cell.
pub struct Pair {
    pub label: String,
    parts: Vec<Coordinate>,
}

#[derive(Default)]
pub struct Coordinates {
    pub pairs: Vec<Pair>,
    meanings: BTreeMap<Leaf, Meaning>,
    /// The number that the program gives the top row.
    pub offset: i64,
}

impl Meaning {
    fn merged(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut all = all.into_iter();
        let first = all.next()?;
        all.try_fold(first, |one, other| {
            let colour = if one.colour == other.colour { one.colour } else { Colour::Either };
            (one.axis == other.axis).then_some(Self { colour, ..one })
        })
    }

    /// Of a value that is `shifted` on the second board. A program may look a cell or two past a wall.
    fn of(value: i64, shifted: i64) -> Option<Self> {
        let change = shifted.checked_sub(value)?;
        ROOMS.into_iter().find_map(|room| {
            let Room { colour, corner, shift } = room;
            let width = change.checked_sub(shift.col)? / shift.row;
            let (axis, spot) = match change {
                _ if change == shift.row => (Axis::Row, Spot { row: value, ..corner }),
                _ if change == shift.col => (Axis::Column, Spot { col: value, ..corner }),
                _ if (COLS..=1000).contains(&width) && width * shift.row + shift.col == change => {
                    (Axis::Packed(width), Spot { row: value / width, col: value % width })
                }
                _ => return None,
            };
            room.holds(spot, 2).then_some(Self { axis, colour })
        })
    }

    /// What most values are. One wrong statement gives a variable some of another axis, or of the other marble.
    fn of_most(pairs: &[(i64, i64)]) -> Option<Self> {
        let votes: Vec<Self> = pairs.iter().filter_map(|&(value, shifted)| Self::of(value, shifted)).collect();
        let is_shared_by_most = |is_alike: &dyn Fn(&Self) -> bool| {
            votes.len() > 2 && 10 * votes.iter().filter(|it| is_alike(it)).count() >= 7 * pairs.len()
        };
        let axis = votes.iter().map(|it| it.axis).find(|&axis| is_shared_by_most(&|it| it.axis == axis))?;
        let colour =
            [Colour::Red, Colour::Blue].into_iter().find(|&colour| is_shared_by_most(&|it| it.colour == colour));
        Some(Self { axis, colour: colour.unwrap_or(Colour::Either) })
    }

    fn of_pairs<'v>(pairs: impl Iterator<Item = (&'v i64, &'v i64)>) -> Option<Self> {
        let moved = pairs.filter(|(value, shifted)| value != shifted);
        Self::merged(moved.map(|(&value, &shifted)| Self::of(value, shifted)).collect::<Option<Vec<_>>>()?)
    }

    /// Sets are compared, since a set of positions is gone through in no fixed order. A wrong tilt may take a
    /// marble out of its room, and the two runs part there, so the first values are enough too.
    fn of_all(values: &[i64], shifted: &[i64]) -> Option<Self> {
        let [set, shifted_set] = [values, shifted].map(|it| it.iter().collect::<BTreeSet<_>>());
        let of_sets = (set.len() == shifted_set.len()).then(|| Self::of_pairs(set.into_iter().zip(shifted_set)));
        of_sets.flatten().or_else(|| Self::of_pairs(values.iter().zip(shifted).take(FIRST_VALUES)))
    }
}

pub fn numbers_in(value: &Value, path: &mut Vec<Key>, found: &mut Vec<(Vec<Key>, i64)>) {
    match value {
        Value::Integer(number) => found.push((path.clone(), *number)),
        Value::Items { count, .. } if *count > LONGEST_POSITION => {}
        _ if path.len() < DEEPEST => {
            for (key, part) in value.parts() {
                path.push(key);
                numbers_in(part, path, found);
                path.pop();
            }
        }
        _ => {}
    }
}

/// Whether a variable collects positions, as a list of those that were seen does.
fn grows(trace: &Trace, variable: usize) -> bool {
    let count = |value: &Value| match value {
        _ if value.is_a_record() => None,
        Value::Items { count, first, .. } if first.first().is_some_and(Value::is_compound) => Some(*count),
        _ => None,
    };
    let counts: BTreeSet<usize> = trace.histories[variable].iter().filter_map(|it| count(it.value.as_ref()?)).collect();
    trace.listing.variables[variable].is_queue || counts.len() > 1 && counts.last() > Some(&2)
}

fn samples(trace: &Trace) -> Samples {
    let mut samples = Samples::new();
    for (variable, history) in trace.histories.iter().enumerate().filter(|(it, _)| !grows(trace, *it)) {
        for version in history {
            let mut numbers = Vec::new();
            version.value.iter().for_each(|value| numbers_in(value, &mut Vec::new(), &mut numbers));
            for (path, number) in numbers {
                let statement = trace.steps[version.writer].statement;
                samples.entry((variable, path)).or_default().entry(statement).or_default().push(number);
            }
        }
    }
    samples
}

impl Coordinates {
    /// `offset` is known if the program has a grid.
    pub fn learn(first: &Trace, shifted: &Trace, board: &Board, offset: Option<i64>) -> Self {
        let others = samples(shifted);
        let mut coordinates = Vec::new();
        for (leaf, by_statement) in samples(first) {
            let meaning = |statement, values: &[i64]| Meaning::of_all(values, others.get(&leaf)?.get(statement)?);
            let after: BTreeMap<_, _> = by_statement.iter().map(|(it, values)| (*it, meaning(it, values))).collect();
            let mut moved = Vec::new();
            for (statement, values) in &by_statement {
                let shifted = others.get(&leaf).and_then(|it| it.get(statement)).into_iter().flatten().copied();
                moved.extend(values.iter().copied().zip(shifted).take(VOTERS).filter(|(one, other)| one != other));
            }
            let of_all = Meaning::merged(after.values().flatten().copied());
            let of_one_marble = of_all.filter(|it| it.colour != Colour::Either);
            if let Some(meaning) = of_one_marble.or_else(|| Meaning::of_most(&moved)).or(of_all) {
                coordinates.push(Coordinate { leaf, meaning, after });
            }
        }
        let pairs = paired(first, coordinates);
        let meanings = pairs.iter().flat_map(|pair| &pair.parts).map(|it| (it.leaf.clone(), it.meaning)).collect();
        let mut learnt = Self { pairs, meanings, offset: 0 };
        learnt.offset = offset.or_else(|| learnt.offset_of_first_red(first, board)).unwrap_or_default();
        learnt
    }

    fn offset_of_first_red(&self, trace: &Trace, board: &Board) -> Option<i64> {
        let mut pins = (0..trace.steps.len())
            .flat_map(|step| self.pairs.iter().filter_map(move |it| self.pin(it, trace, step, board)));
        let (spot, ..) = pins.find(|(_, colour, _)| *colour == Colour::Red)?;
        Some(spot.row - ROOMS[0].corner.row).filter(|&it| it == spot.col - ROOMS[0].corner.col)
    }

    /// What the number at this place of a variable is for.
    pub fn meaning(&self, variable: usize, path: &[Key]) -> Option<(Axis, Colour)> {
        self.meanings.get(&(variable, path.to_vec())).map(|it| (it.axis, it.colour))
    }

    /// Where a pair points after a step, and the step that last wrote it.
    pub fn spot(&self, pair: &Pair, trace: &Trace, step: usize, board: &Board) -> Option<(Spot, usize)> {
        let (mut spot, mut writer) = (Spot { row: 0, col: 0 }, 0);
        for Coordinate { leaf: (variable, path), meaning, .. } in &pair.parts {
            let version = trace.version(*variable, step)?;
            let &Value::Integer(number) = version.value.as_ref()?.at(path)? else { return None };
            match meaning.axis {
                Axis::Row => spot.row = number,
                Axis::Column => spot.col = number,
                Axis::Packed(width) => {
                    // Any other width is a constant of the program's.
                    let width = if width == COLS { board.cols().try_into().ok()? } else { width };
                    spot = Spot { row: number / width, col: number % width };
                }
            }
            writer = writer.max(version.writer);
        }
        Some((Spot { row: spot.row.saturating_sub(self.offset), col: spot.col.saturating_sub(self.offset) }, writer))
    }

    /// The same, with whose it is just then. There is none while it holds something else than a cell.
    pub fn pin(&self, pair: &Pair, trace: &Trace, step: usize, board: &Board) -> Option<(Spot, Colour, usize)> {
        let (spot, writer) = self.spot(pair, trace, step, board)?;
        let mut colours = Vec::new();
        for Coordinate { leaf: (variable, _), meaning, after } in &pair.parts {
            let statement = trace.steps[trace.version(*variable, step)?.writer].statement;
            colours.push(after.get(&statement).copied().unwrap_or(Some(*meaning))?.colour);
        }
        let colour = if colours.iter().all(|&it| it == colours[0]) { colours[0] } else { Colour::Either };
        Some((spot, colour, writer))
    }
}

impl Pair {
    pub fn variables(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|it| it.leaf.0)
    }

    pub fn leaves(&self) -> impl Iterator<Item = &Leaf> {
        self.parts.iter().map(|it| &it.leaf)
    }

    pub fn colour(&self) -> Colour {
        self.parts[0].meaning.colour
    }

    /// Whether this name stands for its row, its column, or something that holds them.
    pub fn is_in(&self, named: &Named) -> bool {
        let start = Key::path_of(named);
        self.leaves().any(|(variable, path)| *variable == named.variable && path.starts_with(&start))
    }
}

/// A row goes with the column of its colour and scope whose name is most like its own, and else with the nearest.
fn paired(trace: &Trace, coordinates: Vec<Coordinate>) -> Vec<Pair> {
    let variable = |it: &Coordinate| &trace.listing.variables[it.leaf.0];
    let name = |it: &Coordinate| it.leaf.1.iter().fold(variable(it).name.clone(), |name, key| name + &key.to_string());
    let of_axis = |axis| coordinates.iter().enumerate().filter(move |(_, it)| it.meaning.axis == axis);
    let mut candidates = Vec::new();
    for (row_index, row) in of_axis(Axis::Row) {
        for (column_index, column) in of_axis(Axis::Column) {
            let is_one_object = row.leaf.0 == column.leaf.0;
            let are_neighbours = variable(row).scope == variable(column).scope && row.leaf.1 == column.leaf.1;
            if row.meaning.colour == column.meaning.colour && (is_one_object || are_neighbours) {
                let unlikeness = strsim::levenshtein(&name(row), &name(column));
                candidates.push((
                    !is_one_object,
                    unlikeness,
                    row_index.abs_diff(column_index),
                    row_index,
                    column_index,
                ));
            }
        }
    }
    candidates.sort_unstable();

    let mut unpaired: Vec<Option<Coordinate>> = coordinates.into_iter().map(Some).collect();
    let mut pairs = Vec::new();
    for (.., row, column) in candidates {
        if unpaired[row].is_some() && unpaired[column].is_some() {
            pairs.push([row, column].into_iter().filter_map(|it| unpaired[it].take()).collect::<Vec<_>>());
        }
    }
    let packed = unpaired.into_iter().flatten().filter(|it| matches!(it.meaning.axis, Axis::Packed(_)));
    pairs.extend(packed.map(|it| vec![it]));
    let pair = |parts: Vec<Coordinate>| Pair { label: label(&parts.iter().map(name).collect::<Vec<_>>()), parts };
    pairs.into_iter().map(pair).collect()
}

/// `cur.rx` and `cur.ry` make `cur.rx,ry`.
fn label(names: &[String]) -> String {
    let [row, column] = names else { return names.concat() };
    let owner = row.rfind(['.', '[']).map(|end| &row[..end]).filter(|it| column.starts_with(it));
    let rest = owner.and_then(|it| column[it.len()..].strip_prefix('.').or_else(|| column.get(it.len()..)));
    format!("{row},{}", rest.unwrap_or(column))
}
