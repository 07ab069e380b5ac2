mod complete;
mod posters;
mod whole;
mod worksheets;

use super::{Backs, Kit, Paper, Setup, setup::body, tiles::OVERLAP};
use crate::{
    engine::{Colour, Designed},
    games::{AnyDesign, Kind, pairs, race, testing::design_text},
    picture::{
        Drawn, Ink, Part, Piece, Shape,
        page::{Page, Placed},
        render,
    },
    store::{design_file, shipped},
};
use emath::{Pos2, Rect, vec2};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn design(game: &str, fields: Value) -> AnyDesign {
    design_file::parse(&design_text(game, fields)).unwrap()
}

fn shipped(title: &str) -> AnyDesign {
    shipped::all().into_iter().map(|(design, _)| design).find(|design| design.title() == title).unwrap()
}

fn only(part: Part, copies: u8) -> Setup {
    let mut setup = Setup::default();
    for other in Kind::ALL.into_iter().flat_map(|kind| Kit::new(&AnyDesign::new(kind), Setup::default()).parts) {
        *setup.copies_mut(other) = 0;
    }
    *setup.copies_mut(Part::Questions) = 0;
    *setup.copies_mut(Part::Answers) = 0;
    *setup.copies_mut(Part::Tokens) = 0;
    *setup.copies_mut(part) = copies;
    setup
}

fn words(layer: &Placed) -> Vec<&str> {
    let shapes = layer.picture.shapes.iter();
    shapes
        .flat_map(Shape::parts)
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text.as_str()) } else { None })
        .collect()
}

/// Without the marks, which are drawn on the whole sheet.
fn contents(page: &Page) -> impl Iterator<Item = &Placed> {
    page.layers.iter().filter(|layer| layer.target.width() < page.size.x)
}

fn names(kit: &Kit) -> Vec<&str> {
    kit.pages.iter().map(|page| page.name.as_str()).collect()
}

#[test]
fn every_shipped_kit_fills_its_pages_within_the_margins() {
    let mut sparse = Vec::new();
    for ((design, _), paper) in shipped::all().into_iter().flat_map(|it| Paper::ALL.map(|paper| (it.clone(), paper))) {
        for page in Kit::new(&design, Setup::on(paper, 1)).pages {
            let (room, at) = (body(page.size), format!("{} of {} on {paper:?}", page.name, design.title()));
            let targets: Vec<_> = contents(&page).map(|layer| layer.target).collect();
            assert!(targets.iter().all(|&target| room.expand(1.0).contains_rect(target)), "{at}");
            let points = (0..400_u16)
                .map(|index| room.lerp_inside(vec2(f32::from(index % 20) + 0.5, f32::from(index / 20) + 0.5) / 20.0));
            let covered = points.filter(|&point| targets.iter().any(|target| target.contains(point))).count();
            let may_be_sparse = paper == Paper::A3 || page.name == "Answers" || page.name.starts_with("Pawns");
            sparse.extend((covered <= 200 && !may_be_sparse).then(|| format!("{at} is {}% full", covered / 4)));
        }
    }
    assert_eq!(sparse, [""; 0]);
}

#[test]
fn each_back_lies_behind_its_front() {
    for paper in Paper::ALL {
        let kit = Kit::new(&shipped("Quiz Safari"), Setup::on(paper, 1));
        let (numbers, mut matched) = (kit.two_sided.clone().unwrap(), 0);
        assert!(numbers.start() % 2 == 1 && numbers.end() % 2 == 0);
        for [front, back] in kit.pages[numbers.start() - 1..*numbers.end()].as_chunks().0 {
            for card in contents(front).filter(|card| words(card)[0].starts_with("Question")) {
                let behind = Pos2::new(front.size.x - card.target.center().x, card.target.center().y);
                let back = contents(back).find(|back| back.target.center().distance(behind) < 0.01).unwrap();
                assert_eq!(words(back)[0], words(card)[0].replace("Question", "Answer"));
                matched += 1;
            }
        }
        assert_eq!(matched, 48);
    }
}

#[test]
fn backs_can_go_beside_their_fronts_or_be_left_out() {
    let backs_printed = |backs| {
        let mut setup = only(Part::Questions, 1);
        setup.backs = backs;
        let kit = Kit::new(&shipped("Quiz Safari"), setup);
        let layers = kit.pages.iter().flat_map(contents);
        (layers.filter(|layer| words(layer).first() == Some(&"Answer 7")).count(), kit.two_sided.is_some())
    };
    assert_eq!([Backs::Behind, Backs::Beside, Backs::None].map(backs_printed), [(1, true), (1, false), (0, false)]);
}

#[test]
fn only_the_chosen_parts_are_printed_as_often_as_asked() {
    let mystery = AnyDesign::new(Kind::Mystery);
    assert_eq!(names(&Kit::new(&mystery, only(Part::Board, 3))), ["Board"; 3]);
    assert!(Kit::new(&mystery, only(Part::Board, 0)).pages.is_empty());
    let cards = Kit::new(&mystery, only(Part::Cards, 2));
    assert_eq!(cards.pages.iter().flat_map(contents).filter(|layer| words(layer) == ["Rope"]).count(), 2);
    assert_eq!(
        Vec::from_iter(cards.parts),
        [Part::Board, Part::Rules, Part::Pawns, Part::Dice, Part::Cards, Part::Notes]
    );
}

#[test]
fn a_plain_race_offers_no_part_that_it_lacks() {
    let kit = Kit::new(&shipped("Snakes and Ladders"), Setup::default());
    assert_eq!(Vec::from_iter(kit.parts), [Part::Board, Part::Rules, Part::Pawns, Part::Dice]);
}

#[test]
fn the_sheets_of_a_poster_overlap_and_hold_the_whole_board() {
    let design = race::Design::default();
    let mut setup = only(Part::Board, 1);
    setup.across = 2;
    let kit = Kit::new(&AnyDesign::Race(design.clone()), setup);
    assert_eq!(names(&kit), ["A1", "B1", "A2", "B2"].map(|sheet| format!("Board, sheet {sheet}")));
    let shown: Vec<_> = kit.pages.iter().map(|page| page.layers[0].source).collect();
    let whole = shown.iter().copied().fold(Rect::NOTHING, Rect::union);
    assert!(whole.expand(0.001).contains_rect(race::Board::bounds(&design, 0)));
    for overlap in [shown[0].intersect(shown[1]).width(), shown[0].intersect(shown[2]).height()] {
        assert!((overlap * kit.cell_mm - OVERLAP).abs() < 0.01, "{overlap}");
    }
}

#[test]
fn stages_that_are_alike_share_a_board() {
    let [small, other] = [["AABB"], ["ABBA"]].map(|layout| json!({ "layout": layout }));
    let stages = design("pairs", json!({ "stages": [small, small, small] }));
    assert_eq!(names(&Kit::new(&stages, only(Part::Board, 1))), ["Stages 1 to 3"]);
    let stages = design("pairs", json!({ "stages": [small, other, small] }));
    let kit = Kit::new(&stages, only(Part::Board, 1));
    let titles: String = kit.pages.iter().flat_map(contents).flat_map(words).collect();
    assert!(titles.contains("Stages 1 and 3") && titles.contains("Stage 2"), "{titles}");
}

#[test]
fn stages_of_one_shape_share_a_board_and_have_their_tiles_listed() {
    let kit = Kit::new(&shipped("Shifting Sands"), Setup::default());
    assert_eq!(names(&kit).into_iter().filter(|name| name.starts_with("Stage")).collect::<Vec<_>>(), ["Stages 1 to 9"]);
    let printed: Vec<_> = kit.pages.iter().flat_map(contents).flat_map(words).collect();
    assert!(printed.contains(&"Tiles for stage 1") && printed.contains(&"Tiles for stages 2, 3, 4 and 9"));
}

#[test]
fn a_title_is_printed_once_and_whole() {
    let titles = |design: &AnyDesign| {
        let kit = Kit::new(design, only(Part::Board, 1));
        Vec::from_iter(contents(&kit.pages[0]).flat_map(words)).join(" ").matches(design.title()).count()
    };
    let long = "The Extraordinarily Long and Winding Voyage of Captain Featherstonehaugh round the World";
    assert_eq!([titles(&shipped("Puddle Lane")), titles(&design("race", json!({ "title": long })))], [1, 1]);
}

#[test]
fn a_card_with_own_words_also_says_what_it_does() {
    let fields = json!({
        "version": 2,
        "own_cards": [{ "name": "Gust", "text": "Your hat!", "do": [{ "effect": "go_to", "cell": 7 }] }],
        "decks": [{ "name": "Wind", "cards": { "Gust": 1 } }],
    });
    let kit = Kit::new(&design("race", fields), only(Part::Cards, 1));
    assert_eq!(words(&kit.pages[0].layers[0]), ["Gust", "Your hat!", "Go to cell 7."]);
}

#[test]
fn a_card_on_thousands_of_cells_keeps_its_rule_and_takes_one_page() {
    let cards = Vec::from_iter((2..5000).map(|cell| json!({ "cell": cell, "card": "fire" })));
    let kit = Kit::new(&design("race", json!({ "columns": 100, "rows": 100, "cards": cards })), only(Part::Rules, 1));
    assert_eq!(kit.pages.len(), 1);
    assert!(words(&kit.pages[0].layers[0]).join(" ").contains("4,978 more): Others"));
}

#[test]
fn the_coins_cover_what_everyone_starts_with() {
    for start in [20, 199, 999, 19_999, 1_000_000] {
        let mut design = race::Design::default();
        (design.rules.starting_coins, design.rules.players) = (race::Coins(start), 8);
        let coins = race::Board::pieces(&design, 20.0).into_iter().filter(|piece| piece.part == Part::Coins);
        let value = |coin: &Piece| words(&coin.front[0])[0].replace(',', "").parse::<u64>().unwrap();
        assert!(coins.map(|coin| value(&coin) * coin.copies as u64).sum::<u64>() > 8 * start, "{start}");
    }
}

#[test]
fn the_rules_are_not_cut_up_while_other_sheets_have_room() {
    assert_eq!(names(&Kit::new(&shipped("Blackwood Manor"), Setup::default()))[1], "Rules");
}

#[test]
fn a_pawn_has_two_sides_of_20_mm_that_are_both_upright_once_folded() {
    for cell_mm in [2.0, 17.0, 100.0] {
        let pawn = race::Board::pieces(&race::Design::default(), cell_mm).remove(0);
        let [far, near, _] = &pawn.front[..] else { panic!("two sides and the lines") };
        assert!(pawn.size.x >= 20.0 && pawn.size.y >= 4.0 * 18.0);
        assert_eq!((far.is_upside_down, near.is_upside_down, words(far)), (true, false, words(near)));
    }
}

#[test]
fn each_coin_has_its_value_and_a_size_of_its_own() {
    let mut design = race::Design::default();
    design.rules.starting_coins = race::Coins(1_000_000);
    let coins: Vec<_> =
        race::Board::pieces(&design, 20.0).into_iter().filter(|piece| piece.part == Part::Coins).collect();
    let values: Vec<_> = coins.iter().flat_map(|coin| words(&coin.front[0])).collect();
    assert_eq!(values, ["1", "5", "10", "20", "50", "100", "500", "1,000", "10,000", "100,000", "1,000,000"]);
    assert_eq!(BTreeSet::from_iter(coins.iter().map(|coin| coin.size.x as u32)).len(), coins.len());
}

#[test]
fn a_die_has_the_designs_faces_with_even_chances() {
    let cases: [(&[u32], usize, &[&str]); 4] = [
        (&[1, 2, 3, 4, 5, 6], 21, &[]),
        (&[0, 1, 2], 6, &["0", "0"]),
        (&[6, 10], 0, &["6.", "10", "6.", "10", "6.", "10"]),
        // No cube has four faces, so it is a spinner, with a rim, a face and a hub.
        (&[1, 2, 3, 7], 3, &["1", "2", "3", "7"]),
    ];
    for (faces, circles, numbers) in cases {
        let mut design = race::Design::default();
        design.rules.faces = faces.into();
        let die = race::Board::pieces(&design, 20.0).into_iter().find(|piece| piece.part == Part::Dice).unwrap();
        let pips = die.front[0].picture.shapes.iter().filter(|shape| matches!(shape, Shape::Circle { .. })).count();
        let written: Vec<_> =
            words(&die.front[0]).into_iter().filter(|text| text.starts_with(char::is_numeric)).collect();
        assert_eq!((pips, &written[..]), (circles, numbers));
    }
}

#[test]
fn saving_ink_saves_most_of_it_and_keeps_words_dark() {
    for title in ["Harbour Towns", "First Pairs", "Station Sabotage"] {
        let [full, saving] = [Ink::Full, Ink::Saving].map(|ink| {
            let mut setup = Setup::default();
            setup.ink = ink;
            Kit::new(&shipped(title), setup)
        });
        let ink_in = |kit: &Kit| -> u64 {
            let pages = kit.pages.iter().map(|page| render::preview(page, 100).unwrap());
            pages.map(|page| page.data().iter().map(|&channel| u64::from(!channel)).sum::<u64>()).sum()
        };
        assert!(ink_in(&saving) * 2 < ink_in(&full), "{title}: {} of {}", ink_in(&saving), ink_in(&full));
        let mut shapes = saving.pages.iter().flat_map(contents).flat_map(|layer| &layer.picture.shapes);
        assert!(
            shapes
                .any(|shape| matches!(shape, Shape::Text(it) if it.text == "How to play" && it.colour == Colour::INK))
        );
    }
}

#[test]
fn the_designers_own_words_come_first() {
    for kind in Kind::ALL {
        let mut fields = serde_json::to_value(AnyDesign::new(kind)).unwrap();
        fields["story"] = "Once upon a time.\n\nThe youngest starts.".into();
        let design = design_file::parse(&fields.to_string()).unwrap();
        let kit = Kit::new(&design, only(Part::Rules, 1));
        assert_eq!(
            words(&kit.pages[0].layers[0])[..4],
            ["How to play", "The story", "Once upon a time.", "The youngest starts."]
        );
    }
}

#[test]
fn long_rules_run_on_and_lose_no_word() {
    let design = pairs::Design { stages: vec![Default::default(); 100], ..Default::default() };
    let kit = Kit::new(&AnyDesign::Pairs(design.clone()), only(Part::Rules, 1));
    let printed: Vec<_> = kit.pages.iter().flat_map(contents).flat_map(|layer| words(layer).split_off(1)).collect();
    let sections = pairs::Board::how_to_play(&design).into_iter().filter(|section| section.is_for_paper());
    let written: Vec<_> =
        sections.map(|section| format!("{} {}", section.heading, section.paragraphs.join(" "))).collect();
    assert!(kit.pages.len() > 1);
    assert_eq!(printed.join(" "), written.join(" "));
}

#[test]
fn a_design_with_nothing_in_it_still_gives_a_kit() {
    let designs = [
        design("race", json!({ "columns": 1, "rows": 1, "rules": { "players": 0, "faces": [] } })),
        design("pairs", json!({ "stages": [] })),
        design("pairs", json!({ "stages": [{ "layout": [] }] })),
        design("mystery", json!({ "layout": [] })),
    ];
    for design in designs {
        assert!(Kit::new(&design, Setup::on(Paper::A3, 4)).pdf().unwrap().starts_with(b"%PDF-"));
    }
}
