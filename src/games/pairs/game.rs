//! Ties pairs to the engine.

use super::{
    Board, Choice, Design, Event, Phase, State, Verdict, View,
    analysis::memory,
    computer,
    play::action::Searched,
    solver::{effort::Effort, puzzle::Puzzle},
    words::manual,
};
use crate::{
    engine::{Checked, ComputerPlay, Designed, Level, Player, Problem, Rng, RuleSection, Seat, Severity, Stop, Views},
    language::{message, say},
};
use std::borrow::Cow;

impl Designed for Board {
    type Design = Design;

    fn check(design: &Design) -> Checked<Self> {
        Self::from_design(design)
    }

    fn deep_problems(&self, stop: &Stop) -> Vec<Problem> {
        let warn = |page| {
            let message = message!("pairs-needs-shuffle", name = self.design.stage_name(page));
            Problem { severity: Severity::Warning, message, cells: Vec::new(), page }
        };
        let verdicts = self.survey(stop);
        (0..verdicts.len()).filter(|&page| verdicts[page] == Verdict::Impossible).map(warn).collect()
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
        let language = self.design.language();
        match self.design.takes_turns() {
            true => Player::table(Player::pawn_names(language).take(self.design.players as usize)),
            false => Player::table([say!(language, "lone-player")]),
        }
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

    fn describe(&self, event: &Event, players: &[Player]) -> Option<String> {
        event.describe(&self.design, players)
    }

    fn seconds(event: &Event) -> f32 {
        match event {
            Event::Turned(_, None) | Event::Missed(_) | Event::Stuck | Event::Won(_) => 0.0,
            Event::Turned(_, Some(_)) => 0.9,
            // Everyone must have time to take in the two tiles that were missed.
            Event::Passed(_) => 2.0,
            Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted | Event::Lost { .. } => 0.3,
            Event::Matched { route: Some(_), .. } => 0.55,
            Event::Matched { route: None, .. } => 1.1,
            Event::Cleared { .. } => 1.3,
        }
    }
}

impl ComputerPlay for Board {
    fn planned(&self, state: &State) -> Option<Choice> {
        if state.whole.is_face_down {
            return state.whole.turns.is_none().then(|| memory::next_of_solution(state));
        }
        state.needs_no_search().then(|| state.obvious_pair().map_or(Choice::Shuffle, Choice::taking))
    }

    /// A pair that keeps the board clearable, if such a line is soon found.
    fn choose(&self, view: &View, seat: Seat, level: Level, rng: &mut Rng, stop: &Stop) -> Choice {
        if view.is_face_down {
            return computer::tile_to_turn(view, seat, level, rng);
        }
        let searched =
            Searched(Some(Puzzle::as_it_lies(&view.tiles).solve(rng, &mut Effort::new(Effort::MOMENT, stop))));
        let pair = searched.first_pair().or_else(|| view.tiles.pairs().next());
        pair.map_or(Choice::Shuffle, |pair| Choice::Match(pair, searched))
    }

    /// Shuffles that free no pair would go on for as long as the designer allows them.
    fn is_endless(&self, State { whole, .. }: &State) -> bool {
        whole.phase == Phase::Stuck && self.design.stages[whole.stage].shuffles - whole.shuffles_left >= 1000
    }
}
