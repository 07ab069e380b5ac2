//! What makes a panel as quick by keyboard as a dialog is.

use crate::{language::say, ui::kit::speech::Speaks};
use egui::{Event, Id, Key, KeyboardShortcut, Popup, Response, Ui, Vec2, vec2};

fn in_use() -> Id {
    Id::unique("keyboard in use")
}

/// Notes whether a key or a mouse button was pressed last. Space does not count, since it pans with the mouse.
pub fn watch(ctx: &egui::Context) {
    let is_key = |event: &Event| match *event {
        Event::Key { key, pressed: true, .. } if key != Key::Space => Some(true),
        Event::PointerButton { .. } => Some(false),
        _ => None,
    };
    if let Some(is_key) = ctx.input(|input| input.events.iter().rev().find_map(is_key)) {
        ctx.data_mut(|data| data.insert_temp(in_use(), is_key));
    }
}

/// Gives a control the focus if the keyboard is in use and nothing else has it.
pub fn offer_focus(control: &Response) {
    let ctx = &control.ctx;
    let is_unclaimed = ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(control.layer_id));
    if is_unclaimed && control.enabled() && ctx.data(|data| data.get_temp(in_use())) == Some(true) {
        control.request_focus();
    }
}

/// Whether Escape asks a panel to close. It first leaves a field, a menu, or whatever else `is_busy` stands for.
pub fn leaves_panel(ui: &Ui, is_busy: bool) -> bool {
    let (id, ctx) = (ui.make_persistent_id("was busy"), ui.ctx());
    let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
    let is_busy = is_busy || is_covered || ctx.text_edit_focused() || Popup::is_any_open(ctx);
    let was_busy = ui.data(|data| data.get_temp(id)).unwrap_or(true);
    ui.data_mut(|data| data.insert_temp(id, is_busy));
    !was_busy && !is_covered && ui.input(|input| input.key_pressed(Key::Escape))
}

/// "Ctrl+S", with the keys named as the language's keyboards have them.
pub fn shortcut_text(ctx: &egui::Context, shortcut: &KeyboardShortcut) -> String {
    let named = |key: &str| match key {
        "Ctrl" => say!(ctx, "keycap-ctrl"),
        "Shift" => say!(ctx, "keycap-shift"),
        "Delete" => say!(ctx, "keycap-delete"),
        "Backspace" => say!(ctx, "keycap-backspace"),
        "Enter" => say!(ctx, "help-enter"),
        "Plus" => say!(ctx, "keycap-plus"),
        "Minus" => say!(ctx, "keycap-minus"),
        "Equals" => say!(ctx, "keycap-equals"),
        "PageUp" => say!(ctx, "keycap-page-up"),
        "PageDown" => say!(ctx, "keycap-page-down"),
        _ => key.to_owned(),
    };
    Vec::from_iter(ctx.format_shortcut(shortcut).split('+').map(named)).join("+")
}

/// The way that the arrow keys were pressed in this frame, as a step of one.
pub fn arrows(ctx: &egui::Context) -> Vec2 {
    let pressed = |key| f32::from(ctx.input(|input| input.key_pressed(key)));
    vec2(pressed(Key::ArrowRight) - pressed(Key::ArrowLeft), pressed(Key::ArrowDown) - pressed(Key::ArrowUp))
}
