//! The course of judging a built program: find a failing board, shrink it, explain it.

use std::io;
use std::time::{Duration, Instant};

use super::runner::{Pace, Runner};
use super::{AfterTimeOut, Case, Diagnosis, Failure, Request, Stage, Trial, diagnose, rules, shrink, suite};
use crate::board::Board;
use crate::generate::Size;

/// How long a program that timed out is tried on small boards.
const AFTER_TIME_OUT: Duration = Duration::from_secs(5);
/// It gets this long for each, if its limit is shorter, so that even a slow one can show its answers.
const PATIENCE: Duration = Duration::from_secs(6);

pub fn find_failure(runner: &mut Runner, request: &Request) -> io::Result<Option<Trial>> {
    runner.status.enter(Stage::Suite);
    let mut failure = runner.first_failure(&[request.boards.clone(), suite::boards(runner.problem)].concat(), None)?;
    let deadline = Instant::now() + request.hunt;
    for batch in 0.. {
        if failure.is_some() || Instant::now() >= deadline || runner.status.is_interrupted() {
            break;
        }
        runner.status.enter(Stage::Hunting);
        failure = runner.first_failure(&suite::fresh(runner.problem, request.seed, batch), Some(deadline))?;
    }
    Ok(failure)
}

pub fn explain(runner: &mut Runner, failing: Trial) -> io::Result<Case> {
    if failing.failure != Some(Failure::Time) {
        let (trial, diagnosis) = shrink_and_diagnose(runner, &failing)?;
        return Ok(Case { trial, after_time_out: None, rules: rules::results(runner), diagnosis: Some(diagnosis) });
    }

    // A time-out is too dear to shrink step by step, so only the suite's smaller boards are tried.
    let (suite, area) = (suite::boards(runner.problem), Size::of(&failing.board).area());
    let boards: Vec<Board> = suite.iter().filter(|board| Size::of(board).area() < area).cloned().collect();
    runner.status.enter(Stage::Shrinking);
    let smaller = runner.first_failure(&boards, Some(Instant::now() + AFTER_TIME_OUT))?;
    let trial = smaller.filter(|it| it.fails_like(&failing)).unwrap_or(failing);

    // Boards that can be won go first: a search that never ends mostly ends on those.
    runner.status.enter(Stage::Explaining);
    let (mut boards, mut solver) = ([rules::boards(runner.problem), suite].concat(), runner.problem.solver());
    boards.sort_by_cached_key(|board| solver.solve(board).tilts().is_none_or(|tilts| tilts > 4));
    let limit = runner.limits.time.max(PATIENCE.min(10 * runner.limits.time));
    let pace = Pace { limit, deadline: Some(Instant::now() + AFTER_TIME_OUT.min(3 * runner.limits.time)) };
    let is_wrong = |trial: &Trial| trial.has_answered() && trial.failure.is_some();
    runner.find(&boards, pace, is_wrong)?;

    let (after, diagnosis) = if let Some(wrong) = runner.trials.values().find(|it| is_wrong(it)).cloned() {
        let (wrong, diagnosis) = shrink_and_diagnose(runner, &wrong)?;
        (AfterTimeOut::Wrong(wrong), Some(diagnosis))
    } else {
        let boards = runner.trials.values().filter(|it| it.failure.is_none()).count();
        (AfterTimeOut::Right { boards }, None)
    };
    Ok(Case { trial, after_time_out: Some(after), rules: rules::results(runner), diagnosis })
}

fn shrink_and_diagnose(runner: &mut Runner, failing: &Trial) -> io::Result<(Trial, Diagnosis)> {
    runner.status.enter(Stage::Explaining);
    rules::run(runner)?;
    runner.status.enter(Stage::Shrinking);
    shrink::shrink(runner, failing)?;
    // The diagnosis comes last, since it must account for every run.
    runner.status.enter(Stage::Explaining);
    let diagnosis = diagnose::diagnose(runner)?;
    Ok((shrink::simplest_known(runner, failing), diagnosis))
}
