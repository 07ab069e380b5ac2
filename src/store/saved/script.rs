use crate::engine::limits;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

pub const MAX_ACTIONS: usize = 1_000_000;
const PAGE: usize = 256;

/// A game's actions as text, outcomes included. Copies share their pages, so a long one is quick to copy and to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<Arc<Vec<String>>>);

impl Script {
    pub fn count(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * PAGE + last.len())
    }

    pub fn after(&self, skipped: usize) -> impl Iterator<Item = &String> {
        self.0.iter().skip(skipped / PAGE).flat_map(|page| page.iter()).skip(skipped % PAGE)
    }

    /// How many actions the two begin with alike.
    pub fn shared_with(&self, other: &Self) -> usize {
        let paged = PAGE * self.0.iter().zip(&other.0).take_while(|(one, other)| one == other).count();
        let paged = paged.min(self.count());
        paged + self.after(paged).zip(other.after(paged)).take_while(|(one, other)| one == other).count()
    }
}

impl Extend<String> for Script {
    fn extend<I: IntoIterator<Item = String>>(&mut self, actions: I) {
        for action in actions {
            match self.0.last_mut().filter(|page| page.len() < PAGE) {
                Some(page) => Arc::make_mut(page).push(action),
                None => self.0.push(vec![action].into()),
            }
        }
    }
}

impl From<Vec<String>> for Script {
    fn from(actions: Vec<String>) -> Self {
        let mut script = Self::default();
        script.extend(actions);
        script
    }
}

impl Serialize for Script {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.after(0))
    }
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        limits::list::<_, String, MAX_ACTIONS>(from).map(Self::from)
    }
}
