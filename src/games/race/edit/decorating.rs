//! Changes to stickers, scenery and the looks of cells, and captions from a list.

use crate::{
    engine::{Colour, Photo, Refusal},
    games::race::{Cell, Design, Face, PictureSlot, Scenery, Sticker, limits::MAX_STICKERS},
    language::{Arg, message},
};

impl Design {
    pub fn set_cell_colours(&mut self, cells: impl IntoIterator<Item = Cell>, colour: Option<Colour>) {
        self.change_looks(cells, |look| look.colour = colour);
    }

    /// Puts one on each of some cells, and any more on the cells that follow the last.
    pub fn fill_cells(&mut self, cells: &[Cell], photos: Vec<Photo>) -> Result<(), Refusal> {
        let Some((&last, others)) = cells.split_last() else { return Ok(()) };
        self.require_room(last, photos.len().saturating_sub(others.len()), "pictures")?;
        for (cell, photo) in others.iter().copied().chain((last.0..).map(Cell)).zip(photos) {
            self.set_picture(PictureSlot::Cell(cell), Some(photo));
        }
        Ok(())
    }

    /// Gives how many cells there are from `first` on, if that is enough for so many things: "pictures" or "lines".
    fn require_room(&self, first: Cell, count: usize, things: &str) -> Result<usize, Refusal> {
        let room = (self.last_cell().0 + 1).saturating_sub(first.0) as usize;
        let refusal = message!("editor-too-few-cells", count, things, first = Arg::label(first), room);
        if count > room { Err(refusal.into()) } else { Ok(room) }
    }

    /// Gives its place in the list. A patch goes under the others, and anything else on top.
    pub fn add_sticker(&mut self, sticker: Sticker) -> Result<usize, Refusal> {
        if self.stickers.len() >= MAX_STICKERS {
            return Err(message!("editor-most-stickers", most = MAX_STICKERS).into());
        }
        let index = self.stickers.iter().take_while(|other| !sticker.face.is_patch() || other.face.is_patch()).count();
        self.stickers.insert(index, sticker);
        Ok(index)
    }

    /// Without its sticker, the title stays off the board.
    pub fn remove_sticker(&mut self, index: usize) {
        let removed = self.stickers.remove(index);
        self.hide_title |= removed.face == Face::Title && !self.has_title_sticker();
    }

    /// A title that comes back finds its own place again.
    pub fn show_title(&mut self, is_shown: bool) {
        self.stickers.retain(|sticker| sticker.face != Face::Title);
        self.hide_title = !is_shown;
    }

    /// It replaces what is left of the last. With none, the theme chooses.
    pub fn set_scenery(&mut self, scenery: Option<Scenery>) {
        self.stickers.retain(|sticker| !sticker.is_scenery);
        self.scenery = scenery;
    }

    /// Puts a line of a list on each cell from `first` on, or spreads the lines evenly from there to the last cell.
    pub fn write_captions(&mut self, list: &str, first: Cell, is_spread: bool) -> Result<(), Refusal> {
        let lines = sentences(list);
        if lines.is_empty() {
            return Err(message!("editor-list-empty").into());
        }
        let room = self.require_room(first, lines.len(), "lines")?;
        let step = |index: usize| if is_spread { index * (room - 1) / (lines.len() - 1).max(1) } else { index };
        for (index, line) in lines.iter().enumerate() {
            self.set_caption(Cell(first.0 + step(index) as u32), line);
        }
        Ok(())
    }
}

/// The lines, without the list's own bullets or numbers. Numbers that do not count from 1, such as years, are kept.
fn sentences(list: &str) -> Vec<String> {
    let lines = Vec::from_iter(list.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()));
    let bare = |(line, number): (&&str, usize)| {
        let numbered = line.strip_prefix(&number.to_string()).and_then(|rest| rest.strip_prefix(['.', ')']));
        let rest = numbered.or(line.strip_prefix(['-', '–', '*', '•']))?;
        rest.starts_with(char::is_whitespace).then(|| rest.trim().to_owned())
    };
    let unlisted: Option<Vec<_>> = lines.iter().zip(1..).map(bare).collect();
    let lines = unlisted.unwrap_or_else(|| lines.iter().map(|line| line.to_string()).collect());
    lines.iter().map(|line| line.replace('\t', " ")).collect()
}
