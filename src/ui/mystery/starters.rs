//! What a new mystery can start from.

use crate::{engine::Editable, language::InEachLanguage};
use crate::{games::mystery::Design, store::shipped, ui::kit::widgets};
use egui::{Ui, vec2};

static STARTERS: InEachLanguage<Vec<(&str, &str, &str, Design)>> = InEachLanguage::new(|language| {
    let house = ("House", "🏰", "The standard cast, in nine rooms.", Design::default().made_for(language));
    let school = shipped::school_mystery().map(|design| Design { title: String::new(), ..design }.made_for(language));
    let school =
        school.map(|design| ("School", "🏫", "A trophy is missing. Nobody is hurt, and there are no weapons.", design));
    [house].into_iter().chain(school).collect()
});

/// They are offered only while the design is one of them, so that a click replaces no work.
pub fn starters_ui(ui: &mut Ui, design: &mut Design) {
    let title = std::mem::take(&mut design.title);
    let starters = STARTERS.get(design.language());
    if starters.iter().any(|(.., starter)| starter == design) {
        widgets::section(ui, "Start from");
        ui.horizontal(|ui| {
            for (name, emoji, blurb, starter) in starters {
                let tile = widgets::art_tile(ui, vec2(72.0, 60.0), name, starter == design, |picture, rect| {
                    picture.symbol(emoji, rect.center(), 1.0)
                });
                if tile.on_hover_text(*blurb).clicked() {
                    design.clone_from(starter);
                }
            }
        });
    }
    design.title = title;
}
