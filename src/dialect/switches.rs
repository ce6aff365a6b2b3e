//! Builds many edits into one copy, each behind a switch (a mutant schema).
//!
//! `MARBLES_CONTROLS` holds the most statements that the copy may run, and then the switches that are on. Past that
//! bound it exits with [`Schema::STOPPED`]. At its end it writes `@marbles-count` and a count to standard error.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::change::{repetition, standing_alone};
use super::insertions::{Insertions, Layer};
use super::splice::Splice;
use super::{Change, Inserted, Kind, Node, Outline, Role, Side};

/// Start the lines of an edit's text, and a slot's last, so that a compiler's complaint can be traced.
const EDIT_MARK: &str = "/*edit ";
const SLOT_MARK: &str = "/*slot ";
/// What follows the place in the lines of a complaint that may point at an edit.
const BLAMING: [&str; 3] = [": error", ":   required from here", ": note: in expansion of macro"];

/// A copy of a program in which edits can be switched on, one at a time.
pub struct Schema {
    pub text: String,
    /// For each edit, the numbers that switch it on: its own and those of its slots. There are none
    /// for one that is not in the copy.
    pub switches: Vec<Vec<usize>>,
}

/// A place at which a copy can choose among several texts.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Slot {
    /// More statements. Any number of edits may add some.
    Before,
    After,
    Statement,
    Condition,
    Value,
}

/// The choice at one slot.
pub struct Switching<'o> {
    pub slot: Slot,
    pub node: Node<'o>,
    /// The switch that is on if that of any choice is.
    pub number: usize,
    /// Each edit's number and text.
    pub choices: Vec<(usize, String)>,
    pub original: String,
}

impl Node<'_> {
    /// The slot that an expression is in.
    pub(super) fn slot(self) -> Option<(Slot, Self)> {
        let mut outwards = std::iter::once(self).chain(self.ancestors());
        let (slot, node) = outwards.find_map(|node| match node.kind() {
            Kind::Block | Kind::Members => Some(None),
            _ if node.role() == Role::Parameters => Some(None),
            _ => node.as_slot().map(|slot| Some((slot, node))),
        })??;
        node.can_be_switched().then_some((slot, node))
    }

    /// Whether a change of it needs no build of its own.
    pub fn is_switchable(self) -> bool {
        self.slot().is_some()
    }

    fn as_slot(self) -> Option<Slot> {
        let (parent, dialect) = (self.parent()?, self.outline.dialect);
        if self.is_statement() {
            return (self.kind() == Kind::Simple || self.is_jump()).then_some(Slot::Statement);
        } else if parent.is_statement() && parent.condition() == Some(self) {
            return Some(Slot::Condition);
        }
        // A list in braces has no type to be chosen by, so there each item is a slot.
        let is_braced = |it: Self| it.kind() == Kind::List && !dialect.is_script();
        let value = std::iter::once(self).chain(self.ancestors().take_while(|&it| is_braced(it))).last()?;
        let owner = value.parent().filter(|_| value.role() == Role::Value && !is_braced(self))?;
        let is_open = match owner.kind() {
            Kind::Binding => !dialect.is_constant(owner),
            Kind::Each => dialect.is_script(),
            _ => owner.parent().is_some_and(|it| it.kind() == Kind::For && owner.role() == Role::Other),
        };
        (is_open && self.kind() != Kind::Arguments).then_some(Slot::Value)
    }

    pub(super) fn can_be_switched(self) -> bool {
        let is_test = self.is_statement() && self.kind().is_test();
        is_test || self.descendants().all(|it| !matches!(it.kind(), Kind::Block | Kind::Members))
    }
}

impl<'o> Outline<'o> {
    /// The slots that a change needs. There are none if only a build of its own can make it.
    fn slots_of(&'o self, change: &Change) -> Vec<(Slot, Node<'o>)> {
        let off = |statement: Node<'o>| {
            statement.condition().map_or((Slot::Statement, statement), |it| (Slot::Condition, it))
        };
        match *change {
            Change::Replace((ref range, _)) => self.around(range).next().and_then(Node::slot).into_iter().collect(),
            Change::Remove(number) => vec![off(self.statement(number))],
            Change::Repeat(number) => vec![(Slot::Before, self.statement(number)), off(self.statement(number))],
            Change::Insert { side: Side::Before, beside, .. } => vec![(Slot::Before, self.statement(beside))],
            Change::Insert { side: Side::After, beside, .. } => vec![(Slot::After, self.statement(beside))],
        }
    }

    pub fn can_switch(&'o self, changes: &[Change]) -> bool {
        changes.iter().all(|change| !self.slots_of(change).is_empty())
    }

    /// A copy with the edits that are given behind switches.
    pub fn schema(&'o self, edits: &[Option<&[Change]>]) -> Schema {
        self.schema_counting(edits, |_| true)
    }

    /// A copy that counts the statements of these numbers alone, and so is nearly as quick as the program.
    pub fn counting(&'o self, statements: &[usize]) -> Schema {
        self.schema_counting(&[], |number| statements.contains(&number))
    }

    fn schema_counting(&'o self, edits: &[Option<&[Change]>], is_counted: impl Fn(usize) -> bool) -> Schema {
        let mut insertions = Insertions::new(self);
        self.dialect.add_helper(&mut insertions);
        self.dialect.loosen(&mut insertions);
        let count = format!("{}count()", self.dialect.words().helper);
        for (number, statement) in self.statements().enumerate() {
            if statement.kind() != Kind::ElseIf && is_counted(number) {
                self.dialect.call_before(&mut insertions, statement, &count);
            }
        }

        let mut slots = IndexMap::<(Slot, usize), Switching>::new();
        let mut switches = vec![Vec::new(); edits.len()];
        for (number, changes) in edits.iter().enumerate() {
            for (slot, node, text) in changes.map(|it| self.choices(&insertions, it)).unwrap_or_default() {
                let next = edits.len() + slots.len();
                let switching = slots.entry((slot, node.id())).or_insert_with(|| {
                    let original = insertions.edited(&node.range(), &[]);
                    Switching { slot, node, number: next, choices: Vec::new(), original }
                });
                switching.choices.push((number, text));
                switches[number].extend([number, switching.number]);
            }
        }
        slots.sort_keys();
        for switching in slots.values() {
            let (before, after) = self.dialect.switch(switching);
            let is_beside = matches!(switching.slot, Slot::Before | Slot::After);
            let node = if is_beside { switching.node.with_label() } else { switching.node };
            insertions.wrap(Layer::Switch, node.range(), before, after);
        }
        Schema { text: insertions.whole(), switches }
    }

    /// What stands in each slot while an edit is on.
    fn choices(&'o self, insertions: &Insertions, changes: &[Change]) -> Vec<(Slot, Node<'o>, String)> {
        let words = self.dialect.words();
        let splices: Vec<Splice> = changes.iter().filter_map(Change::splice).cloned().collect();
        let copy = |statement: Node, splices: &[Splice]| {
            standing_alone(statement, &insertions.edited(&statement.range(), splices))
        };
        let mut choices: Vec<(Slot, Node, String)> = Vec::new();
        for change in changes {
            for (slot, node) in self.slots_of(change) {
                let text = match (change, slot) {
                    (Change::Replace(_), _) => insertions.edited(&node.range(), &splices),
                    (Change::Insert { what: Inserted::New(text), .. }, _) => text.clone(),
                    (Change::Insert { what: Inserted::Copy(number), .. }, _) => copy(self.statement(*number), &[]),
                    (Change::Repeat(_), Slot::Before) => copy(node, &[repetition(node)]),
                    (Change::Remove(_) | Change::Repeat(_), Slot::Condition) => words.falsehood.into(),
                    (Change::Remove(_) | Change::Repeat(_), _) => words.nothing.into(),
                };
                match choices.iter_mut().find(|known| (known.0, known.1) == (slot, node)) {
                    Some((Slot::Before | Slot::After, _, known)) => known.extend(["\n", &text]),
                    Some(_) => {}
                    None => choices.push((slot, node, text)),
                }
            }
        }
        choices
    }
}

impl Schema {
    /// How many statements a run counted, from its standard error.
    pub fn count_in(errors: &str) -> Option<u64> {
        errors.rsplit_once("@marbles-count ")?.1.lines().next()?.parse().ok()
    }

    /// The edits on whose lines a compiler found errors.
    pub fn refused(&self, said: &str) -> BTreeSet<usize> {
        let number_after = |line: &str, mark: &str| line.strip_prefix(mark)?.split('*').next()?.parse::<usize>().ok();
        let mut edit = None;
        let mut switch_on = |line: &str| {
            let slot = number_after(line, SLOT_MARK);
            edit = number_after(line, EDIT_MARK).or(edit).filter(|_| slot.is_none());
            edit.or(slot)
        };
        let switches: Vec<Option<usize>> = self.text.lines().map(&mut switch_on).collect();
        let places = said.lines().filter_map(|line| BLAMING.iter().find_map(|words| line.split_once(words)));
        // The lines of a header are not the copy's.
        let places = places.filter(|(place, _)| !place.contains("include") && !place.contains("marbles_switches"));
        // Node gives the place on a line of its own.
        let places = places.chain(said.lines().next().filter(|_| said.contains("SyntaxError")).map(|line| (line, "")));
        let line_of = |(place, _): (&str, &str)| place.split(':').skip(1).find_map(|it| it.parse::<usize>().ok());
        let pythons = said.lines().filter_map(|line| line.split_once("\", line ")?.1.trim().parse::<usize>().ok());
        let blamed: BTreeSet<usize> =
            places.filter_map(line_of).chain(pythons).filter_map(|line| *switches.get(line.checked_sub(1)?)?).collect();
        (0..self.switches.len()).filter(|&edit| self.switches[edit].iter().any(|it| blamed.contains(it))).collect()
    }
}

impl Switching<'_> {
    pub fn each(&self, choice: impl Fn(usize, &str) -> String) -> String {
        self.choices.iter().map(|(edit, text)| choice(*edit, text)).collect()
    }

    pub(super) fn in_braces(&self) -> (String, String) {
        let Self { number, original, .. } = self;
        let on = format!("{}on", self.node.outline.dialect.words().helper);
        let end = format!("\n{SLOT_MARK}{number}*/");
        let statements = |between: &str| {
            self.each(|edit, text| format!("\n{EDIT_MARK}{edit}*/ if ({on}({edit})) {{ {text}\n}}{between}"))
        };
        match self.slot {
            Slot::Before => (format!("if ({on}({number})) {{{}{end} }} ", statements("")), String::new()),
            // Java refuses a statement that cannot be reached, but takes none after a test for that.
            Slot::After if self.node.kind() != Kind::Declaration => {
                ("if (true) { ".into(), format!(" }} if ({on}({number})) {{{}{end} }}", statements("")))
            }
            Slot::After => (String::new(), format!("; if ({on}({number})) {{{}{end} }}", statements(""))),
            Slot::Statement => {
                (format!("if ({on}({number})) {{{}{end} {{}} }} else {{ ", statements(" else")), " }".into())
            }
            Slot::Condition => {
                let choices = self.each(|edit, text| format!("\n{EDIT_MARK}{edit}*/ {on}({edit}) ? !!({text}\n) :"));
                (format!("({on}({number}) ? ({choices}{end} false) : !!("), "))".into())
            }
            // A chain of `?:` would blame its first line for any clash of types, so each edit meets the original alone.
            Slot::Value => {
                let choice = |edit, text: &str| {
                    format!("\n{EDIT_MARK}{edit}*/ {on}({edit}) ? (true ? ({text}\n) : ({original}\n)) :")
                };
                (format!("({on}({number}) ? ({}{end} ({original}\n)) : (", self.each(choice)), "))".into())
            }
        }
    }
}
