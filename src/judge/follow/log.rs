//! Reads the log that a rewritten program leaves on standard error.
//!
//! After the line [`MARK`] come words. A number is a statement that ran. `v SITE VALUE` is a value
//! at a site, and `r` the return from a recursive call. A value is a number, `n` for none, or values
//! between `[` and `]`. The last word is `end`, or `cut` if the log reached its bound.

use std::hash::BuildHasher;
use std::str::SplitAsciiWhitespace;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::Outline;
use crate::board::Size;

const MARK: &str = "@marbles-log\n";
const DEEPEST: usize = 8;
/// A longer list of numbers is a grid, and not some coordinates.
const LONGEST_TUPLE: usize = 12;

/// The logger's switches.
pub const WITH_GLOBALS: usize = 1;
pub const STOP_AT_BOUND: usize = 2;

pub struct Log {
    pub events: Vec<Event>,
    pub is_cut: bool,
}

pub enum Event {
    Ran(usize),
    Value { site: usize, record: Record },
    Returned,
}

/// A value flattened to integers.
pub struct Record {
    pub fields: Vec<(Field, i64)>,
    /// Of the whole value, to tell which put a take belongs to.
    pub hash: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The index at each level of nesting.
    pub path: SmallVec<[u8; DEEPEST]>,
    /// Where the path leads to a grid: which index of which value that occurs once in it.
    pub in_grid: Option<(i64, Axis)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Outer,
    Inner,
}

#[derive(Hash)]
enum Value {
    Nothing,
    Number(i64),
    List(Vec<Value>),
}

impl Record {
    pub fn get(&self, field: &Field) -> Option<i64> {
        self.fields.iter().find(|(name, _)| name == field).map(|&(_, number)| number)
    }
}

impl Log {
    pub fn read(errors: &str, outline: &Outline, dimensions: Size) -> Option<Self> {
        let start = errors.find(MARK.trim_end())? + MARK.trim_end().len();
        let mut words = errors[start..].split_ascii_whitespace();
        let mut events = Vec::new();
        loop {
            events.push(match words.next()? {
                last @ ("end" | "cut") => return Some(Self { events, is_cut: last == "cut" }),
                "r" => Event::Returned,
                "v" => {
                    let site = words.next()?.parse().ok().filter(|&site| site < outline.sites.len())?;
                    let value = Value::read(words.next()?, &mut words, 0)?;
                    let mut fields = Vec::new();
                    value.flatten(&mut SmallVec::new(), dimensions, &mut fields);
                    Event::Value { site, record: Record { fields, hash: FxBuildHasher.hash_one(&value) } }
                }
                number => Event::Ran(number.parse().ok().filter(|&it| it < outline.statements.len())?),
            });
        }
    }
}

impl Value {
    fn read(first: &str, words: &mut SplitAsciiWhitespace, depth: usize) -> Option<Self> {
        if first != "[" {
            return Some(first.parse().map_or(Self::Nothing, Self::Number));
        }
        let mut items = Vec::new();
        loop {
            match words.next().filter(|_| depth <= DEEPEST)? {
                "]" => return Some(Self::List(items)),
                word => items.push(Self::read(word, words, depth + 1)?),
            }
        }
    }

    /// A cell may be a number, or a text of one character.
    fn cell(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::List(items) if items.len() == 1 => items[0].cell(),
            Self::List(_) | Self::Nothing => None,
        }
    }

    fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    fn flatten(&self, path: &mut SmallVec<[u8; DEEPEST]>, size: Size, fields: &mut Vec<(Field, i64)>) {
        let items = self.items();
        let is_row = |row: &Self| row.items().len() + 2 >= size.cols && row.items().len() > 2;
        let is_grid = items.len() + 2 >= size.rows && items.iter().skip(1).take(2).filter(|it| is_row(it)).count() == 2;
        if let Self::Number(number) = self {
            fields.push((Field { path: path.clone(), in_grid: None }, *number));
        } else if is_grid {
            // What lies past the board in a larger array may be anything.
            let rows = items.iter().take(size.rows).enumerate();
            let cells = rows.flat_map(|(outer, row)| {
                row.items().iter().take(size.cols).enumerate().map(move |(inner, cell)| (cell, outer, inner))
            });
            lone_values(cells, path, fields);
        } else if items.len() > LONGEST_TUPLE && items[0].cell().is_some() {
            let cells = items.iter().take(size.rows * (size.cols + 1)).enumerate();
            lone_values(cells.map(|(inner, cell)| (cell, 0, inner)), path, fields);
        }
        // A small grid and a tuple of tuples look alike, so a list is taken both ways.
        if items.len() <= LONGEST_TUPLE && !(is_grid && items.iter().all(is_row) && items.len() > 4) || path.is_empty()
        {
            for (index, item) in (0..=u8::MAX).zip(items) {
                path.push(index);
                item.flatten(path, size, fields);
                path.pop();
            }
        }
    }
}

fn lone_values<'a>(
    cells: impl Iterator<Item = (&'a Value, usize, usize)>,
    path: &SmallVec<[u8; DEEPEST]>,
    fields: &mut Vec<(Field, i64)>,
) {
    let mut cells: Vec<_> = cells.filter_map(|(cell, outer, inner)| Some((cell.cell()?, outer, inner))).collect();
    cells.sort_unstable();
    for alike in cells.chunk_by(|one, other| one.0 == other.0) {
        if let &[(value, outer, inner)] = alike {
            for (axis, index) in [(Axis::Outer, outer), (Axis::Inner, inner)] {
                let field = Field { path: path.clone(), in_grid: Some((value, axis)) };
                fields.push((field, i64::try_from(index).unwrap_or(i64::MAX)));
            }
        }
    }
}
