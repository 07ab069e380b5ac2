//! Picking a player or a city by a click on the board.

use super::turn;
use crate::{
    games::race::{Board, Cell, Choice, Phase, Pick},
    picture::race as art,
    ui::{
        context::Context,
        kit::{
            canvas::{Surface, cell_of},
            widgets::{self, button},
        },
        play::Table,
    },
};

#[derive(Default)]
pub struct Picking {
    /// It was clicked, and stands for several answers.
    cell: Option<Cell>,
}

/// The cells that answer the question put to a person, and the answer that each gives.
pub fn targets(table: &Table<Board>) -> Vec<(Cell, Pick)> {
    let (board, state) = (&table.view.board, &table.view.position);
    let Some(Phase::Answer(ask)) = table.person_asked().map(|_| state.phase) else { return Vec::new() };
    let cells = |pick| board.cells_of_pick(state, pick).into_iter().map(move |cell| (cell, pick));
    board.picks(state, ask).flat_map(cells).collect()
}

impl Picking {
    pub fn ui(&mut self, surface: &Surface, targets: &[(Cell, Pick)], table: &mut Table<Board>, context: &mut Context) {
        let board = table.view.board.clone();
        let Phase::Answer(ask) = table.view.position.phase else { return self.cell = None };
        if let Some(point) = surface.clicks().last() {
            self.cell = targets
                .iter()
                .map(|&(cell, _)| cell)
                .find(|&cell| cell_of(art::spot(&board.design, cell)) == cell_of(point));
        }
        let answers: Vec<_> =
            targets.iter().filter(|(cell, _)| Some(*cell) == self.cell).map(|&(_, answer)| answer).collect();
        let mut chosen = answers.first().copied().filter(|_| answers.len() == 1);
        if answers.len() > 1 {
            widgets::overlay(&surface.response, "Which of them?", |ui| {
                chosen = turn::picks_ui(ui, table, ask, answers.iter().copied());
                if widgets::answers(ui, [((), button("Back"))]).is_some() {
                    self.cell = None;
                }
            });
        }
        if answers.is_empty() || chosen.is_some_and(|pick| table.choose(Choice::Answer(ask, pick), context)) {
            self.cell = None;
        }
    }
}
