//! What waits for the host: someone who wants their place back, and a turn that nobody takes.

use crate::{
    host::{Hosted, Order, SharedRoom},
    language::say,
    ui::kit::{
        icons,
        speech::Speaks,
        widgets::{self, button},
    },
};
use egui::Ui;

pub fn ui<G: Hosted>(ui: &mut Ui, room: &SharedRoom<G>) -> Option<Order> {
    let (knocks, absence) = {
        let room = room.lock();
        (room.door_panel(ui.language()).knocks, room.absence(ui.language()))
    };
    let admission = knocks.first().and_then(|&(person, ref question)| {
        widgets::bar(ui, "knock", question, |ui| {
            let (no, yes) =
                (button(&say!(ui, "page-no")).clicked(ui), button(&say!(ui, "page-let-in")).primary().clicked(ui));
            (yes || no).then_some(Order::Admit { person, yes })
        })
    });
    let stand_in = absence.and_then(|absence| {
        let label = say!(ui, "page-stand-in");
        let offer = button(&label).icon(icons::ICON_SMART_TOY).primary();
        widgets::bar(ui, "absence", &absence.text, |ui| offer.clicked(ui)).then_some(Order::StandIn(absence.seat))
    });
    admission.or(stand_in)
}
