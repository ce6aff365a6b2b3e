//! What a build of the judge says of one program, and what running the program makes of its claims.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::support::claims::{self, Departure};

const VERSION: u32 = 1;
/// A judgement that takes longer is ended, and counts as one that found nothing.
const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Serialize, Deserialize)]
pub struct Reports {
    version: u32,
    pub plain: Timed,
    pub with_fix: Timed,
    /// Whether the whole fix, if there is one, applies and passes with another seed.
    pub fix_passes: Option<bool>,
    /// What the program prints on the board of the plain report's departure.
    pub output_at_departure: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Timed {
    /// Null if the judge gave none in time.
    pub report: Value,
    pub seconds: f64,
}

pub fn call(marbles: &Path, words: &[&str], problem: u64, files: &[&Path]) -> Timed {
    let (output, start) = (tempfile::NamedTempFile::new().unwrap(), Instant::now());
    let mut command = Command::new(marbles);
    command.args(words).args(["--json", "--problem", &problem.to_string()]).args(files);
    let mut child = command.stdout(output.reopen().unwrap()).stderr(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(10));
    }
    let seconds = start.elapsed().as_secs_f64();
    // A judge that is killed outright leaves its programs running, and they would slow all later ones.
    if child.try_wait().unwrap().is_none() {
        Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
        child.wait().unwrap();
        return Timed { report: Value::Null, seconds };
    }
    Timed { report: serde_json::from_slice(&fs::read(output).unwrap()).unwrap_or_default(), seconds }
}

/// Whether a report's fix, if it has one, applies and passes with another seed.
pub fn fix_passes(marbles: &Path, program: &Path, problem: u64, report: &Value) -> Option<bool> {
    let scratch = tempfile::tempdir().unwrap();
    let fixed = scratch.path().join(program.file_name().unwrap());
    let is_applied = claims::patched(program, report["fix"].as_str()?.as_bytes(), &fixed);
    Some(is_applied && call(marbles, &["judge", "--seed", "77"], problem, &[&fixed]).report["verdict"] == "AC")
}

impl Reports {
    pub fn make(marbles: &Path, program: &Path, problem: u64) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let plain = call(marbles, &["judge"], problem, &[program]);
        let with_fix = call(marbles, &["judge", "--fix"], problem, &[program]);
        let fix_passes = fix_passes(marbles, program, problem, &with_fix.report);
        let output_at_departure = Departure::of(&plain.report).map(|departure| {
            let board = scratch.path().join("board.txt");
            fs::write(&board, departure.board().text()).unwrap();
            call(marbles, &["run"], problem, &[program, &board]).report["got"].as_str().unwrap_or_default().to_owned()
        });
        Self { version: VERSION, plain, with_fix, fix_passes, output_at_departure }
    }

    pub fn load(path: &Path) -> Self {
        let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let reports: Self = serde_json::from_slice(&bytes).unwrap();
        assert_eq!(reports.version, VERSION, "{}", path.display());
        reports
    }

    pub fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, serde_json::to_vec_pretty(self).unwrap()).unwrap();
    }

    /// Two lines for each field that differs.
    pub fn changes_since(&self, earlier: &Self) -> Vec<String> {
        let mut lines = Vec::new();
        for (flag, before, now) in
            [("", &earlier.plain, &self.plain), (" with --fix", &earlier.with_fix, &self.with_fix)]
        {
            let names = [&before.report, &now.report].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys());
            // The count of boards depends on the machine's speed.
            for name in names.filter(|name| *name != "boards_run").collect::<std::collections::BTreeSet<_>>() {
                if before.report[name] != now.report[name] {
                    lines.push(format!("- {name}{flag}: {}", before.report[name]));
                    lines.push(format!("+ {name}{flag}: {}", now.report[name]));
                }
            }
        }
        lines
    }
}
