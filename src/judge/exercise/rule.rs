//! Which rule a wrong line of the exercise breaks.

use crate::board::{Board, Cell, Direction, Square};
use crate::problem::{Line, TiltInput};

/// The plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TiltRule {
    OneLineEach,
    Coordinates,
    Direction,
    Roll,
    Wall,
    RedDrops,
    BlueDrops,
    NoDrop,
    Blocked,
    Vacated,
    BothDrop,
    StopAtEnd,
    GoOn,
}

/// The first wrong line of an output.
#[derive(Clone, Debug)]
pub struct Misstep {
    pub rule: TiltRule,
    /// How many tilts came before it.
    pub after: usize,
    pub got: Option<Line>,
}

impl TiltRule {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Misstep {
    pub fn of(tilt_input: &TiltInput, output: &str) -> Self {
        let course = tilt_input.course();
        let mut lines = output.lines().filter(|line| !line.trim().is_empty());
        for (after, (board, right)) in course.iter().enumerate() {
            let got = lines.next().and_then(Line::read);
            if got != Some(*right) {
                let rule = got.map_or(TiltRule::OneLineEach, |got| broken(board, tilt_input.tilts[after], *right, got));
                return Self { rule, after, got };
            }
        }
        let has_ended_early = course.len() < tilt_input.tilts.len() && lines.next().and_then(Line::read).is_some();
        let rule = if has_ended_early { TiltRule::StopAtEnd } else { TiltRule::OneLineEach };
        Self { rule, after: course.len() - 1, got: None }
    }
}

fn broken(board: &Board, direction: Direction, right: Line, got: Line) -> TiltRule {
    let both_drop = board.roll(&board.position(), direction).position().is_empty();
    match (Line::of(board), right, got) {
        (Line::At(from), Line::At(right), Line::At(got)) => misplaced(board, direction, [from, right, got]),
        (_, Line::Lose, Line::Win) if both_drop => TiltRule::BothDrop,
        (_, Line::Lose, _) => TiltRule::BlueDrops,
        (_, Line::Win, Line::At(_)) => TiltRule::RedDrops,
        _ => TiltRule::NoDrop,
    }
}

fn misplaced(board: &Board, direction: Direction, positions: [[i64; 4]; 3]) -> TiltRule {
    let [from, right, got] = positions.map(|[a, b, c, d]| [[a, b], [c, d]]);
    let (down, across) = direction.step();
    let ahead = |of: [i64; 2], to: [i64; 2]| (to[0] - of[0]) * i64::from(down) + (to[1] - of[1]) * i64::from(across);
    let is_within_reach = got.iter().flatten().all(|it| (-1..=10).contains(it));
    let keeps_its_line = |marble: usize| got[marble][usize::from(down != 0)] == from[marble][usize::from(down != 0)];
    let is_misnumbered =
        [right.map(|it| it.map(|it| it + 1)), right.map(|it| it.map(|it| it - 1)), right.map(|[a, b]| [b, a])];
    let share_a_line = from[0][usize::from(down != 0)] == from[1][usize::from(down != 0)];
    if is_misnumbered.contains(&got) || got == [right[1], right[0]] && !share_a_line {
        return TiltRule::Coordinates;
    } else if !is_within_reach {
        return TiltRule::Wall;
    } else if !(0..2).all(keeps_its_line) {
        return TiltRule::Direction;
    }

    let is_a_wall = |[row, col]: [i64; 2]| {
        let place = usize::try_from(row).ok().zip(usize::try_from(col).ok());
        place.and_then(|(row, col)| board.cell(row, col)).is_none_or(|cell| cell == Cell::Wall)
    };
    let is_blocked = |marble: usize| share_a_line && ahead(right[marble], right[1 - marble]) == 1;
    let overshoots = |marble: usize| ahead(right[marble], got[marble]) > 0;
    let stops_before_the_other = |marble: usize| {
        share_a_line && ahead(got[marble], from[1 - marble]) == 1 && got[1 - marble] == right[1 - marble]
    };
    match () {
        () if got.into_iter().any(is_a_wall) => TiltRule::Wall,
        () if (0..2).any(|marble| is_blocked(marble) && overshoots(marble)) => TiltRule::Blocked,
        () if (0..2).any(overshoots) => TiltRule::Wall,
        () if (0..2).any(|marble| ahead(from[marble], got[marble]) < 0) => TiltRule::Direction,
        () if (0..2).any(stops_before_the_other) => TiltRule::Vacated,
        () => TiltRule::Roll,
    }
}

/// Where a line says that the marbles are, if that is on the board.
pub fn squares(board: &Board, line: Line) -> Option<[Square; 2]> {
    let Line::At([red_row, red_col, blue_row, blue_col]) = line else { return None };
    let square = |row: i64, col: i64| {
        let (row, col) = (row.try_into().ok()?, col.try_into().ok()?);
        board.cell(row, col).map(|_| Square::new(row, col))
    };
    Some([square(red_row, red_col)?, square(blue_row, blue_col)?])
}

#[cfg(test)]
mod tests {
    use super::TiltRule::*;
    use super::*;
    use crate::judge::sketch;

    #[test]
    fn each_wrong_line_is_held_to_its_rule() {
        for (inside, tilts, output, rule) in [
            ("R..#B/####O", "R", "", OneLineEach),
            ("R..#B/####O", "R", "(1, 3) (1, 5)", OneLineEach),
            ("R..#B/####O", "R", "1 3 1 5\ndone", OneLineEach),
            ("R..#B/####O", "R", "2 4 2 6", Coordinates),
            ("R..#B/####O", "R", "3 1 5 1", Coordinates),
            (".R.#B/####O", "R", "1 1 1 5", Direction),
            ("R..#B/####O", "R", "1 2 1 5", Roll),
            ("R..#B/####O", "R", "1 4 1 5", Wall),
            ("R..#B/####O", "R", "1 9223372036854775807 1 5", Wall),
            ("RO.#B", "R", "1 3 1 5", RedDrops),
            ("BO.#R", "R", "1 2 1 5", BlueDrops),
            ("ROB", "R", "lose", NoDrop),
            ("RB..#O", "R", "1 4 1 4", Blocked),
            ("RB..#O", "R", "1 4 1 3", Blocked),
            ("RB..#O", "R", "1 1 1 4", Vacated),
            ("BRO", "R", "win", BothDrop),
            ("ROB", "RL", "win\nlose", StopAtEnd),
        ] {
            let tilts = tilts.chars().filter_map(crate::Direction::from_letter).collect();
            let tilt_input = TiltInput { board: sketch::from_inside(inside), tilts };
            assert_eq!(Misstep::of(&tilt_input, output).rule, rule, "{inside}: {output}");
        }
    }
}
