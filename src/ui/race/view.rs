//! Playing a race: what the board asks and announces.

use super::{scene, side};
use crate::{
    engine::{Cells, Game, Player, Seat, words},
    games::race::{Action, Board, Card, Cell, Event, Motion, Phase},
    picture::{Picture, race as art},
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of, highlight},
            sound::Effect,
            theme,
            widgets::{self, action},
        },
        play::{PlayView, Table, seats},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct RaceView {
    picture: Cached<u64, Picture>,
    /// A person has stopped on a caption, and the game waits until it is read.
    reading: Option<(Seat, Cell)>,
    /// The clicked cell on which several players could be the victim.
    picking: Option<Cell>,
    confirming_stop: bool,
    testing: side::Testing,
}

impl PlayView for RaceView {
    type Game = Board;

    const NO_UNDO: &'static str = "No person has made a move yet.";

    fn staging(event: &Event) -> (f32, Option<Effect>) {
        match *event {
            Event::Rolled { .. } => (0.6, Some(Effect::Dice)),
            Event::Moved { how: Motion::Walk { steps }, .. } => (0.15 * f32::from(steps) + 0.1, Some(Effect::Step)),
            Event::Moved { how: Motion::Climb | Motion::Skip, .. } => (0.7, Some(Effect::Rise)),
            Event::Moved { how: Motion::Put, .. }
            | Event::WalletSet { .. }
            | Event::Asked { .. }
            | Event::Drew { card: Card::City(_), .. } => (0.0, None),
            Event::Moved { .. } => (0.8, Some(Effect::Fall)),
            Event::Drew { .. } | Event::Read { .. } => (1.7, Some(Effect::Card)),
            Event::Recharged { .. }
            | Event::Found { .. }
            | Event::PaidFee { .. }
            | Event::Bought { .. }
            | Event::Sold { .. } => (1.1, Some(Effect::Coin)),
            Event::Won { .. } => (0.7, Some(Effect::Win)),
            _ => (1.1, None),
        }
    }

    fn begin(&mut self, event: &Event, table: &Table<Board>) {
        if let Event::Read { seat, cell } = *event {
            self.reading = Some((seat, cell)).filter(|_| table.game.player(seat).is_person() && !table.is_review());
        }
    }

    fn holds(&self, _: &Table<Board>) -> bool {
        self.reading.is_some()
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        surface.paint(self.picture.get(table.position(), || scene::board(table)));
        let mut pieces = Picture::default();
        let targets = targets(table);
        let design = &table.game.board().design;
        highlight(
            &mut pieces,
            &targets.iter().map(|&(cell, _)| cell_of(art::spot(design, cell))).collect::<Cells>(),
            theme::WELCOME,
        );
        scene::pieces(&mut pieces, table);
        surface.paint(&pieces);
        if let Some(text) = announcement(table) {
            surface.banner(&text, theme::NEWS);
        }
        if !targets.is_empty() {
            surface.paint_cursor();
        }
        self.pick_ui(surface, &targets, table, context);
        self.reading_ui(surface, table);
        self.stop_ui(ui, table, context);
        if table.shows_result() {
            result_ui(surface, table, context);
        }
    }

    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        side::turn_ui(ui, table, context, self.can(Command::Roll, table));
        if context.settings.testing_tools {
            self.testing.ui(ui, table, context);
        }
        side::players_ui(ui, table, context);
        context.button(ui, Command::StopGame, self.can(Command::StopGame, table), |button| button);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        let going = only_if(!table.whole_game().status().is_over(), "The game is over.");
        match command {
            Command::StopGame => going,
            Command::Roll => {
                going?;
                only_if(self.reading.is_none(), "First read the caption.")?;
                only_if(table.person_to_act().is_some(), "It is a computer’s turn.")?;
                table
                    .game
                    .board()
                    .refusal(table.game.state(), Action::Roll(None))
                    .map_or(Ok(()), |illegal| Err(illegal.into()))
            }
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, table: &mut Table<Board>, context: &mut Context) {
        match command {
            Command::StopGame => self.confirming_stop = true,
            // A press while pieces are moving hurries them, so that nobody rolls by mistake for the next player.
            _ if !table.is_caught_up() => table.hurry(),
            _ => {
                table.act(Action::Roll(None), context);
            }
        }
    }

    fn undone(&mut self, _: &mut Table<Board>) {
        (self.reading, self.picking) = (None, None);
    }

    fn seating(_: &Board, last: &[Player]) -> Vec<Player> {
        last.to_vec()
    }

    fn seats_ui(ui: &mut Ui, _: &Board, players: &mut Vec<Player>) {
        side::seats_ui(ui, players);
    }
}

/// The cells that answer the question put to a person, and the answer that each gives.
fn targets(table: &Table<Board>) -> Vec<(Cell, Action)> {
    let (board, state) = (table.game.board(), table.game.state());
    match table.person_asked().map(|seat| (seat, state.phase)) {
        Some((seat, Phase::Prevent)) => {
            seat.others(state.seats).map(|other| (state.racer(other).cell, Action::Prevent(other))).collect()
        }
        Some((_, Phase::Take)) => {
            let cards =
                board.design.cards.iter().filter_map(|at| Some((at.cell, board.design.city_id(at.card.city()?)?)));
            cards
                .filter(|&(_, city)| board.takeable(state).contains(city))
                .map(|(cell, city)| (cell, Action::Take(city)))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The question being asked, or else the latest news since the last roll.
fn announcement(table: &Table<Board>) -> Option<String> {
    let game = &table.game;
    match table.person_asked().map(|seat| (&game.player(seat).name, game.state().phase)) {
        _ if table.paused => return Some("Paused. Press P to go on.".into()),
        Some((name, Phase::Prevent)) => {
            return Some(format!("{name}: click the cell of the player who must miss a roll."));
        }
        Some((name, Phase::Buy(city))) => {
            return Some(format!("{name}: will you buy {}?", game.board().design.city(city).name));
        }
        Some((name, Phase::Roll)) if game.steps() == 0 => {
            return Some(format!("{name} begins: press R or click Roll."));
        }
        Some((name, Phase::Take)) => return Some(format!("{name}: click the city to take.")),
        _ => {}
    }
    let is_news = |event: &&Event| {
        !matches!(
            event,
            Event::Moved { how: Motion::Walk { .. } | Motion::Skip, .. } | Event::Drew { card: Card::City(_), .. }
        )
    };
    let since_roll = table.past().iter().rev().take_while(|event| !matches!(event, Event::Rolled { .. }));
    since_roll.filter(is_news).find_map(|event| game.board().describe(event, game.players(), None))
}

impl RaceView {
    fn pick_ui(
        &mut self,
        surface: &Surface,
        targets: &[(Cell, Action)],
        table: &mut Table<Board>,
        context: &mut Context,
    ) {
        let board = table.game.board().clone();
        if let Some(point) = surface.clicks().last() {
            self.picking = targets
                .iter()
                .map(|&(cell, _)| cell)
                .find(|&cell| cell_of(art::spot(&board.design, cell)) == cell_of(point));
        }
        let answers: Vec<_> =
            targets.iter().filter(|(cell, _)| Some(*cell) == self.picking).map(|&(_, answer)| answer).collect();
        let mut chosen = answers.first().copied().filter(|_| answers.len() == 1);
        if answers.len() > 1 {
            widgets::overlay(&surface.response, "Which of them?", |ui| {
                chosen = side::victims_ui(ui, table, &answers);
                if widgets::answers(ui, [action("Back")]).is_some() {
                    self.picking = None;
                }
            });
        }
        if answers.is_empty() || chosen.is_some_and(|answer| table.act(answer, context)) {
            self.picking = None;
        }
    }

    fn reading_ui(&mut self, surface: &Surface, table: &mut Table<Board>) {
        let Some((seat, cell)) = self.reading else { return };
        let (title, board) = (format!("{} is on {cell}", table.game.player(seat).name), table.game.board().clone());
        widgets::overlay(&surface.response, &title, |ui| {
            widgets::dialog_body(ui, |ui| {
                ui.label(egui::RichText::new(board.design.caption(cell).unwrap_or_default()).size(19.0));
            });
            if widgets::answers(ui, [action("Carry on").primary()]).is_some() {
                self.reading = None;
                table.hurry();
            }
        });
    }

    fn stop_ui(&mut self, ui: &Ui, table: &mut Table<Board>, context: &mut Context) {
        if !self.confirming_stop {
            return;
        }
        let text = "The richest player wins. If that is a tie, the one furthest along does.";
        let answer = widgets::ask(
            ui.ctx(),
            "Stop the game now?",
            [action("Stop the game"), action("Play on").primary()],
            |ui| {
                ui.label(text);
            },
        );
        self.confirming_stop = answer.is_none();
        if answer == Some(0) {
            self.reading = None;
            table.catch_up();
            table.act(Action::Stop, context);
        }
    }
}

fn result_ui(surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
    let (state, Some(winner)) = (table.game.state().clone(), table.game.status().winner()) else { return };
    widgets::overlay(&surface.response, &format!("{} wins!", table.game.player(winner).name), |ui| {
        ui.weak(format!("After {}.", words::count(state.rounds, "round")));
        let mut standing: Vec<_> = Seat::all(state.seats).collect();
        let stopped = state.racer(winner).cell != table.game.board().design.last_cell();
        standing.sort_by_key(|&seat| {
            std::cmp::Reverse((stopped.then_some(state.racer(seat).coins), state.racer(seat).cell))
        });
        ui.spacing_mut().item_spacing.y = 3.0;
        for seat in standing {
            let (racer, player) = (state.racer(seat), table.game.player(seat));
            let wallet =
                if table.game.board().design.uses_money() { format!(" · {}", racer.coins) } else { String::new() };
            seats::player_ui(
                ui,
                player,
                &art::pawn(player.piece),
                seat == winner,
                &format!("cell {}{wallet}", racer.cell),
                |_| (),
            );
        }
        table.result_buttons(ui, context);
    });
}
