//! Errors and warnings, with the place marked in the line that they are about.

use unicode_width::UnicodeWidthStr;

use super::{BOLD, RED, YELLOW, paint};
use crate::messages::{self, Locale, safe, say};
use crate::problem::{BadTiltInput, TiltInput};
use crate::read::{Place, ReadError};

/// How many characters of a long line are shown on each side of the mark.
const CONTEXT: usize = 40;

pub fn error(locale: Locale, text: &str) -> String {
    format!("{}: {text}", paint(RED, say!(locale, "error")))
}

pub fn warning(locale: Locale, text: &str) -> String {
    format!("{}: {text}", paint(YELLOW, say!(locale, "warning")))
}

pub fn read_error(locale: Locale, file: &str, error: &ReadError) -> String {
    let (cause, fix) = messages::read_cause(locale, error.kind());
    let text = located(locale, file, error.place(), &cause);
    fix.into_iter().fold(text, |text, fix| format!("{text}\n{}: {fix}", paint(BOLD, say!(locale, "fix"))))
}

pub fn bad_tilt_input(locale: Locale, file: &str, bad: &BadTiltInput) -> String {
    let (line, text) = match *bad {
        BadTiltInput::Board(ref error) => return read_error(locale, file, error),
        BadTiltInput::NoTilts(line) => (line, say!(locale, "exercise-no-tilts")),
        BadTiltInput::TooManyTilts(line) => {
            (line, say!(locale, "exercise-too-many-tilts", most = TiltInput::MOST_TILTS))
        }
        BadTiltInput::Outside(line, breach) => (line, messages::breach(locale, breach)),
    };
    format!("{file}: {}", say!(locale, "on-line", line, text))
}

/// A cause under its file's name, then its line with the place marked.
pub fn located(locale: Locale, file: &str, place: Option<&Place>, cause: &str) -> String {
    let Some(place) = place else { return format!("{file}: {cause}") };
    let shown = |skip: usize, take: usize| {
        safe(place.text.chars().skip(skip).take(take).collect::<String>().replace('\t', " "))
    };
    let at = place.column - 1;
    let first = at.saturating_sub(CONTEXT);
    let before = format!("{}{}", if first > 0 { "..." } else { "" }, shown(first, at - first));
    let more = if place.text.chars().nth(at + CONTEXT).is_some() { "..." } else { "" };
    let mark = " ".repeat(before.width()) + &paint(RED, "^".repeat(shown(at, 1).width().max(1)));

    let heading = say!(locale, "place", file, line = place.line, column = place.column);
    let number = place.line.to_string();
    let margin = " ".repeat(number.len());
    format!("{heading}: {cause}\n  {number} | {before}{}{more}\n  {margin} | {mark}", shown(at, CONTEXT))
}
