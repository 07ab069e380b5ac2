//! The panels round the board in Design mode.

use super::{
    Designer, Edit, Tool, WholeEditor,
    playtest::report_view::{self, Place},
};
use crate::{
    engine::{Editable, Severity, rewriting},
    language::{Language, say},
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons,
            speech::Speaks,
            theme,
            widgets::{self, button},
        },
    },
};
use egui::{Panel, ScrollArea, Ui, vec2};

const PROBLEMS_LISTED: usize = 200;
const PLACE_WIDTH: f32 = 60.0;
/// With less room than this left for the board, the Playtest panel goes under the settings and not beside them.
const NARROWEST_BOARD: f32 = 380.0;

impl<E: WholeEditor> Designer<E> {
    pub(super) fn panels_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let frame = theme::panel(ui);
        let width = self.editor.right_width(ui.ctx().content_rect().width());
        // A wide table in a small window takes the tools' room.
        if ui.available_width() - width - theme::LEFT_PANEL_WIDTH >= theme::SMALLEST_BOARD {
            let tools = Panel::left("tools").resizable(false).exact_size(theme::LEFT_PANEL_WIDTH);
            tools.frame(frame.inner_margin(8)).show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.tools_ui(ui, context));
            });
        }
        let fits_beside = ui.available_width() - width - theme::RIGHT_PANEL_WIDTH >= NARROWEST_BOARD;
        let column = |name, width: f32| Panel::right(name).resizable(false).exact_size(width);
        if self.is_playtest_beside && fits_beside {
            column("playtest", theme::RIGHT_PANEL_WIDTH).frame(frame).show(ui, |ui| self.own_playtest_ui(ui, context));
        }
        column("inspector", width).frame(egui::Frame::new().fill(frame.fill)).show(ui, |ui| {
            if self.is_playtest_beside && !fits_beside && !self.shows_task {
                let half = Panel::bottom("playtest below").resizable(false).exact_size(ui.available_height() * 0.55);
                half.frame(frame).show(ui, |ui| self.own_playtest_ui(ui, context));
            }
            egui::CentralPanel::default().frame(frame).show(ui, |ui| self.right_ui(ui, context));
        });
        let has_own_column = self.shows_playtest || (self.is_playtest_beside && fits_beside);
        let height = if ui.available_height() < 700.0 { 104.0 } else { 128.0 };
        Panel::bottom("problems")
            .resizable(false)
            .exact_size(height)
            .frame(frame.inner_margin(vec2(10.0, 2.0)))
            .show(ui, |ui| self.bottom_ui(ui, context, !has_own_column));
    }

    /// An edit to the design under a preview would end the preview.
    fn disable_under_preview(&self, ui: &mut Ui) {
        if self.editor.preview().is_some() {
            ui.disable();
        }
    }

    fn tools_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        self.disable_under_preview(ui);
        ui.spacing_mut().item_spacing.y = 2.0;
        let (design, held) = (&self.document.design, &mut self.state.tool);
        let offered = E::TOOLS.iter().filter(|tool| tool.tool.is_none_or(|tool| self.editor.offers(tool)));
        let (folded, usual): (Vec<&Tool<E::Tool>>, Vec<_>) =
            offered.partition(|tool| tool.tool.is_some_and(|tool| E::folds_away(design, tool)));
        let name = |ui: &Ui, tool: &Tool<E::Tool>| ui.say(&E::reword(design, tool)[0]);
        // Its key takes up a tool that is folded away.
        let summary = folded.iter().find(|tool| tool.tool == *held).map(|tool| name(ui, tool)).unwrap_or_default();
        let mut rows = |ui: &mut Ui, tools: &[&Tool<E::Tool>]| {
            for &tool in tools {
                if button(&name(ui, tool)).icon(tool.icon).key(tool.key.name()).row(tool.tool == *held).clicked(ui) {
                    *held = tool.tool;
                }
            }
        };
        rows(ui, &usual);
        if !folded.is_empty() {
            widgets::fold(ui, &say!(ui, "editor-more-tools"), &summary, |ui| rows(ui, &folded));
        }
        self.editor.palette_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context));
    }

    fn right_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        self.shows_task = self.editor.task_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context));
        if self.shows_task {
            return;
        }
        let own = if self.state.has_selection() { say!(ui, "shell-selection") } else { say!(ui, "shell-settings") };
        if self.is_playtest_beside {
            widgets::split_row(ui, |_| (), |ui| ui.heading(own));
        } else {
            let beside =
                |ui: &mut Ui| context.icon_button(ui, Command::PlaytestBeside, icons::ICON_VERTICAL_SPLIT, Ok(()));
            let results = if self.comparison.is_some() { say!(ui, "shell-compare") } else { say!(ui, "app-playtest") };
            let tabs = |ui: &mut Ui| {
                widgets::tabs(
                    ui,
                    vec2(ui.available_width(), 30.0),
                    self.shows_playtest,
                    &[(false, &own), (true, &results)],
                )
            };
            self.shows_playtest = widgets::split_row(ui, beside, tabs).1.unwrap_or(self.shows_playtest);
        }
        if self.shows_playtest {
            return self.results_ui(ui, context);
        }
        ScrollArea::vertical().id_salt(("own", self.state.has_selection())).auto_shrink(false).show(ui, |ui| {
            if !self.state.has_selection() {
                fields::text(
                    ui,
                    &say!(ui, "app-title"),
                    &say!(ui, "shell-title-hint"),
                    self.document.design.title_mut(),
                );
                self.editor.settings_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context));
                language_ui(ui, &mut self.document.design);
            } else {
                self.selection_ui(ui, context);
            }
        });
    }

    /// The Playtest panel when it is not a tab.
    fn own_playtest_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let close = |ui: &mut Ui| button(&say!(ui, "shell-playtest-to-tab")).icon_only(icons::ICON_CLOSE).clicked(ui);
        if widgets::split_row(ui, close, |ui| ui.heading(say!(ui, "app-playtest"))).0 {
            context.run(Command::PlaytestBeside);
        }
        self.results_ui(ui, context);
    }

    /// The comparison, or else the playtest.
    fn results_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        self.disable_under_preview(ui);
        let area = ScrollArea::vertical().id_salt(("results", self.comparison.is_some())).auto_shrink(false);
        let Some(comparison) = &mut self.comparison else {
            area.show(ui, |ui| self.playtest_ui(ui, context));
            return;
        };
        let done = |ui: &mut Ui| button(&say!(ui, "shell-stop-comparing")).clicked(ui);
        let (is_done, _) =
            widgets::split_row(ui, done, |ui| ui.label(widgets::strong(say!(ui, "shell-comparison"), 15.0)));
        if let Some(place) = area.show(ui, |ui| comparison.ui(ui, self.state.page)).inner {
            self.go_to(place);
        }
        self.comparison.take_if(|_| is_done);
    }

    fn selection_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let title = match (self.state.selection.first(), self.state.selection.len()) {
            (Some(&only), 1) => say!(ui, "shell-cell", name = E::cell_label(&self.document.design, only)),
            (None, _) => say!(ui, "shell-sticker"),
            (_, count) => say!(ui, "cells", count),
        };
        let commands = [
            (Command::Delete, icons::ICON_DELETE),
            (Command::Duplicate, icons::ICON_LIBRARY_ADD),
            (Command::Copy, icons::ICON_CONTENT_COPY),
            (Command::Cut, icons::ICON_CONTENT_CUT),
        ];
        let buttons = |ui: &mut Ui| {
            for (command, icon) in commands {
                context.icon_button(ui, command, icon, Ok(()));
            }
        };
        widgets::split_row(ui, buttons, |ui| ui.label(widgets::strong(title, 15.0)));
        // Its own id for each selection, so that a half-typed value never lands on the next one.
        ui.push_id(self.state.selection.first().copied(), |ui| {
            let mut edit = Edit::new(&mut self.document, &mut self.state, context);
            match edit.state.loose {
                Some(loose) => self.editor.loose_ui(ui, &mut edit, loose),
                None => self.editor.selection_ui(ui, &mut edit),
            }
        });
        self.weight_ui(ui);
        ui.add_space(10.0);
        if button(&say!(ui, "shell-back-to-settings"))
            .icon(icons::ICON_ARROW_BACK)
            .key(say!(ui, "keycap-escape"))
            .wide()
            .clicked(ui)
        {
            self.state.deselect();
        }
    }

    /// The tool's hint, then the problems. Unless the playtest has a whole column, its leading findings follow.
    fn bottom_ui(&mut self, ui: &mut Ui, context: &mut Context, has_findings: bool) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (palette, tool) = (theme::palette(ui), Tool::of(E::TOOLS, self.state.tool));
        let [_, hint] = E::reword(&self.document.design, &tool);
        let place = self.hovered.map(|cell| ui.say(&E::cell_label(&self.document.design, cell))).unwrap_or_default();
        // The hint keeps its lines as the pointer comes and goes.
        let width = ui.available_width() - PLACE_WIDTH;
        let hint_ui = |ui: &mut Ui| {
            ui.set_max_width(width.min(ui.available_width()));
            widgets::wrapped(ui, egui::RichText::new(ui.say(&hint)).weak().size(12.5))
        };
        widgets::split_row(ui, |ui| ui.weak(place), hint_ui);
        ui.separator();
        let mut target = None;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            let problems = self.document.problems();
            for problem in problems.iter().take(PROBLEMS_LISTED) {
                let (icon, colour) = if problem.severity == Severity::Error {
                    (icons::ICON_ERROR, palette.error)
                } else {
                    (icons::ICON_WARNING, palette.warning)
                };
                if widgets::sentence(ui, icon, colour, &problem.words(ui.language())).clicked() {
                    if rewriting::is_warning(problem) {
                        context.run(Command::RewriteRules);
                    } else {
                        target = Some((Some(problem.page), problem.cells.clone()));
                    }
                }
            }
            if problems.len() > PROBLEMS_LISTED {
                ui.weak(say!(ui, "shell-more-problems", count = problems.len() - PROBLEMS_LISTED));
            } else if problems.is_empty() {
                widgets::sentence(ui, icons::ICON_CHECK_CIRCLE, palette.good, &say!(ui, "shell-no-problems"));
            }
            let digest = self.playtest.digest();
            for shown in digest.summary.iter().chain(&digest.leading).filter(|_| has_findings) {
                if report_view::finding_ui(ui, shown).clicked() {
                    (target, self.shows_playtest) = (report_view::place_of(shown.finding), !self.is_playtest_beside);
                }
            }
        });
        if let Some(place) = target {
            self.go_to(place);
        }
    }

    pub(super) fn go_to(&mut self, (page, cells): Place) {
        self.state.page = page.unwrap_or(self.state.page);
        self.canvas.reveal(cells.iter().copied());
        self.state.selection = cells.into_iter().collect();
    }
}

/// The designer's own words stay as they are.
fn language_ui(ui: &mut Ui, design: &mut impl Editable) {
    let (mut language, all) = (design.language(), Vec::from_iter(Language::all().map(|it| (it, it.name()))));
    if fields::choice(ui, &say!(ui, "design-language"), &mut language, &all) {
        design.set_language(language.into());
    }
}
