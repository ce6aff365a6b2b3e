//! Prints help, or says in the user's language what is wrong with the command line.

use std::error::Error;
use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use super::progress;
use super::values::BadValue;
use super::{Abort, Exit, help, output};
use crate::messages::{Locale, safe, say};

/// The language that `--lang` asks for, read ahead of parsing since errors are worded during it.
pub fn locale_in(words: &[OsString]) -> Option<Locale> {
    let words: Vec<_> = words.iter().take_while(|word| *word != "--").map(|word| word.to_string_lossy()).collect();
    Locale::ALL.into_iter().find(|locale| {
        let code = locale.code();
        words.windows(2).any(|pair| pair == ["--lang", code] || pair[1].strip_prefix("--lang=") == Some(code))
    })
}

pub fn explain(locale: Locale, command: Command, words: &[OsString]) -> Result<Exit, Abort> {
    let mut command = help::worded(locale, command);
    // `marbles help COMMAND` takes no flags, and `--lang` has had its effect already.
    let is_kept = |word: &&OsString| {
        words.get(1).is_none_or(|it| it != "help") || !word.to_string_lossy().split('=').next().eq(&Some("--lang"))
    };
    let words = &words[..words.iter().take_while(is_kept).count()];
    let error = command.try_get_matches_from_mut(words).expect_err("wording does not change what parses");
    let context = |kind| error.get(kind).map(safe).filter(|text| !text.is_empty());
    let [flag, value] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue].map(|kind| context(kind).unwrap_or_default());
    let cause = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return output::conclude(&error.render().ansi().to_string(), Exit::Done);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            progress::tell(command.render_help().ansi().to_string().trim_end());
            return Ok(Exit::BadInput);
        }
        ErrorKind::InvalidSubcommand => {
            say!(locale, "usage-unknown", word = context(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        ErrorKind::UnknownArgument => say!(locale, "usage-unknown", word = flag),
        ErrorKind::InvalidValue if value.is_empty() => say!(locale, "usage-no-value", flag),
        ErrorKind::InvalidValue => {
            let why = say!(locale, "value-choices", choices = context(ContextKind::ValidValue).unwrap_or_default());
            say!(locale, "usage-bad-value", flag, value, why)
        }
        ErrorKind::ValueValidation => {
            let why = error.source().and_then(|it| it.downcast_ref::<BadValue>()).map(|it| it.worded(locale));
            say!(locale, "usage-bad-value", flag, value, why = why.unwrap_or_default())
        }
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            Some(other) if other != flag => say!(locale, "usage-conflict", flag, other),
            _ => say!(locale, "usage-repeated", flag),
        },
        ErrorKind::MissingRequiredArgument => say!(locale, "usage-missing", flag),
        _ => say!(locale, "usage-unreadable", flag),
    };

    let similar = context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand));
    let subcommand =
        words.iter().skip(1).find_map(|word| command.find_subcommand(word)).filter(|it| it.get_name() != "help");
    let command = subcommand.map_or_else(|| "marbles".to_owned(), |it| format!("marbles {}", it.get_name()));
    let lines = [
        Some(cause),
        similar.map(|similar| say!(locale, "usage-similar", similar)),
        Some(say!(locale, "usage-see-help", command)),
    ];
    Err(Abort::BadInput(lines.into_iter().flatten().collect::<Vec<_>>().join("\n")))
}
