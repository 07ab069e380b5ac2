//! A design's questions or pairs as the rows of a sheet that reads back the same.

use super::game::ListKind;
use crate::{
    engine::words,
    games::{AnyDesign, Noted, race::Question},
};

/// With headings. `None` if the design has neither questions nor pairs of words.
pub fn rows_of(design: &AnyDesign) -> Option<Noted<Vec<Vec<String>>>> {
    let (rows, lost) = match design {
        AnyDesign::Race(race) => {
            let pictures = race.questions.iter().filter(|question| question.picture.is_some()).count();
            let lost = format!("The pictures of {} are left out.", words::count(pictures, "question"));
            (question_rows(&race.questions), (pictures > 0).then_some(lost))
        }
        AnyDesign::Pairs(design) => {
            let pairs = design.word_pairs();
            let has_pictures = design.faces.len() > pairs.len();
            let rows =
                [("Term".into(), "Definition".into())].into_iter().chain(pairs).map(|(one, other)| vec![one, other]);
            (rows.collect(), has_pictures.then(|| "Tiles that do not have words on both sides are left out.".into()))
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
    let row = |text: &str, mut right: Vec<String>, mut wrong: Vec<String>, topic: &str| {
        right.resize(rights, String::new());
        wrong.resize(wrongs, String::new());
        [vec![text.to_owned()], right, wrong, vec![topic.to_owned()]].concat()
    };
    let headings = row("Question", numbered("Correct Answer", rights), numbered("Incorrect Answer", wrongs), "Topic");
    let items = questions.iter().map(|item| row(&item.text, item.right.clone(), item.wrong.clone(), &item.topic));
    [headings].into_iter().chain(items).collect()
}

/// What a text holds, if it has the headings of an export.
pub fn exported_kind(text: &str) -> Option<ListKind> {
    let headings = text.lines().next()?;
    match headings {
        "Term,Definition" => Some(ListKind::Pairs),
        _ if headings.starts_with("Question,Correct Answer") && headings.ends_with(",Topic") => {
            Some(ListKind::Questions)
        }
        _ => None,
    }
}
