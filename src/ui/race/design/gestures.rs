//! What the race's tools do on the board.

use super::editor::{HeldToken, NEW_AMOUNT, RaceEditor, RaceTool};
use crate::{
    engine::{Cells, Pos, Refusal},
    games::race::{
        Card, CardAt, Cell, CoinSet, Design, Jump, JumpKind, Object, PictureSlot, TrackPart,
        cards::{Deed, Effect, each_effect_mut},
    },
    language::message,
    picture::{cell_rect, race as art},
    ui::{
        design::{Gestures, Grab, Stroke},
        kit::canvas::cell_of,
    },
};
use egui::Pos2;

fn cells_passed(design: &Design, stroke: &Stroke) -> Vec<Cell> {
    stroke.trail.iter().filter_map(|&pos| design.cell_at(pos)).collect()
}

/// The jump with an end on this cell. Where one ends and another object starts, the one that starts comes first.
fn jump_ending_on(design: &Design, cell: Cell) -> Option<(JumpKind, Jump)> {
    let ending = || design.jumps().find(|(_, jump)| jump.to == cell).filter(|_| design.object_at(cell).is_none());
    design.jumps().find(|(_, jump)| jump.from == cell).or_else(ending)
}

/// The jump that a press takes by one end. Under a card or coins, an end is taken at the rim of the cell.
fn grabbed_end(design: &Design, point: Pos2) -> Option<(JumpKind, Jump)> {
    let cell = design.cell_at(cell_of(point))?;
    let at_rim = !cell_rect(cell_of(point)).shrink(0.17).contains(point);
    design.jumps().find(|(_, jump)| at_rim && jump.to == cell).or_else(|| jump_ending_on(design, cell))
}

fn place(design: &mut Design, object: Object) -> Result<Cells, Refusal> {
    let selection = design.pos(object.cell()).into_iter().collect();
    design.place(object).map(|()| selection)
}

/// The branch that lies there, or a short cut with no cells that leaves from there.
fn remove_branch_on(design: &mut Design, pos: Pos) {
    let Some(cell) = design.cell_at(pos) else { return };
    let short_cut = design.branches.iter().position(|branch| branch.path.is_empty() && branch.from == Some(cell));
    if let Some(TrackPart::Branch(index)) = short_cut.map(TrackPart::Branch).or(design.part_with(cell)) {
        design.remove_branch(index);
    }
}

impl Gestures for RaceEditor {
    fn use_tool(&self, tool: RaceTool, design: &mut Design, _: usize, stroke: &Stroke) -> Result<Cells, Refusal> {
        let cell_at = |pos| design.cell_at(pos).ok_or(Refusal::from(message!("editor-off-the-track")));
        let (from, cell) = (cell_at(stroke.from()), cell_at(stroke.to()));
        let held = cell.as_ref().ok().and_then(|&cell| design.object_at(cell));
        match tool {
            RaceTool::Track => design.draw_track(&stroke.trail).map(|()| Cells::new()),
            RaceTool::Branch if stroke.trail.len() == 1 && cell.is_ok() => Ok([stroke.to()].into()),
            RaceTool::Branch => {
                design.draw_branch(&stroke.trail).map(|index| design.branch_handle(index).into_iter().collect())
            }
            RaceTool::Start(seat) => design.place_start(seat, cell?).map(|()| Cells::new()),
            RaceTool::Token if from.is_err() => match self.token {
                HeldToken::Listed(index) => design.show_token(index, &stroke.trail).map(|()| Cells::new()),
                HeldToken::Card(_) => from.map(|_| Cells::new()),
            },
            RaceTool::Mark => {
                if design.marks.is_empty() {
                    design.add_mark();
                }
                design.paint(self.mark, cells_passed(design, stroke), true);
                Ok(Cells::new())
            }
            RaceTool::Jump(_) if stroke.from() == stroke.to() => Err(message!("editor-drag-further").into()),
            RaceTool::Jump(kind) => place(design, Object::Jump(kind, Jump::new(from?, cell?))),
            // A click on a thing of the tool's own kind is a wish to edit it.
            RaceTool::Coins if matches!(held, Some(Object::Coins(_))) => Ok([stroke.to()].into()),
            RaceTool::Card | RaceTool::Token if matches!(held, Some(Object::Card(_))) => Ok([stroke.to()].into()),
            RaceTool::Coins => place(design, Object::Coins(CoinSet { cell: cell?, amount: NEW_AMOUNT })),
            RaceTool::Card => {
                let at = CardAt { cell: cell?, card: self.held.listed_in(design)? };
                place(design, Object::Card(at))
            }
            RaceTool::Token => {
                let at = CardAt { cell: cell?, card: Card::Own(design.add_ready_card(self.token.card(design))?) };
                place(design, Object::Card(at))
            }
            RaceTool::Caption | RaceTool::Sticker => cell.map(|_| [stroke.to()].into()),
            RaceTool::Target(sheet, step) => {
                let (target, mut steps) = (cell?, 0..);
                each_effect_mut(sheet.steps(design).map_or(&mut [], |steps| steps), &mut |effect| {
                    if let (true, Effect::For(_, Deed::GoTo { cell, .. })) = (steps.next() == Some(step), effect) {
                        *cell = target;
                    }
                });
                Ok(Cells::new())
            }
        }
    }

    fn erase(&self, tool: Option<RaceTool>, design: &mut Design, _: usize, stroke: &Stroke) {
        let cells = cells_passed(design, stroke);
        if tool == Some(RaceTool::Track) {
            return design.remove_from_track(&stroke.trail);
        } else if tool == Some(RaceTool::Branch) {
            return stroke.trail.iter().for_each(|&pos| remove_branch_on(design, pos));
        } else if tool == Some(RaceTool::Mark) {
            for mark in 0..design.marks.len() {
                design.paint(mark, cells.iter().copied(), false);
            }
            return;
        }
        for token in design.tokens.iter_mut().filter(|token| stroke.trail.iter().any(|&pos| token.stands_on(pos))) {
            token.take_off_the_board();
        }
        for cell in cells {
            let object = design
                .object_at(cell)
                .or_else(|| jump_ending_on(design, cell).map(|(kind, jump)| Object::Jump(kind, jump)));
            match object.filter(|_| tool != Some(RaceTool::Caption)) {
                Some(object) => design.remove(&object),
                None if design.caption(cell).is_some() || tool == Some(RaceTool::Caption) => {
                    design.set_caption(cell, "")
                }
                None => design.set_picture(PictureSlot::Cell(cell), None),
            }
        }
    }

    fn grab(&self, design: &Design, point: Pos2) -> Grab {
        let holder = |jump: Jump| design.pos(jump.from).into_iter().collect();
        let under = |(_, jump): &(JumpKind, Jump)| {
            !design.is_freehand()
                && art::distance_to_segment(point, [jump.from, jump.to].map(|end| art::spot(design, end))) < 0.26
        };
        let is_occupied = design.cell_at(cell_of(point)).is_some_and(|cell| {
            design.object_at(cell).is_some()
                || design.caption(cell).is_some()
                || design.picture(PictureSlot::Cell(cell)).is_some()
        });
        match (grabbed_end(design, point), design.jumps().find(under)) {
            (Some((_, jump)), _) => Grab::Handle(holder(jump)),
            _ if is_occupied => Grab::Object([cell_of(point)].into()),
            (_, Some((_, jump))) => Grab::Object(holder(jump)),
            _ => Grab::Nothing,
        }
    }

    fn drag_handle(&self, design: &mut Design, stroke: &Stroke) -> Result<Cells, Refusal> {
        let ((kind, jump), to) = grabbed_end(design, stroke.start)
            .zip(design.cell_at(stroke.to()))
            .ok_or(message!("editor-off-the-track"))?;
        design.remove(&Object::Jump(kind, jump));
        let moved =
            if design.pos(jump.from) == Some(stroke.from()) { Jump { from: to, ..jump } } else { Jump { to, ..jump } };
        place(design, Object::Jump(kind, moved))
    }
}
