//! Choosing who plays.

use super::Starting;
use crate::{
    engine::{Control, Level, Player, Ruleset},
    language::{Message, message, say},
    picture::pawn::Pawn,
    screen::Screened,
    ui::kit::{
        fields, icons,
        speech::Speaks,
        widgets::{self, button},
    },
};
use egui::{Color32, TextStyle, Ui, Vec2};
use std::ops::RangeInclusive;

/// For a dropdown's outline.
const PICKER_SLACK: f32 = 4.0;

/// `people`, and then the computers, with their names.
pub fn controls<const N: usize>(ui: &Ui, people: [(Control, Message); N]) -> Vec<(Control, String)> {
    let computers = [
        (Control::Computer(Level::Novice), message!("page-novice")),
        (Control::Computer(Level::Skilled), message!("page-skilled")),
        (Control::Computer(Level::Expert), message!("page-expert")),
    ];
    people.into_iter().chain(computers).map(|(control, name)| (control, ui.say(&name))).collect()
}

/// That of a dropdown which shows any of these options whole.
pub fn picker_width<T>(ui: &Ui, options: &[(T, String)]) -> f32 {
    let (font, spacing) = (TextStyle::Button.resolve(ui.style()), ui.spacing());
    let width = |name: &String| ui.painter().layout_no_wrap(name.clone(), font.clone(), Color32::PLACEHOLDER).size().x;
    let widest = options.iter().map(|(_, name)| width(name)).fold(0.0, f32::max);
    widest.ceil() + spacing.icon_spacing + spacing.icon_width + 2.0 * spacing.button_padding.x + PICKER_SLACK
}

pub fn pawn_ui(ui: &mut Ui, pawn: &Pawn) {
    widgets::art(ui, Vec2::splat(24.0), |picture, rect| pawn.draw(picture, rect.center(), 0.44));
}

/// A seat's name. Someone who gets a name of their own in place of the pawn's is most likely a person.
pub fn name_ui(ui: &mut Ui, label: &str, is_unnamed: bool, player: &mut Player) {
    let field = fields::text(ui, label, &say!(ui, "app-name"), &mut player.name);
    if is_unnamed {
        fields::select_all_on_focus(&field);
    }
    if is_unnamed && field.changed() {
        player.control = Control::Person;
    }
}

/// For a game with plain pawns, in which any seat may come or go.
pub fn table_ui(ui: &mut Ui, board: &impl Screened, players: &mut Vec<Player>, allowed: RangeInclusive<usize>) {
    let language = crate::engine::Editable::language(board.design());
    let (count, mut removed) = (players.len(), None);
    let too_few = (count <= *allowed.start()).then(|| say!(ui, "play-seat-needed"));
    let controls = controls(ui, [(Control::Person, message!("page-person"))]);
    let width = picker_width(ui, &controls);
    for (index, player) in players.iter_mut().enumerate() {
        let (number, mut control) = (index + 1, player.control);
        let right = |ui: &mut Ui| {
            removed =
                removed.or(fields::remove(ui, &say!(ui, "play-seat", number), too_few.as_deref()).then_some(index));
            fields::dropdown(ui, &say!(ui, "play-who-plays-seat", number), width, &mut control, &controls)
                .then_some(control)
        };
        let row = ui.push_id(number, |ui| {
            widgets::split_row(ui, right, |ui| {
                if let Some((pawn, _)) = board.pawn(player.piece) {
                    pawn_ui(ui, &pawn);
                }
                let unnamed = Player::pawn_names(language).any(|name| name == player.name);
                name_ui(ui, &say!(ui, "play-name-of-seat", number), unnamed, player);
            })
        });
        player.control = row.inner.0.unwrap_or(player.control);
    }
    if let Some(index) = removed {
        players.remove(index);
    }
    let unused =
        Player::pawn_names(language).zip(0..).find(|&(_, piece)| players.iter().all(|player| player.piece != piece));
    let full = (count >= *allowed.end()).then(|| message!("field-limit", limit = *allowed.end()));
    if button(&say!(ui, "page-add-player")).icon(icons::ICON_ADD).unless(full).clicked(ui) {
        players.extend(unused.map(|(name, piece)| Player { name, control: Control::Person, piece }));
    }
    if button(&say!(ui, "play-as-teams")).icon(icons::ICON_GROUPS).clicked(ui) {
        for player in players {
            let colour = Player::pawn_name(player.piece % Player::PLAIN_PAWNS, language).unwrap_or_default();
            (player.name, player.control) = (say!(language, "team-name", colour), Control::Person);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Start,
    Invite,
    Cancel,
}

/// The dialog for choosing a seating.
pub fn dialog<V: Starting>(ctx: &egui::Context, board: &V::Game, players: &mut Vec<Player>) -> Option<Answer> {
    let unnamed = players.iter().any(|player| player.name.trim().is_empty()).then_some(message!("play-name-needed"));
    let [start, invite, cancel] = [say!(ctx, "play-start"), say!(ctx, "play-on-phones"), say!(ctx, "app-cancel")];
    let answers = [
        (Answer::Start, button(&start).primary().unless(board.start(players).err()).unless(unnamed)),
        (Answer::Invite, button(&invite).icon(icons::ICON_QR_CODE_2)),
        (Answer::Cancel, button(&cancel)),
    ];
    widgets::ask(ctx, &say!(ctx, "page-who-is-playing"), answers, |ui| V::seats_ui(ui, board, players))
}
