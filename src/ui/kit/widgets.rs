//! Buttons, labels and dialogs in the app's style. Each has a name for screen readers.

use super::{Icon, paint, theme};
use crate::picture::Picture;
use egui::{
    Align, Align2, Button, Color32, FontId, Id, Label, Layout, Modal, Pos2, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

pub fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.codepoint, FontId::proportional(17.0), colour);
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::bold(size))
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.add(Label::new(strong(title, 12.5).color(theme::palette(ui).accent)).wrap());
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

pub fn one_line(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.add(Label::new(text).truncate())
}

/// A row with controls at its right end, and the rest of its width for `left`.
pub fn split_row<R, L>(ui: &mut Ui, right: impl FnOnce(&mut Ui) -> R, left: impl FnOnce(&mut Ui) -> L) -> (R, L) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        (right(ui), ui.with_layout(Layout::left_to_right(Align::Center), left).inner)
    })
    .inner
}

/// A button that, when it cannot be used, says why.
pub struct Action<'a> {
    label: &'a str,
    icon: Option<Icon>,
    key: String,
    refusal: Option<String>,
    look: Look,
    wide: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    IconOnly,
    Row { selected: bool },
}

pub fn action(label: &str) -> Action<'_> {
    Action { label, icon: None, key: String::new(), refusal: None, look: Look::Plain, wide: false }
}

impl Action<'_> {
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
        Self { look: Look::Row { selected }, wide: true, ..self }
    }

    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    pub fn unless(self, refusal: Option<impl ToString>) -> Self {
        Self { refusal: self.refusal.or(refusal.map(|why| why.to_string())), ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let palette = theme::palette(ui);
        let primary = self.look == Look::Primary && self.refusal.is_none();
        let tinted = |text: RichText| if primary { text.color(palette.on_accent) } else { text };
        let mut atoms = egui::Atoms::default();
        if let Some(icon) = self.icon {
            atoms.push_right(tinted(RichText::new(icon.codepoint).size(17.0)));
        }
        let label = match self.look {
            Look::IconOnly => None,
            Look::Primary => Some(tinted(strong(self.label, 13.5))),
            Look::Plain | Look::Row { .. } => Some(RichText::new(self.label)),
        };
        if let Some(label) = label {
            atoms.push_right(egui::AtomExt::atom_shrink(label, self.wide));
        }
        let mut button = Button::new(atoms).min_size(vec2(if self.wide { ui.available_width() } else { 0.0 }, 28.0));
        if self.wide || (!self.key.is_empty() && self.look != Look::IconOnly) {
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
        let wrap = if self.wide { egui::TextWrapMode::Truncate } else { egui::TextWrapMode::Extend };
        let response = ui.add_enabled(self.refusal.is_none(), button.wrap_mode(wrap)).accessible_name(self.label);
        ui.spacing_mut().button_padding = padding;
        if primary && (response.has_focus() || response.hovered()) {
            ui.painter().rect_stroke(response.rect, 5, Stroke::new(1.5, palette.text), StrokeKind::Inside);
        }
        match self.refusal {
            Some(why) => response.on_disabled_hover_text(why),
            None if self.look == Look::IconOnly => {
                response.on_hover_text(format!("{}  {}", self.label, self.key).trim())
            }
            None => response,
        }
    }
}

pub fn draw_in(ui: &Ui, rect: Rect, draw: impl FnOnce(&mut Picture, Rect)) {
    if ui.is_rect_visible(rect) {
        let (mut picture, source) = (Picture::default(), Rect::from_min_size(Pos2::ZERO, rect.size() / rect.height()));
        draw(&mut picture, source);
        paint::paint(ui.painter(), &picture, paint::fit(source, rect));
    }
}

/// A small picture, drawn in a box one unit high.
pub fn art(ui: &mut Ui, size: Vec2, draw: impl FnOnce(&mut Picture, Rect)) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    draw_in(ui, rect, draw);
    response
}

/// The background and name of a control that is painted by hand.
pub fn custom_button(ui: &mut Ui, size: Vec2, label: &str, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), selected, label));
    let palette = theme::palette(ui);
    if selected || response.hovered() || response.has_focus() {
        let edge = if response.has_focus() {
            palette.text
        } else if selected {
            palette.accent
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().rect(
            rect,
            6,
            if selected { palette.accent_wash } else { palette.control },
            Stroke::new(1.5, edge),
            StrokeKind::Inside,
        );
    }
    response
}

pub fn art_button(
    ui: &mut Ui,
    size: Vec2,
    label: &str,
    selected: bool,
    draw: impl FnOnce(&mut Picture, Rect),
) -> Response {
    let response = custom_button(ui, size, label, selected);
    draw_in(ui, response.rect.shrink(4.0), draw);
    response.on_hover_text(label)
}

/// A full-width item with a picture, a name and perhaps a line of explanation.
pub fn art_row(
    ui: &mut Ui,
    name: &str,
    detail: &str,
    selected: bool,
    draw: impl FnOnce(&mut Picture, Rect),
) -> Response {
    let (palette, width) = (theme::palette(ui), ui.available_width());
    let title = egui::WidgetText::from(name).into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        width - 38.0,
        egui::TextStyle::Body,
    );
    let lines = ui.painter().layout(detail.to_owned(), FontId::proportional(11.0), palette.quiet, width - 38.0);
    let height = title.size().y + if detail.is_empty() { 0.0 } else { lines.size().y };
    let response = custom_button(ui, vec2(width, height.max(20.0) + 8.0), name, selected);
    let text_at = egui::pos2(response.rect.left() + 34.0, response.rect.center().y - height / 2.0);
    draw_in(ui, Rect::from_center_size(response.rect.left_center() + vec2(17.0, 0.0), Vec2::splat(22.0)), draw);
    ui.painter().galley(text_at + vec2(0.0, title.size().y), lines, palette.quiet);
    ui.painter().galley(text_at, title, palette.text);
    response
}

/// A wrapped sentence with an icon, which can be clicked.
pub fn sentence(ui: &mut Ui, icon: Icon, colour: Color32, text: &str) -> Response {
    let (palette, width) = (theme::palette(ui), ui.available_width());
    let galley = ui.painter().layout(text.to_owned(), FontId::proportional(13.0), palette.text, width - 30.0);
    let response = custom_button(ui, vec2(width, galley.size().y + 6.0), text, false);
    let corner = response.rect.min;
    ui.painter().text(
        corner + vec2(12.0, 11.0),
        Align2::CENTER_CENTER,
        icon.codepoint,
        FontId::proportional(16.0),
        colour,
    );
    ui.painter().galley(corner + vec2(26.0, 3.0), galley, palette.text);
    response
}

/// A row of equal buttons, one of which is on. Returns the one that was clicked.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, size: Vec2, current: T, options: &[(T, &str)]) -> Option<T> {
    let (palette, (whole, _)) = (theme::palette(ui), ui.allocate_exact_size(size, Sense::hover()));
    ui.painter().rect_filled(whole, 7, palette.control);
    let tab = vec2((size.x - 4.0) / options.len() as f32, size.y - 4.0);
    let mut clicked = None;
    for (index, &(value, label)) in options.iter().enumerate() {
        let (rect, on) =
            (Rect::from_min_size(whole.min + vec2(2.0 + tab.x * index as f32, 2.0), tab), value == current);
        let response = ui.interact(rect, ui.auto_id_with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, on, label));
        let edge = if response.has_focus() {
            palette.text
        } else if response.hovered() {
            palette.line
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().rect(
            rect,
            5,
            if on { palette.accent } else { Color32::TRANSPARENT },
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        let font = theme::bold((size.y * 0.44).max(12.0));
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            font,
            if on { palette.on_accent } else { palette.text },
        );
        clicked = clicked.or(response.clicked().then_some(value));
    }
    clicked
}

/// Shows a dialog, and tells whether Escape asked to close it.
pub fn dialog(ctx: &egui::Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(20);
    let shown = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 70.0));
        ui.add(Label::new(RichText::new(title).heading()).wrap());
        ui.add_space(6.0);
        contents(ui);
    });
    shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}

/// The part of a dialog that scrolls when the window is short.
pub fn dialog_body(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.ctx().content_rect().height() - 200.0).max(80.0);
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
}

/// A dialog's buttons, from the right. Returns the index of the one that was clicked. Enter presses the primary one.
pub fn answers<'a>(ui: &mut Ui, buttons: impl IntoIterator<Item = Action<'a>>) -> Option<usize> {
    ui.add_space(10.0);
    let row =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), Layout::right_to_left(Align::Center), |ui| {
            let mut clicked = None;
            for (index, button) in buttons.into_iter().enumerate() {
                let is_default = button.look == Look::Primary;
                let response = button.show(ui);
                let unclaimed =
                    ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()));
                if is_default && response.enabled() && unclaimed {
                    response.request_focus();
                }
                clicked = clicked.or(response.clicked().then_some(index));
            }
            clicked
        });
    row.inner
}

/// A card that floats over a board without blocking the rest of the window. It takes the keyboard from the board.
pub fn overlay(board: &Response, title: &str, contents: impl FnOnce(&mut Ui)) {
    if board.ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    board.surrender_focus();
    let area =
        egui::Area::new(Id::unique(("overlay", title))).pivot(Align2::CENTER_CENTER).fixed_pos(board.rect.center());
    area.show(&board.ctx, |ui| {
        egui::Frame::window(ui.style()).inner_margin(20).show(ui, |ui| {
            ui.set_width((board.rect.width() - 70.0).clamp(300.0, 380.0));
            ui.add(Label::new(strong(crate::engine::words::shorten(title, 90), 20.0)).wrap());
            ui.add_space(4.0);
            contents(ui);
        });
    });
}

/// Shows a question. Escape gives the last answer.
pub fn ask<const N: usize>(
    ctx: &egui::Context,
    title: &str,
    buttons: [Action<'_>; N],
    body: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let mut answer = None;
    let escaped = dialog(ctx, title, 470.0, |ui| {
        dialog_body(ui, body);
        answer = answers(ui, buttons);
    });
    answer.or(escaped.then_some(N - 1))
}
