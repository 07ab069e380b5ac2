use super::Look;
use crate::{
    games::pairs::{Board, Design, TileSet},
    picture::{Drawn, Picture, Shape, emoji},
};
use std::collections::BTreeSet;

fn words(pairs: &[(&str, &str)]) -> Design {
    let pairs: Vec<_> = pairs.iter().map(|&(one, other)| (one.to_owned(), other.to_owned())).collect();
    Design::of_word_pairs("", &pairs).value
}

fn lines(picture: &Picture) -> Vec<&str> {
    let texts = picture.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None });
    texts.map(|text| text.text.as_str()).collect()
}

#[test]
fn each_set_has_forty_different_pictures_that_can_be_drawn() {
    for set in [TileSet::Animals, TileSet::Food, TileSet::Things] {
        let drawable: BTreeSet<_> = set.pictures().filter(|text| emoji::find(text).is_some()).collect();
        assert_eq!(drawable.len(), 40, "{set:?}");
        assert_eq!(set.picture('z'), None);
    }
}

#[test]
fn tiles_grow_with_their_words_and_text_stays_inside_them_and_legible() {
    let definition = "the money that a business has for its spending from day to day ".repeat(4);
    let mut last = 0.0;
    for (text, is_long) in [("56", false), ("le chat", false), ("le réfrigérateur", false), (definition.trim(), true)]
    {
        let design = words(&[(text, "7")]);
        let (look, mut picture) = (Look::of_stage(&design, 0), Picture::default());
        assert!(look.width > last && look.width < 3.0, "{text}");
        look.face(&mut picture, 'A'.into(), Default::default(), 1.0);
        for shape in &picture.shapes {
            let Shape::Text(line) = shape else { panic!("only text is expected") };
            assert!(line.size > 0.1 && line.width() < look.width - 0.1 && line.at.y.abs() < 0.4, "{line:?}");
        }
        assert_eq!(lines(&picture).join(" "), text);
        assert_eq!(look.long_text('A'.into()), is_long.then_some(text));
        last = look.width;
    }
}

#[test]
fn the_kit_has_a_tile_for_each_face_and_backs_that_tell_only_the_stage() {
    let names: Vec<_> = (0..13).map(|number| (format!("a{number}"), format!("b{number}"))).collect();
    let pieces = Board::pieces(&Design::of_word_pairs("", &names).value, 20.0);
    let fronts: Vec<_> = pieces.iter().flat_map(|piece| lines(&piece.front[0].picture).repeat(piece.copies)).collect();
    assert_eq!(fronts, names.iter().flat_map(|(one, other)| [one, other]).collect::<Vec<_>>());
    let backs: String = pieces.iter().flat_map(|piece| lines(&piece.back.as_ref().unwrap().picture)).collect();
    assert_eq!(backs, "1".repeat(14) + &"2".repeat(12));
}

#[test]
fn a_printed_tile_holds_a_definition_of_any_usual_length() {
    for times in 1..=8 {
        let definition = "money that is kept at hand ".repeat(times);
        let pieces = Board::pieces(&words(&[(definition.trim(), "cash")]), 22.0);
        assert_eq!(lines(&pieces[0].front[0].picture).join(" "), definition.trim());
    }
}

#[test]
fn a_legend_counts_each_face_and_does_not_give_the_pairs_away() {
    let design = words(&[("cat", "gato"), ("dog", "perro"), ("cow", "vaca"), ("fox", "zorro")]);
    let entries = Vec::from_iter(Board::legend(&design, 0).entries.iter().map(|entry| lines(entry).join(" ")));
    let (first, second) = entries.split_at(4);
    let in_pairs = ["gato ×1", "perro ×1", "vaca ×1", "zorro ×1"];
    assert_eq!(first, ["cat ×1", "dog ×1", "cow ×1", "fox ×1"]);
    assert_eq!(BTreeSet::from_iter(second.iter().map(String::as_str)), in_pairs.into());
    assert_ne!(second, in_pairs);
}
