//! The backward search over a layout, against a forward search from each placement.

use marble_escape::{Placements, Solver};

use crate::board;
use crate::support::boards;

#[test]
fn agrees_with_solving_each_placement() {
    let mut solver = Solver::new();
    for mut naive in boards::official(5, 244) {
        let placements = Placements::of(&board(&naive)).unwrap();
        naive.cells.iter_mut().filter(|cell| b"RB".contains(cell)).for_each(|cell| *cell = b'.');
        let mut most = 0;
        for (red, blue) in (0..naive.cells.len()).flat_map(|red| (0..naive.cells.len()).map(move |blue| (red, blue))) {
            let mut placed = naive.clone();
            (placed.cells[red], placed.cells[blue]) = (b'R', b'B');
            let can_stand = red != blue && [red, blue].iter().all(|&at| naive.cells[at] == b'.');
            let expected = can_stand.then(|| solver.solve(&board(&placed)).tilts()).flatten();
            let [red, blue] = [red, blue].map(|at| (at / naive.cols, at % naive.cols));
            assert_eq!(placements.tilts(red, blue), expected, "{}", placed.text());
            most = most.max(expected.unwrap_or(0));
        }
        assert_eq!(placements.most_tilts(), most);
    }
}

#[test]
fn declines_the_general_game() {
    assert!(Placements::of(&"#####\n#RRO#\n#####".parse().unwrap()).is_none());
}
