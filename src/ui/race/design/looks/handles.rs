//! The handles by which a sticker is sized, stretched and turned.

use crate::{
    engine::Colour,
    games::race::{Face, Placement, Sticker},
    picture::{Picture, race::stickers::turn_of},
    ui::{design::Drag, kit::theme::PICKED},
};
use egui::{Pos2, Rect, Vec2, emath::Rot2, vec2};

/// A turn that comes this near to a right angle, in degrees, is one.
const SNAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Corner,
    /// It stretches along this axis of the upright sticker.
    Side(Vec2),
    Turn,
}

/// Each with its place. `reach` is a handle's own size.
fn all(sticker: &Sticker, reach: f32) -> Vec<(Handle, Pos2)> {
    // They stand clear of a small sticker, which can then still be dragged.
    let rect =
        sticker.place.rect().union(Rect::from_center_size(sticker.place.rect().center(), Vec2::splat(3.5 * reach)));
    let mut handles = vec![(Handle::Turn, rect.center_top() - vec2(0.0, 2.4 * reach))];
    handles.extend(
        [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()].map(|at| (Handle::Corner, at)),
    );
    if !matches!(sticker.face, Face::Emoji(_)) {
        handles.extend([rect.left_center(), rect.right_center()].map(|at| (Handle::Side(Vec2::X), at)));
        handles.extend([rect.center_top(), rect.center_bottom()].map(|at| (Handle::Side(Vec2::Y), at)));
    }
    handles.into_iter().map(|(handle, at)| (handle, turn_of(sticker).apply(at))).collect()
}

pub fn under(sticker: &Sticker, press: &Drag) -> Option<Handle> {
    all(sticker, press.reach)
        .into_iter()
        .find(|(_, at)| at.distance(press.from) <= press.reach)
        .map(|(handle, _)| handle)
}

/// A sticker keeps its middle. With no handle, all of it is moved.
pub fn dragged(place: Placement, handle: Option<Handle>, drag: &Drag) -> Placement {
    let (rect, upright) = (place.rect(), Rot2::from_angle(-place.degrees().to_radians()));
    let [before, now] = [drag.from, drag.to].map(|point| upright * (point - rect.center()));
    let resized = |size| Placement::new(Rect::from_center_size(rect.center(), size), place.degrees());
    match handle {
        None => place.moved(drag.to - drag.from),
        Some(Handle::Corner) => {
            resized(rect.size() * (now.length() / before.length().max(0.01)).max(0.15 / rect.size().min_elem()))
        }
        Some(Handle::Side(axis)) => resized(rect.size() + axis * 2.0 * (now.dot(axis).abs() - before.dot(axis).abs())),
        Some(Handle::Turn) => {
            let degrees = place.degrees() + (now.angle() - before.angle()).to_degrees();
            let square = (degrees / 90.0).round() * 90.0;
            Placement::new(rect, if (degrees - square).abs() < SNAP { square } else { degrees })
        }
    }
}

pub fn draw(picture: &mut Picture, sticker: &Sticker, reach: f32) {
    let handles = all(sticker, reach);
    let corners = Vec::from_iter(handles.iter().filter(|(handle, _)| *handle == Handle::Corner).map(|&(_, at)| at));
    for (width, colour) in [(0.36, Colour::WHITE), (0.16, PICKED)] {
        picture.line(corners.iter().chain(&corners[..2]).copied(), width * reach, colour);
        picture.line([corners[0].lerp(corners[1], 0.5), handles[0].1], width * reach, colour);
    }
    for (handle, at) in handles {
        let radius = reach * if matches!(handle, Handle::Side(_)) { 0.5 } else { 0.68 };
        let [rim, middle] = if handle == Handle::Turn { [Colour::WHITE, PICKED] } else { [PICKED, Colour::WHITE] };
        picture.circle(at, radius, rim);
        picture.circle(at, radius - 0.18 * reach, middle);
    }
}
