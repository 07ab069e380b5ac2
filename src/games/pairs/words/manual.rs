//! The rules of one pairs design, in words.

use crate::{
    engine::{RuleSection, SectionKind, words},
    games::pairs::{DEALT, Design, Join, Part, Penalty, Slide, Stage, WALL, is_tile},
    language::Language,
};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let stages = |kind| {
        let described = design.stages.iter().enumerate().map(|(page, stage)| describe(design, page, stage, kind));
        RuleSection::new("What is played", described.collect()).of_kind(kind)
    };
    let rules = [
        RuleSection::new("Matching", matching(design)),
        RuleSection::new("Taking turns", turns(design)),
        RuleSection::new("Sliding", sliding(design)),
        RuleSection::new("On paper", by_hand(design)).of_kind(SectionKind::OnPaper),
        RuleSection::new("Time", time(design, SectionKind::OnPaper)).of_kind(SectionKind::OnPaper),
        RuleSection::new("Help and time", time(design, SectionKind::OnScreen)).of_kind(SectionKind::OnScreen),
        stages(SectionKind::OnPaper),
        stages(SectionKind::OnScreen),
    ];
    let written = rules.into_iter().filter(|section| !section.paragraphs.is_empty());
    RuleSection::story(&design.story, Language::english()).into_iter().chain(written).collect()
}

fn has_paths(design: &Design) -> bool {
    design.stages.is_empty() || design.stages.iter().any(|stage| stage.join == Join::Path)
}

fn has_backs(design: &Design) -> bool {
    design.stages.iter().any(|stage| stage.face_down)
}

fn matching(design: &Design) -> Vec<String> {
    let has_paths = has_paths(design);
    let aim = if design.takes_turns() { "" } else { " Clear the board to win." };
    words::those_that_apply(&[
        (
            has_paths,
            &format!(
                "Take two tiles that show the same face and can be joined by a path with at most two turns. The path runs \
             along rows and columns, only through empty cells, never through a tile or a wall.{aim}"
            ),
        ),
        (
            has_paths,
            "A path is named by its shape: I is straight, L turns once, Z turns and carries on, and U turns back.",
        ),
        (!has_paths, &format!("Take any two tiles that match, wherever they lie.{aim}")),
        (
            !design.other_faces.is_empty(),
            "A pair may have two faces, such as a word and its meaning. Tiles match if they belong to the same pair, \
             whichever face they show.",
        ),
        (
            has_backs(design),
            "Where tiles lie face down, turn up one and then another. If they match they go; if not, they turn back, so \
             remember where they were.",
        ),
        (design.stages.len() > 1, "The stages are played in order."),
    ])
}

fn turns(design: &Design) -> Vec<String> {
    let order = format!(
        "{} players take turns. A match scores a pair and earns another try; a miss passes the turn.",
        design.players
    );
    let all = words::those_that_apply(&[
        (true, &order),
        (has_paths(design), "A stage also ends when no two of its tiles can be matched."),
        (design.stages.len() > 1, "Whoever clears a stage begins the next."),
        (true, "The most pairs wins, and equals share the win."),
    ]);
    if design.takes_turns() { all } else { Vec::new() }
}

fn sliding(design: &Design) -> Vec<String> {
    let sliding = || design.stages.iter().filter(|stage| stage.slide != Slide::None);
    let any = |slides: &[Slide]| sliding().any(|stage| slides.contains(&stage.slide));
    words::those_that_apply(&[
        (
            sliding().next().is_some(),
            "Once both tiles are gone, the others slide. They keep their order and close every gap.",
        ),
        (
            sliding().any(|stage| stage.layout.values().contains(&WALL)),
            "Walls stay, and cut a row or a column into parts that slide separately.",
        ),
        (
            sliding().any(|stage| stage.slide.pushes().iter().any(|&(part, _)| part != Part::Whole)),
            "Where the halves of the board slide different ways, no tile crosses the middle. With an odd length, the top \
             or left half is the shorter one.",
        ),
        (
            any(&[Slide::Outward, Slide::Inward]),
            "Tiles that slide outward or inward go up and down first, then left and right.",
        ),
    ])
}

fn by_hand(design: &Design) -> Vec<String> {
    let is_fixed = |&key: &char| is_tile(key) && key != DEALT;
    let laying_out = match design.stages.iter().any(|stage| stage.layout.values().iter().any(is_fixed)) {
        true => {
            "Lay the tiles that the board pictures in their places. Shuffle the rest of the stage’s tiles, and lay one on \
             each blank place."
        }
        false => "Shuffle the tiles and lay one on each blank place.",
    };
    words::those_that_apply(&[
        (true, laying_out),
        (
            has_backs(design) && !design.takes_turns(),
            "Several can play. Take turns; whoever finds a pair keeps it and goes again. The most pairs wins, and equals \
             share the win.",
        ),
    ])
}

fn time(design: &Design, medium: SectionKind) -> Vec<String> {
    if design.takes_turns() {
        return Vec::new();
    }
    let [hint, undo, shuffle] = [Penalty::Hint, Penalty::Undo, Penalty::Shuffle].map(Penalty::seconds);
    let penalties = match (medium, has_paths(design)) {
        (SectionKind::OnScreen, true) => {
            format!(" A hint adds {hint} seconds to it, an undo {undo} and a shuffle {shuffle}.")
        }
        (SectionKind::OnScreen, false) => format!(" A hint adds {hint} seconds to it, and an undo {undo}."),
        (_, true) => format!(" A shuffle adds {shuffle} seconds to it."),
        (_, false) => String::new(),
    };
    words::those_that_apply(&[
        (
            has_paths(design),
            "If no pair is left, shuffle the tiles within their cells. With no shuffle left, the stage is lost and can be \
             tried again.",
        ),
        (
            design.stages.iter().any(|stage| stage.seconds.is_some()),
            "If time runs out the stage is lost, and can be tried again.",
        ),
        (true, &format!("Playing alone, the shortest time wins.{penalties}")),
        (
            medium == SectionKind::OnScreen && !design.other_faces.is_empty() && !design.is_memory(),
            &format!("Matching a face with that of another pair adds {} seconds.", Penalty::Mistake.seconds()),
        ),
        (
            medium == SectionKind::OnScreen && has_backs(design),
            "Where tiles lie face down, a hint shows the partner of the tile that you have turned.",
        ),
    ])
}

fn describe(design: &Design, page: usize, stage: &Stage, medium: SectionKind) -> String {
    let name = design.stage_name(page);
    let tiles = words::count(stage.layout.values().iter().filter(|&&key| is_tile(key)).count(), "tile");
    let lying = if stage.face_down { " face down" } else { "" };
    let paths = match stage.join {
        Join::Anywhere => "No path is needed",
        Join::Path if stage.outside => "Paths may run round the outside",
        Join::Path => "Paths must stay inside the board",
    };
    let mut allowance = Vec::from_iter((medium == SectionKind::OnScreen).then(|| words::count(stage.hints, "hint")));
    allowance.extend((stage.join == Join::Path).then(|| words::count(stage.shuffles, "shuffle")));
    allowance.extend(stage.seconds.map(|seconds| format!("{} on the clock", words::clock(seconds.into()))));
    let allowance = if allowance.is_empty() || design.takes_turns() {
        String::new()
    } else {
        format!(" You have {}.", words::list(allowance))
    };
    format!("{name} has {tiles}{lying}, which {} after each match. {paths}.{allowance}", stage.slide.describe())
}
