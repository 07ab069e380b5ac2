//! Choosing an emoji by its name.

use super::{fields, widgets};
use crate::language::say;
use crate::picture::emoji;
use crate::ui::kit::speech::Speaks;
use egui::{Popup, PopupCloseBehavior, Response, ScrollArea, Ui, Vec2};
use emojis::{Emoji, Group};
use std::sync::LazyLock;

const COLUMNS: usize = 8;
const SIDE: f32 = 36.0;

/// Those that have a picture. Animals, places and things suit a board best, so they come first.
static ALL: LazyLock<Vec<&Emoji>> = LazyLock::new(|| {
    let mut all: Vec<_> = emojis::iter().filter(|found| emoji::find(found.as_str()).is_some()).collect();
    all.sort_by_key(|found| match found.group() {
        Group::AnimalsAndNature | Group::FoodAndDrink | Group::TravelAndPlaces | Group::Activities | Group::Objects => {
            0
        }
        Group::SmileysAndEmotion | Group::PeopleAndBody => 1,
        Group::Symbols | Group::Flags => 2,
    });
    all
});

fn names(found: &Emoji) -> impl Iterator<Item = &str> {
    std::iter::once(found.name()).chain(found.shortcodes())
}

/// The emoji that is called by this name, or by one of its words.
pub fn suggestion(name: &str) -> Option<&'static str> {
    let name = name.trim().to_lowercase();
    let called =
        |word: &str| ALL.iter().find(|found| names(found).any(|name| name == word)).map(|found| found.as_str());
    called(&name).or_else(|| name.split(' ').rev().filter(|word| word.len() > 2).find_map(called))
}

fn matching(search: &str) -> Vec<&'static Emoji> {
    let search = search.trim().to_lowercase();
    let is_match = |found: &&Emoji| found.as_str() == search || names(found).any(|name| name.contains(&search));
    let mut found: Vec<_> = ALL.iter().copied().filter(is_match).collect();
    found.sort_by_key(|found| !names(found).any(|name| name.split([' ', '_']).any(|word| word == search)));
    found
}

/// The picker that `button` opens.
pub fn show(button: &Response) -> Option<&'static str> {
    show_with(button, |_| {})
}

/// The same, with other choices below the emoji.
pub fn show_with(button: &Response, others_ui: impl FnOnce(&mut Ui)) -> Option<&'static str> {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.show(|ui| {
        let id = button.id.with("search");
        let mut search =
            ui.data_mut(|data| data.remove_temp::<String>(id)).filter(|_| !button.clicked()).unwrap_or_default();
        ui.set_width(SIDE * COLUMNS as f32 + 12.0);
        let entered =
            fields::answer_text(ui, &say!(ui, "field-emoji-search"), &say!(ui, "field-emoji-hint"), &mut search);
        let found = matching(&search);
        let mut chosen = found.first().filter(|_| entered).map(|found| found.as_str());
        if found.is_empty() {
            ui.weak(say!(ui, "field-no-emoji"));
        }
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let list = ScrollArea::vertical().max_height(SIDE * 6.5).min_scrolled_height(SIDE * 6.5).auto_shrink(false);
        list.show_rows(ui, SIDE, found.len().div_ceil(COLUMNS), |ui, rows| {
            for row in found.chunks(COLUMNS).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for found in row {
                        let tile = widgets::emoji_button(ui, SIDE, found.name(), found.as_str());
                        chosen = chosen.or(tile.clicked().then_some(found.as_str()));
                    }
                });
            }
        });
        others_ui(ui);
        ui.data_mut(|data| data.insert_temp(id, search));
        if chosen.is_some() {
            ui.close();
        }
        chosen
    });
    shown?.inner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_its_emoji() {
        assert_eq!(["Volcano", "The old ferry", "Zzyzx"].map(suggestion), [Some("🌋"), Some("⛴️"), None]);
        assert_eq!(matching("Ant")[0].as_str(), "🐜");
    }
}
