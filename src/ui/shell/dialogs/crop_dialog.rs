//! The one step between choosing a picture and using it.

use crate::{
    engine::{Crop, Photo, PhotoError, Uncropped},
    language::say,
    ui::{
        context::PhotoSize,
        kit::{
            fields, icons, keyboard,
            speech::Speaks,
            textures, theme,
            widgets::{self, button},
        },
    },
};
use egui::{Color32, Rect, Sense, Slider, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2};
use std::sync::Arc;

const MAX_ZOOM: f32 = 8.0;

pub struct CropDialog {
    uncropped: Arc<Uncropped>,
    size: PhotoSize,
    crop: Crop,
    preview: Option<TextureHandle>,
    zoom_slider: Option<egui::Id>,
}

impl CropDialog {
    pub fn new(uncropped: Uncropped, size: PhotoSize) -> Self {
        Self { uncropped: uncropped.into(), size, crop: Crop::largest(size.aspect()), preview: None, zoom_slider: None }
    }

    pub fn ui(&mut self, ctx: &egui::Context) -> Option<bool> {
        widgets::confirm_or_cancel(ctx, &say!(ctx, "crop-title"), button(&say!(ctx, "crop-use")).primary(), |ui| {
            self.frame_ui(ui);
            widgets::note(ui, say!(ui, "crop-advice"));
            self.controls_ui(ui);
        })
    }

    /// The work of making the picture as it is framed now.
    pub fn cutting(&self) -> impl FnOnce() -> Result<Photo, PhotoError> + Send + use<> {
        let (uncropped, crop, size) = (self.uncropped.clone(), self.crop, self.size);
        move || uncropped.cut_within(crop, size.pixels(), size.bytes())
    }

    fn frame_ui(&mut self, ui: &mut Ui) {
        let room = vec2(ui.available_width(), (ui.ctx().content_rect().height() - 340.0).clamp(140.0, 380.0));
        let (stage, response) = ui.allocate_exact_size(room, Sense::drag());
        let name = say!(ui, "crop-frame");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
        let whole = self.uncropped.size(self.crop.quarter_turns);
        let shown = Rect::from_center_size(stage.center(), whole * ((room - Vec2::splat(8.0)) / whole).min_elem());
        let (mut moved, way) = (response.drag_delta(), keyboard::arrows(ui.ctx()));
        if way != Vec2::ZERO && !self.zoom_has_focus(ui) {
            moved += way * 8.0;
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        if response.hovered() {
            let wheel = ui.input(|input| input.smooth_scroll_delta.y);
            self.crop.zoom = (self.crop.zoom * (wheel / 400.0).exp()).clamp(1.0, MAX_ZOOM);
            ui.ctx().set_cursor_icon(egui::CursorIcon::Move);
        }
        self.crop.centre += moved / shown.size();
        let part = self.uncropped.part(self.crop);
        self.crop.centre = part.center();

        let texture = self.preview.get_or_insert_with(|| {
            let image = textures::photo_image(&self.uncropped.preview(self.crop.quarter_turns));
            ui.ctx().load_texture("crop", image, egui::TextureOptions::LINEAR)
        });
        let kept = Rect::from_min_size(shown.min + part.min.to_vec2() * shown.size(), part.size() * shown.size());
        let painter = ui.painter();
        painter.rect_filled(stage, 6, theme::palette(ui).control);
        painter.image(texture.id(), shown, textures::WHOLE, Color32::from_gray(90));
        painter.image(texture.id(), kept, part, Color32::WHITE);
        painter.rect_stroke(kept, 0, Stroke::new(3.0, Color32::BLACK), StrokeKind::Outside);
        painter.rect_stroke(kept, 0, Stroke::new(2.0, Color32::WHITE), StrokeKind::Outside);
    }

    /// The slider has its own use for the arrow keys.
    fn zoom_has_focus(&self, ui: &Ui) -> bool {
        self.zoom_slider.is_some_and(|slider| ui.memory(|memory| memory.has_focus(slider)))
    }

    fn controls_ui(&mut self, ui: &mut Ui) {
        fields::row(ui, &say!(ui, "crop-zoom"), |ui| {
            ui.spacing_mut().slider_width = (ui.available_width() - 90.0).max(60.0);
            let slider = Slider::new(&mut self.crop.zoom, 1.0..=MAX_ZOOM).logarithmic(true).show_value(false);
            self.zoom_slider = Some(ui.add(slider).id);
            if button(&say!(ui, "crop-turn")).icon(icons::ICON_ROTATE_RIGHT).clicked(ui) {
                let Crop { quarter_turns, centre, .. } = self.crop;
                (self.crop.quarter_turns, self.crop.centre) = ((quarter_turns + 1) % 4, pos2(1.0 - centre.y, centre.x));
                self.preview = None;
            }
        });
        if self.size.aspect().is_none() {
            let size = vec2(ui.available_width(), 28.0);
            let [whole, square, wide, tall] =
                [say!(ui, "crop-as-it-is"), say!(ui, "crop-square"), say!(ui, "crop-wide"), say!(ui, "crop-tall")];
            let shapes = [(None, &*whole), (Some(1.0), &*square), (Some(1.5), &*wide), (Some(0.75), &*tall)];
            self.crop.aspect = widgets::tabs(ui, size, self.crop.aspect, &shapes).unwrap_or(self.crop.aspect);
        }
    }
}
