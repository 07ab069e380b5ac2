//! Who has joined, and who sits where.

use super::people::{People, Roll};
use crate::{
    engine::{Control, Illegal, Player, Seat, words},
    host::{Order, SharedRoom},
    language::{message, say},
    screen::Screened,
    store::hosting::Stage,
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons,
            speech::Speaks,
            text, theme,
            widgets::{self, button},
        },
        play::{Starting, seats},
    },
};
use egui::{RichText, ScrollArea, Ui};

pub enum Wish {
    Order(Order),
    BackToTheGame,
}

/// The room as it is in this frame, so that it is not locked while it is drawn.
struct Lobby {
    has_begun: bool,
    /// Moves have been made, if only before anyone was invited.
    is_under_way: bool,
    /// Each with whether it is free.
    seats: Vec<(Seat, Player, bool)>,
    roll: Roll,
    refusals: [Option<Illegal>; 2],
}

pub fn ui<V: Starting>(
    ui: &mut Ui,
    room: &SharedRoom<V::Game>,
    people: &mut People,
    context: &mut Context,
) -> Option<Wish> {
    let (board, lobby) = {
        let room = room.lock();
        let game = room.session().playthrough();
        let seats = Seat::all(game.players().len()).map(|seat| (seat, game.player(seat).clone(), room.is_free(seat)));
        let lobby = Lobby {
            has_begun: room.stage() != Stage::Lobby,
            is_under_way: game.is_unfinished(),
            seats: seats.filter(|_| !room.has_board_each()).collect(),
            roll: Roll::of(&room, ui.language()),
            refusals: [Order::AddSeat, Order::RemoveSeat].map(|order| room.permits(&order).err()),
        };
        (game.board().clone(), lobby)
    };
    let foot = egui::Panel::bottom("lobby").frame(theme::panel(ui).inner_margin(14));
    let wish = foot.show(ui, |ui| lobby.foot_ui(ui, context)).inner;
    super::lesson::ui(ui, room, context);
    let frame = egui::Frame::NONE.fill(theme::palette(ui).desk).inner_margin(20);
    let order = egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let most = ui.available_height() * if lobby.roll.people.is_empty() { 0.85 } else { 0.5 };
        let seats =
            ScrollArea::vertical().id_salt("seats").max_height(most).show(ui, |ui| lobby.seats_ui::<V>(ui, &board));
        people.ui(ui, &lobby.roll).or(seats.inner)
    });
    wish.or(order.inner.map(Wish::Order))
}

impl Lobby {
    fn foot_ui(&self, ui: &mut Ui, context: &mut Context) -> Option<Wish> {
        let free = self.seats.iter().filter(|(.., is_free)| *is_free).count();
        let nobody_plays = self.roll.people.is_empty() && self.seats.iter().all(|(_, player, _)| !player.is_person());
        let buttons = |ui: &mut Ui| {
            let label = match (self.has_begun, self.is_under_way) {
                (true, _) => say!(ui, "page-back-to-game"),
                (false, true) => say!(ui, "app-carry-on"),
                (false, false) => say!(ui, "play-start"),
            };
            let start =
                button(&label).unless((nobody_plays && !self.has_begun).then_some(message!("page-nobody-joined")));
            let is_pressed = start.icon(icons::ICON_PLAY_ARROW).primary().clicked_as_next(ui);
            context.button(ui, Command::StopHosting, Ok(()), |button| button);
            is_pressed.then_some(if self.has_begun { Wish::BackToTheGame } else { Wish::Order(Order::Start) })
        };
        let note = match free {
            _ if self.seats.is_empty() => say!(ui, "hosting-board-each"),
            _ if self.has_begun => say!(ui, "hosting-goes-on"),
            0 => say!(ui, "hosting-latecomers-watch"),
            _ => say!(ui, "hosting-free-seats-filled"),
        };
        widgets::split_row(ui, buttons, |ui| widgets::wrapped(ui, RichText::new(note).weak())).0
    }

    fn seats_ui<V: Starting>(&self, ui: &mut Ui, board: &V::Game) -> Option<Order> {
        self.seats.first()?;
        let language = self.roll.language;
        let resize = |ui: &mut Ui| {
            let [add, remove] = &self.refusals;
            let added = button(&say!(ui, "page-add-seat")).icon(icons::ICON_ADD).unless(add.as_ref()).clicked(ui);
            let removed =
                button(&say!(ui, "hosting-one-fewer")).icon(icons::ICON_REMOVE).unless(remove.as_ref()).clicked(ui);
            added.then_some(Order::AddSeat).or(removed.then_some(Order::RemoveSeat))
        };
        let mut order = widgets::split_row(ui, resize, |ui| ui.heading(say!(language, "page-seats"))).0;
        ui.spacing_mut().item_spacing.y = 4.0;
        let people =
            [(Control::Phone, message!("hosting-a-phone")), (Control::Person, message!("hosting-this-screen"))];
        let controls = seats::controls(ui, people);
        let width = seats::picker_width(ui, &controls);
        for (seat, player, is_free) in &self.seats {
            let mut to = player.control;
            let choose = |ui: &mut Ui| {
                fields::dropdown(ui, &say!(ui, "play-who-plays-seat", number = *seat), width, &mut to, &controls)
            };
            let name = |ui: &mut Ui| {
                if let Some((pawn, _)) = board.pawn(player.piece) {
                    seats::pawn_ui(ui, &pawn);
                }
                let name = widgets::strong(text::own(&player.name), 16.0);
                let waiting =
                    RichText::new(say!(language, "hosting-seat-waiting", name = words::shorten(&player.name, 24)));
                if *is_free {
                    widgets::wrapped(ui, waiting.size(15.0).weak())
                } else {
                    widgets::one_line(ui, name)
                };
            };
            if theme::card(ui)
                .inner_margin(egui::vec2(10.0, 3.0))
                .show(ui, |ui| widgets::split_row(ui, choose, name).0)
                .inner
            {
                order = Some(Order::Give { seat: *seat, to });
            }
        }
        ui.add_space(10.0);
        order
    }
}
