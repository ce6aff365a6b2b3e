//! `marbles judge` on shell scripts that misbehave, and under signals.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{Run, assert_fails, feed, marbles};

const SOLVE: &str = r#""$MARBLES" solve --problem 13460"#;

/// Judges a shell script, which lies in `folder` under a relative name.
fn judging(folder: &TempDir, flags: &str, script: &str) -> Command {
    fs::write(folder.path().join("script.sh"), script).unwrap();
    let mut command = marbles(&format!("judge --seconds 0 {flags} -- sh script.sh"));
    command.current_dir(folder).env("MARBLES", env!("CARGO_BIN_EXE_marbles")).env("HERE", folder.path());
    command
}

fn judge(flags: &str, script: &str) -> Run {
    feed(&mut judging(&tempdir().unwrap(), flags, script), "")
}

fn report(flags: &str, script: &str) -> Value {
    serde_json::from_str(&judge(&format!("--json {flags}"), script).out).unwrap()
}

#[track_caller]
fn assert_all_dead(folder: &Path) {
    let listed = fs::read_to_string(folder.join("pids")).unwrap();
    let is_alive =
        |pid: &&str| Command::new("sh").args(["-c", &format!("kill -0 {pid}")]).output().unwrap().status.success();
    assert!(!listed.is_empty());
    assert_eq!(listed.lines().find(is_alive), None);
}

#[test]
fn a_right_command_is_accepted_as_evidence() {
    let run = judge("", SOLVE);
    assert!(run.code == 0 && run.out.contains("evidence, not proof") && !run.out.contains("input.txt"), "{run:?}");
}

#[test]
fn json_has_every_field() {
    let mut report = report("", &format!("{SOLVE} | sed s/-1/0/"));
    assert!(report["boards_run"].take().as_u64() > Some(48));
    let board = report["board"].take();
    assert!(board.as_str().is_some_and(|board| board.lines().skip(1).map(str::len).sum::<usize>() == 15));
    assert_eq!(report["rules"]["right"].take().as_array().map(Vec::len), Some(17));
    let expected = json!({
        "verdict": "WA", "problem": 13460, "boards_run": null, "mistakes": ["wrong-no-solution-output"],
        "board": null, "expected": "-1", "got": "0", "message": null, "observations": [],
        "rules": { "right": null, "wrong": ["no-solution"] },
        "departure": null, "lines": [], "fix": null, "work": null, "other": null,
        "faults": [{ "mistake": "wrong-no-solution-output", "board": board, "lines": [], "edit": null }],
    });
    assert_eq!(report, expected);
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (flags, script, verdict) in [
        ("--time-limit 0.1", "while :; do :; done", "TLE"),
        ("--time-limit 0.1", "sleep 100", "TLE"),
        ("", "exec yes", "OLE"),
        ("--memory-limit 60", "(head -c 900000000 /dev/zero | tail -c 900000000) & sleep 100", "MLE"),
        ("", "echo 1", "WA"),
        ("", "kill -SEGV $$", "RTE"),
        ("", &format!("{SOLVE}; exit 3"), "RTE"),
    ] {
        assert_eq!(report(flags, script)["verdict"], verdict, "{script}");
    }
}

#[test]
fn a_time_out_counts_only_when_it_happens_again_alone() {
    let script = format!("mkdir \"$HERE/slept\" 2>/dev/null && sleep 100; {SOLVE}");
    assert_eq!(report("--time-limit 1", &script)["verdict"], "AC");
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_survives_even_in_a_session_of_its_own() {
    let folder = tempdir().unwrap();
    let script = "sleep 100 & echo $! >> \"$HERE/pids\"; (setsid sleep 100 & echo $! >> \"$HERE/pids\"); echo 1";
    assert_eq!(feed(&mut judging(&folder, "", script), "").code, 1);
    assert_all_dead(folder.path());
}

fn wait_for(path: &Path) {
    while fs::read(path).unwrap_or_default().is_empty() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

#[test]
fn a_signal_to_end_reports_what_is_known_and_leaves_nothing() {
    for name in ["INT", "TERM", "QUIT"] {
        let (folder, scratch) = (tempdir().unwrap(), tempdir().unwrap());
        let mut command = judging(&folder, "--time-limit 100", "echo $$ >> \"$HERE/pids\"; exec sleep 100");
        let child = command.env("TMPDIR", scratch.path()).spawn().unwrap();
        wait_for(&folder.path().join("pids"));
        crate::signal(&child, name);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.code() == Some(130) && output.stdout.starts_with(b"Interrupted"), "{output:?}");
        assert_all_dead(folder.path());
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn an_interrupted_report_keeps_what_was_passed() {
    let folder = tempdir().unwrap();
    let script = format!("grep -q '^4' input.txt && echo > \"$HERE/slow\" && exec sleep 100; {SOLVE}");
    let child = judging(&folder, "--time-limit 100 --threads 1", &script).spawn().unwrap();
    wait_for(&folder.path().join("slow"));
    crate::signal(&child, "INT");
    let shown = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(shown.contains("Boards passed until then: 8. None had failed."), "{shown}");
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let folder = tempdir().unwrap();
    let script = format!("echo > \"$HERE/started\"; until [ -e \"$HERE/go\" ]; do sleep 0.01; done; {SOLVE}");
    let judge = judging(&folder, "--time-limit 100", &script);
    let mut nohup = Command::new("nohup");
    nohup
        .arg(judge.get_program())
        .args(judge.get_args())
        .envs(judge.get_envs().map(|(name, value)| (name, value.unwrap())));
    let child = nohup.current_dir(&folder).stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_for(&folder.path().join("started"));
    crate::signal(&child, "HUP");
    fs::write(folder.path().join("go"), "").unwrap();
    assert!(child.wait_with_output().unwrap().stdout.starts_with(b"Accepted"));
}

#[test]
fn a_flood_is_named_by_where_it_goes() {
    for (script, named) in [
        ("exec yes", "printed more than 8"),
        ("exec yes >&2", "64 MiB to standard error"),
        ("exec yes > output.txt", "output.txt"),
    ] {
        let run = judge("", script);
        assert!(run.out.starts_with("Output limit") && run.out.contains(named), "{run:?}");
    }
}

/// Judges a Go file with these scripts as the `go` of each folder on PATH.
fn with_tools(scripts: &[&str]) -> Run {
    let folders: Vec<TempDir> = scripts.iter().map(|_| tempdir().unwrap()).collect();
    for (folder, script) in folders.iter().zip(scripts) {
        // Written by a child, so that no other test's fork holds it open when it is run.
        let write = "printf '#!/bin/sh\\n%s\\n' \"$0\" > go; chmod +x go";
        assert!(Command::new("sh").args(["-c", write, script]).current_dir(folder).status().unwrap().success());
    }
    let path = std::env::join_paths(folders.iter().map(TempDir::path)).unwrap();
    feed(marbles("judge tests/learners/bfs.go").env("PATH", path), "")
}

#[test]
fn a_stub_is_passed_over_and_a_compiler_that_fails_gives_no_verdict() {
    const STUB: &str = "echo 'No developer tools were found.' >&2; exit 1";
    assert_fails(&with_tools(&[STUB]), 2, "Install one");
    for (failure, named) in [
        ("kill -KILL $$", "killed by a signal"),
        ("exit 4", "exit code 4"),
        ("exec /bin/sleep 1000", "did not finish"),
        ("echo write: No space left on device; exit 1", "no room"),
    ] {
        let run = with_tools(&[STUB, &format!("[ $1 = version ] && echo go1.0 && exit; {failure}")]);
        assert_fails(&run, 2, named);
    }
}

#[test]
fn output_stays_text() {
    for flags in ["", "--json"] {
        let run = judge(flags, r"printf '\033[2J\302\233\377'; printf '\033]0;title\007' >&2; exit 1");
        assert!(run.code == 1 && !run.out.contains(|it: char| it.is_control() && it != '\n'), "{run:?}");
    }
}

#[test]
fn own_boards_go_first_and_are_shrunk_and_saved() {
    let folder = tempdir().unwrap();
    // Wrong only where a row reads as below, which no other board has.
    let script = format!("grep -q '#R#...##B#' input.txt && echo 77 || {SOLVE}");
    let own = "3 5\n#####\n#RRO#\n#####\n5 10\n##########\n#R#...##B#\n#........#\n#.......O#\n##########\n";
    fs::write(folder.path().join("own.txt"), own).unwrap();
    let run = feed(&mut judging(&folder, "--board own.txt --save failing.txt", &script), "");
    assert_fails(&run, 1, "board 1 is outside the constraints");
    let saved = fs::read_to_string(folder.path().join("failing.txt")).unwrap();
    assert!(saved.starts_with("4 10\n") && run.out.contains(&saved), "{run:?}");

    let again = feed(&mut judging(&folder, "--save failing.txt", "touch \"$HERE/ran\""), "");
    assert_fails(&again, 2, "--force");
    assert!(!folder.path().join("ran").exists());
}
