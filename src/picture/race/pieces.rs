//! A race's pieces to cut out.

use super::{
    city_colour,
    colours::PAPER,
    counters,
    decks::{self, Wedge},
    money, palette, pawn, questions, spinners,
};
use crate::{
    engine::Colour,
    games::race::{
        Card, CityId, Design, MAX_PLAYERS,
        cards::{Deck, OwnCard},
        limits::{MAX_DICE, MAX_FACES, MAX_PAWNS},
    },
    language::say,
    picture::{
        Part, Picture, Piece, Text, back, folded,
        piece::{CARD, LEAST_ON_A_CARD},
    },
};
use emath::{Pos2, Rect, pos2, vec2};

/// Beyond this many, the cards of the decks would fill too many pages.
const MOST_CARDS: u32 = 200;
/// The last is a quarter of a sheet.
const CARD_GROWTH: [f32; 3] = [1.0, 1.35, 1.95];
const LARGEST_COUNTER: f32 = 30.0;
/// For pawns that have no picture of their own, in the order of their colours.
const MASCOTS: [&str; MAX_PLAYERS as usize] = ["🐞", "🐳", "🐸", "🐥", "🐙", "🦊", "🦕", "🐷"];

pub fn all(design: &Design, cell_mm: f32) -> Vec<Piece> {
    let players = design.rules.players.min(MAX_PLAYERS) as usize;
    let mut pieces = pawns(design, players, cell_mm);
    pieces.extend(dice(design));
    pieces.extend(money::coins(design, players));
    pieces.extend(counters::all(design, players, cell_mm));
    pieces.extend(design.cities_to_own().into_iter().map(|id| deed(design, id)));
    let (wheels, decks): (Vec<_>, Vec<_>) = design.decks.iter().partition(|deck| deck.is_spinner());
    let has_too_many = decks.iter().map(|deck| deck.size()).sum::<u32>() > MOST_CARDS;
    pieces.extend(decks.iter().flat_map(|deck| deck_cards(design, deck, has_too_many)));
    pieces.push(Piece::blank_card(Part::Cards, CARD, design.language(), |picture, rect| match decks.last() {
        Some(deck) => decks::card_back(picture, design, deck, rect),
        None => decks::back(picture, design, &design.title, palette(design)[0], rect),
    }));
    pieces.extend(wheels.into_iter().flat_map(|deck| spinners::of_deck(design, deck)));
    pieces.extend(questions::cards(design));
    pieces
}

/// Several to a player would crowd the board as tents, so those come as flat counters too.
fn pawns(design: &Design, players: usize, cell_mm: f32) -> Vec<Piece> {
    let (mut pieces, each) = (Vec::new(), design.rules.pawns.min(MAX_PAWNS) as usize);
    let has_spares = each == 1 && !design.has_fixed_seats();
    for piece in (0..MAX_PLAYERS as u8).filter(|&piece| each > 0 && (has_spares || usize::from(piece) < players)) {
        let pawn = pawn(design, piece);
        let standing = folded::standing_pawn(
            &say!(design.language(), "kit-player", mark = &pawn.mark),
            pawn.colour,
            cell_mm,
            design.language(),
            |picture, frame| {
                if let Some(photo) = &pawn.photo {
                    return picture.photo(photo, frame);
                }
                picture.rect(frame, 1.5, pawn.colour.lighter(0.8));
                let mascot = pawn.emoji.as_deref().unwrap_or(MASCOTS[usize::from(piece)]);
                picture.symbol(mascot, frame.center(), frame.size().min_elem() * 0.82);
            },
        );
        if usize::from(piece) >= players {
            pieces.push(standing.copies(0).spares(1));
            continue;
        }
        let face = |picture: &mut Picture, at: Pos2, side: f32| pawn.draw(picture, at, side * 0.44);
        let flat = match each {
            1 => folded::counter(cell_mm, face),
            _ => Some(folded::flat_pawn((cell_mm * 0.9).min(LARGEST_COUNTER), face)),
        };
        pieces.extend([standing].into_iter().chain(flat).map(|piece| piece.copies(each)));
    }
    pieces
}

/// All grow if one needs the room, since a card of its own size would be known in the pile. Where there are too many,
/// one of each says how often to copy it.
fn deck_cards(design: &Design, deck: &Deck, one_of_each: bool) -> Vec<Piece> {
    let wedges = decks::wedges(design, deck);
    let piece = |Wedge { card, copies, .. }: &Wedge| {
        let front = |picture: &mut Picture, rect: Rect| {
            decks::printed_face(picture, design, card, rect);
            if one_of_each {
                picture.pill(
                    &say!(design.language(), "kit-make-copies", copies = *copies),
                    rect.center_top() + vec2(0.0, 12.0),
                    2.8,
                    30.0,
                    Colour::INK,
                );
            }
        };
        let piece =
            Piece::card(Part::Cards, CARD, front, |picture, rect| decks::card_back(picture, design, deck, rect));
        piece.copies(if one_of_each { 1 } else { *copies as usize })
    };
    let pieces: Vec<_> = wedges.iter().map(piece).collect();
    // A card that no size would help has a note.
    let need = |piece: &Piece| {
        let is_enough = |scale: &f32| piece.front[0].picture.is_legible(LEAST_ON_A_CARD / scale);
        CARD_GROWTH.into_iter().find(is_enough).unwrap_or(1.0)
    };
    let scale = pieces.iter().map(need).fold(1.0, f32::max);
    pieces.into_iter().map(|piece| piece.enlarged(scale)).collect()
}

/// A spinner stands in for dice whose faces do not fit a cube.
fn dice(design: &Design) -> Option<Piece> {
    let rules = Some(&design.rules).filter(|rules| rules.deck.is_none() && !rules.faces.is_empty())?;
    if folded::fit_a_cube(&rules.faces) {
        return Some(
            folded::die(&rules.faces, palette(design)[0], design.language())
                .copies(rules.dice.clamp(1, MAX_DICE) as usize),
        );
    }
    let wedge = |face: &u32| Wedge { card: OwnCard::new("", &face.to_string(), []), colour: None, copies: 1 };
    Some(spinners::of_numbers(&Vec::from_iter(rules.faces.iter().take(MAX_FACES).map(wedge)), design.language()))
}

/// It is turned over while the city is mortgaged.
fn deed(design: &Design, id: CityId) -> Piece {
    let (city, colour) = (design.city(id), city_colour(design, id));
    let group = design.doubling_group(city);
    let front = |picture: &mut Picture, rect: Rect| {
        let band = |from: f32, to: f32| rect.shrink(3.5).with_min_y(from).with_max_y(to);
        picture.rect(rect, 3.5, colour);
        picture.rect(rect.shrink(1.7).with_min_y(12.5), 2.3, PAPER);
        picture.paragraph(Text::new(&city.name, rect.center(), 5.2, colour.ink()).bold(), band(2.2, 12.0));
        let view = band(14.3, if group.is_some() { 28.8 } else { 35.0 });
        match &city.picture {
            Some(photo) => picture.photo(photo, view),
            None => {
                picture.rect(view, 1.5, colour.lighter(0.7));
                picture.symbol(Card::City(String::new()).kind().emoji(), view.center(), view.height() * 0.78);
            }
        }
        if let Some(group) = group {
            let words = say!(design.language(), "deed-group", group);
            picture.paragraph(Text::new(words, rect.center(), 3.0, Colour::INK), band(29.1, 37.3));
        }
        let terms = [
            (say!(design.language(), "deed-price"), city.price),
            (say!(design.language(), "deed-fee"), city.fee),
            (say!(design.language(), "deed-mortgage"), city.loan()),
            (say!(design.language(), "deed-sale"), city.sale()),
        ];
        for ((label, amount), y) in terms.into_iter().zip([39.5, 44.8, 50.1, 55.4]) {
            picture.text(Text::new(label, pos2(view.left() + 0.5, y), 3.4, Colour::INK).left());
            picture.text(Text::new(amount.0.to_string(), pos2(view.right() - 0.5, y), 3.6, Colour::INK).bold().right());
        }
    };
    Piece::card(Part::Cards, CARD, front, |picture, rect| {
        back::draw(picture, &city.name, colour, rect);
        picture.pill(&say!(design.language(), "deed-mortgaged"), rect.center() + vec2(0.0, 13.5), 3.0, 32.0, PAPER);
    })
}
