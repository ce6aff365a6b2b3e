//! `marbles solve`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::input::{self, Batch, Batches};
use super::pipeline::{self, Worker};
use super::progress;
use super::values::{self, Threads};
use super::{Abort, Exit, output};
use crate::board::Board;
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
    let worker = Answerer { locale, arguments, solver, text: Vec::new(), notes: Vec::new(), stopped_at: None };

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
}

impl Worker for Answerer {
    fn work(&mut self, batch: &Batch) {
        let locale = self.locale;
        BUSY_THREADS.fetch_add(1, Relaxed);
        for (index, board) in batch.boards.iter().enumerate() {
            let outcome =
                if board.official_bits().is_some() { self.solver.solve(board) } else { self.solve_general(board) };
            if let (Some(problem), Some(breach)) = (self.arguments.problem, Breach::of(board)) {
                let text = messages::outside_problem(locale, &batch.name_of(locale, index), problem, breach);
                self.notes.push((self.text.len(), notice::warning(locale, &text)));
            }
            self.write(board, &outcome);
            if self.arguments.stats {
                self.notes.push((self.text.len(), say!(locale, "stats", positions = self.solver.examined())));
            }
            if matches!(outcome, Outcome::OutOfBudget) {
                self.stopped_at = Some(batch.name_of(locale, index));
                break;
            }
        }
        ANSWERED.fetch_add(batch.boards.len() as u64, Relaxed);
        BUSY_THREADS.fetch_sub(1, Relaxed);
    }

    fn deliver(&mut self) -> Result<(), Abort> {
        let locale = self.locale;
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
    /// Threads share the memory budget. A board that needs more than a share gets the whole budget
    /// while the others wait, so the answers do not depend on the number of threads.
    #[inline(never)]
    fn solve_general(&mut self, board: &Board) -> Outcome {
        static MEMORY: RwLock<()> = RwLock::new(());
        let (budget, threads) = (self.arguments.max_memory << 20, self.arguments.threads.count());
        let mut solve = |bytes| self.solver.solve_within(board, bytes);
        match MEMORY.read().map(|_share| solve(budget / threads)) {
            Ok(Outcome::OutOfBudget) if threads > 1 && self.arguments.method == Method::BreadthFirst => {
                let _whole = MEMORY.write();
                solve(budget)
            }
            outcome => outcome.expect("no thread panics"),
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
