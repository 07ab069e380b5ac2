//! What the targets do with a design once it has been read.

use gridsmith::internals::{
    engine::Game,
    games::{AnyDesign, mystery, pairs, race},
    store::design_file,
};

/// Whatever was read can be checked, and saves to a file that opens equal.
pub fn check_and_reopen(design: &AnyDesign) {
    match design {
        AnyDesign::Race(design) => check::<race::Board>(design),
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
