//! Tests of a player's counts, on which gates, cards and endings can depend.

use crate::{engine::limits, games::race::limits::MAX_TESTS, language::message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Holds when all of its tests do. It names a token by `T`: a name in a design, and an index on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(bound(serialize = "Test<T>: Serialize", deserialize = "Test<T>: Deserialize<'de>"))]
#[schemars(rename = "Condition", bound = "Test<T>: JsonSchema", description = "Tests, all of which must hold.")]
pub struct Condition<T = String>(#[serde(deserialize_with = "limits::list::<_, _, MAX_TESTS>")] pub Vec<Test<T>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test<T = String> {
    pub counted: Counted<T>,
    pub at_least: Option<i32>,
    pub at_most: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counted<T = String> {
    Token(T),
    Coins,
    Laps,
    /// The total of this turn's dice.
    Throw,
}

/// A test as a file holds it: flat, so that an error keeps its place and a stray field is noticed.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(description = "Bounds on a token's count, or on the player's coins, their laps or the throw.")]
struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    of: Option<Of>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_most: Option<i32>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum Of {
    Coins,
    Laps,
    Throw,
}

impl<T> Default for Condition<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Condition<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn counts_coins(&self) -> bool {
        self.0.iter().any(|test| matches!(test.counted, Counted::Coins))
    }

    pub fn tokens(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(|test| if let Counted::Token(token) = &test.counted { Some(token) } else { None })
    }

    pub fn tokens_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0
            .iter_mut()
            .filter_map(|test| if let Counted::Token(token) = &mut test.counted { Some(token) } else { None })
    }

    /// The same condition, naming its tokens another way.
    pub fn renamed<U>(&self, name: impl Fn(&T) -> Option<U>) -> Option<Condition<U>> {
        let renamed = |test: &Test<T>| {
            let counted = match &test.counted {
                Counted::Token(token) => Counted::Token(name(token)?),
                Counted::Coins => Counted::Coins,
                Counted::Laps => Counted::Laps,
                Counted::Throw => Counted::Throw,
            };
            Some(Test { counted, at_least: test.at_least, at_most: test.at_most })
        };
        self.0.iter().map(renamed).collect::<Option<_>>().map(Condition)
    }
}

impl<T> Test<T> {
    pub fn at_least(least: i32, counted: Counted<T>) -> Self {
        Self { counted, at_least: Some(least), at_most: None }
    }

    pub fn at_most(most: i32, counted: Counted<T>) -> Self {
        Self { counted, at_least: None, at_most: Some(most) }
    }

    pub fn admits(&self, count: i64) -> bool {
        self.at_least.is_none_or(|least| count >= least.into()) && self.at_most.is_none_or(|most| count <= most.into())
    }
}

impl Serialize for Test {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (token, of) = match &self.counted {
            Counted::Token(name) => (Some(name.clone()), None),
            Counted::Coins => (None, Some(Of::Coins)),
            Counted::Laps => (None, Some(Of::Laps)),
            Counted::Throw => (None, Some(Of::Throw)),
        };
        Record { token, of, at_least: self.at_least, at_most: self.at_most }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Test {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Record { token, of, at_least, at_most } = Record::deserialize(from)?;
        let counted = match (token, of) {
            (Some(name), None) => Counted::Token(name),
            (None, Some(Of::Coins)) => Counted::Coins,
            (None, Some(Of::Laps)) => Counted::Laps,
            (None, Some(Of::Throw)) => Counted::Throw,
            _ => return Err(serde::de::Error::custom(message!("file-test-counts-one"))),
        };
        at_least.or(at_most).ok_or_else(|| serde::de::Error::custom(message!("file-test-needs-bound")))?;
        Ok(Self { counted, at_least, at_most })
    }
}

impl JsonSchema for Test {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Test".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Record::json_schema(generator)
    }
}
