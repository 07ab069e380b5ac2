//! The QR code, the address and the code, large enough to read from across a room.

use crate::{
    host::{Invitation, NOBODY_CAME, QrCode},
    language::{Language, message, say},
    ui::kit::{Cached, fields, speech::Speaks, theme, widgets},
};
use egui::{Color32, Label, RichText, Sense, Ui, Vec2};
use std::time::Duration;

const SECONDS_UNTIL_ADVICE: f64 = 40.0;

pub struct InvitationPanel {
    /// Unless the likeliest address will do.
    chosen: Option<String>,
    opened: f64,
    qr_code: Cached<String, Option<QrCode>>,
}

impl InvitationPanel {
    pub fn new(now: f64) -> Self {
        Self { chosen: None, opened: now, qr_code: Cached::default() }
    }

    fn url<'a>(&self, invitation: &'a Invitation) -> &'a String {
        invitation.urls.iter().find(|&url| Some(url) == self.chosen.as_ref()).unwrap_or(&invitation.urls[0])
    }

    /// As one would type it.
    pub fn address<'a>(&self, invitation: &'a Invitation) -> &'a str {
        typed(self.url(invitation))
    }

    /// `language` is that of those who are invited.
    pub fn ui(&mut self, ui: &mut Ui, invitation: &Invitation, language: Language) {
        let (width, frame) = ((ui.available_width() * 0.42).max(320.0), theme::panel(ui).inner_margin(20));
        egui::Panel::left("invitation").resizable(false).exact_size(width).frame(frame).show(ui, |ui| {
            let height = ui.available_height();
            widgets::scrolled(ui, "invitation", |ui| {
                ui.vertical_centered(|ui| self.contents_ui(ui, height, invitation, language));
            });
        });
    }

    fn contents_ui(&mut self, ui: &mut Ui, height: f32, invitation: &Invitation, language: Language) {
        let (mut url, palette) = (self.url(invitation), theme::palette(ui));
        let waited = ui.ctx().time() - self.opened;
        let advice = match invitation.was_reached {
            true => None,
            false if invitation.is_local && waited < SECONDS_UNTIL_ADVICE => Some(message!("hosting-no-network")),
            false => Some(NOBODY_CAME).filter(|_| waited >= SECONDS_UNTIL_ADVICE),
        };
        if !invitation.was_reached {
            ui.ctx().request_repaint_after(Duration::from_secs(1));
        }
        ui.label(widgets::strong(say!(language, "hosting-scan"), 26.0));
        let below =
            170.0 + if advice.is_some() { 170.0 } else { 0.0 } + if invitation.urls.len() > 1 { 60.0 } else { 0.0 };
        let side = ui.available_width().min(height - below).max(160.0);
        if let Some(code) = self.qr_code.get(url.clone(), || invitation.qr_code(url)) {
            qr_code_ui(ui, code, side);
        }
        ui.add_space(4.0);
        ui.label(RichText::new(say!(language, "hosting-or-open")).color(palette.quiet));
        ui.add(Label::new(widgets::strong(typed(url), 22.0)).selectable(true));
        ui.add(Label::new(widgets::strong(&invitation.code, 40.0).color(palette.accent).extra_letter_spacing(6.0)));
        if invitation.urls.len() > 1 {
            widgets::note(ui, say!(ui, "hosting-several-networks"));
            let addresses: Vec<_> = invitation.urls.iter().map(|url| (url, typed(url))).collect();
            if fields::choice(ui, &say!(ui, "page-address"), &mut url, &addresses) {
                self.chosen = Some(url.clone());
            }
        }
        if let Some(advice) = advice {
            theme::card(ui).show(ui, |ui| {
                ui.add(Label::new(RichText::new(ui.say(&advice)).color(palette.warning)).halign(egui::Align::Min))
            });
        }
    }
}

fn typed(url: &str) -> &str {
    url.trim_start_matches("http://").trim_end_matches('/')
}

/// Dark on white in either theme, and in whole pixels, or a camera may not read it.
fn qr_code_ui(ui: &mut Ui, code: &QrCode, most: f32) {
    let pixel = 1.0 / ui.pixels_per_point();
    let module = (most / code.side() as f32 / pixel).floor().max(1.0) * pixel;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * code.side() as f32), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, say!(ui, "hosting-qr-code")));
    ui.painter().rect_filled(rect, 12, Color32::WHITE);
    let (corner, mut mesh) = ((rect.min.to_vec2() / pixel).round() * pixel, egui::Mesh::default());
    for dark in code.modules() {
        mesh.add_colored_rect((dark * module).translate(corner), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
