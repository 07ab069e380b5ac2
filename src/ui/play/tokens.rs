//! Tokens in the side panel, and their flights between there and the board.

use crate::{
    engine::Seat,
    language::{Language, say},
    picture::Picture,
    screen::{Art, Flight, Perch, Tally, UNIT},
    ui::kit::{canvas::Surface, paint, speech::Speaks, theme, widgets},
};
use egui::{Id, LayerId, Order, Pos2, Rect, Sense, Ui, Vec2, emath::easing::cubic_in_out, vec2};
use std::f32::consts::PI;

const SIDE: f32 = 22.0;
const SIDE_IN_FLIGHT: f32 = 34.0;
const MOST_IN_FLIGHT: u32 = 5;

/// Under this the frame keeps where a holder is listed, or one of their tokens.
fn perch_id(holder: Option<Seat>, token: Option<&Art>) -> Id {
    Id::unique(("perch", holder, token.map(|art| &art.name)))
}

/// Flights end here unless the holder lists that token. One that is scrolled out of sight ends at the panel's edge.
pub fn mark_holder(ui: &Ui, holder: Option<Seat>, token: Option<&Art>, at: Pos2) {
    let at = ui.clip_rect().clamp(at);
    ui.data_mut(|data| data.insert_temp(perch_id(holder, token), at));
}

/// A player's tokens, or the table's, each with its count. One that they lack is faint.
pub fn ui(ui: &mut Ui, holder: Option<Seat>, tallies: &[Tally]) {
    if tallies.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for Tally { image, count } in tallies {
            let (palette, number) = (theme::palette(ui), ui.language().number(*count));
            let ink = if *count == 0 { palette.quiet } else { palette.text };
            let galley = ui.painter().layout_no_wrap(number.clone(), theme::bold(14.0), ink);
            let (rect, response) =
                ui.allocate_exact_size(vec2(SIDE + 7.0 + galley.size().x, SIDE + 3.0), Sense::hover());
            let icon = Rect::from_min_size(rect.min, Vec2::splat(SIDE));
            let mut picture = Picture::default();
            picture.faded(if *count == 0 { 0.35 } else { 1.0 }, &*image.art.draw);
            paint::paint(ui.painter(), &picture, paint::fit(UNIT, icon));
            ui.painter().galley(icon.right_center() + vec2(3.0, -galley.size().y / 2.0), galley, ink);
            let label = say!(ui, "labelled", name = &image.label, text = &number);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &label));
            response.on_hover_text(label);
            mark_holder(ui, holder, Some(&image.art), icon.center());
        }
    });
}

/// The tokens that all share, on a card of their own.
pub fn shared_ui(ui: &mut Ui, tallies: &[Tally], language: Language) {
    if !tallies.is_empty() {
        widgets::section(ui, &say!(language, "page-shared"));
        theme::card(ui).inner_margin(vec2(7.0, 4.0)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            self::ui(ui, None, tallies);
        });
    }
}

/// Over the whole window, with `progress` from 0 to 1. Several tokens follow one another.
pub fn paint_flight(surface: &Surface, flight: &Flight, progress: f32) {
    let ctx = &surface.response.ctx;
    let place = |perch| match perch {
        Perch::Board(point) => Some(surface.screen_from_board * point.0),
        Perch::Holder(holder) => ctx.data(|data| {
            data.get_temp::<Pos2>(perch_id(holder, Some(&flight.art))).or(data.get_temp(perch_id(holder, None)))
        }),
    };
    let Some((from, to)) = place(flight.from).zip(place(flight.to)) else { return };
    let (painter, mut picture) =
        (ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("flight"))), Picture::default());
    (flight.art.draw)(&mut picture);
    let count = flight.count.min(MOST_IN_FLIGHT);
    for index in 0..count {
        let lag = 0.08;
        let share = ((progress - lag * index as f32) / (1.0 - lag * (count - 1) as f32)).clamp(0.0, 1.0);
        let lift = (share * PI).sin();
        let at = from.lerp(to, cubic_in_out(share)) - vec2(0.0, 60.0 * lift);
        let rect = Rect::from_center_size(at, Vec2::splat(SIDE_IN_FLIGHT * (0.8 + lift)));
        paint::paint(&painter, &picture, paint::fit(UNIT, rect));
    }
}
