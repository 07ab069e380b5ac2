//! What waits for the host: someone who wants their place back, and a turn that nobody takes.

use crate::{
    host::{Hosted, Order, SharedRoom},
    ui::kit::{
        icons,
        widgets::{self, button},
    },
};
use egui::Ui;

pub fn ui<G: Hosted>(ui: &mut Ui, room: &SharedRoom<G>) -> Option<Order> {
    let (knocks, absence) = {
        let room = room.lock();
        (room.door_panel().knocks, room.absence())
    };
    let admission = knocks.first().and_then(|&(person, ref question)| {
        widgets::bar(ui, "knock", question, |ui| {
            let (no, yes) = (button("No").clicked(ui), button("Let them in").primary().clicked(ui));
            (yes || no).then_some(Order::Admit { person, yes })
        })
    });
    let stand_in = absence.and_then(|absence| {
        let offer = button("Let a computer play for them").icon(icons::ICON_SMART_TOY).primary();
        widgets::bar(ui, "absence", &absence.text, |ui| offer.clicked(ui)).then_some(Order::StandIn(absence.seat))
    });
    admission.or(stand_in)
}
