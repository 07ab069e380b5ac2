//! Own cards at full size, their backs, and spinners. Sizes follow from the box that each is drawn in.

use super::{
    colours::{PAPER, palette},
    themes::emblem,
};
use crate::{
    engine::Colour,
    games::race::{
        Design, Mark,
        cards::{Deck, Effect, Landmark, OwnCard, in_words},
    },
    picture::{Picture, Text, back, emoji, piece::CARD},
};
use emath::{Pos2, Rect, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// A card's width for its height.
pub const CARD_ASPECT: f32 = CARD.x / CARD.y;
const BACKS: [u32; 4] = [0x5b3f9e, 0x14707f, 0xb5482f, 0x2f5fa8];

/// Its picture, or else its emoji, in a square.
pub fn card_symbol(picture: &mut Picture, card: &OwnCard, centre: Pos2, side: f32) {
    match &card.picture {
        Some(photo) => picture.photo(photo, Rect::from_center_size(centre, Vec2::splat(side))),
        None => picture.symbol(card.symbol(), centre, side),
    }
}

/// A shade of `tint` on which a card's emoji stands out.
pub fn symbol_ground(card: &OwnCard, tint: Colour) -> Colour {
    tint.lighter(if card.picture.is_none() && emoji::is_pale(card.symbol()) { 0.2 } else { 0.78 })
}

/// A card that leads to a mark has that mark's colour, unless it has its own.
pub fn colour_of(design: &Design, card: &OwnCard) -> Option<Colour> {
    let Some(Effect::Next(Landmark::Mark { name, .. })) = card.effects.first() else { return card.colour };
    card.colour.or(design.mark_index(name).map(|index| design.marks[index].shown_colour(index)))
}

pub fn card_face(picture: &mut Picture, design: &Design, card: &OwnCard, rect: Rect) {
    face(picture, design, card, rect, None)
}

/// On paper the players carry a card out, so under the designer's words it says what it does.
pub fn printed_face(picture: &mut Picture, design: &Design, card: &OwnCard, rect: Rect) {
    let deed = Some(in_words(&card.effects, design.names())).filter(|deed| *deed != card.words(design.names()));
    face(picture, design, card, rect, deed.filter(|_| !card.effects.is_empty()))
}

fn face(picture: &mut Picture, design: &Design, card: &OwnCard, rect: Rect, deed: Option<String>) {
    let (unit, tint) = (rect.height(), colour_of(design, card).unwrap_or(card.tint()));
    let band = |from: f32, to: f32| {
        Rect::from_x_y_ranges(rect.shrink(0.06 * unit).x_range(), rect.top() + from * unit..=rect.top() + to * unit)
    };
    picture.rect(rect, 0.06 * unit, tint);
    picture.rect(rect.shrink(0.03 * unit).with_min_y(rect.top() + 0.19 * unit), 0.04 * unit, PAPER);
    picture.paragraph(Text::new(&card.name, rect.center(), 0.085 * unit, tint.ink()).bold(), band(0.015, 0.18));
    // Those who cannot read see how many marks ahead it leads.
    let count = match card.effects[..] {
        [Effect::Next(Landmark::Mark { count: count @ 2..=3, .. })] => count as u8,
        _ => 1,
    };
    let words = Text::new(card.words(design.names()), rect.center(), 0.066 * unit, Colour::INK);
    let deed = deed.map(|deed| Text::new(deed, rect.center(), 0.052 * unit, Colour::INK).bold());
    // The picture gives way to long words, which then share the room by their lengths.
    let width = band(0.0, 1.0).width() - 0.02 * unit;
    let need = |text: &Text| (Text { size: 0.05 * unit, ..text.clone() }.height_in(width) / unit + 0.02).min(2.0);
    let (for_words, for_deed) = (need(&words), deed.as_ref().map_or(0.0, |deed| need(deed).max(0.14)));
    let room = (for_words + for_deed).clamp(if deed.is_some() { 0.44 } else { 0.37 }, 0.6);
    let for_deed = (for_deed * (room / (for_words + for_deed)).min(1.0)).min(room - 0.08);
    let view = band(0.22, 0.95 - room);
    let side = (0.56 * unit / f32::from(count)).min(view.height() * 0.84);
    picture.rect(view, 0.025 * unit, symbol_ground(card, tint));
    for place in (0..count).map(|index| f32::from(index) - f32::from(count - 1) / 2.0) {
        card_symbol(picture, card, view.center() + vec2(place * side, 0.0), side);
    }
    picture.paragraph(words, band(0.96 - room, 0.955 - for_deed));
    if let Some(deed) = deed {
        let foot = band(0.955 - for_deed, 0.955);
        picture.rect(foot, 0.02 * unit, tint.lighter(0.85));
        picture.paragraph(deed, foot.shrink2(vec2(0.01 * unit, 0.0)));
    }
}

pub fn back_colour(design: &Design, deck: &Deck) -> Colour {
    match design.deck_id(&deck.name).map_or(0, |id| id.index()) {
        0 if design.theme.is_some() => palette(design)[0],
        index => Colour::hex(BACKS[index % BACKS.len()]),
    }
}

pub fn card_back(picture: &mut Picture, design: &Design, deck: &Deck, rect: Rect) {
    back(picture, design, &deck.name, back_colour(design, deck), rect);
}

pub fn back(picture: &mut Picture, design: &Design, name: &str, colour: Colour, rect: Rect) {
    match design.theme {
        Some(theme) => back::themed(picture, name, colour, rect, emblem(theme), theme.lettering()),
        None => back::draw(picture, name, colour, rect),
    }
}

/// One part of a spinner.
#[derive(Clone)]
pub struct Wedge {
    pub card: OwnCard,
    pub colour: Option<Colour>,
    pub copies: u32,
}

pub fn wedges(design: &Design, deck: &Deck) -> Vec<Wedge> {
    let wedge = |(name, copies): &(String, u32)| {
        let card = design.own_card_named(name).filter(|_| *copies > 0)?;
        Some(Wedge { colour: colour_of(design, card), card: card.clone(), copies: *copies })
    };
    deck.cards.iter().filter_map(wedge).collect()
}

/// Each wedge with the angles that it lies between, clockwise from the top.
pub fn spans(wedges: &[Wedge]) -> impl Iterator<Item = (&Wedge, f32, f32)> {
    let total = wedges.iter().map(|wedge| wedge.copies as f32).sum::<f32>();
    wedges.iter().scan(-FRAC_PI_2, move |angle, wedge| {
        let from = std::mem::replace(angle, *angle + TAU * wedge.copies as f32 / total);
        Some((wedge, from, *angle))
    })
}

/// Where the arrow points for a card.
pub fn angle_of(wedges: &[Wedge], card: &str) -> f32 {
    spans(wedges).find(|(wedge, ..)| wedge.card.name == card).map_or(0.0, |(_, from, to)| from.midpoint(to))
}

pub fn wedge_colour(wedge: &Wedge, index: usize) -> Colour {
    wedge.colour.unwrap_or(Mark::USUAL[index % Mark::USUAL.len()].1.lighter(0.45))
}

/// The picture and the name on the section between two angles.
pub fn section_label(picture: &mut Picture, card: &OwnCard, centre: Pos2, radius: f32, (from, to): (f32, f32)) {
    let (side, spot) =
        (radius * ((to - from) * 0.38).min(0.25), centre + Vec2::angled(from.midpoint(to)) * radius * 0.6);
    let rise = if card.name.is_empty() { 0.0 } else { side * 0.28 };
    card_symbol(picture, card, spot - vec2(0.0, rise), side);
    let room = Rect::from_center_size(spot + vec2(0.0, side * 0.58), vec2(1.6, 0.66) * side);
    picture.paragraph(Text::new(&card.name, spot, side * 0.3, Colour::INK).bold(), room);
}

pub fn spinner(picture: &mut Picture, wedges: &[Wedge], centre: Pos2, radius: f32) {
    let at = |angle: f32, share: f32| centre + Vec2::angled(angle) * radius * share;
    picture.circle(centre, radius, Colour::INK);
    picture.circle(centre, radius * 0.96, PAPER);
    for (index, (wedge, from, to)) in spans(wedges).enumerate() {
        let colour = wedge_colour(wedge, index);
        // A polygon must be convex, so a wide wedge is made of several, which overlap to leave no seam.
        let parts = ((to - from) / 2.0).ceil();
        for part in 0..parts as u8 {
            let first = from + (to - from) * f32::from(part) / parts;
            let sweep = ((to - from) / parts + 0.05).min(to - first);
            let arc = (0..=24_u8).map(|step| at(first + sweep * f32::from(step) / 24.0, 0.96));
            picture.polygon(std::iter::once(centre).chain(arc), colour);
        }
    }
    for (wedge, from, to) in spans(wedges) {
        if wedges.len() > 1 {
            picture.line([centre, at(from, 0.97)], radius * 0.012, Colour::INK);
        }
        section_label(picture, &wedge.card, centre, radius, (from, to));
    }
    picture.circle(centre, radius * 0.05, Colour::INK);
}

pub fn spinner_arrow(picture: &mut Picture, centre: Pos2, radius: f32, angle: f32) {
    let way = Vec2::angled(angle) * radius;
    picture.arrow(centre - way * 0.2, centre + way * 0.5, radius * 0.07, Colour::INK);
    picture.circle(centre, radius * 0.08, Colour::INK);
    picture.circle(centre, radius * 0.035, PAPER);
}
