//! `marbles hardest`

use crate::support::naive::Naive;
use crate::{Run, assert_fails, run};

/// The tilts that a run reports, checked against its board.
fn tilts(run: &Run) -> usize {
    let tilts = Naive::parse(&run.out).solve().unwrap().len();
    assert!(run.err.lines().any(|line| line.starts_with(&format!("{tilts} tilt"))), "{run:?}");
    tilts
}

#[test]
fn a_search_finds_the_maximum_but_only_a_proof_says_so() {
    let exact = run("hardest --rows 5 --cols 5 --exact", "");
    let searched = run("hardest --rows 5 --cols 5 --seconds 0 --seed 1", "");
    assert_eq!([tilts(&exact), tilts(&searched)], [7, 7]);
    assert_fails(&exact, 0, "proven");
    assert_fails(&searched, 0, "best found in this run; the proven maximum is 7");
    assert_fails(&run("hardest --rows 10 --cols 10 --seconds 0 --seed 1", ""), 0, "the known record is 113");
}

#[test]
fn shards_never_say_proven_and_combine_to_the_maximum() {
    let shards = [1, 2, 3].map(|shard| run(&format!("hardest --rows 5 --cols 8 --exact --shard {shard}/3"), ""));
    assert!(shards.iter().all(|it| it.code == 0 && !it.err.contains("proven")));
    assert_eq!(shards.iter().map(tilts).max(), Some(21));
}

#[test]
fn known_records_need_their_tilts_under_the_naive_solver() {
    for (rows, cols) in crate::support::boards::official_sizes() {
        let record = run(&format!("hardest --rows {rows} --cols {cols} --known"), "");
        assert!(record.out.starts_with(&format!("{rows} {cols}\n")));
        assert!(tilts(&record) >= if rows * cols == 100 { 110 } else { 1 });
    }
    assert_fails(&run("hardest --rows 3 --cols 4 --known", ""), 2, "three inside cells");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::io::Read;

    let mut child = crate::marbles("hardest --rows 10 --cols 10 --seconds 1000").spawn().unwrap();
    // The seed is told once Ctrl-C is being watched for.
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    crate::signal(&child, "INT");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert!(Naive::parse(str::from_utf8(&output.stdout).unwrap()).solve().is_some());
}
