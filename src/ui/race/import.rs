//! Choosing the edition that an imported grid is from.

use crate::{
    formats::race_grid::Edition,
    language::say,
    store::import::Imported,
    ui::kit::{
        speech::Speaks,
        theme,
        widgets::{self, button},
    },
};
use egui::Ui;

pub fn edition_ui(ui: &mut Ui, imported: &mut Imported) {
    let Some(editions) = imported.editions.clone() else { return };
    widgets::section(ui, &say!(ui, "import-editions"));
    if editions.readings.value.evident.is_none() {
        let question = say!(ui, "import-edition-unclear");
        ui.colored_label(theme::palette(ui).warning, question);
    }
    for edition in Edition::ALL {
        let label = say!(ui, "import-edition", year = edition.year());
        let refusal = editions
            .readings
            .value
            .reading(edition)
            .err()
            .map(|cause| say!(ui, "import-edition-refused", cause = cause.message()));
        if button(&label).row(editions.chosen == Some(edition)).unless(refusal).clicked(ui) {
            imported.choose_edition(edition).ok();
        }
    }
}
