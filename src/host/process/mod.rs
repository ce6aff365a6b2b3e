//! Runs a process under limits, and leaves nothing of it behind. This is no sandbox.

#[cfg(unix)]
mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::judge::{Ending, Limits, Stream};
use system::Group;
pub use system::{Caretaker, link, release_freed_memory, signal};

const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// A process that has used no processor time for this long is taken to hang, whatever its limit.
const MOST_IDLE: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, or a request to end, only raises the flag that this returns.
pub fn watch_for_interrupts() -> &'static AtomicBool {
    system::catch_interrupts();
    &INTERRUPTED
}

/// What a process and its descendants use together.
#[derive(Clone, Copy, Default)]
struct Usage {
    memory: u64,
    processor_time: Duration,
}

/// A process with all that it starts. Dropping it ends them all.
pub struct Process {
    child: Child,
    group: Group,
    has_ended: bool,
    may_idle: bool,
    /// Known once it has ended. It may be its parent's, which it cannot have gone past then.
    pub peak_memory: Option<u64>,
}

impl Process {
    /// `limits` are those of its one run, if it makes only one.
    pub fn start(command: &mut Command, limits: Option<Limits>) -> io::Result<Self> {
        let (child, group) = system::spawn(command, limits)?;
        Ok(Self { child, group, has_ended: false, may_idle: true, peak_memory: None })
    }

    /// For a tool, which unlike a learner's program has no reason to sleep.
    pub const fn never_idle(mut self) -> Self {
        self.may_idle = false;
        self
    }

    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin.take().zip(self.child.stdout.take())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.kill();
        if !self.has_ended {
            // It fails only if the child is gone already.
            _ = self.child.wait();
        }
    }
}

/// The limits on one run.
pub struct Watch<'a> {
    pub limits: Limits,
    pub flood: &'a dyn Fn() -> Option<Stream>,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

impl Watch<'_> {
    pub fn until_exit(&self, process: &mut Process) -> io::Result<Option<Ending>> {
        let started = Instant::now();
        self.until(process, |process, patience| {
            std::thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(100), patience));
            let Some(ended) = process.child.try_wait4()? else { return Ok(None) };
            process.has_ended = true;
            process.peak_memory = Some(ended.rusage.maxrss).filter(|&bytes| bytes > 0);
            let is_over = system::own_peak(ended.rusage.maxrss) > self.limits.memory;
            Ok(Some(if is_over { Ending::OutOfMemory } else { system::ending(ended.status) }))
        })
    }

    /// Calls `wait`, with the most time that it may take, until it gives an ending or a limit is
    /// met. Gives `None` if the run was cancelled.
    pub fn until(
        &self,
        process: &mut Process,
        mut wait: impl FnMut(&mut Process, Duration) -> io::Result<Option<Ending>>,
    ) -> io::Result<Option<Ending>> {
        let started = Instant::now();
        let mut next_sample = SAMPLE_EVERY;
        // A helper comes with the processor time of its earlier runs.
        let mut earlier = None;
        let (mut used, mut last_work) = (Duration::ZERO, started);
        loop {
            if let Some(ending) = wait(process, SAMPLE_EVERY / 2)? {
                return Ok(Some(ending));
            }
            if (self.is_cancelled)() {
                return Ok(None);
            }
            let elapsed = started.elapsed();
            if elapsed < next_sample {
                continue;
            }
            next_sample = elapsed + SAMPLE_EVERY;
            let usage = process.group.usage();
            let used_now = usage.processor_time.saturating_sub(*earlier.get_or_insert(usage.processor_time));
            if std::mem::replace(&mut used, used_now) != used_now {
                last_work = Instant::now();
            }
            if usage.memory > self.limits.memory {
                return Ok(Some(Ending::OutOfMemory));
            }
            if let Some(stream) = (self.flood)() {
                return Ok(Some(Ending::Flooded(stream)));
            }
            let idle = last_work.elapsed();
            if is_late(elapsed, used, idle, self.limits.time) || !process.may_idle && idle > MOST_IDLE {
                return Ok(Some(Ending::OutOfTime));
            }
        }
    }
}

/// A program that is working, but has not had its share of a busy machine, gets longer. One that sleeps does not.
fn is_late(elapsed: Duration, processor_time: Duration, idle: Duration, limit: Duration) -> bool {
    /// Even a starved process gets a turn this often.
    const LONGEST_WAIT: Duration = Duration::from_millis(400);
    const MOST_STARVED: u32 = 8;
    let is_starved = processor_time < limit * 9 / 10 && idle < LONGEST_WAIT.min(elapsed / 2);
    elapsed > if is_starved { MOST_STARVED * limit } else { limit }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_program_that_is_working_gets_longer() {
        let is_late = |times: [u64; 3]| {
            let [elapsed, processor_time, idle] = times.map(Duration::from_millis);
            is_late(elapsed, processor_time, idle, Duration::from_secs(1))
        };
        let (within, starved, busy, asleep, endless) =
            ([990, 990, 0], [5000, 300, 20], [1010, 1000, 0], [1010, 200, 800], [8100, 400, 20]);
        assert_eq!([within, starved, busy, asleep, endless].map(is_late), [false, false, true, true, true]);
    }
}
