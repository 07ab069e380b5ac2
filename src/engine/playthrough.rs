use super::{Game, Illegal, Level, Player, Seat, Status, Stream, rng_for};
use std::sync::Arc;

/// One game from its start: a board, a seed, seats and actions. Undo, saving and replay all rest on it.
pub struct Playthrough<G: Game> {
    board: Arc<G>,
    seed: u64,
    players: Vec<Player>,
    steps: Vec<Step<G>>,
    events: Vec<G::Event>,
    start: G::State,
    state: G::State,
    chance_steps: u64,
    pub record: G::Record,
}

struct Step<G: Game> {
    action: G::Action,
    by_person: bool,
}

impl<G: Game> Playthrough<G> {
    pub fn new(board: Arc<G>, seed: u64, players: Vec<Player>) -> Result<Self, Illegal> {
        let start = board.start(&players)?;
        let (steps, events, record) = Default::default();
        Ok(Self { board, seed, players, steps, events, state: start.clone(), start, chance_steps: 0, record })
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

    /// Whether a person has done anything yet.
    pub fn is_under_way(&self) -> bool {
        self.steps.iter().any(|step| step.by_person)
    }

    /// Every action so far, outcomes included.
    pub fn script(&self) -> Vec<String> {
        self.steps.iter().map(|step| self.board.format(&step.action)).collect()
    }

    pub fn set_up(&self) -> Option<G::Action> {
        self.board.set_up(&self.state)
    }

    /// Work that draws the outcome of `action` as the next step. It can run on another thread.
    ///
    /// The draw depends only on the seed and the number of chance steps so far, so undo cannot change a die.
    pub fn drawing(&self, action: G::Action) -> impl FnOnce() -> G::Action + Send + use<G> {
        let (board, state) = (self.board.clone(), self.state.clone());
        let mut rng = rng_for(self.seed, Stream::Chance, self.chance_steps);
        move || board.resolve(&state, action, &mut rng)
    }

    /// Work that makes a computer's choice and draws its outcome. It can run on another thread.
    pub fn thinking(&self, level: Level) -> impl FnOnce() -> G::Action + Send + use<G> {
        let (board, state) = (self.board.clone(), self.state.clone());
        let mut choice = rng_for(self.seed, Stream::Computer, self.steps.len() as u64);
        let mut chance = rng_for(self.seed, Stream::Chance, self.chance_steps);
        move || board.resolve(&state, board.computer(&state, level, &mut choice), &mut chance)
    }

    /// Applies an action whose outcome is already drawn.
    pub fn commit(&mut self, action: G::Action) -> Result<(), Illegal> {
        let is_set_up = self.set_up().is_some();
        let by_person = !is_set_up && self.status().to_act().is_some_and(|seat| self.player(seat).is_person());
        self.board.apply(&mut self.state, &action, &mut self.events)?;
        self.chance_steps += u64::from(G::is_chance(&action));
        self.steps.push(Step { action, by_person });
        Ok(())
    }

    /// Draws the set-up steps that are due, unless `next` supplies them.
    pub fn settle(&mut self, next: Option<&G::Action>) -> Result<(), Illegal> {
        while let Some(step) = self.set_up().filter(|step| !next.is_some_and(|next| G::preempts(next, step))) {
            self.commit(self.drawing(step)())?;
        }
        Ok(())
    }

    /// Applies an action, drawing whatever chance it needs.
    pub fn act(&mut self, action: G::Action) -> Result<(), Illegal> {
        self.settle(Some(&action))?;
        self.commit(self.drawing(action)())
    }

    pub fn act_text(&mut self, text: &str) -> Result<(), Illegal> {
        self.act(self.board.parse(text)?)
    }

    /// Has the computer play every seat, until the game is over or endless.
    pub fn finish(&mut self, level: Level) -> Result<(), Illegal> {
        self.settle(None)?;
        while !self.status().is_over() && !self.board.is_endless(&self.state) {
            self.commit(self.thinking(level)())?;
            self.settle(None)?;
        }
        Ok(())
    }

    /// The number of steps that undo would leave: all before a person's last decision.
    pub fn undo_point(&self) -> Option<usize> {
        let undoable = self.steps.iter().enumerate().rev().take_while(|(_, step)| G::can_undo(&step.action));
        undoable.filter(|(_, step)| step.by_person).map(|(index, _)| index).next()
    }

    /// This game as it stood after its first `steps` steps, with today's record.
    pub fn rewound(&self, steps: usize) -> Result<Self, Illegal> {
        let mut past = Self {
            board: self.board.clone(),
            seed: self.seed,
            players: self.players.clone(),
            steps: Vec::new(),
            events: Vec::new(),
            start: self.start.clone(),
            state: self.start.clone(),
            chance_steps: 0,
            record: self.record.clone(),
        };
        self.steps.iter().take(steps).try_for_each(|step| past.commit(step.action.clone()))?;
        Ok(past)
    }
}
