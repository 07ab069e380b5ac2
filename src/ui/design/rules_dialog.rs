//! Where the designer rewrites the rules, and sees what has changed in the game since.

use super::Document;
use crate::{
    engine::{
        Designed, Editable, MAX_RULES_CHARACTERS,
        rewriting::{self, Change},
    },
    language::{Message, message, say},
    ui::{
        context::Context,
        kit::{
            Cached, icons,
            speech::Speaks,
            text, theme,
            widgets::{self, button},
        },
    },
};
use egui::{Label, ScrollArea, TextEdit, TextFormat, TextStyle, Ui, text::LayoutJob, vec2};
use unicode_segmentation::UnicodeSegmentation;

/// Of the old paragraphs of a section, and of its new ones.
const MOST_LISTED: usize = 50;
/// The title, the note, the buttons and the margins.
const HEIGHT_AROUND: f32 = 220.0;

/// It edits the design itself, so closing it loses nothing.
#[derive(Default)]
pub struct RulesDialog(Cached<u64, Contents>);

/// What follows from one revision of the design.
struct Contents {
    text: String,
    is_whole: bool,
    warning: Option<Message>,
    changes: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Done,
    GoBack,
}

impl Contents {
    fn of<G: Designed>(design: &G::Design) -> Self {
        let (text, is_whole) =
            design.rewritten().map_or_else(|| rewriting::draft::<G>(design), |rules| (rules.text.clone(), true));
        Self { text, is_whole, warning: rewriting::warning::<G>(design), changes: rewriting::changes::<G>(design) }
    }

    fn note(&self) -> Message {
        if !self.is_whole || self.text.chars().count() >= MAX_RULES_CHARACTERS {
            message!("rewrite-full", most = MAX_RULES_CHARACTERS)
        } else if self.text.trim().is_empty() {
            message!("rewrite-blank")
        } else {
            message!("rewrite-note")
        }
    }
}

impl RulesDialog {
    /// Tells whether it was closed.
    pub fn ui<G: Designed>(&mut self, document: &mut Document<G>, context: &mut Context) -> bool {
        let contents = self.0.get(document.revision(), || Contents::of::<G>(&document.design));
        let (design, ctx, mut answer) = (&mut document.design, &context.egui, None);
        let escaped = widgets::dialog(ctx, &say!(ctx, "rewrite-title"), 720.0, |ui| {
            let bottom = ui.cursor().top() + (ctx.content_rect().height() - HEIGHT_AROUND).clamp(160.0, 640.0);
            // The text field keeps its id, and so the focus, whether or not there is a warning.
            ui.scope(|ui| {
                let room = (bottom - ui.cursor().top()) * 0.34;
                if contents.warning.as_ref().is_some_and(|warning| warning_ui(ui, warning, &contents.changes, room)) {
                    rewriting::confirm::<G>(design);
                }
            });
            if text_ui(ui, &mut contents.text, bottom - ui.cursor().top()) {
                rewriting::set_text::<G>(design, contents.text.clone());
            }
            widgets::note(ui, ui.say(&contents.note()));
            let (done, back) = (say!(ui, "app-done"), say!(ui, "rewrite-go-back"));
            let back = design.rewritten().map(|_| (Answer::GoBack, button(&back).icon(icons::ICON_UNDO)));
            answer = widgets::answers(ui, [(Answer::Done, button(&done).primary())].into_iter().chain(back));
        });
        let is_closed = escaped || answer.is_some();
        if answer == Some(Answer::GoBack) {
            // What was just typed is a step of its own, for Undo to bring back.
            document.commit();
            *document.design.rewritten_mut() = None;
            context.toast(message!("rewrite-gone-back"));
        } else if is_closed && document.design.own_wording().is_none() {
            *document.design.rewritten_mut() = None;
        }
        is_closed
    }
}

/// Tells whether the text changed.
fn text_ui(ui: &mut Ui, text: &mut String, height: f32) -> bool {
    let area = ScrollArea::vertical().id_salt("text").max_height(height).min_scrolled_height(height).auto_shrink(false);
    let shown = area.show(ui, |ui| {
        let field = TextEdit::multiline(text).char_limit(MAX_RULES_CHARACTERS).margin(vec2(8.0, 6.0));
        let field = field.desired_width(ui.available_width()).min_size(vec2(0.0, height));
        ui.add(field).accessible_name(say!(ui, "rewrite-field")).changed()
    });
    shown.inner
}

/// Tells whether the designer said that the text is still right.
fn warning_ui(ui: &mut Ui, warning: &Message, changes: &[Change], height: f32) -> bool {
    let card = theme::card(ui).show(ui, |ui| {
        let confirm = |ui: &mut Ui| button(&say!(ui, "rewrite-still-right")).icon(icons::ICON_CHECK).clicked(ui);
        let (is_confirmed, _) = widgets::split_row(ui, confirm, |ui| {
            widgets::icon(ui, icons::ICON_WARNING, theme::palette(ui).warning);
            ui.add(Label::new(ui.say(warning)).wrap());
        });
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        ui.spacing_mut().interact_size.y = 0.0;
        if !changes.is_empty() {
            widgets::scrolled_within(ui, height, |ui| changes.iter().for_each(|change| change_ui(ui, change)));
        }
        is_confirmed
    });
    card.inner
}

fn change_ui(ui: &mut Ui, Change { heading, was, now }: &Change) {
    let palette = theme::palette(ui);
    ui.label(widgets::strong(heading, 12.5).color(palette.accent));
    let sides = [(message!("rewrite-was"), was, now, palette.error), (message!("rewrite-now"), now, was, palette.good)];
    for (name, these, those, colour) in sides {
        for (index, paragraph) in these.iter().enumerate().take(MOST_LISTED) {
            let other = those.get(index).filter(|_| these.len() == those.len()).map_or("", String::as_str);
            let (paragraph, other) = (text::abridged(paragraph), text::abridged(other));
            let plain = TextFormat::simple(TextStyle::Body.resolve(ui.style()), palette.text);
            let marked = TextFormat { background: colour.gamma_multiply(0.22), ..plain.clone() };
            let mut job = LayoutJob::default();
            for (part, format) in around_difference(&paragraph, &other).into_iter().zip([&plain, &marked, &plain]) {
                job.append(part, 0.0, format.clone());
            }
            ui.horizontal_top(|ui| {
                widgets::column(ui, 52.0, 0.0, |ui| drop(ui.colored_label(colour, ui.say(&name))));
                // A new sentence can be copied into the text.
                ui.add(Label::new(job).wrap().selectable(true));
            });
        }
        if these.len() > MOST_LISTED {
            ui.weak(say!(ui, "list-more", count = these.len() - MOST_LISTED));
        }
    }
}

/// The words with which both texts begin, those that differ, and those with which both end.
fn around_difference<'a>(text: &'a str, other: &str) -> [&'a str; 3] {
    fn shared<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
        pairs.take_while(|(one, other)| one == other).map(|(word, _)| word.len()).sum()
    }
    let start = shared(text.split_word_bounds().zip(other.split_word_bounds()));
    let end =
        text.len() - shared(text[start..].split_word_bounds().rev().zip(other[start..].split_word_bounds().rev()));
    [&text[..start], &text[start..end], &text[end..]]
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_words_that_differ_are_marked() {
        for (text, other, parts) in [
            ("Zoë has 200 coins.", "Zoë has 250 coins.", ["Zoë has ", "200", " coins."]),
            ("Go on.", "Go on. Go on.", ["Go on.", "", ""]),
            ("All new.", "", ["", "All new.", ""]),
        ] {
            assert_eq!(super::around_difference(text, other), parts);
        }
    }
}
