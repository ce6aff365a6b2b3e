//! Whole judgements of programs that are closures.

use std::time::Duration;

use rayon::prelude::*;

use super::model::{Model, Prediction, Switch};
use super::*;
use crate::board::Board;
use crate::problem::Problem;
use crate::solve::Solver;

const LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 1 << 20 };

/// Is given the input, and whether it runs by the shortcut.
struct Closure<F> {
    program: F,
    has_shortcut: bool,
    clock: Duration,
}

impl<F: FnMut(&str, Setting) -> Run> Runner for Closure<F> {
    async fn run(&mut self, job: &Job<'_>) -> Batch {
        let mut runs = Vec::new();
        for (index, input) in job.inputs.iter().enumerate() {
            if job.deadline.is_some_and(|deadline| self.clock >= deadline) {
                break;
            }
            let mut run = (self.program)(&input.text, job.setting);
            if run.time > job.time_limit {
                run = Run { time: job.time_limit, ..ended(Ending::OutOfTime, "") };
            }
            self.clock += run.time;
            runs.push(run);
            if (job.is_last)(index, &runs[index]) {
                break;
            }
        }
        Batch { runs, clock: self.clock, is_stopped: false }
    }

    fn has_shortcut(&self) -> bool {
        self.has_shortcut
    }
}

#[expect(clippy::needless_pass_by_value, reason = "numbers and texts are passed alike")]
fn ended(ending: Ending, output: impl ToString) -> Run {
    Run { ending, output: output.to_string(), errors: String::new(), time: Duration::from_millis(1) }
}

fn prints(output: impl ToString) -> Run {
    ended(Ending::Exited(0), output)
}

fn judged_as(problem: Problem, has_shortcut: bool, program: impl FnMut(&str, Setting) -> Run) -> Examination {
    let plan = Plan {
        hunt: Hunt { boards: 100, ..Hunt::usual(1) },
        ..Plan::usual(crate::problem::Task::Problem(problem), LIMITS)
    };
    pollster::block_on(examine(&mut Closure { program, has_shortcut, clock: Duration::ZERO }, &plan))
}

/// Judges, for 13460, a program that is given the board and its fewest tilts with no limit.
fn judged(mut program: impl FnMut(&Board, Option<usize>) -> Run) -> Examination {
    let mut solver = Solver::new();
    judged_as(Problem::Fewest, false, |input, _| {
        let board: Board = input.parse().unwrap();
        program(&board, solver.solve(&board).tilts())
    })
}

fn within(limit: usize, fewest: Option<usize>) -> i64 {
    Problem::Fewest.number_for(fewest.filter(|&tilts| tilts <= limit))
}

fn right(input: &str) -> i64 {
    within(10, Solver::new().solve(&input.parse().unwrap()).tilts())
}

fn mistakes(report: &Examination) -> Vec<&str> {
    report.mistakes().iter().map(|named| named.mistake.id()).collect()
}

fn observations(report: &Examination) -> Vec<&str> {
    report.observations.iter().map(Observation::id).collect()
}

fn rules(report: &Examination, mark: Mark) -> Vec<&str> {
    report.counterexample().unwrap().rules.iter().filter(|it| it.mark() == mark).map(|it| it.rule.id()).collect()
}

/// A mistake that no model has, on about one board in ten of those that are not plain.
fn is_unlucky(board: &Board) -> bool {
    board.to_string().matches('.').count() % 10 == 7 && board.cols() < 10
}

#[test]
fn a_right_program_is_accepted() {
    let report = judged(|_, fewest| prints(within(10, fewest)));
    assert!(report.verdict() == Some(Verdict::Accepted) && report.observations.is_empty() && report.trials.len() > 300);
}

#[test]
fn no_rule_is_right_for_a_program_that_does_not_look_at_the_board() {
    for (run, observation) in [
        (ended(Ending::Exited(1), ""), "no-output"),
        (prints(""), "no-output"),
        (prints(-1), "constant-output"),
        (prints(1), "constant-output"),
    ] {
        let report = judged(|_, _| run.clone());
        assert_eq!((rules(&report, Mark::Right), mistakes(&report)), (vec![], vec![]), "{run:?}");
        assert_eq!(observations(&report), [observation]);
    }
}

#[test]
fn a_crash_is_not_read_as_no_win() {
    let traceback = Run { errors: "IndexError".into(), ..ended(Ending::Exited(1), "") };
    for crash in [ended(Ending::Signalled(Signal::BadAccess), ""), ended(Ending::Exited(1), ""), traceback] {
        let report =
            judged(|_, fewest| if within(10, fewest) >= 3 { crash.clone() } else { prints(within(10, fewest)) });
        assert_eq!(report.verdict(), Some(Verdict::RuntimeError));
        assert_eq!((mistakes(&report), rules(&report, Mark::Wrong), observations(&report)), (vec![], vec![], vec![]));
    }
}

#[test]
fn an_exit_code_neither_spoils_right_answers_nor_hides_wrong_ones() {
    let report = judged(|_, fewest| ended(Ending::Exited(1), within(10, fewest)));
    assert_eq!((report.verdict(), observations(&report)), (Some(Verdict::RuntimeError), vec!["only-exit-code"]));
    assert_eq!((rules(&report, Mark::Wrong), rules(&report, Mark::Unclear)), (vec![], vec![]));

    let report = judged(|_, fewest| ended(Ending::Exited(1), within(11, fewest)));
    assert_eq!((mistakes(&report), observations(&report)), (vec!["limit-too-high"], vec![]));
}

#[test]
fn slowness_is_claimed_only_of_a_program_that_finishes() {
    for (seconds, expected) in [(3, vec!["too-slow"]), (1000, vec![])] {
        let time =
            |board: &Board| if board.cols() == 6 { Duration::from_secs(seconds) } else { Duration::from_millis(1) };
        let report = judged(|board, fewest| Run { time: time(board), ..prints(within(10, fewest)) });
        assert_eq!((report.verdict(), observations(&report)), (Some(Verdict::TimeLimit), expected));
    }
}

#[test]
fn no_rule_is_marked_from_text_that_is_no_answer() {
    for dump in ["#####\n#R.B#\n", "0 1 1 0\n1\n"] {
        let report = judged(|_, fewest| match within(10, fewest) {
            -1 => prints(dump),
            tilts => prints(format!("{dump}{tilts}\n")),
        });
        assert_eq!(rules(&report, Mark::Wrong), [""; 0]);
        assert!(mistakes(&report).contains(&"extra-output"));
    }
}

#[test]
fn varying_output_is_said_and_nothing_is_made_of_it() {
    let mut runs = 0;
    let report = judged(|_, fewest| {
        runs += 1;
        prints(within(10, fewest) + i64::from(runs % 3 == 0))
    });
    assert_eq!((observations(&report), mistakes(&report)), (vec!["output-varies"], vec![]));
    assert!(report.counterexample().unwrap().rules.is_empty());
}

#[test]
fn a_flood_keeps_its_stream() {
    let report = judged(|_, _| ended(Ending::Flooded(Stream::Errors), ""));
    assert_eq!(report.counterexample().unwrap().trial.failure, Some(Failure::Flood(Stream::Errors)));
}

#[test]
fn a_limit_that_leaks_on_some_boards_is_named() {
    let limit = |board: &Board| if board.to_string().matches('.').count() % 3 == 1 { 11 } else { 10 };
    let report = judged(|board, fewest| prints(within(limit(board), fewest)));
    assert_eq!(mistakes(&report), ["limit-too-high"]);
}

#[test]
fn an_unknown_mistake_does_not_hide_the_known_ones() {
    for (limit, no_win, debug_text, expected) in [
        (11, -1, "", "limit-too-high"),
        (7, -1, "", "limit-too-low"),
        (10, 0, "", "wrong-no-solution-output"),
        (10, -1, "done\n", "extra-output"),
    ] {
        let report = judged(|board, fewest| match within(limit, fewest) {
            tilts @ 1.. if !is_unlucky(board) => prints(format!("{debug_text}{tilts}")),
            _ => prints(format!("{debug_text}{no_win}")),
        });
        assert_eq!(mistakes(&report), [expected]);
        assert!(!report.counterexample().unwrap().diagnosis.as_ref().unwrap().is_whole);
    }
}

fn judged_model(switch: Switch) -> Examination {
    let model = Model::in_every_order(10, &[switch]).next().unwrap();
    judged(|board, _| match model.predict(board) {
        Prediction::Win { least, .. } => prints(least),
        Prediction::MayWin(_) | Prediction::NoWin(_) | Prediction::Unknown => prints(-1),
    })
}

#[test]
fn every_modelled_mistake_is_named_of_its_own_model() {
    let mut switches = Switch::all(10, &[9, 11]);
    switches.dedup_by_key(|switch| switch.mistake);
    for switch in switches {
        assert_eq!(mistakes(&judged_model(switch)), [switch.mistake.id()]);
    }
}

#[test]
fn no_form_of_a_mistake_is_taken_for_another() {
    let is_misnamed = |switch: &Switch| {
        let report = judged_model(*switch);
        report.counterexample().is_some() && mistakes(&report).iter().any(|&id| id != switch.mistake.id())
    };
    assert_eq!(Switch::all(10, &[9, 11]).into_par_iter().filter(is_misnamed).collect::<Vec<_>>(), []);
}

/// A search of every sequence of tilts, with one mistake, on a machine that takes so long for each tilt.
#[derive(Clone, Copy)]
struct Unpruned {
    switch: Switch,
    limit: usize,
    tilt_time: Duration,
}

impl Unpruned {
    fn runner(self) -> <Self as Copies>::Runner {
        let model = Model::in_every_order(self.limit, &[self.switch]).next().unwrap();
        let program = move |input: &str, _| {
            let tilts = if let Prediction::Win { least, .. } = model.predict(&input.parse().unwrap()) {
                Some(least)
            } else {
                None
            };
            let run = prints(Problem::Fewest.number_for(tilts));
            Run { time: run.time + self.tilt_time * (1 << (2 * tilts.unwrap_or(self.limit))), ..run }
        };
        Closure { program: Box::new(program), has_shortcut: false, clock: Duration::ZERO }
    }
}

impl Copies for Unpruned {
    type Runner = Closure<Box<dyn FnMut(&str, Setting) -> Run>>;

    async fn with_lowered_limit(&mut self) -> Option<Self::Runner> {
        (self.limit > LOWERED_LIMIT).then(|| {
            self.limit = LOWERED_LIMIT;
            self.runner()
        })
    }

    async fn endless(&mut self, _: String) -> Option<Observation> {
        None
    }

    fn can_be_made(&self) -> bool {
        true
    }
}

#[test]
fn a_slow_machine_names_the_same_mistake_by_way_of_a_lowered_copy() {
    let plan = Plan::usual(crate::problem::Task::Problem(Problem::Fewest), LIMITS);
    for mistake in [Mistake::WrongMarbleYields, Mistake::VisitedRedOnly] {
        let switch = Switch::all(10, &[]).into_iter().find(|it| it.mistake == mistake).unwrap();
        for (nanoseconds, needs_a_copy) in [(1, false), (200, true), (1000, true)] {
            let mut program = Unpruned { switch, limit: 10, tilt_time: Duration::from_nanos(nanoseconds) };
            let mut runner = program.runner();
            let mut examiner = Examiner::new(&mut runner, &plan, false);
            let failing = pollster::block_on(examiner.find_failure(&mut program));
            let (report, _) = pollster::block_on(examiner.conclude(&mut program, failing));
            assert_eq!(
                (mistakes(&report), !report.lowered_trials.is_empty()),
                (vec![mistake.id()], needs_a_copy),
                "{nanoseconds}"
            );
        }
    }
}

#[test]
fn the_board_alone_is_the_same_board_for_fewer_runs() {
    let [(whole, all_runs), (bare, few_runs)] = [true, false].map(|wants_causes| {
        let mut runs = 0;
        let program = |input: &str, _| {
            runs += 1;
            prints(right(input).max(0))
        };
        let plan = Plan { wants_causes, ..Plan::usual(crate::problem::Task::Problem(Problem::Fewest), LIMITS) };
        (pollster::block_on(examine(&mut Closure { program, has_shortcut: false, clock: Duration::ZERO }, &plan)), runs)
    });
    let [whole, bare] = [&whole, &bare].map(|it| it.counterexample().unwrap());
    assert!(whole.trial.board == bare.trial.board && bare.diagnosis.is_none() && few_runs < all_runs);
}

#[test]
fn a_verdict_never_rests_on_the_shortcut() {
    for (wrong_in, verdict) in [(Setting::Quick, Verdict::Accepted), (Setting::Fresh, Verdict::WrongAnswer)] {
        let program = |input: &str, setting| prints(if setting == wrong_in { 0 } else { right(input) });
        assert_eq!(judged_as(Problem::Fewest, true, program).verdict(), Some(verdict));
    }
}

#[test]
fn a_count_of_tests_and_a_label_are_found_and_put_up_with() {
    let report = judged_as(Problem::Fewest, false, |input, _| match input.strip_prefix("1\n") {
        Some(board) => prints(format!("#1 {}\n", right(board))),
        None => ended(Ending::Exited(1), ""),
    });
    assert_eq!(report.verdict(), Some(Verdict::Accepted));
    assert_eq!(report.form, Form { reads_count: true, prints_label: true });
}
