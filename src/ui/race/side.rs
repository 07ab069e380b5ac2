//! The race's side panel: the die, the question of the moment, the players and their cities.

use super::scene;
use crate::{
    engine::{Control, Level, Player, Seat, words},
    games::race::{Ask, Board, Cell, Choice, CityId, Coins, Die, Event, MAX_PLAYERS, Phase, Pick, Testing},
    picture::race as art,
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            fields, icons, theme,
            widgets::{self, button},
        },
        play::{Table, dice, seats},
    },
};
use egui::{RichText, Ui};

fn waiting(table: &Table<Board>) -> Option<&'static str> {
    table.person_asked().is_none().then_some("Wait for a person’s turn.")
}

/// A button that makes a choice, or says why the rules forbid it.
fn act_button(
    ui: &mut Ui,
    button: widgets::Button<'_>,
    choice: Choice,
    table: &mut Table<Board>,
    context: &mut Context,
) {
    if button.unless(waiting(table)).unless(table.permits(&choice).err()).clicked(ui) {
        table.choose(choice, context);
    }
}

pub fn turn_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context, can_roll: Availability) {
    let (board, state, asked) = (table.view.board.clone(), table.view.position.clone(), table.person_asked());
    let (design, name) = (&board.design, table.view.player(scene::shown_turn(table)).name.clone());
    let recharges = design.rules.is_recharge_due(state.racer(state.turn).since_recharge);
    let prompt = match asked.map(|_| state.phase) {
        Some(Phase::Roll) if recharges => "Roll to recharge.".to_owned(),
        Some(Phase::Roll) if !state.racer(state.turn).cities.is_empty() => {
            "Roll, or click your city to deal.".to_owned()
        }
        Some(Phase::Roll) => "Roll to move.".to_owned(),
        Some(Phase::Buy(city)) => {
            format!("Buy {}? Its fee is {}.", words::brief(&design.city(city).name), design.city(city).fee.0)
        }
        Some(Phase::Offer { city, .. }) => {
            format!(
                "Lend {} on {}, and take its fees?",
                design.city(city).loan(),
                words::brief(&design.city(city).name)
            )
        }
        Some(Phase::Answer(ask)) => ask.question().prompt.to_owned(),
        _ if table.is_caught_up() && table.view.status.is_over() => "has won.".to_owned(),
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
    // Roll keeps its place, so that one click too many cannot land on an answer.
    context.button(ui, Command::Roll, can_roll, |button| button.icon(icons::ICON_CASINO).primary().wide());
    let mut either = |ui: &mut Ui, yes: (&str, Choice), no: (&str, Choice)| {
        ui.columns(2, |columns| {
            act_button(&mut columns[0], button(yes.0).primary().wide(), yes.1, table, context);
            act_button(&mut columns[1], button(no.0).wide(), no.1, table, context);
        });
    };
    match asked.map(|_| state.phase) {
        Some(Phase::Buy(city)) => {
            either(ui, (&format!("Buy for {}", design.city(city).price.0), Choice::Buy), ("Pass", Choice::Pass))
        }
        Some(Phase::Offer { .. }) => either(ui, ("Accept", Choice::Accept), ("Decline", Choice::Decline)),
        Some(Phase::Answer(ask)) => {
            if let Some(pick) = picks_ui(ui, table, ask, board.picks(&state, ask)) {
                table.choose(Choice::Answer(ask, pick), context);
            }
        }
        _ => {}
    }
}

/// A button for each answer to a card's question.
pub fn picks_ui(ui: &mut Ui, table: &Table<Board>, ask: Ask, picks: impl Iterator<Item = Pick>) -> Option<Pick> {
    let (verb, mut chosen) = (words::capitalise(ask.question().verb), None);
    for pick in picks {
        let response = match pick {
            Pick::Player(seat) => {
                let player = table.view.player(seat);
                widgets::art_row(ui, &format!("{verb} {}", player.name), "", false, |picture, rect| {
                    art::pawn(player.piece).draw(picture, rect.center(), 0.48)
                })
            }
            Pick::City(city) => button(&format!("{verb} {}", table.view.board.design.city(city).name)).wide().show(ui),
        };
        chosen = chosen.or(response.clicked().then_some(pick));
    }
    chosen
}

pub fn players_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
    seats::heading_ui(ui, context);
    let (board, state) = (table.view.board.clone(), table.view.position.clone());
    ui.spacing_mut().item_spacing.y = 3.0;
    for seat in Seat::all(state.seats) {
        let (player, racer) = (table.view.player(seat).clone(), *state.racer(seat));
        let cell = format!("cell {}", scene::shown_cell(table, seat));
        let (right, mut notes) = if board.design.uses_money() {
            (scene::shown_coins(table, seat).to_string(), vec![cell])
        } else {
            (cell, Vec::new())
        };
        notes.extend(board.design.rules.turns_to_recharge(racer.since_recharge).map(|turns| match turns {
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
                    for city in racer.cities.iter() {
                        city_ui(ui, seat, city, table, context);
                    }
                });
            }
        });
    }
    ui.add_space(4.0);
}

/// A city's label, which opens its deals.
fn city_ui(ui: &mut Ui, owner: Seat, id: CityId, table: &mut Table<Board>, context: &mut Context) {
    let (board, state) = (table.view.board.clone(), table.view.position.clone());
    let (city, colour) = (board.design.city(id), art::city_colour(&board.design, id));
    let name = |seat| words::shorten(&table.view.player(seat).name, 16);
    let loan = state.lender(id).map(|lender| format!(", mortgaged to {}", name(lender))).unwrap_or_default();
    let arrow = if table.person_asked() == Some(owner) { " ▼" } else { "" };
    let lenders: Vec<_> = owner.others(state.seats).map(|other| (other, name(other))).collect();
    let label = RichText::new(format!("{}{loan}{arrow}", words::shorten(&city.name, 16)))
        .size(11.5)
        .color(theme::colour32(colour.ink()));
    let fill = theme::colour32(if loan.is_empty() { colour } else { colour.darker(0.35) });
    let chip = egui::Button::new(label).small().fill(fill).wrap_mode(egui::TextWrapMode::Extend);
    let (chip, _) = egui::containers::menu::MenuButton::from_button(chip).ui(ui, |ui| {
        ui.weak(format!("Price {}, fee {}", city.price.0, city.fee.0));
        if owner != state.turn {
            ui.label("Only the player on turn can make deals.");
        } else if state.lender(id).is_some() {
            act_button(ui, button(&format!("Redeem for {}", city.loan().0)), Choice::Redeem(id), table, context);
        } else {
            act_button(ui, button(&format!("Sell for {}", city.sale().0)), Choice::Sell(id), table, context);
            for (lender, name) in lenders {
                act_button(
                    ui,
                    button(&format!("Mortgage to {name} for {}", city.loan().0)),
                    Choice::Offer(id, lender),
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
pub struct TestingTools {
    seat: Seat,
    cell: u32,
    coins: u64,
}

impl TestingTools {
    pub fn ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        widgets::section(ui, "Testing tools");
        ui.horizontal(|ui| {
            ui.label("Roll a");
            for die in Die::FACES {
                if button(&die.to_string())
                    .unless(waiting(table))
                    .unless(table.permits(&Choice::Roll).err())
                    .clicked(ui)
                {
                    table.force(Die(die), context);
                }
            }
        });
        let players = table.view.players.clone();
        let options: Vec<_> = Seat::all(players.len()).zip(players.iter().map(|player| player.name.as_str())).collect();
        fields::choice(ui, "For", &mut self.seat, &options);
        let last = table.view.board.design.last_cell().0;
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.cell, 0..=last)).accessible_name("Cell to put the pawn on");
            if button("Put the pawn there").unless(waiting(table)).clicked(ui) {
                table.test(Testing::Put(self.seat, Cell(self.cell)), context);
            }
        });
        ui.horizontal(|ui| {
            ui.add(fields::drag(&mut self.coins, 0..=Coins::MAX.0)).accessible_name("Coins for the wallet");
            if button("Set the wallet").unless(waiting(table)).clicked(ui) {
                table.test(Testing::Wallet(self.seat, Coins(self.coins)), context);
            }
        });
    }
}
