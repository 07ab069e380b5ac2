use crate::{
    engine::{Illegal, Session, View},
    host::{Chronicle, Hosted, Line, Order, SharedRoom},
    store::game_file::SavedGame,
};

/// Where a client's session is. A room runs its own clock and computers, even while the window is hidden.
pub enum Link<G: Hosted> {
    Own(Box<Session<G>>),
    Room(SharedRoom<G>),
}

impl<G: Hosted> From<Session<G>> for Link<G> {
    fn from(session: Session<G>) -> Self {
        Self::Own(session.into())
    }
}

impl<G: Hosted> Link<G> {
    pub fn read<T>(&self, read: impl FnOnce(&Session<G>) -> T) -> T {
        match self {
            Self::Own(session) => read(session),
            Self::Room(room) => read(room.lock().session()),
        }
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        match self {
            Self::Own(session) => change(session),
            Self::Room(room) => room.change(|room| room.change_session(change)),
        }
    }

    pub fn set_paused(&mut self, paused: bool) -> Result<(), Illegal> {
        match self {
            Self::Own(session) => session.set_paused(paused),
            Self::Room(room) => room.change(|room| room.order(Order::Pause(paused)))?,
        }
        Ok(())
    }

    /// A room announces it.
    pub fn undo(&mut self) -> Result<(), Illegal> {
        match self {
            Self::Own(session) => session.undo(),
            Self::Room(room) => room.change(|room| room.order(Order::Undo)),
        }
    }

    /// The last lines of the log of these events, the latest first.
    pub fn log(&self, view: &View<G>, events: &[G::Event], most: usize) -> Vec<Line> {
        let latest = |chronicle: &Chronicle| chronicle.lines(view, events, 0).rev().take(most).collect();
        match self {
            Self::Own(_) => latest(&Chronicle::default()),
            Self::Room(room) => latest(&room.lock().chronicle),
        }
    }

    pub fn saved_game(&self) -> SavedGame {
        match self {
            Self::Own(session) => SavedGame::of(session.playthrough()),
            Self::Room(room) => room.lock().saved(),
        }
    }

    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Own(session) => session.playthrough().is_unfinished(),
            Self::Room(room) => room.lock().is_unfinished(),
        }
    }

    /// Changes whenever there is something new to save.
    pub fn save_revision(&self) -> u64 {
        match self {
            Self::Own(session) => session.save_revision(),
            Self::Room(room) => room.lock().changes(),
        }
    }
}
