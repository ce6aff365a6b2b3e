//! What the variables hold while a trace is being read, and who wrote it.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::{Key, Value, Version};

#[derive(Default)]
pub struct Store {
    slots: Vec<Option<Slot>>,
    /// By the helper's numbers. Variables that hold the same object see each other's writes.
    objects: HashMap<usize, Object>,
    pub histories: Vec<Vec<Version>>,
}

#[derive(Clone)]
pub enum Slot {
    Plain { value: Rc<Value>, writer: usize },
    Object(usize),
}

struct Object {
    value: Rc<Value>,
    made: usize,
    changed: usize,
    /// The last write to each part, with its value if the program itself made it.
    writes: HashMap<Vec<Key>, (usize, Option<Rc<Value>>)>,
}

impl Store {
    pub fn new(variables: usize) -> Self {
        Self { slots: vec![None; variables], objects: HashMap::new(), histories: vec![Vec::new(); variables] }
    }

    pub fn object_of(&self, variable: usize) -> Option<usize> {
        if let Some(Slot::Object(object)) = self.slots[variable] { Some(object) } else { None }
    }

    fn note(&mut self, variable: usize, step: usize, writer: Option<usize>) {
        let (value, last_writer) = match &self.slots[variable] {
            None => (None, step),
            Some(Slot::Plain { value, writer }) => (Some(value.clone()), *writer),
            Some(Slot::Object(object)) => (Some(self.objects[object].value.clone()), self.objects[object].changed),
        };
        let history = &mut self.histories[variable];
        history.pop_if(|last| last.step == step);
        history.push(Version { step, value, writer: writer.unwrap_or(last_writer) });
    }

    /// An `object` of 0 is a value that cannot change.
    pub fn bind(&mut self, variable: usize, object: usize, value: Rc<Value>, step: usize) {
        if object == 0 {
            self.slots[variable] = Some(Slot::Plain { value, writer: step });
        } else if self.objects.get(&object).is_some_and(|known| known.value != value) {
            self.slots[variable] = Some(Slot::Object(object));
            self.change(object, value, step);
        } else {
            self.objects.entry(object).or_insert(Object { value, made: step, changed: step, writes: HashMap::new() });
            self.slots[variable] = Some(Slot::Object(object));
        }
        self.note(variable, step, Some(step));
    }

    /// Gives the variables that hold the object.
    pub fn change(&mut self, object: usize, value: Rc<Value>, step: usize) -> Vec<usize> {
        let Some(known) = self.objects.get_mut(&object) else { return Vec::new() };
        for path in differences(&known.value, &value) {
            if known.writes.get(&path).is_none_or(|write| write.0 != step) {
                known.writes.insert(path, (step, None));
            }
        }
        known.value = value;
        self.touch(object, step)
    }

    fn touch(&mut self, object: usize, step: usize) -> Vec<usize> {
        self.objects.entry(object).and_modify(|it| it.changed = step);
        let holders: Vec<usize> = (0..self.slots.len()).filter(|&it| self.object_of(it) == Some(object)).collect();
        for &variable in &holders {
            self.note(variable, step, None);
        }
        holders
    }

    /// The helper reports the whole of the new value later, if it differs.
    pub fn write(&mut self, variable: usize, path: &[Key], value: &Rc<Value>, step: usize) {
        let Some((object, known)) = self.object_of(variable).and_then(|it| Some((it, self.objects.get_mut(&it)?)))
        else {
            return;
        };
        known.writes.insert(path.into(), (step, Some(value.clone())));
        self.touch(object, step);
    }

    /// The step that wrote what was just read there, unless something unseen may have.
    pub fn writer(&self, variable: usize, path: &[Key], read: &Value) -> Option<usize> {
        let object = match self.slots[variable].as_ref()? {
            Slot::Plain { writer, .. } => return Some(*writer),
            Slot::Object(object) => &self.objects[object],
        };
        let writes = (0..=path.len()).filter_map(|depth| Some((depth, object.writes.get(&path[..depth])?)));
        let last = writes.max_by_key(|(depth, write)| (write.0, *depth));
        match last {
            Some((depth, (step, Some(written)))) if depth == path.len() => (**written == *read).then_some(*step),
            _ => holds(&object.value, path, read).then(|| last.map_or(object.made, |(_, write)| write.0)),
        }
    }

    /// Empties these variables, and gives what they held.
    pub fn hide(&mut self, variables: Range<usize>, step: usize) -> Vec<Option<Slot>> {
        variables.map(|variable| self.end(variable, step)).collect()
    }

    pub fn restore(&mut self, first: usize, slots: Vec<Option<Slot>>, step: usize) {
        for (variable, slot) in (first..).zip(slots) {
            if std::mem::replace(&mut self.slots[variable], slot).is_some() || self.slots[variable].is_some() {
                self.note(variable, step, None);
            }
        }
    }

    pub fn end(&mut self, variable: usize, step: usize) -> Option<Slot> {
        let slot = self.slots[variable].take()?;
        self.note(variable, step, None);
        Some(slot)
    }
}

fn holds(whole: &Value, path: &[Key], part: &Value) -> bool {
    match path.split_last() {
        Some((Key::Index(index), row)) if let Some(code) = part.code() => {
            usize::try_from(*index).ok().and_then(|index| whole.at(row)?.code_at(index)) == Some(code)
        }
        _ => whole.at(path) == Some(part),
    }
}

/// The paths of the smallest parts that differ.
fn differences(old: &Value, new: &Value) -> Vec<Vec<Key>> {
    if let (Value::Letters(old), Value::Letters(new)) = (old, new) {
        let indexes = (0..).zip(0..old.len().max(new.len())).filter(|&(_, index)| old.get(index) != new.get(index));
        return indexes.map(|(index, _)| vec![Key::Index(index)]).collect();
    }
    let parts = new.parts();
    if parts.is_empty() || old.parts().is_empty() {
        return vec![Vec::new()];
    }
    let mut paths = Vec::new();
    for (key, part) in parts {
        let within = match old.part(&key) {
            Some(old) if old == part => continue,
            Some(old) => differences(old, part),
            None => vec![Vec::new()],
        };
        paths.extend(within.into_iter().map(|rest| [vec![key.clone()], rest].concat()));
    }
    paths
}
