//! What the page's stepper is given.

use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexSet;
use serde::Serialize;

use super::abridged;
use crate::explain::Recording;
use crate::messages::safe;
use crate::trace::{Access, Scene, Spot, Trace, Value};

const LONGEST_VALUE: usize = 200;
const MOST_ITEMS: usize = 12;

/// One run of a program on one board.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(rename = "Recording"))]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    input: &'a str,
    source: Vec<String>,
    steps: Vec<RecordedStep<'a>>,
    /// Each with the one that it is within.
    functions: Vec<(&'a str, Option<usize>)>,
    variables: Vec<RecordedVariable<'a>>,
    names: Vec<&'a str>,
    values: Vec<RecordedValue>,
    /// The input has no name.
    grids: Vec<(&'a str, &'a [String])>,
    pins: Vec<Pin<'a>>,
    /// Each is a grid's number, and then those of its pins, the one that was written last first.
    scenes: Vec<Vec<usize>>,
    moves_letters: bool,
    tilts: &'a [usize],
    /// The step to open at.
    first: usize,
    /// A step at which the marbles are not where a tilt leaves them, the direction, and where they should be.
    wrong: Option<(usize, u8, [Option<Spot>; 2])>,
    output: &'a str,
    #[cfg_attr(feature = "web", tsify(type = r#""end" | "crash" | "cut""#))]
    ending: &'static str,
    differs: bool,
}

/// A label, its marble, and its cell.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct Pin<'a>(&'a str, #[cfg_attr(feature = "web", tsify(type = r#""red" | "blue" | "either""#))] &'static str, Spot);

/// There are tens of thousands, so what is empty is left out. Names and values are numbers in the recording's lists of them.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct RecordedStep<'a> {
    line: usize,
    scene: usize,
    /// The step that entered the function that it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<usize>,
    /// Of a call: the function, and the step that called it.
    #[serde(skip_serializing_if = "Option::is_none")]
    enters: Option<(usize, Option<usize>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gives: Option<usize>,
    /// Names and values, and for a read its writer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "web", tsify(optional))]
    reads: Vec<(usize, usize, Option<usize>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "web", tsify(optional))]
    writes: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "web", tsify(optional))]
    cells: &'a [(Spot, bool)],
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "web", tsify(optional))]
    prints: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct RecordedVariable<'a> {
    name: &'a str,
    function: Option<usize>,
    is_queue: bool,
    /// Steps, values and writers. There is no value while the variable does not exist.
    history: Vec<(usize, Option<usize>, usize)>,
}

/// A value on one line, and for a queue its count and its first items.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct RecordedValue(String, Option<(usize, Vec<String>)>);

#[derive(Default)]
struct Tables<'a> {
    names: IndexSet<&'a str>,
    numbers: HashMap<(*const Value, bool), usize>,
    values: Vec<RecordedValue>,
}

impl<'a> Tables<'a> {
    fn value(&mut self, value: &Rc<Value>, is_queue: bool) -> usize {
        *self.numbers.entry((Rc::as_ptr(value), is_queue)).or_insert_with(|| {
            let items = match &**value {
                Value::Items { count, first, .. } if is_queue => {
                    Some((*count, first.iter().take(MOST_ITEMS).map(|it| abridged(it, LONGEST_VALUE)).collect()))
                }
                _ => None,
            };
            self.values.push(RecordedValue(abridged(value, LONGEST_VALUE), items));
            self.values.len() - 1
        })
    }

    fn access(&mut self, access: &'a Access) -> (usize, usize, Option<usize>) {
        (self.names.insert_full(&access.name).0, self.value(&access.value, false), access.writer)
    }

    fn step(&mut self, Recording { trace, scenes, .. }: &'a Recording, number: usize) -> RecordedStep<'a> {
        let (step, statement) = (&trace.steps[number], trace.statement(number));
        RecordedStep {
            line: statement.line,
            scene: scenes.of_steps[number],
            call: step.call,
            enters: statement.function.filter(|_| step.call == Some(number)).map(|it| (it, step.parent)),
            test: step.outcome,
            gives: step.returned.as_ref().map(|it| self.value(it, false)),
            reads: step.reads.iter().map(|it| self.access(it)).collect(),
            writes: step.writes.iter().map(|it| self.access(it)).map(|(name, value, _)| (name, value)).collect(),
            cells: &scenes.cells[number],
            prints: &step.printed,
        }
    }

    fn variable(&mut self, trace: &'a Trace, number: usize) -> RecordedVariable<'a> {
        let (variable, versions) = (&trace.listing.variables[number], trace.histories[number].iter());
        let history =
            versions.map(|it| (it.step, it.value.as_ref().map(|it| self.value(it, variable.is_queue)), it.writer));
        RecordedVariable {
            name: &variable.name,
            function: variable.function,
            is_queue: variable.is_queue,
            history: history.collect(),
        }
    }
}

/// As JSON.
pub fn data(source: &str, recording: &Recording) -> String {
    let Recording { input, trace, scenes, .. } = recording;
    let (mut tables, mut grids, mut pins) = (Tables::default(), IndexSet::new(), IndexSet::new());
    let mut numbered = Vec::new();
    for Scene { grid, pins: own } in &scenes.all {
        let grid = grids.insert_full(grid).0;
        numbered.push(std::iter::once(grid).chain(own.iter().map(|pin| pins.insert_full(pin).0)).collect());
    }
    let data = Data {
        input,
        source: source.lines().map(|line| safe(line.replace('\t', "    "))).collect(),
        steps: (0..trace.steps.len()).map(|it| tables.step(recording, it)).collect(),
        functions: trace.listing.functions.iter().map(|it| (&*it.name, it.outer)).collect(),
        variables: (0..trace.histories.len()).map(|it| tables.variable(trace, it)).collect(),
        names: tables.names.into_iter().collect(),
        values: tables.values,
        grids: grids.iter().map(|it| (&*it.name, &it.rows[..])).collect(),
        pins: pins.iter().map(|it| Pin(&it.label, it.colour.into(), it.spot)).collect(),
        scenes: numbered,
        moves_letters: scenes.moves_letters,
        tilts: &scenes.tilts,
        first: recording.first_to_show(),
        wrong: recording.wrong_step.as_ref().map(|it| (it.step, it.direction as u8, it.right)),
        output: &trace.output,
        ending: match (trace.is_cut, recording.has_crashed()) {
            (true, _) => "cut",
            (false, true) => "crash",
            (false, false) => "end",
        },
        differs: recording.differs,
    };
    serde_json::to_string(&data).expect("plain fields")
}
