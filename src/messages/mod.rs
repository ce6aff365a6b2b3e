//! The wording, in two languages. Each has one catalogue, in Fluent's format.

mod boards;
pub mod judge;

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

pub use boards::{impossible, io_cause, outside_problem, read_cause, safe, violation};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();

impl Language {
    pub const ALL: [Self; 2] = [Self::Korean, Self::English];

    pub const fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// Makes this the language of the run. It has effect only before the first message.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn current() -> Self {
        *CHOSEN.get_or_init(|| match sys_locale::get_locale() {
            Some(locale) if locale.split(['-', '_']).next() == Some("ko") => Self::Korean,
            _ => Self::English,
        })
    }

    const fn catalogue(self) -> &'static str {
        [include_str!("en.ftl"), include_str!("ko.ftl")][self as usize]
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect("a language code")]);
        // The marks that isolate right-to-left text show up as litter in terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.catalogue().into()).expect("a test parses each catalogue");
        bundle.add_resource(resource).expect("a test finds repeated messages");
        bundle
    }
}

/// A message in the language of the run, if the catalogue has it.
pub fn lookup(key: &str, arguments: &FluentArgs) -> Option<String> {
    static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::current().bundle());
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(BUNDLE.get_message(key)?.value()?, Some(arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text)
}

pub fn word(key: &str, arguments: &FluentArgs) -> String {
    let text = lookup(key, arguments);
    debug_assert!(text.is_some(), "no message {key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// Every message whose key has this prefix, with `{n}` and `{m}` left for a script to fill in.
pub fn templates(prefix: &str) -> BTreeMap<&'static str, String> {
    let keys = Language::current().catalogue().lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let blanks = FluentArgs::from_iter([("n", "{n}"), ("m", "{m}")]);
    keys.filter(|key| key.starts_with(prefix)).map(|key| (key, word(key, &blanks))).collect()
}

/// Words a message: `say!("key", rows = 3, name)`.
macro_rules! say {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), say!(@ $name $($value)?).into())),*];
        $crate::messages::word(&$key, &arguments.into_iter().collect())
    }};
}
pub(crate) use say;

#[cfg(test)]
mod tests;
