//! Calibration: which logged fields hold the marbles' rows and columns, and in which code.

use std::collections::{BTreeMap, HashSet};

use super::log::{Event, Field, Record};
use super::{Chart, Followed};
use crate::board::{Board, Cell};
use crate::dialect::Action;

/// The widths of arrays, and the bases, in which learners pack coordinates into one number.
const BASES: [i64; 11] = [10, 11, 12, 13, 8, 15, 16, 20, 32, 100, 1000];
const MOST_MAPPINGS: usize = 48;

/// Red's row and column, then blue's.
#[derive(Clone)]
pub struct Mapping(pub [Coordinate; 4]);

#[derive(Clone, PartialEq)]
pub struct Coordinate {
    /// The sites at which a position is taken up, and those at which one is put.
    pub takes: Vec<usize>,
    pub puts: Vec<usize>,
    pub field: Field,
    code: Code,
    /// What the program calls row or column 0: 1 if it counts from 1, and -1 if it drops the border.
    origin: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Code {
    Plain,
    /// Of `row * width + col`, where the width is the board's plus this.
    RowOfCell(i64),
    ColOfCell(i64),
    Digit {
        base: i64,
        place: u32,
    },
}

impl Code {
    fn all() -> Vec<Self> {
        let cells = [0, 1, 2, -2].into_iter().flat_map(|extra| [Self::RowOfCell(extra), Self::ColOfCell(extra)]);
        let digits = BASES.into_iter().flat_map(|base| (0..4).map(move |place| Self::Digit { base, place }));
        std::iter::once(Self::Plain).chain(cells).chain(digits).collect()
    }

    fn goes_with(self, col: Self) -> bool {
        match (self, col) {
            (Self::Plain, Self::Plain) => true,
            (Self::RowOfCell(extra), Self::ColOfCell(other)) => extra == other,
            (Self::Digit { base, place }, Self::Digit { base: other, place: beside }) => {
                base == other && place.abs_diff(beside) == 1
            }
            _ => false,
        }
    }
}

impl Coordinate {
    /// `None` for what is off the board, as the marks for a dropped marble are.
    pub fn read(&self, record: &Record, board: &Board) -> Option<usize> {
        let (number, cols) = (record.get(&self.field)?, i64::try_from(board.cols()).ok()?);
        let decoded = match self.code {
            Code::Plain => number,
            Code::RowOfCell(extra) => number.div_euclid(cols + extra),
            Code::ColOfCell(extra) => number.rem_euclid(cols + extra),
            Code::Digit { base, place } => (number / base.pow(place)) % base,
        };
        usize::try_from(decoded.checked_sub(self.origin)?).ok().filter(|&it| it < board.rows().max(board.cols()))
    }

    fn goes_with(&self, col: &Self) -> bool {
        let is_packed = self.code != Code::Plain;
        let is_scalar = |it: &Self| it.field.path.len() <= 1;
        self.origin == col.origin
            && self.code.goes_with(col.code)
            && self.field.in_grid.map(|it| it.0) == col.field.in_grid.map(|it| it.0)
            && (self.field == col.field && self.takes == col.takes || !is_packed)
            && (self.takes == col.takes || is_scalar(self) && is_scalar(col))
    }
}

/// The mappings under which each of these searches starts at the start, simplest first.
pub fn candidates(chart: &Chart, searches: &[Followed]) -> Vec<Mapping> {
    let mut coordinates: [Vec<Coordinate>; 4] = Default::default();
    for takes in take_channels(chart) {
        let Some(firsts) = searches.iter().map(|it| records(it, &takes).next()).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let puts = put_channel(chart, searches, &takes);
        for (field, _) in &firsts[0].fields {
            for (code, origin) in Code::all().into_iter().flat_map(|code| [0, 1, -1].map(|origin| (code, origin))) {
                let coordinate = Coordinate { takes: Vec::new(), puts: Vec::new(), field: field.clone(), code, origin };
                for (which, found) in coordinates.iter_mut().enumerate() {
                    let is_start = |(search, first): (&Followed, &&Record)| {
                        coordinate.read(first, search.board) == Some(start_of(search.board)[which])
                    };
                    if searches.iter().zip(&firsts).all(is_start) {
                        found.push(Coordinate { takes: takes.clone(), puts: puts.clone(), ..coordinate.clone() });
                    }
                }
            }
        }
    }

    let [reds, blues] = [0, 2].map(|row| {
        let pairs = coordinates[row].iter().flat_map(|it| coordinates[row + 1].iter().map(move |col| (it, col)));
        pairs.filter(|(row, col)| row.goes_with(col)).collect::<Vec<_>>()
    });
    let mut mappings = Vec::new();
    for &(red_row, red_col) in &reds {
        let is_call = |it: &Coordinate| chart.sites[it.takes[0]].action == Action::Call;
        let is_alike = |(row, _): &&(&Coordinate, _)| {
            row.origin == red_row.origin && (row.takes == red_row.takes || !is_call(row) && !is_call(red_row))
        };
        let mapping =
            |&(row, col): &(&Coordinate, &Coordinate)| Mapping([red_row, red_col, row, col].map(Clone::clone));
        mappings.extend(blues.iter().filter(is_alike).map(mapping));
    }
    mappings.sort_by_cached_key(|Mapping(coordinates)| {
        let channels: HashSet<&[usize]> = coordinates.iter().map(|it| &it.takes[..]).collect();
        (channels.len(), coordinates.iter().filter(|it| it.code != Code::Plain || it.field.in_grid.is_some()).count())
    });
    mappings.truncate(MOST_MAPPINGS);
    mappings
}

fn start_of(board: &Board) -> [usize; 4] {
    let find = |cell| board.squares().find(|&square| board.at(square) == cell).expect("an official board");
    let (red, blue) = (find(Cell::Red), find(Cell::Blue));
    [red.row, red.col, blue.row, blue.col].map(usize::from)
}

fn records<'a>(search: &Followed<'a>, sites: &[usize]) -> impl Iterator<Item = &'a Record> {
    search.log.events.iter().filter_map(|event| match event {
        Event::Value { site, record } if sites.contains(site) => Some(record),
        Event::Value { .. } | Event::Ran(_) | Event::Tested { .. } | Event::Returned => None,
    })
}

/// Each site that takes is a channel of its own, since a look at the queue's front need not be a take.
fn take_channels(chart: &Chart) -> Vec<Vec<usize>> {
    let mut calls = BTreeMap::<&str, Vec<usize>>::new();
    let mut channels = Vec::new();
    for (number, site) in chart.sites.iter().enumerate() {
        match site.action {
            Action::Take => channels.push(vec![number]),
            Action::Call => calls.entry(&site.container).or_default().push(number),
            Action::Put => {}
        }
    }
    channels.into_iter().chain(calls.into_values()).collect()
}

/// The sites whose values turn up at these takes: all that put into one queue or, where red and blue
/// are put in turn, every first or every second of them.
fn put_channel(chart: &Chart, searches: &[Followed], takes: &[usize]) -> Vec<usize> {
    let taking = &chart.sites[takes[0]];
    if taking.action == Action::Call {
        return takes.to_vec();
    }
    let readers = chart.sites.iter().filter(|it| it.action == Action::Take && it.container == taking.container).count();
    let mut channels = BTreeMap::<(&str, Option<usize>), Vec<usize>>::new();
    for (number, site) in chart.sites.iter().enumerate().filter(|(_, site)| site.action == Action::Put) {
        channels.entry((&site.container, None)).or_default().push(number);
        if site.container == taking.container && readers > 1 {
            channels.entry((&site.container, Some(site.ordinal))).or_default().push(number);
        }
    }
    let fit = |((container, _), puts): &((&str, _), Vec<usize>)| {
        let (mut found, mut surplus) = (0, 0);
        for search in searches {
            let put: Vec<u64> = records(search, puts).map(|record| record.hash).collect();
            let known: HashSet<&u64> = put.iter().collect();
            found += records(search, takes).skip(1).filter(|record| known.contains(&record.hash)).count();
            surplus += put.len();
        }
        (found, *container == taking.container, std::cmp::Reverse(surplus), puts.len())
    };
    channels.into_iter().max_by_key(fit).map(|(_, puts)| puts).unwrap_or_default()
}
