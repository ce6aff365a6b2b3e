//! The wording, in two languages. Each has one catalogue, in Fluent's format.

mod boards;
pub mod fault;
pub mod judge;
mod statement;

use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use boards::{breach, impossible, io_cause, outside_problem, read_cause, safe, violation};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
pub use statement::Statement;

/// The language in which people are spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::Korean, Self::English];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// For a system's or a browser's tag, such as `ko-KR`.
    pub fn of_tag(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("ko") { Self::Korean } else { Self::English }
    }

    const fn catalogue(self) -> &'static str {
        /// The catalogue, and the sentences that stand beside each check.
        macro_rules! whole {
            ($code:literal) => { whole!($code; "output" "start" "state" "tilt" "drops" "skipped" "order" "count" "limit") };
            ($code:literal; $($check:literal)*) => {
                concat!(include_str!(concat!($code, ".ftl")), $(include_str!(concat!("../explain/checks/", $check, ".", $code, ".ftl"))),*)
            };
        }
        match self {
            Self::English => whole!("en"),
            Self::Korean => whole!("ko"),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect("a language code")]);
        // The marks that isolate right-to-left text show up as litter in terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.catalogue().into()).expect("a test parses each catalogue");
        bundle.add_resource(resource).expect("a test finds repeated messages");
        bundle
    }

    /// A message, if the catalogue has it.
    pub fn lookup(self, key: &str, arguments: &FluentArgs) -> Option<String> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        let (bundle, mut errors) = (BUNDLES[self as usize].get_or_init(|| self.bundle()), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    pub fn word(self, key: &str, arguments: &FluentArgs) -> String {
        let text = self.lookup(key, arguments);
        debug_assert!(text.is_some(), "no message {key}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// Every message whose key has this prefix, with `{n}` and `{m}` left for a script to fill in.
    pub fn templates(self, prefix: &str) -> BTreeMap<&'static str, String> {
        let keys = self.catalogue().lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let blanks = FluentArgs::from_iter([("n", "{n}"), ("m", "{m}")]);
        keys.filter(|key| key.starts_with(prefix)).map(|key| (key, self.word(key, &blanks))).collect()
    }
}

/// Words a message: `say!(locale, "key", rows = 3, name)`.
macro_rules! say {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($locale:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let arguments: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), say!(@ $name $($value)?).into())),*];
        $locale.word(&$key, &arguments.into_iter().collect())
    }};
}
pub(crate) use say;

#[cfg(test)]
mod tests;
