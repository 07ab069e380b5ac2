//! The errors in a design's tokens.

use crate::{
    engine::{Problems, words},
    games::race::{Design, limits::MAX_COUNT},
    language::message,
};

pub fn add_problems(design: &Design, problems: &mut Problems) {
    problems.require_distinct("token", design.tokens.iter().map(|token| token.name.as_str()));
    for token in &design.tokens {
        let name = words::brief(&token.name);
        if let Some(photo) = &token.picture {
            problems.require_sound(photo, message!("check-owner-token", name = &name));
        }
        if token.most().max(token.points.unsigned_abs()) > MAX_COUNT {
            problems.error(message!("check-token-past-limit", limit = MAX_COUNT, name), []);
        } else if token.start > token.most() {
            problems.error(message!("check-token-starts-too-high", start = token.start, most = token.most(), name), []);
        }
    }
    for (handicap, seat) in design.rules.handicaps.iter().zip(1..) {
        for name in handicap.tokens.keys() {
            match design.token_id(name).map(|id| design.token(id).shared) {
                Some(false) => {}
                Some(true) => problems.error(message!("check-head-start-shared", seat, name), []),
                None => problems.error(message!("check-head-start-unlisted", seat, name), []),
            }
        }
    }
}
