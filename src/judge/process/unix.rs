//! Linux and macOS: each run is a process group.

use std::io;
pub use std::os::unix::fs::symlink as link;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::{Limits, family};

/// Online judges allow deep recursion. macOS allows just under 64 MiB.
const STACK: u64 = 60 << 20;

pub struct Group(Pid);

pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<(Child, Group)> {
    let child = command.process_group(0).spawn()?;
    let leader = Pid::from_child(&child);
    set_backstops(leader, limits);
    Ok((child, Group(leader)))
}

/// For a program that fills the disk, or spins on after the judge was killed outright.
#[cfg(target_os = "linux")]
fn set_backstops(leader: Pid, limits: Limits) {
    for (resource, most) in [(Resource::Fsize, 256 << 20), (Resource::Cpu, 60 + 8 * limits.time.as_secs())] {
        _ = process::prlimit(Some(leader), resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

#[cfg(not(target_os = "linux"))]
fn set_backstops(_: Pid, _: Limits) {}

impl Group {
    pub fn kill(&self) {
        // It fails when nobody is left, which is the aim.
        _ = process::kill_process_group(self.0, Signal::KILL);
    }
}

/// A child's reported peak memory starts at its parent's, so a low one proves nothing.
pub const fn own_peak(reported: u64) -> u64 {
    if reported > 48 << 20 { reported } else { 0 }
}

pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// Sets up what runs inherit, and on Linux adopts whatever slips out of a run's group.
pub struct Caretaker {
    /// Children that came with this process, as a shell's `exec` can leave.
    strangers: Vec<u32>,
}

impl Caretaker {
    pub fn new() -> Self {
        for (resource, wanted) in [(Resource::Core, 0), (Resource::Stack, STACK)] {
            let maximum = process::getrlimit(resource).maximum;
            _ = process::setrlimit(resource, Rlimit { current: Some(maximum.unwrap_or(wanted).min(wanted)), maximum });
        }
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { strangers: children() }
    }

    /// Kills every adopted process. No run may be going on.
    pub fn sweep(&self) {
        let is_stray = |pid: &Pid| process::getpgid(Some(*pid)).is_ok_and(|group| group != process::getpgrp());
        // Each death hands over the next generation.
        loop {
            let adopted = children().into_iter().filter(|child| !self.strangers.contains(child));
            let strays: Vec<Pid> = adopted.filter_map(|it| Pid::from_raw(it.cast_signed())).filter(is_stray).collect();
            let killed: Vec<_> =
                strays.into_iter().filter(|&it| process::kill_process(it, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                return;
            }
            for stray in killed {
                _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

fn children() -> Vec<u32> {
    let has_any = process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT);
    if has_any.is_ok() { family::own_children() } else { Vec::new() }
}
