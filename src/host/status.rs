//! How far judging has come, for another thread to show, and whether it should stop.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::judge::Stage;

pub struct Status {
    interrupted: &'static AtomicBool,
    stage: Mutex<Stage>,
    runs: AtomicUsize,
}

impl Status {
    pub const fn new(interrupted: &'static AtomicBool) -> Self {
        Self { interrupted, stage: Mutex::new(Stage::Building), runs: AtomicUsize::new(0) }
    }

    pub fn now(&self) -> (Stage, usize) {
        (*self.stage.lock().expect("no thread panics"), self.runs.load(Relaxed))
    }

    pub(super) fn enter(&self, stage: Stage) {
        *self.stage.lock().expect("no thread panics") = stage;
    }

    pub(super) fn count_run(&self) {
        self.runs.fetch_add(1, Relaxed);
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }
}
