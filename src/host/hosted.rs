//! What a game supplies to be hosted.

use super::{
    gallery::Gallery,
    screen::{Backdrop, Bounds, Button, Chart, Clock, Moment, Odds, Place, Portrait, Screen, Sends, Wish, rounded},
};
use crate::{
    engine::{Action, Control, Illegal, Player, Playthrough, Seat, Session, Stop, View},
    picture::{Drawn, Picture},
};
use serde_json::Value;

/// A phone that is further behind skips the rest.
const MOMENTS: usize = 16;

pub trait Hosted: Drawn {
    /// Everyone plays the same game on a board of their own.
    const BOARD_EACH: bool = false;

    /// What is worked out once, for drawing every screen.
    type Layout: Send;

    fn layout(&self) -> Self::Layout;

    /// Whoever would take the pawn with this number, if there is such a pawn.
    fn pawn_name(&self, piece: u8) -> Option<String>;

    /// What `replay` prints, less what the viewer may not know.
    fn seen_state(view: &View<Self>) -> Value;

    /// The choices that a view lists.
    fn listed(&self, state: &Self::State) -> Vec<Self::Choice> {
        self.legal(state)
    }

    /// Whether finding this choice is the player's task, so that it is taken although it is not listed.
    fn is_for_finding(_choice: &Self::Choice) -> bool {
        false
    }

    fn portrait(sight: &mut Sight<'_, Self>, seat: Seat) -> Option<Portrait>;

    fn screen(sight: &mut Sight<'_, Self>) -> Screen;

    /// What a tap on the board tells of.
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    /// Where on the board an event took place.
    fn spot(&self, _event: &Self::Event) -> Option<Bounds> {
        None
    }

    /// Once the game is over. Everyone sees it.
    fn chart(_game: &Playthrough<Self>) -> Option<Chart> {
        None
    }

    fn clock(&self, _record: &Self::RecordView) -> Option<Clock> {
        None
    }

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal>;

    /// The assistant's figures. This may be slow.
    fn odds(&self, _view: &Self::View, _stop: &Stop) -> Option<Odds> {
        None
    }

    /// With a board each: which of the deals that all share is due.
    fn deal_number(_state: &Self::State) -> u64 {
        0
    }

    /// With a board each: how far this one has come.
    fn progress(&self, _state: &Self::State, _record: &Self::RecordView) -> Progress {
        Progress::default()
    }
}

pub const NO_SUCH_WISH: &str = "That cannot be done now.";

#[derive(Default)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub text: String,
    /// Once the board is cleared.
    pub millis: Option<u64>,
}

/// All that a screen is drawn from: a seat's view, and what that seat may do.
pub struct Sight<'a, G: Hosted> {
    /// It has only the latest events.
    pub view: &'a View<G>,
    pub first_event: usize,
    pub legal: &'a [G::Choice],
    /// The game is under way, and waits for this seat.
    pub is_asked: bool,
    pub can_undo: bool,
    pub can_hint: bool,
    pub layout: &'a G::Layout,
    pub gallery: &'a mut Gallery,
}

impl<G: Hosted> Sight<'_, G> {
    pub fn action(&self, choice: &G::Choice) -> String {
        self.view.board.format(&Action::Choice(choice.clone()))
    }

    pub fn button(&self, label: impl Into<String>, choice: &G::Choice, primary: bool) -> Button {
        Button::new(label, Sends::Action(self.action(choice)), primary)
    }

    /// Names a picture that is drawn from the board alone.
    pub fn art(
        &mut self,
        name: String,
        bounds: emath::Rect,
        draw: impl FnOnce(&mut Picture, &G) + Send + 'static,
    ) -> String {
        let board = self.view.board.clone();
        self.gallery.add(name, bounds, move |picture| draw(picture, &board))
    }

    /// A screen with nothing on it but the board and the latest events, to each of which `show` adds its sights.
    pub fn screen(
        &mut self,
        page: usize,
        bounds: emath::Rect,
        board: impl FnOnce(&G) -> Picture + Send + 'static,
        mut show: impl FnMut(&mut Self, &G::Event, &mut Moment),
    ) -> Screen {
        let (view, mut moments) = (self.view, Vec::new());
        for (event, index) in view.events.iter().zip(self.first_event..).skip(view.events.len().saturating_sub(MOMENTS))
        {
            let seconds = rounded(G::seconds(event));
            let mut moment = Moment { index, seconds, text: view.describe(event), ..Moment::default() };
            show(self, event, &mut moment);
            moments.extend(Some(moment).filter(|moment| moment.seconds > 0.0 || moment.text.is_some()));
        }
        let art = self.art(format!("board-{page}"), bounds, |picture, game| *picture = board(game));
        Screen {
            board: Backdrop { art, bounds: Bounds(bounds) },
            pieces: Vec::new(),
            targets: Vec::new(),
            is_reply: false,
            prompt: String::new(),
            buttons: Vec::new(),
            deals: Vec::new(),
            goal: String::new(),
            dice: moments.iter().rfind(|moment| !moment.dice.is_empty()).map_or(Vec::new(), |roll| roll.dice.clone()),
            moments,
            events: self.first_event + view.events.len(),
            grid: None,
            question: None,
            tiles: None,
            detective: None,
            result: None,
        }
    }
}

/// The seating with one more, who takes the first pawn that is free.
pub fn with_another<G: Hosted>(board: &G, players: &[Player]) -> Option<Vec<Player>> {
    let piece = (0..u8::MAX).find(|&piece| players.iter().all(|player| player.piece != piece))?;
    let newcomer = Player { name: board.pawn_name(piece)?, control: Control::Phone, piece };
    let mut players = [players, &[newcomer]].concat();
    // A mystery is played in the order of its pawns.
    if board.start(&players).is_err() {
        players.sort_by_key(|player| player.piece);
    }
    Some(players)
}
