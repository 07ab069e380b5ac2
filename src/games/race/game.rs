//! Ties the race to the engine.

use super::{Action, Board, Design, Event, MAX_PLAYERS, Phase, State, bot, manual, rules::Turn};
use crate::engine::{Checked, Game, Illegal, Level, Player, Rng, RuleSection, Seat, Sink, Status, require};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A race keeps nothing from undo.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {}

impl Board {
    /// Each pawn's colour, which is also its player's name until they choose another.
    pub const PAWN_NAMES: [&str; MAX_PLAYERS as usize] =
        ["Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink"];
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
        Player::table(Self::PAWN_NAMES.into_iter().take(self.design.rules.players as usize).map(String::from))
    }

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        require((1..=MAX_PLAYERS as usize).contains(&players.len()), "A race is for 1 to 8 players.")?;
        require(players.iter().all(|player| u32::from(player.piece) < MAX_PLAYERS), "There are only 8 pawns.")?;
        Ok(State::new(&self.design, players.len()))
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        match state.phase {
            Phase::Over { winner } => Status::Over { winner: Some(winner) },
            Phase::Offer { lender, .. } => Status::Turn(lender),
            _ => Status::Turn(state.turn),
        }
    }

    #[inline]
    fn apply(&self, state: &mut State, action: &Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        Turn { board: self, state, sink }.apply(*action)
    }

    fn legal(&self, state: &State) -> Vec<Action> {
        let mut actions = vec![Action::Roll(None), Action::Buy, Action::Pass, Action::Accept, Action::Decline];
        actions.extend(Seat::all(state.seats).map(Action::Prevent));
        for city in self.design.city_ids() {
            actions.extend([Action::Take(city), Action::Redeem(city), Action::Sell(city)]);
            actions.extend(Seat::all(state.seats).map(|lender| Action::Offer(city, lender)));
        }
        actions.retain(|&action| self.refusal(state, action).is_none());
        actions
    }

    fn is_chance(action: &Action) -> bool {
        matches!(action, Action::Roll(_))
    }

    #[inline]
    fn resolve(&self, _: &State, action: Action, rng: &mut Rng) -> Action {
        if action == Action::Roll(None) { Action::Roll(Some(rng.random_range(1..=6))) } else { action }
    }

    fn can_undo(_: &Action) -> bool {
        true
    }

    #[inline]
    fn computer(&self, state: &State, _: Level, _: &mut Rng) -> Action {
        bot::choose(self, state)
    }

    #[inline]
    fn is_endless(&self, state: &State) -> bool {
        state.rounds > 1000 + 10 * self.design.last_cell().0
    }

    fn parse(&self, text: &str) -> Result<Action, Illegal> {
        Action::parse(&self.design, text)
    }

    fn format(&self, action: &Action) -> String {
        action.format(&self.design)
    }

    fn describe(&self, event: &Event, players: &[Player], _: Option<Seat>) -> Option<String> {
        event.describe(&self.design, players)
    }

    fn summary(&self, state: &State, _: Option<Seat>) -> impl Serialize {
        let racer = |seat| json!({ "cell": state.racer(seat).cell, "coins": state.racer(seat).coins });
        let city =
            |id| json!({ "name": self.design.city(id).name, "owner": state.owner(id), "lender": state.lender(id) });
        json!({
            "players": Seat::all(state.seats).map(racer).collect::<Vec<_>>(),
            "cities": self.design.city_ids().map(city).collect::<Vec<_>>(),
        })
    }
}
