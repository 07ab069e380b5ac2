//! The rules of the mystery.
//!
//! - A turn moves by a roll, by a secret passage, or, after being summoned, by staying.
//! - On entering a room, or staying so, the player may suggest once. The first player clockwise who holds a named card
//!   shows one.
//! - A player may accuse at any point of their turn, except while waiting for a card. If wrong they are out, but still
//!   show cards.

use super::{
    Action, Board, Card, CardSet, Category, Event, Phase, Place, RoomId, State, Triple, event::Carry, state::Clue,
};
use crate::engine::{Illegal, Seat, Sink, require};

impl Board {
    /// Why an action is not allowed now, if it is not. It looks at no secret but the hand of whoever must show.
    pub fn permits(&self, state: &State, action: &Action) -> Result<(), Illegal> {
        let (here, phase) = (state.here(), state.phase);
        let starting = || require(phase == Phase::Start, "You have already moved or rolled in this turn.");
        match (phase, action) {
            (Phase::Over { .. }, _) => Err("The game is over.".into()),
            (Phase::Deal, Action::Deal(Some(holders))) => self.check_deal(state, holders),
            (Phase::PlaceWeapons, Action::PlaceWeapons(Some(rooms))) => {
                let fits = rooms.len() == self.design.weapons.len()
                    && rooms.iter().all(|room| room.index() < self.design.rooms.len());
                require(fits, "Give the number of a room for each weapon.")
            }
            (Phase::Deal | Phase::PlaceWeapons, _) => Err("The game is still being set up.".into()),
            (_, Action::Deal(_) | Action::PlaceWeapons(_)) => Err("The game has already been set up.".into()),
            (Phase::Show { cards, by }, &Action::Show(card)) => require(
                (state.detective(by).hand & cards).contains(card),
                "Show a card that you hold and that was named.",
            ),
            (Phase::Show { .. }, _) => Err("First a card must be shown.".into()),
            (_, Action::Show(_)) => Err("Nobody has been asked for a card.".into()),
            (_, Action::Accuse(_)) => Ok(()),
            (_, Action::Roll(dice)) => {
                starting()?;
                require(self.can_step(here, &state.pawns), "Every way out is blocked, so you cannot roll.")?;
                let fits = |dice: &Vec<u8>| {
                    dice.len() == self.design.rules.dice as usize && dice.iter().all(|die| (1..=6).contains(die))
                };
                require(dice.as_ref().is_none_or(fits), "Give one number from 1 to 6 for each die.")
            }
            (_, Action::Passage(room)) => {
                starting()?;
                require(self.passages_from(here).contains(room), "No secret passage leads there from here.")
            }
            (Phase::Walk, &Action::Go(place)) => {
                require(place != here, "You cannot end your move where it began.")?;
                require(place.room().is_some() || !state.pawns.contains(&place), "Another pawn stands there.")?;
                require(state.targets.iter().any(|target| target.place == place), "No walk of this roll ends there.")
            }
            (Phase::Walk, _) => Err("First walk as far as you rolled.".into()),
            (_, Action::Go(_)) => starting().and(Err("Roll first.".into())),
            (_, Action::Suggest { .. }) if here.room().is_none() => Err("A suggestion is made in a room.".into()),
            (Phase::Start, Action::Suggest { .. }) => {
                require(state.detective(state.turn).summoned, "To suggest in this room, leave it and come back.")
            }
            (_, Action::Suggest { .. }) => {
                require(phase == Phase::Moved { may_suggest: true }, "There is one suggestion to a visit.")
            }
            (_, Action::End) => {
                require(phase != Phase::Start || !self.can_step(here, &state.pawns), "You must move first.")
            }
        }
    }

    fn check_deal(&self, state: &State, holders: &[Option<Seat>]) -> Result<(), Illegal> {
        require(holders.len() == self.all_cards().len(), "A deal names a holder for every card.")?;
        let envelope = held_by(holders, None);
        require(
            self.decks.iter().all(|&deck| (deck & envelope).len() == 1),
            "The envelope takes one card of each kind.",
        )?;
        let due = |seat| state.dealing_order().take(holders.len() - 3).filter(|&other| other == seat).count();
        let even = Seat::all(state.seats.len()).all(|seat| held_by(holders, Some(seat)).len() == due(seat));
        require(even, "The hands do not have the sizes that dealing counter-clockwise gives.")
    }
}

fn held_by(holders: &[Option<Seat>], wanted: Option<Seat>) -> CardSet {
    holders.iter().zip(0..).filter(|&(&holder, _)| holder == wanted).map(|(_, card)| Card(card)).collect()
}

pub fn apply(board: &Board, state: &mut State, action: &Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
    board.permits(state, action)?;
    let (seat, here) = (state.turn, state.here());
    let suspect = state.detective(seat).suspect;
    match (action, state.phase, here) {
        (Action::Deal(Some(holders)), ..) => {
            state.envelope = held_by(holders, None);
            state
                .seats
                .iter_mut()
                .zip(0..)
                .for_each(|(detective, seat)| detective.hand = held_by(holders, Some(Seat(seat))));
            state.phase = Phase::PlaceWeapons;
            sink.emit(Event::Dealt);
        }
        (Action::PlaceWeapons(Some(rooms)), ..) => (state.weapons, state.phase) = (rooms.clone(), Phase::Start),
        (Action::Roll(Some(dice)), ..) => {
            state.targets = board.targets(here, dice.iter().copied().map(usize::from).sum(), &state.pawns);
            state.phase = Phase::Walk;
            sink.emit(Event::Rolled { seat, dice: dice.clone() });
        }
        (&Action::Go(to), ..) => {
            let path =
                state.targets.drain(..).find(|target| target.place == to).map(|target| target.path).unwrap_or_default();
            state.pawns[suspect.index()] = to;
            state.phase = Phase::Moved { may_suggest: to.room().is_some() };
            sink.emit(Event::Walked { seat, suspect, from: here, to, path });
        }
        (&Action::Passage(room), ..) => {
            carry(state, suspect, room, Carry::Passage(seat), sink);
            state.phase = Phase::Moved { may_suggest: true };
        }
        (&Action::Suggest { suspect, weapon }, _, Place::Room(room)) => {
            suggest(board, state, [suspect, weapon, board.room_card(room)], room, sink)
        }
        (&Action::Show(card), Phase::Show { cards, by }, _) => {
            state.clues.push(Clue::Suggestion { by: seat, cards, shown_by: Some(by), card: Some(card) });
            state.phase = Phase::Moved { may_suggest: false };
            sink.emit(Event::Showed { seat: by, to: seat, card });
        }
        (&Action::Accuse(cards), ..) => accuse(board, state, cards, sink),
        (Action::End, ..) => end_turn(state, sink),
        _ => return Err("The dice have not been thrown.".into()),
    }
    Ok(())
}

/// Moves a pawn to a room, and tells whether it was elsewhere.
fn carry(state: &mut State, suspect: Card, to: RoomId, why: Carry, sink: &mut impl Sink<Event>) -> bool {
    let from = std::mem::replace(&mut state.pawns[suspect.index()], Place::Room(to));
    if from != Place::Room(to) {
        sink.emit(Event::Carried { suspect, from, to, why });
    }
    from != Place::Room(to)
}

fn suggest(board: &Board, state: &mut State, cards: Triple, room: RoomId, sink: &mut impl Sink<Event>) {
    let (seat, [suspect, weapon, _]) = (state.turn, cards);
    sink.emit(Event::Suggested { seat, cards });
    state.weapons[weapon.index() - board.deck(Category::Suspect).len()] = room;
    if carry(state, suspect, room, Carry::Summoned, sink) {
        state
            .seats
            .iter_mut()
            .filter(|detective| detective.suspect == suspect)
            .for_each(|detective| detective.summoned = true);
    }
    for other in seat.others(state.seats.len()) {
        if state.detective(other).hand.meets(cards.into()) {
            state.phase = Phase::Show { cards, by: other };
            return;
        }
        sink.emit(Event::Passed { seat: other });
    }
    state.clues.push(Clue::Suggestion { by: seat, cards, shown_by: None, card: None });
    state.phase = Phase::Moved { may_suggest: false };
    sink.emit(Event::Unrefuted);
}

fn accuse(board: &Board, state: &mut State, cards: Triple, sink: &mut impl Sink<Event>) {
    let (seat, envelope) = (state.turn, state.envelope);
    state.targets.clear();
    sink.emit(Event::Accused { seat, cards });
    if envelope == cards.into() {
        return end_game(state, Some(seat), sink);
    }
    state.seats[seat.index()].out = true;
    state.clues.push(Clue::WrongAccusation { by: seat, cards });
    sink.emit(Event::Wrong { seat, envelope });
    if let Some((room, _)) = board.distances().nearest_room(state.here()) {
        carry(state, state.detective(seat).suspect, room, Carry::Retired, sink);
    }
    end_turn(state, sink);
}

fn end_turn(state: &mut State, sink: &mut impl Sink<Event>) {
    let seat = state.turn;
    state.seats[seat.index()].summoned = false;
    match seat.others(state.seats.len()).chain([seat]).find(|&next| !state.detective(next).out) {
        Some(next) => {
            (state.turn, state.phase) = (next, Phase::Start);
            state.rounds += u32::from(next <= seat);
            state.turns += 1;
        }
        None => end_game(state, None, sink),
    }
}

fn end_game(state: &mut State, winner: Option<Seat>, sink: &mut impl Sink<Event>) {
    state.phase = Phase::Over { winner };
    sink.emit(Event::Ended { winner, envelope: state.envelope });
}
