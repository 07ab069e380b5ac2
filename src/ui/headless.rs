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
use crate::host::Network;
use egui::{ClippedPrimitive, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, pos2, vec2};
use std::path::Path;

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1320.0, 820.0));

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
            network: Network::loopback(),
        };
        let mut app = App::new(&ctx, env, None, false);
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
#[cfg(test)]
#[test]
#[ignore]
fn zz_frames() {
    use crate::games::{Listed, race};
    let which = std::env::var("W").unwrap();
    let design = if which == "big" {
        race::Board::wrap(busy_race())
    } else {
        crate::store::shipped::all().into_iter().map(|d| d.0).find(|d| d.title().contains(&which)).unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let mut app = Headless::new(design, std::env::var("PLAY").is_ok(), folder.path());
    for _ in 0..150 {
        app.frame();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let f = app.frame();
    println!(
        "prims {} verts {}",
        f.len(),
        f.iter()
            .map(|p| if let egui::epaint::Primitive::Mesh(m) = &p.primitive { m.vertices.len() } else { 0 })
            .sum::<usize>()
    );
    std::thread::Builder::new().name("frames".into()).spawn(|| ()).unwrap();
    let mut t: Vec<_> = (0..300)
        .map(|_| {
            let t = std::time::Instant::now();
            app.frame();
            t.elapsed()
        })
        .collect();
    t.sort();
    println!("{:?} {:?}", t[15], t[150]);
}
#[cfg(test)]
fn busy_race() -> crate::games::race::Design {
    use crate::games::race::{Card, CardAt, Cell, CoinSet, Coins, Design, Jump, MAX_SIDE};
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
