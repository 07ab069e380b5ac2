//! Changes each field of a design in turn, and requires its written rules to change. The fields are read from the schema,
//! so a new one fails here until the rules tell of it, or it is listed as not being a rule.

use crate::{
    engine::Designed,
    games::{AnyDesign, Kind, testing, with_game},
};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Fields, and whole types, that the written rules need not follow.
const NOT_RULES: &[&[&str]] = &[
    // The file, and the program's own affairs.
    &["format", "version", "language", "game", "title", "seconds_per_turn", "RaceRules.know", "rewritten_rules"],
    // Looks.
    &["colour", "colours", "picture", "pictures", "emoji", "icon", "floor", "background", "tile_set", "Race.topics"],
    &["Room.furniture", "Race.track_style", "Race.pawn_emoji", "Race.scenery", "Race.hide_title", "Race.hide_jumps"],
    &["Race.stickers", "Race.cell_looks", "Race.spaces", "Sticker", "CellLook", "Space"],
    // What the board shows.
    &["Race.path", "Jump", "CoinSet", "Caption", "Mystery.layout", "Mystery.doors", "Room.key", "Suspect.start"],
    &["Branch.path", "Token.pile", "Token.trail"],
    // What cards and tiles show.
    &["Question", "Pairs.faces", "Stage.layout", "Stage.counts"],
];
/// Every change to one of these must show. For another field one sample is enough, since rules can switch each other off.
const ALWAYS_TOLD: [&str; 5] = ["Effect", "Option", "SpecialThrow", "Test", "Branch"];

pub fn races() -> Vec<Value> {
    let step = json!({ "effect": "move", "by": 2 });
    let ask = |right: Value, wrong: Value| json!({ "effect": "ask", "topic": "Sums", "right": right, "wrong": wrong });
    let option = json!({ "label": "Ferry", "cost": 5, "do": [step, ask(json!([step]), json!([step]))] });
    let effects = json!([
        step,
        { "effect": "move", "throws": -1 },
        { "effect": "repeat" },
        { "effect": "go_to", "cell": 9 },
        { "effect": "next", "mark": "Wood" },
        { "effect": "next", "target": "snake" },
        { "effect": "swap" },
        { "effect": "again" },
        { "effect": "miss", "turns": 2 },
        { "effect": "coins", "amount": 20 },
        { "effect": "coins", "percent": -50 },
        { "effect": "take", "amount": 10 },
        { "effect": "give_city" },
        { "effect": "draw", "deck": "Luck" },
        { "effect": "choose", "options": [option, { "do": [step] }] },
        ask(json!([ask(json!([step]), json!([step]))]), json!([step])),
    ]);
    let more_effects = json!([
        { "effect": "skip", "target": "coins" },
        { "effect": "prevent" },
        { "effect": "visit", "city": "Ely" },
        { "effect": "take_city" },
        { "effect": "lose_city" },
        { "effect": "return_mortgaged" },
        { "effect": "benefit_all", "turns": 2 },
        { "effect": "wait", "until": "double" },
        { "effect": "wait", "until": "throw", "value": 5, "turns": 3 },
        { "effect": "wait", "until": "card", "names": ["Step", "Rest"] },
    ]);
    let with = |rules: Value| {
        json!({
            "columns": 5, "rows": 5, "story": "Once.", "rules": rules,
            "marks": [{ "name": "Wood", "cells": [3, 8] }, { "name": "Lake", "cells": [4] }],
            "own_cards": [{ "name": "Step", "do": [step] }, { "name": "Rest", "text": "Sit down." }],
            "decks": [{ "name": "Luck", "cards": { "Step": 2, "Rest": 1 } }, { "name": "Fate", "cards": { "Rest": 1 } }],
            "questions": [{ "text": "1 + 1?", "right": ["2"], "topic": "Sums" }, { "text": "Cat?", "right": ["Chat"], "topic": "French" }],
        })
    };
    let mut cards = with(json!({ "dice": 2, "throws": [{ "faces": [3, 3], "do": [step] }, { "from": 2, "nth": 2 }] }));
    let own = [json!({ "name": "All", "do": effects }), json!({ "name": "Jail", "do": more_effects })];
    cards["own_cards"].as_array_mut().unwrap().extend(own);
    cards["cities"] = json!([{ "name": "Ely" }, { "name": "March" }]);
    cards["cards"] = json!([{ "cell": 5, "card": "own", "name": "All" }, { "cell": 6, "card": "own", "name": "Jail" }]);
    let mut cities = with(json!({ "faces": [1, 2, 4], "handicaps": [{ "cells": 1, "coins": 5 }] }));
    cities["cities"] = json!([{ "name": "Ely", "group": "Fens" }, { "name": "March", "group": "Fens" }]);
    cities["cards"] = json!([
        { "cell": 2, "card": "city", "city": "Ely" }, { "cell": 4, "card": "city", "city": "March" },
        { "cell": 6, "card": "lose_coins" }, { "cell": 8, "card": "next" }, { "cell": 10, "card": "freeze" },
    ]);
    let objects = json!({
        "ladders": [{ "from": 2, "to": 9 }], "snakes": [{ "from": 12, "to": 3 }], "coins": [{ "cell": 5 }],
        "captions": [{ "cell": 7, "text": "Hop." }], "rules": { "loop": true, "ends": { "laps": 2 } },
    });
    let quiz = json!({
        "questions": [{ "text": "1 + 1?", "right": ["2"] }, { "text": "2 + 2?", "right": ["4", "Four"] }],
        "rules": { "throws": [{ "do": [{ "effect": "ask" }] }] },
    });
    [vec![cards, cities, objects, quiz], wider_races()].concat()
}

/// With branches, several pawns and tokens.
fn wider_races() -> Vec<Value> {
    let step = json!({ "effect": "move", "by": 2 });
    let has_key = json!([{ "token": "Rest", "at_least": 1 }, { "of": "throw", "at_least": 2, "at_most": 5 }]);
    let effects = json!([
        { "effect": "collect", "token": "Rest", "amount": 2 },
        { "effect": "collect", "token": "Lake", "throws": -1, "per": "Rest" },
        { "effect": "take", "token": "Rest", "amount": 2 },
        { "effect": "move", "by": 2, "per": "Fate" },
        { "effect": "coins", "amount": 2, "per": "Lake" },
        { "effect": "if", "when": has_key, "then": [step], "else": [{ "effect": "out" }] },
        { "effect": "choose", "options": [{ "when": has_key, "do": [{ "effect": "finish" }] }, { "do": [step] }] },
    ]);
    let with = |fields: Value| {
        let path = ["A1", "B1", "C1", "D1", "E1", "E2", "E3", "D3", "C3", "B3", "A3"];
        let tokens =
            json!([{ "name": "Rest", "most": 5 }, { "name": "Fate", "start": 2 }, { "name": "Lake", "shared": true }]);
        testing::merged(json!({ "version": 3, "columns": 5, "rows": 3, "path": path, "tokens": tokens }), fields)
    };
    let hunt = with(json!({
        "branches": [{ "from": 3, "path": ["C2"], "to": 9, "when": has_key }, { "from": 4, "to": 7, "seat": 2 }],
        "own_cards": [{ "name": "All", "do": effects }], "cards": [{ "cell": 5, "card": "own", "name": "All" }],
        "rules": {
            "winner": "points", "handicaps": [{ "tokens": { "Rest": 2 } }],
            "ends": { "won": has_key, "lost": [{ "token": "Lake", "at_least": 4 }, { "of": "laps", "at_most": 1 }] },
        },
    }));
    let pawns = with(json!({
        "marks": [{ "name": "Inn", "cells": [4] }],
        "rules": {
            "players": 2, "pawns": 3, "start": "off_board", "starts": [1, 3], "enter": [1, 4], "own_meeting": "block",
            "ends": { "home": 2 },
        },
    }));
    vec![hunt, pawns]
}

fn samples() -> Vec<(&'static str, Value)> {
    let pairs = json!({ "stages": [{ "layout": ["AA"] }], "other_faces": { "A": { "text": "Ay" } } });
    let memory = json!({ "stages": [{ "layout": ["AA"], "face_down": true }] });
    let mystery = json!({
        "layout": ["KK..SS", "KK..SS", "#....#"],
        "rooms": [{ "key": "K", "name": "Kitchen" }, { "key": "S", "name": "Study" }],
        "doors": [{ "at": "C1", "facing": "left" }, { "at": "E3", "facing": "up" }],
        "passages": [["Kitchen", "Study"]],
        "suspects": [{ "name": "Ann", "start": "B3" }, { "name": "Bo", "start": "C3" }, { "name": "Cy", "start": "D3" }],
        "weapons": [{ "name": "Rope" }, { "name": "Knife" }],
        "words": { "suspect": "thief", "suspects": "thieves", "weapon": "tool", "weapons": "tools", "room": "den", "rooms": "dens" },
        "rules": { "players": 3 },
    });
    races()
        .into_iter()
        .map(|race| ("race", race))
        .chain([("pairs", pairs), ("pairs", memory), ("mystery", mystery)])
        .collect()
}

/// The design as it is stored, and its rules. `None` if it cannot be read or played.
fn written(file: &Value) -> Option<(String, String)> {
    let kind: Kind = serde_json::from_value(file["game"].clone()).ok()?;
    with_game!(kind, |G| {
        let design = serde_json::from_value(file.clone()).ok()?;
        G::check(&design).board?;
        assert_eq!(json!(G::written_rules(&G::bare(&design))), json!(G::written_rules(&design)), "bare, of {file}");
        Some((json!(design).to_string(), json!(G::how_to_play(&design)).to_string()))
    })
}

struct Trials<'a> {
    types: &'a Value,
    /// By "Type.field": whether the rules have told all its values apart.
    is_told: BTreeMap<String, bool>,
    effects_seen: BTreeSet<String>,
}

impl<'a> Trials<'a> {
    /// The name and the schema of the type that a field has, if it is not null.
    fn resolved(&self, schema: &'a Value) -> (&'a str, &'a Value) {
        match (schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()), schema.get("anyOf")) {
            (Some(name), _) => (name, &self.types[name]),
            (None, Some(either)) => self.resolved(&either[0]),
            (None, None) => ("", schema),
        }
    }

    fn listed_values(&self, schema: &'a Value) -> Vec<Value> {
        let (_, schema) = self.resolved(schema);
        let constants = schema["oneOf"].as_array().into_iter().flatten().filter_map(|one| one.get("const"));
        schema["enum"].as_array().into_iter().flatten().chain(constants).cloned().collect()
    }

    /// Values to try in place of `now`. Many will not be valid there.
    fn other_values(&self, schema: &'a Value, now: &Value) -> Vec<Value> {
        let (listed, schema) = (self.listed_values(schema), self.resolved(schema).1);
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            _ if !listed.is_empty() => listed,
            Some("boolean") => vec![json!(true), json!(false)],
            Some("integer") => now.as_i64().map_or([1, 2, 7], |now| [now + 1, now - 1, -now]).map(Value::from).into(),
            Some("string") => ["Lake", "Fate", "French", "Rest", "March"].map(Value::from).into(),
            Some("array") => {
                let items = now.as_array().cloned().unwrap_or_default();
                let (last, rest) = items.split_last().unwrap_or((&Value::Null, &[]));
                let with = |item: Value| Value::from([rest, &[item]].concat());
                let changed = self.other_values(&schema["items"], last).into_iter().map(with);
                changed.chain([json!(rest), json!([last, last])].into_iter().take(1 + rest.len().min(1))).collect()
            }
            _ => {
                let entries = now.as_object().into_iter().flatten().filter(|_| schema.get("properties").is_none());
                let changed = |(key, value): (&String, &Value)| {
                    let others = self.other_values(&schema["additionalProperties"], value).into_iter();
                    Vec::from_iter(others.map(|other| testing::merged(now.clone(), json!({ key: other }))))
                };
                entries.flat_map(changed).chain(now.is_object().then(|| json!({}))).collect()
            }
        }
    }

    /// Tries each field of whatever is at `place` in the file, and of all within it.
    fn visit(&mut self, file: &Value, place: &str, schema: &'a Value) {
        let ((name, schema), here) = (self.resolved(schema), file.pointer(place).unwrap());
        for index in 0..here.as_array().map_or(0, Vec::len) {
            self.visit(file, &format!("{place}/{index}"), &schema["items"]);
        }
        self.effects_seen.extend(here.get("effect").and_then(Value::as_str).map(String::from));
        for (field, schema) in schema["properties"].as_object().into_iter().flatten() {
            let key = format!("{name}.{field}");
            if NOT_RULES.concat().iter().any(|&listed| [name, field, &key].contains(&listed)) {
                continue;
            }
            let with = |value: Value| {
                let mut changed = file.clone();
                changed.pointer_mut(place).unwrap()[field] = value;
                changed
            };
            let (now, within) = (&here[field], format!("{place}/{field}"));
            if self.resolved(schema).1.get("properties").is_some() {
                self.visit(&with(if now.is_null() { json!({}) } else { now.clone() }), &within, schema);
                continue;
            }
            // A name is changed wherever it is used.
            let renamed = now.as_str().map(|_| file.to_string().replace(&now.to_string(), "\"Anew\"").parse().unwrap());
            let files = self.other_values(schema, now).into_iter().map(with).chain(renamed).chain([file.clone()]);
            let rules: BTreeMap<_, _> = files.filter_map(|file| written(&file)).collect();
            let all_differ = BTreeSet::from_iter(rules.values()).len() == rules.len();
            assert!(all_differ || !ALWAYS_TOLD.contains(&name), "the rules do not tell of {key} in {here}");
            // Other words may all mean the same, such as a group of one's own. A list of records is told by their fields.
            let is_told = match self.resolved(&schema["items"]).1.get("properties") {
                Some(_) => now.get(0).is_some(),
                None if now.is_string() && self.listed_values(schema).is_empty() => {
                    BTreeSet::from_iter(rules.values()).len() > 1
                }
                None => all_differ && rules.len() > 1,
            };
            *self.is_told.entry(key).or_default() |= is_told;
            if now.is_array() {
                self.visit(file, &within, schema);
            }
        }
    }
}

#[test]
fn a_change_to_any_rule_or_to_any_field_of_an_effect_changes_the_written_rules() {
    let schema = schemars::schema_for!(AnyDesign).to_value();
    let mut trials = Trials { types: &schema["$defs"], is_told: BTreeMap::new(), effects_seen: BTreeSet::new() };
    for (game, fields) in samples() {
        let file: Value = testing::design_text(game, fields).parse().unwrap();
        assert!(written(&file).is_some(), "this sample cannot be played: {file}");
        let is_this = |one: &&Value| trials.resolved(one).1["properties"]["game"]["const"] == game;
        let root = schema["anyOf"].as_array().unwrap().iter().find(is_this).unwrap();
        trials.visit(&file, "", root);
    }
    let untold: Vec<_> = trials.is_told.iter().filter(|(_, is_told)| !**is_told).map(|(key, _)| key).collect();
    assert!(untold.is_empty(), "in no sample do the rules tell of {untold:?}");
    let effects = schema["$defs"]["Effect"]["properties"]["effect"]["enum"].clone();
    assert_eq!(trials.effects_seen, serde_json::from_value(effects).unwrap(), "each effect needs a sample");
}
