//! `marbles gen`

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::progress;
use super::values::{self, Threads};
use super::{Abort, Exit, output};
use crate::board::{MAX_MARBLES, MAX_SIDE, MIN_SIDE};
use crate::generate::{Goal, Order, Supply};
use crate::messages::{self, Locale, say};

/// Without `--seconds`, the search goes on for as long as it finds a board this often.
const PATIENCE: Duration = Duration::from_secs(10);
const MAX_TILTS: usize = 1_000_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(long, value_name = "A[..B]", default_value = "10", value_parser = values::span(MIN_SIDE..=MAX_SIDE))]
    rows: RangeInclusive<usize>,
    #[arg(long, value_name = "A[..B]", default_value = "10", value_parser = values::span(MIN_SIDE..=MAX_SIDE))]
    cols: RangeInclusive<usize>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::number(0..=100_000_000))]
    count: usize,
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<u64>,
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    walls: Option<f64>,
    #[arg(long, value_name = "A[..B]", value_parser = values::span(1..=MAX_TILTS))]
    tilts: Option<RangeInclusive<usize>>,
    #[arg(long, conflicts_with_all = ["tilts", "unique", "needs_blue"])]
    unsolvable: bool,
    #[arg(long)]
    unique: bool,
    #[arg(long)]
    needs_blue: bool,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::number(1..=MAX_MARBLES))]
    reds: usize,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::number(0..=MAX_MARBLES - 1))]
    blues: usize,
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
}

impl Arguments {
    fn order(&self) -> Order {
        let &Self { walls, reds, blues, unique, needs_blue, .. } = self;
        let goal = match self.tilts.clone() {
            _ if self.unsolvable => Goal::Unsolvable,
            None if !unique && !needs_blue => Goal::Any,
            tilts => Goal::Solvable { tilts: tilts.unwrap_or(1..=MAX_TILTS), unique, needs_blue },
        };
        Order { rows: self.rows.clone(), cols: self.cols.clone(), walls, reds, blues, goal }
    }
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let (started, count) = (Instant::now(), arguments.count as u64);
    let mut supply = Supply::new(arguments.order(), count, || values::seed_or_new(locale, arguments.seed))
        .map_err(|reason| Abort::BadInput(messages::impossible(locale, reason)))?;
    arguments.threads.apply();

    let found = AtomicU64::new(0);
    let fill = || {
        let threads = arguments.threads.count() as u64;
        let (mut latest_find, mut attempts) = (Instant::now(), threads);
        while supply.wanted() > 0 {
            let deadline = arguments.seconds.map_or(latest_find + PATIENCE, |seconds| started + seconds);
            let round = Instant::now();
            let (boards, flow) = supply.take(attempts.min(supply.wanted().max(threads)), &|| Instant::now() > deadline);
            output::print_boards(&boards)?;
            found.fetch_add(boards.len() as u64, Relaxed);
            if !boards.is_empty() {
                latest_find = Instant::now();
            } else if flow.is_break() {
                return Err(Abort::OutOfBudget(say!(locale, "gen-out-of-time", found = found.load(Relaxed), count)));
            }
            // Rounds grow until they are long enough to share well, and short enough to print often.
            if round.elapsed() < Duration::from_millis(20) {
                attempts = (2 * attempts).min(1 << 14);
            }
        }
        Ok(Exit::Done)
    };
    progress::during(|| Some(say!(locale, "progress-gen", found = found.load(Relaxed), count)), fill)
}
