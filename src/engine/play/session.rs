//! A game being played. The window, the host and `replay` are its clients: they bring choices and the time, and take views.

use super::work::{Answer, Finished, Task, Work};
use crate::{
    engine::{Action, Control, Game, Ignore, Illegal, Level, Playthrough, Seat, Stop, View, require},
    language::{Message, message},
};
use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

/// A playthrough with its seats, its clock and its computers. It starts no thread and reads no clock itself.
pub struct Session<G: Game> {
    game: Playthrough<G>,
    /// The chance that a seat has asked for, until it is drawn.
    asked: Option<G::Chance>,
    hint: Hint<G::Choice>,
    is_paused: bool,
    /// Computers play the people's seats too.
    is_unattended: bool,
    /// The time of the last tick, in whole milliseconds, so that the differences add up to the time that has passed.
    last_tick: Option<u128>,
    revision: u64,
    save_revision: u64,
    timeline: u64,
}

enum Hint<C> {
    None,
    Wanted,
    Given(C),
}

/// Our own dealer or computer broke the rules.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct Fault {
    action: String,
    why: Illegal,
}

impl Fault {
    #[cold]
    pub fn new<G: Game>(board: &G, action: &Action<G>, why: Illegal) -> Self {
        Self { action: board.format(action), why }
    }

    pub fn message(&self) -> Message {
        message!("host-own-fault", action = &self.action, why = self.why.0.clone())
    }
}

/// Revisions differ between sessions too, so a cache cannot take one game for another.
fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<G: Game> Session<G> {
    pub fn new(game: Playthrough<G>) -> Self {
        Self {
            hint: if G::has_hint(&game.record) { Hint::Wanted } else { Hint::None },
            game,
            asked: None,
            is_paused: false,
            is_unattended: false,
            last_tick: None,
            revision: new_revision(),
            save_revision: new_revision(),
            timeline: new_revision(),
        }
    }

    /// For saving. It holds every secret, so no screen is drawn from it.
    pub fn playthrough(&self) -> &Playthrough<G> {
        &self.game
    }

    /// Changes whenever a view does, apart from its record.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes whenever there is something new to save.
    pub fn save_revision(&self) -> u64 {
        self.save_revision
    }

    /// While this stays the same, steps and events are only added to.
    pub fn timeline(&self) -> u64 {
        self.timeline
    }

    pub fn view(&self, viewer: Option<Seat>) -> View<G> {
        self.view_from(viewer, 0)
    }

    /// A view without the events before this one, whose cost does not grow with the game.
    pub fn view_from(&self, viewer: Option<Seat>, first_event: usize) -> View<G> {
        let (game, board) = (&self.game, self.game.board());
        let mut position = board.view(game.state(), viewer).into_owned();
        let mut events = game.events().iter().skip(first_event).map(|event| G::redact(event, viewer)).collect();
        if self.is_covered() {
            G::cover(&mut position, &mut events);
        }
        View {
            board: board.clone(),
            viewer,
            players: game.players().to_vec(),
            status: game.status(),
            awaited: self.awaited(),
            is_paused: self.is_paused,
            steps: game.steps(),
            position,
            events,
            record: self.record_view(viewer),
            hint: match &self.hint {
                Hint::Given(choice) if viewer == self.awaited() && !self.is_covered() => Some(choice.clone()),
                _ => None,
            },
        }
    }

    /// The part of a view that the clock changes.
    pub fn record_view(&self, viewer: Option<Seat>) -> G::RecordView {
        self.game.board().record_view(&self.game.record, self.game.state(), viewer)
    }

    fn awaited(&self) -> Option<Seat> {
        let is_ready = self.asked.is_none() && self.game.set_up().is_none();
        self.game.status().to_act().filter(|&seat| is_ready && self.computer_level(seat).is_none())
    }

    fn computer_level(&self, seat: Seat) -> Option<Level> {
        match self.game.player(seat).control {
            Control::Computer(level) => Some(level),
            Control::Person | Control::Phone => self.is_unattended.then(Level::default),
        }
    }

    /// Whether a person is on the clock, unless it is paused.
    pub fn is_timed(&self) -> bool {
        self.awaited().is_some() && self.game.board().is_timed(self.game.state())
    }

    /// A stopped clock must hide the board, or stopping it would be a way to think for free.
    fn is_covered(&self) -> bool {
        // A class answers a computer's question against the clock too.
        self.is_paused && !self.is_unattended && self.game.board().is_timed(self.game.state())
    }

    fn admit(&self, seat: Seat) -> Result<(), Illegal> {
        require(self.game.players().get(seat.index()).is_some(), message!("refused-empty-seat"))?;
        require(self.computer_level(seat).is_none(), message!("refused-computer-seat"))?;
        require(self.asked.is_none(), message!("refused-wait"))?;
        require(!self.is_covered(), message!("game-paused"))
    }

    /// Why `choose` would refuse, if it would.
    pub fn permits(&self, seat: Seat, choice: &G::Choice) -> Result<(), Illegal> {
        self.admit(seat)?;
        self.game.board().apply(&mut self.game.state().clone(), seat, choice, &mut Ignore).map(drop)
    }

    pub fn choose(&mut self, seat: Seat, choice: G::Choice) -> Result<(), Illegal> {
        self.admit(seat)?;
        // A hint may carry the rest of its solution, which is kept if the hint is followed.
        let choice = match &self.hint {
            Hint::Given(hint) if *hint == choice => hint.clone(),
            _ => choice,
        };
        self.commit(seat, Action::Choice(choice.clone())).inspect_err(|_| {
            let mut record = self.game.record.clone();
            if self.game.board().record_refusal(&mut record, self.game.state(), &choice) {
                (self.game.record, self.save_revision) = (record, new_revision());
            }
        })
    }

    /// Chooses for a person as a computer would, on the spot.
    pub fn delegate(&mut self, seat: Seat) -> Result<(), Illegal> {
        self.game.status().admit(seat).and_then(|()| require(!self.game.status().is_over(), message!("game-over")))?;
        let work = Work::thinking(&self.game, self.revision, seat, Level::default(), Answer::Move);
        match work.run(&Stop::default()).answer {
            Some(Answer::Move(seat, choice)) => self.choose(seat, choice),
            _ => Err(message!("refused-no-choice").into()),
        }
    }

    pub fn note(&mut self, seat: Seat, note: G::Note) {
        let board = self.game.board().clone();
        board.record_note(&mut self.game.record, seat, note);
        self.save_revision = new_revision();
    }

    pub fn permits_ruling(&self, ruling: G::Ruling) -> Result<(), Illegal> {
        self.game.board().apply_ruling(&mut self.game.state().clone(), ruling, &mut Ignore)
    }

    pub fn rule(&mut self, ruling: G::Ruling) -> Result<(), Illegal> {
        self.commit_in_turn(Action::Ruling(ruling))
    }

    pub fn test(&mut self, testing: G::Testing) -> Result<(), Illegal> {
        self.commit_in_turn(Action::Testing(testing))
    }

    /// For testing: makes chance fall one way.
    pub fn force(&mut self, outcome: G::Outcome) -> Result<(), Illegal> {
        self.commit_in_turn(Action::Outcome(outcome))
    }

    /// Applies a line of a script, whoever it is from, and draws on the spot whatever chance it needs.
    pub fn enter(&mut self, text: &str) -> Result<(), Illegal> {
        let entered = self.game.enter(text, &Stop::default());
        // Even a refused line may have had the set-up drawn for it.
        self.moved_on();
        entered
    }

    fn commit_in_turn(&mut self, action: Action<G>) -> Result<(), Illegal> {
        self.commit(self.game.status().to_act().unwrap_or_default(), action)
    }

    fn commit(&mut self, seat: Seat, action: Action<G>) -> Result<(), Illegal> {
        let asked = self.game.commit(seat, action)?;
        self.moved_on();
        match asked {
            Some(chance) if !G::DRAWS_SLOWLY => self.game.draw(chance, &Stop::default())?,
            _ => self.asked = asked,
        }
        Ok(())
    }

    fn moved_on(&mut self) {
        (self.asked, self.hint) = (None, Hint::None);
        (self.revision, self.save_revision) = (new_revision(), new_revision());
    }

    /// The record as a hint would leave it, or why there is none.
    fn record_after_hint(&self, seat: Seat) -> Result<G::Record, Illegal> {
        self.admit(seat)?;
        self.game.status().admit(seat)?;
        let mut record = self.game.record.clone();
        self.game.board().record_hint(&mut record, self.game.state()).map(|()| record)
    }

    pub fn permits_hint(&self, seat: Seat) -> Result<(), Illegal> {
        self.record_after_hint(seat).map(drop)
    }

    /// Asking again in the same position costs nothing.
    pub fn ask_for_hint(&mut self, seat: Seat) -> Result<(), Illegal> {
        if matches!(self.hint, Hint::None) {
            (self.game.record, self.hint) = (self.record_after_hint(seat)?, Hint::Wanted);
            self.save_revision = new_revision();
        }
        Ok(())
    }

    /// The steps and the record that an undo would leave, or why there is none.
    fn after_undo(&self) -> Result<(usize, G::Record), Illegal> {
        let (steps, mut record) = (self.game.undo_point().ok_or(G::NO_UNDO)?, self.game.record.clone());
        self.game.board().record_undo(&mut record, self.game.state())?;
        require(self.asked.is_none(), message!("refused-wait"))?;
        require(!self.is_covered(), message!("game-paused")).map(|()| (steps, record))
    }

    pub fn permits_undo(&self) -> Result<(), Illegal> {
        self.after_undo().map(drop)
    }

    pub fn undo(&mut self) -> Result<(), Illegal> {
        let (steps, record) = self.after_undo()?;
        self.game = self.game.rewound(steps)?;
        (self.game.record, self.is_unattended, self.timeline) = (record, false, new_revision());
        self.moved_on();
        Ok(())
    }

    /// A pause stops the clock and the computers.
    pub fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.is_paused, paused) != paused {
            self.revision = new_revision();
        }
    }

    pub fn reseat(&mut self, seat: Seat, name: String, control: Control) {
        let player = self.game.player(seat);
        if (&player.name, player.control) != (&name, control) {
            self.game.reseat(seat, name, control);
            (self.revision, self.save_revision) = (new_revision(), new_revision());
        }
    }

    /// Has computers play the people's seats too, or stop doing so.
    pub fn set_unattended(&mut self, unattended: bool) {
        (self.is_unattended, self.revision) = (unattended, new_revision());
    }

    pub fn is_unattended(&self) -> bool {
        self.is_unattended
    }

    /// Counts the time since the last tick, if the clock runs. `now` is measured from any fixed moment.
    pub fn tick(&mut self, now: Duration) -> Result<(), Illegal> {
        let millis = self.last_tick.replace(now.as_millis()).map_or(0, |last| now.as_millis().saturating_sub(last));
        if self.is_paused || !self.is_timed() {
            return Ok(());
        }
        let (board, mut record) = (self.game.board(), self.game.record.clone());
        let due = board.record_time(&mut record, self.game.state(), millis.try_into().unwrap_or(u32::MAX));
        (self.game.record, self.save_revision) = (record, new_revision());
        due.map_or(Ok(()), |ruling| self.rule(ruling))
    }

    /// Keeps the time until the next tick off the clock, because nobody can see the game.
    pub fn skip_time(&mut self) {
        self.last_tick = None;
    }

    /// What must be worked out next, if anything.
    pub fn task(&self) -> Option<Task> {
        match (self.game.set_up(), self.game.status().to_act()) {
            _ if self.is_paused => None,
            _ if self.asked.is_some() => Some(Task::Chance),
            (Some(_), _) => Some(Task::SetUp),
            (_, Some(seat)) if self.computer_level(seat).is_some() => Some(Task::Computer),
            _ => matches!(self.hint, Hint::Wanted).then_some(Task::Hint),
        }
    }

    /// The work that does `task`. Its result goes to `complete`.
    pub fn work(&self) -> Option<Work<G>> {
        let (game, revision) = (&self.game, self.revision);
        Some(match (self.task()?, game.status().to_act()) {
            (Task::Chance | Task::SetUp, _) => Work::drawing(game, revision, self.asked.or(game.set_up())?),
            (Task::Computer, seat) => Work::thinking(game, revision, seat?, self.computer_level(seat?)?, Answer::Move),
            (Task::Hint, seat) => {
                Work::thinking(game, revision, seat?, Level::default(), |_, choice| Answer::Hint(choice))
            }
        })
    }

    /// Work that was stopped, or that the session has moved on from, is ignored. A fault pauses the session.
    pub fn complete(&mut self, finished: Finished<G>) -> Result<(), Fault> {
        let (seat, action) = match finished.answer.filter(|_| finished.revision == self.revision) {
            Some(Answer::Outcome(outcome)) => (Seat::default(), Action::Outcome(outcome)),
            Some(Answer::Move(seat, choice)) => (seat, Action::Choice(choice)),
            Some(Answer::Hint(choice)) => {
                (self.hint, self.revision) = (Hint::Given(choice), new_revision());
                return Ok(());
            }
            None => return Ok(()),
        };
        self.commit(seat, action.clone()).map_err(|why| {
            self.set_paused(true);
            Fault::new(&**self.game.board(), &action, why)
        })
    }

    pub fn is_endless(&self) -> bool {
        self.game.board().is_endless(self.game.state())
    }

    /// Draws on the spot all the chance that is due.
    pub fn settle(&mut self) -> Result<(), Fault> {
        while let Some(chance) = self.asked.or(self.game.set_up()) {
            self.complete(Work::drawing(&self.game, self.revision, chance).run(&Stop::default()))?;
        }
        Ok(())
    }

    /// Has computers play every seat on the spot, until the game is over or endless.
    pub fn finish(&mut self, level_of: impl Fn(Seat) -> Level) -> Result<(), Fault> {
        self.settle()?;
        while let Some(seat) = self.game.status().to_act().filter(|_| !self.is_endless()) {
            let thinking = Work::thinking(&self.game, self.revision, seat, level_of(seat), Answer::Move);
            self.complete(thinking.run(&Stop::default()))?;
            self.settle()?;
        }
        Ok(())
    }
}
