//! Recording the run on one board, for the visitor to step through.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::judge::Request;
use super::sandbox::Host;
use super::{InBothLanguages, Refusal, parse_json, to_script};
use crate::explain::{KnownRun, Recorder};
use crate::judge::Form;
use crate::messages;
use crate::view::recording;

/// What the page hands back when the visitor asks to watch a run.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Watchable {
    form: Form,
    run: KnownRun,
}

impl Watchable {
    pub fn each(form: Form, known_runs: Vec<KnownRun>) -> Vec<Self> {
        known_runs.into_iter().map(|run| Self { form, run }).collect()
    }
}

#[wasm_bindgen(unchecked_return_type = "Recording | Refusal")]
pub async fn record(
    #[wasm_bindgen(unchecked_param_type = "JudgeRequest")] request: JsValue,
    host: Host,
) -> Result<JsValue, JsError> {
    let request = Request::read(&request)?;
    let (plan, sandbox, mut shop) = request.set_up(host)?;
    let watched = request.watched.ok_or_else(|| JsError::new("no board to watch"))?;
    let recorded = match Recorder::new(&mut shop, &sandbox.submission, plan.task, watched.form).await {
        Ok(mut recorder) => recorder.record(&watched.run).await,
        Err(why) => Err(why),
    };
    Ok(match recorded {
        Ok(recorded) => parse_json(&recording::data(&sandbox.submission.text, &recorded)),
        Err(why) => to_script(&Refusal { refusal: InBothLanguages::of(|it| messages::judge::unrecorded(it, why)) }),
    })
}
