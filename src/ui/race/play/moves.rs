//! The moves to choose between: their list in the panel, and their ways on the board.

use crate::{
    engine::Colour,
    games::race::Board,
    picture::{Picture, Text},
    screen::{Target, Way},
    ui::{
        context::Context,
        kit::{keyboard, theme, widgets},
        play::{Client, buttons},
    },
};
use egui::{Key, Modifiers, Pos2, Rect, Ui, Vec2};

/// Gives the place among the targets of the move that has the pointer, or else the focus.
pub fn list_ui(ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) -> Option<usize> {
    let (screen, mut hovered, mut focused) = (client.screen(), None, None);
    let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some()) || ui.ctx().text_edit_focused();
    for (index, Target { button, way, .. }) in screen.targets.iter().enumerate() {
        let Some(way) = way else { continue };
        let note = button.note.as_deref().unwrap_or_default();
        let cap = |picture: &mut Picture, rect: Rect| key_cap(picture, &way.key, rect.center(), 0.92, true);
        let row_ui = |ui: &mut Ui| widgets::art_row(ui, &button.label, note, false, cap);
        // With an id of its own, its focus does not pass to whatever takes its place.
        let row = ui.push_id(("move", index), |ui| theme::card(ui).inner_margin(0).show(ui, row_ui).inner).inner;
        keyboard::offer_focus(&row);
        let key = Key::from_name(&way.key).filter(|_| !is_covered);
        if row.clicked() || key.is_some_and(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))) {
            buttons::press(button, client, context);
            return None;
        }
        hovered = hovered.or(row.hovered().then_some(index));
        focused = focused.or(row.has_focus().then_some(index));
    }
    hovered.or(focused)
}

/// What lies under the pawns: the lit places, and the way of each move that is pointed at.
pub fn light(picture: &mut Picture, targets: &[Target], pointed: &[&Target]) {
    let mut lit: Vec<Rect> = targets.iter().flat_map(|target| &target.boxes).map(|bounds| bounds.0).collect();
    lit.sort_by(|one, other| one.min.x.total_cmp(&other.min.x).then(one.min.y.total_cmp(&other.min.y)));
    lit.dedup();
    for rect in lit {
        let is_aside = !pointed.is_empty() && !pointed.iter().any(|target| target.contains(rect.center()));
        picture.faded(if is_aside { 0.4 } else { 1.0 }, |picture| {
            picture.rect(rect.shrink(0.03), 0.14, Colour::WHITE.faded(0.3));
            picture.outline(rect.shrink(0.03), 0.14, 0.13, Colour::WHITE);
            picture.outline(rect.shrink(0.03), 0.14, 0.075, theme::WELCOME.darker(0.15));
        });
    }
    for way in pointed.iter().filter_map(|target| target.way.as_ref()) {
        draw_way(picture, way);
    }
}

fn draw_way(picture: &mut Picture, way: &Way) {
    for (width, colour) in [(0.15, Colour::WHITE), (0.08, theme::BANNER)] {
        picture.line(way.steps.iter().map(|step| step.0), width, colour);
        for (step, to_go) in way.steps.iter().rev().zip(0..) {
            picture.circle(step.0, width / 2.0 + if to_go == 0 { 0.13 } else { 0.06 }, colour);
        }
    }
    for [from, to] in way.leaps.iter().filter(|[from, to]| from.0 != to.0) {
        let gap = (to.0 - from.0).normalized() * 0.2;
        picture.line([from.0 + gap, to.0 - gap * 1.5], 0.15, Colour::WHITE);
        picture.arrow(from.0 + gap, to.0 - gap * 0.5, 0.09, theme::DOUBTFUL.darker(0.15));
    }
}

/// What lies over the pawns.
pub fn keys(picture: &mut Picture, targets: &[Target], pointed: &[&Target]) {
    for (target, way) in targets.iter().filter_map(|target| Some((target, target.way.as_ref()?))) {
        let is_on = pointed.is_empty() || pointed.iter().any(|&other| std::ptr::eq(other, target));
        key_cap(picture, &way.key, way.key_at.0, 0.42, is_on);
    }
}

/// It is square, so that it passes for neither a pawn nor a coin.
fn key_cap(picture: &mut Picture, key: &str, at: Pos2, side: f32, is_on: bool) {
    let (rect, fill) =
        (Rect::from_center_size(at, Vec2::splat(side)), theme::BANNER.lighter(if is_on { 0.0 } else { 0.5 }));
    picture.rect(rect, side * 0.24, Colour::WHITE);
    picture.rect(rect.shrink(side * 0.07), side * 0.18, fill);
    picture.text(Text::new(key, at, side * 0.62, Colour::WHITE).bold().fitted(side * 0.8));
}
