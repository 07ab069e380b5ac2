//! Picks the format of a copy by what the other person has.

use crate::{
    store::export::Format,
    ui::kit::{
        icons,
        widgets::{self, button},
    },
};

/// Gives `None` while the dialog stays, and no format if it is cancelled.
pub fn ui(ctx: &egui::Context) -> Option<Option<Format>> {
    let ways = [
        (
            Format::Page,
            icons::ICON_LANGUAGE,
            "Nothing: a web page",
            "One file that plays in a browser, with no network.",
        ),
        (Format::Pdf, icons::ICON_PRINT, "A printer: a kit", "A PDF of the board, the pieces and the rules."),
        (Format::Design, icons::ICON_GRID_VIEW, "Gridsmith: the design", "A file that they can play, host and change."),
    ];
    let mut chosen = None;
    let cancelled = widgets::ask(ctx, "What does the other person have?", [((), button("Cancel"))], |ui| {
        for (format, icon, label, note) in ways {
            chosen = chosen.or(button(label).icon(icon).wide().clicked(ui).then_some(format));
            widgets::note(ui, note);
            ui.add_space(6.0);
        }
    });
    chosen.map(Some).or(cancelled.map(|()| None))
}
