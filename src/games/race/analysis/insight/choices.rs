//! Whether choices matter: what the expert's lessons and games come to, in words.

use super::{
    choice_card::{ChoiceCard, Experience},
    expert::{Contest, Lessons, Subject},
    habits::Habits,
};
use crate::{
    engine::{
        comparison::rounds_in_words,
        insight::{Inquiry, Topic},
        report::{Figure, Finding, Harm, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{Board, CityId, Design, Stakes, analysis::report::halve_price},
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
    let mut topic = Topic::new("Each choice");
    if let Some(skill) = contest.skill() {
        topic.findings.push(skill_finding(board, skill, contest));
        let figures = vec![
            Figure::new(Measure::Expert, "An expert", skill, Unit::Share),
            Figure::new(Measure::Guesser, "A guesser in the same seat", contest.by_guessing(), Unit::Share),
        ];
        let among = if board.design.stakes() == Stakes::Rivalry { "against" } else { "beside" };
        let wins = Section { figures, ..Section::new(format!("Wins {among} players who guess")) };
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
            findings.push(card.finding_by_habit(&Habits::play(board, card.id, inquiry)));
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
            true => Finding::new(
                Tone::Fact,
                "These games do not show an expert to do better than a player who guesses.".into(),
            ),
            false => Finding::new(
                Tone::Concern(Harm::Clutter),
                "Skill hardly counts: an expert does about as well as a player who guesses.".into(),
            ),
        };
    };
    let (tone, verdict) = match gain > WORTHWHILE * contest.guessers_score().abs() {
        true => (Tone::Good, "Choices matter"),
        false => (Tone::Fact, "Choices matter only a little"),
    };
    if stakes == Stakes::Time {
        let rounds = rounds_in_words(gain);
        let text = format!("{verdict}: an expert finishes {rounds} rounds sooner than a player who guesses.");
        return Finding::new(tone, text);
    }
    let [skill, luck] = [skill, contest.by_guessing()].map(|share| words::percent(share.value));
    Finding::new(
        tone,
        format!("{verdict}: among players who guess, an expert wins {skill} of games instead of {luck}."),
    )
}

/// Small children guess, so this is the chance that they have.
fn chance_by_guessing(board: &Board, skill: f64, luck: f64, gain: Option<f64>) -> Finding<Design> {
    let expert = if board.seats() > 1 { "with one expert among them" } else { "an expert" };
    let decimals = usize::from(gain.is_some_and(|gain| gain < 0.02));
    let text = match gain {
        Some(_) => format!(
            "Players who guess win {:.decimals$}% of games, and {expert} {:.decimals$}%.",
            luck * 100.0,
            skill * 100.0
        ),
        None => format!("Players who guess win {} of games, and {expert} not clearly more.", words::percent(luck)),
    };
    Finding::new(Tone::Fact, text)
}

fn report_cities(board: &Board, mut gains: Vec<(CityId, Estimate)>, topic: &mut Topic<Design>) {
    let (design, stakes) = (&board.design, board.design.stakes());
    gains.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let (Some(&best), Some(&worst)) = (gains.first(), gains.last()) else { return };
    let about = |(id, gain): (CityId, Estimate), tone, verdict: &str| {
        let (name, effect) = (words::brief(&design.city(id).name), stakes.gain_in_words(gain.value));
        Finding::new(tone, format!("{name} is {verdict}: whoever buys it {effect}.")).at(design.city_cells(id))
    };
    let is_clear = |gain: Estimate, sign: f64| gain.clear().is_some_and(|gain| gain * sign > 0.0);
    let (good, bad) = (is_clear(best.1, 1.0), is_clear(worst.1, -1.0));
    topic.findings.extend(good.then(|| about(best, Tone::Fact, "the best buy")));
    topic.findings.extend(bad.then(|| {
        about(worst, Tone::Concern(Harm::Clutter), "a bad buy").mended_by(halve_price(&design.city(worst.0).name))
    }));
    if gains.iter().all(|(_, gain)| gain.clear().is_none()) {
        let text = "Buying a city makes no clear difference to the buyer’s chances.".into();
        topic.findings.push(
            Finding::new(Tone::Concern(Harm::Clutter), text)
                .at(gains.iter().flat_map(|&(id, _)| design.city_cells(id))),
        );
    }
    let (title, unit) = match stakes {
        Stakes::Time => ("Rounds saved by buying", Unit::Change),
        Stakes::Rivalry | Stakes::Chance => ("Wins in 100 gained by buying", Unit::Points),
    };
    let figure = |&(id, gain): &(CityId, Estimate)| {
        let name = &design.city(id).name;
        Figure::new(Measure::Buying(name.clone()), name, gain, unit).at(design.city_cells(id))
    };
    topic.sections.push(Section { figures: gains.iter().map(figure).collect(), ..Section::new(title) });
}
