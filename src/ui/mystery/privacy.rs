//! Whose secrets are on the screen, when several people share it.

use super::{cards::cards_ui, scene};
use crate::{
    engine::{Seat, Secret, View},
    games::mystery::{Board, CardSet, Choice, Event},
    ui::{
        command::{Availability, only_if},
        kit::{canvas::Surface, widgets},
        play::Table,
    },
};

#[derive(Default)]
pub struct Privacy {
    /// A person, and the index of an event whose cards they alone may see, until they put them down.
    showing: Option<(Seat, usize)>,
}

/// The only person at the table, who need hide from nobody.
fn only_person(view: &View<Board>) -> Option<Seat> {
    let mut people = view.seats().filter(|&seat| !view.player(seat).is_computer());
    people.next().filter(|&seat| people.next().is_none() && view.player(seat).is_person())
}

impl Privacy {
    pub fn begin(&mut self, view: &View<Board>, event: usize) {
        if let Event::Showed { to: seat, .. } | Event::Wrong { seat, .. } = view.events[event] {
            self.showing = view.player(seat).is_person().then_some((seat, event));
        }
    }

    /// The person who is being shown cards.
    pub fn shown_to(&self) -> Option<Seat> {
        self.showing.map(|(seat, _)| seat)
    }

    /// Whom the panels name: not the next player, while the last still has cards to look at.
    pub fn named_seat(&self, table: &Table<Board>) -> Seat {
        self.shown_to().unwrap_or_else(|| scene::shown_turn(table))
    }

    /// The person at the screen, if the game is waiting for their choice.
    pub fn acting(&self, table: &Table<Board>) -> Option<Seat> {
        table.person_asked().filter(|&seat| Some(seat) == table.view.viewer && self.showing.is_none())
    }

    pub fn allows(&self, table: &Table<Board>, choice: Choice) -> Availability {
        only_if(self.acting(table).is_some(), "It is not your move.")?;
        Ok(table.permits(&choice)?)
    }

    /// Among several people, the screen goes blank as soon as its holder has nothing more to do or to see.
    pub fn update(&self, table: &mut Table<Board>) {
        let (view, to_act) = (&table.view, table.view.status.to_act());
        let another_person_acts =
            |viewer| to_act.is_some_and(|seat| seat != viewer && !view.player(seat).is_computer());
        let about_to_see = |viewer| {
            table.upcoming().0.iter().any(|event| matches!(*event, Event::Wrong { seat, .. } if seat == viewer))
        };
        let keeps = |&viewer: &Seat| match self.shown_to() {
            Some(seat) => seat == viewer,
            None => {
                about_to_see(viewer)
                    || to_act == Some(viewer)
                    || (view.position.turn == viewer && to_act.is_some() && !another_person_acts(viewer))
            }
        };
        let is_here = |&seat: &Seat| view.player(seat).is_person();
        table.set_viewer(only_person(view).or(view.viewer.filter(is_here).filter(keeps)));
    }

    /// Asks for the screen to be handed over, or shows a secret. Tells whether it did either.
    pub fn overlay_ui(&mut self, surface: &Surface, table: &mut Table<Board>) -> bool {
        // The seat may have gone to a phone meanwhile.
        self.showing.take_if(|(seat, _)| !table.view.player(*seat).is_person());
        let wanted = self.shown_to().or(table.person_asked());
        if let Some(seat) = wanted.filter(|&seat| Some(seat) != table.view.viewer) {
            let title = format!("Pass the screen to {}", table.view.player(seat).name);
            widgets::overlay(&surface.response, &title, |ui| {
                ui.label("Everyone else, look away: their cards and notes come next.");
                if widgets::only_answer(ui, "Only I am looking") {
                    table.set_viewer(Some(seat));
                }
            });
            return true;
        }
        let Some((title, cards)) = self.showing.and_then(|(_, event)| secret_of(&table.view, event)) else {
            self.showing = None;
            return false;
        };
        widgets::overlay(&surface.response, &title, |ui| {
            cards_ui(ui, &table.view.board, cards, 84.0, None);
            if widgets::only_answer(ui, "Got it") {
                self.showing = None;
                table.hurry();
            }
        });
        true
    }
}

/// The cards that an event shows to the viewer, and the words over them.
fn secret_of(view: &View<Board>, event: usize) -> Option<(String, CardSet)> {
    match *view.events.get(event)? {
        Event::Showed { seat, card: Secret::Seen(card), .. } => {
            Some((format!("{} shows you", view.player(seat).name), card.into()))
        }
        Event::Wrong { envelope: Secret::Seen(envelope), .. } => {
            Some(("You are wrong, and out. It was:".into(), envelope))
        }
        _ => None,
    }
}
