//! The card at the end of a game: the standings, and how it came to them.

use super::{Client, players};
use crate::{
    engine::Seat,
    host::Hosted,
    screen::{Chart, Image, Point, Row},
    ui::{
        context::Context,
        kit::{canvas::Surface, theme, widgets},
    },
};
use egui::{Align2, FontId, Sense, Shape, Stroke, Ui, vec2};

const CHART_HEIGHT: f32 = 96.0;
const CARD_HEIGHT: f32 = 110.0;

/// `more` goes over its buttons.
pub fn ui<G: Hosted>(
    surface: &Surface,
    client: &mut Client<G>,
    context: &mut Context,
    more: impl FnOnce(&mut Ui, &Client<G>, &mut Context),
) {
    let screen = client.screen();
    let Some(result) = screen.result.as_ref().filter(|_| client.shows_result()) else { return };
    let (chart, winners) = (client.chart(), &result.winners[..]);
    widgets::overlay(&surface.response, &result.title, |ui| {
        let story = chart.as_ref().and_then(|chart| chart.story.as_deref());
        ui.label(format!("{} {}", result.note, story.unwrap_or_default()));
        match &chart {
            Some(chart) => chart_ui(ui, chart, &screen.players, winners),
            None => cards_ui(ui, &result.cards),
        }
        let room = (surface.response.rect.height() - CHART_HEIGHT - 220.0).max(70.0);
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (seat, standing) in &result.standings {
                    let (row, control) = (&screen.players[seat.index()], client.view.player(*seat).control);
                    players::row_ui(ui, row, control, winners.contains(seat), standing, |_| ());
                }
            },
        );
        more(ui, client, context);
        client.result_buttons(ui, context);
    });
}

/// In one row, and smaller where there are many.
fn cards_ui(ui: &mut Ui, cards: &[Image]) {
    let room = ui.available_width() - ui.spacing().item_spacing.x * cards.len() as f32;
    let width: f32 = cards.iter().map(|card| card.art.bounds.aspect_ratio()).sum();
    let height = CARD_HEIGHT.min(room / width);
    if !cards.is_empty() {
        ui.horizontal(|ui| {
            ui.add_space((room - height * width) / 2.0);
            cards.iter().for_each(|card| widgets::image(ui, card, height));
        });
    }
}

/// A line for each player, and a mark at the turning point.
fn chart_ui(ui: &mut Ui, chart: &Chart, players: &[Row], winners: &[Seat]) {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &chart.title));
    let (painter, point) = (ui.painter(), |Point(at)| rect.shrink2(vec2(12.0, 9.0)).lerp_inside(at.to_vec2()));
    painter.rect(rect, 8, palette.card, Stroke::new(1.0, palette.line), egui::StrokeKind::Inside);
    let corner = rect.left_top() + vec2(8.0, 5.0);
    painter.text(corner, Align2::LEFT_TOP, &chart.title, FontId::proportional(11.0), palette.quiet);
    for seat in Seat::all(chart.lines.len()).filter(|&seat| !winners.contains(&seat)).chain(winners.iter().copied()) {
        let (line, colour) = (&chart.lines[seat.index()], players[seat.index()].colour);
        let stroke = Stroke::new(if winners.contains(&seat) { 3.0 } else { 1.5 }, theme::colour32(colour));
        painter.add(Shape::line(line.iter().copied().map(point).collect(), stroke));
    }
    if let Some(at) = chart.turning_point.map(point) {
        let foot = egui::pos2(at.x, rect.bottom());
        painter.extend(Shape::dashed_line(&[at, foot], Stroke::new(1.0, palette.quiet), 3.0, 3.0));
        painter.circle(at, 5.0, palette.card, Stroke::new(2.0, palette.text));
    }
}
