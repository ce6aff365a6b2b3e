//! Links the tilts of a recursive search.

use std::collections::HashMap;

use super::reader::Reader;
use super::{Spots, Tilt};
use crate::trace::Calibration;
use crate::trace::coordinates::Pair;

impl Reader<'_> {
    pub(super) fn link_calls(&self, tilts: &mut [Tilt]) {
        let is_a_frame = |&step: &usize| self.calibration.openers.searching.contains(&self.trace.steps[step].statement);
        // For each call of the search, the tilt that led to it and the latest that it has made itself.
        let mut frames = HashMap::<Option<usize>, (Option<usize>, Option<usize>)>::new();
        let (mut visits, mut next) = (HashMap::new(), 0);
        for step in 0..self.trace.steps.len() {
            if is_a_frame(&step) {
                let (inherited, own) =
                    frames.get(&self.trace.lineage(step).skip(1).find(is_a_frame)).copied().unwrap_or_default();
                if let Some(own) = own.filter(|&it| tilts[it].handoff.is_none()) {
                    (tilts[own].handoff, tilts[own].to) = (Some(step), self.entered_with(step, &tilts[own]));
                }
                frames.insert(Some(step), (own.or(inherited), None));
            }
            if let Some(tilt) = tilts.get_mut(next).filter(|it| it.steps.start == step) {
                let frame = frames.entry(self.trace.lineage(step).find(is_a_frame)).or_default();
                (tilt.parent, tilt.visit, frame.1) = (frame.0, *visits.entry(frame.0).or_insert(next), Some(next));
                next += 1;
            }
        }
    }

    /// The marbles in a call's arguments, and else in the variables that the tilt has changed in place.
    fn entered_with(&self, step: usize, tilt: &Tilt) -> Option<Spots> {
        let Calibration { legend, moves_letters, .. } = self.calibration;
        if let Some(position) = self.latest(step, step, &|_| true) {
            return Some(position.map(Some));
        } else if *moves_letters {
            let given = self.trace.steps[step].writes.iter().find_map(|it| legend.rows_within(&it.value, self.board));
            return given.map_or_else(|| self.letters_at(step), |rows| Self::letters_in(&rows));
        }
        let is_read = |pair: &Pair| tilt.read_from.iter().flatten().any(|it| pair.leaves().eq(&it.1));
        self.latest(step, 0, &is_read).map(|it| it.map(Some))
    }
}
