//! Recording the run on one board, for the visitor to step through.

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::judge::Request;
use super::sandbox::Host;
use super::{parse_json, to_script};
use crate::explain::{Recorder, Sitting};
use crate::judge::Form;
use crate::messages::{self, Locale};
use crate::view::recording;

/// What the page hands back when the visitor asks to watch one of these runs.
pub(super) fn sittings(form: Form, sittings: Vec<Sitting>) -> Value {
    sittings.into_iter().map(|sitting| json!({ "form": form, "sitting": sitting })).collect()
}

#[wasm_bindgen(unchecked_return_type = "Recording | { refusal: InBothLanguages }")]
pub async fn record(
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest & { lanes: number }")] request: JsValue,
    host: Host,
) -> Result<JsValue, JsError> {
    let request = Request::read(&request)?;
    let (plan, sandbox, mut shop) = request.set_up(host)?;
    let watched = request.watched.ok_or_else(|| JsError::new("no board to watch"))?;
    let recorded = match Recorder::new(&mut shop, &sandbox.submission, plan.task, watched.form).await {
        Ok(mut recorder) => recorder.record(&watched.sitting).await,
        Err(why) => Err(why),
    };
    Ok(match recorded {
        Ok(recorded) => parse_json(&recording::data(&sandbox.submission.text, &recorded)),
        Err(why) => {
            let texts = Locale::ALL.map(|locale| (locale.code(), messages::judge::unrecorded(locale, why)));
            to_script(&json!({ "refusal": texts.into_iter().collect::<Value>() }))
        }
    })
}
