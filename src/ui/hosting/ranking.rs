//! A class's progress, when everyone has a board of their own.

use crate::{
    host::{Hosted, Rank, SharedRoom},
    language::{Language, say},
    store::hosting::Stage,
    ui::{
        command::Command,
        context::Context,
        kit::{icons, text, theme, widgets},
    },
};
use egui::{Align2, FontId, Rect, Sense, Ui, vec2};

/// The least that can be read from the back of a room, as a share of the window's height.
const SHORTEST_ROW: f32 = 1.0 / 15.0;
const TALLEST_ROW: f32 = 1.0 / 9.0;
/// In heights of its rows.
const NARROWEST_COLUMN: f32 = 7.0;
const SECONDS_TO_A_PAGE: f64 = 7.0;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn ui<G: Hosted>(ui: &mut Ui, room: &SharedRoom<G>, context: &mut Context) {
    let (ranking, is_paused, language) = {
        let room = room.lock();
        (room.ranking(), room.stage() == Stage::Paused, room.language())
    };
    let frame = egui::Frame::NONE.fill(theme::palette(ui).desk).inner_margin(20);
    egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let finished = ranking.iter().filter(|rank| rank.finished).count();
        let heading = match ranking.first() {
            _ if is_paused => say!(language, "page-paused"),
            Some(best) if finished == ranking.len() => say!(language, "result-winners", who = &best.name, count = 1),
            _ => say!(language, "hosting-finished", count = ranking.len(), finished),
        };
        let buttons = |ui: &mut Ui| {
            context.icon_button(ui, Command::FullScreen, icons::ICON_FULLSCREEN, Ok(()));
            context.button(ui, Command::NewGame, Ok(()), |button| button.icon(icons::ICON_ADD_CIRCLE));
            let pause = if is_paused { icons::ICON_PLAY_ARROW } else { icons::ICON_PAUSE };
            context.icon_button(ui, Command::Pause, pause, Ok(()));
        };
        widgets::split_row(ui, buttons, |ui| widgets::one_line(ui, widgets::strong(heading, 26.0)));
        ui.add_space(10.0);
        table_ui(ui, &ranking, language);
    });
}

/// In as few columns as let everyone be seen at once. If that would be too small, it turns its own pages.
fn table_ui(ui: &mut Ui, ranking: &[Rank], language: Language) {
    let (room, window) = (ui.available_size() - vec2(0.0, 30.0), ui.ctx().content_rect().height());
    let most_rows = (room.y / (SHORTEST_ROW * window)).max(1.0) as usize;
    let most_columns = (room.x / (NARROWEST_COLUMN * SHORTEST_ROW * window)).max(1.0) as usize;
    let pages = ranking.len().div_ceil(most_rows * most_columns).max(1);
    let each = ranking.len().div_ceil(pages).max(1);
    let (first, columns) = ((ui.ctx().time() / SECONDS_TO_A_PAGE) as usize % pages * each, each.div_ceil(most_rows));
    let rows = each.div_ceil(columns);
    let cell = vec2(room.x / columns as f32, (room.y / rows as f32).min(TALLEST_ROW * window).floor());
    let (whole, _) = ui.allocate_exact_size(vec2(room.x, cell.y * rows as f32), Sense::hover());
    for (index, rank) in ranking.iter().skip(first).take(each).enumerate() {
        let rect = Rect::from_min_size(whole.min + cell * vec2((index / rows) as f32, (index % rows) as f32), cell);
        row_ui(ui, rect.shrink2(vec2(4.0, cell.y * 0.06)), first + index, rank, language);
    }
    if pages > 1 {
        let last = ranking.len().min(first + each);
        ui.vertical_centered(|ui| {
            ui.label(widgets::strong(
                say!(language, "page-ranks-shown", from = first + 1, to = last, count = ranking.len()),
                18.0,
            ))
        });
        ui.ctx().request_repaint_after_secs((SECONDS_TO_A_PAGE - ui.ctx().time() % SECONDS_TO_A_PAGE) as f32);
    }
}

fn row_ui(ui: &Ui, rect: Rect, place: usize, rank: &Rank, language: Language) {
    let (palette, painter, size) = (theme::palette(ui), ui.painter_at(rect), (rect.height() * 0.45).max(12.0).round());
    let id = ui.make_persistent_id(("rank", rank.seat.0));
    let name = if rank.late { say!(language, "hosting-late", name = &rank.name) } else { rank.name.clone() };
    let words = || say!(language, "hosting-rank", place = place + 1, name = &name, progress = &rank.text);
    ui.interact(rect, id, Sense::hover()).widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    let share = ui.ctx().animate_value_with_time(id, rank.share as f32, 0.3);
    let colour = if rank.finished { palette.good } else { palette.accent };
    painter.rect_filled(rect, 8, palette.card);
    painter.rect_filled(rect.with_max_x(rect.lerp_inside([share, 0.0]).x), 8, palette.card.lerp_to_gamma(colour, 0.35));
    let (inside, font) = (rect.shrink2(vec2(size * 0.5, 0.0)), FontId::proportional((size * 0.85).round().max(11.0)));
    let number = MEDALS.get(place).filter(|_| rank.finished).map_or((place + 1).to_string(), |&medal| medal.into());
    painter.text(
        inside.left_center() + vec2(size * 0.7, 0.0),
        Align2::CENTER_CENTER,
        number,
        font.clone(),
        palette.quiet,
    );
    // A narrow row has room for a time, but not for words.
    let figure = if rank.finished || rect.width() > size * 20.0 { rank.text.as_str() } else { "" };
    let figure = painter.text(inside.right_center(), Align2::RIGHT_CENTER, figure, font, palette.text);
    let room = inside.with_min_x(inside.left() + size * 2.0).with_max_x(figure.left() - 4.0);
    let layout = |size| painter.layout(text::own(&name).to_string(), theme::bold(size), palette.text, room.width());
    // A long name takes two lines, in smaller type.
    let mut fitting = [1.0, 0.85, 0.7, 0.55].map(|share| (size * share).round()).into_iter().map(layout);
    let galley = fitting.find(|galley| galley.size().y <= room.height()).unwrap_or_else(|| layout(9.0));
    painter.galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, palette.text);
}
