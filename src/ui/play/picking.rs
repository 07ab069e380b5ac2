//! Picking one of a screen's targets by a click on the board.

use super::{Client, buttons};
use crate::{
    host::Hosted,
    language::say,
    screen::Target,
    ui::{
        context::Context,
        kit::{
            canvas::Surface,
            widgets::{self, button},
        },
    },
};

#[derive(Default)]
pub struct Picking {
    /// It was clicked, and stands for several targets.
    point: Option<egui::Pos2>,
}

impl Picking {
    pub fn ui<G: Hosted>(
        &mut self,
        surface: &Surface,
        targets: &[Target],
        client: &mut Client<G>,
        context: &mut Context,
    ) {
        let Some(point) = surface.clicks().last().or(self.point.take()) else { return };
        let here: Vec<_> = targets.iter().filter(|it| it.contains(point)).map(|it| &it.button).collect();
        match here[..] {
            [] => {}
            [only] => buttons::press(only, client, context),
            _ => widgets::overlay(&surface.response, &say!(client.language(), "play-which"), |ui| {
                let steps = client.view.steps;
                buttons::ui(ui, here, 1, client, context);
                let goes_back = widgets::answers(ui, [((), button(&say!(client.language(), "page-back")))]).is_some();
                self.point = (!goes_back && steps == client.view.steps).then_some(point);
            }),
        }
    }
}
