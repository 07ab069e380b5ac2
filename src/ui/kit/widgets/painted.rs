//! Widgets that are painted by hand.

use crate::{
    engine::words,
    picture::Picture,
    screen::Image,
    ui::kit::{
        Icon, paint,
        text::{abridged, own},
        theme,
    },
};
use egui::{
    Align, Align2, Color32, FontId, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

fn draw_in(ui: &Ui, rect: Rect, draw: impl FnOnce(&mut Picture, Rect)) {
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

pub fn image(ui: &mut Ui, Image { art, label }: &Image, height: f32) {
    let scale = 1.0 / art.bounds.height();
    self::art(ui, art.bounds.size() * scale * height, |picture, rect| picture.scaled(rect.min, scale, &*art.draw))
        .widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, label));
}

/// Words in a box, no larger than `font` and as large as fits. What does not fit in the smallest type scrolls.
pub fn fitted(ui: &mut Ui, rect: Rect, words: &str, font: FontId, colour: Color32, align: Align) -> Rect {
    const SMALLEST: f32 = 11.0;
    let layout = |size: f32| {
        let font = FontId::new(size.round(), font.family.clone());
        let job = egui::text::LayoutJob::simple(words.to_owned(), font, colour, rect.width() - 12.0);
        ui.painter().layout_job(egui::text::LayoutJob { halign: align, ..job })
    };
    // In larger type than this, the letters alone would more than fill the box.
    let largest = font.size.min((4.0 * rect.area() / words.chars().count() as f32).sqrt());
    let sizes = std::iter::successors(Some(largest), |size| Some(size * 0.84)).take_while(|&size| size > SMALLEST);
    let galley = sizes.map(layout).find(|galley| galley.size().y <= rect.height()).unwrap_or_else(|| layout(SMALLEST));
    let room = rect.with_min_y((rect.center().y - galley.size().y / 2.0).max(rect.top()));
    let room = egui::UiBuilder::new().max_rect(room).layout(egui::Layout::top_down(align));
    let ui = &mut ui.new_child(room.id_salt((rect.left() as i32, rect.top() as i32)));
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    let area = egui::ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink([false, true]);
    area.show(ui, |ui| ui.add(egui::Label::new(galley).selectable(false))).inner.rect
}

/// The ground of a control that is painted by hand. Its edge shows the focus, or else has the colour given, if any.
fn ground(ui: &Ui, control: &Response, rect: Rect, radius: u8, fill: Color32, width: f32, edge: Option<Color32>) {
    let edge = control.has_focus().then_some(theme::palette(ui).text).or(edge).unwrap_or(Color32::TRANSPARENT);
    ui.painter().rect(rect, radius, fill, Stroke::new(width, edge), StrokeKind::Inside);
}

/// The background and name of a control that is painted by hand.
fn custom_button(ui: &mut Ui, size: Vec2, label: &str, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), selected, label));
    let palette = theme::palette(ui);
    if selected || response.hovered() || response.has_focus() {
        let fill = if selected { palette.accent_wash } else { palette.control };
        ground(ui, &response, rect, 6, fill, 1.5, selected.then_some(palette.accent));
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
    response.on_hover_text(words::brief(label))
}

pub fn emoji_button(ui: &mut Ui, side: f32, name: &str, emoji: &str) -> Response {
    art_button(ui, Vec2::splat(side), name, false, |picture, rect| picture.symbol(emoji, rect.center(), 1.0))
}

/// A picture over a name. `size` has room for two short lines, and grows for more.
pub fn art_tile(
    ui: &mut Ui,
    size: Vec2,
    name: &str,
    selected: bool,
    draw: impl FnOnce(&mut Picture, Rect),
) -> Response {
    let ink = theme::palette(ui).text;
    let mut words = egui::text::LayoutJob::simple(own(name), FontId::proportional(10.5), ink, size.x - 2.0);
    (words.halign, words.wrap.max_rows) = (egui::Align::Center, 4);
    let (words, side) = (ui.painter().layout_job(words), size.y - 34.0);
    let response = custom_button(ui, vec2(size.x, size.y.max(side + 8.0 + words.size().y)), name, selected);
    draw_in(
        ui,
        Rect::from_center_size(response.rect.center_top() + vec2(0.0, 4.0 + side / 2.0), Vec2::splat(side)),
        draw,
    );
    ui.painter().galley(response.rect.center_top() + vec2(0.0, side + 6.0), words, ink);
    response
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
    let title = ui.painter().layout(
        own(&words::shorten(name, 200)),
        egui::TextStyle::Body.resolve(ui.style()),
        palette.text,
        width - 38.0,
    );
    let lines = ui.painter().layout(abridged(detail), FontId::proportional(11.0), palette.quiet, width - 38.0);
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
    let galley = ui.painter().layout(abridged(text), FontId::proportional(13.0), palette.text, width - 30.0);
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

/// A row of buttons, one of which is on. They are equal unless a label needs more. Returns the one that was clicked.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, size: Vec2, current: T, options: &[(T, &str)]) -> Option<T> {
    let (palette, (whole, _)) = (theme::palette(ui), ui.allocate_exact_size(size, Sense::hover()));
    ui.painter().rect_filled(whole, 7, palette.control);
    let (type_size, room) = ((size.y * 0.44).max(12.0), size.x - 4.0);
    let needs =
        Vec::from_iter(options.iter().map(|(_, label)| super::width_of(ui, label, theme::bold(type_size)) + 10.0));
    let (equal, total) = (room / options.len() as f32, needs.iter().sum::<f32>());
    let are_equal = needs.iter().all(|&need| need <= equal);
    let font = theme::bold(type_size * (room / total).min(1.0));
    let (mut corner, mut clicked) = (whole.min + Vec2::splat(2.0), None);
    for (index, &(value, label)) in options.iter().enumerate() {
        let width = if are_equal { equal } else { room * needs[index] / total };
        let (rect, on) = (Rect::from_min_size(corner, vec2(width, size.y - 4.0)), value == current);
        corner.x += width;
        let response = ui.interact(rect, ui.auto_id_with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, on, label));
        let (fill, ink) = if on { (palette.accent, palette.on_accent) } else { (Color32::TRANSPARENT, palette.text) };
        ground(ui, &response, rect, 5, fill, 1.0, response.hovered().then_some(palette.line));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font.clone(), ink);
        clicked = clicked.or(response.clicked().then_some(value));
    }
    clicked
}
