//! The values that flags take.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::progress;
use crate::course::Tell;
use crate::hardest::Shard;
use crate::messages::{Locale, say};
use crate::package::Format;
use crate::problem::{Problem, Task};
use crate::solve::Method;
use crate::submission::language::{self, Language};

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum BadValue {
    Number { least: u64, most: u64 },
    Span,
    Seconds,
    Limit,
    Share,
    Shard,
    Language,
}

impl BadValue {
    pub fn worded(self, locale: Locale) -> String {
        match self {
            Self::Number { least, most } => {
                say!(locale, "value-number", least = least.to_string(), most = most.to_string())
            }
            Self::Span => say!(locale, "value-span"),
            Self::Seconds => say!(locale, "value-seconds"),
            Self::Limit => say!(locale, "value-limit"),
            Self::Share => say!(locale, "value-share"),
            Self::Shard => say!(locale, "value-shard"),
            Self::Language => say!(locale, "value-choices", choices = language::ALL.map(|it| it.names[0]).join(", ")),
        }
    }
}

pub fn language(text: &str) -> Result<&'static Language, BadValue> {
    Language::named(text).ok_or(BadValue::Language)
}

pub fn number(allowed: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, BadValue> + Clone {
    move |text| {
        let refusal = BadValue::Number { least: *allowed.start() as u64, most: *allowed.end() as u64 };
        text.parse().ok().filter(|number| allowed.contains(number)).ok_or(refusal)
    }
}

/// `A`, or `A..B` with both ends included.
pub fn span(allowed: RangeInclusive<usize>) -> impl Fn(&str) -> Result<RangeInclusive<usize>, BadValue> + Clone {
    let number = number(allowed);
    move |text| {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Some(number(first)?..=number(last)?).filter(|span| !span.is_empty()).ok_or(BadValue::Span)
    }
}

pub fn seed(text: &str) -> Result<u64, BadValue> {
    text.parse().map_err(|_| BadValue::Number { least: 0, most: u64::MAX })
}

/// Picks a seed if none was given, and tells it so that the run can be repeated.
pub fn seed_or_new(locale: Locale, seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(0) >> 32;
        progress::tell(&say!(locale, "seed-picked", seed = seed.to_string()));
        seed
    })
}

pub fn seconds(text: &str) -> Result<Duration, BadValue> {
    const YEAR: f64 = 365.0 * 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=YEAR).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue::Seconds)
}

pub fn time_limit(text: &str) -> Result<Duration, BadValue> {
    seconds(text).ok().filter(|limit| !limit.is_zero()).ok_or(BadValue::Limit)
}

/// `0.25` or `25%`.
pub fn share(text: &str) -> Result<f64, BadValue> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let share = number.parse::<f64>().ok().map(|number| number / whole);
    share.filter(|share| (0.0..=1.0).contains(share)).ok_or(BadValue::Share)
}

pub fn shard(text: &str) -> Result<Shard, BadValue> {
    let parts = text
        .split_once('/')
        .and_then(|(number, of)| Some(Shard { number: number.parse().ok()?, of: of.parse().ok()? }));
    parts.filter(|shard| (1..=shard.of).contains(&shard.number)).ok_or(BadValue::Shard)
}

pub fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(["bfs", "backtrack"])
        .map(|name| if name == "bfs" { Method::BreadthFirst } else { Method::Backtrack })
}

// Limits in place of the language's own.
#[derive(clap::Args, Clone, Copy)]
pub struct LimitFlags {
    #[arg(long, value_name = "S", value_parser = time_limit)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = number(1..=1 << 20))]
    memory_limit: Option<usize>,
}

impl LimitFlags {
    pub const fn time(self) -> Option<Duration> {
        self.time_limit
    }

    /// In bytes.
    pub fn memory(self) -> Option<u64> {
        self.memory_limit.map(|mebibytes| (mebibytes as u64) << 20)
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = number(1..=1024))]
    threads: Option<usize>,
}

impl Threads {
    pub fn count(self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        self.threads.unwrap_or_else(|| *CORES)
    }

    /// Sizes the pool that parallel work runs in.
    pub fn apply(self) {
        // It fails only if the pool exists already, and then that one serves.
        _ = rayon::ThreadPoolBuilder::new().num_threads(self.count()).build_global();
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        strum::VariantArray::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

impl ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.number().to_string()))
    }
}

impl ValueEnum for Task {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

impl ValueEnum for Tell {
    fn value_variants<'a>() -> &'a [Self] {
        strum::VariantArray::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

impl ValueEnum for Locale {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}
