//! The app's state, and what it does in each frame.

use super::{
    files::disk_worker::{DiskTask, DiskWorker},
    held_keys::HeldKeys,
    intent::{Intent, Purpose, Waiting},
    open::Open,
    projector::Projector,
    prompt::Prompt,
    start::gallery::Gallery,
};
use crate::{
    engine::words,
    language::{Message, message},
    picture::print::Setup,
    store::{
        recovery::Leftover,
        settings::{Settings, Theme},
    },
    ui::{
        context::{Context, Env, Request},
        kit::{JobFailure, Jobs, keyboard, theme},
        workspace::{Mode, Workspace},
    },
};
use std::{collections::VecDeque, path::PathBuf, time::Duration};

const TOAST_SECONDS: f64 = 4.0;

pub struct App {
    pub context: Context,
    pub open: Option<Open>,
    pub(super) gallery: Gallery,
    /// What earlier runs left to recover.
    pub(super) leftovers: Vec<Leftover>,
    /// Questions and messages, shown one at a time.
    pub(super) prompts: VecDeque<Prompt>,
    pub(super) waiting: Option<Waiting>,
    /// The next picture is likely to be beside it.
    pub(super) last_picture: Option<PathBuf>,
    /// The print dialog opens as it was left.
    pub(super) print_setup: Setup,
    pub(super) disk: DiskWorker,
    pub(super) disk_failure_told: bool,
    /// A message, and the time at which it goes.
    pub(super) toast: Option<(Message, f64)>,
    /// As they are on disk.
    stored_settings: Settings,
    /// Each is told once, since the next edit is likely to bring it again.
    failures_told: Vec<JobFailure>,
    pub(super) held_keys: HeldKeys,
    window_title: String,
    projector: Projector,
    pub(super) quitting: bool,
}

impl App {
    pub fn new(ctx: &egui::Context, env: Env, file: Option<PathBuf>, play: bool) -> Self {
        theme::install(ctx);
        let loaded = Settings::load(&env.data_folder);
        let settings = loaded.value;
        let mut app = Self {
            disk: DiskWorker::new(ctx, env.data_folder.clone()),
            stored_settings: settings.clone(),
            context: Context {
                egui: ctx.clone(),
                jobs: Jobs::new(ctx, env.spawn),
                env,
                settings,
                requests: Vec::new(),
                seated: Default::default(),
            },
            open: None,
            gallery: Gallery::default(),
            leftovers: Vec::new(),
            prompts: VecDeque::new(),
            waiting: None,
            last_picture: None,
            print_setup: Setup::default(),
            disk_failure_told: false,
            toast: None,
            failures_told: Vec::new(),
            held_keys: HeldKeys::default(),
            window_title: String::new(),
            projector: Projector::default(),
            quitting: false,
        };
        if !loaded.notes.is_empty() {
            app.tell(message!("shell-settings-unread"), loaded.notes);
        }
        if let Some(path) = file {
            app.open_file(&path, play);
        }
        app
    }

    /// The work that goes on even while the window is hidden.
    pub fn background(&mut self) {
        let ctx = self.context.egui.clone();
        if ctx.input(|input| input.viewport().close_requested()) && !self.quitting {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            self.waiting = None;
            self.prompts.retain(|prompt| !matches!(prompt, Prompt::Guests(_) | Prompt::Unsaved(_)));
            self.attempt(Intent::Quit);
            if !self.quitting {
                come_forward(&ctx);
            }
        }
        self.poll_waiting();
        self.tell_failures();
        self.keep_safe();
    }

    #[cfg(test)]
    pub fn is_working_on_a_file(&self) -> bool {
        !matches!(self.waiting, None | Some(Waiting::Dialog(..)))
    }

    /// The open design, if it is in this mode.
    pub(super) fn workspace_in(&self, mode: Mode) -> Option<&dyn Workspace> {
        self.open.as_ref().map(|open| &*open.workspace).filter(|workspace| workspace.mode() == mode)
    }

    fn tell_failures(&mut self) {
        for failure in self.context.jobs.take_failures() {
            if !self.failures_told.contains(&failure) {
                self.tell(message!("shell-went-wrong"), [failure.message(), message!("shell-fault-advice")]);
                self.failures_told.push(failure);
            }
        }
    }

    pub fn frame(&mut self, ui: &mut egui::Ui) {
        let ctx = ui.ctx().clone();
        ctx.set_theme(match self.context.settings.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        crate::ui::kit::speech::set(self.context.language());
        self.held_keys.drop_repeats(&ctx);
        keyboard::watch(&ctx);
        let covered = !self.prompts.is_empty()
            || self.waiting.is_some()
            || ctx.memory(|memory| memory.top_modal_layer().is_some());
        self.read_drops(&ctx, covered);
        if !covered {
            self.read_shortcuts(&ctx);
        }
        self.projector.fit(&ctx, self.is_projecting());
        self.top_bar_ui(ui);
        match &mut self.open {
            Some(open) => open.workspace.ui(ui, &mut self.context),
            None => self.start_ui(ui),
        }
        self.prompts_ui(&ctx);
        self.serve_requests();
        self.toast_ui(&ctx);
        self.show_title(&ctx);
        self.store_settings(&ctx);
        self.keep_safe();
        // Tab must be able to reach a control that is scrolled out of sight.
        if let Some(focused) = ctx
            .memory(|memory| memory.focused())
            .and_then(|id| ctx.read_response(id))
            .filter(egui::Response::gained_focus)
        {
            focused.scroll_to_me(None);
        }
    }

    /// Results stay on show while more are pasted or dropped.
    fn read_drops(&mut self, ctx: &egui::Context, covered: bool) {
        let shows_results = self.waiting.is_none() && matches!(self.prompts.front(), Some(Prompt::Results(_)));
        if shows_results {
            let pasted =
                |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
            for text in ctx.input(|input| Vec::from_iter(input.events.iter().filter_map(pasted))) {
                self.take_pasted_homework(&text);
            }
        }
        let paths =
            ctx.input(|input| Vec::from_iter(input.raw.dropped_files.iter().map(|file| file.path().to_owned())));
        let Some(path) = paths.first() else { return };
        if !covered && self.drop_pictures(paths.clone())
            || (shows_results || !covered) && self.take_dropped_homework(&paths)
        {
            return;
        }
        match self.prompts.front() {
            Some(&Prompt::List(_, wanted)) if self.waiting.is_none() => self.open_list(path, wanted),
            _ if !covered => self.open_dropped(path.clone()),
            _ => {}
        }
    }

    fn serve_requests(&mut self) {
        while !self.context.requests.is_empty() {
            self.context.egui.request_repaint();
            for request in std::mem::take(&mut self.context.requests) {
                match request {
                    Request::Run(command) => self.run(command),
                    Request::Toast(text) => self.toast = Some((text, self.context.egui.time() + TOAST_SECONDS)),
                    Request::Alert(text) => self.tell(message!("shell-went-wrong"), [text]),
                    Request::ImportList(text) => self.paste_list(text),
                    Request::SaveRows(rows) => self.ask_for_file(Purpose::SaveRows(rows)),
                    Request::Photo(size) => self.ask_for_file(Purpose::Photo(size)),
                }
            }
        }
    }

    fn toast_ui(&mut self, ctx: &egui::Context) {
        self.toast.take_if(|(_, until)| *until <= ctx.time());
        let Some((text, until)) = &self.toast else { return };
        ctx.request_repaint_after(Duration::from_secs_f64(until - ctx.time()));
        let text = self.context.language().say(text);
        let area = egui::Area::new(egui::Id::unique(("toast", &text)))
            .order(egui::Order::Tooltip)
            .interactable(false)
            .fade_in(false);
        area.anchor(egui::Align2::CENTER_BOTTOM, [0.0, -140.0]).default_width(520.0).show(ctx, |ui| {
            let frame =
                egui::Frame::popup(ui.style()).fill(theme::colour32(theme::BANNER)).inner_margin(egui::vec2(14.0, 9.0));
            frame.show(ui, |ui| ui.colored_label(egui::Color32::WHITE, words::shorten(&text, 400)));
        });
    }

    pub fn title(&self) -> String {
        let named = |open: &Open| {
            format!("{}{} – Gridsmith", open.name(self.context.language()), if open.is_modified() { " •" } else { "" })
        };
        self.open.as_ref().map_or("Gridsmith".into(), named).replace(char::is_control, " ")
    }

    fn show_title(&mut self, ctx: &egui::Context) {
        let title = self.title();
        if title != self.window_title {
            ctx.send_viewport_cmd(egui::ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }

    fn store_settings(&mut self, ctx: &egui::Context) {
        if self.context.settings != self.stored_settings && !ctx.egui_is_using_pointer() {
            self.stored_settings = self.context.settings.clone();
            self.disk.send(DiskTask::Settings(self.stored_settings.clone()));
        }
    }
}

/// A window can be closed from the task bar while it is minimised or covered, where a question would go unseen.
fn come_forward(ctx: &egui::Context) {
    ctx.send_viewport_cmd(egui::ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(egui::ViewportCommand::Focus);
    // Wayland allows neither of those.
    ctx.send_viewport_cmd(egui::ViewportCommand::RequestUserAttention(egui::UserAttentionType::Critical));
}

impl eframe::App for App {
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        self.background();
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
