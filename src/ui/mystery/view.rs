//! Playing a mystery: the board, and what comes up over it.

use super::{notes::Notes, privacy::Privacy, scene, side, story::Story, theory::Theory};
use crate::{
    engine::{Cells, Player, Pos, Seat, View, words},
    games::mystery::{Board, Category, Choice, Design, Event, Phase},
    language::{Message, say},
    picture::{
        Picture,
        mystery::{self as art, Furnishing},
    },
    screen::Screened,
    ui::{
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of},
            paint::Still,
            theme,
        },
        play::{Client, HelpCard, PlayView, Starting, players, result},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct MysteryView {
    house: Cached<(), (Still, Furnishing)>,
    /// Where the roll reaches, by revision.
    reach: Cached<u64, Still>,
    story: Story,
    privacy: Privacy,
    /// For the testing tools.
    typed_dice: [u8; 2],
    /// The cards that have been picked for the form that is open.
    theory: Theory,
    notes: Notes,
}

fn banner(client: &Client<Board>) -> Option<String> {
    match (client.person_asked(), client.view.position.phase) {
        _ if client.view.is_paused => Some(say!(client.language(), "mystery-paused")),
        (Some(_), Phase::Walk) => Some(say!(
            client.language(),
            "mystery-click-lit",
            room = client.view.board.design.words.one(Category::Room)
        )),
        _ => client.view.describe(client.past().last()?),
    }
}

impl PlayView for MysteryView {
    type Game = Board;

    fn holds(&self, view: &View<Board>, _: bool) -> bool {
        self.story.is_due(view)
    }

    fn update(&mut self, client: &mut Client<Board>, context: &mut Context) {
        self.privacy.update(client, context);
    }

    fn turn(&self, client: &Client<Board>) -> Option<Seat> {
        Some(scene::shown_turn(client))
    }

    fn doing(client: &Client<Board>) -> Option<Message> {
        side::doing(client)
    }

    fn places(board: &Board, event: &Event) -> Cells {
        event.journey().into_iter().flat_map(|(.., place)| board.cells_at(place)).collect()
    }

    fn cursor_start(client: &Client<Board>) -> Option<Pos> {
        let cells = client.view.board.cells_at(client.view.position.here());
        cells.get(cells.len() / 2).copied()
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, client: &mut Client<Board>, context: &mut Context) {
        let (board, revision) = (client.view.board.clone(), client.revision());
        // A click that is on no target goes to the rules too, which say why not.
        if let Some(point) = surface.clicks().last().filter(|_| client.person_asked().is_some()) {
            let (state, place) = (&client.view.position, board.place_at(cell_of(point)));
            let passage = place
                .and_then(|place| place.room())
                .filter(|room| state.phase == Phase::Start && board.passages_from(state.here()).contains(room));
            if let Some(choice) = passage.map(Choice::Passage).or(place.map(Choice::Go)) {
                client.choose(choice, context);
            }
        }
        let (house, furnishing) = self.house.get((), || {
            let furnishing = Furnishing::new(&board.design);
            (art::house(&board.design, &furnishing).into(), furnishing)
        });
        surface.paint_still(house);
        let targets = &client.screen().targets;
        if !targets.is_empty() {
            let reach = || scene::reach(targets.iter().map(|it| (it.cells.clone(), it.dot))).into();
            surface.paint_still(self.reach.get(revision, reach));
        }
        let mut pieces = Picture::default();
        scene::pieces(&mut pieces, client, furnishing);
        surface.paint(&pieces);
        surface.paint_cursor();
        if let Some(text) = banner(client) {
            surface.banner(&text, theme::BANNER);
        }
        if !self.story.overlay_ui(surface, &client.view) && !self.privacy.overlay_ui(surface, client, context) {
            result::ui(surface, client, context, |_, _, _| ());
        }
        match client.form.take().filter(|_| client.person_asked().is_some()) {
            Some(form) => client.form = self.theory.dialog_ui(ui, &form, client, context).then_some(form),
            None => self.theory = Theory::default(),
        }
    }

    fn side_ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        side::ui(ui, &mut self.typed_dice, client, context);
        players::ui(ui, scene::shown_turn(client), client, context);
    }

    fn extra_panel_ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        self.notes.panel_ui(ui, &mut self.privacy, client, &context.jobs);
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
        let is_unnamed = |player: &Player| board.pawn(player.piece).is_some_and(|(_, name)| name == player.name);
        for player in players.iter_mut().filter(|player| is_unnamed(player)) {
            player.name.clear();
        }
        players
    }

    fn cards(design: &Design) -> Vec<HelpCard> {
        let bounds = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1.0, 1.3));
        let card = |(which, name): (_, &str)| {
            let (mut picture, name) = (Picture::default(), words::brief(name));
            art::card(&mut picture, design, which, &name, bounds);
            HelpCard { picture, bounds, name, effect: None }
        };
        design.cards().map(card).collect()
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        side::seats_ui(ui, board, players);
    }
}
