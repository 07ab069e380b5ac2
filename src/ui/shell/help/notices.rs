//! The licences of what is built into the program.

use crate::{
    engine::words,
    language::{Message, message, say},
    ui::kit::{speech::Speaks, widgets},
};
use egui::{CollapsingHeader, Label, RichText, Ui};

/// Written by `.ci/notices`. It stays on disk until someone opens the list.
const NOTICES: &str = include_str!("third-party-notices.txt");
const RULE: &str = "##############################################################################\n";

struct Notice {
    /// One line to each work that the text covers, such as `name 1.0 (MIT), its address`.
    credits: &'static str,
    text: &'static str,
}

impl Notice {
    fn heading(&self) -> Message {
        let mut names = self.credits.lines().map(|credit| credit.split_once(" (").map_or(credit, |(name, _)| name));
        let first = words::shorten(names.next().unwrap_or_default(), 40);
        match names.count() {
            0 => Message::verbatim(first),
            others => message!("help-and-more", first, others),
        }
    }
}

fn notices() -> impl Iterator<Item = Notice> {
    let sections = NOTICES.split(RULE).skip(1).filter_map(|section| section.split_once("\n\n"));
    sections.map(|(credits, text)| Notice { credits, text: text.trim_end() })
}

pub fn notices_ui(ui: &mut Ui) {
    ui.collapsing(say!(ui, "help-licences"), |ui| {
        for (index, notice) in notices().enumerate() {
            CollapsingHeader::new(ui.say(&notice.heading())).id_salt(index).show_unindented(ui, |ui| {
                widgets::note(ui, notice.credits);
                ui.add(Label::new(RichText::new(notice.text).size(10.5)).wrap());
            });
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui_kittest::{Harness, kittest::Queryable};

    #[test]
    fn the_fonts_the_emoji_and_the_libraries_each_have_their_licence() {
        for (work, wording) in [
            ("Twemoji ", "Creative Commons Attribution 4.0"),
            ("Inter ", "SIL OPEN FONT LICENSE"),
            ("Material Symbols ", "Apache License"),
            ("egui ", "Apache License"),
            ("encoding_rs ", "Redistribution and use in source and binary forms"),
            ("maudio-sys ", "David Reid"),
        ] {
            let covers = |notice: &Notice| notice.credits.lines().any(|credit| credit.starts_with(work));
            assert!(notices().filter(covers).any(|notice| notice.text.contains(wording)), "{work}");
        }
    }

    #[test]
    fn a_licence_opens_from_its_heading() {
        let mut harness = Harness::new_ui(notices_ui);
        for heading in ["Third-party licences", "Twemoji"] {
            assert!(harness.query_by_label_contains("Creative Commons Attribution").is_none());
            harness.get_by_label(heading).click();
            harness.run_steps(8);
        }
        harness.get_by_label_contains("Creative Commons Attribution");
    }
}
