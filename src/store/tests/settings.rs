//! A settings file that cannot be read in full.

use super::{imports::Folder, sample};
use crate::{
    games::{
        Kind,
        testing::{assert_says, said},
    },
    store::settings::Settings,
};
use serde_json::{Value, json};
use std::fs;

fn sample_with(change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(&sample("settings.json")).unwrap();
    change(&mut file);
    file.to_string()
}

fn good() -> Settings {
    Settings::load(&Folder::with(&[("settings.json", sample("settings.json"))]).path("")).value
}

#[test]
fn one_bad_value_is_named_and_costs_no_other() {
    type Row = (fn(&mut Value), fn(&mut Settings), &'static str);
    let rows: [Row; 5] = [
        (|file| file["theme"] = json!("mauve"), |wanted| wanted.theme = Settings::default().theme, "`theme`"),
        (|file| file["leaderboard_size"] = json!([]), |wanted| wanted.leaderboard_size = 10, "`leaderboard_size`"),
        (|file| file["recent"] = json!([7, "a"]), |wanted| wanted.recent = vec!["a".into()], "item 1 of `recent`"),
        (
            |file| file["seating"]["pairs"] = json!(1),
            |wanted| _ = wanted.seating.remove(&Kind::Pairs),
            "`pairs` of `seating`",
        ),
        (|file| file["sonud"] = json!(true), |_| (), "`sonud`"),
    ];
    for (damage, expect, place) in rows {
        let text = sample_with(damage);
        let folder = Folder::with(&[("settings.json", &text)]);
        let (read, mut wanted) = (Settings::load(&folder.path("")), good());
        expect(&mut wanted);
        assert_eq!(read.value, wanted, "{place}");
        assert_says(&read.notes[0], place);

        read.value.save(&folder.path("")).unwrap();
        let again = Settings::load(&folder.path(""));
        assert_eq!((again.value, again.notes), (wanted, vec![]));
        assert_eq!(fs::read_to_string(folder.path("settings.damaged.json")).unwrap(), text);
    }
}

#[test]
fn an_unreadable_file_is_kept_without_replacing_an_earlier_copy() {
    let folder = Folder::with(&[("settings.json", "{ \"theme\": "), ("settings.damaged.json", "earlier")]);
    let read = Settings::load(&folder.path(""));
    assert_says(&said(&read.notes), "cut short");
    assert_says(&said(&read.notes), "settings.damaged 2.json");
    read.value.save(&folder.path("")).unwrap();
    let kept =
        ["settings.damaged.json", "settings.damaged 2.json"].map(|name| fs::read_to_string(folder.path(name)).unwrap());
    assert_eq!(kept, ["earlier", "{ \"theme\": "]);
}

#[test]
fn a_newer_file_is_used_and_left_as_it_is() {
    let text = sample_with(|file| (file["version"], file["volume"]) = (json!(99), json!(3)));
    let folder = Folder::with(&[("settings.json", &text)]);
    let read = Settings::load(&folder.path(""));
    assert_eq!(read.value, good());
    assert_says(&said(&read.notes), "newer Gridsmith");
    Settings::default().save(&folder.path("")).unwrap();
    assert_eq!(fs::read_to_string(folder.path("settings.json")).unwrap(), text);
}
