//! Picking one of a screen's targets by a click on the board.

use super::{Client, buttons};
use crate::{
    engine::Pos,
    host::Hosted,
    screen::Target,
    ui::{
        context::Context,
        kit::{
            canvas::{Surface, cell_of},
            widgets::{self, button},
        },
    },
};

#[derive(Default)]
pub struct Picking {
    /// It was clicked, and stands for several targets.
    cell: Option<Pos>,
}

impl Picking {
    pub fn ui<G: Hosted>(
        &mut self,
        surface: &Surface,
        targets: &[Target],
        client: &mut Client<G>,
        context: &mut Context,
    ) {
        let Some(cell) = surface.clicks().last().map(cell_of).or(self.cell.take()) else { return };
        let here: Vec<_> = targets.iter().filter(|it| it.cells.contains(&cell)).map(|it| &it.button).collect();
        match here[..] {
            [] => {}
            [only] => buttons::press(only, client, context),
            _ => widgets::overlay(&surface.response, "Which of them?", |ui| {
                let steps = client.view.steps;
                buttons::ui(ui, here, 1, client, context);
                let goes_back = widgets::answers(ui, [((), button("Back"))]).is_some();
                self.cell = (!goes_back && steps == client.view.steps).then_some(cell);
            }),
        }
    }
}
