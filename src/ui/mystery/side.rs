//! The mystery's side panel: the dice, what may be done now, and the players.

use super::{privacy::Privacy, theory::Theory};
use crate::{
    engine::{Control, Level, Player, Seat},
    games::mystery::{Board, Card, Choice, Event, Outcome, Phase, Place},
    picture::mystery as art,
    ui::{
        command::{Availability, Command, Unavailable},
        context::Context,
        kit::{
            fields, icons, text,
            widgets::{self, button},
        },
        play::{Table, dice, seats},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct TurnPanel {
    /// The suggestion or accusation being put together.
    pub theory: Option<Theory>,
    typed_dice: [u8; 2],
}

impl TurnPanel {
    pub fn ui(&mut self, ui: &mut Ui, privacy: &Privacy, table: &mut Table<Board>, context: &mut Context) {
        let (board, state, acting) = (table.view.board.clone(), table.view.position.clone(), privacy.acting(table));
        let can_suggest = can(Command::Suggest, privacy, table);
        let rolled = table
            .past()
            .iter()
            .rev()
            .find_map(|event| if let Event::Rolled { dice, .. } = event { Some(dice) } else { None });
        let faces: Vec<_> =
            (0..board.design.rules.dice as usize).map(|die| rolled.and_then(|dice| dice.get(die).copied())).collect();
        let (upcoming, progress) = table.upcoming();
        let tumble = matches!(upcoming.first(), Some(Event::Rolled { .. })).then_some(progress);
        if dice::ui(ui, &faces, tumble, privacy.allows(table, Choice::Roll).is_ok()) {
            context.run(Command::Roll);
        }

        ui.spacing_mut().item_spacing.y = 4.0;
        let wide = |button: widgets::Button<'static>, primary: bool| {
            if primary { button.primary().wide() } else { button.wide() }
        };
        ui.columns(2, |columns| {
            context.button(&mut columns[0], Command::Roll, privacy.allows(table, Choice::Roll), |button| {
                wide(button.icon(icons::ICON_CASINO), true)
            });
            context.button(&mut columns[1], Command::Suggest, can_suggest.clone(), |button| {
                wide(button.icon(icons::ICON_SEARCH), state.phase != Phase::Start)
            });
            context.button(&mut columns[0], Command::Accuse, can(Command::Accuse, privacy, table), |button| {
                button.icon(icons::ICON_GAVEL).wide()
            });
            context.button(&mut columns[1], Command::EndTurn, privacy.allows(table, Choice::End), |button| {
                wide(button, can_suggest.is_err())
            });
        });
        let passages = board.passages_from(state.here()).iter().filter(|_| state.phase == Phase::Start);
        let passages = passages.map(|&room| {
            let icon =
                if board.has_door_between(state.here(), room) { icons::ICON_DOOR_OPEN } else { icons::ICON_STAIRS };
            (board.passage_label(&state, room), icon, Choice::Passage(room))
        });
        let rooms = state.targets.iter().filter_map(|target| target.room());
        let doors = rooms.map(|room| {
            (format!("Enter {}", board.room_name(room)), icons::ICON_DOOR_OPEN, Choice::Go(Place::Room(room)))
        });
        for (label, icon, choice) in passages.chain(doors).filter(|_| acting.is_some()) {
            if button(&label).icon(icon).wide().unless(privacy.allows(table, choice).err()).clicked(ui) {
                table.choose(choice, context);
            }
        }
        if context.settings.testing_tools {
            widgets::section(ui, "Testing tools");
            ui.horizontal(|ui| {
                for (die, number) in self.typed_dice.iter_mut().take(faces.len()).zip(1..) {
                    *die = (*die).max(1);
                    ui.add(fields::drag(die, 1..=6)).accessible_name(format!("Die {number}"));
                }
                if button("Roll these").unless(privacy.allows(table, Choice::Roll).err()).clicked(ui) {
                    table.force(Outcome::Dice(self.typed_dice[..faces.len()].to_vec()), context);
                }
            });
        }
        let nobody_left =
            Seat::all(state.seats.len()).all(|seat| state.detective(seat).out || table.view.player(seat).is_computer());
        if nobody_left
            && !table.latest().status.is_over()
            && button("Skip to the end").icon(icons::ICON_FAST_FORWARD).wide().clicked(ui)
        {
            table.skip_to_the_end();
        }
    }
}

pub fn can(command: Command, privacy: &Privacy, table: &Table<Board>) -> Availability {
    // Whether a theory may be put does not turn on its cards.
    let cards @ [suspect, weapon, _] = table.view.board.decks.map(|deck| deck.first().unwrap_or(Card(0)));
    let choice = match command {
        Command::Roll => Choice::Roll,
        Command::Suggest => Choice::Suggest { suspect, weapon },
        Command::Accuse => Choice::Accuse(cards),
        Command::EndTurn => Choice::End,
        _ => return Err(Unavailable::Hidden),
    };
    privacy.allows(table, choice)
}

/// It follows the name of the player whom the panels name.
pub fn prompt(privacy: &Privacy, table: &Table<Board>) -> &'static str {
    let (view, allows) = (&table.view, |command| can(command, privacy, table).is_ok());
    match privacy.acting(table) {
        Some(_) => view.position.prompt(allows(Command::Roll), allows(Command::Suggest)),
        None if privacy.shown_to().is_some() => "has cards to look at.",
        None if view.position.phase == Phase::Deal => "goes first.",
        None if view.status.winner().is_some() && table.is_caught_up() => "has won!",
        None if view.status.is_over() && table.is_caught_up() => "The game is over.",
        None if matches!(view.position.phase, Phase::Show { .. }) && table.is_caught_up() && view.awaited.is_some() => {
            "is choosing a card…"
        }
        None => "is playing…",
    }
}

pub fn players_ui(ui: &mut Ui, turn: Seat, table: &Table<Board>, context: &mut Context) {
    seats::heading_ui(ui, context);
    let (design, state) = (&table.view.board.design, &table.view.position);
    ui.spacing_mut().item_spacing.y = 3.0;
    for seat in Seat::all(state.seats.len()) {
        let detective = state.detective(seat);
        seats::player_ui(
            ui,
            table.view.player(seat),
            &art::pawn(design, detective.suspect.index()),
            seat == turn,
            &state.standing(seat),
            |_| (),
        );
    }
}

pub fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
    let controls = [
        (None, "Not playing"),
        (Some(Control::Person), "Person"),
        (Some(Control::Computer(Level::Novice)), "Computer: ticks cards off"),
        (Some(Control::Computer(Level::Skilled)), "Computer: deduces"),
        (Some(Control::Computer(Level::Expert)), "Computer: plays the odds"),
    ];
    let mut chosen = Vec::new();
    for (suspect, piece) in board.design.suspects.iter().zip(0..) {
        let seated = players.iter().find(|player| player.piece == piece);
        let mut control = seated.map(|player| player.control);
        let mut player =
            seated.cloned().unwrap_or(Player { name: suspect.name.clone(), control: Control::Person, piece });
        let choose =
            |ui: &mut Ui| fields::dropdown(ui, &format!("Who plays {}", suspect.name), 210.0, &mut control, &controls);
        let name = |ui: &mut Ui| {
            seats::pawn_ui(ui, &art::pawn(&board.design, piece.into()));
            match seated {
                Some(_) => {
                    seats::name_ui(ui, &format!("Name for {}", suspect.name), player.name == suspect.name, &mut player)
                }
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
