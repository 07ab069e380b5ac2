//! The race's side panel: the die, the question of the moment, the players and their cities.

use super::scene;
use crate::{
    engine::{Control, Level, Player, Seat, words},
    games::race::{Action, Board, Cell, CityId, Coins, Event, MAX_PLAYERS, Phase},
    picture::race as art,
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            fields, icons, theme,
            widgets::{self, action},
        },
        play::{Table, dice, seats},
    },
};
use egui::{RichText, Ui};

/// A button that takes an action, or says why the rules forbid it.
fn act_button(
    ui: &mut Ui,
    button: widgets::Action<'_>,
    answer: Action,
    table: &mut Table<Board>,
    context: &mut Context,
) {
    let waiting = table.person_asked().is_none().then_some("Wait for a person’s turn.");
    if button.unless(waiting).unless(table.game.board().refusal(table.game.state(), answer)).clicked(ui) {
        table.act(answer, context);
    }
}

pub fn turn_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context, can_roll: Availability) {
    let (board, state, asked) = (table.game.board().clone(), table.game.state().clone(), table.person_asked());
    let (design, name) = (&board.design, table.game.player(scene::shown_turn(table)).name.clone());
    let recharges = design.rules.recharge_every == state.racer(state.turn).since_recharge + 1;
    let prompt = match asked.map(|_| state.phase) {
        Some(Phase::Roll) if recharges => "Roll to recharge.".to_owned(),
        Some(Phase::Roll) if !state.racer(state.turn).cities.is_empty() => {
            "Roll, or click your city to deal.".to_owned()
        }
        Some(Phase::Roll) => "Roll to move.".to_owned(),
        Some(Phase::Buy(city)) => format!("Buy {}? Its fee is {}.", design.city(city).name, design.city(city).fee.0),
        Some(Phase::Offer { city, .. }) => {
            format!("Lend {} on {}, and take its fees?", design.city(city).loan(), design.city(city).name)
        }
        Some(Phase::Prevent) => "Who must miss a roll?".to_owned(),
        Some(Phase::Take) => "Which city will you take?".to_owned(),
        _ if table.is_caught_up() && table.game.status().is_over() => "has won.".to_owned(),
        _ => "is playing…".to_owned(),
    };
    let die = table
        .past()
        .iter()
        .rev()
        .find_map(|event| if let Event::Rolled { die, .. } = event { Some(*die) } else { None });
    let (upcoming, progress) = table.upcoming();
    dice::header_ui(
        ui,
        &[die],
        matches!(upcoming.first(), Some(Event::Rolled { .. })).then_some(progress),
        &name,
        &prompt,
    );
    let mut either = |ui: &mut Ui, yes: (&str, Action), no: (&str, Action)| {
        ui.columns(2, |columns| {
            act_button(&mut columns[0], action(yes.0).primary().wide(), yes.1, table, context);
            act_button(&mut columns[1], action(no.0).wide(), no.1, table, context);
        });
    };
    match asked.map(|_| state.phase) {
        Some(Phase::Buy(city)) => {
            either(ui, (&format!("Buy for {}", design.city(city).price.0), Action::Buy), ("Pass", Action::Pass))
        }
        Some(Phase::Offer { .. }) => either(ui, ("Accept", Action::Accept), ("Decline", Action::Decline)),
        Some(Phase::Prevent) => {
            let victims: Vec<_> = state.turn.others(state.seats).map(Action::Prevent).collect();
            if let Some(answer) = victims_ui(ui, table, &victims) {
                table.act(answer, context);
            }
        }
        Some(Phase::Take) => {
            for city in board.takeable(&state).iter() {
                act_button(
                    ui,
                    action(&format!("Take {}", design.city(city).name)).wide(),
                    Action::Take(city),
                    table,
                    context,
                );
            }
        }
        _ => context.button(ui, Command::Roll, can_roll, |button| button.icon(icons::ICON_CASINO).primary().wide()),
    }
}

pub fn victims_ui(ui: &mut Ui, table: &Table<Board>, answers: &[Action]) -> Option<Action> {
    let mut chosen = None;
    for &answer in answers {
        if let Action::Prevent(seat) = answer {
            let player = table.game.player(seat);
            let row = widgets::art_row(ui, &format!("Prevent {}", player.name), "", false, |picture, rect| {
                art::pawn(player.piece).draw(picture, rect.center(), 0.48)
            });
            chosen = chosen.or(row.clicked().then_some(answer));
        }
    }
    chosen
}

pub fn players_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
    seats::heading_ui(ui, context);
    let (board, state) = (table.game.board().clone(), table.game.state().clone());
    ui.spacing_mut().item_spacing.y = 3.0;
    for seat in Seat::all(state.seats) {
        let (player, racer, every) =
            (table.game.player(seat).clone(), *state.racer(seat), board.design.rules.recharge_every);
        let cell = format!("cell {}", scene::shown_cell(table, seat));
        let (right, mut notes) = if board.design.uses_money() {
            (scene::shown_coins(table, seat).to_string(), vec![cell])
        } else {
            (cell, Vec::new())
        };
        notes.extend((every > 0).then(|| match every - racer.since_recharge {
            1 => "recharges next turn".to_owned(),
            turns => format!("recharges in {turns} turns"),
        }));
        notes.extend(
            (racer.frozen_turns > 0).then(|| format!("frozen for {}", words::count(racer.frozen_turns, "turn"))),
        );
        notes.extend(racer.prevented.then(|| "prevented".to_owned()));
        notes
            .extend(state.collector.filter(|collector| collector.seat == seat).map(|_| "collects all fees".to_owned()));
        seats::player_ui(ui, &player, &art::pawn(player.piece), seat == scene::shown_turn(table), &right, |ui| {
            if !notes.is_empty() {
                widgets::note(ui, words::capitalise(&notes.join(" · ")));
            }
            if !racer.cities.is_empty() {
                ui.horizontal_wrapped(|ui| {
                    racer.cities.iter().for_each(|city| city_ui(ui, seat, city, table, context))
                });
            }
        });
    }
    ui.add_space(4.0);
}

/// A city's label, which opens its deals.
fn city_ui(ui: &mut Ui, owner: Seat, id: CityId, table: &mut Table<Board>, context: &mut Context) {
    let (board, state) = (table.game.board().clone(), table.game.state().clone());
    let (city, colour) = (board.design.city(id), art::city_colour(&board.design, id));
    let name = |seat| words::shorten(&table.game.player(seat).name, 16);
    let loan = state.lender(id).map(|lender| format!(", mortgaged to {}", name(lender))).unwrap_or_default();
    let arrow = if table.person_asked() == Some(owner) { " ▼" } else { "" };
    let lenders: Vec<_> = owner.others(state.seats).map(|other| (other, name(other))).collect();
    let label = RichText::new(format!("{}{loan}{arrow}", words::shorten(&city.name, 16)))
        .size(11.5)
        .color(theme::colour32(colour.ink()));
    let fill = theme::colour32(if loan.is_empty() { colour } else { colour.darker(0.35) });
    let button = egui::Button::new(label).small().fill(fill).wrap_mode(egui::TextWrapMode::Extend);
    let (chip, _) = egui::containers::menu::MenuButton::from_button(button).ui(ui, |ui| {
        ui.weak(format!("Price {}, fee {}", city.price.0, city.fee.0));
        if owner != state.turn {
            ui.label("Only the player on turn can make deals.");
        } else if state.lender(id).is_some() {
            act_button(ui, action(&format!("Redeem for {}", city.loan().0)), Action::Redeem(id), table, context);
        } else {
            act_button(ui, action(&format!("Sell for {}", city.sale().0)), Action::Sell(id), table, context);
            for (lender, name) in lenders {
                act_button(
                    ui,
                    action(&format!("Mortgage to {name} for {}", city.loan().0)),
                    Action::Offer(id, lender),
                    table,
                    context,
                );
            }
        }
    });
    chip.accessible_name(format!("{}{loan}", city.name)).on_hover_text("Click to sell, mortgage or redeem.");
}

pub fn seats_ui(ui: &mut Ui, players: &mut Vec<Player>) {
    let (count, mut removed) = (players.len(), None);
    for (index, player) in players.iter_mut().enumerate() {
        let (number, control) = (index + 1, player.control);
        let right = |ui: &mut Ui| {
            removed =
                removed.or(fields::remove(ui, &format!("seat {number}"), (count == 1).then_some("Someone must play."))
                    .then_some(index));
            let controls = [(Control::Person, "Person"), (Control::Computer(Level::default()), "Computer")];
            widgets::tabs(ui, egui::vec2(170.0, 28.0), control, &controls)
        };
        let row = ui.push_id(number, |ui| {
            widgets::split_row(ui, right, |ui| {
                seats::pawn_ui(ui, &art::pawn(player.piece));
                let unnamed = Board::PAWN_NAMES.contains(&player.name.as_str());
                let field = fields::text(ui, &format!("Name of seat {number}"), "Name", &mut player.name);
                if unnamed {
                    fields::select_all_on_focus(&field);
                }
                // Someone who gets a name of their own is most likely a person.
                if unnamed && field.changed() {
                    player.control = Control::Person;
                }
            })
        });
        player.control = row.inner.0.unwrap_or(player.control);
    }
    if let Some(index) = removed {
        players.remove(index);
    }
    let unused =
        Board::PAWN_NAMES.into_iter().zip(0..).find(|&(_, piece)| players.iter().all(|player| player.piece != piece));
    if fields::add(ui, "player", count, MAX_PLAYERS as usize) {
        players.extend(unused.map(|(name, piece)| Player { name: name.into(), control: Control::Person, piece }));
    }
}

/// The values in the testing tools.
#[derive(Default)]
pub struct Testing {
    seat: Seat,
    cell: u32,
    coins: u64,
}

impl Testing {
    pub fn ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        widgets::section(ui, "Testing tools");
        ui.horizontal(|ui| {
            ui.label("Roll a");
            (1..=6).for_each(|die| act_button(ui, action(&die.to_string()), Action::Roll(Some(die)), table, context));
        });
        let players = table.game.players().to_vec();
        let options: Vec<_> = Seat::all(players.len()).zip(players.iter().map(|player| player.name.as_str())).collect();
        fields::choice(ui, "For", &mut self.seat, &options);
        let last = table.game.board().design.last_cell().0;
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.cell, 0..=last)).accessible_name("Cell to put the pawn on");
            act_button(ui, action("Put the pawn there"), Action::Put(self.seat, Cell(self.cell)), table, context);
        });
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.coins, 0..=Coins::MAX.0)).accessible_name("Coins for the wallet");
            act_button(ui, action("Set the wallet"), Action::Wallet(self.seat, Coins(self.coins)), table, context);
        });
    }
}
