//! Standard output.

use std::io::{self, Write};

use super::progress;
use super::{Abort, Exit};
use crate::board::Board;

/// Prints bytes as they are.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Abort> {
    send(io::stdout(), bytes.as_ref())
}

pub fn print_boards(boards: &[Board]) -> Result<(), Abort> {
    print(boards.iter().map(Board::to_string).collect::<String>())
}

/// Prints text whose colours are kept only on a terminal that wants them.
pub fn print_styled(text: impl AsRef<[u8]>) -> Result<(), Abort> {
    send(anstream::stdout(), text.as_ref())
}

/// Prints a finding, whose exit code stands even if nobody reads to the end.
pub fn conclude(text: &str, exit: Exit) -> Result<Exit, Abort> {
    match print_styled(text) {
        Ok(()) | Err(Abort::ClosedPipe) => Ok(exit),
        Err(failure) => Err(failure),
    }
}

fn send(mut stream: impl Write, bytes: &[u8]) -> Result<(), Abort> {
    if bytes.is_empty() {
        return Ok(());
    }
    progress::aside(|| stream.write_all(bytes).and_then(|()| stream.flush())).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Abort::ClosedPipe,
        _ => Abort::CannotPrint(error),
    })
}
