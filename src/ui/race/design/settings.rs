//! A new race's starting points, and the board's size and looks.

use super::editor::RaceEditor;
use crate::{
    engine::{Editable, Size},
    games::race::{Design, MAX_SIDE, Numbering, Starter},
    language::{InEachLanguage, say},
    ui::{
        design::Edit,
        kit::{fields, speech::Speaks, widgets},
    },
};
use egui::{Ui, vec2};

const STARTERS_IN_A_ROW: f32 = 4.0;

static STARTERS: InEachLanguage<[Design; Starter::ALL.len()]> =
    InEachLanguage::new(|language| Starter::ALL.map(|starter| starter.design().made_for(language)));

impl RaceEditor {
    /// They are offered until work begins on the board or on a card. Changing a setting leaves them, and so the
    /// controls below them, in place.
    pub(super) fn starters_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let (title, pictures) = (std::mem::take(&mut edit.design.title), std::mem::take(&mut edit.design.pictures));
        let (story, theme) = (std::mem::take(&mut edit.design.story), edit.design.theme.take());
        let rewritten = edit.design.rewritten_rules.take();
        let starters = STARTERS.get(edit.design.language());
        let current = starters.iter().position(|design| design == edit.design);
        let made = edit.design.own_cards.len() + edit.design.stickers.len() + edit.design.captions.len();
        let work = (edit.state.presses, made, edit.design.objects().next().is_some());
        self.untouched = if current.is_some() { Some(work) } else { self.untouched.filter(|before| *before == work) };
        if self.untouched.is_some() {
            widgets::section(ui, &say!(ui, "editor-start-from"));
            let size = vec2((ui.available_width() / STARTERS_IN_A_ROW).floor(), 60.0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
                for (index, starter) in Starter::ALL.into_iter().enumerate() {
                    let (name, emoji, blurb) = starter.about();
                    let tile = widgets::art_tile(ui, size, &ui.say(&name), Some(index) == current, |picture, rect| {
                        picture.symbol(emoji, rect.center(), 1.0)
                    });
                    if tile.on_hover_text(ui.say(&blurb)).clicked() {
                        *edit.design = starters[index].clone();
                        (self.shows_money, self.card_list) = (edit.design.uses_money(), None);
                    }
                }
            });
        }
        (edit.design.title, edit.design.story, edit.design.pictures, edit.design.theme) =
            (title, story, pictures, theme);
        edit.design.rewritten_rules = rewritten;
    }
}

pub fn board_ui(ui: &mut Ui, design: &mut Design) {
    widgets::section(ui, &say!(ui, "app-board"));
    // A track that is still one of the shapes grows and shrinks with the grid.
    let resized =
        |size: Size| design.shape().map_or_else(|| design.resized(size), |shape| design.reshaped(shape, size));
    let language = ui.language();
    let losses = |size| resized(size).1.iter().map(|loss| language.say(loss)).collect();
    if design.is_freehand() {
        widgets::note(ui, say!(ui, "editor-freehand-note"));
    } else if let Some(size) = fields::board_size(ui, design.grid(), MAX_SIDE, losses) {
        *design = resized(size).0;
    }
    let (mut numbering, numberings) = (
        design.rules.numbering,
        [
            (Numbering::Rows, say!(ui, "editor-numbering-rows")),
            (Numbering::Zigzag, say!(ui, "editor-numbering-zigzag")),
        ],
    );
    if design.path.is_none() && fields::choice(ui, &say!(ui, "editor-numbering"), &mut numbering, &numberings) {
        *design = design.renumbered(numbering);
    }
    strays_ui(ui, design);
}

/// A file or a shorter track may leave things off the board, where no click can reach them.
fn strays_ui(ui: &mut Ui, design: &mut Design) {
    let ends = design.jumps().flat_map(|(_, jump)| [jump.from, jump.to]);
    let placed = design.coins.iter().map(|set| set.cell).chain(design.cards.iter().map(|at| at.cell));
    let captioned = design.captions.iter().map(|caption| caption.cell);
    let marked = design.marks.iter().flat_map(|mark| &mark.cells).copied();
    let marked = marked.chain(design.cell_looks.iter().map(|look| look.cell));
    let has_strays = ends.chain(placed).chain(captioned).chain(marked).any(|cell| design.pos(cell).is_none());
    if has_strays && widgets::button(&say!(ui, "editor-remove-strays")).wide().clicked(ui) {
        *design = design.without_strays();
    }
}
