//! Playing pairs: picking tiles, and asking for help.

use super::{cards::Cards, full_text, scene, side};
use crate::{
    engine::{Cells, Control, Level, Player, Pos, Seat, View},
    games::pairs::{Board, Choice, Event, Join, Phase, Ruling, Tile, is_tile},
    picture::Picture,
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            Cached,
            canvas::{Surface, cell_of},
            sound::Effect,
            theme,
        },
        play::{Opening, PlayView, Staging, Starting, Table},
    },
};
use egui::Ui;
use std::time::Duration;

#[derive(Default)]
pub struct PairsView {
    /// The first tile of a pair, by where it will be once all has slid.
    picked: Option<Pos>,
    /// Why the last pair was refused.
    refusal: Option<String>,
    missed: Option<Missed>,
    cards: Cards,
    free_pairs: Cached<u64, Option<usize>>,
    at_rest: Cached<u64, Picture>,
}

/// Two tiles that did not match. They are timed here, so that they can be read at any speed of animation.
struct Missed {
    tiles: [(Pos, Tile); 2],
    /// When they turn back, once they have been shown.
    until: Option<f64>,
}

fn is_on_the_clock(table: &Table<Board>) -> bool {
    table.person_to_act().is_some() && table.view.position.is_live()
}

fn is_covered(table: &Table<Board>) -> bool {
    is_on_the_clock(table) && table.view.is_paused
}

impl PairsView {
    fn turn(&mut self, tile: Option<Pos>, table: &mut Table<Board>, context: &mut Context) {
        self.missed = None;
        let shown = table.view.events.len();
        if let Some(tile) = tile.filter(|_| tile != table.view.position.turned)
            && table.choose(Choice::turning(tile), context)
        {
            table.show_from(shown);
            // At once, or the first tile would turn back for a frame.
            self.begin(&table.view, shown);
        }
    }

    /// The two tiles that are about to turn back.
    fn missed_tiles(&mut self, table: &Table<Board>, ctx: &egui::Context) -> Option<[(Pos, Tile); 2]> {
        if table.is_review() {
            return if let Some(&Event::Missed(tiles)) = table.view.events.last() { Some(tiles) } else { None };
        }
        let Missed { tiles, until } = self.missed.as_mut()?;
        let design = &table.view.board.design;
        let seconds = f64::from(design.showing(tiles[1].1).seconds_to_read());
        let left = *until.get_or_insert(ctx.time() + seconds) - ctx.time();
        if left <= 0.0 {
            self.missed = None;
            return None;
        }
        ctx.request_repaint_after(Duration::from_secs_f64(left));
        Some(*tiles)
    }

    fn marks_ui(&mut self, surface: &Surface, table: &Table<Board>, ctx: &egui::Context) {
        let (look, missed) = (scene::look(table), self.missed_tiles(table, ctx));
        let mut marks = scene::marks(table, self.picked);
        if let Some(tiles) = missed {
            scene::face_up(&mut marks, look, tiles, theme::WRONG);
        }
        surface.paint(&marks);
        surface.paint_cursor();
        let Some(cell) = surface.cell() else { return };
        let turned = missed.into_iter().flatten().find(|&(pos, _)| pos == cell).map(|(_, tile)| tile);
        if let Some(text) = turned.or(table.view.position.tile(cell)).and_then(|tile| look.long_text(tile)) {
            full_text::show(ctx, text, surface.screen_from_board * look.cell(cell).center_bottom());
        }
    }

    fn begin_again(&mut self, ruling: Ruling, table: &mut Table<Board>, context: &mut Context) {
        table.catch_up();
        table.rule(ruling, context);
        table.set_paused(false);
        (self.picked, self.missed) = (None, None);
    }

    fn pick(&mut self, tile: Option<Pos>, table: &mut Table<Board>, context: &mut Context) {
        self.refusal = None;
        let Some((first, second)) = self.picked.zip(tile).filter(|(first, second)| first != second) else {
            self.picked = tile.filter(|_| tile != self.picked);
            return context.sound(Effect::Step);
        };
        let shown = table.view.events.len();
        match table.try_choose(Choice::matching(first, second)) {
            Ok(()) => {
                table.show_from(shown);
                self.picked = None;
            }
            Err(illegal) => {
                (self.refusal, self.picked) = (Some(illegal.to_string()), Some(second));
                context.sound(Effect::Refuse);
            }
        }
    }
}

impl Staging for PairsView {
    type Game = Board;

    fn sound(event: &Event) -> Option<Effect> {
        Some(match event {
            Event::Matched { .. } => Effect::Match,
            Event::Turned(_) | Event::Missed(_) => Effect::Step,
            Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted => Effect::Dice,
            Event::Stuck => Effect::Refuse,
            Event::Cleared { .. } => Effect::Win,
            Event::Lost { .. } => Effect::Lose,
        })
    }

    fn begin(&mut self, view: &View<Board>, event: usize) {
        self.missed =
            if let Event::Missed(tiles) = view.events[event] { Some(Missed { tiles, until: None }) } else { None };
        if !matches!(view.events[event], Event::Matched { .. }) {
            (self.picked, self.refusal, self.cards.going_on) = (None, None, false);
        }
    }

    fn holds(&self, view: &View<Board>, is_caught_up: bool) -> bool {
        is_caught_up && view.position.cleared_stage().is_some() && !self.cards.going_on
    }
}

impl PlayView for PairsView {
    const SPACE_PANS: bool = false;

    fn page(table: &Table<Board>) -> usize {
        table.view.position.stage
    }

    fn places(_: &Board, event: &Event) -> Cells {
        match *event {
            Event::Matched { tiles, .. } | Event::Missed(tiles) => tiles.map(|(pos, _)| pos).into(),
            Event::Turned(pos) => [pos].into(),
            _ => Cells::new(),
        }
    }

    fn update(&mut self, table: &mut Table<Board>, context: &mut Context) {
        table.set_viewer(Some(Seat(0)));
        self.cards.scores.update(table, context);
        if is_on_the_clock(table) && !table.view.is_paused {
            let score = table.view.record;
            let next_second =
                (1000 - score.total_millis % 1000).min(score.millis_left.map_or(1000, |left| left % 1000));
            context.egui.request_repaint_after(Duration::from_millis(next_second + 20));
        }
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let covered = is_covered(table);
        if is_on_the_clock(table) && !covered {
            for point in surface.clicks() {
                // The keyboard names a cell, whatever is sliding through it; the pointer aims at what is seen.
                let seen = scene::tile_at(table, point).filter(|_| surface.cursor.is_none());
                let at_rest =
                    Some(cell_of(point)).filter(|&pos| table.view.position.tiles.cells().get(pos).is_some_and(is_tile));
                match table.view.position.is_face_down {
                    true => self.turn(seen.or(at_rest), table, context),
                    false => self.pick(seen.or(at_rest), table, context),
                }
            }
            self.picked.take_if(|_| ui.input(|input| input.key_pressed(egui::Key::Escape)));
        }
        match table.is_caught_up() {
            true => surface.paint(self.at_rest.get(table.revision(), || scene::board(table))),
            false => surface.paint(&scene::board(table)),
        }
        if !covered {
            self.marks_ui(surface, table, ui.ctx());
        }
        match &self.refusal {
            _ if !table.view.players[0].is_person() => {
                surface.banner("Watching a solution. P pauses, and F5 goes back to Design.", theme::BANNER)
            }
            _ if table.is_working() => surface.banner("Dealing…", theme::BANNER),
            Some(refusal) if !covered => surface.banner(refusal, theme::WRONG.darker(0.15)),
            _ => {}
        }
        self.cards.ui(surface, covered, table, context);
    }

    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        let seen = &table.view.position;
        let has_faces = !matches!(seen.phase, Phase::Dealing { .. }) && !is_covered(table);
        let can_count = has_faces && !seen.is_face_down && seen.tiles.join == Join::Path;
        let free_pairs = *self.free_pairs.get(table.revision(), || can_count.then(|| seen.tiles.pairs().count()));
        if let Some(stage) = side::stage_ui(ui, table) {
            self.begin_again(Ruling::Stage(stage), table, context);
        }
        side::show(ui, table, free_pairs, |command| self.can(command, table), context);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        match command {
            Command::Hint => Ok(table.permits_hint()?),
            Command::Shuffle if table.view.position.tiles.join == Join::Anywhere => Err(Unavailable::Hidden),
            Command::Shuffle => Ok(table.permits(&Choice::Shuffle)?),
            Command::Restart | Command::Redeal => {
                only_if(table.view.players[0].is_person() && !table.is_working(), "No stage is being played.")?;
                Ok(table.permits_ruling(Ruling::Restart)?)
            }
            Command::Leaderboard => Ok(()),
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, table: &mut Table<Board>, context: &mut Context) {
        match command {
            Command::Leaderboard => self.cards.scores.is_open = true,
            Command::Hint => table.ask_for_hint(context),
            Command::Shuffle => {
                table.choose(Choice::Shuffle, context);
            }
            Command::Restart => self.begin_again(Ruling::Restart, table, context),
            _ => self.begin_again(Ruling::Stage(table.view.position.stage), table, context),
        }
    }

    fn undone(&mut self) {
        (self.picked, self.refusal, self.missed) = (None, None, None);
    }
}

impl Starting for PairsView {
    const HAS_SEATS: bool = false;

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
