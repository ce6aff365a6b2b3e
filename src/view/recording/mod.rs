//! A recorded run: as text, for programs, and for the page that steps through it.

mod data;
mod text;

use serde::Serialize;
use serde::ser::SerializeMap;

use crate::explain::Recording;
use crate::trace::{Step, Value};
pub use data::data;
pub use text::text;

/// A text in at most so many characters.
fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

fn abridged(value: &Value, most: usize) -> String {
    cut(&value.to_string(), most)
}

#[derive(Serialize)]
struct StepFields<'a> {
    line: usize,
    values: Written<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returned: Option<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    printed: &'a str,
}

/// In the order of the writes.
struct Written<'a>(&'a Step);

impl Serialize for Written<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for write in &self.0.writes {
            map.serialize_entry(&write.name, &write.value.to_string())?;
        }
        map.end()
    }
}

/// What `--json` adds to a board's object. Without a recording, `trace` is null.
#[derive(Serialize)]
pub struct TraceFields<'a> {
    trace: Option<Vec<StepFields<'a>>>,
    trace_is_cut: bool,
}

impl<'a> TraceFields<'a> {
    pub fn of(recording: Option<&'a Recording>) -> Self {
        let steps = |Recording { trace, .. }: &'a Recording| {
            let fields = |(number, step): (usize, &'a Step)| StepFields {
                line: trace.statement(number).line,
                values: Written(step),
                outcome: step.outcome,
                returned: step.returned.as_ref().map(ToString::to_string),
                printed: &step.printed,
            };
            trace.steps.iter().enumerate().map(fields).collect()
        };
        Self { trace: recording.map(steps), trace_is_cut: recording.is_some_and(|it| it.trace.is_cut) }
    }
}
