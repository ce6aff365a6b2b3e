//! Weaves calls of the helpers into a copy. Unlike a splice, a wrapping may lie within another.

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::Node;

use super::java::Classes;
use super::syntax::{self, Dialect, Syntax};

/// The files that a woven copy needs beside it.
pub const PYTHON_HELPER: (&str, &str) = ("marbles_log.py", include_str!("helpers/marbles_log.py"));
pub const CPP_HEADER: (&str, &str) = ("marbles_log.hpp", include_str!("helpers/marbles_log.hpp"));
pub const CPP_HELPER: (&str, &str) = ("marbles_log.cpp", include_str!("helpers/marbles_log.cpp"));
const JAVA_HELPER: &str = include_str!("helpers/MarblesLog.java");

pub struct Weaver<'s, 'a> {
    syntax: &'s Syntax<'a>,
    wrappings: Vec<(Range<usize>, String, String)>,
}

impl<'s, 'a> Weaver<'s, 'a> {
    pub fn new(syntax: &'s Syntax<'a>) -> Self {
        let mut weaver = Self { syntax, wrappings: Vec::new() };
        // With braces round every body, a statement can have others put before and after it.
        for statement in syntax.statements().into_iter().filter(|_| !syntax.is_python()) {
            if statement
                .parent()
                .is_some_and(|parent| !syntax::is_block(parent) && parent.kind() != "labeled_statement")
            {
                weaver.wrap(statement.byte_range(), "{", "}");
            }
        }
        weaver
    }

    /// The helper's function of this name, as the language writes it.
    pub fn helper(&self, name: &str) -> String {
        match self.syntax.dialect {
            Dialect::Cpp => format!("marbles::{name}"),
            Dialect::Java => format!("MarblesLog.{name}"),
            Dialect::Python => format!("_marbles.{name}"),
        }
    }

    /// Of two wrappings of the same bytes, the later goes inside.
    pub fn wrap(&mut self, range: Range<usize>, before: impl Into<String>, after: impl Into<String>) {
        self.wrappings.push((range, before.into(), after.into()));
    }

    /// Has a call made before a statement.
    pub fn before(&mut self, statement: Node, call: &str) {
        let syntax = self.syntax;
        // A label must stay next to its loop.
        let statement = statement
            .parent()
            .filter(|parent| parent.kind() == "labeled_statement" && syntax.dialect == Dialect::Java)
            .unwrap_or(statement);
        match (statement.kind(), syntax.indent(statement).filter(|_| syntax.is_python())) {
            ("elif_clause", _) => {
                if let Some(condition) = syntax.condition(statement) {
                    self.wrap(condition.byte_range(), format!(" {call} or ("), ")");
                }
            }
            (_, Some(indent)) => self.wrap(statement.byte_range(), format!("{call}\n{indent}"), ""),
            (_, None) => self.wrap(statement.byte_range(), format!("{call}; "), ""),
        }
    }

    pub fn finish(mut self) -> String {
        let (syntax, text) = (self.syntax, self.syntax.text);
        match syntax.dialect {
            Dialect::Python => {
                let mut futures =
                    syntax::parts(syntax.root()).into_iter().filter(|it| it.kind() == "future_import_statement");
                let start = futures.next_back().and_then(|last| syntax.lines_of(last)).map_or(0, |lines| lines.end);
                self.wrappings
                    .insert(0, (start..text.len(), "_marbles = __import__('marbles_log').Log()\n".into(), "\n".into()));
            }
            Dialect::Java => self.wrap_java_main(),
            Dialect::Cpp => {}
        }
        // At one place, what ends there comes first, from the inside out, and then what starts.
        let mut marks = Vec::new();
        for (order, (range, before, after)) in self.wrappings.iter().enumerate() {
            marks.push(((range.start, true, Reverse(range.end), Reverse(usize::MAX - order)), before));
            marks.push(((range.end, false, Reverse(range.start), Reverse(order)), after));
        }
        marks.sort_by_key(|(place, _)| *place);
        let (mut woven, mut done) = (String::new(), 0);
        for ((offset, ..), mark) in marks {
            woven.extend([&text[done..offset], mark]);
            done = offset;
        }
        woven += &text[done..];
        if syntax.dialect == Dialect::Java {
            woven.replace("System.exit(", "MarblesLog.exit(") + "\n" + JAVA_HELPER
        } else {
            woven
        }
    }

    fn wrap_java_main(&mut self) {
        let syntax = self.syntax;
        let class_line = Classes::of(syntax.text).main_class.1;
        let is_main = |node: &Node| {
            syntax::is_function(*node)
                && syntax::line(*node) >= class_line
                && syntax::declared(*node).is_some_and(|it| syntax.text_of(it) == "main")
        };
        let main = syntax::descendants(syntax.root()).into_iter().find(is_main);
        if let Some(body) = main.and_then(|main| main.child_by_field_name("body")) {
            self.wrappings
                .insert(0, (body.byte_range(), "{ try ".into(), " finally { MarblesLog.finish(); } }".into()));
        }
    }
}
