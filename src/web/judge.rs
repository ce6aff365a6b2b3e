//! Judging on the site: the command's course, without a verdict where the browser may be to blame.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::sandbox::{Host, Sandbox};
use super::workshop::{Runtime, Shop};
use super::{from_script, problem_numbered, to_script};
use crate::explain::{self, Fix, Following, Report};
use crate::judge::{Hunt, News, Plan, Standing};
use crate::messages::{self, Locale, safe, say};
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable, language};
use crate::view::page;
use crate::view::report::{self, Document};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    text: String,
    name: String,
    language: String,
    problem: u32,
    wants_fix: bool,
    lanes: usize,
}

#[wasm_bindgen(unchecked_return_type = "Language[]")]
pub fn languages() -> JsValue {
    let fields =
        |it: &Language| json!({ "id": it.names[0], "name": it.name, "runtime": Runtime::of(it).map(<&str>::from) });
    to_script(&language::ALL.into_iter().rev().map(fields).collect())
}

#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(text: &str) -> Option<String> {
    Language::of_text(text).map(|language| language.names[0].into())
}

/// The program in a dropped file, whatever its encoding, be it a notebook or a post.
#[wasm_bindgen(js_name = openFile, unchecked_return_type = "{ text: string, language: string }")]
pub fn open_file(locale: &str, name: &str, bytes: &[u8]) -> Result<JsValue, String> {
    let (locale, file) = (Locale::of_tag(locale), safe(name));
    let open = |language| Submission::new(Some(Path::new(name)), bytes, language, None);
    let opened = match open(None) {
        Err(Unusable::UnknownLanguage | Unusable::KeepLines { .. }) => {
            open(Language::of_text(&String::from_utf8_lossy(bytes)))
        }
        opened => opened,
    };
    match opened {
        Ok(found) => Ok(to_script(&json!({ "text": found.text, "language": found.language.names[0] }))),
        Err(Unusable::UnknownLanguage | Unusable::ChooseFrom(_)) => Err(say!(locale, "judge-paste-instead", file)),
        Err(unusable) => Err(messages::judge::unusable(locale, &file, &unusable)),
    }
}

#[wasm_bindgen(js_name = mostSourceBytes)]
pub fn most_source_bytes() -> usize {
    MAX_SOURCE
}

#[wasm_bindgen(unchecked_return_type = "Judgement")]
pub async fn judge(
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest & { lanes: number }")] request: JsValue,
    host: Host,
) -> Result<JsValue, JsError> {
    let request: Request = from_script(&request).ok_or_else(|| JsError::new("not a request"))?;
    let (language, runtime) = Language::named(&request.language)
        .and_then(|language| Some((language, Runtime::of(language)?)))
        .ok_or_else(|| JsError::new("no runtime for this language"))?;
    let problem = problem_numbered(request.problem);
    let plan = Plan {
        problem,
        limits: language.limits,
        boards: Vec::new(),
        hunt: Hunt::usual(Hunt::USUAL_SEED),
        wants_score: false,
    };
    let submission = Submission::of_text(safe(&request.name), &request.text, language);
    let sandbox = Sandbox::new(host, submission, request.lanes);
    let (mut shop, submission) = (Shop::new(sandbox.clone(), runtime), &sandbox.submission);
    let Ok(mut report) = explain::judge_source(&mut shop, submission, &plan, request.wants_fix).await;
    report.is_for_a_page = true;
    report.examination.is_partial |= sandbox.is_stopped();
    Ok(to_script(&judgement(&submission.name, &report)))
}

pub(super) fn news(submission: &Submission, news: &News) -> Value {
    json!({
        "html": in_both_languages(|locale| Document::of_news(locale, &submission.name, Some(&submission.text), news)),
        "board": news.examination.case().map(|case| case.trial.board.to_string()),
        "mayShrink": matches!(news.standing, Standing::Confirmed),
    })
}

/// So that the visitor can switch without judging again.
fn in_both_languages(document: impl Fn(Locale) -> Document) -> Value {
    Locale::ALL.into_iter().map(|locale| (locale.code(), page::verdict(locale, &document(locale)))).collect()
}

fn judgement(name: &str, report: &Report) -> Value {
    let fixed = if let Some(Fix::Whole(edited)) = &report.fix { Some(&edited.text) } else { None };
    let of_faults = report.faults.iter().filter(|fault| fault.stretch.is_none()).flat_map(|fault| &fault.lines);
    let has_failed = report.case().is_some() && report.limitation.is_none();
    json!({
        "html": in_both_languages(|locale| Document::of(locale, name, report)),
        "fields": report::fields(report),
        "fixed": fixed,
        "lines": report.lines().into_iter().chain(of_faults.copied()).collect::<Vec<_>>(),
        "needsTheCommand": report.limitation.is_some(),
        "board": report.first_board().map(ToString::to_string),
        "canLookForFix": has_failed
            && report.fix.is_none()
            && report.following != Following::NotInThisLanguage,
    })
}
