//! `marbles export` and `marbles check`

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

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

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.insert(format!("{name}/"), Vec::new());
            files.extend(contents(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

#[test]
fn an_export_replaces_an_earlier_one_and_touches_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| feed(marbles(&format!("export {arguments}")).current_dir(&folder), ELEVEN);
    let used = folder.path().join("used");
    let theirs = [
        ("notes.txt", "keep"),
        ("500.in", SMALL),
        ("500.out", "2\n"),
        ("900-trap.in", SMALL),
        ("900-trap.out", "edited"),
    ];
    assert_eq!(run("used --problem 15653 --board -").code, 0);
    for (name, text) in theirs {
        fs::write(used.join(name), text).unwrap();
    }
    assert_fails(&run("used --format numbered"), 2, "--force");

    let exports = ["13460", "15653 --format numbered", "15644 --format numbered", "15644 --format kattis", "13459"];
    for (number, flags) in exports.into_iter().enumerate() {
        assert_fails(&run(&format!("used --force --problem {flags}")), 0, "(2, such as");
        assert_eq!(run(&format!("new{number} --problem {flags}")).code, 0);
        let mut expected = contents(&folder.path().join(format!("new{number}")));
        expected.extend(theirs.map(|(name, text)| (name.into(), text.into())));
        assert!(contents(&used) == expected, "{flags}: {:?}", contents(&used).keys());
    }
    assert!(folder.path().join("new1/1.in").exists());
    assert_fails(&run("used --force --board used/001-smallest.in"), 2, "two purposes");
}

#[test]
#[ignore = "needs g++"]
fn the_exported_checker_agrees_with_ours_and_follows_testlib() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(feed(marbles("export . --problem 15644 --format numbered").current_dir(&folder), "").code, 0);
    let checker = folder.path().join("checker.exe");
    let built =
        Command::new("g++").args(["-std=c++11", "checker.cpp", "-o"]).arg(&checker).current_dir(&folder).status();
    assert!(built.unwrap().success());
    let check = |test: u32, output: &str, answer: &str| {
        fs::write(folder.path().join("got"), output).unwrap();
        let files = [&format!("{test}.in"), "got", answer, "report"];
        let ours = feed(marbles("check --problem 15644").args(files).current_dir(&folder), "").code;
        (ours, Command::new(&checker).args(files).current_dir(&folder).output().unwrap().status.code().unwrap())
    };
    let alone = |test: u32| {
        Command::new(&checker)
            .args([&format!("{test}.in"), "got"])
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .code()
            .unwrap()
    };
    for test in (1..200).step_by(7) {
        let answer = format!("{test}.out");
        let right = fs::read_to_string(folder.path().join(&answer)).unwrap();
        assert_eq!(check(test, &right, &answer), (0, 0));
        assert_eq!(alone(test), 0);
        assert_eq!(check(test, &format!("{right}x"), &answer), (1, 2));
        assert_eq!(alone(test), 1);
        for changed in [right.replacen('L', "R", 1), right.replacen('U', "L", 1), "-1".into(), "1\nD".into()] {
            let (ours, theirs) = check(test, &changed, &answer);
            assert_eq!(ours, theirs, "{test}: {changed}");
            assert_eq!(alone(test), ours, "{test}: {changed}");
        }
    }
    assert_eq!(check(1, "-1", "1.in"), (2, 3));
    assert!(fs::read_to_string(folder.path().join("report")).unwrap().contains("stored answer"));
}

#[test]
fn check_writes_its_report_but_never_over_its_inputs() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("in", SMALL), ("out", "3"), ("ans", "2"), ("report", "")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |report: &str| feed(marbles(&format!("check in out ans {report}")).current_dir(&folder), "");
    let wrong = run("report");
    assert_eq!((wrong.code, wrong.out), (1, fs::read_to_string(folder.path().join("report")).unwrap()));
    assert_fails(&run("./ans"), 2, "two purposes");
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
