//! `marbles hardest`

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::progress;
use super::values::{self, Threads};
use super::{Abort, Exit, output};
use crate::board::bits::SMALL_SIDE;
use crate::board::{MIN_SIDE, Size};
use crate::hardest::records::{self, Record};
use crate::hardest::{Annealing, Hardest, Proof, Shard};
use crate::host;
use crate::messages::{Locale, say};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = values::number(MIN_SIDE..=SMALL_SIDE))]
    rows: usize,
    #[arg(long, value_name = "M", value_parser = values::number(MIN_SIDE..=SMALL_SIDE))]
    cols: usize,
    #[arg(long, value_name = "S", default_value = "10", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<u64>,
    #[arg(long, conflicts_with_all = ["seconds", "seed"])]
    exact: bool,
    #[arg(long, value_name = "I/N", requires = "exact", conflicts_with_all = ["seconds", "seed"], value_parser = values::shard)]
    shard: Option<Shard>,
    #[arg(long, conflicts_with_all = ["seconds", "seed", "exact", "shard"])]
    known: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let size = Size { rows: arguments.rows, cols: arguments.cols };
    let record = records::known(size).ok_or_else(|| Abort::BadInput(say!(locale, "hardest-no-room")))?;
    if arguments.known {
        let standing = if record.proven { say!(locale, "standing-proven") } else { say!(locale, "standing-record") };
        return present(locale, Some(Hardest { board: record.board, tilts: record.tilts }), &standing, Exit::Done);
    }
    arguments.threads.apply();
    if arguments.exact { prove(locale, size, arguments.shard) } else { search(locale, &record, arguments) }
}

fn search(locale: Locale, record: &Record, arguments: &Arguments) -> Result<Exit, Abort> {
    let (interrupted, deadline) = (host::watch_for_interrupts(), Instant::now() + arguments.seconds);
    let annealing = Annealing::new(Size::of(&record.board), values::seed_or_new(locale, arguments.seed));
    progress::during(
        || Some(say!(locale, "progress-hardest", tilts = annealing.best.tilts())),
        || rayon::broadcast(|_| annealing.work(|| interrupted.load(Relaxed) || Instant::now() > deadline)),
    );
    let standing = match record.tilts {
        record if annealing.best.tilts() > record => say!(locale, "standing-new-record", record),
        most if record.proven => say!(locale, "standing-beside-proof", most),
        record => say!(locale, "standing-beside-record", record),
    };
    present(locale, annealing.best.hardest(), &standing, Exit::Done)
}

fn prove(locale: Locale, size: Size, shard: Option<Shard>) -> Result<Exit, Abort> {
    let (interrupted, proof) = (host::watch_for_interrupts(), Proof::new(size, shard));
    let status = || {
        let (done, all) = proof.progress();
        Some(say!(locale, "progress-proof", percent = 100 * done / all.max(1), tilts = proof.best.tilts()))
    };
    progress::during(status, || rayon::broadcast(|_| proof.work(|| interrupted.load(Relaxed))));
    let (done, all) = proof.progress();
    let (standing, exit) = match shard {
        _ if done < all => (say!(locale, "standing-interrupted"), Exit::Interrupted),
        Some(Shard { number, of }) => (say!(locale, "standing-shard", shard = format!("{number}/{of}")), Exit::Done),
        None => (say!(locale, "standing-proven"), Exit::Done),
    };
    present(locale, proof.best.hardest(), &standing, exit)
}

fn present(locale: Locale, hardest: Option<Hardest>, standing: &str, exit: Exit) -> Result<Exit, Abort> {
    let Some(Hardest { board, tilts }) = hardest else {
        progress::tell(&say!(locale, "hardest-none", standing));
        return Ok(exit);
    };
    let exit = output::conclude(&board.to_string(), exit)?;
    progress::tell(&say!(locale, "hardest-result", tilts, standing));
    Ok(exit)
}
