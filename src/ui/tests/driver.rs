//! Works the app through its labels, its board and the keyboard.

use crate::{
    engine::{Control, Level, Player, Playthrough, Pos, Stop},
    games::{AnyDesign, Kind, Listed, testing::Scripted},
    host::Network,
    picture::centre,
    store::{game_file::SavedGame, settings::Speed},
    ui::{
        command::Command,
        context::Env,
        kit::{ON_A_THREAD, Spawn, dialogs::FileQuestion, sound::Effect},
        shell::App,
        workspace::Workspace,
    },
};
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Shape};
use egui_kittest::{Harness, Node, kittest::NodeT};
use std::{
    cell::RefCell,
    collections::VecDeque,
    fs,
    path::PathBuf,
    rc::Rc,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
pub const FRAME_SECONDS: f32 = 0.05;

/// What lies outside the window, and outlasts it.
pub struct World {
    folder: TempDir,
    spawn: Spawn,
    playtest_limit: u64,
    /// For the coming file dialogs. With none left, a dialog is cancelled.
    pub answers: RefCell<VecDeque<PathBuf>>,
    pub questions: RefCell<Vec<FileQuestion>>,
    pub sounds: RefCell<Vec<Effect>>,
    pub clipboard: RefCell<String>,
}

pub struct Window {
    pub harness: Harness<'static, App>,
    pub world: Rc<World>,
}

impl Window {
    /// On the start screen, with animation off.
    pub fn new() -> Self {
        Self::with_jobs(ON_A_THREAD, u64::MAX)
    }

    /// With every job done on the spot, so that the same input always gives the same frames.
    pub fn repeatable(playtest_games: u64) -> Self {
        Self::with_jobs(|work| work(), playtest_games)
    }

    fn with_jobs(spawn: Spawn, playtest_limit: u64) -> Self {
        let (folder, (answers, questions, sounds, clipboard)) = (TempDir::new().unwrap(), Default::default());
        Self::in_world(Rc::new(World { folder, spawn, playtest_limit, answers, questions, sounds, clipboard }), None)
    }

    fn in_world(world: Rc<World>, file: Option<PathBuf>) -> Self {
        let (asked, heard) = (world.clone(), world.clone());
        let env = Env {
            system_language: crate::language::Language::english(),
            data_folder: world.folder.path().join("data"),
            dialogs: Box::new(move |jobs, question| {
                asked.questions.borrow_mut().push(question.clone());
                let answer = asked.answers.borrow_mut().pop_front();
                jobs.once(crate::language::message!("job-file-dialog"), |_| answer)
            }),
            speaker: Box::new(move |effect| heard.sounds.borrow_mut().push(effect)),
            today: || "2030-01-02".into(),
            now: || "2030-01-02 09:30:00".into(),
            seed: || 7,
            spawn: world.spawn,
            playtest_limit: world.playtest_limit,
            has_time_limits: false,
            network: Network::loopback(),
        };
        let builder = Harness::builder().with_size([1320.0, 820.0]).with_step_dt(FRAME_SECONDS);
        let mut harness = builder
            .with_wait_for_pending_images(false)
            .build_eframe(|creation| App::new(&creation.egui_ctx, env, file, false));
        harness.state_mut().context.settings.speed = Speed::Instant;
        harness.state_mut().context.seated = Kind::ALL.into();
        Self { harness, world }
    }

    pub fn editing(design: AnyDesign) -> Self {
        let mut window = Self::new();
        window.app().show_design(design, true, None, false);
        window.settle();
        window
    }

    /// In a saved game among some people and then some computers, after these actions.
    pub fn playing<G: Listed>(design: AnyDesign, people: usize, computers: usize, actions: &[&str]) -> Self {
        Self::seated::<G>(design, &[vec![true; people], vec![false; computers]].concat(), actions)
    }

    /// As `playing`, with whether each seat is a person. The first action may be a deal.
    pub fn seated<G: Listed>(design: AnyDesign, people: &[bool], actions: &[&str]) -> Self {
        let board = G::check(&G::unwrap(design).unwrap()).board.unwrap();
        let control = |is_person| if is_person { Control::Person } else { Control::Computer(Level::default()) };
        let seats = ["Ann", "Bob", "Cy", "Di"].into_iter().zip(people).zip(0..);
        let players =
            seats.map(|((name, &person), piece)| Player { name: name.into(), control: control(person), piece });
        let mut game = Playthrough::new(board, 7, players.collect()).unwrap();
        for action in actions {
            game.act_text(action).unwrap();
        }
        game.draw_set_up();
        let mut window = Self::new();
        SavedGame::of(&game).save(&window.path("game.json")).unwrap();
        window.open("game.json");
        window
    }

    /// Drops the app without quitting, and starts another on the same folders.
    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::in_world(self.world, None)
    }

    /// As `restart`, with a file named on the command line.
    pub fn restart_with(self, name: &str) -> Self {
        let file = self.path(name);
        drop(self.harness);
        Self::in_world(self.world, Some(file))
    }

    pub fn app(&mut self) -> &mut App {
        self.harness.state_mut()
    }

    pub fn workspace(&self) -> &dyn Workspace {
        &*self.harness.state().open.as_ref().expect("a design is open").workspace
    }

    pub fn design<G: Listed>(&self) -> G::Design {
        G::unwrap(self.workspace().design()).unwrap()
    }

    pub fn game<G: Listed>(&self) -> Playthrough<G> {
        self.workspace().game().expect("a game has begun").resume(&Stop::default()).unwrap()
    }

    pub fn title(&self) -> String {
        self.harness.state().title()
    }

    pub fn can(&self, command: Command) -> bool {
        self.harness.state().can(command).is_ok()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.world.folder.path().join(name)
    }

    /// One frame with these events.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.world.clipboard.replace(text.clone());
            }
        }
    }

    /// Lets new panels and dialogs find their size, and checks that every control has a name.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.frame([]);
            self.until("the work on a file", |window| !window.harness.state().is_working_on_a_file());
        }
        self.harness.check_accessibility();
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}; on screen: {:?}", self.texts());
            std::thread::sleep(Duration::from_millis(4));
            self.frame([]);
        }
    }

    /// All that is painted, or told to a screen reader.
    pub fn texts(&self) -> Vec<String> {
        fn painted(shape: &Shape) -> Vec<String> {
            match shape {
                Shape::Text(text) => vec![text.galley.text().to_owned()],
                Shape::Vec(shapes) => shapes.iter().flat_map(painted).collect(),
                _ => Vec::new(),
            }
        }
        let told = self
            .harness
            .root()
            .children_recursive()
            .flat_map(|node| [node.accesskit_node().label(), node.value()])
            .flatten();
        let mut texts: Vec<_> =
            told.chain(self.harness.output().shapes.iter().flat_map(|clipped| painted(&clipped.shape))).collect();
        texts.dedup();
        texts
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) {
        self.until(words, |window| window.shows(words));
        self.harness.check_accessibility();
    }

    /// The controls that can be used now.
    pub fn controls(&self) -> Vec<Node<'_>> {
        let usable = |node: &Node<'_>| {
            let node = node.accesskit_node();
            (egui::accessibility::is_input(node.role()) || node.role() == Role::Tab) && !node.is_disabled()
        };
        self.harness.root().children_recursive().filter(usable).collect()
    }

    pub fn controls_named(&self, label: &str) -> Vec<Node<'_>> {
        self.controls().into_iter().filter(|node| node.accesskit_node().label().unwrap_or_default() == label).collect()
    }

    /// Of several with one name, the one on top.
    pub fn control(&self, label: &str) -> Option<Node<'_>> {
        let height = |node: &Node<'_>| self.harness.ctx.layer_id_at(node.rect().center()).map(|layer| layer.order);
        self.controls_named(label).into_iter().max_by_key(height)
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.until(label, |window| window.control(label).is_some());
        self.control(label).unwrap().scroll_to_me();
        self.settle();
        let at = self.control(label).unwrap().rect().center();
        self.stroke(PointerButton::Primary, &[at]);
    }

    /// Replaces what a field holds.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.chord(Modifiers::COMMAND, Key::A);
        self.type_text(text);
        self.key(Key::Enter);
    }

    #[track_caller]
    pub fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    pub fn paste(&mut self, text: &str) {
        self.frame([Event::Paste(text.into())]);
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.frame([Event::Text(letter.into())]);
        }
    }

    pub fn tap(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame([Event::ModifiersChanged(modifiers), event(true)]);
        self.frame([event(false), Event::ModifiersChanged(Modifiers::NONE)]);
    }

    /// Holds a key down for long enough to repeat many times.
    pub fn hold(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame([Event::ModifiersChanged(modifiers)]);
        for _ in 0..12 {
            self.frame([event(true)]);
        }
        self.frame([event(false), Event::ModifiersChanged(Modifiers::NONE)]);
        self.settle();
    }

    /// Presses a key and keeps it down, or lets it go.
    pub fn set_key(&mut self, key: Key, pressed: bool) {
        self.frame([Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }]);
        self.settle();
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.tap(modifiers, key);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.chord(Modifiers::COMMAND, key);
    }

    pub fn run(&mut self, command: Command) {
        self.app().context.run(command);
        self.settle();
    }

    pub fn on_screen(&self, cell: Pos) -> Pos2 {
        self.workspace().screen_from_board().expect("the board is shown") * centre(cell)
    }

    pub fn button(&mut self, button: PointerButton, pos: Pos2, pressed: bool) {
        self.frame([
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE },
        ]);
    }

    /// Presses at the first point, and lets go at the last.
    pub fn stroke(&mut self, button: PointerButton, points: &[Pos2]) {
        self.frame([Event::PointerMoved(points[0])]);
        self.button(button, points[0], true);
        for &point in points[1..].iter() {
            self.frame([Event::PointerMoved(point)]);
        }
        self.button(button, points[points.len() - 1], false);
        self.settle();
    }

    pub fn drag(&mut self, from: Pos, to: Pos) {
        let (from, to) = (self.on_screen(from), self.on_screen(to));
        self.stroke(PointerButton::Primary, &[from, from.lerp(to, 0.5), to]);
    }

    pub fn click_cell(&mut self, cell: Pos) {
        self.stroke(PointerButton::Primary, &[self.on_screen(cell)]);
    }

    /// Does something that brings up a file dialog, and chooses this file in it.
    #[track_caller]
    pub fn choosing(&mut self, name: &str, ask: impl FnOnce(&mut Self)) {
        self.world.answers.borrow_mut().push_back(self.path(name));
        ask(self);
        self.until("the file dialog", |window| window.world.answers.borrow().is_empty() && !window.is_waiting());
        self.settle();
    }

    /// Does something that asks for a picture, and gives one of a single colour, uncropped.
    #[track_caller]
    pub fn choosing_picture(&mut self, colour: [u8; 3], ask: impl FnOnce(&mut Self)) {
        image::RgbImage::from_pixel(60, 40, colour.into()).save(self.path("picture.png")).unwrap();
        self.choosing("picture.png", ask);
        self.click("Use this picture");
    }

    /// Waits until some run has a recovery copy of this name that holds these words.
    #[track_caller]
    pub fn until_copied(&mut self, name: &str, words: &str) {
        self.until("the recovery copy", |window| {
            let runs = fs::read_dir(window.path("data/recovery")).into_iter().flatten().flatten();
            runs.flat_map(|run| fs::read_to_string(run.path().join(name))).any(|copy| copy.contains(words))
        });
    }

    pub fn is_waiting(&self) -> bool {
        self.shows("Choose a file in the other window")
    }

    #[track_caller]
    pub fn open(&mut self, name: &str) {
        self.choosing(name, |window| window.ctrl(Key::O));
    }

    #[track_caller]
    pub fn save_as(&mut self, name: &str) {
        self.choosing(name, |window| window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S));
    }
}
