//! Judging on the site: the command's course, without a verdict where the browser may be to blame.

use std::path::Path;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::sandbox::{Host, Sandbox};
use super::workshop::{Runtime, Shop};
use super::{from_script, task_named, to_script};
use crate::course::{self, Fix, Following, Help, Report, Tell};
use crate::explain::Sitting;
use crate::judge::{Form, News, Plan, Standing};
use crate::messages::{self, Locale, safe, say};
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable, language};
use crate::view::page;
use crate::view::report::{self, Document};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Request {
    text: String,
    name: String,
    language: String,
    /// A number, or the exercise's name.
    problem: Value,
    wants_fix: bool,
    /// An answer to check, as it was pasted.
    answer: Option<String>,
    tells_all: bool,
    /// For a run on the visitor's own boards.
    #[serde(default)]
    pub boards: String,
    pub watched: Option<Watched>,
    lanes: usize,
}

/// The run that the visitor wants to step through.
#[derive(Deserialize)]
pub(super) struct Watched {
    pub form: Form,
    pub sitting: Sitting,
}

impl Request {
    pub fn read(request: &JsValue) -> Result<Self, JsError> {
        from_script(request).ok_or_else(|| JsError::new("not a request"))
    }

    pub fn set_up(&self, host: Host) -> Result<(Plan, Rc<Sandbox>, Shop), JsError> {
        let (language, runtime) = Language::named(&self.language)
            .and_then(|language| Some((language, Runtime::of(language)?)))
            .ok_or_else(|| JsError::new("no runtime for this language"))?;
        let plan = Plan::usual(task_named(self.problem.to_string().trim_matches('"')), language.limits);
        let submission = Submission::of_text(safe(&self.name), &self.text, language);
        let sandbox = Sandbox::new(host, submission, self.lanes, if self.tells_all { Tell::All } else { Tell::Board });
        Ok((plan, sandbox.clone(), Shop::new(sandbox, runtime)))
    }
}

#[wasm_bindgen(unchecked_return_type = "Language[]")]
pub fn languages() -> JsValue {
    let fields = |it: &Language| {
        let (runtime, starter) = (Runtime::of(it).map(<&str>::from), it.teaching.map(|it| it.starter));
        json!({ "id": it.names[0], "name": it.name, "runtime": runtime, "starter": starter })
    };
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

#[wasm_bindgen(unchecked_return_type = "Judgement | Refusal")]
pub async fn judge(
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest & { lanes: number }")] request: JsValue,
    host: Host,
) -> Result<JsValue, JsError> {
    let request = Request::read(&request)?;
    let (plan, sandbox, mut shop) = request.set_up(host)?;
    let tell =
        |report: Report| sandbox.tell_of(&so_far(&sandbox.submission.name, &Report { is_for_a_page: true, ..report }));
    let answer = match request.answer.map(|text| sandbox.submission.answer_in(None, text.as_bytes())).transpose() {
        Ok(answer) => answer,
        Err(why) => {
            let language = sandbox.submission.language;
            let worded = |locale: Locale| (locale.code(), messages::judge::no_answer(locale, &say!(locale, "pasted"), language, &why));
            return Ok(to_script(&json!({ "refusal": Locale::ALL.into_iter().map(worded).collect::<Value>() })));
        }
    };
    let help = Help { wants_fix: request.wants_fix, answer: answer.as_deref() };
    let Ok(mut report) = course::judge_source(&mut shop, &sandbox.submission, &plan, help, &tell).await;
    report.is_for_a_page = true;
    if sandbox.is_stopped() {
        report.note_interruption();
    }
    Ok(to_script(&judgement(&sandbox.submission.name, &report)))
}

pub(super) fn news(submission: &Submission, news: &News, tell: Tell) -> Value {
    let Submission { name, text, .. } = submission;
    json!({
        "html": in_both_languages(|locale| Document::of_news(locale, name, Some(text), news, tell)),
        "board": news.examination.case().map(|case| case.trial.board.to_string()),
        "watchable": super::recording::sittings(news.examination.form, Report::of(news.examination.clone()).sittings()),
        "mayShrink": matches!(news.standing, Standing::Confirmed),
    })
}

/// News of a search that has been measured, or with the hints that are known by now.
fn so_far(name: &str, report: &Report) -> Value {
    if report.work.is_some() {
        let html = in_both_languages(|locale| Document::of_work(locale, name, report));
        return json!({ "html": html, "board": null, "watchable": [], "mayShrink": false });
    }
    let mut judgement = judgement(name, report);
    judgement["canLookForFix"] = false.into();
    json!({ "judgement": judgement })
}

/// So that the visitor can switch without judging again.
pub(super) fn in_both_languages(document: impl Fn(Locale) -> Document) -> Value {
    Locale::ALL.into_iter().map(|locale| (locale.code(), page::verdict(&document(locale)))).collect()
}

/// The report as far as each step that has something to add.
fn steps(name: &str, report: &Report) -> Vec<Value> {
    let step = |(tell, reveals): (Tell, &str)| {
        let told = report.told(tell);
        let of_faults = told.faults.iter().flat_map(|fault| fault.lines.numbers());
        let lines: Vec<usize> = told.lines().into_iter().chain(of_faults.copied()).collect();
        json!({
            "reveals": reveals,
            "lines": lines,
            "html": in_both_languages(|locale| Document::of(locale, name, &told)),
            "watchable": super::recording::sittings(report.examination.form, told.sittings()),
        })
    };
    let mut steps = Vec::from([(Tell::Board, "board"), (Tell::Cause, "cause"), (Tell::All, "line")].map(step));
    // What an answer changes is a step of its own.
    if report.other.as_ref().is_some_and(|it| it.changes.is_some()) {
        steps.splice(2.., [(Tell::Line, "line"), (Tell::All, "fix")].map(step));
    }
    // With no line to point at, all the rest comes with the cause.
    if report.lines().is_empty() {
        steps.remove(1);
        steps[1]["reveals"] = "cause".into();
    }
    steps.dedup_by(|next, one| next["html"] == one["html"]);
    steps
}

fn judgement(name: &str, report: &Report) -> Value {
    let fixed = if let Some(Fix::Whole(edited)) = &report.fix { Some(&edited.text) } else { None };
    let has_failed = report.case().is_some() && report.limitation.is_none();
    json!({
        "steps": steps(name, report),
        "fields": report::fields(report),
        "fixed": fixed,
        "question": Locale::ALL.into_iter().map(|it| (it.code(), report::question(it, report))).collect::<Value>(),
        "needsTheCommand": report.limitation.is_some(),
        "board": report.case().map(|case| case.trial.board.to_string()),
        "canLookForFix": has_failed
            && report.fix.is_none()
            && report.slip.is_none()
            && !report.lines().is_empty()
            && report.following != Following::NotInThisLanguage,
    })
}
