//! A set of cities, as bits.

use crate::{engine::bits, games::race::CityId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cities(u64);

impl Cities {
    pub fn contains(self, city: CityId) -> bool {
        self.0 >> city.0 & 1 == 1
    }

    pub fn set(&mut self, city: CityId, member: bool) {
        self.0 = self.0 & !(1 << city.0) | u64::from(member) << city.0;
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_only(self, city: CityId) -> bool {
        self.0 == 1 << city.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the design's order.
    pub fn iter(self) -> impl Iterator<Item = CityId> + Clone {
        bits(self.0).map(|index| CityId(index as u8))
    }
}

impl FromIterator<CityId> for Cities {
    fn from_iter<I: IntoIterator<Item = CityId>>(cities: I) -> Self {
        Self(cities.into_iter().fold(0, |set, city| set | 1 << city.0))
    }
}
