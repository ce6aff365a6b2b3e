//! Measures for how many programs the run can be shown, and how well. `docs/running.md` defines the figures.

#[path = "../tests/support/recorded.rs"]
mod recorded;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;

use recorded::{BOARD, Recorded};

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench recording --")]
struct Arguments {
    /// Programs for problem 13460, or folders of them
    #[arg(default_values = ["tests/learners/wrong", "tests/learners/harder", "tests/learners/drafts"])]
    programs: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn programs_in(path: &Path) -> Vec<PathBuf> {
    let mut all: Vec<PathBuf> =
        path.read_dir().map_or(vec![path.into()], |it| it.map(|it| it.unwrap().path()).collect());
    all.retain(|it| it.extension().is_some_and(|it| ["py", "java", "c", "cpp", "js"].iter().any(|known| it == *known)));
    all.sort();
    all
}

/// The page of `run --html`.
fn page(program: &Path) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marbles"));
    command.arg("run").arg(program).args(["--lang", "en", "--html", "-", "--time-limit", "2"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(BOARD.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

fn main() {
    let programs: Vec<PathBuf> = Arguments::parse().programs.iter().flat_map(|it| programs_in(it)).collect();
    let mut building = 0;
    let (mut stepped, mut searching, mut drawn, mut tilted, mut checked, mut contradicted) = (0, 0, 0, 0, 0, 0);
    println!(
        "{:<16} {:>6} {:>6} {:>8} {:>7} {:>6} {:>8}  Ending",
        "Program", "Steps", "Tilts", "Marbles", "Checks", "False", "Seconds"
    );
    for program in &programs {
        let (name, started) = (program.file_name().unwrap().to_string_lossy(), Instant::now());
        let page = page(program);
        let builds = !page.contains(">Compile error<");
        building += usize::from(builds);
        let Some(run) = Recorded::all_in(&page).pop() else {
            println!("{name:<16} {}", if builds { "is not recorded" } else { "does not build" });
            continue;
        };
        let seconds = started.elapsed().as_secs_f64();
        let ((checks, wrong), has_both) = (run.contradictions(), run.draws_both_marbles());
        let ending = if run.0["differs"] == true { "prints something else" } else { run.0["ending"].as_str().unwrap() };
        let (steps, tilts, marbles) = (run.steps().len(), run.tilts(), if has_both { "both" } else { "-" });
        println!(
            "{name:<16} {steps:>6} {tilts:>6} {marbles:>8} {checks:>7} {:>6} {seconds:>8.1}  {ending}",
            wrong.len()
        );
        if let Some(step) = run.0["wrong"][0].as_u64() {
            println!("    a wrong step on line {}", run.0["steps"][usize::try_from(step).unwrap()]["line"]);
        }
        wrong.iter().take(3).for_each(|it| println!("    {it}"));

        let reaches_its_search = has_both || tilts > 0 || ending != "crash";
        stepped += usize::from(run.0["differs"] == false);
        searching += usize::from(reaches_its_search);
        drawn += usize::from(has_both);
        tilted += usize::from(tilts > 0);
        (checked, contradicted) = (checked + checks, contradicted + wrong.len());
    }
    println!("\nCan be stepped through: {stepped} of the {building} that build");
    println!("Of the {searching} that reach their search: both marbles drawn {drawn}, tilts found {tilted}");
    println!("Values that the program did not have: {contradicted} of {checked} checked");
}
