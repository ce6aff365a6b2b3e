//! `marbles gen`

use std::collections::HashSet;

use crate::support::boards::split;
use crate::support::naive::Naive;
use crate::{assert_fails, output, run};

fn generated(flags: &str, count: usize) -> Vec<Naive> {
    let boards = split(&output(&format!("gen --seed 1 --count {count} {flags}"), ""));
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), count);
    boards
}

fn count(board: &Naive, cell: u8) -> usize {
    board.cells.iter().map(|&it| usize::from(it == cell)).sum()
}

fn without(board: &Naive, cells: &[u8]) -> Naive {
    Naive {
        cols: board.cols,
        cells: board.cells.iter().map(|it| if cells.contains(it) { b'.' } else { *it }).collect(),
    }
}

fn tilts(board: &Naive) -> Option<usize> {
    board.solve().map(|path| path.len())
}

fn winning_paths(board: &Naive, tilts: usize) -> usize {
    let onwards = |next: Naive| if tilts == 1 { next.is_won().into() } else { winning_paths(&next, tilts - 1) };
    "LRUD".chars().filter_map(|letter| board.tilt(letter)).map(onwards).sum()
}

#[test]
fn boards_have_the_tilts_asked_for_and_walls_of_their_own() {
    let boards = generated("--tilts 11", 200);
    assert!(boards.iter().all(|it| tilts(it) == Some(11) && it.cells.len() == 100));
    assert_eq!(boards.iter().map(|it| without(it, b"RBO")).collect::<HashSet<_>>().len(), 200);
    assert_eq!(tilts(&generated("--tilts 45", 1)[0]), Some(45));
    assert!(generated("--unsolvable --rows 3..12", 100).iter().all(|it| tilts(it).is_none()));
}

#[test]
fn sizes_walls_and_marbles_are_as_ordered() {
    let boards = generated("--rows 12 --cols 6..8 --walls 0.3 --reds 2 --blues 3 --tilts 4..6", 40);
    assert_eq!(boards.iter().map(|it| it.cols).collect::<HashSet<_>>(), HashSet::from([6, 7, 8]));
    for board in &boards {
        let (inside, border) = (10 * (board.cols - 2), 20 + 2 * board.cols);
        assert_eq!(b"RBO#".map(|cell| count(board, cell)), [2, 3, 1, border + inside * 3 / 10]);
        assert!((4..=6).contains(&tilts(board).unwrap()));
    }
}

#[test]
fn unique_and_needs_blue_hold() {
    for flags in ["", "--reds 2"] {
        for board in generated(&format!("--rows 7 --cols 7 --tilts 3..6 --unique --needs-blue {flags}"), 30) {
            let fewest = tilts(&board).unwrap();
            assert_eq!(winning_paths(&board, fewest), 1, "{}", board.text());
            assert!(tilts(&without(&board, b"B")).is_none_or(|alone| alone > fewest), "{}", board.text());
        }
    }
}

#[test]
fn a_seed_gives_the_same_boards_everywhere() {
    for threads in [1, 7] {
        let arguments = format!("gen --rows 5..7 --cols 6..8 --tilts 9..12 --count 6 --seed 42 --threads {threads}");
        assert_eq!(run(&arguments, "").out, include_str!("seed-42.txt"));
    }
    let unseeded = run("gen --count 3", "");
    let seed = unseeded.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(output(&format!("gen --count 3 --seed {seed}"), ""), unseeded.out);
}

#[test]
fn every_board_of_a_tiny_size_can_be_had() {
    generated("--rows 3 --cols 6", 48);
    assert_fails(&run("gen --rows 3 --cols 6 --count 49", ""), 2, "at most 48");
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    for (flags, code, reason) in [
        ("--rows 3 --cols 4", 2, "do not fit"),
        ("--walls 1", 2, "do not fit"),
        ("--rows 6 --cols 6 --tilts 18", 2, "than 17"),
        ("--needs-blue --blues 0", 2, "blue can only help"),
        ("--reds 40 --blues 40 --rows 20", 2, "at most 64"),
        ("--tilts 500 --seconds 0.2", 3, "ran out of time"),
    ] {
        assert_fails(&run(&format!("gen {flags}"), ""), code, reason);
    }
}
