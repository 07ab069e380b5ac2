//! What undo does not take back in a mystery: the ticks on the note sheets.

use crate::{
    engine::{Records, Seat, limits, stats::slot},
    games::mystery::{Board, Card, CardSet, MAX_ROOMS, MAX_SUSPECTS, MAX_WEAPONS, State},
};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// By seat: the names of the cards that the player has ticked.
    #[serde(deserialize_with = "ticks_within_limits")]
    pub ticks: Vec<BTreeSet<String>>,
}

fn ticks_within_limits<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<BTreeSet<String>>, D::Error> {
    const MAX_CARDS: usize = MAX_SUSPECTS + MAX_WEAPONS + MAX_ROOMS;
    #[derive(Deserialize)]
    struct Ticks(#[serde(deserialize_with = "limits::list::<_, _, MAX_CARDS>")] Vec<String>);

    Ok(limits::list::<_, Ticks, MAX_SUSPECTS>(from)?
        .into_iter()
        .map(|Ticks(names)| names.into_iter().collect())
        .collect())
}

/// Ticks a card on a seat's sheet, or takes its tick off.
pub struct ToggleTick(pub Card);

impl Records for Board {
    type Record = Record;
    /// The viewer's own ticks.
    type RecordView = CardSet;
    type Note = ToggleTick;

    fn record_view(&self, record: &Record, _: &State, viewer: Option<Seat>) -> CardSet {
        let ticks = viewer.and_then(|seat| record.ticks.get(seat.index()));
        self.all_cards().iter().filter(|&card| ticks.is_some_and(|ticks| ticks.contains(self.name(card)))).collect()
    }

    fn record_note(&self, record: &mut Record, seat: Seat, ToggleTick(card): ToggleTick) {
        let ticks = slot(&mut record.ticks, seat.index());
        if !ticks.remove(self.name(card)) {
            ticks.insert(self.name(card).to_owned());
        }
    }
}
