//! Finds where a program opens files, and points those paths into the folder that it runs in.

use crate::dialect::Splices;
use crate::dialect::lex::{self, Comments, Token};

/// The board, for a program that reads a file of any name.
pub const INPUT: &str = "input.txt";
/// Read as the output, if nothing was printed.
pub const OUTPUT: &str = "output.txt";
/// The board as `/dev/stdin` gives it. Unlike [`INPUT`] it is always there.
pub const STANDARD_INPUT: &str = "stdin.txt";

/// A way to open a file.
pub struct Opener {
    /// Its tokens up to the bracket, set apart by spaces.
    pub call: &'static str,
    pub access: Access,
    pub path: PathArgument,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    /// A mode, a type or the file's name tells.
    Either,
}

#[derive(Clone, Copy)]
pub enum PathArgument {
    First,
    Second,
    /// The first, but only a literal one, since the call takes streams too.
    FirstIfLiteral,
    /// The arguments are the parts of one path.
    All,
    /// The first, which names a resource of Java's class path.
    Resource,
}

impl Opener {
    pub const fn new(call: &'static str, access: Access, path: PathArgument) -> Self {
        Self { call, access, path }
    }
}

struct Opening {
    path: std::ops::Range<usize>,
    line: usize,
    file: &'static str,
    /// A class looks for a resource in its package, unless the name starts with a slash. A loader takes no slash.
    needs_slash: bool,
}

pub fn redirected(text: &str, openers: &[Opener]) -> String {
    let mut splices = Splices::default();
    for Opening { path, file, needs_slash, .. } in openings(&lex::tokens(text, Comments::Slashes), openers) {
        splices.replace(path, format!("\"{}{file}\"", if needs_slash { "/" } else { "" }));
    }
    splices.apply_keeping_lines(text)
}

/// The lines that open anything but the standard streams.
pub fn lines(text: &str, comments: Comments, openers: &[Opener]) -> Vec<usize> {
    let openings = openings(&lex::tokens(text, comments), openers);
    let mut lines: Vec<usize> = openings.iter().filter(|it| it.file != STANDARD_INPUT).map(|it| it.line).collect();
    lines.dedup();
    lines
}

fn openings(tokens: &[Token], openers: &[Opener]) -> Vec<Opening> {
    let at = |index| openers.iter().find_map(|opener| opening_at(tokens, index, opener));
    (0..tokens.len()).filter_map(at).collect()
}

fn opening_at(tokens: &[Token], index: usize, opener: &Opener) -> Option<Opening> {
    if !lex::starts_with(&tokens[index..], opener.call) {
        return None;
    }
    let mut bracket = index + opener.call.split(' ').count();
    // A stream is opened where it is declared: `ifstream in("path")`.
    let is_stream = opener.call.ends_with("stream");
    if is_stream && tokens.get(bracket)?.is_word() {
        bracket += 1;
    }
    if !matches!((tokens.get(bracket)?.text, is_stream), ("(", _) | ("{", true)) {
        return None;
    }
    // Anybody's class can have a method `open`.
    let receiver = if opener.call.starts_with('.') { Some(stream_type(tokens, index)?) } else { None };

    let arguments = lex::arguments(tokens, bracket)?;
    let path = match opener.path {
        PathArgument::First | PathArgument::Resource => *arguments.first()?,
        PathArgument::Second => *arguments.get(1)?,
        PathArgument::FirstIfLiteral => arguments.first().filter(|path| path[0].is_literal())?,
        PathArgument::All => Some(&tokens[bracket + 1..lex::closing(tokens, bracket)?]).filter(|it| !it.is_empty())?,
    };
    let mentions = |part: &str| path.iter().any(|token| token.text.contains(part));
    if matches!(path[0].text, "0" | "1" | "2") || mentions("FileDescriptor") || mentions("dev/stdout") {
        return None;
    }
    let is_mode_writing =
        |token: &Token| token.text == "out" || ["\"w", "\"a"].iter().any(|it| token.text.starts_with(it));
    let mut modes = arguments.iter().copied().flatten().filter(|token| token.start >= lex::span(path).end).peekable();
    let is_written = match opener.access {
        Access::Read => false,
        Access::Write => true,
        Access::Either if receiver.is_some_and(|name| name != "fstream") => receiver == Some("ofstream"),
        Access::Either if modes.peek().is_some() => modes.any(is_mode_writing),
        Access::Either => mentions("out") && !mentions("input"),
    };
    let file = match is_written {
        true => OUTPUT,
        false if mentions("dev/stdin") => STANDARD_INPUT,
        false => INPUT,
    };
    let is_of_a_loader =
        tokens[index.saturating_sub(4)..=index].iter().any(|token| token.text.to_lowercase().contains("loader"));
    let needs_slash = matches!(opener.path, PathArgument::Resource) && !is_of_a_loader;
    Some(Opening { path: lex::span(path), line: path[0].line, file, needs_slash })
}

/// The type of the file stream that is named before the dot at `dot`.
fn stream_type<'a>(tokens: &[Token<'a>], dot: usize) -> Option<&'a str> {
    let name = tokens[dot.checked_sub(1)?].text;
    tokens.windows(2).find(|pair| pair[0].text.ends_with("fstream") && pair[1].text == name).map(|pair| pair[0].text)
}
