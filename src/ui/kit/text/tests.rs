//! These use no installed font: each letter of another script is drawn as a box.

use super::{directed, field};
use crate::{picture::bidi::Direction, ui::kit::theme};
use egui::{
    Color32, ColorImage, Event, Key, Label, Modifiers, PointerButton, Pos2, Shape, Ui,
    epaint::{
        TextShape,
        text::{GlyphBitmap, GlyphRasterizer, RasterizedGlyph},
    },
    vec2,
};
use egui_kittest::Harness;

fn harness<'a>(text: &str, mut show: impl FnMut(&mut Ui, &mut String) + 'a) -> Harness<'a, String> {
    let builder = Harness::builder().with_size([300.0, 200.0]).allow_missing_glyphs();
    let mut harness = builder.build_ui_state(move |ui, text| show(ui, text), String::new());
    theme::install(&harness.ctx);
    harness.ctx.add_glyph_rasterizer(GlyphRasterizer::new("boxes", |_| {
        let bitmap = GlyphBitmap {
            image: ColorImage::filled([6, 6], Color32::WHITE),
            offset_px: vec2(0.0, -6.0),
            is_color: false,
        };
        Some(RasterizedGlyph { bitmap, advance_px: 8.0 })
    }));
    *harness.state_mut() = text.into();
    harness.run_steps(3);
    harness
}

fn label(ui: &mut Ui, text: &mut impl AsRef<str>) {
    ui.label(text.as_ref());
}

fn text_field(ui: &mut Ui, text: &mut String) {
    field(ui, text, |edit| edit.desired_width(280.0)).accessible_name("Title");
}

/// From the top, and then from the left.
fn painted(harness: &Harness<'_, String>) -> Vec<TextShape> {
    fn texts(shape: &Shape) -> Vec<TextShape> {
        match shape {
            Shape::Text(text) if text.galley.num_vertices > 0 => vec![text.clone()],
            Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
            _ => Vec::new(),
        }
    }
    let mut texts: Vec<_> = harness.output().shapes.iter().flat_map(|clipped| texts(&clipped.shape)).collect();
    texts.sort_by_key(|text| (text.pos.y as i32, text.pos.x as i32));
    texts
}

fn words(harness: &Harness<'_, String>) -> Vec<String> {
    painted(harness).iter().map(|text| text.galley.text().trim().to_owned()).collect()
}

fn click(harness: &mut Harness<'_, String>, pos: Pos2) {
    for pressed in [true, false] {
        harness.event(Event::PointerMoved(pos));
        harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        harness.run_steps(2);
    }
}

fn type_text(harness: &mut Harness<'_, String>, text: &str) {
    harness.event(Event::Text(text.into()));
    harness.run_steps(2);
}

#[test]
fn emoji_are_coloured_pictures_in_labels_and_fields() {
    for show in [label, text_field] {
        let texts = painted(&harness("Zoo 🦁👍🏽©", show));
        let coloured =
            texts[0].galley.rows[0].glyphs.iter().filter(|glyph| glyph.is_color && glyph.uv_rect.size.x > 10.0);
        assert_eq!(coloured.map(|glyph| glyph.chr).collect::<String>(), "🦁👍");
    }
}

#[test]
fn labels_are_in_the_order_of_reading() {
    let title = directed("אב John גד", Direction::RightToLeft);
    let cases: [(&str, &[&str]); 7] = [
        ("Ann reads: “אב John גד!”", &["Ann reads: “", "!", "גד", "John", "אב", "”"]),
        ("אב גד!", &["!", "גד", "אב"]),
        ("אב גד rolled a 4.", &["גד", "אב", "rolled a 4."]),
        ("Ann bought אב גד for 12.", &["Ann bought", "גד", "אב", "for 12."]),
        ("אב (12)", &["(", "12", ")", "אב"]),
        ("عام ٢٠", &["٢", "٠", "عام"]),
        (&title, &["גד", "John", "אב"]),
    ];
    for (text, expected) in cases {
        assert_eq!(words(&harness(text, label)), expected, "{text}");
    }
}

#[test]
fn a_wrapped_label_starts_at_the_top_right_and_a_shortened_one_loses_its_end() {
    let narrow = |wrap_mode| {
        move |ui: &mut Ui, text: &mut String| {
            ui.set_max_width(68.0);
            ui.add(Label::new(text.as_str()).wrap_mode(wrap_mode));
        }
    };
    let text = "אאא בבב גגג דדד";
    assert_eq!(words(&harness(text, narrow(egui::TextWrapMode::Wrap))), ["בבב", "אאא", "דדד", "גגג"]);
    let shortened = words(&harness(text, narrow(egui::TextWrapMode::Truncate)));
    assert_eq!((shortened[0].as_str(), shortened[shortened.len() - 1].as_str()), ("…", "אאא"));
    assert!(!shortened.concat().contains('ד'));
}

#[test]
fn a_right_to_left_field_is_edited_where_it_is_clicked() {
    let mut harness = harness("אב John גד", text_field);
    assert_eq!(words(&harness), ["גד", "John", "אב"]);
    let first_word = painted(&harness).remove(2);
    click(&mut harness, first_word.pos + vec2(first_word.galley.size().x / 2.0, 5.0));
    type_text(&mut harness, "ה");
    assert_eq!(harness.state(), "אהב John גד");
    harness.key_press(Key::ArrowLeft);
    type_text(&mut harness, "ו");
    harness.key_press(Key::End);
    harness.key_press(Key::Backspace);
    harness.run_steps(2);
    assert_eq!(harness.state(), "אהבו John ג");
}

#[test]
fn a_field_shows_the_start_of_a_huge_text_and_keeps_the_rest() {
    let huge = "word ".repeat(200_000);
    let mut harness = harness(&huge, text_field);
    assert!(words(&harness)[0].len() < 1010 && words(&harness)[0].ends_with("[…]"));
    click(&mut harness, Pos2::new(50.0, 15.0));
    harness.key_press(Key::Home);
    type_text(&mut harness, "A ");
    assert!(*harness.state() == format!("A {huge}"));
    harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    type_text(&mut harness, "Short");
    assert_eq!(harness.state(), "Short");
    harness.event(Event::Paste(huge.clone()));
    harness.step();
    assert!(words(&harness)[0].len() <= 2000 && harness.state().len() == 5 + huge.len());
}
