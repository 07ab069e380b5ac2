//! A new race's starting points, and the board's size and looks.

use super::editor::RaceEditor;
use crate::{
    engine::Size,
    games::race::{Design, MAX_SIDE, Numbering, Palette, Starter},
    picture::race as art,
    ui::{
        design::Edit,
        kit::{fields, widgets},
    },
};
use egui::{Ui, vec2};
use std::sync::LazyLock;

const STARTERS_IN_A_ROW: f32 = 4.0;

static STARTERS: LazyLock<[Design; Starter::ALL.len()]> = LazyLock::new(|| Starter::ALL.map(Starter::design));

impl RaceEditor {
    /// They are offered until work begins on the board or on a card. Changing a setting leaves them, and so the
    /// controls below them, in place.
    pub(super) fn starters_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let (title, pictures) = (std::mem::take(&mut edit.design.title), std::mem::take(&mut edit.design.pictures));
        let story = std::mem::take(&mut edit.design.story);
        let current = STARTERS.iter().position(|design| design == edit.design);
        let work = (edit.state.presses, edit.design.own_cards.len(), edit.design.objects().next().is_some());
        self.untouched = if current.is_some() { Some(work) } else { self.untouched.filter(|before| *before == work) };
        if self.untouched.is_some() {
            widgets::section(ui, "Start from");
            let size = vec2((ui.available_width() / STARTERS_IN_A_ROW).floor(), 60.0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
                for (index, starter) in Starter::ALL.into_iter().enumerate() {
                    let (name, emoji, blurb) = starter.about();
                    let tile = widgets::art_tile(ui, size, name, Some(index) == current, |picture, rect| {
                        picture.symbol(emoji, rect.center(), 1.0)
                    });
                    if tile.on_hover_text(blurb).clicked() {
                        *edit.design = STARTERS[index].clone();
                        (self.shows_money, self.card_list) = (edit.design.uses_money(), None);
                    }
                }
            });
        }
        (edit.design.title, edit.design.story, edit.design.pictures) = (title, story, pictures);
    }
}

pub fn board_ui(ui: &mut Ui, design: &mut Design) {
    widgets::section(ui, "Board");
    // A track that is still one of the shapes grows and shrinks with the grid.
    let resized =
        |size: Size| design.shape().map_or_else(|| design.resized(size), |shape| design.reshaped(shape, size));
    if let Some(size) = fields::board_size(ui, design.grid(), MAX_SIDE, |size| resized(size).1) {
        *design = resized(size).0;
    }
    let (mut numbering, numberings) =
        (design.rules.numbering, [(Numbering::Rows, "Left to right"), (Numbering::Zigzag, "Zigzag")]);
    if design.path.is_none() && fields::choice(ui, "Numbering", &mut numbering, &numberings) {
        *design = design.renumbered(numbering);
    }
    colours_ui(ui, &mut design.colours);
    strays_ui(ui, design);
}

fn colours_ui(ui: &mut Ui, colours: &mut Palette) {
    ui.horizontal(|ui| {
        for palette in Palette::ALL {
            let swatch = widgets::art_button(
                ui,
                vec2(40.0, 34.0),
                &format!("{} colours", palette.name()),
                *colours == palette,
                |picture, rect| {
                    let [frame, light, dark] = art::palette(palette);
                    picture.rect(rect, 0.15, frame);
                    picture.rect(rect.shrink(0.13), 0.0, light);
                    picture.rect(rect.shrink(0.13).with_min_x(rect.center().x), 0.0, dark);
                },
            );
            if swatch.clicked() {
                *colours = palette;
            }
        }
    });
}

/// A file or a shorter track may leave things off the board, where no click can reach them.
fn strays_ui(ui: &mut Ui, design: &mut Design) {
    let ends = design.jumps().flat_map(|(_, jump)| [jump.from, jump.to]);
    let placed = design.coins.iter().map(|set| set.cell).chain(design.cards.iter().map(|at| at.cell));
    let captioned = design.captions.iter().map(|caption| caption.cell);
    let marked = design.marks.iter().flat_map(|mark| &mark.cells).copied();
    let has_strays = ends.chain(placed).chain(captioned).chain(marked).any(|cell| design.pos(cell).is_none());
    if has_strays && widgets::button("Remove what is off the board").wide().clicked(ui) {
        *design = design.without_strays();
    }
}
