//! The lobby's list of people. Those who are ticked can be moved, renamed or removed.

use crate::{
    engine::{Illegal, Seat, words},
    host::{Attendee, DoorPanel, Hosted, Order, Room},
    language::{Language, message, say},
    ui::{
        kit::{
            fields, icons,
            speech::Speaks,
            text, theme,
            widgets::{self, button},
        },
        play::seats,
    },
};
use egui::{Label, RichText, ScrollArea, Ui};
use std::collections::BTreeSet;

const NARROWEST_COLUMN: f32 = 230.0;
const WIDEST_PICKER: f32 = 124.0;

#[derive(Default)]
pub struct People {
    ticked: BTreeSet<u32>,
    /// Who is being renamed, and to what.
    renaming: Option<(u32, String)>,
}

/// The room's people as they are in this frame.
pub struct Roll {
    pub people: Vec<Attendee>,
    /// The design's, for what they read.
    pub language: Language,
    /// The seats by their pawns' names, and then none. It is empty where each has a board.
    places: Vec<(Option<Seat>, String)>,
    door: DoorPanel,
    most_teams: Result<usize, Illegal>,
}

impl Roll {
    pub fn of<G: Hosted>(room: &Room<G>, hosts_language: Language) -> Self {
        let players = room.session().playthrough().players().iter().filter(|_| !room.has_board_each());
        let place = |seat| (Some(seat), words::shorten(&room.pawn_name(seat), 20));
        let mut places = Vec::from_iter(Seat::all(players.count()).map(place));
        if !places.is_empty() {
            places.push((None, say!(hosts_language, "page-watching")));
        }
        Self {
            people: room.attendees(),
            language: room.language(),
            places,
            door: room.door_panel(hosts_language),
            most_teams: room.most_teams(),
        }
    }
}

impl People {
    pub fn ui(&mut self, ui: &mut Ui, roll: &Roll) -> Option<Order> {
        self.ticked.retain(|&id| roll.people.iter().any(|person| person.id == id));
        let heading = match (roll.people.len(), self.ticked.len()) {
            (0, _) => say!(roll.language, "page-nobody-joined-title"),
            (count, 0) => say!(roll.language, "hosting-joined", count),
            (_, ticked) => say!(ui, "hosting-ticked", ticked),
        };
        let tools =
            |ui: &mut Ui| if self.ticked.is_empty() { room_tools_ui(ui, roll) } else { self.tools_ui(ui, roll) };
        let mut order = widgets::split_row(ui, tools, |ui| ui.heading(heading)).0;
        let columns = (ui.available_width() / NARROWEST_COLUMN).max(1.0) as usize;
        let width = seats::picker_width(ui, &roll.places).min(WIDEST_PICKER);
        ScrollArea::vertical().id_salt("people").auto_shrink(false).show(ui, |ui| {
            for row in roll.people.chunks(columns) {
                ui.columns(columns, |cells| {
                    for (ui, person) in cells.iter_mut().zip(row) {
                        let moved = ui.push_id(person.id, |ui| self.person_ui(ui, person, &roll.places, width)).inner;
                        order = order.take().or(moved);
                    }
                });
            }
            order = order.take().or(removed_ui(ui, &roll.door.removed));
        });
        order.or(self.renaming_ui(ui.ctx()))
    }

    fn tools_ui(&mut self, ui: &mut Ui, roll: &Roll) -> Option<Order> {
        let people = Vec::from_iter(self.ticked.iter().copied());
        let is_done = button(&say!(ui, "page-untick")).icon_only(icons::ICON_CLOSE).clicked(ui);
        let mut order = button(&say!(ui, "app-remove"))
            .icon(icons::ICON_PERSON_REMOVE)
            .clicked(ui)
            .then(|| Order::Remove(people.clone()));
        let only = roll.people.iter().find(|person| people == [person.id]);
        if button(&say!(ui, "page-rename-more"))
            .icon(icons::ICON_EDIT)
            .unless(only.is_none().then_some(message!("page-tick-one")))
            .clicked(ui)
        {
            self.renaming = only.map(|person| (person.id, person.name.clone()));
        }
        if !roll.places.is_empty() {
            ui.menu_button(say!(ui, "hosting-move-to"), |ui| {
                let seat = roll.places.iter().find(|(_, name)| ui.button(name).clicked());
                order = order.take().or(seat.map(|&(seat, _)| Order::Move { people, seat }));
            });
        }
        if is_done || order.is_some() || self.renaming.is_some() {
            self.ticked.clear();
        }
        order
    }

    fn person_ui(
        &mut self,
        ui: &mut Ui,
        person: &Attendee,
        places: &[(Option<Seat>, String)],
        width: f32,
    ) -> Option<Order> {
        let (palette, mut seat, mut is_ticked) = (theme::palette(ui), person.seat, self.ticked.contains(&person.id));
        let controls = |ui: &mut Ui| {
            let label = say!(ui, "page-seat-of", name = &person.name);
            let moved = !places.is_empty() && fields::dropdown(ui, &label, width, &mut seat, places);
            if !person.online {
                ui.scope(|ui| widgets::icon(ui, icons::ICON_MOBILE_OFF, palette.warning))
                    .response
                    .on_hover_text(say!(ui, "hosting-not-connected"));
            }
            moved.then(|| Order::Move { people: vec![person.id], seat })
        };
        let (name, mut needs_a_line) = (RichText::new(text::own(&person.name)).size(15.0), false);
        let tick = |ui: &mut Ui| {
            ui.checkbox(&mut is_ticked, "").accessible_name(say!(ui, "play-tick", name = &person.name));
            let font = egui::FontId::proportional(15.0);
            needs_a_line =
                ui.painter().layout_no_wrap(name.text().into(), font, palette.text).size().x > ui.available_width();
            if !needs_a_line {
                ui.label(name.clone());
            }
            needs_a_line
        };
        let card = theme::card(ui).inner_margin(egui::vec2(8.0, 1.0)).show(ui, |ui| {
            let (order, needs_a_line) = widgets::split_row(ui, controls, tick);
            if needs_a_line {
                ui.vertical(|ui| ui.add(Label::new(name.clone()).wrap()));
            }
            order
        });
        if is_ticked {
            self.ticked.insert(person.id)
        } else {
            self.ticked.remove(&person.id)
        };
        card.inner
    }

    fn renaming_ui(&mut self, ctx: &egui::Context) -> Option<Order> {
        let ((_, name), mut is_entered) = (self.renaming.as_mut()?, false);
        let (rename, cancel) = (say!(ctx, "page-rename"), say!(ctx, "app-cancel"));
        let answers = [(true, button(&rename).primary()), (false, button(&cancel))];
        let field = |ui: &mut Ui| {
            is_entered = fields::answer_text(ui, &say!(ui, "hosting-new-name"), &say!(ui, "app-name"), name)
        };
        let is_wanted =
            widgets::ask(ctx, &say!(ctx, "hosting-another-name"), answers, field).or(is_entered.then_some(true))?;
        self.renaming.take().filter(|_| is_wanted).map(|(person, name)| Order::Rename { person, name })
    }
}

fn room_tools_ui(ui: &mut Ui, roll: &Roll) -> Option<Order> {
    let mut order = None;
    if !roll.places.is_empty() && roll.people.len() > 1 {
        ui.menu_button(say!(ui, "hosting-teams"), |ui| {
            match &roll.most_teams {
                Ok(most) => {
                    order =
                        (2..=*most).find(|&count| ui.button(say!(ui, "page-teams", count)).clicked()).map(Order::Teams)
                }
                Err(why) => widgets::note(ui, ui.say(&why.0)),
            }
            if roll.people.iter().any(|person| person.seat.is_none())
                && ui.button(say!(ui, "page-seat-watchers")).clicked()
            {
                order = Some(Order::SeatWatchers);
            }
        });
    }
    let (label, icon) = match roll.door.closed {
        true => (say!(ui, "hosting-open-door"), icons::ICON_LOCK),
        false if roll.people.is_empty() => return order,
        false => (say!(ui, "page-close-door"), icons::ICON_LOCK_OPEN),
    };
    let is_pressed = button(&label).icon(icon).show(ui).on_hover_text(say!(ui, "hosting-door-note")).clicked();
    order.or(is_pressed.then_some(Order::CloseDoor(!roll.door.closed)))
}

fn removed_ui(ui: &mut Ui, removed: &[(u32, String)]) -> Option<Order> {
    removed.first()?;
    widgets::section(ui, &say!(ui, "page-removed"));
    let pardon = |ui: &mut Ui| {
        let allow =
            |(_, name): &&(u32, String)| button(&say!(ui, "page-pardon", name = words::brief(name))).clicked(ui);
        removed.iter().filter(allow).last().map(|&(id, _)| Order::Pardon(id))
    };
    ui.horizontal_wrapped(pardon).inner
}
