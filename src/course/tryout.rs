//! Runs a program on the user's own boards, and keeps all that it printed.

use super::Report;
use crate::board::{Board, Path};
use crate::explain::{KnownRun, Workshop};
use crate::judge::{
    self, Conclusion, Counterexample, Examination, Form, Input, Job, Limitation, Limits, Plan, Runner, Setting, Stage,
    Trial,
};
use crate::problem::Task;
use crate::submission::Submission;

pub struct Tryout {
    pub task: Task,
    pub limits: Limits,
    pub form: Form,
    /// One for each input, unless the user stopped the work.
    pub board_runs: Vec<BoardRun>,
    pub is_partial: bool,
    /// If the program does not build, why not.
    pub unbuilt: Option<Report>,
}

pub struct BoardRun {
    pub board: Board,
    /// Of the exercise.
    pub tilts: Option<Path>,
    pub expected: String,
    /// There is none if the program does not build.
    pub trial: Option<Trial>,
    /// What went wrong may be the browser's doing.
    pub limitation: Option<Limitation>,
}

impl BoardRun {
    /// In the clean form.
    pub fn input(&self) -> String {
        format!("{}{}", self.board, self.tilts.as_ref().map_or(String::new(), |tilts| format!("{tilts}\n")))
    }
}

impl Tryout {
    /// One for each board that was run.
    pub fn known_runs(&self) -> Vec<KnownRun> {
        self.board_runs
            .iter()
            .filter_map(|board_run| Some(KnownRun::of(board_run.input(), board_run.trial.as_ref()?)))
            .collect()
    }

    pub fn passed(&self) -> usize {
        self.board_runs
            .iter()
            .filter_map(|board_run| board_run.trial.as_ref())
            .filter(|trial| trial.failure.is_none())
            .count()
    }
}

/// Runs the plan's own boards or inputs, and no others.
pub async fn try_out<W: Workshop>(workshop: &mut W, submission: &Submission, plan: &Plan) -> Result<Tryout, W::Error> {
    let board_run = |board: &Board, tilts, expected| BoardRun {
        board: board.clone(),
        tilts,
        expected,
        trial: None,
        limitation: None,
    };
    let of_boards =
        plan.boards.iter().map(|it| board_run(it, None, plan.problem().answer(&plan.problem().solver().solve(it))));
    let board_runs = of_boards
        .chain(plan.tilt_inputs.iter().map(|it| board_run(&it.board, Some(it.tilts.clone()), it.answer())))
        .collect();
    let mut tryout = Tryout {
        task: plan.task,
        limits: plan.limits,
        form: Form::default(),
        board_runs,
        is_partial: false,
        unbuilt: None,
    };
    let ways = match workshop.build_original().await? {
        Ok(ways) => ways,
        Err(unbuilt) => {
            let report = Report::unbuilt(plan, submission, unbuilt);
            return Ok(Tryout { is_partial: report.examination.is_partial, unbuilt: Some(report), ..tryout });
        }
    };

    workshop.enter(Stage::Running);
    let (mut form, mut best) = (Form::default(), None::<Vec<Trial>>);
    let crashes = |trials: &[Trial]| trials.iter().filter(|it| it.has_crashed()).count();
    for mut built in ways {
        let mut trials = run(&mut built.runner, plan, form).await;
        if plan.task != Task::Tilt
            && trials.iter().all(|it| it.failure.is_some())
            && let Some(other) = judge::other_form(&mut built.runner, plan).await
        {
            form = other;
            trials = run(&mut built.runner, plan, form).await;
        }
        // A later way is for a program that crashes under an earlier.
        let kept = best.take().filter(|known| crashes(known) <= crashes(&trials) || trials.len() < known.len());
        if crashes(best.insert(kept.unwrap_or(trials))) == 0 {
            break;
        }
    }

    let trials = best.unwrap_or_default();
    tryout.is_partial = trials.len() < tryout.board_runs.len();
    tryout.board_runs.truncate(trials.len());
    for (board_run, trial) in tryout.board_runs.iter_mut().zip(trials) {
        let failed = Examination::new(plan, Conclusion::Fails(Box::new(Counterexample::of(trial.clone()))));
        board_run.limitation = trial.failure.and_then(|_| workshop.caveats(&Examination { form, ..failed }).1);
        board_run.trial = Some(trial);
    }
    Ok(Tryout { form, ..tryout })
}

async fn run(runner: &mut impl Runner, plan: &Plan, form: Form) -> Vec<Trial> {
    let texts = plan.boards.iter().map(|it| form.input(it)).chain(plan.tilt_inputs.iter().map(ToString::to_string));
    let inputs: Vec<Input> = texts.map(Input::from).collect();
    let mut trials = Vec::new();
    // A run may print megabytes, of which a trial keeps little.
    for some in inputs.chunks(16) {
        let batch = runner.run(&Job::whole(some, Setting::Fresh, plan.limits.time)).await;
        for run in &batch.runs {
            trials.push(match plan.boards.get(trials.len()) {
                Some(board) => Trial::new(plan.problem(), form, board.clone(), run),
                None => Trial::of_tilt_input(&plan.tilt_inputs[trials.len() - plan.boards.len()], run),
            });
        }
        if batch.runs.len() < some.len() {
            break;
        }
    }
    trials
}
