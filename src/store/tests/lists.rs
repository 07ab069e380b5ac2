//! Lists among the other kinds of file, and on their way out and back.

use super::{imports::Folder, sheet_xml, workbook};
use crate::{
    formats::lists::{List, Reading},
    games::{
        AnyDesign, pairs,
        race::{Question, quiz},
        testing::assert_says,
    },
    language::Language,
    store::{
        export::{self, Format, Options},
        import::{self, Opened},
    },
};
use std::path::Path;

/// Two items in each format.
pub const SAMPLES: [&str; 12] = [
    "# Été\n\n**1. Hot?** a) yes (correct) b) no\nQ2: $x^2$?\n- one\n- two\nNote: so\n\nAnswers\n1. a\n2. b\n",
    "<quiz><question type='shortanswer'><name><text>Été</text></name><answer fraction='100'><text>a</text></answer></question>\n\
     <question type='truefalse'><name><text>B</text></name><answer fraction='100'><text>true</text></answer></question></quiz>",
    "{{c1::Été::season}} is {{c2::hot}}\tExtra\n",
    "[html]<p>Ciel étoil&eacute;?</p>{=oui#Bien ~%-50%non}\n\n$CATEGORY: a/b\n::T::It {~=is~are} 1\\:1.\n",
    "Été?\nA. summer\nB) winter\nANSWER: A\nHiver?\nA. summer\nB. winter\nANSWER: B\n",
    "Quiz,,,,\nQuestion #,Question Text,Answer 1,Answer 2,Correct\n1,\"Été, oui?\",a,b,\"1,2\"\n2,Non?,c,d,2\n3,,,,\n",
    "Été ou pas?;a;b;c;A\nHiver ou pas?;d;e;f;C\n",
    r#"{"results":[{"question":"Été?","correct_answer":"a","incorrect_answers":["b"]},{"question":"B","correct_answer":"c"}]}"#,
    "#separator:tab\n#html:true\n#guid column:1\n\"a#\"\tété\t<i>summer</i>\nb\thiver\twinter\n",
    "l’été = summer\n[un] hiver = winter\n",
    "[to] run\tcourir\n[to] be\têtre\n",
    "Français,English\nété,summer, the season\nhiver,winter\n",
];

#[track_caller]
fn list_in(path: &Path) -> List {
    match import::open(path, None, Language::english()).unwrap() {
        Opened::List(list) => list,
        _ => panic!("no list: {:?}", std::fs::read_to_string(path)),
    }
}

fn list_of(bytes: &[u8]) -> List {
    list_in(&Folder::with(&[("list", bytes)]).path("list"))
}

pub fn reported(reading: &Reading) -> String {
    reading.report().iter().map(|note| note.message.to_string()).collect()
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for text in SAMPLES {
        let items = list_of(text.as_bytes()).read().items;
        assert_eq!(items.len(), 2, "{text}");
        let western = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        assert_says(&list_of(&western).read().report()[0].message, "guessed to be windows-");
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [western, wide, text.replace('\n', "\r\n").into(), text.replace('\n', "\r").into()] {
            assert_eq!(list_of(&saved).read().items, items, "{text}");
        }
    }
}

#[test]
fn lists_that_look_like_boards_are_lists() {
    let rows = [
        "2 x 2 = 4\n2 x 3 = 6\n2 x 4 = 8\n",
        "2x2,4\n2x3,6\n2x4,8\n",
        "2 + 2\t4\n2 + 3\t5\n2 + 4\t6\n",
        "ka,か\nki,き\nku,く\n",
        "B,Boron\nF,Fluorine\nS,Sulfur\n",
        "go,went,gone\ndo,did,done\nbe,was,been\n",
        "Бб,be , as in bat\nГг,ge , as in go\nПп,pe , as in pet\n",
        "Side,Cube\n2,8\n3,27\n4,64\n",
        "3,6\n7,14\n9,18\n",
        "10,90\n70,30\n40,60\n",
        "one,1\ntwo,2\nthree,3\n",
        "Question,A,B,C,Answer\n1+1,1,2,3,B\n1+2,1,2,3,C\n0+1,1,2,3,A\n",
    ];
    for text in rows {
        assert_eq!(list_of(text.as_bytes()).read().items.len(), 3, "{text}");
    }
}

#[test]
fn boards_that_look_like_lists_are_boards() {
    let rows = [
        "Q,Q#,W,W,A,B\nQ,Q*,W<,W,C,D\nX,W,W,W,W,X\n",
        "The north wing,K,K,W,W,K\nThe great hall,K,K,W,W,W\nThe south wing,S,S,W,W,S\n",
    ];
    for text in rows {
        let opened = import::open(&Folder::with(&[("board.csv", text)]).path("board.csv"), None, Language::english());
        assert!(matches!(opened, Ok(Opened::NeedsSetup { .. })), "{text}");
    }
}

#[test]
fn a_workbook_keeps_a_long_question_and_names_its_rows() {
    let long = "Why? ".repeat(100) + "Well?";
    let sheet = sheet_xml(&format!("My quiz\nQuestion,A,B,Answer\n{long},x,y,B\nSky?,x,y,E"));
    let reading = list_of(&workbook(sheet.as_bytes())).read();
    assert_eq!(reading.items[0].text, long);
    assert_says(&reported(&reading), "Left out row 4");
}

#[test]
fn questions_and_pairs_come_back_from_csv_the_same() {
    let awkward = [
        "=1+1",
        "a, \"b\"; c",
        "1/2",
        "'-x",
        "Why?\nA. so\nANSWER: A",
        "{=x ~y}",
        "B",
        "2",
        "Question",
        "書",
        "1. a",
        "2. b",
        "#N/A",
        "$x^2$",
        "True",
        "*c",
        "- d",
    ];
    let question = |index: usize| {
        let mut texts = awkward.iter().cycle().skip(index).map(|&text| text.to_owned());
        let (text, topic) = (texts.next().unwrap(), texts.next().unwrap());
        let right = texts.by_ref().take(1 + index % 2).collect();
        let mut question =
            Question { text, topic, right, wrong: texts.take(index % 4).collect(), ..Question::default() };
        question.order = question.answers().filter(|_| index % 3 == 1).map(String::from).collect();
        question.order.reverse();
        question.explanation = if index % 4 == 2 { awkward[index - 2].into() } else { String::new() };
        question
    };
    let pairs = Vec::from_iter(awkward.iter().map(|&text| (text.to_owned(), format!("{text}{text}"))));
    let designs = [
        AnyDesign::Race(quiz::race_of(
            "",
            (0..awkward.len()).map(question).collect(),
            crate::language::Language::english(),
        )),
        AnyDesign::Race(quiz::race_of("", vec![question(0), question(4)], crate::language::Language::english())),
        AnyDesign::Pairs(pairs::Design::of_word_pairs("", &pairs).value),
    ];
    for design in designs {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.csv");
        export::write(&design, Format::List, Options::default(), &path, crate::player::page_of).unwrap();
        assert_says(&std::fs::read_to_string(&path).unwrap(), "\n\"'=1+1\",");
        let list = list_in(&path);
        assert_eq!(list.read().game(list.kind, "", Language::english()).unwrap().value, design);
    }
}
