use crate::{
    Bench, analysis,
    measure::{Target, checked, largest, median_millis, on_threads, row, shipped, timed},
};
use gridsmith::internals::{
    engine::{
        Control, Grid, Level, Player, Playthrough, Pos, Seat, Session, Side, Size, Stop, playtest, stats::Estimate,
    },
    games::mystery::{
        Board, CORRIDOR, Design, Door, MAX_ROOMS, MAX_SIDE, MAX_SUSPECTS, MAX_WEAPONS, Odds, Phase, Place, Room,
        Suspect, WALL, Weapon,
    },
};
use std::sync::Arc;

pub const BENCHES: &[Bench] = &[
    ("mystery/games", games),
    ("mystery/odds", odds),
    ("mystery/roll", roll),
    ("mystery/levels", levels),
    ("mystery/largest", largest_board),
    ("mystery/bounded", bounded),
];

fn games() {
    let board = checked::<Board>(&shipped::<Board>("blackwood-manor"));
    let millis = median_millis(5, || playtest::run(&*board, 0, 0..200, &Stop::default()));
    row("Blackwood Manor, five deducing players", 200.0 / millis * 1e3, "games/s", Target::AtLeast(200.0));
}

/// Plays a game with these levels in the seats, showing `watch` every position.
fn play(board: &Arc<Board>, seed: u64, levels: &[Level], mut watch: impl FnMut(&Session<Board>)) -> Option<Seat> {
    let player = |(&level, piece)| Player { name: format!("Seat {piece}"), control: Control::Computer(level), piece };
    let players = levels.iter().zip(0..).map(player).collect();
    let mut session = Session::new(Playthrough::new(board.clone(), seed, players).expect("the seats fit"));
    session.settle().expect("the cards are dealt");
    while let Some(work) = session.work().filter(|_| !session.is_endless()) {
        session.complete(work.run(&Stop::default())).expect("a computer's choice is legal");
        watch(&session);
    }
    session.playthrough().status().winner()
}

/// Novices make the longest games, and so leave the most hidden shows to account for.
fn odds() {
    let mut design = shipped::<Board>("blackwood-manor");
    design.add_suspect("Mr. Green");
    design.add_weapon("Lead Pipe");
    design.rules.players = Some(6);
    let (board, mut times) = (checked::<Board>(&design), Vec::new());
    assert_eq!(board.all_cards().len(), 21);
    for seed in 0..10 {
        let mut clues = None;
        play(&board, seed, &[Level::Novice; 6], |session| {
            let now = Some(session.view(None).position)
                .map(|public| (public.clues.len(), matches!(public.phase, Phase::Show { .. })));
            if std::mem::replace(&mut clues, now) != now {
                for view in Seat::all(6).map(|seat| session.view(Some(seat)).position) {
                    let exact_odds = || Odds::new(&board, &view, &Stop::default()).deals.expect("the odds are exact");
                    times.push(median_millis(3, exact_odds));
                }
            }
        });
    }
    row("Six players, 21 cards: positions", times.len() as f64, "", Target::None);
    row("Slowest", largest(times), "ms", Target::AtMost(20.0));
}

/// The largest floor, open but for one-cell rooms on a lattice, with the largest cast.
pub fn open_floor() -> Design {
    let room_at = |index: usize| Pos::new(index as i32 % 8 * 16 + 8, index as i32 / 8 * 32 + 16);
    let mut design = Design { layout: Grid::filled(Size::new(MAX_SIDE, MAX_SIDE), CORRIDOR), ..Design::empty() };
    for (index, key) in ('A'..='Z').chain('a'..='z').take(MAX_ROOMS).enumerate() {
        design.layout[room_at(index)] = key;
        design.rooms.push(Room::new(key, &format!("Room {key}")));
        design.doors.push(Door { at: room_at(index).step(Side::Down), facing: Side::Up });
    }
    let suspect = |index| Suspect::new(&format!("Suspect {index}"), Pos::new(index as i32 * 8, 0));
    design.suspects = (0..MAX_SUSPECTS).map(suspect).collect();
    design.weapons = (0..MAX_WEAPONS).map(|index| Weapon::new(&format!("Weapon {index}"))).collect();
    design
}

fn roll() {
    let (board, from) = (checked::<Board>(&open_floor()), Place::Corridor(Pos::new(64, 64)));
    assert_eq!(board.targets(from, 12, &[]).len(), 168, "nothing is in the way");
    row(
        "A roll of 12 on an open floor",
        median_millis(101, || board.targets(from, 12, &[])),
        "ms",
        Target::AtMost(5.0),
    );
}

fn levels() {
    const GAMES: u64 = 1500;
    let board = checked::<Board>(&shipped::<Board>("blackwood-manor"));
    let contests = [
        (Level::Expert, Level::Novice, Target::AtLeast(70.0)),
        (Level::Skilled, Level::Novice, Target::None),
        (Level::Expert, Level::Skilled, Target::None),
    ];
    for (one, others, target) in contests {
        let wins = |&seed: &u64| {
            let (seat, mut levels) = (Seat((seed % 3) as u8), [others; 3]);
            levels[seat.index()] = one;
            play(&board, seed, &levels, |_| ()) == Some(seat)
        };
        let share = Estimate::share((0..GAMES).filter(wins).count() as u64, GAMES).times(100.0);
        let unit = format!("% ± {:.1}", share.margin());
        row(&format!("{one:?} against two at {others:?}, seats rotated"), share.value, &unit, target);
    }
}

fn largest_board() {
    let board = checked::<Board>(&open_floor());
    let (tally, millis) = timed(|| playtest::run(&*board, 0, 0..4, &Stop::default()));
    row("128 x 128, 64 cards: a game of six", millis / 4.0, "ms", Target::None);
    row("Finished", tally.outcomes.finished() as f64, "of 4", Target::None);
}

/// One corridor winds through the whole floor, so that a game takes a thousand rounds.
fn maze() -> Design {
    let (mut design, side) = (open_floor(), MAX_SIDE as i32);
    let is_wall =
        |pos: Pos| pos.row % 2 == 0 && pos.row > 0 && pos.column != if pos.row % 4 == 0 { side - 1 } else { 0 };
    design.layout = Grid::from_fn(design.layout.size(), |pos| match design.layout[pos] {
        CORRIDOR if is_wall(pos) => WALL,
        key => key,
    });
    design
}

fn bounded() {
    for (name, mut design) in [("Open floor", open_floor()), ("Maze", maze())] {
        design.rules.players = Some(MAX_SUSPECTS);
        on_threads(2, || analysis::make_fair(name, &*analysis::playtest::<Board>(name, &design).0));
    }
}
