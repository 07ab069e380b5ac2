use super::design;
use crate::{
    engine::{
        Pos, Stop,
        comparison::Comparison,
        differences::Difference,
        insight::Insight,
        playtest::{self, Playtest},
        schedule::Games,
    },
    games::{
        Listed, mystery, pairs, race,
        testing::{board, merged},
    },
    language::{Language, Message},
};
use serde_json::{Value, json};

fn differences<G: Insight + Listed>(before: Value, changes: Value) -> Vec<String> {
    let after = design::<G>(merged(before.clone(), changes));
    G::differences(&design::<G>(before), &after).into_iter().map(|one| one.message.to_string()).collect()
}

#[test]
fn each_side_is_its_own_playtest_and_a_small_change_shows() {
    let plain =
        json!({ "columns": 30, "rows": 1, "rules": { "recharge_every": 0 }, "snakes": [{ "from": 28, "to": 3 }] });
    let changed = merged(plain.clone(), json!({ "ladders": [{ "from": 10, "to": 13 }] }));
    let ([a, b], stop) =
        ([plain, changed].map(|fields| board::<race::Board>(&design::<race::Board>(fields))), Stop::default());
    let comparison = Comparison::run([&*a, &*b], 3, Games::Exactly(2000), &stop, |_| ());
    let alone = playtest::run(&*b, 3, 0..2000, &stop);
    assert_eq!(b.fields(&comparison.tallies[1], &None), b.fields(&alone, &None));
    let rounds = comparison.paired.rounds().unwrap();
    assert!(
        rounds.clear().is_some_and(|change| change < 0.0) && rounds.margin() < alone.outcomes.rounds.mean().margin()
    );
    let summary = comparison.summary([&*a, &*b], [None; 2], &Message::verbatim("B"));
    assert!(summary.sentences[0].to_string().ends_with("rounds shorter."), "{:?}", summary.sentences);
    let new = summary
        .sections
        .iter()
        .flat_map(|section| &section.rows)
        .find(|row| row.figure.heading(Language::english()) == "Ladder on 10")
        .unwrap();
    assert_eq!((new.values.map(|value| value.is_some()), new.change), ([false, true], None));

    let same = Comparison::run([&*a, &*a], 3, Games::Exactly(100), &stop, |_| ()).summary(
        [&*a, &*a],
        [None; 2],
        &Message::verbatim("B"),
    );
    assert!(same.sections.iter().flat_map(|section| &section.rows).all(|row| row.change.is_none()));
}

#[test]
fn races_differ_in_objects_rules_and_cities() {
    let before = json!({
        "ladders": [{ "from": 3, "to": 25 }], "snakes": [{ "from": 30, "to": 2 }],
        "cards": [{ "cell": 6, "card": "lose_coins", "amount": 5 }], "cities": [{ "name": "Ash" }],
    });
    let changes = json!({
        "ladders": [{ "from": 3, "to": 26 }], "snakes": [], "coins": [{ "cell": 9 }],
        "cards": [{ "cell": 6, "card": "lose_coins", "amount": 7 }], "rules": { "players": 2, "dice": 2 },
        "cities": [{ "name": "Ash", "fee": 9 }, { "name": "Elm" }],
    });
    let wanted = [
        "The ladder on 3 leads to 26, not 25.",
        "Cell 6 had the card “Lose coins” (−5), and has the card “Lose coins” (−7).",
        "Cell 9 now has 50 coins.",
        "Cell 30 no longer has a snake to 2.",
        "Players changed from 4 to 2.",
        "Dice changed to 2.",
        "Ash: fee changed from 20 to 9.",
        "Cities: “Elm” is new.",
    ];
    assert_eq!(differences::<race::Board>(before.clone(), changes), wanted);
    assert_eq!(differences::<race::Board>(before, json!({})), [""; 0]);
}

#[test]
fn stages_differ_in_layout_settings_and_order() {
    let [one, two] = [json!({ "layout": ["AA"] }), json!({ "layout": ["AB", "BA"] })];
    let rows: [(Value, &[&str]); 3] = [
        (json!([two, one]), &["Stage 1 was stage 2.", "Stage 2 was stage 1."]),
        (json!([one]), &["There were 2 stages, and now 1."]),
        (
            json!([one, { "layout": ["AB", "AB"], "hints": 1 }]),
            &["Stage 2: The layout differs on A2 and B2.", "Stage 2: Hints changed from 3 to 1."],
        ),
    ];
    for (stages, wanted) in rows {
        assert_eq!(differences::<pairs::Board>(json!({ "stages": [one, two] }), json!({ "stages": stages })), wanted);
    }
}

#[test]
fn mysteries_differ_in_doors_and_starts() {
    let before = mystery::Design::default();
    let mut after = before.clone();
    let (door, start) = (after.doors.remove(0), std::mem::replace(&mut after.suspects[0].start, Pos::new(0, 0)));
    let found = mystery::Board::differences(&before, &after);
    assert_eq!(found[0].message.to_string(), format!("The door on {} is gone.", door.at));
    assert_eq!(found[1].message.to_string(), format!("Ms. Scarlet: start changed from “{start}” to “A1”."));
    assert_eq!((found.len(), &found[1].cells[..]), (2, &[start, Pos::new(0, 0)][..]));
}

#[test]
fn a_stored_value_is_called_as_in_the_editor_and_a_title_is_left_alone() {
    let fields = |word| json!({ "title": word, "rules": { "overshoot": word } });
    let found = Difference::of_fields([&fields("win"), &fields("bounce")], &[], &|_, _| Vec::new());
    let german = Language::best_of(["de".into()]);
    let said = Vec::from_iter(found.iter().map(|difference| german.say(&difference.message)));
    assert_eq!(
        said,
        ["Titel: vorher „win“, jetzt „bounce“.", "Wurf übers Ziel hinaus: vorher „Gewinnt“, jetzt „Prallt zurück“."]
    );
}
