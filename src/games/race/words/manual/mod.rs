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
    games::race::Design,
};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let sections = [
        RuleSection::new("The aim", aim::paragraphs(design)),
        RuleSection::new("A turn", turn::paragraphs(design)),
        RuleSection::new("Branches", branches::paragraphs(design)),
        RuleSection::new("Tokens", tokens::paragraphs(design)),
        RuleSection::new("Cards", cards::on_the_board(design)).of_kind(SectionKind::Cards),
        RuleSection::new("Decks and spinners", cards::in_decks(design)),
        cards::marks(design),
        RuleSection::new("Questions", cards::questions(design)),
        RuleSection::new("Paying", money::debts(design)),
        RuleSection::new("Cities", money::cities(design)),
        RuleSection::new("The small print", [small_print::paragraphs(design), goal::details(design)].concat()),
        RuleSection::new("Ties, and stopping early", aim::ties(design)),
        RuleSection::new("On paper", [turn::by_hand(design), tokens::by_hand(design)].concat())
            .of_kind(SectionKind::OnPaper),
    ];
    let written = sections.into_iter().filter(|section| !section.paragraphs.is_empty());
    RuleSection::story(&design.story).into_iter().chain(written).collect()
}
