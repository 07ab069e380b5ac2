use super::{ScratchFolder, assert_says};
use serde_json::{Value, json};

fn without_seconds(mut fields: Value) -> Value {
    fields["seconds"].take();
    fields
}

#[test]
fn an_explanation_is_the_same_on_any_number_of_threads() {
    let folder = ScratchFolder::new();
    for (game, field) in [("race", "parts"), ("pairs", "order"), ("mystery", "starts")] {
        let result = |threads| {
            without_seconds(folder.json(&format!("playtest {game}.json --explain --games 40 --threads {threads}")))
        };
        let one = result(1);
        assert!(!one[field].as_array().unwrap().is_empty());
        assert_eq!(one, result(3));
    }
    assert_says(&folder.run("playtest mystery.json --explain --games 20", 0).out, "Wins from each start");
}

#[test]
fn compare_gives_both_playtests_and_their_difference() {
    let folder = ScratchFolder::new();
    folder.write("other.json", &folder.read("race.json").replace("\"to\": 14", "\"to\": 15"));
    let mut both = folder.json("compare race.json other.json --games 300 --seed 2");
    let mean = |side: &str| both[side]["mean_rounds"].as_f64().unwrap();
    assert!((both["rounds"].as_f64().unwrap() - (mean("b") - mean("a"))).abs() < 1e-9 && both["margin"].is_f64());
    assert_eq!(
        without_seconds(both["b"].take()),
        without_seconds(folder.json("playtest other.json --games 300 --seed 2"))
    );
    assert_says(&folder.run("compare race.json other.json --games 300", 0).out, "leads to 15, not 14");
    for (game, rounds) in [("mystery", json!(0.0)), ("pairs", Value::Null)] {
        let same = folder.json(&format!("compare {game}.json {game}.json --games 20"));
        assert_eq!((&same["rounds"], &same["differences"], &same["a"]), (&rounds, &json!([]), &same["b"]));
    }
}

#[test]
fn compare_names_the_file_that_it_cannot_take() {
    let folder = ScratchFolder::new();
    folder.write("broken.json", &folder.read("race.json").replace("\"to\": 14", "\"to\": 1"));
    assert_says(&folder.run("compare race.json pairs.json", 2).err, "pairs.json a pairs design");
    assert_says(&folder.run("compare race.json broken.json", 1).err, "broken.json: The design cannot be played");
}
