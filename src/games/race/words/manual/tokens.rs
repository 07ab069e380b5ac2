//! What there is to count besides coins.

use crate::{
    games::race::{
        Design, Token, Winner,
        cards::{Deed, Effect},
    },
    language::{Arg, message, say},
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let language = design.language();
    let steals = design.effects_in_play().any(|effect| matches!(effect, Effect::For(_, Deed::Steal(..))));
    let rules =
        language.those([(!design.tokens.is_empty(), message!("tokens-open")), (steals, message!("tokens-handing"))]);
    let each =
        design.tokens.iter().map(|token| say!(language, "labelled", name = &token.name, text = terms(design, token)));
    each.chain(rules).collect()
}

/// Who holds a token, how many, and what it is worth.
fn terms(design: &Design, token: &Token) -> String {
    let (start, capped, most) = (token.start, token.most.is_some(), token.most());
    let scores = design.rules.winner == Winner::Points && !design.rules.together;
    let sentences = design.language().those([
        (token.shared, message!("tokens-shared", start, capped, most)),
        (!token.shared, message!("tokens-own", start, capped, most)),
        (!token.shared && scores, message!("tokens-worth", count = token.points)),
    ]);
    sentences.join(" ")
}

/// How to keep the counts on a printed board.
pub fn by_hand(design: &Design) -> Vec<String> {
    let shared = || design.tokens.iter().filter(|token| token.shared);
    let piled = shared().filter(|token| token.pile.is_some() || token.trail.is_empty());
    let piled = Vec::from_iter(piled.map(|token| message!("quoted", text = &token.name)));
    let general = [
        (design.tokens.iter().any(|token| !token.shared), message!("paper-own-tokens")),
        (!piled.is_empty(), message!("paper-piles", tokens = Arg::and(piled))),
    ];
    let walking = shared().map(|token| (!token.trail.is_empty(), message!("paper-trail", token = &token.name)));
    design.language().those(general.into_iter().chain(walking))
}
