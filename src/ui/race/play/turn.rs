//! The top of the race's side panel: the dice or the card, and the question of the moment.

use super::scene;
use crate::{
    engine::words,
    games::race::{
        Ask, Board, Chance, Choice, Event, Phase, Pick, State,
        own::{Effect, Who, in_words},
    },
    picture::race::{self as art, decks},
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            icons,
            widgets::{self, button},
        },
        play::{Table, dice},
    },
};
use egui::{Rect, Ui, vec2};

pub fn waiting(table: &Table<Board>) -> Option<&'static str> {
    table.person_asked().is_none().then_some("Wait for a person’s turn.")
}

/// A button that makes a choice, or says why the rules forbid it.
pub fn act_button(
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

/// The label of the button that throws, draws or spins.
pub fn chance_label(board: &Board, state: &State) -> &'static str {
    match board.chance_due(state).or(board.turn_deck.map(Chance::Draw)) {
        Some(Chance::Draw(deck)) if board.design.deck(deck).is_spinner() => "Spin",
        Some(Chance::Draw(_)) => "Draw",
        Some(Chance::Question(_)) => "Ask the question",
        Some(Chance::Throw) | None => Command::Roll.label(),
    }
}

/// What a card wants a player picked for.
pub fn pick_purpose(board: &Board, state: &State, ask: Ask) -> Option<String> {
    board
        .deed_awaiting_pick(state)
        .filter(|_| ask == Ask::Pick)
        .map(|deed| in_words(&[Effect::For(Who::Chosen, deed)], &[]))
}

fn prompt(table: &Table<Board>) -> String {
    let (board, state) = (&table.view.board, &table.view.position);
    let (design, racer) = (&board.design, state.racer(state.turn));
    let (city_name, verb) = (|city| words::brief(&design.city(city).name), chance_label(board, state));
    match table.person_asked().map(|_| state.phase) {
        Some(Phase::Roll) if design.rules.is_recharge_due(racer.since_recharge) => "Roll to recharge.".into(),
        Some(Phase::Roll) if racer.waiting.is_some() => format!("{verb} to get free."),
        Some(Phase::Roll) if !racer.cities.is_empty() => format!("{verb}, or click your city to deal."),
        Some(Phase::Roll) if state.nth > 1 => format!("{verb} again."),
        Some(Phase::Roll) => format!("{verb} to move."),
        Some(Phase::Draw(deck)) if design.deck(deck).is_spinner() => {
            format!("Spin “{}”.", words::brief(&design.deck(deck).name))
        }
        Some(Phase::Draw(deck)) => format!("Draw a card from “{}”.", words::brief(&design.deck(deck).name)),
        Some(Phase::Choose(_)) => "Choose one.".into(),
        Some(Phase::Ask(_) | Phase::Question { .. }) => "Answer a question.".into(),
        Some(Phase::Buy(city)) => format!("Buy {}? Its fee is {}.", city_name(city), design.city(city).fee.0),
        Some(Phase::Offer { city, .. }) => {
            format!("Lend {} on {}, and take its fees?", design.city(city).loan(), city_name(city))
        }
        Some(Phase::Answer(ask)) => pick_purpose(board, state, ask).unwrap_or(ask.wording().prompt.into()),
        _ if table.is_caught_up() && table.view.status.winner().is_some() => "has won.".into(),
        _ if table.is_caught_up() && table.view.status.is_over() => "Nobody has won.".into(),
        _ => "is playing…".into(),
    }
}

fn header_ui(ui: &mut Ui, table: &Table<Board>) {
    let (design, name) = (&table.view.board.design, &table.view.player(scene::shown_turn(table)).name);
    let (upcoming, progress) = table.upcoming();
    let Some(deck) = table.view.board.turn_deck else {
        let thrown = table
            .past()
            .iter()
            .rev()
            .find_map(|event| if let Event::Rolled { dice, .. } = event { Some(*dice) } else { None });
        let face = |die: usize| thrown.and_then(|dice| dice.faces().nth(die));
        let tumble = matches!(upcoming.first(), Some(Event::Rolled { .. })).then_some(progress);
        return dice::header_ui(
            ui,
            &Vec::from_iter((0..design.rules.dice as usize).map(face)),
            tumble,
            name,
            &prompt(table),
        );
    };
    // A card shows here only once it has been turned over on the board.
    let shown = &table.view.events[..table.view.events.len() - upcoming.len()];
    let drawn =
        shown.iter().rev().find_map(|event| if let Event::Turned { card, .. } = event { Some(*card) } else { None });
    dice::heading_ui(ui, name, &prompt(table), |ui| {
        widgets::art(ui, vec2(64.0 * decks::CARD_ASPECT, 64.0), |picture, rect: Rect| match drawn {
            Some(card) => decks::card_face(picture, design, design.own_card(card), rect),
            None => decks::card_back(picture, design, design.deck(deck), rect),
        });
    });
}

pub fn turn_ui(ui: &mut Ui, table: &mut Table<Board>, context: &mut Context, can_roll: Availability) {
    let (board, state, asked) = (table.view.board.clone(), table.view.position.clone(), table.person_asked());
    let design = &board.design;
    header_ui(ui, table);
    // Roll keeps its place, so that one click too many cannot land on an answer.
    let label = chance_label(&board, &state);
    let icon = if label == Command::Roll.label() { icons::ICON_CASINO } else { icons::ICON_STYLE };
    if button(label)
        .icon(icon)
        .key(Command::Roll.key_text(ui.ctx()))
        .primary()
        .wide()
        .unless(can_roll.err())
        .clicked(ui)
    {
        context.run(Command::Roll);
    }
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
        Some(Phase::Choose(choice)) => {
            for (option, place) in board.program.options(choice).iter().map(|option| &option.branch).zip(0..) {
                act_button(ui, button(&option.title(&design.decks)).wide(), Choice::Choose(place), table, context);
                // A title that is too long for its button is given in full.
                if !option.label.trim().is_empty() || option.title(&design.decks).len() > 38 {
                    widgets::note(ui, words::capitalise(&option.clause(&design.decks)) + ".");
                }
            }
        }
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
    let (verb, mut chosen) = (words::capitalise(ask.wording().verb), None);
    for pick in picks {
        let response = match pick {
            Pick::Player(seat) => {
                let player = table.view.player(seat);
                widgets::art_row(ui, &format!("{verb} {}", player.name), "", false, |picture, rect| {
                    art::pawn(&table.view.board.design, player.piece).draw(picture, rect.center(), 0.48)
                })
            }
            Pick::City(city) => button(&format!("{verb} {}", table.view.board.design.city(city).name)).wide().show(ui),
        };
        chosen = chosen.or(response.clicked().then_some(pick));
    }
    chosen
}
