//! A turn allocates nothing.

use crate::{
    engine::{Levels, Stop, Stream, playtest::Playtest, rng_for},
    games::{Listed, race::Board, testing::board},
    store::shipped,
};

#[test]
fn a_game_allocates_nothing() {
    const GAMES: u64 = 30;
    let races: Vec<_> = shipped::all().into_iter().filter_map(|(design, _)| Board::unwrap(design)).collect();
    assert!(races.len() >= 7);
    for design in races {
        let (board, stop) = (board::<Board>(&design), Stop::default());
        let mut tally = <Board as Playtest>::Tally::default();
        let mut play = |first| {
            for game in 0..GAMES {
                board.play_one(first + game, Levels::USUAL, &mut rng_for(1, Stream::Playtest, game), &mut tally, &stop);
            }
        };
        // The first games size the tally and the spare states, and have the board work out what its computers need.
        play(0);
        let counted = allocation_counter::measure(|| play(GAMES)).count_total;
        assert_eq!(counted, 0, "{}", design.title);
    }
}

#[test]
fn a_spare_state_carries_nothing_from_one_design_to_the_next() {
    let races = shipped::all().into_iter().filter_map(|(design, _)| Board::unwrap(design));
    let boards = Vec::from_iter(races.map(|design| board::<Board>(&design)));
    let play = |board: &Board| {
        let mut tally = <Board as Playtest>::Tally::default();
        for game in 0..10 {
            board.play_one(game, Levels::USUAL, &mut rng_for(1, Stream::Playtest, game), &mut tally, &Stop::default());
        }
        board.fields(&tally, &None)
    };
    for board in boards.iter().chain(boards.iter().rev()) {
        let on_a_new_thread = std::thread::scope(|scope| scope.spawn(|| play(board)).join().unwrap());
        assert_eq!(play(board), on_a_new_thread, "{}", board.design.title);
    }
}
