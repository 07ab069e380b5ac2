//! Playing a race: what the board asks and announces.

use super::{
    cards, moves,
    question::{self, Shown},
    reveal, scene, seating, telling,
    testing::TestingTools,
    turn,
};
use crate::{
    engine::{Cells, Player, Seat, View},
    games::race::{Board, Choice, Design, Event, Phase, Ruling, quiz},
    language::{message, say},
    picture::Picture,
    screen::{
        Target,
        race::{if_stopped, reading},
    },
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::{Context, Request, Rows},
        kit::{
            Cached,
            canvas::Surface,
            icons,
            paint::Still,
            speech::Speaks,
            text, theme,
            widgets::{self, button},
        },
        play::{ClassQuestion, Client, HelpCard, Picking, PlayView, Starting, players, result, seats, tokens},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct RaceView {
    picture: Cached<u64, Still>,
    picking: Picking,
    /// In the panel's list, by its place among the targets.
    pointed_move: Option<usize>,
    /// After an undo the next question waits to be asked for, or undo could go back no further.
    was_undone: bool,
    confirming_stop: bool,
    testing: TestingTools,
    class: ClassQuestion,
}

impl PlayView for RaceView {
    type Game = Board;

    fn turn(&self, client: &Client<Board>) -> Option<Seat> {
        Some(scene::shown_turn(client))
    }

    fn places(board: &Board, event: &Event) -> Cells {
        event.cells(&board.design).into_iter().filter_map(|cell| board.design.pos(cell)).collect()
    }

    fn holds(&self, _: &View<Board>, _: bool) -> bool {
        self.class.spread.is_some()
    }

    fn update(&mut self, client: &mut Client<Board>, context: &mut Context) {
        self.class = client.class_question();
        if self.class.spread.is_some() {
            skip_verdict(client);
        }
        let is_asking = matches!(client.view.position.phase, Phase::Ask(_));
        self.was_undone &= is_asking;
        if is_asking
            && !self.was_undone
            && self.class.spread.is_none()
            && !client.view.is_paused
            && client.person_asked().is_some()
        {
            client.choose(Choice::Question, context);
        }
        if matches!(client.upcoming().0, [Event::Out { .. }, ..]) && client.view.board.design.is_lost_by_all_at_once() {
            client.hurry();
        }
        // A person can answer at once. The pause is for reading a computer's question.
        let is_for_people = client.view.awaited.is_some() || self.class.turnout.is_some();
        if is_for_people && matches!(client.upcoming().0, [Event::Questioned { .. }]) {
            client.hurry();
        }
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, client: &mut Client<Board>, context: &mut Context) {
        surface.paint_still(self.picture.get(client.revision(), || scene::board(client).into()));
        let mut pieces = Picture::default();
        let screen = client.screen();
        let under_pointer = |target: &&Target| surface.pointer.is_some_and(|point| target.contains(point));
        let mut pointed: Vec<_> = screen.targets.iter().filter(under_pointer).collect();
        if pointed.is_empty() {
            pointed.extend(self.pointed_move.and_then(|index| screen.targets.get(index)));
        }
        moves::light(&mut pieces, &screen.targets, &pointed);
        let flight = scene::pieces(&mut pieces, client);
        moves::keys(&mut pieces, &screen.targets, &pointed);
        surface.paint(&pieces);
        if let Some(flight) = flight {
            tokens::paint_flight(surface, &flight, client.upcoming().1);
        }
        reveal::paint(surface, client);
        // The banner says what a move does, and a tip would hide its way.
        if pointed.iter().all(|target| target.way.is_none()) {
            telling::explain_cell(surface, client);
        }
        if let Some(text) = telling::announcement(client, &pointed, ui.language()) {
            surface.banner(&text, theme::BANNER);
        }
        if !screen.targets.is_empty() {
            surface.paint_cursor();
        }
        self.picking.ui(surface, &screen.targets, client, context);
        reading_ui(surface, client);
        self.stop_ui(ui, client, context);
        if let Some(shown) = Shown::now(client, &self.class) {
            surface.response.surrender_focus();
            question::ui(ui.ctx(), surface.response.rect.top(), shown, &self.class, client, context);
        } else {
            result::ui(surface, client, context, wrong_answers_ui);
        }
    }

    fn side_ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        turn::turn_ui(ui, client, context);
        self.pointed_move = moves::list_ui(ui, client, context);
        if context.settings.testing_tools {
            self.testing.ui(ui, client, context);
        }
        tokens::shared_ui(ui, &client.screen().extras.shared, client.language());
        players::ui(ui, scene::shown_turn(client), client, context);
        if !client.shows_result() {
            wrong_answers_ui(ui, client, context);
        }
        context.button(ui, Command::StopGame, self.can(Command::StopGame, client), |button| button);
    }

    fn can(&self, command: Command, client: &Client<Board>) -> Availability {
        match command {
            Command::StopGame => only_if(!client.latest().status.is_over(), message!("game-over")),
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, _: &mut Client<Board>, _: &mut Context) {
        self.confirming_stop = command == Command::StopGame;
    }

    fn undone(&mut self) {
        self.was_undone = true;
    }
}

impl Starting for RaceView {
    fn seating(board: &Board, last: &[Player]) -> Vec<Player> {
        seating::fitted(board, last)
    }

    fn cards(design: &Design) -> Vec<HelpCard> {
        cards::all(design)
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        seats::table_ui(ui, board, players, 1..=board.design.most_players());
    }
}

/// The spread tells it already.
fn skip_verdict(client: &mut Client<Board>) {
    let (events, upcoming) = (client.view.events.len(), client.upcoming().0);
    let verdict = upcoming.iter().rposition(|event| matches!(event, Event::Answered { .. }));
    if let Some(next) = verdict.map(|verdict| events - upcoming.len() + verdict + 1) {
        client.show_from(next);
    }
    client.put_away();
}

fn wrong_answers_ui(ui: &mut Ui, client: &Client<Board>, context: &mut Context) {
    let has_any = client.past().iter().any(|event| matches!(event, Event::Answered { is_right: false, .. }));
    if has_any && button(&say!(ui, "race-play-save-wrong")).icon(icons::ICON_DOWNLOAD).clicked(ui) {
        let rows = quiz::wrong_answers(client.latest());
        context.requests.push(Request::SaveRows(Rows {
            title: None,
            name: message!("class-wrong-answers-file-name"),
            rows,
        }));
    }
}

fn reading_ui(surface: &Surface, client: &mut Client<Board>) {
    let board = client.view.board.clone();
    let Some(reading) = client.reading().and_then(|(_, event)| reading(&board.design, &event)) else { return };
    let title = board.design.language().say(&reading.heading(&client.view.player(reading.seat).name));
    widgets::overlay(&surface.response, &title, |ui| {
        widgets::dialog_body(ui, |ui| {
            ui.label(egui::RichText::new(text::whole(reading.text)).size(19.0));
        });
        if widgets::only_answer(ui, &say!(ui, "app-carry-on")) {
            client.put_away();
        }
    });
}

impl RaceView {
    fn stop_ui(&mut self, ui: &Ui, client: &mut Client<Board>, context: &mut Context) {
        if !self.confirming_stop {
            return;
        }
        let text = client.view.board.design.language().say(&if_stopped(&client.view.board.design));
        let answer = widgets::confirm(
            ui.ctx(),
            &say!(ui, "race-play-stop-now"),
            button(&say!(ui, "race-play-stop")),
            button(&say!(ui, "race-play-play-on")).primary(),
            |ui| {
                ui.label(text);
            },
        );
        self.confirming_stop = answer.is_none();
        if answer == Some(true) {
            client.put_away();
            client.catch_up();
            client.rule(Ruling::Stop, context);
        }
    }
}
