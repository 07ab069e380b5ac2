//! Ties the mystery to the engine.

use super::{
    Action, Board, Card, CardSet, Design, Event, MAX_ROOMS, MAX_SUSPECTS, MAX_WEAPONS, Odds, Phase, State, bot, manual,
    rules,
};
use crate::engine::{Checked, Game, Illegal, Level, Player, Rng, RuleSection, Seat, Sink, Status, limits, require};
use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeSet;

/// What undo does not take back.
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

#[derive(Serialize)]
struct Summary<'a> {
    pawns: Map<String, Value>,
    out: Vec<Seat>,
    hands: Vec<Vec<&'a str>>,
    envelope: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<OddsSummary>,
}

#[derive(Serialize)]
struct OddsSummary {
    exact: bool,
    deals: Option<u128>,
    envelope: Map<String, Value>,
}

impl Game for Board {
    type Design = Design;
    type State = State;
    type Record = Record;
    type Action = Action;
    type Event = Event;

    fn check(design: &Design) -> Checked<Self> {
        Self::from_design(design)
    }

    fn design(&self) -> &Design {
        &self.design
    }

    fn how_to_play(design: &Design) -> Vec<RuleSection> {
        manual::write(design)
    }

    fn default_players(&self) -> Vec<Player> {
        Player::table(self.design.suspects.iter().take(self.design.players()).map(|suspect| suspect.name.clone()))
    }

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        require(players.len() >= 2, "A mystery needs at least two players.")?;
        let in_order = players.is_sorted_by(|a, b| a.piece < b.piece);
        let known = players.iter().all(|player| usize::from(player.piece) < self.design.suspects.len());
        require(in_order && known, "Each player needs a suspect of their own, in the design's order.")?;
        Ok(State::new(self, players.iter().map(|player| Card(player.piece))))
    }

    fn status(&self, state: &State) -> Status {
        match state.phase {
            Phase::Over { winner } => Status::Over { winner },
            Phase::Show { by, .. } => Status::Turn(by),
            _ => Status::Turn(state.turn),
        }
    }

    fn apply(&self, state: &mut State, action: &Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        rules::apply(self, state, action, sink)
    }

    fn legal(&self, state: &State) -> Vec<Action> {
        let [suspects, weapons, rooms] = self.decks;
        let culprits = suspects.iter().flat_map(|suspect| weapons.iter().map(move |weapon| (suspect, weapon)));
        let mut actions = vec![Action::Roll(None)];
        actions.extend(state.targets.iter().map(|target| Action::Go(target.place)));
        actions.extend(self.rooms().map(Action::Passage));
        actions.extend(culprits.clone().map(|(suspect, weapon)| Action::Suggest { suspect, weapon }));
        actions.extend(self.all_cards().iter().map(Action::Show));
        actions.extend(
            culprits
                .flat_map(|(suspect, weapon)| rooms.iter().map(move |room| Action::Accuse([suspect, weapon, room]))),
        );
        actions.push(Action::End);
        actions.retain(|action| self.permits(state, action).is_ok());
        actions
    }

    fn set_up(&self, state: &State) -> Option<Action> {
        match state.phase {
            Phase::Deal => Some(Action::Deal(None)),
            Phase::PlaceWeapons => Some(Action::PlaceWeapons(None)),
            _ => None,
        }
    }

    fn preempts(action: &Action, step: &Action) -> bool {
        std::mem::discriminant(action) == std::mem::discriminant(step)
    }

    fn is_chance(action: &Action) -> bool {
        matches!(action, Action::Deal(_) | Action::PlaceWeapons(_) | Action::Roll(_))
    }

    fn resolve(&self, state: &State, action: Action, rng: &mut Rng) -> Action {
        match action {
            Action::Roll(None) => {
                Action::Roll(Some((0..self.design.rules.dice).map(|_| rng.random_range(1..=6)).collect()))
            }
            Action::Deal(None) => {
                let envelope: CardSet = self.decks.iter().filter_map(|deck| deck.iter().choose(rng)).collect();
                let mut pack: Vec<_> = (self.all_cards() - envelope).iter().collect();
                pack.shuffle(rng);
                let mut holders = vec![None; self.all_cards().len()];
                pack.into_iter().zip(state.dealing_order()).for_each(|(card, seat)| holders[card.index()] = Some(seat));
                Action::Deal(Some(holders))
            }
            Action::PlaceWeapons(None) => {
                let mut rooms: Vec<_> = self.rooms().collect();
                rooms.shuffle(rng);
                let mut rooms: Vec<_> = rooms.into_iter().cycle().take(self.design.weapons.len()).collect();
                rooms.shuffle(rng);
                Action::PlaceWeapons(Some(rooms))
            }
            action => action,
        }
    }

    /// Anything else has shown a die or a secret, or handed the screen over.
    fn can_undo(action: &Action) -> bool {
        matches!(action, Action::Go(_) | Action::Passage(_))
    }

    fn computer(&self, state: &State, level: Level, rng: &mut Rng) -> Action {
        bot::choose(self, &state.view(self.status(state).to_act().unwrap_or_default()), level, rng)
    }

    fn is_endless(&self, state: &State) -> bool {
        state.rounds as usize > 1000 + self.plan.size().count() / 10
    }

    fn parse(&self, text: &str) -> Result<Action, Illegal> {
        Action::parse(self, text)
    }

    fn format(&self, action: &Action) -> String {
        action.format(self)
    }

    fn describe(&self, event: &Event, players: &[Player], viewer: Option<Seat>) -> Option<String> {
        Some(event.describe(self, players, viewer))
    }

    fn summary(&self, state: &State, viewer: Option<Seat>) -> impl Serialize {
        let names = |cards: CardSet| cards.iter().map(|card| self.name(card)).collect();
        let pawns = self.design.suspects.iter().zip(&state.pawns);
        let odds = viewer.map(|seat| Odds::new(self, &state.view(seat))).map(|odds| OddsSummary {
            exact: odds.deals.is_some(),
            deals: odds.deals,
            envelope: self
                .all_cards()
                .iter()
                .map(|card| (self.name(card).to_owned(), odds.share(card, None).into()))
                .collect(),
        });
        Summary {
            pawns: pawns.map(|(suspect, &place)| (suspect.name.clone(), self.place_name(place).into())).collect(),
            out: Seat::all(state.seats.len()).filter(|&seat| state.detective(seat).out).collect(),
            hands: state.seats.iter().map(|detective| names(detective.hand)).collect(),
            envelope: names(state.envelope),
            odds,
        }
    }
}
