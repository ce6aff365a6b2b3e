//! The two ways to handle a collision that `docs/tutorial.md` teaches, against the tilt rule.

use marble_escape::{Direction, Tilt};

use crate::board;
use crate::support::boards;
use crate::support::naive::Naive;

/// Takes the cells, the step of the tilt, and red's and blue's cells; gives where the marbles end.
type Way = fn(&[u8], isize, [usize; 2]) -> [usize; 2];

/// Where a marble ends, and how far it went.
fn roll(cells: &[u8], step: isize, mut at: usize, blocker: Option<usize>) -> (usize, usize) {
    let mut distance = 0;
    loop {
        let ahead = at.wrapping_add_signed(step);
        if cells[at] == b'O' || cells[ahead] == b'#' || Some(ahead) == blocker {
            return (at, distance);
        }
        (at, distance) = (ahead, distance + 1);
    }
}

fn front_marble_first(cells: &[u8], step: isize, mut marbles: [usize; 2]) -> [usize; 2] {
    let front = usize::from((marbles[1] > marbles[0]) == (step > 0));
    marbles[front] = roll(cells, step, marbles[front], None).0;
    let blocker = Some(marbles[front]).filter(|&at| cells[at] != b'O');
    marbles[1 - front] = roll(cells, step, marbles[1 - front], blocker).0;
    marbles
}

fn roll_alone_then_step_back(cells: &[u8], step: isize, marbles: [usize; 2]) -> [usize; 2] {
    let [(red, red_distance), (blue, blue_distance)] = marbles.map(|at| roll(cells, step, at, None));
    let mut ends = [red, blue];
    if red == blue && cells[red] != b'O' {
        ends[usize::from(blue_distance > red_distance)] = red.wrapping_add_signed(-step);
    }
    ends
}

fn tilt(way: Way, naive: &Naive, direction: Direction) -> Tilt {
    let row = naive.cols.cast_signed();
    let marbles = [b'R', b'B'].map(|marble| naive.cells.iter().position(|&it| it == marble).unwrap());
    let [red, blue] = way(&naive.cells, [-1, 1, -row, row][direction as usize], marbles);
    let mut next = naive.clone();
    (next.cells[marbles[0]], next.cells[marbles[1]], next.cells[red], next.cells[blue]) = (b'.', b'.', b'R', b'B');
    match (naive.cells[red], naive.cells[blue]) {
        (_, b'O') => Tilt::Lost,
        (b'O', _) => Tilt::Won,
        _ => Tilt::Continues(board(&next)),
    }
}

#[test]
fn both_ways_agree_with_the_tilt_rule() {
    for naive in boards::official(6, 10_000) {
        for direction in Direction::ALL {
            let expected = board(&naive).tilt(direction);
            for way in [front_marble_first, roll_alone_then_step_back] {
                assert_eq!(tilt(way, &naive, direction), expected, "{}{direction:?}", naive.text());
            }
        }
    }
}
