//! Editing a special throw.

use crate::{
    engine::words,
    games::race::limits::{MAX_DICE, MAX_TURNS_IN_A_ROW},
    ui::{
        design::Edit,
        kit::{
            icons, phrase,
            widgets::{self, button},
        },
        race::design::{RaceEditor, sheet::Sheet},
    },
};
use egui::Ui;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Anything,
    Double,
    Faces,
}

impl RaceEditor {
    pub fn throw_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        let (first, last) = (edit.design.first_cell(), edit.design.last_cell());
        let rules = &mut edit.design.rules;
        let (throw, dice) = (&mut rules.throws[index], rules.dice.min(MAX_DICE) as usize);
        widgets::section(ui, "When");
        phrase::sentence(ui, |ui| {
            ui.label("The throw is");
            let mut showing = match (&throw.faces, throw.double) {
                (Some(_), _) => Showing::Faces,
                (None, true) => Showing::Double,
                (None, false) => Showing::Anything,
            };
            let kinds = [(Showing::Faces, "exactly"), (Showing::Double, "a double"), (Showing::Anything, "anything")];
            if phrase::menu(ui, "What the dice show", &mut showing, &kinds) {
                let highest = rules.faces.iter().copied().max().unwrap_or(0);
                (throw.faces, throw.double) =
                    ((showing == Showing::Faces).then(|| vec![highest; dice]), showing == Showing::Double);
            }
            let choices: Vec<_> = std::collections::BTreeSet::from_iter(&rules.faces)
                .into_iter()
                .map(|&face| (face, face.to_string()))
                .collect();
            let Some(faces) = &mut throw.faces else { return };
            for (face, number) in faces.iter_mut().take(MAX_DICE as usize).zip(1..) {
                phrase::menu(ui, &format!("Face of die {number}"), face, &choices);
            }
            if faces.len() != dice
                && button(&format!("Fit it to {}", if dice == 1 { "one die".into() } else { format!("{dice} dice") }))
                    .clicked(ui)
            {
                faces.resize(dice, faces.last().copied().unwrap_or(1));
            }
        });
        phrase::sentence(ui, |ui| {
            ui.label("and the player is");
            let elsewhere = throw.from.filter(|&cell| cell != first).unwrap_or(last);
            let places = [(None, "anywhere"), (Some(first), "on the start"), (Some(elsewhere), "on cell")];
            phrase::menu(ui, "Where the player is", &mut throw.from, &places);
            if let Some(cell) = throw.from.as_mut().filter(|cell| **cell != first) {
                phrase::number(ui, "Cell of the player", &mut cell.0, 1..=last.0.max(1));
            }
        });
        phrase::sentence(ui, |ui| {
            ui.label("and it is");
            let nths =
                (1..=MAX_TURNS_IN_A_ROW).map(|nth| (Some(nth), format!("their {} turn in a row", words::ordinal(nth))));
            phrase::menu(
                ui,
                "Which turn it is",
                &mut throw.nth,
                &Vec::from_iter([(None, "any turn".into())].into_iter().chain(nths)),
            );
        });
        widgets::section(ui, "In place of the move");
        self.steps_ui(ui, edit, Sheet::Throw(index));
        widgets::section(ui, "In the rules");
        widgets::note(ui, edit.design.rules.throws[index].words(edit.design.names()));
        ui.add_space(10.0);
        if button("Delete this special throw").icon(icons::ICON_DELETE).clicked(ui) {
            edit.design.rules.throws.remove(index);
            self.sheets.clear();
        }
    }
}
