//! Cut, copy, paste and duplicate. A copy goes on the system clipboard as JSON, so it crosses between windows.

use crate::{
    engine::{Area, Cells, Editable, Offset},
    games::{Kind, Listed},
    language::message,
    ui::{
        command::Command,
        context::{Context, Request},
        design::{DesignOf, Designer, Edit, WholeEditor},
    },
};
use serde::{Deserialize, Serialize};

/// Tells a copy from any board from other text, which may be a list.
pub const COPY_START: &str = "{\"gridsmith\":";

#[derive(Serialize, Deserialize)]
struct Copied<C> {
    gridsmith: Kind,
    cells: Cells,
    contents: C,
}

type CopyOf<E> = Copied<<DesignOf<E> as Editable>::Clip>;

impl<E: WholeEditor> Designer<E> {
    fn copied(&self) -> CopyOf<E> {
        let cells = self.state.selection.clone();
        Copied { gridsmith: E::Game::KIND, contents: self.document.design.copy(self.state.page, &cells), cells }
    }

    /// Cuts, copies or deletes the selection.
    pub fn lift(&mut self, command: Command, context: &mut Context) {
        if let Some(loose) = self.state.loose {
            let copy = E::copy_loose(&self.document.design, loose).filter(|_| command != Command::Delete);
            copy.into_iter().for_each(|text| context.egui.copy_text(text));
            if command != Command::Copy {
                E::remove_loose(&mut self.document.design, loose);
                self.state.deselect();
            }
            return;
        }
        if command != Command::Delete {
            match serde_json::to_string(&self.copied()) {
                Ok(text) => context.egui.copy_text(text),
                Err(error) => return context.toast(message!("shell-not-copied", error = error.to_string())),
            }
        }
        if command != Command::Copy {
            self.document.design.erase(self.state.page, &std::mem::take(&mut self.state.selection));
        }
    }

    /// Pastes under the pointer, or else where it was copied from or nearby.
    pub fn paste(&mut self, text: &str, context: &mut Context) {
        if self.editor.paste(&mut Edit::new(&mut self.document, &mut self.state, context), text, self.pointer) {
            return self.document.commit();
        }
        let copied = serde_json::from_str::<CopyOf<E>>(text).ok().filter(|copied| copied.gridsmith == E::Game::KIND);
        let Some((area, copied)) =
            copied.and_then(|copied| Some((Area::around(copied.cells.iter().copied())?, copied)))
        else {
            return match text.starts_with(COPY_START) {
                true => context.toast(message!("shell-clipboard-other-kind")),
                false => context.requests.push(Request::ImportList(text.to_owned())),
            };
        };
        let offsets = match self.hovered {
            Some(cell) => {
                // Pushed back from the edges, so that all of it lands on the board.
                let overhang = area.max + (cell - area.min);
                vec![cell + (self.document.design.size(self.state.page).clamp(overhang) - overhang) - area.min]
            }
            None => std::iter::once(Offset::default()).chain(nearby(area)).collect(),
        };
        self.put_down(&copied, offsets, context);
    }

    pub fn duplicate(&mut self, context: &mut Context) {
        if let Some(text) = self.state.loose.and_then(|loose| E::copy_loose(&self.document.design, loose)) {
            self.editor.paste(&mut Edit::new(&mut self.document, &mut self.state, context), &text, None);
            return;
        }
        let offsets = Area::around(self.state.selection.iter().copied()).into_iter().flat_map(nearby);
        self.put_down(&self.copied(), offsets.collect(), context);
    }

    /// Uses the first offset at which the copy fits.
    fn put_down(&mut self, copied: &CopyOf<E>, offsets: Vec<Offset>, context: &mut Context) {
        let mut refusal = None;
        for by in offsets {
            let mut draft = self.document.design.clone();
            match draft.paste(self.state.page, &copied.contents, by) {
                Ok(()) => {
                    self.document.design = draft;
                    self.document.commit();
                    (self.state.selection, self.state.tool) =
                        (copied.cells.iter().map(|&pos| pos + by).collect(), None);
                    return;
                }
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        if let Some(why) = refusal {
            context.toast(why);
        }
    }
}

/// Places beside an area, nearest first.
fn nearby(area: Area) -> impl Iterator<Item = Offset> {
    let (width, height) = (area.size().columns as i32, area.size().rows as i32);
    (0..4)
        .flat_map(move |gap| [(width + gap, 0), (0, height + gap), (-width - gap, 0), (0, -height - gap)])
        .map(|(right, down)| Offset { right, down })
}
