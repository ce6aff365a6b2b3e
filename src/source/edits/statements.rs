//! Edits that replace a jump, or drop, add or move a statement.

use tree_sitter::Node;

use super::{Change, Edit, Editor, Slot, SlotKind, Splice};
use crate::source::syntax::{self, Shape, ancestors, descendants, line, parts};

/// How many statements a test is moved past, at most.
const FURTHEST_MOVE: usize = 6;

/// One part of an edit: in the user's text, and in a build with many edits.
pub(super) type Piece = (Splice, Change);

fn change(kind: SlotKind, node: Node, text: impl Into<String>) -> Change {
    Change { slot: Slot { range: node.byte_range(), kind }, text: text.into() }
}

impl<'s> Editor<'s, '_> {
    pub(super) fn add_parts(&mut self, line: usize, cost: u32, parts: impl IntoIterator<Item = Option<Piece>>) {
        if let Some(parts) = parts.into_iter().collect::<Option<Vec<Piece>>>() {
            let (splices, changes) = parts.into_iter().unzip();
            self.edits.push(Edit { line, cost, splices, changes, changes_flow: true });
        }
    }

    /// A simple statement, ended as the language wants.
    pub(super) fn ended(&self, text: &str) -> String {
        if self.syntax.is_python() { text.into() } else { format!("{text};") }
    }

    /// A statement's lines, without the indent that they share.
    fn dedented(&self, statement: Node) -> Option<String> {
        let indent = self.syntax.indent(statement)?;
        Some(self.syntax.text_of(statement).replace("\r\n", "\n").replace(&format!("\n{indent}"), "\n"))
    }

    pub(super) fn insertion(&self, kind: SlotKind, beside: Node, text: &str) -> Option<Piece> {
        let syntax = self.syntax;
        let (lines, indent) = (syntax.lines_of(beside)?, syntax.indent(beside)?);
        beside.parent().filter(|&it| syntax::is_block(it) && beside.kind() != "elif_clause")?;
        let mut added: String = text.lines().flat_map(|line| [indent, line, "\n"]).collect();
        let at = if kind == SlotKind::Before { lines.start } else { lines.end };
        if !syntax.text[..at].ends_with('\n') && at > 0 {
            added.insert(0, '\n');
        }
        Some(((at..at, added), change(kind, beside, text)))
    }

    /// Drops a simple statement, or a test that has no `else`.
    fn removal(&self, statement: Node) -> Option<Piece> {
        let syntax = self.syntax;
        let nothing = if syntax.is_python() { "pass" } else { ";" };
        let off = match syntax.shape(statement)? {
            Shape::Expression | Shape::Jump => change(SlotKind::Statement, statement, nothing),
            Shape::If
                if statement.kind() == "if_statement" && statement.child_by_field_name("alternative").is_none() =>
            {
                change(
                    SlotKind::Condition,
                    syntax.condition(statement)?,
                    if syntax.is_python() { "False" } else { "false" },
                )
            }
            Shape::If | Shape::Loop | Shape::Declaration | Shape::Other => return None,
        };
        // A loop that only prints goes with its print.
        let is_all_of = |outer: &Node| {
            syntax.shape(*outer) == Some(Shape::Loop)
                && self.body_of(*outer) == [statement]
                && is_print(syntax.text_of(statement))
        };
        let gone = ancestors(statement).take(2).find(is_all_of).unwrap_or(statement);
        let has_company = gone
            .parent()
            .is_some_and(|block| syntax::is_block(block) && (parts(block).len() > 1 || !syntax.is_python()));
        let splice = syntax
            .lines_of(gone)
            .filter(|_| has_company)
            .map_or_else(|| (gone.byte_range(), nothing.into()), |lines| (lines, String::new()));
        Some((splice, off))
    }

    /// The statements directly under a test or a loop, without those of an `else`.
    pub(super) fn body_of<'t>(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        let body = syntax::bodies(statement).into_iter().next();
        let inside = body.map(|body| if syntax::is_block(body) { parts(body) } else { vec![body] });
        inside.unwrap_or_default().into_iter().filter(|&it| self.syntax.shape(it).is_some()).collect()
    }

    /// The jumps that can stand in a statement's place.
    pub(super) fn jumps_at(&self, statement: Node) -> Vec<String> {
        let syntax = self.syntax;
        let function = syntax::function_of(statement);
        let mut jumps = Vec::new();
        if ancestors(statement).take_while(|&it| Some(it) != function).any(|it| syntax.shape(it) == Some(Shape::Loop)) {
            jumps.extend(["continue", "break"].map(|jump| self.ended(jump)));
        }
        if let Some(function) = function {
            let returns = descendants(function).into_iter().filter(|it| it.kind() == "return_statement");
            let constant = returns.filter(|&it| syntax.names(&descendants(it)).is_empty());
            jumps.extend(constant.map(|it| syntax.text_of(it).to_owned()));
            let is_void = function.child_by_field_name("type").is_none_or(|it| syntax.text_of(it) == "void");
            jumps.extend(is_void.then(|| self.ended("return")));
        }
        jumps.sort();
        jumps.dedup();
        jumps
    }

    pub(super) fn edit_statements(&mut self) {
        let syntax = self.syntax;
        for statement in syntax.statements() {
            let (text, at) = (syntax.text_of(statement), line(statement));
            match syntax.shape(statement) {
                Some(Shape::Jump) => self.edit_jump(statement),
                Some(Shape::Expression) => {
                    self.add_parts(at, if is_print(text) { 1 } else { 6 }, [self.removal(statement)]);
                }
                Some(Shape::If) => {
                    self.add_parts(at, 5, [self.removal(statement)]);
                    self.make_it_a_loop(statement);
                }
                Some(Shape::Loop) => self.reset_each_round(statement),
                Some(Shape::Declaration | Shape::Other) | None => {}
            }
            self.move_in_block(statement);
        }
    }

    fn edit_jump(&mut self, jump: Node) {
        let syntax = self.syntax;
        let test =
            ancestors(jump).find(|&it| syntax.shape(it).is_some()).filter(|&it| syntax.shape(it) == Some(Shape::If));
        let Some(test) = test else { return };
        // A print before it that announces the end goes too.
        let announcement =
            jump.prev_named_sibling().filter(|&it| self.body_of(test).contains(&it) && is_print(syntax.text_of(it)));
        for other in self.jumps_at(jump).into_iter().filter(|other| other != syntax.text_of(jump)) {
            let part = ((jump.byte_range(), other.clone()), change(SlotKind::Statement, jump, other));
            self.add_parts(line(jump), 1, [Some(part.clone())]);
            if let Some(announcement) = announcement {
                self.add_parts(line(announcement), 2, [self.removal(announcement), Some(part)]);
            }
        }
        self.add_parts(line(jump), 5, [self.removal(jump)]);
    }

    /// `while` for `if`, as in a marble that rolls one cell.
    fn make_it_a_loop(&mut self, test: Node) {
        let has_jump = descendants(test).into_iter().any(|it| self.syntax.shape(it) == Some(Shape::Jump));
        let is_about_walls = self.syntax.condition(test).is_some_and(|it| self.syntax.text_of(it).contains(['#', '.']));
        let looped = self.dedented(test).and_then(|text| Some(format!("while{}", text.strip_prefix("if")?)));
        let Some((looped, (_, off))) = looped.zip(self.removal(test)).filter(|_| !has_jump && is_about_walls) else {
            return;
        };
        if let Some((_, on)) = self.insertion(SlotKind::Before, test, &looped) {
            let splices = vec![(test.start_byte()..test.start_byte() + 2, "while".into())];
            self.edits.push(Edit { line: line(test), cost: 3, splices, changes: vec![on, off], changes_flow: true });
        }
    }

    /// What is set once before a loop, and should be set in each round.
    fn reset_each_round(&mut self, looping: Node) {
        let syntax = self.syntax;
        let Some(&first) = self.body_of(looping).first() else { return };
        let is_setting = |it: &Node| {
            matches!(syntax.shape(*it), Some(Shape::Declaration | Shape::Expression))
                && syntax.text_of(*it).contains('=')
        };
        let earlier =
            std::iter::successors(looping.prev_named_sibling(), Node::prev_named_sibling).filter(|it| !it.is_extra());
        let (mut moved, mut assignments, mut removals) = (String::new(), String::new(), Vec::new());
        for setting in earlier.take_while(is_setting).take(FURTHEST_MOVE) {
            let (Some(text), Some(lines)) = (self.dedented(setting), syntax.lines_of(setting)) else { return };
            // Among many edits the variable must stay declared where it is.
            let declarators = parts(setting).into_iter().filter(|it| it.child_by_field_name("value").is_some());
            let assigned: String = declarators.flat_map(|it| [syntax.text_of(it), "; "]).collect();
            assignments.insert_str(
                0,
                &format!("{}\n", if syntax.shape(setting) == Some(Shape::Declaration) { &assigned } else { &text }),
            );
            moved.insert_str(0, &format!("{text}\n"));
            removals.push((lines, String::new()));
            if let Some(((splice, _), (_, on))) = self.insertion(SlotKind::Before, first, &moved).zip(self.insertion(
                SlotKind::Before,
                first,
                &assignments,
            )) {
                let splices = [&removals[..], &[splice]].concat();
                self.edits.push(Edit { line: line(setting), cost: 3, splices, changes: vec![on], changes_flow: true });
            }
        }
    }

    /// Moves a test, alone or with the statement after it, past its neighbours; or swaps two statements.
    fn move_in_block(&mut self, statement: Node<'s>) {
        let syntax = self.syntax;
        let Some(block) =
            statement.parent().filter(|&it| syntax::is_block(it) && (syntax.is_python() || it.kind() != "module"))
        else {
            return;
        };
        let siblings: Vec<Node> = parts(block).into_iter().filter(|&it| syntax.shape(it).is_some()).collect();
        let Some(place) = siblings.iter().position(|&it| it == statement) else { return };
        let is_test = syntax.shape(statement) == Some(Shape::If);
        let is_in_a_loop = ancestors(statement).any(|it| syntax.shape(it) == Some(Shape::Loop))
            || syntax::function_of(statement).is_some();
        let reach = if is_test { FURTHEST_MOVE } else { 2 };
        for count in (1..=1 + usize::from(is_test)).filter(|_| is_in_a_loop) {
            let Some(group) = siblings
                .get(place..place + count)
                .filter(|group| group.iter().all(|&it| syntax.shape(it) != Some(Shape::Jump)))
            else {
                continue;
            };
            let Some(lines) = group.iter().map(|&it| self.dedented(it)).collect::<Option<Vec<_>>>() else { continue };
            let used = syntax.names(&group.iter().flat_map(|&it| descendants(it)).collect::<Vec<_>>());
            let declares = |it: Node| {
                parts(it)
                    .into_iter()
                    .filter_map(syntax::declared)
                    .any(|name| used.iter().any(|it| it == syntax.text_of(name)))
            };
            let above = siblings[..place]
                .iter()
                .rev()
                .take(reach)
                .take_while(|&&it| syntax.shape(it) != Some(Shape::Declaration) || !declares(it))
                .map(|&it| (SlotKind::Before, it));
            let below = siblings[place + count..].iter().take(reach).map(|&it| (SlotKind::After, it));
            for (kind, past) in above.chain(below) {
                // Two plain statements seldom care about their order.
                if (is_test || syntax.shape(past) == Some(Shape::If)) && syntax.shape(past) != Some(Shape::Jump) {
                    let removals: Vec<_> = group.iter().map(|&it| self.removal(it)).collect();
                    self.add_parts(
                        line(statement),
                        if is_test { 3 } else { 5 },
                        removals.into_iter().chain([self.insertion(kind, past, &lines.join("\n"))]),
                    );
                }
            }
        }
    }
}

pub(super) fn is_print(statement: &str) -> bool {
    ["print", "pprint", "cout", "std::cout", "puts", "System.out"].iter().any(|start| statement.starts_with(start))
}
