//! The app with no window, for timing its frames.

use super::{
    command::Command,
    context::Env,
    kit::{
        ON_A_THREAD,
        dialogs::NativeDialogs,
        sound::{Effect, Speaker},
    },
    shell::App,
};
use crate::games::AnyDesign;
use egui::{ClippedPrimitive, Event, Pos2, RawInput, Rect, vec2};
use std::path::Path;

pub struct Headless {
    ctx: egui::Context,
    app: App,
}

struct Silence;

impl Speaker for Silence {
    fn play(&self, _: Effect) {}
}

impl Headless {
    pub fn new(design: AnyDesign, play: bool, data_folder: &Path) -> Self {
        let (ctx, dialogs, speaker) = (egui::Context::default(), Box::new(NativeDialogs::default()), Box::new(Silence));
        let env = Env {
            data_folder: data_folder.to_owned(),
            dialogs,
            speaker,
            today: String::new,
            seed: || 1,
            spawn: ON_A_THREAD,
            playtest_limit: u64::MAX,
        };
        let mut app = App::new(&ctx, env, None, false);
        app.show_design(design, true, None, play);
        Self { ctx, app }
    }

    /// Lays out and tessellates one frame of the usual window, with the pointer moving over the board.
    pub fn frame(&mut self) -> Vec<ClippedPrimitive> {
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(1320.0, 820.0));
        let pointer = screen.center() + vec2((self.ctx.cumulative_frame_nr() % 100) as f32 - 50.0, 0.0);
        let input =
            RawInput { screen_rect: Some(screen), events: vec![Event::PointerMoved(pointer)], ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.background();
            self.app.frame(ui);
        });
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point)
    }

    /// Whether a game has been set up, and waits for a person.
    pub fn awaits_a_move(&self) -> bool {
        [Command::Roll, Command::Restart].into_iter().any(|command| self.app.can(command).is_ok())
    }
}
