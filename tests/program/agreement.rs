//! Every method and thread count gives the naive solver's path.

use crate::support::boards;
use crate::support::naive::Naive;
use crate::{output, run};

fn assert_agreement(boards: &[Naive]) {
    let input: String = boards.iter().map(Naive::text).collect();
    let paths: Vec<Option<String>> = boards.iter().map(Naive::solve).collect();
    for (flags, limit) in [
        ("--threads 1", None),
        ("--threads 3 --limit 10", Some(10)),
        ("--threads 2", None),
        ("--limit 3", Some(3)),
        ("--threads 5", None),
        ("--limit 1", Some(1)),
        ("--method backtrack --limit 10", Some(10)),
    ] {
        let run = run(&format!("solve --json {flags}"), &input);
        assert_eq!((run.code, run.out.lines().count()), (0, boards.len()), "{}", run.err);
        for ((line, path), board) in run.out.lines().zip(&paths).zip(boards) {
            let expected = match (path, limit) {
                (Some(path), _) if path.len() <= limit.unwrap_or(usize::MAX) => {
                    format!(r#"{{"status":"solved","tilts":{},"path":"{path}"}}"#, path.len())
                }
                (_, Some(_)) => r#"{"status":"over-limit","tilts":null,"path":null}"#.into(),
                (_, None) => r#"{"status":"unsolvable","tilts":null,"path":null}"#.into(),
            };
            assert_eq!(line, expected, "{flags}\n{}", board.text());
        }
    }
}

#[test]
fn on_every_board_with_up_to_nine_inside_cells() {
    assert_agreement(&boards::all_small());
}

#[test]
fn on_random_boards_of_every_shape() {
    assert_agreement(&boards::official(10, 20_000));
}

#[test]
fn on_random_boards_with_many_marbles_and_holes() {
    assert_agreement(&boards::general(11, 2500));
}

#[test]
fn on_long_solutions() {
    let text = output("gen --rows 8..10 --cols 8..10 --tilts 9..30 --count 300 --seed 1", "");
    assert_agreement(&boards::split(&text));
}

#[test]
#[ignore = "needs other people's boards, in the folder that MARBLES_PUBLISHED names"]
fn published_boards_get_their_published_answers() {
    let folder = std::path::PathBuf::from(std::env::var_os("MARBLES_PUBLISHED").unwrap());
    for file in ["samples.jsonl", "counterexamples.jsonl", "many-marbles.jsonl"] {
        let text = std::fs::read_to_string(folder.join(file)).unwrap();
        assert!(!text.is_empty());
        for case in text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
            let board = case["board"].as_str().unwrap();
            let Some(answers) = case["expected"].as_object() else {
                let answer: serde_json::Value = serde_json::from_str(&output("solve --json", board)).unwrap();
                assert_eq!(Some(&answer["tilts"]), case.get("tilts"), "{}", case["name"]);
                continue;
            };
            for (problem, expected) in answers {
                let got = output(&format!("solve --problem {problem}"), board);
                assert_eq!(got, format!("{}\n", expected.as_str().unwrap()), "{}", case["name"]);
            }
        }
    }
}
