//! What a game supplies to be on a screen, and all that it is given for that.

use super::{
    art::{Art, Image, PAWN_RADIUS, UNIT},
    button::{Button, Sends, Wish},
    parts::{Chart, Place, Row, Screen},
    recap::Recap,
    sound::Effect,
};
use crate::{
    engine::{Action, Editable, Illegal, Playthrough, Seat, Session, Status, View, require, words},
    games::race,
    language::{Arg, Language, Message, message, say},
    picture::{Drawn, Picture, pawn::Pawn},
};
use serde::Serialize;
use std::{cell::RefCell, sync::Arc};

pub const NO_SUCH_WISH: Message = message!("refused-now");

pub trait Screened: Drawn {
    /// What only this game's screen has.
    type Extras: Default + Serialize + Send + Sync;

    fn screen(sight: &Sight<'_, Self>) -> Screen<Self::Extras>;

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal>;

    /// The pawn with this number, if there is one, and whoever would take it.
    fn pawn(&self, _piece: u8) -> Option<(Pawn, String)> {
        None
    }

    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    /// The faces, if the event is a throw.
    fn dice(_event: &Self::Event) -> Option<Vec<u8>> {
        None
    }

    fn sound(event: &Self::Event) -> Option<Effect>;

    /// The seat for which an event stays on the screen until it is put away.
    fn reader(&self, _event: &Self::Event) -> Option<Seat> {
        None
    }

    /// Once the game is over. Everyone sees it.
    fn chart(_game: &Playthrough<Self>) -> Option<Chart> {
        None
    }
}

/// A seat's view, and what that seat may do. The session is private, and tells nothing that is secret.
pub struct Sight<'a, G: Screened> {
    pub view: &'a View<G>,
    /// The last of the view's events, which the client has yet to show in full, and whether it has begun the first.
    pub unshown: &'a [G::Event],
    pub is_midway: bool,
    /// How many events came before those of the view.
    pub first_event: usize,
    /// Where what those came to is kept from one sight to the next.
    pub recap: Option<&'a RefCell<Recap>>,
    /// Everyone answers the question, and this viewer has yet to.
    pub is_polled: bool,
    /// All who play look at this one screen.
    pub is_shared: bool,
    session: &'a Session<G>,
    seat: Result<Seat, Illegal>,
    named: RefCell<Vec<Art>>,
}

impl<'a, G: Screened> Sight<'a, G> {
    /// `seat` is the one that acts through this screen, or else why none can.
    pub fn new(session: &'a Session<G>, view: &'a View<G>, seat: Result<Seat, Illegal>) -> Self {
        Self {
            view,
            unshown: &[],
            is_midway: false,
            first_event: 0,
            recap: None,
            is_polled: false,
            is_shared: false,
            session,
            seat,
            named: RefCell::default(),
        }
    }

    pub fn language(&self) -> Language {
        self.view.board.design().language()
    }

    /// The game waits for this seat, which has seen all that led up to that.
    pub fn is_asked(&self) -> bool {
        self.seat.as_ref().is_ok_and(|&seat| self.view.awaited == Some(seat)) && self.unshown.is_empty()
    }

    pub fn action(&self, choice: G::Choice) -> String {
        self.view.board.format(&Action::Choice(choice))
    }

    pub fn button(&self, label: impl Into<String>, choice: G::Choice) -> Button {
        let going = require(!self.view.status.is_over(), message!("game-over"));
        let permitted = going.and(self.seat.clone()).and_then(|seat| self.session.permits(seat, &choice));
        Button::new(label, Sends::Action(self.action(choice)), permitted.err())
    }

    pub fn wish(&self, label: impl Into<String>, wish: Wish) -> Button {
        let permitted = self.seat.clone().and_then(|seat| match wish {
            Wish::Hint => self.session.permits_hint(seat),
            Wish::Undo => self.session.permits_undo(),
            Wish::ShowAnswer | Wish::Tick { .. } | Wish::Restart => Ok(()),
        });
        Button::new(label, Sends::Wish(wish), permitted.err())
    }

    /// Names a picture that is drawn from the board alone.
    pub fn art(
        &self,
        name: String,
        bounds: emath::Rect,
        draw: impl Fn(&mut Picture, &G) + Send + Sync + 'static,
    ) -> Art {
        let board = self.view.board.clone();
        let art = Art { name, bounds, draw: Arc::new(move |picture| draw(picture, &board)) };
        self.named.borrow_mut().push(art.clone());
        art
    }

    /// Every picture that has been named.
    pub fn into_art(self) -> Vec<Art> {
        self.named.into_inner()
    }

    /// With only what every game says of a player.
    pub fn row(&self, seat: Seat) -> Option<Row> {
        let player = self.view.player(seat);
        let (pawn, label) = self.view.board.pawn(player.piece)?;
        let (colour, name) = (pawn.colour, format!("pawn-{}", player.piece));
        let art = self.art(name, UNIT, move |picture, _| pawn.draw(picture, UNIT.center(), PAWN_RADIUS));
        let (name, pawn) = (words::brief(&player.name), Image { art, label: words::brief(&label) });
        let (standing, notes, chips, tokens) = Default::default();
        Some(Row { seat, name, pawn, colour, standing, notes, chips, tokens, is_out: false })
    }

    pub fn winners(&self) -> Vec<Seat> {
        if let Status::Over { winners } = self.view.status { winners.iter().collect() } else { Vec::new() }
    }

    /// The heading over a finished game's result.
    pub fn result_title(&self) -> String {
        let names: Vec<_> = self.winners().into_iter().map(|seat| words::brief(&self.view.player(seat).name)).collect();
        say!(self.language(), "result-winners", count = names.len(), who = Arg::and(names))
    }
}

impl Sight<'_, race::Board> {
    /// Of the events before those of the view. A race has no secrets to keep out of them.
    pub(super) fn earlier(&self) -> Recap {
        let fresh = RefCell::default();
        let mut recap = self.recap.unwrap_or(&fresh).borrow_mut();
        recap.catch_up(self.session, self.first_event);
        recap.clone()
    }
}
