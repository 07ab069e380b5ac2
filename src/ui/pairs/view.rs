//! Playing pairs: picking tiles, the clock, and help.

use super::{scene, scores::Scores, side};
use crate::{
    engine::{Level, Playthrough, Pos},
    games::pairs::{Action, Board, Event, Pair, Penalty, Phase, is_tile},
    picture::Picture,
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        context::Context,
        kit::{
            Cached, Job,
            canvas::{Surface, cell_of},
            sound::Effect,
            theme,
        },
        play::{PlayView, Table},
    },
};
use egui::Ui;
use std::time::Duration;

#[derive(Default)]
pub struct PairsView {
    /// The first tile of a pair, by where it will be once all has slid.
    picked: Option<Pos>,
    /// A hint, and the position that it is for. Its action carries the rest of the solver's line.
    hint: Option<(u64, Action)>,
    hinting: Option<Job<(u64, Action)>>,
    /// Why the last pair was refused.
    refusal: Option<String>,
    /// The player has asked for the next stage.
    pub(super) going_on: bool,
    /// Whether the clock ran when the last frame ended.
    ticking: bool,
    had_focus: bool,
    pub(super) scores: Scores,
    pub(super) pairs_available: Cached<u64, usize>,
    at_rest: Cached<u64, Picture>,
}

/// The stage that has just been cleared, while the next waits to be dealt.
pub fn between_stages(table: &Table<Board>) -> Option<usize> {
    let state = table.game.state();
    (matches!(state.phase, Phase::Dealing { .. }) && state.tiles.left() == 0).then_some(state.stage)
}

pub fn is_watching(table: &Table<Board>) -> bool {
    !table.game.players()[0].is_person()
}

/// The milliseconds left on a countdown.
pub fn time_left(table: &Table<Board>) -> Option<u64> {
    let seconds = table.game.board().design.stages[table.game.state().stage].seconds?;
    Some((u64::from(seconds) * 1000).saturating_sub(table.game.record.try_millis.into()))
}

pub fn hints_left(table: &Table<Board>) -> u32 {
    table.game.board().design.stages[table.game.state().stage].hints.saturating_sub(table.game.record.hints_used)
}

impl PairsView {
    fn hinted(&self, table: &Table<Board>) -> Option<(Pair, &Action)> {
        match &self.hint {
            Some((position, action @ Action::Match { pair, .. })) if *position == table.position() => {
                Some((*pair, action))
            }
            _ => None,
        }
    }

    fn pick(&mut self, tile: Option<Pos>, table: &mut Table<Board>, context: &mut Context) {
        self.refusal = None;
        let Some((first, second)) = self.picked.zip(tile).filter(|(first, second)| first != second) else {
            self.picked = tile.filter(|_| tile != self.picked);
            return context.sound(Effect::Step);
        };
        let hinted =
            self.hinted(table).filter(|(pair, _)| *pair == Pair::new(first, second)).map(|(_, action)| action.clone());
        let shown = table.game.events().len();
        match table.try_act(hinted.unwrap_or(Action::matching(first, second))) {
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

    fn run_clock(&mut self, table: &mut Table<Board>, seconds: f32, context: &mut Context) {
        let (ctx, stage) = (context.egui.clone(), table.game.state().stage);
        let playing = table.person_to_act().is_some() && table.game.state().is_live();
        if self.ticking && playing {
            table.record_mut().tick(stage, (seconds * 1000.0).round() as u32);
        }
        // A stopped clock must hide the board, or stopping it would be a way to think for free.
        let has_focus = ctx.input(|input| input.viewport().focused != Some(false));
        let lost_focus = std::mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        table.paused |= playing && (lost_focus || ctx.memory(|memory| memory.top_modal_layer().is_some()));
        self.ticking = playing && !table.paused;
        if self.ticking && time_left(table) == Some(0) {
            table.act(Action::Timeout, context);
        } else if self.ticking {
            ctx.request_repaint_after(Duration::from_millis(1020 - u64::from(table.game.record.try_millis % 1000)));
        }
    }

    fn charge(table: &mut Table<Board>, penalty: Penalty) {
        let stage = table.game.state().stage;
        table.record_mut().charge(stage, penalty);
    }
}

impl PlayView for PairsView {
    type Game = Board;

    const HAS_SEATS: bool = false;
    const SPACE_PANS: bool = false;
    const NO_UNDO: &'static str = "No pair has been taken since the tiles were laid out.";

    fn staging(event: &Event) -> (f32, Option<Effect>) {
        match event {
            Event::Matched { .. } => (0.55, Some(Effect::Match)),
            Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted => (0.3, Some(Effect::Dice)),
            Event::Stuck => (0.0, Some(Effect::Refuse)),
            Event::Cleared { .. } => (1.3, Some(Effect::Win)),
            Event::Lost { .. } => (0.3, Some(Effect::Lose)),
        }
    }

    fn begin(&mut self, event: &Event, _: &Table<Board>) {
        if !matches!(event, Event::Matched { .. }) {
            (self.picked, self.refusal, self.going_on) = (None, None, false);
        }
    }

    fn holds(&self, table: &Table<Board>) -> bool {
        table.is_caught_up() && between_stages(table).is_some() && !self.going_on
    }

    fn page(table: &Table<Board>) -> usize {
        table.game.state().stage
    }

    fn update(&mut self, table: &mut Table<Board>, seconds: f32, context: &mut Context) {
        self.hint = Job::finish(&mut self.hinting).and_then(Result::ok).or(self.hint.take());
        self.run_clock(table, seconds, context);
        self.scores.update(table, context);
    }

    fn board_ui(&mut self, ui: &mut Ui, surface: &Surface, table: &mut Table<Board>, context: &mut Context) {
        let hidden = table.paused && !is_watching(table) && table.game.state().is_live();
        if !hidden && table.person_to_act().is_some() && table.game.state().is_live() {
            for point in surface.clicks() {
                // The keyboard names a cell, whatever is sliding through it; the pointer aims at what is seen.
                let seen = scene::tile_at(table, point).filter(|_| surface.cursor.is_none());
                let at_rest =
                    Some(cell_of(point)).filter(|&pos| table.game.state().tiles.cells().get(pos).is_some_and(is_tile));
                self.pick(seen.or(at_rest), table, context);
            }
            self.picked.take_if(|_| ui.input(|input| input.key_pressed(egui::Key::Escape)));
        }
        if hidden {
            surface.paint(&scene::covered(table));
        } else {
            match table.is_caught_up() {
                true => surface.paint(self.at_rest.get(table.position(), || scene::board(table))),
                false => surface.paint(&scene::board(table)),
            }
            surface.paint(&scene::marks(table, self.picked, self.hinted(table).map(|(pair, _)| pair)));
            surface.paint_cursor();
        }
        match &self.refusal {
            _ if is_watching(table) => {
                surface.banner("Watching a solution. P pauses, and F5 goes back to Design.", theme::NEWS)
            }
            _ if table.is_working() => surface.banner("Dealing…", theme::NEWS),
            Some(refusal) if !hidden => surface.banner(refusal, theme::WRONG.darker(0.15)),
            _ => {}
        }
        self.cards_ui(surface, hidden, table, context);
    }

    fn side_ui(&mut self, ui: &mut Ui, table: &mut Table<Board>, context: &mut Context) {
        side::show(ui, self, table, context);
    }

    fn can(&self, command: Command, table: &Table<Board>) -> Availability {
        let state = table.game.state();
        let dealt = only_if(
            !matches!(state.phase, Phase::Dealing { .. } | Phase::Won)
                && !table.is_working()
                && !table.is_review()
                && !is_watching(table),
            "No stage is being played.",
        );
        let live = dealt
            .clone()
            .and(only_if(state.is_live(), "The stage is lost."))
            .and(only_if(!table.paused, "The game is paused."));
        match command {
            Command::Hint => live
                .and(only_if(state.phase == Phase::Playing, "No pair is left."))
                .and(only_if(hints_left(table) > 0, "No hint is left.")),
            Command::Shuffle => live.and(only_if(state.shuffles_left > 0, "No shuffle is left.")),
            Command::Restart | Command::Redeal => dealt,
            Command::Leaderboard => Ok(()),
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, table: &mut Table<Board>, context: &mut Context) {
        match command {
            Command::Leaderboard => self.scores.is_open = true,
            Command::Hint if self.hinted(table).is_some() || self.hinting.is_some() => {}
            Command::Hint => {
                let (position, think) = (table.position(), table.game.thinking(Level::default()));
                self.hinting = Some(context.jobs.once("The hint", move |_| (position, think())));
                Self::charge(table, Penalty::Hint);
            }
            Command::Shuffle => {
                table.act_later(Action::Shuffle(None), context);
                Self::charge(table, Penalty::Shuffle);
            }
            _ => {
                table.catch_up();
                table.act(
                    if command == Command::Restart { Action::Restart } else { Action::Stage(table.game.state().stage) },
                    context,
                );
                table.record_mut().begin_try();
                (table.paused, self.picked) = (false, None);
            }
        }
    }

    fn can_undo(&self, table: &Table<Board>) -> Availability {
        only_if(table.game.state().is_live() && !table.is_working(), "The stage is over.")
            .and(only_if(!table.paused, "The game is paused."))
    }

    fn undone(&mut self, table: &mut Table<Board>) {
        (self.picked, self.refusal) = (None, None);
        Self::charge(table, Penalty::Undo);
    }

    fn skip_to_page(game: &mut Playthrough<Board>, page: usize) {
        game.record.unranked = game.act(Action::Stage(page)).is_ok();
    }
}
