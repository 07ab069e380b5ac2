//! A game's results as a teacher reads them, in the window, on the host's page and in a spreadsheet.

use super::{
    score::Score,
    sheet::{Results, Subject},
};
use crate::{
    engine::words,
    language::{Language, Message, message, say},
};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Report {
    pub id: u64,
    pub title: String,
    /// To the minute.
    pub date: String,
    pub subject: Subject,
    pub summary: String,
    /// In the order of joining.
    pub people: Vec<PupilRow>,
    /// In the order in which they came up.
    pub questions: Vec<QuestionRow>,
    /// Places in `people`, the weakest first.
    pub people_order: Vec<usize>,
    /// Places in `questions`, likewise.
    pub question_order: Vec<usize>,
    pub has_misses: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct PupilRow {
    pub name: String,
    #[serde(flatten)]
    pub total: Score,
    /// For each of `questions`.
    pub scores: Vec<Score>,
    /// In pairs.
    pub standing: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct QuestionRow {
    pub text: String,
    pub solution: String,
    #[serde(flatten)]
    pub total: Score,
    /// Says which wrong answer was given most.
    pub mistake: Option<String>,
}

/// Of equal shares, the one with fewer right comes first, then the one that was asked more, then the one of less merit.
fn weakest_first(totals: impl Iterator<Item = (Score, u32)>) -> Vec<usize> {
    let mut totals = Vec::from_iter(totals.enumerate());
    totals.sort_by(|(_, (one, merit)), (_, (other, others_merit))| {
        let ties = (one.right, other.asked, merit).cmp(&(other.right, one.asked, others_merit));
        one.share().total_cmp(&other.share()).then(ties)
    });
    totals.into_iter().map(|(place, _)| place).collect()
}

impl Score {
    /// For one cell of the table.
    pub fn in_words(self, language: Language) -> String {
        match self {
            Self { asked: 0, .. } => String::new(),
            Self { answered: 0, .. } => say!(language, "report-no-answer"),
            Self { asked: 1, right: 0, .. } => say!(language, "report-wrong"),
            Self { asked: 1, .. } => say!(language, "report-right"),
            Self { asked, right, .. } => say!(language, "report-score", right, asked),
        }
    }
}

impl Report {
    pub fn of(results: &Results, language: Language) -> Self {
        let people = Vec::from_iter(results.people.iter().map(|pupil| {
            let scores = Vec::from_iter((0..results.items.len()).map(|item| pupil.at(item)));
            let standing = pupil.standing.as_ref().map(|standing| standing.text.clone());
            PupilRow { name: pupil.name.clone(), total: scores.iter().copied().sum(), scores, standing }
        }));
        let questions = Vec::from_iter(results.items.iter().enumerate().map(|(place, item)| {
            QuestionRow {
                text: item.question.text.clone(),
                solution: item.question.solution(language),
                total: results.class_score(place),
                mistake: item
                    .mistakes
                    .iter()
                    .rev()
                    .max_by_key(|mistake| mistake.count)
                    .map(|mistake| language.say(&mistake.remark())),
            }
        }));
        let merits = results.people.iter().map(|pupil| pupil.standing.as_ref().map_or(0, |standing| standing.merit));
        let (pupils, count, share) = (people.len(), questions.len(), Message::percent(results.total().share()));
        let summary = match results.subject {
            _ if questions.is_empty() => message!("report-pupils", pupils),
            Subject::Pairs => message!("report-pairs", pupils, count, share),
            Subject::Questions => message!("report-questions", pupils, count, share),
        };
        Self {
            id: results.id,
            title: results.title.clone(),
            date: results.minute(),
            subject: results.subject,
            summary: language.say(&summary),
            people_order: weakest_first(people.iter().map(|pupil| pupil.total).zip(merits)),
            question_order: weakest_first(questions.iter().map(|question| (question.total, 0))),
            has_misses: questions.iter().any(|question| question.total.is_missed()),
            people,
            questions,
        }
    }

    /// With the day, for the name of a file.
    pub fn file_title(&self) -> String {
        format!("{} {}", words::shorten(&self.title, 60), self.date.split(' ').next().unwrap_or_default())
    }

    pub fn weakest_people(&self) -> impl Iterator<Item = &PupilRow> {
        self.people_order.iter().map(|&place| &self.people[place])
    }

    pub fn weakest_questions(&self) -> impl Iterator<Item = &QuestionRow> {
        self.question_order.iter().map(|&place| &self.questions[place])
    }

    /// For a spreadsheet: headings, a row to each pupil, and then the class's counts and the right answers.
    pub fn rows(&self, language: Language) -> Vec<Vec<String>> {
        let counts = |total: Score| {
            [total.right, total.answered, total.asked, (total.share() * 100.0).round() as u32].map(|it| it.to_string())
        };
        let row = |first: &str, counts: [String; 4], cell: &dyn Fn(usize) -> String| {
            let cells = self.question_order.iter().map(|&place| cell(place));
            [first.to_owned()].into_iter().chain(counts).chain(cells).collect::<Vec<_>>()
        };
        let headings = [
            say!(language, "column-right"),
            say!(language, "column-answered"),
            say!(language, "column-asked"),
            say!(language, "column-percent"),
        ];
        let pupil =
            |pupil: &PupilRow| row(&pupil.name, counts(pupil.total), &|place| pupil.scores[place].in_words(language));
        let class = counts(self.people.iter().map(|pupil| pupil.total).sum());
        let mut rows = vec![row(&say!(language, "kit-name"), headings, &|place| self.questions[place].text.clone())];
        rows.extend(self.weakest_people().map(pupil));
        rows.push(row(&say!(language, "report-class"), class, &|place| self.questions[place].total.in_words(language)));
        rows.push(row(&say!(language, "column-solution"), Default::default(), &|place| {
            self.questions[place].solution.clone()
        }));
        if self.subject == Subject::Pairs {
            let standings = self.weakest_people().map(|pupil| pupil.standing.clone().unwrap_or_default());
            let column = [say!(language, "column-standing")]
                .into_iter()
                .chain(standings)
                .chain(std::iter::repeat(String::new()));
            rows.iter_mut().zip(column).for_each(|(row, cell)| row.insert(1, cell));
        }
        rows
    }
}
