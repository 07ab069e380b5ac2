//! The pages of the Help menu.

mod notices;

use crate::{
    engine::{RuleSection, SectionKind, words},
    language::{Arg, Message, message, say},
    picture::{bidi::Direction, emoji},
    ui::{
        command::{Entry, Menu},
        kit::{
            icons, keyboard, paint,
            speech::Speaks,
            text,
            widgets::{self, button},
        },
        play::HelpCard,
    },
};
use egui::{Align, Layout, Ui, Vec2, vec2};

const ON_THE_BOARD: &[(Message, Message)] = &[
    (message!("help-use-tool"), message!("help-left-button")),
    (message!("help-erase"), message!("help-right-button")),
    (message!("help-add-to-selection"), message!("help-shift-drag")),
    (message!("help-zoom"), message!("help-wheel")),
    (message!("help-pan"), message!("help-pan-how")),
    (message!("help-move-cell"), message!("help-arrows")),
    (message!("help-click-cell"), message!("help-enter")),
    (message!("help-cancel-drag"), message!("help-escape")),
    (message!("help-see-cards"), message!("help-hold-h")),
];

/// In bytes. A file may hold words of any length, which would take too long to lay out.
const LONGEST_SECTION: usize = 200_000;

/// Once it is closed, tells whether the designer asked to rewrite the rules.
pub fn how_to_play(
    ctx: &egui::Context,
    sections: &[RuleSection],
    cards: &[HelpCard],
    may_rewrite: bool,
) -> Option<bool> {
    let is_rewritten = sections.iter().any(|section| section.kind == SectionKind::Rewritten);
    let (close, rewrite) = (say!(ctx, "app-close"), say!(ctx, "rewrite-open", is_rewritten));
    let rewrite = may_rewrite.then(|| (true, button(&rewrite).icon(icons::ICON_EDIT)));
    let mut answer = None;
    let escaped = widgets::dialog(ctx, &say!(ctx, "how-to-play"), 470.0, |ui| {
        widgets::dialog_body(ui, |ui| rules_ui(ui, sections, cards));
        answer = widgets::answers(ui, [(false, button(&close).primary())].into_iter().chain(rewrite));
    });
    answer.or(escaped.then_some(false))
}

/// The cards themselves are shown in place of what is written about them.
fn rules_ui(ui: &mut Ui, sections: &[RuleSection], cards: &[HelpCard]) {
    for section in sections.iter().filter(|section| section.is_for_screens() && section.kind != SectionKind::Cards) {
        if section.heading.is_empty() {
            ui.add_space(8.0);
        } else {
            directed_ui(ui, section, &section.heading, widgets::section);
        }
        let mut length = 0;
        for paragraph in &section.paragraphs {
            // A short line takes as long as any other.
            length += paragraph.len().max(100);
            if length > LONGEST_SECTION {
                widgets::note(ui, say!(ui, "help-too-long"));
                break;
            }
            directed_ui(ui, section, paragraph, |ui, words| drop(ui.label(words)));
        }
    }
    if !cards.is_empty() {
        widgets::section(ui, &say!(ui, "help-cards"));
    }
    for (card, effect) in cards.iter().filter_map(|card| Some((card, card.effect.as_ref()?))) {
        ui.horizontal(|ui| {
            card_ui(ui, card, vec2(72.0, 72.0));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::one_line(ui, widgets::strong(text::own(&words::brief(&card.name)), 14.0));
                ui.add(egui::Label::new(words::abridge(effect, 10_000)).wrap());
            });
        });
    }
    ui.horizontal_wrapped(|ui| {
        for card in cards.iter().filter(|card| card.effect.is_none()) {
            card_ui(ui, card, vec2(82.0, 107.0));
        }
    });
}

/// The designer's own words start at the side that their script does.
fn directed_ui(ui: &mut Ui, section: &RuleSection, words: &str, show: impl FnOnce(&mut Ui, &str)) {
    if section.is_in_own_words() && Direction::of(words) == Direction::RightToLeft {
        ui.with_layout(Layout::top_down(Align::Max), |ui| show(ui, &text::directed(words, Direction::RightToLeft)));
    } else {
        show(ui, words);
    }
}

fn card_ui(ui: &mut Ui, card: &HelpCard, size: Vec2) {
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
    let language = ui.language();
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, say!(language, "field-picture-of", of = &card.name))
    });
    if ui.is_rect_visible(rect) {
        paint::paint(ui.painter(), &card.picture, paint::fit(card.bounds, rect));
    }
}

pub fn shortcuts_ui(ui: &mut Ui, entries: &[Entry]) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (19.0, 1.0);
    let row = |ui: &mut Ui, what: &str, keys: &str| {
        widgets::split_row(ui, |ui| ui.weak(keys), |ui| ui.label(what));
    };
    widgets::section(ui, &say!(ui, "help-on-the-board"));
    for (what, how) in ON_THE_BOARD {
        row(ui, &ui.say(what), &ui.say(how));
    }
    for menu in Menu::ALL {
        for (index, entry) in entries.iter().filter(|entry| entry.menu == menu && !entry.keys.is_empty()).enumerate() {
            if index == 0 {
                widgets::section(ui, &ui.say(&menu.label()));
            }
            let keys = Arg::or(entry.keys.iter().map(|key| keyboard::shortcut_text(ui.ctx(), key)));
            row(ui, &entry.label(ui.language()), &ui.language().write(&keys));
        }
    }
}

pub fn about_ui(ui: &mut Ui) {
    ui.label(say!(ui, "help-version", version = env!("CARGO_PKG_VERSION")));
    widgets::section(ui, &say!(ui, "help-credits"));
    ui.label(ui.say(&emoji::CREDIT));
    ui.label(say!(ui, "help-credit-emoji-names"));
    ui.label(say!(ui, "help-credit-type"));
    ui.label(say!(ui, "help-credit-icons"));
    ui.label(say!(ui, "help-built-with"));
    notices::notices_ui(ui);
}
