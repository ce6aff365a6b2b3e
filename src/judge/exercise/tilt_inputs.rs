//! The inputs that the exercise is judged on.

use rand::RngExt;

use crate::board::{Board, Direction, Tilt};
use crate::judge::sketch;
use crate::problem::TiltInput;
use crate::random::Random;

/// Each shows one rule in a tilt to the right, the plainest first.
const PLAIN: [&str; 14] = [
    "R.#/##B/O##",
    "R...#/###B#/O####",
    "B..#/###R/O###",
    "R.#./B..#/###O",
    "RO#B",
    "R.O.#B",
    "B.O.#R",
    "R.B#O",
    "B.R#O",
    "RB..#O",
    "BR..#O",
    "BRO",
    "RBO",
    "R.OB.",
];
/// The most cells in a row of an official board.
const LANE: usize = 8;
/// A roll from one end of a lane to the other is the longest, and one between neighbours the shortest.
const ENDS: [usize; 4] = [0, 1, LANE - 2, LANE - 1];

/// A board that is tilted to the right so many times, and its like in the other three directions.
fn turned(inside: &str, count: usize) -> [TiltInput; 4] {
    let board = sketch::from_inside(inside);
    [Direction::Right, Direction::Left, Direction::Down, Direction::Up]
        .map(|way| TiltInput { board: board.turned_toward(way), tilts: std::iter::repeat_n(way, count).collect() })
}

/// One tilt each, and then a tilt more after each end of the game.
pub fn plain() -> Vec<TiltInput> {
    let ended = ["RO#B", "BO#R"].into_iter().flat_map(|it| turned(it, 2));
    PLAIN.into_iter().flat_map(|it| turned(it, 1)).chain(ended).collect()
}

/// One tilt for each extreme of distance and order.
pub fn extreme() -> Vec<TiltInput> {
    let mut insides = in_one_lane(&ENDS);
    // Each marble in a lane of its own, with the whole way to go or none.
    for (long, short) in [('R', 'B'), ('B', 'R')] {
        insides.push(format!("{long}......./{short}......./O......."));
        insides.push(format!("{long}......./.......{short}/O......."));
        insides.push(format!("{long}......O/{short}......."));
        insides.push(format!("{long}......O/.......{short}"));
        insides.push(format!("{long}......./......{short}O"));
    }
    insides.iter().flat_map(|inside| turned(inside, 1)).collect()
}

/// Both marbles on these cells of a whole lane, with the hole on a third or out of their way.
fn in_one_lane(cells: &[usize]) -> Vec<String> {
    let mut insides = Vec::new();
    for &red in cells {
        for &blue in cells.iter().filter(|&&blue| blue != red) {
            let mut lane = ['.'; LANE];
            (lane[red], lane[blue]) = ('R', 'B');
            insides.push(format!("{}/O#######", String::from_iter(lane)));
            for &hole in cells.iter().filter(|&&hole| lane[hole] == '.') {
                let mut with_hole = lane;
                with_hole[hole] = 'O';
                insides.push(String::from_iter(with_hole));
            }
        }
    }
    insides
}

/// Random tilts, which mostly keep the game going.
pub fn wander(board: Board, random: &mut Random) -> TiltInput {
    let (mut now, mut tilts) = (board.clone(), Vec::new());
    let count = if random.random_ratio(1, 20) { TiltInput::MOST_TILTS } else { random.random_range(1..=12) };
    while tilts.len() < count {
        let direction = Direction::ALL[random.random_range(0..4_u32) as usize];
        match now.tilt(direction) {
            Tilt::Continues(next) => now = next,
            Tilt::Won | Tilt::Lost if random.random_ratio(3, 4) => continue,
            Tilt::Won | Tilt::Lost => {}
        }
        tilts.push(direction);
    }
    TiltInput { board, tilts: tilts.into_iter().collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a tilt to the right comes out wrong if each marble gets only so many steps, in turns or all at once.
    fn fails(tilt_input: &TiltInput, steps: usize, order: [u8; 2], takes_turns: bool) -> bool {
        let mut cells = tilt_input.board.to_string().into_bytes();
        let turns = if takes_turns {
            order.repeat(steps)
        } else {
            order.repeat(2).iter().flat_map(|&it| vec![it; steps]).collect()
        };
        let step = |cells: &mut Vec<u8>, marble: u8| match cells.iter().position(|&it| it == marble) {
            Some(at) if cells[at + 1] == b'.' => cells.swap(at, at + 1),
            Some(at) if cells[at + 1] == b'O' => cells[at] = b'.',
            _ => {}
        };
        for marble in turns {
            step(&mut cells, marble);
        }
        let cut_short = cells.clone();
        for marble in order.repeat(LANE) {
            step(&mut cells, marble);
        }
        cut_short != cells
    }

    #[test]
    fn a_bound_on_steps_that_fails_in_any_lane_fails_an_extreme_tilt_input() {
        let to_the_right = |tilt_inputs: Vec<TiltInput>| {
            tilt_inputs.into_iter().filter(|it| it.tilts[0] == Direction::Right).collect()
        };
        let every_lane = in_one_lane(&(0..LANE).collect::<Vec<_>>()).iter().flat_map(|it| turned(it, 1)).collect();
        let [every_lane, extreme]: [Vec<TiltInput>; 2] = [every_lane, extreme()].map(to_the_right);
        for steps in 1..=LANE {
            for (order, takes_turns) in [(*b"RB", true), (*b"BR", true), (*b"RB", false), (*b"BR", false)] {
                let is_caught =
                    |tilt_inputs: &[TiltInput]| tilt_inputs.iter().any(|it| fails(it, steps, order, takes_turns));
                assert!(is_caught(&extreme) || !is_caught(&every_lane), "{steps} {order:?} {takes_turns}");
            }
        }
        assert!(extreme.iter().any(|it| fails(it, 7, *b"BR", true) && sketch::inside(&it.board) == "BR.....O"));
    }
}
