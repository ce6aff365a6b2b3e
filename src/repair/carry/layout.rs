//! Puts the other program's code into the learner's text, laid out like the code around it.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Program;
use super::align::word;
use crate::dialect::Splice;
use crate::dialect::clauses::{Clause, within};
use crate::dialect::lex::{self, Token};

impl Program<'_> {
    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |it| it + 1)
    }

    fn next_line_start(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |it| offset + it + 1)
    }

    /// That of the line which holds a byte.
    fn indent_at(&self, offset: usize) -> &str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn starts_its_line(&self, clause: &Clause) -> bool {
        self.text[self.line_start(clause.range.start)..clause.range.start].trim().is_empty()
    }

    fn ends_its_line(&self, clause: &Clause) -> bool {
        within(&self.tokens, &(clause.range.end..self.next_line_start(clause.range.end))).is_empty()
            && !self.text[clause.range.end..self.next_line_start(clause.range.end)].contains("/*")
    }

    /// What a body is indented by.
    fn step(&self) -> &str {
        let steps = self.clauses.iter().flat_map(Clause::flattened).filter_map(|outer| {
            self.indent_at(outer.inner().first()?.range.start).strip_prefix(self.indent_at(outer.range.start))
        });
        steps.into_iter().find(|it| !it.is_empty()).unwrap_or("    ")
    }

    fn newline(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// Some of its tokens, without the comments between them. `new_line` gives what goes before one that starts a line.
    fn quoted(&self, tokens: &[Token], new_line: impl Fn(Token) -> String) -> String {
        let mut text = tokens.first().map_or_else(String::new, |it| it.text.into());
        for pair in tokens.windows(2) {
            match &self.text[pair[0].end()..pair[1].start] {
                "" => {}
                gap if gap.contains('\n') && !gap.trim_start().starts_with('\\') => text += &new_line(pair[1]),
                _ => text.push(' '),
            }
            text += pair[1].text;
        }
        text
    }
}

pub struct Layout<'p, 'a> {
    pub own: &'p Program<'a>,
    pub other: &'p Program<'a>,
}

impl Layout<'_, '_> {
    /// One of the other's clauses, as it would stand on a line with this indent.
    fn written(&self, clause: &Clause, indent: &str) -> String {
        let Self { own, other } = self;
        let (base, step) = (other.indent_at(clause.range.start).len(), other.step().len());
        let (newline, own_step) = (own.newline(), own.step());
        other.quoted(within(&other.tokens, &clause.range), |token| {
            let depth = other.indent_at(token.start).len().saturating_sub(base).div_ceil(step);
            [newline, indent, &own_step.repeat(depth)].concat()
        })
    }

    pub fn replacing(&self, mine: &Clause, other: &Clause) -> Splice {
        (mine.range.clone(), self.written(other, self.own.indent_at(mine.range.start)))
    }

    pub fn removing(&self, clause: &Clause) -> Splice {
        let (own, Range { start, end }) = (self.own, clause.range.clone());
        let range = if own.starts_its_line(clause) && own.ends_its_line(clause) {
            own.line_start(start)..own.next_line_start(end)
        } else {
            start..own.text.len() - own.text[end..].trim_start_matches(' ').len()
        };
        (range, String::new())
    }

    pub fn adding_before(&self, mine: &Clause, other: &Clause) -> Splice {
        let (own, start) = (self.own, mine.range.start);
        let text = self.written(other, own.indent_at(start));
        if own.starts_its_line(mine) {
            (own.line_start(start)..own.line_start(start), [own.indent_at(start), &text, own.newline()].concat())
        } else {
            let end = own.text[..start].trim_end_matches(' ').len();
            (end..end, format!(" {text}"))
        }
    }

    pub fn adding_after(&self, mine: &Clause, other: &Clause) -> Splice {
        let (own, end) = (self.own, mine.range.end);
        let indent = own.indent_at(mine.range.start);
        let (text, next) = (self.written(other, indent), own.next_line_start(end));
        let continues_its_line = !self.other.starts_its_line(other) && own.text[..end].ends_with('}');
        if !own.ends_its_line(mine) || continues_its_line {
            (end..end, format!(" {text}"))
        } else if own.text[..next].ends_with('\n') {
            (next..next, [indent, &text, own.newline()].concat())
        } else {
            (next..next, [own.newline(), indent, &text].concat())
        }
    }

    /// Changes only the tokens that differ, so that the rest keep their spacing.
    pub fn rewording(&self, mine: &Clause, other: &Clause) -> Vec<Splice> {
        let [before, after] = [mine, other].map(|clause| clause.head.iter().map(word).collect::<Vec<_>>());
        let is_in_word = |it: Option<char>| it.is_some_and(lex::is_in_word);
        let mut splices = Vec::new();
        for op in capture_diff_slices(Algorithm::Myers, &before, &after).iter().filter(|it| it.tag() != DiffTag::Equal)
        {
            let (old, new) = (op.old_range(), op.new_range());
            let (mut range, mut with) = (lex::span(&mine.head[old.clone()]), &other.head[new.clone()]);
            let quoted = |tokens: &[Token]| self.other.quoted(tokens, |_| " ".into());
            let mut text = quoted(with);
            // What is added or taken out brings the space before it along, or at the start the space after it.
            if op.tag() != DiffTag::Replace {
                if let Some((kept, theirs)) = old.start.checked_sub(1).zip(new.start.checked_sub(1)) {
                    range = mine.head[kept].end()..mine.head[old.end - 1].end();
                    with = &other.head[theirs..new.end];
                    text = quoted(with)[with[0].text.len()..].into();
                } else if let Some((kept, theirs)) = mine.head.get(old.end).zip(other.head.get(new.end)) {
                    range = mine.range.start..kept.start;
                    text = quoted(&other.head[..=new.end]).strip_suffix(theirs.text).unwrap_or_default().into();
                } else {
                    range = mine.range.start..mine.range.start + lex::span(&mine.head).len();
                }
            }
            let (left, right) =
                (self.own.text[..range.start].chars().last(), self.own.text[range.end..].chars().next());
            if is_in_word(left) && is_in_word(text.chars().next().or(right)) {
                text.insert(0, ' ');
            }
            if is_in_word(text.chars().last()) && is_in_word(right) {
                text.push(' ');
            }
            splices.push((range, text));
        }
        splices
    }
}
