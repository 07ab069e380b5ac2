//! What is found of one choice, on an own card or a special throw.

use super::{
    expert::{Lesson, Uptake},
    habits::Habits,
    wallets::Wallets,
};
use crate::{
    engine::{
        Pos,
        phrases::percent,
        report::{Figure, Finding, Harm, Remedy, Section, Tone, Unit},
        stats::Estimate,
        words,
    },
    games::race::{
        Board, Coins, Design,
        cards::{
            CardOption, Effect, flattened,
            program::{ChoiceId, Op},
        },
        limits::MAX_EFFECTS,
    },
    language::{Arg, Message, message},
};

/// An option that is surely the better one less often than this, or that matters less often, is no real option.
const NEXT_TO_NEVER: f64 = 0.03;

#[derive(Hash)]
struct Better(ChoiceId, usize);

pub struct ChoiceCard<'a> {
    board: &'a Board,
    pub id: ChoiceId,
    branches: Vec<CardOption>,
}

/// What the expert made of a choice.
#[derive(Clone, Copy)]
pub struct Experience<'a> {
    pub lesson: &'a Lesson,
    /// By option.
    pub uptake: &'a [Uptake],
}

impl Experience<'_> {
    /// How often the expert takes it, where it can pay for it.
    fn share(self, option: usize) -> Estimate {
        self.uptake.get(option).copied().unwrap_or_default().share()
    }

    /// Those that the expert could ever pay for.
    fn options(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.uptake.len()).filter(move |&option| self.uptake[option].open > 0)
    }

    fn best(self) -> usize {
        self.options().max_by(|&a, &b| self.share(a).low.total_cmp(&self.share(b).low)).unwrap_or(0)
    }

    /// Among equals the computer takes the first, so an option that is never taken need not be worse.
    fn differs(self, option: usize) -> bool {
        self.lesson.clear_gain(option).is_some() || self.lesson.clear_gain(self.best()).is_some_and(|gain| gain > 0.0)
    }

    /// Whether each option, taken every time, does worse than the computer's own choice.
    fn depends(self) -> bool {
        self.options().all(|option| self.lesson.clear_gain(option).is_some_and(|gain| gain < 0.0))
    }

    /// Whether single decisions show one option to be better than another.
    pub fn is_telling(self) -> bool {
        self.options().any(|option| self.differs(option))
    }
}

impl<'a> ChoiceCard<'a> {
    pub fn all_in_play(board: &'a Board) -> Vec<Self> {
        let design = &board.design;
        let cards: Vec<_> = design.own_cards_in_play().map(|card| card.name.as_str()).collect();
        let all = board.program.ops().filter_map(|op| {
            let &Op::Choose(id) = op else { return None };
            let branches = board.program.options(id).iter().map(|option| option.branch.clone()).collect();
            Some(Self { board, id, branches })
        });
        all.filter(|it| it.card_name().map_or(design.rules.deck.is_none(), |name| cards.contains(&name))).collect()
    }

    fn card_name(&self) -> Option<&str> {
        self.board.program.card_with(self.id).map(|card| self.board.design.own_card(card).name.as_str())
    }

    fn title(&self) -> Message {
        self.card_name()
            .map_or_else(|| message!("finding-special-throw"), |name| message!("quoted", text = words::brief(name)))
    }

    fn label(&self, option: usize) -> String {
        words::shorten(self.branches[option].title(self.board.design.names()).trim(), 50)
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

    fn has_conditions(&self) -> bool {
        self.branches.iter().any(|branch| !branch.when.is_empty())
    }

    fn is_out_of_reach(&self, option: usize, wallets: &Wallets) -> bool {
        // A choice with conditions may stay away for other reasons than its costs.
        let costs = self.branches.iter().map(|branch| branch.cost).filter(|_| !self.has_conditions());
        let cheapest = costs.min().unwrap_or_default();
        wallets.never_reach(self.branches[option].cost, self.id, cheapest)
    }

    /// Whether it has an option that costs coins, and that someone can pay for.
    pub fn sells_anything(&self, wallets: &Wallets) -> bool {
        let mut options = self.branches.iter().enumerate();
        options.any(|(option, branch)| branch.cost > Coins::NONE && !self.is_out_of_reach(option, wallets))
    }

    /// The options that nobody can pay for, if there are any.
    pub fn too_dear(&self, wallets: &Wallets) -> Option<Finding<Design>> {
        let cost = |option: usize| self.branches[option].cost;
        let dear: Vec<_> = (0..self.branches.len()).filter(|&option| self.is_out_of_reach(option, wallets)).collect();
        let least = dear.iter().copied().map(cost).min()?;
        let options = Arg::and(dear.iter().map(|&option| message!("quoted", text = self.label(option))));
        let sum = self.board.design.names().sum_message(least);
        let text = message!("finding-options-too-dear", options, title = self.title(), count = wallets.games, sum);
        let mut halved = self.branches.clone();
        dear.iter().for_each(|&option| halved[option].cost = cost(option).percent(50));
        let remedy = self.replacement(message!("remedy-halve-cost"), vec![Effect::Choose(halved)]);
        let remedy = (wallets.fullest > Coins::NONE).then_some(remedy);
        Some(Finding::new(Tone::Concern(Harm::Broken), text).at(self.cells()).mended_by(remedy))
    }

    /// For a choice in which single decisions are telling.
    pub fn finding(&self, experience: Experience<'_>) -> Finding<Design> {
        let (title, best) = (self.title(), experience.best());
        let (label, cost) = (self.label(best), self.branches[best].cost);
        let is_dead = |&option: &usize| experience.share(option).high < NEXT_TO_NEVER && experience.differs(option);
        let dead: Vec<_> = experience.options().filter(is_dead).collect();
        let is_only_one = dead.len() + 1 == experience.options().count();
        let finding = if is_only_one && cost > Coins::NONE {
            // Who cannot pay takes another, so that one is not spare.
            Finding::new(
                Tone::Fact,
                message!("finding-option-worth-cost", cost = self.board.design.names().sum_message(cost), title, label),
            )
        } else if is_only_one && self.has_conditions() {
            Finding::new(Tone::Fact, message!("finding-option-best-on-offer", title, label))
        } else if is_only_one {
            let text = message!("finding-choice-obvious", title, label);
            Finding::new(Tone::Concern(Harm::Dull), text).mended_by(self.dropping_for(best))
        } else if self.has_conditions() && experience.depends() {
            Finding::new(Tone::Good, message!("finding-choice-real", title))
        } else if let Some(&worst) = dead.first() {
            let mut rest = self.branches.clone();
            rest.remove(worst);
            let text = message!("finding-option-never-best", label = self.label(worst), title);
            Finding::new(Tone::Concern(Harm::Clutter), text).mended_by(
                (!self.has_conditions())
                    .then(|| self.replacement(message!("remedy-remove-option"), vec![Effect::Choose(rest)])),
            )
        } else {
            let share = percent(experience.share(best).value);
            let text = match cost {
                _ if self.has_conditions() => message!("finding-no-option-always-best", title),
                Coins::NONE => message!("finding-option-best", title, label, share),
                _ => message!("finding-option-best-for-payers", title, label, share),
            };
            Finding::new(Tone::Fact, text)
        };
        finding.at(self.cells())
    }

    /// For one in which they are not.
    pub fn finding_by_habit(&self, habits: &Habits) -> Finding<Design> {
        let title = self.title();
        let finding = if habits.telling().high < NEXT_TO_NEVER {
            let text = message!("finding-choice-idle", title);
            let free = self.branches.iter().position(|branch| branch.cost == Coins::NONE && !self.has_conditions());
            Finding::new(Tone::Concern(Harm::Dull), text).mended_by(free.map(|free| self.dropping_for(free)))
        } else if let Some((better, worse, gain)) = habits.widest_gap() {
            let (better, worse) = (self.label(better), self.label(worse));
            let effect = self.board.design.stakes().gain_in_words(gain);
            let text = message!("finding-option-habit", title, better, effect, worse);
            Finding::new(Tone::Fact, text)
        } else {
            Finding::new(Tone::Fact, message!("finding-options-alike", title))
        };
        finding.at(self.cells())
    }

    fn dropping_for(&self, option: usize) -> Remedy<Design> {
        self.replacement(message!("remedy-drop-choice"), self.branches[option].effects.clone())
    }

    /// Puts other steps in the choice's place. A card's own text goes too, since it would tell of the choice.
    fn replacement(&self, label: Message, steps: Vec<Effect>) -> Remedy<Design> {
        let (choice, name) = (Effect::Choose(self.branches.clone()), self.card_name().map(str::to_owned));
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

    pub fn section(&self, experience: Experience<'_>) -> Section {
        let figure = |option| {
            Figure::new(
                Better(self.id, option),
                Message::verbatim(self.label(option)),
                experience.share(option),
                Unit::Share,
            )
            .at(self.cells())
        };
        let has_costs = self.branches.iter().any(|branch| branch.cost > Coins::NONE);
        Section {
            figures: experience.options().map(figure).collect(),
            note: match self.has_conditions() {
                true => Some(message!("figure-options-on-offer")),
                false => has_costs.then_some(message!("figure-options-paid-for")),
            },
            ..Section::new(message!("figure-options", title = self.title()))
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
