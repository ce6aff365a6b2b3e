//! Running a program on the visitor's own boards.

use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::judge::Request;
use super::judgement::{self, Judgement, ReportStep};
use super::recording::Watchable;
use super::sandbox::Host;
use super::{task_named, to_script};
use crate::board::Board;
use crate::course::{self, BoardRun, Report};
use crate::judge::Run;
use crate::messages::{self, Locale, say};
use crate::problem::{Breach, Task, TiltInput};
use crate::read::Reader;
use crate::view::report::Document;
use crate::view::{notice, plain};

/// More would not be read.
const MOST_BOARDS: usize = 50;
/// How many bytes are shown from each end of a stream. A page that holds far more is slow to lay out.
const SHOWN: usize = 100_000;

/// What one run printed. A trial keeps only as much as suits a terminal.
pub struct Printed {
    input: String,
    time: Duration,
    output: String,
    errors: String,
}

impl Printed {
    pub fn of(input: &str, run: &Run) -> Self {
        let shown = |text: &str| {
            if text.len() <= 2 * SHOWN {
                return text.to_owned();
            }
            let (start, end) = (text.floor_char_boundary(SHOWN), text.ceil_char_boundary(text.len() - SHOWN));
            format!("{}\n[...]\n{}", &text[..start], &text[end..])
        };
        Self { input: input.into(), time: run.time, output: shown(&run.output), errors: shown(&run.errors) }
    }
}

/// Gives a trial back the middle of its output. A board may have been run in several forms, which the time tells apart.
fn restore_output(board_run: &mut BoardRun, printed: &[Printed]) {
    let input = board_run.input();
    let Some(trial) = &mut board_run.trial else { return };
    let is_its_run = |run: &&Printed| run.time == trial.time && run.input.trim_end().ends_with(input.trim_end());
    if let Some(run) = printed.iter().rfind(is_its_run) {
        (trial.output, trial.errors) = (run.output.clone(), run.errors.clone());
    }
}

pub fn inputs(locale: Locale, text: &str, task: Task) -> Result<(Vec<Board>, Vec<TiltInput>), String> {
    let (file, mut boards, mut tilt_inputs) = (say!(locale, "pasted"), Vec::new(), Vec::new());
    if let Task::Problem(problem) = task {
        for board in Reader::new(text.as_bytes()).take(MOST_BOARDS + 1) {
            let board = board.map_err(|error| plain(&notice::read_error(locale, &file, &error)))?;
            if let Some(breach) = Breach::of(&board) {
                let name = say!(locale, "board-in-file", file = &file, number = boards.len() + 1);
                return Err(messages::outside_problem(locale, &name, problem, breach));
            }
            boards.push(board);
        }
    } else {
        tilt_inputs = TiltInput::all_in(text).map_err(|bad| plain(&notice::bad_tilt_input(locale, &file, &bad)))?;
    }
    if boards.len() + tilt_inputs.len() > MOST_BOARDS {
        return Err(say!(locale, "run-too-many", most = MOST_BOARDS));
    }
    Ok((boards, tilt_inputs))
}

/// Why these boards cannot be run, if they cannot.
#[wasm_bindgen(js_name = faultOfBoards)]
pub fn fault_of_boards(locale: &str, text: &str, problem: &str) -> Option<String> {
    inputs(Locale::of_tag(locale), text, task_named(problem)).err()
}

#[wasm_bindgen(js_name = tryOut, unchecked_return_type = "Judgement")]
pub async fn try_out(
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest")] request: JsValue,
    host: Host,
) -> Result<JsValue, JsError> {
    let request = Request::read(&request)?;
    let (plan, sandbox, mut shop) = request.set_up(host)?;
    sandbox.keep_output();
    let Ok(mut tryout) = course::try_out(&mut shop, &sandbox.submission, &plan).await;
    let watchable = Watchable::each(tryout.form, tryout.known_runs());
    let printed = sandbox.take_output();
    for board_run in &mut tryout.board_runs {
        restore_output(board_run, &printed);
    }
    let html = judgement::html(|locale| Document::of_tryout(locale, &sandbox.submission.name, &tryout));
    let lines = tryout.unbuilt.as_ref().map(Report::lines).unwrap_or_default();
    let is_limited = tryout.unbuilt.iter().any(|it| it.limitation.is_some());
    Ok(to_script(&Judgement {
        steps: vec![ReportStep { reveals: "board", html, lines, watchable }],
        fields: json!({ "verdict": null, "passed": tryout.passed() }),
        fixed: None,
        needs_the_command: is_limited || tryout.board_runs.iter().any(|board_run| board_run.limitation.is_some()),
        board: None,
        can_look_for_fix: false,
        question: None,
    }))
}
