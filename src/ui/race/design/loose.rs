//! What keeps to no cell in a race: stickers, and the spaces of a track that is laid freehand.

use super::{
    editor::{RaceEditor, RaceTool},
    looks::stickers,
    spaces,
};
use crate::{
    engine::{Cells, Photo, Refusal},
    games::race::{Design, Face},
    picture::Picture,
    ui::design::{COPY_START, Drag, Edit, EditState, Loose, Picked},
};
use egui::{Pos2, Ui};

impl Loose for RaceEditor {
    const TAKES_PICTURES: bool = true;

    fn follows(&self, design: &Design, state: &EditState<RaceTool>, press: &Drag) -> bool {
        match state.tool {
            None => stickers::under(design, state, press).is_some(),
            Some(RaceTool::Sticker) => true,
            Some(RaceTool::Track | RaceTool::Branch) => design.is_freehand(),
            Some(_) => false,
        }
    }

    fn follow(&self, design: &mut Design, state: &EditState<RaceTool>, drag: &Drag) -> Result<Picked, Refusal> {
        match state.tool {
            None | Some(RaceTool::Sticker) => {
                Ok(stickers::follow(design, state, drag).unwrap_or(Picked::Cells(Cells::new())))
            }
            Some(_) => spaces::follow(design, state, drag, self.outlines.as_ref().and_then(|(_, it)| it.as_ref()))
                .map(Picked::Cells),
        }
    }

    fn draw_handles(picture: &mut Picture, design: &Design, index: usize, reach: f32) {
        stickers::draw_handles(picture, design, index, reach);
    }

    fn loose_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>, index: usize) {
        self.sticker_ui(ui, edit, index);
    }

    fn copy_loose(design: &Design, index: usize) -> Option<String> {
        stickers::copy(design, index)
    }

    fn remove_loose(design: &mut Design, index: usize) {
        stickers::remove(design, index);
    }

    fn paste(&mut self, edit: &mut Edit<'_, Self>, text: &str, at: Option<Pos2>) -> bool {
        match (stickers::paste(edit.design, text, at), edit.state.tool) {
            (Some(added), _) => Self::pick_sticker(edit, added),
            _ if text.starts_with(COPY_START) => return false,
            (None, Some(RaceTool::Caption)) => self.captions.paste(edit, text),
            (None, Some(RaceTool::Sticker)) => {
                let added = stickers::add(edit.design, Face::of_text(text));
                Self::pick_sticker(edit, added)
            }
            (None, _) => return false,
        }
        true
    }

    /// They fill the selected cells, and then those that follow. With none selected they become stickers.
    fn receive_dropped(&mut self, edit: &mut Edit<'_, Self>, photos: Vec<Photo>) {
        let mut cells = Vec::from_iter(edit.state.selection.iter().filter_map(|&pos| edit.design.cell_at(pos)));
        cells.sort();
        if cells.is_empty() {
            photos.into_iter().for_each(|photo| Self::add_photo_sticker(edit, photo));
        } else if let Err(refusal) = edit.design.fill_cells(&cells, photos) {
            edit.context.toast(refusal);
        }
    }
}
