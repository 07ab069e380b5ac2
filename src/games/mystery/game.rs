//! Ties the mystery to the engine.

use super::{
    Board, Card, CardSet, Chance, Choice, Design, Event, Outcome, Phase, State, View, computer, design::problems,
    play::rules, words::manual,
};
use crate::engine::{
    Action, Checked, ComputerPlay, Designed, Illegal, Level, Player, Problems, Rng, RuleSection, Ruleset, Seat, Sink,
    Status, Stop, Views, require,
};
use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use std::{borrow::Cow, convert::Infallible};

impl Designed for Board {
    type Design = Design;

    fn check(design: &Design) -> Checked<Self> {
        let mut problems = Problems::default();
        problems::add_errors(design, &mut problems);
        problems.finish(|problems| {
            let board = Self::index(design);
            problems::add_warnings(&board, problems);
            board
        })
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
}

impl Ruleset for Board {
    type State = State;
    type Choice = Choice;
    type Chance = Chance;
    type Outcome = Outcome;
    type Ruling = Infallible;
    type Testing = Infallible;
    type Event = Event;

    const NO_UNDO: &'static str = "Only a move can be taken back, never a die or a secret.";

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        require(players.len() >= 2, "A mystery needs at least two players.")?;
        let in_order = players.is_sorted_by(|a, b| a.piece < b.piece);
        let known = players.iter().all(|player| usize::from(player.piece) < self.design.suspects.len());
        require(in_order && known, "Each player needs a pawn of their own, in the design's order.")?;
        Ok(State::new(self, players.iter().map(|player| Card(player.piece))))
    }

    fn status(&self, state: &State) -> Status {
        state.status()
    }

    fn legal(&self, state: &State) -> Vec<Choice> {
        let [suspects, weapons, rooms] = self.decks;
        let culprits = suspects.iter().flat_map(|suspect| weapons.iter().map(move |weapon| (suspect, weapon)));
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
        choice: &Choice,
        sink: &mut impl Sink<Event>,
    ) -> Result<Option<Chance>, Illegal> {
        rules::apply(self, state, seat, *choice, sink)
    }

    fn apply_outcome(&self, state: &mut State, outcome: &Outcome, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        rules::apply_outcome(self, state, outcome, sink)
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

impl Views for Board {
    type View = View;

    fn view<'a>(&self, state: &'a State, viewer: Option<Seat>) -> Cow<'a, View> {
        Cow::Owned(state.view(viewer))
    }

    fn redact(event: &Event, viewer: Option<Seat>) -> Event {
        event.seen_by(viewer)
    }

    fn describe(&self, event: &Event, players: &[Player]) -> Option<String> {
        Some(event.describe(self, players))
    }

    fn seconds(event: &Event) -> f32 {
        event.seconds()
    }
}

impl ComputerPlay for Board {
    fn choose(&self, view: &View, seat: Seat, level: Level, rng: &mut Rng, stop: &Stop) -> Choice {
        computer::choose(self, view, seat, level, rng, stop)
    }

    fn is_endless(&self, state: &State) -> bool {
        state.rounds > self.most_rounds()
    }
}
