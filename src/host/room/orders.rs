//! What whoever hosts a room can do, in the window or on the host's page.

use super::{
    Room,
    hosted::{Hosted, with_another},
    lesson::LessonOrder,
    live::Live,
};
use crate::{
    engine::{Control, Illegal, Level, Player, Playthrough, Seat, random_seed, require},
    language::message,
    store::hosting::{Departure, MAX_PEOPLE, Stage},
};
use serde::{
    Deserialize, Deserializer,
    de::{Error, value::StrDeserializer},
};
use std::sync::Arc;

#[derive(Clone, Debug, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    Start,
    Pause(bool),
    Undo,
    /// The same people, in the same seats.
    Rematch,
    AddSeat,
    RemoveSeat,
    /// Shares the watchers out among the seats that phones play.
    SeatWatchers,
    /// Shares everyone out anew, among so many seats.
    Teams(usize),
    Remove(Vec<u32>),
    /// Lets someone who was removed join again.
    Pardon(u32),
    Rename {
        person: u32,
        name: String,
    },
    CloseDoor(bool),
    /// Answers a browser that asks for this person's place.
    Admit {
        person: u32,
        yes: bool,
    },
    /// Has a computer play for someone who is away, until they are back.
    StandIn(Seat),
    Move {
        people: Vec<u32>,
        seat: Option<Seat>,
    },
    Give {
        seat: Seat,
        #[serde(deserialize_with = "phone_or_computer")]
        #[schemars(with = "String", extend("enum" = ["phone", "computer", "novice", "skilled", "expert"]))]
        to: Control,
    },
    Pace(f32),
    Lesson(LessonOrder),
}

/// The host's page has no seat of its own.
fn phone_or_computer<'de, D: Deserializer<'de>>(from: D) -> Result<Control, D::Error> {
    match String::deserialize(from)?.as_str() {
        "phone" => Ok(Control::Phone),
        "computer" => Ok(Control::Computer(Level::default())),
        level => Level::deserialize(StrDeserializer::<D::Error>::new(level))
            .map(Control::Computer)
            .map_err(|_| D::Error::custom("a seat goes to a `phone` or a `computer`: `novice`, `skilled` or `expert`")),
    }
}

impl<G: Hosted> Room<G> {
    /// Why an order that depends on the game would be refused.
    pub fn permits(&self, order: &Order) -> Result<(), Illegal> {
        match order {
            Order::Pause(_) => require(self.stage != Stage::Lobby, message!("refused-not-begun")),
            Order::Undo => {
                require(self.stage != Stage::Lobby, message!("refused-not-begun"))?;
                self.require_seat(Seat(0)).and_then(|()| self.session().permits_undo())
            }
            Order::AddSeat | Order::RemoveSeat => self.resized(order).map(drop),
            _ => Ok(()),
        }
    }

    pub fn order(&mut self, order: Order) -> Result<(), Illegal> {
        self.permits(&order)?;
        let board = self.game.game().board().clone();
        match order {
            Order::Start if self.stage != Stage::Lobby => {}
            Order::Start | Order::Pause(false) => {
                (self.stage, self.notice, self.computer_moves_running) = (Stage::Playing, None, 0);
            }
            Order::Pause(true) => self.stage = Stage::Paused,
            Order::Undo => {
                let before = self.game.session.view(None);
                self.game.session.undo()?;
                self.chronicle.take_back(&before, self.game.game().events().len());
            }
            Order::Rematch => drop(self.rematch(board, random_seed())?),
            Order::AddSeat | Order::RemoveSeat => {
                self.back_to_the_lobby(self.resized(&order)?)?;
            }
            Order::SeatWatchers => self.seat_watchers()?,
            Order::Teams(count) => {
                self.back_to_the_lobby(self.seating_for_teams(count)?)?;
                self.draw_teams(random_seed());
            }
            Order::Remove(ids) => ids.into_iter().for_each(|id| self.dismiss(id, Departure::Removed)),
            Order::Pardon(id) => self.pardon(id),
            Order::Rename { person, name } => self.rename(person, &name)?,
            Order::CloseDoor(is_closed) => self.door.closed = is_closed,
            Order::Admit { person, yes } => self.answer_knock(person, yes)?,
            Order::StandIn(seat) => self.stand_in_for(seat)?,
            Order::Move { people, seat } => self.move_people(&people, seat)?,
            Order::Give { seat, to } => self.hand_over(seat, to)?,
            Order::Lesson(order) => self.order_lesson(order)?,
            Order::Pace(pace) => {
                require((0.0..=2.0).contains(&pace), message!("refused-pace"))?;
                (self.pace, self.game.shown_at) = (pace, self.now);
            }
        }
        self.seat_everyone();
        self.hold_sessions();
        Ok(())
    }

    fn back_to_the_lobby(&mut self, players: Vec<Player>) -> Result<(), Illegal> {
        let game = self.game.game();
        let seed = if self.stage == Stage::Lobby { game.seed() } else { random_seed() };
        self.begin_again(Playthrough::new(game.board().clone(), seed, players)?, Stage::Lobby)
    }

    /// The seating with a seat more or a seat less.
    fn resized(&self, order: &Order) -> Result<Vec<Player>, Illegal> {
        let game = self.game.game();
        let is_between_games = game.status().is_over() || (self.stage == Stage::Lobby && game.steps() == 0);
        self.require_seat(Seat(0))?;
        require(is_between_games, message!("refused-resize"))?;
        let mut players = game.players().to_vec();
        if matches!(order, Order::AddSeat) {
            players = with_another(&**game.board(), &players).ok_or(message!("refused-no-pawn-left"))?;
        } else {
            let spare = self.seats().filter(|&seat| self.is_free(seat) || game.player(seat).is_computer()).last();
            players.remove(spare.map_or(players.len() - 1, Seat::index));
        }
        game.board().start(&players).map(|_| players)
    }

    /// Begins a new game, perhaps of a changed design, and returns the last. If the seats no longer fit, it is in the lobby.
    pub fn rematch(&mut self, board: Arc<G>, seed: u64) -> Result<Playthrough<G>, Illegal> {
        let last = self.at_one_screen()?;
        let stage = if self.stage == Stage::Lobby { Stage::Lobby } else { Stage::Playing };
        match Playthrough::new(board.clone(), seed, self.game.game().players().to_vec()) {
            Ok(game) => self.begin_again(game, stage)?,
            Err(_) => {
                let free = |player| Player { control: Control::Phone, ..player };
                let players = board.default_players().into_iter().map(free).collect();
                self.begin_again(Playthrough::new(board, seed, players)?, Stage::Lobby)?;
            }
        }
        self.seat_everyone();
        self.hold_sessions();
        Ok(last)
    }

    /// Everyone keeps their pawn, if it is still in play.
    fn begin_again(&mut self, game: Playthrough<G>, stage: Stage) -> Result<(), Illegal> {
        self.end_lesson_game();
        let before = std::mem::take(&mut self.stand_ins);
        let stand_in = |player: &Player| {
            let name = match before.iter().find(|old| old.piece == player.piece) {
                Some(old) => Some(old.name.clone()),
                None => game.board().pawn(player.piece).map(|(_, name)| name),
            };
            Player { name: name.unwrap_or_default(), control: Control::Computer(Level::default()), piece: player.piece }
        };
        self.stand_ins = game.players().iter().map(stand_in).collect();
        // A changed design may turn a board each into seats, or seats into a board each.
        let (had_board_each, has_board_each) = (self.has_board_each(), game.board().has_board_each());
        for (person, own) in self.people.iter_mut().zip(Seat::all(MAX_PEOPLE)) {
            let piece = person.seat.and_then(|seat| Some(before.get(seat.index())?.piece));
            person.marks.late = false;
            person.seat = match (had_board_each, has_board_each) {
                (true, true) => person.seat,
                (false, true) => Some(own),
                (true, false) => Some(own).filter(|seat| seat.index() < game.players().len()),
                (false, false) => Seat::all(game.players().len()).find(|&seat| Some(game.player(seat).piece) == piece),
            };
        }
        (self.layout, self.gallery, self.chronicle) = (game.board().layout(), Default::default(), Default::default());
        (self.stage, self.games, self.notice) = (stage, self.games.wrapping_add(1), None);
        self.game = Live::new(game, self.game.step.wrapping_add(1));
        self.deals.clear();
        for index in 0..self.people.len() {
            let step = self.people[index].board.as_ref().map_or(self.game.step, |board| board.step.wrapping_add(1));
            self.people[index].board = has_board_each.then(|| self.new_board(step)).transpose()?;
        }
        Ok(())
    }

    /// The game as it would go on without the phones.
    pub fn at_one_screen(&self) -> Result<Playthrough<G>, Illegal> {
        let mut game = self.game.game().rewound(self.game.game().steps())?;
        for seat in self.seats().filter(|&seat| self.game.game().player(seat).control == Control::Phone) {
            let is_free = self.is_free(seat) && !self.has_board_each();
            let control = if is_free { self.stand_ins[seat.index()].control } else { Control::Person };
            game.reseat(seat, game.player(seat).name.clone(), control);
        }
        Ok(game)
    }
}
