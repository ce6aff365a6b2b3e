//! The `marbles` program, tested from outside.
//!
//! A test that needs a language is ignored unless asked for. `.ci/run` runs those, but leaves the slow ones,
//! whose names start with `thorough`, to `.ci/release`.

mod agreement;
mod answers;
mod checks;
mod explaining;
mod fixtures;
mod generate;
mod grading;
mod hardest;
mod hosting;
mod judge_unix;
mod learners;
mod learning;
mod outputs;
mod reading;
mod recording;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod teachers;
mod usage;
mod view;
mod waiting;

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// Blue must be tipped out of the way first: `DR`.
const SMALL: &str = "4 5\n#####\n#RBO#\n##..#\n#####\n";
const UNSOLVABLE: &str = "3 5\n#####\n#BRO#\n#####\n";
const ELEVEN: &str = "4 9\n#########\n#OB#R...#\n##...#.##\n#########\n";

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

/// A wrong C program that reads past an array finds addresses there, so with random addresses its report
/// changes now and then. Where Linux allows it, every program under test gets fixed ones.
fn with_fixed_addresses(program: &str) -> Command {
    static IS_ALLOWED: LazyLock<bool> =
        LazyLock::new(|| through_setarch("true").output().is_ok_and(|output| output.status.success()));
    fn through_setarch(program: &str) -> Command {
        let mut command = Command::new("/usr/bin/setarch");
        command.args(["--addr-no-randomize", program]);
        command
    }
    if cfg!(target_os = "linux") && *IS_ALLOWED { through_setarch(program) } else { Command::new(program) }
}

/// The program in English, with these arguments, which are split at spaces.
fn marbles(arguments: &str) -> Command {
    let mut command = with_fixed_addresses(env!("CARGO_BIN_EXE_marbles"));
    if !arguments.contains("--lang") {
        command.arg("--lang=en");
    }
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn run(arguments: &str, input: &str) -> Run {
    feed(&mut marbles(arguments), input)
}

/// The output of a run that must succeed.
#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!(run.code, 0, "{run:?}");
    run.out
}

#[track_caller]
fn assert_fails(run: &Run, code: i32, cause: &str) {
    assert!(run.code == code && run.err.contains(cause), "wanted {code} and {cause:?}: {run:?}");
}

#[cfg(unix)]
fn signal(child: &std::process::Child, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success());
}
