//! Playing a mystery: the board, and what comes up over it.

use super::{
    cards::cards_ui,
    notes::Notes,
    privacy::Privacy,
    scene,
    side::{self, TurnPanel},
    story::Story,
    theory::Theory,
};
use crate::{
    engine::{Cells, Player, Pos, View, words},
    games::mystery::{Board, Category, Choice, Design, Event, Phase},
    host::Hosted,
    picture::{
        Picture,
        mystery::{self as art, Furnishing},
        pawn::Pawn,
    },
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of},
            sound::Effect,
            theme, widgets,
        },
        play::{HelpCard, PlayView, Staging, Starting, Table, Turn, seats},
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
        if self.story.overlay_ui(surface, &table.view) || self.privacy.overlay_ui(surface, table, context) {
            return;
        }
        let Some(envelope) = table.view.position.envelope.filter(|_| table.shows_result()) else { return };
        widgets::overlay(&surface.response, &table.view.result_title(), |ui| {
            let (view, winner) = (&table.view, table.view.status.winner());
            ui.label("The envelope held:");
            cards_ui(ui, &view.board, envelope, 84.0, None);
            let rows = view.position.final_standings(winner).into_iter().map(|(seat, standing)| {
                let suspect = view.position.detective(seat).suspect;
                (seat, art::pawn(&view.board.design, suspect.index()), standing.to_owned())
            });
            seats::standings_ui(ui, view, surface.response.rect.height() - 310.0, rows);
            table.result_buttons(ui, context);
        });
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
    fn update(&mut self, table: &mut Table<Board>, context: &mut Context) {
        self.privacy.update(table, context);
    }

    fn turn(&self, table: &Table<Board>) -> Option<Turn> {
        let player = table.view.player(self.privacy.named_seat(table));
        let pawn = art::pawn(&table.view.board.design, player.piece.into());
        Some(Turn { pawn, name: player.name.clone(), prompt: side::prompt(&self.privacy, table).into() })
    }

    fn places(board: &Board, event: &Event) -> Cells {
        event.journey().into_iter().flat_map(|(.., place)| board.cells_at(place)).collect()
    }

    fn cursor_start(table: &Table<Board>) -> Option<Pos> {
        let cells = table.view.board.cells_at(table.view.position.here());
        cells.get(cells.len() / 2).copied()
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
        self.notes.panel_ui(ui, &mut self.privacy, table, &context.jobs);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        side::can(command, &self.privacy, table)
    }

    fn run(&mut self, command: Command, table: &mut Table<Board>, context: &mut Context) {
        match command {
            Command::Suggest => {
                let room = table.view.position.here().room();
                self.turn.theory = room.map(|room| Theory::suggestion(table.view.board.room_card(room)));
            }
            Command::Accuse => self.turn.theory = Some(Theory::default()),
            _ => {
                table.choose(if command == Command::Roll { Choice::Roll } else { Choice::End }, context);
            }
        }
    }

    fn undone(&mut self) {
        self.turn.theory = None;
    }
}

impl Starting for MysteryView {
    fn seating(board: &Board, last: &[Player]) -> Vec<Player> {
        let named = |player: &Player| {
            let suspect = board.design.suspects.get(usize::from(player.piece))?;
            let has_own_name = player.is_person() && !player.name.is_empty();
            Some(Player { name: if has_own_name { &player.name } else { &suspect.name }.clone(), ..player.clone() })
        };
        let mut players: Vec<_> = last.iter().filter_map(named).collect();
        players.sort_by_key(|player| player.piece);
        players
    }

    /// A suspect's name belongs to its design, so it is left out.
    fn remembered(board: &Board, players: &[Player]) -> Vec<Player> {
        let mut players = players.to_vec();
        for player in players.iter_mut().filter(|player| board.pawn_name(player.piece).as_ref() == Some(&player.name)) {
            player.name.clear();
        }
        players
    }

    fn cards(design: &Design) -> Vec<HelpCard> {
        let counts = [design.suspects.len(), design.weapons.len(), design.rooms.len()];
        let bounds = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1.0, 1.3));
        let deck =
            Category::ALL.into_iter().zip(counts).flat_map(|(kind, count)| (0..count).map(move |index| (kind, index)));
        let card = |(which, name): (_, &str)| {
            let (mut picture, name) = (Picture::default(), words::brief(name));
            art::card(&mut picture, design, which, &name, bounds);
            HelpCard { picture, bounds, name, effect: None }
        };
        deck.zip(design.card_names()).map(card).collect()
    }

    fn pawn(board: &Board, piece: u8) -> Option<Pawn> {
        Some(art::pawn(&board.design, piece.into()))
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        side::seats_ui(ui, board, players);
    }
}
