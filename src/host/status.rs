//! How far judging has come, for another thread to show, and whether it should stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard};

use crate::judge::{News, Progress, Stage};

pub struct Status {
    interrupted: &'static AtomicBool,
    progress: Mutex<Progress>,
    listener: Option<Sender<News>>,
}

impl Status {
    pub const fn new(interrupted: &'static AtomicBool, listener: Option<Sender<News>>) -> Self {
        Self { interrupted, progress: Mutex::new(Progress::START), listener }
    }

    pub fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no thread panics")
    }

    pub(super) fn enter(&self, stage: Stage) {
        self.progress().enter(stage);
    }

    pub(super) fn count_run(&self, passed: Option<usize>) {
        self.progress().count_run(passed);
    }

    pub(super) fn announce(&self, news: News) {
        self.progress().has_failed = true;
        if let Some(listener) = &self.listener {
            // Whoever has stopped listening gets it with the report.
            _ = listener.send(news);
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }
}
