//! Branches, tokens, several pawns or none, and games that are won together.

use super::{Explained, design};
use crate::{
    engine::{
        Designed, Size, Stop,
        comparison::Comparison,
        fairness::{Fair, Verdict},
        insight::Insight,
        playtest::{self, Playtest},
        report::{Remedy, Tone},
        schedule::Games,
        trials::Trials,
    },
    games::{
        race::{
            Board, Cell, Design, chance,
            surprise::{Mix, surprise},
            tune::{self, Mean, Wish},
        },
        testing::{assert_says, board, merged, said},
    },
    language::Message,
};
use serde_json::{Value, json};

fn without_money(rules: Value) -> Value {
    merged(json!({ "players": 2, "recharge_every": 0, "needs_coins": false }), rules)
}

fn places(row: u32, columns: std::ops::RangeInclusive<char>) -> Vec<String> {
    columns.map(|column| format!("{column}{row}")).collect()
}

/// Twenty cells along the top row, and a branch from cell 4 with cells from 21.
fn forked(cells: usize, branch: Value, fields: Value) -> Design {
    let branch = merged(json!({ "from": 4, "path": places(2, 'A'..='T')[..cells] }), branch);
    let base = json!({ "columns": 20, "rows": 3, "path": places(1, 'A'..='T'), "branches": [branch] });
    design::<Board>(merged(merged(base, json!({ "rules": without_money(json!({})) })), fields))
}

fn collects(token: &str, amount: i32) -> Value {
    json!([{ "effect": "collect", "token": token, "amount": amount }])
}

fn with_keys_on(cells: &[u32], start: u32) -> Value {
    let cards: Value = cells.iter().map(|cell| json!({ "cell": cell, "card": "own", "name": "Chest" })).collect();
    let chest = json!({ "name": "Chest", "do": collects("Key", 1) });
    json!({ "tokens": [{ "name": "Key", "start": start }], "cards": cards, "own_cards": [chest] })
}

fn gated(fields: Value) -> Design {
    forked(1, json!({ "to": 16, "when": [{ "token": "Key", "at_least": 1 }] }), fields)
}

/// A spinner gives a pear or a step of the crow. With 3 of each to go, half of all games are won.
fn orchard(crow: Value) -> Design {
    let ends = json!({ "won": [{ "token": "Pears", "at_most": 0 }], "lost": [{ "token": "Crow", "at_least": 3 }] });
    design::<Board>(json!({
        "rules": without_money(json!({ "pawns": 0, "deck": "Die", "together": true, "ends": ends })),
        "tokens": [{ "name": "Pears", "shared": true, "start": 3 }, merged(json!({ "name": "Crow", "shared": true }), crow)],
        "own_cards": [{ "name": "Pear", "do": collects("Pears", -1) }, { "name": "Caw", "do": collects("Crow", 1) }],
        "decks": [{ "name": "Die", "refill": "always", "cards": { "Pear": 1, "Caw": 1 } }],
    }))
}

/// A spinner gives a gem half of the time.
fn gems(rules: Value) -> Design {
    design::<Board>(json!({
        "rules": without_money(merged(json!({ "pawns": 0, "deck": "Die" }), rules)), "tokens": [{ "name": "Gem" }],
        "own_cards": [{ "name": "Find", "do": collects("Gem", 1) }, { "name": "Dust" }],
        "decks": [{ "name": "Die", "refill": "always", "cards": { "Find": 1, "Dust": 1 } }],
    }))
}

fn explained(design: Design) -> Explained<Board> {
    Explained::new(design, 1000)
}

fn with_trials<T>(effort: u64, work: impl FnOnce(&mut Trials<'_>) -> T) -> T {
    work(&mut Trials::new(0, effort, &Stop::default(), &|_| {}))
}

#[test]
fn a_fork_is_judged_by_forcing_each_way() {
    let short = explained(forked(1, json!({ "to": 16 }), json!({})));
    let finding = short.finding("The branch from 4 to 16 is hardly a choice, since it is almost always better");
    assert_eq!(finding.cells, Vec::from_iter([4, 21].into_iter().filter_map(|cell| short.design.pos(Cell(cell)))));
    assert!(short.field("forks")[0]["gain"].as_f64() > Some(0.2) && short.field("skill").as_f64() > Some(0.55));
    explained(forked(12, json!({ "to": 6 }), json!({}))).finding("The branch from 4 to 6 is hardly ever worth taking");
    explained(forked(4, json!({ "to": 9 }), json!({}))).finding("is about as good as the other way");
    let snakes = json!({ "snakes": ([5, 7, 22, 24].map(|from| json!({ "from": from, "to": 1 }))) });
    explained(forked(4, json!({ "to": 9 }), snakes)).finding("is a real choice: neither way is always better");
}

#[test]
fn the_report_counts_each_branch_and_its_landings() {
    let board =
        board::<Board>(&forked(1, json!({ "to": 16 }), json!({ "rules": without_money(json!({ "players": 1 })) })));
    let tally = playtest::run(&*board, 0, 0..200, &Stop::default());
    assert_eq!(board.fields(&tally, &None)["branches"], json!([1.0]));
    let heat = board.report(&tally, None).heat.unwrap();
    assert!(heat.cells.get(board.design.pos(Cell(21)).unwrap()).unwrap().value > 0.1);
}

#[test]
fn a_gate_and_its_token_matter_only_if_they_change_games() {
    let hunt = explained(gated(with_keys_on(&[2, 3], 0)));
    hunt.finding("The gate of the branch from 4 to 16 matters: if it stands open, a game is");
    hunt.finding("“Key” matters: if nobody gains or loses any, a game is");
    hunt.finding("is worth taking once it is open");
    let given = explained(gated(with_keys_on(&[2, 3], 1)));
    assert!(given.mended("gate of the branch from 4 to 16 hardly matters").branches[0].when.is_empty());
    given.finding("“Key” matters little");
    explained(gated(with_keys_on(&[18], 0))).finding("In 1,000 games, nobody went through the gate");
    explained(forked(1, json!({ "to": 16 }), with_keys_on(&[2], 0))).finding("No rule depends on “Key”");
}

#[test]
fn a_game_that_is_won_together_has_a_chance_and_no_seats_or_leads() {
    let game = explained(orchard(json!({})));
    assert_eq!(game.finding("The table wins together in").tone, Tone::Chance);
    assert_eq!(game.leading(), [""; 0]);
    assert!(["eat ", "Nobody wins", "half time", "idle", "matters"].iter().all(|words| !game.says(words)));
    let hard = explained(orchard(json!({ "start": 2 })));
    assert!(matches!(hard.finding("The game is hard").remedy, Some(Remedy::TuneChance)));
    let evened = with_trials(1000, |trials| board::<Board>(&game.design).make_fair(trials));
    assert_eq!((evened.verdict, evened.design), (Verdict::Even, game.design));
}

#[test]
fn shared_wins_are_told_of_and_favour_no_seat() {
    let game = explained(gems(json!({ "winner": "points", "ends": { "rounds": 4 } })));
    game.finding("Players with equal points share the win in");
    assert!(["tie", "has an edge", "Nobody wins", "decided early"].iter().all(|words| !game.says(words)));
}

#[test]
fn a_wait_to_come_in_is_named_and_can_be_mended() {
    let rules = without_money(json!({ "pawns": 2, "start": "off_board", "enter": [6] }));
    let game = Explained::<Board>::new(design::<Board>(json!({ "columns": 8, "rows": 1, "rules": rules })), 200);
    assert!(game.mended("waiting for a throw that brings a pawn in").rules.enter.is_empty());
}

#[test]
fn lanes_conditions_and_tokens_are_solved_exactly_unless_there_is_a_choice() {
    let ones = |rules| json!({ "rules": without_money(merged(json!({ "faces": [1, 1] }), rules)) });
    let laps = json!({ "seat": 1, "when": [{ "of": "laps", "at_least": 1 }] });
    let rows = [
        (forked(2, json!({ "seat": 1 }), ones(json!({}))), Some(5.0)),
        (forked(2, laps, ones(json!({ "loop": true }))), Some(25.0)),
        (forked(2, json!({ "to": 9 }), ones(json!({}))), None),
        (gems(json!({ "ends": { "won": [{ "token": "Gem", "at_least": 3 }] } })), Some(6.0)),
        (orchard(json!({})), None),
    ];
    for (design, wanted) in rows {
        let turns = board::<Board>(&design).exact_turns(&Stop::default());
        assert_eq!(turns.map(|turns| (turns * 1e6).round() / 1e6), wanted);
    }
}

#[test]
fn a_comparison_tells_of_the_chance_of_winning() {
    let [a, b] = [0, 1].map(|start| board::<Board>(&orchard(json!({ "start": start }))));
    let comparison = Comparison::run([&*a, &*b], 1, Games::Exactly(1000), &Stop::default(), |_| ());
    let sentences = said(&comparison.summary([&*a, &*b], [None; 2], &Message::verbatim("B")).sentences);
    assert_says(&sentences, "B is won less often: 3");
    assert!(!sentences.contains("seat"), "{sentences}");
}

#[test]
fn differences_follow_a_branch_and_not_its_numbers() {
    let mut before = forked(2, json!({ "to": 9 }), json!({ "coins": [{ "cell": 23 }] }));
    before.branches.push(serde_json::from_value(json!({ "from": 12, "path": ["M3", "N3"] })).unwrap());
    let edited = |edit: &dyn Fn(&mut Design)| {
        let mut after = before.clone();
        edit(&mut after);
        Vec::from_iter(Board::differences(&before, &after).into_iter().map(|it| it.message.to_string())).join(" ")
    };
    let fours = || serde_json::from_value(json!([{ "of": "throw", "at_least": 4 }])).unwrap();
    type Edit<'a> = &'a dyn Fn(&mut Design);
    let rows: [(Edit<'_>, &str); 4] = [
        (
            &|design| (_, design.coins[0].cell) = (design.branches.remove(0), Cell(21)),
            "The branch from 4 to 9 is gone.",
        ),
        (&|design| design.branches[0].to = Some(Cell(10)), "The branch from 4 to 10 used to lead to 9."),
        (
            &|design| design.branches[1].when = fours(),
            "The branch from 12 to the finish on 24 now has a gate, which opens if your throw is 4 or more.",
        ),
        (&|design| design.rules.ends.lost = fours(), "You now lose if your throw is 4 or more."),
    ];
    for (edit, wanted) in rows {
        assert_eq!(edited(edit), wanted);
    }
}

#[test]
fn a_chance_of_winning_is_aimed_at_by_the_smallest_change() {
    let aimed = |crow, wanted| with_trials(4_000_000, |it| chance::aim(&board(&orchard(crow)), wanted, it));
    // With 2 pears, 11 games in 16 are won; with 4 steps of the crow, 21 in 32.
    for (wanted, words) in [
        (0.5, "Nothing was changed."),
        (0.69, "“Pears” starts at 2, not 3."),
        (0.65, "To lose, “Crow” must come to 4, not 3."),
    ] {
        let result = aimed(json!({}), wanted);
        assert_says(&result.describe(), words);
        assert_eq!(result.apology(), None);
    }
    let on_trail = aimed(json!({ "trail": places(1, 'A'..='D') }), 0.65).design;
    assert_eq!(on_trail.rules.ends, orchard(json!({})).rules.ends);
    assert_says(&chance::obstacle(&gems(json!({ "ends": { "rounds": 4 } }))).unwrap(), "wins or loses together");
}

#[test]
fn a_card_comes_off_the_board_where_no_number_is_fine_enough() {
    // A lone player who throws a 1 or a 2 misses cell 2 half of the time.
    let ends = json!({ "lost": [{ "token": "Key", "at_least": 1 }] });
    let rules = without_money(json!({ "players": 1, "faces": [1, 2], "ends": ends }));
    let design = design::<Board>(merged(with_keys_on(&[2, 5], 0), json!({ "columns": 6, "rows": 1, "rules": rules })));
    let aimed = with_trials(4_000_000, |trials| chance::aim(&board(&design), 0.5, trials));
    assert_says(&aimed.describe(), "The “Chest” card on 5 is taken off.");
}

#[test]
fn tokens_even_a_game_that_is_won_by_them() {
    let mut design = gems(json!({ "ends": { "won": [{ "token": "Gem", "at_least": 12 }] } }));
    // A turn brings 1 or 2, so half a turn's start is about 1.
    design.own_cards[1].effects = serde_json::from_value(collects("Gem", 2)).unwrap();
    let evened = with_trials(3_000_000, |trials| board::<Board>(&design).make_fair(trials));
    assert_eq!(evened.design.rules.handicap(1).tokens.get("Gem"), Some(&1), "{:?}", evened.sentences);
}

/// Three rows that wind down, a gated short cut of cells 33 to 35, its key, and a snake out of it.
fn castle() -> Design {
    let mut middle = places(3, 'A'..='J');
    middle.reverse();
    let path = [places(1, 'A'..='J'), vec!["J2".into()], middle, vec!["A4".into()], places(5, 'A'..='J')].concat();
    let gate = json!([{ "token": "Key", "at_least": 1 }]);
    design::<Board>(merged(
        with_keys_on(&[3], 0),
        json!({
            "columns": 10, "rows": 5, "path": path, "rules": without_money(json!({})),
            "branches": [{ "from": 6, "path": ["F2", "E2", "D2"], "to": 18, "when": gate }],
            "ladders": [{ "from": 8, "to": 27 }], "snakes": [{ "from": 34, "to": 2 }, { "from": 30, "to": 13 }],
        }),
    ))
}

#[test]
fn tuning_and_a_surprise_leave_branches_and_keys_alone() {
    let (before, wish) = (castle(), Wish { mean: Some(Mean::Rounds(9.0)), longest: None });
    let tuned = with_trials(12_000_000, |trials| tune::tune(&board(&before), wish, trials)).design;
    let fresh = with_trials(1_000_000, |trials| surprise(&before, Size::new(4, 4), Mix::Tricks, wish, trials));
    for after in [tuned, fresh.unwrap().design] {
        assert_eq!((&after.branches, after.grid()), (&before.branches, before.grid()));
        assert_eq!(after.object_at(Cell(3)), before.object_at(Cell(3)));
        let leaving = after.jumps().map(|(_, jump)| jump).filter(|jump| (jump.from.0 > 32) != (jump.to.0 > 32));
        assert_eq!(Vec::from_iter(leaving), [before.snakes[0]]);
        assert!(after != before && Board::check(&after).problems.is_empty());
    }
    let no_pawns = orchard(json!({}));
    assert!(with_trials(1000, |trials| surprise(&no_pawns, Size::new(4, 4), Mix::Plain, wish, trials)).is_none());
}
