//! Playing a mystery: the board, and what comes up over it.

use super::{
    cards::cards_ui,
    notes::Notes,
    privacy::Privacy,
    scene,
    side::{self, TurnPanel},
    story::Story,
};
use crate::{
    engine::{Player, Ruleset, View},
    games::mystery::{Board, Category, Choice, Event, Phase},
    picture::{
        Picture,
        mystery::{self as art, Furnishing},
        pawn::Pawn,
    },
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of},
            sound::Effect,
            theme, widgets,
        },
        play::{PlayView, Staging, Starting, Table},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct MysteryView {
    house: Cached<(), (Picture, Furnishing)>,
    /// Where the roll reaches, by revision.
    reach: Cached<u64, Picture>,
    story: Story,
    privacy: Privacy,
    turn: TurnPanel,
    notes: Notes,
}

impl MysteryView {
    fn overlays_ui(&mut self, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        if self.story.overlay_ui(surface, &table.view) || self.privacy.overlay_ui(surface, table) {
            return;
        }
        let (board, seen) = (table.view.board.clone(), &table.view.position);
        if let (Some(_), Phase::Show { cards, .. }) = (self.privacy.acting(table), seen.phase) {
            let (held, title) = (seen.hand & cards, format!("Show {} one card", table.view.player(seen.turn).name));
            widgets::overlay(&surface.response, &title, |ui| {
                ui.label(format!("They suggested {}.", board.theory(cards)));
                if let Some(card) = cards_ui(ui, &board, held, 84.0, Some("Show")) {
                    table.choose(Choice::Show(card), context);
                }
            });
        } else if let Some(envelope) = seen.envelope.filter(|_| table.shows_result()) {
            widgets::overlay(&surface.response, &table.view.result_title(), |ui| {
                ui.label("The envelope held:");
                cards_ui(ui, &board, envelope, 84.0, None);
                table.result_buttons(ui, context);
            });
        }
    }

    fn banner(&self, table: &Table<Board>) -> Option<String> {
        match (self.privacy.acting(table), table.view.position.phase) {
            _ if table.view.is_paused => Some("Paused. Press P to go on.".into()),
            (Some(_), Phase::Walk) => {
                Some(format!("Click a lit cell or {}.", table.view.board.design.words.one(Category::Room)))
            }
            _ => table.view.describe(table.past().last()?),
        }
    }
}

impl Staging for MysteryView {
    type Game = Board;

    fn sound(event: &Event) -> Option<Effect> {
        Some(match event {
            Event::Dealt | Event::Carried { .. } | Event::Passed { .. } => return None,
            Event::Rolled { .. } => Effect::Dice,
            Event::Walked { .. } => Effect::Step,
            Event::Suggested { .. } | Event::Accused { .. } => Effect::Card,
            Event::Showed { .. } | Event::Unrefuted => Effect::Match,
            Event::Wrong { .. } | Event::Ended { winner: None, .. } => Effect::Lose,
            Event::Ended { .. } => Effect::Win,
        })
    }

    fn begin(&mut self, view: &View<Board>, event: usize) {
        self.privacy.begin(view, event);
    }

    fn holds(&self, view: &View<Board>, _: bool) -> bool {
        self.story.is_due(view) || self.privacy.shown_to().is_some()
    }
}

impl PlayView for MysteryView {
    fn update(&mut self, table: &mut Table<Board>, _: &mut Context) {
        self.privacy.update(table);
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let board = table.view.board.clone();
        let walking = self.privacy.acting(table).is_some() && table.view.position.phase == Phase::Walk;
        if let Some(point) = surface.clicks().last().filter(|_| self.privacy.acting(table).is_some()) {
            let (state, place) = (&table.view.position, board.place_at(cell_of(point)));
            let passage = place
                .and_then(|place| place.room())
                .filter(|room| state.phase == Phase::Start && board.passages_from(state.here()).contains(room));
            if let Some(choice) = passage.map(Choice::Passage).or(place.map(Choice::Go)) {
                table.choose(choice, context);
            }
        }
        let (house, furnishing) = self.house.get((), || {
            let furnishing = Furnishing::new(&board.design);
            (art::house(&board.design, &furnishing), furnishing)
        });
        surface.paint(house);
        if walking {
            surface
                .paint(self.reach.get(table.revision(), || {
                    scene::reach(&board.design, table.view.position.targets.iter().copied())
                }));
        }
        let mut pieces = Picture::default();
        scene::pieces(&mut pieces, table, self.privacy.named_seat(table), furnishing);
        surface.paint(&pieces);
        surface.paint_cursor();
        if let Some(text) = self.banner(table) {
            surface.banner(&text, theme::BANNER);
        }
        self.overlays_ui(surface, table, context);
        let theory = self.turn.theory.take().filter(|_| self.privacy.acting(table).is_some());
        self.turn.theory = theory.and_then(|theory| theory.dialog_ui(ui, table, context));
    }

    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        self.turn.ui(ui, &self.privacy, table, context);
        side::players_ui(ui, self.privacy.named_seat(table), table, context);
    }

    fn extra_panel_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        self.notes.panel_ui(ui, table, &context.jobs);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        match command {
            Command::Roll => self.privacy.allows(table, Choice::Roll),
            Command::EndTurn => self.privacy.allows(table, Choice::End),
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, table: &mut Table<Board>, context: &mut Context) {
        table.choose(if command == Command::Roll { Choice::Roll } else { Choice::End }, context);
    }

    fn can_undo(&self, table: &Table<Board>) -> Availability {
        only_if(table.person_to_act().is_some() && table.person_to_act() == table.view.viewer, Board::NO_UNDO)
    }

    fn undone(&mut self) {
        self.turn.theory = None;
    }
}

impl Starting for MysteryView {
    /// Names belong to the design, so only who plays which suspect carries over.
    fn seating(board: &Board, last: &[Player]) -> Vec<Player> {
        let named = |player: &Player| {
            Some(Player { name: board.design.suspects.get(usize::from(player.piece))?.name.clone(), ..player.clone() })
        };
        let mut players: Vec<_> = last.iter().filter_map(named).collect();
        players.sort_by_key(|player| player.piece);
        players
    }

    fn pawn(board: &Board, piece: u8) -> Option<Pawn> {
        Some(art::pawn(&board.design, piece.into()))
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        side::seats_ui(ui, board, players);
    }
}
