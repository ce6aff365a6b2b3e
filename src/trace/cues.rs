//! Tells which way a program means to tilt, even when it then rolls another way or not at all.
//!
//! On the calibration board the walls tell each tilt's direction. Whatever goes with the direction there is a cue: a
//! statement that only some directions run, or a number such as a loop's counter or a step of (0, 1).

use std::collections::{BTreeMap, BTreeSet};

use super::calibration::COLS;
use super::coordinates::{Leaf, numbers_in};
use super::survey::{Directions, Survey};
use super::{Calibration, Trace, Value};
use crate::board::{Board, Direction};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Cue {
    Statement(usize),
    Number(Leaf, i64),
}

#[derive(Default)]
pub struct Cues(BTreeMap<Cue, Directions>);

/// All that holds at a tilt's first look, and could be a cue.
fn at(trace: &Trace, start: usize, first_look: usize, board: &Board) -> BTreeSet<Cue> {
    let own = trace.lineage(first_look).take_while(|&it| it >= start);
    let mut cues: BTreeSet<Cue> = own.map(|it| Cue::Statement(trace.steps[it].statement)).collect();
    for variable in 0..trace.histories.len() {
        let Some(version) = trace.version(variable, first_look).filter(|it| it.writer >= start) else { continue };
        let mut numbers = Vec::new();
        match version.value.as_deref() {
            Some(Value::Text(text)) => numbers.push((Vec::new(), text.bytes().map(i64::from).sum())),
            Some(value) => numbers_in(value, &mut Vec::new(), &mut numbers),
            None => {}
        }
        for (path, number) in numbers {
            // With packed cells, a step up or down is the board's width.
            let is_a_width = usize::try_from(number.unsigned_abs()) == Ok(board.cols());
            let on_ours = is_a_width.then(|| number.signum() * i64::from(COLS));
            cues.extend(on_ours.into_iter().chain([number]).map(|it| Cue::Number((variable, path.clone()), it)));
        }
    }
    cues
}

impl Cues {
    pub fn learn(calibration: &Calibration, surveys: &[Survey], board: &Board) -> Self {
        let mut seen = BTreeMap::<Cue, Directions>::new();
        for Survey { trace, looks: at_walls, .. } in surveys {
            let (looks, _) = calibration.looks(trace, board);
            for stretch in calibration.openers.stretches(trace) {
                let Some(first_look) = looks.iter().find(|it| stretch.contains(&it.step)) else { continue };
                let Some(at_a_wall) = at_walls.iter().find(|it| stretch.contains(&it.step)) else { continue };
                for cue in at(trace, stretch.start, first_look.step, board) {
                    *seen.entry(cue).or_default() |= at_a_wall.direction;
                }
            }
        }
        // A number that has two values in one direction goes by something else.
        let (mut covered, mut unsteady) = (BTreeMap::<Leaf, Directions>::new(), BTreeSet::new());
        for (cue, directions) in &seen {
            if let Cue::Number(leaf, _) = cue {
                let known = covered.entry(leaf.clone()).or_default();
                if *known & directions != 0 || calibration.meaning(leaf.0, &leaf.1).is_some() {
                    unsteady.insert(leaf.clone());
                }
                *known |= directions;
            }
        }
        seen.retain(|cue, _| !matches!(cue, Cue::Number(leaf, _) if unsteady.contains(leaf)));
        Self(seen)
    }

    /// There is none unless the cues speak for one direction more than for any other.
    pub fn direction(&self, trace: &Trace, start: usize, first_look: usize, board: &Board) -> Option<Direction> {
        let present: Vec<Directions> =
            at(trace, start, first_look, board).iter().filter_map(|cue| self.0.get(cue).copied()).collect();
        // A cue of one direction says more than a cue of two.
        let weight = |it: &Directions| 12 / it.count_ones();
        let mut votes = Direction::ALL
            .map(|way| (present.iter().filter(|it| *it & 1 << way as u8 != 0).map(weight).sum::<u32>(), way));
        votes.sort_unstable_by_key(|it| it.0);
        (votes[3].0 > votes[2].0).then_some(votes[3].1)
    }
}
