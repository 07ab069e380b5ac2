//! What a race's screen shows of moves, pawns, tokens and endings.

use super::{Extras, Shown};
use crate::{
    engine::{Control, Seat, Session},
    games::{
        Listed,
        race::{Board, Event},
        testing::{any_design, merged, play},
    },
    screen::{Perch, Screen, Screened, Sight},
};
use serde_json::{Value, json};

/// Ten cells along the top row, for two people. `look` sees the game after the script.
fn seen<T>(fields: Value, rules: Value, script: &str, look: impl FnOnce(&Sight<'_, Board>) -> T) -> T {
    let path: Vec<_> = ('A'..='J').map(|column| format!("{column}1")).collect();
    let rules = merged(json!({ "players": 2, "recharge_every": 0, "needs_coins": false }), rules);
    let fields = merged(json!({ "columns": 10, "rows": 3, "path": path, "rules": rules }), fields);
    let mut session = Session::new(play::<Board>(&Board::unwrap(any_design("race", fields)).unwrap(), script));
    session.reseat(Seat(1), "Blue".into(), Control::Person);
    let view = session.view(None);
    look(&Sight::new(&session, &view, Ok(view.status.to_act().unwrap_or_default())))
}

fn screen(fields: Value, rules: Value, script: &str) -> Screen<Extras> {
    seen(fields, rules, script, Board::screen)
}

/// Before the last event that fits.
fn before<'a>(sight: &'a Sight<'a, Board>, fits: impl Fn(&Event) -> bool) -> Shown<'a> {
    Shown::after(sight, sight.view.events.iter().rposition(fits).unwrap())
}

fn card(cell: u32, effects: Value, tokens: Value) -> Value {
    let cards = json!([{ "cell": cell, "card": "own", "name": "Chest" }]);
    json!({ "cards": cards, "own_cards": [{ "name": "Chest", "do": effects }], "tokens": tokens })
}

#[test]
fn each_move_says_what_it_would_do() {
    let fork =
        json!({ "branches": [{ "from": 2, "path": ["C2", "D2"], "to": 8 }], "ladders": [{ "from": 4, "to": 7 }] });
    let key =
        card(4, json!([{ "effect": "collect", "token": "Key" }, { "effect": "again" }]), json!([{ "name": "Key" }]));
    let two = json!({ "pawns": 2, "meeting": "bump" });
    let rows: [(_, _, _, &[&str]); 5] = [
        (fork, json!({}), "roll 3", &["Go to 4: Climbs a ladder to 7.", "Go to 12: Turns off at 2."]),
        (
            json!({}),
            two.clone(),
            "roll 1, roll 3, roll 2",
            &["From 2 to 4: Blue's pawn on 4 is bumped back to the start.", "From 1 to 3: "],
        ),
        (
            key,
            two,
            "put 1 8, roll 3",
            &["From 8 to 10: Comes home.", "From 1 to 4: “Chest”: Collects 1 Key. Has another turn."],
        ),
        (
            json!({}),
            json!({ "pawns": 2, "start": "off_board", "ends": { "home": 1 } }),
            "put 1 9, roll 1",
            &["From 9 to 10: Comes home. Reaches the finish and wins!", "A new pawn to 1: "],
        ),
        (
            json!({}),
            json!({ "pawns": 2, "loop": true, "ends": { "laps": 3 } }),
            "put 1 9, roll 3",
            &["From 9 to 2: Completes lap 1.", "From 1 to 4: "],
        ),
    ];
    for (fields, rules, script, wanted) in rows {
        let buttons = screen(fields, rules, script).targets.into_iter().map(|target| target.button);
        let told: Vec<_> = buttons.map(|it| format!("{}: {}", it.label, it.note.unwrap_or_default())).collect();
        assert_eq!(told, wanted);
    }
}

#[test]
fn a_translated_note_keeps_its_sentences_whole() {
    let fields = merged(card(4, json!([{ "effect": "again" }]), json!([])), json!({ "version": 3, "language": "de" }));
    let targets = screen(fields, json!({ "pawns": 2 }), "put 1 5, roll 3").targets;
    let note = targets.last().unwrap().button.note.clone().unwrap();
    assert!(note.starts_with("„Chest“: Rot "), "{note}");
}

#[test]
fn a_pawn_keeps_its_piece_when_it_overtakes_and_walks_the_branch_that_it_took() {
    let beside = json!({ "branches": [{ "from": 3, "path": ["D2"], "to": 8 }] });
    seen(beside, json!({ "pawns": 2 }), "roll 1, roll 1, roll 4, move 1 8", |sight| {
        let journey = before(sight, |event| matches!(event, Event::Moved { .. })).journey().unwrap();
        assert!(journey.place(0.75).distance(emath::pos2(3.5, 1.5)) < 0.01, "it goes by D2");
        let pieces = Shown::now(sight).pieces();
        let label = |id: &str| &pieces.iter().find(|piece| piece.id == id).unwrap().image.label;
        assert_eq!([label(&journey.piece), label("seat-1-1")], ["Red, on cell 8", "Red, on cell 2"]);
    });
}

#[test]
fn a_crowd_stands_in_a_numbered_stack_for_each_seat() {
    for (pawns, stacks) in [(2, vec![]), (5, vec![5, 5])] {
        let pieces = seen(json!({}), json!({ "pawns": pawns }), "", |sight| Shown::now(sight).pieces());
        assert_eq!((pieces.len(), Vec::from_iter(pieces.iter().filter_map(|it| it.count))), (2 * pawns, stacks));
    }
}

#[test]
fn a_token_flies_from_its_giver_to_its_taker() {
    let theft = json!([{ "effect": "take", "token": "Gem", "amount": 2, "who": "others" }]);
    seen(card(2, theft, json!([{ "name": "Gem", "start": 3 }])), json!({}), "roll 1", |sight| {
        let counts = |shown: &Shown<'_>| [0, 1].map(|seat| shown.tallies(Some(Seat(seat)))[0].count);
        let shown = before(sight, |event| matches!(event, Event::Handed { .. }));
        assert_eq!((counts(&shown), counts(&Shown::now(sight))), ([3, 3], [5, 1]));
        let flight = shown.flight().unwrap();
        assert!(matches!(
            (flight.count, flight.from, flight.to),
            (2, Perch::Holder(Some(Seat(1))), Perch::Holder(Some(Seat(0))))
        ));
    });
}

#[test]
fn a_pile_and_a_figure_follow_their_counts() {
    let effects =
        json!([{ "effect": "collect", "token": "Plums", "amount": -1 }, { "effect": "collect", "token": "Crow" }]);
    let tokens = json!([
        { "name": "Plums", "shared": true, "start": 3, "pile": "H3" },
        { "name": "Crow", "shared": true, "trail": ["A3", "B3", "C3"] },
    ]);
    seen(card(2, effects, tokens), json!({}), "roll 1", |sight| {
        let board = |shown: Shown<'_>| {
            let of = |name: &str| Vec::from_iter(shown.pieces().into_iter().filter(|it| it.image.label == name));
            (of("Plums").len(), of("Crow")[0].bounds.0.center().x)
        };
        assert_eq!([board(Shown::after(sight, 0)), board(Shown::now(sight))], [(3, 0.5), (2, 1.5)]);
        let log: Vec<_> = sight.view.log().collect();
        assert_eq!(log[log.len() - 2..], ["Red takes 1 from “Plums”.", "“Crow” takes 1 step."]);
    });
}

#[test]
fn each_way_to_end_has_its_own_result() {
    let crow = card(2, json!([{ "effect": "collect", "token": "Crow" }]), json!([{ "name": "Crow", "shared": true }]));
    let together = json!({ "together": true, "ends": { "lost": [{ "token": "Crow", "at_least": 1 }] } });
    let gems = json!({ "tokens": [{ "name": "Gem", "start": 2 }] });
    let rows = [
        (crow.clone(), together.clone(), "roll 1", "You lose together", "“Crow” has reached 1, after 1 round.", 0),
        (crow, together, "put 1 9, roll 1", "You all win together!", "After 1 round.", 2),
        (gems, json!({ "winner": "points" }), "put 1 9, roll 1", "Red and Blue share the win!", "After 1 round.", 2),
    ];
    for (fields, rules, script, title, note, winners) in rows {
        let screen = screen(fields, rules, script);
        let result = screen.result.unwrap();
        assert_eq!((&*result.title, &*result.note, result.winners.len()), (title, note, winners));
        assert!(screen.players.iter().all(|row| !row.is_out));
    }
}

#[test]
fn players_who_are_done_or_out_show_so() {
    let rules = json!({ "players": 4, "ends": { "everyone": true } });
    let screen = screen(card(2, json!([{ "effect": "out" }]), json!([])), rules, "put 1 9, roll 1, roll 1, roll 2");
    let rows: Vec<_> = screen.players.iter().map(|row| (&*row.standing, row.is_out)).collect();
    assert_eq!(rows, [("finished 1st", false), ("out", true), ("cell 3", false), ("cell 1", false)]);
}

#[test]
fn a_cell_tells_of_its_start_its_fork_and_its_mark() {
    let fields = json!({
        "branches": [
            { "from": 3, "path": ["D2"], "to": 8, "when": [{ "token": "Key", "at_least": 1 }] },
            { "from": 8, "path": ["I2", "J2"], "seat": 2 },
        ],
        "tokens": [{ "name": "Key" }],
        "marks": [{ "name": "Inn", "cells": [5], "meeting": "share", "stop": true }],
    });
    let places = seen(fields, json!({ "starts": [1, 2] }), "", |sight| sight.view.board.places());
    let rows = [
        (2, "The start of player 2."),
        (3, "A fork: you may turn off to 11 if you have at least 1 Key."),
        (5, "Marked Inn. Pawns are safe here, and share the cell. Everyone stops here, even with steps left."),
        (8, "Player 2 turns off to 12."),
        (13, "The finish. The lane of player 2."),
    ];
    for (cell, wanted) in rows {
        assert_eq!(places[cell - 1].lines.join(" "), wanted);
    }
}

/// Cairo on cell 2, and on cell 3 Giza, which nobody can afford.
fn town(script: &str) -> Screen<Extras> {
    let fields = json!({
        "cities": [{ "name": "Cairo", "price": 100, "fee": 15 }, { "name": "Giza", "price": 900, "fee": 50 }],
        "cards": [{ "cell": 2, "card": "city", "city": "Cairo" }, { "cell": 3, "card": "city", "city": "Giza" }],
    });
    screen(fields, json!({ "ends": { "rounds": 5 } }), script)
}

#[test]
fn a_city_that_cannot_be_bought_says_why_and_passing_is_the_main_button() {
    let rows = [
        ("roll 1", "Buy Cairo? Its fee is 15.", "Buy for 100"),
        ("roll 2", "You cannot buy Giza: it costs 900 coins, and you have 200.", "Pass"),
        (
            "roll 1, buy, roll 4, roll 1",
            "Giza costs 900 coins, and you have 100. Sell or mortgage a city, or pass.",
            "Pass",
        ),
    ];
    for (script, prompt, main) in rows {
        let screen = town(script);
        let button = screen.buttons.iter().find(|button| button.primary && button.is_live()).unwrap();
        assert_eq!((&*screen.prompt, &*button.label), (prompt, main));
    }
}

#[test]
fn the_round_and_both_sides_of_a_mortgage_are_shown() {
    let screen = town("roll 1, buy, roll 4, offer Cairo to 2, accept");
    let chips: Vec<_> = screen.players.iter().map(|row| &*row.chips[0].label).collect();
    assert_eq!(chips, ["Cairo, mortgaged to Blue", "Lent 70 on Cairo"]);
    assert_eq!(screen.remarks[0], "Red owes Blue 70 on it. Until that is paid, Blue takes its fee of 15.");
    assert_eq!(screen.round.unwrap(), "Round 2 of 5");
}

#[test]
fn a_recap_that_is_kept_gives_the_pawns_that_all_the_events_give() {
    let fields = json!({ "columns": 20, "rows": 20, "rules": { "players": 1, "pawns": 3 } });
    let mut session = Session::new(play::<Board>(&Board::unwrap(any_design("race", fields)).unwrap(), ""));
    let recap = Default::default();
    for round in 0..40 {
        if round % 5 == 4 {
            (0..2).for_each(|_| session.undo().unwrap());
        }
        // An undo does not change the dice, so this makes the game go another way.
        session.enter(&format!("roll {}", 1 + round % 6)).ok();
        (0..3).for_each(|_| session.delegate(Seat(0)).unwrap());
        let pawns = |first_event, recap| {
            let view = session.view_from(None, first_event);
            let mut sight = Sight::new(&session, &view, Ok(Seat(0)));
            (sight.first_event, sight.recap) = (first_event, recap);
            Shown::now(&sight).pawns
        };
        assert_eq!(pawns(session.playthrough().events().len() - 1, Some(&recap)), pawns(0, None), "round {round}");
    }
}
