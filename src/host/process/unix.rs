//! Linux and macOS: each run is a process group.

use std::io;
pub use std::os::unix::fs::symlink as link;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{self, Pid, Resource, Rlimit, WaitId, WaitIdOptions, WaitOptions};

use super::family::{self, Family};
use super::{INTERRUPTED, Usage};
use crate::judge::{Ending, Limits, Signal};

/// Room for Node's stack of 64 MB, whatever the memory limit.
const LEAST_STACK: u64 = 80 << 20;

/// The children that are ours to end, as opposed to adopted ones.
fn known_children() -> MutexGuard<'static, Vec<u32>> {
    static KNOWN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Group {
    leader: u32,
    family: Family,
}

pub fn spawn(command: &mut Command, limits: Option<Limits>) -> io::Result<(Child, Group)> {
    let mut known = known_children();
    let child = command.process_group(0).spawn()?;
    known.push(child.id());
    drop(known);
    set_backstops(Pid::from_child(&child), limits);
    let leader = child.id();
    Ok((child, Group { leader, family: Family::of(leader) }))
}

/// For a program that fills the disk, or spins on after the judge was killed outright.
#[cfg(target_os = "linux")]
fn set_backstops(leader: Pid, limits: Option<Limits>) {
    let seconds = limits.map_or(600, |limits| 60 + 8 * limits.time.as_secs());
    for (resource, most) in [(Resource::Fsize, 256 << 20), (Resource::Cpu, seconds)] {
        _ = process::prlimit(Some(leader), resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

#[cfg(not(target_os = "linux"))]
fn set_backstops(_: Pid, _: Option<Limits>) {}

impl Group {
    pub(super) fn usage(&mut self) -> Usage {
        self.family.sample()
    }

    pub fn kill(&self) {
        if let Some(leader) = Pid::from_raw(self.leader.cast_signed()) {
            // It fails when nobody is left, which is the aim.
            _ = process::kill_process_group(leader, process::Signal::KILL);
        }
        self.family.kill();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        known_children().retain(|&child| child != self.leader);
    }
}

/// From now on, a large block goes back to the system when it is freed. Left alone, glibc raises its
/// bound for that with each such block, and then every thread keeps the most that it has ever used.
#[cfg_attr(all(target_os = "linux", target_env = "gnu"), expect(unsafe_code, reason = "no crate wraps mallopt"))]
pub fn release_freed_memory() {
    // SAFETY: it only sets a number, under the allocator's own lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}

/// A child's reported peak memory starts at its parent's, so a low one proves nothing.
pub const fn own_peak(reported: u64) -> u64 {
    if reported > 48 << 20 { reported } else { 0 }
}

pub fn ending(status: ExitStatus) -> Ending {
    status.signal().map_or_else(|| Ending::Exited(status.code().unwrap_or(1)), |it| Ending::Signalled(signal(it)))
}

pub const fn signal(number: i32) -> Signal {
    match number {
        libc::SIGSEGV | libc::SIGBUS => Signal::BadAccess,
        libc::SIGABRT => Signal::Abort,
        libc::SIGFPE => Signal::Arithmetic,
        libc::SIGILL | libc::SIGTRAP => Signal::IllegalInstruction,
        libc::SIGKILL => Signal::Killed,
        other => Signal::Other(other),
    }
}

#[expect(unsafe_code, reason = "no safe crate tells whether a signal is ignored")]
pub fn catch_interrupts() {
    extern "C" fn raise_flag(_: libc::c_int) {
        INTERRUPTED.store(true, Relaxed);
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT, libc::SIGHUP] {
        // SAFETY: the handler only stores to an atomic, which a signal handler may do.
        let before = unsafe { libc::signal(signal, raise_flag as *const () as libc::sighandler_t) };
        // `nohup` asks for the hang-up to be ignored.
        if signal == libc::SIGHUP && before == libc::SIG_IGN {
            // SAFETY: ignoring a signal runs no code.
            unsafe { libc::signal(signal, libc::SIG_IGN) };
        }
    }
}

/// Sets up what runs inherit, and on Linux adopts whatever slips out of a run's group.
pub struct Caretaker {
    /// Children that came with this process, as a shell's `exec` can leave.
    strangers: Vec<u32>,
}

impl Caretaker {
    pub fn new(limits: Limits) -> Self {
        for (resource, wanted) in [(Resource::Core, 0), (Resource::Stack, limits.memory.max(LEAST_STACK))] {
            let maximum = process::getrlimit(resource).maximum;
            _ = process::setrlimit(resource, Rlimit { current: Some(maximum.unwrap_or(wanted).min(wanted)), maximum });
        }
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self { strangers: children() }
    }

    /// Kills every adopted process.
    pub fn sweep(&self) {
        let known = known_children();
        let is_stray = |pid: &Pid| process::getpgid(Some(*pid)).is_ok_and(|group| group != process::getpgrp());
        // Each death hands over the next generation.
        loop {
            let adopted = children().into_iter().filter(|it| !self.strangers.contains(it) && !known.contains(it));
            let strays = adopted.filter_map(|it| Pid::from_raw(it.cast_signed())).filter(is_stray);
            let killed: Vec<Pid> =
                strays.filter(|&it| process::kill_process(it, process::Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                return;
            }
            for stray in killed {
                _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

impl Drop for Caretaker {
    fn drop(&mut self) {
        self.sweep();
    }
}

fn children() -> Vec<u32> {
    let has_any = process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT);
    if has_any.is_ok() { family::own_children() } else { Vec::new() }
}
