//! Ties the race to the engine.

use super::{
    Board, Chance, Choice, Design, Event, MAX_PLAYERS, Outcome, Phase, Ruling, State, Testing, board::warnings,
    computer, play::turn::Turn, words::manual,
};
use crate::{
    engine::{
        Action, Checked, ComputerPlay, Designed, Ignore, Illegal, Level, Player, Rng, RuleSection, Ruleset, Seat, Sink,
        Status, Stop, Views,
    },
    language::{Message, message},
};
use std::{borrow::Cow, collections::BTreeSet};

impl Designed for Board {
    type Design = Design;

    fn check(design: &Design) -> Checked<Self> {
        Self::from_design(design, warnings::add)
    }

    fn design(&self) -> &Design {
        &self.design
    }

    fn written_rules(design: &Design) -> Vec<RuleSection> {
        manual::write(design)
    }

    fn bare(design: &Design) -> Design {
        manual::bare(design)
    }

    fn default_players(&self) -> Vec<Player> {
        Player::table(Player::pawn_names(self.design.language()).take(self.design.rules.players as usize))
    }
}

impl Ruleset for Board {
    type State = State;
    type Choice = Choice;
    type Chance = Chance;
    type Outcome = Outcome;
    type Ruling = Ruling;
    type Testing = Testing;
    type Event = Event;

    const NO_UNDO: Message = message!("refused-race-undo");

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        if !(1..=MAX_PLAYERS as usize).contains(&players.len()) {
            return Err(message!("refused-race-players", most = MAX_PLAYERS).into());
        } else if players.iter().any(|player| u32::from(player.piece) >= MAX_PLAYERS) {
            return Err(message!("refused-race-pawn", most = MAX_PLAYERS).into());
        } else if players.len() > self.design.most_players() {
            return Err(message!("refused-race-places", count = self.design.most_players()).into());
        }
        Ok(self.first_state(players.len()))
    }

    fn status(&self, state: &State) -> Status {
        state.status()
    }

    fn legal(&self, state: &State) -> Vec<Choice> {
        let mut choices = vec![Choice::Roll, Choice::Draw, Choice::Buy, Choice::Pass, Choice::Accept, Choice::Decline];
        choices.extend([Choice::Question, Choice::Judge(true), Choice::Judge(false)]);
        if let Phase::Question { question, .. } = state.phase {
            choices.extend(self.bank().choices(question).iter().map(|&(answer, _)| Choice::Reply(answer)));
        }
        if let Phase::Choose(options) = state.phase {
            choices.extend(self.open_options(state, options).map(Choice::Choose));
        }
        let moves: BTreeSet<_> = state.moves().iter().map(|it| (it.from, it.to.cell)).collect();
        choices.extend(moves.into_iter().map(|(from, to)| Choice::Move(from, to)));
        if let Phase::Pick(purpose) = state.phase {
            let in_order: BTreeSet<_> = self.picks(state, purpose).collect();
            choices.extend(in_order.into_iter().map(|pick| Choice::Pick(purpose, pick)));
        }
        for city in self.design.city_ids() {
            choices.extend([Choice::Redeem(city), Choice::Sell(city)]);
            choices.extend(Seat::all(state.seats).map(|lender| Choice::Offer(city, lender)));
        }
        let seat = state.status().to_act().unwrap_or_default();
        choices.retain(|choice| self.apply(&mut state.clone(), seat, choice, &mut Ignore).is_ok());
        choices
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        choice: &Choice,
        sink: &mut impl Sink<Event>,
    ) -> Result<Option<Chance>, Illegal> {
        Turn { board: self, state, sink }.choose(seat, *choice)
    }

    fn apply_outcome(&self, state: &mut State, outcome: &Outcome, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        Turn { board: self, state, sink }.chance(*outcome)
    }

    fn apply_ruling(&self, state: &mut State, ruling: Ruling, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let mut turn = Turn { board: self, state, sink };
        match ruling {
            Ruling::Stop => turn.stop_early(),
            Ruling::Timeout => turn.time_out()?,
            Ruling::LastRound => turn.call_last_round()?,
        }
        Ok(())
    }

    fn apply_testing(&self, state: &mut State, testing: Testing, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        Turn { board: self, state, sink }.test(testing)
    }

    fn can_undo(_: &Action<Self>) -> bool {
        true
    }

    fn is_decision(action: &Action<Self>) -> bool {
        !matches!(action, Action::Ruling(Ruling::LastRound))
    }

    fn draw_outcome(&self, state: &State, chance: Chance, rng: &mut Rng, _: &Stop) -> Outcome {
        self.outcome(state, chance, rng)
    }
}

impl Views for Board {
    /// A state has no secrets: what a deck or the questions give next is left to chance.
    type View = State;

    fn view<'a>(&self, state: &'a State, _: Option<Seat>) -> Cow<'a, State> {
        Cow::Borrowed(state)
    }

    fn describe(&self, event: &Event, players: &[Player]) -> Option<String> {
        event.describe(self, players)
    }

    fn seconds(event: &Event) -> f32 {
        event.seconds()
    }
}

impl ComputerPlay for Board {
    fn choose(&self, view: &State, _: Seat, level: Level, rng: &mut Rng, stop: &Stop) -> Choice {
        computer::choose_as(level, self, view, rng, &mut 0, stop)
    }

    fn is_endless(&self, state: &State) -> bool {
        state.rounds > self.most_rounds || state.progress.is_endless()
    }
}
