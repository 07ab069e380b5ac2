//! The players and cities that cards have a player pick.

use super::{
    Board, CityId, Event, Phase, State,
    own::{Effect, Who},
    turn::Turn,
};
use crate::engine::{Illegal, Seat, Sink, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Prevent,
    Take,
    /// Whom any other deed is for.
    Pick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pick {
    Player(Seat),
    City(CityId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Among {
    Players,
    Cities,
}

pub struct Wording {
    pub among: Among,
    /// The first word of the action, and of each answer's button.
    pub verb: &'static str,
    pub prompt: &'static str,
    /// How to answer on the board.
    pub instruction: &'static str,
    /// Why nothing else may be done meanwhile.
    pub reminder: &'static str,
}

impl Ask {
    pub const ALL: [Self; 3] = [Self::Prevent, Self::Take, Self::Pick];

    pub fn wording(self) -> Wording {
        match self {
            Self::Prevent => Wording {
                among: Among::Players,
                verb: "prevent",
                prompt: "Who must miss a roll?",
                instruction: "click the cell of the player who must miss a roll",
                reminder: "First pick a player to prevent.",
            },
            Self::Take => Wording {
                among: Among::Cities,
                verb: "take",
                prompt: "Which city will you take?",
                instruction: "click the city to take",
                reminder: "First pick a city to take.",
            },
            Self::Pick => Wording {
                among: Among::Players,
                verb: "pick",
                prompt: "Pick a player.",
                instruction: "click the cell of the player you pick",
                reminder: "First pick a player.",
            },
        }
    }
}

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
        deeds.map(|(index, deed)| Effect::For(if index == 0 { Who::Chosen } else { Who::Same }, deed)).collect()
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
                if !self.do_to(picked, at) {
                    self.sink.emit(Event::Fizzled);
                }
            }
        }
        Ok(())
    }
}
