//! A value that a program had.

use std::fmt::{self, Display, Write};

use serde_json::Value as Json;

use crate::dialect::{Named, Part};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// What cannot be looked at, such as a library's object or the memory behind a pointer.
    Unknown,
    Integer(i64),
    /// A truth value, a null, a fraction or a huge number, as its language writes it.
    Word(String),
    Text(String),
    /// An array of characters, without the zeros at its end.
    Letters(Vec<char>),
    /// The first items of a collection that has `count` in all.
    Items {
        collection: Collection,
        count: usize,
        first: Vec<Self>,
    },
    Fields(Vec<(String, Self)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    List,
    Tuple,
    Set,
    /// Each item is a pair.
    Map,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Key {
    Index(i64),
    Field(String),
    /// A key of a map, as it is shown.
    Other(String),
}

impl Value {
    pub(super) fn of_json(json: &Json) -> Self {
        match json {
            Json::Number(number) => number.as_i64().map_or_else(|| Self::huge(number), Self::Integer),
            Json::String(text) if let Some(text) = text.strip_prefix('\'') => Self::Text(text.into()),
            Json::String(text) if let Some(letters) = text.strip_prefix('[') => {
                Self::Letters(letters.chars().collect())
            }
            Json::String(word) => Self::Word(word.clone()),
            Json::Array(parts) if let [Json::String(bracket), Json::Number(count), rest @ ..] = &parts[..] => {
                let field = |pair: &[Json]| (pair[0].as_str().unwrap_or_default().to_owned(), Self::of_json(&pair[1]));
                let collection = match &**bracket {
                    "." => return Self::Fields(rest.chunks_exact(2).map(field).collect()),
                    "(" => Collection::Tuple,
                    "{" => Collection::Set,
                    ":" => Collection::Map,
                    _ => Collection::List,
                };
                let count = count.as_u64().and_then(|it| it.try_into().ok()).unwrap_or(usize::MAX);
                Self::Items { collection, count, first: rest.iter().map(Self::of_json).collect() }
            }
            _ => Self::Unknown,
        }
    }

    /// Past 64 bits only its first digits have been read.
    fn huge(number: &serde_json::Number) -> Self {
        number.as_u64().map_or(Self::Unknown, |it| Self::Word(it.to_string()))
    }

    pub const fn is_compound(&self) -> bool {
        matches!(self, Self::Items { .. } | Self::Fields(_) | Self::Letters(_))
    }

    /// Whether it is a map whose keys are words, which serves as an object: `{'red': (1, 2), 'count': 0}`.
    pub fn is_a_record(&self) -> bool {
        let is_named = |pair: &Self| matches!(pair.part(&Key::Index(0)), Some(Self::Text(name)) if name.chars().all(|it| it.is_alphabetic() || it == '_'));
        matches!(self, Self::Items { collection: Collection::Map, first, .. } if first.iter().all(is_named))
    }

    /// The parts that an index or a field's name leads to, apart from letters.
    pub fn parts(&self) -> Vec<(Key, &Self)> {
        match self {
            Self::Items { collection: Collection::List | Collection::Tuple, first, .. } => {
                (0..).map(Key::Index).zip(first).collect()
            }
            Self::Fields(fields) => fields.iter().map(|(name, value)| (Key::Field(name.clone()), value)).collect(),
            Self::Items { first, .. } if self.is_a_record() => first
                .iter()
                .filter_map(|pair| Some((Key::of(pair.part(&Key::Index(0))?), pair.part(&Key::Index(1))?)))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn part(&self, key: &Key) -> Option<&Self> {
        match (self, key) {
            (Self::Items { collection: Collection::List | Collection::Tuple, first, .. }, Key::Index(index)) => {
                first.get(usize::try_from(*index).ok()?)
            }
            (Self::Fields(fields), Key::Field(name)) => fields.iter().find(|it| it.0 == *name).map(|it| &it.1),
            (Self::Items { .. }, Key::Other(_)) => self.parts().into_iter().find(|it| it.0 == *key).map(|it| it.1),
            _ => None,
        }
    }

    pub fn at(&self, path: &[Key]) -> Option<&Self> {
        path.iter().try_fold(self, Self::part)
    }

    /// The item at an index as a number, which for a letter is its code.
    pub fn code_at(&self, index: usize) -> Option<i64> {
        let letter = match self {
            Self::Letters(letters) => letters.get(index).copied(),
            Self::Text(text) => text.chars().nth(index),
            _ => return self.part(&Key::Index(index.try_into().ok()?))?.code(),
        };
        letter.map(|it| u32::from(it).into())
    }

    pub fn code(&self) -> Option<i64> {
        match self {
            Self::Integer(number) => Some(*number),
            Self::Text(text) if text.chars().count() == 1 => self.code_at(0),
            _ => None,
        }
    }
}

impl Key {
    pub fn path_of(named: &Named) -> Vec<Self> {
        let key = |part: &Part| match part {
            Part::Field(name) => Some(Self::Field(name.clone())),
            Part::Constant(index) => Some(Self::Index(*index)),
            Part::Index(_) => None,
        };
        named.path.iter().map_while(key).collect()
    }

    pub(super) fn of(value: &Value) -> Self {
        if let Value::Integer(index) = value { Self::Index(*index) } else { Self::Other(value.to_string()) }
    }
}

impl Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Index(index) => write!(out, "[{index}]"),
            Self::Field(name) => write!(out, ".{name}"),
            Self::Other(text) => write!(out, "[{text}]"),
        }
    }
}

/// It is the same in every language that a report is worded in.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown => out.write_char('?'),
            Self::Integer(number) => number.fmt(out),
            Self::Word(word) => out.write_str(word),
            Self::Text(text) if text.chars().count() == 1 => write!(out, "'{}'", text.escape_debug()),
            Self::Text(text) => write!(out, "\"{}\"", text.escape_debug()),
            Self::Letters(letters) => write!(out, "[{}]", letters.iter().collect::<String>().escape_debug()),
            Self::Fields(fields) => {
                let fields: Vec<String> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
                write!(out, "{{{}}}", fields.join(", "))
            }
            Self::Items { collection, count, first } => {
                let item = |item: &Self| match item {
                    Self::Items { first, .. } if *collection == Collection::Map && first.len() == 2 => {
                        format!("{}: {}", first[0], first[1])
                    }
                    _ => item.to_string(),
                };
                let items: Vec<String> =
                    first.iter().map(item).chain((first.len() < *count).then(|| "…".into())).collect();
                let [open, close] = match collection {
                    Collection::List => ['[', ']'],
                    Collection::Tuple => ['(', ')'],
                    Collection::Set | Collection::Map => ['{', '}'],
                };
                write!(out, "{open}{}{close}", items.join(", "))
            }
        }
    }
}
