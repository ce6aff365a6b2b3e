//! `marbles hardest`

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::values::{self, Threads};
use super::{Exit, Failure, interrupt, output};
use crate::board::MIN_SIDE;
use crate::board::bits::SMALL_SIDE;
use crate::generate::{Annealing, Hardest, Proof, Shard, Size, records};
use crate::messages::say;
use crate::view::progress;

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

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let size = Size { rows: arguments.rows, cols: arguments.cols };
    let record = records::known(size).ok_or_else(|| Failure::BadInput(say!("hardest-no-room")))?;
    if arguments.known {
        let standing = if record.proven { say!("standing-proven") } else { say!("standing-found") };
        return present(Some(Hardest { board: record.board, tilts: record.tilts }), &standing, Exit::Done);
    }
    arguments.threads.apply();
    if arguments.exact { prove(size, arguments.shard) } else { search(size, arguments) }
}

fn search(size: Size, arguments: &Arguments) -> Result<Exit, Failure> {
    let (interrupted, deadline) = (interrupt::watch(), Instant::now() + arguments.seconds);
    let annealing = Annealing::new(size, values::seed_or_new(arguments.seed));
    progress::during(
        || Some(say!("progress-hardest", tilts = annealing.best.tilts())),
        || rayon::broadcast(|_| annealing.work(|| interrupted.load(Relaxed) || Instant::now() > deadline)),
    );
    present(annealing.best.hardest(), &say!("standing-found"), Exit::Done)
}

fn prove(size: Size, shard: Option<Shard>) -> Result<Exit, Failure> {
    let (interrupted, proof) = (interrupt::watch(), Proof::new(size, shard));
    let status = || {
        let (done, all) = proof.progress();
        Some(say!("progress-proof", percent = 100 * done / all.max(1), tilts = proof.best.tilts()))
    };
    progress::during(status, || rayon::broadcast(|_| proof.work(|| interrupted.load(Relaxed))));
    let (done, all) = proof.progress();
    let (standing, exit) = match shard {
        _ if done < all => (say!("standing-interrupted"), Exit::Interrupted),
        Some(Shard { number, of }) => (say!("standing-shard", shard = format!("{number}/{of}")), Exit::Done),
        None => (say!("standing-proven"), Exit::Done),
    };
    present(proof.best.hardest(), &standing, exit)
}

fn present(hardest: Option<Hardest>, standing: &str, exit: Exit) -> Result<Exit, Failure> {
    let Some(Hardest { board, tilts }) = hardest else {
        progress::tell(&say!("hardest-none", standing));
        return Ok(exit);
    };
    let exit = output::conclude(&board.to_string(), exit)?;
    progress::tell(&say!("hardest-result", tilts, standing));
    Ok(exit)
}
