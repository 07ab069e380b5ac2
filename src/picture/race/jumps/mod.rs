//! Ladders and snakes, as each theme has them.

mod downs;
mod run;
mod ups;

pub use run::along_snake;
pub use ups::ladder;

use crate::{
    engine::Colour,
    games::race::{JumpKind, Theme},
    picture::Picture,
};
use emath::Pos2;
use run::Run;

pub fn jump(picture: &mut Picture, theme: Option<Theme>, kind: JumpKind, from: Pos2, to: Pos2) {
    match kind {
        JumpKind::Ladder => up(picture, theme, from, to),
        JumpKind::Snake => down(picture, theme, Run::winding(from, to)),
    }
}

fn up(picture: &mut Picture, theme: Option<Theme>, from: Pos2, to: Pos2) {
    let run = Run::straight(from, to);
    match theme {
        None | Some(Theme::Farm) => ladder(picture, from, to),
        Some(Theme::Space) => ups::rocket(picture, run),
        Some(Theme::Pirates) => ups::rope(picture, run),
        Some(Theme::Jungle) => ups::vine(picture, run),
        Some(Theme::Castle) => ups::staircase(picture, run),
        Some(Theme::Sea) => ups::turtle(picture, run),
        Some(Theme::Town) => ups::bus(picture, run),
        Some(Theme::Winter) => ups::ski_lift(picture, run),
        Some(Theme::Desert) => ups::flying_carpet(picture, run),
        Some(Theme::Sweets) => ups::rainbow(picture, run),
        Some(Theme::Plain) => run.arrow(picture, Colour::hex(0x3d9a5b)),
    }
}

fn down(picture: &mut Picture, theme: Option<Theme>, run: Run) {
    match theme {
        None | Some(Theme::Jungle) => downs::snake(picture, run),
        Some(Theme::Space) => downs::comet(picture, run),
        Some(Theme::Pirates) => downs::shark(picture, run),
        Some(Theme::Castle) => downs::dragon(picture, run),
        Some(Theme::Sea) => downs::eel(picture, run),
        Some(Theme::Town) => downs::slide(picture, run),
        Some(Theme::Winter) => downs::sledge(picture, run),
        Some(Theme::Desert) => downs::cobra(picture, run),
        Some(Theme::Farm) => downs::worm(picture, run),
        Some(Theme::Sweets) => downs::honey_spill(picture, run),
        Some(Theme::Plain) => run.arrow(picture, Colour::hex(0xcf5244)),
    }
}
