//! The site's way in: bindings for its scripts, which lie in `site` and `sandbox`.
//!
//! Boards cross as text in the clean form, and a thrown string is a message for the visitor.
//! The scripts' types are generated from those that derive `Tsify`.

mod boards;
mod judge;
mod judgement;
mod levels;
pub mod link;
mod paste;
mod recording;
mod sandbox;
mod tryout;
mod workshop;

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::messages::{Locale, Statement};
use crate::problem::{Problem, Task, TiltInput};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON, js_name = stringify)]
    fn json_text(value: &JsValue) -> String;
}

fn to_script(value: &impl Serialize) -> JsValue {
    parse_json(&serde_json::to_string(value).expect("plain fields"))
}

/// By each language's code, so that the visitor can switch without judging again.
#[derive(Serialize, Tsify)]
struct InBothLanguages(BTreeMap<&'static str, String>);

impl InBothLanguages {
    fn of(text: impl Fn(Locale) -> String) -> Self {
        Self(Locale::ALL.into_iter().map(|locale| (locale.code(), text(locale))).collect())
    }
}

/// Why some work could not be done.
#[derive(Serialize, Tsify)]
struct Refusal {
    refusal: InBothLanguages,
}

#[derive(Serialize, Tsify)]
struct TaskPage {
    #[tsify(type = "TaskId")]
    id: Task,
    #[serde(flatten)]
    statement: Statement,
    samples: Vec<Sample>,
}

#[derive(Serialize, Tsify)]
struct Sample {
    board: String,
    input: String,
    output: String,
}

#[wasm_bindgen(typescript_custom_section)]
const TASK_ID: &str = r#"export type TaskId = number | "tilt";"#;

fn from_script<T: serde::de::DeserializeOwned>(value: &JsValue) -> Option<T> {
    serde_json::from_str(&json_text(value)).ok()
}

fn task_named(id: &str) -> Task {
    Task::ALL.into_iter().find(|task| task.id() == id).unwrap_or(Task::Problem(Problem::Fewest))
}

/// Our language for a browser's tag.
#[wasm_bindgen(js_name = localeOf)]
pub fn locale_of(tag: &str) -> String {
    Locale::of_tag(tag).code().into()
}

#[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
pub fn words(locale: &str) -> JsValue {
    let locale = Locale::of_tag(locale);
    let mut words = locale.templates("page-");
    words.extend(locale.templates("site-"));
    to_script(&words)
}

#[wasm_bindgen(unchecked_return_type = "TaskPage[]")]
pub fn statements(locale: &str) -> JsValue {
    let sample = |board: &Board, input: String, output: String| Sample { board: board.to_string(), input, output };
    let page = |task: Task| {
        let samples = match task {
            Task::Tilt => {
                TiltInput::samples().iter().map(|it| sample(&it.board, it.to_string(), it.answer())).collect()
            }
            Task::Problem(problem) => crate::problem::samples()
                .map(|it| sample(&it, it.to_string(), problem.answer(&problem.solver().solve(&it))))
                .collect(),
        };
        TaskPage { id: task, statement: Statement::of(Locale::of_tag(locale), task), samples }
    };
    to_script(&Task::ALL.map(page))
}
