//! Which of the race's panels is shown.

use super::{
    editor::{RaceEditor, RaceTool},
    inspector,
    looks::captions::caption_ui,
    settings,
    sheet::Sheet,
    spaces, track_palette,
};
use crate::{
    engine::Pos,
    games::{ListGame, race::Design},
    language::{Arg, Message, message, say},
    ui::{
        command::Command,
        design::{Edit, Fairness, Panels, list_games_ui},
        kit::{
            fields, keyboard,
            speech::Speaks,
            story_field::folded_story_field,
            theme,
            widgets::{self, button},
        },
    },
};
use egui::{Key, Ui};

/// Wide enough for a step to read as one line.
const SHEET_WIDTH: f32 = 460.0;

/// In a narrower one, questions and answers are cut short.
const TABLE_WIDTH: f32 = 790.0;

impl Panels for RaceEditor {
    const PLAYTEST_COMMANDS: &'static [Command] = &[Command::TuneChance, Command::Tune, Command::Surprise];

    fn palette_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        match edit.state.tool {
            Some(RaceTool::Track) if edit.design.is_freehand() => spaces::palette_ui(ui, edit.design),
            Some(RaceTool::Track) => track_palette::shapes_ui(ui, edit),
            Some(RaceTool::Sticker) => self.stickers_ui(ui, edit),
            Some(RaceTool::Caption) => self.captions.ui(ui, edit),
            Some(RaceTool::Branch) => self.branches_ui(ui, edit),
            Some(RaceTool::Start(_)) if matches!(self.picking, Some((Some(RaceTool::Branch), _))) => {
                self.branches_ui(ui, edit)
            }
            Some(RaceTool::Token) => self.tokens_ui(ui, edit),
            Some(RaceTool::Mark) => self.marks_ui(ui, edit),
            Some(RaceTool::Card | RaceTool::Target(..)) => self.cards_ui(ui, edit),
            // A plain board shows no cards until they are asked for.
            _ if self.shows_money
                || !edit.design.cards.is_empty()
                || !edit.design.own_cards.is_empty()
                || !edit.design.questions.is_empty() =>
            {
                self.cards_ui(ui, edit)
            }
            _ => {}
        }
    }

    fn settings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        self.starters_ui(ui, edit);
        list_games_ui(ui, ListGame::of_race(edit.design), edit.context);
        settings::board_ui(ui, edit.design);
        self.look_ui(ui, edit);
        self.rules_ui(ui, edit);
        self.money_ui(ui, edit);
        if folded_story_field(ui, &mut edit.design.story, edit.design.rewritten_rules.is_some()) {
            edit.context.run(Command::RewriteRules);
        }
    }

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let only = edit.state.selection.first().copied().filter(|_| edit.state.selection.len() == 1);
        let Some(cell) = only.and_then(|pos| edit.design.cell_at(pos)) else {
            return match edit.design.tokens.iter().position(|token| only.is_some_and(|pos| token.stands_on(pos))) {
                Some(index) => self.token_button_ui(ui, edit, index),
                None => inspector::group_ui(ui, edit.design, &edit.state.selection),
            };
        };
        self.object_ui(ui, edit, cell);
        self.cell_branches_ui(ui, edit, cell);
        // Its branch may just have been turned or removed.
        let Some(cell) = only.and_then(|pos| edit.design.cell_at(pos)) else { return };
        let field = caption_ui(ui, edit.design, cell);
        if edit.state.tool == Some(RaceTool::Caption)
            && fields::can_take_focus(ui)
            && std::mem::replace(&mut self.captioning, edit.state.presses) != edit.state.presses
        {
            field.request_focus();
        }
        self.cell_look_ui(ui, edit, cell);
    }

    fn task_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) -> bool {
        if let Some(&sheet) = self.sheets.last().filter(|sheet| sheet.exists(edit.design)) {
            ui.push_id(sheet, |ui| self.sheet_ui(ui, edit, sheet));
            return true;
        }
        let Some(tuning) = &mut self.tuning else { return Fairness::ui(&mut self.fairness, ui, edit) };
        if tuning.ui(ui, edit) {
            self.tuning = None;
        }
        true
    }

    fn close_task(&mut self) {
        self.sheets.clear();
        (self.tuning, self.fairness) = (None, None);
    }

    fn right_width(&self, window_width: f32) -> f32 {
        match self.sheets.last() {
            None => theme::RIGHT_PANEL_WIDTH,
            Some(Sheet::Questions) => {
                let room = (window_width - theme::SMALLEST_BOARD).floor();
                (room - theme::LEFT_PANEL_WIDTH).max(TABLE_WIDTH.min(room)).max(SHEET_WIDTH)
            }
            Some(_) => SHEET_WIDTH,
        }
    }

    fn cell_label(design: &Design, pos: Pos) -> Message {
        match design.cell_at(pos) {
            Some(cell) => Message::verbatim(cell.to_string()),
            None => message!("editor-in-scenery", place = Arg::label(pos)),
        }
    }
}

impl RaceEditor {
    fn sheet_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, sheet: Sheet) {
        let title = match sheet {
            Sheet::Card(_) => say!(ui, "editor-sheet-card"),
            Sheet::Deck(index) if edit.design.decks[index].is_spinner() => say!(ui, "editor-sheet-spinner"),
            Sheet::Deck(_) => say!(ui, "editor-sheet-deck"),
            Sheet::Throw(_) => say!(ui, "editor-sheet-throw"),
            Sheet::Token(_) => say!(ui, "editor-sheet-token"),
            Sheet::Questions => say!(ui, "editor-sheet-questions"),
        };
        let is_left = keyboard::leaves_panel(ui, self.picking.is_some());
        let escaped =
            ui.input(|input| input.key_pressed(Key::Escape)) && ui.memory(|memory| memory.top_modal_layer().is_none());
        let (is_done, _) =
            widgets::split_row(ui, |ui| button(&say!(ui, "app-done")).primary().clicked(ui), |ui| ui.heading(title));
        ui.add_space(4.0);
        match sheet {
            Sheet::Card(index) => widgets::scrolled(ui, "sheet", |ui| self.card_sheet_ui(ui, edit, index)),
            Sheet::Deck(index) => widgets::scrolled(ui, "sheet", |ui| self.deck_sheet_ui(ui, edit, index)),
            Sheet::Throw(index) => widgets::scrolled(ui, "sheet", |ui| self.throw_sheet_ui(ui, edit, index)),
            Sheet::Token(index) => widgets::scrolled(ui, "sheet", |ui| self.token_sheet_ui(ui, edit, index)),
            Sheet::Questions => self.question_sheet_ui(ui, edit),
        }
        if let Some((tool, _)) = self.picking.take_if(|_| escaped || is_done) {
            edit.state.tool = tool;
        }
        if is_done || is_left {
            self.sheets.pop();
            edit.state.selection.clear();
        }
    }
}
