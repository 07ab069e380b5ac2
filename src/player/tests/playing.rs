use super::{Page, quiz};
use crate::{
    engine::{Designed, Level, Playthrough, Session},
    games::{
        AnyDesign,
        testing::{any_design, assert_says},
        with_game,
    },
    host::room::gallery,
    picture::emoji,
    player::export::emoji_used_by,
    store::shipped,
};
use serde_json::{Value, json};

fn shipped(title: &str) -> AnyDesign {
    shipped::all().into_iter().map(|(design, _)| design).find(|design| design.title() == title).unwrap()
}

fn saved(page: &Page) -> Value {
    serde_json::from_str(page.save["game"].as_str().unwrap()).unwrap()
}

fn let_computers_play(page: &mut Page, moves: usize) {
    page.send(json!({ "pace": 0 }));
    for _ in 0..moves {
        page.pass_a_second(false);
    }
}

#[test]
fn a_seed_gives_the_game_that_replay_gives() {
    for design in [shipped("Quiz Safari"), shipped("Station Sabotage")] {
        with_game!(&design, |inner, G| {
            let board = G::check(inner).board.unwrap();
            let players = board.default_players();
            let mut page = Page::begun(&design, &vec![""; players.len()], 7);
            let mut session = Session::new(Playthrough::new(board, 7, players).unwrap());
            session.finish(|_| Level::Skilled).unwrap();
            let_computers_play(&mut page, 2 * session.playthrough().steps());
            assert_eq!(
                (&saved(&page)["actions"], &page.view["over"]),
                (&json!(session.playthrough().script()), &json!(true))
            );
        });
    }
}

#[test]
fn the_view_follows_the_turn_and_a_verdict_stays_for_whoever_answered() {
    let mut page = Page::begun(&quiz("Sums"), &["Ann", "Bo", ""], 1);
    page.act("roll, question, answer 56");
    assert_eq!((&page.view["seat"], &page.view["legal"]), (&json!(2), &json!(["roll"])));
    let verdict = page.view["page"]["screen"]["moments"].as_array().unwrap().iter().find(|it| it["right"] == true);
    assert_eq!(verdict.map(|it| (&it["keep"], &it["sound"])), Some((&json!(true), &json!("rise"))));

    page.act("roll, question, answer 54");
    let step = page.view["step"].clone();
    (0..40).for_each(|_| page.pass_a_second(true));
    assert_eq!((&page.view["step"], &page.view["page"]["company"]["absence"]), (&step, &Value::Null));
    page.pass_a_second(false);
    assert_ne!(page.view["step"], step);
}

#[test]
fn a_shared_mystery_sends_no_hand_until_it_is_unveiled_and_a_step_veils_it_again() {
    let design = shipped("Station Sabotage");
    let cards = |page: &Page| page.view["page"]["screen"]["detective"]["hand"].as_array().unwrap().len();
    assert!(cards(&Page::begun(&design, &["Ann", "", ""], 1)) > 0, "one person hides from nobody");

    let mut page = Page::begun(&design, &["Ann", "Bo", ""], 1);
    assert_eq!((cards(&page), page.ask(json!("odds")).is_ok()), (0, false));
    for (seat, is_shown) in [(2, true), (3, false), (1, true)] {
        page.send(json!({ "unveil": seat }));
        assert_eq!((cards(&page) > 0, page.ask(json!("odds")).is_ok()), (is_shown, is_shown));
    }
    let mut page = page.reloaded(&design);
    assert_eq!(cards(&page), 0);
    page.send(json!({ "unveil": 1 }));
    page.act("roll");
    assert_eq!((cards(&page), &page.update["unveiled"]), (0, &Value::Null));
}

#[test]
fn a_board_of_pairs_keeps_its_clock_and_its_hints_through_a_reload() {
    let design = shipped("First Pairs");
    let mut page = Page::begun(&design, &["Ann"], 3);
    (0..3).for_each(|_| page.pass_a_second(false));
    assert_eq!(page.update["clock"]["spent"], 0, "the tiles are not in sight yet");
    page.send(json!({ "ready": {} }));
    (0..3).for_each(|_| page.pass_a_second(false));
    let (state, spent) = (page.view["state"].clone(), page.update["clock"]["spent"].clone());
    assert!(spent.as_u64() >= Some(2000));

    let mut page = page.reloaded(&design);
    assert_eq!((&page.view["state"], &page.update["clock"]["spent"]), (&state, &spent));
    page.send(json!({ "wish": { "step": page.view["step"], "wish": "hint" } }));
    assert_eq!(page.view["page"]["screen"]["tiles"]["marked"].as_array().unwrap().len(), 2);
}

#[test]
fn the_first_screen_gives_away_no_tile_that_lies_face_down() {
    let picture = |layout: &str, face_down: bool| {
        let stage = json!({ "layout": [layout], "join": "anywhere", "face_down": face_down });
        let mut page = Page::of(&any_design("pairs", json!({ "stages": [stage] })));
        let board = page.ask(json!("cover")).unwrap()["board"].take();
        page.ask(json!({ "art": board })).unwrap()
    };
    assert_eq!(picture("AABB", true), picture("ABAB", true));
    assert_ne!(picture("AABB", false), picture("ABAB", false));
}

#[test]
fn a_tap_stores_only_changes_and_a_tick_writes_the_game_whole_when_they_pile_up() {
    let design = any_design("race", json!({ "columns": 20, "rows": 20, "rules": { "players": 1, "faces": [1, 1] } }));
    let mut page = Page::begun(&design, &["Ann"], 1);
    let first = page.save.clone();
    for _ in 0..150 {
        page.act("roll");
        assert_eq!(page.update["save"]["game"], Value::Null);
    }
    let (piled_up, state) = (page.save.clone(), page.view["state"].clone());
    page.pass_a_second(false);
    assert_eq!(saved(&page)["actions"].as_array().unwrap().len(), 150);
    assert_eq!(page.save["changes"].as_str().unwrap().lines().count(), 1);

    // Changes that follow another game are left out.
    let mixed = json!({ "game": page.save["game"], "changes": first["changes"].as_str().unwrap().to_owned() + "{},," });
    for save in [piled_up, mixed] {
        page.send(json!({ "resume": save }));
        assert_eq!(page.view["state"], state);
    }
}

#[test]
fn a_save_holds_no_photo_and_one_that_is_damaged_is_refused() {
    const PHOTO: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGN4McEAAAQMAanZOC/KAAAAAElFTkSuQmCC";
    let AnyDesign::Race(mut race) = quiz("Sums") else { unreachable!() };
    std::sync::Arc::make_mut(&mut race.questions)[0].picture = Some(PHOTO.to_owned().try_into().unwrap());
    let design = AnyDesign::Race(race);
    let mut page = Page::begun(&design, &["Ann"], 1);
    page.act("roll, question, answer 56");
    assert!(page.save["changes"].as_str().unwrap().contains("same:") && !page.save.to_string().contains(PHOTO));

    let mut page = page.reloaded(&design);
    assert_eq!(page.update["own"]["right"], 1);
    let save = page.save["game"].as_str().unwrap().to_owned();
    assert!(save.contains("same:") && !save.contains(PHOTO));
    for damaged in [&save[..save.len() / 2], &save.replace("answer 56", "answer 9"), "null"] {
        let damaged = json!({ "game": damaged, "changes": "" });
        assert_says(&page.ask(json!({ "resume": damaged })).unwrap_err(), "could not be carried on");
    }
}

#[test]
fn a_wrong_seating_and_a_design_with_errors_are_refused() {
    let mut page = Page::of(&shipped("Station Sabotage"));
    let alone = json!({ "begin": { "seats": [{ "piece": 0, "name": "" }] } });
    assert_says(&page.ask(alone).unwrap_err(), "at least two players");
    assert_says(&page.ask(json!({ "pause": true })).unwrap_err(), "No game has begun");
    let odd = any_design("pairs", json!({ "stages": [{ "layout": ["AAB"] }] }));
    assert_says(&crate::player::table::open(&odd).err().unwrap(), "has errors");
}

#[test]
fn a_page_holds_every_emoji_that_a_game_of_it_draws_and_few_others() {
    for (design, _) in shipped::all() {
        let supplied = Vec::from_iter(emoji_used_by(&design).into_iter().map(|it| it.emoji));
        let drawn = emoji::used_by(|| {
            let most = Page::of(&design).ask(json!("cover")).unwrap()["most"].as_u64().unwrap() as usize;
            let mut page = Page::begun(&design, &if most == 1 { vec!["Ann"] } else { vec![""; most] }, 2);
            let_computers_play(&mut page, 60);
            page.table.pictures().iter().for_each(|art| drop(gallery::document_of(art)));
        });
        let missing = Vec::from_iter(drawn.iter().map(|it| &it.emoji).filter(|emoji| !supplied.contains(emoji)));
        assert!(missing.is_empty(), "{} lacks {missing:?}", design.title());
        assert!(supplied.len() < 150, "{} has {}", design.title(), supplied.concat());
    }
}

#[test]
fn a_rehearsal_leaves_no_game_behind_and_disturbs_none() {
    let design = quiz("Sums");
    let mut page = Page::of(&design);
    page.send(json!("rehearse"));
    assert!(page.table.pictures().is_empty());
    assert!(page.ask(json!({ "tick": { "is_reading": false } })).is_err());
    drop(page);
    let mut page = Page::begun(&design, &["Ada"], 1);
    page.send(json!("rehearse"));
    page.act("roll");
    assert_eq!(page.view["log"].as_array().map(Vec::is_empty), Some(false));
}
