//! Picking a player or a city for a card.

use crate::games::race::play::{state::city_set::Cities, turn::Turn};
use crate::{
    engine::{Illegal, Seats, Sink, require},
    games::race::{
        Board, Event, Phase, Pick, Purpose, State, TokenId,
        cards::{Deed, Effect, Who},
    },
    language::message,
};

impl Board {
    /// What the player on turn may pick: other players in turn order, or cities in the design's.
    pub fn picks<'a>(&'a self, state: &'a State, purpose: Purpose) -> impl Iterator<Item = Pick> + 'a {
        let players = state.rivals().filter(move |_| purpose != Purpose::Take).map(Pick::Player);
        players.chain(self.cities_to_take(state).iter().filter(move |_| purpose == Purpose::Take).map(Pick::City))
    }

    pub fn cities_to_take(&self, state: &State) -> Cities {
        self.cities_on_board.without(state.racer(state.turn).cities)
    }

    #[inline]
    pub fn deeds_awaiting_pick(&self, state: &State) -> &[Deed<TokenId>] {
        self.program.deeds(state.deeds.at)
    }

    /// What the player who is being picked is picked for.
    pub fn steps_awaiting_pick(&self, state: &State) -> Vec<Effect> {
        let is_picking = matches!(state.phase, Phase::Pick(Purpose::Prevent | Purpose::Other));
        let deeds = is_picking.then(|| self.deeds_awaiting_pick(state)).into_iter().flatten().enumerate();
        let named = deeds
            .filter_map(|(index, deed)| Some((index, deed.renamed(|&id| Some(self.design.token(id).name.clone()))?)));
        named.map(|(index, deed)| Effect::For(if index == 0 { Who::Chosen } else { Who::Same }, deed)).collect()
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn await_pick(&mut self, purpose: Purpose) {
        let has_pick = match purpose {
            Purpose::Take => !self.board.cities_to_take(self.state).is_empty(),
            _ => self.state.rival_seats() != Seats::NONE,
        };
        if has_pick { self.pause(Phase::Pick(purpose)) } else { self.sink.emit(Event::Fizzled) }
    }

    #[inline]
    pub fn pick(&mut self, purpose: Purpose, pick: Pick) -> Result<(), Illegal> {
        let seat = self.state.turn;
        match pick {
            Pick::City(city) => {
                let is_open = purpose == Purpose::Take && self.board.cities_to_take(self.state).contains(city);
                require(is_open, message!("refused-pick-city"))?;
                self.state.set_owner(city, Some(seat));
                self.sink.emit(Event::Took { seat, city });
                self.state.phase = Phase::Roll;
            }
            Pick::Player(picked) => {
                self.state.require_player(picked)?;
                require(purpose != Purpose::Take && picked != seat, message!("refused-pick-self"))?;
                if purpose == Purpose::Other {
                    self.sink.emit(Event::Picked { seat, picked });
                }
                (self.state.deeds.seats, self.state.phase) = (picked.into(), Phase::Roll);
                self.do_deeds();
            }
        }
        Ok(())
    }
}
