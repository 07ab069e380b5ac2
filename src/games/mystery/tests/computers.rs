use super::odds::{fitting_deals, small_game};
use crate::{
    engine::Level,
    games::{
        mystery::{Board, Design, play::state::Clue},
        testing::{self, Scripted, for_all},
    },
};
use proptest::prelude::any;

#[test]
fn a_choice_stays_the_same_when_the_hidden_cards_change() {
    for_all(80, (any::<u64>(), 0..40_usize), |(seed, steps)| {
        let game = small_game(seed, 3, steps);
        let (board, Some(seat)) = (game.board(), game.status().to_act()) else { return };
        for deal in fitting_deals(board, &game.state().view(Some(seat))).into_iter().step_by(7).take(6) {
            let mut other = game.state().clone();
            for (detective, &hand) in other.seats.iter_mut().zip(&deal) {
                detective.hand = hand;
            }
            other.envelope = deal[3];
            for clue in &mut other.clues {
                if let Clue::Suggestion { by, cards, shown_by: Some(shower), card } = clue
                    && ![*by, *shower].contains(&seat)
                {
                    *card = (deal[shower.index()] & *cards).first();
                }
            }
            for level in [Level::Novice, Level::Skilled, Level::Expert] {
                let choice = |state| testing::computers_choice(&**board, state, level, seed);
                assert_eq!(choice(&other), choice(game.state()));
            }
        }
    });
}

#[test]
fn every_level_finishes_and_never_accuses_wrongly() {
    for (level, games) in [(Level::Novice, 8), (Level::Skilled, 40), (Level::Expert, 8)] {
        for seed in 0..games {
            let mut design = Design::default();
            design.rules.players = Some(2 + seed as usize % 4);
            let mut game = testing::start::<Board>(&design, seed);
            game.finish(level);
            assert!(game.status().winner().is_some(), "{level:?}, seed {seed}");
            assert!(game.state().seats.iter().all(|detective| !detective.out), "{level:?}, seed {seed}");
        }
    }
}
