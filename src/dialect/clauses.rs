//! A program as nested clauses of tokens, without its comments, layout and optional braces. Two programs are compared in this form.

use std::ops::Range;

use super::lex::{self, Comments, Token};
use super::{Kind, Node, Outline, Role};

const OPERATORS: [&str; 16] =
    ["..", "...", "===", "!==", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "->", "=>"];

/// A statement, or the part of one that ends with a body: an `if` and its `else` are two clauses.
pub struct Clause<'a> {
    /// The tokens before its body, without a last semicolon.
    pub head: Vec<Token<'a>>,
    pub body: Option<Body<'a>>,
    pub range: Range<usize>,
    /// It is a function or a class, which means the same wherever it stands among its fellows.
    pub is_definition: bool,
    /// The variables that its head sets.
    pub writes: Vec<&'a str>,
}

pub struct Body<'a> {
    pub clauses: Vec<Clause<'a>>,
    /// It has braces, or lines of its own in Python, so statements can be added and taken out.
    pub is_block: bool,
}

impl Clause<'_> {
    pub fn inner(&self) -> &[Self] {
        self.body.as_ref().map_or(&[], |body| &body.clauses)
    }

    /// The clause and all within it, in the order of the text.
    pub fn flattened(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.inner().iter().flat_map(Self::flattened)).collect()
    }
}

/// The tokens of a text. An operator is one token, and the names in a template or an f-string are tokens of their own.
pub fn tokens_of(text: &str, comments: Comments) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    for token in lex::tokens(text, comments).into_iter().filter(|it| it.text != "\\") {
        let before = tokens.last_mut().filter(|it| it.end() == token.start);
        let is_template =
            token.text.starts_with('`') || token.is_literal() && before.as_ref().is_some_and(|it| it.text == "f");
        match before {
            _ if is_template => tokens.extend(pieces_of_template(token)),
            Some(before) if OPERATORS.contains(&&text[before.start..token.end()]) => {
                before.text = &text[before.start..token.end()];
            }
            _ => tokens.push(token),
        }
    }
    tokens
}

fn pieces_of_template(whole: Token) -> Vec<Token> {
    let (mut cuts, mut is_in_braces, mut was_in_name) = (vec![0], false, false);
    for (at, character) in whole.text.char_indices() {
        is_in_braces = (is_in_braces || character == '{') && character != '}';
        let is_in_name = is_in_braces && lex::is_in_word(character);
        if is_in_name != std::mem::replace(&mut was_in_name, is_in_name) {
            cuts.push(at);
        }
    }
    cuts.push(whole.text.len());
    cuts.windows(2).map(|it| Token { text: &whole.text[it[0]..it[1]], start: whole.start + it[0], ..whole }).collect()
}

/// The tokens that start within a stretch of their text.
pub fn within<'t, 'a>(tokens: &'t [Token<'a>], range: &Range<usize>) -> &'t [Token<'a>] {
    let [start, end] = [range.start, range.end].map(|offset| tokens.partition_point(|it| it.start < offset));
    &tokens[start..end.max(start)]
}

impl<'a> Outline<'a> {
    /// `tokens` are those of its text.
    pub fn clauses(&self, tokens: &[Token<'a>]) -> Vec<Clause<'a>> {
        clauses_of(self.root().children().collect(), tokens)
    }
}

fn clauses_of<'a>(statements: Vec<Node>, tokens: &[Token<'a>]) -> Vec<Clause<'a>> {
    let mut clauses: Vec<Clause> = Vec::new();
    for statement in statements {
        let Range { mut start, mut end } = statement.range();
        // The grammars leave the semicolon after a structure out of its node.
        if let Some(next) = within(tokens, &(end..usize::MAX)).first().filter(|it| it.text == ";") {
            end = next.end();
        }
        for body in bodies(statement) {
            let own = within(tokens, &body.range());
            let label = own.first().filter(|it| matches!(it.text, "case" | "default"));
            let colon = label.and(own.iter().find(|it| it.text == ":"));
            let head_end = colon.map_or(body.range().start, |it| it.end());
            let is_block = matches!(body.kind(), Kind::Block | Kind::Members);
            let inner =
                if is_block { body.children().filter(|it| it.range().start >= head_end).collect() } else { vec![body] };
            let has_room = own.first().is_some_and(|it| it.text == "{") || colon.is_some() || body.indent().is_some();
            let Some((first, last)) = within(tokens, &(start..body.range().end)).first().zip(own.last()) else {
                continue;
            };
            clauses.push(Clause {
                head: within(tokens, &(start..head_end)).into(),
                body: Some(Body { clauses: clauses_of(inner, tokens), is_block: is_block && has_room }),
                range: first.start..last.end(),
                is_definition: statement.kind() == Kind::Function || body.kind() == Kind::Members,
                writes: Vec::new(),
            });
            start = body.range().end;
        }
        let rest = within(tokens, &(start..end));
        let head = rest.split_last().filter(|(last, _)| last.text == ";").map_or(rest, |(_, head)| head);
        if !head.is_empty() {
            let written = statement.writes();
            let writes = head.iter().map(|it| it.text).filter(|it| written.contains(it)).collect();
            clauses.push(Clause {
                head: head.into(),
                body: None,
                range: lex::span(rest),
                is_definition: false,
                writes,
            });
        } else if let Some((clause, semicolon)) = clauses.last_mut().zip(rest.last()) {
            clause.range.end = semicolon.end();
        }
    }
    clauses
}

/// The outermost bodies in a statement. That of an `else if` is the inner statement's.
fn bodies(statement: Node) -> Vec<Node> {
    let mut bodies: Vec<Node> = Vec::new();
    for node in statement.descendants() {
        let is_governed =
            node != statement && node.parent().is_some_and(|it| it.kind().is_test() || it.kind().is_loop());
        let is_bare =
            is_governed && (node.role() == Role::Body || node.role() == Role::Otherwise && !node.kind().is_test());
        if (is_bare || matches!(node.kind(), Kind::Block | Kind::Members))
            && !bodies.last().is_some_and(|it| it.holds(node))
        {
            bodies.push(node);
        }
    }
    bodies
}
