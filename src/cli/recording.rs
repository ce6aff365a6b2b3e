//! The recorded runs of `run --trace`, `run --html` and `judge --html`.

use std::sync::Arc;

use super::judge::host_error;
use super::{Abort, progress};
use crate::explain::{KnownRun, Recording, Unrecorded};
use crate::host::{self, Request, Status, Subject};
use crate::judge::Form;
use crate::messages::{self, Locale};

/// Each may take megabytes of a page.
pub const MOST_ON_A_PAGE: usize = 10;

/// Gives `each` the recordings one by one, with their places, and tells the user why any is missing.
pub fn each(
    locale: Locale,
    request: &Request,
    form: Form,
    known_runs: &[KnownRun],
    each: &mut (dyn FnMut(usize, &Recording) + Send),
) -> Result<(), Abort> {
    let (Subject::Source(submission), [_, ..]) = (&request.subject, known_runs) else { return Ok(()) };
    let status = Arc::new(Status::new(host::watch_for_interrupts(), None));
    let progress = || Some(messages::judge::progress(locale, *status.progress()));
    let missing = progress::during(progress, || host::record(request, submission, &status, form, known_runs, each))
        .map_err(|error| Abort::BadInput(host_error(locale, &error)))?;
    if let Some(why) = missing.filter(|&why| why != Unrecorded::Stopped && !status.is_interrupted()) {
        progress::tell(&messages::judge::unrecorded(locale, why));
    }
    Ok(())
}
