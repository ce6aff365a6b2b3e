//! Lines that the text alone, or a crash's own words, point at. These need no following.

use super::lex::{self, Comments, Token};
use super::line_of;
use crate::judge::{Mistake, Named, Part, Sign};

const PRINTERS: [&str; 10] =
    ["print", "println", "printf", "puts", "cout", "write", "log", "pprint", "Println", "putchar"];

/// The line of the user's file in which a crash happened.
pub fn crash_line(errors: &str, file: &str) -> Option<usize> {
    let number_after = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
    // Python lists the innermost frame last, and all the others list it first.
    let python = errors.rsplit_once(&format!("{file}\", line ")).and_then(|(_, rest)| number_after(rest));
    python.or_else(|| errors.split(&format!("{file}:")).skip(1).find_map(number_after))
}

/// The lines that compare with the digit 0, in a program that never stores that digit.
pub fn zero_for_hole(text: &str, comments: Comments) -> Vec<usize> {
    let tokens = lex::tokens(text, comments);
    let mut lines = Vec::new();
    for index in (2..tokens.len()).filter(|&index| matches!(tokens[index].text, "'0'" | "\"0\"")) {
        let next = |count: usize| tokens.get(index + count).map_or("", |token| token.text);
        let before = (tokens[index - 2].text, tokens[index - 1].text);
        let is_compared = matches!(
            before,
            ("=" | "!", "=") | (_, "case") | ("equals" | "index" | "indexOf" | "find" | "contains", "(")
        ) || matches!((next(1), next(2)), ("=" | "!", "=") | ("in", _));
        let is_printed = tokens[..index].iter().rev().take(4).any(|token| PRINTERS.contains(&token.text));
        if is_compared {
            lines.push(line_of(text, tokens[index].start));
        } else if !is_printed && before.1 != "-" {
            return Vec::new();
        }
    }
    lines.dedup();
    lines
}

/// The lines on which a mistake that has a name usually lies, best first.
pub fn of_mistake(text: &str, comments: Comments, named: &Named) -> Vec<usize> {
    let tokens = lex::tokens(text, comments);
    let lines_where = |is_wanted: &dyn Fn(usize) -> bool| {
        let mut lines: Vec<usize> =
            (0..tokens.len()).filter(|&it| is_wanted(it)).map(|it| line_of(text, tokens[it].start)).collect();
        lines.dedup();
        lines
    };
    let prints = || print_lines(text, &tokens);
    let says = |line: usize, part: &str| line_holds(text, line, part);
    match named.mistake.part() {
        Part::Limit => {
            let seen = if let Some(Sign::NeverAbove { tilts }) = named.sign { tilts } else { 10 };
            let bounds = |is_wanted: &dyn Fn(usize) -> bool| {
                let is_number = |index: usize| tokens[index].text.parse().is_ok_and(is_wanted);
                // A range of 10 as often sizes an array or a roll, so those come last.
                let tests = lines_where(&|index| is_number(index) && is_compared_or_named(&tokens, index));
                [tests, lines_where(&|index| is_number(index) && ends_range(&tokens, index))].concat()
            };
            let near = bounds(&|number| number.abs_diff(seen) <= 2);
            if near.is_empty() { bounds(&|number| number > 4) } else { near }
        }
        Part::Output if named.mistake == Mistake::ExtraOutput => of_extra_output(text, comments),
        Part::Output => {
            let mut lines = lines_where(&|index| {
                lex::starts_with(&tokens[index..], "- 1") && !says(line_of(text, tokens[index].start), ", 0")
            });
            lines.retain(|&line| ["return", "print", "cout", "ans", "res"].iter().any(|word| says(line, word)));
            prints().pop().into_iter().chain(lines.into_iter().rev()).collect()
        }
        Part::Count => prints()
            .into_iter()
            .filter(|&line| !says(line, "-1"))
            .chain(lines_where(&|index| is_count_returned(&tokens[index..])))
            .collect(),
        Part::Path if named.mistake == Mistake::PathLettersSwapped => lines_where(&|index| {
            let letters = tokens[index].text.trim_matches(['"', '\'']);
            tokens[index].is_literal()
                && letters.contains(['L', 'U', 'D'])
                && letters.chars().all(|it| "LRUD".contains(it))
        }),
        Part::Path => prints().into_iter().filter(|&line| !says(line, "-1")).rev().collect(),
        Part::Reading | Part::Tilt | Part::Outcome | Part::Search => Vec::new(),
    }
}

/// The lines that print, with those first that do not look like the answer's.
pub fn of_extra_output(text: &str, comments: Comments) -> Vec<usize> {
    let prints = print_lines(text, &lex::tokens(text, comments));
    let (answers, others): (Vec<usize>, Vec<usize>) = prints.into_iter().partition(|&it| line_holds(text, it, "-1"));
    others.into_iter().take(2).chain(answers).collect()
}

fn print_lines(text: &str, tokens: &[Token]) -> Vec<usize> {
    let printers = tokens.iter().filter(|token| PRINTERS.contains(&token.text));
    let mut lines: Vec<usize> = printers.map(|token| line_of(text, token.start)).collect();
    lines.dedup();
    lines
}

fn line_holds(text: &str, line: usize, part: &str) -> bool {
    text.lines().nth(line - 1).is_some_and(|it| it.contains(part))
}

fn is_count_returned(tokens: &[Token]) -> bool {
    let mut statement = tokens.iter().take(6).map(|token| token.text.to_lowercase());
    tokens[0].text == "return"
        && statement.any(|word| ["cnt", "count", "depth", "step", "turn", "time"].contains(&&*word))
}

fn text_before<'a>(tokens: &[Token<'a>], index: usize, count: usize) -> &'a str {
    index.checked_sub(count).map_or("", |it| tokens[it].text)
}

/// Whether a number is compared with, or is given a name such as a limit has.
fn is_compared_or_named(tokens: &[Token], index: usize) -> bool {
    let before = |count| text_before(tokens, index, count);
    let is_compared = matches!(before(1), "<" | ">") || before(1) == "=" && matches!(before(2), "<" | ">" | "=" | "!");
    let name = (if before(1) == "=" { before(2) } else { before(1) }).to_lowercase();
    is_compared || ["limit", "ans", "best", "min", "res"].iter().any(|word| name.contains(word))
}

fn ends_range(tokens: &[Token], index: usize) -> bool {
    let before = |count| text_before(tokens, index, count);
    before(2) == "range" && before(3) == "in" || before(4) == "range" || before(2) == "." && before(1) == "."
}
