//! Taking a workspace's game to the phones, and back.

use super::{
    any_game::Mode,
    modes::{Begun, Modes, NOT_PLAYABLE},
};
use crate::{
    engine::{Designed, Illegal, Playthrough, Session},
    host::{Hosted, Order, Room},
    language::message,
    store::{hosting::Stage, lesson::Answering},
    ui::{
        command::{Availability, Command, only_if},
        context::Context,
        design::WholeEditor,
        hosting::Party,
        kit::widgets::{self, button},
        play::{Link, Starting},
    },
};

impl<E: WholeEditor, V: Starting<Game = E::Game>> Modes<E, V> {
    pub fn resuming_hosted(room: Room<E::Game>, context: &Context) -> Self {
        let mut modes = Self::new(room.session().playthrough().board().design().clone(), true, context);
        modes.sit_down(Party::new(room, context));
        modes
    }

    fn sit_down(&mut self, party: Party<E::Game>) {
        let mut game = Begun::new(Link::Room(party.room.clone()), false);
        game.file = self.current.take().and_then(|game| game.file);
        (self.current, self.party) = (Some(game), Some(party));
        self.enter_play();
    }

    /// A change in the number of seats begins another game, which needs a client of its own.
    pub(super) fn follow_party(&mut self) {
        if let Some(party) = &mut self.party
            && party.has_another_game()
        {
            self.current = Some(Begun::new(Link::Room(party.room.clone()), false));
        }
    }

    /// Nothing changes unless the port opens.
    fn invite(&mut self, context: &mut Context) -> Result<(), Illegal> {
        if let Some(party) = &mut self.party {
            party.listen(context).map_err(|error| error.message())?;
            self.enter_play();
            return Ok(());
        }
        let goes_on = self.resumes() && self.has_seats();
        let under_way = self.current.as_ref().filter(|game| goes_on && game.is_unfinished());
        let under_way = under_way.map(|game| game.screen.client.playthrough()).transpose()?;
        let is_new = under_way.is_none();
        // A new deal, since a hand of the last may have been on the screen.
        let game = match under_way {
            Some(game) => game,
            None => {
                let board = self.designer.document.board().cloned().ok_or(NOT_PLAYABLE)?;
                let players = self.last_seating(&board, context);
                Playthrough::new(board, (context.env.seed)(), players)?
            }
        };
        let mut room = Room::new(game).map_err(|error| error.message())?;
        room.set_answering(Answering::Crowd);
        let mut party = Party::new(room, context);
        party.listen(context).map_err(|error| error.message())?;
        let replaced = self.current.take_if(|_| is_new);
        self.earlier.extend(replaced.filter(Begun::is_unfinished));
        self.sit_down(party);
        Ok(())
    }

    /// With the design as it is now.
    fn rematch(&mut self, context: &mut Context) -> Result<(), Illegal> {
        let Some(party) = &mut self.party else { return Ok(()) };
        let board = self.designer.document.board().cloned().ok_or(NOT_PLAYABLE)?;
        let last = party.room.change(|room| room.rematch(board, (context.env.seed)()))?;
        party.shows_lobby = false;
        self.earlier.extend(Some(Begun::new(Session::new(last), false)).filter(Begun::is_unfinished));
        self.follow_party();
        self.enter_play();
        Ok(())
    }

    fn stop_hosting(&mut self) -> Result<(), Illegal> {
        let Some(party) = &self.party else { return Ok(()) };
        let game = party.room.lock().at_one_screen()?;
        let is_worth_showing = !game.board().has_board_each() && (game.is_unfinished() || game.status().is_over());
        (self.party, self.current) = (None, is_worth_showing.then(|| Begun::new(Session::new(game), false)));
        if !is_worth_showing {
            self.mode = Mode::Design;
        }
        Ok(())
    }

    /// Unless hosting makes no difference to it.
    pub(super) fn can_while_hosting(&self, command: Command) -> Option<Availability> {
        let party = self.party.as_ref()?;
        match command {
            Command::Invite | Command::StopHosting => Some(Ok(())),
            Command::SwitchMode | Command::NewGame | Command::Seats => None,
            _ if self.mode == Mode::Play => party.has_the_screen().then(|| party.can(command)),
            _ => V::opening(command, 0)
                .map(|_| self.designer.can(command).and(only_if(false, message!("hosting-stop-first")))),
        }
    }

    /// Tells whether the command was one for hosting.
    pub(super) fn run_for_hosting(&mut self, command: Command, context: &mut Context) -> bool {
        let Some(party) = &self.party else { return command == Command::Invite && self.carry_out(command, context) };
        let is_under_way = {
            let room = party.room.lock();
            room.stage() != Stage::Lobby && room.is_unfinished()
        };
        match command {
            Command::StopHosting if party.has_guests() => self.confirming = Some(command),
            Command::NewGame | Command::SwitchMode if is_under_way => self.confirming = Some(Command::NewGame),
            Command::Pause => party.order(Order::Pause(!party.is_paused())).unwrap_or_else(|why| context.toast(why)),
            _ => return self.carry_out(command, context),
        }
        true
    }

    fn carry_out(&mut self, command: Command, context: &mut Context) -> bool {
        let outcome = match command {
            Command::Invite | Command::Seats => self.invite(context),
            Command::NewGame | Command::SwitchMode => self.rematch(context),
            Command::StopHosting => self.stop_hosting(),
            _ => return false,
        };
        outcome.unwrap_or_else(|why| context.alert(why));
        true
    }

    pub(super) fn confirmation_ui(&mut self, context: &mut Context) {
        let Some(command) = self.confirming else { return };
        let has_board_each = self.party.as_ref().is_some_and(|party| party.room.lock().has_board_each());
        let [title, text, yes, no] = match command {
            Command::StopHosting => [
                message!("hosting-stop-title"),
                if has_board_each { message!("hosting-stop-loses-boards") } else { message!("hosting-stop-goes-on") },
                message!("app-stop"),
                message!("hosting-keep"),
            ],
            _ => [
                message!("hosting-rematch-title"),
                message!("hosting-rematch-text"),
                message!("page-practise-begin"),
                message!("hosting-play-on"),
            ],
        }
        .map(|message| context.language().say(&message));
        let reply =
            widgets::confirm(&context.egui, &title, button(&yes), button(&no).primary(), |ui| drop(ui.label(text)));
        self.confirming.take_if(|_| reply.is_some());
        if reply == Some(true) {
            self.carry_out(command, context);
        }
    }
}
