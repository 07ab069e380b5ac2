//! The race's tools and card palette.

use super::{inspector, tuning::Tuning};
use crate::{
    engine::{Cells, Colour, Pos, Refusal},
    games::race::{Board, Card, CardAt, Cell, CoinSet, Coins, Design, Jump, JumpKind, Object},
    picture::{Picture, cell_rect, centre, race as art},
    ui::{
        command::{Availability, Command, Unavailable, only_if},
        design::{Drawing, Edit, Editor, Gestures, Grab, Panels, Stroke, Tool},
        kit::{canvas::cell_of, icons, theme::PICKED, widgets},
    },
};
use egui::{Key, Pos2, Ui, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RaceTool {
    Jump(JumpKind),
    Coins,
    Card,
    Caption,
}

pub struct RaceEditor {
    /// What the card tool places.
    card: Card,
    tuning: Option<Tuning>,
    /// The press on the board after which the caption's field was given the focus.
    captioning: u64,
    /// Counts the previews that tuning has shown.
    previews: u64,
}

const NEW_AMOUNT: Coins = Coins(50);

impl Default for RaceEditor {
    fn default() -> Self {
        Self { card: Card::LoseCoins(NEW_AMOUNT), tuning: None, captioning: 0, previews: 0 }
    }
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

fn distance_to_segment(point: Pos2, from: Pos2, to: Pos2) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_sq(to).max(0.01)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along))
}

fn place(design: &mut Design, object: Object) -> Result<Cells, Refusal> {
    let selection = design.pos(object.cell()).into_iter().collect();
    design.place(object).map(|()| selection)
}

impl Editor for RaceEditor {
    type Game = Board;
    type Tool = RaceTool;

    const TOOLS: &'static [Tool<RaceTool>] = &[
        Tool::select("Click to inspect. Drag an object, an end of one, or round several."),
        Tool::drag(
            RaceTool::Jump(JumpKind::Ladder),
            "Ladder",
            icons::ICON_TOOLS_LADDER,
            Key::L,
            "Drag from the foot up to the top. The right button erases.",
        ),
        Tool::drag(
            RaceTool::Jump(JumpKind::Snake),
            "Snake",
            icons::ICON_GESTURE,
            Key::S,
            "Drag from the head down to the tail. The right button erases.",
        ),
        Tool::click(
            RaceTool::Coins,
            "Coins",
            icons::ICON_PAID,
            Key::C,
            "Click a cell to put coins on it. The right button erases.",
        ),
        Tool::click(
            RaceTool::Card,
            "Card",
            icons::ICON_STYLE,
            Key::D,
            "Pick a card, then click a cell. The right button erases.",
        ),
        Tool::click(
            RaceTool::Caption,
            "Caption",
            icons::ICON_TITLE,
            Key::T,
            "Click a cell, and type what is shown to whoever stops there.",
        ),
    ];

    fn update(&mut self, edit: &mut Edit<'_, Self>) {
        if self.card.city().is_some_and(|name| edit.design.city_id(name).is_none()) {
            self.card = Self::default().card;
        }
        self.previews += u64::from(self.tuning.as_mut().is_some_and(|tuning| tuning.poll(edit.revision)));
    }

    fn can(&self, command: Command, board: Option<&Board>, _: usize) -> Availability {
        match (command, board) {
            (Command::Surprise, _) => Ok(()),
            (Command::Tune, None) => only_if(false, "Mend the errors first."),
            (Command::Tune, Some(board)) => {
                only_if(board.design.jumps().any(|(_, jump)| !jump.locked), "Draw a ladder or a snake for it to move.")
            }
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, command: Command, edit: &mut Edit<'_, Self>) {
        self.tuning = Some(Tuning::new(edit, command == Command::Surprise));
    }
}

impl Gestures for RaceEditor {
    fn use_tool(&self, tool: RaceTool, design: &mut Design, _: usize, stroke: &Stroke) -> Result<Cells, Refusal> {
        let (from, cell) =
            design.cell_at(stroke.from()).zip(design.cell_at(stroke.to())).ok_or("That is off the board.")?;
        match tool {
            RaceTool::Jump(_) if from == cell => Err("Hold the button down and drag to another cell.".into()),
            RaceTool::Jump(kind) => place(design, Object::Jump(kind, Jump::new(from, cell))),
            // A click on a thing of the tool's own kind is a wish to edit it.
            RaceTool::Coins if matches!(design.object_at(cell), Some(Object::Coins(_))) => Ok([stroke.to()].into()),
            RaceTool::Card if matches!(design.object_at(cell), Some(Object::Card(_))) => Ok([stroke.to()].into()),
            RaceTool::Coins => place(design, Object::Coins(CoinSet { cell, amount: NEW_AMOUNT })),
            RaceTool::Card => place(design, Object::Card(CardAt { cell, card: self.card.clone() })),
            RaceTool::Caption => Ok([stroke.to()].into()),
        }
    }

    fn erase(&self, tool: Option<RaceTool>, design: &mut Design, _: usize, stroke: &Stroke) {
        for cell in stroke.trail.iter().filter_map(|&pos| design.cell_at(pos)).collect::<Vec<_>>() {
            let object = design
                .object_at(cell)
                .or_else(|| jump_ending_on(design, cell).map(|(kind, jump)| Object::Jump(kind, jump)));
            match object.filter(|_| tool != Some(RaceTool::Caption)) {
                Some(object) => design.remove(&object),
                None => design.set_caption(cell, ""),
            }
        }
    }

    fn grab(&self, design: &Design, point: Pos2) -> Grab {
        let holder = |jump: Jump| design.pos(jump.from).into_iter().collect();
        let under = |(_, jump): &(JumpKind, Jump)| {
            distance_to_segment(point, art::spot(design, jump.from), art::spot(design, jump.to)) < 0.26
        };
        let is_occupied = design
            .cell_at(cell_of(point))
            .is_some_and(|cell| design.object_at(cell).is_some() || design.caption(cell).is_some());
        match (grabbed_end(design, point), design.jumps().find(under)) {
            (Some((_, jump)), _) => Grab::Handle(holder(jump)),
            _ if is_occupied => Grab::Object([cell_of(point)].into()),
            (_, Some((_, jump))) => Grab::Object(holder(jump)),
            _ => Grab::Nothing,
        }
    }

    fn drag_handle(&self, design: &mut Design, stroke: &Stroke) -> Result<Cells, Refusal> {
        let ((kind, jump), to) =
            grabbed_end(design, stroke.start).zip(design.cell_at(stroke.to())).ok_or("That is off the board.")?;
        design.remove(&Object::Jump(kind, jump));
        let moved =
            if design.pos(jump.from) == Some(stroke.from()) { Jump { from: to, ..jump } } else { Jump { to, ..jump } };
        place(design, Object::Jump(kind, moved))
    }
}

impl Panels for RaceEditor {
    const PLAYTEST_COMMANDS: &'static [Command] = &[Command::Tune, Command::Surprise];

    fn palette_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        widgets::section(ui, "Cards");
        for card in Card::all(edit.design.cities.iter().map(|city| city.name.as_str())) {
            let city = card.city().and_then(|name| edit.design.city_id(name));
            let terms = city
                .map(|id| edit.design.city(id))
                .map(|city| format!("A city: price {}, fee {}.", city.price.0, city.fee.0));
            let selected = edit.state.tool == Some(RaceTool::Card) && self.card == card;
            let row = widgets::art_row(
                ui,
                card.name(),
                &terms.unwrap_or_else(|| card.about().effect),
                selected,
                |picture, rect| {
                    if let Some(id) = city {
                        picture.rect(rect.expand(0.1), 0.2, art::city_colour(edit.design, id));
                    }
                    picture.symbol(card.about().emoji, rect.center(), 0.95);
                },
            );
            if row.clicked() {
                (self.card, edit.state.tool) = (card, Some(RaceTool::Card));
            }
        }
    }

    fn settings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        inspector::settings_ui(ui, edit.design);
    }

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let only = edit.state.selection.first().copied().filter(|_| edit.state.selection.len() == 1);
        let Some(cell) = only.and_then(|pos| edit.design.cell_at(pos)) else {
            return inspector::group_ui(ui, edit.design, &edit.state.selection);
        };
        inspector::object_ui(ui, edit.design, cell);
        let field = inspector::caption_ui(ui, edit.design, cell);
        // The board takes the focus while the button is down, and egui clears it again in the frame of the release.
        if edit.state.tool == Some(RaceTool::Caption)
            && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
            && std::mem::replace(&mut self.captioning, edit.state.presses) != edit.state.presses
        {
            field.request_focus();
        }
    }

    fn task_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) -> bool {
        let Some(tuning) = &mut self.tuning else { return false };
        if tuning.ui(ui, edit) {
            self.tuning = None;
        }
        true
    }

    fn cell_name(design: &Design, pos: Pos) -> String {
        design.cell_at(pos).unwrap_or_default().to_string()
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
            for at in [jump.from, jump.to].into_iter().filter_map(|cell| design.pos(cell)).map(centre) {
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
                picture.symbol("🔒", centre(pos) + vec2(0.32, -0.3), 0.3);
            }
        }
        let Some(pos) = pointer
            .map(cell_of)
            .filter(|&pos| design.cell_at(pos).is_some_and(|cell| design.object_at(cell).is_none()))
        else {
            return;
        };
        picture.faded(0.55, |picture| match edit.state.tool {
            Some(RaceTool::Coins) => art::coins(picture, NEW_AMOUNT, centre(pos) + vec2(0.0, 0.07), 1.0),
            Some(RaceTool::Card) => art::card(picture, design, &self.card, None, centre(pos) + vec2(0.0, 0.07), 1.0),
            _ => {}
        });
    }

    fn first_step(design: &Design, _: usize) -> Option<&'static str> {
        design.objects().next().is_none().then_some("Pick Ladder and drag upwards, or try Tools > Surprise me.")
    }
}
