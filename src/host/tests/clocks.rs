//! A room whose time the test brings.

use super::{pairs, race};
use crate::{
    engine::{Control, Level, Playthrough, Seat, Stop},
    games::testing::assert_says,
    host::{
        Hosted, LessonOrder, Order, Room,
        room::{
            Identity,
            people::door::{Admission, Join},
        },
    },
    screen::Wish,
    store::hosting::Stage,
};
use serde_json::{Value, json};
use std::time::Duration;

const ANN: Identity = Identity::Person(1);
const BO: Identity = Identity::Person(2);

fn begun<G: Hosted>(game: Playthrough<G>) -> Room<G> {
    let mut room = Room::new(game).unwrap();
    for name in ["Ann", "Bo"] {
        room.join(&room.code.clone(), name).unwrap();
    }
    room.order(Order::Start).unwrap();
    pass(&mut room, 0, &[]);
    room
}

/// In the server's small steps, while these people are heard from.
fn pass<G: Hosted>(room: &mut Room<G>, seconds: u64, present: &[Identity]) {
    for step in 0..=2 * seconds {
        room.now += Duration::from_millis(if step > 0 { 500 } else { 0 });
        present.iter().for_each(|&who| room.hear_from(who));
        room.tick();
        for _ in 0..3 {
            room.chores().into_iter().for_each(|chore| chore(&Stop::default())(room));
            room.follow();
        }
    }
}

fn view<G: Hosted>(room: &mut Room<G>, who: Identity) -> Value {
    json!(room.view(who).unwrap())
}

fn act<G: Hosted>(room: &mut Room<G>, who: Identity, action: &str) {
    room.act(who, room.stamp(who).unwrap().step, action).unwrap();
    room.follow();
}

fn spent<G: Hosted>(room: &Room<G>, who: Identity) -> u64 {
    room.clock(who).unwrap().spent.unwrap()
}

fn restarted<G: Hosted>(room: &mut Room<G>) -> Room<G> {
    let (saved, stop) = (room.saved(), Stop::default());
    let mut again = Room::restore(saved.resume(&stop).unwrap(), saved.hosting().unwrap(), &stop).unwrap();
    pass(&mut again, 0, &[]);
    again
}

#[test]
fn a_clock_runs_only_while_its_tiles_can_be_seen_and_each_second_is_saved() {
    let mut room = begun(pairs(json!([{ "layout": ["AA"] }, { "layout": ["AABB"] }]), ""));
    pass(&mut room, 5, &[]);
    room.start_clock(ANN, Duration::ZERO);
    room.start_clock(BO, Duration::from_secs(10));
    let changes = room.changes;
    pass(&mut room, 4, &[]);
    assert_eq!(([ANN, BO].map(|who| spent(&room, who)), room.changes - changes), ([4000, 0], 4));

    room.now += Duration::from_secs(600);
    pass(&mut room, 3, &[]);
    assert_eq!(spent(&room, ANN), 4000, "the host slept, and the phone has not been back since");

    act(&mut room, ANN, "match A1 B1");
    pass(&mut room, 3, &[]);
    assert_eq!(spent(&room, ANN), 4000, "the next stage has not been sent");
}

#[test]
fn a_restart_keeps_the_time_and_a_hint_that_was_paid_for() {
    let mut room = begun(pairs(json!([{ "layout": ["AABB"] }]), ""));
    room.wish(ANN, Some(room.stamp(ANN).unwrap().step), Wish::Hint).unwrap();
    pass(&mut room, 41, &[ANN]);
    let mut room = restarted(&mut room);
    pass(&mut room, 5, &[]);
    assert_eq!(view(&mut room, ANN)["page"]["screen"]["tiles"]["marked"].as_array().unwrap().len(), 2);
    room.wish(ANN, Some(room.stamp(ANN).unwrap().step), Wish::Hint).unwrap();
    assert_eq!(spent(&room, ANN), 51_000);
}

fn timed_quiz() -> Room<crate::games::race::Board> {
    let fields = json!({
        "rules": { "players": 2, "answer_seconds": 20, "throws": [{ "do": [{ "effect": "ask" }] }] },
        "questions": [{ "text": "7 x 8?", "right": ["56"], "wrong": ["54"] }],
    });
    begun(race(fields, ""))
}

fn ask<G: Hosted>(room: &mut Room<G>) {
    while view(room, ANN)["state"]["question"].is_null() {
        let next = view(room, ANN)["legal"][0].as_str().unwrap().to_owned();
        act(room, ANN, &next);
    }
}

#[test]
fn a_pause_hides_a_timed_question_everywhere() {
    let mut room = timed_quiz();
    ask(&mut room);
    for (is_paused, is_shown) in [(true, false), (false, true)] {
        room.order(Order::Pause(is_paused)).unwrap();
        assert_eq!(view(&mut room, BO).to_string().contains("7 x 8"), is_shown);
    }
}

#[test]
fn a_pause_hides_a_computers_timed_question_that_the_class_answers() {
    let mut room = timed_quiz();
    room.order(Order::Lesson(LessonOrder::EveryoneAnswers(true))).unwrap();
    room.order(Order::Give { seat: Seat(0), to: Control::Computer(Level::Novice) }).unwrap();
    pass(&mut room, 1, &[ANN, BO]);
    assert!(room.open_poll().is_some() && room.session().view(None).awaited.is_none());
    for (is_paused, is_shown) in [(true, false), (false, true)] {
        room.order(Order::Pause(is_paused)).unwrap();
        room.follow();
        assert_eq!(view(&mut room, BO).to_string().contains("7 x 8"), is_shown);
    }
    assert!(room.open_poll().is_some());
}

#[test]
fn a_question_closes_when_its_time_is_up_or_all_who_are_there_have_answered() {
    for (present, seconds) in [(&[ANN, BO][..], 20), (&[ANN], 15)] {
        let mut room = timed_quiz();
        room.order(Order::Lesson(LessonOrder::EveryoneAnswers(true))).unwrap();
        room.expect_heartbeats(BO);
        ask(&mut room);
        act(&mut room, ANN, "answer 56");
        pass(&mut room, seconds - 1, present);
        assert!(room.open_poll().is_some());
        pass(&mut room, 2, present);
        assert_says(&room.spread().unwrap().outcome, "56");
    }
}

#[test]
fn a_race_with_a_length_ends_with_its_round_and_pairs_is_paused() {
    let mut room = begun(race(json!({ "columns": 9, "rows": 9 }), ""));
    room.order(Order::Lesson(LessonOrder::Minutes(Some(1)))).unwrap();
    act(&mut room, ANN, "roll");
    pass(&mut room, 61, &[ANN, BO]);
    let mut room = restarted(&mut room);
    assert_eq!((room.time_left().as_deref(), &view(&mut room, BO)["over"]), (Some("Last round"), &json!(false)));
    act(&mut room, BO, "roll");
    assert_eq!(view(&mut room, BO)["over"], true);

    let mut room = begun(pairs(json!([{ "layout": ["AABB"] }]), ""));
    room.order(Order::Lesson(LessonOrder::Minutes(Some(1)))).unwrap();
    pass(&mut room, 61, &[]);
    assert_eq!(room.stage(), Stage::Paused);
}

#[test]
fn everyone_is_told_of_an_absence_and_a_computer_plays_until_it_ends() {
    let mut room = begun(race(json!({ "columns": 9, "rows": 9 }), ""));
    assert!(room.order(Order::StandIn(Seat(0))).is_err());
    pass(&mut room, 31, &[BO]);
    assert_says(&view(&mut room, BO)["page"]["company"]["absence"]["text"], "waiting for Ann, who is away");
    room.order(Order::StandIn(room.absence(room.language()).unwrap().seat)).unwrap();
    pass(&mut room, 1, &[BO]);
    assert_eq!(view(&mut room, BO)["legal"], json!(["roll"]));
    pass(&mut room, 1, &[ANN, BO]);
    act(&mut room, BO, "roll");
    let view = view(&mut room, ANN);
    assert_eq!((&view["legal"], &view["log"][0]), (&json!(["roll"]), &json!("A computer plays for Ann, who is away.")));
    assert_says(&view["log"], "Ann is back.");
}

#[test]
fn a_place_is_handed_over_by_name_only_once_its_page_is_silent() {
    let mut room = begun(race(json!({}), ""));
    let code = room.code.clone();
    let join = Join { code, name: "ann".into(), key: Some("k".repeat(32)), returning: true };
    for present in [&[ANN][..], &[ANN], &[], &[]] {
        assert!(matches!(room.arrive(&join), Ok(Admission::Waiting { .. })));
        pass(&mut room, 3, present);
    }
    assert!(matches!(room.arrive(&join), Ok(Admission::Welcome(welcome)) if welcome.id == 1));
}
