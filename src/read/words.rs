//! Cuts a line into words at spaces, quotes, brackets and other punctuation that is never a cell.

use std::ops::Range;

use crate::board::Cell;

/// The characters of a line, in their plainest form, and where its words lie among them.
pub(super) struct Words {
    pub chars: Vec<char>,
    pub spans: Vec<Range<usize>>,
    /// Where each of `chars` stands in the line, which may also hold characters that are not seen.
    columns: Vec<usize>,
    /// The line ends with `*/`.
    closes_comment: bool,
}

/// The cell that a character stands for, in any accepted spelling.
pub(super) fn cell(symbol: char) -> Option<Cell> {
    Cell::from_letter(if symbol == '0' { 'O' } else { symbol.to_ascii_uppercase() })
}

/// Characters of no width, which web pages and messengers slip into text.
pub(super) fn is_unseen(symbol: char) -> bool {
    matches!(symbol, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Every kind of space becomes the plain one, and full-width letters become ASCII.
fn plain(symbol: char) -> char {
    match symbol {
        '\u{3164}' => ' ',
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(symbol) - 0xFEE0).unwrap_or(symbol),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Line ends as source code and markup spell them.
const SPELT_LINE_ENDS: [&str; 7] = ["\\n", "\\r", "<br>", "<br/>", "<br />", "</tr>", "%n"];
const SPELT_SPACES: [&str; 8] = ["\\t", "&nbsp;", "<td>", "</td>", "<th>", "</th>", "<tr>", "<tbody>"];
const LONGEST_TAG: usize = 400;

impl Words {
    pub fn of(line: &str) -> Self {
        let (columns, mut chars): (Vec<usize>, Vec<char>) =
            line.chars().map(plain).enumerate().filter(|&(_, symbol)| !is_unseen(symbol)).unzip();
        for at in 0..chars.len() {
            if matches!(chars[at], '\\' | '<' | '%' | '&') {
                blank_out_table_tag(&mut chars[at..]);
                blank_out(&mut chars[at..], &SPELT_LINE_ENDS, '\n');
                blank_out(&mut chars[at..], &SPELT_SPACES, ' ');
            }
        }
        let mut spans: Vec<Range<usize>> = Vec::new();
        for at in (0..chars.len()).filter(|&at| !" \n\"'`“”‘’,;:+|=*/\\<>()[]{}".contains(chars[at])) {
            match spans.last_mut() {
                Some(word) if word.end == at => word.end += 1,
                _ => spans.push(at..at + 1),
            }
        }
        let closes_comment = line.trim_end().ends_with("*/");
        Self { chars, spans, columns, closes_comment }
    }

    /// A character with its place in the line.
    pub fn symbol(&self, at: usize) -> (char, usize) {
        (self.chars[at], self.columns[at])
    }

    pub fn word(&self, index: usize) -> &[char] {
        &self.chars[self.spans[index].clone()]
    }

    pub fn is_speech(&self, index: usize) -> bool {
        self.word(index).iter().any(|it| it.is_alphabetic())
    }

    /// How many comment marks stand among these characters: `//`, a `#` by itself, and a `/*` that ends with the line.
    pub fn comment_marks(&self, among: Range<usize>) -> usize {
        let is_mark = |&at: &usize| match self.chars[at..among.end] {
            ['/', '/', ..] => at == 0 || self.chars[at - 1] != '/',
            ['/', '*', ..] => self.closes_comment,
            ['#', ' ' | '"' | '\'' | '[', ..] => at == 0 || self.chars[at - 1] == ' ',
            _ => false,
        };
        among.clone().filter(is_mark).count()
    }

    /// What stands between a word and the next.
    pub fn gap_after(&self, index: usize) -> &[char] {
        let end = self.spans.get(index + 1).map_or(self.chars.len(), |next| next.start);
        &self.chars[self.spans[index].end..end]
    }
}

/// Overwrites a spelling in place, so that the characters after it keep their columns.
fn blank_out(text: &mut [char], spellings: &[&str], with: char) {
    for spelling in spellings {
        if text.iter().map(char::to_ascii_lowercase).take(spelling.len()).eq(spelling.chars()) {
            text[..spelling.len()].fill(with);
        }
    }
}

pub(super) fn without_spaces(text: &[char]) -> impl Iterator<Item = char> {
    text.iter().copied().filter(|&it| it != ' ')
}

/// The tag of a table's cell or row that has attributes.
fn blank_out_table_tag(text: &mut [char]) {
    if let ['<', 't' | 'T', 'd' | 'D' | 'h' | 'H' | 'r' | 'R', ' ', ..] = text
        && let Some(end) = text.iter().take(LONGEST_TAG).position(|it| *it == '>')
    {
        text[..=end].fill(' ');
    }
}
