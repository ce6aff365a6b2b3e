//! Mends one fault, then looks for the next. A line is suspect because changing it puts boards right.

mod choose;
pub mod edits;
mod prints;
mod sample;

use std::time::Duration;

use super::Workshop;
use super::bench::Bench;
use super::follow::Follower;
use super::report::Fix;
use super::scout::Scout;
use crate::board::Board;
use crate::dialect::Outline;
use crate::judge::{Hunt, Plan, Stage, Trial, first_failing_board};
use crate::submission::Purpose;
use edits::EditKind;
pub use sample::{LIGHT, Sample};

const MOST_FAULTS: usize = 5;
/// Not the seed of the usual hunt, so that these boards are fresh. The time is only a last stop.
const HUNT: Hunt = Hunt { time: Duration::from_secs(6), boards: 600, seed: 0x0f1c };
const MOST_VERIFICATIONS: usize = 3;

/// The edits that mend one fault.
pub struct Repair {
    pub edits: Vec<usize>,
    /// What the program did before on the boards that they put right, the simplest first.
    pub mended: Vec<Trial>,
    /// The runs leave no doubt of it, even if other faults remain.
    pub is_proven: bool,
    /// The edit that lowered the limit while it was found.
    pub shallow: Option<usize>,
}

pub struct Mending {
    pub repairs: Vec<Repair>,
    /// How the copy does with all the repairs.
    pub sample: Sample,
    pub follower: Option<Follower>,
    /// No board is known to fail.
    pub is_whole: bool,
    is_verified: bool,
    is_out_of_work: bool,
}

impl Mending {
    pub fn edits(&self) -> Vec<usize> {
        self.repairs.iter().flat_map(|repair| repair.edits.clone()).collect()
    }

    pub fn fix(&self, bench: &Bench<impl Workshop>) -> Fix {
        match (self.is_verified, self.is_out_of_work) {
            (true, _) => Fix::Whole(bench.edited(&self.edits())),
            (false, true) => Fix::OutOfWork,
            (false, false) => Fix::NoneFound,
        }
    }

    /// Adds a repair. One like the last, and close by, is the rest of the same fault.
    fn keep(&mut self, bench: &Bench<impl Workshop>, repair: Repair) {
        let new = &bench.edits[repair.edits[0]];
        let is_the_same = |last: &&mut Repair| {
            let old = &bench.edits[last.edits[0]];
            old.kind == new.kind && (new.kind == EditKind::Print || old.lines[0].abs_diff(new.lines[0]) <= 1)
        };
        match self.repairs.last_mut().filter(is_the_same) {
            Some(last) => {
                last.edits.extend(repair.edits);
                last.mended.extend(repair.mended);
                last.is_proven |= repair.is_proven;
            }
            None => self.repairs.push(repair),
        }
    }
}

pub async fn mend<W: Workshop>(bench: &mut Bench<'_, W>, wants_fix: bool) -> Mending {
    let sample = Sample::of(bench.examination);
    let mut mending = Mending {
        repairs: Vec::new(),
        sample,
        follower: None,
        is_whole: false,
        is_verified: false,
        is_out_of_work: false,
    };
    for repair in choose::certain(bench).await {
        mending.keep(bench, repair);
    }
    let mut verifications = 0;
    while mending.sample.survey(bench, &mending.edits()).await {
        if mending.sample.failing().next().is_none() {
            if mending.sample.widen(bench).await {
                continue;
            }
            mending.is_whole = !mending.repairs.is_empty();
            drop_needless(bench, &mut mending).await;
            if !wants_fix || !mending.is_whole {
                break;
            }
            verifications += 1;
            let refutation = verify(bench, &mending.edits()).await;
            (mending.is_verified, mending.is_whole) = (refutation.is_ok(), refutation.is_ok());
            match refutation {
                Err(Some(board)) if verifications < MOST_VERIFICATIONS => mending.sample.insist_on(board),
                _ => break,
            }
        } else if mending.repairs.len() < MOST_FAULTS
            && let Some(repair) = choose::next(bench, &mending.sample, &mut mending.follower).await
        {
            mending.keep(bench, repair);
        } else {
            break;
        }
    }
    mending.is_out_of_work = bench.is_spent();
    if !mending.is_whole {
        // What came after a doubtful edit may only make up for it.
        let proven = mending.repairs.iter().take_while(|repair| repair.is_proven).count();
        mending.repairs.truncate(proven);
        bench.allow(4);
        mending.sample.survey(bench, &mending.edits()).await;
    }
    mending
}

/// A later edit may mend what an earlier one only masked.
async fn drop_needless<W: Workshop>(bench: &mut Bench<'_, W>, mending: &mut Mending) {
    for index in (0..mending.repairs.len().saturating_sub(1)).rev() {
        let repair = &mending.repairs[index];
        let mut others = mending.edits();
        others.retain(|edit| !repair.edits.contains(edit));
        if !repair.mended.is_empty()
            && bench.edits[repair.edits[0]].kind > EditKind::MissingReturn
            && mending.sample.passes(bench, &others).await
        {
            mending.repairs.remove(index);
        }
    }
}

/// Judges an edited text as the user's file was. The error is the board that it fails, if there is one.
async fn verify<W: Workshop>(bench: &mut Bench<'_, W>, edits: &[usize]) -> Result<(), Option<Board>> {
    let (examination, text) = (bench.examination, bench.edited(edits).text);
    bench.workshop.enter(Stage::Verifying);
    let mut runner = bench.workshop.build(text.clone(), Purpose::Judging).await.map_err(|_| None)?;
    let failing = examination.trials.iter().filter(|trial| trial.failure.is_some()).map(|trial| trial.board.clone());
    let plan = Plan { boards: failing.collect(), hunt: HUNT, ..Plan::usual(examination.task, examination.limits) };
    let outline = Outline::of(&text, bench.outline.dialect);
    let mut scout = Scout::new(bench.workshop, outline.as_ref());
    let verdict = first_failing_board(&mut runner, &mut scout, &plan, examination.form).await;
    bench.workshop.enter(Stage::Mending);
    verdict
}
