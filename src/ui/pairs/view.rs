//! Playing pairs: picking tiles, and asking for help.

use super::{cards::Cards, full_text, scene, side};
use crate::{
    engine::{Cells, Control, Designed, Level, Player, Pos, Ruleset, Seat, View},
    games::pairs::{Board, Choice, Event, Join, MAX_PLAYERS, Phase, Ruling, Tile, is_tile},
    language::{Message, say},
    ui::{
        command::{Availability, Command},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of},
            paint::Still,
            sound::Effect,
            speech::Speaks,
            theme,
        },
        play::{Client, Opening, PlayView, Starting, players, result, seats},
    },
};
use egui::Ui;
use std::time::Duration;

/// Those who did not turn two tiles must first find them.
const SECONDS_FOR_EVERYONE: f64 = 2.0;

#[derive(Default)]
pub struct PairsView {
    /// The first tile of a pair, by where it will be once all has slid.
    picked: Option<Pos>,
    /// Why the last pair was refused.
    refusal: Option<Message>,
    missed: Option<Missed>,
    cards: Cards,
    free_pairs: Cached<u64, Option<String>>,
    at_rest: Cached<u64, Still>,
}

/// Two tiles that did not match. They are timed here, so that they can be read at any speed of animation.
struct Missed {
    tiles: [(Pos, Tile); 2],
    /// When they turn back, once they have been shown.
    until: Option<f64>,
}

fn is_on_the_clock(client: &Client<Board>) -> bool {
    client.person_to_act().is_some() && client.view.position.is_live()
}

fn is_covered(client: &Client<Board>) -> bool {
    is_on_the_clock(client) && client.view.is_paused && !takes_turns(client)
}

fn takes_turns(client: &Client<Board>) -> bool {
    client.view.board.design.takes_turns()
}

impl PairsView {
    fn turn_up(&mut self, tile: Option<Pos>, client: &mut Client<Board>, context: &mut Context) {
        self.missed = None;
        let shown = client.view.events.len();
        if let Some(tile) = tile.filter(|_| tile != client.view.position.turned)
            && client.choose(Choice::turning(tile), context)
        {
            client.show_from(shown);
            // At once, or the first tile would turn back for a frame.
            self.begin(&client.view, shown);
        }
    }

    /// The two tiles that are about to turn back.
    fn missed_tiles(&mut self, client: &Client<Board>, ctx: &egui::Context) -> Option<[(Pos, Tile); 2]> {
        if client.is_review() {
            let last = client.view.events.iter().rfind(|event| !matches!(event, Event::Passed(_)));
            return if let Some(&Event::Missed(tiles)) = last { Some(tiles) } else { None };
        }
        let Missed { tiles, until } = self.missed.as_mut()?;
        let design = &client.view.board.design;
        let seconds = f64::from(design.showing(tiles[1].1).seconds_to_read());
        let seconds = if design.takes_turns() { seconds.max(SECONDS_FOR_EVERYONE) } else { seconds };
        let left = *until.get_or_insert(ctx.time() + seconds) - ctx.time();
        if left <= 0.0 {
            self.missed = None;
            return None;
        }
        ctx.request_repaint_after(Duration::from_secs_f64(left));
        Some(*tiles)
    }

    fn marks_ui(&mut self, surface: &Surface, client: &Client<Board>, ctx: &egui::Context) {
        let (look, missed) = (scene::look(client), self.missed_tiles(client, ctx));
        let mut marks = scene::marks(client, self.picked);
        if let Some(tiles) = missed {
            scene::face_up(&mut marks, look, tiles, theme::WRONG);
        }
        surface.paint(&marks);
        surface.paint_cursor();
        let Some(cell) = surface.cell() else { return };
        let turned = missed.into_iter().flatten().find(|&(pos, _)| pos == cell).map(|(_, tile)| tile);
        if let Some(text) = turned.or(client.view.position.tile(cell)).and_then(|tile| look.long_text(tile)) {
            full_text::show(ctx, text, surface.screen_from_board * look.cell(cell).center_bottom());
        }
    }

    fn begin_again(&mut self, ruling: Ruling, client: &mut Client<Board>, context: &mut Context) {
        client.catch_up();
        client.rule(ruling, context);
        client.set_paused(false);
        (self.picked, self.missed) = (None, None);
    }

    fn pick(&mut self, tile: Option<Pos>, client: &mut Client<Board>, context: &mut Context) {
        self.refusal = None;
        let Some((first, second)) = self.picked.zip(tile).filter(|(first, second)| first != second) else {
            self.picked = tile.filter(|_| tile != self.picked);
            return context.sound(Effect::Step);
        };
        let shown = client.view.events.len();
        match client.try_choose(Choice::matching(first, second)) {
            Ok(()) => {
                client.show_from(shown);
                self.picked = None;
            }
            Err(illegal) => {
                (self.refusal, self.picked) = (Some(illegal.0), Some(second));
                context.sound(Effect::Refuse);
            }
        }
    }
}

impl PlayView for PairsView {
    type Game = Board;

    const SPACE_PANS: bool = false;

    fn begin(&mut self, view: &View<Board>, event: usize) {
        if matches!(view.events[event], Event::Passed(_)) {
            return;
        }
        self.missed =
            if let Event::Missed(tiles) = view.events[event] { Some(Missed { tiles, until: None }) } else { None };
        if !matches!(view.events[event], Event::Matched { .. }) {
            (self.picked, self.refusal, self.cards.going_on) = (None, None, false);
        }
    }

    fn holds(&self, view: &View<Board>, is_caught_up: bool) -> bool {
        is_caught_up && view.position.cleared_stage().is_some() && !self.cards.going_on && view.position.turns.is_none()
    }

    fn turn(&self, client: &Client<Board>) -> Option<Seat> {
        let turns = client.view.position.turns.as_ref()?;
        Some(client.view.status.winner().unwrap_or(turns.seat))
    }

    fn page(client: &Client<Board>) -> usize {
        client.view.position.stage
    }

    fn places(_: &Board, event: &Event) -> Cells {
        match *event {
            Event::Matched { tiles, .. } | Event::Missed(tiles) => tiles.map(|(pos, _)| pos).into(),
            Event::Turned(pos, _) => [pos].into(),
            _ => Cells::new(),
        }
    }

    fn update(&mut self, client: &mut Client<Board>, context: &mut Context) {
        if takes_turns(client) {
            return;
        }
        client.set_viewer(Some(Seat(0)));
        self.cards.scores.update(client, context);
        if is_on_the_clock(client) && !client.view.is_paused {
            let score = client.view.record;
            let next_second =
                (1000 - score.total_millis % 1000).min(score.millis_left.map_or(1000, |left| left % 1000));
            context.egui.request_repaint_after(Duration::from_millis(next_second + 20));
        }
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, client: &mut Client<Board>, context: &mut Context) {
        let covered = is_covered(client);
        if is_on_the_clock(client) && !covered {
            for point in surface.clicks() {
                // The keyboard names a cell, whatever is sliding through it; the pointer aims at what is seen.
                let seen = scene::tile_at(client, point).filter(|_| surface.cursor.is_none());
                let at_rest = Some(cell_of(point))
                    .filter(|&pos| client.view.position.tiles.cells().get(pos).is_some_and(is_tile));
                match client.view.position.is_face_down {
                    true => self.turn_up(seen.or(at_rest), client, context),
                    false => self.pick(seen.or(at_rest), client, context),
                }
            }
            self.picked.take_if(|_| ui.input(|input| input.key_pressed(egui::Key::Escape)));
        }
        match client.is_caught_up() {
            true => surface.paint_still(self.at_rest.get(client.revision(), || scene::board(client).into())),
            false => surface.paint(&scene::board(client)),
        }
        if !covered {
            self.marks_ui(surface, client, ui.ctx());
        }
        if takes_turns(client) {
            return result::ui(surface, client, context, |_, _, _| ());
        }
        match &self.refusal {
            _ if !client.view.players[0].is_person() => surface.banner(&say!(ui, "pairs-watching"), theme::BANNER),
            _ if client.is_working() => surface.banner(&say!(client.language(), "pairs-dealing"), theme::BANNER),
            Some(refusal) if !covered => surface.banner(&client.language().say(refusal), theme::WRONG.darker(0.15)),
            _ => {}
        }
        self.cards.ui(surface, covered, client, context);
    }

    fn side_ui(&mut self, ui: &mut Ui, client: &mut Client<Board>, context: &mut Context) {
        if let Some(turn) = self.turn(client) {
            return players::ui(ui, turn, client, context);
        }
        let seen = &client.view.position;
        let has_faces = !matches!(seen.phase, Phase::Dealing { .. }) && !is_covered(client);
        // Counting is too slow for every screen, so only the window shows it.
        let count = || if has_faces { seen.tiles.pairs().count().to_string() } else { "–".into() };
        let can_count = !seen.is_face_down && seen.tiles.join == Join::Path;
        let free_pairs = self.free_pairs.get(client.revision(), || can_count.then(count)).clone();
        if let Some(stage) = side::stage_ui(ui, client) {
            self.begin_again(Ruling::Stage(stage), client, context);
        }
        side::show(ui, free_pairs, client, context);
    }

    fn can(&self, command: Command, client: &Client<Board>) -> Availability {
        side::can(command, client)
    }

    fn run(&mut self, command: Command, client: &mut Client<Board>, context: &mut Context) {
        match command {
            Command::Leaderboard => self.cards.scores.is_open = true,
            Command::Restart => self.begin_again(Ruling::Restart, client, context),
            _ => self.begin_again(Ruling::Stage(client.view.position.stage), client, context),
        }
    }

    fn undone(&mut self) {
        (self.picked, self.refusal, self.missed) = (None, None, None);
    }
}

impl Starting for PairsView {
    fn seating(board: &Board, last: &[Player]) -> Vec<Player> {
        let fits = board.design.takes_turns() && board.start(last).is_ok();
        if fits { last.to_vec() } else { board.default_players() }
    }

    fn seats_ui(ui: &mut Ui, board: &Board, players: &mut Vec<Player>) {
        seats::table_ui(ui, board, players, 2..=MAX_PLAYERS);
    }

    fn opening(command: Command, page: usize) -> Option<Opening<Board>> {
        let ruling = Some(Ruling::Stage(page));
        let computer = Player { name: "Computer".into(), control: Control::Computer(Level::default()), piece: 0 };
        match command {
            Command::PlayPage => Some(Opening { ruling, ..Opening::default() }),
            Command::WatchPage => Some(Opening { players: Some(vec![computer]), ruling, is_demonstration: true }),
            _ => None,
        }
    }
}
