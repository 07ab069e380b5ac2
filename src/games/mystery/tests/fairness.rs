//! Evening the seats by their starts.

use super::{Board, Design, cottage};
use crate::{
    engine::{
        Seat, Stop,
        fairness::{Fair, Verdict},
        playtest,
        trials::Trials,
    },
    games::testing::board,
};
use serde_json::json;

#[test]
fn a_start_far_from_every_room_is_moved_and_what_remains_is_said() {
    let before = cottage(json!({
        "layout": ["KK.SS", "##.##", "##...", "####.", ".....", ".####", ".....", "####.", "....."],
        "rooms": [{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }],
        "doors": [{ "at": "C1", "facing": "left" }, { "at": "C1", "facing": "right" }],
        "suspects": [{ "name": "Ann", "start": "C2" }, { "name": "Bob", "start": "A9" }],
        "weapons": [{ "name": "Rope" }, { "name": "Knife" }],
    }));
    let stop = Stop::default();
    let after = board::<Board>(&before).make_fair(&mut Trials::new(0, 2_000_000, &stop, &|_| {}));
    let lead = |design: &Design| {
        (playtest::run(&*board::<Board>(design), 9, 0..600, &stop).outcomes.win_share(Seat(0)).value - 0.5).abs()
    };
    assert!(lead(&after.design) + 0.1 < lead(&before), "{:?}", after.sentences);
    assert!(
        after.verdict != Verdict::Even && after.sentences[0].to_string().contains("Bob starts on"),
        "{:?}",
        after.sentences
    );
    assert_eq!(Design { suspects: before.suspects.clone(), ..after.design }, before);
}

#[test]
fn uneven_hands_are_named_as_a_cause() {
    let suspects = json!([{ "name": "Ann", "start": "A1" }, { "name": "Bob", "start": "B1" }]);
    let no_corridor = cottage(json!({
        "layout": ["KK"], "rooms": [{ "key": "K", "name": "Kitchen" }], "doors": [], "passages": [],
        "suspects": suspects, "weapons": [{ "name": "Rope" }],
    }));
    let after = board::<Board>(&no_corridor).make_fair(&mut Trials::new(0, 200_000, &Stop::default(), &|_| {}));
    assert_eq!((after.verdict, after.design), (Verdict::Uneven, no_corridor));
    assert!(
        after.sentences[2].to_string().contains("seat 1 holds one more than the rest. 1 card more"),
        "{:?}",
        after.sentences
    );
}
