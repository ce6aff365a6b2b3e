//! The files that a command reads boards from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use super::Abort;
use super::progress;
use crate::board::Board;
use crate::messages::{self, Locale, safe, say};
use crate::problem::{Breach, Problem, Task, TiltInput};
use crate::read::decode::decode_file;
use crate::read::{ReadError, Reader};
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable};
use crate::view::notice;

const BATCH_SIZE: usize = 2048;

type Stream = Box<dyn Read + Send>;

/// No file at all means standard input.
pub fn or_standard_input(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec!["-".into()] } else { files }
}

/// Whether it stands for standard input, or as an output, for standard output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name(locale: Locale, path: &Path) -> String {
    if is_dash(path) { say!(locale, "standard-input") } else { safe(path.display()) }
}

/// For a page that may be passed on: the folders would give away the user's name.
pub fn file_name(locale: Locale, path: &Path) -> String {
    name(locale, path.file_name().map_or(path, Path::new))
}

fn open(path: &Path) -> Result<Stream, Abort> {
    if is_dash(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Abort::at_path(path, error))?))
}

/// A file's bytes, up to one more than `limit`.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Abort> {
    let mut bytes = Vec::new();
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| Abort::at_path(path, error))?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: ReadError) -> Abort {
    Abort::Unreadable(path.into(), error)
}

pub fn only_board(path: &Path) -> Result<Board, Abort> {
    Reader::new(open(path)?).only_board().map_err(|error| unreadable(path, error))
}

/// The program in a file. `boards` are the command's other inputs, of which only one may be standard input.
pub fn submission(
    locale: Locale,
    path: &Path,
    language: Option<&'static Language>,
    block: Option<usize>,
    boards: &[PathBuf],
) -> Result<Submission, Abort> {
    let is_piped = is_dash(path);
    if is_piped && boards.iter().any(|board| is_dash(board)) {
        return Err(Abort::NamedTwice(path.into()));
    }
    Submission::new((!is_piped).then_some(path), &bytes(path, MAX_SOURCE)?, language, block).map_err(|unusable| {
        Abort::BadInput(match unusable {
            Unusable::UnknownLanguage if is_piped => say!(locale, "judge-needs-language"),
            unusable => messages::judge::unusable(locale, &name(locale, path), &unusable),
        })
    })
}

/// What `files` hold for a task: boards for a problem, and inputs for the exercise.
pub fn for_task(locale: Locale, files: &[PathBuf], task: Task) -> Result<(Vec<Board>, Vec<TiltInput>), Abort> {
    const MOST_BYTES: usize = 16 << 20;
    if let Task::Problem(problem) = task {
        return Ok((official_boards(locale, files.into(), problem)?, Vec::new()));
    }
    let mut tilt_inputs = Vec::new();
    for path in files {
        let (file, bytes) = (name(locale, path), bytes(path, MOST_BYTES)?);
        if bytes.len() > MOST_BYTES {
            return Err(Abort::BadInput(say!(locale, "file-too-large", file, mib = MOST_BYTES >> 20)));
        }
        let read = TiltInput::all_in(&decode_file(&bytes));
        tilt_inputs.extend(read.map_err(|bad| Abort::BadInput(notice::bad_tilt_input(locale, &file, &bad)))?);
    }
    Ok((Vec::new(), tilt_inputs))
}

/// The boards in `files` that are within a problem's constraints. The others are named and skipped.
pub fn official_boards(locale: Locale, files: Vec<PathBuf>, problem: Problem) -> Result<Vec<Board>, Abort> {
    let mut boards = Vec::new();
    for batch in Batches::new(files) {
        let batch = batch?;
        for (index, board) in batch.boards.iter().enumerate() {
            match Breach::of(board) {
                None => boards.push(board.clone()),
                Some(breach) => {
                    let why = messages::outside_problem(locale, &batch.name_of(locale, index), problem, breach);
                    progress::tell(&notice::warning(locale, &say!(locale, "board-skipped", why)));
                }
            }
        }
    }
    Ok(boards)
}

/// Boards that follow each other in one file.
pub struct Batch {
    pub boards: Vec<Board>,
    file: Arc<Path>,
    /// How many boards of the file came before.
    before: u64,
}

impl Batch {
    /// Names a board by its file and its number there.
    pub fn name_of(&self, locale: Locale, index: usize) -> String {
        say!(locale, "board-in-file", file = name(locale, &self.file), number = self.before + index as u64 + 1)
    }
}

/// The boards of several files, in batches. A batch never waits for more input, so a board that is
/// typed in is answered at once.
pub struct Batches {
    files: std::vec::IntoIter<PathBuf>,
    current: Option<(Reader<Stream>, Arc<Path>, u64)>,
    /// An error that comes after the boards of the latest batch.
    error: Option<Abort>,
}

impl Batches {
    pub fn new(files: Vec<PathBuf>) -> Self {
        Self { files: files.into_iter(), current: None, error: None }
    }

    fn read(&mut self) -> Result<Option<Batch>, Abort> {
        loop {
            if let Some(error) = self.error.take() {
                return Err(error);
            }
            let Some((reader, file, count)) = &mut self.current else {
                let Some(path) = self.files.next() else { return Ok(None) };
                self.current = Some((Reader::new(open(&path)?), path.into(), 0));
                continue;
            };
            let Some(first) = reader.next() else {
                self.current = None;
                continue;
            };
            let mut boards = Vec::with_capacity(BATCH_SIZE);
            boards.push(first.map_err(|error| unreadable(file, error))?);
            // A board of the general game may take long, so it ends its batch.
            while boards.len() < BATCH_SIZE && boards.last().is_some_and(|last| last.official_bits().is_some()) {
                match reader.poll() {
                    Poll::Ready(Some(Ok(board))) => boards.push(board),
                    Poll::Ready(Some(Err(error))) => self.error = Some(unreadable(file, error)),
                    Poll::Ready(None) | Poll::Pending => break,
                }
            }
            let before = std::mem::replace(count, *count + boards.len() as u64);
            return Ok(Some(Batch { boards, file: file.clone(), before }));
        }
    }
}

impl Iterator for Batches {
    type Item = Result<Batch, Abort>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| *self = Self::new(Vec::new())).transpose()
    }
}
