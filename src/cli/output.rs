//! Standard output, and files that are written whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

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

/// A file that a command will write, checked before the work starts.
pub struct Target<'a> {
    pub path: &'a Path,
    force: bool,
}

impl<'a> Target<'a> {
    pub fn check(path: &'a Path, force: bool) -> Result<Self, Abort> {
        let target = Self { path, force };
        let checked = match path.symlink_metadata() {
            Ok(_) if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(_) if !force => Err(io::ErrorKind::AlreadyExists.into()),
            Ok(_) if target.is_device() => Ok(()),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => target.draft().map(drop),
        };
        checked.map(|()| target).map_err(|error| Abort::at_path(path, error))
    }

    pub fn write(&self, content: &str) -> Result<(), Abort> {
        let write = || {
            if self.force && self.is_device() {
                return std::fs::write(self.path, content);
            }
            let mut draft = self.draft()?;
            draft.write_all(content.as_bytes())?;
            let placed = if self.force { draft.persist(self.path) } else { draft.persist_noclobber(self.path) };
            placed.map(drop).map_err(|failed| failed.error)
        };
        write().map_err(|error| Abort::at_path(self.path, error))
    }

    /// A device, pipe or link is written through, since replacing it would destroy it.
    fn is_device(&self) -> bool {
        self.path.symlink_metadata().is_ok_and(|it| !it.is_file())
    }

    fn draft(&self) -> io::Result<tempfile::NamedTempFile> {
        let folder = self.path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened by hand so that it gets a normal file's permissions, not a temporary file's.
        tempfile::Builder::new().prefix(".marbles-").make_in(folder, |path| std::fs::File::create_new(path))
    }
}

/// Refuses one file in two roles, where writing it would destroy the other even with `--force`.
pub fn check_distinct<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Abort> {
    let mut seen = Vec::new();
    for path in paths {
        let whole = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.clone());
        if seen.contains(&whole) {
            return Err(Abort::NamedTwice(path.clone()));
        }
        seen.push(whole);
    }
    Ok(())
}
