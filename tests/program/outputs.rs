//! No output takes the place of an input, or is left half written.

use std::fs::{self, File};

use crate::{SMALL, assert_fails, feed, marbles, output};

#[test]
fn no_output_may_be_an_input_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    for name in ["mine.txt", "x.c", "x.py", "Main.java", "State.java", "Main.class"] {
        fs::write(at(name), SMALL).unwrap();
    }
    fs::hard_link(at("mine.txt"), at("alias.txt")).unwrap();
    for arguments in [
        "judge x.c --force --board mine.txt --save mine.txt",
        "judge x.c --force --board mine.txt --html ./alias.txt",
        "judge x.c --force --save new.txt --html ./new.txt",
        "judge Main.java --force --save State.java",
        "judge --force --save x.py -- python3 x.py",
        "judge --force --save Main.class -- java Main",
        "view mine.txt --force -o alias.txt",
    ] {
        assert_fails(&feed(marbles(arguments).current_dir(&folder), ""), 2, "two purposes");
    }
    let redirected =
        marbles("view --force -o mine.txt").current_dir(&folder).stdin(File::open(at("mine.txt")).unwrap()).output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(at("mine.txt")).unwrap(), SMALL);
}

#[test]
fn a_dash_is_standard_output() {
    assert!(output("view -o -", SMALL).starts_with("<!DOCTYPE html>"));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_target_is_whole_or_untouched() {
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::write(at("board.txt"), SMALL).unwrap();
    fs::write(at("real.html"), "old").unwrap();
    std::os::unix::fs::symlink("real.html", at("link.html")).unwrap();
    let view = |limit: &str| {
        let line = format!("trap '' XFSZ; ulimit -f {limit}; exec \"$0\" view board.txt -o link.html --force");
        Command::new("sh")
            .args(["-c", &line, env!("CARGO_BIN_EXE_marbles")])
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!((view("1"), &*fs::read_to_string(at("real.html")).unwrap()), (Some(2), "old"));
    assert_eq!(view("unlimited"), Some(0));
    assert!(at("link.html").is_symlink() && fs::read_to_string(at("real.html")).unwrap().ends_with("</html>"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);

    fs::copy("/bin/sh", at("prog")).unwrap();
    assert_fails(&feed(marbles("judge --save prog --force -- ./prog").current_dir(&folder), ""), 2, "two purposes");
}
