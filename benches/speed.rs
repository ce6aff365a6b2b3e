//! Prints every speed ratio of `docs/speed.md`: `cargo bench`. It needs `g++` for the baseline.
//!
//! The contenders take turns, and each keeps its best time, since noise only ever adds time.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs::File;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use marble_escape::{Board, Placements, Solver};
use support::boards;
use support::naive::Naive;

const ROUNDS: usize = 7;
const BOARDS: u32 = 1_000_000;
const LAYOUTS: u32 = 200;

struct Bench {
    folder: tempfile::TempDir,
    baseline: PathBuf,
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let baseline = folder.path().join("textbook");
    let built = Command::new("g++").args(["-O2", "-std=c++17", "benches/textbook.cpp", "-o"]).arg(&baseline).status();
    assert!(built.is_ok_and(|status| status.success()), "the baseline needs g++");
    let bench = Bench { folder, baseline };

    println!("{:<44}{:>14}{:>14}{:>9}{:>8}", "case", "against", "marbles", "ratio", "target");
    bench.many_boards();
    bench.one_board();
    bench.placements();
    many_marbles("boards/crowded.txt", include_str!("../boards/crowded.txt"));
    if let Some(folder) = std::env::var_os("MARBLES_PUBLISHED") {
        let cases = std::fs::read_to_string(Path::new(&folder).join("many-marbles.jsonl")).unwrap();
        let boards = cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let largest = boards.map(|case| case["board"].as_str().unwrap().to_owned()).max_by_key(String::len);
        many_marbles("largest published board", &largest.unwrap());
    }
    #[cfg(target_os = "linux")]
    memory();
}

/// The best seconds of each contender.
fn race<const N: usize>(rounds: usize, contenders: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for index in (0..N).cycle().take(rounds * N) {
        let started = Instant::now();
        contenders[index]();
        best[index] = best[index].min(started.elapsed().as_secs_f64());
    }
    best
}

fn report(case: &str, [against, ours]: [f64; 2], items: u32, target: f64) {
    let [shown_against, shown_ours] = [against, ours].map(|seconds| match seconds / f64::from(items) {
        each @ ..1e-5 => format!("{:.0} ns", each * 1e9),
        each @ ..1e-2 => format!("{:.0} µs", each * 1e6),
        each => format!("{:.0} ms", each * 1e3),
    });
    let verdict = if against / ours < target { "  missed" } else { "" };
    println!("{case:<44}{shown_against:>14}{shown_ours:>14}{:>9.2}{target:>8}{verdict}", against / ours);
}

fn workload(count: u32) -> Vec<Naive> {
    let mut random = boards::seeded(1);
    (0..count).map(|_| boards::scattered(&mut random, (10, 10), "RBO", 16)).collect()
}

fn marbles(threads: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marbles"));
    command.args(["solve", "--problem", "13460", "--threads", threads]);
    command
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn set_input(&self, boards: &[Naive]) {
        std::fs::write(self.path("input"), boards.iter().map(Naive::text).collect::<String>()).unwrap();
    }

    fn run(&self, command: &mut Command, output: &str) {
        command.stdin(File::open(self.path("input")).unwrap()).stdout(File::create(self.path(output)).unwrap());
        assert!(command.status().unwrap().success());
    }

    fn run_baseline(&self) {
        self.run(&mut Command::new(&self.baseline), "baseline");
    }

    fn many_boards(&self) {
        self.set_input(&workload(BOARDS));
        let (one_thread, two_threads) = (|| self.run(&mut marbles("1"), "one"), || self.run(&mut marbles("2"), "two"));
        let [baseline, one, two] = race(ROUNDS, [&|| self.run_baseline(), &one_thread, &two_threads]);
        let answers = ["baseline", "one", "two"].map(|name| std::fs::read(self.path(name)).unwrap());
        assert!(answers.iter().all(|it| *it == answers[0]), "the answers differ");
        report("one thread", [baseline, one], BOARDS, 10.0);
        report("two threads, against one", [one, two], BOARDS, 1.7);
    }

    fn one_board(&self) {
        self.set_input(&workload(1));
        report(
            "one board, whole process",
            race(500, [&|| self.run_baseline(), &|| self.run(&mut marbles("2"), "one")]),
            1,
            0.5,
        );
    }

    fn placements(&self) {
        let layouts = workload(LAYOUTS);
        let mut placed = Vec::new();
        for layout in &layouts {
            let empty: Vec<u8> = layout.cells.iter().map(|it| if b"RB".contains(it) { b'.' } else { *it }).collect();
            let floor = || (0..100).filter(|&at| empty[at] == b'.');
            for (red, blue) in floor().flat_map(|red| floor().filter(move |&it| it != red).map(move |it| (red, it))) {
                let mut cells = empty.clone();
                (cells[red], cells[blue]) = (b'R', b'B');
                placed.push(Naive { cols: 10, cells });
            }
        }
        self.set_input(&placed);
        let boards: Vec<Board> = layouts.iter().map(|it| it.text().parse().unwrap()).collect();
        let analyse = || boards.iter().for_each(|board| drop(black_box(Placements::of(board))));
        report("every placement of a layout", race(ROUNDS, [&|| self.run_baseline(), &analyse]), LAYOUTS, 200.0);
    }
}

fn many_marbles(name: &str, text: &str) {
    let (naive, board) = (Naive::parse(text), text.parse().unwrap());
    let times = race(ROUNDS, [&|| drop(black_box(naive.solve())), &|| drop(black_box(Solver::new().solve(&board)))]);
    report(&format!("{name}, against naive"), times, 1, 10.0);
}

#[cfg(target_os = "linux")]
fn memory() {
    use std::io::Write;
    use std::process::Stdio;

    let text: String = workload(10_000).iter().map(Naive::text).collect();
    let mut child = marbles("2").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    for (repeats, boards) in [(1, "ten thousand"), (999, "ten million")] {
        (0..repeats).for_each(|_| child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap());
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!("peak memory after {boards} boards: {peak} (target: under 65536 kB)");
    }
    child.wait().unwrap();
}
