use super::strong;
use crate::{
    engine::words,
    language::Message,
    ui::kit::{
        Icon, keyboard,
        speech::{Reason, Speaks},
        text::abridged,
        theme,
    },
};
use egui::{Response, RichText, Stroke, StrokeKind, TextWrapMode, Ui, Vec2, vec2};

/// A button that, when it cannot be used, says why.
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Icon>,
    key: String,
    refusal: Option<Message>,
    look: Look,
    width: Width,
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    OfItsLabel,
    /// As wide as there is room for. A label that needs more wraps.
    Wide,
    /// Wide, with all of a label that has no bound.
    Unabridged,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    IconOnly,
    Row { selected: bool },
}

pub fn button(label: &str) -> Button<'_> {
    Button { label, icon: None, key: String::new(), refusal: None, look: Look::Plain, width: Width::OfItsLabel }
}

impl Button<'_> {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The label becomes a tooltip.
    pub fn icon_only(self, icon: Icon) -> Self {
        Self { icon: Some(icon), look: Look::IconOnly, ..self }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// An item of a list.
    pub fn row(self, selected: bool) -> Self {
        Self { look: Look::Row { selected }, width: Width::Wide, ..self }
    }

    pub fn wide(self) -> Self {
        Self { width: Width::Wide, ..self }
    }

    /// Wide, and as high as its whole label needs.
    pub fn wrapped(self) -> Self {
        Self { width: Width::Unabridged, ..self }
    }

    pub fn unless(self, refusal: Option<impl Reason>) -> Self {
        Self { refusal: self.refusal.or(refusal.map(Reason::into_message)), ..self }
    }

    pub(super) fn is_primary(&self) -> bool {
        self.look == Look::Primary
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    /// As `clicked`, for the next step of a task, which Enter then takes.
    pub fn clicked_as_next(self, ui: &mut Ui) -> bool {
        let response = self.show(ui);
        keyboard::offer_focus(&response);
        response.clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (palette, wide) = (theme::palette(ui), self.width != Width::OfItsLabel);
        let primary = self.is_primary() && self.refusal.is_none();
        let tinted = |text: RichText| if primary { text.color(palette.on_accent) } else { text };
        let mut atoms = egui::Atoms::default();
        if let Some(icon) = self.icon {
            atoms.push_right(tinted(RichText::new(icon.codepoint).size(17.0)));
        }
        let name = if self.width == Width::Unabridged { self.label.to_owned() } else { words::brief(self.label) };
        let label = match self.look {
            Look::IconOnly => None,
            Look::Primary => Some(tinted(strong(&name, 13.5))),
            Look::Plain | Look::Row { .. } => Some(RichText::new(&name)),
        };
        if let Some(label) = label {
            atoms.push_right(egui::AtomExt::atom_shrink(label, wide));
        }
        let mut button = egui::Button::new(atoms).min_size(vec2(if wide { ui.available_width() } else { 0.0 }, 28.0));
        if wide || (!self.key.is_empty() && self.look != Look::IconOnly) {
            button = button.right_text(
                if primary { tinted(RichText::new(&self.key)) } else { RichText::new(&self.key).weak() }.small(),
            );
        }
        button = match self.look {
            Look::Primary if primary => button.fill(palette.accent),
            Look::Row { selected } => button.selected(selected).frame_when_inactive(selected),
            Look::IconOnly => button.frame_when_inactive(false).min_size(Vec2::splat(26.0)),
            _ => button,
        };
        let padding = ui.spacing().button_padding;
        ui.spacing_mut().button_padding =
            if self.look == Look::IconOnly { vec2(4.0, 2.0) } else { vec2(padding.x, 3.0) };
        let wrap = if wide { TextWrapMode::Wrap } else { TextWrapMode::Extend };
        let response = ui.add_enabled(self.refusal.is_none(), button.wrap_mode(wrap)).accessible_name(&name);
        ui.spacing_mut().button_padding = padding;
        if primary && (response.has_focus() || response.hovered()) {
            ui.painter().rect_stroke(response.rect, 5, Stroke::new(1.5, palette.text), StrokeKind::Inside);
        }
        match self.refusal {
            Some(why) => response.on_disabled_hover_ui(|ui| {
                ui.set_max_width(ui.spacing().tooltip_width);
                ui.label(abridged(&ui.say(&why)));
            }),
            None if self.look == Look::IconOnly => response.on_hover_text(format!("{name}  {}", self.key).trim()),
            None => response,
        }
    }
}
