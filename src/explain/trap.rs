//! The line of a C or C++ crash for which no sanitizer gave one, as in a browser.

use super::Workshop;
use super::bench::{Bench, Try};
use super::follow::Log;
use crate::judge::{Failure, Logging, Signal};

/// The latest statement, in the copy's log up to the crash, that can crash in that way.
pub async fn line(bench: &mut Bench<'_, impl Workshop>) -> Option<usize> {
    let trial = &bench.examination.case()?.trial;
    let signs: &[&str] = match trial.failure? {
        Failure::Signal(Signal::Arithmetic) => &["/", "%"],
        Failure::Signal(Signal::Abort) => &[".at(", "->at(", "assert(", "abort(", "substr(", "stoi("],
        _ => return None,
    };
    let run = bench.run_one(Try::new(&trial.board, &[], Log::MOST_EVENTS).logged(Logging::default())).await?;
    let log = run.log.filter(|log| !log.is_cut && run.trial.failure == trial.failure)?;
    let can_crash = |number: &usize| {
        let statement = bench.outline.statement(*number);
        let own = statement.condition().unwrap_or(statement).text();
        signs.iter().any(|sign| own.contains(sign))
    };
    log.statements().rev().find(can_crash).map(|number| bench.outline.statement(number).line())
}
