//! A status line on standard error, shown only on a terminal and only for work that takes a while.

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

fn line() -> MutexGuard<'static, Option<ProgressBar>> {
    static LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work`, showing what `status` says meanwhile. `None` hides the line.
pub fn during<R>(status: impl Fn() -> Option<String> + Send, work: impl FnOnce() -> R) -> R {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let started = Instant::now();
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        // Moved in here, so that the line is told to end before the scope waits for it.
        let _running = running;
        scope.spawn(move || {
            let mut wait = DELAY;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                wait = TICK;
                show(status().map(|text| format!("[{} s] {text}", started.elapsed().as_secs())));
            }
            show(None);
        });
        work()
    })
}

fn show(text: Option<String>) {
    let mut line = line();
    if let Some(text) = text {
        let style = || ProgressStyle::with_template("{spinner} {wide_msg}").expect("a valid template");
        let bar = line.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
        bar.set_message(text);
        bar.tick();
    } else if let Some(bar) = line.take() {
        bar.finish_and_clear();
    }
}

/// Takes the status line away while `print` writes. The next tick brings it back.
pub fn aside<R>(print: impl FnOnce() -> R) -> R {
    let mut line = line();
    if let Some(bar) = line.take() {
        bar.finish_and_clear();
    }
    print()
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn tell(text: &str) {
    aside(|| _ = anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}
