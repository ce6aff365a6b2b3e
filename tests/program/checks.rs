//! The checks that the tests and the benchmark put the judge to must be able to fail.

use serde_json::{Value, json};

use crate::support::claims::Departure;
use crate::support::labels::{Labelled, Score};
use crate::{SMALL, UNSOLVABLE};

/// Red's row and column, and blue's.
type Position = [usize; 4];

/// On `SMALL`: the start, the one position from which a tilt wins, and one that no tilts lead to.
const START: Position = [1, 1, 1, 2];
const BEFORE_THE_WIN: Position = [1, 1, 2, 2];
const UNREACHABLE: Position = [2, 3, 1, 1];

fn claim(kind: &str, board: &str, from: Position, got: Option<Position>) -> Value {
    let position = |at: Position| json!({ "red": at[..2], "blue": at[2..] });
    json!({ "problem": 13460, "departure": { "kind": kind, "board": board, "from": position(from), "got": got.map(position) } })
}

#[test]
fn a_departure_must_fit_the_rules_and_the_programs_answer() {
    for (kind, board, from, got, output, is_true) in [
        ("wrong-step", SMALL, START, Some([1, 2, 2, 2]), "-1", true),
        ("wrong-step", SMALL, START, Some(BEFORE_THE_WIN), "-1", false),
        ("wrong-step", SMALL, UNREACHABLE, Some(START), "-1", false),
        ("went-on-after-loss", SMALL, START, Some([1, 2, 2, 2]), "3", true),
        ("went-on-after-loss", SMALL, BEFORE_THE_WIN, Some([1, 2, 2, 2]), "3", false),
        ("missed-position", SMALL, START, None, "-1", true),
        ("missed-position", SMALL, START, None, "2", false),
        ("missed-position", SMALL, START, None, "1", false),
        ("missed-position", SMALL, BEFORE_THE_WIN, None, "-1", false),
        ("wrong-result", SMALL, BEFORE_THE_WIN, None, "3", true),
        ("wrong-result", SMALL, BEFORE_THE_WIN, None, "debug\n2", false),
        ("wrong-result", UNSOLVABLE, [1, 2, 1, 1], None, "1", true),
        ("wrong-result", UNSOLVABLE, [1, 2, 1, 1], None, "4", false),
        ("wrong-result", UNSOLVABLE, [1, 2, 1, 1], None, "-1", false),
    ] {
        let report = claim(kind, board, from, got);
        assert_eq!(Departure::of(&report).unwrap().is_borne_out_by(output), is_true, "{report} {output}");
    }
}

#[test]
fn a_step_that_was_made_is_not_missed() {
    let report = claim("missed-position", SMALL, START, None);
    let departure = Departure::of(&report).unwrap();
    let (start, next) = (departure.board().clone(), departure.board().tilt('D').unwrap());
    assert!(departure.is_missed_by(&[(start.clone(), 0)]));
    assert!(departure.is_missed_by(&[(start.clone(), 0), (next.clone(), 3)]));
    assert!(!departure.is_missed_by(&[(start, 0), (next, 1)]));
    assert!(!departure.is_missed_by(&[]));
}

#[test]
fn wrong_lines_and_names_count_against_a_report() {
    let faults = json!([{ "lines": [5, 6], "mistakes": ["not-shortest"] }, { "lines": [30], "mistakes": [] }]);
    let program = Labelled::of(&json!({ "file": "a.py", "problem": 13460, "faults": faults }));
    let long_stretch: Vec<u64> = (20..40).collect();
    let report = json!({
        "lines": [9, 6],
        "mistakes": ["not-shortest", "limit-too-low"],
        "faults": [{ "lines": [9] }, { "lines": [6] }, { "lines": [] }, { "lines": long_stretch }],
    });
    let expected = Score {
        is_first_line_faulty: false,
        is_first_fault_right: false,
        located: 1,
        labelled: 2,
        misplaced: 1,
        placed: 3,
        misnamed: 1,
        named: 2,
    };
    assert_eq!(program.score(&report), expected);
}
