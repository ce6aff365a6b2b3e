//! Looks for a few small edits after which the program passes the suite and a fresh hunt.

use std::time::Duration;

use super::edits::{self, Edit, schema::Schema};
use super::syntax::{Dialect, Syntax};
use super::{Purpose, Workshop};
use crate::board::Board;
use crate::judge::{Fix, Hunt, Job, Plan, Repairer, Report, Runner, Setting, Stage, first_failing_board};

pub const PATIENCE: Duration = Duration::from_secs(20);
/// Not the seed of the usual hunt, so that these boards are fresh.
const HUNT: Hunt = Hunt { time: Duration::from_secs(2), boards: 1500, seed: 0x0f1c };
const MOST_BUILDS: usize = 4;

/// The fix, and its lines. Without a fix, the line of the edit that mends the most, if any does.
pub async fn search<W: Workshop>(
    workshop: &mut W,
    syntax: &Syntax<'_>,
    report: &Report,
    suspects: &[usize],
) -> (Fix, Vec<usize>) {
    let deadline = workshop.clock() + PATIENCE;
    let mut edits = edits::propose(syntax, report, suspects);
    let alone: Vec<Edit> = edits.extract_if(.., |edit| edit.changes.is_empty()).collect();
    for edit in &alone {
        let text = edits::applied(syntax.text, &[edit]);
        if workshop.clock() < deadline && verify(workshop, &text, report).await.is_ok() {
            return (Fix::Found { text }, vec![edit.line]);
        }
    }

    // A Java method holds at most 64 KiB of code.
    edits.truncate(if syntax.dialect == Dialect::Java { 900 } else { 2400 });
    let Some((mut runner, switches)) = build_all(workshop, syntax, &mut edits, deadline).await else {
        return (Fix::NotPossible, Vec::new());
    };
    runner.enter(Stage::Fixing);
    let mut repairer = Repairer::new(runner, report, switches, deadline);
    while let Some(set) = repairer.next().await {
        let chosen: Vec<&Edit> = set.iter().map(|&index| &edits[index]).collect();
        let text = edits::applied(syntax.text, &chosen);
        match verify(workshop, &text, report).await {
            Ok(()) => return (Fix::Found { text }, chosen.iter().map(|edit| edit.line).collect()),
            Err(Some(board)) => repairer.refute(set, board),
            Err(None) => {}
        }
    }
    let fix = if repairer.is_out_of_time { Fix::OutOfTime(PATIENCE) } else { Fix::NoneFound };
    (fix, repairer.best_single.map(|index| edits[index].line).into_iter().collect())
}

/// One program with all the edits. Those that the compiler refuses are left out.
async fn build_all<W: Workshop>(
    workshop: &mut W,
    syntax: &Syntax<'_>,
    edits: &mut Vec<Edit>,
    deadline: Duration,
) -> Option<(W::Runner, Vec<Vec<usize>>)> {
    for _ in 0..MOST_BUILDS {
        let schema = Schema::of(syntax, edits);
        let said = match workshop.build(schema.text.clone(), Purpose::Editing).await {
            Ok(runner) => return Some((runner, schema.switches)),
            Err(said) => said,
        };
        let refused = schema.refused(&said);
        let mut numbers = 0..;
        if said.contains("code too large") {
            edits.truncate(edits.len() / 2);
        } else if refused.is_empty() {
            // What javac says of a statement that cannot be reached names no edit.
            edits.retain(|edit| !edit.changes_flow);
        } else {
            edits.retain(|_| numbers.next().is_some_and(|number| !refused.contains(&number)));
        }
        if workshop.clock() >= deadline {
            break;
        }
    }
    None
}

/// Judges an edited text as the user's file was. The error is the board that it fails, if there is one.
async fn verify(workshop: &mut impl Workshop, text: &str, report: &Report) -> Result<(), Option<Board>> {
    let mut runner = workshop.build(text.into(), Purpose::Judging).await.map_err(|_| None)?;
    let failing = report.trials.iter().filter(|trial| trial.failure.is_some()).map(|trial| trial.board.clone());
    let plan = Plan {
        problem: report.problem,
        limits: report.limits,
        boards: failing.collect(),
        hunt: HUNT,
        wants_score: false,
    };
    let board = first_failing_board(&mut runner, &plan, report.form).await;
    let nothing = Job {
        inputs: &[],
        setting: Setting::Quick,
        time_limit: Duration::ZERO,
        deadline: None,
        is_last: &|_, _| false,
    };
    if board.is_some() || runner.run(&nothing).await.is_stopped { Err(board) } else { Ok(()) }
}
