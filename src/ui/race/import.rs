//! Choosing the edition that an imported grid is from.

use crate::{
    formats::race_grid::Edition,
    store::import::Imported,
    ui::kit::{
        theme,
        widgets::{self, button},
    },
};
use egui::Ui;

pub fn edition_ui(ui: &mut Ui, imported: &mut Imported) {
    let Some(editions) = imported.editions.clone() else { return };
    widgets::section(ui, "Edition of the original game");
    if editions.readings.value.evident.is_none() {
        let question = "The file does not show which edition it is from, and their cards differ. Try each, and see which looks right.";
        ui.colored_label(theme::palette(ui).warning, question);
    }
    for edition in Edition::ALL {
        let label = format!("The {} edition", edition.year());
        let refusal = editions.readings.value.reading(edition).err().map(|cause| format!("It cannot be: {cause}."));
        if button(&label).row(editions.chosen == Some(edition)).unless(refusal).clicked(ui) {
            imported.choose_edition(edition).ok();
        }
    }
}
