//! Readers that refuse a value past its limit as they meet it, so that the error has a place.

use super::Grid;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::{collections::BTreeMap, fmt, marker::PhantomData};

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

/// A map of at most `MAX` characters, none of them given twice.
pub fn by_character<'de, D: Deserializer<'de>, T: Deserialize<'de>, const MAX: usize>(
    from: D,
) -> Result<BTreeMap<char, T>, D::Error> {
    from.deserialize_map(BoundedMap(MAX, PhantomData))
}

struct BoundedMap<T>(usize, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for BoundedMap<T> {
    type Value = BTreeMap<char, T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with one character to a key")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = BTreeMap::new();
        while let Some((key, value)) = entries.next_entry()? {
            if map.insert(key, value).is_some() {
                return Err(A::Error::custom(format!("“{key}” is given twice")));
            } else if map.len() > self.0 {
                return Err(too_many(self.0));
            }
        }
        Ok(map)
    }
}

fn too_many<E: Error>(limit: usize) -> E {
    E::custom(format!("there are too many; the limit is {limit}"))
}

/// Rows of equal length, at most `MAX` by `MAX`.
pub fn layout<'de, D: Deserializer<'de>, const MAX: usize>(from: D) -> Result<Grid<char>, D::Error> {
    let rows: Vec<String> = list::<_, _, MAX>(from)?;
    if let Some(index) = rows.iter().position(|row| row.chars().nth(MAX).is_some()) {
        return Err(D::Error::custom(format!("row {} is too long; the limit is {MAX} x {MAX}", index + 1)));
    }
    Grid::from_rows(&rows).map_err(D::Error::custom)
}

/// The length of a board's side, from 1 to `MAX`.
pub fn side<'de, D: Deserializer<'de>, const MAX: usize>(from: D) -> Result<usize, D::Error> {
    match usize::deserialize(from)? {
        cells if (1..=MAX).contains(&cells) => Ok(cells),
        cells => Err(D::Error::custom(format!("a side of {cells} cells is outside the limit of 1 to {MAX}"))),
    }
}

/// For `skip_serializing_if`.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
