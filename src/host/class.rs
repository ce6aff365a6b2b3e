//! Judges many submissions side by side, so that one that hangs holds up no other.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{HostError, Request, Status, judge};
use crate::explain::Report;

/// A judgement that takes longer than this gives up its place to the next.
const TURN: Duration = Duration::from_secs(4);
/// A run that gets under a third of a core can meet its time limit through no fault of its own.
const MOST_A_CORE: usize = 2;

/// The results are in the order of the requests. `on_done` is told how many are done.
pub fn judge_all(
    requests: &[Request],
    cores: usize,
    interrupted: &'static AtomicBool,
    on_done: impl Fn(usize),
) -> Vec<Result<Report, HostError>> {
    let (sender, finished) = mpsc::channel();
    let mut waiting = requests.iter().enumerate();
    let mut running: Vec<(usize, Instant)> = Vec::new();
    let mut results = Vec::new();
    std::thread::scope(|scope| {
        while results.len() < requests.len() {
            let in_turn = running.iter().filter(|(_, started)| started.elapsed() < TURN).count();
            if in_turn < cores
                && running.len() < MOST_A_CORE * cores
                && let Some((index, request)) = waiting.next()
            {
                let sender = sender.clone();
                let work =
                    move || std::panic::catch_unwind(|| judge(request, &Arc::new(Status::new(interrupted, None))));
                scope.spawn(move || _ = sender.send((index, work())));
                running.push((index, Instant::now()));
                continue;
            }
            match finished.recv_timeout(TURN / 16) {
                Ok((index, result)) => {
                    running.retain(|(other, _)| *other != index);
                    // A fault of ours on one program must not cost the class its marks.
                    results.push((index, result.unwrap_or(Err(HostError::Panicked))));
                    on_done(results.len());
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
            }
        }
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
