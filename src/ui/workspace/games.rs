//! The one place in the window that knows which games there are.

use super::{Workspace, modes::Modes};
use crate::{
    engine::Stop,
    games::{AnyDesign, Kind},
    host::Room,
    store::{
        game_file::{ResumeError, SavedGame},
        import::Imported,
    },
    ui::{
        context::Context,
        design::WholeEditor,
        mystery::{self, MysteryEditor, MysteryView},
        pairs::{PairsEditor, PairsView},
        play::Starting,
        race::{self, RaceEditor, RaceView},
    },
};

/// A saved game that has been replayed, and waits to be put on the screen.
pub type Resumed = Box<dyn FnOnce(&Context) -> Box<dyn Workspace> + Send>;

/// A design that is not `safe` exists nowhere else, so it counts as modified.
pub fn open(design: AnyDesign, safe: bool, context: &Context) -> Box<dyn Workspace> {
    match design {
        AnyDesign::Race(design) => Box::new(Modes::<RaceEditor, RaceView>::new(design, safe, context)),
        AnyDesign::Pairs(design) => Box::new(Modes::<PairsEditor, PairsView>::new(design, safe, context)),
        AnyDesign::Mystery(design) => Box::new(Modes::<MysteryEditor, MysteryView>::new(design, safe, context)),
    }
}

/// This may take seconds, so it belongs in a job.
pub fn resume(saved: &SavedGame, stop: &Stop) -> Result<Resumed, ResumeError> {
    fn replay<E: WholeEditor, V: Starting<Game = E::Game>>(
        saved: &SavedGame,
        stop: &Stop,
    ) -> Result<Resumed, ResumeError> {
        let game = saved.resume(stop)?;
        let Some(hosting) = saved.hosting() else {
            return Ok(Box::new(|context| Box::new(Modes::<E, V>::resuming(game, context))));
        };
        let room = Room::restore(game, hosting, stop)?;
        Ok(Box::new(|context| Box::new(Modes::<E, V>::resuming_hosted(room, context))))
    }
    match saved.design.kind() {
        Kind::Race => replay::<RaceEditor, RaceView>(saved, stop),
        Kind::Pairs => replay::<PairsEditor, PairsView>(saved, stop),
        Kind::Mystery => replay::<MysteryEditor, MysteryView>(saved, stop),
    }
}

/// The lists in which an import can be corrected. Only a mystery has any.
pub fn import_lists_ui(ui: &mut egui::Ui, imported: &mut Imported) {
    if let (AnyDesign::Mystery(design), Some(origins)) = (&mut imported.design, &imported.origins) {
        mystery::import_lists_ui(ui, design, origins);
    }
}

/// What an import asks before it can be accepted. Only a race grid asks anything.
pub fn import_questions_ui(ui: &mut egui::Ui, imported: &mut Imported) {
    race::edition_ui(ui, imported);
}
