//! What each theme calls its ladders and snakes. Files and actions keep those two names.

use crate::games::race::{JumpKind, Theme};

pub struct JumpWords {
    pub name: &'static str,
    pub plural: &'static str,
    /// What a cell says, before the number of the cell that it leads to.
    pub leads_to: &'static str,
    /// What the log says of a player, before that number.
    pub goes_to: &'static str,
    /// It follows "Whenever you stop".
    pub rule: &'static str,
    pub legend: &'static str,
}

/// The fields of `JumpWords`, in their order.
type Row = [&'static str; 6];

impl JumpWords {
    pub fn of(theme: Option<Theme>, kind: JumpKind) -> Self {
        let [name, plural, leads_to, goes_to, rule, legend] = rows(theme)[kind as usize];
        Self { name, plural, leads_to, goes_to, rule, legend }
    }
}

#[rustfmt::skip]
fn rows(theme: Option<Theme>) -> [Row; 2] {
    const LADDER: Row = ["ladder", "ladders", "A ladder to", "climbs a ladder to",
        "at the foot of a ladder, climb it", "Stop at its foot, and climb up."];
    const SNAKE: Row = ["snake", "snakes", "A snake to", "slides down a snake to",
        "on the head of a snake, slide to its tail", "Stop on its head, and slide down."];
    match theme {
        None => [LADDER, SNAKE],
        Some(Theme::Space) => [
            ["rocket", "rockets", "A rocket to", "rides a rocket to",
                "on a rocket, fly to the end of its trail", "Stop on it, and fly along its trail."],
            ["comet", "comets", "A comet to", "is swept back by a comet to",
                "on the head of a comet, fall to the end of its tail", "Stop on its head, and fall down its tail."],
        ],
        Some(Theme::Pirates) => [
            ["rope", "ropes", "A rope to", "climbs a rope to",
                "at the foot of a rope, climb to its hook", "Stop at its foot, and climb to the hook."],
            ["shark", "sharks", "A shark to", "is chased by a shark back to",
                "on a shark, flee to the end of its wake", "Stop on it, and flee down its wake."],
        ],
        Some(Theme::Jungle) => [
            ["vine", "vines", "A vine to", "climbs a vine to",
                "at the root of a vine, climb to its flower", "Stop at its root, and climb to the flower."],
            SNAKE,
        ],
        Some(Theme::Castle) => [
            ["staircase", "staircases", "A staircase to", "climbs a staircase to",
                "at the foot of a staircase, climb to its flag", "Stop at its foot, and climb to the flag."],
            ["dragon", "dragons", "A dragon to", "flees a dragon, back to",
                "on the head of a dragon, flee to its tail", "Stop on its head, and flee to its tail."],
        ],
        Some(Theme::Sea) => [
            ["turtle", "turtles", "A turtle to", "rides a turtle to",
                "on a turtle, ride to the end of its bubbles", "Stop on it, and ride along the bubbles."],
            ["eel", "eels", "An eel to", "slips down an eel to",
                "on the head of an eel, slip to its tail", "Stop on its head, and slip down."],
        ],
        Some(Theme::Town) => [
            ["bus", "buses", "A bus to", "takes a bus to",
                "on a bus, ride to the end of its lane", "Stop on it, and ride to the end of its lane."],
            ["slide", "slides", "A slide to", "goes down a slide to",
                "at the top of a slide, go down it", "Stop at its top, and go down."],
        ],
        Some(Theme::Winter) => [
            ["ski lift", "ski lifts", "A ski lift to", "rides a ski lift to",
                "on the cabin of a ski lift, ride to its top", "Stop on its cabin, and ride up."],
            ["sledge", "sledges", "A sledge to", "rides a sledge back to",
                "on a sledge, slide to the end of its run", "Stop on it, and slide down its run."],
        ],
        Some(Theme::Desert) => [
            ["flying carpet", "flying carpets", "A flying carpet to", "rides a flying carpet to",
                "on a flying carpet, fly to the end of its trail", "Stop on it, and fly along its trail."],
            ["cobra", "cobras", "A cobra to", "slides down a cobra to",
                "on the head of a cobra, slide to its tail", "Stop on its head, and slide down."],
        ],
        Some(Theme::Farm) => [
            LADDER,
            ["worm", "worms", "A worm to", "slides down a worm to",
                "on the head of a worm, slide to its tail", "Stop on its head, and slide down."],
        ],
        Some(Theme::Sweets) => [
            ["rainbow", "rainbows", "A rainbow to", "crosses a rainbow to",
                "on the cloud of a rainbow, cross to its star", "Stop on its cloud, and cross to the star."],
            ["honey spill", "honey spills", "A honey spill to", "slips on a honey spill, back to",
                "on the pot of a honey spill, slip to its puddle", "Stop on its pot, and slip to the puddle."],
        ],
        Some(Theme::Plain) => [
            ["short cut", "short cuts", "A short cut to", "takes a short cut to",
                "at the start of a short cut, follow its green arrow", "Stop at its start, and follow the arrow."],
            ["setback", "setbacks", "A setback to", "has a setback, and goes to",
                "at the start of a setback, follow its red arrow", "Stop at its start, and follow the arrow."],
        ],
    }
}
