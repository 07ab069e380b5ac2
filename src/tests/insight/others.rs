use super::{Explained, design};
use crate::{
    engine::{
        Editable, Pos, Stop,
        playtest::{self, Playtest},
    },
    games::{
        AnyDesign, Kind, mystery, pairs,
        testing::{board, design_text},
        with_game,
    },
    store::design_file,
};
use serde_json::{Value, json};

/// Two rooms side by side, and a third at the end of a long corridor.
fn long_house(far_start: &str) -> mystery::Design {
    design::<mystery::Board>(json!({
        "layout": [format!("K.{}A", ".".repeat(40)), format!("S.{}", "#".repeat(41))],
        "rooms": [{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }, { "key": "A", "name": "Attic" }],
        "doors": [{ "at": "B1", "facing": "left" }, { "at": "B2", "facing": "left" }, { "at": "AP1", "facing": "right" }],
        "suspects": [{ "name": "Ann", "start": far_start }, { "name": "Bob", "start": "B2" }],
        "weapons": [{ "name": "Rope" }, { "name": "Axe" }, { "name": "Pin" }, { "name": "Oar" }, { "name": "Mop" }],
        "rules": { "dice": 1 },
    }))
}

#[test]
fn a_start_is_judged_apart_from_its_seat() {
    let game = Explained::<mystery::Board>::new(long_house("V1"), 150);
    assert_eq!(game.finding("The start of Bob is favoured").cells, [Pos::new(1, 1)]);
    game.finding("The start of Ann is a poor one");
    assert!(game.field("starts")[1]["wins"].as_f64().unwrap() > 0.6);
}

#[test]
fn a_room_that_is_hardly_visited_gets_a_passage() {
    let game = Explained::<mystery::Board>::new(long_house("B1"), 100);
    game.finding("No start is clearly better");
    let mended = game.mended("Attic is hardly visited");
    assert!(!Explained::<mystery::Board>::new(mended, 100).says("Attic is hardly visited"));
}

fn stage(side: usize, kinds: usize, slide: &str) -> Value {
    let counts: serde_json::Map<_, _> =
        ('A'..).take(kinds).map(|key| (key.into(), json!(side * side / kinds))).collect();
    json!({ "layout": vec!["?".repeat(side); side], "counts": counts, "slide": slide })
}

#[test]
fn stages_out_of_order_are_put_in_order() {
    let stages = json!([stage(6, 18, "inward"), stage(4, 2, "none")]);
    let game = Explained::<pairs::Board>::new(design::<pairs::Board>(json!({ "stages": stages })), 400);
    assert_eq!((game.finding("Stage 2 is easier than stage 1").page, game.field("order")), (Some(1), &json!([2, 1])));
    let mended = game.mended("is easier than");
    assert_eq!(mended.stages[0], game.design.stages[1]);
    Explained::<pairs::Board>::new(mended, 100).finding("No stage is clearly easier");
}

#[test]
fn a_small_stage_that_never_jams_is_easy_and_its_time_can_be_raised() {
    let mut stage = stage(4, 8, "none");
    stage["seconds"] = json!(10);
    let game = Explained::<pairs::Board>::new(design::<pairs::Board>(json!({ "stages": [stage] })), 100);
    game.finding("The board is easy");
    assert_eq!(game.mended("allows less time").stages[0].seconds, Some(60));
}

#[test]
fn pairs_with_an_impossible_stage_have_no_length() {
    let stages = json!([stage(4, 2, "none"), { "layout": ["AB", "BA"], "outside": false }]);
    let board = board::<pairs::Board>(&design::<pairs::Board>(json!({ "stages": stages })));
    let stop = &Stop::default();
    let report = board.report(&playtest::run(&*board, 0, 0..8, stop), Some(&board.solve(stop)));
    let texts = Vec::from_iter(report.findings.iter().map(|finding| finding.message.to_string())).join(" ");
    assert!(texts.contains("Stage 2 is impossible") && !texts.contains("minute"), "{texts}");
}

#[test]
fn only_seconds_a_turn_of_ones_own_are_stored() {
    for kind in [Kind::Race, Kind::Pairs, Kind::Mystery] {
        let mut any = AnyDesign::new(kind);
        let plain = design_file::to_bytes(&any).unwrap();
        let usual = with_game!(&mut any, |design, _G| (design.turn_seconds(), design.set_turn_seconds(77)).0);
        let text = String::from_utf8(design_file::to_bytes(&any).unwrap()).unwrap();
        assert!(text.contains("\"seconds_per_turn\": 77") && design_file::parse(&text).unwrap() == any, "{text}");
        with_game!(&mut any, |design, _G| design.set_turn_seconds(usual));
        assert_eq!(design_file::to_bytes(&any).unwrap(), plain);
    }
    let refusal = design_file::parse(&design_text("race", json!({ "seconds_per_turn": 0 }))).unwrap_err();
    assert!(refusal.to_string().contains("outside the limit of 1 to 600"), "{refusal}");
}
