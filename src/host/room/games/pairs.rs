use crate::{
    engine::{self, Pos, Ruleset, View, words},
    games::pairs::{Board, Choice, DEALT, EMPTY, Event, Phase, Score, Showing, State, Tile, WALL},
    host::{
        Hosted,
        room::{
            hosted::BoardProgress,
            scene::{Clock, Grid},
        },
    },
    language::say,
    picture::{
        Drawn, Picture,
        pairs::{Look, TABLE},
    },
    screen::{Art, Point, Sight, rounded},
};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Serialize, JsonSchema)]
pub struct Scenery {
    tiles: Tiles,
}

#[derive(Serialize, JsonSchema)]
struct Tiles {
    faces: Vec<Face>,
    /// Each tile's place in `faces`.
    rows: Vec<Vec<Option<usize>>>,
    /// `match A1 B2` takes two tiles, and `turn A1` one. With none, no tile can be picked.
    verb: Option<&'static str>,
    /// The cells of a hint.
    marked: Vec<String>,
    turned: Option<String>,
    /// Only the last two tiles are shown, or the page could do the remembering.
    tried: Option<Tried>,
}

#[derive(Serialize, JsonSchema)]
struct Face {
    art: Art,
    label: String,
    /// The tile may be too small for its label.
    is_long: bool,
}

/// Two tiles that go, or that stay up for so many seconds and turn back.
#[derive(Serialize, JsonSchema)]
struct Tried {
    tiles: [ShownTile; 2],
    missed: Option<f64>,
    /// The path that joined them.
    route: Vec<Point>,
    /// The row and column that each tile left, and then those that it reached.
    slid: Vec<[i32; 4]>,
}

#[derive(Serialize, JsonSchema)]
struct ShownTile {
    row: i32,
    column: i32,
    face: Face,
}

impl Hosted for Board {
    type Layout = ();
    type Scenery = Scenery;

    fn has_board_each(&self) -> bool {
        !self.design.takes_turns()
    }

    fn layout(&self) {}

    fn seen_state(view: &View<Self>) -> Value {
        let (seen, mut state) = (&view.position, view.position.summary());
        let cells = seen.tiles.cells();
        let alias = |pos| seen.tile(pos).map_or(cells[pos], |tile| view.board.alias(seen.stage, tile));
        state["rows"] = engine::Grid::from_fn(cells.size(), alias).to_rows().into();
        state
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

    fn backdrop(sight: &Sight<'_, Self>) -> Art {
        let (stage, size) = (sight.view.position.stage, sight.view.position.tiles.cells().size());
        sight.art(format!("board-{stage}"), look(sight.view).bounds(size), move |picture, board| {
            let walls = board.design.stages[stage].layout.map(|key| if key == WALL { WALL } else { EMPTY });
            *picture = Look::on_a_phone(&board.design, stage).table(&walls)
        })
    }

    fn preview(&self) -> Picture {
        let Some(stage) = self.design.stages.first().filter(|stage| stage.face_down) else {
            return Self::draw(&self.design, 0);
        };
        let (mut look, backs) = (
            Look::of_stage(&self.design, 0),
            stage.layout.map(|key| if matches!(key, WALL | EMPTY) { key } else { DEALT }),
        );
        look.has_backs = true;
        let mut picture = look.table(&backs);
        let tiles = backs.iter().filter(|&(_, key)| key == DEALT);
        look.tiles(&mut picture, tiles.map(|(pos, key)| (key.into(), look.cell(pos).center())), 1.0);
        picture
    }

    fn scenery(sight: &Sight<'_, Self>) -> Scenery {
        Scenery { tiles: tiles(sight, look(sight.view)) }
    }

    fn grid(view: &View<Self>) -> Option<Grid> {
        Some(Grid::new(view.position.tiles.cells().size(), look(view).width))
    }

    fn clock(&self, score: &Score) -> Option<Clock> {
        self.has_board_each().then_some(Clock {
            running: true,
            spent: Some(score.total_millis),
            left: score.millis_left,
        })
    }

    fn deal_number(state: &State) -> u64 {
        if let Phase::Dealing { stage } = state.whole.phase { stage as u64 } else { 0 }
    }

    fn progress(&self, State { whole, .. }: &State, score: &Score) -> BoardProgress {
        if whole.phase == Phase::Won {
            return BoardProgress {
                share: 1.0,
                text: words::clock(score.total_millis / 1000),
                millis: Some(score.total_millis),
            };
        }
        let (stages, left) = (&self.design.stages, whole.tiles.left());
        let dealt: u64 = stages[whole.stage].totals().values().sum();
        let share = (whole.stage as f32 + 1.0 - left as f32 / dealt.max(1) as f32) / stages.len() as f32;
        let text = say!(
            self.design.language(),
            "host-tiles-left",
            has_stages = stages.len() > 1,
            stage = whole.stage + 1,
            count = left
        );
        BoardProgress { share, text, millis: None }
    }
}

fn look(view: &View<Board>) -> Look<'_> {
    Look::on_a_phone(&view.board.design, view.position.stage)
}

fn face(sight: &Sight<'_, Board>, look: Look<'_>, tile: Tile) -> Face {
    let (stage, has_backs) = (sight.view.position.stage, sight.view.position.is_face_down);
    let alias = sight.view.board.alias(stage, tile);
    let name = format!("tile-{stage}-{}", u32::from(alias));
    let cell = look.cell(Pos::new(0, 0));
    let art = sight.art(name, cell, move |picture, board| {
        let mut look = Look::on_a_phone(&board.design, stage);
        look.has_backs = has_backs;
        // The background shows only where tiles have gone.
        picture.rect(cell, 0.0, TABLE);
        look.tiles(picture, [(tile, cell.center())], 1.0);
    });
    let label = match sight.view.board.design.showing(tile) {
        _ if tile.key == DEALT => say!(sight.language(), "tile-face-down"),
        Showing::Text(text) => text.to_owned(),
        Showing::Picture(_) => say!(sight.language(), "tile-picture", alias = alias.to_string()),
        Showing::Character(key) => key.to_string(),
    };
    Face { art, label, is_long: look.long_text(tile).is_some() }
}

fn tried(sight: &Sight<'_, Board>, look: Look<'_>) -> Option<Tried> {
    let event = sight.view.events.iter().rfind(|event| !matches!(event, Event::Stuck | Event::Passed(_)))?;
    let (Event::Matched { tiles, .. } | Event::Missed(tiles)) = event else { return None };
    let shown = tiles.map(|(pos, tile)| ShownTile { row: pos.row, column: pos.column, face: face(sight, look, tile) });
    let mut tried = Tried { tiles: shown, missed: None, route: Vec::new(), slid: Vec::new() };
    if let Event::Matched { route, slid, .. } = event {
        let frame = look.grid(sight.view.position.tiles.cells().size());
        tried.route = route.iter().flat_map(|route| look.corners(frame, route)).map(Point).collect();
        tried.slid = slid.iter().map(|(from, to)| [from.row, from.column, to.row, to.column]).collect();
    } else {
        tried.missed = Some(rounded(sight.view.board.design.showing(tiles[1].1).seconds_to_read()));
    }
    Some(tried)
}

fn tiles(sight: &Sight<'_, Board>, look: Look<'_>) -> Tiles {
    let (view, seen, mut shown) = (sight.view, &sight.view.position, Vec::new());
    let (size, mut places_by_alias) = (seen.tiles.cells().size(), BTreeMap::new());
    let alias = |tile| view.board.alias(seen.stage, tile);
    let mut place_of = |tile| {
        *places_by_alias.entry(alias(tile)).or_insert_with(|| {
            shown.push(tile);
            shown.len() - 1
        })
    };
    let places: Vec<_> = size.cells().map(|pos| seen.tile(pos).map(&mut place_of)).collect();
    Tiles {
        faces: shown.into_iter().map(|tile| face(sight, look, tile)).collect(),
        rows: places.chunks(size.columns).map(<[_]>::to_vec).collect(),
        verb: sight.is_asked().then_some(if seen.is_face_down { "turn" } else { "match" }),
        marked: view.hint.iter().flat_map(Choice::cells).map(|cell| cell.to_string()).collect(),
        turned: seen.turned.map(|tile| tile.to_string()),
        tried: tried(sight, look),
    }
}
