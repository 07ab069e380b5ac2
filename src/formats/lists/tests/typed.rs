//! Quizzes as people type them.

use super::{assert_pairs, assert_questions, items, report};
use crate::{formats::lists::List, games::testing::assert_says};

const PETS: &[&str] = &["Who purrs? = Cat ~ Hen, Cow", "Who moos? = Cow ~ Cat, Hen"];

#[test]
fn every_way_to_letter_the_choices_and_name_the_right_one_reads_alike() {
    let heads =
        ["{q}", "{n}. {q}", "{n}) {q}", "Q{n}: {q}", "Frage {n}\n{q}", "**{n}. {q}**", "### Question {n}\n\n{q}"];
    let labels = [["A.", "B.", "C."], ["a)", "b)", "c)"], ["(a)", "(b)", "(c)"], ["- A:", "- B:", "- C:"]];
    let keys = ["ANSWER: {k}", "Lösung: {k}", "**Answer:** {t}", "Ans. {k}", "The right answer is {k}.", "Jibu: {k}"];
    for head in heads {
        for [a, b, c] in labels {
            for (key, gap) in keys.iter().flat_map(|key| [(key, ""), (key, "\n")]) {
                let item = |n, q, k, t| {
                    let head = head.replace("{n}", n).replace("{q}", q);
                    format!("{head}\n{a} Cat\n{b} Hen\n{c} Cow\n{}\n{gap}", key.replace("{k}", k).replace("{t}", t))
                };
                let text = item("1", "Who purrs?", "A", "Cat") + &item("2", "Who moos?", "C", "Cow");
                assert_questions(&[(&text, PETS)]);
            }
        }
    }
}

#[test]
fn other_layouts_and_marks() {
    let texts = [
        "Farm\n\n1. Who purrs?\n*a) Cat\nb) Hen\nc) Cow\n2. Who moos?\na) Cat\nb) Hen\n*c) Cow",
        "Who purrs?\na) Cat*\nb) Hen\nc) Cow\nWho moos?\na) Cat\nb) Hen\nc) *Cow",
        "Who purrs?\n* Cat ✅\n* Hen\n* Cow\n\nWho moos?\n* Cat\n* Hen\n* Cow (correct)",
        "## Who purrs?\n- [x] Cat\n- [ ] Hen\n- [ ] Cow\n## Who moos?\n- [ ] Cat\n- [ ] Hen\n- [x] Cow",
        "Who purrs?\ni) Cat\nii) Hen\niii) Cow\nAnswer: i\nWho moos?\ni) Cat\nii) Hen\niii) Cow\nAnswer: iii",
        "Who purrs?\nA Cat\nB Hen\nC Cow\nANS: A PTS: 1\nWho moos?\nA\tCat\nB\tHen\nC\tCow\nAnswer\nC",
        "Who purrs?\na) Cat\nb) Hen\nc) Cow\nWho moos?\na) Cat\nb) Hen\nc) Cow\nAnswers:\nA\nC",
        "Who purrs?\na) Cat\nb) Hen\nc) Cow\nWho moos?\na) Cat\nb) Hen\nc) Cow\nAnswers: A, C",
        "Who purrs?\n(x) Cat\n( ) Hen\n( ) Cow\nWho moos?\n( ) Cat\n( ) Hen\n(x) Cow",
        "Who purrs?\n*Cat\nHen\nCow\nWho moos?\nCat\nHen\n*Cow",
        "Who purrs?\n+ Cat\n- Hen\n- Cow\n\nWho moos?\n- Cat\n- Hen\n+ Cow",
        "Who purrs?\nCat\nHen\nCow\nAnswer: Cat\n\nWho moos?\nCat\nHen\nCow\nAnswer: Cow",
        "1. Who purrs?\n1) Cat\n2) Hen\n3) Cow\nОтвет: 1\n2. Who moos?\n1) Cat\n2) Hen\n3) Cow\nОтвет: 3",
        "3. Who purrs?\n1. Cat *\n2. Hen\n3. Cow\n4. Who moos?\n1. Cat\n2. Hen\n3. Cow *",
        "Who purrs?\nа) Cat\nб) Hen\nв) Cow\nОтвет: а\nWho moos?\nа) Cat\nб) Hen\nв) Cow\nОтвет: В",
        "1、Who purrs?\nＡ．Cat\nＢ．Hen\nＣ．Cow\n答案：A\n2、Who moos?\nA、Cat\nB、Hen\nC、Cow\n【答案】C",
        "1. Who purrs? a) Cat b) Hen c) Cow Answer: a\n2. Who moos?\nA. Cat  B. Hen\nC. Cow\nAnswer: C) Cow",
        "1. Who purrs?\na) Cat\nb) Hen\nc) Cow\n2. Who moos?\na) Cat\nb) Hen\nc) Cow\n\nAnswer key\n1. a\n2. c",
        "1. Who purrs?\na) Cat\nb) Hen\nc) Cow\n2. Who moos?\na) Cat\nb) Hen\nc) Cow\nLösungen: 1-A, 2-C",
        "Question: Who purrs?\nOptions: Cat, Hen, Cow\nAnswer: Cat\nQuestion: Who moos?\nOptions: Cat, Hen, Cow\nAnswer: Cow",
        "Q: Who purrs?\nRight: Cat\nWrong: Hen\nWrong: Cow\nQ: Who moos?\nRight: Cow\nWrong: Cat\nWrong: Hen",
        "Who purrs?\nA. Cat\nB. Hen\nC. Cow\nAnswer: A\nExplanation: It is\ncontent.\nLevel: B\nWho moos?\nA. Cat\nB. Hen\nC. Cow\nAnswer: C",
    ];
    assert_questions(&texts.map(|text| (text, PETS)));
}

#[test]
fn open_questions() {
    let texts = [
        "Q: Who purrs?\nA: Cat\nQ: Who moos?\nA: Cow",
        "F: Who purrs?\nA: Cat\n\nF: Who moos?\nA: Cow",
        "P: Who purrs?\nR: Cat\nP: Who moos?\nR: Cow",
        "Q1. Who purrs?\nA1. Cat\nQ2. Who moos?\nA2. Cow",
        "Question 1: Who purrs?\nAnswer 1: Cat\nQuestion 2: Who moos?\nAnswer 2: Cow",
        "1. Who purrs? Answer: Cat\n2. Who moos? Answer: Cow",
        "1. Who purrs?\n2. Who moos?\n\nAnswers\n1. Cat\n2. Cow",
        "Who purrs?\nCat\n\nWho moos?\nCow",
    ];
    assert_questions(&texts.map(|text| (text, &["Who purrs? = Cat", "Who moos? = Cow"][..])));
}

#[test]
fn what_only_looks_like_a_mark_or_a_label_is_text() {
    assert_questions(&[
        ("Pointer?\nA. char*\nB. char\nAnswer: B", &["Pointer? = char ~ char*"]),
        (
            "Who?\nA. Susan B. Anthony\nB. Franklin C. Pierce\nAnswer: A",
            &["Who? = Susan B. Anthony ~ Franklin C. Pierce"],
        ),
        ("1. Pick the right answer:\na) 2**3\nb) 3.5\nAnswer: b", &["Pick the right answer: = 3.5 ~ 2**3"]),
        (
            "1. True?\n1. Ice is cold.\n2. Fire is.\nA) 1\nB) 2\nAnswer: A",
            &["True? 1. Ice is cold. 2. Fire is. = 1 ~ 2"],
        ),
        ("**Sum?**\na) `a*b*c`\nb) *two*\nAnswer: a", &["Sum? = a*b*c ~ two"]),
        ("Right-angled (a) or (b) not?\nA. yes\nB. no\nAnswer: A", &["Right-angled (a) or (b) not? = yes ~ no"]),
        ("Even?\nA. 2\nB. 3\nC. 4\nAnswers: A and C", &["Even? = 2, 4 ~ 3"]),
        (
            "Q: Ice is cold.\nA: True\nQ: Fire is.\nA: False",
            &["Ice is cold. = True ~ False", "Fire is. = False ~ True"],
        ),
    ]);
    for text in ["Week 1\n1. chat - cat\n2. chien - dog", "a) chat - cat\nb) chien - dog"] {
        assert_pairs(&[(text, &["chat = cat", "chien = dog"])]);
    }
}

#[test]
fn a_question_whose_key_is_unclear_is_left_out() {
    let rows = [
        ("*a) Cat\nb) Hen\nAnswer: b", "two different choices"),
        ("a) Cat\nb) Hen\nAnswer: a) Hen", "is none of its choices"),
        ("a) Cat\nb) Hen\nb) Cow\nAnswer: b", "the same letter"),
        ("a) Cat\nb) Hen", "none of its choices is marked right"),
        ("a) Cat\nb) Hen\nPoints: 2", "none of its choices is marked right"),
        ("а) Cat\nб) Hen\nв) Cow\nAnswer: B", "is none of its choices"),
    ];
    for (rest, why) in rows {
        let list = List::of_text(&format!("1. Sky?\na) blue\nb) red\nAnswer: a\n2. Who purrs?\n{rest}")).unwrap();
        assert_eq!(items(&list), ["Sky? = blue ~ red"], "{rest}");
        assert_says(&report(&list), "line 5 (“Who purrs?”)");
        assert_says(&report(&list), why);
    }
}
