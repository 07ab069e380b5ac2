//! One open design, in Design and in Play.

use super::{
    command::{Availability, Command, Unavailable, only_if},
    context::Context,
    design::{DesignOf, Designer, Document, Editor},
    kit::{
        icons, theme,
        widgets::{self, action},
    },
    mystery, pairs,
    play::{Match, PlayView, seats},
    race,
};
use crate::{
    engine::{Control, Editable, Game, Level, Photo, Player, Playthrough, RuleSection},
    games::{AnyDesign, Kind, Listed},
    store::game_file::{ResumeError, SavedGame},
};
use egui::{Key, Ui};

const NOT_PLAYABLE: &str = "The design has errors. They are listed under the board in Design.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Design,
    Play,
}

/// An open design of any game, as the shell sees it.
pub trait Workspace {
    fn ui(&mut self, ui: &mut Ui, context: &mut Context);
    fn can(&self, command: Command) -> Availability;
    fn is_on(&self, command: Command) -> bool;
    fn run(&mut self, command: Command, context: &mut Context);
    fn paste(&mut self, text: &str, context: &mut Context);
    fn receive_photo(&mut self, photo: Photo);
    fn tools(&self) -> Vec<(&'static str, Key)>;
    fn mode(&self) -> Mode;

    fn kind(&self) -> Kind;
    fn title(&self) -> &str;
    fn page(&self) -> usize;
    fn design(&self) -> AnyDesign;
    fn how_to_play(&self) -> Vec<RuleSection>;
    /// Replaces the design as one undo step, unless it is of another game.
    fn replace(&mut self, design: AnyDesign, context: &Context) -> bool;
    /// A number that changes with the design, while it has unsaved changes.
    fn unsaved_stamp(&self) -> Option<u64>;
    fn set_saved(&mut self, saved: bool);

    fn game(&self) -> Option<SavedGame>;
    /// A number that changes with the game, while one is under way.
    fn unfinished_stamp(&self) -> Option<u64>;
    fn unfinished_game(&self) -> Option<SavedGame>;
    fn resume(&mut self, game: &SavedGame) -> Result<(), ResumeError>;

    #[cfg(test)]
    fn screen_from_board(&self) -> Option<egui::emath::TSTransform>;
}

/// A design that is not `safe` exists nowhere else, so it counts as modified.
pub fn open(design: AnyDesign, safe: bool, context: &Context) -> Box<dyn Workspace> {
    match design {
        AnyDesign::Race(design) => Open::<race::RaceEditor, race::RaceView>::boxed(design, safe, context),
        AnyDesign::Pairs(design) => Open::<pairs::PairsEditor, pairs::PairsView>::boxed(design, safe, context),
        AnyDesign::Mystery(design) => {
            Open::<mystery::MysteryEditor, mystery::MysteryView>::boxed(design, safe, context)
        }
    }
}

struct Open<E: Editor, V: PlayView<Game = E::Game>> {
    designer: Designer<E>,
    mode: Mode,
    current: Option<Match<V>>,
    /// The unfinished game that the current one replaced.
    earlier: Option<Match<V>>,
    /// The seating being chosen.
    seating: Option<Vec<Player>>,
    /// How many players the design asked for when a game was last started.
    players_asked: Option<usize>,
}

impl<E: Editor, V: PlayView<Game = E::Game>> Open<E, V> {
    fn boxed(design: DesignOf<E>, safe: bool, context: &Context) -> Box<dyn Workspace> {
        let mut document = Document::<E::Game>::new(design, safe);
        document.refresh(context);
        let players_asked = document.board().map(|board| board.default_players().len());
        Box::new(Self {
            designer: Designer::new(document),
            mode: Mode::Design,
            current: None,
            earlier: None,
            seating: None,
            players_asked,
        })
    }

    fn playing(&self) -> Option<&Match<V>> {
        self.current.as_ref().filter(|_| self.mode == Mode::Play)
    }

    fn is_unfinished(game: &Match<V>) -> bool {
        game.table.whole_game().is_under_way() && !game.table.whole_game().status().is_over()
    }

    /// The game to offer again: the current one once it is under way, and until then the one that it replaced.
    fn unfinished(&self) -> Option<&Match<V>> {
        self.current.iter().chain(&self.earlier).find(|game| Self::is_unfinished(game))
    }

    /// The last seating, grown or cut to size if the designer has since changed the number of players.
    fn last_seating(&mut self, board: &E::Game, context: &mut Context) -> Vec<Player> {
        let asked = board.default_players();
        let resized = self.players_asked.replace(asked.len()).is_some_and(|before| before != asked.len());
        let Some(last) = context.settings.seating.get_mut(&E::Game::KIND) else { return asked };
        if resized {
            let newcomers: Vec<_> =
                asked.iter().filter(|new| last.iter().all(|old| old.piece != new.piece)).cloned().collect();
            last.extend(newcomers);
            last.truncate(asked.len());
        }
        Some(V::seating(board, last)).filter(|players| board.start(players).is_ok()).unwrap_or(asked)
    }

    /// Starts a game on the design as it is now: with the last seating unless one is given, and perhaps at one page.
    fn start(&mut self, players: Option<Vec<Player>>, page: Option<usize>, context: &mut Context) {
        let Some(board) = self.designer.document.board().cloned() else { return context.toast(NOT_PLAYABLE) };
        let players = players.unwrap_or_else(|| self.last_seating(&board, context));
        match Playthrough::new(board, (context.env.seed)(), players) {
            Ok(mut game) => {
                if let Some(page) = page {
                    V::skip_to_page(&mut game, page);
                }
                self.earlier =
                    self.current.replace(Match::new(game)).filter(Self::is_unfinished).or(self.earlier.take());
                self.enter_play();
            }
            Err(illegal) => context.toast(illegal),
        }
    }

    fn enter_play(&mut self) {
        self.designer.leave();
        self.mode = Mode::Play;
    }

    /// Whether going to Play carries on with the current game. A solution being watched is not one.
    fn resumes(&self) -> bool {
        let game = self.current.as_ref().map(|current| current.table.whole_game());
        game.is_some_and(|game| {
            *game.board().design() == self.designer.document.design && (V::HAS_SEATS || game.players()[0].is_person())
        })
    }

    fn earlier_game_ui(&mut self, ui: &mut Ui) {
        egui::Panel::top("earlier")
            .frame(theme::panel(ui).fill(theme::palette(ui).accent_wash).inner_margin(egui::vec2(12.0, 5.0)))
            .show(ui, |ui| {
                let buttons = |ui: &mut Ui| {
                    if action("Let it go").clicked(ui) {
                        self.earlier = None;
                    }
                    if action("Go back to it").icon(icons::ICON_HISTORY).clicked(ui) {
                        self.current = self.earlier.take();
                    }
                };
                widgets::split_row(ui, buttons, |ui| {
                    widgets::one_line(ui, "This is a new game. The one before it is not finished.")
                });
            });
    }

    fn seating_ui(&mut self, context: &mut Context) {
        let Some((players, board)) = self.seating.as_mut().zip(self.designer.document.board()) else { return };
        let answer = seats::dialog::<V>(&context.egui, board, players);
        if let Some(players) = self.seating.take_if(|_| answer.is_some()).filter(|_| answer == Some(true)) {
            context.settings.seating.insert(E::Game::KIND, players.clone());
            self.start(Some(players), None, context);
        }
    }
}

impl<E: Editor, V: PlayView<Game = E::Game>> Workspace for Open<E, V> {
    fn ui(&mut self, ui: &mut Ui, context: &mut Context) {
        if self.mode == Mode::Play && self.earlier.is_some() {
            self.earlier_game_ui(ui);
        }
        ui.push_id((E::Game::KIND.name(), self.mode == Mode::Play), |ui| {
            match self.current.as_mut().filter(|_| self.mode == Mode::Play) {
                Some(game) => game.ui(ui, context),
                None => self.designer.ui(ui, context),
            }
        });
        self.seating_ui(context);
    }

    fn can(&self, command: Command) -> Availability {
        let playable = || only_if(self.designer.document.board().is_some(), NOT_PLAYABLE);
        match (command, self.playing()) {
            (Command::SwitchMode, Some(_)) => Ok(()),
            (Command::SwitchMode | Command::NewGame, _) => playable(),
            (Command::Seats, _) if V::HAS_SEATS => playable(),
            (Command::SaveGame, _) => only_if(self.current.is_some(), "No game has been started."),
            (Command::Tool(_), Some(_)) => Err(Unavailable::Hidden),
            (_, Some(game)) => game.can(command),
            (_, None) => self.designer.can(command),
        }
    }

    fn is_on(&self, command: Command) -> bool {
        self.playing()
            .map_or_else(|| self.designer.is_on(command), |game| command == Command::Pause && game.table.paused)
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.designer.document.refresh(context);
        match command {
            Command::SwitchMode if self.mode == Mode::Play => self.mode = Mode::Design,
            Command::SwitchMode if self.resumes() => self.enter_play(),
            Command::SwitchMode | Command::NewGame => self.start(None, None, context),
            Command::PlayPage => self.start(None, Some(self.designer.page()), context),
            Command::WatchPage => {
                let computer =
                    Player { name: "Computer".into(), control: Control::Computer(Level::default()), piece: 0 };
                self.start(Some(vec![computer]), Some(self.designer.page()), context);
            }
            Command::Seats => {
                self.seating = self.designer.document.board().cloned().map(|board| self.last_seating(&board, context))
            }
            _ => match self.current.as_mut().filter(|_| self.mode == Mode::Play) {
                Some(game) => game.run(command, context),
                None => self.designer.run(command, context),
            },
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if self.mode == Mode::Design {
            self.designer.paste(text, context);
        }
    }

    fn receive_photo(&mut self, photo: Photo) {
        self.designer.receive_photo(photo);
    }

    fn tools(&self) -> Vec<(&'static str, Key)> {
        E::TOOLS.iter().map(|tool| (tool.name, tool.key)).collect()
    }

    fn mode(&self) -> Mode {
        self.mode
    }

    fn kind(&self) -> Kind {
        E::Game::KIND
    }

    fn title(&self) -> &str {
        self.designer.document.design.title()
    }

    fn page(&self) -> usize {
        self.designer.page()
    }

    fn design(&self) -> AnyDesign {
        E::Game::wrap(self.designer.document.design.clone())
    }

    fn how_to_play(&self) -> Vec<RuleSection> {
        E::Game::how_to_play(
            self.playing().map_or(&self.designer.document.design, |game| game.table.game.board().design()),
        )
    }

    fn replace(&mut self, design: AnyDesign, context: &Context) -> bool {
        let Some(design) = E::Game::unwrap(design) else { return false };
        let document = &mut self.designer.document;
        document.commit();
        document.design = design;
        document.commit();
        document.refresh(context);
        true
    }

    fn unsaved_stamp(&self) -> Option<u64> {
        self.designer.document.is_modified().then(|| self.designer.document.revision())
    }

    fn set_saved(&mut self, saved: bool) {
        self.designer.document.set_saved(saved);
    }

    fn game(&self) -> Option<SavedGame> {
        self.current.as_ref().map(|current| SavedGame::of(current.table.whole_game()))
    }

    fn unfinished_stamp(&self) -> Option<u64> {
        self.unfinished().map(|game| game.table.stamp())
    }

    fn unfinished_game(&self) -> Option<SavedGame> {
        self.unfinished().map(|game| SavedGame::of(game.table.whole_game()))
    }

    fn resume(&mut self, game: &SavedGame) -> Result<(), ResumeError> {
        self.current = Some(Match::new(game.resume()?));
        self.enter_play();
        Ok(())
    }

    #[cfg(test)]
    fn screen_from_board(&self) -> Option<egui::emath::TSTransform> {
        self.playing().map_or(&self.designer.canvas, |game| &game.canvas).screen_from_board()
    }
}
