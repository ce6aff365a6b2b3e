//! A bounded buffer that cuts a stream into lines.

use std::io::Read;
use std::sync::Arc;

use super::decode::{Transcoder, decode};
use super::{Place, ReadError, ReadErrorKind};

/// Three times what the largest board takes when written as a list on one line.
const MAX_LINE: usize = 256 << 10;
const READ_SIZE: usize = 128 << 10;
/// How far the reader of clean boards may look, even past the end of the input.
pub(super) const WINDOW: usize = 256;

/// One line of input, without its line end.
#[derive(Clone)]
pub(super) struct Line {
    pub number: u64,
    pub text: Arc<str>,
}

impl Line {
    /// An error at a character of this line, counted from 0.
    pub fn error(&self, at: usize, kind: ReadErrorKind) -> ReadError {
        ReadError::new(kind, Some(Place { line: self.number, column: at + 1, text: self.text.to_string() }))
    }
}

pub(super) struct Source<R> {
    input: Transcoder<R>,
    buffer: Vec<u8>,
    /// The unread bytes are `start..end`, and the first `searched` of them hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    lines_read: u64,
    after_carriage_return: bool,
    /// The size of the latest read, or `None` before the first.
    latest_read: Option<usize>,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: Transcoder::new(input),
            buffer: vec![0; 4096 + WINDOW],
            start: 0,
            end: 0,
            searched: 0,
            lines_read: 0,
            after_carriage_return: false,
            latest_read: None,
        }
    }

    /// The next bytes, and how many of them are input.
    #[inline]
    pub fn window(&self) -> (&[u8; WINDOW], usize) {
        (self.buffer[self.start..].first_chunk().expect("the buffer ends in a spare window"), self.end - self.start)
    }

    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.lines_read += lines as u64;
        (self.searched, self.after_carriage_return) = (0, false);
    }

    pub fn has_ended(&self) -> bool {
        self.latest_read == Some(0)
    }

    /// Whether input comes in bulk, as it never does from a person typing.
    pub fn is_flowing(&self) -> bool {
        self.latest_read.is_some_and(|bytes| bytes >= 8192)
    }

    /// The next line, if the whole of it has arrived.
    pub fn line(&mut self) -> Result<Option<Line>, ReadError> {
        if self.after_carriage_return && self.buffer[self.start..self.end].starts_with(b"\n") {
            self.skip(1, 0);
        }
        let unread = &self.buffer[self.start..self.end];
        let (length, ending) = match (self.searched..unread.len()).find_map(|at| line_end(unread, at)) {
            Some(found) => found,
            None if unread.len() > MAX_LINE || (self.has_ended() && !unread.is_empty()) => (unread.len(), 0),
            None => {
                self.searched = unread.len();
                return Ok(None);
            }
        };
        let number = self.lines_read + 1;
        if length > MAX_LINE {
            let line = Line { number, text: String::from_utf8_lossy(&unread[..80]).into() };
            return Err(line.error(0, ReadErrorKind::LineTooLong { limit: MAX_LINE }));
        }
        let line = Line { number, text: decode(&unread[..length]).into() };
        let carriage_return = &unread[length..length + ending] == b"\r";
        self.skip(length + ending, 1);
        self.after_carriage_return = carriage_return;
        Ok(Some(line))
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> Result<(), ReadError> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        // The buffer starts small, since most inputs are one board.
        let room = (4 * self.latest_read.unwrap_or(0)).clamp(4096, READ_SIZE);
        if self.buffer.len() < self.end + room + WINDOW {
            self.buffer.resize(self.end + room + WINDOW, 0);
        }
        let count = self.input.read(&mut self.buffer[self.end..][..room])?;
        self.end += count;
        self.latest_read = Some(count);
        Ok(())
    }
}

/// If a line end finishes at `at`: the length of the line before it, and its own.
fn line_end(text: &[u8], at: usize) -> Option<(usize, usize)> {
    match text[at] {
        b'\r' if text.get(at + 1) == Some(&b'\n') => Some((at, 2)),
        b'\n' | b'\r' | 0x0B | 0x0C => Some((at, 1)),
        // U+2028, U+2029 and U+0085; the last only amid UTF-8, as its bytes are Hangul in code page 949.
        0xA8 | 0xA9 if text[..at].ends_with(&[0xE2, 0x80]) => Some((at - 2, 3)),
        0x85 if matches!(
            text[..at],
            [0xC2] | [.., 0..0x80, 0xC2] | [.., 0xEA..=0xED, 0x80..0xC0, 0x80..0xC0, 0xC2]
        ) =>
        {
            Some((at - 1, 2))
        }
        _ => None,
    }
}
