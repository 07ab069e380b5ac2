use super::{
    Failure,
    input::{Input, open, playable},
    output::{print, print_json, remark, to_json},
};
use crate::{
    engine::{Action, Playthrough, Seat, Session, Status, Stop},
    games::{Listed, with_game},
    language::{Arg, Language},
    store::{
        export::{self, Format},
        game_file::SavedGame,
        guard::{self, FileKind},
    },
};
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A design or a saved game
    file: PathBuf,
    /// Each in quotes, such as "roll 4"
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
    /// The seed of dice and deals; a saved game keeps its own
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Have the computer play every seat to the end
    #[arg(long)]
    finish: bool,
    #[command(flatten)]
    play: super::levels::Play,
    /// Word the log for this seat, and in a mystery give its odds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    seat: Option<u8>,
    /// Write the game so far as a saved game
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Output<S> {
    actions: Vec<String>,
    to_act: Option<Seat>,
    legal: Vec<String>,
    over: bool,
    winners: Vec<Seat>,
    winner: Option<Seat>,
    state: S,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Input { design, game: saved, imported_from } = open(&arguments.file)?;
    if let Some(path) = &arguments.save {
        export::check_targets(Format::Design, path, &imported_from)?;
        guard::check(path, FileKind::Game)?;
        if saved.as_ref().is_some_and(|saved| saved.hosting().is_some()) {
            remark("The game is saved for one screen, without the people who had joined it.");
        }
    }
    with_game!(&design, |design, G| replay::<G>(arguments, design, saved))
}

fn replay<G: Listed>(arguments: &Arguments, design: &G::Design, saved: Option<SavedGame>) -> Result<(), Failure> {
    let board = playable::<G>(design)?;
    let game = match saved {
        Some(saved) => saved.resume(&Stop::default()).map_err(|cause| cause.in_file(&arguments.file))?,
        None => Playthrough::new(board.clone(), arguments.seed, board.default_players())
            .map_err(|illegal| Failure::Rules(illegal.to_string()))?,
    };
    let viewer = arguments.seat.map(|seat| Seat(seat - 1));
    if let Some(seat) = viewer.filter(|seat| seat.index() >= game.players().len()) {
        return Err(Failure::Call(format!("There is no seat {seat}; the last is {}.", game.players().len())));
    }
    let mut session = Session::new(game);
    for (action, number) in arguments.actions.iter().zip(1..) {
        session
            .enter(action)
            .map_err(|illegal| Failure::Rules(format!("Action {number}, “{action}”, is illegal. {illegal}")))?;
    }
    if arguments.finish {
        session.finish(|seat| arguments.play.levels().of(seat))?
    } else {
        session.settle()?
    }
    let game = session.playthrough();
    if let Some(path) = &arguments.save {
        SavedGame::of(game).save(path)?;
    }

    let (status, state) = (game.status(), board.summary(game.state(), viewer));
    if arguments.json {
        let legal = board.legal(game.state()).into_iter().map(|choice| board.format(&Action::Choice(choice))).collect();
        return print_json(&Output {
            actions: game.script(),
            to_act: status.to_act(),
            legal,
            over: status.is_over(),
            winners: status.winners().iter().collect(),
            winner: status.winner(),
            state,
        });
    }
    for line in session.view(viewer).log() {
        print(line)?;
    }
    print(to_json(&state)?)?;
    print(match status {
        Status::Turn(_) if arguments.finish => "The game was given up as unfinished.".to_owned(),
        Status::Turn(seat) => format!("{} (seat {seat}) is to act.", game.player(seat).name),
        Status::Over { winners } => {
            let names = Language::english()
                .write(&Arg::and(winners.iter().map(|seat| format!("{} (seat {seat})", game.player(seat).name))));
            match winners.count() {
                0 => "The game is over, and nobody has won.".to_owned(),
                1 => format!("{names} has won."),
                _ => format!("{names} have won."),
            }
        }
    })
}
