//! The area that shows a board: zoom, pan, and the pointer and keyboard in the board's own coordinates.

use super::{
    icons,
    paint::{self, Still},
    theme,
    widgets::button,
};
use crate::{
    engine::{Area, Cells, Colour, Pos, Side, Size, words},
    language::say,
    picture::{Picture, Spaces, cell_edge, cell_rect},
    ui::kit::speech::Speaks,
};
use egui::{
    CursorIcon, Event, EventFilter, Key, Painter, PointerButton, Pos2, Rect, Response, Sense, Ui, Vec2,
    emath::TSTransform,
};

const MAX_POINTS_PER_CELL: f32 = 260.0;
const MAX_FITTED_POINTS_PER_CELL: f32 = 150.0;
const MARGIN: f32 = 14.0;
const HANDLE_REACH: f32 = 10.0;
/// Kept free above a fitted board, for a banner.
const HEADROOM: f32 = 34.0;

#[derive(Default)]
pub struct Canvas {
    /// `None` keeps the board fitted to the window.
    camera: Option<Camera>,
    /// As last shown.
    shown: Option<(Camera, Rect)>,
    /// The keyboard's cell, while the keyboard is in use.
    cursor: Option<Pos>,
    last_cell: Option<Pos>,
    /// As last shown.
    cell_width: f32,
    /// Set before it is shown, by a board that has any.
    pub spaces: Spaces,
}

#[derive(Clone, Copy)]
struct Camera {
    centre: Pos2,
    scale: f32,
}

/// The canvas in one frame. Positions are in cells, however wide those are drawn.
pub struct Surface {
    pub response: Response,
    pub painter: Painter,
    pub screen_from_board: TSTransform,
    /// The keyboard's cell, or else the pointer.
    pub pointer: Option<Pos2>,
    /// Every press in this frame. Enter is a press of the primary button on the keyboard's cell.
    pub presses: Vec<(Pos2, PointerButton)>,
    pub cursor: Option<Pos>,
    pub spaces: Spaces,
    cell_width: f32,
}

pub fn cell_of(point: Pos2) -> Pos {
    Pos::new(point.x.floor() as i32, point.y.floor() as i32)
}

impl Camera {
    fn transform(self, screen: Rect) -> TSTransform {
        TSTransform::new(screen.center().to_vec2() - self.centre.to_vec2() * self.scale, self.scale)
    }
}

impl Canvas {
    #[cfg(test)]
    pub fn screen_from_board(&self) -> Option<TSTransform> {
        self.shown.map(|(camera, screen)| camera.transform(screen))
    }

    pub fn fit(&mut self) {
        self.camera = None;
    }

    /// It shows only once an arrow key is pressed.
    pub fn put_cursor(&mut self, cell: Pos) {
        (self.cursor, self.last_cell) = (self.cursor.and(Some(cell)), Some(cell));
    }

    pub fn zoom(&mut self, factor: f32) {
        self.camera = self.shown.map(|(camera, _)| Camera { scale: camera.scale * factor, ..camera });
    }

    /// Pans to some cells if they are out of sight, and zooms in if they are too small to make out.
    pub fn reveal(&mut self, cells: impl IntoIterator<Item = Pos>) {
        const LEGIBLE: f32 = 14.0;
        let Some((area, (camera, screen))) = Area::around(cells).zip(self.shown) else { return };
        let mut wanted = cell_rect(area.min).union(cell_rect(area.max));
        (wanted.min.x, wanted.max.x) = (wanted.min.x * self.cell_width, wanted.max.x * self.cell_width);
        if camera.scale < LEGIBLE
            || !Rect::from_center_size(camera.centre, screen.size() / camera.scale).contains_rect(wanted)
        {
            let scale = camera.scale.max(2.0 * LEGIBLE).min(paint::fit(wanted.expand(1.0), screen).scaling);
            self.camera = Some(Camera { centre: wanted.center(), scale });
        }
    }

    /// Fills the rest of `ui`. With `space_pans` off, Space acts as Enter does.
    pub fn show(&mut self, ui: &mut Ui, bounds: Rect, size: Size, cell_width: f32, space_pans: bool) -> Surface {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        let name = say!(ui, "app-board");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, &name));
        painter.rect_filled(response.rect, 0, theme::palette(ui).desk);
        let stage = response.rect.with_min_y(response.rect.top() + HEADROOM).shrink(MARGIN);
        let panning = ui.input(|input| input.pointer.middle_down() || (space_pans && input.key_down(Key::Space)));
        let camera = self.steer(ui, &response, stage, bounds, panning);
        let screen_from_board = camera.transform(stage);
        (self.shown, self.cell_width) = (Some((camera, stage)), cell_width);
        let in_cells = |on_screen: Pos2| {
            let point = screen_from_board.inverse() * on_screen;
            Pos2::new(point.x / cell_width, point.y)
        };

        let press = |event: &Event| match *event {
            Event::PointerButton { pos, button, pressed: true, .. } if response.rect.contains(pos) => {
                Some((in_cells(pos), button))
            }
            _ => None,
        };
        let takes_presses = response.contains_pointer() && !panning && !ui.ctx().any_popup_open();
        let mut presses: Vec<_> =
            ui.input(|input| input.events.iter().filter(|_| takes_presses).filter_map(press).collect());
        if let Some(&(point, _)) = presses.last() {
            response.request_focus();
            (self.cursor, self.last_cell) = (None, Some(cell_of(point)));
        }
        self.keyboard(ui, &response, size, space_pans, &mut presses);
        self.fit_button(ui, response.rect);
        let mouse = ui
            .input(|input| input.pointer.latest_pos())
            .filter(|_| response.contains_pointer() || response.is_pointer_button_down_on());
        let pointer = self.cursor.map(|cell| self.spaces.rect(cell).center()).or(mouse.map(in_cells));
        let spaces = self.spaces.clone();
        Surface { response, painter, screen_from_board, pointer, presses, cursor: self.cursor, spaces, cell_width }
    }

    /// The way back, while the board is zoomed or panned.
    fn fit_button(&mut self, ui: &Ui, over: Rect) {
        if self.camera.is_none() {
            return;
        }
        let corner = egui::Area::new(egui::Id::unique("fit"))
            .pivot(egui::Align2::RIGHT_BOTTOM)
            .fixed_pos(over.max - Vec2::splat(10.0));
        let fit = corner
            .show(ui.ctx(), |ui| button(&say!(ui, "canvas-fit")).icon(icons::ICON_FIT_SCREEN).key("F").show(ui))
            .inner;
        if fit.on_hover_text(say!(ui, "canvas-how-to-pan")).clicked() {
            self.fit();
        }
    }

    fn steer(&mut self, ui: &Ui, response: &Response, stage: Rect, bounds: Rect, panning: bool) -> Camera {
        let fitted = paint::fit(bounds, stage).scaling.min(MAX_FITTED_POINTS_PER_CELL);
        let limited = |scale: f32| scale.clamp(fitted / 3.0, MAX_POINTS_PER_CELL);
        let mut camera = self.camera.unwrap_or(Camera { centre: bounds.center(), scale: fitted });
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y * 0.002).exp());
        let zoom_at = response.hover_pos().filter(|_| factor != 1.0).map(|pointer| pointer - stage.center());
        if let Some(offset) = zoom_at {
            let scale = limited(camera.scale * factor);
            camera = Camera { centre: camera.centre + offset / camera.scale - offset / scale, scale };
        }
        let pan = if panning { response.drag_delta() } else { Vec2::ZERO };
        if panning && response.contains_pointer() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }
        camera = Camera { centre: bounds.clamp(camera.centre - pan / camera.scale), scale: limited(camera.scale) };
        if zoom_at.is_some() || pan != Vec2::ZERO || self.camera.is_some() {
            self.camera = Some(camera);
        }
        camera
    }

    /// The arrow keys move a cursor whenever no other control has the focus.
    fn keyboard(
        &mut self,
        ui: &Ui,
        response: &Response,
        size: Size,
        space_pans: bool,
        presses: &mut Vec<(Pos2, PointerButton)>,
    ) {
        let covered = ui.memory(|memory| memory.top_modal_layer().is_some()) || ui.ctx().any_popup_open();
        let listening = !covered && (response.has_focus() || ui.memory(|memory| memory.focused().is_none()));
        if !listening || ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
            self.cursor = None;
        }
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let pressed = |event: &Event| if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None };
        for key in ui.input(|input| input.events.iter().filter(|_| listening).filter_map(pressed).collect::<Vec<_>>()) {
            let arrow =
                [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft].iter().position(|&arrow| arrow == key);
            if let Some(side) = arrow.map(|index| Side::ALL[index]) {
                let cell = size.clamp(self.cursor.map_or(self.last_cell.unwrap_or_default(), |cell| cell.step(side)));
                (self.cursor, self.last_cell) = (Some(cell), Some(cell));
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                if !response.has_focus() {
                    response.request_focus();
                }
                if self.camera.is_some() {
                    self.reveal([cell]);
                }
            } else if key == Key::Enter || (key == Key::Space && !space_pans) {
                presses.extend(self.cursor.map(|cell| (self.spaces.rect(cell).center(), PointerButton::Primary)));
            }
        }
    }
}

impl Surface {
    pub fn paint(&self, picture: &Picture) {
        paint::paint(&self.painter, picture, self.screen_from_board);
    }

    /// Paints marks that were drawn on square cells.
    pub fn paint_marks(&self, mut marks: Picture) {
        if self.cell_width > 1.0 {
            marks.widen(self.cell_width);
        }
        self.paint(&marks);
    }

    pub fn paint_still(&self, still: &mut Still) {
        still.paint(&self.painter, self.screen_from_board, || ());
    }

    /// Paints a picture with `layer` between its floor and all that stands on it.
    pub fn paint_over_floor(&self, still: &mut Still, layer: &Picture) {
        still.paint(&self.painter, self.screen_from_board, || self.paint(layer));
    }

    pub fn cell(&self) -> Option<Pos> {
        self.spaces.on_grid(self.pointer?).map(cell_of)
    }

    /// In cells: how near a handle the pointer must be.
    pub fn reach(&self) -> f32 {
        HANDLE_REACH / self.screen_from_board.scaling
    }

    pub fn clicks(&self) -> impl Iterator<Item = Pos2> {
        self.presses.iter().filter(|(_, button)| *button == PointerButton::Primary).map(|&(point, _)| point)
    }

    pub fn paint_cursor(&self) {
        let mut picture = Picture::default();
        for (width, colour) in [(0.12, Colour::BLACK), (0.06, Colour::WHITE)] {
            if let Some(cell) = self.cursor {
                picture.outline(self.spaces.rect(cell), 0.12, width, colour);
            }
        }
        self.paint_marks(picture);
    }

    /// A sentence on a label at the top of the canvas.
    pub fn banner(&self, text: &str, fill: Colour) {
        self.response.ctx.accesskit_node_builder(self.response.id, |board| board.set_description(text));
        let (area, text) = (self.response.rect, words::abridge(text, 2500));
        let width = (area.width() - 60.0).clamp(100.0, 800.0);
        let lay_out = |size| self.painter.layout(text.clone(), theme::bold(size), theme::colour32(fill.ink()), width);
        // Two lines are smaller and higher up, so that they too stay clear of a fitted board.
        let (galley, top, padding) = match lay_out(14.5) {
            line if line.rows.len() == 1 => (line, 15.0, 7.0),
            _ => (lay_out(12.5), 9.0, 5.0),
        };
        let rect = egui::Align2::CENTER_TOP.anchor_size(area.center_top() + egui::vec2(0.0, top), galley.size());
        self.painter.rect_filled(rect.expand2(egui::vec2(16.0, padding)), 10, theme::colour32(fill));
        self.painter.galley(rect.min, galley, egui::Color32::PLACEHOLDER);
    }
}

/// Tints cells, and draws a line round each group of them.
pub fn highlight(picture: &mut Picture, spaces: &Spaces, cells: &Cells, colour: Colour) {
    for &pos in cells.iter().filter(|&&pos| spaces.own(pos).is_none()) {
        picture.rect(cell_rect(pos), 0.0, colour.faded(0.22));
    }
    border(picture, spaces, cells, 0.07, colour);
}

pub fn border(picture: &mut Picture, spaces: &Spaces, cells: &Cells, width: f32, colour: Colour) {
    for &pos in cells {
        if let Some(space) = spaces.own(pos) {
            picture.ring(space.center(), space.width() * 0.52, width, colour);
            continue;
        }
        for side in Side::ALL
            .into_iter()
            .filter(|&side| !cells.contains(&pos.step(side)) || spaces.own(pos.step(side)).is_some())
        {
            picture.rect(cell_edge(pos, side, width), 0.0, colour);
        }
    }
}
