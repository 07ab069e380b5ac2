use super::{invitation::InvitationPanel, lesson, lobby, people::People, ranking, requests};
use crate::{
    engine::Illegal,
    host::{Archivist, Hosted, ListenError, Listener, Order, Room, Server, SharedRoom},
    language::{Arg, message, say},
    store::{FileError, hosting::Stage, results::Archive},
    ui::{
        command::{Availability, Command, Unavailable},
        context::Context,
        kit::{
            icons,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
        play::Starting,
    },
};
use egui::Ui;
use std::{
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

/// A hosted game. One that was opened from a file has no server until Invite is pressed.
pub struct Party<G: Hosted> {
    pub room: SharedRoom<G>,
    serving: Option<(Server, InvitationPanel)>,
    /// In place of a game that has begun.
    pub shows_lobby: bool,
    people: People,
    games: u32,
    /// After `serving`, so that its last copy is made once the port has closed.
    archivist: Archivist,
    archive_failures: Receiver<FileError>,
}

impl<G: Hosted> Party<G> {
    pub fn new(mut room: Room<G>, context: &Context) -> Self {
        let (ctx, games) = (context.egui.clone(), room.games());
        room.watched_until = Duration::MAX;
        room.calendar = context.env.now;
        let (room, (failed, archive_failures)) = (SharedRoom::new(room, move || ctx.request_repaint()), channel());
        let archive = Archive::new(&context.env.data_folder);
        let archivist = Archivist::start(room.clone(), archive, move |error| drop(failed.send(error)));
        Self { room, serving: None, shows_lobby: false, people: People::default(), games, archivist, archive_failures }
    }

    /// Brings its results up to date in the data folder, and gives their ids.
    pub fn file_results(&self) -> Vec<u64> {
        self.archivist.copy_now();
        self.room.lock().results().map(|results| results.id).collect()
    }

    /// Opens the port, unless it is open.
    pub fn listen(&mut self, context: &mut Context) -> Result<(), ListenError> {
        if self.serving.is_none() {
            let known_port = self.room.lock().port;
            let server = Listener::open(&self.room, context.env.network, None)?.serve(self.room.clone(), None);
            if ![0, self.room.lock().port].contains(&known_port) {
                context.toast(message!("hosting-address-changed"));
                self.shows_lobby = true;
            }
            self.serving = Some((server, InvitationPanel::new(context.egui.time())));
        } else {
            self.shows_lobby = true;
        }
        Ok(())
    }

    /// Since this was last asked.
    pub fn has_another_game(&mut self) -> bool {
        let games = self.room.lock().games();
        std::mem::replace(&mut self.games, games) != games
    }

    fn is_in_lobby(&self) -> bool {
        self.shows_lobby || self.room.lock().stage() == Stage::Lobby
    }

    /// Whether it has a screen of its own to show, and not the game's table.
    pub fn has_the_screen(&self) -> bool {
        self.serving.is_none() || self.is_in_lobby() || self.room.lock().has_board_each()
    }

    /// Of the commands for a game, while it has the screen.
    pub fn can(&self, command: Command) -> Availability {
        match command {
            Command::Pause if self.serving.is_some() => Ok(self.room.lock().permits(&Order::Pause(true))?),
            _ => Err(Unavailable::Hidden),
        }
    }

    pub fn has_guests(&self) -> bool {
        self.serving.is_some() && !self.room.lock().attendees().is_empty()
    }

    pub fn is_paused(&self) -> bool {
        self.room.lock().stage() == Stage::Paused
    }

    pub fn order(&self, order: Order) -> Result<(), Illegal> {
        self.room.change(|room| room.order(order))
    }

    pub fn ui<V: Starting<Game = G>>(&mut self, ui: &mut Ui, context: &mut Context) {
        let is_in_lobby = self.is_in_lobby();
        let Some((server, invitation)) = &mut self.serving else { return asleep_ui(ui, context) };
        if !is_in_lobby {
            return ranking::ui(ui, &self.room, context);
        }
        let language = self.room.lock().language();
        invitation.ui(ui, &server.invitation(), language);
        match lobby::ui::<V>(ui, &self.room, &mut self.people, context) {
            Some(lobby::Wish::Order(order)) => {
                self.shows_lobby &= !matches!(order, Order::Start);
                self.order(order).unwrap_or_else(|illegal| context.toast(illegal));
            }
            Some(lobby::Wish::BackToTheGame) => self.shows_lobby = false,
            None => {}
        }
    }

    /// Over the game and over the editor, so that an open port is never out of sight.
    pub fn bar_ui(&mut self, ui: &mut Ui, is_playing: bool, context: &mut Context) {
        self.room.lock().pace = context.settings.speed.pace();
        for error in self.archive_failures.try_iter() {
            context.alert(message!("hosting-results-not-kept", error = error.message()));
        }
        if let Some(order) = self.serving.as_ref().and_then(|_| requests::ui(ui, &self.room)) {
            self.order(order).unwrap_or_else(|why| context.toast(why));
        }
        let Some((server, panel)) = self.serving.as_ref().filter(|_| !(is_playing && self.is_in_lobby())) else {
            return;
        };
        let (people, notice) = {
            let room = self.room.lock();
            (room.attendees(), room.notice().map(str::to_owned))
        };
        let away = Vec::from_iter(people.iter().filter(|person| !person.online).map(|person| &person.name));
        let text = notice.unwrap_or_else(|| {
            let invitation = server.invitation();
            let (count, address, code) = (people.len(), panel.address(&invitation), &invitation.code);
            match away.is_empty() {
                true => say!(ui, "hosting-phones", count, address, code),
                false => say!(ui, "hosting-phones-away", count, address, code, away = Arg::some(away, 3)),
            }
        });
        widgets::bar(ui, "hosting", &text, |ui| {
            context.button(ui, Command::StopHosting, Ok(()), |button| button);
            if button(&say!(ui, "hosting-lobby"))
                .icon(icons::ICON_GROUP)
                .key(Command::Invite.key_text(ui.ctx()))
                .clicked(ui)
            {
                context.run(Command::Invite);
            }
            lesson::bar_ui(ui, &self.room, context);
        });
    }
}

fn asleep_ui(ui: &mut Ui, context: &mut Context) {
    let desk = egui::CentralPanel::no_frame()
        .frame(egui::Frame::NONE.fill(theme::palette(ui).desk))
        .show(ui, |ui| ui.allocate_rect(ui.max_rect(), egui::Sense::hover()));
    widgets::overlay(&desk.inner, &say!(ui, "hosting-asleep-title"), |ui| {
        ui.label(say!(ui, "hosting-asleep-text"));
        let (invite, stop) = (say!(ui, "hosting-invite-again"), say!(ui, "hosting-go-on-without"));
        let invite = button(&invite).icon(icons::ICON_QR_CODE_2).primary();
        if let Some(command) = widgets::answers(ui, [(Command::Invite, invite), (Command::StopHosting, button(&stop))])
        {
            context.run(command);
        }
    });
}
