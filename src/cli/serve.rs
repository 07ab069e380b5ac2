use super::{
    Failure,
    input::{Input, open, playable},
    output::{print, remark},
};
use crate::{
    engine::{Playthrough, Stop, random_seed},
    games::with_game,
    host::{Archivist, Hosted, Invitation, LessonOrder, Listener, Network, Order, QrCode, Room, Saver, SharedRoom},
    store::{
        data_folder,
        export::{self, Format},
        game_file::{ResumeError, SavedGame},
        guard::Claim,
        paths::is_same_file,
        results::{self, Archive},
    },
};
use std::{
    io::{IsTerminal, Write},
    net::IpAddr,
    path::PathBuf,
    time::Duration,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A design or a saved game
    file: PathBuf,
    /// Listen on this address alone
    #[arg(long, value_name = "ADDRESS", default_value_t = Network::EVERY_ADDRESS, value_parser = address)]
    host: IpAddr,
    /// 0 takes any free port [default: a saved game's own, or else 8642, or else any]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The seed of dice and deals [default: random]; a saved game keeps its own
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this file; serving that again lets every phone carry on
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Everyone answers each multiple-choice question, and a team moves by its majority
    #[arg(long)]
    class: bool,
    /// A race then ends with its round, and another game is paused
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    /// Behind a proxy: the address that players open
    #[arg(long, value_name = "URL", value_parser = url)]
    url: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text.eq_ignore_ascii_case("localhost") { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "give one of this computer's addresses in figures, such as 192.168.1.20")
}

fn url(text: &str) -> Result<String, &'static str> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_plain = !rest.contains(|c: char| c.is_whitespace() || c.is_control() || "?#".contains(c));
    let is_url = is_plain && (1..=500).contains(&rest.len());
    is_url.then(|| text.to_owned()).ok_or("give an address such as https://games.example.org/, with no ? or #")
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Input { design, game: saved, imported_from } = open(&arguments.file)?;
    let is_party = saved.as_ref().is_some_and(|saved| saved.hosting().is_some());
    let carries_on = saved.is_some() && arguments.save.as_ref().is_some_and(|out| is_same_file(out, &arguments.file));
    // Its code and tokens work at one host at a time, wherever that saves.
    let mut served = (is_party || carries_on).then(|| Claim::to_carry_on(&arguments.file)).transpose()?;
    let out = match &arguments.save {
        Some(_) if carries_on => served.take(),
        Some(path) => {
            export::check_targets(Format::Design, path, &imported_from)?;
            Some(Claim::to_replace(path)?)
        }
        None => None,
    };
    with_game!(&design, |design, G| serve::<G>(arguments, design, saved, out))
}

fn room<G: Hosted>(arguments: &Arguments, design: &G::Design, saved: Option<SavedGame>) -> Result<Room<G>, Failure> {
    let (board, stop) = (playable::<G>(design)?, Stop::default());
    let unreadable = |cause: ResumeError| Failure::from(cause.in_file(&arguments.file));
    let game = match &saved {
        Some(saved) => saved.resume(&stop).map_err(unreadable)?,
        None => Playthrough::new(board.clone(), arguments.seed.unwrap_or_else(random_seed), board.default_players())
            .map_err(|illegal| Failure::Rules(illegal.to_string()))?,
    };
    match saved.as_ref().and_then(SavedGame::hosting) {
        Some(hosting) => Room::restore(game, hosting, &stop).map_err(unreadable),
        None => Room::new(game).map_err(failed),
    }
}

fn failed(error: impl ToString) -> Failure {
    Failure::Call(error.to_string())
}

fn serve<G: Hosted>(
    arguments: &Arguments,
    design: &G::Design,
    saved: Option<SavedGame>,
    out: Option<Claim>,
) -> Result<(), Failure> {
    let mut room = room::<G>(arguments, design, saved)?;
    room.clear_the_screen();
    prepare_lesson(&mut room, arguments)?;
    let (host_token, known_port) = (room.new_host_token().map_err(failed)?, room.port);
    let room = SharedRoom::new(room, || ());
    let mut listener =
        Listener::open(&room, Network::of_this_computer(arguments.host), arguments.port).map_err(failed)?;
    if let Some(url) = &arguments.url {
        listener.behind_proxy(url);
    }
    if arguments.port.is_none() && ![0, room.lock().port].contains(&known_port) {
        remark(format!("Port {known_port} is taken, so the phones will not find their way back by themselves."));
    }
    let _archivist = out.is_none().then(|| archivist(&room));
    let saver = out.map(|claim| Saver::new(&room, claim, |error| remark(error))).transpose()?;
    let server = listener.serve(room, saver);
    let mut invitation = server.invitation();
    let Invitation { code, urls, .. } = &invitation;
    if arguments.json {
        print(serde_json::json!({ "url": urls[0], "code": code, "host_token": host_token }))?;
    } else {
        announce(&invitation, &host_token)?;
    }
    while server.is_serving() {
        std::thread::sleep(Duration::from_secs(1));
        if std::mem::replace(&mut invitation, server.invitation()).urls[0] != invitation.urls[0] {
            remark(format!("The network has changed. The address is now {}", invitation.urls[0]));
            if !arguments.json {
                announce(&invitation, &host_token)?;
            }
        }
    }
    Err(failed("The host has stopped, because of a fault in Gridsmith."))
}

fn prepare_lesson<G: Hosted>(room: &mut Room<G>, arguments: &Arguments) -> Result<(), Failure> {
    room.calendar = results::now;
    let class = arguments.class.then_some(LessonOrder::EveryoneAnswers(true));
    let length = arguments.minutes.map(|minutes| LessonOrder::Minutes(Some(minutes)));
    class.into_iter().chain(length).try_for_each(|order| room.order(Order::Lesson(order))).map_err(failed)
}

/// With no saved game to hold them, results go where the window keeps its own.
fn archivist<G: Hosted>(room: &SharedRoom<G>) -> Option<Archivist> {
    let archive = data_folder().map(|folder| Archive::new(&folder));
    if room.lock().has_results() {
        remark(match &archive {
            Some(archive) => format!("Results are kept in {}.", archive.folder().display()),
            None => "There is no home folder to keep results in. Use --save to keep them.".into(),
        });
    }
    Some(Archivist::start(room.clone(), archive?, remark))
}

fn announce(invitation: &Invitation, host_token: &str) -> Result<(), Failure> {
    let Invitation { code, urls, is_local, .. } = invitation;
    if let Some(qr) = invitation.qr_code(&urls[0]) {
        // The address follows in words, so a failure to write shows there.
        std::io::stdout().write_all(in_blocks(&qr, std::io::stdout().is_terminal()).as_bytes()).ok();
    }
    print(format!("Players: scan that, or open {} and type the code {code}", urls[0]))?;
    if urls.len() > 1 {
        print(format!("If the phones cannot reach it, try {}", urls[1..].join(" or ")))?;
    } else if *is_local {
        print("Only this computer can reach that address.")?;
    }
    print(format!("Host, for the lobby and the board (keep it to yourself): {}#host={host_token}", urls[0]))?;
    print("Ctrl+C stops the game.")
}

/// Two rows of modules to a line. On a terminal the colours are set, since a scanner needs dark on light.
fn in_blocks(qr: &QrCode, has_colours: bool) -> String {
    let (start, end) = if has_colours { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let line = |row| {
        let block = |column| {
            [' ', '▄', '▀', '█'][2 * usize::from(qr.is_dark(row, column)) + usize::from(qr.is_dark(row + 1, column))]
        };
        format!("{start}{}{end}\n", (0..qr.side()).map(block).collect::<String>())
    };
    (0..qr.side()).step_by(2).map(line).collect()
}
