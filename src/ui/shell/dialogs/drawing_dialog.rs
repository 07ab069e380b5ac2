//! Straightening the photo of a drawn board by its four corners.

use crate::{
    engine::{PhotoError, Sheet, Uncropped},
    games::AnyDesign,
    language::{LanguageTag, Message, message, say},
    ui::kit::{
        Cached, icons, keyboard,
        speech::Speaks,
        textures::WHOLE,
        theme::{self, PICKED},
        widgets::{self, button},
    },
};
use egui::{
    Color32, ColorImage, EventFilter, Rect, Sense, Shape, Stroke, TextureHandle, TextureOptions, Ui, Vec2,
    emath::RectTransform, vec2,
};
use image::RgbImage;
use std::sync::Arc;

const CORNERS: [Message; 4] = [
    message!("editor-corner-top-left"),
    message!("editor-corner-top-right"),
    message!("editor-corner-bottom-right"),
    message!("editor-corner-bottom-left"),
];
/// Pixels to a cell, in the design and in the preview.
const KEPT_PIXELS: u32 = 146;
const SHOWN_PIXELS: u32 = 24;

pub struct DrawingDialog {
    uncropped: Arc<Uncropped>,
    quarter_turns: u8,
    /// The whole photo, turned and small.
    photo: RgbImage,
    sheet: Sheet,
    /// The app's, for the design that is made.
    language: LanguageTag,
    shown: Cached<u8, TextureHandle>,
    result: Cached<(u8, Sheet), TextureHandle>,
}

fn texture(ui: &Ui, pixels: &RgbImage) -> TextureHandle {
    let image = ColorImage::from_rgb([pixels.width() as usize, pixels.height() as usize], pixels);
    ui.ctx().load_texture("drawing", image, TextureOptions::LINEAR)
}

/// As large as fits, in the middle.
fn fitted(texture: &TextureHandle, room: Rect) -> Rect {
    Rect::from_center_size(room.center(), texture.size_vec2() * (room.size() / texture.size_vec2()).min_elem())
}

impl DrawingDialog {
    pub fn new(uncropped: Uncropped) -> Self {
        let photo = Uncropped::on_white(&uncropped.preview(0).into());
        let (sheet, uncropped) = (Sheet::found_in(&photo), uncropped.into());
        Self {
            uncropped,
            quarter_turns: 0,
            photo,
            sheet,
            language: LanguageTag::default(),
            shown: Cached::default(),
            result: Cached::default(),
        }
    }

    pub fn ui(&mut self, ctx: &egui::Context) -> Option<bool> {
        self.language = ctx.language().into();
        let mut answer = None;
        let escaped = widgets::dialog(ctx, &say!(ctx, "editor-straighten"), 900.0, |ui| {
            let height = (ctx.content_rect().height() - 270.0).clamp(140.0, 460.0);
            let (stage, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            ui.painter().rect_filled(stage, 6, theme::palette(ui).control);
            let (left, right) = stage.split_left_right_at_fraction(0.6);
            self.corners_ui(ui, left.shrink(14.0));
            self.result_ui(ui, right.shrink(14.0));
            widgets::note(ui, say!(ui, "editor-straighten-note"));
            ui.horizontal(|ui| {
                if button(&say!(ui, "editor-straighten-turn")).icon(icons::ICON_ROTATE_RIGHT).clicked(ui) {
                    (self.quarter_turns, self.sheet) = ((self.quarter_turns + 1) % 4, self.sheet.turned());
                    self.photo = image::imageops::rotate90(&self.photo);
                }
                ui.checkbox(&mut self.sheet.is_whitened, say!(ui, "editor-straighten-whiten"));
            });
            let (next, cancel) = (say!(ui, "editor-straighten-next"), say!(ui, "app-cancel"));
            answer = widgets::answers(ui, [(true, button(&next).primary()), (false, button(&cancel))]);
        });
        answer.or(escaped.then_some(false))
    }

    /// The work of making the design.
    pub fn making(&self) -> impl FnOnce() -> Result<AnyDesign, PhotoError> + Send + use<> {
        let (uncropped, quarter_turns, sheet, size) =
            (self.uncropped.clone(), self.quarter_turns, self.sheet, self.size(KEPT_PIXELS));
        let language = self.language.spoken();
        move || Ok(AnyDesign::on_drawing(uncropped.cut_sheet(quarter_turns, sheet, size)?).made_for(language))
    }

    /// In the shape of its grid, with so many pixels to a cell.
    fn size(&self, pixels: u32) -> [u32; 2] {
        let grid = AnyDesign::grid_for_drawing(self.sheet.aspect(self.uncropped.size(self.quarter_turns)));
        [grid.columns, grid.rows].map(|cells| cells as u32 * pixels)
    }

    fn corners_ui(&mut self, ui: &mut Ui, room: Rect) {
        let shown = self.shown.get(self.quarter_turns, || texture(ui, &self.photo));
        let rect = fitted(shown, room);
        ui.painter().image(shown.id(), rect, WHOLE, Color32::WHITE);
        let on_screen = RectTransform::from_to(WHOLE, rect);
        for (index, name) in CORNERS.into_iter().enumerate() {
            let handle = Rect::from_center_size(on_screen * self.sheet.corners[index], Vec2::splat(30.0));
            let response = ui.interact(handle, ui.make_persistent_id(name.id), Sense::drag());
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, ui.say(&name)));
            let mut moved = self.sheet;
            moved.corners[index] =
                WHOLE.clamp(moved.corners[index] + (response.drag_delta() + nudge(&response)) / rect.size());
            if moved.is_convex() {
                self.sheet = moved;
            }
            if response.hovered() || response.has_focus() {
                ui.painter().circle_filled(handle.center(), 15.0, theme::colour32(PICKED.faded(0.35)));
            }
        }
        let (corners, picked) = (self.sheet.corners.map(|corner| on_screen * corner), theme::colour32(PICKED));
        for stroke in [Stroke::new(4.0, Color32::WHITE), Stroke::new(2.0, picked)] {
            ui.painter().add(Shape::closed_line(corners.into(), stroke));
        }
        for corner in corners {
            ui.painter().circle(corner, 7.0, picked, Stroke::new(2.0, Color32::WHITE));
        }
    }

    fn result_ui(&mut self, ui: &Ui, room: Rect) {
        let (sheet, size) = (self.sheet, self.size(SHOWN_PIXELS));
        let result =
            self.result.get((self.quarter_turns, sheet), || texture(ui, &sheet.straightened(&self.photo, size)));
        ui.painter().image(result.id(), fitted(result, room), WHOLE, Color32::WHITE);
    }
}

/// The arrow keys move the corner that has the focus.
fn nudge(handle: &egui::Response) -> Vec2 {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    handle.ctx.memory_mut(|memory| memory.set_focus_lock_filter(handle.id, filter));
    if handle.has_focus() { keyboard::arrows(&handle.ctx) * 4.0 } else { Vec2::ZERO }
}
