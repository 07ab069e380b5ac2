//! The pages of a kit, all at once or one at a time. Only those in sight are drawn, on a thread.

use crate::{
    language::{Message, message, say},
    picture::{page::Page, print::Kit, render},
    ui::kit::{Job, Jobs, fields, icons, keyboard, speech::Speaks, textures, theme, widgets::button},
};
use egui::{
    Align2, Color32, ColorImage, FontId, Key, KeyboardShortcut, Modifiers, Rect, Sense, Stroke, StrokeKind,
    TextureHandle, Ui, Vec2, vec2,
};
use std::{collections::BTreeMap, sync::Arc};

const CAPTION: f32 = 36.0;
const LEAST_SIDE: f32 = 190.0;
/// The most pixels along a page.
const MOST_PIXELS: f32 = 2400.0;
/// Past this many pictures, those out of sight go.
const KEPT: usize = 40;

#[derive(Default)]
pub struct Preview {
    /// The page that is shown alone.
    enlarged: Option<usize>,
    /// The page that takes the keyboard back once it has been enlarged, or put among the others again.
    refocused: Option<usize>,
    pictures: BTreeMap<usize, Shown>,
    /// The pages in sight in this frame, each with the pixels along its longer side.
    in_sight: Vec<(usize, u32)>,
    drawing: Option<Drawing>,
}

struct Drawing {
    index: usize,
    pixels: u32,
    job: Job<Result<ColorImage, Message>>,
}

struct Shown {
    /// Or why it could not be drawn.
    texture: Result<TextureHandle, Message>,
    /// It is 0 for a page of an earlier kit, which stands in until the new one is drawn.
    pixels: u32,
}

impl Preview {
    /// The kit has changed.
    pub fn renew(&mut self) {
        self.drawing = None;
        self.pictures.values_mut().for_each(|shown| shown.pixels = 0);
    }

    pub fn ui(&mut self, ui: &mut Ui, kit: Option<&Arc<Kit>>, jobs: &Jobs) {
        let size = ui.available_size();
        egui::Frame::new().fill(theme::palette(ui).desk).corner_radius(8).inner_margin(8).show(ui, |ui| {
            ui.set_min_size(size - Vec2::splat(16.0));
            ui.set_max_size(size - Vec2::splat(16.0));
            let Some(kit) = kit.filter(|kit| !kit.pages.is_empty()) else {
                ui.weak(if kit.is_some() { say!(ui, "print-nothing-chosen") } else { say!(ui, "print-laying-out") });
                return;
            };
            self.in_sight.clear();
            self.enlarged = self.enlarged.map(|index| index.min(kit.pages.len() - 1));
            match self.enlarged {
                Some(index) => self.one_ui(ui, &kit.pages, index),
                None => self.all_ui(ui, &kit.pages),
            }
            self.draw_next(ui.ctx(), kit, jobs);
        });
    }

    fn all_ui(&mut self, ui: &mut Ui, pages: &[Page]) {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let room = ui.available_size() - vec2(14.0, 0.0);
        // The fewest columns that show every page, as long as pages stay large enough to make out.
        let most = ((room.x / LEAST_SIDE) as usize).max(1);
        let tile_for = |columns: usize| {
            let width = room.x / columns as f32;
            vec2(width, (width * 1.3 + CAPTION).min(room.y / pages.len().div_ceil(columns).min(2) as f32))
        };
        let shows_all = |&columns: &usize| pages.len() <= columns * 2 && (pages.len() <= columns || columns > 2);
        let columns = (1..most).find(shows_all).unwrap_or(most);
        let (tile, rows) = (tile_for(columns), pages.len().div_ceil(columns));
        egui::ScrollArea::vertical().id_salt("pages").auto_shrink(false).show_rows(ui, tile.y, rows, |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for (index, page) in pages.iter().enumerate().skip(row * columns).take(columns) {
                        if self.page_ui(ui, page, index, tile).on_hover_text(say!(ui, "print-enlarge")).clicked() {
                            (self.enlarged, self.refocused) = (Some(index), Some(index));
                        }
                    }
                });
            }
        });
    }

    fn one_ui(&mut self, ui: &mut Ui, pages: &[Page], index: usize) {
        ui.horizontal(|ui| {
            let steps = [
                (
                    say!(ui, "print-previous"),
                    icons::ICON_CHEVRON_LEFT,
                    Key::PageUp,
                    index.checked_sub(1),
                    message!("field-is-first"),
                ),
                (
                    say!(ui, "print-next"),
                    icons::ICON_CHEVRON_RIGHT,
                    Key::PageDown,
                    Some(index + 1).filter(|&next| next < pages.len()),
                    message!("field-is-last"),
                ),
            ];
            if button(&say!(ui, "print-all-pages")).icon(icons::ICON_GRID_VIEW).clicked(ui) {
                self.enlarged = None;
            }
            for (label, icon, key, to, refusal) in steps {
                let shortcut = keyboard::shortcut_text(ui.ctx(), &KeyboardShortcut::new(Modifiers::NONE, key));
                let step = button(&label).icon_only(icon).key(shortcut).unless(to.is_none().then_some(refusal));
                if step.clicked(ui) || (to.is_some() && ui.input(|input| input.key_pressed(key))) {
                    self.enlarged = to;
                }
            }
        });
        if self.page_ui(ui, &pages[index], index, ui.available_size()).clicked() {
            (self.enlarged, self.refocused) = (None, Some(index));
        }
    }

    fn page_ui(&mut self, ui: &mut Ui, page: &Page, index: usize, size: Vec2) -> egui::Response {
        let (name, palette) = (format!("{}. {}", index + 1, page.name), theme::palette(ui));
        let (tile, response) = ui.allocate_exact_size(size, Sense::click());
        let language = ui.language();
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Button, true, say!(language, "print-page", name = &name))
        });
        if fields::can_take_focus(ui) && self.refocused.take_if(|page| *page == index).is_some() {
            response.request_focus();
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let room = tile.shrink(6.0).with_max_y(tile.bottom() - CAPTION);
        let paper = Rect::from_center_size(room.center(), page.size * (room.size() / page.size).min_elem().max(0.01));
        let painter = ui.painter();
        painter.rect_filled(paper.translate(vec2(1.0, 2.0)), 1, Color32::from_black_alpha(50));
        painter.rect_filled(paper, 0, Color32::WHITE);
        match self.pictures.get(&index).map(|shown| &shown.texture) {
            Some(Ok(texture)) if (texture.aspect_ratio() - paper.aspect_ratio()).abs() < 0.2 => {
                painter.image(texture.id(), paper, textures::WHOLE, Color32::WHITE);
            }
            Some(Err(cause)) => {
                let words =
                    painter.layout(ui.say(cause), FontId::proportional(12.0), Color32::DARK_RED, paper.width() - 12.0);
                painter.galley(paper.min + Vec2::splat(6.0), words, Color32::DARK_RED);
            }
            _ => {}
        }
        if response.has_focus() || (response.hovered() && self.enlarged.is_none()) {
            painter.rect_stroke(paper, 1, Stroke::new(2.0, palette.accent), StrokeKind::Outside);
        }
        let mut caption = egui::text::LayoutJob::simple(name, FontId::proportional(12.0), palette.text, size.x - 8.0);
        caption.wrap.max_rows = 2;
        let caption = painter.layout_job(caption);
        let at = Align2::CENTER_TOP.anchor_size(paper.center_bottom() + vec2(0.0, 5.0), caption.size());
        painter.galley(at.min, caption, palette.text);
        // More pixels than the screen has keep small type even. Sizes go in steps, so that resizing the window draws few.
        let pixels = (paper.size().max_elem() * ui.pixels_per_point() * 1.5).min(MOST_PIXELS) as u32;
        self.in_sight.push((index, pixels.max(1).next_multiple_of(100)));
        response
    }

    fn draw_next(&mut self, ctx: &egui::Context, kit: &Arc<Kit>, jobs: &Jobs) {
        if let Some(Drawing { index, pixels, job }) = &mut self.drawing {
            let Some(outcome) = job.outcome() else { return };
            let image = outcome.unwrap_or_else(|_| Err(Message::verbatim("")));
            let texture = image.map(|image| ctx.load_texture("page", image, egui::TextureOptions::LINEAR));
            self.pictures.insert(*index, Shown { texture, pixels: *pixels });
            self.drawing = None;
            ctx.request_repaint();
        }
        let is_full = self.pictures.len() > KEPT;
        let in_sight = &self.in_sight;
        let is_cheap = |shown: &Shown| !is_full && shown.texture.as_ref().is_ok_and(|it| it.byte_size() < 2 << 20);
        self.pictures.retain(|index, shown| is_cheap(shown) || in_sight.iter().any(|(seen, _)| seen == index));
        let is_wanted =
            |(index, pixels): &(usize, u32)| self.pictures.get(index).is_none_or(|shown| shown.pixels != *pixels);
        self.drawing = in_sight.iter().copied().find(is_wanted).map(|(index, pixels)| {
            let kit = kit.clone();
            Drawing {
                index,
                pixels,
                job: jobs.once(message!("job-drawing-page"), move |_| image_of(&kit.pages[index], pixels)),
            }
        });
    }
}

fn image_of(page: &Page, side: u32) -> Result<ColorImage, Message> {
    let pixels = render::preview(page, side).map_err(|error| message!("print-not-drawn", cause = error.message()))?;
    Ok(textures::drawn_image(&pixels))
}
