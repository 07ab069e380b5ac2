//! What the engine promises of every game, tried on every shipped design.

use crate::{
    engine::{
        Action, Designed, Game, Ignore, Level, Playthrough, Seat, Stop, Stream, computer_choice,
        playtest::{self, Playtest},
        rng_for,
    },
    games::{
        AnyDesign,
        testing::{Scripted, legal, log, session_of, start, summary},
        with_game,
    },
    store::shipped,
};
use rand::{RngExt, seq::IndexedRandom};
use std::fmt::Debug;

#[test]
fn random_games_of_every_shipped_design_keep_the_engines_promises() {
    for (design, _) in shipped::all() {
        for seed in 0..3 {
            with_game!(&design, |design, G| {
                let game = random_game::<G>(design, seed);
                check_replay(&game);
                check_undo(&game);
                check_seats(&game);
            });
        }
    }
}

#[test]
fn the_gallery_gives_the_minutes_that_the_playtest_finds() {
    for (design, about) in shipped::all() {
        // Choosing among several pawns takes the computers far longer.
        let share = if matches!(&design, AnyDesign::Race(race) if race.rules.pawns > 1) { 400 } else { 10 };
        let sections = with_game!(&design, |design, G| {
            let board = G::check(design).board.unwrap();
            board.report(&playtest::run(&*board, 0, 0..G::FULL_GAMES / share, &Stop::default()), None).sections
        });
        let figures = sections.iter().flat_map(|section| &section.figures);
        let minutes: f64 = figures.filter(|it| it.label.to_string() == "Minutes").map(|it| it.estimate.value).sum();
        assert_eq!((minutes / 5.0).ceil() * 5.0, f64::from(about.minutes), "{} takes {minutes}", design.title());
    }
}

/// Random legal play, checking each step. The computer takes some, so that games get somewhere.
fn random_game<G: Game<State: PartialEq + Debug>>(design: &G::Design, seed: u64) -> Playthrough<G> {
    let (mut game, mut rng) = (start::<G>(design, seed), rng_for(seed, Stream::Search, 0));
    let (board, mut met) = (game.board().clone(), Vec::new());
    let text_of = |choice: &G::Choice| board.format(&Action::Choice(choice.clone()));
    for _ in 0..200 {
        game.draw_set_up();
        let (choices, texts) = (board.legal(game.state()), legal(&game));
        assert_eq!(choices.is_empty(), game.status().is_over());
        let Some(seat) = game.status().to_act() else { break };
        assert!(seat.index() < game.players().len());

        let chosen = match rng.random_ratio(1, 8) {
            true => choices.choose(&mut rng).unwrap().clone(),
            false => computer_choice(&*board, game.state(), seat, Level::Skilled, &mut rng, &Stop::default()),
        };
        let text = text_of(&chosen);
        assert!(texts.contains(&text), "“{text}” is not listed as legal");
        assert!(
            matches!(board.parse(&text), Ok(Action::Choice(read)) if read == chosen),
            "“{text}” reads back as another"
        );

        // What was legal at another time is a near miss now, and nothing is legal for another seat.
        met.extend([chosen.clone(), choices.choose(&mut rng).unwrap().clone()]);
        let old = met.choose(&mut rng).unwrap();
        for (from, choice) in [(seat, old), (Seat(seat.0 + 1), &chosen)] {
            let (mut state, mut events) = (game.state().clone(), Vec::new());
            let allowed = board.apply(&mut state, from, choice, &mut events).is_ok();
            assert_eq!(allowed, from == seat && texts.contains(&text_of(choice)), "{} from {from}", text_of(choice));
            assert!(allowed || (state == *game.state() && events.is_empty()), "a refusal changed the game");
        }

        let mut unwatched = game.state().clone();
        let asked = board.apply(&mut unwatched, seat, &chosen, &mut Ignore).unwrap();
        assert!(game.commit(seat, Action::Choice(chosen)).unwrap() == asked);
        assert_eq!(unwatched, *game.state());
        if let Some(chance) = asked {
            game.draw(chance, &Stop::default()).unwrap();
        }
    }
    game
}

fn check_replay<G: Game>(game: &Playthrough<G>) {
    let mut again = start::<G>(game.board().design(), game.seed() + 100);
    for action in game.script() {
        again.act_text(&action).unwrap();
    }
    assert_eq!((again.script(), again.status(), summary(&again)), (game.script(), game.status(), summary(game)));
    assert!(log(&again, None).iter().all(|line| !line.is_empty()));
}

/// Going back and asking for the same chance step again gives the same outcome.
fn check_undo<G: Game>(game: &Playthrough<G>) {
    let script = game.script();
    let chance =
        script.iter().enumerate().filter(|(_, text)| matches!(game.board().parse(text), Ok(Action::Outcome(_))));
    for (step, text) in chance.take(12) {
        let mut past = game.rewound(step).unwrap();
        past.act_text(text.split(' ').next().unwrap()).unwrap();
        assert_eq!(past.script(), script[..=step]);
    }
}

/// A session takes a choice only from the person whose turn it is.
fn check_seats<G: Game>(game: &Playthrough<G>) {
    for step in (0..game.steps()).step_by(17) {
        let past = game.rewound(step).unwrap();
        let Some(choice) = past.board().legal(past.state()).pop() else { continue };
        for seat in Seat::all(past.players().len() + 1) {
            let may = past.status().to_act() == Some(seat) && past.player(seat).is_person();
            assert_eq!(session_of(&past).choose(seat, choice.clone()).is_ok(), may, "seat {seat} at step {step}");
        }
    }
}
