//! What the targets do with a design once it has been read.

use gridsmith::internals::{
    engine::{Designed, Game, Ignore, Level, Ruleset, Stop, Stream, playtest, rng_for},
    games::{AnyDesign, mystery, pairs, race},
    store::design_file,
};

/// Whatever was read can be checked, and saves to a file that opens equal.
pub fn check_and_reopen(design: &AnyDesign) {
    match design {
        AnyDesign::Race(design) => {
            check::<race::Board>(design);
            play_a_little(design);
        }
        AnyDesign::Pairs(design) => check::<pairs::Board>(design),
        AnyDesign::Mystery(design) => check::<mystery::Board>(design),
    }
    let saved = String::from_utf8(design_file::to_bytes(design).expect("it saves")).expect("it saves as UTF-8");
    assert_eq!(design_file::parse(&saved).as_ref(), Ok(design));
}

fn check<G: Game>(design: &G::Design) {
    if let Some(board) = G::check(design).board {
        G::how_to_play(design);
        board.start(&board.default_players()).expect("a design without errors starts");
    }
}

/// A designer's own rules are a program, so they are run as well as read.
fn play_a_little(design: &race::Design) {
    let Some(board) = race::Board::check(design).board else { return };
    let mut state = board.start(&board.default_players()).expect("a design without errors starts");
    let mut rng = rng_for(0, Stream::Playtest, 0);
    for _ in 0..300 {
        let Some(seat) = board.status(&state).to_act() else { break };
        playtest::play_step(&*board, &mut state, (seat, Level::default()), &mut rng, &mut Ignore, &Stop::default());
    }
}
