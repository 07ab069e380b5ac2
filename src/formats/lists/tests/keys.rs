//! What a list leaves open, and the order of its choices.

use super::items;
use crate::formats::lists::{KeyReading, List, ListError};

#[test]
fn where_two_readings_differ_there_are_no_items_until_one_is_chosen() {
    let sums = "Question,A,B,C,Answer\n1 + 1,3,1,2,2\n2 + 1,3,2,1,3";
    let rows = [
        (sums, KeyReading::Text, ["1 + 1 = 2 ~ 3, 1", "2 + 1 = 3 ~ 2, 1"]),
        (sums, KeyReading::Positions, ["1 + 1 = 1 ~ 3, 2", "2 + 1 = 1 ~ 3, 2"]),
        (
            "Question,A,B,Answer\nAfter A?,B,A,B\nBefore B?,B,A,A",
            KeyReading::Text,
            ["After A? = B ~ A", "Before B? = A ~ B"],
        ),
        (
            "One?\n1) 2\n2) 1\nAnswer: 1\nTwo?\n1) 2\n2) 1\nAnswer: 2",
            KeyReading::Text,
            ["One? = 1 ~ 2", "Two? = 2 ~ 1"],
        ),
        ("Question,A,B\nSky?,blue,red\nSea?,wet,dry", KeyReading::First, ["Sky? = blue ~ red", "Sea? = wet ~ dry"]),
        (
            "Question,A,B,Points\nSky?,blue,red,2\nSea?,wet,dry,1",
            KeyReading::First,
            ["Sky? = blue ~ red", "Sea? = wet ~ dry"],
        ),
        ("Sky?\na) blue\nb) red\nSea?\na) wet\nb) dry", KeyReading::First, ["Sky? = blue ~ red", "Sea? = wet ~ dry"]),
        ("7 x 8\t56\t54\t58\n6 x 6\t36\t30\t42", KeyReading::First, ["7 x 8 = 56 ~ 54, 58", "6 x 6 = 36 ~ 30, 42"]),
    ];
    for (text, key, wanted) in rows {
        let mut list = List::of_text(text).unwrap();
        assert!(matches!(list.read().check(), Err(ListError::Doubt(doubt)) if doubt.is_settled_by(key)), "{text}");
        assert_eq!(items(&list), [""; 0]);
        list.choose_key(key);
        assert_eq!(items(&list), wanted, "{text}");
    }
}

#[test]
fn the_same_choices_in_every_row_are_not_taken_for_answers() {
    let text = "Is ice cold?,Yes,No\nIs fire cold?,Yes,No\nIs snow hot?,Yes,No";
    assert!(List::of_text(text).unwrap().read().is_in_doubt);
}

#[test]
fn a_quiz_programs_template_settles_it() {
    let rows = [
        (
            "Question Text,Answer 1,Answer 2,Correct Answer(s),\n1 + 1,2,1,1,\nHalf of 8?,4,four,,typing",
            ["1 + 1 = 2 ~ 1", "Half of 8? = 4, four"],
        ),
        (
            "Question Text,Question Type,Option 1,Option 2,Correct Answer\n1 + 1,Checkbox,2,1,1\nI ___,Fill-in-the-Blank,am,,\nFun?,Poll,yes,no,",
            ["1 + 1 = 2 ~ 1", "I ___ = am"],
        ),
        (
            "2. Question Type:,3. Question:,Answer A:,Answer B:,Answer C:,,,6. Explanation\nx,Odd?,1,2,3,A,C,So\nx,Even?,1,2,3,B,,",
            ["Odd? = 1, 3 ~ 2", "Even? = 2 ~ 1, 3"],
        ),
    ];
    for (text, wanted) in rows {
        assert_eq!(items(&List::of_text(text).unwrap()), wanted);
    }
}

#[test]
fn lettered_choices_keep_their_order_unless_it_gives_the_answer_away() {
    let rows = [
        ("Sky?,blue,red,pink,A\nRose?,blue,grey,pink,C", ["blue red pink", "blue grey pink"]),
        ("Sky?,blue,red,pink,A\nSea?,wet,dry,hot,A", ["", ""]),
        ("Sky?,blue,red,A and B,A\nSea?,wet,dry,hot,A", ["blue red A and B", ""]),
        ("Sky?,blue,grey,Beide,C\nSea?,wet,deep,Zote mbili,C", ["blue grey Beide", "wet deep Zote mbili"]),
        ("Sky?,blue,red,red,A\nSea?,dry,,wet,C", ["blue red", "dry wet"]),
    ];
    for (rows, wanted) in rows {
        let items = List::of_text(&format!("Question,A,B,C,Answer\n{rows}")).unwrap().read().items;
        assert_eq!(Vec::from_iter(items.iter().map(|item| item.order.join(" "))), wanted, "{rows}");
    }
}

#[test]
fn only_a_person_says_that_keys_count_from_zero() {
    for (zeros, ones) in [(1, 1), (1, 30), (2, 0)] {
        let rows = ["Sky?,blue,red,0\n".repeat(zeros), "Jam?,blue,red,1\n".repeat(ones)].concat();
        let mut list = List::of_text(&format!("Question,A,B,Answer\n{rows}")).unwrap();
        assert!(list.read().is_in_doubt, "{rows}");
        list.choose_key(KeyReading::FromZero);
        assert_eq!(items(&list), [vec!["Sky? = blue ~ red"; zeros], vec!["Jam? = red ~ blue"; ones]].concat());
        list.choose_key(KeyReading::Positions);
        assert_eq!(items(&list), vec!["Jam? = blue ~ red"; ones]);
    }
}
