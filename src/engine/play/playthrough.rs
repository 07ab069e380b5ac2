use crate::{
    engine::{Action, Control, Game, Illegal, Player, Rng, Seat, Status, Stop, Stream, require, rng_for},
    language::message,
};
use std::sync::Arc;

/// One game from its start: a board, a seed, seats and actions. Undo, saving and replay all rest on it.
pub struct Playthrough<G: Game> {
    board: Arc<G>,
    seed: u64,
    players: Vec<Player>,
    steps: Vec<Step<G>>,
    events: Vec<G::Event>,
    state: G::State,
    chance_steps: u64,
    pub record: G::Record,
}

struct Step<G: Game> {
    action: Action<G>,
    by_person: bool,
}

impl<G: Game> Playthrough<G> {
    pub fn new(board: Arc<G>, seed: u64, players: Vec<Player>) -> Result<Self, Illegal> {
        Ok(Self {
            state: board.start(&players)?,
            board,
            seed,
            players,
            steps: Vec::new(),
            events: Vec::new(),
            chance_steps: 0,
            record: G::Record::default(),
        })
    }

    pub fn board(&self) -> &Arc<G> {
        &self.board
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// A seat changes hands, and keeps its pawn.
    pub fn reseat(&mut self, seat: Seat, name: String, control: Control) {
        let player = &mut self.players[seat.index()];
        (player.name, player.control) = (name, control);
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn status(&self) -> Status {
        self.board.status(&self.state)
    }

    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Whether a person has made a move. A ruling, such as going to a stage, is none.
    pub fn has_begun(&self) -> bool {
        self.steps.iter().any(|step| step.by_person && !matches!(step.action, Action::Ruling(_)))
    }

    pub fn is_unfinished(&self) -> bool {
        self.has_begun() && !self.status().is_over()
    }

    /// Every action so far, outcomes included.
    pub fn script(&self) -> Vec<String> {
        self.script_after(0).collect()
    }

    pub fn script_after(&self, steps: usize) -> impl Iterator<Item = String> {
        self.steps.iter().skip(steps).map(|step| self.board.format(&step.action))
    }

    pub fn set_up(&self) -> Option<G::Chance> {
        self.board.set_up(&self.state)
    }

    /// For the next chance step. It depends only on the seed and the number of those so far, so undo cannot change a die.
    pub fn chance_rng(&self) -> Rng {
        rng_for(self.seed, Stream::Chance, self.chance_steps)
    }

    /// Applies one action, as from `seat` if it is a choice. One that only asks for chance returns what is to be drawn.
    pub fn commit(&mut self, seat: Seat, action: Action<G>) -> Result<Option<G::Chance>, Illegal> {
        let set_up = self.set_up();
        let by_person = set_up.is_none() && self.status().to_act().is_some_and(|seat| !self.player(seat).is_computer());
        let mut record = self.record.clone();
        self.board.record_action(&mut record, &self.state, &action);
        let (board, state, events) = (&self.board, &mut self.state, &mut self.events);
        match action {
            Action::Choice(ref choice) => {
                if let Some(chance) = board.apply(state, seat, choice, events)? {
                    return Ok(Some(chance));
                }
            }
            Action::Draw(chance) => {
                return require(set_up == Some(chance), message!("refused-set-up")).map(|()| Some(chance));
            }
            Action::Outcome(ref outcome) => {
                board.apply_outcome(state, outcome, events)?;
                self.chance_steps += 1;
            }
            Action::Ruling(ruling) => board.apply_ruling(state, ruling, events)?,
            Action::Testing(testing) => board.apply_testing(state, testing, events)?,
        }
        self.record = record;
        self.steps.push(Step { action, by_person });
        Ok(None)
    }

    /// As `commit`, where a choice is that of the seat to act, as in a script.
    pub fn commit_in_turn(&mut self, action: Action<G>) -> Result<Option<G::Chance>, Illegal> {
        self.commit(self.status().to_act().unwrap_or_default(), action)
    }

    pub fn draw(&mut self, chance: G::Chance, stop: &Stop) -> Result<(), Illegal> {
        let outcome = self.board.draw_outcome(&self.state, chance, &mut self.chance_rng(), stop);
        self.commit_in_turn(Action::Outcome(outcome)).map(drop)
    }

    /// Draws the set-up steps that are due, unless `next` supplies them.
    pub fn settle(&mut self, next: Option<&Action<G>>, stop: &Stop) -> Result<(), Illegal> {
        while let Some(due) = self.set_up().filter(|&due| !next.is_some_and(|next| G::preempts(next, due))) {
            self.draw(due, stop)?;
        }
        Ok(())
    }

    /// Applies a line of a script, drawing whatever chance it needs. After a stop the game is of no use.
    pub fn enter(&mut self, text: &str, stop: &Stop) -> Result<(), Illegal> {
        let action = self.board.parse(text)?;
        self.settle(Some(&action), stop)?;
        let action = match action {
            Action::Outcome(written) => {
                Action::Outcome(self.board.recall(&self.state, written, &mut self.chance_rng(), stop))
            }
            other => other,
        };
        self.commit_in_turn(action)?.map_or(Ok(()), |chance| self.draw(chance, stop))
    }

    /// The number of steps that undo would leave: all before a person's last decision.
    pub fn undo_point(&self) -> Option<usize> {
        let undoable = self.steps.iter().enumerate().rev().take_while(|(_, step)| G::can_undo(&step.action));
        undoable.filter(|(_, step)| step.by_person && G::is_decision(&step.action)).map(|(index, _)| index).next()
    }

    /// Hands `visit` the first state, and that after each step.
    pub fn retrace(&self, mut visit: impl FnMut(&G::State)) {
        let Ok(mut past) = self.rewound(0) else { return };
        visit(&past.state);
        for step in &self.steps {
            if past.commit_in_turn(step.action.clone()).is_ok() {
                visit(&past.state);
            }
        }
    }

    /// This game as it stood after its first `steps` steps, with today's record.
    pub fn rewound(&self, steps: usize) -> Result<Self, Illegal> {
        let mut past = Self::new(self.board.clone(), self.seed, self.players.clone())?;
        for step in self.steps.iter().take(steps) {
            past.commit_in_turn(step.action.clone())?;
        }
        // Seats may have changed hands since.
        past.steps.iter_mut().zip(&self.steps).for_each(|(again, step)| again.by_person = step.by_person);
        past.record = self.record.clone();
        Ok(past)
    }
}
