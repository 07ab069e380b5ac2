//! The letters and numbers by which the log names cells.

use crate::{
    engine::{Pos, Size},
    ui::kit::{canvas::Surface, theme},
};
use egui::{Align2, FontId, Rect, Ui, pos2};

/// Labels that would be closer are left out.
const LEAST_GAP: f32 = 13.0;
const STRIP: f32 = 14.0;

/// Under the board and to its left, or at the canvas's edge where the board runs past it.
pub fn paint(ui: &Ui, surface: &Surface, bounds: Rect, size: Size, cell_width: f32) {
    let (to_screen, canvas, palette) = (surface.screen_from_board, surface.response.rect, theme::palette(ui));
    let (board, font) = (to_screen * bounds, FontId::proportional(10.5));
    let (left, bottom) = (board.left().max(canvas.left() + STRIP), board.bottom().min(canvas.bottom() - STRIP));
    let every = |cell: f32| (LEAST_GAP / (cell * to_screen.scaling)).ceil().max(1.0) as usize;
    let strips = [
        Rect::from_x_y_ranges(board.x_range(), bottom..=bottom + STRIP),
        Rect::from_x_y_ranges(left - STRIP..=left, board.y_range()),
    ];
    for strip in strips {
        surface.painter.rect_filled(strip, 0, palette.desk);
    }
    for column in (0..size.columns).step_by(every(cell_width / if size.columns > 26 { 1.5 } else { 1.0 })) {
        let at = pos2((to_screen * pos2((column as f32 + 0.5) * cell_width, 0.0)).x, bottom + STRIP / 2.0);
        let letters = Pos::new(column as i32, 0).column_letters();
        surface.painter.text(at, Align2::CENTER_CENTER, letters, font.clone(), palette.quiet);
    }
    for row in (0..size.rows).step_by(every(1.0)) {
        let at = pos2(left - STRIP / 2.0, (to_screen * pos2(0.0, row as f32 + 0.5)).y);
        surface.painter.text(at, Align2::CENTER_CENTER, row + 1, font.clone(), palette.quiet);
    }
}
