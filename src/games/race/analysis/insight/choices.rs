//! Whether choices matter: what the expert's lessons and games come to, in words.

use super::{
    choice_card::{ChoiceCard, Experience},
    expert::{Contest, Lessons, Subject},
    habits::Habits,
};
use crate::{
    engine::{
        insight::{Inquiry, Topic},
        phrases::{percent, percent_to, rounds_in_words},
        report::{Figure, Finding, Harm, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{Board, CityId, Design, Stakes, analysis::report::halve_price},
    language::{Message, message},
};
use std::cmp::Reverse;

/// Skill is worth having once it wins a tenth more games, or saves a lone player a tenth of the rounds.
const WORTHWHILE: f64 = 0.1;
/// The choices that get a sentence, the doubtful ones first. All get figures.
const MOST_SENTENCES: usize = 6;

#[derive(Hash)]
enum Measure {
    Expert,
    Guesser,
    Buying(String),
}

pub fn topic(board: &Board, lessons: &Lessons, contest: &Contest, inquiry: &Inquiry<'_>) -> Topic<Design> {
    let mut topic = Topic::new(message!("figure-each-choice"));
    if let Some(skill) = contest.skill() {
        topic.findings.push(skill_finding(board, skill, contest));
        let figures = vec![
            Figure::new(Measure::Expert, message!("figure-expert"), skill, Unit::Share),
            Figure::new(Measure::Guesser, message!("figure-guesser"), contest.by_guessing(), Unit::Share),
        ];
        let against = board.design.stakes() == Stakes::Rivalry;
        let wins = Section { figures, ..Section::new(message!("figure-wins-among-guessers", against)) };
        topic.sections.extend((board.design.stakes() != Stakes::Time).then_some(wins));
    }
    let (mut findings, mut habits_left) = (Vec::new(), MOST_SENTENCES);
    for card in ChoiceCard::all_in_play(board) {
        findings.extend(card.too_dear(&contest.wallets));
        let subject = Subject::Card(card.id);
        let Some((lesson, uptake)) = lessons.overall.get(&subject).zip(contest.uptake.get(&subject)) else { continue };
        let experience = Experience { lesson, uptake };
        if experience.is_telling() {
            findings.push(card.finding(experience));
        } else if habits_left > 0 {
            habits_left -= 1;
            let habits = Habits::play(board, card.id, inquiry);
            findings.extend(habits.were_played().then(|| card.finding_by_habit(&habits)));
        }
        topic.sections.push(card.section(experience));
    }
    findings.sort_by_key(|finding| Reverse(finding.harm()));
    topic.findings.extend(findings.into_iter().take(MOST_SENTENCES));
    let cities = lessons.overall.iter().filter_map(|(subject, lesson)| match *subject {
        Subject::City(id) => Some((id, lesson.on_first.get(1)?.mean())),
        Subject::Card(_) => None,
    });
    report_cities(board, cities.collect(), &mut topic);
    topic
}

fn skill_finding(board: &Board, skill: Estimate, contest: &Contest) -> Finding<Design> {
    let (stakes, gain) = (board.design.stakes(), contest.gain.mean().clear().filter(|&gain| gain > 0.0));
    if stakes == Stakes::Chance {
        return chance_by_guessing(board, skill.value, contest.by_guessing().value, gain);
    }
    let Some(gain) = gain else {
        let could_hide = contest.gain.mean().high > WORTHWHILE * contest.guessers_score().abs();
        return match could_hide {
            true => Finding::new(Tone::Fact, message!("finding-skill-unclear")),
            false => Finding::new(Tone::Concern(Harm::Clutter), message!("finding-skill-idle")),
        };
    };
    let is_worthwhile = gain > WORTHWHILE * contest.guessers_score().abs();
    let [skill, luck] = [skill, contest.by_guessing()].map(|share| percent(share.value));
    let text = match stakes {
        Stakes::Time => message!("finding-expert-sooner", is_worthwhile, rounds = rounds_in_words(gain)),
        _ => message!("finding-expert-wins", is_worthwhile, skill, luck),
    };
    Finding::new(if is_worthwhile { Tone::Good } else { Tone::Fact }, text)
}

/// Small children guess, so this is the chance that they have.
fn chance_by_guessing(board: &Board, skill: f64, luck: f64, gain: Option<f64>) -> Finding<Design> {
    let (together, decimals) = (board.seats() > 1, usize::from(gain.is_some_and(|gain| gain < 0.02)));
    let text = match gain {
        Some(_) => message!(
            "finding-guessers-win",
            luck = percent_to(decimals, luck),
            together,
            skill = percent_to(decimals, skill)
        ),
        None => message!("finding-guessers-win-as-often", luck = percent(luck), together),
    };
    Finding::new(Tone::Fact, text)
}

fn report_cities(board: &Board, mut gains: Vec<(CityId, Estimate)>, topic: &mut Topic<Design>) {
    let (design, stakes) = (&board.design, board.design.stakes());
    gains.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let (Some(&best), Some(&worst)) = (gains.first(), gains.last()) else { return };
    let about = |(id, gain): (CityId, Estimate), tone, is_best: bool| {
        let (name, effect) = (words::brief(&design.city(id).name), stakes.gain_in_words(gain.value));
        Finding::new(tone, message!("finding-city-worth", name, is_best, effect)).at(design.city_cells(id))
    };
    let is_clear = |gain: Estimate, sign: f64| gain.clear().is_some_and(|gain| gain * sign > 0.0);
    let (good, bad) = (is_clear(best.1, 1.0), is_clear(worst.1, -1.0));
    topic.findings.extend(good.then(|| about(best, Tone::Fact, true)));
    topic.findings.extend(
        bad.then(|| {
            about(worst, Tone::Concern(Harm::Clutter), false).mended_by(halve_price(&design.city(worst.0).name))
        }),
    );
    if gains.iter().all(|(_, gain)| gain.clear().is_none()) {
        let text = message!("finding-cities-idle");
        topic.findings.push(
            Finding::new(Tone::Concern(Harm::Clutter), text)
                .at(gains.iter().flat_map(|&(id, _)| design.city_cells(id))),
        );
    }
    let (title, unit) = match stakes {
        Stakes::Time => (message!("figure-buying-rounds"), Unit::Change),
        Stakes::Rivalry | Stakes::Chance => (message!("figure-buying-wins"), Unit::Points),
    };
    let figure = |&(id, gain): &(CityId, Estimate)| {
        let name = &design.city(id).name;
        Figure::new(Measure::Buying(name.clone()), Message::verbatim(name), gain, unit).at(design.city_cells(id))
    };
    topic.sections.push(Section { figures: gains.iter().map(figure).collect(), ..Section::new(title) });
}
