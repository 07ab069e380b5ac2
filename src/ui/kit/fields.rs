//! Labelled controls for editing values. None changes a value just by showing it.

use super::{
    Icon, icons, theme,
    widgets::{self, button},
};
use crate::{
    engine::{Colour, Size, words},
    language::{Arg, Message, message, say},
    ui::kit::speech::Speaks,
};
use egui::{ComboBox, DragValue, TextEdit, Ui, emath::Numeric, vec2};
use std::ops::RangeInclusive;

const LABEL_WIDTH: f32 = 118.0;

/// A label, and controls that take their name from it.
pub fn row<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, ui.spacing().interact_size.y), layout, |ui| {
            ui.set_min_width(LABEL_WIDTH);
            widgets::wrapped(ui, words::brief(label));
        });
        ui.push_id(label, |ui| ui.name_inputs(label, controls)).inner
    });
    row.inner
}

pub fn drag<T: Numeric>(value: &mut T, range: RangeInclusive<T>) -> DragValue<'_> {
    let speed = if range.end().to_f64() > 1000.0 { 1.0 } else { 0.1 };
    DragValue::new(value).range(range).clamp_existing_to_range(false).update_while_editing(false).speed(speed)
}

fn icon_button(ui: &mut Ui, label: Message, icon: Icon, is_usable: bool, otherwise: Message) -> bool {
    button(&ui.say(&label)).icon_only(icon).unless((!is_usable).then_some(otherwise)).clicked(ui)
}

/// A whole number, to be typed, dragged or stepped. Tells whether it changed.
pub fn number<T: Numeric>(ui: &mut Ui, label: &str, value: &mut T, range: RangeInclusive<T>) -> bool {
    let (before, least, most) = (value.to_f64(), range.start().to_f64(), range.end().to_f64());
    let step = if most > 1000.0 { 10.0 } else { 1.0 };
    row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less =
            icon_button(ui, message!("field-less", label), icons::ICON_REMOVE, before > least, message!("field-least"));
        ui.add_sized(vec2(76.0, 26.0), drag(value, range));
        let more =
            icon_button(ui, message!("field-more", label), icons::ICON_ADD, before < most, message!("field-most"));
        if less || more {
            *value = T::from_f64((before + if more { step } else { -step }).clamp(least, most));
        }
    });
    value.to_f64() != before
}

pub fn dropdown<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
) -> bool {
    let before = value.clone();
    let current = options.iter().find(|(option, _)| option == value).map_or("", |(_, label)| label.as_ref());
    ui.allocate_ui(vec2(width, ui.spacing().interact_size.y), |ui| {
        let closed = ComboBox::from_id_salt(name).width(width).wrap().selected_text(words::brief(current));
        let list = closed.show_ui(ui, |ui| {
            let items: Vec<_> = options
                .iter()
                .map(|(option, label)| ui.selectable_value(value, option.clone(), words::brief(label.as_ref())))
                .collect();
            let is_chosen = items.iter().any(|item| item.clicked());
            let is_left = items.iter().any(|item| item.lost_focus()) && !items.iter().any(|item| item.has_focus());
            let is_by_key = can_take_focus(ui);
            if is_chosen || (is_left && is_by_key) {
                ui.close();
            }
            (is_chosen || is_left) && is_by_key
        });
        // The keyboard goes on from the list's button, and not from the start of the window.
        if list.inner == Some(true) {
            list.response.request_focus();
        }
        list.response.accessible_name(name);
    });
    *value != before
}

pub fn choice<T: Clone + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, impl AsRef<str>)]) -> bool {
    row(ui, label, |ui| dropdown(ui, label, ui.available_width(), value, options))
}

pub fn text(ui: &mut Ui, name: &str, hint: &str, value: &mut String) -> egui::Response {
    let width = ui.available_width();
    super::text::field(ui, value, |edit| edit.hint_text(hint).desired_width(width).margin(vec2(6.0, 4.0)))
        .accessible_name(name)
}

/// The one field of a question. It takes the focus if nothing has it, and tells whether Enter was pressed in it.
pub fn answer_text(ui: &mut Ui, name: &str, hint: &str, value: &mut String) -> bool {
    let field = text(ui, name, hint, value);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    entered
}

/// What was pressed has the focus while the button is down, and egui clears it again in the frame of the release.
pub fn can_take_focus(ui: &Ui) -> bool {
    !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
}

/// Makes typing replace what a text field holds.
pub fn select_all_on_focus(field: &egui::Response) {
    if field.gained_focus() || field.clicked() {
        select_all(field);
    }
}

pub fn select_all(field: &egui::Response) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [0, usize::MAX].map(egui::text::CCursor::new);
    state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
    state.store(&field.ctx, field.id);
}

/// Edits a name that others refer to. What is typed takes effect only while it is neither empty nor `taken`.
pub fn name(ui: &mut Ui, label: &str, current: &str, taken: impl Fn(&str) -> bool) -> Option<String> {
    name_field(ui, label, current, taken).1
}

/// Has the name with this label typed over as soon as it is shown. Letters that no field takes would run shortcuts.
pub fn ask_for_name(ui: &Ui, label: &str) {
    ui.data_mut(|data| data.insert_temp(name_to_ask_for(), label.to_owned()));
    ui.ctx().request_repaint();
}

fn name_to_ask_for() -> egui::Id {
    egui::Id::unique("name to ask for")
}

/// As `name`, with the field itself.
pub fn name_field(
    ui: &mut Ui,
    label: &str,
    current: &str,
    taken: impl Fn(&str) -> bool,
) -> (egui::Response, Option<String>) {
    let id = ui.make_persistent_id(("typed", label));
    let mut typed = ui.data_mut(|data| data.remove_temp::<String>(id)).unwrap_or_else(|| current.to_owned());
    let response = text(ui, label, &say!(ui, "app-name"), &mut typed);
    let is_asked_for = ui.data(|data| data.get_temp::<String>(name_to_ask_for())).is_some_and(|asked| asked == label);
    if is_asked_for && can_take_focus(ui) {
        ui.data_mut(|data| data.remove::<String>(name_to_ask_for()));
        response.request_focus();
        response.scroll_to_me(None);
        select_all(&response);
    }
    let wanted = typed.trim().to_owned();
    let refused = wanted.is_empty() || (wanted != current.trim() && taken(&wanted));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
        if refused {
            response.show_tooltip_text(if wanted.is_empty() {
                say!(ui, "field-needs-name")
            } else {
                say!(ui, "field-name-taken")
            });
        }
    }
    let name = (response.changed() && !refused).then_some(wanted);
    (response, name)
}

/// A swatch that opens a choice of colours. egui's own picker needs a mouse, and a glyph that our fonts lack.
pub fn colour(ui: &mut Ui, name: &str, current: Colour) -> Option<Colour> {
    #[rustfmt::skip]
    const NAMED: &[(Message, u32)] = &[
        (message!("swatch-crimson"), 0xd93a3a), (message!("swatch-orange"), 0xee8434),
        (message!("swatch-yellow"), 0xf0c230), (message!("swatch-lime"), 0x93c83d),
        (message!("swatch-forest"), 0x35a058), (message!("swatch-teal"), 0x1ba8ae),
        (message!("swatch-sky"), 0x58b0ee), (message!("swatch-navy"), 0x2f58c4),
        (message!("swatch-purple"), 0x8a52c7), (message!("swatch-pink"), 0xe872ad),
        (message!("swatch-brown"), 0x8d5b36), (message!("swatch-white"), 0xf4f1ea),
        (message!("swatch-grey"), 0x8b9099), (message!("swatch-black"), 0x2b2d33),
    ];
    let swatch = |ui: &mut Ui, side: f32, name: &str, colour: Colour, selected: bool| {
        let edge = theme::colour(theme::palette(ui).quiet);
        widgets::art_button(ui, vec2(side, side), name, selected, |picture, rect| {
            picture.rect(rect.expand(0.06), 0.24, edge);
            picture.rect(rect, 0.2, colour);
        })
    };
    let mut chosen = current;
    let popup = egui::Popup::from_toggle_button_response(&swatch(ui, 26.0, name, current, false));
    popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for row in NAMED.chunks(7) {
            ui.horizontal(|ui| {
                for (name, colour) in row.iter().map(|(name, hex)| (name, Colour::hex(*hex))) {
                    if swatch(ui, 34.0, &ui.say(name), colour, colour == current).clicked() {
                        chosen = colour;
                    }
                }
            });
        }
        let channels = [say!(ui, "swatch-red"), say!(ui, "swatch-green"), say!(ui, "swatch-blue")];
        for (label, channel) in channels.iter().zip(&mut chosen.0) {
            number(ui, label, channel, 0..=u8::MAX);
        }
    });
    (chosen != current).then_some(chosen)
}

/// A board's columns and rows. A size that would lose something waits for a yes, with the losses listed.
pub fn board_size(
    ui: &mut Ui,
    current: Size,
    max_side: usize,
    losses: impl FnOnce(Size) -> Vec<String>,
) -> Option<Size> {
    let id = ui.make_persistent_id("wanted size");
    let waiting = ui.data_mut(|data| data.remove_temp::<(Size, Size)>(id)).filter(|(from, _)| *from == current);
    let mut wanted = waiting.map_or(current, |(_, wanted)| wanted);
    number(ui, &say!(ui, "app-columns"), &mut wanted.columns, 1..=max_side);
    number(ui, &say!(ui, "app-rows"), &mut wanted.rows, 1..=max_side);
    if wanted == current {
        return None;
    }
    wanted = Size::new(wanted.columns.max(1), wanted.rows.max(1));
    let lost = losses(wanted);
    if lost.is_empty() {
        return Some(wanted);
    }
    let lost = Arg::some(lost.iter().map(|loss| words::brief(loss)), 6);
    let answer = theme::card(ui).show(ui, |ui| {
        ui.colored_label(theme::palette(ui).warning, say!(ui, "field-size-would-lose", lost));
        let (shrink, keep) = (say!(ui, "field-shrink"), say!(ui, "field-keep-size"));
        widgets::answers(ui, [(true, button(&shrink)), (false, button(&keep))])
    });
    if answer.inner.is_none() {
        ui.data_mut(|data| data.insert_temp(id, (current, wanted)));
    }
    (answer.inner == Some(true)).then_some(wanted)
}

/// Buttons to move an item in a list, in a right-to-left row. Returns the index to swap with.
pub fn reorder(ui: &mut Ui, name: &str, index: usize, count: usize) -> Option<usize> {
    let (down, up) = (icons::ICON_KEYBOARD_ARROW_DOWN, icons::ICON_KEYBOARD_ARROW_UP);
    let down = icon_button(ui, message!("field-move-down", name), down, index + 1 < count, message!("field-is-last"));
    let up = icon_button(ui, message!("field-move-up", name), up, index > 0, message!("field-is-first"));
    down.then_some(index + 1).or(up.then(|| index - 1))
}

pub fn remove(ui: &mut Ui, name: &str, refusal: Option<&str>) -> bool {
    button(&say!(ui, "field-remove", name)).icon_only(icons::ICON_DELETE).unless(refusal).clicked(ui)
}

/// An "Add" button for a list with a limit.
pub fn add(ui: &mut Ui, what: &str, count: usize, limit: usize) -> bool {
    button(&say!(ui, "field-add", what))
        .icon(icons::ICON_ADD)
        .unless((count >= limit).then(|| message!("field-limit", limit)))
        .clicked(ui)
}
