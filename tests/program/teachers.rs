//! `marbles export` and `marbles check`

use std::fs;

use crate::support::naive::Naive;
use crate::{ELEVEN, SMALL, assert_fails, feed, marbles};

#[test]
fn export_writes_valid_pairs_and_overwrites_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| feed(marbles(arguments).current_dir(&folder), ELEVEN);
    assert_eq!(run("export tests --problem 15653 --board -").code, 0);

    let mut inputs: Vec<_> = folder.path().join("tests").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    inputs.retain(|path| path.extension().unwrap() == "in");
    inputs.sort();
    assert!(inputs.len() > 100);
    assert_eq!(feed(marbles("validate --problem 15653").args(&inputs), "").code, 0);
    for input in &inputs {
        let tilts = Naive::parse(&fs::read_to_string(input).unwrap()).solve().map(|path| path.len().to_string());
        assert_eq!(fs::read_to_string(input.with_extension("out")).unwrap(), tilts.unwrap_or("-1".into()) + "\n");
    }
    let own = inputs.last().unwrap();
    assert_eq!(fs::read_to_string(own).unwrap(), ELEVEN);

    fs::remove_file(&inputs[0]).unwrap();
    assert_fails(&run("export tests --problem 15653"), 2, "--force");
    assert!(!inputs[0].exists());
    assert_eq!(run("export tests --problem 15653 --force").code, 0);
}

#[test]
fn check_tells_a_wrong_output_from_a_bad_test() {
    let folder = tempfile::tempdir().unwrap();
    for (input, output, answer, code) in [
        (SMALL, "2\r\nDR \n", Some("2\nDR\n"), 0),
        (SMALL, "\u{FEFF}2\nDR", None, 0),
        (SMALL, "2\nRD", None, 1),
        (SMALL, "", Some("2\nDR\n"), 1),
        (SMALL, "2\nDR", Some("-1\n"), 2),
        ("4 5\n#####\n", "2\nDR", None, 2),
        ("3 5\n#####\n#RRO#\n#####\n", "1\nR", None, 2),
    ] {
        let mut command = marbles("check --problem 15644");
        for (name, text) in [("in", Some(input)), ("out", Some(output)), ("ans", answer)] {
            command.args(text.map(|text| fs::write(folder.path().join(name), text).map(|()| name).unwrap()));
        }
        assert_eq!(feed(command.current_dir(&folder), "").code, code, "{input}{output}");
    }
}
