//! Editing a special throw.

use super::blanks::{Blanks, nothing};
use crate::{
    games::race::{
        Cell, Design,
        cards::SpecialThrow,
        limits::{MAX_DICE, MAX_TURNS_IN_A_ROW},
    },
    language::{message, say},
    ui::{
        design::Edit,
        kit::{
            icons, phrase,
            speech::Speaks,
            widgets::{self, button},
        },
        race::design::{RaceEditor, sheet::Sheet},
    },
};
use egui::Ui;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Anything,
    Double,
    Faces,
}

impl RaceEditor {
    pub fn throw_sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        widgets::section(ui, &say!(ui, "throw-sheet-when"));
        for row_ui in [dice_ui, place_ui, turn_ui] {
            let changed = phrase::sentence(ui, |ui| row_ui(ui, edit.design, &edit.design.rules.throws[index]));
            if let Some(throw) = changed {
                edit.design.rules.throws[index] = throw;
            }
        }
        widgets::section(ui, &say!(ui, "throw-sheet-steps"));
        self.steps_ui(ui, edit, Sheet::Throw(index));
        widgets::section(ui, &say!(ui, "throw-sheet-rules"));
        widgets::note(ui, edit.design.rules.throws[index].words(edit.design.names()));
        ui.add_space(10.0);
        if button(&say!(ui, "throw-sheet-delete")).icon(icons::ICON_DELETE).clicked(ui) {
            edit.design.rules.throws.remove(index);
            self.sheets.clear();
        }
    }
}

fn dice_ui(ui: &mut Ui, design: &Design, throw: &SpecialThrow) -> Option<SpecialThrow> {
    let (rules, dice) = (&design.rules, design.rules.dice.min(MAX_DICE) as usize);
    let current = match (&throw.faces, throw.double) {
        (Some(_), _) => Showing::Faces,
        (None, true) => Showing::Double,
        (None, false) => Showing::Anything,
    };
    let kinds = [
        (Showing::Faces, message!("row-exactly")),
        (Showing::Double, message!("row-a-double")),
        (Showing::Anything, message!("row-anything")),
    ];
    let mut blanks = Blanks::default();
    let showing = blanks.menu(message!("control-showing"), current, kinds, |showing| {
        let highest = rules.faces.iter().copied().max().unwrap_or(0);
        let faces = (showing == Showing::Faces).then(|| vec![highest; dice]);
        SpecialThrow { faces, double: showing == Showing::Double, ..throw.clone() }
    });
    let faces = blanks.control(|ui| {
        let mut faces = throw.faces.clone()?;
        let choices =
            Vec::from_iter(BTreeSet::from_iter(&rules.faces).into_iter().map(|&face| (face, face.to_string())));
        for (face, number) in faces.iter_mut().take(MAX_DICE as usize).zip(1..) {
            phrase::menu(ui, &say!(ui, "control-face", number), face, &choices);
        }
        if faces.len() != dice && button(&say!(ui, "throw-sheet-fit", count = dice)).clicked(ui) {
            faces.resize(dice, faces.last().copied().unwrap_or(1));
        }
        (throw.faces.as_ref() != Some(&faces)).then(|| SpecialThrow { faces: Some(faces), ..throw.clone() })
    });
    blanks.show(ui, &message!("row-throw-shows", showing, faces))
}

fn place_ui(ui: &mut Ui, design: &Design, throw: &SpecialThrow) -> Option<SpecialThrow> {
    let (first, last) = (design.first_cell(), design.last_cell());
    let elsewhere = throw.from.filter(|&cell| cell != first);
    let places = [
        (None, message!("row-anywhere")),
        (Some(first), message!("row-on-start")),
        (Some(elsewhere.unwrap_or(last)), message!("row-on-cell")),
    ];
    let with = |from| SpecialThrow { from, ..throw.clone() };
    let mut blanks = Blanks::default();
    let place = blanks.menu(message!("control-player-place"), throw.from, places, with);
    let cell = elsewhere.map_or_else(nothing, |cell| {
        blanks.number(message!("control-player-cell"), cell.0, 1..=last.0.max(1), move |cell| with(Some(Cell(cell))))
    });
    blanks.show(ui, &message!("row-throw-place", place, cell))
}

fn turn_ui(ui: &mut Ui, _: &Design, throw: &SpecialThrow) -> Option<SpecialThrow> {
    let nths = (1..=MAX_TURNS_IN_A_ROW).map(|place| (Some(place), message!("row-nth-turn", place)));
    let turns = [(None, message!("row-any-turn"))].into_iter().chain(nths);
    let mut blanks = Blanks::default();
    let turn = blanks.menu(message!("control-turn"), throw.nth, turns, |nth| SpecialThrow { nth, ..throw.clone() });
    blanks.show(ui, &message!("row-throw-turn", turn))
}
