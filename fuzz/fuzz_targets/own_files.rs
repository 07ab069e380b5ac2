//! Designs, saved games and leaderboards.

#![no_main]

use gridsmith::internals::{
    Language,
    engine::Stop,
    games::{Kind, mystery, pairs, race},
    store::{
        import::{self, Content},
        leaderboard::Leaderboard,
    },
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(leaderboard) = Leaderboard::parse(bytes) {
        leaderboard.rank(60_000);
    }
    match import::read(bytes, Language::english()) {
        Ok(Content::Design(design)) => gridsmith_fuzz::check_and_reopen(&design),
        Ok(Content::Game(saved)) => match saved.design.kind() {
            Kind::Race => drop(saved.resume::<race::Board>(&Stop::default())),
            Kind::Pairs => drop(saved.resume::<pairs::Board>(&Stop::default())),
            Kind::Mystery => drop(saved.resume::<mystery::Board>(&Stop::default())),
        },
        _ => {}
    }
});
