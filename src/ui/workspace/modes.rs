//! A design's editor, the games begun from it, and the switch between them.

use super::any_game::{GameFile, Mode, Workspace};
use crate::{
    engine::{Control, Designed, Editable, Illegal, Level, Photo, Player, Playthrough, RuleSection, Ruleset, Session},
    games::{AnyDesign, Kind, Listed},
    host::{Hosted, LessonOrder, Order},
    language::{Message, message},
    store::game_file::SavedGame,
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        design::{DesignOf, Designer, Document, WholeEditor},
        hosting::Party,
        play::{HelpCard, Link, Opening, PlayScreen, Starting, seats},
    },
};
use egui::{Key, Ui};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub(super) const NOT_PLAYABLE: Message = message!("play-has-errors");

pub struct Modes<E: WholeEditor, V: Starting<Game = E::Game>> {
    pub(super) designer: Designer<E>,
    pub(super) mode: Mode,
    pub(super) current: Option<Begun<V>>,
    /// The unfinished games that the current one replaced, the latest last.
    pub(super) earlier: Vec<Begun<V>>,
    /// Letting those go waits for a yes.
    pub(super) is_letting_go: bool,
    /// The seating being chosen.
    seating: Option<Vec<Player>>,
    /// How many players the design asked for when a game was last started.
    players_asked: Option<usize>,
    /// While the current game is hosted.
    pub(super) party: Option<Party<E::Game>>,
    /// It would end a game that phones are playing, and waits for a yes.
    pub(super) confirming: Option<Command>,
}

/// A game that has been begun.
pub(super) struct Begun<V: Starting> {
    pub(super) screen: PlayScreen<V>,
    pub(super) file: Option<GameFile>,
    /// As it was when that file was read or written.
    filed: Option<SavedGame>,
    is_demonstration: bool,
}

impl<V: Starting> Begun<V> {
    pub(super) fn new(session: impl Into<Link<V::Game>>, is_demonstration: bool) -> Self {
        Self { screen: PlayScreen::new(session.into()), file: None, filed: None, is_demonstration }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.screen.client.is_unfinished()
    }
}

impl<E: WholeEditor, V: Starting<Game = E::Game>> Modes<E, V> {
    pub fn new(design: DesignOf<E>, safe: bool, context: &Context) -> Self {
        let mut document = Document::<E::Game>::new(design, safe);
        document.refresh(context);
        let players_asked = document.board().map(|board| board.default_players().len());
        Self {
            designer: Designer::new(document),
            mode: Mode::Design,
            current: None,
            earlier: Vec::new(),
            is_letting_go: false,
            seating: None,
            players_asked,
            party: None,
            confirming: None,
        }
    }

    pub fn resuming(game: Playthrough<E::Game>, context: &Context) -> Self {
        let editing = Self::new(game.board().design().clone(), true, context);
        Self { mode: Mode::Play, current: Some(Begun::new(Session::new(game), false)), ..editing }
    }

    /// Whether there is a choice of who plays. A design with errors cannot tell.
    pub(super) fn has_seats(&self) -> bool {
        self.designer.document.board().is_none_or(|board| !board.has_board_each())
    }

    fn playing(&self) -> Option<&PlayScreen<V>> {
        self.current.as_ref().filter(|_| self.mode == Mode::Play).map(|game| &game.screen)
    }

    fn unfinished(&self) -> impl Iterator<Item = &Begun<V>> {
        self.earlier.iter().chain(&self.current).filter(|game| game.is_unfinished())
    }

    /// Who played last, here or else in any game of this kind. Several people stay together from design to design, but
    /// someone alone gets the computers that the design is for. A change to its number of players counts for anyone.
    pub(super) fn last_seating(&mut self, board: &E::Game, context: &mut Context) -> Vec<Player> {
        let asked = board.default_players();
        let resized = self.players_asked.replace(asked.len()).is_some_and(|before| before != asked.len());
        let remembered = context.settings.seating.get_mut(&E::Game::KIND);
        let view = self.current.as_ref().map(|game| &game.screen.client.view);
        let mut here = view.map(|view| V::remembered(&view.board, &view.players));
        let (mut last, is_from_elsewhere) = (None, here.is_none());
        for players in remembered.into_iter().chain(&mut here) {
            if resized {
                fill_seats(players, &asked);
            }
            let mut seated = V::seating(board, players);
            if is_from_elsewhere && seated.iter().filter(|player| player.is_person()).count() < 2 {
                fill_seats(&mut seated, &asked);
            }
            last = Some(V::seating(board, &seated));
        }
        last.filter(|players| board.start(players).is_ok()).unwrap_or(asked)
    }

    /// Starts a game on the design as it is now.
    fn start(&mut self, opening: Opening<E::Game>, context: &mut Context) {
        let Some(board) = self.designer.document.board().cloned() else {
            return context.toast(NOT_PLAYABLE);
        };
        let players = opening.players.unwrap_or_else(|| self.last_seating(&board, context));
        let session = Playthrough::new(board, (context.env.seed)(), players)
            .map(Session::new)
            .and_then(|mut session| opening.ruling.map_or(Ok(()), |ruling| session.rule(ruling)).map(|()| session));
        match session {
            Ok(session) => {
                let replaced = self.current.replace(Begun::new(session, opening.is_demonstration));
                self.earlier.extend(replaced.filter(Begun::is_unfinished));
                self.enter_play();
            }
            Err(illegal) => context.toast(illegal),
        }
    }

    pub(super) fn enter_play(&mut self) {
        self.designer.leave();
        if let Some(game) = &mut self.current {
            // Whoever had the screen when this game was last on it may have gone.
            game.screen.client.set_viewer(None);
        }
        self.mode = Mode::Play;
    }

    /// Whether going to Play carries on with the current game.
    pub(super) fn resumes(&self) -> bool {
        self.current.as_ref().is_some_and(|game| {
            !game.is_demonstration && *game.screen.client.view.board.design() == self.designer.document.design
        })
    }

    fn seating_ui(&mut self, context: &mut Context) {
        let Some((players, board)) = self.seating.as_mut().zip(self.designer.document.board()) else { return };
        let answer = seats::dialog::<V>(&context.egui, board, players);
        match answer.zip(self.seating.take_if(|_| answer.is_some())) {
            Some((seats::Answer::Start, players)) => {
                context.settings.seating.insert(E::Game::KIND, V::remembered(board, &players));
                context.seated.insert(E::Game::KIND);
                self.start(Opening { players: Some(players), ..Opening::default() }, context);
            }
            Some((seats::Answer::Invite, _)) => self.run(Command::Invite, context),
            _ => {}
        }
    }
}

/// Makes the players as many as `asked`. Computers come, and are the first to go.
fn fill_seats(players: &mut Vec<Player>, asked: &[Player]) {
    let unused = asked.iter().filter(|new| players.iter().all(|old| old.piece != new.piece));
    let computer = players.iter().any(Player::is_person).then_some(Control::Computer(Level::default()));
    let newcomers = unused.map(|new| Player { control: computer.unwrap_or(new.control), ..new.clone() });
    players.extend(newcomers.collect::<Vec<_>>());
    while players.len() > asked.len() {
        players.remove(players.iter().rposition(Player::is_computer).unwrap_or(players.len() - 1));
    }
}

impl<E: WholeEditor, V: Starting<Game = E::Game>> Workspace for Modes<E, V> {
    fn ui(&mut self, ui: &mut Ui, context: &mut Context) {
        if let Some(party) = &mut self.party {
            party.bar_ui(ui, self.mode == Mode::Play, context);
        } else if self.mode == Mode::Play && !self.earlier.is_empty() {
            self.earlier_ui(ui);
        }
        ui.push_id((E::Game::KIND, self.mode == Mode::Play), |ui| {
            match self.current.as_mut().filter(|_| self.mode == Mode::Play) {
                Some(_) if let Some(party) = self.party.as_mut().filter(|party| party.has_the_screen()) => {
                    party.ui::<V>(ui, context);
                    self.follow_party();
                }
                Some(game) => game.screen.ui(ui, context),
                None => self.designer.ui(ui, context),
            }
        });
        self.seating_ui(context);
        self.confirmation_ui(context);
    }

    fn mode(&self) -> Mode {
        self.mode
    }

    fn tools(&self) -> Vec<(Message, Key)> {
        E::TOOLS.iter().map(|tool| ((tool.name)(), tool.key)).collect()
    }

    fn can(&self, command: Command) -> Availability {
        let playable = || only_if(self.designer.document.board().is_some(), NOT_PLAYABLE);
        match (command, self.playing()) {
            _ if let Some(available) = self.can_while_hosting(command) => available,
            (Command::SwitchMode, Some(_)) => Ok(()),
            (Command::StopHosting, _) => Err(Unavailable::Hidden),
            (Command::SwitchMode | Command::NewGame | Command::Invite, _) => playable(),
            (Command::Seats, _) if self.has_seats() => playable(),
            (Command::Tool(_) | Command::RewriteRules, Some(_)) => Err(Unavailable::Hidden),
            (_, Some(game)) => game.can(command),
            (_, None) => self.designer.can(command),
        }
    }

    fn is_on(&self, command: Command) -> bool {
        let is_paused = |game: &PlayScreen<V>| self.party.as_ref().map_or(game.client.view.is_paused, Party::is_paused);
        self.playing().map_or_else(|| self.designer.is_on(command), |game| command == Command::Pause && is_paused(game))
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.designer.document.refresh(context);
        match command {
            Command::SwitchMode if self.mode == Mode::Play => self.mode = Mode::Design,
            Command::SwitchMode if self.resumes() => self.enter_play(),
            _ if self.run_for_hosting(command, context) => {}
            Command::SwitchMode | Command::NewGame
                if self.has_seats() && self.current.is_none() && !context.seated.contains(&E::Game::KIND) =>
            {
                self.run(Command::Seats, context)
            }
            Command::SwitchMode | Command::NewGame => self.start(Opening::default(), context),
            _ if let Some(opening) = V::opening(command, self.designer.page()) => self.start(opening, context),
            Command::Seats => {
                self.seating = self.designer.document.board().cloned().map(|board| self.last_seating(&board, context))
            }
            _ => match self.current.as_mut().filter(|_| self.mode == Mode::Play) {
                Some(game) => game.screen.run(command, context),
                None => self.designer.run(command, context),
            },
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if self.mode == Mode::Design {
            self.designer.keep_preview(context);
            self.designer.paste(text, context);
        }
    }

    fn how_to_play(&self) -> (Vec<RuleSection>, Vec<HelpCard>) {
        let design = self.playing().map_or(&self.designer.document.design, |game| game.client.view.board.design());
        let mut cards = V::cards(design);
        // What a card does is a rule, which is the designer's to tell.
        cards.retain(|card| card.effect.is_none() || design.own_wording().is_none());
        (E::Game::how_to_play(design), cards)
    }

    #[cfg(test)]
    fn screen_from_board(&self) -> Option<egui::emath::TSTransform> {
        self.playing().map_or(&self.designer.canvas, |game| &game.canvas).screen_from_board()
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

    fn replace(&mut self, design: AnyDesign, context: &Context) -> bool {
        E::Game::unwrap(design).map(|design| self.designer.document.replace(design, context)).is_some()
    }

    fn compare_with(&mut self, design: AnyDesign, file: String) -> bool {
        E::Game::unwrap(design).map(|design| self.designer.compare_with(design, Some(file))).is_some()
    }

    fn receive_photo(&mut self, photo: Photo) {
        self.designer.receive_photo(photo);
    }

    fn takes_pictures(&self) -> bool {
        E::TAKES_PICTURES && self.mode == Mode::Design
    }

    fn receive_dropped(&mut self, photos: Vec<Photo>, context: &mut Context) {
        self.designer.receive_dropped(photos, context);
    }

    fn keep_preview(&mut self, context: &mut Context) {
        self.designer.keep_preview(context);
    }

    fn unsaved_stamp(&self) -> Option<u64> {
        self.designer.document.is_modified().then(|| self.designer.document.revision())
    }

    fn set_saved(&mut self, saved: bool) {
        self.designer.document.set_saved(saved);
    }

    fn game(&self) -> Option<SavedGame> {
        self.current.as_ref().map(|game| game.screen.client.saved_game())
    }

    fn game_file(&self) -> Option<&GameFile> {
        self.current.as_ref()?.file.as_ref()
    }

    fn set_game_file(&mut self, file: GameFile) {
        if let Some(game) = &mut self.current {
            (game.file, game.filed) = (Some(file), Some(game.screen.client.saved_game()));
        }
    }

    fn unfinished_stamp(&self) -> Option<u64> {
        let revisions: Vec<_> = self
            .unfinished()
            .map(|game| (game.screen.client.save_revision(), game.file.as_ref().and_then(|file| file.on_disk)))
            .collect();
        (!revisions.is_empty()).then(|| FxBuildHasher.hash_one(revisions))
    }

    fn unfinished_games(&self) -> Vec<SavedGame> {
        let unfiled = |game: &Begun<V>| {
            Some(game.screen.client.saved_game())
                .filter(|now| game.filed.as_ref().is_none_or(|filed| !now.stands_as(filed)))
        };
        self.unfinished().filter_map(unfiled).collect()
    }

    fn is_hosted(&self) -> bool {
        self.party.is_some()
    }

    fn has_guests(&self) -> bool {
        self.party.as_ref().is_some_and(Party::has_guests)
    }

    fn file_results(&self) -> Vec<u64> {
        self.party.as_ref().map(Party::file_results).unwrap_or_default()
    }

    fn order_lesson(&mut self, order: LessonOrder) -> Result<(), Illegal> {
        let Some(party) = &mut self.party else { return Ok(()) };
        party.order(Order::Lesson(order))?;
        if matches!(order, LessonOrder::Practise(_)) {
            party.shows_lobby = false;
            self.follow_party();
            self.enter_play();
        }
        Ok(())
    }
}
