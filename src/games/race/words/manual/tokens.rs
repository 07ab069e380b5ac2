//! What there is to count besides coins.

use crate::{
    engine::words,
    games::race::{
        Design, Token, Winner,
        cards::{Deed, Effect},
    },
};

pub fn paragraphs(design: &Design) -> Vec<String> {
    let steals = design.effects_in_play().any(|effect| matches!(effect, Effect::For(_, Deed::Steal(..))));
    let rules = words::those_that_apply(&[
        (!design.tokens.is_empty(), "Everyone may see every count, and none goes below 0."),
        (steals, "Whoever has too few to give hands over what they have. Any that the taker has no room for are lost."),
    ]);
    design.tokens.iter().map(|token| format!("{}: {}", token.name, terms(design, token))).chain(rules).collect()
}

/// Who holds a token, how many, and what it is worth.
fn terms(design: &Design, token: &Token) -> String {
    let start = if token.start == 0 { "none".into() } else { words::thousands(token.start) };
    let most = token.most.map(words::thousands);
    if token.shared {
        let most = most.map(|most| format!(", and goes no higher than {most}")).unwrap_or_default();
        return format!("The table has one count. It starts at {}{most}.", words::thousands(token.start));
    }
    let most = most.map(|most| format!(", and can hold {most} at most")).unwrap_or_default();
    let worth = match design.rules.winner == Winner::Points && !design.rules.together {
        true => format!(" Each is worth {}.", words::count(token.points, "point")),
        false => String::new(),
    };
    format!("Each player starts with {start}{most}.{worth}")
}

/// How to keep the counts on a printed board.
pub fn by_hand(design: &Design) -> Vec<String> {
    let shared = || design.tokens.iter().filter(|token| token.shared);
    let piled = shared().filter(|token| token.pile.is_some() || token.trail.is_empty());
    let piled = Some(words::list(piled.map(|token| format!("“{}”", token.name)))).filter(|names| !names.is_empty());
    let piled = piled.map(|names| {
        format!("Show the count of {names} with a pile of tokens, on the board if it has a place there. Put one on as the count goes up, and take one off as it goes down.")
    });
    let walking = shared().filter(|token| !token.trail.is_empty()).map(|token| {
        format!("Stand “{}” on its faint picture, and move it one stone for each that it goes up or down.", token.name)
    });
    let own = design.tokens.iter().any(|token| !token.shared);
    let own = own.then(|| "Keep your tokens in front of you, and the rest in a heap beside the board.".into());
    own.into_iter().chain(piled).chain(walking).collect()
}
