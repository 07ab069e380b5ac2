//! The panels round the board in Design mode.

use super::{Designer, Edit, Tool, WholeEditor, report_view};
use crate::{
    engine::{Editable, Pos, Severity, words},
    ui::{
        command::Command,
        context::Context,
        kit::{
            fields, icons, theme,
            widgets::{self, button},
        },
    },
};
use egui::{Panel, ScrollArea, Ui, vec2};

const PROBLEMS_LISTED: usize = 200;

impl<E: WholeEditor> Designer<E> {
    pub(super) fn panels_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let frame = theme::panel(ui);
        Panel::left("tools").resizable(false).exact_size(theme::LEFT_PANEL_WIDTH).frame(frame.inner_margin(8)).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.tools_ui(ui, context));
            },
        );
        Panel::right("inspector")
            .resizable(false)
            .exact_size(self.editor.right_width(ui.ctx().content_rect().width()))
            .frame(frame)
            .show(ui, |ui| self.right_ui(ui, context));
        let height = if ui.available_height() < 700.0 { 104.0 } else { 128.0 };
        Panel::bottom("problems")
            .resizable(false)
            .exact_size(height)
            .frame(frame.inner_margin(vec2(10.0, 2.0)))
            .show(ui, |ui| self.bottom_ui(ui));
    }

    fn tools_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for tool in E::TOOLS.iter().filter(|tool| tool.tool.is_none_or(|tool| self.editor.offers(tool))) {
            if button(tool.name).icon(tool.icon).key(tool.key.name()).row(tool.tool == self.state.tool).clicked(ui) {
                self.state.tool = tool.tool;
            }
        }
        self.editor.palette_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context));
    }

    fn right_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        if self.editor.task_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context)) {
            return;
        }
        let tabs =
            [(false, if self.state.selection.is_empty() { "Settings" } else { "Selection" }), (true, "Playtest")];
        self.shows_playtest = widgets::tabs(ui, vec2(ui.available_width(), 30.0), self.shows_playtest, &tabs)
            .unwrap_or(self.shows_playtest);
        ScrollArea::vertical()
            .id_salt((self.shows_playtest, self.shows_playtest || self.state.selection.is_empty()))
            .auto_shrink(false)
            .show(ui, |ui| {
                if self.shows_playtest {
                    self.playtest_ui(ui, context);
                } else if self.state.selection.is_empty() {
                    fields::text(ui, "Title", "Give it a title", self.document.design.title_mut());
                    self.editor.settings_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context));
                } else {
                    self.selection_ui(ui, context);
                }
            });
    }

    fn selection_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        let title = match (self.state.selection.first(), self.state.selection.len()) {
            (Some(&only), 1) => format!("Cell {}", E::cell_name(&self.document.design, only)),
            (_, count) => words::count(count, "cell"),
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
            self.editor.selection_ui(ui, &mut Edit::new(&mut self.document, &mut self.state, context))
        });
        ui.add_space(10.0);
        if button("Back to the settings").icon(icons::ICON_ARROW_BACK).key("Esc").wide().clicked(ui) {
            self.state.selection.clear();
        }
    }

    fn playtest_ui(&mut self, ui: &mut Ui, context: &mut Context) {
        if !E::PLAYTEST_COMMANDS.is_empty() {
            ui.horizontal(|ui| {
                for &command in E::PLAYTEST_COMMANDS {
                    context.button(ui, command, self.can(command), |button| button);
                }
            });
        }
        if self.document.board().is_none() {
            ui.label("The playtest starts as soon as the errors under the board are mended.");
        } else if self.playtest.has_failed {
            ui.label("The playtest failed. It is tried again after the next edit.");
        } else if let Some((page, cells)) = report_view::show(ui, &mut self.playtest, &mut self.shows_heat) {
            self.go_to(page, cells);
        }
    }

    /// The tool's hint, then the problems, then the playtest's first findings.
    fn bottom_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (palette, tool) = (theme::palette(ui), Tool::of(E::TOOLS, self.state.tool));
        let place = self.hovered.map(|cell| E::cell_name(&self.document.design, cell)).unwrap_or_default();
        widgets::split_row(
            ui,
            |ui| ui.weak(place),
            |ui| {
                widgets::one_line(
                    ui,
                    egui::RichText::new(E::reword(&self.document.design, tool.hint)).weak().size(12.5),
                )
            },
        );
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
                if widgets::sentence(ui, icon, colour, &problem.message).clicked() {
                    target = Some((Some(problem.page), problem.cells.clone()));
                }
            }
            if problems.len() > PROBLEMS_LISTED {
                ui.weak(format!("And {} more.", problems.len() - PROBLEMS_LISTED));
            } else if problems.is_empty() {
                widgets::sentence(ui, icons::ICON_CHECK_CIRCLE, palette.good, "No problems.");
            }
            if let Some(report) = self.playtest.report().filter(|_| !self.shows_playtest) {
                let clicked = report_view::findings_ui(ui, report.findings.iter().take(3));
                self.shows_playtest = clicked.is_some();
                target = target.take().or(clicked);
            }
        });
        if let Some((page, cells)) = target {
            self.go_to(page, cells);
        }
    }

    fn go_to(&mut self, page: Option<usize>, cells: Vec<Pos>) {
        self.state.page = page.unwrap_or(self.state.page);
        self.canvas.reveal(cells.iter().copied());
        self.state.selection = cells.into_iter().collect();
    }
}
