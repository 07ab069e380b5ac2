//! The errors in a design's tokens.

use crate::{
    engine::{Problems, words},
    games::race::{Design, limits::MAX_COUNT},
};

pub fn add_problems(design: &Design, problems: &mut Problems) {
    problems.require_distinct("token", design.tokens.iter().map(|token| token.name.as_str()));
    for token in &design.tokens {
        let (name, limit) = (words::brief(&token.name), words::thousands(MAX_COUNT));
        if let Some(photo) = &token.picture {
            problems.require_sound(photo, format!("the token “{name}”"));
        }
        if token.most().max(token.points.unsigned_abs()) > MAX_COUNT {
            problems.error(format!("The token “{name}” has a number past the limit of {limit}."), []);
        } else if token.start > token.most() {
            problems
                .error(format!("The token “{name}” starts at {}, and {} is its most.", token.start, token.most()), []);
        }
    }
    for (handicap, seat) in design.rules.handicaps.iter().zip(1..) {
        for name in handicap.tokens.keys() {
            match design.token_id(name).map(|id| design.token(id).shared) {
                Some(false) => {}
                Some(true) => problems.error(format!("Seat {seat} has a head start in “{name}”, which is shared."), []),
                None => problems.error(format!("Seat {seat} has a head start in “{name}”, which is not listed."), []),
            }
        }
    }
}
