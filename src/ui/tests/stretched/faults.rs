//! What can be wrong with the text of one frame.

use crate::language::{Language, stretched::plain_words};
use egui::{Rect, Role, Shape, epaint::ClippedShape, vec2};
use egui_kittest::{Harness, kittest::NodeT};
use std::collections::BTreeSet;

/// Names that are the same in every language.
const NAMES: [&str; 3] = ["Gridsmith", "Letter", "Cairo"];

/// A text as it was painted.
struct Painted<'a> {
    text: &'a str,
    rows: Vec<Rect>,
    clip: Rect,
    is_elided: bool,
    /// Each dialog, menu and board-sized card lies over what came before.
    layer: usize,
}

fn collect<'a>(shape: &'a Shape, clip: Rect, layer: &mut usize, all: &mut Vec<Painted<'a>>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, layer, all)),
        Shape::Rect(rect) if rect.blur_width > 0.0 || (rect.fill.a() > 200 && rect.rect.height() > 100.0) => {
            *layer += 1
        }
        Shape::Text(text) if text.angle == 0.0 && text.galley.text().contains(char::is_lowercase) => {
            let inked = text
                .galley
                .rows
                .iter()
                .map(|row| row.visuals.mesh_bounds.translate(row.pos.to_vec2() + text.pos.to_vec2()));
            let rows = inked.filter(Rect::is_positive).map(|row| row.shrink2(vec2(1.0, 2.0)));
            let rows = rows.filter(|row| row.y_range().intersects(clip.y_range()) || clip.top() <= 0.0).collect();
            all.push(Painted { text: text.galley.text(), rows, clip, is_elided: text.galley.elided, layer: *layer });
        }
        _ => {}
    }
}

/// A designer's `own` words may be cut short, since they have no bound.
pub fn overflows<S>(harness: &Harness<'_, S>, language: Language, own: &BTreeSet<String>) -> Vec<String> {
    let (window, mut layer, mut all, mut faults) = (harness.ctx.content_rect(), 0, Vec::new(), Vec::new());
    for ClippedShape { clip_rect, shape, .. } in &harness.output().shapes {
        collect(shape, *clip_rect, &mut layer, &mut all);
    }
    // An item of a menu may lie over other text that reads the same.
    let uncovered = if harness.ctx.any_popup_open() { layer } else { 0 };
    let is_own = |text: &str| own.iter().any(|words| words.contains(text.trim_end_matches('…')));
    let is_button = |role| matches!(role, Role::Button | Role::Tab);
    let buttons = harness.root().children_recursive().filter(|node| is_button(node.accesskit_node().role()));
    let buttons = Vec::from_iter(buttons.filter_map(|node| Some((node.accesskit_node().label()?, node.rect()))));
    for (index, Painted { text, rows, clip, is_elided, layer }) in all.iter().enumerate() {
        // What is above or below a part that scrolls can be reached.
        let scrolls = !clip.contains_rect(window);
        let is_outside = |row: &Rect| {
            let across = clip.intersect(window).x_range();
            row.left() < across.min || row.right() > across.max || (!scrolls && !window.contains_rect(*row))
        };
        let spills = |row: &Rect| {
            let under = buttons.iter().filter(|(label, rect)| label == text && rect.contains(row.center()));
            under.map(|(_, rect)| !rect.contains_rect(*row)).reduce(|one, other| one && other) == Some(true)
        };
        let is_cut = || {
            let is_mid_word = |part: &&str| part.strip_suffix('…').is_some_and(|it| it.ends_with(char::is_alphabetic));
            let mut ends = text.split_inclusive('…').filter(is_mid_word);
            ends.any(|part| !language.has_words(part.rsplit(' ').next().unwrap_or(part)))
        };
        let seen = |rows: &[Rect], clip: Rect| {
            Vec::from_iter(rows.iter().map(|row| row.intersect(clip)).filter(Rect::is_positive))
        };
        let mine = seen(rows, *clip);
        let meets = |other: &&Painted<'_>| {
            other.layer == *layer
                && other.text != *text
                && seen(&other.rows, other.clip).iter().any(|theirs| mine.iter().any(|row| row.intersects(*theirs)))
        };
        let fault = if rows.is_empty() {
            continue;
        } else if *is_elided || is_cut() {
            "elided".to_owned()
        } else if rows.iter().any(is_outside) {
            "clipped".to_owned()
        } else if *layer >= uncovered && rows.iter().any(spills) {
            "wider than its button".to_owned()
        } else if let Some(other) = all[..index].iter().find(meets).filter(|other| !is_own(other.text)) {
            format!("over {}", other.text)
        } else {
            continue;
        };
        faults.extend((!is_own(text)).then(|| format!("{fault}: {text}")));
    }
    faults
}

/// Languages are named in themselves, emoji by Unicode's lists, and files by their paths.
pub fn bypasses(texts: Vec<String>) -> impl Iterator<Item = String> {
    let is_named_elsewhere = |text: &str| {
        Language::all().any(|it| text.ends_with(&it.name())) || emojis::iter().any(|emoji| emoji.name() == text)
    };
    let is_plain = move |text: &String| {
        text.split(' ')
            .filter(|part| !part.contains(std::path::MAIN_SEPARATOR))
            .flat_map(plain_words)
            .any(|word| !NAMES.contains(&word))
            && !is_named_elsewhere(text)
    };
    texts.into_iter().filter(is_plain).map(|text| format!("plain: {text}"))
}

#[test]
fn each_fault_is_found() {
    let mut harness = Harness::builder().with_size([300.0, 300.0]).build_ui(|ui| {
        let put = |ui: &egui::Ui, x, y, text: &str| {
            ui.painter().text(egui::pos2(x, y), egui::Align2::LEFT_TOP, text, Default::default(), egui::Color32::RED)
        };
        ui.set_max_width(60.0);
        ui.label("fine");
        ui.add(egui::Label::new("far too long for this").truncate());
        ui.add(egui::Label::new("the designer's own title").truncate());
        ui.label("cu…");
        let button = ui.allocate_response(vec2(30.0, 20.0), egui::Sense::click());
        button.widget_info(|| egui::WidgetInfo::labeled(Role::Button, true, "spilling"));
        put(ui, button.rect.left(), button.rect.top(), "spilling");
        for (x, y, text) in
            [(280.0, 150.0, "rightmost"), (100.0, 295.0, "lowest"), (100.0, 200.0, "one"), (110.0, 200.0, "two")]
        {
            put(ui, x, y, text);
        }
    });
    harness.run();
    assert_eq!(
        overflows(&harness, Language::english(), &["the designer's own title".to_owned()].into()),
        [
            "elided: far too long for this",
            "elided: cu…",
            "wider than its button: spilling",
            "clipped: rightmost",
            "clipped: lowest",
            "over one: two"
        ]
    );
    assert_eq!(Vec::from_iter(bypasses(["Sáávéé".into(), "Sáávéé as".into()].into())), ["plain: Sáávéé as"]);
}
