//! Layouts of sheets, their headings, and what is said of them.

use super::{assert_pairs, assert_questions, items, report};
use crate::{
    formats::lists::{List, ListKind},
    games::testing::assert_says,
};

#[test]
fn other_layouts_of_questions() {
    let texts = [
        "Question Name,Question Text,A,B,Answer\nOne,Sky?,blue,red,A\nTwo,Sea?,dry,wet,B",
        "Question,Answers,Correct answer\nSky?,blue;red,blue\nSea?,dry;wet,wet",
        "Question,Options,Answer\nSky?,a) blue b) red,a\nSea?,a) dry b) wet,b",
        "Question,Answers,,Correct\nSky?,blue,red,1\nSea?,dry,wet,2",
        "Question,A,B,Answer\n1. Sky?,A) blue,B) red,blue\n2. Sea?,A) dry,B) wet,wet",
        "Question,A,B\nSky?,*blue,red\nSea?,dry,*wet",
        "Question,Answer,Correct\nSky?,blue,x\n,red,\nSea?,dry,0\nSea?,wet,1",
        "Question,Option 1,Correct 1,Option 2,Correct 2\nSky?,blue,TRUE,red,FALSE\nSea?,dry,FALSE,wet,TRUE",
        "Question,Answer,Wrong,Key words\nSky?,blue,red,air\nSea?,wet,dry,water",
    ];
    assert_questions(&texts.map(|text| (text, &["Sky? = blue ~ red", "Sea? = wet ~ dry"][..])));
    assert_questions(&[
        ("Player,Topic,Question,Their answer,Right answer\nJo,Sums,2 + 2?,5,4", &["2 + 2? = 4 @ Sums"]),
        ("Frage;Antwort des Schülers;Lösung\n2 + 2?;5;4", &["2 + 2? = 4"]),
        (
            "Aussage,Lösung\nEis ist kalt,wahr\nFeuer auch,falsch",
            &["Eis ist kalt = wahr ~ falsch", "Feuer auch = falsch ~ wahr"],
        ),
        (
            "Ice is cold. (True)\nFire is. (False)\nSnow is. (True)",
            &["Ice is cold. = True ~ False", "Fire is. = False ~ True", "Snow is. = True ~ False"],
        ),
        ("Question,Answer\nFluorine?,F", &["Fluorine? = F"]),
    ]);
}

#[test]
fn other_layouts_of_pairs() {
    let texts = [
        "French,English,,French,English\nchat,cat,,chien,dog",
        "French,IPA,English\nchat,ʃa,cat\nchien,ʃjɛ̃,dog",
        "1.\tchat - cat\n2.\tchien - dog",
        "• chat = cat\n• chien = dog",
        "- **chat**: cat\n- **chien**: dog",
        "| Mnyama | Maana |\n|---|---|\n| chat | cat |\n| chien | dog |",
    ];
    assert_pairs(&texts.map(|text| (text, &["chat = cat", "chien = dog"][..])));
    assert_pairs(&[
        ("2/5 = 0,4\n3/5 = 0,6", &["2/5 = 0,4", "3/5 = 0,6"]),
        ("2/5: 0,4\n3/5: 0,6", &["2/5 = 0,4", "3/5 = 0,6"]),
        ("1. Who purrs? Cat\n2. Who moos? Cow", &["Who purrs? = Cat", "Who moos? = Cow"]),
        ("1815,\"Waterloo, at last\",Belgium\n1903,Flight,USA", &["1815 = Waterloo, at last", "1903 = Flight"]),
        ("7 - 4,3\n9 - 1,8", &["7 - 4 = 3", "9 - 1 = 8"]),
        ("1. = first\n2. = second", &["1. = first", "2. = second"]),
        ("When,What,Where\n1815,Waterloo,Belgium\n1903,Flight,USA", &["1815 = Waterloo", "1903 = Flight"]),
        ("\"Go\tVa\nsun\tsoleil\nsea\"\tmer", &["\"Go = Va", "sun = soleil", "sea\" = mer"]),
    ]);
}

#[test]
fn a_first_row_that_may_be_headings_is_said_to_be_an_item() {
    let mut list = List::of_text("River,Sea\nNile,Mediterranean\nVolga,Caspian").unwrap();
    assert_eq!(list.read().first_row.unwrap().message().to_string(), "Line 1 (“River, Sea”) was read as an item.");
    list.parts[0].sheet_mut().unwrap().set_headings(true);
    assert_eq!((items(&list).len(), list.read().first_row), (2, None));
}

#[test]
fn unused_columns_failed_formulas_and_tex_are_reported() {
    let rows = [
        ("French,English,Note\nchat,cat,pet", 1, "as not used: column 3 (“Note”)"),
        (
            "Sum,Result\n6 / 3,2\n1 / 0,#DIV/0!\n8 / 2,4",
            2,
            "line 3 (“1 / 0”): one of its cells shows the error #DIV/0!",
        ),
        ("Question,A,B,Answer\nSky?,blue,red,A\nSea?,#NAME?,dry,A", 1, "the error #NAME?"),
        (
            "Area?{=\\(\\int_0^1 x\\,dx\\) ~2}",
            1,
            "Some TeX cannot be shown as a formula, and stands as it was typed, in line 1",
        ),
    ];
    for (text, count, wanted) in rows {
        let list = List::of_text(text).unwrap();
        assert_eq!(items(&list).len(), count, "{text}");
        assert_says(&report(&list), wanted);
    }
}

#[test]
fn prose_with_a_comma_here_and_there_is_no_list() {
    assert!(List::of_text("Dear Jo,\nwe came, at last.\nIt rained.\nThe inn was shut.\nWe left.\nLove").is_none());
}

#[test]
fn a_questions_one_explanation_is_kept() {
    let rows = [
        ("Question,A,B,Answer,Explanation\nSky?,blue,red,A,Air scatters.", "Air scatters."),
        ("Frage;Erklärung (optional);Lösung\nHimmel?;Luft streut.;blau", "Luft streut."),
        ("Question,A,B,Answer,Feedback B,6. General feedback\nSky?,blue,red,A,No.,Air.", "Air."),
        ("Question,A,B,Answer,Correct feedback,Incorrect feedback\nSky?,blue,red,A,Yes!,No!", ""),
        ("Sky?\nA. blue\nB. red\nAnswer: A\nExplanation: Air\nscatters.\nHint: Look\nup.", "Air scatters."),
        ("Sky?{=blue#Yes ~red#No ####Air.}", ""),
    ];
    for (text, wanted) in rows {
        let mut list = List::of_text(text).unwrap();
        assert_eq!(list.read().items[0].explanation, wanted, "{text}");
        list.kind = ListKind::Pairs;
        assert_eq!(report(&list).contains("A pair has no explanation"), !wanted.is_empty(), "{text}");
    }
}
