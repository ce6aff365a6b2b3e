//! The puzzle's own repairs: the hole's letter, the limit, the final -1, blue's drop, an array's size.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::names::{self, Kinship};
use super::statements::is_print;
use super::{Change, Edit, Editor, SlotKind, spliced};
use crate::judge::{Observation, Report};
use crate::source::syntax::{self, Dialect, Shape, ancestors, descendants, line, parts};

impl Editor<'_, '_> {
    pub(super) fn add_repairs(&mut self, report: &Report, kinship: &Kinship) {
        let syntax = self.syntax;
        self.spell_the_hole();
        let no_win = report.problem.number_for(None).to_string();
        for statement in syntax.statements() {
            match syntax.shape(statement) {
                Some(Shape::Loop) => {
                    self.answer_no_win(statement, &no_win);
                    self.add_limit(statement, report.problem.limit());
                }
                Some(Shape::If) => self.test_blue_too(statement, kinship),
                Some(Shape::Expression) => self.print_no_win(statement, &no_win),
                Some(Shape::Jump | Shape::Declaration | Shape::Other) | None => {}
            }
        }
        for observation in &report.observations {
            match observation {
                Observation::OutOfBounds { line, .. } => self.enlarge_arrays(*line),
                Observation::MissingReturn { line } => self.add_return(*line, &no_win),
                _ => {}
            }
        }
    }

    /// Every digit 0 at once, since mending only some shows nothing.
    fn spell_the_hole(&mut self) {
        let syntax = self.syntax;
        let (mut splices, mut changes) = (Vec::new(), Vec::new());
        for (slot, root) in self.slots() {
            let zeros = descendants(root)
                .into_iter()
                .filter(|&it| syntax::is_text(it) && matches!(syntax.text_of(it), "'0'" | "\"0\"" | "'o'" | "\"o\""));
            let here: Vec<_> = zeros.map(|it| (it.start_byte() + 1..it.end_byte() - 1, "O".to_owned())).collect();
            if !here.is_empty() && !is_print(syntax.text_of(root)) {
                changes.push(Change { text: spliced(syntax.text, slot.range.clone(), here.clone()), slot });
                splices.extend(here);
            }
        }
        if let Some((first, _)) = splices.first() {
            let line = crate::source::line_of(syntax.text, first.start);
            self.edits.push(Edit { line, cost: 0, splices, changes, changes_flow: false });
        }
    }

    fn printing(&self, value: &str) -> String {
        match self.syntax.dialect {
            Dialect::Python => format!("print({value})"),
            Dialect::Java => format!("System.out.println({value});"),
            Dialect::Cpp if self.syntax.text.contains("cout") => {
                format!("std::cout << ({value}) << '\\n';").replace("(-1)", "-1")
            }
            Dialect::Cpp => format!("printf(\"%d\\n\", {value});"),
        }
    }

    /// After the search's outermost loop.
    fn answer_no_win(&mut self, looping: Node, no_win: &str) {
        let syntax = self.syntax;
        let has_inner_loop = descendants(looping).into_iter().skip(1).any(|it| syntax.shape(it) == Some(Shape::Loop));
        if !has_inner_loop || ancestors(looping).any(|it| syntax.shape(it).is_some_and(|shape| shape == Shape::Loop)) {
            return;
        }
        let at = looping.end_position().row + 1;
        self.add_parts(at, 1, [self.insertion(SlotKind::After, looping, &self.printing(no_win))]);
        let function = syntax::function_of(looping);
        if function.is_some_and(|it| it.child_by_field_name("type").is_none_or(|it| syntax.text_of(it) == "int")) {
            self.add_parts(at, 1, [self.insertion(SlotKind::After, looping, &self.ended(&format!("return {no_win}")))]);
        }
    }

    /// For a best-so-far that is printed as it started.
    fn print_no_win(&mut self, statement: Node, no_win: &str) {
        let syntax = self.syntax;
        let Some(name) = descendants(statement)
            .into_iter()
            .rfind(|&it| syntax::is_name(it) && !matches!(syntax.text_of(it), "endl" | "cout" | "out" | "System"))
        else {
            return;
        };
        let is_whole_value = name.parent().is_some_and(|it| matches!(it.kind(), "argument_list" | "binary_expression"));
        let best = syntax.text_of(name);
        for test in [format!("{best} > 10"), format!("{best} == 0")]
            .into_iter()
            .filter(|_| is_whole_value && is_print(syntax.text_of(statement)))
        {
            let value = if syntax.is_python() {
                format!("{no_win} if {test} else {best}")
            } else {
                format!("({test} ? {no_win} : {best})")
            };
            self.replace_in(&super::Slot { range: statement.byte_range(), kind: SlotKind::Statement }, 5, name, value);
        }
    }

    fn guard(&self, condition: &str, jump: &str) -> String {
        if self.syntax.is_python() {
            format!("if {condition}:\n    {jump}")
        } else {
            format!("if ({condition}) {jump}")
        }
    }

    /// A test of the count before a loop in which 1 is added to it.
    fn add_limit(&mut self, looping: Node, limit: Option<usize>) {
        let syntax = self.syntax;
        let counted = |node: Node| match parts(node)[..] {
            [count, one] if syntax.text_of(one) == "1" && node.child(1).is_some_and(|it| it.kind() == "+") => {
                Some(syntax.text_of(count))
            }
            _ => (syntax::is_name(node) && names::is_count(syntax.text_of(node))).then(|| syntax.text_of(node)),
        };
        let is_over_directions = syntax
            .own_nodes(looping)
            .into_iter()
            .any(|it| matches!(syntax.text_of(it), "4" | "3") || it.kind() == "right")
            || looping.child_by_field_name("right").is_some();
        let counts: BTreeSet<&str> = descendants(looping).into_iter().filter_map(counted).collect();
        let Some(limit) = limit.filter(|_| is_over_directions) else { return };
        for count in counts {
            for jump in self.jumps_at(looping).into_iter().filter(|jump| !jump.starts_with("break")) {
                for comparison in [">=", ">"] {
                    let guard = self.guard(&format!("{count} {comparison} {limit}"), &jump);
                    self.add_parts(line(looping), 4, [self.insertion(SlotKind::Before, looping, &guard)]);
                }
            }
        }
    }

    /// Before a test of red's drop, the same test of blue.
    fn test_blue_too(&mut self, test: Node, kinship: &Kinship) {
        let syntax = self.syntax;
        let Some(condition) = syntax.condition(test) else { return };
        let first_comparison =
            descendants(condition).into_iter().find(|it| it.child(1).is_some_and(|operator| operator.kind() == "=="));
        for part in [Some(condition), first_comparison].into_iter().flatten() {
            let names = descendants(part).into_iter().filter(|&it| syntax::is_name(it));
            let recoloured: Vec<_> = names
                .filter_map(|it| Some((it.byte_range(), kinship.of_other_colour(syntax.text_of(it), it)?)))
                .collect();
            let is_about_a_drop = syntax.text_of(part).contains(['O', 'o']) || part.kind() == "identifier";
            if recoloured.is_empty() || !is_about_a_drop {
                continue;
            }
            let of_blue = spliced(syntax.text, part.byte_range(), recoloured);
            for jump in self.jumps_at(test).into_iter().filter(|jump| !jump.starts_with("break")) {
                self.add_parts(line(test), 3, [self.insertion(SlotKind::Before, test, &self.guard(&of_blue, &jump))]);
            }
        }
    }

    /// Each array that is named on the line of an overrun, with room for any board.
    fn enlarge_arrays(&mut self, overrun: usize) {
        let syntax = self.syntax;
        let nodes = descendants(syntax.root());
        let named = syntax.names(&nodes.iter().copied().filter(|&it| line(it) == overrun).collect::<Vec<_>>());
        let is_outermost = |node: &Node| {
            node.kind() == "array_declarator" && node.parent().is_none_or(|it| it.kind() != "array_declarator")
        };
        for array in nodes
            .into_iter()
            .filter(is_outermost)
            .filter(|&it| syntax::declared(it).is_some_and(|name| named.iter().any(|it| it == syntax.text_of(name))))
        {
            let sizes: Vec<Node> = descendants(array)
                .into_iter()
                .filter(|it| it.kind() == "array_declarator")
                .filter_map(|it| it.child_by_field_name("size"))
                .collect();
            let larger = |size: &Node| {
                let least = match (syntax.text_of(*size).parse::<usize>().ok()?, sizes.len()) {
                    (..12, _) => 12,
                    (_, 1) => 100_000,
                    (size, _) => size.max(128),
                };
                Some((size.byte_range(), least.to_string()))
            };
            let splices: Vec<_> = sizes.iter().filter_map(larger).collect();
            self.edits.extend((!splices.is_empty()).then(|| Edit {
                line: line(array),
                cost: 0,
                splices,
                changes: Vec::new(),
                changes_flow: false,
            }));
        }
    }

    fn add_return(&mut self, end: usize, no_win: &str) {
        let syntax = self.syntax;
        let function = descendants(syntax.root())
            .into_iter()
            .find(|&it| syntax::is_function(it) && it.end_position().row + 1 == end);
        let Some((kind, body)) =
            function.and_then(|it| it.child_by_field_name("type").zip(it.child_by_field_name("body")))
        else {
            return;
        };
        let has_value =
            descendants(body).into_iter().any(|it| it.kind() == "return_statement" && it.named_child_count() > 0);
        let after_last =
            parts(body).pop().and_then(|last| self.insertion(SlotKind::After, last, &format!("return {no_win};")));
        let splice =
            if has_value { after_last.map(|(splice, _)| splice) } else { Some((kind.byte_range(), "void".into())) };
        self.edits.extend(splice.map(|splice| Edit {
            line: end,
            cost: 0,
            splices: vec![splice],
            changes: Vec::new(),
            changes_flow: true,
        }));
    }
}
