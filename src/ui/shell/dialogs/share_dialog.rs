//! Picks the format of a copy by what the other person has.

use crate::{
    language::{message, say},
    store::export::Format,
    ui::kit::{
        icons,
        speech::Speaks,
        widgets::{self, button},
    },
};

/// Gives `None` while the dialog stays, and no format if it is cancelled.
pub fn ui(ctx: &egui::Context) -> Option<Option<Format>> {
    let ways = [
        (Format::Page, icons::ICON_LANGUAGE, message!("export-share-page"), message!("export-share-page-note")),
        (Format::Pdf, icons::ICON_PRINT, message!("export-share-kit"), message!("export-share-kit-note")),
        (Format::Design, icons::ICON_GRID_VIEW, message!("export-share-design"), message!("export-share-design-note")),
    ];
    let mut chosen = None;
    let cancelled =
        widgets::ask(ctx, &say!(ctx, "export-share-title"), [((), button(&say!(ctx, "app-cancel")))], |ui| {
            for (format, icon, label, note) in ways {
                chosen = chosen.or(button(&ui.say(&label)).icon(icon).wide().clicked(ui).then_some(format));
                widgets::note(ui, ui.say(&note));
                ui.add_space(6.0);
            }
        });
    chosen.map(Some).or(cancelled.map(|()| None))
}
