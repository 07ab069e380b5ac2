//! Ties the mystery to the engine.

use super::{Board, Choice, Design, Event, State, View, computer, design::problems, words::manual};
use crate::engine::{Checked, ComputerPlay, Designed, Level, Player, Problems, Rng, RuleSection, Seat, Stop, Views};
use std::borrow::Cow;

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

    fn written_rules(design: &Design) -> Vec<RuleSection> {
        manual::write(design)
    }

    fn bare(design: &Design) -> Design {
        manual::bare(design)
    }

    fn default_players(&self) -> Vec<Player> {
        Player::table(self.design.suspects.iter().take(self.design.players()).map(|suspect| suspect.name.clone()))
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
        Some(self.design.language().say(&event.describe(self, players)))
    }

    fn seconds(event: &Event) -> f32 {
        match event {
            Event::Dealt => 0.0,
            Event::Walked { path, .. } => 0.25 + 0.08 * path.len() as f32,
            Event::Rolled { .. } | Event::Carried { .. } | Event::Passed { .. } | Event::Ended { .. } => 0.6,
            Event::Showed { .. } | Event::Unrefuted => 1.2,
            Event::Wrong { .. } => 1.5,
            Event::Suggested { .. } | Event::Accused { .. } => 1.7,
        }
    }
}

impl ComputerPlay for Board {
    fn choose(&self, view: &View, seat: Seat, level: Level, rng: &mut Rng, stop: &Stop) -> Choice {
        computer::choose(self, view, seat, level, rng, stop).0
    }

    fn is_endless(&self, state: &State) -> bool {
        state.rounds > self.most_rounds()
    }
}
