use crate::{
    Bench, album,
    measure::{Target, checked, median_millis, row},
};
use gridsmith::internals::{
    Headless,
    engine::{Grid, Pos, Side, Size},
    games::{AnyDesign, Listed, mystery, pairs, race},
    store::shipped,
};
use std::time::{Duration, Instant};

pub const BENCHES: &[Bench] = &[
    ("frame/shipped", shipped_designs),
    ("frame/largest", largest_boards),
    ("frame/album", || both_modes(album::NAME, &AnyDesign::Race(album::design()), 2.0)),
    ("frame/questions", longest_question_table),
];

/// Long enough for the pictures to load, and for a sample deal and the first findings to come.
const WARM_UP: Duration = Duration::from_millis(1500);

fn both_modes(name: &str, design: &AnyDesign, target: f64) {
    for (mode, play) in [("Design", false), ("Play", true)] {
        let folder = tempfile::tempdir().expect("a folder is made");
        let (mut app, began) = (Headless::new(design.clone(), play, folder.path()), Instant::now());
        while began.elapsed() < WARM_UP || (play && !app.awaits_a_move()) {
            assert!(began.elapsed() < 100 * WARM_UP, "{name} does not start");
            // A mystery's story waits to be read.
            if play && !app.awaits_a_move() {
                app.click("Begin");
            }
            app.frame();
            std::thread::sleep(Duration::from_millis(10));
        }
        row(&format!("{name}, {mode}"), median_millis(101, || app.frame()), "ms", Target::AtMost(target));
    }
}

fn shipped_designs() {
    for (design, _) in shipped::all() {
        both_modes(design.title(), &design, 2.0);
    }
}

fn largest_boards() {
    fn largest<G: Listed>(name: &str, design: G::Design, target: f64) {
        checked::<G>(&design);
        both_modes(name, &G::wrap(design), target);
    }
    let stage = pairs::Stage::full(Size::new(pairs::MAX_SIDE, pairs::MAX_SIDE), 36);
    largest::<race::Board>("Race, 100 x 100, 1,200 objects", busy_race(), 2.0);
    largest::<pairs::Board>("Pairs, 60 x 60", pairs::Design { stages: vec![stage.into()], ..Default::default() }, 8.0);
    largest::<mystery::Board>("Mystery, 128 x 128, 32 rooms", mansion(), 8.0);
}

fn longest_question_table() {
    let question = |number: u32| race::Question {
        text: format!("Which number comes after {number}?"),
        right: vec![(number + 1).to_string()],
        wrong: (2..5).map(|more| (number + more).to_string()).collect(),
        topic: format!("Topic {}", number % 6),
        ..Default::default()
    };
    let (design, folder) = (
        race::quiz::race_of("Numbers", (0..5000).map(question).collect(), gridsmith::internals::Language::english()),
        tempfile::tempdir().expect("a folder is made"),
    );
    let mut app = Headless::new(race::Board::wrap(design), false, folder.path());
    for words in ["Questions…", "after 3?"] {
        std::thread::sleep(WARM_UP);
        assert!((0..50).any(|_| app.click(words)), "the window does not show “{words}”");
    }
    row("The table of 5,000 questions", median_millis(101, || app.frame()), "ms", Target::AtMost(8.0));
    row("Typing a letter in it", median_millis(101, || app.type_text("#")), "ms", Target::AtMost(16.0));
    assert!(app.click("###"), "nothing was typed");
}

/// A hundred ladders, a hundred snakes, and five hundred each of coin sets and cards.
fn busy_race() -> race::Design {
    use race::{Card, CardAt, Cell, CoinSet, Coins, Design, Jump, MAX_SIDE};
    let mut design = Design { columns: MAX_SIDE, rows: MAX_SIDE, ..Design::default() };
    let cards = Card::all(design.cities.iter().map(|city| city.name.as_str()));
    // Each kind keeps to its own remainder of 4, so that no two objects meet.
    for low in (0..100).map(|index| 4 + index * 92) {
        design.ladders.push(Jump::new(Cell(low), Cell(low + 406)));
        design.snakes.push(Jump::new(Cell(low + 505), Cell(low + 2)));
    }
    for (index, card) in (0..500).zip(cards.into_iter().cycle()) {
        let cell = index * 20 + index / 5 % 4 * 4;
        design.coins.push(CoinSet { cell: Cell(cell + 2), amount: Coins(50) });
        design.cards.push(CardAt { cell: Cell(cell + 3), card });
    }
    design
}

/// Eight rooms by four with corridors between them, and the largest cast.
fn mansion() -> mystery::Design {
    use mystery::{CORRIDOR, Design, Door, MAX_ROOMS, MAX_SIDE, MAX_SUSPECTS, MAX_WEAPONS, Room, Weapon};
    let mut design = Design { layout: Grid::filled(Size::new(MAX_SIDE, MAX_SIDE), CORRIDOR), ..Design::empty() };
    for (index, key) in (0..).zip(('A'..='Z').chain('a'..='z').take(MAX_ROOMS)) {
        let (left, top) = (index % 8 * 16 + 2, index / 8 * 32 + 2);
        for pos in Size::new(12, 28).cells() {
            design.layout.set(Pos::new(left + pos.column, top + pos.row), key);
        }
        design.rooms.push(Room::new(key, &format!("Room {key}")));
        design.doors.push(Door { at: Pos::new(left + 6, top - 1), facing: Side::Down });
    }
    for index in 0..MAX_SUSPECTS {
        design.add_suspect(&format!("Suspect {index}"));
    }
    design.weapons = (0..MAX_WEAPONS).map(|index| Weapon::new(&format!("Weapon {index}"))).collect();
    design
}
