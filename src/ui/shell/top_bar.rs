//! The menus, the design's name, and the switch between Design and Play.

use super::App;
use crate::{
    language::say,
    ui::{
        command::{Command, Entry, Menu, Unavailable},
        kit::{Icon, icons, speech::Speaks, text, theme, widgets},
        workspace::Mode,
    },
};
use egui::{Align, Button, Layout, Rect, RichText, Role, Sense, TextStyle, Ui, UiBuilder, WidgetInfo, vec2};

const NAME_SIZE: f32 = 13.5;
const LEAST_NAME_WIDTH: f32 = 90.0;

/// The buttons at the right end, from the right.
const IN_BOTH: &[(Command, Icon)] = &[(Command::HowToPlay, icons::ICON_HELP), (Command::Gallery, icons::ICON_HOME)];
const IN_DESIGN: &[(Command, Icon)] =
    &[(Command::Save, icons::ICON_SAVE), (Command::Redo, icons::ICON_REDO), (Command::Undo, icons::ICON_UNDO)];
const IN_PLAY: &[(Command, Icon)] = &[(Command::SaveGame, icons::ICON_SAVE)];

impl App {
    /// Whether a game has the whole screen.
    pub(super) fn is_projecting(&self) -> bool {
        self.is_on(Command::FullScreen) && self.workspace_in(Mode::Play).is_some()
    }

    pub(super) fn top_bar_ui(&mut self, ui: &mut Ui) {
        if !self.is_projecting() {
            let frame = theme::panel(ui).inner_margin(vec2(8.0, 6.0));
            egui::Panel::top("menus").exact_size(48.0).frame(frame).show(ui, |ui| self.bar_ui(ui));
        }
    }

    fn bar_ui(&mut self, ui: &mut Ui) {
        let bar = ui.max_rect();
        let menus = Rect::from_x_y_ranges(bar.x_range(), egui::Rangef::point(bar.center().y).expand(13.0));
        let menu_bar = |ui: &mut Ui| {
            self.menus_ui(ui);
            ui.cursor().left()
        };
        let end =
            ui.scope_builder(UiBuilder::new().max_rect(menus), |ui| egui::MenuBar::new().ui(ui, menu_bar).inner).inner;
        // Long names of menus push it out of the middle.
        let switch = Rect::from_center_size(bar.center(), vec2(220.0, 36.0));
        let switch = switch.translate(vec2((end + 12.0 - switch.left()).max(0.0), 0.0));
        let Some(open) = &self.open else { return };
        let mode = open.workspace.mode();
        let (design, play) = (say!(ui, "shell-mode-design"), say!(ui, "shell-mode-play"));
        let options = [(Mode::Design, design.as_str()), (Mode::Play, play.as_str())];
        let tabs = |ui: &mut Ui| widgets::tabs(ui, switch.size(), mode, &options);
        if ui.scope_builder(UiBuilder::new().max_rect(switch), tabs).inner.is_some_and(|chosen| chosen != mode) {
            self.context.run(Command::SwitchMode);
        }
        let (beside, can_invite) = (bar.with_min_x(switch.right() + 8.0), self.can(Command::Invite));
        let label = say!(ui, "shell-invite");
        let invite = widgets::button(&label).icon(icons::ICON_QR_CODE_2).unless(can_invite.err());
        let beside = UiBuilder::new().max_rect(beside).layout(Layout::left_to_right(Align::Center));
        let invite = ui.scope_builder(beside, |ui| invite.show(ui)).inner;
        if invite.clicked() {
            self.context.run(Command::Invite);
        }
        let invite = invite.on_hover_text(say!(ui, "shell-invite-hint"));
        let right = UiBuilder::new()
            .max_rect(bar.with_min_x(invite.rect.right() + 12.0))
            .layout(Layout::right_to_left(Align::Center));
        let (name, modified) = (open.heading(ui.language()), open.is_modified());
        ui.scope_builder(right, |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &(command, icon) in IN_BOTH.iter().chain(if mode == Mode::Design { IN_DESIGN } else { IN_PLAY }) {
                let available = self.can(command);
                self.context.icon_button(ui, command, icon, available);
            }
            ui.add_space(8.0);
            if modified {
                let mark =
                    if mode == Mode::Play { say!(ui, "shell-design-unsaved") } else { say!(ui, "shell-unsaved") };
                unsaved_ui(ui, &mark, &name);
                ui.add_space(4.0);
            }
            widgets::one_line(ui, widgets::strong(text::own(&name), NAME_SIZE));
        });
    }

    fn menus_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        let entries = self.entries();
        for menu in Menu::ALL {
            // Asking a game can be slow, so a closed menu asks only until one entry applies.
            let is_shown =
                |app: &Self, entry: &Entry| entry.menu == menu && app.can(entry.command) != Err(Unavailable::Hidden);
            if !entries.iter().any(|entry| is_shown(self, entry)) {
                continue;
            }
            ui.menu_button(ui.say(&menu.label()), |ui| {
                let entries: Vec<_> = entries.iter().filter(|entry| is_shown(self, entry)).collect();
                for (index, group) in entries.chunk_by(|a, b| a.group == b.group).enumerate() {
                    ui.spacing_mut().item_spacing.y = 1.0;
                    if index > 0 {
                        ui.separator();
                    }
                    let mut items = |ui: &mut Ui| group.iter().for_each(|entry| self.item_ui(ui, entry));
                    match &group[0].submenu {
                        None => items(ui),
                        Some(name) => {
                            let name = ui.say(name);
                            ui.menu_button((tick(ui, false), &name), items).response.accessible_name(name);
                        }
                    }
                }
            });
        }
    }

    fn item_ui(&mut self, ui: &mut Ui, entry: &Entry) {
        let (available, label) = (self.can(entry.command), entry.label(ui.language()));
        let button = Button::new((tick(ui, self.is_on(entry.command)), &label))
            .shortcut_text(entry.key_text(ui.ctx()))
            .wrap_mode(egui::TextWrapMode::Extend);
        let response = ui.add_enabled(available.is_ok(), button).accessible_name(&label);
        if let Err(why) = available {
            response.on_disabled_hover_text(ui.say(&why.message()));
        } else if response.clicked() {
            self.context.run(entry.command);
            ui.close();
        }
    }
}

/// Where the word would leave too little of the design's name, a dot stands for it.
fn unsaved_ui(ui: &mut Ui, mark: &str, name: &str) {
    let (colour, font) = (theme::palette(ui).warning, TextStyle::Small.resolve(ui.style()));
    let name = widgets::width_of(ui, name, theme::bold(NAME_SIZE)).min(LEAST_NAME_WIDTH);
    if widgets::width_of(ui, mark, font) + name + 12.0 <= ui.available_width() {
        ui.label(RichText::new(mark).small().color(colour));
    } else {
        let (rect, dot) = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover());
        ui.painter().circle_filled(rect.center(), 4.0, colour);
        dot.on_hover_text(mark).widget_info(|| WidgetInfo::labeled(Role::Label, true, mark));
    }
}

/// An unseen tick keeps the labels in line.
fn tick(ui: &Ui, on: bool) -> RichText {
    RichText::new(icons::ICON_CHECK.codepoint).color(if on {
        theme::palette(ui).accent
    } else {
        egui::Color32::TRANSPARENT
    })
}
