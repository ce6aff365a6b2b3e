//! Reads the log that a rewritten program leaves on standard error.
//!
//! After [`MARK`] comes the count of statements run, and then words. A number is a statement that ran.
//! `t STATEMENT ORDINAL` is a test that was made, `v SITE VALUE` a value at a site, and `r` the return
//! from a recursive call. A value is a number, `n` for none, or values between `[` and `]`. The last
//! word is `end`, or `cut` if the log reached its bound.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::str::SplitAsciiWhitespace;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::board::Size;

const MARK: &str = "\n@marbles-log ";
const DEEPEST: usize = 8;
/// A longer list of numbers is a grid, and not some coordinates.
const LONGEST_TUPLE: usize = 12;

pub struct Log {
    pub events: Vec<Event>,
    pub is_cut: bool,
}

pub enum Event {
    Ran(usize),
    Tested { statement: usize, ordinal: u64 },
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
    /// The helpers log no more than this.
    pub const MOST_EVENTS: u64 = 60_000;
    /// What writing and reading it costs, as work.
    pub const COST_OF_A_BYTE: u64 = 20;

    /// Takes the log out of what a copy wrote to standard error.
    pub fn cut_from(errors: &mut String) -> String {
        let Some(start) = errors.find(MARK) else { return String::new() };
        let end = errors[start + 1..].find('\n').map_or(errors.len(), |length| start + 1 + length);
        errors.drain(start..end).as_str()[MARK.len()..].into()
    }

    pub fn statements_in(log: &str) -> u64 {
        log.split_ascii_whitespace().next().and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    pub fn statements_run(&self) -> BTreeSet<usize> {
        self.statements().collect()
    }

    /// In the order in which they ran.
    pub fn statements(&self) -> impl DoubleEndedIterator<Item = usize> {
        let statement = |event: &Event| match *event {
            Event::Ran(statement) | Event::Tested { statement, .. } => Some(statement),
            Event::Value { .. } | Event::Returned => None,
        };
        self.events.iter().filter_map(statement)
    }

    /// `statements` and `sites` say how many of each the program has.
    pub fn read(log: &str, statements: usize, sites: usize, dimensions: Size) -> Option<Self> {
        let mut words = log.split_ascii_whitespace();
        words.next()?;
        let mut events = Vec::new();
        loop {
            events.push(match words.next()? {
                last @ ("end" | "cut") => return Some(Self { events, is_cut: last == "cut" }),
                "r" => Event::Returned,
                "t" => Event::Tested {
                    statement: words.next()?.parse().ok().filter(|&it| it < statements)?,
                    ordinal: words.next()?.parse().ok()?,
                },
                "v" => {
                    let site = words.next()?.parse().ok().filter(|&site| site < sites)?;
                    let value = Value::read(words.next()?, &mut words, 0)?;
                    let mut fields = Vec::new();
                    value.flatten(&mut SmallVec::new(), dimensions, &mut fields);
                    Event::Value { site, record: Record { fields, hash: FxBuildHasher.hash_one(&value) } }
                }
                number => Event::Ran(number.parse().ok().filter(|&it| it < statements)?),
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
                "]" => return Some(Self::List(red_first(items))),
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

/// Some programs sort their two marbles by which is in front, and tag each with its letter.
fn red_first(mut items: Vec<Value>) -> Vec<Value> {
    let is_tagged = |marble: &Value, letter: u8| {
        marble.items().len() <= 4
            && marble.items().iter().any(|it| matches!(it, Value::Number(it) if *it == i64::from(letter)))
    };
    if items.len() == 2 && is_tagged(&items[0], b'B') && is_tagged(&items[1], b'R') {
        items.reverse();
    }
    items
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
