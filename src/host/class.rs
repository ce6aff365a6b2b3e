//! Judges many submissions side by side, so that one that hangs holds up no other.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{HostError, Request, Status, judge};
use crate::course::Report;

/// A judgement that takes longer than this gives up its place to the next.
const TURN: Duration = Duration::from_secs(4);
/// Memory is not shared out, so few run at once.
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
                scope.spawn(move || _ = sender.send((index, judge_one(request, interrupted))));
                running.push((index, Instant::now()));
                continue;
            }
            match finished.recv_timeout(TURN / 16) {
                Ok((index, result)) => {
                    running.retain(|(other, _)| *other != index);
                    results.push((index, result));
                    on_done(results.len());
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
            }
        }
    });
    results.sort_by_key(|(index, _)| *index);
    // Our own other work may have starved a compiler, or filled the disk.
    for (index, result) in results.iter_mut().filter(|(_, result)| result.is_err()) {
        if !interrupted.load(Relaxed) {
            *result = judge_one(&requests[*index], interrupted);
        }
    }
    results.into_iter().map(|(_, result)| result).collect()
}

/// A fault of ours on one program must not cost the class its marks.
fn judge_one(request: &Request, interrupted: &'static AtomicBool) -> Result<Report, HostError> {
    let work = || judge(request, &Arc::new(Status::new(interrupted, None)));
    std::panic::catch_unwind(work).unwrap_or(Err(HostError::Panicked))
}
