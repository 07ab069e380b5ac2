//! The rules of one race design, in words. They must be enough to play on paper just as the program does, and hold
//! nothing that this design has no use for. `tests::written_rules` changes every field, and requires them to change.

mod aim;
mod branches;
mod cards;
mod goal;
mod money;
mod pawns;
mod small_print;
mod tokens;
mod turn;

pub(super) use goal::is_about_the_table;

use crate::{
    engine::{RuleSection, SectionKind},
    games::race::{Design, Question},
    language::message,
};
use std::{collections::BTreeSet, sync::Arc};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let section = |heading, paragraphs| RuleSection::new(design.language().say(&heading), paragraphs);
    let by_hand = [turn::by_hand(design), tokens::by_hand(design)].concat();
    let sections = [
        section(message!("heading-aim"), aim::paragraphs(design)),
        section(message!("heading-turn"), turn::paragraphs(design)),
        section(message!("heading-branches"), branches::paragraphs(design)),
        section(message!("heading-tokens"), tokens::paragraphs(design)),
        section(message!("heading-cards"), cards::on_the_board(design)).of_kind(SectionKind::Cards),
        section(message!("heading-decks"), cards::in_decks(design)),
        cards::marks(design),
        section(message!("heading-questions"), cards::questions(design)),
        section(message!("heading-paying"), money::debts(design)),
        section(message!("heading-cities"), money::cities(design)),
        section(message!("heading-small-print"), [small_print::paragraphs(design), goal::details(design)].concat()),
        section(message!("heading-ties"), aim::ties(design)),
        section(message!("heading-on-paper"), by_hand).of_kind(SectionKind::OnPaper),
    ];
    sections.into_iter().filter(|section| !section.paragraphs.is_empty()).collect()
}

/// Of captions and questions, the rules tell only which sorts there are.
pub fn bare(design: &Design) -> Design {
    let sort = |it: &Question| (it.right_answers().take(2).count(), it.wrong_answers().take(1).count());
    let stand_in = |(right, wrong)| Question {
        right: vec!["?".into(); right],
        wrong: vec!["?".into(); wrong],
        ..Question::default()
    };
    let questions = BTreeSet::from_iter(design.questions.iter().map(sort)).into_iter().map(stand_in).collect();
    let mut bare = Design {
        title: String::new(),
        story: String::new(),
        pictures: Default::default(),
        stickers: Vec::new(),
        cell_looks: Vec::new(),
        topics: Vec::new(),
        questions: Arc::new(questions),
        ..design.clone()
    };
    bare.captions.truncate(1);
    bare.captions.iter_mut().for_each(|caption| caption.text.clear());
    bare.cities.iter_mut().for_each(|city| city.picture = None);
    bare.tokens.iter_mut().for_each(|token| token.picture = None);
    bare.own_cards.iter_mut().for_each(|card| card.picture = None);
    bare
}
