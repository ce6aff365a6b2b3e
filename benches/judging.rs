//! Prints how long the judge takes: `cargo bench --bench judging`.
//!
//! With `MARBLES_OTHER` naming another build of `marbles`, the two take turns, and each keeps its best time.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 2;
const PROGRAMS: [(&str, &str); 8] = [
    ("right", "bfs.py"),
    ("right", "Main.java"),
    ("right", "bfs.js"),
    ("right", "bfs.cpp"),
    ("wrong", "wrong/p01.py"),
    ("wrong", "wrong/p15.java"),
    ("wrong", "wrong/p20.js"),
    ("wrong", "wrong/p14.cpp"),
];

fn main() {
    let mut builds = vec![OsString::from(env!("CARGO_BIN_EXE_marbles"))];
    builds.extend(std::env::var_os("MARBLES_OTHER"));
    for (kind, file) in PROGRAMS {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners").join(file);
        let mut best = vec![f64::INFINITY; builds.len()];
        for (index, build) in builds.iter().enumerate().cycle().take(ROUNDS * builds.len()) {
            let started = Instant::now();
            let output = Command::new(build).args(["judge", "--seconds", "0"]).arg(&path).output().unwrap();
            assert_eq!(output.status.code(), Some(i32::from(kind == "wrong")), "{output:?}");
            best[index] = best[index].min(started.elapsed().as_secs_f64());
        }
        let against =
            best.get(1).map(|other| format!("   against {other:5.2} s: {:4.1} times as fast", other / best[0]));
        println!("{kind} {file:<16}{:5.2} s{}", best[0], against.unwrap_or_default());
    }
}
