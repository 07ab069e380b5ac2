//! Something to say, before it is put into any language.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    /// With none it costs nothing to make or drop, so that the rules can have a refusal ready at every step.
    pub args: Option<Box<[(&'static str, Arg)]>>,
}

/// A named part of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// Someone's own words, or the key of a variant.
    Text(String),
    /// It chooses a plural, and is written as the language writes numbers.
    Number(i64),
    /// A whole number of tenths or hundredths, and its places.
    Decimal(i64, u8),
    Message(Message),
    And(Vec<Arg>),
    Or(Vec<Arg>),
}

/// `message!("log-pays", who, sum = price)`. The id is a literal, so that a test can compare it with the catalogues.
macro_rules! message {
    ($id:literal $(,)?) => { $crate::language::Message { id: $id, args: None } };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::Message {
            id: $id,
            args: Some(Box::new([$((stringify!($name), $crate::language::message!(@value $name $($value)?).into())),+])),
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// A message, in words at once.
macro_rules! say {
    ($language:expr, $($message:tt)+) => { $language.say(&$crate::language::message!($($message)+)) };
}
pub(crate) use say;

impl Message {
    /// A share in a sentence. Only none is 0%, and only all is 100%.
    pub fn percent(share: f64) -> Self {
        match share {
            0.0 | 0.01..0.995 | 1.0.. => message!("percent", count = (share * 100.0).round_ties_even() as i64),
            ..0.01 => message!("percent-tiny"),
            _ => message!("percent-almost-all"),
        }
    }

    /// Words that no catalogue has: someone's own, or a library's.
    pub fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }
}

impl Arg {
    /// "A, B and C".
    pub fn and(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::And(items.into_iter().map(Into::into).collect())
    }

    pub fn or(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Or(items.into_iter().map(Into::into).collect())
    }

    /// "A, B and 5 more".
    pub fn some(items: impl IntoIterator<Item = impl Into<Self>>, most: usize) -> Self {
        let mut items = items.into_iter();
        let shown = Vec::from_iter(items.by_ref().take(most).map(Into::into));
        let count = items.count();
        Self::and(shown.into_iter().chain((count > 0).then(|| message!("list-more", count).into())))
    }

    /// "12.5".
    pub fn decimal(number: f64, places: u8) -> Self {
        Self::Decimal((number * 10f64.powi(places.into())).round_ties_even() as i64, places)
    }

    /// A number that names something, such as a cell, and so is never grouped.
    pub fn label(number: impl Display) -> Self {
        Self::Text(number.to_string())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<bool> for Arg {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

macro_rules! args_from {
    ($variant:ident, $convert:expr, $($source:ty),+) => {
        $(impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        })+
    };
}
args_from!(Text, String::from, String, &String, &str);
args_from!(Number, |number| i64::try_from(number).unwrap_or(i64::MAX), u64, usize);
args_from!(Number, i64::from, u8, u16, u32, i32, i64);
