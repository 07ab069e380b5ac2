//! Fits the window to the screen. Sizes are in the system's logical pixels.

use egui::{Vec2, vec2};
use winit::{
    dpi::{LogicalSize, PhysicalPosition},
    window::Window,
};

pub const USUAL: Vec2 = vec2(1320.0, 820.0);
/// The least that the interface is laid out for.
pub const SMALLEST: Vec2 = vec2(900.0, 560.0);
/// What the window's border, its title bar and a task bar take. winit does not tell the screen's free area.
const SURROUNDINGS: Vec2 = vec2(16.0, 80.0);

#[derive(Debug, PartialEq)]
struct Fit {
    size: Vec2,
    /// Below 1 where even the smallest layout would not fit.
    zoom: f32,
}

impl Fit {
    fn on(screen: Vec2) -> Self {
        let room = (screen - SURROUNDINGS).max(SMALLEST / 2.0);
        Self { size: USUAL.min(room), zoom: (room / SMALLEST).min_elem().min(1.0) }
    }
}

pub fn to_screen(window: &Window, ctx: &egui::Context) {
    // Wayland tells a window's screen only once the window shows, so there the smallest is assumed.
    let monitor = window.current_monitor().or_else(|| {
        window
            .available_monitors()
            .min_by_key(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()).height)
    });
    let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 0) else { return };
    let scale = monitor.scale_factor();
    let screen = monitor.size().to_logical(scale);
    let screen = vec2(screen.width, screen.height);
    let Fit { size, zoom } = Fit::on(screen);
    if size != USUAL {
        let logical = |size: Vec2| LogicalSize::new(size.x, size.y);
        window.set_min_inner_size(Some(logical(SMALLEST * zoom)));
        let _ = window.request_inner_size(logical(size));
        ctx.set_zoom_factor(zoom);
    }
    // Windows puts each new window further down and right, even if that is partly off the screen.
    if cfg!(windows) {
        let spare = (screen - SURROUNDINGS - size).max(Vec2::ZERO) * scale as f32 / 2.0;
        let corner = monitor.position();
        window.set_outer_position(PhysicalPosition::new(corner.x + spare.x as i32, corner.y + spare.y as i32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_the_screen_and_the_smallest_layout_fits_the_window() {
        for (pixels, scale, size, zoom) in [
            (vec2(1920.0, 1080.0), 1.0, USUAL, 1.0),
            (vec2(1440.0, 900.0), 1.0, USUAL, 1.0),
            (vec2(1920.0, 1080.0), 1.5, vec2(1264.0, 640.0), 1.0),
            (vec2(1920.0, 1080.0), 2.0, vec2(944.0, 460.0), 460.0 / 560.0),
            (vec2(1024.0, 640.0), 1.0, vec2(1008.0, 560.0), 1.0),
            (vec2(800.0, 1280.0), 1.0, vec2(784.0, 820.0), 784.0 / 900.0),
        ] {
            assert_eq!(Fit::on(pixels / scale), Fit { size, zoom });
        }
    }
}
