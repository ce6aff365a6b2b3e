//! The site's way in: bindings for its scripts, which lie in `site` and `sandbox`.
//!
//! Boards cross as text in the clean form, and a thrown string is a message for the visitor.
//! `site/types.d.ts` describes the objects from the other side.

mod boards;
mod judge;
mod levels;
pub mod link;
mod paste;
mod sandbox;
mod workshop;

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::messages::{self, Locale};
use crate::problem::Problem;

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

fn problem_numbered(number: u32) -> Problem {
    Problem::ALL.into_iter().find(|problem| problem.number() == number).unwrap_or(Problem::Fewest)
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
    let statement = |problem: Problem| {
        let sample =
            |board| json!({ "output": problem.answer(&problem.solver().solve(&board)), "input": board.to_string() });
        let mut fields = json!(messages::Statement::of(Locale::of_tag(locale), problem));
        fields["number"] = problem.number().into();
        fields["samples"] = crate::problem::samples().map(sample).collect();
        fields
    };
    to_script(&Problem::ALL.into_iter().map(statement).collect())
}
