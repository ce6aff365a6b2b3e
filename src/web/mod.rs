//! The site's way in: bindings for its scripts, which lie in `site` and `sandbox`.
//!
//! Boards cross as text in the clean form, and a thrown string is a message for the visitor.
//! `site/types.d.ts` describes the objects from the other side.

mod boards;
mod judge;
mod levels;
pub mod link;
mod paste;
mod recording;
mod sandbox;
mod tryout;
mod workshop;

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::messages::{self, Locale};
use crate::problem::{Drill, Problem, Task};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON, js_name = stringify)]
    fn json_text(value: &JsValue) -> String;
}

fn to_script(value: &Value) -> JsValue {
    parse_json(&value.to_string())
}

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
    to_script(&json!(words))
}

#[wasm_bindgen(unchecked_return_type = "Statement[]")]
pub fn statements(locale: &str) -> JsValue {
    let statement = |task: Task| {
        let sample = |board: &Board, input: String, output: String| json!({ "board": board.to_string(), "input": input, "output": output });
        let mut fields = json!(messages::Statement::of(Locale::of_tag(locale), task));
        fields["id"] = json!(task);
        fields["samples"] = match task {
            Task::Tilt => Drill::samples().iter().map(|it| sample(&it.board, it.to_string(), it.answer())).collect(),
            Task::Problem(problem) => crate::problem::samples()
                .map(|it| sample(&it, it.to_string(), problem.answer(&problem.solver().solve(&it))))
                .collect(),
        };
        fields
    };
    to_script(&Task::ALL.into_iter().map(statement).collect())
}
