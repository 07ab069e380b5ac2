//! The mystery's tools and its palette of rooms.

use super::{
    inspector::{self, Wanted},
    scene,
};
use crate::{
    engine::{Area, Cells, Colour, Editable, Photo, Pos, Refusal, Side, Size},
    games::mystery::{Board, CORRIDOR, Category, Design, Door, MAX_ROOMS, Room, WALL, Words},
    language::{Message, message, say},
    picture::{Picture, cell_edge, centre, direction, mystery as art},
    ui::{
        command::{Availability, Command, Unavailable},
        context::{PhotoSize, Request},
        design::{Drawing, Edit, Editor, Fairness, Gestures, Grab, Loose, Panels, Stroke, Tool, brush::Brush},
        kit::{Cached, canvas::cell_of, fields, icons, speech::Speaks, story_field::rewrite_button, theme, widgets},
    },
};
use egui::{Key, Pos2, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MysteryTool {
    Paint(Brush),
    Door,
    Passage,
    Reach,
}

pub struct MysteryEditor {
    /// What the brushes paint.
    ink: char,
    roll: usize,
    /// By revision, cell and roll.
    reach: Cached<(u64, Pos, usize), Picture>,
    /// The card that a picture is being chosen for.
    wants_photo: Wanted,
    fairness: Option<Fairness<Self>>,
}

impl Default for MysteryEditor {
    fn default() -> Self {
        Self { ink: WALL, roll: 7, reach: Cached::default(), wants_photo: None, fairness: None }
    }
}

impl MysteryEditor {
    fn ask_for_photo(&mut self, wanted: Wanted, edit: &mut Edit<'_, Self>) {
        let Some((category, index)) = wanted else { return };
        let room = edit.design.rooms.get(index).filter(|_| category == Category::Room);
        let floor =
            |room: &Room| Area::around(edit.design.cells_of(room.key)).map_or(Size::new(1, 1), |area| area.size());
        edit.context.requests.push(Request::Photo(room.map(floor).map_or(PhotoSize::Piece, PhotoSize::Floor)));
        self.wants_photo = wanted;
    }
}

/// The door that a click would make: in the nearest edge of the cell that lies between a room and a corridor or another room.
fn door_near(design: &Design, point: Pos2) -> Option<Door> {
    let cell = cell_of(point);
    let both_ways = |side: Side| {
        [Door { at: cell, facing: side }, Door { at: cell.step(side), facing: side.opposite() }]
            .map(|door| (side, door))
    };
    let possible = Side::ALL.into_iter().flat_map(both_ways).filter(|&(_, door)| design.is_sound(door));
    let nearness = |&(side, _): &(Side, Door)| direction(side).dot(point - centre(cell));
    possible.max_by(|a, b| nearness(a).total_cmp(&nearness(b))).map(|(_, door)| door)
}

fn suspect_on(design: &Design, pos: Pos) -> Option<usize> {
    design.suspects.iter().rposition(|suspect| suspect.start == pos)
}

fn select_hint(words: &Words) -> Message {
    message!("mystery-select-hint", a_room = words.any(Category::Room))
}

fn door_hint(words: &Words) -> Message {
    message!("mystery-door-hint", a_room = words.any(Category::Room), room = words.one(Category::Room))
}

fn passage_hint(words: &Words) -> Message {
    message!("mystery-passage-hint", room = words.one(Category::Room))
}

impl Editor for MysteryEditor {
    type Game = Board;
    type Tool = MysteryTool;

    const TOOLS: &'static [Tool<MysteryTool>] = &[
        Tool::select(|| select_hint(&Words::default())),
        Brush::Freehand.tool(MysteryTool::Paint(Brush::Freehand)),
        Brush::Rectangle.tool(MysteryTool::Paint(Brush::Rectangle)),
        Brush::Fill.tool(MysteryTool::Paint(Brush::Fill)),
        Tool::click(
            MysteryTool::Door,
            || message!("mystery-tool-door"),
            icons::ICON_DOOR_OPEN,
            Key::D,
            || door_hint(&Words::default()),
        ),
        Tool::drag(
            MysteryTool::Passage,
            || message!("mystery-tool-passage"),
            icons::ICON_STAIRS,
            Key::P,
            || passage_hint(&Words::default()),
        ),
        Tool::click(
            MysteryTool::Reach,
            || message!("mystery-tool-reach"),
            icons::ICON_CASINO,
            Key::O,
            || message!("mystery-reach-hint"),
        ),
    ];

    fn update(&mut self, edit: &mut Edit<'_, Self>) {
        if self.ink != CORRIDOR && edit.design.rooms.iter().all(|room| room.key != self.ink) {
            self.ink = WALL;
        }
    }

    fn can(&self, command: Command, board: Option<&Board>, _: usize) -> Availability {
        match command {
            Command::MakeFair => Fairness::<Self>::can(board.map(|board| board.design.players())),
            _ => Err(Unavailable::Hidden),
        }
    }

    fn run(&mut self, _: Command, edit: &mut Edit<'_, Self>) {
        self.fairness = Fairness::begin(edit);
    }

    fn reword(design: &Design, tool: &Tool<Self::Tool>) -> [Message; 2] {
        let hint = match tool.tool {
            None => select_hint(&design.words),
            Some(MysteryTool::Door) => door_hint(&design.words),
            Some(MysteryTool::Passage) => passage_hint(&design.words),
            Some(MysteryTool::Paint(_) | MysteryTool::Reach) => (tool.hint)(),
        };
        [(tool.name)(), hint]
    }

    fn receive_photo(&mut self, design: &mut Design, photo: Photo) {
        if let Some(picture) = self.wants_photo.take().and_then(|card| design.picture_mut(card)) {
            *picture = Some(photo);
        }
    }
}

impl Gestures for MysteryEditor {
    fn use_tool(&self, tool: MysteryTool, design: &mut Design, _: usize, stroke: &Stroke) -> Result<Cells, Refusal> {
        match tool {
            MysteryTool::Paint(brush) => {
                design.paint(brush.cells(&design.layout, stroke).into_iter().map(|pos| (pos, self.ink)))
            }
            MysteryTool::Door => {
                let nowhere = || {
                    message!(
                        "mystery-door-nowhere",
                        a_room = design.words.any(Category::Room),
                        room = design.words.one(Category::Room)
                    )
                };
                let (door, before) = (door_near(design, stroke.start).ok_or_else(nowhere)?, design.doors.len());
                design.doors.retain(|&other| other != door && other != door.reversed());
                if design.doors.len() == before {
                    design.add_door(door);
                }
            }
            MysteryTool::Passage => {
                let ends =
                    design.room_at(stroke.from()).zip(design.room_at(stroke.to())).filter(|(from, to)| from != to);
                let (from, to) =
                    ends.ok_or_else(|| message!("mystery-passage-nowhere", room = design.words.one(Category::Room)))?;
                design.toggle_passage(from, to);
            }
            MysteryTool::Reach => {}
        }
        Ok(Cells::new())
    }

    fn erase(&self, tool: Option<MysteryTool>, design: &mut Design, page: usize, stroke: &Stroke) {
        let room = design.room_at(stroke.to()).map(|room| design.rooms[room].name.clone());
        match tool {
            Some(MysteryTool::Door) => {
                design.doors.retain(|door| !stroke.trail.contains(&door.at) && !stroke.trail.contains(&door.inside()))
            }
            Some(MysteryTool::Passage) => {
                design.passages.retain(|ends| room.as_ref().is_none_or(|room| !ends.contains(room)))
            }
            _ => {
                let brush = if let Some(MysteryTool::Paint(brush)) = tool { brush } else { Brush::Freehand };
                let cells = brush.cells(&design.layout, stroke).into_iter().collect();
                design.erase(page, &cells);
            }
        }
    }

    fn grab(&self, design: &Design, point: Pos2) -> Grab {
        match (suspect_on(design, cell_of(point)), design.room_at(cell_of(point))) {
            (Some(_), _) => Grab::Handle([cell_of(point)].into()),
            (_, Some(room)) => Grab::Object(design.cells_of(design.rooms[room].key).collect()),
            _ => Grab::Nothing,
        }
    }

    fn drag_handle(&self, design: &mut Design, stroke: &Stroke) -> Result<Cells, Refusal> {
        let (to, taken) = (stroke.to(), suspect_on(design, stroke.to()).is_some());
        if let Some(index) = suspect_on(design, stroke.from()) {
            design.suspects[index].start = to;
        }
        match design.layout.get(to) {
            Some(WALL) => Err(message!("mystery-no-start-on-wall").into()),
            Some(CORRIDOR) if taken => {
                Err(message!("mystery-start-taken", suspect = design.words.one(Category::Suspect)).into())
            }
            _ => Ok(Cells::new()),
        }
    }
}

impl Panels for MysteryEditor {
    const PLAYTEST_COMMANDS: &'static [Command] = &[Command::MakeFair];

    fn task_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) -> bool {
        Fairness::ui(&mut self.fairness, ui, edit)
    }

    fn close_task(&mut self) {
        self.fairness = None;
    }

    fn palette_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let design = &mut *edit.design;
        if edit.state.tool == Some(MysteryTool::Reach) {
            ui.horizontal(|ui| {
                ui.label(say!(ui, "mystery-roll"));
                ui.spacing_mut().slider_width = 90.0;
                ui.name_inputs(say!(ui, "mystery-roll"), |ui| ui.add(egui::Slider::new(&mut self.roll, 1..=12)));
            });
        }
        widgets::section(ui, &say!(ui, "play-paint-with"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut picked = None;
        for (key, name, colour) in [
            (CORRIDOR, say!(ui, "mystery-corridor"), art::CORRIDOR_FLOOR.darker(0.07)),
            (WALL, say!(ui, "mystery-wall"), art::MASONRY.lighter(0.1)),
        ] {
            picked = picked.or(widgets::art_row(ui, &name, "", self.ink == key, |picture, rect| {
                picture.rect(rect.shrink(0.07), 0.1, colour)
            })
            .clicked()
            .then_some(key));
        }
        for (index, room) in design.rooms.iter().enumerate() {
            let swatch = |picture: &mut Picture, rect: egui::Rect| {
                art::card_art(picture, design, (Category::Room, index), rect.center(), 1.0)
            };
            let row = widgets::art_row(ui, &room.name, "", self.ink == room.key, swatch).accessible_name(say!(
                ui,
                "mystery-paint-room",
                name = &room.name
            ));
            picked = picked.or(row.clicked().then_some(room.key));
        }
        ui.add_space(4.0);
        let label = say!(ui, "mystery-name-to-paint", room = design.words.one(Category::Room));
        if let Some(index) = design.rooms.iter().position(|room| room.key == self.ink) {
            let field = |ui: &mut Ui| fields::name(ui, &label, &design.rooms[index].name, |name| design.has_card(name));
            if let Some(name) = ui.push_id(self.ink, field).inner {
                design.rename_room(index, &name);
            }
            ui.add_space(4.0);
        }
        if let Some(name) = inspector::add_ui(ui, design, Category::Room, design.rooms.len(), MAX_ROOMS) {
            picked = design.add_room(&Room::new(WALL, &name));
            fields::ask_for_name(ui, &label);
        }
        if let Some(key) = picked {
            let brush = edit.state.tool.filter(|tool| matches!(tool, MysteryTool::Paint(_)));
            (self.ink, edit.state.tool) = (key, brush.or(Some(MysteryTool::Paint(Brush::Rectangle))));
        }
    }

    fn settings_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let mut wanted = None;
        inspector::settings_ui(ui, edit.design, &mut wanted);
        if edit.design.rewritten_rules.is_some() && rewrite_button(ui, true) {
            edit.context.run(Command::RewriteRules);
        }
        self.ask_for_photo(wanted, edit);
    }

    fn selection_ui(&mut self, ui: &mut Ui, edit: &mut Edit<'_, Self>) {
        let mut wanted = None;
        inspector::selection_ui(ui, edit.design, &edit.state.selection, &mut wanted);
        self.ask_for_photo(wanted, edit);
    }
}

impl Loose for MysteryEditor {}

impl Drawing for MysteryEditor {
    fn overlay(&mut self, picture: &mut Picture, edit: &Edit<'_, Self>, pointer: Option<Pos2>) {
        let design = &*edit.design;
        match (edit.state.tool, pointer) {
            (Some(MysteryTool::Door), Some(point)) => {
                if let Some(door) = door_near(design, point) {
                    picture.rect(cell_edge(door.at, door.facing, 0.3), 0.1, theme::PICKED);
                }
            }
            (Some(MysteryTool::Passage), _) => {
                let furnishing = art::Furnishing::new(design);
                for (a, b) in design.passages.iter().filter_map(|[a, b]| design.room_named(a).zip(design.room_named(b)))
                {
                    picture.line([furnishing.middle(a), furnishing.middle(b)], 0.12, Colour::WHITE.faded(0.7));
                }
            }
            (Some(MysteryTool::Reach), Some(point)) => {
                let reach = self.reach.get((edit.revision, cell_of(point), self.roll), || {
                    let board = Board::index(design);
                    let targets = board
                        .place_at(cell_of(point))
                        .map(|from| board.targets(from, self.roll, &[]))
                        .unwrap_or_default();
                    let places = targets.into_iter().map(|target| target.place);
                    scene::reach(places.map(|place| (board.cells_at(place), place.room().is_none())))
                });
                picture.shapes.extend_from_slice(&reach.shapes);
            }
            _ => {}
        }
    }

    fn first_step(design: &Design, _: usize) -> Option<Message> {
        if design.rooms.is_empty() {
            Some(message!("mystery-first-add"))
        } else if design.layout.size().cells().all(|pos| design.room_at(pos).is_none()) {
            Some(message!("mystery-first-paint"))
        } else if design.doors.is_empty() {
            Some(message!("mystery-first-doors"))
        } else {
            (design.title.is_empty() && *design == Design::default()).then_some(message!("mystery-first-redraw"))
        }
    }
}
