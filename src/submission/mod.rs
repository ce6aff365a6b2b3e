//! Finds the program, its language and its form, in what a user hands in.
//! The user's file is never touched: every rewrite makes a copy.

mod answer;
pub mod c_family;
mod embedded;
pub mod files;
pub mod java;
pub mod language;
pub mod obstacles;
mod patch;
mod prose;
mod visual_studio;

use std::path::{Path, PathBuf};

use crate::dialect::{self, lex};
use crate::read::decode::{decode_file, utf16_of};
pub use answer::NoAnswer;
use embedded::Snippet;
pub use language::Language;

/// What a copy of the program is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Built just as the user's file was.
    Judging,
    /// Built quickly, for a few runs.
    Probing,
    /// With the address and undefined-behaviour sanitizers.
    Sanitizing,
    /// With the helper that switches edits on, and counts statements.
    Switching,
    /// With the helper that records a whole run.
    Recording,
}

pub const MAX_SOURCE: usize = 16 << 20;

pub struct Submission {
    /// The file's name without its folders.
    pub name: String,
    /// Where files that belong with it may lie.
    pub folder: Option<PathBuf>,
    pub language: &'static Language,
    /// The program, each line of it on the line that it has in the file.
    pub text: String,
    /// The whole file, unless its lines are not the program's, as in a notebook.
    file: Option<String>,
    is_utf8: bool,
    /// The first line that had a space which only looks like one. They are all plain in `text`.
    pub odd_space: Option<usize>,
}

#[derive(Debug)]
pub enum Unusable {
    TooLarge,
    UnknownLanguage,
    DamagedNotebook(serde_json::Error),
    NoProgram,
    /// These lines amid prose look like the program, but are not well formed as they are.
    KeepLines {
        first: usize,
        last: usize,
    },
    /// Several blocks could be the program, or the one that was asked for is not among them.
    ChooseFrom(Vec<Candidate>),
}

#[derive(Debug)]
pub struct Candidate {
    pub line: usize,
    pub language: &'static str,
}

impl Submission {
    /// With no `path` the bytes are from standard input. `block` counts the candidates from 1.
    pub fn new(
        path: Option<&Path>,
        bytes: &[u8],
        asked: Option<&'static Language>,
        block: Option<usize>,
    ) -> Result<Self, Unusable> {
        if bytes.len() > MAX_SOURCE {
            return Err(Unusable::TooLarge);
        }
        let mut text = decode_file(bytes);
        let has_bare_returns = text.contains('\r') && !text.contains('\n');
        if has_bare_returns {
            text = text.replace('\r', "\n").into();
        }
        let file = String::from_utf8(bytes.into()).unwrap_or_else(|_| text.to_string());
        let extension =
            path.and_then(Path::extension).map(|it| it.to_string_lossy().to_lowercase()).unwrap_or_default();
        let has_fence = || text.lines().any(|line| line.starts_with("```"));
        let (language, text) = match (&*extension, Language::named(&extension)) {
            ("ipynb", _) => {
                let cells = embedded::in_notebook(&text).map_err(Unusable::DamagedNotebook)?;
                choose(&cells, asked, block, |_, _| true)?
            }
            ("html" | "htm", _) => amid_prose(&prose::of_html(&text), asked, block)?,
            (extension, None) if matches!(extension, "md" | "markdown" | "mdx") || has_fence() => {
                match choose(&embedded::in_markdown(&text), asked, block, embedded::supplies) {
                    Err(Unusable::NoProgram) if !has_fence() => amid_prose(&text, asked, block)?,
                    found => found?,
                }
            }
            (_, named) => match asked.or(named) {
                Some(language) => (language, text.into_owned()),
                None => amid_prose(&text, None, block).map_err(|unusable| match unusable {
                    Unusable::NoProgram => Unusable::UnknownLanguage,
                    other => other,
                })?,
            },
        };
        let (text, odd_space) = with_plain_spaces(text, language);
        let name = path.and_then(Path::file_name).map_or_else(|| "<stdin>".into(), |it| it.to_string_lossy().into());
        let folder = path.and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        let file = (!matches!(&*extension, "ipynb" | "html" | "htm") && utf16_of(bytes).is_none() && !has_bare_returns)
            .then_some(file);
        Ok(Self { name, folder, language, text, file, is_utf8: str::from_utf8(bytes).is_ok(), odd_space })
    }

    /// A program that is known to be in this language.
    #[cfg(any(test, feature = "web"))]
    pub fn of_text(name: String, text: &str, language: &'static Language) -> Self {
        // Code that is copied from a post or a chat often comes with its fence.
        let is_fenced = text.trim_start().starts_with("```");
        let found = is_fenced.then(|| Self::new(None, text.as_bytes(), Some(language), None).ok()).flatten();
        let program = found.map_or_else(|| text.into(), |found| found.text);
        let (program, odd_space) = with_plain_spaces(program, language);
        Self { name, folder: None, language, text: program, file: Some(text.into()), is_utf8: true, odd_space }
    }

    /// Whether it is a whole program. A `.cpp` file needs nothing that C lacks.
    #[cfg(feature = "cli")]
    pub fn is_whole(&self) -> bool {
        let language = if *self.language == language::CPP { &language::C } else { self.language };
        language.is_whole_program(&self.text)
    }

    /// A diff that turns the user's file into one with this text as its program.
    pub fn patch(&self, fixed: &str) -> Option<String> {
        patch::diff(&self.name, self.file.as_ref()?, &self.text, fixed, self.is_utf8)
    }
}

/// The program in a text that has no fences.
fn amid_prose(
    text: &str,
    asked: Option<&'static Language>,
    number: Option<usize>,
) -> Result<(&'static Language, String), Unusable> {
    let blocks = prose::in_plain_text(text);
    let (language, program) = choose(&blocks, asked, number, |_, _| false)?;
    let is_all = program.trim() == text.replace('\r', "").trim();
    // An error in it may come of where we cut it, so it would be no verdict on the program.
    let (plain, _) = with_plain_spaces(program.clone(), language);
    if !is_all && language.dialect.is_some_and(|dialect| !dialect::is_well_formed(&plain, dialect)) {
        let first = program.lines().take_while(|line| line.is_empty()).count() + 1;
        return Err(Unusable::KeepLines { first, last: program.trim_end().lines().count() });
    }
    Ok((language, program))
}

/// Blogs indent with spaces that only JavaScript takes. It gives the first line on which one is not in a comment or a text.
fn with_plain_spaces(text: String, language: &Language) -> (String, Option<usize>) {
    const ODD: [char; 4] = ['\u{A0}', '\u{2003}', '\u{3000}', '\u{200B}'];
    if !text.contains(ODD) || *language == language::JAVASCRIPT {
        return (text, None);
    }
    let marked = text.replace(ODD, "§");
    let first = lex::tokens(&marked, language.comments).into_iter().find(|token| token.text == "§");
    match first.map(|token| token.line) {
        None => (text, None),
        line => (text.replace('\u{200B}', "").replace(ODD, " "), line),
    }
}

/// The block that is a whole program, with the earlier ones that `belong` with it.
fn choose(
    blocks: &[Snippet],
    asked: Option<&'static Language>,
    number: Option<usize>,
    belongs: fn(&Snippet, &str) -> bool,
) -> Result<(&'static Language, String), Unusable> {
    let allowed = || language::ALL.into_iter().filter(|it| asked.is_none_or(|asked| asked == *it));
    let is_tagged = |block: &Snippet, language: &Language| language.names.contains(&&*block.tag);
    // Posts often carry no tag, or that of the blog's default language.
    let whole_in = |block: &Snippet| {
        let fitting = allowed().filter(|language| language.is_whole_program(&block.code));
        fitting.min_by_key(|language| !is_tagged(block, language))
    };
    let whole: Vec<(&Snippet, &Language)> = blocks.iter().filter_map(|block| Some((block, whole_in(block)?))).collect();
    if whole.is_empty() {
        let in_pieces = allowed().map(|it| (it, embedded::joined(blocks.iter().filter(|block| is_tagged(block, it)))));
        return in_pieces.into_iter().find(|(it, text)| it.is_whole_program(text)).ok_or(Unusable::NoProgram);
    }
    let chosen = number.or((whole.len() == 1).then_some(1)).and_then(|number| whole.get(number - 1));
    let Some(&(program, language)) = chosen else {
        let candidate =
            |(block, language): (&Snippet, &Language)| Candidate { line: block.line, language: language.name };
        return Err(Unusable::ChooseFrom(whole.into_iter().map(candidate).collect()));
    };

    let mut parts = vec![program];
    for block in blocks.iter().rev().filter(|block| block.line < program.line) {
        if language.is_script
            && block.tag == program.tag
            && whole_in(block).is_none()
            && belongs(block, &embedded::joined(parts.clone()))
        {
            parts.insert(0, block);
        }
    }
    Ok((language, embedded::joined(parts)))
}
