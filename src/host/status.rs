//! How far judging has come, for another thread to show, and whether it should stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard};

use crate::course::Report;
use crate::judge::{News, Progress, Stage};

/// What can be shown ahead of the report.
pub enum Bulletin {
    News(News),
    /// A search that was measured while the suite is still running.
    Work(Box<Report>),
}

pub struct Status {
    interrupted: &'static AtomicBool,
    progress: Mutex<Progress>,
    listener: Option<Sender<Bulletin>>,
}

impl Status {
    pub const fn new(interrupted: &'static AtomicBool, listener: Option<Sender<Bulletin>>) -> Self {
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
        self.send(Bulletin::News(news));
    }

    /// A terminal cannot take back what it has shown, so the faults wait for the whole report.
    pub(super) fn tell(&self, so_far: Report) {
        if so_far.work.is_some() {
            self.send(Bulletin::Work(Box::new(so_far)));
        }
    }

    fn send(&self, bulletin: Bulletin) {
        if let Some(listener) = &self.listener {
            // Whoever has stopped listening gets it with the report.
            _ = listener.send(bulletin);
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }
}
