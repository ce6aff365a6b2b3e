//! `marbles solve`

use std::io::{BufRead, BufReader, Write};

use crate::{ELEVEN, SMALL, UNSOLVABLE, assert_fails, feed, marbles, output, run};

const WIN: &str = "5 5\n#####\n#R.B#\n#.###\n#..O#\n#####\n";

#[test]
fn answers_in_every_form() {
    let input = [WIN, UNSOLVABLE, ELEVEN].concat();
    for (flags, expected) in [
        ("", "2 tilts: DR\nno solution\n11 tilts: RDRURDLDLUL\n"),
        ("--limit 10", "2 tilts: DR\nnot within 10 tilts\nnot within 10 tilts\n"),
        ("--problem 13459", "1\n0\n0\n"),
        ("--problem 13460 --lang ko", "2\n-1\n-1\n"),
        ("--problem 15644 --method backtrack", "2\nDR\n-1\n-1\n"),
        ("--problem 15653 -", "2\n-1\n11\n"),
    ] {
        assert_eq!(output(&format!("solve {flags}"), &input), expected);
    }
}

#[test]
fn the_example_boards_have_the_answers_that_the_docs_give() {
    let table = include_str!("../../boards/README.md");
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/boards")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name != "README.md" {
            let tilts = output(&format!("solve --problem 15653 boards/{name}"), "");
            assert!(table.contains(&format!("| `{name}` | {} |", tilts.trim())), "{name}: {tilts}");
        }
    }
}

#[test]
fn draws_steps_and_counts_positions() {
    let run = run("solve --steps --stats", WIN);
    let drawing = "start    1. D ↓   2. R →\n#####    #####    #####\n#R.B#    #..B#    #..B#\n\
                   #.###    #.###    #.###\n#..O#    #R.O#    #..O#\n#####    #####    #####\n";
    assert_eq!(run.out, format!("2 tilts: DR\n\n{drawing}\n"));
    assert_eq!(run.err, "positions examined: 4\n");
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let is_coloured = |variables: &[&str]| {
        let mut command = marbles("solve --steps");
        feed(command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1"))), WIN).out.contains('\u{1b}')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_board_outside_the_problem_is_solved_with_a_warning() {
    let run = run("solve --problem 13460", "#####\n#RRO#\n#####");
    assert_eq!(run.out, "1\n");
    assert_fails(&run, 0, "outside the constraints of 13460");
}

#[test]
fn a_bad_board_keeps_the_answers_before_it() {
    for threads in [1, 4] {
        let run =
            run(&format!("solve --problem 13460 --threads {threads}"), &(WIN.repeat(9000) + "3 3\n###\n#X#\n" + WIN));
        assert_eq!(run.out, "2\n".repeat(9000));
        assert_fails(&run, 2, "line 54003, column 2");
    }
}

#[test]
fn running_out_stops_the_run() {
    let run = run("solve --json --max-memory 1 boards/crowded.txt -", SMALL);
    assert_eq!(run.out, "{\"status\":\"out-of-budget\",\"tilts\":null,\"path\":null}\n");
    assert_fails(&run, 3, "--max-memory");
}

#[test]
fn a_typed_board_is_answered_before_more_input_comes() {
    let mut child = marbles("solve --problem 13460").spawn().unwrap();
    let (mut keys, mut screen) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, answer) in [(WIN, "2"), ("3 5\n#####\n#RRO#\n#####\n", "1"), (UNSOLVABLE, "-1")] {
        board.split_inclusive('\n').for_each(|line| keys.write_all(line.as_bytes()).unwrap());
        assert_eq!(screen.next().unwrap().unwrap(), answer);
    }
    drop(keys);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = marbles("solve").spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(WIN.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
