//! Edits of operators, numbers and letters, and of the order of values.

use super::{CONNECTIVES, EditKind, Editor, clauses, is_comparison};
use crate::dialect::{Change, Kind, Node, Role};

/// Each operator with those that it is mistaken for, the likeliest first.
const OPERATORS: [(&str, &[&str]); 21] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("===", &["!=="]),
    ("!==", &["==="]),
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
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("is", &["=="]),
];
const CELLS: [&str; 5] = ["O", "#", ".", "R", "B"];
const TILTS: [&str; 4] = ["L", "R", "U", "D"];

impl<'o> Editor<'o> {
    pub(super) fn edit_tokens(&mut self) {
        let mut nodes = self.open_nodes();
        nodes.retain(|it| it.statement().and_then(Node::printed).is_none() || it.kind() != Kind::Text);
        // A count that runs backwards can make up for a wrong comparison, but is seldom what was meant.
        nodes.sort_by_key(|it| matches!(it.text(), "+" | "+=" | "++"));
        for node in nodes {
            match node.kind() {
                Kind::Operator => self.edit_operator(node),
                Kind::Number => self.edit_number(node),
                Kind::Text => self.edit_letters(node),
                Kind::Boolean => {
                    let words = self.outline.dialect.words();
                    self.replace(
                        EditKind::Truth,
                        node,
                        if node.text().starts_with(['t', 'T']) { words.falsehood } else { words.truth },
                    );
                }
                Kind::Binary | Kind::Unary => self.drop_a_part(node),
                Kind::Arguments | Kind::List | Kind::Index => self.reorder(node),
                _ => {}
            }
            if node.role() == Role::Condition {
                self.edit_condition(node);
            }
        }
        // A list in braces is no slot, but its items are.
        for list in
            self.outline.all(Kind::List).filter(|it| !it.is_switchable() && it.children().all(Node::is_switchable))
        {
            self.reorder(list);
        }
        self.turn_steps();
    }

    fn edit_operator(&mut self, operator: Node) {
        let Some(user) = operator.parent().filter(|it| it.kind() != Kind::Unary) else { return };
        let is_text = |it: &Node| it.index().map_or(*it, |(array, _)| array).kind() == Kind::Text;
        if user.operands().iter().any(is_text) && !is_comparison(user) && !user.has_operator(&["in", "not in"]) {
            return;
        }
        for &other in OPERATORS.iter().filter(|(known, _)| *known == operator.text()).flat_map(|(_, others)| *others) {
            self.replace(EditKind::Operator, operator, other);
        }
        let is_alone = user.parent().is_some_and(|it| it.kind() == Kind::Simple);
        let is_tested = user.ancestors().any(|it| it.role() == Role::Condition);
        match operator.text() {
            "==" if is_alone => self.replace(EditKind::Operator, operator, "="),
            "=" if is_tested => self.replace(EditKind::Operator, operator, "=="),
            // A flag that each round sets anew forgets the earlier rounds.
            "=" if user.part(Role::Value).is_some_and(|it| clauses(it).into_iter().any(is_comparison)) => {
                self.replace(EditKind::Operator, operator, "|=");
            }
            "=" if is_alone
                && user.innermost_loop().is_some()
                && user.part(Role::Value).is_some_and(|it| it.kind() == Kind::Index || it.text() == "1") =>
            {
                self.replace(EditKind::Number, operator, "+=");
            }
            _ => {}
        }
    }

    fn edit_number(&mut self, digits: Node) {
        let node = digits.parent().filter(|it| it.integer().is_some()).unwrap_or(digits);
        let Some(number) = node.integer().filter(|it| it.abs() < 1000) else { return };
        let is_an_index = node.parent().is_some_and(|it| it.kind() == Kind::Index);
        // Two coordinates are one marble's, and four are both's.
        let mut others = Vec::from_iter((number == 2 && !is_an_index).then_some(4));
        others.extend([number + 1, number - 1]);
        match number {
            _ if is_an_index => others.retain(|&other| other >= 0),
            -1 | 1 => others.push(-number),
            5..=100 => others.extend([10, 100]),
            _ => {}
        }
        others.extend((is_an_index && (0..4).contains(&number)).then_some(number ^ 2));
        let is_after_sign = self.outline.text[..node.range().start].ends_with('-');
        // An index that is a constant picks a row or a column, as a name would.
        let kind = if is_an_index { EditKind::Sibling } else { EditKind::Number };
        for other in others {
            self.replace(kind, node, if is_after_sign { format!(" {other}") } else { other.to_string() });
        }
    }

    fn edit_letters(&mut self, node: Node) {
        let Some(inside) = node.quoted() else { return };
        let respelt = |with: &str| Some(Change::replace(node, node.text().replace(inside, with)));
        let capital = inside.to_uppercase();
        if inside != capital && CELLS.contains(&&*capital) {
            self.add(EditKind::Operator, [respelt(&capital)]);
        }
        let cells = CELLS.iter().filter(|_| inside.len() == 1 && inside != "\n" && !"LUD ,".contains(inside));
        for other in cells.chain(TILTS.iter().filter(|_| TILTS.contains(&inside))) {
            self.add(EditKind::Letter, [respelt(other)]);
        }
        if inside.len() == 4 && TILTS.iter().all(|letter| inside.contains(letter)) {
            for order in crate::judge::direction_orders() {
                self.add(EditKind::Letter, [respelt(&order.iter().map(|it| it.letter()).collect::<String>())]);
            }
        }
        // A marble's own letter stays on the grid, so "is floor" must be "is neither wall nor hole".
        if let Some((test, operator)) =
            node.parent().filter(|&it| inside == "." && is_comparison(it)).and_then(|it| Some((it, it.operator()?)))
        {
            let is_equal = operator.text().starts_with('=');
            let turned = operator.text().replacen(['=', '!'], if is_equal { "!" } else { "=" }, 1);
            let words = self.outline.dialect.words();
            let [wall, hole] = ["#", "O"]
                .map(|cell| format!("{} {turned} {}", test.operands()[0].text(), node.text().replace('.', cell)));
            self.replace(EditKind::FloorTest, test, &wall);
            self.replace(
                EditKind::FloorTest,
                test,
                format!("({wall} {} {hole})", if is_equal { words.and } else { words.or }),
            );
        }
    }

    fn drop_a_part(&mut self, node: Node) {
        match node.operands()[..] {
            [left, right] if node.has_operator(&CONNECTIVES) => {
                self.replace(EditKind::Clause, node, left.text());
                self.replace(EditKind::Clause, node, right.text());
            }
            [left, right] if right.text() == "1" && node.has_operator(&["+", "-"]) => {
                self.replace(EditKind::Count, node, left.text());
            }
            [operand] if node.has_operator(&["!", "not"]) => self.replace(EditKind::Operator, node, operand.text()),
            _ => {}
        }
    }

    /// Exchanges neighbours, and in a list of four or more, the two marbles' pairs or rows with columns.
    fn reorder(&mut self, node: Node<'o>) {
        let mut values = node.operands();
        if node.kind() == Kind::Index {
            if node.parent().and_then(Node::index).is_some_and(|(array, _)| array == node) {
                return;
            }
            values = std::iter::successors(node.index(), |(array, _)| array.index()).map(|(_, index)| index).collect();
        }
        // A keyword argument stays behind the others.
        values.truncate(values.iter().position(|it| it.kind() == Kind::Keyword).unwrap_or(values.len()));
        let mut orders: Vec<Vec<(usize, usize)>> = (1..values.len().min(8)).map(|at| vec![(at - 1, at)]).collect();
        for start in 0..values.len().saturating_sub(3).min(2) {
            orders.push(vec![(start, start + 2), (start + 1, start + 3)]);
            orders.push(vec![(start, start + 1), (start + 2, start + 3)]);
        }
        // In C++ a call with the wrong types may go to a template of the library, such as `std::move`.
        let callee = node.parent().and_then(Node::called);
        let types = callee.filter(|_| !self.outline.dialect.is_script()).map(Node::parameter_types).unwrap_or_default();
        let type_at = |at: usize| (types.get(at), values[at].kind() == Kind::Text);
        orders.retain(|order| order.iter().all(|&(one, other)| type_at(one) == type_at(other)));
        for order in orders {
            let both_ways = order.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
            self.add(
                EditKind::Order,
                both_ways.map(|(at, from)| Some(Change::replace(values[at], values[from].text()))),
            );
        }
    }

    /// A whole condition turned round.
    fn edit_condition(&mut self, condition: Node) {
        let flips = [("<", ">"), (">", "<"), ("<=", ">="), (">=", "<=")];
        let flipped =
            |node: Node| flips.iter().find(|it| it.0 == node.text()).map(|it| Some(Change::replace(node, it.1)));
        let changes: Vec<_> = condition.descendants().filter_map(flipped).collect();
        if changes.len() > 1 {
            self.add(EditKind::Operator, changes);
        }
        for clause in clauses(condition).into_iter().filter(|it| !matches!(it.kind(), Kind::Binary | Kind::Unary)) {
            self.replace(EditKind::Operator, clause, format!("{}{}", self.outline.dialect.words().not, clause.text()));
        }
    }

    /// A step is made in two statements, one for the row and one for the column, and both may go the wrong way.
    fn turn_steps(&mut self) {
        for block in self.outline.all(Kind::Block) {
            let operators: Vec<Node> = block
                .as_statements()
                .into_iter()
                .filter(|it| it.kind() == Kind::Simple)
                .flat_map(Node::descendants)
                .collect();
            for (old, new) in [("+=", "-="), ("-=", "+=")] {
                let changes: Vec<_> =
                    operators.iter().filter(|it| it.text() == old).map(|&it| Some(Change::replace(it, new))).collect();
                if changes.len() == 2 {
                    self.add(EditKind::Operator, changes);
                }
            }
        }
    }
}
