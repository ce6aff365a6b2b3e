//! The copies that spare the judge a wait: one with a lowered limit, and one that only logs.

use std::time::Duration;

use super::follow::{self, Log};
use super::mend::edits;
use super::workshop::Workshop;
use crate::board::Size;
use crate::dialect::{Outline, Woven};
use crate::judge::{Controls, Copies, Input, Job, Logging, Observation, Runner, Setting};
use crate::submission::Purpose;

const MOST_GUESSES: usize = 4;
/// A browser's stack holds the calls of the first, and the log is full after the second.
const STATEMENTS: [u64; 2] = [2000, 2 * Log::MOST_EVENTS];
/// No roll comes anywhere near this many statements.
const PATIENCE: u64 = 1_000_000;
/// Only a copy that waits, or is caught in a library's call, gets this far.
const LAST_STOP: Duration = Duration::from_secs(3);

pub struct Scout<'a, W: Workshop> {
    pub workshop: &'a mut W,
    outline: Option<&'a Outline<'a>>,
    guesses_made: usize,
    logging: Option<(Woven, W::Runner)>,
}

impl<'a, W: Workshop> Scout<'a, W> {
    pub const fn new(workshop: &'a mut W, outline: Option<&'a Outline<'a>>) -> Self {
        Self { workshop, outline, guesses_made: 0, logging: None }
    }

    /// The copy's log, unless it left none.
    async fn log(&mut self, input: &str, most_statements: u64, logging: Option<Logging>) -> Option<String> {
        if self.logging.is_none() {
            let woven = self.outline?.weave(&[], &[]);
            let runner = self.workshop.build(woven.text.clone(), Purpose::Woven).await.ok()?;
            self.logging = Some((woven, runner));
        }
        let controls = Some(Controls { most_statements, logging, flipped_test: None, switches: Vec::new() });
        let inputs = [Input { text: input.into(), controls }];
        let mut batch = self.logging.as_mut()?.1.run(&Job::whole(&inputs, Setting::Quick, LAST_STOP)).await;
        Some(Log::cut_from(&mut batch.runs.pop()?.errors))
    }
}

impl<W: Workshop> Copies for Scout<'_, W> {
    type Runner = W::Runner;

    async fn with_lowered_limit(&mut self) -> Option<W::Runner> {
        let outline = self.outline?;
        for changes in edits::lowerings(outline).into_iter().take(MOST_GUESSES).skip(self.guesses_made) {
            self.guesses_made += 1;
            if let Ok(runner) = self.workshop.build(outline.changed(&Vec::from_iter(&changes)), Purpose::Judging).await
            {
                return Some(runner);
            }
        }
        None
    }

    async fn endless(&mut self, input: String) -> Option<Observation> {
        let outline = self.outline?;
        let logging = Logging { has_outer_variables: true, skips_repeats: false };
        for most_statements in STATEMENTS {
            let text = self.log(&input, most_statements, Some(logging)).await?;
            let sites = &self.logging.as_ref()?.0.sites;
            // No grid is looked for in the values, so any size will do.
            let log = Log::read(&text, outline.statement_count(), sites.len(), Size { rows: 10, cols: 10 })?;
            if let Some(recursion) = follow::endless_recursion(outline, sites, &log) {
                return Some(recursion);
            } else if let Some(stuck) = follow::endless_loop(outline, sites, &log) {
                let statements = Log::statements_in(&self.log(&input, PATIENCE, None).await?);
                return (statements > PATIENCE).then_some(stuck);
            }
        }
        None
    }

    fn can_be_made(&self) -> bool {
        self.outline.is_some()
    }
}
