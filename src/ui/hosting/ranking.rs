//! A class's progress, when everyone has a board of their own.

use crate::{
    engine::words,
    host::{Hosted, Rank, SharedRoom},
    store::hosting::Stage,
    ui::{
        command::Command,
        context::Context,
        kit::{icons, text, theme, widgets},
    },
};
use egui::{Align2, FontId, Rect, Sense, Ui, vec2};

const TALLEST_ROW: f32 = 64.0;
const SHORTEST_ROW: f32 = 20.0;
const NARROWEST_COLUMN: f32 = 170.0;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn ui<G: Hosted>(ui: &mut Ui, room: &SharedRoom<G>, context: &mut Context) {
    let (ranking, is_paused) = {
        let room = room.lock();
        (room.ranking(), room.stage() == Stage::Paused)
    };
    let frame = egui::Frame::NONE.fill(theme::palette(ui).desk).inner_margin(20);
    egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        let finished = ranking.iter().filter(|rank| rank.finished).count();
        let heading = match ranking.first() {
            _ if is_paused => "Paused".to_owned(),
            Some(best) if finished == ranking.len() => format!("{} wins!", best.name),
            _ => format!("{finished} of {} have finished", ranking.len()),
        };
        let buttons = |ui: &mut Ui| {
            context.icon_button(ui, Command::FullScreen, icons::ICON_FULLSCREEN, Ok(()));
            context.button(ui, Command::NewGame, Ok(()), |button| button.icon(icons::ICON_ADD_CIRCLE));
            let pause = if is_paused { icons::ICON_PLAY_ARROW } else { icons::ICON_PAUSE };
            context.icon_button(ui, Command::Pause, pause, Ok(()));
        };
        widgets::split_row(ui, buttons, |ui| widgets::one_line(ui, widgets::strong(heading, 26.0)));
        ui.add_space(10.0);
        let room = ui.available_size();
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| table_ui(ui, room, &ranking));
    });
}

/// In as few columns as let everyone be seen at once.
fn table_ui(ui: &mut Ui, room: egui::Vec2, ranking: &[Rank]) {
    let most = (room.x / NARROWEST_COLUMN).max(1.0) as usize;
    let height = |columns: usize| room.y / ranking.len().div_ceil(columns).max(1) as f32;
    let columns = (1..=most).find(|&columns| height(columns) >= 34.0).unwrap_or(most);
    let rows = ranking.len().div_ceil(columns).max(1);
    let cell = vec2(room.x / columns as f32, height(columns).clamp(SHORTEST_ROW, TALLEST_ROW).floor());
    let (whole, _) = ui.allocate_exact_size(vec2(room.x, cell.y * rows as f32), Sense::hover());
    for (place, rank) in ranking.iter().enumerate() {
        let rect = Rect::from_min_size(whole.min + cell * vec2((place / rows) as f32, (place % rows) as f32), cell);
        row_ui(ui, rect.shrink2(vec2(4.0, cell.y * 0.06)), place, rank);
    }
}

fn row_ui(ui: &Ui, rect: Rect, place: usize, rank: &Rank) {
    let (palette, painter, size) = (theme::palette(ui), ui.painter_at(rect), (rect.height() * 0.45).max(12.0).round());
    let id = ui.make_persistent_id(("rank", rank.seat.0));
    let words = || format!("{}: {}, {}", words::ordinal(place as u32 + 1), rank.name, rank.text);
    ui.interact(rect, id, Sense::hover()).widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    let share = ui.ctx().animate_value_with_time(id, rank.share as f32, 0.3);
    let colour = if rank.finished { palette.good } else { palette.accent };
    painter.rect_filled(rect, 8, palette.card);
    painter.rect_filled(rect.with_max_x(rect.lerp_inside([share, 0.0]).x), 8, palette.card.lerp_to_gamma(colour, 0.35));
    let (inside, font) = (rect.shrink2(vec2(size * 0.5, 0.0)), FontId::proportional((size * 0.85).round().max(11.0)));
    let number = MEDALS.get(place).filter(|_| rank.finished).map_or((place + 1).to_string(), |&medal| medal.into());
    painter.text(
        inside.left_center() + vec2(size * 0.8, 0.0),
        Align2::CENTER_CENTER,
        number,
        font.clone(),
        palette.quiet,
    );
    // A narrow row has room for a time, but not for words.
    let figure = if rank.finished || rect.width() > size * 20.0 { rank.text.as_str() } else { "" };
    let figure = painter.text(inside.right_center(), Align2::RIGHT_CENTER, figure, font, palette.text);
    let name = ui.painter_at(inside.with_max_x(figure.left() - 4.0));
    name.text(
        inside.left_center() + vec2(size * 2.0, 0.0),
        Align2::LEFT_CENTER,
        text::own(&rank.name),
        theme::bold(size),
        palette.text,
    );
}
