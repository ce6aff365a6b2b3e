//! Judges another text as the user's file was judged.

use std::time::Duration;

use super::scout::Scout;
use crate::dialect::Outline;
use crate::explain::{Recorder, Workshop};
use crate::judge::{Examination, Examiner, Form, Hunt, Pending, Plan};
use crate::submission::{Language, Purpose};

/// Not the seed of the usual hunt, so that these boards are fresh. The time is only a last stop.
pub const HUNT: Hunt = Hunt { time: Duration::from_secs(6), boards: 600, seed: 0x0f1c };

pub struct Variant<'a> {
    pub text: &'a str,
    pub language: &'a Language,
    pub form: Form,
    /// How long it is searched for a failing board, when no fix rests on that.
    pub patience: Option<Duration>,
    /// Its runs will be recorded if it fails.
    pub is_to_be_recorded: bool,
}

pub struct Judged<R> {
    pub examination: Examination,
    /// A run that is only taken to meet its limit.
    pub pending: Option<Pending>,
    pub runner: R,
    pub recorder: Option<Recorder<R>>,
}

impl Variant<'_> {
    /// The error is what the compiler said.
    pub async fn judged<W: Workshop>(&self, workshop: &mut W, plan: &Plan) -> Result<Judged<W::Runner>, String> {
        let mut runner = workshop.build(self.text.into(), Purpose::Judging).await?;
        let outline = self.language.dialect.and_then(|dialect| Outline::of(self.text, dialect));
        let mut scout = Scout::new(workshop, outline.as_ref());
        let mut examiner = Examiner::of_a_copy(&mut runner, plan, self.form, self.patience);
        let failing = examiner.find_failure(&mut scout).await;
        if failing.is_some() && self.is_to_be_recorded {
            scout.prepare_to_record();
        }
        let (examination, pending) = examiner.conclude(&mut scout, failing).await;
        Ok(Judged { examination, pending, runner, recorder: scout.recorder })
    }
}
