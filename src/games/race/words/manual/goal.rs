//! How a race ends, and who wins.

use crate::{
    engine::words,
    games::race::{
        Coins, Condition, Counted, Design, Winner,
        cards::{Deed, Effect},
    },
};

impl Design {
    /// How the game ends, and who wins.
    pub fn goal(&self) -> String {
        let (rules, ends) = (&self.rules, &self.rules.ends);
        let (is_scored, together) = (rules.winner != Winner::First && !rules.together, rules.together);
        let outcome = match (together, is_scored) {
            (true, _) => "wins for everyone",
            (false, true) => "ends the game",
            (false, false) => "wins",
        };
        let won = match (together, is_scored) {
            (true, _) => "You all win",
            (false, true) => "The game ends",
            (false, false) => "You win",
        };
        let lost = match is_about_the_table(self, &ends.lost) {
            true if together => "You all lose",
            true => "Everyone is out",
            false => "You are out",
        };
        let when = |opening: &str, when: &Condition| {
            (!when.is_empty()).then(|| format!("{opening} if {}.", when.clause(self.names())))
        };
        let sentences = [
            together.then(|| "Everyone wins or loses together.".into()),
            arrival(self, outcome),
            when(won, &ends.won),
            ends.coins.map(|goal| format!("Having {} at the end of a turn {outcome}.", self.money.sum(goal))),
            when(lost, &ends.lost),
            ends.rounds.map(|rounds| {
                let winner = match (together, is_scored) {
                    (true, _) => ", and if you have not won by then you all lose",
                    (false, true) => "",
                    (false, false) => ", and whoever is furthest along wins",
                };
                format!("The game ends after {}{winner}.", words::count(rounds, "round"))
            }),
            (is_scored && rules.winner == Winner::Richest).then(|| "The richest player wins.".into()),
            (is_scored && rules.winner == Winner::Points).then(|| "The player with the most points wins.".into()),
            last_one_left(self).map(String::from),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}

/// Whether it holds for all players or for none.
pub fn is_about_the_table(design: &Design, when: &Condition) -> bool {
    let is_shared = |name| design.token_id(name).is_some_and(|id| design.token(id).shared);
    when.0.iter().all(|test| matches!(&test.counted, Counted::Token(name) if is_shared(name)))
}

/// Whether a player can be put out in some other way than by going bankrupt, while the others play on.
pub fn puts_out(design: &Design) -> bool {
    !is_about_the_table(design, &design.rules.ends.lost)
        || design.effects_in_play().any(|effect| matches!(effect, Effect::For(_, Deed::Out)))
}

fn last_one_left(design: &Design) -> Option<&'static str> {
    let (rules, goes_bankrupt) = (&design.rules, design.rules.bankrupt && design.uses_money());
    match (rules.together, puts_out(design)) {
        (true, is_put_out) => (is_put_out || goes_bankrupt).then_some("You all lose if the last player goes out."),
        (false, true) => Some("If only one player is left, they win."),
        (false, false) => goes_bankrupt.then_some("If only one player is not bankrupt, they win."),
    }
}

/// The finish, or the last lap.
fn arrival(design: &Design, outcome: &str) -> Option<String> {
    let (rules, finishes) = (&design.rules, Vec::from_iter(design.finishes()));
    let finishing = match (&finishes[..], rules.pawns, rules.ends.home.filter(|&home| home < rules.pawns)) {
        ([], ..) => design.effects_in_play().any(|it| *it == Effect::Finish).then(|| "reach the finish".into()),
        ([finish], 1, _) => Some(format!("reach cell {finish}")),
        (_, 1, _) => Some("reach a finish".into()),
        (_, pawns, Some(home)) => Some(format!("bring {home} of their {pawns} pawns home")),
        (_, 2, None) => Some("bring both their pawns home".into()),
        (_, pawns, None) => Some(format!("bring all {pawns} of their pawns home")),
    };
    let lapping =
        rules.ends.laps.filter(|_| rules.is_loop).map(|laps| format!("complete {}", words::count(laps, "lap")));
    let deed = finishing.into_iter().chain(lapping).reduce(|one, other| format!("{one} or {other}"))?;
    let prize = Some(rules.finish_coins).filter(|&prize| prize > Coins::NONE).map(|it| design.money.sum(it));
    if !rules.ends.everyone {
        let prize = prize.map(|prize| format!("gains {prize} and ")).unwrap_or_default();
        return Some(format!("The first to {} {prize}{outcome}.", deed.replace("reach cell", "cell")));
    }
    let prize = prize.map(|prize| format!(", and gains {prize} for it")).unwrap_or_default();
    let end = match (rules.together, rules.winner) {
        (true, _) => "Once all have, you all win.",
        (false, Winner::First) => "The first to do so wins, and the others play on for their places.",
        (false, Winner::Richest | Winner::Points) => "The game ends once all have.",
    };
    Some(format!("Each player tries to {deed}{prize}. {end}"))
}

/// What the goal has no room for.
pub fn details(design: &Design) -> Vec<String> {
    let (rules, ends) = (&design.rules, &design.rules.ends);
    let is_own = |when| !is_about_the_table(design, when);
    let counting = words::those_that_apply(&[
        (
            !ends.won.is_empty() || !ends.lost.is_empty(),
            "Look at the end of every turn, and only then, whether the game is won or lost.",
        ),
        (is_own(&ends.won) || is_own(&ends.lost), "Each player goes by what they themselves have."),
        (is_own(&ends.won) && !rules.together, "If several could win, start from the player whose turn it was."),
        (!ends.won.is_empty() && !ends.lost.is_empty(), "Winning comes before losing."),
    ]);
    words::those_that_apply(&[
        (!counting.is_empty(), &counting.join(" ")),
        (
            ends.everyone,
            "A player who is done takes no more turns, and no card, deal or pawn involves them. Nobody waits for a \
             player who is out.",
        ),
        (
            ends.everyone && design.cities_in_play().next().is_some(),
            "The cities of a player who is done still earn fees, and can still be taken.",
        ),
        (
            ends.everyone && !rules.together && rules.winner == Winner::First,
            "However the game ends, the first player who was done wins.",
        ),
        (
            puts_out(design),
            "A player who is out takes no more turns and cannot win alone, and no card or pawn affects them any more. If \
             the last players go out at once, nobody wins.",
        ),
    ])
}
