//! Ties pairs to the engine.

use super::{
    Board, Chance, Choice, Design, Event, Outcome, Phase, Ruling, State, Verdict, View,
    analysis::memory,
    board::Dealt,
    play::{
        action::{Arrangement, Searched},
        rules,
    },
    solver::{effort::Effort, puzzle::Puzzle},
    words::manual,
};
use crate::engine::{
    Action, Checked, ComputerPlay, Designed, Illegal, Level, Player, Problem, Rng, RuleSection, Ruleset, Seat,
    Severity, Sink, Status, Stop, Views, require,
};
use rand::seq::IteratorRandom;
use rayon::prelude::*;
use std::{borrow::Cow, convert::Infallible, sync::Arc};

impl Designed for Board {
    type Design = Design;

    fn check(design: &Design) -> Checked<Self> {
        Self::from_design(design)
    }

    fn deep_problems(&self, stop: &Stop) -> Vec<Problem> {
        let stages = (0..self.design.stages.len()).into_par_iter();
        let warn = |page| {
            let message = format!("{} cannot be cleared without a shuffle.", self.design.stage_name(page));
            Problem { severity: Severity::Warning, message, cells: Vec::new(), page }
        };
        stages.filter(|&stage| self.verdict(stage, stop) == Verdict::Impossible).map(warn).collect()
    }

    fn design(&self) -> &Design {
        &self.design
    }

    fn how_to_play(design: &Design) -> Vec<RuleSection> {
        manual::write(design)
    }

    fn default_players(&self) -> Vec<Player> {
        Player::table(["Player".to_owned()])
    }
}

impl Ruleset for Board {
    type State = State;
    type Choice = Choice;
    type Chance = Chance;
    type Outcome = Outcome;
    type Ruling = Ruling;
    type Testing = Infallible;
    type Event = Event;

    const NO_UNDO: &'static str = "No pair has been taken since the tiles were laid out.";
    const DRAWS_SLOWLY: bool = true;

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        require(players.len() == 1, "Pairs is for one player.")?;
        Ok(State::before_deal(self, 0))
    }

    fn status(&self, state: &State) -> Status {
        state.whole.status()
    }

    fn legal(&self, State { whole, .. }: &State) -> Vec<Choice> {
        let shuffle = (whole.shuffles_left > 0).then_some(Choice::Shuffle);
        let matches = whole.tiles.pairs().map(Choice::taking).take_while(|_| !whole.is_face_down);
        matches
            .chain(whole.face_down_tiles().map(Choice::turning))
            .chain(shuffle)
            .take_while(|_| whole.is_live())
            .collect()
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        choice: &Choice,
        sink: &mut impl Sink<Event>,
    ) -> Result<Option<Chance>, Illegal> {
        rules::apply(self, state, seat, choice, sink)
    }

    fn apply_outcome(&self, state: &mut State, outcome: &Outcome, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        rules::apply_outcome(self, state, outcome, sink)
    }

    fn apply_ruling(&self, state: &mut State, ruling: Ruling, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        rules::apply_ruling(self, state, ruling, sink)
    }

    fn apply_testing(&self, _: &mut State, never: Infallible, _: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match never {}
    }

    fn can_undo(action: &Action<Self>) -> bool {
        matches!(action, Action::Choice(Choice::Match(..) | Choice::Turn(..)))
    }

    fn set_up(&self, state: &State) -> Option<Chance> {
        matches!(state.whole.phase, Phase::Dealing { .. }).then_some(Chance::Deal)
    }

    fn preempts(action: &Action<Self>, _: Chance) -> bool {
        matches!(
            action,
            Action::Draw(Chance::Deal)
                | Action::Outcome(Outcome { chance: Chance::Deal, .. })
                | Action::Ruling(Ruling::Stage(_))
        )
    }

    fn draw_outcome(&self, State { whole, .. }: &State, chance: Chance, rng: &mut Rng, stop: &Stop) -> Outcome {
        let Dealt { tiles, line } = match whole.phase {
            Phase::Dealing { stage } => self.deal(stage, rng, stop),
            _ => Dealt::shuffled(&whole.tiles, rng, stop),
        };
        Outcome { chance, arrangement: Arc::new(Arrangement { rows: tiles.cells().to_rows().join("/"), line }) }
    }

    /// Written rows are drawn again: if they come out the same, as in a saved game, their line is known again.
    fn recall(&self, state: &State, written: Outcome, rng: &mut Rng, stop: &Stop) -> Outcome {
        let is_due = self.set_up(state).or(state.whole.is_live().then_some(Chance::Shuffle)) == Some(written.chance);
        let again = is_due.then(|| self.draw_outcome(state, written.chance, rng, stop));
        again.filter(|again| again.arrangement.rows == written.arrangement.rows).unwrap_or(written)
    }
}

impl Views for Board {
    type View = View;

    fn view<'a>(&self, state: &'a State, _: Option<Seat>) -> Cow<'a, View> {
        let mut view = Cow::Borrowed(&state.whole);
        if state.whole.is_face_down {
            view.to_mut().hide_all_but(state.whole.turned);
        }
        view
    }

    fn describe(&self, event: &Event, _: &[Player]) -> Option<String> {
        event.describe(&self.design)
    }

    fn seconds(event: &Event) -> f32 {
        event.seconds()
    }
}

impl ComputerPlay for Board {
    fn planned(&self, state: &State) -> Option<Choice> {
        if state.whole.is_face_down {
            return Some(memory::next_of_solution(state));
        }
        state.needs_no_search().then(|| state.obvious_pair().map_or(Choice::Shuffle, Choice::taking))
    }

    /// A pair that keeps the board clearable, if such a line is soon found.
    fn choose(&self, view: &View, _: Seat, _: Level, rng: &mut Rng, stop: &Stop) -> Choice {
        if view.is_face_down {
            return view.face_down_tiles().choose(rng).map_or(Choice::Shuffle, Choice::turning);
        }
        let searched = Searched(Some(Puzzle::as_it_lies(&view.tiles).solve(rng, Effort::new(Effort::MOMENT, stop))));
        let pair = searched.first_pair().or_else(|| view.tiles.pairs().next());
        pair.map_or(Choice::Shuffle, |pair| Choice::Match(pair, searched))
    }

    /// Shuffles that free no pair would go on for as long as the designer allows them.
    fn is_endless(&self, State { whole, .. }: &State) -> bool {
        whole.phase == Phase::Stuck && self.design.stages[whole.stage].shuffles - whole.shuffles_left >= 1000
    }
}
