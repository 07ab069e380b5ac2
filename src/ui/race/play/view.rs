//! Playing a race: what the board asks and announces.

use super::{
    players,
    question::{self, Shown},
    reveal, scene, seating,
    testing::TestingTools,
    turn,
};
use crate::{
    engine::{Cells, Player, Seat, View, words},
    games::race::{Board, Card, Cell, Chance, Choice, Event, Motion, Phase, Pick, Ruling},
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
        play::{PlayView, Staging, Starting, Table, seats},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct RaceView {
    picture: Cached<u64, Still>,
    /// A person has stopped on a caption, and the game waits until it is read.
    reading: Option<(Seat, Cell)>,
    /// The clicked cell on which several players could be the victim.
    picking: Option<Cell>,
    /// A person has answered a question, and the game waits until the verdict is read.
    verdict: Option<Shown>,
    /// After an undo the next question waits to be asked for, or undo could go back no further.
    was_undone: bool,
    confirming_stop: bool,
    testing: TestingTools,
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
        let targets = targets(table);
        let design = &table.view.board.design;
        highlight(
            &mut pieces,
            &targets.iter().map(|&(cell, _)| cell_of(art::spot(design, cell))).collect::<Cells>(),
            theme::WELCOME,
        );
        scene::pieces(&mut pieces, table);
        surface.paint(&pieces);
        reveal::paint(surface, table);
        explain_cell(surface, table);
        if let Some(text) = announcement(table) {
            surface.banner(&text, theme::BANNER);
        }
        if !targets.is_empty() {
            surface.paint_cursor();
        }
        self.pick_ui(surface, &targets, table, context);
        self.reading_ui(surface, table);
        self.stop_ui(ui, table, context);
        if let Some(shown) = self.verdict.or(Shown::now(table)) {
            surface.response.surrender_focus();
            if question::ui(ui.ctx(), surface.response.rect.top(), shown, self.verdict.is_some(), table, context) {
                self.verdict = None;
                table.hurry();
            }
        } else if table.shows_result() {
            result_ui(surface, table, context);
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
        (self.reading, self.picking, self.verdict, self.was_undone) = (None, None, None, true);
    }
}

impl Starting for RaceView {
    fn seating(_: &Board, last: &[Player]) -> Vec<Player> {
        last.to_vec()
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

/// Says what the cell under the pointer does.
fn explain_cell(surface: &Surface, table: &Table<Board>) {
    let (board, state) = (&table.view.board, &table.view.position);
    let Some(cell) = surface.cell().and_then(|pos| board.design.cell_at(pos)) else { return };
    let mut lines = board.design.describe_cell(cell);
    let city =
        board.design.cards.iter().find(|at| at.cell == cell).and_then(|at| board.design.city_id(at.card.city()?));
    lines.extend(city.map(|city| board.city_note(state, city, &table.view.players)));
    if lines.is_empty() {
        lines.push("Nothing happens here.".into());
    }
    surface.response.clone().on_hover_ui_at_pointer(|ui| {
        ui.set_max_width(280.0);
        ui.label(widgets::strong(format!("Cell {cell}"), 13.5));
        for line in lines {
            ui.label(words::abridge(&line, 500));
        }
    });
}

/// The cells that answer the question put to a person, and the answer that each gives.
fn targets(table: &Table<Board>) -> Vec<(Cell, Pick)> {
    let (board, state) = (&table.view.board, &table.view.position);
    let Some(Phase::Answer(ask)) = table.person_asked().map(|_| state.phase) else { return Vec::new() };
    let cells = |pick| board.cells_of_pick(state, pick).into_iter().map(move |cell| (cell, pick));
    board.picks(state, ask).flat_map(cells).collect()
}

/// The question being asked, or else the latest news since the last roll.
fn announcement(table: &Table<Board>) -> Option<String> {
    let view = &table.view;
    match table.person_asked().map(|seat| (&view.player(seat).name, view.position.phase)) {
        _ if table.view.is_paused => return Some("Paused. Press P to go on.".into()),
        Some((name, Phase::Answer(ask))) => {
            let purpose = view.board.pick_purpose(&view.position, ask).map(|purpose| format!(" {purpose}"));
            return Some(format!("{name}: {}.{}", ask.wording().instruction, purpose.unwrap_or_default()));
        }
        Some((name, Phase::Buy(city))) => {
            return Some(format!("{name}: will you buy {}?", view.board.design.city(city).name));
        }
        Some((name, Phase::Roll)) if view.steps == 0 => {
            return Some(format!("{name} begins: press R or click {}.", view.board.chance_label(&view.position)));
        }
        _ => {}
    }
    if let ([Event::Turned { .. }, ..], ..reveal::TURNING) = table.upcoming() {
        return None;
    }
    let is_news = |event: &&Event| {
        !matches!(
            event,
            Event::Moved { how: Motion::Walk { .. } | Motion::Skip | Motion::Sent, .. }
                | Event::Drew { card: Card::City(_), .. }
        )
    };
    let since_roll = table.past().iter().rev().take_while(|event| !matches!(event, Event::Rolled { .. }));
    since_roll.filter(is_news).find_map(|event| view.describe(event))
}

impl RaceView {
    fn pick_ui(
        &mut self,
        surface: &Surface,
        targets: &[(Cell, Pick)],
        table: &mut Table<Board>,
        context: &mut Context,
    ) {
        let board = table.view.board.clone();
        let Phase::Answer(ask) = table.view.position.phase else { return self.picking = None };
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
                chosen = turn::picks_ui(ui, table, ask, answers.iter().copied());
                if widgets::answers(ui, [((), button("Back"))]).is_some() {
                    self.picking = None;
                }
            });
        }
        if answers.is_empty() || chosen.is_some_and(|pick| table.choose(Choice::Answer(ask, pick), context)) {
            self.picking = None;
        }
    }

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

fn result_ui(surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
    let (board, state) = (table.view.board.clone(), table.view.position.clone());
    let (Phase::Over { winner, how }, design) = (state.phase, &board.design) else { return };
    widgets::overlay(&surface.response, &table.view.result_title(), |ui| {
        ui.weak(Board::ending_note(&state, how));
        ui.spacing_mut().item_spacing.y = 3.0;
        for seat in state.standings(design, how) {
            let (player, standing) = (table.view.player(seat), board.final_standing(&state, seat));
            seats::player_ui(ui, player, &art::pawn(design, player.piece), Some(seat) == winner, &standing, |_| ());
        }
        players::wrong_answers_ui(ui, table, context);
        table.result_buttons(ui, context);
    });
}
