//! Ties pairs to the engine.

use super::{
    Action, Board, Design, Event, Phase, State, Verdict,
    board::Dealt,
    manual,
    record::Record,
    rules::{self, Arrangement},
    solver::{Effort, Puzzle},
};
use crate::engine::{
    Checked, Game, Illegal, Level, Player, Problem, Rng, RuleSection, Seat, Severity, Sink, Status, Stop, require,
};
use rayon::prelude::*;
use serde::Serialize;
use std::sync::Arc;

impl Game for Board {
    type Design = Design;
    type State = State;
    type Record = Record;
    type Action = Action;
    type Event = Event;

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

    fn start(&self, players: &[Player]) -> Result<State, Illegal> {
        require(players.len() == 1, "Pairs is for one player.")?;
        Ok(State::before_deal(self, 0))
    }

    fn status(&self, state: &State) -> Status {
        match state.phase {
            Phase::Won => Status::Over { winner: Some(Seat(0)) },
            Phase::Lost { .. } => Status::Over { winner: None },
            _ => Status::Turn(Seat(0)),
        }
    }

    fn apply(&self, state: &mut State, action: &Action, sink: &mut impl Sink<Event>) -> Result<(), Illegal> {
        rules::apply(self, state, action, sink)
    }

    fn legal(&self, state: &State) -> Vec<Action> {
        let matches = state.tiles.pairs().map(|pair| Action::Match { pair, then: None });
        matches
            .chain((state.shuffles_left > 0).then_some(Action::Shuffle(None)))
            .take_while(|_| state.is_live())
            .collect()
    }

    fn set_up(&self, state: &State) -> Option<Action> {
        matches!(state.phase, Phase::Dealing { .. }).then_some(Action::Deal(None))
    }

    fn preempts(action: &Action, _: &Action) -> bool {
        matches!(action, Action::Deal(_) | Action::Stage(_))
    }

    fn is_chance(action: &Action) -> bool {
        matches!(action, Action::Deal(_) | Action::Shuffle(_))
    }

    fn resolve(&self, state: &State, action: Action, rng: &mut Rng) -> Action {
        // Written rows are drawn again too: if they come out the same, as in a saved game, their line is known again.
        let outcome = |written: Option<Arc<Arrangement>>, Dealt { tiles, line }| {
            let rows = tiles.cells().to_rows().join("/");
            written.filter(|written| written.rows != rows).or_else(|| Some(Arc::new(Arrangement { rows, line })))
        };
        match (action, state.phase) {
            (Action::Deal(written), Phase::Dealing { stage }) => {
                Action::Deal(outcome(written, self.deal(stage, rng, &Stop::default())))
            }
            (Action::Shuffle(written), _) if state.is_live() => {
                Action::Shuffle(outcome(written, Dealt::shuffled(&state.tiles, rng)))
            }
            (action, _) => action,
        }
    }

    fn can_undo(action: &Action) -> bool {
        matches!(action, Action::Match { .. })
    }

    /// This is also the hint: a pair that keeps the board clearable if such a line is known or soon found.
    fn computer(&self, state: &State, _: Level, rng: &mut Rng) -> Action {
        if let Some(&pair) = state.way_on.as_ref().and_then(|way_on| way_on.last()) {
            return Action::Match { pair, then: None };
        }
        let verdict = Puzzle::as_it_lies(&state.tiles).solve(rng, Effort::new(Effort::MOMENT, &Stop::default()));
        match verdict.line().and_then(|line| line.split_first()) {
            Some((&pair, rest)) => Action::Match { pair, then: Some(rest.into()) },
            None => state.tiles.pairs().next().map_or(Action::Shuffle(None), |pair| Action::Match { pair, then: None }),
        }
    }

    /// Shuffles that free no pair would go on for as long as the designer allows them.
    fn is_endless(&self, state: &State) -> bool {
        state.phase == Phase::Stuck && self.design.stages[state.stage].shuffles - state.shuffles_left >= 1000
    }

    fn parse(&self, text: &str) -> Result<Action, Illegal> {
        let (verb, rest) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        let rows = || (!rest.is_empty()).then(|| Arc::new(Arrangement { rows: rest.to_owned(), line: None }));
        Ok(match (verb, &rest.split_whitespace().collect::<Vec<_>>()[..]) {
            ("match", [a, b]) => Action::matching(a.parse()?, b.parse()?),
            ("deal", _) => Action::Deal(rows()),
            ("shuffle", _) => Action::Shuffle(rows()),
            ("restart", []) => Action::Restart,
            ("timeout", []) => Action::Timeout,
            ("stage", [number]) => Action::Stage(
                number.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).ok_or("There is no such stage.")?,
            ),
            _ => return Err("That is not an action of pairs.".into()),
        })
    }

    fn format(&self, action: &Action) -> String {
        match action {
            Action::Match { pair, .. } => format!("match {} {}", pair.cells()[0], pair.cells()[1]),
            Action::Deal(None) => "deal".into(),
            Action::Deal(Some(deal)) => format!("deal {}", deal.rows),
            Action::Shuffle(None) => "shuffle".into(),
            Action::Shuffle(Some(shuffle)) => format!("shuffle {}", shuffle.rows),
            Action::Restart => "restart".into(),
            Action::Stage(stage) => format!("stage {}", stage + 1),
            Action::Timeout => "timeout".into(),
        }
    }

    fn describe(&self, event: &Event, _: &[Player], _: Option<Seat>) -> Option<String> {
        let caveat = |clearable: bool| if clearable { "" } else { " No way to clear it is known." };
        Some(match *event {
            Event::Dealt { stage, clearable } => {
                format!("{} is dealt.{}", self.design.stage_name(stage), caveat(clearable))
            }
            Event::Shuffled { clearable } => format!("The board is shuffled.{}", caveat(clearable)),
            Event::Restarted => "The same deal is laid out again.".into(),
            Event::Matched { ref route, .. } => {
                let (from, to) = (route.corners.first()?, route.corners.last()?);
                format!("{from} and {to} go, by a path shaped like {:?}.", route.motif)
            }
            Event::Stuck => "No pair is left.".into(),
            Event::Cleared { stage } => format!("{} is cleared!", self.design.stage_name(stage)),
            Event::Lost { timed_out: true } => "Time has run out.".into(),
            Event::Lost { timed_out: false } => "No pair is left, and no shuffle.".into(),
        })
    }

    fn summary(&self, state: &State, _: Option<Seat>) -> impl Serialize {
        serde_json::json!({ "stage": state.stage + 1, "rows": state.tiles.cells(), "motif": state.last_motif })
    }
}
