//! The tuner, its taste, and "Surprise me".

use super::{classic, design, jumps, list};
use crate::{
    engine::{
        Designed, Size, Stop,
        playtest::{self, Outcomes},
        trials::Trials,
    },
    games::{
        race::{
            Board, Cell, Design, Jump, JumpKind, TrackShape,
            surprise::{Mix, surprise},
            tune::{Layout, Longest, Mean, Tuned, Wish, tune},
        },
        testing::{board, merged},
    },
};
use serde_json::{Value, json};

const EFFORT: u64 = 40_000_000;

fn lasting(rounds: f64) -> Wish {
    Wish { mean: Some(Mean::Rounds(rounds)), longest: None }
}

fn tuned(design: &Design, wish: Wish, seed: u64) -> Tuned {
    tune(&board(design), wish, &mut Trials::new(seed, EFFORT, &Stop::default(), &|_| {}))
}

fn surprised(base: &Design, mix: Mix, rounds: f64) -> Tuned {
    surprise(base, Size::new(8, 7), mix, lasting(rounds), &mut Trials::new(2, EFFORT, &Stop::default(), &|_| {}))
        .unwrap()
}

/// Games that the tuner has not seen.
fn played(design: &Design) -> Outcomes {
    playtest::run(&*board::<Board>(design), 99, 0..10_000, &Stop::default()).outcomes
}

fn assert_lasts(tuned: &Tuned, rounds: f64) {
    let mean = played(&tuned.design).rounds.mean();
    assert_eq!(tuned.apology(), None);
    assert!((mean.value - rounds).abs() <= 0.02 * rounds + mean.margin(), "{mean:?} is not {rounds}");
}

/// Checks the rules of taste afresh, on every jump that is not in `before`.
fn assert_tidy(before: &Design, after: &Design) {
    let pos = |cell| after.pos(cell).unwrap();
    let apart = |a, b| (pos(a) - pos(b)).right.abs().max((pos(a) - pos(b)).down.abs());
    for (kind, jump) in after.jumps().filter(|&new| before.jumps().all(|old| old != new)) {
        assert!(pos(jump.from).row != pos(jump.to).row && apart(jump.from, jump.to) > 1, "{jump:?} is too small");
        for cell in [jump.from, jump.to] {
            let ends = after.jumps().filter(|(_, other)| other.from == cell || other.to == cell).count();
            let things = ends + after.objects().filter(|it| it.cell() == cell && cell != jump.from).count();
            assert!(things == 1 && after.caption(cell).is_none(), "{jump:?} shares {cell}");
        }
        let is_beside = |other: &&Jump| apart(other.from, jump.from) == 1 || other.from.0.abs_diff(jump.from.0) == 1;
        assert!(kind == JumpKind::Ladder || after.snakes.iter().find(is_beside).is_none(), "{jump:?} has a neighbour");
    }
}

fn captions(cells: &[u32]) -> Value {
    cells.iter().map(|cell| json!({ "cell": cell, "text": "Sing!" })).collect()
}

/// Ten by ten and numbered by rows, so that a cell's number says where it is.
fn furnished() -> Design {
    design(json!({
        "columns": 10, "rows": 10,
        "ladders": list(&[(5, 35)]), "snakes": list(&[(70, 40), (86, 66)]),
        "captions": captions(&[52]), "coins": [{ "cell": 28 }], "cards": [{ "cell": 93, "card": "fire" }],
    }))
}

fn clutter(design: &Design, from: u32, to: u32) -> Option<f64> {
    let kind = if from < to { JumpKind::Ladder } else { JumpKind::Snake };
    Layout::new(design).clutter(kind, Jump::new(Cell(from), Cell(to)), None)
}

#[test]
fn some_places_are_never_taken() {
    let rows = [
        ("within one row", 12, 17),
        ("one cell up", 12, 22),
        ("one cell aslant", 12, 23),
        ("round the end of a row", 20, 21),
        ("nearly flat", 11, 26),
        ("from a caption", 52, 72),
        ("to a caption", 32, 52),
        ("over a caption", 42, 62),
        ("from coins", 28, 48),
        ("to a card", 73, 93),
        ("to a ladder's foot", 26, 5),
        ("from a snake's tail", 66, 46),
        ("from the start", 1, 21),
        ("to the finish", 80, 100),
        ("beside a head", 87, 67),
        ("above a head", 96, 74),
        ("aslant from a head", 77, 57),
        ("next in number to a head", 71, 41),
    ];
    for (why, from, to) in rows {
        assert_eq!(clutter(&furnished(), from, to), None, "{why}");
    }
    assert!(clutter(&furnished(), 88, 68).is_some() && clutter(&furnished(), 12, 32).is_some());
}

#[test]
fn crossing_costs_more_than_covering_and_that_more_than_open_ground() {
    let (busy, empty) = (furnished(), design(json!({ "columns": 10, "rows": 10 })));
    let extra = |from, to| clutter(&busy, from, to).unwrap() - clutter(&empty, from, to).unwrap();
    assert_eq!(extra(12, 32), 0.0);
    assert!(extra(18, 38) > 0.0 && extra(3, 27) > extra(18, 38));
    // To lie along another, or to end on its middle, is as bad as to cross it.
    assert!((extra(25, 55) - extra(3, 27)).abs() < 1e-9 && (extra(44, 25) - extra(3, 27)).abs() < 1e-9);
}

#[test]
fn tuning_reaches_a_length_tidily_and_leaves_locked_objects() {
    let mut before = design(merged(classic(), json!({ "captions": captions(&[12, 33, 58, 77]) })));
    for jump in before.ladders.iter_mut().chain(&mut before.snakes).step_by(2) {
        jump.locked = true;
    }
    for target in [28.0, 50.0] {
        let after = tuned(&before, lasting(target), 1);
        assert_lasts(&after, target);
        assert_tidy(&before, &after.design);
        // It would rather move one more than cross another.
        assert!(after.moved.len() <= 4, "{:?}", after.moved);
        assert_eq!((after.design.ladders.len(), after.design.snakes.len()), (9, 10));
        let locked = |design: &Design| design.jumps().filter(|(_, jump)| jump.locked).collect::<Vec<_>>();
        assert_eq!(locked(&after.design), locked(&before));
    }
}

#[test]
fn the_tuners_minutes_are_the_playtests_with_extra_turns() {
    let again = json!([{ "faces": [6], "do": [{ "effect": "move", "throws": 1 }, { "effect": "again" }] }]);
    let rules = json!({ "players": 4, "recharge_every": 0, "throws": again });
    let before = design(merged(classic(), json!({ "rules": rules, "ladders": list(&[(4, 14), (28, 84), (51, 67)]) })));
    let after = tuned(&before, Wish { mean: Some(Mean::Minutes(15.0)), longest: None }, 0);
    let minutes = played(&after.design).minutes();
    assert!((minutes.value - 15.0).abs() <= 0.3 + minutes.margin(), "{minutes:?}");
    assert!(after.length().to_string().contains("about 15 minutes") && after.apology().is_none(), "{}", after.length());
}

#[test]
fn games_that_never_finish_meet_no_wish_and_the_board_is_left_alone() {
    let bog = json!([{ "name": "Bog", "do": [{ "effect": "wait", "until": "throw", "value": 7 }] }]);
    let before = design(json!({
        "columns": 6, "rows": 5, "rules": { "players": 1, "recharge_every": 0 },
        "ladders": list(&[(8, 20)]), "own_cards": bog, "cards": [{ "cell": 9, "card": "own", "name": "Bog" }],
    }));
    let games = played(&before);
    let (finished, all) = (games.rounds_within(0.4).unwrap() as f64, games.rounds.mean().value);
    for wish in [lasting(finished), lasting(all), Wish { mean: None, longest: Some(Longest::Rounds(5000)) }] {
        let after = tuned(&before, wish, 0);
        assert!(after.apology().unwrap().to_string().contains("First mend") && after.design == before, "{wish:?}");
        assert!(after.length().to_string().ends_with("% of games never finish."));
    }
}

#[test]
fn a_small_change_moves_one_thing_and_no_change_none() {
    let before = design(classic());
    assert_eq!(jumps(&tuned(&before, lasting(39.2), 0).design), jumps(&before));
    assert_eq!(tuned(&before, lasting(36.0), 0).moved.len(), 1);
}

#[test]
fn where_there_is_room_nothing_is_crossed() {
    let before = furnished();
    for (times, seed) in [(0.7, 0), (1.08, 1)] {
        let after = tuned(&before, lasting(played(&before).rounds.mean().value * times), seed);
        let layout = Layout::new(&after.design);
        for (index, &(kind, jump)) in layout.jumps().iter().enumerate() {
            let alone =
                clutter(&Design { ladders: Vec::new(), snakes: Vec::new(), ..furnished() }, jump.from.0, jump.to.0);
            assert_eq!(layout.clutter(kind, jump, Some(index)), alone, "{jump:?}");
        }
        assert_eq!((after.apology(), after.moved.is_empty()), (None, false));
    }
}

#[test]
fn an_impossible_length_gets_the_nearest_result_and_one_seed_one_board() {
    let small = design(json!({ "columns": 6, "rows": 6, "ladders": list(&[(9, 15)]), "snakes": list(&[(30, 8)]) }));
    let shortest = tuned(&small, lasting(0.5), 3);
    assert!(shortest.apology().unwrap().to_string().starts_with("A length of 0.5 rounds could not be reached"));
    assert!(played(&shortest.design).rounds.mean().value < played(&small).rounds.mean().value);
    assert_tidy(&small, &shortest.design);
    assert_eq!(tuned(&small, lasting(0.5), 3).design, shortest.design);
}

#[test]
fn the_longest_games_are_cut_short_and_the_usual_length_stays() {
    let rules = json!({ "players": 1, "recharge_every": 0 });
    let (ladders, snakes) = (list(&[(3, 27)]), list(&[(34, 4), (17, 5)]));
    let before = design(json!({ "columns": 6, "rows": 6, "rules": rules, "ladders": ladders, "snakes": snakes }));
    let (was, after) =
        (played(&before), tuned(&before, Wish { mean: None, longest: Some(Longest::TimesUsual(2.5)) }, 0));
    let usual = was.rounds.mean().value;
    assert_lasts(&after, usual);
    assert!(was.rounds_within(0.99).unwrap() as f64 > 3.0 * usual);
    assert!(played(&after.design).rounds_within(0.99).unwrap() as f64 <= (2.5 * usual).ceil());
}

#[test]
fn any_track_and_any_ending_can_be_tuned() {
    let hop = json!([{ "name": "Hop", "do": [{ "effect": "move", "by": 3 }] }]);
    let spins = json!([{ "name": "Spin", "do": [{ "effect": "draw", "deck": "Wheel" }] }, hop[0]]);
    let wheel = json!([{ "name": "Wheel", "refill": "always", "cards": { "Hop": 2 } }]);
    let card = |name| json!([{ "cell": 8, "card": "own", "name": name }]);
    let rows = [
        (TrackShape::Spiral, json!({}), json!({ "own_cards": hop, "cards": card("Hop") })),
        (TrackShape::Road, json!({}), json!({ "own_cards": spins, "decks": wheel, "cards": card("Spin") })),
        (TrackShape::Ring, json!({ "loop": true, "ends": { "laps": 2 } }), json!({})),
        (TrackShape::Ring, json!({ "loop": true, "lap_coins": 50, "ends": { "coins": 300 } }), json!({})),
    ];
    for (shape, rules, fields) in rows {
        let rules = merged(json!({ "players": 2, "recharge_every": 0 }), rules);
        let (ladders, snakes) = (list(&[(4, 10), (13, 17)]), list(&[(21, 15), (11, 6)]));
        let fields =
            merged(fields, json!({ "columns": 7, "rows": 7, "rules": rules, "ladders": ladders, "snakes": snakes }));
        let before = Design { path: shape.path(Size::new(7, 7)), ..design(fields) };
        let wanted = played(&before).rounds.mean().value * 1.2;
        let after = tuned(&before, lasting(wanted), 0);
        assert_lasts(&after, wanted);
        assert_tidy(&before, &after.design);
    }
}

#[test]
fn a_race_that_nobody_can_finish_is_opened_up() {
    let wall = list(&[(20, 2), (21, 3), (22, 4), (23, 5), (24, 6), (25, 7)]);
    let before =
        design(json!({ "columns": 6, "rows": 6, "rules": { "players": 1, "recharge_every": 0 }, "snakes": wall }));
    assert_lasts(&tuned(&before, lasting(30.0), 0), 30.0);
}

#[test]
fn what_stands_in_the_way_is_told() {
    let fixed = json!({ "loop": true, "ends": { "rounds": 5 } });
    let ring = Design {
        path: TrackShape::Ring.path(Size::new(11, 9)),
        ..design(json!({ "rules": fixed, "ladders": list(&[(4, 20)]) }))
    };
    for (design, why) in [(ring, "The rules set the number of rounds"), (design(json!({})), "Draw or unlock")] {
        let after = tuned(&design, lasting(9.0), 0);
        assert!(after.apology().unwrap().to_string().contains(why) && after.design == design);
    }
    let stop = Stop::default();
    stop.request();
    let late = tune(&board(&design(classic())), lasting(9.0), &mut Trials::new(0, EFFORT, &stop, &|_| {}));
    assert!(late.apology().unwrap().to_string().contains("out of time") && late.moved.is_empty());
}

#[test]
fn the_largest_board_takes_no_more_than_its_effort() {
    let snakes: Vec<_> = (1..30).map(|index| (index * 333 + 200, index * 333)).collect();
    let before = design(json!({ "columns": 100, "rows": 100, "snakes": list(&snakes) }));
    let (stop, spent) = (Stop::default(), std::cell::Cell::new(0.0));
    let progress = |share| spent.set(share);
    let after = tune(&board(&before), lasting(10.0), &mut Trials::new(0, 2_000_000, &stop, &progress));
    assert!(spent.get() > 0.8 && after.apology().unwrap().to_string().contains("used up its effort"));
    assert_tidy(&before, &after.design);
}

#[test]
fn a_surprise_is_playable_and_tidy_and_has_its_mix() {
    for mix in [Mix::Plain, Mix::Tricks, Mix::Cities, Mix::Everything] {
        let made = surprised(&Design::default(), mix, 14.0);
        assert!(made.apology().is_none() && Board::check(&made.design).board.is_some(), "{mix:?}: {}", made.length());
        assert_tidy(&Design::default(), &made.design);
        let has_city = made.design.cards.iter().any(|at| at.card.city().is_some());
        assert_eq!(has_city, matches!(mix, Mix::Cities | Mix::Everything));
        assert_eq!(made.design.uses_money(), mix != Mix::Plain);
    }
}

#[test]
fn a_surprise_reaches_a_length_far_from_the_usual_one() {
    for (mix, rounds) in [(Mix::Plain, 60.0), (Mix::Tricks, 30.0), (Mix::Tricks, 8.0)] {
        let (base, stop) = (Design::default(), Stop::default());
        let trials = &mut Trials::new(0, EFFORT, &stop, &|_| {});
        let made = surprise(&base, base.grid(), mix, lasting(rounds), trials).unwrap();
        assert_lasts(&made, rounds);
        assert_tidy(&Design::default(), &made.design);
    }
}

#[test]
fn a_surprise_keeps_off_the_captions_and_has_its_tricks_without_any_city() {
    let base = design(json!({ "captions": captions(&[9, 20, 31, 42, 53]) }));
    let made = surprised(&base, Mix::Tricks, 14.0).design;
    let kinds: std::collections::BTreeSet<_> = made.cards.iter().map(|at| at.card.name(made.names())).collect();
    assert_eq!(Vec::from_iter(kinds), ["Fire", "Freeze", "Lose coins", "Prevent", "Push back", "Skip to next"]);
    assert_tidy(&base, &made);
    assert!(made.objects().all(|object| made.caption(object.cell()).is_none()));
    assert_eq!((made.captions, made.cities), (base.captions, Vec::new()));
}

#[test]
fn a_surprise_on_a_loop_deals_the_own_cards_again() {
    let base = Design {
        path: TrackShape::Ring.path(Size::new(11, 9)),
        ..design(json!({
            "rules": { "players": 2, "recharge_every": 0, "loop": true, "ends": { "laps": 2 } },
            "own_cards": [{ "name": "Hop", "do": [{ "effect": "move", "by": 3 }] }],
            "cards": [{ "cell": 8, "card": "own", "name": "Hop" }, { "cell": 9, "card": "own", "name": "Hop" }],
        }))
    };
    let made = surprised(&base, Mix::Same, 16.0);
    assert_lasts(&made, 16.0);
    assert_tidy(&base, &made.design);
    assert_eq!((made.design.own_card_cells("Hop").count(), made.design.jumps().count()), (2, 4));
}
