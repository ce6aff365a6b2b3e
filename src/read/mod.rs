//! Turns text into boards, as people really paste them.
//!
//! Bytes become lines (`decode`, `source`), lines become size lines and rows (`words`, `row`,
//! `items`), and those become boards (`gather`, `draft`). `clean` is a shortcut past all three.

#[cfg(feature = "web")]
pub(crate) mod apart;
mod clean;
pub(crate) mod decode;
mod draft;
mod error;
mod gather;
mod items;
mod lookalike;
mod remarks;
mod row;
mod source;
mod words;

use std::io::Read;
use std::iter::FusedIterator;
use std::str::FromStr;
use std::task::Poll;

use crate::board::Board;
use clean::Clean;
pub use error::{Place, ReadError, ReadErrorKind};
use gather::Gatherer;
use source::Source;

/// Yields the boards in a stream of text, in bounded memory, and ends after the first error.
///
/// Prose, comment marks, quotes and list syntax round a board are skipped, and UTF-16 and code
/// page 949 are decoded. Input that holds no board at all is an error. The reader does its own
/// buffering, and yields a board that has a size line as soon as its last row has arrived.
pub struct Reader<R> {
    source: Source<R>,
    gatherer: Gatherer,
    found_any: bool,
    /// Set when reading is over. The error is yielded after the boards before it.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Reader<R> {
    /// Reads from a file, standard input, a byte slice or any other source.
    pub fn new(input: R) -> Self {
        let (source, gatherer) = (Source::new(input), Gatherer::default());
        Self { source, gatherer, found_any: false, ending: None }
    }

    /// Like `next`, but `Pending` where that would wait for input.
    #[inline]
    pub(crate) fn poll(&mut self) -> Poll<Option<Result<Board, ReadError>>> {
        loop {
            if let Some(board) = self.gatherer.boards.pop_front() {
                self.found_any = true;
                return Poll::Ready(Some(Ok(board)));
            }
            if let Some(ending) = &mut self.ending {
                return Poll::Ready(std::mem::replace(ending, Ok(())).err().map(Err));
            }
            if self.gatherer.is_between_boards() {
                let (window, available) = self.source.window();
                match clean::parse(window, available) {
                    Clean::Board { board, bytes } => {
                        self.source.skip(bytes, board.rows() + 1);
                        self.gatherer.note_finished(&board);
                        self.found_any = true;
                        return Poll::Ready(Some(Ok(board)));
                    }
                    Clean::Incomplete if self.source.is_flowing() => return Poll::Pending,
                    Clean::Incomplete | Clean::Declined => {}
                }
            }
            match self.take_line() {
                Ok(Poll::Pending) => return Poll::Pending,
                Ok(Poll::Ready(())) => {}
                Err(error) => self.ending = Some(Err(error)),
            }
        }
    }

    #[inline(never)]
    fn take_line(&mut self) -> Result<Poll<()>, ReadError> {
        match self.source.line()? {
            Some(line) => self.gatherer.take_line(&line)?,
            None if !self.source.has_ended() => return Ok(Poll::Pending),
            None => {
                self.gatherer.finish()?;
                if !self.found_any && self.gatherer.boards.is_empty() {
                    return Err(ReadError::new(ReadErrorKind::NoBoard, None));
                }
                self.ending = Some(Ok(()));
            }
        }
        Ok(Poll::Ready(()))
    }

    /// The board of an input that must hold exactly one.
    pub(crate) fn only_board(mut self) -> Result<Board, ReadError> {
        let board = self.next().unwrap_or_else(|| Err(ReadError::new(ReadErrorKind::NoBoard, None)))?;
        match self.next().transpose()? {
            None => Ok(board),
            Some(_) => Err(ReadError::new(ReadErrorKind::SeveralBoards, None)),
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Poll::Ready(item) = self.poll() {
                return item;
            }
            if let Err(error) = self.source.fill() {
                self.ending = Some(Err(error));
            }
        }
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads text that holds exactly one board, in any form that [`Reader`] accepts.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only_board()
    }
}
