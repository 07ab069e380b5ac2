//! Playing a race: what the board asks and announces.

use super::{
    cards,
    picking::{self, Picking},
    players,
    question::{self, Shown},
    result::ResultCard,
    reveal, scene, seating, telling,
    testing::TestingTools,
    turn,
};
use crate::{
    engine::{Cells, Player, Seat, View},
    games::race::{Board, Card, Cell, Chance, Choice, Design, Event, Motion, Phase, Ruling},
    picture::{Picture, pawn::Pawn, race as art},
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of, highlight},
            paint::Still,
            sound::Effect,
            text, theme,
            widgets::{self, button},
        },
        play::{HelpCard, PlayView, Staging, Starting, Table, Turn},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct RaceView {
    picture: Cached<u64, Still>,
    /// A person has stopped on a caption, and the game waits until it is read.
    reading: Option<(Seat, Cell)>,
    picking: Picking,
    /// A person has answered a question, and the game waits until the verdict is read.
    verdict: Option<Shown>,
    /// After an undo the next question waits to be asked for, or undo could go back no further.
    was_undone: bool,
    confirming_stop: bool,
    testing: TestingTools,
    result: ResultCard,
}

impl Staging for RaceView {
    type Game = Board;

    fn sound(event: &Event) -> Option<Effect> {
        Some(match *event {
            Event::Moved { how: Motion::Put, .. } | Event::Drew { card: Card::City(_), .. } => return None,
            Event::Rolled { .. } => Effect::Dice,
            Event::Moved { how: Motion::Walk { .. }, .. } => Effect::Step,
            Event::Answered { is_right: true, .. }
            | Event::Moved { how: Motion::Climb | Motion::Skip | Motion::Sent, .. } => Effect::Rise,
            Event::Answered { .. } | Event::Moved { .. } | Event::Bankrupt { .. } => Effect::Fall,
            Event::Questioned { .. } | Event::Turned { .. } | Event::Drew { .. } | Event::Read { .. } => Effect::Card,
            Event::Recharged { .. }
            | Event::Found { .. }
            | Event::Gained { .. }
            | Event::Paid { .. }
            | Event::PaidFee { .. }
            | Event::Bought { .. }
            | Event::Sold { .. } => Effect::Coin,
            Event::Ended { winner: Some(_), .. } => Effect::Win,
            _ => return None,
        })
    }

    fn begin(&mut self, view: &View<Board>, event: usize) {
        if let Event::Read { seat, cell } = view.events[event] {
            self.reading = view.player(seat).is_person().then_some((seat, cell));
        }
        if let Some(shown) = Shown::of(&view.events[event]) {
            self.verdict =
                Some(shown).filter(|shown| shown.waits_to_be_read() && view.player(shown.seat()).is_person());
        }
    }

    fn holds(&self, _: &View<Board>, _: bool) -> bool {
        self.reading.is_some() || self.verdict.is_some()
    }
}

impl PlayView for RaceView {
    const HAS_LABELS: bool = false;

    fn turn(&self, table: &Table<Board>) -> Option<Turn> {
        let player = table.view.player(scene::shown_turn(table));
        let pawn = art::pawn(&table.view.board.design, player.piece);
        Some(Turn { pawn, name: player.name.clone(), prompt: turn::prompt(table) })
    }

    fn places(board: &Board, event: &Event) -> Cells {
        event.cells(&board.design).into_iter().filter_map(|cell| board.design.pos(cell)).collect()
    }

    fn update(&mut self, table: &mut Table<Board>, context: &mut Context) {
        let is_asking = matches!(table.view.position.phase, Phase::Ask(_));
        self.was_undone &= is_asking;
        if is_asking
            && !self.was_undone
            && !table.view.is_paused
            && !self.holds(&table.view, true)
            && table.person_asked().is_some()
        {
            table.choose(Choice::Question, context);
        }
        // A person can answer at once. The pause is for reading a computer's question.
        if table.view.awaited.is_some() && matches!(table.upcoming().0, [Event::Questioned { .. }]) {
            table.hurry();
        }
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        surface.paint_still(self.picture.get(table.revision(), || scene::board(table).into()));
        let mut pieces = Picture::default();
        let targets = picking::targets(table);
        let design = &table.view.board.design;
        highlight(
            &mut pieces,
            &targets.iter().map(|&(cell, _)| cell_of(art::spot(design, cell))).collect::<Cells>(),
            theme::WELCOME,
        );
        scene::pieces(&mut pieces, table);
        surface.paint(&pieces);
        reveal::paint(surface, table);
        telling::explain_cell(surface, table);
        if let Some(text) = telling::announcement(table) {
            surface.banner(&text, theme::BANNER);
        }
        if !targets.is_empty() {
            surface.paint_cursor();
        }
        self.picking.ui(surface, &targets, table, context);
        self.reading_ui(surface, table);
        self.stop_ui(ui, table, context);
        if let Some(shown) = self.verdict.or(Shown::now(table)) {
            surface.response.surrender_focus();
            if question::ui(ui.ctx(), surface.response.rect.top(), shown, self.verdict.is_some(), table, context) {
                self.verdict = None;
                table.hurry();
            }
        } else if table.shows_result() {
            self.result.ui(surface, table, context);
        }
    }

    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        turn::turn_ui(ui, table, context, self.can(Command::Roll, table));
        if context.settings.testing_tools {
            self.testing.ui(ui, table, context);
        }
        players::players_ui(ui, table, context);
        if !table.shows_result() {
            players::wrong_answers_ui(ui, table, context);
        }
        context.button(ui, Command::StopGame, self.can(Command::StopGame, table), |button| button);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        let going = only_if(!table.latest().status.is_over(), "The game is over.");
        match command {
            Command::StopGame => going,
            Command::Roll => {
                going?;
                only_if(self.reading.is_none(), "First read the caption.")?;
                only_if(self.verdict.is_none(), "First read the answer.")?;
                only_if(table.view.awaited.is_some(), "It is a computer’s turn.")?;
                Ok(table.permits(&chance_choice(table))?)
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
                table.choose(chance_choice(table), context);
            }
        }
    }

    fn undone(&mut self) {
        (self.reading, self.picking, self.verdict, self.was_undone) = (None, Picking::default(), None, true);
    }
}

impl Starting for RaceView {
    fn seating(_: &Board, last: &[Player]) -> Vec<Player> {
        last.to_vec()
    }

    fn cards(design: &Design) -> Vec<HelpCard> {
        cards::all(design)
    }

    fn pawn(board: &Board, piece: u8) -> Option<Pawn> {
        Some(art::pawn(&board.design, piece))
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        seating::seats_ui(ui, board, players);
    }
}

/// The same command throws, draws, spins and asks.
fn chance_choice(table: &Table<Board>) -> Choice {
    match table.view.board.chance_due(&table.view.position) {
        Some(Chance::Draw(_)) => Choice::Draw,
        Some(Chance::Question(_)) => Choice::Question,
        Some(Chance::Throw) | None => Choice::Roll,
    }
}

impl RaceView {
    fn reading_ui(&mut self, surface: &Surface, table: &mut Table<Board>) {
        let Some((seat, cell)) = self.reading else { return };
        let (title, board) = (format!("{} is on {cell}", table.view.player(seat).name), table.view.board.clone());
        widgets::overlay(&surface.response, &title, |ui| {
            widgets::dialog_body(ui, |ui| {
                ui.label(egui::RichText::new(text::own(board.design.caption(cell).unwrap_or_default())).size(19.0));
            });
            if widgets::only_answer(ui, "Carry on") {
                self.reading = None;
                table.hurry();
            }
        });
    }

    fn stop_ui(&mut self, ui: &Ui, table: &mut Table<Board>, context: &mut Context) {
        if !self.confirming_stop {
            return;
        }
        let text = if table.view.board.uses_money {
            "The richest player wins. If that is a tie, the one furthest along does."
        } else {
            "The player furthest along wins."
        };
        let answer = widgets::confirm(
            ui.ctx(),
            "Stop the game now?",
            button("Stop the game"),
            button("Play on").primary(),
            |ui| {
                ui.label(text);
            },
        );
        self.confirming_stop = answer.is_none();
        if answer == Some(widgets::Reply::Yes) {
            (self.reading, self.verdict) = (None, None);
            table.catch_up();
            table.rule(Ruling::Stop, context);
        }
    }
}
