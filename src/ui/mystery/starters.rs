//! What a new mystery can start from.

use crate::{
    engine::Editable,
    games::mystery::Design,
    language::{InEachLanguage, Message, message, say},
    store::shipped,
    ui::kit::{speech::Speaks, widgets},
};
use egui::{Ui, vec2};

static STARTERS: InEachLanguage<Vec<(Message, &str, Message, Design)>> = InEachLanguage::new(|language| {
    let house = (
        message!("mystery-starter-house"),
        "🏰",
        message!("mystery-starter-house-note"),
        Design::default().made_for(language),
    );
    let school = shipped::school_mystery().map(|design| Design { title: String::new(), ..design }.made_for(language));
    let school = school
        .map(|design| (message!("mystery-starter-school"), "🏫", message!("mystery-starter-school-note"), design));
    [house].into_iter().chain(school).collect()
});

/// They are offered only while the design is one of them, so that a click replaces no work.
pub fn starters_ui(ui: &mut Ui, design: &mut Design) {
    let title = std::mem::take(&mut design.title);
    let starters = STARTERS.get(design.language());
    if starters.iter().any(|(.., starter)| starter == design) {
        widgets::section(ui, &say!(ui, "mystery-start-from"));
        ui.horizontal(|ui| {
            for (name, emoji, blurb, starter) in starters {
                let tile =
                    widgets::art_tile(ui, vec2(72.0, 60.0), &ui.say(name), starter == design, |picture, rect| {
                        picture.symbol(emoji, rect.center(), 1.0)
                    });
                if tile.on_hover_text(ui.say(blurb)).clicked() {
                    design.clone_from(starter);
                }
            }
        });
    }
    design.title = title;
}
