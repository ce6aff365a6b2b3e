//! Splits source text into words, literals and punctuation, which is enough to find calls and blocks.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// `//` and `/* */`.
    Slashes,
    Hash,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
}

impl Token<'_> {
    pub const fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub const fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(is_in_word)
    }

    pub fn is_literal(self) -> bool {
        self.text.len() > 1 && self.text.starts_with(['"', '\'', '`'])
    }
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

pub fn tokens(text: &str, comments: Comments) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let comment = comment_length(rest, comments);
        let word = is_in_word(first).then(|| rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()));
        let length = comment.or(word).or_else(|| literal_length(rest)).unwrap_or(first.len_utf8());
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], start, line });
        }
        start += length;
        line += rest[..length].matches('\n').count();
    }
    tokens
}

fn comment_length(text: &str, comments: Comments) -> Option<usize> {
    let (opening, closing) = match comments {
        Comments::Hash => ("#", "\n"),
        Comments::Slashes if text.starts_with("/*") => ("/*", "*/"),
        Comments::Slashes => ("//", "\n"),
    };
    let body = text.strip_prefix(opening)?;
    Some(body.find(closing).map_or(text.len(), |end| opening.len() + end + closing.len()))
}

/// A quote that is not closed in time, such as that of a Rust lifetime, is punctuation.
fn literal_length(text: &str) -> Option<usize> {
    const LONGEST_ON_A_LINE: usize = 1000;
    let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|quote| text.starts_with(quote))?;
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        if text[at..].starts_with(quote) {
            return Some(at + quote.len());
        } else if character == '\\' {
            characters.next();
        } else if !spans_lines && (character == '\n' || at > LONGEST_ON_A_LINE) {
            return None;
        }
    }
    Some(text.len())
}

/// Whether the tokens start with these, which are set apart by spaces.
pub fn starts_with(tokens: &[Token], pattern: &str) -> bool {
    let mut texts = tokens.iter().map(|token| token.text);
    pattern.split(' ').all(|wanted| texts.next() == Some(wanted))
}

/// The index of the bracket that closes the one at `opening`.
pub fn closing(tokens: &[Token], opening: usize) -> Option<usize> {
    let mut depth = 0_usize;
    for (index, token) in tokens.iter().enumerate().skip(opening) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 1 => return Some(index),
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// The arguments in the brackets that open at `opening`. None of them is empty.
pub fn arguments<'a, 'b>(tokens: &'a [Token<'b>], opening: usize) -> Option<Vec<&'a [Token<'b>]>> {
    let end = closing(tokens, opening)?;
    let (mut arguments, mut start, mut index) = (Vec::new(), opening + 1, opening + 1);
    while index <= end {
        if index == end || tokens[index].text == "," {
            arguments.extend(Some(&tokens[start..index]).filter(|argument| !argument.is_empty()));
            start = index + 1;
        } else if matches!(tokens[index].text, "(" | "[" | "{") {
            index = closing(tokens, index)?;
        }
        index += 1;
    }
    Some(arguments)
}

/// The bytes from the first token to the last.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens.first().map_or(0, |first| first.start)..tokens.last().map_or(0, |last| last.end())
}
