//! A one-line text field that copes with right-to-left words, and with text of any length.
//!
//! egui does the editing. Its cursor and selection assume that text runs from the left, so for any other text it is given
//! a blank line to paint, and the words, the selection and the cursor are painted and picked here.

use super::line::{Edges, Line};
use crate::{
    language::say,
    picture::bidi::{self, Direction},
    ui::kit::speech::Speaks,
};
use egui::{
    Event, Galley, Key, Rangef, Rect, Response, Stroke, TextBuffer, TextEdit, TextFormat, TextStyle, Ui, pos2,
    text::{CCursor, CCursorRange, LayoutJob},
    text_edit::TextEditOutput,
};
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

/// Of a longer text, the rest is shown as `REST`, and is kept for as long as that is.
const MAX_SHOWN_CHARACTERS: usize = 1000;
const REST: &str = "[…]";

pub fn field(
    ui: &mut Ui,
    value: &mut String,
    configure: impl for<'t> FnOnce(TextEdit<'t>) -> TextEdit<'t>,
) -> Response {
    let Some((cut, _)) = value.char_indices().nth(MAX_SHOWN_CHARACTERS) else { return edit(ui, value, configure) };
    let mut shown = format!("{}{REST}", &value[..cut]);
    let marks = shown.matches(REST).count();
    let response = edit(ui, &mut shown, configure);
    if response.changed() {
        if let Some(at) = shown.rfind(REST).filter(|_| shown.matches(REST).count() >= marks) {
            shown.replace_range(at..at + REST.len(), &value[cut..]);
        }
        *value = shown;
    }
    response.on_hover_text(say!(ui, "field-too-long", mark = REST))
}

fn edit(ui: &mut Ui, value: &mut String, configure: impl for<'t> FnOnce(TextEdit<'t>) -> TextEdit<'t>) -> Response {
    let id = ui.next_auto_id();
    if Direction::of(value) == Direction::RightToLeft && ui.memory(|memory| memory.has_focus(id)) {
        swap_arrow_keys(ui);
    }
    let format = TextFormat::simple(TextStyle::Body.resolve(ui.style()), ui.visuals().widgets.inactive.text_color());
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| layout(ui, text.as_str(), &format);
    let style = ui.style().clone();
    if bidi::has_right_to_left(value) {
        ui.visuals_mut().text_cursor.stroke = Stroke::NONE;
    }
    let output = configure(TextEdit::singleline(value).layouter(&mut layouter)).show(ui);
    ui.set_style(style);
    let response = output.response.response.clone();
    let shown = part_laid_out(value);
    if bidi::has_right_to_left(shown) {
        show_in_order(ui, output, shown, &format);
    }
    response
}

/// A paste can be of any length, until the next frame cuts it.
fn part_laid_out(text: &str) -> &str {
    text.char_indices().nth(2 * MAX_SHOWN_CHARACTERS).map_or(text, |(end, _)| &text[..end])
}

/// egui takes Left to mean towards the start.
fn swap_arrow_keys(ui: &Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            match event {
                Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
                Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
                _ => {}
            }
        }
    });
}

fn layout(ui: &Ui, text: &str, format: &TextFormat) -> Arc<Galley> {
    let text = part_laid_out(text);
    let job = |text: &str| LayoutJob {
        keep_trailing_whitespace: true,
        ..LayoutJob::simple_singleline(text.to_owned(), format.font_id.clone(), format.color)
    };
    if !bidi::has_right_to_left(text) {
        return ui.fonts_mut(|fonts| fonts.layout_job(job(text)));
    }
    // One unseen glyph for each character, which is all that editing and screen readers need.
    let mut blank = Galley::clone(&ui.fonts_mut(|fonts| fonts.layout_job(job(" "))));
    blank.job = Arc::new(job(text));
    for placed in &mut blank.rows {
        let row = Arc::make_mut(&mut placed.row);
        let Some(mut glyph) = row.glyphs.pop() else { continue };
        for character in text.chars() {
            glyph.chr = character;
            row.glyphs.push(glyph);
        }
        row.size.x = 0.0;
    }
    Arc::new(blank)
}

fn show_in_order(ui: &Ui, output: TextEditOutput, text: &str, format: &TextFormat) {
    let (response, mut state) = (&output.response.response, output.state);
    let margin = output.text_clip_rect.left() - response.rect.left();
    let room = output.text_clip_rect.with_max_x(response.rect.right() - margin);
    let direction = Direction::of(text);
    let line = Line::new(ui.ctx(), text, direction, |_| format);
    let edges = line.edges(text);
    let cursor_x = |cursor: CCursor| cursor_x(&edges, cursor.index.0);
    let selection = state.cursor.char_range().filter(|_| response.has_focus());

    // How far the line's left end lies from the field's. It moves only to keep the cursor in sight.
    let spare = room.width() - line.width;
    let at_rest = if direction == Direction::RightToLeft { spare } else { 0.0 };
    let shift_id = response.id.with("shift");
    let shift = match selection {
        Some(selection) if spare < 0.0 => {
            let (last, x) = (ui.data(|data| data.get_temp(shift_id)).unwrap_or(at_rest), cursor_x(selection.primary));
            last.max(-x).min(room.width() - x).clamp(spare, 0.0)
        }
        _ => at_rest,
    };
    ui.data_mut(|data| data.insert_temp(shift_id, shift));
    let left = room.left() + shift;

    if let Some((pointer, selection)) = response.interact_pointer_pos().zip(selection) {
        let distance = |index: &usize| (left + cursor_x(CCursor::new(*index)) - pointer.x).abs();
        let nearest = (0..=edges.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        state.cursor.set_char_range(Some(picked(ui, response, text, selection, nearest)));
        state.clone().store(ui.ctx(), response.id);
    }

    let painter = ui.painter_at(room.expand(1.0));
    let height = Rangef::new(output.galley_pos.y, output.galley_pos.y + output.galley.size().y);
    let selection = state.cursor.char_range().filter(|_| response.has_focus());
    if let Some([start, end]) = selection.map(|selection| selection.sorted_cursors()) {
        for edges in edges.iter().take(end.index.0).skip(start.index.0) {
            let span = left + edges.before.min(edges.after)..=left + edges.before.max(edges.after);
            painter.rect_filled(Rect::from_x_y_ranges(span, height), 0.0, ui.visuals().selection.bg_fill);
        }
    }
    for piece in line.pieces {
        painter.galley(pos2(left + piece.left, height.min), piece.galley, format.color);
    }
    if let Some(selection) = selection {
        painter.vline(left + cursor_x(selection.primary), height, ui.visuals().text_cursor.stroke);
    }
}

/// The cursor follows the character before it.
fn cursor_x(edges: &[Edges], index: usize) -> f32 {
    match edges[..index.min(edges.len())].last() {
        Some(previous) => previous.after,
        None => edges.first().map_or(0.0, |first| first.before),
    }
}

/// The selection after a click or drag at the character `index`.
fn picked(ui: &Ui, response: &Response, text: &str, selection: CCursorRange, index: usize) -> CCursorRange {
    if response.triple_clicked() {
        selection
    } else if response.double_clicked() {
        let mut word = 0..0;
        for length in text.split_word_bounds().map(|word| word.chars().count()) {
            if word.end <= index {
                word = word.end..word.end + length;
            }
        }
        CCursorRange::two(CCursor::new(word.start), CCursor::new(word.end))
    } else if ui.input(|input| input.pointer.any_pressed() && !input.modifiers.shift) {
        CCursorRange::one(CCursor::new(index))
    } else {
        CCursorRange::two(selection.secondary, CCursor::new(index))
    }
}
