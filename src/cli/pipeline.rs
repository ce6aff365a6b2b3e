//! Works on batches of boards in several threads, and delivers the results in input order.
//!
//! Each thread reads a batch, works on it, and waits for its turn to deliver. So memory holds one
//! batch a thread, however long the input is.

use std::sync::{Arc, Condvar, Mutex, mpsc};

use super::Abort;
use super::input::{Batch, Batches};

pub trait Worker: Clone + Send + 'static {
    fn work(&mut self, batch: &Batch);

    /// Prints what `work` made of this batch. Every earlier batch has been delivered.
    fn deliver(&mut self, batch: &Batch) -> Result<(), Abort>;
}

type Input = Box<dyn Iterator<Item = Result<Batch, Abort>> + Send>;

struct Shared {
    batches: Mutex<std::iter::Enumerate<Input>>,
    turn: Mutex<usize>,
    turn_passed: Condvar,
}

pub fn run(mut batches: Batches, threads: impl Fn() -> usize, mut worker: impl Worker) -> Result<(), Abort> {
    while let Some(batch) = batches.next().transpose()? {
        // One official board is done sooner than a thread starts.
        let is_light = matches!(&batch.boards[..], [only] if only.official_bits().is_some());
        if !is_light && threads() > 1 {
            return run_in_threads(Box::new(std::iter::once(Ok(batch)).chain(batches)), threads(), &worker);
        }
        worker.work(&batch);
        worker.deliver(&batch)?;
    }
    Ok(())
}

fn run_in_threads(batches: Input, threads: usize, worker: &impl Worker) -> Result<(), Abort> {
    let shared =
        Arc::new(Shared { batches: Mutex::new(batches.enumerate()), turn: Mutex::new(0), turn_passed: Condvar::new() });
    let (sender, results) = mpsc::channel();
    for _ in 0..threads {
        let (shared, sender, mut worker) = (shared.clone(), sender.clone(), worker.clone());
        // Never joined: after a failure, the others may be waiting for input that will not come.
        std::thread::spawn(move || sender.send(shared.serve(&mut worker)));
    }
    drop(sender);
    results.into_iter().collect()
}

impl Shared {
    fn serve(&self, worker: &mut impl Worker) -> Result<(), Abort> {
        loop {
            let Some((number, batch)) = self.batches.lock().expect("no thread panics").next() else { return Ok(()) };
            let result = batch.inspect(|batch| worker.work(batch));
            let turn = self.turn.lock().expect("no thread panics");
            let mut turn = self.turn_passed.wait_while(turn, |turn| *turn != number).expect("no thread panics");
            // A failure keeps the turn for good, so nothing after it is printed.
            result.and_then(|batch| worker.deliver(&batch))?;
            *turn += 1;
            self.turn_passed.notify_all();
        }
    }
}
