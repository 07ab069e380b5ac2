//! Playing a mystery: whose secrets are on screen, and moving on the board.

use super::{notes::Notes, scene, side, theory::Theory};
use crate::{
    engine::{Game, Player, Seat},
    games::mystery::{Action, Board, Card, CardSet, Event, Phase},
    picture::{
        Picture,
        mystery::{self as art, Furnishing},
    },
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of},
            sound::Effect,
            theme,
            widgets::{self, action},
        },
        play::{PlayView, Table},
    },
};
use egui::Ui;

#[derive(Default)]
pub struct MysteryView {
    house: Cached<(), (Picture, Furnishing)>,
    /// Where the roll reaches, by position.
    reach: Cached<u64, Picture>,
    /// The person who has the screen.
    viewer: Option<Seat>,
    /// Cards that one person alone may see, until they put them down.
    secret: Option<Secret>,
    pub(super) theory: Option<Theory>,
    pub(super) typed_dice: [u8; 2],
    notes: Notes,
}

struct Secret {
    seat: Seat,
    title: String,
    cards: CardSet,
}

/// The only person at the table, who need hide from nobody.
fn only_person(table: &Table<Board>) -> Option<Seat> {
    let mut people = Seat::all(table.game.players().len()).filter(|&seat| table.game.player(seat).is_person());
    people.next().filter(|_| people.next().is_none())
}

impl MysteryView {
    /// The person who must take the screen before anything more can happen.
    fn awaited(&self, table: &Table<Board>) -> Option<Seat> {
        self.secret
            .as_ref()
            .map(|secret| secret.seat)
            .or(table.person_asked())
            .filter(|&seat| Some(seat) != self.viewer)
    }

    /// The person at the screen, if the game is waiting for their choice.
    pub(super) fn acting(&self, table: &Table<Board>) -> Option<Seat> {
        table.person_asked().filter(|&seat| Some(seat) == self.viewer && self.secret.is_none())
    }

    pub(super) fn allows(&self, table: &Table<Board>, action: &Action) -> Availability {
        only_if(self.acting(table).is_some(), "It is not your move.")?;
        Ok(table.game.board().permits(table.game.state(), action)?)
    }

    fn overlays_ui(&mut self, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let (board, state) = (table.game.board().clone(), table.game.state());
        if let Some(seat) = self.awaited(table) {
            let name = &table.game.player(seat).name;
            widgets::overlay(&surface.response, &format!("Pass the screen to {name}"), |ui| {
                ui.label("Everyone else, look away: their cards and notes come next.");
                if widgets::answers(ui, [action("Only I am looking").primary()]).is_some() {
                    self.viewer = Some(seat);
                    ui.ctx().request_repaint();
                }
            });
        } else if let Some(secret) = &self.secret {
            let mut seen = false;
            widgets::overlay(&surface.response, &secret.title, |ui| {
                side::cards_ui(ui, &board, secret.cards, 84.0, None);
                seen = widgets::answers(ui, [action("Got it").primary()]).is_some();
            });
            if self.secret.take_if(|_| seen).is_some() {
                table.hurry();
            }
        } else if let (Some(seat), Phase::Show { cards, .. }) = (self.acting(table), state.phase) {
            let (held, mut shown) = (state.detective(seat).hand & cards, None::<Card>);
            widgets::overlay(
                &surface.response,
                &format!("Show {} one card", table.game.player(state.turn).name),
                |ui| {
                    ui.label(format!("They suggested {}.", board.theory(cards)));
                    shown = side::cards_ui(ui, &board, held, 84.0, Some("Show"));
                },
            );
            if let Some(card) = shown {
                table.act(Action::Show(card), context);
            }
        } else if table.shows_result() {
            let title = table
                .game
                .status()
                .winner()
                .map_or("Nobody wins".into(), |seat| format!("{} wins!", table.game.player(seat).name));
            let envelope = state.envelope;
            widgets::overlay(&surface.response, &title, |ui| {
                ui.label("The envelope held:");
                side::cards_ui(ui, &board, envelope, 84.0, None);
                table.result_buttons(ui, context);
            });
        }
    }

    fn banner(&self, table: &Table<Board>) -> Option<String> {
        let game = &table.game;
        match (self.acting(table), game.state().phase) {
            _ if table.paused => Some("Paused. Press P to go on.".into()),
            (Some(_), Phase::Walk) => Some("Click a lit cell or room.".into()),
            _ => game.board().describe(table.past().last()?, game.players(), self.viewer),
        }
    }
}

impl PlayView for MysteryView {
    type Game = Board;

    const NO_UNDO: &'static str = "Only a move can be taken back, never a die or a secret.";

    fn staging(event: &Event) -> (f32, Option<Effect>) {
        match event {
            Event::Dealt => (0.0, None),
            Event::Rolled { .. } => (0.6, Some(Effect::Dice)),
            Event::Walked { path, .. } => (0.25 + 0.08 * path.len() as f32, Some(Effect::Step)),
            Event::Carried { .. } => (0.6, None),
            Event::Passed { .. } => (0.6, None),
            Event::Suggested { .. } | Event::Accused { .. } => (1.7, Some(Effect::Card)),
            Event::Showed { .. } | Event::Unrefuted => (1.2, Some(Effect::Match)),
            Event::Wrong { .. } => (1.5, Some(Effect::Lose)),
            Event::Ended { winner, .. } => (0.6, Some(if winner.is_some() { Effect::Win } else { Effect::Lose })),
        }
    }

    fn begin(&mut self, event: &Event, table: &Table<Board>) {
        let secret = match *event {
            Event::Showed { seat, to, card } => {
                Secret { seat: to, title: format!("{} shows you", table.game.player(seat).name), cards: card.into() }
            }
            Event::Wrong { seat, envelope } => {
                Secret { seat, title: "You are wrong, and out. It was:".into(), cards: envelope }
            }
            _ => return,
        };
        self.secret = Some(secret).filter(|secret| table.game.player(secret.seat).is_person() && !table.is_review());
    }

    fn holds(&self, _: &Table<Board>) -> bool {
        self.secret.is_some()
    }

    fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// Among several people, the screen goes blank as soon as its holder has nothing more to do or to see.
    fn update(&mut self, table: &mut Table<Board>, _: f32, _: &mut Context) {
        let (state, to_act) = (table.game.state(), table.game.status().to_act());
        let another_person_acts =
            |viewer| to_act.is_some_and(|seat| seat != viewer && table.game.player(seat).is_person());
        let about_to_see = |viewer| {
            table.upcoming().0.iter().any(|event| matches!(*event, Event::Wrong { seat, .. } if seat == viewer))
        };
        let keeps = |&viewer: &Seat| match &self.secret {
            Some(secret) => secret.seat == viewer,
            None => {
                about_to_see(viewer)
                    || to_act == Some(viewer)
                    || (state.turn == viewer && to_act.is_some() && !another_person_acts(viewer))
            }
        };
        self.viewer = only_person(table).or(self.viewer.filter(keeps));
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let board = table.game.board().clone();
        let walking = self.acting(table).is_some() && table.game.state().phase == Phase::Walk;
        if let Some(point) = surface.clicks().last().filter(|_| self.acting(table).is_some()) {
            let (state, place) = (table.game.state(), board.place_at(cell_of(point)));
            let passage = place
                .and_then(|place| place.room())
                .filter(|room| state.phase == Phase::Start && board.passages_from(state.here()).contains(room));
            if let Some(action) = passage.map(Action::Passage).or(place.map(Action::Go)) {
                table.act(action, context);
            }
        }
        let (house, furnishing) = self.house.get((), || {
            let furnishing = Furnishing::new(&board.design);
            (art::house(&board.design, &furnishing), furnishing)
        });
        surface.paint(house);
        if walking {
            surface.paint(self.reach.get(table.position(), || {
                scene::reach(&board.design, table.game.state().targets.iter().map(|target| target.place))
            }));
        }
        let mut pieces = Picture::default();
        scene::pieces(&mut pieces, table, furnishing);
        surface.paint(&pieces);
        surface.paint_cursor();
        if let Some(text) = self.banner(table) {
            surface.banner(&text, theme::NEWS);
        }
        self.overlays_ui(surface, table, context);
        self.theory_ui(ui, table, context);
    }

    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        self.turn_ui(ui, table, context);
        side::players_ui(ui, table, context);
    }

    fn extra_panel_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        self.notes.panel_ui(ui, self.viewer, table, &context.jobs);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        match command {
            Command::Roll => self.allows(table, &Action::Roll(None)),
            Command::EndTurn => self.allows(table, &Action::End),
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, table: &mut Table<Board>, context: &mut Context) {
        table.act(if command == Command::Roll { Action::Roll(None) } else { Action::End }, context);
    }

    fn can_undo(&self, table: &Table<Board>) -> Availability {
        only_if(table.person_to_act().is_some() && table.person_to_act() == self.viewer, Self::NO_UNDO)
    }

    fn undone(&mut self, _: &mut Table<Board>) {
        self.theory = None;
    }

    /// Names belong to the design, so only who plays which suspect carries over.
    fn seating(board: &Board, last: &[Player]) -> Vec<Player> {
        let named = |player: &Player| {
            Some(Player { name: board.design.suspects.get(usize::from(player.piece))?.name.clone(), ..player.clone() })
        };
        let mut players: Vec<_> = last.iter().filter_map(named).collect();
        players.sort_by_key(|player| player.piece);
        players
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        side::seats_ui(ui, board, players);
    }
}
