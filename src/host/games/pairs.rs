use crate::{
    engine::{Illegal, Pos, Ruleset, Seat, Session, View, words},
    games::pairs::{
        Board, Choice, DEALT, EMPTY, Event, Join, Penalty, Phase, Ruling, Score, Showing, State, Tile, WALL, Which,
    },
    host::{
        hosted::{Hosted, NO_SUCH_WISH, Progress, Sight},
        screen::{
            Button, Clock, Ending, Grid, Image, Moment, Point, Portrait, Screen, Sends, ShownTile, Tiles, Wish, rounded,
        },
    },
    picture::pairs::{Look, TABLE},
};
use serde_json::Value;

impl Hosted for Board {
    const BOARD_EACH: bool = true;

    type Layout = ();

    fn layout(&self) {}

    fn pawn_name(&self, _: u8) -> Option<String> {
        None
    }

    fn seen_state(view: &View<Self>) -> Value {
        view.position.summary()
    }

    fn listed(&self, state: &State) -> Vec<Choice> {
        if state.whole.is_face_down {
            return self.legal(state);
        }
        (state.whole.is_live() && state.whole.shuffles_left > 0).then_some(Choice::Shuffle).into_iter().collect()
    }

    fn is_for_finding(choice: &Choice) -> bool {
        choice.pair().is_some()
    }

    fn portrait(_: &mut Sight<'_, Self>, _: Seat) -> Option<Portrait> {
        None
    }

    fn screen(sight: &mut Sight<'_, Self>) -> Screen {
        let (view, seen, stage) = (sight.view, &sight.view.position, sight.view.position.stage);
        let design = &view.board.design;
        let look = Look::on_a_phone(design, stage);
        // Only the last two tiles are shown, or the page could do the remembering.
        let last = view.events.iter().rfind(|event| **event != Event::Stuck);
        let table = move |board: &Self| {
            let walls = board.design.stages[stage].layout.map(|key| if key == WALL { WALL } else { EMPTY });
            Look::on_a_phone(&board.design, stage).table(&walls)
        };
        let mut screen = sight.screen(stage, look.bounds(seen.tiles.cells().size()), table, |sight, event, moment| {
            if last.is_some_and(|last| std::ptr::eq(last, event)) {
                show(sight, look, event, moment);
            }
        });
        let which = (design.stages.len() > 1).then(|| format!("Stage {} of {}. ", stage + 1, design.stages.len()));
        screen.goal = format!("{}Tiles {}.", which.unwrap_or_default(), seen.tiles.slide.describe());
        screen.grid = Some(Grid::new(seen.tiles.cells().size(), look.width));
        screen.tiles = Some(tiles(sight, look));
        let restart = |primary| Button::new("Restart this stage", Sends::Wish(Wish::Restart), primary);
        match seen.phase {
            Phase::Won => {
                let note = format!("Your time is {}.", words::clock(view.record.total_millis / 1000));
                screen.result =
                    Some(Ending { title: "Cleared!".into(), note, cards: Vec::new(), standings: Vec::new() });
            }
            Phase::Lost { timed_out } if !view.is_paused => {
                screen.prompt = view.describe(&Event::Lost { timed_out }).unwrap_or_default();
                screen.buttons.push(restart(true));
            }
            Phase::Stuck if sight.is_asked => {
                screen.prompt = view.describe(&Event::Stuck).unwrap_or_default();
                screen.buttons = aids(sight);
                screen.buttons.push(restart(false));
            }
            Phase::Playing if sight.is_asked => {
                screen.prompt = seen.tip(design, "Tap");
                screen.buttons = aids(sight);
            }
            _ => {}
        }
        screen
    }

    fn clock(&self, score: &Score) -> Option<Clock> {
        Some(Clock { running: true, spent: Some(score.total_millis), left: score.millis_left })
    }

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal> {
        match wish {
            Wish::Hint => session.ask_for_hint(seat),
            Wish::Undo => session.undo(),
            Wish::Restart => session.rule(Ruling::Restart),
            Wish::ShowAnswer | Wish::Tick { .. } => Err(NO_SUCH_WISH.into()),
        }
    }

    fn deal_number(state: &State) -> u64 {
        if let Phase::Dealing { stage } = state.whole.phase { stage as u64 } else { 0 }
    }

    fn progress(&self, State { whole, .. }: &State, score: &Score) -> Progress {
        if whole.phase == Phase::Won {
            return Progress {
                share: 1.0,
                text: words::clock(score.total_millis / 1000),
                millis: Some(score.total_millis),
            };
        }
        let (stages, left) = (&self.design.stages, whole.tiles.left());
        let dealt: u64 = stages[whole.stage].totals().values().sum();
        let share = (whole.stage as f32 + 1.0 - left as f32 / dealt.max(1) as f32) / stages.len() as f32;
        let stage = if stages.len() > 1 { format!("stage {}, ", whole.stage + 1) } else { String::new() };
        Progress { share, text: format!("{stage}{} left", words::count(left, "tile")), millis: None }
    }
}

fn face(sight: &mut Sight<'_, Board>, look: Look<'_>, tile: Tile) -> Image {
    let (stage, has_backs) = (sight.view.position.stage, sight.view.position.is_face_down);
    let name = format!("tile-{stage}-{}-{}", u32::from(tile.key), u8::from(tile.face == Which::Second));
    let cell = look.cell(Pos::new(0, 0));
    let art = sight.art(name, cell, move |picture, board| {
        let mut look = Look::on_a_phone(&board.design, stage);
        look.has_backs = has_backs;
        // The background shows only where tiles have gone.
        picture.rect(cell, 0.0, TABLE);
        look.tiles(picture, [(tile, cell.center())], 1.0);
    });
    let label = match sight.view.board.design.showing(tile) {
        _ if tile.key == DEALT => "Face down".into(),
        Showing::Text(text) => words::shorten(text, 300),
        Showing::Picture(_) => format!("Picture {}", tile.key),
        Showing::Character(key) => key.to_string(),
    };
    Image { art, label }
}

fn show(sight: &mut Sight<'_, Board>, look: Look<'_>, event: &Event, moment: &mut Moment) {
    let (Event::Matched { tiles, .. } | Event::Missed(tiles)) = event else { return };
    moment.tiles =
        tiles.map(|(pos, tile)| ShownTile { row: pos.row, column: pos.column, face: face(sight, look, tile) }).into();
    if let Event::Matched { route, slid, .. } = event {
        let frame = look.grid(sight.view.position.tiles.cells().size());
        moment.route = route.iter().flat_map(|route| look.corners(frame, route)).map(Point).collect();
        moment.slid = slid.iter().map(|(from, to)| [from.row, from.column, to.row, to.column]).collect();
    } else {
        (moment.missed, moment.seconds) =
            (true, rounded(sight.view.board.design.showing(tiles[1].1).seconds_to_read()));
    }
}

fn tiles(sight: &mut Sight<'_, Board>, look: Look<'_>) -> Tiles {
    let (view, seen, mut shown) = (sight.view, &sight.view.position, Vec::new());
    let size = seen.tiles.cells().size();
    let mut place_of = |tile| {
        shown.iter().position(|&other| other == tile).unwrap_or_else(|| {
            shown.push(tile);
            shown.len() - 1
        })
    };
    let places: Vec<_> = size.cells().map(|pos| seen.tile(pos).map(&mut place_of)).collect();
    let mut figures = vec![format!("{} left", words::count(seen.tiles.left(), "tile"))];
    figures.extend(seen.is_face_down.then(|| format!("{} tried", words::count(seen.tries, "pair"))));
    Tiles {
        faces: shown.into_iter().map(|tile| face(sight, look, tile)).collect(),
        rows: places.chunks(size.columns).map(<[_]>::to_vec).collect(),
        verb: sight.is_asked.then_some(if seen.is_face_down { "turn" } else { "match" }),
        marked: view.hint.iter().flat_map(Choice::cells).map(|cell| cell.to_string()).collect(),
        turned: seen.turned.map(|tile| tile.to_string()),
        figures,
    }
}

/// Each says what it costs.
fn aids(sight: &Sight<'_, Board>) -> Vec<Button> {
    let (seen, score) = (&sight.view.position, sight.view.record);
    let priced = |button, penalty: Penalty, left: Option<u32>| {
        let left = left.map(|left| format!(", {left} left")).unwrap_or_default();
        Button { note: Some(format!("+{} s{left}", penalty.seconds())), ..button }
    };
    let wish = |label, wish| Button::new(label, Sends::Wish(wish), false);
    let can_shuffle = seen.tiles.join == Join::Path && sight.legal.contains(&Choice::Shuffle);
    let shuffle = sight.button("Shuffle", &Choice::Shuffle, seen.phase == Phase::Stuck);
    let aids = [
        sight.can_hint.then(|| priced(wish("Hint", Wish::Hint), Penalty::Hint, Some(score.hints_left))),
        can_shuffle.then(|| priced(shuffle, Penalty::Shuffle, Some(seen.shuffles_left))),
        sight.can_undo.then(|| priced(wish("Undo", Wish::Undo), Penalty::Undo, None)),
    ];
    aids.into_iter().flatten().collect()
}
