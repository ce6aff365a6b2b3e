//! Finds the first step of a trace at which the marbles are not where the rules leave them.

use super::game::Game;
use crate::board::{Board, Direction};
use crate::judge::exercise::Misstep;
use crate::problem::TiltInput;
use crate::trace::{Search, Spots, Trace};

#[derive(Debug, PartialEq, Eq)]
pub struct WrongStep {
    pub step: usize,
    pub direction: Direction,
    pub right: Spots,
}

impl WrongStep {
    /// The first step that hands on a wrong result. What is made of a marble that drops shows only later.
    pub fn of_search(board: &Board, search: &Search) -> Option<Self> {
        let game = Game::of(board);
        search.tilts.iter().find_map(|tilt| {
            let (step, direction) = (tilt.handoff?, tilt.direction?);
            let right = game.tilt(tilt.from.filter(|&it| game.tilts_to(it).is_some())?, direction)?;
            (right.next().is_some() && tilt.to? != right.to).then_some(Self { step, direction, right: right.to })
        })
    }

    /// In the exercise, the step that prints the first wrong line.
    pub fn of_tilt_input(tilt_input: &TiltInput, trace: &Trace) -> Option<Self> {
        let after = Some(Misstep::of(tilt_input, &trace.output)).filter(|it| it.got.is_some())?.after;
        let mut printing = (0..trace.steps.len()).filter(|&it| !trace.steps[it].printed.trim().is_empty());
        let is_a_line_each =
            printing.clone().count() == trace.output.lines().filter(|it| !it.trim().is_empty()).count();
        let (game, direction) = (Game::of(&tilt_input.course().swap_remove(after).0), tilt_input.tilts[after]);
        let right = game.tilt(game.start(), direction)?.to;
        Some(Self { step: printing.nth(after).filter(|_| is_a_line_each)?, direction, right })
    }
}
