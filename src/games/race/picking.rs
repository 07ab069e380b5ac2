//! Picking a player or a city for a card.

use super::{
    Ask, Board, Event, Phase, Pick, State,
    own::{Effect, Who},
    progress::Deeds,
    turn::Turn,
};
use crate::engine::{Illegal, Sink, require};

impl Board {
    /// What the player on turn may pick: other players in turn order, or cities in the design's.
    pub fn picks<'a>(&'a self, state: &'a State, ask: Ask) -> impl Iterator<Item = Pick> + 'a {
        let players = state.rivals().filter(move |_| ask != Ask::Take).map(Pick::Player);
        let cities = self.cities_on_board.without(state.racer(state.turn).cities);
        players.chain(cities.iter().filter(move |_| ask == Ask::Take).map(Pick::City))
    }

    /// What the player who is being picked is picked for.
    pub fn steps_awaiting_pick(&self, state: &State) -> Vec<Effect> {
        let deeds = state.calls.latest().into_iter().flat_map(|at| self.program.deeds(at)).enumerate();
        let named = deeds
            .filter_map(|(index, deed)| Some((index, deed.renamed(|&id| Some(self.design.token(id).name.clone()))?)));
        named.map(|(index, deed)| Effect::For(if index == 0 { Who::Chosen } else { Who::Same }, deed)).collect()
    }
}

impl<S: Sink<Event>> Turn<'_, S> {
    pub fn await_pick(&mut self, ask: Ask) {
        let has_pick = self.board.picks(self.state, ask).next().is_some();
        if has_pick { self.pause(Phase::Answer(ask)) } else { self.sink.emit(Event::Fizzled) }
    }

    pub fn pick(&mut self, ask: Ask, pick: Pick) -> Result<(), Illegal> {
        let (seat, is_open) = (self.state.turn, self.board.picks(self.state, ask).any(|open| open == pick));
        match pick {
            Pick::City(city) => {
                require(is_open, "Pick a city on the board that is not yours.")?;
                self.state.set_owner(city, Some(seat));
                self.sink.emit(Event::Took { seat, city });
            }
            Pick::Player(picked) => {
                self.state.require_player(picked)?;
                require(is_open, "Pick another player, not yourself.")?;
                let at = self.state.calls.latest().ok_or("No card asks for a player.")?;
                if ask == Ask::Pick {
                    self.sink.emit(Event::Picked { seat, picked });
                }
                self.state.progress.deeds = Deeds { at, seats: picked.into(), ..Deeds::default() };
            }
        }
        Ok(())
    }
}
