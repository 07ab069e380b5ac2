//! The mystery's side panel: the dice, what may be done now, and the players.

use super::{MysteryView, theory::Theory};
use crate::{
    engine::{Control, Level, Player, Seat, words},
    games::mystery::{Action, Board, Card, CardSet, Event, Phase, Place},
    picture::mystery as art,
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons,
            widgets::{self, action},
        },
        play::{PlayView, Table, dice, seats},
    },
};
use egui::{Ui, vec2};

/// Shows cards. With a `verb` they are buttons, and the one that was clicked is returned.
pub fn cards_ui(ui: &mut Ui, board: &Board, cards: CardSet, width: f32, verb: Option<&str>) -> Option<Card> {
    let (size, mut clicked) = (vec2(width, width * 1.3), None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for card in cards.iter() {
            let name = board.name(card);
            let draw = |picture: &mut _, rect| art::card(picture, &board.design, board.locate(card), name, rect);
            match verb {
                Some(verb) => {
                    clicked = clicked.or(widgets::art_button(ui, size, &format!("{verb} {name}"), false, draw)
                        .clicked()
                        .then_some(card))
                }
                None => {
                    let card = widgets::art(ui, size, draw).on_hover_text(name);
                    card.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Card: {name}")));
                }
            }
        }
    });
    clicked
}

impl MysteryView {
    fn act_button(
        &self,
        ui: &mut Ui,
        button: widgets::Action<'_>,
        answer: Action,
        table: &mut Table<Board>,
        context: &mut Context,
    ) {
        if button.unless(self.allows(table, &answer).err()).clicked(ui) {
            table.act(answer, context);
        }
    }

    pub(super) fn turn_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        let (board, state, acting) = (table.game.board().clone(), table.game.state().clone(), self.acting(table));
        let any_theory = board.decks.map(|deck| deck.first().unwrap_or(Card(0)));
        let can_suggest = self.allows(table, &Action::Suggest { suspect: any_theory[0], weapon: any_theory[1] });
        let prompt = match acting.map(|_| state.phase) {
            Some(Phase::Start) if can_suggest.is_ok() => "You were called here: roll, or stay and suggest.",
            Some(Phase::Start) if self.can(Command::Roll, table).is_err() => "Every way out is blocked.",
            Some(Phase::Start) => "Roll to move.",
            Some(Phase::Walk) => "Pick where to go.",
            Some(Phase::Moved { may_suggest: true }) => "Make a suggestion.",
            Some(Phase::Show { .. }) => "is waiting for your card.",
            Some(_) => "Accuse, or end your turn.",
            None if table.game.status().is_over() => "The game is over.",
            None => "is playing…",
        };
        let rolled = table
            .past()
            .iter()
            .rev()
            .find_map(|event| if let Event::Rolled { dice, .. } = event { Some(dice) } else { None });
        let faces: Vec<_> =
            (0..board.design.rules.dice as usize).map(|die| rolled.and_then(|dice| dice.get(die).copied())).collect();
        let (upcoming, progress) = table.upcoming();
        dice::header_ui(
            ui,
            &faces,
            matches!(upcoming.first(), Some(Event::Rolled { .. })).then_some(progress),
            &table.game.player(state.turn).name,
            prompt,
        );

        ui.spacing_mut().item_spacing.y = 4.0;
        let wide = |button: widgets::Action<'static>, primary: bool| {
            if primary { button.primary().wide() } else { button.wide() }
        };
        ui.columns(2, |columns| {
            context.button(&mut columns[0], Command::Roll, self.can(Command::Roll, table), |button| {
                wide(button.icon(icons::ICON_CASINO), true)
            });
            if wide(action("Suggest…").icon(icons::ICON_SEARCH), state.phase != Phase::Start)
                .unless(can_suggest.clone().err())
                .clicked(&mut columns[1])
            {
                self.theory = state.here().room().map(|room| Theory::suggestion(board.room_card(room)));
            }
            if action("Accuse…")
                .icon(icons::ICON_GAVEL)
                .wide()
                .unless(self.allows(table, &Action::Accuse(any_theory)).err())
                .clicked(&mut columns[0])
            {
                self.theory = Some(Theory::default());
            }
            context.button(&mut columns[1], Command::EndTurn, self.can(Command::EndTurn, table), |button| {
                wide(button, can_suggest.is_err())
            });
        });
        for &room in
            board.passages_from(state.here()).iter().filter(|_| acting.is_some() && state.phase == Phase::Start)
        {
            self.act_button(
                ui,
                action(&format!("Passage to {}", board.room_name(room))).icon(icons::ICON_STAIRS).wide(),
                Action::Passage(room),
                table,
                context,
            );
        }
        for room in state.targets.iter().filter(|_| acting.is_some()).filter_map(|target| target.place.room()) {
            self.act_button(
                ui,
                action(&format!("Enter {}", board.room_name(room))).icon(icons::ICON_DOOR_OPEN).wide(),
                Action::Go(Place::Room(room)),
                table,
                context,
            );
        }
        if context.settings.testing_tools {
            widgets::section(ui, "Testing tools");
            ui.horizontal(|ui| {
                for (die, number) in self.typed_dice.iter_mut().take(faces.len()).zip(1..) {
                    *die = (*die).max(1);
                    ui.add(fields::drag(die, 1..=6)).accessible_name(format!("Die {number}"));
                }
                self.act_button(
                    ui,
                    action("Roll these"),
                    Action::Roll(Some(self.typed_dice[..faces.len()].to_vec())),
                    table,
                    context,
                );
            });
        }
        let nobody_left =
            Seat::all(state.seats.len()).all(|seat| state.detective(seat).out || !table.game.player(seat).is_person());
        if nobody_left
            && !table.whole_game().status().is_over()
            && action("Skip to the end").icon(icons::ICON_FAST_FORWARD).wide().clicked(ui)
        {
            (table.skipping, table.paused) = (true, false);
        }
        // Someone who is out has nothing left to hide, so any card will do.
        if let Phase::Show { cards, by } = state.phase
            && table.skipping
            && table.person_to_act().is_some()
            && let Some(card) = (state.detective(by).hand & cards).first()
        {
            table.act(Action::Show(card), context);
        }
    }
}

pub fn players_ui(ui: &mut Ui, table: &Table<Board>, context: &mut Context) {
    seats::heading_ui(ui, context);
    let (design, state) = (&table.game.board().design, table.game.state());
    ui.spacing_mut().item_spacing.y = 3.0;
    for seat in Seat::all(state.seats.len()) {
        let detective = state.detective(seat);
        let standing = if detective.out { "out".to_owned() } else { words::count(detective.hand.len(), "card") };
        seats::player_ui(
            ui,
            table.game.player(seat),
            &art::pawn(design, detective.suspect.index()),
            seat == state.turn,
            &standing,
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
        let mut control = players.iter().find(|player| player.piece == piece).map(|player| player.control);
        widgets::split_row(
            ui,
            |ui| fields::dropdown(ui, &format!("Who plays {}", suspect.name), 210.0, &mut control, &controls),
            |ui| {
                seats::pawn_ui(ui, &art::pawn(&board.design, piece.into()));
                widgets::one_line(ui, &suspect.name);
            },
        );
        chosen.extend(control.map(|control| Player { name: suspect.name.clone(), control, piece }));
    }
    *players = chosen;
}
