//! What the race's editor draws over the board.

use super::{
    editor::{HeldCard, NEW_AMOUNT, RaceEditor, RaceTool},
    sheet::Sheet,
    spaces,
};
use crate::{
    engine::{Cells, Colour},
    games::race::{
        Board, Card, Design, Jump,
        cards::{Deed, Effect, OwnCard, flattened},
    },
    language::{Message, message},
    picture::{Drawn, Picture, race as art},
    ui::{
        design::{Drawing, Edit, EditState},
        kit::{
            canvas::{border, cell_of},
            theme::PICKED,
        },
    },
};
use egui::{Pos2, vec2};

impl RaceEditor {
    /// Shows where the open card, or the selected one, lies and leads.
    fn draw_targets(&self, picture: &mut Picture, edit: &Edit<'_, Self>) {
        let design = &*edit.design;
        let is_selected = |cell| {
            edit.state.selection.len() == 1 && design.pos(cell).is_some_and(|pos| edit.state.selection.contains(&pos))
        };
        let card = match self.sheets.last() {
            Some(&Sheet::Card(index)) => design.own_cards.get(index),
            _ => {
                design.cards.iter().find(|at| is_selected(at.cell)).and_then(|at| design.own_card_named(at.card.own()?))
            }
        };
        let Some(card) = card else { return };
        for effect in flattened(&card.effects) {
            let Effect::For(_, Deed::GoTo { cell: to, .. }) = *effect else { continue };
            picture.ring(art::spot(design, to.max(design.first_cell())), 0.42, 0.06, PICKED);
            for from in design.own_card_cells(&card.name).take(100) {
                art::target_arrow(picture, design, from, to, PICKED);
            }
        }
    }
}

fn draw_unlisted(picture: &mut Picture, card: OwnCard, at: Pos2) {
    let placed = Card::Own(card.name.clone());
    let alone = Design { own_cards: vec![card], ..Design::default() };
    art::card(picture, &alone, &placed, None, at, 1.0);
}

/// Outlines the branches that the inspector shows.
fn draw_branches(picture: &mut Picture, design: &Design, selection: &Cells) {
    let cell = selection.first().filter(|_| selection.len() == 1).and_then(|&pos| design.cell_at(pos));
    for branch in cell.into_iter().flat_map(|cell| design.branches_at(cell)).map(|index| &design.branches[index]) {
        border(picture, &Board::spaces(design), &branch.path.places().iter().copied().collect(), 0.04, PICKED);
        for end in [branch.from, branch.to].into_iter().flatten().filter_map(|cell| design.space(cell)) {
            picture.ring(end.center(), 0.42, 0.05, PICKED);
        }
    }
}

impl Drawing for RaceEditor {
    fn preview(&self) -> Option<&Design> {
        self.tuning.as_ref()?.result.as_ref().map(|tuned| &tuned.design)
    }

    fn look(&self) -> u64 {
        self.preview().map_or(0, |_| self.previews)
    }

    fn overlay(&mut self, picture: &mut Picture, edit: &Edit<'_, Self>, pointer: Option<Pos2>) {
        let design = self.preview().unwrap_or(edit.design);
        let handles = |picture: &mut Picture, jump: Jump| {
            for at in [jump.from, jump.to].into_iter().filter_map(|cell| design.space(cell)).map(|space| space.center())
            {
                picture.ring(at, 0.42, 0.09, Colour::WHITE);
                picture.ring(at, 0.42, 0.05, PICKED);
            }
        };
        if let Some(tuned) = self.tuning.as_ref().and_then(|tuning| tuning.result.as_ref()) {
            for &jump in &tuned.moved {
                handles(picture, jump);
            }
            return;
        }
        for (jump, pos) in design.jumps().filter_map(|(_, jump)| Some((jump, design.pos(jump.from)?))) {
            if edit.state.selection.len() == 1 && edit.state.selection.contains(&pos) {
                handles(picture, jump);
            }
            if jump.locked {
                picture.symbol("🔒", art::spot(design, jump.from) + vec2(0.32, -0.3), 0.3);
            }
        }
        self.draw_targets(picture, edit);
        draw_branches(picture, design, &edit.state.selection);
        let cell =
            pointer.and_then(|point| design.cell_at(cell_of(point))).filter(|&cell| design.object_at(cell).is_none());
        let Some(room) = cell.and_then(|cell| design.space(cell)) else { return };
        let at = room.center() + vec2(0.0, 0.07);
        picture.faded(0.55, |picture| match edit.state.tool {
            Some(RaceTool::Coins) => art::coins(picture, design, NEW_AMOUNT, at, 1.0),
            Some(RaceTool::Card) => match &self.held {
                HeldCard::Listed(card) => art::card(picture, design, card, None, at, 1.0),
                HeldCard::Ready(card) => draw_unlisted(picture, card.clone(), at),
            },
            Some(RaceTool::Token) => draw_unlisted(picture, self.token.card(design), at),
            Some(RaceTool::Start(seat)) => art::pawn(design, seat.0).draw(picture, room.center(), 0.3),
            Some(RaceTool::Mark) if self.mark < design.marks.len() => {
                picture.rect(room.shrink(0.1), 0.15, design.marks[self.mark].shown_colour(self.mark))
            }
            _ => {}
        });
    }

    fn prompt(&self, design: &Design, state: &EditState<RaceTool>) -> Option<Message> {
        match (state.tool, self.sheets.as_slice()) {
            (Some(RaceTool::Target(..)), _) => Some(message!("editor-prompt-target")),
            (Some(RaceTool::Card), [Sheet::Card(_)]) => Some(message!("editor-prompt-card")),
            (Some(RaceTool::Token), [Sheet::Token(_)]) => Some(message!("editor-prompt-token")),
            (Some(RaceTool::Start(_)), _) => Some(message!("editor-prompt-start")),
            _ if design.is_freehand() => spaces::prompt(design, state),
            _ => None,
        }
    }

    fn first_step(design: &Design, _: usize) -> Option<Message> {
        let is_bare = design.objects().next().is_none()
            && design.has_original_rules()
            && design.theme.is_none()
            && design.stickers.is_empty()
            && design.captions.is_empty();
        is_bare.then_some(message!("editor-first-step"))
    }
}
