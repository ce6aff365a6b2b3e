//! Pasted boards through the program, and `tidy` and `validate`.

use crate::{SMALL, assert_fails, output, run};

#[test]
fn every_paste_gives_its_expected_result() {
    for line in include_str!("../pastes/expected.tsv").lines().skip(1) {
        let (file, expected) = line.split_once('\t').unwrap();
        let run = run(&format!("solve --problem 15653 tests/pastes/{file}"), "");
        let (answers, refusal) = expected.split_once("error").map_or((expected, None), |it| (it.0, Some(it.1)));
        assert_eq!(run.out.lines().collect::<Vec<_>>().join(" "), answers.trim_end_matches(", then "), "{file}");
        let cause = refusal
            .map(|it| it.trim_start_matches(" at ").trim_start_matches(": ").replace(", the rows", ", but the rows"));
        assert_fails(&run, if cause.is_some() { 2 } else { 0 }, &cause.unwrap_or_default());
    }
}

#[test]
fn an_error_marks_its_place_by_columns_on_screen() {
    let run = run("solve --lang ko", "3 5\n#####\n반례: #R\u{1b}O#\n#####\n");
    assert_fails(&run, 2, "  3 | 반례: #R\\u{1b}O#\n    |         ^^^^^^\n");
    assert!(!run.err.contains('\u{1b}'));
}

#[test]
fn a_swapped_size_comes_with_its_fix() {
    assert_fails(&run("tidy", &SMALL.replace("4 5", "5 4")), 2, "swapped; write \"4 5\"");
}

#[test]
fn tidy_prints_the_clean_form() {
    assert_eq!(output("tidy", "// #####\r\n// #rb0#\r\n// ##..#\r\n// #####"), SMALL);
}

#[test]
fn validate_lists_every_violation() {
    assert_eq!(run("validate --problem 13460", SMALL).code, 0);
    for (input, violations) in [
        (String::new(), &["empty"][..]),
        (SMALL.replace('\n', "\r\n"), &["carriage returns"]),
        (SMALL.trim_end().into(), &["no line end"]),
        (format!("\u{FEFF}{SMALL}\n"), &["byte-order mark", "blank line"]),
        (SMALL.replace("4 5", "04 5"), &["two plain numbers"]),
        (
            SMALL.replace("#RBO#", "#RR0. "),
            &["only one red", "'0' is not", "border", "white space", "no blue", "no hole"],
        ),
        (SMALL.repeat(2), &["4 rows announced, 9 found"]),
        ("3 11\n###########\n#RBO......#\n###########\n".into(), &["3 to 10"]),
    ] {
        let run = run("validate --problem 15644", &input);
        assert!(run.code == 1 && run.out.contains(&format!("({} violation", violations.len())), "{run:?}");
        assert!(violations.iter().all(|it| run.out.contains(it)), "{run:?}");
    }
}
