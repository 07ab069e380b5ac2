//! Asking, answering, and what is made of the answers.

use super::{
    design,
    scripts::{game, step, table, with_own},
};
use crate::{
    engine::{
        Designed, Seat, Severity, Stop,
        playtest::{self, Playtest},
    },
    games::{
        race::{Board, Choice, Phase, Question, ShowAnswer, quiz},
        testing::{self, assert_problem, legal, merged, session_of, summary},
    },
};
use serde_json::{Value, json};
use std::time::Duration;

fn quiz(rest: Value) -> Value {
    let moves = |by: i32| json!([step("move", json!({ "by": by }))]);
    let ask = |fields| json!([step("ask", merged(json!({ "right": moves(5), "wrong": moves(-2) }), fields))]);
    let questions = json!([
        { "text": "2 + 2?", "right": ["4", "four"], "wrong": ["5", ""], "topic": "Sums" },
        { "text": "3 + 3?", "right": ["6"], "wrong": ["4"], "topic": "Sums" },
        { "text": "Name a fruit.", "right": ["=Any"] },
    ]);
    with_own(
        &[(4, ask(json!({ "topic": "Sums" }))), (5, ask(json!({})))],
        merged(json!({ "questions": questions }), rest),
    )
}

#[test]
fn an_answer_runs_one_of_two_lists() {
    table(
        quiz(json!({})),
        &[
            (
                "roll 3, !roll, !answer 4, !question 0, !question 3, !question 4, question 1, !correct, !answer 6, answer FOUR",
                "9:200 1:200 next 2",
            ),
            ("roll 3, question 2, answer 4", "2:200 1:200 next 2"),
            ("roll 3, !timeout, question 2, timeout", "2:200 1:200 next 2"),
            ("roll 4, question 3, !answer 4, correct", "10:200 1:200 next 2"),
            ("roll 4, question 3, incorrect", "3:200 1:200 next 2"),
        ],
    );
    let asked = game(quiz(json!({})), "roll 3, question 1");
    let mut answers = legal(&asked);
    answers.sort();
    assert_eq!(
        (answers, &summary(&asked)["question"]),
        (["answer 4", "answer 5", "answer four"].map(String::from).into(), &json!("2 + 2?"))
    );
}

#[test]
fn questions_come_round_again_only_once_all_that_fit_are_used() {
    let twice = "roll 3, question 1, answer 5, roll 4, !question 1, question 3, incorrect";
    table(
        quiz(json!({})),
        &[(
            &format!(
                "{twice}, roll 2, !question 1, question 2, answer 4, roll 1, question 1, answer 5, roll 3, !question 3, question 2"
            ),
            "5:200 2:200 next 1",
        )],
    );
}

fn in_order(order: &[&str]) -> Question {
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    Question {
        text: "Which?".into(),
        right: texts(&["12"]),
        wrong: texts(&["1", "2"]),
        order: texts(order),
        ..Question::default()
    }
}

#[test]
fn an_order_is_kept_and_must_list_just_the_answers() {
    for order in [["1", "2", "12"], ["12", "1", "2"], ["2", "12", "1"]] {
        assert_eq!(in_order(&order).choices(), order);
    }
    for order in [&["1", "2"][..], &["1", "2", "12", "3"], &["1", "1", "2", "12"]] {
        let problems =
            Board::check(&quiz::race_of("", vec![in_order(order)], crate::language::Language::english())).problems;
        assert!(problems.iter().any(|problem| problem.to_string().contains("order of question 1")), "{order:?}");
    }
}

#[test]
fn an_answer_keeps_its_place_in_the_order_while_it_is_typed() {
    let (mut question, mut place) = (in_order(&["1", "12", "2"]), None);
    for typed in ["1", "", "2", "25"] {
        let old = std::mem::replace(&mut question.right[0], typed.into());
        place = question.follow_answer(&old, typed, place);
        assert!(question.has_sound_order(), "{question:?}");
    }
    question.wrong.push("7".into());
    question.follow_answer("", "7", None);
    assert_eq!(question.choices(), ["1", "25", "2", "7"]);
}

#[test]
fn the_order_of_the_choices_does_not_tell_which_is_right() {
    let all = ["Oslo", "Rome", "None of the above", "Bern"].map(String::from);
    let question = |right: usize| {
        let (right, wrong) = all.iter().cloned().partition(|answer| *answer == all[right]);
        Question { text: "Which?".into(), right, wrong, ..Question::default() }
    };
    for right in 1..4 {
        assert_eq!(question(right).choices(), question(0).choices());
    }
    assert_eq!(question(0).choices()[3], "None of the above");
}

#[test]
fn faults_name_the_question_or_the_card() {
    for (questions, wanted) in [
        (json!([]), "The card “C4”, step 1, asks a question, but there are none yet."),
        (json!([{ "text": "A?", "right": ["a"] }]), "on “Sums”, but none has that topic"),
        (json!([{ "text": "A?", "right": [" "], "topic": "Sums" }]), "Question 1 has no right answer."),
        (json!([{ "text": "A?", "right": ["a"], "wrong": ["a"], "topic": "Sums" }]), "“a” is both right and wrong"),
    ] {
        assert_problem::<Board>(&design(quiz(json!({ "questions": questions }))), Severity::Error, wanted);
    }
    assert_problem::<Board>(
        &design(json!({ "questions": [{ "text": "A?", "right": ["a"] }] })),
        Severity::Warning,
        "Nothing asks",
    );
}

#[test]
fn time_runs_out_unless_an_open_answer_is_being_ruled_on() {
    for (question, is_shown, times_out) in [(1, false, true), (1, true, true), (3, false, true), (3, true, false)] {
        let mut session = session_of(&game(
            quiz(json!({ "rules": { "answer_seconds": 5 } })),
            &format!("roll 4, question {question}"),
        ));
        if is_shown {
            session.note(Seat(0), ShowAnswer);
        }
        for millis in [0, 4999] {
            session.tick(Duration::from_millis(millis)).unwrap();
        }
        assert_eq!(session.playthrough().steps(), 2);
        session.tick(Duration::from_millis(5000)).unwrap();
        assert_eq!(session.playthrough().script().last().unwrap() == "timeout", times_out, "{question} {is_shown}");
    }
    let mut paused = session_of(&game(quiz(json!({ "rules": { "answer_seconds": 5 } })), "roll 4, question 3"));
    paused.set_paused(true);
    assert!(
        matches!(paused.view(None).position.phase, Phase::Ask(_))
            && paused.choose(Seat(0), Choice::Judge(true)).is_err()
    );
}

#[test]
fn the_wrong_answers_are_listed_by_seat() {
    let played = game(
        quiz(json!({})),
        "roll 4, question 2, answer 6, roll 3, question 1, answer 5, put 1 1, roll 4, question 3, timeout",
    );
    let rows = quiz::wrong_answers(&session_of(&played).view(None));
    assert_eq!(
        rows[1..],
        [["Red", "", "Name a fruit.", "(out of time)", "=Any"], ["Blue", "Sums", "2 + 2?", "5", "4 or four"]]
    );
}

fn sums(count: usize) -> Vec<Question> {
    let sum = |n: usize| Question {
        text: format!("{n} + 1?"),
        right: vec![(n + 1).to_string()],
        wrong: vec![n.to_string()],
        ..Question::default()
    };
    (0..count).map(sum).collect()
}

#[test]
fn a_list_becomes_a_sound_game_of_a_sensible_length() {
    for (count, repeats) in
        [(1, "Some come twice in 100% of games"), (30, "Some come twice"), (5000, "None comes twice")]
    {
        let design = quiz::race_of("Sums", sums(count), crate::language::Language::english());
        assert_eq!(Board::check(&design).problems, []);
        let board = testing::board::<Board>(&design);
        let tally = playtest::run(&*board, 0, 0..300, &Stop::default());
        assert!(
            (5.0..12.0).contains(&tally.outcomes.rounds.mean().value),
            "{count}: {:?}",
            tally.outcomes.rounds.mean()
        );
        testing::assert_says(&board.report(&tally, None).findings[1].message, repeats);
    }
}

#[test]
fn knowing_half_doubles_the_length() {
    let lengths = [100, 50].map(|know| {
        let mut design =
            design(json!({ "columns": 2, "rows": 1, "rules": { "players": 1, "recharge_every": 0, "know": know } }));
        design.add_questions(sums(3)).unwrap();
        let board = testing::board::<Board>(&design);
        let sampled = playtest::run(&*board, 0, 0..4000, &Stop::default()).outcomes.rounds.mean().value;
        [sampled, board.solve(&Stop::default()).unwrap()].map(|turns| (turns * 5.0).round() / 5.0)
    });
    assert_eq!(lengths, [[1.0; 2], [2.0; 2]]);
}

#[test]
fn topics_whose_names_would_share_a_colour_get_one_each() {
    let topics = ["Geografía", "Matemáticas", "Lengua"];
    let design =
        design(json!({ "questions": topics.map(|topic| json!({ "text": "?", "right": ["a"], "topic": topic })) }));
    let [a, b, c] = topics.map(|topic| design.topic_colour(topic));
    assert!(a != b && b != c && a != c);
}
