//! What stands in a room: what the designer chose, or else what suits its name, or else its floor.

use super::floors::{floor_colour, floor_of};
use crate::{
    engine::{Colour, words},
    games::mystery::{Design, FloorStyle, Furniture},
    language::{Message, message},
    picture::Picture,
};
use emath::{Rect, Vec2, pos2, vec2};

const WOOD: Colour = Colour::hex(0x6b4226);

/// The large thing in the middle of a room, seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Centrepiece {
    Rug,
    Table,
    Billiards,
    Pond,
    DanceFloor,
    Machine,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suite {
    pub furniture: Furniture,
    /// The words in a room's name that call for it.
    words: &'static str,
    centrepiece: Centrepiece,
    /// Emoji, the most telling first.
    pub things: &'static [&'static str],
}

const fn suite(
    furniture: Furniture,
    words: &'static str,
    centrepiece: Centrepiece,
    things: &'static [&'static str],
) -> Suite {
    Suite { furniture, words, centrepiece, things }
}

/// The first ten are for the floors, in their order.
#[rustfmt::skip]
pub const SUITES: [Suite; 25] = {
    use {Centrepiece::*, Furniture::*};
    [
        suite(Library, "library", Rug, &["📚", "🪜", "🌍", "🪑"]),
        suite(Hall, "hall foyer lobby gallery", Rug, &["🕰", "🏺", "🧥", "🌂"]),
        suite(Lounge, "lounge living sitting parlour parlor staffroom", Rug, &["🛋", "📻", "🪴", "🖼"]),
        suite(Study, "study office", Table, &["🗄", "📜", "💼", "🪑"]),
        suite(Games, "billiard billiards game games", Billiards, &["🎱", "🎯", "🏆", "🪑"]),
        suite(Garden, "conservatory garden greenhouse yard patio", Pond, &["🪴", "🌷", "🌴", "🌻"]),
        suite(Dining, "dining", Table, &["🍽", "🥖", "🍇", "🪑"]),
        suite(Kitchen, "kitchen galley pantry", Table, &["🍳", "🫖", "🧺", "🥧"]),
        suite(Music, "ballroom music", DanceFloor, &["🎹", "🎻", "🪩", "🎺"]),
        suite(Workshop, "engine workshop", Machine, &["⚙", "🧰", "🛢", "📦"]),
        suite(Bedroom, "bedroom nursery dormitory cabin", Rug, &["🛏", "🧸", "🪞", "⏰"]),
        suite(Bathroom, "bathroom bath pool", Pond, &["🛁", "🧼", "🦆", "🪞"]),
        suite(Laboratory, "lab laboratory science", Table, &["🔬", "⚗", "🧫", "🧬"]),
        suite(Reactor, "reactor", Machine, &["☢", "⚡", "🛢", "⚙"]),
        suite(Controls, "bridge control computer cockpit", Machine, &["🖥", "📡", "💺", "🕹"]),
        suite(Hangar, "airlock hangar observatory", Machine, &["🚀", "🪐", "📦", "🔭"]),
        suite(Store, "cellar attic basement store storage", Rug, &["📦", "🕸", "🧳", "🧹"]),
        suite(Garage, "garage", Machine, &["🚗", "🧰", "🚲", "🛢"]),
        suite(Classroom, "classroom school", Table, &["🎒", "🧮", "📐", "🌍"]),
        suite(Gym, "gym sports", DanceFloor, &["🏀", "🥅", "🏓", "🏅"]),
        suite(Theatre, "theatre theater cinema stage", DanceFloor, &["🎭", "🎬", "🍿", "🎤"]),
        suite(Canteen, "canteen cafeteria lunchroom mess", Table, &["🥪", "🥛", "🥕", "🍽"]),
        suite(Art, "art studio", Table, &["🎨", "🖍", "🖼", "🖌"]),
        suite(Playground, "playground park", Pond, &["🛝", "🌳", "⚽", "🪁"]),
        suite(Bare, "", Nothing, &[]),
    ]
};
const _: () = assert!(SUITES.len() >= FloorStyle::ALL.len());

impl Suite {
    pub fn name(&self) -> Message {
        match self.furniture {
            Furniture::Library => message!("mystery-furniture-library"),
            Furniture::Hall => message!("mystery-furniture-hall"),
            Furniture::Lounge => message!("mystery-furniture-lounge"),
            Furniture::Study => message!("mystery-furniture-study"),
            Furniture::Games => message!("mystery-furniture-games"),
            Furniture::Garden => message!("mystery-furniture-garden"),
            Furniture::Dining => message!("mystery-furniture-dining"),
            Furniture::Kitchen => message!("mystery-furniture-kitchen"),
            Furniture::Music => message!("mystery-furniture-music"),
            Furniture::Workshop => message!("mystery-furniture-workshop"),
            Furniture::Bedroom => message!("mystery-furniture-bedroom"),
            Furniture::Bathroom => message!("mystery-furniture-bathroom"),
            Furniture::Laboratory => message!("mystery-furniture-science"),
            Furniture::Reactor => message!("mystery-furniture-reactor"),
            Furniture::Controls => message!("mystery-furniture-controls"),
            Furniture::Hangar => message!("mystery-furniture-hangar"),
            Furniture::Store => message!("mystery-furniture-store"),
            Furniture::Garage => message!("mystery-furniture-garage"),
            Furniture::Classroom => message!("mystery-furniture-classroom"),
            Furniture::Gym => message!("mystery-furniture-gym"),
            Furniture::Theatre => message!("mystery-furniture-theatre"),
            Furniture::Canteen => message!("mystery-furniture-canteen"),
            Furniture::Art => message!("mystery-furniture-art"),
            Furniture::Playground => message!("mystery-furniture-playground"),
            Furniture::Bare => message!("app-none"),
        }
    }

    pub fn of(design: &Design, room: usize) -> Self {
        let name = design.language().in_english(&words::brief(&design.rooms[room].name)).to_lowercase();
        let parts: Vec<_> = name.split(|letter: char| !letter.is_alphabetic()).collect();
        let fits = |suite: &&Self| match design.rooms[room].furniture {
            Some(chosen) => suite.furniture == chosen,
            None => suite.words.split_whitespace().any(|word| parts.contains(&word)),
        };
        *SUITES.iter().find(fits).unwrap_or(&SUITES[floor_of(design, room) as usize])
    }

    /// The things on a room's card. Rooms that are furnished alike each put another first.
    pub fn on_card(design: &Design, room: usize) -> impl Iterator<Item = &'static str> {
        let suite = Self::of(design, room);
        let alike = (0..room).filter(|&earlier| Self::of(design, earlier).furniture == suite.furniture).count();
        suite.things.iter().copied().cycle().skip(alike)
    }

    /// It is plain, since pawns and weapons stand on it.
    pub fn centrepiece(self, picture: &mut Picture, floor: Colour, rect: Rect) {
        let (unit, at) = (rect.size().min_elem(), rect.center());
        let is_dark = floor.ink() == Colour::WHITE;
        match self.centrepiece {
            Centrepiece::Nothing => {}
            Centrepiece::Rug => {
                let cloth = Colour::hex(if is_dark { 0xd9b979 } else { 0x9c4a4a });
                picture.rect(rect, 0.05 * unit, cloth);
                picture.outline(rect.shrink(0.11 * unit), 0.02 * unit, 0.05 * unit, cloth.mix(floor, 0.6));
                let corners = [vec2(0.0, -0.24), vec2(0.26, 0.0), vec2(0.0, 0.24), vec2(-0.26, 0.0)];
                picture.polygon(corners.map(|corner| at + corner * rect.size()), cloth.mix(floor, 0.6));
            }
            Centrepiece::Table => {
                let (top, wood) =
                    (rect.shrink2(vec2(0.0, 0.14 * unit)), Colour::hex(if is_dark { 0xc48f58 } else { 0x96602f }));
                for x in [0.2, 0.5, 0.8].map(|share| rect.lerp_inside(vec2(share, 0.0)).x) {
                    let chairs = Rect::from_center_size(pos2(x, at.y), vec2(rect.width() * 0.19, rect.height()));
                    picture.rect(chairs, 0.08 * unit, WOOD.darker(0.25));
                }
                picture.rect(top, 0.1 * unit, wood.darker(0.25));
                picture.rect(top.shrink(0.04 * unit), 0.07 * unit, wood);
                picture.rect(top.shrink2(vec2(0.04, 0.24) * unit), 0.0, Colour::hex(0xf3ead6));
            }
            Centrepiece::Billiards => {
                let cloth = rect.shrink(0.11 * unit);
                picture.rect(rect, 0.1 * unit, WOOD);
                picture.rect(cloth, 0.0, Colour::hex(0x2fa568));
                for pocket in [0.0, 0.5, 1.0].into_iter().flat_map(|x| [vec2(x, 0.0), vec2(x, 1.0)]) {
                    picture.circle(cloth.lerp_inside(pocket), 0.065 * unit, Colour::INK);
                }
                for (place, ball) in
                    [(vec2(0.25, 0.55), 0xffffff), (vec2(0.7, 0.35), 0xd23b36), (vec2(0.78, 0.62), 0xe5b524)]
                {
                    picture.circle(cloth.lerp_inside(place), 0.055 * unit, Colour::hex(ball));
                }
            }
            Centrepiece::Pond => {
                picture.rect(rect, unit / 2.0, Colour::hex(0xcfc8b8));
                picture.rect(rect.shrink(0.09 * unit), 0.41 * unit, Colour::hex(0x6fb7d8));
                picture.ring(at, 0.2 * unit, 0.03 * unit, Colour::hex(0xb6dcec));
            }
            Centrepiece::DanceFloor => {
                let inlay = if is_dark { floor.lighter(0.3) } else { floor.darker(0.22) };
                picture.circle(at, unit * 0.5, inlay);
                picture.circle(at, unit * 0.44, floor.lighter(0.4));
                for way in [Vec2::X, Vec2::Y] {
                    let points = [way * 0.4, -way.rot90() * 0.11, -way * 0.4, way.rot90() * 0.11];
                    picture.polygon(points.map(|point| at + point * unit), inlay);
                }
            }
            Centrepiece::Machine => {
                picture.rect(rect, 0.16 * unit, Colour::hex(0x2e3642));
                picture.rect(rect.shrink(0.07 * unit), 0.11 * unit, Colour::hex(0x556173));
                picture.ring(at, 0.24 * unit, 0.08 * unit, Colour::hex(0x7fe0e8));
                for side in [-1.0, 1.0] {
                    picture.circle(
                        at + vec2(side * (rect.width() / 2.0 - 0.2 * unit), 0.0),
                        0.055 * unit,
                        Colour::hex(0xf4c430),
                    );
                }
            }
        }
    }
}

/// A view into a room, for its card.
pub fn scene(picture: &mut Picture, design: &Design, room: usize, frame: Rect) {
    let (floor, side) = (floor_colour(floor_of(design, room)), frame.size().min_elem());
    let at = |x, y| frame.lerp_inside(vec2(x, y));
    picture.rect(frame, side * 0.05, floor.mix(Colour::hex(0xfff3dc), 0.7));
    picture.rect(frame.with_min_y(at(0.0, 0.66).y), side * 0.05, floor);
    picture.rect(Rect::from_min_max(at(0.0, 0.63), at(1.0, 0.7)), 0.0, floor.darker(0.3));
    let window = Rect::from_min_max(at(0.62, 0.08), at(0.9, 0.38));
    picture.rect(window, side * 0.02, WOOD);
    for pane in [vec2(0.0, 0.0), vec2(0.5, 0.0), vec2(0.0, 0.5), vec2(0.5, 0.5)] {
        let pane = Rect::from_min_size(window.lerp_inside(pane), window.size() / 2.0);
        picture.rect(pane.shrink(side * 0.014), 0.0, Colour::hex(0xbfe3f5));
    }
    let places = [(at(0.37, 0.63), 0.56), (at(0.81, 0.72), 0.31), (at(0.19, 0.19), 0.24)];
    for ((place, size), thing) in places.into_iter().zip(Suite::on_card(design, room)) {
        picture.symbol(thing, place, side * size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::mystery::Room, picture::emoji};

    #[test]
    fn furniture_is_as_chosen_or_suits_the_name_or_else_the_floor() {
        let room = |name, floor| Room { floor: Some(floor), ..Room::new('A', name) };
        let rooms = [
            room("Cuisine", FloorStyle::Tiles),
            room("The lab", FloorStyle::Tiles),
            room("Küche", FloorStyle::Tiles),
            room("Label", FloorStyle::Garden),
            room("Canteen", FloorStyle::Oak),
            Room { furniture: Some(Furniture::Gym), ..room("Kitchen", FloorStyle::Oak) },
            Room { furniture: Some(Furniture::Bare), ..room("Kitchen", FloorStyle::Oak) },
        ];
        let design = Design { rooms: rooms.into(), ..Design::empty() };
        let first = |room| Suite::on_card(&design, room).next().unwrap_or_default();
        assert_eq!(Vec::from_iter((0..7).map(first)), ["🍳", "🔬", "🫖", "🪴", "🥪", "🏀", ""]);
        let things = SUITES.iter().flat_map(|suite| suite.things.iter().copied());
        assert_eq!(Vec::from_iter(things.filter(|text| emoji::find(text).is_none())), [""; 0]);
    }
}
