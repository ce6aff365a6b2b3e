//! The hardest board that a group of threads has found so far.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::board::Board;
use crate::layout::Layout;
use crate::solve::Placements;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hardest {
    pub board: Board,
    pub tilts: usize,
}

#[derive(Default)]
pub struct Best {
    tilts: AtomicUsize,
    /// Ties go to the greatest layout, so the winner does not depend on who came first.
    leader: Mutex<Option<(usize, Layout)>>,
}

impl Best {
    pub fn tilts(&self) -> usize {
        self.tilts.load(Relaxed)
    }

    pub fn offer(&self, layout: Layout, tilts: usize) {
        if tilts > 0 && tilts >= self.tilts() {
            self.tilts.fetch_max(tilts, Relaxed);
            let mut leader = self.leader.lock().expect("no thread panics");
            *leader = (*leader).max(Some((tilts, layout)));
        }
    }

    pub fn hardest(&self) -> Option<Hardest> {
        let (tilts, layout) = (*self.leader.lock().expect("no thread panics"))?;
        let mut placements = Placements::default();
        placements.analyse(layout.open, layout.hole);
        layout.boards(placements.layer(tilts)).next().map(|board| Hardest { board, tilts })
    }
}
