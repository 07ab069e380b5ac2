//! Controls that stand in a sentence, and take no more room than their words.

use super::{fields, icons, theme};
use crate::engine::words;
use egui::{Atoms, Button, RichText, TextWrapMode, Ui, containers::menu::MenuButton, emath::Numeric, vec2};
use std::ops::RangeInclusive;

/// Lays out words and controls as wrapped text.
pub fn sentence<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let wrapped = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        contents(ui)
    });
    wrapped.inner
}

/// A button that reads `shown`, and opens a list that scrolls.
pub fn popup<R>(ui: &mut Ui, name: &str, shown: &str, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    // It moves to a line of its own before its words wrap.
    let (font, width) = (egui::TextStyle::Button.resolve(ui.style()), ui.max_rect().width() - 34.0);
    let mut atoms = Atoms::new(ui.painter().layout(words::shorten(shown, 60), font, egui::Color32::PLACEHOLDER, width));
    atoms.push_right(RichText::new(icons::ICON_ARROW_DROP_DOWN.codepoint).color(theme::palette(ui).quiet));
    let button = Button::new(atoms).gap(0.0).wrap_mode(TextWrapMode::Extend);
    let (response, inner) = MenuButton::from_button(button).ui(ui, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().max_height(400.0).min_scrolled_height(400.0).show(ui, contents).inner
    });
    response.accessible_name(name);
    inner.map(|inner| inner.inner)
}

/// Tells whether the value changed.
pub fn menu<T: Clone + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, impl AsRef<str>)]) -> bool {
    let before = value.clone();
    let shown = options.iter().find(|(option, _)| option == value).map_or("…", |(_, label)| label.as_ref());
    popup(ui, name, shown, |ui| {
        for (option, label) in options {
            ui.selectable_value(value, option.clone(), words::shorten(label.as_ref(), 50));
        }
    });
    *value != before
}

pub fn number<T: Numeric>(ui: &mut Ui, name: &str, value: &mut T, range: RangeInclusive<T>) -> bool {
    ui.add(fields::drag(value, range)).accessible_name(name).changed()
}
