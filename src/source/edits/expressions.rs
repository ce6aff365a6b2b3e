//! Edits of operators, numbers and letters.

use tree_sitter::Node;

use super::{Editor, Slot, SlotKind};
use crate::source::syntax::{self, children, descendants, parts};

/// Each operator with those that it is mistaken for, the likeliest first.
const OPERATORS: [(&str, &[&str]); 19] = [
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", ">=", ">"]),
    (">", &[">=", "<", "<="]),
    (">=", &[">", "<=", "<"]),
    ("==", &["!=", ">=", ">"]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("in", &["not in"]),
];
const CELLS: [&str; 5] = ["O", "#", ".", "R", "B"];

impl Editor<'_, '_> {
    pub(super) fn edit_expressions(&mut self, slot: &Slot, root: Node) {
        for node in descendants(root) {
            if syntax::is_number(node) {
                self.edit_number(slot, node);
            } else if syntax::is_text(node) {
                self.edit_letters(slot, node);
            } else if node.child_count() == 0 && !syntax::is_name(node) {
                self.edit_operator(slot, node);
            } else {
                self.edit_compound(slot, node);
            }
        }
        if slot.kind == SlotKind::Condition {
            self.edit_all_comparisons(slot, root);
        }
    }

    fn edit_operator(&mut self, slot: &Slot, node: Node) {
        let syntax = self.syntax;
        let (text, parent) = (syntax.text_of(node), node.parent().map_or("", |it| it.kind()));
        let is_declaring = parent.ends_with("declarator");
        if is_declaring
            || parent.starts_with("template")
            || parent.contains("type")
            || parent.starts_with("for_in")
            || parent == "not in"
            || parent.starts_with("unary")
        {
            return;
        }
        let is_capital = text.starts_with(char::is_uppercase);
        let others =
            OPERATORS.iter().find(|(operator, _)| operator.eq_ignore_ascii_case(text)).map_or(&[][..], |it| it.1);
        // Only numbers have an order.
        let is_with_number = node.next_sibling().is_some_and(syntax::is_number);
        for (cost, other) in
            (0..).step_by(2).zip(others).filter(|(cost, _)| text != "==" || *cost == 0 || is_with_number)
        {
            self.replace_in(
                slot,
                cost,
                node,
                if is_capital { other[..1].to_uppercase() + &other[1..] } else { (*other).into() },
            );
        }
    }

    /// `a != x && b != y` for `a == x || b == y`, and the like: a whole condition turned round.
    fn edit_all_comparisons(&mut self, slot: &Slot, root: Node) {
        let flips = [("<", ">"), (">", "<"), ("<=", ">="), (">=", "<=")];
        let flipped =
            |node: Node| flips.iter().find(|it| it.0 == node.kind()).map(|it| (node.byte_range(), it.1.to_owned()));
        let splices: Vec<_> = descendants(root).into_iter().filter_map(flipped).collect();
        if splices.len() > 1 {
            self.add_in(slot, 4, splices);
        }
    }

    fn edit_number(&mut self, slot: &Slot, node: Node) {
        let syntax = self.syntax;
        let node = node
            .parent()
            .filter(|it| it.kind().starts_with("unary") && syntax.text_of(*it).starts_with('-'))
            .unwrap_or(node);
        let Ok(number) = syntax.text_of(node).parse::<i32>() else { return };
        let mut others = vec![(1, number.saturating_add(1)), (1, number.saturating_sub(1))];
        match number {
            -1 | 1 => others.push((2, -number)),
            5..=100 => others.extend([(2, 10), (3, 11), (4, 9), (5, 1000)]),
            _ => {}
        }
        for (cost, other) in others {
            let is_after_sign = syntax.text[..node.start_byte()].ends_with('-');
            self.replace_in(slot, cost, node, if is_after_sign { format!(" {other}") } else { other.to_string() });
        }
        let is_compared_with_a_cell =
            node.parent().and_then(|it| it.named_child(0)).and_then(syntax::subscript).is_some();
        if number == 0 && is_compared_with_a_cell && slot.kind == SlotKind::Condition {
            self.replace_in(slot, 3, node, "'O'");
        }
    }

    fn edit_letters(&mut self, slot: &Slot, node: Node) {
        let text = self.syntax.text_of(node);
        let Some(inside) = text.get(1..text.len() - 1).filter(|it| it.is_ascii()) else { return };
        let inner = node.start_byte() + 1..node.end_byte() - 1;
        if inside.len() == 1 && "O#.RB0oLUD".contains(inside) {
            let others: &[&str] = if "LUD".contains(inside) { &["L", "R", "U", "D"] } else { &CELLS };
            for other in others {
                self.add_in(
                    slot,
                    if "0o".contains(inside) && *other == "O" { 0 } else { 4 },
                    vec![(inner.clone(), (*other).into())],
                );
            }
        } else if inside.len() == 4 && inside.chars().all(|it| "LRUD".contains(it)) {
            for order in crate::judge::direction_orders() {
                self.add_in(slot, 2, vec![(inner.clone(), order.iter().map(|it| it.letter()).collect())]);
            }
        }
        // A marble's own letter stays on the grid, so "is floor" must be "is no wall".
        if let Some(operator) = node.prev_sibling().filter(|it| inside == "." && matches!(it.kind(), "==" | "!=")) {
            let turned = if operator.kind() == "==" { "!=" } else { "==" };
            self.add_in(slot, 2, vec![(operator.byte_range(), turned.into()), (inner, "#".into())]);
        }
    }

    fn edit_compound(&mut self, slot: &Slot, node: Node) {
        let syntax = self.syntax;
        let operator = children(node).into_iter().find(|it| !it.is_named()).map_or("", |it| it.kind());
        match (operator, &parts(node)[..]) {
            ("&&" | "||" | "and" | "or", &[left, right]) => {
                self.replace_in(slot, 3, node, syntax.text_of(left));
                self.replace_in(slot, 3, node, syntax.text_of(right));
            }
            ("+" | "-", &[left, right]) if syntax.text_of(right) == "1" => {
                self.replace_in(slot, 1, node, syntax.text_of(left));
            }
            ("!" | "not", &[operand]) => self.replace_in(slot, 2, node, syntax.text_of(operand)),
            _ => {}
        }
        let is_a_list = matches!(
            node.kind(),
            "argument_list" | "tuple" | "list" | "expression_list" | "initializer_list" | "array_initializer"
        );
        for pair in parts(node).windows(2).filter(|_| is_a_list) {
            let swapped = vec![
                (pair[0].byte_range(), syntax.text_of(pair[1]).into()),
                (pair[1].byte_range(), syntax.text_of(pair[0]).into()),
            ];
            self.add_in(slot, 4, swapped);
        }
        if let Some(call) =
            syntax.call(node).filter(|call| syntax.is_python() && call.name == "pop" && call.arguments.is_empty())
        {
            let queue = call.receiver.map_or("", |it| syntax.text_of(it));
            self.replace_in(slot, 1, node, format!("{queue}.popleft()"));
            self.replace_in(slot, 1, node, format!("{queue}.pop(0)"));
        }
    }
}
