//! The app with no window, for timing its frames.

use super::{
    command::Command,
    context::Env,
    kit::{ON_A_THREAD, dialogs},
    shell::App,
};
use crate::{
    games::{AnyDesign, Kind},
    host::Network,
};
use egui::{ClippedPrimitive, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, pos2, vec2};
use std::path::Path;

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1320.0, 820.0));

pub struct Headless {
    ctx: egui::Context,
    app: App,
}

impl Headless {
    pub fn new(design: AnyDesign, play: bool, data_folder: &Path) -> Self {
        let ctx = egui::Context::default();
        let env = Env {
            system_language: crate::language::Language::english(),
            data_folder: data_folder.to_owned(),
            dialogs: dialogs::native(None),
            speaker: Box::new(drop),
            today: String::new,
            now: String::new,
            seed: || 1,
            spawn: ON_A_THREAD,
            playtest_limit: u64::MAX,
            has_time_limits: true,
            network: Network::loopback(),
        };
        let mut app = App::new(&ctx, env, None, false);
        app.context.seated = Kind::ALL.into();
        app.show_design(design, true, None, play);
        Self { ctx, app }
    }

    /// Lays out and tessellates one frame of the usual window, with the pointer moving over the board.
    pub fn frame(&mut self) -> Vec<ClippedPrimitive> {
        let pointer = SCREEN.center() + vec2((self.ctx.cumulative_frame_nr() % 100) as f32 - 50.0, 0.0);
        self.frame_with(Event::PointerMoved(pointer))
    }

    /// One frame, in which this is typed.
    pub fn type_text(&mut self, text: &str) -> Vec<ClippedPrimitive> {
        self.frame_with(Event::Text(text.into()))
    }

    /// Clicks the first text in the window that has these words in it, and tells whether there is one.
    pub fn click(&mut self, words: &str) -> bool {
        let found = self.run(Event::PointerGone).shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains(words) => Some(text.visual_bounding_rect().center()),
            _ => None,
        });
        let Some(pos) = found else { return false };
        self.run(Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.run(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
        }
        true
    }

    fn frame_with(&mut self, event: Event) -> Vec<ClippedPrimitive> {
        let output = self.run(event);
        self.ctx.tessellate(output.shapes, output.pixels_per_point)
    }

    fn run(&mut self, event: Event) -> FullOutput {
        let input = RawInput { screen_rect: Some(SCREEN), events: vec![event], ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.background();
            self.app.frame(ui);
        });
        output.textures_delta.clear();
        output
    }

    /// Whether a game has been set up, and waits for a person.
    pub fn awaits_a_move(&self) -> bool {
        [Command::Roll, Command::Restart].into_iter().any(|command| self.app.can(command).is_ok())
    }
}
