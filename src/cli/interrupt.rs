//! Ctrl-C, for the commands that have something to report or clean up when it comes.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// From now on Ctrl-C, or a request to terminate, only raises the flag that this returns.
pub fn watch() -> &'static AtomicBool {
    static RAISED: AtomicBool = AtomicBool::new(false);
    // Without a handler Ctrl-C still ends the program, only more abruptly.
    _ = ctrlc::set_handler(|| RAISED.store(true, Relaxed));
    &RAISED
}
