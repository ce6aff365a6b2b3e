//! Judging on the site: the command's course, without a verdict where the browser may be to blame.

use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::judgement::{Hints, Judgement, News};
use super::recording::Watchable;
use super::sandbox::{Host, Sandbox};
use super::workshop::{Runtime, Shop};
use super::{InBothLanguages, Refusal, from_script, task_named, to_script, tryout};
use crate::course::{self, Help, Report, Tell};
use crate::judge::{Plan, Verdict};
use crate::messages::{self, Locale, safe, say};
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable, language};

#[derive(Deserialize, Tsify)]
#[tsify(rename = "JudgeRequest")]
#[serde(rename_all = "camelCase")]
pub(super) struct Request {
    text: String,
    name: String,
    language: String,
    #[tsify(type = "TaskId")]
    problem: Value,
    wants_fix: bool,
    /// An answer to check, as it was pasted.
    #[tsify(optional)]
    answer: Option<String>,
    tells_all: bool,
    /// The boards to run it on, or for a judgement those that it failed before it was edited.
    #[serde(default)]
    boards: String,
    /// With this, its run on that board is recorded.
    #[tsify(optional)]
    pub watched: Option<Watchable>,
    /// How many runs go side by side.
    #[serde(default)]
    lanes: usize,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "Language")]
struct Offered {
    /// Its usual extension.
    id: &'static str,
    name: &'static str,
    #[tsify(type = "RuntimeName | null")]
    runtime: Option<Runtime>,
    /// For the exercise.
    starter: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
struct Opened<'a> {
    text: &'a str,
    language: &'a str,
}

impl Request {
    pub fn read(request: &JsValue) -> Result<Self, JsError> {
        from_script(request).ok_or_else(|| JsError::new("not a request"))
    }

    pub fn set_up(&self, host: Host) -> Result<(Plan, Rc<Sandbox>, Shop), JsError> {
        let (language, runtime) = Language::named(&self.language)
            .and_then(|language| Some((language, Runtime::of(language)?)))
            .ok_or_else(|| JsError::new("no runtime for this language"))?;
        let task = task_named(self.problem.to_string().trim_matches('"'));
        let (boards, tilt_inputs) = match self.boards.trim() {
            "" => Default::default(),
            text => tryout::inputs(Locale::English, text, task).map_err(|why| JsError::new(&why))?,
        };
        let plan = Plan { boards, tilt_inputs, ..Plan::usual(task, language.limits) };
        let submission = Submission::of_text(safe(&self.name), &self.text, language);
        let sandbox = Sandbox::new(host, submission, self.lanes, if self.tells_all { Tell::All } else { Tell::Board });
        Ok((plan, sandbox.clone(), Shop::new(sandbox, runtime)))
    }
}

#[wasm_bindgen(unchecked_return_type = "Language[]")]
pub fn languages() -> JsValue {
    let offered = |it: &Language| Offered {
        id: it.names[0],
        name: it.name,
        runtime: Runtime::of(it),
        starter: it.teaching.map(|it| it.starter),
    };
    to_script(&language::ALL.into_iter().rev().map(offered).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = verdictName)]
pub fn verdict_name(locale: &str, code: &str) -> Option<String> {
    let verdict = Verdict::VARIANTS.iter().find(|it| it.code() == code)?;
    Some(messages::judge::verdict(Locale::of_tag(locale), Some(*verdict)))
}

#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(text: &str) -> Option<String> {
    Language::of_text(text).map(|language| language.names[0].into())
}

/// The program in a dropped file, whatever its encoding, be it a notebook or a post.
#[wasm_bindgen(js_name = openFile, unchecked_return_type = "Opened")]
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
        Ok(found) => Ok(to_script(&Opened { text: &found.text, language: found.language.names[0] })),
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
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest")] request: JsValue,
    host: Host,
) -> Result<JsValue, JsError> {
    let request = Request::read(&request)?;
    let (plan, sandbox, mut shop) = request.set_up(host)?;
    let Submission { name, language, .. } = &sandbox.submission;
    let answer = match request.answer.map(|text| sandbox.submission.answer_in(None, text.as_bytes())).transpose() {
        Ok(answer) => answer,
        Err(why) => {
            let worded = |locale| messages::judge::no_answer(locale, &say!(locale, "pasted"), language, &why);
            return Ok(to_script(&Refusal { refusal: InBothLanguages::of(worded) }));
        }
    };
    let for_the_page = |report: Report| Report { is_for_a_page: true, retried: report.trials_of(&plan), ..report };
    let tell = |report: Report| match for_the_page(report) {
        report if report.work.is_some() => sandbox.tell_of(&News::of_work(name, &report)),
        report => sandbox.tell_of(&Hints::of(name, &report)),
    };
    let help = Help { wants_fix: request.wants_fix, answer: answer.as_deref() };
    let Ok(mut report) = course::judge_source(&mut shop, &sandbox.submission, &plan, help, &tell).await;
    if sandbox.is_stopped() {
        report.note_interruption();
    }
    Ok(to_script(&Judgement::of(name, &for_the_page(report))))
}
