//! A tilt that is wrong: in which ways, in which directions, and the lines that make it up.

use std::collections::{BTreeMap, BTreeSet};

use super::Follower;
use super::steps::{Steps, WrongStep};
use crate::board::{Cell, Direction, Square};
use crate::dialect::{Kind, Node, Outline};
use crate::judge::Directions;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum WrongWay {
    Overlap,
    ChangesPlaces,
    InAWall,
    Sideways,
    Backwards,
    StopsShort,
    GoesTooFar,
}

#[derive(Clone, Debug)]
pub struct WrongTilt {
    /// Each with the directions in which it was seen.
    pub ways: Vec<(WrongWay, Directions)>,
}

impl WrongStep {
    fn way(&self) -> Option<WrongWay> {
        let direction = self.right.direction;
        let [from, got, right] =
            [self.from, self.got, self.right.to].map(|at| at.red.zip(at.blue).map(<[Square; 2]>::from));
        let (from, got, right) = (from?, got?, right?);
        let ahead = |marble: usize, of: [Square; 2]| got[marble].progress(direction) - of[marble].progress(direction);
        let is_in_line = |marble: usize| match direction {
            Direction::Left | Direction::Right => got[marble].row == from[marble].row,
            Direction::Up | Direction::Down => got[marble].col == from[marble].col,
        };
        Some(match () {
            () if got[0] == got[1] => WrongWay::Overlap,
            () if got == [right[1], right[0]] => WrongWay::ChangesPlaces,
            () if got.iter().any(|&square| self.board.at(square) == Cell::Wall) => WrongWay::InAWall,
            () if !(0..2).all(is_in_line) => WrongWay::Sideways,
            () if (0..2).any(|marble| ahead(marble, from) < 0) => WrongWay::Backwards,
            () if (0..2).any(|marble| ahead(marble, right) > 0) => WrongWay::GoesTooFar,
            () => WrongWay::StopsShort,
        })
    }
}

impl Steps {
    pub fn wrong_tilt(&self) -> Option<WrongTilt> {
        let mut ways = BTreeMap::<WrongWay, Vec<Direction>>::new();
        for step in &self.wrong {
            ways.entry(step.way()?).or_default().push(step.right.direction);
        }
        (!ways.is_empty())
            .then(|| WrongTilt { ways: ways.into_iter().map(|(way, seen)| (way, Directions::of(&seen))).collect() })
    }
}

impl Follower {
    /// The statements of the tilt, in the order of the text. Where only some directions go wrong and
    /// have code of their own, it is that code, which their siblings never run. Else it is what every
    /// wrong step runs and few right ones do, such as a collision, or else the rolls.
    pub fn statements_of_the_tilt<'o>(&self, outline: &'o Outline, steps: &Steps) -> Vec<Node<'o>> {
        let ran: BTreeSet<usize> = steps.wrong.iter().flat_map(|step| &step.own_statements).copied().collect();
        let is_wrong = |direction: Direction| steps.wrong.iter().any(|step| step.right.direction == direction);
        let siblings: Vec<&BTreeSet<usize>> =
            steps.legal.iter().filter(|(direction, _)| !is_wrong(*direction)).map(|(_, ran)| ran).collect();
        let is_in_every_wrong_step = |it: &usize| steps.wrong.iter().all(|step| step.own_statements.contains(it));
        let is_their_own = |it: &usize| !siblings.is_empty() && siblings.iter().all(|ran| !ran.contains(it));
        let is_rare = |it: &usize| {
            let legal = steps.legal.iter().filter(|(_, ran)| ran.contains(it)).count();
            steps.wrong.len() > 2 && 4 * legal < steps.legal.len()
        };
        for is_suspect in [&is_their_own as &dyn Fn(&usize) -> bool, &is_rare] {
            let suspects = ran.iter().copied().filter(is_suspect).filter(is_in_every_wrong_step);
            let suspects: Vec<Node> = suspects.map(|it| outline.statement(it)).collect();
            if suspects.iter().any(|it| !it.is_jump()) {
                return suspects;
            }
        }

        let looks_at_cells = |it: &Node| it.descendants().any(|it| it.kind() == Kind::Index || it.kind() == Kind::Call);
        let is_a_roll = |it: &Node| {
            it.kind().is_loop()
                && it.number() != self.rounds.over_directions
                && looks_at_cells(it)
                && !it.descendants().any(|it| it.is_put() || it.is_take())
        };
        let mut rolls: Vec<Node> = ran.iter().map(|&it| outline.statement(it)).filter(is_a_roll).collect();
        // Loops that copy a grid name no kind of cell.
        let names_a_cell = |it: &Node| it.descendants().any(|it| matches!(it.quoted(), Some("#" | "." | "O")));
        if rolls.iter().any(names_a_cell) {
            rolls.retain(names_a_cell);
        }
        outline.statements().filter(|&it| rolls.iter().any(|roll| roll.holds(it))).collect()
    }
}
