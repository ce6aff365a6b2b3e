//! `marbles solve`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Once, RwLock};

use super::input::{self, Batch, Batches};
use super::pipeline::{self, Worker};
use super::progress;
use super::values::{self, Threads};
use super::{Abort, Exit, output};
use crate::board::Board;
use crate::host;
use crate::messages::{self, Locale, say};
use crate::problem::{Breach, Problem};
use crate::solve::{Method, Outcome, Solver};
use crate::view::{self, answer, notice};

#[derive(clap::Args, Clone)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "P", conflicts_with_all = ["limit", "json", "steps"])]
    problem: Option<Problem>,
    #[arg(long, conflicts_with = "steps")]
    json: bool,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u32::MAX as usize))]
    limit: Option<usize>,
    #[arg(long, value_name = "bfs|backtrack", default_value = "bfs", value_parser = values::method())]
    method: Method,
    #[arg(long)]
    steps: bool,
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_name = "MIB", default_value = "2048", value_parser = values::number(1..=usize::MAX >> 20))]
    max_memory: usize,
}

/// Threads share the memory budget. A board that needs more than a share gets the whole budget while
/// the others wait, so the answers do not depend on the number of threads.
static MEMORY: RwLock<()> = RwLock::new(());
static ANSWERED: AtomicU64 = AtomicU64::new(0);
static BUSY_THREADS: AtomicU64 = AtomicU64::new(0);

pub fn run(locale: Locale, mut arguments: Arguments) -> Result<Exit, Abort> {
    arguments.limit = arguments.problem.map_or(arguments.limit, Problem::limit);
    if arguments.method == Method::Backtrack && arguments.limit.is_none() {
        return Err(Abort::BadInput(say!(locale, "backtrack-needs-limit")));
    }
    let batches = Batches::new(input::or_standard_input(std::mem::take(&mut arguments.files)));
    let threads = arguments.threads;
    let solver = Solver::new().method(arguments.method).limit(arguments.limit);
    let worker =
        Answerer { locale, arguments, solver, text: Vec::new(), notes: Vec::new(), stopped_at: None, put_off: None };

    // While nothing is being solved, a person may be typing on the line that the status would take.
    let is_waiting = || BUSY_THREADS.load(Relaxed) == 0 && std::io::stdin().is_terminal();
    let status = || (!is_waiting()).then(|| say!(locale, "progress-solve", boards = ANSWERED.load(Relaxed)));
    progress::during(status, || pipeline::run(batches, || threads.count(), worker))?;
    Ok(Exit::Done)
}

#[derive(Clone)]
struct Answerer {
    locale: Locale,
    arguments: Arguments,
    solver: Solver,
    text: Vec<u8>,
    /// Lines for standard error, each with the length of `text` that comes before it.
    notes: Vec<(usize, String)>,
    /// The board on which the budget ran out.
    stopped_at: Option<String>,
    /// The board that needs more than this thread's share of the budget. It is the last of its batch.
    put_off: Option<usize>,
}

impl Worker for Answerer {
    fn work(&mut self, batch: &Batch) {
        BUSY_THREADS.fetch_add(1, Relaxed);
        for (index, board) in batch.boards.iter().enumerate() {
            let outcome = if board.official_bits().is_some() {
                self.solver.solve(board)
            } else if let Some(outcome) = self.solve_within_share(board) {
                outcome
            } else {
                self.put_off = Some(index);
                break;
            };
            self.answer(batch, index, &outcome);
            if self.stopped_at.is_some() {
                break;
            }
        }
        ANSWERED.fetch_add(batch.boards.len() as u64, Relaxed);
        BUSY_THREADS.fetch_sub(1, Relaxed);
    }

    fn deliver(&mut self, batch: &Batch) -> Result<(), Abort> {
        let locale = self.locale;
        // In input order, so that when the whole budget is too little, no later board tries it first.
        if let Some(index) = self.put_off.take() {
            BUSY_THREADS.fetch_add(1, Relaxed);
            let outcome = MEMORY
                .write()
                .map(|_whole| self.solver.solve_within(&batch.boards[index], self.arguments.max_memory << 20));
            BUSY_THREADS.fetch_sub(1, Relaxed);
            self.answer(batch, index, &outcome.expect("no thread panics"));
        }
        let print = |text| if self.arguments.steps { output::print_styled(text) } else { output::print(text) };
        let mut printed = 0;
        for (before, note) in self.notes.drain(..) {
            print(&self.text[std::mem::replace(&mut printed, before)..before])?;
            progress::tell(&note);
        }
        print(&self.text[printed..])?;
        self.text.clear();
        match (self.stopped_at.take(), self.arguments.method) {
            (None, _) => Ok(()),
            (Some(board), Method::Backtrack) => Err(Abort::OutOfBudget(say!(locale, "out-of-positions", board))),
            (Some(board), _) => {
                Err(Abort::OutOfBudget(say!(locale, "out-of-memory", board, mib = self.arguments.max_memory)))
            }
        }
    }
}

impl Answerer {
    /// There is no outcome yet for a board that needs more than a thread's share.
    #[inline(never)]
    fn solve_within_share(&mut self, board: &Board) -> Option<Outcome> {
        static SETTING: Once = Once::new();
        SETTING.call_once(host::release_freed_memory);
        let (budget, threads) = (self.arguments.max_memory << 20, self.arguments.threads.count());
        let _share = MEMORY.read();
        let outcome = self.solver.solve_within(board, budget / threads);
        let is_final = outcome != Outcome::OutOfBudget || threads == 1 || self.arguments.method == Method::Backtrack;
        is_final.then_some(outcome)
    }

    #[inline]
    fn answer(&mut self, batch: &Batch, index: usize, outcome: &Outcome) {
        let (locale, board) = (self.locale, &batch.boards[index]);
        if let (Some(problem), Some(breach)) = (self.arguments.problem, Breach::of(board)) {
            let text = messages::outside_problem(locale, &batch.name_of(locale, index), problem, breach);
            self.notes.push((self.text.len(), notice::warning(locale, &text)));
        }
        self.write(board, outcome);
        if self.arguments.stats {
            self.notes.push((self.text.len(), say!(locale, "stats", positions = self.solver.examined())));
        }
        if matches!(outcome, Outcome::OutOfBudget) {
            self.stopped_at = Some(batch.name_of(locale, index));
        }
    }

    #[inline]
    fn write(&mut self, board: &Board, outcome: &Outcome) {
        let locale = self.locale;
        let lines = match (self.arguments.problem, outcome) {
            _ if self.arguments.json => answer::json(outcome),
            (_, Outcome::OutOfBudget) => return,
            (Some(problem), _) => return problem.write_answer(outcome, &mut self.text),
            (None, _) if self.arguments.steps => {
                let frames = view::board::steps(locale, board, outcome.path().map_or(&[], |path| path));
                let steps = view::board::strips(&frames, false);
                format!("{}\n\n{steps}", answer::sentence(locale, outcome, self.arguments.limit))
            }
            (None, _) => answer::sentence(locale, outcome, self.arguments.limit),
        };
        self.text.extend_from_slice(lines.as_bytes());
        self.text.push(b'\n');
    }
}
