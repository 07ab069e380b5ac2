//! The card at the end of a game: the standings, and how it came to them.

use super::{Client, players};
use crate::{
    engine::Seat,
    host::Hosted,
    screen::{Chart, Point, Row},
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
    let (chart, winner) = (client.chart(), client.view.status.winner());
    widgets::overlay(&surface.response, &result.title, |ui| {
        let story = chart.as_ref().and_then(|chart| chart.story.as_deref());
        ui.label(format!("{} {}", result.note, story.unwrap_or_default()));
        match &chart {
            Some(chart) => chart_ui(ui, chart, &screen.players, winner),
            None => {
                drop(ui.horizontal(|ui| result.cards.iter().for_each(|card| widgets::image(ui, card, CARD_HEIGHT))))
            }
        }
        let room = (surface.response.rect.height() - CHART_HEIGHT - 220.0).max(70.0);
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (seat, standing) in &result.standings {
                    let (row, control) = (&screen.players[seat.index()], client.view.player(*seat).control);
                    players::row_ui(ui, row, control, winner == Some(row.seat), standing, |_| ());
                }
            },
        );
        more(ui, client, context);
        client.result_buttons(ui, context);
    });
}

/// A line for each player, and a mark at the turning point.
fn chart_ui(ui: &mut Ui, chart: &Chart, players: &[Row], winner: Option<Seat>) {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, chart.title));
    let (painter, point) = (ui.painter(), |Point(at)| rect.shrink2(vec2(12.0, 9.0)).lerp_inside(at.to_vec2()));
    painter.rect(rect, 8, palette.card, Stroke::new(1.0, palette.line), egui::StrokeKind::Inside);
    let corner = rect.left_top() + vec2(8.0, 5.0);
    painter.text(corner, Align2::LEFT_TOP, chart.title, FontId::proportional(11.0), palette.quiet);
    for seat in Seat::all(chart.lines.len()).filter(|&seat| Some(seat) != winner).chain(winner) {
        let (line, colour) = (&chart.lines[seat.index()], players[seat.index()].colour);
        let stroke = Stroke::new(if Some(seat) == winner { 3.0 } else { 1.5 }, theme::colour32(colour));
        painter.add(Shape::line(line.iter().copied().map(point).collect(), stroke));
    }
    if let Some(at) = chart.turning_point.map(point) {
        let foot = egui::pos2(at.x, rect.bottom());
        painter.extend(Shape::dashed_line(&[at, foot], Stroke::new(1.0, palette.quiet), 3.0, 3.0));
        painter.circle(at, 5.0, palette.card, Stroke::new(2.0, palette.text));
    }
}
