//! The controls that cards, decks, marks and tokens share: the name, the emoji or picture, and deleting.

use super::{editor::RaceEditor, sheet::Sheet};
use crate::{
    engine::{Photo, words},
    games::race::Named,
    language::{Arg, Language, say},
    ui::{
        context::{Context, PhotoSize, Request},
        design::Edit,
        kit::{
            emoji_names, emoji_picker, fields, icons,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
    },
};
use egui::Ui;

/// The emoji follows the name, until the designer picks one.
pub fn suggest_emoji(emoji: &mut String, old_name: &str, name: &str, language: Language) {
    if emoji.is_empty() || emoji_names::suggestion(old_name, language) == Some(emoji) {
        *emoji = emoji_names::suggestion(name, language).unwrap_or_default().into();
    }
}

pub fn symbol_ui(ui: &mut Ui, context: &mut Context, emoji: &mut String, picture: &mut Option<Photo>) {
    ui.horizontal(|ui| {
        if let Some(chosen) = emoji_picker::show(&button(&say!(ui, "naming-emoji")).icon(icons::ICON_MOOD).show(ui)) {
            (*emoji, *picture) = (chosen.into(), None);
        }
        if button(&say!(ui, "naming-picture")).icon(icons::ICON_IMAGE).clicked(ui) {
            context.requests.push(Request::Photo(PhotoSize::Piece));
        }
        if picture.is_some() && button(&say!(ui, "field-remove-picture")).icon_only(icons::ICON_DELETE).clicked(ui) {
            *picture = None;
        }
    });
}

impl RaceEditor {
    /// Renames a thing wherever it is used, and returns the new name.
    pub(super) fn name_ui(
        &mut self,
        ui: &mut Ui,
        edit: &mut Edit<'_, Self>,
        kind: Named,
        label: &str,
        old: &str,
    ) -> Option<String> {
        let (field, name) = fields::name_field(ui, label, old, |name| edit.design.has(kind, name));
        if fields::can_take_focus(ui) && std::mem::take(&mut self.is_naming) {
            field.request_focus();
            fields::select_all(&field);
        }
        name.inspect(|name| edit.design.rename(kind, old, name))
    }

    /// A button that deletes a thing, and first says where it is used.
    pub fn delete_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, kind: Named, name: &str) {
        let thing = match kind {
            Named::Deck if edit.design.deck_id(name).is_some_and(|id| edit.design.deck(id).is_spinner()) => "spinner",
            Named::Deck => "deck",
            Named::Card => "card",
            Named::Mark => "mark",
            Named::City => "city",
            Named::Token => "token",
        };
        let id = ui.make_persistent_id(("deleting", name));
        let is_asking = ui.data_mut(|data| data.remove_temp::<bool>(id)).is_some();
        let is_wanted =
            is_asking || button(&say!(ui, "naming-delete", thing)).icon(icons::ICON_DELETE).wide().clicked(ui);
        if !is_wanted {
            return;
        }
        let uses = edit.design.uses(kind, name);
        let answer = if uses.is_empty() {
            Some(true)
        } else {
            let title = say!(ui, "naming-delete-question", thing, name = words::shorten(name, 40));
            let (delete, keep) = (say!(ui, "naming-delete-everywhere"), say!(ui, "naming-keep"));
            widgets::confirm(ui.ctx(), &title, button(&delete), button(&keep).primary(), |ui| {
                ui.colored_label(theme::palette(ui).warning, say!(ui, "used-where", places = Arg::some(uses, 20)));
            })
        };
        match answer {
            Some(true) => {
                edit.design.delete(kind, name);
                // The places of the other sheets may have shifted.
                self.sheets.retain(|sheet| kind == Named::Card && matches!(sheet, Sheet::Deck(_)));
            }
            Some(false) => {}
            None => drop(ui.data_mut(|data| data.insert_temp(id, true))),
        }
    }
}
