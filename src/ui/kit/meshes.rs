//! What egui has no shape for: turning, photos of any outline, and haloes.

use crate::picture::Turn;
use egui::{
    Color32, Mesh, Pos2, Rect, Shape, TextureId, Vec2,
    emath::RectTransform,
    epaint::{TextShape, Vertex},
};
use std::{f32::consts::TAU, sync::Arc};

/// Turns a mesh or a line of text, on the screen.
pub fn turn(shape: &mut Shape, turn: Turn) {
    match shape {
        Shape::Mesh(mesh) => {
            Arc::make_mut(mesh).vertices.iter_mut().for_each(|vertex| vertex.pos = turn.apply(vertex.pos))
        }
        Shape::Text(text) => (text.pos, text.angle) = (turn.apply(text.pos), turn.angle),
        _ => {}
    }
}

/// A fan of triangles from the middle of `rect`, which the part `crop` of the texture fills.
pub fn cutout(texture: TextureId, outline: impl Iterator<Item = Pos2>, rect: Rect, crop: Rect, tint: Color32) -> Mesh {
    let (mut mesh, uv_from_screen) = (Mesh::with_texture(texture), RectTransform::from_to(rect, crop));
    let points = std::iter::once(rect.center()).chain(outline);
    mesh.vertices.extend(points.map(|pos| Vertex { pos, uv: uv_from_screen * pos, color: tint }));
    let corners = mesh.vertices.len() as u32 - 1;
    for corner in 1..=corners {
        mesh.add_triangle(0, corner, corner % corners + 1);
    }
    mesh
}

/// Copies of a line of text in a ring, which together thicken its letters by `reach` points.
pub fn halo(line: Shape, reach: f32) -> Shape {
    let (count, Shape::Text(line)) = ((reach * 3.0).clamp(6.0, 24.0) as u8, line) else { return Shape::Noop };
    let copy = |index: u8| {
        let pos = line.pos + Vec2::angled(TAU * f32::from(index) / f32::from(count)) * reach;
        Shape::Text(TextShape { pos, override_text_color: Some(line.fallback_color), ..line.clone() })
    };
    Shape::Vec((0..count).map(copy).collect())
}
