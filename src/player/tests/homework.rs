use super::{Page, quiz, result_of};
use crate::{
    games::{
        AnyDesign,
        testing::{any_design, assert_says},
    },
    player::assignment_of,
    store::results::{
        Report,
        homework::{self, HomeworkError},
    },
};
use serde_json::json;

/// The report on every result in a text, and why each of the others was refused.
pub fn marked(design: &AnyDesign, text: &str) -> (Report, Vec<HomeworkError>) {
    let assignment = assignment_of(design).unwrap();
    let mut class = assignment.blank_results(String::new(), crate::language::Language::english());
    let refusals =
        homework::all_in(text).filter_map(|read| read.and_then(|it| assignment.enter(&it, &mut class)).err());
    let refusals = refusals.collect();
    (Report::of(&class, crate::language::Language::english()), refusals)
}

#[test]
fn results_add_up_to_a_report_however_mail_has_laid_them_out() {
    let design = quiz("Sums");
    let [ann, bo, again] = [("Ann", "56"), ("[gridsmith-result Bo", "54"), ("Ann", "54")]
        .map(|(name, answer)| result_of(&design, name, answer));
    assert!(ann.starts_with("Ann: 1 of 1 right, in “Sums”.\n") && ann.len() < 220, "{ann}");
    let (start, end) = again.split_at(again.len() - 30);
    let (report, refusals) = marked(&design, &format!("Dear Miss,\n{ann}{bo}> {start}\r\n> {end}\n{ann}"));
    let marks = Vec::from_iter(report.people.iter().map(|pupil| (pupil.name.as_str(), pupil.total.right)));
    assert_eq!(marks, [("Ann", 1), ("[gridsmith-result Bo", 0), ("Ann 2", 0)]);
    assert_eq!(refusals, [HomeworkError::Repeated]);
    assert_says(report.questions[0].mistake.as_ref().unwrap(), "“54”, 2 times");
}

#[test]
fn a_result_of_another_game_is_refused_but_the_board_may_change() {
    let result = result_of(&quiz("Sums"), "Ann", "56");
    assert_eq!(marked(&quiz("Tables"), &result).1, [HomeworkError::OtherGame("Sums".into())]);
    let AnyDesign::Race(mut race) = quiz("Sums") else { unreachable!() };
    race.rules.players = 2;
    assert_eq!(marked(&AnyDesign::Race(race.clone()), &result).1, []);
    std::sync::Arc::make_mut(&mut race.questions)[0].text = "8 x 7?".into();
    assert_eq!(marked(&AnyDesign::Race(race), &result).1, [HomeworkError::OtherQuestions]);
}

#[test]
fn no_change_to_one_letter_of_a_result_changes_the_marks() {
    let design = quiz("Sums");
    let result = result_of(&design, "Ann", "54");
    let (code, end) = (result.rfind(' ').unwrap() + 1, result.rfind(']').unwrap());
    let rows = marked(&design, &result).0.rows(crate::language::Language::english());
    for (place, letter) in (code..end).flat_map(|place| ["", "A", "z", "é"].map(|letter| (place, letter))) {
        let (report, refusals) = marked(&design, &[&result[..place], letter, &result[place + 1..]].concat());
        assert!(
            refusals == [HomeworkError::Damaged] || report.rows(crate::language::Language::english()) == rows,
            "{letter} at {place}"
        );
    }
    assert_eq!(marked(&design, &result[..end - 9]).1, [HomeworkError::CutShort]);
    assert_says(&marked(&design, &result.replace("result 1", "result 9")).1[0], "newer Gridsmith");
}

#[test]
fn word_pairs_end_on_a_result_with_its_mistakes_and_plain_pairs_on_none() {
    let stages = json!([{ "layout": ["AABB"], "join": "anywhere" }]);
    let words = |one, other| json!({ "A": { "text": one }, "B": { "text": other } });
    let faces = json!({ "stages": stages, "faces": words("chat", "chien"), "other_faces": words("cat", "dog") });
    let design = any_design("pairs", faces);
    let mut page = Page::begun(&design, &["Ann"], 1);
    assert_says(&page.ask(json!({ "hand_in": { "pupil": 1, "name": "Ann" } })).unwrap_err(), "no result yet");
    // Only one of these is a word with the other side of another, and so a mistake.
    for wrong in ["match B1 C1", "match B1 D1"] {
        assert!(page.ask(page.act_request(wrong)).is_err());
    }
    page.act("match A1 B1, match C1 D1");
    let mut page = page.reloaded(&design);
    assert_says(&page.update["pupils"][0]["summary"], "2 of 4 right, 0:05");
    assert_says(&page.ask(json!({ "hand_in": { "pupil": 1, "name": " " } })).unwrap_err(), "Type a name");
    let (report, _) = marked(&design, &page.hand_in(1, "Ann B"));
    assert_eq!((report.people[0].standing.as_deref(), report.has_misses), (Some("0:05"), true));
    assert!(assignment_of(&any_design("pairs", json!({ "stages": stages }))).is_none());
}
