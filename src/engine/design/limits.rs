//! Readers that refuse a value past its limit as they meet it, so that the error has a place.

use crate::{
    engine::{Grid, words},
    language::message,
};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    marker::PhantomData,
};

/// A list of at most `MAX` items.
pub fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>, const MAX: usize>(from: D) -> Result<Vec<T>, D::Error> {
    struct Bounded<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == self.0 {
                    return Err(too_many(self.0));
                }
                list.push(item);
            }
            Ok(list)
        }
    }

    from.deserialize_seq(Bounded(MAX, PhantomData))
}

/// A text of at most `MAX` characters.
pub fn short<'de, D: Deserializer<'de>, const MAX: usize>(from: D) -> Result<String, D::Error> {
    match String::deserialize(from)? {
        text if text.chars().nth(MAX).is_none() => Ok(text),
        _ => Err(D::Error::custom(message!("file-text-too-long", limit = MAX))),
    }
}

/// A map of at most `MAX` characters, none of them given twice.
pub fn by_character<'de, D: Deserializer<'de>, T: Deserialize<'de>, const MAX: usize>(
    from: D,
) -> Result<BTreeMap<char, T>, D::Error> {
    from.deserialize_map(BoundedMap(MAX, "an object with one character to a key", PhantomData)).map(BTreeMap::from_iter)
}

/// The entries of a map of at most `MAX` names, none of them given twice, in the order of the file.
pub fn by_name<'de, D: Deserializer<'de>, T: Deserialize<'de>, const MAX: usize>(
    from: D,
) -> Result<Vec<(String, T)>, D::Error> {
    from.deserialize_map(BoundedMap(MAX, "an object with a name to each key", PhantomData))
}

/// The limit, and what is expected.
struct BoundedMap<K, T>(usize, &'static str, PhantomData<(K, T)>);

impl<'de, K: Deserialize<'de> + Ord + Clone + fmt::Display, T: Deserialize<'de>> Visitor<'de> for BoundedMap<K, T> {
    type Value = Vec<(K, T)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.1)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let (mut found, mut keys) = (Vec::new(), BTreeSet::new());
        while let Some((key, value)) = entries.next_entry::<K, T>()? {
            if !keys.insert(key.clone()) {
                return Err(A::Error::custom(message!("file-given-twice", key = words::brief(&key.to_string()))));
            } else if keys.len() > self.0 {
                return Err(too_many(self.0));
            }
            found.push((key, value));
        }
        Ok(found)
    }
}

fn too_many<E: Error>(limit: usize) -> E {
    E::custom(message!("file-too-many", limit))
}

/// Rows of equal length, at most `MAX` by `MAX`.
pub fn layout<'de, D: Deserializer<'de>, const MAX: usize>(from: D) -> Result<Grid<char>, D::Error> {
    let rows: Vec<String> = list::<_, _, MAX>(from)?;
    if let Some(index) = rows.iter().position(|row| row.chars().nth(MAX).is_some()) {
        return Err(D::Error::custom(message!("file-row-too-long", row = index + 1, limit = MAX)));
    }
    Grid::from_rows(&rows).map_err(D::Error::custom)
}

/// The length of a board's side, from 1 to `MAX`.
pub fn side<'de, D: Deserializer<'de>, const MAX: usize>(from: D) -> Result<usize, D::Error> {
    match usize::deserialize(from)? {
        cells if (1..=MAX).contains(&cells) => Ok(cells),
        cells => Err(D::Error::custom(message!("file-out-of-range", value = cells, least = 1, most = MAX))),
    }
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
