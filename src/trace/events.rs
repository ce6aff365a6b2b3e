//! Reads a trace from what an instrumented copy wrote.
//!
//! On standard error, each line that starts with `@marbles-trace ` holds events, set apart by tabs:
//!
//! | Event | Meaning |
//! | --- | --- |
//! | `PROBE` | The program has come to a probe |
//! | `PROBE VALUE` | And it reports a value there |
//! | `PROBE #OBJECT VALUE` | And gives it to a variable. The helper watches each object but number 0 |
//! | `* OBJECT VALUE` | A watched object has changed |
//! | `cut` | The copy has met a bound, and stops |
//!
//! A value is JSON: an integer; `null` for what is unknown; a string, which is a text after `'`, an array of
//! letters after `[`, and else a word; or an array of a bracket, a count, and the first items. The bracket is
//! `[`, `(`, `{`, `:` for a map, whose items are pairs, or `.` for fields, with names and values in turn.
//!
//! Before and after a statement that may print, the copy prints a mark: U+001E, a running number, U+001E.

use std::collections::HashMap;
use std::rc::Rc;

use super::store::{Slot, Store};
use super::{Access, Key, Opening, Step, Trace, Value};
use crate::dialect::{Event, Instrumented, Listing, Part, Place, Probe};

const PREFIX: &str = "@marbles-trace ";
const MARK: char = '\u{1e}';

/// A call that has not returned, or the program outside any.
#[derive(Default)]
struct Frame {
    function: Option<usize>,
    call: Option<usize>,
    last_step: Option<usize>,
    /// What the function's variables held before.
    hidden: Vec<Option<Slot>>,
    /// By their probes.
    indexes: HashMap<usize, Key>,
}

struct Reader<'a> {
    probes: &'a [Probe],
    listing: &'a Listing,
    steps: Vec<Step>,
    store: Store,
    frames: Vec<Frame>,
    /// A grid's text comes again and again.
    values: HashMap<&'a str, Rc<Value>>,
    /// The objects that the last step has written to.
    written: Vec<usize>,
    /// What was printed after each mark, and how many marks the events have come to.
    pieces: HashMap<usize, &'a str>,
    marks: usize,
    /// The steps that have begun to print and not ended.
    printing: Vec<usize>,
}

impl Trace {
    /// What the program itself wrote to standard error.
    pub fn without_events(errors: &str) -> String {
        errors.split_inclusive('\n').filter(|line| !line.starts_with(PREFIX) && *line != "\n").collect()
    }

    /// An event that cannot be read ends the trace, which then counts as cut.
    pub fn read(copy: &Instrumented, output: &str, errors: &str) -> Self {
        let Instrumented { probes, listing, .. } = copy;
        let between_marks: Vec<&str> = output.split(MARK).collect();
        let numbered = between_marks[1..].chunks_exact(2).filter_map(|it| Some((it[0].parse().ok()?, it[1])));
        let mut reader = Reader {
            probes,
            listing,
            steps: Vec::new(),
            store: Store::new(listing.variables.len()),
            frames: vec![Frame::default()],
            values: HashMap::new(),
            written: Vec::new(),
            pieces: numbered.collect(),
            marks: 0,
            printing: Vec::new(),
        };
        let lines = errors.lines().filter_map(|line| line.strip_prefix(PREFIX));
        let mut events = lines.flat_map(|line| line.split('\t')).filter(|it| !it.is_empty());
        let is_cut = !events.all(|event| reader.read(event).is_some());
        reader.take_piece(reader.printing.last().copied());
        let (output, histories) = (between_marks.into_iter().step_by(2).collect(), reader.store.histories);
        Self { listing: listing.clone(), steps: reader.steps, histories, output, is_cut }
    }
}

impl<'a> Reader<'a> {
    fn read(&mut self, event: &'a str) -> Option<()> {
        let (head, rest) = event.split_once(' ').unwrap_or((event, ""));
        if head == "*" {
            let (object, value) = rest.split_once(' ')?;
            return self.change(object.parse().ok()?, value);
        }
        let number: usize = head.parse().ok()?;
        let &Probe { statement, ref event } = self.probes.get(number)?;
        match event {
            Event::Start => self.open(statement, Opening::Start),
            Event::Round if self.is_at(statement) => {}
            Event::Round => self.open(statement, Opening::Round),
            Event::Call => self.enter(statement)?,
            Event::Leave => self.leave(statement)?,
            Event::Test => self.step_of(statement).outcome = Some(rest == "1"),
            Event::Return => self.step_of(statement).returned = Some(self.value(rest)?),
            Event::Index => {
                let (key, frame) = (Key::of(&*self.value(rest)?), self.frame_of(statement));
                self.frames[frame].indexes.insert(number, key);
            }
            Event::Read(place) => {
                let mut read = self.access(number, place, rest)?;
                read.writer = place.variable.and_then(|it| self.store.writer(it, &read.path, &read.value));
                self.step_of(statement).reads.push(read);
            }
            Event::Write(place) => self.write(number, place, rest)?,
            Event::PrintStarts => {
                self.take_piece(self.printing.last().copied());
                self.printing.push(self.steps.len().checked_sub(1)?);
            }
            Event::PrintEnds => {
                self.step_of(statement);
                self.printing.pop();
                self.take_piece(Some(self.steps.len() - 1));
            }
        }
        Some(())
    }

    /// Gives a step what was printed since the last mark.
    fn take_piece(&mut self, step: Option<usize>) {
        if let Some((step, piece)) = step.zip(self.pieces.get(&self.marks)) {
            self.steps[step].printed += piece;
        }
        self.marks += 1;
    }

    fn value(&mut self, text: &'a str) -> Option<Rc<Value>> {
        if !self.values.contains_key(text) {
            // A text that is cut inside a character cannot be read.
            let value = serde_json::from_str(text).map_or(Value::Unknown, |json| Value::of_json(&json));
            self.values.insert(text, Rc::new(value));
        }
        self.values.get(text).cloned()
    }

    /// A generator's statements, and a callback's, run when their function is not the last that was called.
    fn frame_of(&self, statement: usize) -> usize {
        let function = self.listing.statements[statement].function;
        self.frames.iter().rposition(|frame| frame.function == function).unwrap_or(self.frames.len() - 1)
    }

    /// Whether the last step is this statement's, and can take more.
    fn is_at(&self, statement: usize) -> bool {
        let is_last = self.frames[self.frame_of(statement)].last_step == self.steps.len().checked_sub(1);
        is_last && self.steps.last().is_some_and(|step| step.statement == statement && step.outcome.is_none())
    }

    fn step_of(&mut self, statement: usize) -> &mut Step {
        if !self.is_at(statement) {
            self.open(statement, Opening::Resumed);
        }
        self.steps.last_mut().expect("one was opened")
    }

    fn open(&mut self, statement: usize, opening: Opening) {
        let (own, step, frame) = (&self.listing.statements[statement], self.steps.len(), self.frame_of(statement));
        let Frame { call, last_step, .. } = self.frames[frame];
        let mut outwards = std::iter::successors(last_step, |&it| self.steps[it].parent);
        let parent = if own.nesting == 0 {
            self.frames[frame.saturating_sub(1)].last_step
        } else {
            outwards.find(|&it| self.listing.statements[self.steps[it].statement].nesting < own.nesting)
        };
        let (reads, writes, printed) = Default::default();
        self.steps.push(Step {
            statement,
            opening,
            parent,
            call,
            outcome: None,
            returned: None,
            reads,
            writes,
            printed,
        });
        self.frames[frame].last_step = Some(step);
        self.written.clear();
        for (number, variable) in self.listing.variables.iter().enumerate() {
            if variable.function == own.function && !variable.scope.contains(&own.offset) {
                self.store.end(number, step);
            }
        }
    }

    fn enter(&mut self, heading: usize) -> Option<()> {
        let (function, step) = (self.listing.statements[heading].function, self.steps.len());
        let is_running = self.frames.iter().rev().any(|frame| frame.function == function);
        let hidden = self.store.hide(self.listing.functions[function?].variables.clone(), step);
        self.frames.push(Frame { function, call: Some(step), hidden, ..Frame::default() });
        self.open(heading, if is_running { Opening::Recursion } else { Opening::Call });
        Some(())
    }

    fn leave(&mut self, heading: usize) -> Option<()> {
        let frame = self.frames.remove(Some(self.frame_of(heading)).filter(|&it| it > 0)?);
        // Its last step still shows its variables.
        let first = self.listing.functions[frame.function?].variables.start;
        self.store.restore(first, frame.hidden, self.steps.len());
        Some(())
    }

    fn access(&mut self, probe: usize, place: &Place, value: &'a str) -> Option<Access> {
        let indexes = &self.frames[self.frame_of(self.probes[probe].statement)].indexes;
        let key = |part: &Part| match part {
            Part::Field(name) => Key::Field(name.clone()),
            Part::Constant(index) => Key::Index(*index),
            Part::Index(probe) => indexes.get(probe).cloned().unwrap_or_else(|| Key::of(&Value::Unknown)),
        };
        let path: Vec<Key> = place.path.iter().map(key).collect();
        let name =
            path.iter().fold(place.name.clone(), |name, key| name + &key.to_string()).trim_start_matches('.').into();
        Some(Access {
            probe: Some(probe),
            variable: place.variable,
            name,
            path,
            value: self.value(value)?,
            writer: None,
        })
    }

    fn write(&mut self, probe: usize, place: &Place, rest: &'a str) -> Option<()> {
        let (object, value) = match rest.strip_prefix('#').and_then(|it| it.split_once(' ')) {
            Some((object, value)) => (Some(object.parse().ok()?), value),
            None => (None, rest),
        };
        let mut write = self.access(probe, place, value)?;
        self.step_of(self.probes[probe].statement);
        let step = self.steps.len() - 1;
        if let Some(variable) = place.variable {
            match object {
                Some(object) => self.store.bind(variable, object, write.value.clone(), step),
                None => self.store.write(variable, &write.path, &write.value, step),
            }
            self.written.extend(self.store.object_of(variable));
        }
        // A loop's counter is reported by its update, and again by its test.
        let writes = &mut self.steps[step].writes;
        match writes.iter_mut().find(|it| it.name == write.name) {
            Some(earlier) => std::mem::swap(earlier, &mut write),
            None => writes.push(write),
        }
        Some(())
    }

    fn change(&mut self, object: usize, value: &'a str) -> Option<()> {
        let value = self.value(value)?;
        // After a return it is the caller's work.
        let last = self.steps.len().checked_sub(1)?;
        let has_returned = self.frames.iter().all(|frame| frame.last_step != Some(last));
        if let Some(caller) = self.frames.last()?.last_step.filter(|_| has_returned) {
            self.open(self.steps[caller].statement, Opening::Resumed);
        }
        let step = self.steps.len() - 1;
        let function = self.listing.statements[self.steps[step].statement].function;
        let mut holders = self.store.change(object, value.clone(), step).into_iter();
        let is_in_sight = |it: &usize| [None, function].contains(&self.listing.variables[*it].function);
        if let Some(variable) = holders.rfind(is_in_sight).filter(|_| !self.written.contains(&object)) {
            let name = self.listing.variables[variable].name.clone();
            let writes = &mut self.steps[step].writes;
            writes.retain(|it| it.name != name);
            writes.push(Access { probe: None, variable: Some(variable), name, path: Vec::new(), value, writer: None });
        }
        Some(())
    }
}
