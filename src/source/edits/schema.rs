//! Builds many edits into one program, each behind a switch.

use std::collections::HashSet;

use indexmap::IndexMap;
use tree_sitter::Node;

use super::{Edit, Slot, SlotKind};
use crate::source::syntax::{self, Dialect, Shape, Syntax};
use crate::source::weave::Weaver;

/// Starts the lines of an edit's text, so that a compiler's complaint can be traced to it.
const MARK: &str = "/*edit ";
const END_MARK: &str = "/*end*/";
/// What follows the place in the lines of a complaint that may point at an edit.
const BLAMING: [&str; 3] = [": error", ":   required from here", ": note: in expansion of macro"];

pub struct Schema {
    pub text: String,
    /// For each edit, the numbers that switch it on: its own, and those of its slots.
    pub switches: Vec<Vec<usize>>,
}

impl Schema {
    pub fn of(syntax: &Syntax, edits: &[Edit]) -> Self {
        let mut slots = IndexMap::<&Slot, Vec<(usize, &str)>>::new();
        let mut switches = Vec::new();
        for (number, edit) in edits.iter().enumerate() {
            let mut own = vec![number];
            for change in &edit.changes {
                let entry = slots.entry(&change.slot);
                own.push(edits.len() + entry.index());
                entry.or_default().push((number, &change.text));
            }
            switches.push(own);
        }

        let mut weaver = Weaver::new(syntax);
        let statements = syntax.statements();
        for &statement in &statements {
            let outer = syntax::ancestors(statement).find(|&it| syntax::is_function(it) || syntax.shape(it).is_some());
            let repeats = outer.is_some_and(|it| syntax::is_function(it) || syntax.shape(it) == Some(Shape::Loop));
            if repeats && statement.prev_named_sibling().is_none_or(|it| syntax.shape(it).is_none()) {
                weaver.before(statement, &format!("{}()", weaver.helper("tick")));
            }
        }
        if syntax.dialect == Dialect::Java {
            initialise_locals(syntax, &mut weaver);
            end_every_method(syntax, &mut weaver);
        }
        let mut numbered: Vec<_> = slots.into_iter().enumerate().collect();
        numbered.sort_by_key(|(_, (slot, _))| slot.kind);
        for (index, (slot, choices)) in numbered {
            let switching = Switching { syntax, on: weaver.helper("on"), slot, number: edits.len() + index, choices };
            let (before, after) = if syntax.is_python() { switching.in_python() } else { switching.in_braces() };
            weaver.wrap(slot.range.clone(), before, after);
        }
        Self { text: weaver.finish(), switches }
    }

    /// The edits on whose lines a compiler found errors.
    pub fn refused(&self, said: &str) -> HashSet<usize> {
        let mut current = None;
        let mut edit_on = |line: &str| {
            if let Some(rest) = line.strip_prefix(MARK) {
                current = rest.split('*').next().and_then(|number| number.parse().ok());
            } else if line.starts_with(END_MARK) {
                current = None;
            }
            current
        };
        let edits: Vec<Option<usize>> = self.text.lines().map(&mut edit_on).collect();
        let places = said.lines().filter_map(|line| BLAMING.iter().find_map(|words| line.split_once(words)));
        let line_of = |(place, _): (&str, &str)| place.split(':').skip(1).find_map(|it| it.parse::<usize>().ok());
        places.filter_map(line_of).filter_map(|line| *edits.get(line.checked_sub(1)?)?).collect()
    }
}

/// Java refuses the whole program if under any one edit a variable may be read before it is set.
fn initialise_locals(syntax: &Syntax, weaver: &mut Weaver) {
    let is_changeable =
        |it: &Node| it.kind() == "local_variable_declaration" && !syntax.text_of(*it).starts_with("final");
    for declaration in syntax.statements().into_iter().filter(is_changeable) {
        for declarator in syntax::parts(declaration).into_iter().filter(|it| it.kind() == "variable_declarator") {
            let value = match declaration.child_by_field_name("type").map_or("", |it| it.kind()) {
                _ if declarator.child_by_field_name("value").is_some() => continue,
                "integral_type" | "floating_point_type" if declarator.named_child_count() == 1 => " = 0",
                "boolean_type" if declarator.named_child_count() == 1 => " = false",
                _ => " = null",
            };
            weaver.wrap(declarator.byte_range(), "", value);
        }
    }
}

/// Nor may any edit let a method run off its end.
fn end_every_method(syntax: &Syntax, weaver: &mut Weaver) {
    let gives_a_value = |method: &Node| {
        method.kind() == "method_declaration"
            && method.child_by_field_name("type").is_some_and(|it| it.kind() != "void_type")
    };
    for body in syntax::descendants(syntax.root())
        .into_iter()
        .filter(gives_a_value)
        .filter_map(|it| it.child_by_field_name("body"))
    {
        weaver.wrap(body.byte_range(), "{ if (true) ", " throw new Error(); }");
    }
}

/// The choice at one slot.
struct Switching<'a> {
    syntax: &'a Syntax<'a>,
    on: String,
    slot: &'a Slot,
    number: usize,
    choices: Vec<(usize, &'a str)>,
}

impl Switching<'_> {
    fn each(&self, choice: impl Fn(usize, &str) -> String) -> String {
        self.choices.iter().map(|&(edit, text)| choice(edit, text)).collect()
    }

    /// What goes before and after the slot's own text, in C++ and Java.
    fn in_braces(&self) -> (String, String) {
        let Self { on, number, .. } = self;
        let statements = || self.each(|edit, text| format!("\n{MARK}{edit}*/ if ({on}({edit})) {{ {text}\n}} else"));
        // A chain of `?:` would blame its first line for any clash of types, so each edit meets the original alone.
        let original = self.syntax.text[self.slot.range.clone()].replace(['\r', '\n'], " ");
        let original = if original.contains("//") { self.choices[0].1.to_owned() } else { original };
        match self.slot.kind {
            SlotKind::Before => {
                (format!("if ({on}({number})) {{{} \n{END_MARK} {{}} }} ", statements()), String::new())
            }
            SlotKind::After => (String::new(), format!(" if ({on}({number})) {{{} \n{END_MARK} {{}} }}", statements())),
            SlotKind::Statement => {
                // With the original last in the chain too, Java sees the same flow on every path.
                let choices =
                    statements() + &format!("\n{END_MARK} {{ {}\n}}", &self.syntax.text[self.slot.range.clone()]);
                (format!("if ({on}({number})) {{{choices} }} else {{ "), " }".into())
            }
            SlotKind::Condition => {
                let choices = self.each(|edit, text| format!("\n{MARK}{edit}*/ {on}({edit}) ? !!({text}\n) :"));
                (format!("({on}({number}) ? ({choices}\n{END_MARK} false) : !!("), "))".into())
            }
            SlotKind::Value => {
                let choices = self
                    .each(|edit, text| format!("\n{MARK}{edit}*/ {on}({edit}) ? (true ? ({text}\n) : ({original})) :"));
                (format!("({choices}\n{END_MARK} ("), "))".into())
            }
        }
    }

    fn in_python(&self) -> (String, String) {
        let Self { number, syntax, .. } = self;
        let on = "_marbles.on";
        let line = &syntax.text[syntax.line_start(self.slot.range.start)..self.slot.range.start];
        let indent = &line[..line.len() - line.trim_start().len()];
        let statements = |indent: &str| {
            let choice = |edit, text: &str| {
                format!("\n{indent} if {edit} in {on}:\n{indent}  {}", text.replace('\n', &format!("\n{indent}  ")))
            };
            format!("if {number} in {on}:{}", self.each(choice))
        };
        match self.slot.kind {
            SlotKind::Before => (format!("{}\n{indent}", statements(indent)), String::new()),
            SlotKind::After => (String::new(), format!("\n{indent}{}", statements(indent))),
            SlotKind::Statement if line == indent => (format!("{}\n{indent}else: ", statements(indent)), String::new()),
            // After a colon or a semicolon there is no room for a block, so the slot keeps its own text.
            SlotKind::Statement
                if !line.trim_end().ends_with(':')
                    || syntax.text[self.slot.range.end..].trim_start().starts_with(';') =>
            {
                Default::default()
            }
            SlotKind::Statement => {
                let deeper = format!("{indent} ");
                (format!("\n{deeper}{}\n{deeper}else: ", statements(&deeper)), String::new())
            }
            SlotKind::Condition | SlotKind::Value => {
                let choices = self.each(|edit, text| format!("({text}) if {edit} in {on} else "));
                (format!(" (({choices}None) if {number} in {on} else ("), "))".into())
            }
        }
    }
}
