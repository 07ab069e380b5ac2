//! The card at the end of a race: the standings, and how it came to them.

use super::players;
use crate::{
    engine::words,
    games::race::{Board, Course, Phase},
    picture::race as art,
    ui::{
        context::Context,
        kit::{Cached, canvas::Surface, theme, widgets},
        play::{Table, seats},
    },
};
use egui::{Align2, FontId, Sense, Shape, Stroke, Ui, vec2};

const CHART_HEIGHT: f32 = 96.0;
const MOST_POINTS: usize = 200;

#[derive(Default)]
pub struct ResultCard(Cached<u64, Course>);

impl ResultCard {
    pub fn ui(&mut self, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let (board, state) = (table.view.board.clone(), table.view.position.clone());
        let (Phase::Over { winner, how, .. }, design) = (state.phase, &board.design) else { return };
        let course = self.0.get(table.revision(), || {
            let mut course = Course::default();
            table.retrace(|state| course.add(design, how, state));
            course
        });
        widgets::overlay(&surface.response, &table.view.result_title(), |ui| {
            let story = winner.and_then(|seat| course.story(seat, &words::brief(&table.view.player(seat).name)));
            ui.label(format!("{} {}", Board::ending_note(&state, how), story.unwrap_or_default()));
            chart_ui(ui, course, table);
            let rows = state.standings(design, how).into_iter().map(|seat| {
                let player = table.view.player(seat);
                (seat, art::pawn(design, player.piece), board.final_standing(&state, seat))
            });
            seats::standings_ui(ui, &table.view, surface.response.rect.height() - CHART_HEIGHT - 220.0, rows);
            players::wrong_answers_ui(ui, table, context);
            table.result_buttons(ui, context);
        });
    }
}

/// A line for each player, and a mark at the turning point.
fn chart_ui(ui: &mut Ui, course: &Course, table: &Table<Board>) {
    let (view, palette, winner) = (&table.view, theme::palette(ui), table.view.status.winner());
    let Some(plot) = course.plot(winner, MOST_POINTS) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, plot.title));
    let (painter, point) = (ui.painter(), |at: [f32; 2]| rect.shrink2(vec2(12.0, 9.0)).lerp_inside(at));
    painter.rect(rect, 8, palette.card, Stroke::new(1.0, palette.line), egui::StrokeKind::Inside);
    painter.text(
        rect.left_top() + vec2(8.0, 5.0),
        Align2::LEFT_TOP,
        plot.title,
        FontId::proportional(11.0),
        palette.quiet,
    );
    for seat in view.seats().filter(|&seat| Some(seat) != winner).chain(winner) {
        let colour = theme::colour32(art::pawn(&view.board.design, view.player(seat).piece).colour);
        let points = plot.lines[seat.index()].iter().copied().map(point);
        painter.add(Shape::line(points.collect(), Stroke::new(if Some(seat) == winner { 3.0 } else { 1.5 }, colour)));
    }
    if let Some(at) = plot.turning_point.map(point) {
        painter.extend(Shape::dashed_line(
            &[at, egui::pos2(at.x, rect.bottom())],
            Stroke::new(1.0, palette.quiet),
            3.0,
            3.0,
        ));
        painter.circle(at, 5.0, palette.card, Stroke::new(2.0, palette.text));
    }
}
