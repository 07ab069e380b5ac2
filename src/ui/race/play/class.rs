//! What the big screen adds to a question that everyone answers: how many have, and then how.

use super::tiles::{RIGHT, answer_rects, key_button, tile, write};
use crate::{
    host::{LessonOrder, Spread, Turnout},
    language::{Language, say},
    ui::{
        command::Command,
        context::Context,
        kit::{icons, speech::Speaks, theme},
    },
};
use egui::{Key, Rect, Ui, vec2};

fn bar(ui: &Ui, rect: Rect, share: f32, ground: egui::Color32, colour: egui::Color32) {
    ui.painter().rect_filled(rect, rect.height() / 2.0, ground);
    if share > 0.0 {
        let filled = rect.with_max_x(rect.left() + (rect.width() * share).max(rect.height()));
        ui.painter().rect_filled(filled, rect.height() / 2.0, colour);
    }
}

pub fn turnout_ui(
    ui: &mut Ui,
    foot: Rect,
    Turnout { answered, of }: Turnout,
    language: Language,
) -> Option<LessonOrder> {
    let (palette, (left, right)) = (theme::palette(ui), foot.shrink(6.0).split_left_right_at_fraction(0.62));
    let (words, gauge) = left.with_max_x(left.right() - 24.0).split_top_bottom_at_fraction(0.78);
    write(ui, &say!(language, "race-play-turnout", answered, of), words, words.height() * 0.66, palette.text);
    bar(ui, gauge, answered as f32 / of.max(1) as f32, palette.control, palette.accent);
    key_button(ui, right, &say!(ui, "race-play-close-question"), &[Key::Enter], theme::colour(palette.accent))
        .then_some(LessonOrder::CloseQuestion)
}

/// Each answer with the number who gave it.
pub fn spread_ui(ui: &mut Ui, room: Rect, spread: &Spread, language: Language) {
    let (palette, total) = (theme::palette(ui), spread.answers.iter().map(|answer| answer.count).sum::<usize>());
    for (place, (answer, rect)) in spread.answers.iter().zip(answer_rects(room, spread.answers.len())).enumerate() {
        let fill = if answer.is_right { RIGHT } else { theme::colour(palette.card) };
        let (ink, side) = (theme::colour32(fill.ink()), rect.height().min(84.0));
        let mark = if answer.is_right { icons::ICON_CHECK } else { icons::ICON_CLOSE };
        ui.push_id(place, |ui| tile(ui, rect, "", mark.codepoint, fill, false))
            .inner
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, language.say(&answer.message())));
        let (rest, count) = rect.with_min_x(rect.left() + side).split_left_right_at_x(rect.right() - side * 1.3);
        let (words, gauge) = rest.shrink2(vec2(0.0, rect.height() * 0.1)).split_top_bottom_at_fraction(0.86);
        write(ui, &answer.label, words, (rect.height() * 0.42).min(64.0), ink);
        write(ui, &answer.count.to_string(), count, side * 0.55, ink);
        let colour = if answer.is_right { ink } else { palette.error };
        bar(ui, gauge, answer.count as f32 / total.max(1) as f32, ink.gamma_multiply(0.15), colour);
    }
}

/// What the seat made of it, and the ways to stay or to go on.
pub fn outcome_ui(
    ui: &mut Ui,
    foot: Rect,
    spread: &Spread,
    is_paused: bool,
    context: &mut Context,
) -> Option<LessonOrder> {
    let (palette, (words, buttons)) = (theme::palette(ui), foot.shrink(6.0).split_left_right_at_fraction(0.5));
    write(ui, &spread.outcome, words, words.height() * 0.4, palette.text);
    let (left, right) = buttons.split_left_right_at_fraction(0.44);
    let pause = if is_paused { say!(ui, "race-play-resume") } else { say!(ui, "menu-pause") };
    if key_button(ui, left.shrink2(vec2(10.0, 0.0)), &pause, &[Key::P], theme::colour(palette.card)) {
        context.run(Command::Pause);
    }
    key_button(ui, right, &say!(ui, "app-carry-on"), &[Key::Enter, Key::Space], theme::colour(palette.accent)).then(
        || {
            if is_paused {
                context.run(Command::Pause);
            }
            LessonOrder::CarryOn
        },
    )
}
