//! The rules of one pairs design, in words.

use crate::{
    engine::{RuleSection, SectionKind, words},
    games::pairs::{DEALT, Design, Face, Join, Part, Penalty, Slide, Stage, WALL, is_tile},
    language::{Arg, Message, message},
};

pub fn write(design: &Design) -> Vec<RuleSection> {
    let language = design.language();
    let section = |heading: Message, paragraphs| RuleSection::new(language.say(&heading), paragraphs);
    let stages = |kind| {
        let described = design.stages.iter().enumerate().map(|(page, stage)| describe(design, page, stage, kind));
        section(message!("heading-stages"), described.collect()).of_kind(kind)
    };
    let rules = [
        section(message!("heading-matching"), matching(design)),
        section(message!("heading-taking-turns"), turns(design)),
        section(message!("heading-sliding"), sliding(design)),
        section(message!("heading-on-paper"), by_hand(design)).of_kind(SectionKind::OnPaper),
        section(message!("heading-time"), time(design, SectionKind::OnPaper)).of_kind(SectionKind::OnPaper),
        section(message!("heading-help-and-time"), time(design, SectionKind::OnScreen)).of_kind(SectionKind::OnScreen),
        stages(SectionKind::OnPaper),
        stages(SectionKind::OnScreen),
    ];
    rules.into_iter().filter(|section| !section.paragraphs.is_empty()).collect()
}

/// Of second faces, the rules tell only that there are some.
pub fn bare(design: &Design) -> Design {
    Design {
        title: String::new(),
        story: String::new(),
        faces: Default::default(),
        other_faces: design.other_faces.keys().take(1).map(|&key| (key, Face::Text(String::new()))).collect(),
        background: Default::default(),
        ..design.clone()
    }
}

fn has_paths(design: &Design) -> bool {
    design.stages.is_empty() || design.stages.iter().any(|stage| stage.join == Join::Path)
}

fn has_backs(design: &Design) -> bool {
    design.stages.iter().any(|stage| stage.face_down)
}

fn matching(design: &Design) -> Vec<String> {
    let has_paths = has_paths(design);
    let alone = !design.takes_turns();
    design.language().those([
        (has_paths, message!("pairs-by-path", alone)),
        (has_paths, message!("pairs-path-shapes")),
        (!has_paths, message!("pairs-anywhere", alone)),
        (!design.other_faces.is_empty(), message!("pairs-two-faces")),
        (has_backs(design), message!("pairs-face-down")),
        (design.stages.len() > 1, message!("pairs-in-order")),
    ])
}

fn turns(design: &Design) -> Vec<String> {
    let all = design.language().those([
        (true, message!("pairs-turn-order", count = design.players)),
        (has_paths(design), message!("pairs-jam-ends")),
        (design.stages.len() > 1, message!("pairs-next-stage")),
        (true, message!("pairs-most-wins")),
    ]);
    if design.takes_turns() { all } else { Vec::new() }
}

fn sliding(design: &Design) -> Vec<String> {
    let sliding = || design.stages.iter().filter(|stage| stage.slide != Slide::None);
    let any = |slides: &[Slide]| sliding().any(|stage| slides.contains(&stage.slide));
    design.language().those([
        (sliding().next().is_some(), message!("pairs-slide")),
        (sliding().any(|stage| stage.layout.values().contains(&WALL)), message!("pairs-slide-walls")),
        (
            sliding().any(|stage| stage.slide.pushes().iter().any(|&(part, _)| part != Part::Whole)),
            message!("pairs-slide-halves"),
        ),
        (any(&[Slide::Outward, Slide::Inward]), message!("pairs-slide-order")),
    ])
}

fn by_hand(design: &Design) -> Vec<String> {
    let is_fixed = |&key: &char| is_tile(key) && key != DEALT;
    let laying_out = match design.stages.iter().any(|stage| stage.layout.values().iter().any(is_fixed)) {
        true => {
            message!("pairs-lay-fixed")
        }
        false => message!("pairs-lay"),
    };
    design
        .language()
        .those([(true, laying_out), (has_backs(design) && !design.takes_turns(), message!("pairs-several"))])
}

fn time(design: &Design, medium: SectionKind) -> Vec<String> {
    if design.takes_turns() {
        return Vec::new();
    }
    let [hint, undo, shuffle] = [Penalty::Hint, Penalty::Undo, Penalty::Shuffle].map(Penalty::seconds);
    let best = match (medium, has_paths(design)) {
        (SectionKind::OnScreen, true) => message!("pairs-time-all-aids", hint, undo, shuffle),
        (SectionKind::OnScreen, false) => message!("pairs-time-aids", hint, undo),
        (_, true) => message!("pairs-time-shuffle", shuffle),
        (_, false) => message!("pairs-time"),
    };
    design.language().those([
        (has_paths(design), message!("pairs-shuffle")),
        (design.stages.iter().any(|stage| stage.seconds.is_some()), message!("pairs-time-limit")),
        (true, best),
        (
            medium == SectionKind::OnScreen && !design.other_faces.is_empty() && !design.is_memory(),
            message!("pairs-time-mistake", seconds = Penalty::Mistake.seconds()),
        ),
        (medium == SectionKind::OnScreen && has_backs(design), message!("pairs-hint-face-down")),
    ])
}

fn describe(design: &Design, page: usize, stage: &Stage, medium: SectionKind) -> String {
    let (language, count) = (design.language(), stage.layout.values().iter().filter(|&&key| is_tile(key)).count());
    let (name, slide) = (design.stage_name(page), stage.slide.describe());
    let paths = match stage.join {
        Join::Anywhere => message!("pairs-no-path"),
        Join::Path if stage.outside => message!("pairs-paths-outside"),
        Join::Path => message!("pairs-paths-inside"),
    };
    let allowances = [
        (medium == SectionKind::OnScreen).then(|| message!("pairs-hints", count = stage.hints)),
        (stage.join == Join::Path).then(|| message!("pairs-shuffles", count = stage.shuffles)),
        stage.seconds.map(|seconds| message!("pairs-on-the-clock", time = words::clock(seconds.into()))),
    ];
    let is_allowed_any = allowances.iter().any(Option::is_some) && !design.takes_turns();
    let sentences = [
        (true, message!("pairs-stage-has", name, count, face_down = stage.face_down, slide)),
        (true, paths),
        (is_allowed_any, message!("pairs-you-have", what = Arg::and(allowances.into_iter().flatten()))),
    ];
    language.those(sentences).join(" ")
}
