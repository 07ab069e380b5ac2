//! The mystery's side panel: the dice, what may be done now, and the players.

use crate::{
    engine::{Control, Level, Player},
    games::mystery::{Board, Outcome, Phase},
    language::{Message, message, say},
    picture::mystery as art,
    screen::Role,
    ui::{
        context::Context,
        kit::{
            fields, icons,
            speech::Speaks,
            text,
            widgets::{self, button},
        },
        play::{Client, buttons, dice, seats},
    },
};
use egui::Ui;

pub fn ui(ui: &mut Ui, typed_dice: &mut [u8; 2], client: &mut Client<Board>, context: &mut Context) {
    let screen = client.screen();
    let Some((always @ [roll, ..], others)) = screen.buttons.split_first_chunk::<4>() else { return };
    let dice = client.view.board.design.rules.dice as usize;
    if dice::ui(ui, dice, client, roll.is_live()) {
        buttons::press(roll, client, context);
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    buttons::ui(ui, always, 2, client, context);
    // A card is chosen where the others cannot see it, and Undo is among the panel's own controls.
    let ways = others.iter().filter(|button| !button.card && button.role != Some(Role::Undo));
    buttons::ui(ui, ways, 1, client, context);
    if context.settings.testing_tools {
        widgets::section(ui, &say!(ui, "menu-testing-tools"));
        ui.horizontal(|ui| {
            for (die, number) in typed_dice.iter_mut().take(dice).zip(1..) {
                *die = (*die).max(1);
                ui.add(fields::drag(die, 1..=6)).accessible_name(say!(ui, "mystery-die", number));
            }
            if button(&say!(ui, "mystery-roll-these")).unless(roll.refusal.as_ref()).clicked(ui) {
                client.force(Outcome::Dice(typed_dice[..dice].to_vec()), context);
            }
        });
    }
    let view = &client.view;
    let nobody_left = view.seats().all(|seat| view.position.detective(seat).out || view.player(seat).is_computer());
    if nobody_left
        && !client.latest().status.is_over()
        && button(&say!(ui, "mystery-skip-to-end")).icon(icons::ICON_FAST_FORWARD).wide().clicked(ui)
    {
        client.skip_to_the_end();
    }
}

/// It follows the name of the player whom the panels name.
pub fn doing(client: &Client<Board>) -> Option<Message> {
    match client.view.position.phase {
        _ if client.reading().is_some() => Some(message!("mystery-is-looking")),
        Phase::Deal => Some(message!("mystery-goes-first")),
        Phase::Show { .. } if client.is_caught_up() && client.view.awaited.is_some() => {
            Some(message!("mystery-is-choosing"))
        }
        _ => None,
    }
}

pub fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
    let controls = [
        (None, say!(ui, "mystery-not-playing")),
        (Some(Control::Person), say!(ui, "page-person")),
        (Some(Control::Computer(Level::Novice)), say!(ui, "mystery-novice")),
        (Some(Control::Computer(Level::Skilled)), say!(ui, "mystery-skilled")),
        (Some(Control::Computer(Level::Expert)), say!(ui, "mystery-expert")),
    ];
    let width = seats::picker_width(ui, &controls);
    let mut chosen = Vec::new();
    for (suspect, piece) in board.design.suspects.iter().zip(0..) {
        let seated = players.iter().find(|player| player.piece == piece);
        let mut control = seated.map(|player| player.control);
        let mut player =
            seated.cloned().unwrap_or(Player { name: suspect.name.clone(), control: Control::Person, piece });
        let choose = |ui: &mut Ui| {
            fields::dropdown(ui, &say!(ui, "page-who-plays", pawn = &suspect.name), width, &mut control, &controls)
        };
        let name = |ui: &mut Ui| {
            seats::pawn_ui(ui, &art::pawn(&board.design, piece.into()));
            match seated {
                Some(_) => seats::name_ui(
                    ui,
                    &say!(ui, "mystery-name-for", pawn = &suspect.name),
                    player.name == suspect.name,
                    &mut player,
                ),
                None => drop(widgets::one_line(ui, text::own(&suspect.name))),
            }
        };
        let is_picked = ui.push_id(piece, |ui| widgets::split_row(ui, choose, name).0).inner;
        let control = if is_picked || seated.is_none() { control } else { Some(player.control) };
        let name = if is_picked && control != Some(Control::Person) { suspect.name.clone() } else { player.name };
        chosen.extend(control.map(|control| Player { name, control, piece }));
    }
    *players = chosen;
}
