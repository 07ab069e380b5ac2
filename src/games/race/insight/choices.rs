//! Whether choices matter: what the expert's lessons and games come to, in words.

use super::expert::{Contest, Lesson, Lessons, Subject};
use crate::{
    engine::{
        Pos,
        comparison::more_or_fewer,
        insight::Topic,
        report::{Figure, Finding, Remedy, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{
        Board, CityId, Coins, Design,
        analysis::halve_price,
        limits::MAX_EFFECTS,
        own::{Branch, Effect, flattened},
        program::ChoiceId,
    },
};

/// An option that is surely the better one less often than this, or that matters less often, is no real option.
const NEXT_TO_NEVER: f64 = 0.03;
/// Skill is worth having once it wins a tenth more games.
const WORTHWHILE_WINS: f64 = 0.1;
/// The choices that get a sentence, the doubtful ones first. All get figures.
const MOST_SENTENCES: usize = 6;

#[derive(Hash)]
enum Measure {
    Expert,
    Guesser,
    Better(ChoiceId, usize),
    Buying(String),
}

pub fn topic(board: &Board, lessons: &Lessons, contest: &Contest) -> Topic<Design> {
    let mut topic = Topic::new("Do choices matter?").detailing("Each choice");
    let Some(skill) = contest.skill() else {
        let asks = board.design.effects_in_play().any(|effect| matches!(effect, Effect::Ask { .. }));
        let decider = if asks { "luck and knowing the answers decide" } else { "luck alone decides" };
        topic.findings.push(Finding::new(Tone::Fact, format!("Nobody ever has a choice to make, so {decider}.")));
        return topic;
    };
    topic.findings.push(skill_finding(board, skill, contest));
    if board.seats() > 1 {
        let figures = vec![
            Figure::new(Measure::Expert, "An expert", skill, Unit::Share),
            Figure::new(Measure::Guesser, "A guesser in the same seat", contest.by_guessing(), Unit::Share),
        ];
        topic.sections.push(Section { figures, ..Section::new("Wins against players who guess") });
    }
    let (mut cards, mut cities) = (Vec::new(), Vec::new());
    for (subject, lesson) in &lessons.overall {
        match (*subject, contest.taken.get(subject)) {
            (Subject::Card(id), Some(taken)) => {
                let card = ChoiceCard { board, id, lesson, taken };
                cards.push(card.finding());
                topic.sections.push(card.section());
            }
            (Subject::City(id), _) => cities.extend(lesson.on_first.get(1).map(|gain| (id, gain.mean()))),
            (Subject::Card(_), None) => {}
        }
    }
    cards.sort_by_key(|finding| finding.tone != Tone::Concern);
    topic.findings.extend(cards.into_iter().take(MOST_SENTENCES));
    report_cities(board, cities, &mut topic);
    topic
}

fn skill_finding(board: &Board, skill: Estimate, contest: &Contest) -> Finding<Design> {
    let Some(gain) = contest.gain.mean().clear().filter(|&gain| gain > 0.0) else {
        // A lone player's gain is in rounds, which the bar for wins does not fit.
        let could_hide = board.seats() > 1 && contest.gain.mean().high > WORTHWHILE_WINS * contest.by_guessing().value;
        return match could_hide {
            true => Finding::new(Tone::Fact, "These games do not show an expert to beat a player who guesses.".into()),
            false => Finding::new(
                Tone::Concern,
                "Choices do not matter: an expert does about as well as a player who guesses.".into(),
            ),
        };
    };
    if board.seats() == 1 {
        let text = format!("Choices matter: an expert finishes {gain:.1} rounds sooner than a player who guesses.");
        return Finding::new(Tone::Good, text);
    }
    let by_guessing = contest.by_guessing().value;
    let (tone, verdict) = match gain > WORTHWHILE_WINS * by_guessing {
        true => (Tone::Good, "Choices matter"),
        false => (Tone::Fact, "Choices matter only a little"),
    };
    let (skill, luck) = (skill.value * 100.0, by_guessing * 100.0);
    Finding::new(
        tone,
        format!("{verdict}: among players who guess, an expert wins {skill:.0}% of games instead of {luck:.0}%."),
    )
}

fn report_cities(board: &Board, mut gains: Vec<(CityId, Estimate)>, topic: &mut Topic<Design>) {
    let (design, is_alone) = (&board.design, board.seats() == 1);
    gains.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let (Some(&best), Some(&worst)) = (gains.first(), gains.last()) else { return };
    let about = |(id, gain): (CityId, Estimate), tone, verdict: &str| {
        let (size, name) = (gain.value.abs(), words::brief(&design.city(id).name));
        let effect = match is_alone {
            true => format!("finishes {size:.1} rounds {}", if gain.value > 0.0 { "sooner" } else { "later" }),
            false => {
                format!("wins {} games in 100", more_or_fewer(gain.value))
            }
        };
        Finding::new(tone, format!("{name} is {verdict}: whoever buys it {effect}.")).at(design.city_cells(id))
    };
    let is_clear = |gain: Estimate, sign: f64| gain.clear().is_some_and(|gain| gain * sign > 0.0);
    let (good, bad) = (is_clear(best.1, 1.0), is_clear(worst.1, -1.0));
    topic.findings.extend(good.then(|| about(best, Tone::Fact, "the best buy")));
    topic.findings.extend(
        bad.then(|| about(worst, Tone::Concern, "a bad buy").mended_by(halve_price(&design.city(worst.0).name))),
    );
    if gains.iter().all(|(_, gain)| gain.clear().is_none()) {
        let text = "Buying a city makes no clear difference to the buyer’s chances.".into();
        topic
            .findings
            .push(Finding::new(Tone::Concern, text).at(gains.iter().flat_map(|&(id, _)| design.city_cells(id))));
    }
    let (title, unit) = match is_alone {
        true => ("Rounds saved by buying", Unit::Change),
        false => ("Wins in 100 gained by buying", Unit::Points),
    };
    let figure = |&(id, gain): &(CityId, Estimate)| {
        let name = &design.city(id).name;
        Figure::new(Measure::Buying(name.clone()), name, gain, unit).at(design.city_cells(id))
    };
    topic.sections.push(Section { figures: gains.iter().map(figure).collect(), ..Section::new(title) });
}

/// One choice, on an own card or a special throw.
struct ChoiceCard<'a> {
    board: &'a Board,
    id: ChoiceId,
    lesson: &'a Lesson,
    /// By option.
    taken: &'a [u64],
}

impl ChoiceCard<'_> {
    fn branches(&self) -> Vec<Branch> {
        self.board.program.options(self.id).iter().map(|option| option.branch.clone()).collect()
    }

    fn card_name(&self) -> Option<&str> {
        self.board.program.card_with(self.id).map(|card| self.board.design.own_card(card).name.as_str())
    }

    fn title(&self) -> String {
        self.card_name().map_or("a special throw".into(), |name| format!("“{}”", words::brief(name)))
    }

    fn label(&self, option: usize) -> String {
        words::shorten(self.board.program.options(self.id)[option].branch.title(&self.board.design.decks).trim(), 50)
    }

    /// Where the card lies, or else the cards that draw from a deck with it.
    fn cells(&self) -> Vec<Pos> {
        let (design, Some(name)) = (&self.board.design, self.card_name()) else { return Vec::new() };
        let holds = |deck: &str| {
            design.deck_id(deck).is_some_and(|id| design.deck(id).cards.iter().any(|(held, _)| held == name))
        };
        let draws = |effect: &Effect| matches!(effect, Effect::Draw(deck) if holds(deck));
        let leading = design.own_cards.iter().filter(|card| card.name == name || flattened(&card.effects).any(draws));
        leading.flat_map(|card| design.own_card_cells(&card.name)).filter_map(|cell| design.pos(cell)).collect()
    }

    /// How often the expert finds it the better one.
    fn share(&self, option: usize) -> Estimate {
        Estimate::share(self.taken.get(option).copied().unwrap_or(0), self.taken.iter().sum())
    }

    fn options(&self) -> std::ops::Range<usize> {
        0..self.board.program.options(self.id).len()
    }

    fn finding(&self) -> Finding<Design> {
        let (title, branches) = (self.title(), self.branches());
        let best = self.options().max_by(|&a, &b| self.share(a).value.total_cmp(&self.share(b).value)).unwrap_or(0);
        // Among equals the computer takes the first, so an option that is never taken need not be worse.
        let differs = |option| {
            self.lesson.clear_gain(option).is_some() || self.lesson.clear_gain(best).is_some_and(|gain| gain > 0.0)
        };
        let dead: Vec<_> =
            self.options().filter(|&option| self.share(option).high < NEXT_TO_NEVER && differs(option)).collect();
        let (label, drop_choice) =
            (self.label(best), || self.replacement("Drop the choice", branches[best].effects.clone()));
        let remedy = (branches[best].cost == Coins::NONE).then(drop_choice);
        let finding = if self.lesson.telling().high < NEXT_TO_NEVER {
            let text = format!("The choice on {title} is no choice: the game ends the same whichever is taken.");
            Finding::new(Tone::Concern, text).mended_by(remedy)
        } else if dead.len() + 1 == branches.len() {
            let text = format!("The choice on {title} is no choice: “{label}” is almost always better.");
            Finding::new(Tone::Concern, text).mended_by(remedy)
        } else if let Some(&worst) = dead.first() {
            let rest = self.options().filter(|&option| option != worst).map(|option| branches[option].clone());
            Finding::new(Tone::Concern, format!("On {title}, “{}” is almost never the best option.", self.label(worst)))
                .mended_by(self.replacement("Remove that option", vec![Effect::Choose(rest.collect())]))
        } else if self.options().any(differs) {
            let share = self.share(best).value * 100.0;
            Finding::new(Tone::Good, format!("On {title}, “{label}” is the best option {share:.0}% of the time."))
        } else {
            let text = format!("On {title}, an expert mostly takes “{label}”, but no option clearly wins more games.");
            Finding::new(Tone::Fact, text)
        };
        finding.at(self.cells())
    }

    /// Puts other steps in the choice's place. A card's own text goes too, since it would tell of the choice.
    fn replacement(&self, label: &str, steps: Vec<Effect>) -> Remedy<Design> {
        let (choice, name) = (Effect::Choose(self.branches()), self.card_name().map(str::to_owned));
        Remedy::edit(label, move |design: &mut Design| match &name {
            Some(name) => {
                for card in design.own_cards.iter_mut().filter(|card| card.name == *name) {
                    if replace(&mut card.effects, &choice, &steps) {
                        card.text.clear();
                    }
                }
            }
            None => _ = design.rules.throws.iter_mut().any(|throw| replace(&mut throw.effects, &choice, &steps)),
        })
    }

    fn section(&self) -> Section {
        let figure = |option| {
            Figure::new(Measure::Better(self.id, option), self.label(option), self.share(option), Unit::Share)
                .at(self.cells())
        };
        Section {
            figures: self.options().map(figure).collect(),
            ..Section::new(format!("How often an expert prefers each option of {}", self.title()))
        }
    }
}

/// Tells whether `old` was found, in a list that has room for the new steps.
fn replace(effects: &mut Vec<Effect>, old: &Effect, new: &[Effect]) -> bool {
    match effects.iter().position(|effect| effect == old) {
        Some(at) if effects.len() - 1 + new.len() <= MAX_EFFECTS => {
            effects.splice(at..=at, new.iter().cloned());
            true
        }
        _ => effects.iter_mut().flat_map(Effect::lists_mut).any(|list| replace(list, old, new)),
    }
}
