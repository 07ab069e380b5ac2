//! In the smallest window, no text bypasses the catalogues or outgrows its place: in the stretched language, and in German.

mod faults;
mod tour;

use super::Window;
use crate::{
    engine::{Editable, Pos},
    games::{AnyDesign, Kind, with_game},
    host::tests::client::Client,
    language::{Language, message},
    store::export::Format,
    tests::stretched::Sample,
    ui::{
        command::{Command, Menu, Unavailable},
        workspace::Mode,
    },
};
use tour::Tour;

fn menus(tour: &mut Tour) {
    let mut entries = tour.window.app().entries();
    entries.retain(|entry| tour.window.app().can(entry.command) != Err(Unavailable::Hidden));
    entries.dedup_by_key(|entry| (entry.menu, entry.submenu.clone()));
    for menu in Menu::ALL.into_iter().filter(|&menu| entries.iter().any(|entry| entry.menu == menu)) {
        tour.click(&menu.label());
        for submenu in entries.iter().filter(|entry| entry.menu == menu).flat_map(|entry| &entry.submenu) {
            tour.click(submenu);
        }
        tour.escape();
    }
}

/// Each command that applies, with all that it leads to.
fn commands(tour: &mut Tour, commands: &[Command]) {
    for &command in commands {
        if tour.run(command) {
            tour.explore();
            tour.escape();
            while tour.is_covered() {
                tour.escape();
            }
        }
    }
}

fn design_view(tour: &mut Tour, sample: Sample) {
    let size = with_game!(&sample.design, |design, _G| design.size(0));
    tour.show(sample);
    tour.explore();
    for tool in tour.window.app().entries().into_iter().rev().filter(|entry| matches!(entry.command, Command::Tool(_)))
    {
        tour.run(tool.command);
        tour.explore();
    }
    let cells = (0..size.rows).flat_map(|row| (0..size.columns).map(move |column| (row, column)));
    for (row, column) in cells.step_by((size.rows * size.columns).div_ceil(16)) {
        tour.run(Command::Tool(0));
        tour.window.click_cell(Pos { row: row as i32, column: column as i32 });
        tour.look();
        tour.explore();
        tour.escape();
    }
}

fn play_view(tour: &mut Tour) {
    use Command::*;
    if tour.window.workspace().mode() == Mode::Design && !tour.run(SwitchMode) {
        return;
    }
    tour.run(TestingTools);
    for _ in 0..6 {
        tour.run(Roll);
        tour.explore();
    }
    commands(tour, &[Suggest, Accuse, Hint, Leaderboard, Seats, HowToPlay, StopGame]);
    tour.run(TestingTools);
}

fn hosting(tour: &mut Tour) {
    tour.run(Command::Invite);
    let address = |window: &mut Window| window.texts().iter().position(|text| text.starts_with("127.0.0.1:"));
    tour.window.until("the lobby", |window| address(window).is_some());
    let (at, texts) = (address(&mut tour.window).unwrap(), tour.window.texts());
    let stranger = Client::stranger(texts[at]["127.0.0.1:".len()..].parse().unwrap());
    for name in ["Ánn", "Bó", "Cy", "Dí", "Éd"] {
        stranger.join(&texts[at + 1], name);
    }
    tour.window.see("Éd");
    tour.look();
    tour.click(&message!("play-start"));
    for command in [Command::Results, Command::Invite, Command::Invite, Command::StopHosting] {
        tour.escape();
        tour.run(command);
    }
    tour.escape();
}

fn the_shell(language: Language) {
    use Command::*;
    let mut tour = Tour::new(language, 1);
    tour.look();
    menus(&mut tour);
    for command in [Search, Shortcuts, About, Results, NewFromList, HowToPlay] {
        tour.run(command);
        tour.escape();
    }
    let mut photo = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(60, 40).write_to(&mut photo, image::ImageFormat::Png).unwrap();
    let files: [(_, _, &[u8]); 4] = [
        (Open, "1.csv", "Wh?,Yy,Nn,Mm\nWhy?,Zz,Xx\n?\n".as_bytes()),
        (Import, "2.csv", b"K,K,W,S,S\nK,K,W<,S,S\nW,W^,W,W^,W\n"),
        (Open, "3.gridsmith", b"{"),
        (NewFromDrawing, "4.png", photo.get_ref()),
    ];
    for (command, name, bytes) in files {
        tour.give_file(command, name, bytes);
        tour.escape();
    }
    for title in ["Quiz Safari", "First Pairs", "Station Sabotage"] {
        tour.show(Sample::shipped(title, language));
        menus(&mut tour);
        let exports = [Format::Page, Format::Pdf, Format::Png, Format::Grid, Format::Sheet, Format::List].map(Export);
        for command in exports.into_iter().chain([Share, Worksheet, Shortcuts, HowToPlay]) {
            if tour.run(command) {
                tour.escape();
            }
        }
        tour.run(SwitchMode);
        menus(&mut tour);
    }
    tour.finish();
}

fn a_game(language: Language, samples: impl IntoIterator<Item = Sample>) {
    use Command::*;
    let mut samples = samples.into_iter().peekable();
    let mut tour = Tour::new(language, if samples.peek().unwrap().design.kind() == Kind::Mystery { 1 } else { 8 });
    for sample in samples {
        let again = Sample { design: sample.design.clone(), own_words: sample.own_words.clone() };
        design_view(&mut tour, sample);
        tour.show(again);
        for command in [Playtest, PlaytestBeside, PlaytestBeside, CompareSaved, Tune, TuneChance, MakeFair] {
            if tour.run(command) && command == Playtest {
                tour.explore();
            }
            tour.escape();
        }
        play_view(&mut tour);
    }
    tour.finish();
}

fn with_phones(language: Language) {
    let mut tour = Tour::new(language, 1);
    for title in ["Quiz Safari", "First Pairs", "Station Sabotage"] {
        tour.show(Sample::shipped(title, language));
        hosting(&mut tour);
    }
    tour.finish();
}

/// With enough games for the playtest to find something.
fn findings(language: Language) {
    let mut tour = Tour::new(language, 100);
    let fields =
        serde_json::json!({ "columns": 5, "rows": 4, "coins": [{ "cell": 4 }], "snakes": [{ "from": 19, "to": 2 }] });
    tour.show(Sample::new(super::design("race", fields), language));
    tour.run(Command::Playtest);
    assert!(tour.press(&language.say(&message!("playtest-more-findings"))));
    tour.explore();
    tour.finish();
}

macro_rules! tours {
    ($($name:ident: $tour:expr,)+) => {
        $(#[test]
        fn $name() {
            $tour(Language::stretched());
        })+

        mod german {
            use super::*;

            $(#[test]
            fn $name() {
                $tour(Language::best_of(["de".to_owned()]));
            })+
        }
    };
}

tours! {
    menus_and_dialogs: the_shell,
    playtest_findings: findings,
    hosted_games: with_phones,
    a_new_race: |language| a_game(language, [Sample::new(AnyDesign::new(Kind::Race), language)]),
    races_with_every_rule: |language| a_game(language, Sample::races(language)),
    pairs: |language| a_game(language, ["First Pairs", "First French"].map(|title| Sample::shipped(title, language))),
    a_mystery: |language| a_game(language, [Sample::shipped("Station Sabotage", language)]),
}
