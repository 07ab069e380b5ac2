//! A design's questions or pairs as the rows of a sheet that reads back the same.

use super::{
    game::ListKind,
    sheet::{Role, rows::Rows},
};
use crate::{
    games::{AnyDesign, Noted, race::Question},
    language::message,
};

const SIDES: [&str; 2] = ["One side", "Other side"];
const QUESTION: &str = "Question";
const RIGHT: &str = "Correct Answer";
const WRONG: &str = "Incorrect Answer";
const TOPIC: &str = "Topic";
const ORDER: &str = "Order";
const EXPLANATION: &str = "Explanation";

/// With headings. `None` if the design has neither questions nor pairs of words.
pub fn rows_of(design: &AnyDesign) -> Option<Noted<Vec<Vec<String>>>> {
    let (rows, lost) = match design {
        AnyDesign::Race(race) => {
            let pictures = race.questions.iter().filter(|question| question.picture.is_some()).count();
            let lost = message!("loses-question-pictures", count = pictures);
            (question_rows(&race.questions), (pictures > 0).then_some(lost))
        }
        AnyDesign::Pairs(design) => {
            let pairs = design.word_pairs();
            let has_pictures = design.faces.len() > pairs.len();
            let rows = [SIDES.map(String::from).into()]
                .into_iter()
                .chain(pairs.into_iter().map(|(one, other)| vec![one, other]));
            (rows.collect(), has_pictures.then_some(message!("loses-picture-tiles")))
        }
        AnyDesign::Mystery(_) => return None,
    };
    (rows.len() > 1).then(|| Noted { value: rows, notes: Vec::from_iter(lost) })
}

fn question_rows(questions: &[Question]) -> Vec<Vec<String>> {
    let rights = questions.iter().map(|question| question.right.len()).max().unwrap_or(0).max(1);
    let wrongs = questions.iter().map(|question| question.wrong.len()).max().unwrap_or(0);
    let numbered = |name: &str, count: usize| match count {
        1 => vec![name.to_owned()],
        _ => (1..=count).map(|number| format!("{name} {number}")).collect(),
    };
    let has_orders = questions.iter().any(|question| !question.order.is_empty());
    let has_explanations = questions.iter().any(|question| !question.explanation.is_empty());
    let row = |text: &str, mut right: Vec<String>, mut wrong: Vec<String>, [topic, order, explanation]: [&str; 3]| {
        right.resize(rights, String::new());
        wrong.resize(wrongs, String::new());
        let last = [Some(topic), has_orders.then_some(order), has_explanations.then_some(explanation)];
        [vec![text.to_owned()], right, wrong, last.into_iter().flatten().map(String::from).collect()].concat()
    };
    let headings = row(QUESTION, numbered(RIGHT, rights), numbered(WRONG, wrongs), [TOPIC, ORDER, EXPLANATION]);
    let item = |item: &Question| {
        row(&item.text, item.right.clone(), item.wrong.clone(), [&item.topic, &order_of(item), &item.explanation])
    };
    [headings].into_iter().chain(questions.iter().map(item)).collect()
}

/// “B A C”, in which A is the row's first answer.
fn order_of(question: &Question) -> String {
    let mut lettered = Vec::from_iter(question.answers().zip('A'..).filter(|_| !question.order.is_empty()));
    lettered.sort_by_key(|&(answer, _)| question.order.iter().position(|listed| listed == answer));
    Vec::from_iter(lettered.iter().map(|(_, letter)| letter.to_string())).join(" ")
}

/// What a sheet holds and the role of each column, if it has just the headings of an export.
pub fn exported(table: &Rows) -> Option<(ListKind, Vec<Role>)> {
    let headings = &table.rows.first()?.cells;
    if *headings == SIDES {
        return Some((ListKind::Pairs, vec![Role::Question, Role::Right]));
    }
    let role = |heading: &String| match heading.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end() {
        QUESTION => Some(Role::Question),
        RIGHT => Some(Role::Right),
        WRONG => Some(Role::Wrong),
        TOPIC => Some(Role::Topic),
        ORDER => Some(Role::Order),
        EXPLANATION => Some(Role::Explanation),
        _ => None,
    };
    let roles: Vec<_> = headings.iter().map(role).collect::<Option<_>>()?;
    let usual = roles.strip_suffix(&[Role::Explanation]).unwrap_or(&roles);
    let usual = usual.strip_suffix(&[Role::Order]).unwrap_or(usual);
    matches!(usual, [Role::Question, Role::Right, .., Role::Topic]).then_some((ListKind::Questions, roles))
}
