//! The one folder in which a judgement builds and runs.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::HostError;

/// With fewer free bytes than these, a failure may be the disk's.
pub const FOR_A_RUN: u64 = 256 << 10;
pub const FOR_A_BUILD: u64 = 4 << 20;

pub fn create() -> Result<TempDir, HostError> {
    let folder = anywhere()?;
    check_room(folder.path(), FOR_A_BUILD).map(|()| folder)
}

/// A file system that does not tell is taken to have room.
pub fn check_room(folder: &Path, bytes: u64) -> Result<(), HostError> {
    if fs4::available_space(folder).is_ok_and(|free| free < bytes) { Err(no_room()) } else { Ok(()) }
}

pub fn no_room() -> HostError {
    HostError::NoRoom(std::env::temp_dir())
}

fn anywhere() -> Result<TempDir, HostError> {
    let make_in =
        |parent: &PathBuf| tempfile::Builder::new().prefix("marbles-").tempdir_in(std::path::absolute(parent)?);
    let usual = std::env::temp_dir();
    if cfg!(windows) && !is_ascii(&usual) && usual.is_dir() {
        // MinGW fails on a path with Hangul, which a user name often has.
        let shared = ["PUBLIC", "ProgramData"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
        if let Some(folder) = shared.filter(is_ascii).find_map(|parent| make_in(&parent).ok()) {
            return Ok(folder);
        }
    }
    make_in(&usual).map_err(|error| HostError::NoScratch(usual, error))
}

#[expect(clippy::ptr_arg, reason = "it is passed to `filter`")]
fn is_ascii(path: &PathBuf) -> bool {
    path.as_os_str().is_ascii()
}
