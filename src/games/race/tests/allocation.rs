//! A turn allocates nothing.

use crate::{
    engine::{Levels, Stop, Stream, playtest::Playtest, rng_for},
    games::{Listed, race::Board, testing::board},
    store::shipped,
};

#[test]
fn a_game_allocates_only_its_records_of_drawn_cards_and_asked_questions() {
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
        // The first games size the tally, and have the board work out what its computers need.
        play(0);
        let records = u64::from(!board.program.full_decks.is_empty()) + u64::from(!design.questions.is_empty());
        let counted = allocation_counter::measure(|| play(GAMES)).count_total;
        assert_eq!(counted, records * GAMES, "{}", design.title);
    }
}
