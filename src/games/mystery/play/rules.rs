//! The rules of the mystery.
//!
//! - A turn moves by a roll, by a secret passage or a door between rooms, or, after being summoned, by staying.
//! - On entering a room, or staying so, the player may suggest once. The first player clockwise who holds a named card
//!   shows one.
//! - A player may accuse at any point of their turn, except while waiting for a card. If wrong they are out, but still
//!   show cards.

use super::{event::Carry, state::Clue};
use crate::{
    engine::{Action, Illegal, Player, Rng, Ruleset, Seat, Secret, Sink, Status, Stop, require},
    games::mystery::{
        Board, Card, CardSet, Category, Chance, Choice, Event, Outcome, Phase, Place, RoomId, State, Triple,
    },
    language::{Message, message},
};
use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use std::convert::Infallible;

const OVER: Message = message!("game-over");
const SETTING_UP: Message = message!("refused-setting-up");

impl Board {
    /// Why the seat to act may not choose this, if it may not. It looks at no secret but that seat's hand.
    pub fn permits(&self, state: &State, choice: Choice) -> Result<(), Illegal> {
        let (here, phase) = (state.here(), state.phase);
        let starting = || require(phase == Phase::Start, message!("refused-moved"));
        match (phase, choice) {
            (Phase::Over { .. }, _) => Err(OVER.into()),
            (Phase::Deal | Phase::PlaceWeapons, _) => Err(SETTING_UP.into()),
            (Phase::Show { cards, by }, Choice::Show(card)) => {
                require((state.detective(by).hand & cards).contains(card), message!("refused-show-other"))
            }
            (Phase::Show { .. }, _) => Err(message!("refused-show-first").into()),
            (_, Choice::Show(_)) => Err(message!("refused-not-asked").into()),
            (_, Choice::Accuse(_)) => Ok(()),
            (_, Choice::Roll) => {
                starting()?;
                require(self.can_step(here, &state.pawns), message!("refused-blocked"))
            }
            (_, Choice::Passage(room)) => {
                starting()?;
                require(self.passages_from(here).contains(&room), message!("refused-no-passage"))
            }
            (Phase::Walk, Choice::Go(place)) => {
                require(place != here, message!("refused-same-place"))?;
                require(place.room().is_some() || !state.pawns.contains(&place), message!("refused-taken"))?;
                require(state.targets.iter().any(|target| target.place == place), message!("refused-too-far"))
            }
            (Phase::Walk, _) => Err(message!("refused-walk-first").into()),
            (_, Choice::Go(_)) => starting().and(Err(message!("refused-roll").into())),
            (_, Choice::Suggest { .. }) if here.room().is_none() => {
                Err(message!("refused-in-corridor", a_room = self.design.words.any(Category::Room)).into())
            }
            (Phase::Start, Choice::Suggest { .. }) if state.detective(state.turn).summoned => Ok(()),
            (Phase::Start, Choice::Suggest { .. }) => {
                Err(message!("refused-come-back", room = self.design.words.one(Category::Room)).into())
            }
            (_, Choice::Suggest { .. }) => {
                require(phase == Phase::Moved { may_suggest: true }, message!("refused-suggested"))
            }
            (_, Choice::End) => {
                require(phase != Phase::Start || !self.can_step(here, &state.pawns), message!("refused-must-move"))
            }
        }
    }

    fn check_deal(&self, state: &State, holders: &[Option<Seat>]) -> Result<(), Illegal> {
        require(holders.len() == self.all_cards().len(), message!("mystery-action-holders"))?;
        let envelope = held_by(holders, None);
        require(self.decks.iter().all(|&deck| (deck & envelope).len() == 1), message!("mystery-action-envelope"))?;
        let due = |seat| state.dealing_order().take(holders.len() - 3).filter(|&other| other == seat).count();
        let even = Seat::all(state.seats.len()).all(|seat| held_by(holders, Some(seat)).len() == due(seat));
        require(even, message!("mystery-action-hands"))
    }
}

fn held_by(holders: &[Option<Seat>], wanted: Option<Seat>) -> CardSet {
    holders.iter().zip(0..).filter(|&(&holder, _)| holder == wanted).map(|(_, card)| Card(card)).collect()
}

impl Ruleset for Board {
    type State = State;
    type Choice = Choice;
    type Chance = Chance;
    type Outcome = Outcome;
    type Ruling = Infallible;
    type Testing = Infallible;
    type Event = Event;

    const NO_UNDO: Message = message!("refused-mystery-undo");

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        require(players.len() >= 2, message!("refused-two-detectives"))?;
        let in_order = players.is_sorted_by(|a, b| a.piece < b.piece);
        let known = players.iter().all(|player| usize::from(player.piece) < self.design.suspects.len());
        require(in_order && known, message!("mystery-action-pawns"))?;
        Ok(State::new(self, players.iter().map(|player| Card(player.piece))))
    }

    fn status(&self, state: &State) -> Status {
        state.status()
    }

    fn legal(&self, state: &State) -> Vec<Choice> {
        let [suspects, weapons, rooms] = self.decks;
        let culprits = suspects.each_with(weapons);
        let mut choices = vec![Choice::Roll];
        choices.extend(state.targets.iter().map(|target| Choice::Go(target.place)));
        choices.extend(self.rooms().map(Choice::Passage));
        choices.extend(culprits.clone().map(|(suspect, weapon)| Choice::Suggest { suspect, weapon }));
        choices.extend(self.all_cards().iter().map(Choice::Show));
        choices.extend(
            culprits
                .flat_map(|(suspect, weapon)| rooms.iter().map(move |room| Choice::Accuse([suspect, weapon, room]))),
        );
        choices.push(Choice::End);
        choices.retain(|&choice| self.permits(state, choice).is_ok());
        choices
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        &choice: &Choice,
        sink: &mut impl Sink<Event>,
    ) -> Result<Option<Chance>, Illegal> {
        state.status().admit(seat)?;
        self.permits(state, choice)?;
        let (suspect, here) = (state.detective(state.turn).suspect, state.here());
        match (choice, state.phase, here) {
            (Choice::Roll, ..) => return Ok(Some(Chance::Dice)),
            (Choice::Go(to), ..) => {
                let target = state.targets.drain(..).find(|target| target.place == to);
                let path = target.map(|target| target.path).unwrap_or_default();
                state.pawns[suspect.index()] = to;
                state.phase = Phase::Moved { may_suggest: to.room().is_some() };
                sink.emit(Event::Walked { seat, suspect, from: here, to, path });
            }
            (Choice::Passage(room), ..) => {
                carry(state, suspect, room, Carry::Passage(seat), sink);
                state.phase = Phase::Moved { may_suggest: true };
            }
            (Choice::Suggest { suspect, weapon }, _, Place::Room(room)) => {
                suggest(self, state, [suspect, weapon, self.room_card(room)], room, sink)
            }
            (Choice::Show(card), Phase::Show { cards, .. }, _) => {
                state.clues.push(Clue::Suggestion { by: state.turn, cards, shown_by: Some(seat), card: Some(card) });
                state.phase = Phase::Moved { may_suggest: false };
                sink.emit(Event::Showed { seat, to: state.turn, card: Secret::Seen(card) });
            }
            (Choice::Accuse(cards), ..) => accuse(self, state, cards, sink),
            (Choice::End, ..) => end_turn(state, sink),
            (Choice::Suggest { .. } | Choice::Show(_), ..) => unreachable!("`permits` has refused it"),
        }
        Ok(None)
    }

    fn apply_outcome(&self, state: &mut State, outcome: &Outcome, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match (state.phase, outcome) {
            (_, Outcome::Dice(dice)) => {
                self.permits(state, Choice::Roll)?;
                let fits =
                    dice.len() == self.design.rules.dice as usize && dice.iter().all(|die| (1..=6).contains(die));
                require(fits, message!("mystery-action-dice"))?;
                let (targets, looks) =
                    self.walks(state.here(), dice.iter().copied().map(usize::from).sum(), &state.pawns);
                (state.targets, state.looks) = (targets, state.looks + looks);
                state.phase = Phase::Walk;
                sink.emit(Event::Rolled { seat: state.turn, dice: dice.clone() });
            }
            (Phase::Deal, Outcome::Deal(holders)) => {
                self.check_deal(state, holders)?;
                state.envelope = held_by(holders, None);
                for (detective, seat) in state.seats.iter_mut().zip(0..) {
                    detective.hand = held_by(holders, Some(Seat(seat)));
                }
                state.phase = Phase::PlaceWeapons;
                sink.emit(Event::Dealt);
            }
            (Phase::PlaceWeapons, Outcome::Weapons(rooms)) => {
                let design = &self.design;
                let fits =
                    rooms.len() == design.weapons.len() && rooms.iter().all(|room| room.index() < design.rooms.len());
                require(fits, message!("mystery-action-weapons"))?;
                (state.weapons, state.phase) = (rooms.clone(), Phase::Start);
            }
            (Phase::Over { .. }, _) => return Err(OVER.into()),
            (Phase::Deal | Phase::PlaceWeapons, _) => return Err(SETTING_UP.into()),
            _ => return Err(message!("refused-set-up").into()),
        }
        Ok(())
    }

    fn apply_ruling(&self, _: &mut State, never: Infallible, _: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match never {}
    }

    fn apply_testing(&self, _: &mut State, never: Infallible, _: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match never {}
    }

    /// Anything else has shown a die or a secret, or handed the screen over.
    fn can_undo(action: &Action<Self>) -> bool {
        matches!(action, Action::Choice(Choice::Go(_) | Choice::Passage(_)))
    }

    fn set_up(&self, state: &State) -> Option<Chance> {
        match state.phase {
            Phase::Deal => Some(Chance::Deal),
            Phase::PlaceWeapons => Some(Chance::Weapons),
            _ => None,
        }
    }

    fn preempts(action: &Action<Self>, due: Chance) -> bool {
        match action {
            Action::Draw(chance) => *chance == due,
            Action::Outcome(outcome) => outcome.chance() == due,
            _ => false,
        }
    }

    fn draw_outcome(&self, state: &State, chance: Chance, rng: &mut Rng, _: &Stop) -> Outcome {
        match chance {
            Chance::Dice => Outcome::Dice((0..self.design.rules.dice).map(|_| rng.random_range(1..=6)).collect()),
            Chance::Deal => {
                let envelope: CardSet = self.decks.iter().filter_map(|deck| deck.iter().choose(rng)).collect();
                let mut pack: Vec<_> = (self.all_cards() - envelope).iter().collect();
                pack.shuffle(rng);
                let mut holders = vec![None; self.all_cards().len()];
                for (card, seat) in pack.into_iter().zip(state.dealing_order()) {
                    holders[card.index()] = Some(seat);
                }
                Outcome::Deal(holders)
            }
            Chance::Weapons => {
                let mut rooms: Vec<_> = self.rooms().collect();
                rooms.shuffle(rng);
                let mut rooms: Vec<_> = rooms.into_iter().cycle().take(self.design.weapons.len()).collect();
                rooms.shuffle(rng);
                Outcome::Weapons(rooms)
            }
        }
    }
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
        for detective in state.seats.iter_mut().filter(|detective| detective.suspect == suspect) {
            detective.summoned = true;
        }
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
    sink.emit(Event::Wrong { seat, envelope: Secret::Seen(envelope) });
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
