//! Runs one process under limits, and leaves nothing of it behind. This is no sandbox.

mod family;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::read::decode::decode;
use family::Family;
pub use system::{Caretaker, link, signal_of};

pub const MAX_OUTPUT: u64 = 8 << 20;
/// Online judges ignore standard error, so it may take more.
const MAX_ERRORS: u64 = 64 << 20;
const SAMPLE_EVERY: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes, of the process and its descendants together.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Finished {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

/// Runs a command to its end. Gives `None` if `is_cancelled` came first.
///
/// The streams are files, not pipes: no child can hold them open, and no reader can lag.
pub fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    is_cancelled: &dyn Fn() -> bool,
) -> io::Result<Option<Finished>> {
    let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let is_flooding =
        || Ok::<_, io::Error>(stdout.metadata()?.len() > MAX_OUTPUT || stderr.metadata()?.len() > MAX_ERRORS);

    let (mut child, group) = system::spawn(&mut command, limits)?;
    let (started, mut family, mut next_sample) = (Instant::now(), Family::of(child.id()), SAMPLE_EVERY);
    let mut watch = || loop {
        let elapsed = started.elapsed();
        if let Some(ended) = child.try_wait4()? {
            let is_over = system::own_peak(ended.rusage.maxrss) > limits.memory;
            return Ok(Some(if is_over { Ending::OutOfMemory } else { Ending::Exited(ended.status) }));
        }
        if is_cancelled() {
            return Ok::<_, io::Error>(None);
        }
        if elapsed >= next_sample {
            next_sample = elapsed + SAMPLE_EVERY;
            let usage = family.sample(elapsed);
            let breach = [
                (usage.memory > limits.memory, Ending::OutOfMemory),
                (is_flooding()?, Ending::TooMuchOutput),
                (is_late(elapsed, usage.processor_time, limits.time), Ending::OutOfTime),
            ];
            if let Some((_, ending)) = breach.into_iter().find(|it| it.0) {
                group.kill();
                child.wait()?;
                return Ok(Some(ending));
            }
        }
        std::thread::sleep((elapsed / 16).clamp(Duration::from_micros(100), SAMPLE_EVERY / 2));
    };
    let ending = watch();
    let time = started.elapsed();
    group.kill();
    family.kill();
    let Some(ending) = ending? else { return child.wait().map(|_| None) };
    let ending = if is_flooding()? { Ending::TooMuchOutput } else { ending };
    Ok(Some(Finished { ending, output: text_of(stdout)?, errors: text_of(stderr)?, time }))
}

/// A program that has been working, but has not had its share of a busy machine, gets longer.
fn is_late(elapsed: Duration, processor_time: Duration, limit: Duration) -> bool {
    let is_starved = (limit / 10..limit).contains(&processor_time);
    elapsed > if is_starved { 3 * limit } else { limit }
}

pub fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into_owned())
}
