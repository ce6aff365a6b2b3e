//! Judging on the site: the command's course, without a verdict where the browser may be to blame.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::sandbox::{Host, Sandbox};
use super::workshop::{Runtime, Shop};
use super::{from_script, problem_numbered, to_script};
use crate::judge::{self, BuildFailure, Failure, Finding, Fix, Hunt, Limitation, Note, Plan, Report, Stage};
use crate::messages::{self, Locale, safe, say};
use crate::source::{self, Language, MAX_SOURCE, Source, Submission, Unusable, language};
use crate::view::page;
use crate::view::report::{self, Document};

/// What clang says of code that GCC on Linux builds.
const LACKS: [&str; 9] = [
    "variable-sized object may not be initialized",
    "'ext/",
    "'bits/",
    "'__gcd'",
    "'__lg'",
    "'__gnu_",
    "WASI lacks",
    "function signature mismatch",
    "undefined symbol: __cxa_",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    text: String,
    name: String,
    language: String,
    problem: u32,
    wants_fix: bool,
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
        Err(Unusable::UnknownLanguage) => open(Language::of_text(&String::from_utf8_lossy(bytes))),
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
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest")] request: JsValue,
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
    let sandbox = Sandbox::new(host, plan.limits.memory);
    let mut shop = Shop { sandbox, runtime, name: safe(&request.name), standard: None };
    let mut report = examine(&mut shop, language, &request, &plan).await;
    report.is_partial |= shop.sandbox.is_stopped();
    Ok(to_script(&judgement(&shop.name, &report)))
}

async fn examine(shop: &mut Shop, language: &'static Language, request: &Request, plan: &Plan) -> Report {
    let text = &without_fence(&request.text, language);
    shop.sandbox.enter(Stage::Building);
    let mut made = match shop.build_original(language, text).await {
        Ok(made) => made,
        Err(_) if shop.sandbox.is_stopped() => return Report::new(plan, Finding::Nothing),
        Err(said) => return unbuilt(plan, shop.runtime, said),
    };
    let mut report = judge::examine(&mut made.program, plan).await;
    if let Some(trial) = report.case().map(|case| &case.trial) {
        let met = shop.sandbox.limitation_on(&report.form.input(&trial.board));
        let (is_timed_out, has_ended_late) = (trial.failure == Some(Failure::Time), trial.has_ended_late);
        report.limitation = met.or(has_ended_late.then_some(Limitation::Speed));
        report.notes.extend(is_timed_out.then_some(Note::TimedInBrowser));
    }
    if report.limitation.is_none() {
        report.notes.extend(made.notes);
        let (name, is_cpp) = (shop.name.clone(), shop.standard.is_some());
        let source = Source { name: &name, text, language, is_cpp, obstacles: &made.obstacles };
        source::inspect(shop, &source, &mut report, request.wants_fix).await;
    }
    report
}

/// Code that is copied from a post or a chat often comes with its fence. Its lines keep their numbers.
fn without_fence(text: &str, language: &'static Language) -> String {
    let is_fenced = text.trim_start().starts_with("```");
    let found = is_fenced.then(|| Submission::new(None, text.as_bytes(), Some(language), None).ok()).flatten();
    found.map_or_else(|| text.into(), |found| found.text)
}

fn unbuilt(plan: &Plan, runtime: Runtime, said: String) -> Report {
    let errors = || said.lines().filter(|line| line.contains("error: "));
    let limitation = match runtime {
        Runtime::Clang if errors().any(|line| line.contains("with exceptions disabled")) => {
            Some(Limitation::Exceptions)
        }
        Runtime::Clang => {
            errors().find(|line| LACKS.iter().any(|sign| line.contains(sign))).map(|it| Limitation::Lacks(it.into()))
        }
        Runtime::Python | Runtime::JavaScript => None,
    };
    let notes = Vec::from_iter((runtime == Runtime::Clang).then_some(Note::BuiltInBrowser));
    Report { notes, limitation, ..Report::new(plan, Finding::DoesNotBuild(BuildFailure::Rejected(said))) }
}

/// The report comes in both languages, so that the visitor can switch without judging again.
fn judgement(name: &str, report: &Report) -> Value {
    let html = Locale::ALL.map(|locale| (locale.code(), page::verdict(locale, &Document::of(locale, name, report))));
    let fixed = if let Some(Fix::Found { text }) = &report.inspection.fix { Some(text) } else { None };
    let has_failed = report.case().is_some() && report.limitation.is_none();
    json!({
        "html": html.into_iter().collect::<Value>(),
        "fields": report::fields(report),
        "fixed": fixed,
        "canLookForFix": has_failed
            && report.inspection.fix.is_none()
            && report.inspection.following != judge::Following::NotInThisLanguage,
    })
}
