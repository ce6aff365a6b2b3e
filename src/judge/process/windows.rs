//! Windows: each run is a job object, which no descendant can leave.

use std::cell::Cell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};

use super::Limits;

/// Keeps the user's Ctrl-C from looking like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub struct Group(Cell<Option<Job>>);

pub fn spawn(command: &mut Command, _: Limits) -> io::Result<(Child, Group)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
    // A process that has ended already cannot join, and need not.
    match job.assign_process(child.as_raw_handle() as isize) {
        Err(error) if child.try_wait()?.is_none() => child.kill().and(Err(error.into())),
        _ => Ok((child, Group(Cell::new(Some(job))))),
    }
}

impl Group {
    pub fn kill(&self) {
        drop(self.0.take());
    }
}

pub const fn own_peak(reported: u64) -> u64 {
    reported
}

pub fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}

/// Symbolic links need a privilege that few users have, so a file is copied and a folder left out.
pub fn link(original: &Path, link: impl AsRef<Path>) -> io::Result<()> {
    if original.is_file() { std::fs::copy(original, link).map(drop) } else { Ok(()) }
}

/// Jobs leave it nothing to do.
pub struct Caretaker;

impl Caretaker {
    pub fn new() -> Self {
        Self
    }

    #[expect(clippy::unused_self, reason = "it is called as on the other systems")]
    pub fn sweep(&self) {}
}
