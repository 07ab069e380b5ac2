//! One sticker.

use crate::{
    engine::{Colour, words},
    games::race::{Design, Face, MAX_STICKER_CHARACTERS, Sticker},
    picture::{
        Picture, Shape, Text, Turn, emoji, font,
        race::{
            Look,
            colours::PAPER,
            outlines::{clockwise, outline_of, within},
        },
    },
};
use emath::{Rect, Vec2, vec2};

/// In ems, as is the next.
const BORDER_OF_LETTERS: f32 = 0.085;
const DEPTH_OF_TITLE: f32 = 0.06;

pub fn turn_of(sticker: &Sticker) -> Turn {
    Turn { pivot: sticker.place.rect().center(), angle: sticker.place.degrees().to_radians(), is_flipped: false }
}

/// The upright box round it.
pub fn bounds_of(sticker: &Sticker) -> Rect {
    Rect::from_points(&turn_of(sticker).corners(sticker.place.rect()))
}

/// A patch is ground, and is cut off at the edge of `ground`.
pub fn draw_sticker(picture: &mut Picture, design: &Design, sticker: &Sticker, ground: Rect) {
    let (rect, upright) = (sticker.place.rect(), turn_of(sticker));
    let turn = Turn { is_flipped: sticker.is_flipped, ..upright };
    let lettering = |picture: &mut Picture| match &sticker.face {
        Face::Words(text) => letters(picture, design, sticker, text, rect),
        _ => title(picture, design, sticker),
    };
    match &sticker.face {
        Face::Emoji(text) => picture.turned(if emoji::find(text).is_some() { turn } else { upright }, |picture| {
            picture.symbol(text, rect.center(), rect.size().min_elem())
        }),
        Face::Photo(photo, form) if sticker.has_border => {
            let border = (rect.size().min_elem() * 0.045).min(0.2);
            let shadow = outline_of(*form, rect).into_iter().map(|at| upright.apply(at) + vec2(0.35, 0.8) * border);
            picture.polygon(shadow, Colour::BLACK.faded(0.22));
            picture.turned(turn, |picture| {
                picture.polygon(outline_of(*form, rect), Colour::WHITE);
                picture.cutout(photo, outline_of(*form, rect.shrink(border)));
            });
        }
        Face::Photo(photo, form) => picture.turned(turn, |picture| picture.cutout(photo, outline_of(*form, rect))),
        Face::Patch(form) => {
            let points =
                within(clockwise(outline_of(*form, rect).into_iter().map(|at| turn.apply(at)).collect()), ground);
            if points.len() > 2 {
                picture.polygon(points, sticker.colour.unwrap_or(Colour::BLACK.faded(0.09)));
            }
        }
        Face::Words(_) | Face::Title => picture.turned(upright, lettering),
    }
}

fn title(picture: &mut Picture, design: &Design, sticker: &Sticker) {
    let room = sticker.place.rect();
    let Some(logo) = &design.pictures.logo else { return letters(picture, design, sticker, &design.title, room) };
    let fitted = |size: Vec2| vec2(logo.aspect(), 1.0) * (size.x / logo.aspect()).min(size.y);
    let (for_logo, for_title) = if design.title.trim().is_empty() {
        (room, Rect::ZERO)
    } else if room.aspect_ratio() > 2.2 {
        room.split_left_right_at_x(room.left() + fitted(room.size() * vec2(0.4, 1.0)).x)
    } else {
        room.split_top_bottom_at_fraction(0.62)
    };
    picture.photo(logo, Rect::from_center_size(for_logo.center(), fitted(for_logo.size() * 0.92)));
    letters(picture, design, sticker, &design.title, for_title);
}

/// The lines of some words, as large as fit a box, in the theme's lettering.
pub fn lines_in(design: &Design, text: &str, rect: Rect, colour: Colour) -> Vec<Text> {
    let room = rect.shrink(rect.size().min_elem() * 0.05);
    let style = Text::new(text, rect.center(), room.height() / 1.2, colour).lettered(design.lettering());
    let longest = font::widest_word(&words::shorten(text, MAX_STICKER_CHARACTERS), style.typeface());
    let size = (room.width() / longest * 0.99).max(style.size / 10.0).min(style.size);
    Picture::lines_of(|picture| picture.running_text(Text { size, ..style }, room))
}

fn letters(picture: &mut Picture, design: &Design, sticker: &Sticker, text: &str, rect: Rect) {
    let (look, is_title) = (Look::of(design), sticker.face == Face::Title);
    let usual = match sticker.has_border {
        true => look.title,
        false if look.middle_ground().ink() == Colour::WHITE => PAPER,
        false => look.frame,
    };
    let colour = sticker.colour.unwrap_or(usual);
    let border = if colour.ink() == Colour::WHITE { PAPER } else { look.frame };
    let lines = lines_in(design, text, rect, colour);
    let depths: &[f32] = if is_title { &[DEPTH_OF_TITLE, 0.0] } else { &[0.0] };
    for line in lines.iter().filter(|_| sticker.has_border) {
        let halo = |depth: &f32| Text { at: line.at + vec2(0.0, depth * line.size), colour: border, ..line.clone() };
        picture.shapes.extend(depths.iter().map(|depth| Shape::Halo(halo(depth), BORDER_OF_LETTERS)));
    }
    picture.shapes.extend(lines.into_iter().map(Shape::Text));
}
