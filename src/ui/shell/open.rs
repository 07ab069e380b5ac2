use super::intent::Purpose;
use crate::{
    engine::words,
    games::AnyDesign,
    language::{Language, say},
    store::{
        FileError,
        game_file::SavedGame,
        guard::Claim,
        paths::is_same_file,
        recovery::{Draft, RecoveryCopy, RecoveryKind},
        text::{self, Fingerprint},
    },
    ui::workspace::Workspace,
};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
    time::Instant,
};

/// The open design, and the files that belong to it.
pub struct Open {
    pub workspace: Box<dyn Workspace>,
    /// The file that Save writes. An imported or shipped design has none.
    pub(super) path: Option<PathBuf>,
    /// What that file held when it was last read or written.
    pub(super) on_disk: Option<Fingerprint>,
    /// The file that it came from, which suggests a folder and a name.
    pub(super) source: Option<PathBuf>,
    /// It was opened from a file, and no newer copy of it has been offered yet.
    pub(super) may_have_newer_copy: bool,
    /// The files that it was imported from, which nothing may replace.
    pub(super) imported_from: Vec<PathBuf>,
    /// The files of the game that is being hosted, which no other program may host or write meanwhile.
    pub(super) claims: Vec<Rc<Claim>>,
    /// The design as it was made of a list that is safe elsewhere. While it is still that, another game may take its place.
    pub(super) as_made: Option<AnyDesign>,
    /// The game of the same list that this took the place of.
    pub(super) former: Option<AnyDesign>,
    /// By kind.
    pub(super) last_copies: [LastCopy; 2],
}

/// The recovery copy that is on disk.
#[derive(Clone, Copy, Default)]
pub struct LastCopy {
    pub stamp: Option<u64>,
    pub sent: Option<Instant>,
}

/// What a file holds now, if it can be read.
pub fn on_disk(path: &Path) -> Option<Fingerprint> {
    text::read_bytes(path).ok().map(|bytes| Fingerprint::of(&bytes))
}

pub fn fit_for_a_file(name: &str) -> String {
    name.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), " ")
}

impl Open {
    pub(super) fn new(workspace: Box<dyn Workspace>, source: Option<&Path>) -> Self {
        Self {
            workspace,
            path: None,
            on_disk: None,
            source: source.map(Path::to_owned),
            may_have_newer_copy: false,
            imported_from: Vec::new(),
            claims: Vec::new(),
            as_made: None,
            former: None,
            last_copies: Default::default(),
        }
    }

    pub(super) fn name(&self, language: Language) -> String {
        let file = self.path.as_ref().and_then(|path| path.file_name()).map(|name| name.display().to_string());
        let title = Some(self.workspace.title().trim())
            .filter(|title| !title.is_empty())
            .map(|title| words::shorten(title, 60));
        let source = self.source.as_ref().and_then(|path| path.file_stem()).map(|stem| stem.display().to_string());
        file.or(title)
            .or(source)
            .unwrap_or_else(|| say!(language, "shell-untitled", kind = self.workspace.kind().key()))
    }

    /// The design's title, unless it has none.
    pub(super) fn heading(&self, language: Language) -> String {
        let title = self.workspace.title().trim();
        if title.is_empty() { self.name(language) } else { words::shorten(title, 60) }
    }

    /// What to propose for a file that is to be written. Only Save proposes the name of the file that is open.
    pub(super) fn file_name_for(&self, purpose: &Purpose, language: Language) -> Option<String> {
        let ending = purpose.ending()?;
        let source = self.source.as_ref().filter(|_| self.path.is_some() || self.workspace.title().is_empty());
        let stem = source
            .and_then(|path| path.file_stem())
            .map_or_else(|| self.name(language), |stem| stem.display().to_string());
        let stem = fit_for_a_file(&stem);
        let (stem, source_name) = (stem.trim(), self.source.as_ref().and_then(|path| path.file_name()));
        let is_taken = source_name.is_some_and(|name| name.eq_ignore_ascii_case(format!("{stem}.{ending}")));
        let name = match purpose {
            Purpose::SaveGame => say!(language, "shell-game-file-name", stem),
            Purpose::SaveRows(rows) => format!("{stem} {}", language.say(&rows.name)),
            Purpose::SaveDesign { .. } if self.path.is_some() => stem.to_owned(),
            _ if is_taken => say!(language, "shell-copy-file-name", stem),
            _ => stem.to_owned(),
        };
        Some(format!("{name}.{ending}"))
    }

    /// Those that it was imported from, and for an export its own as well.
    pub(super) fn files_spared_by(&self, purpose: &Purpose) -> Vec<PathBuf> {
        let own = self.path.iter().filter(|_| matches!(purpose, Purpose::Export(..)));
        self.imported_from.iter().chain(own).cloned().collect()
    }

    pub(super) fn claim_on(&self, path: &Path) -> Option<Rc<Claim>> {
        self.claims.iter().find(|claim| is_same_file(claim.path(), path)).cloned()
    }

    pub(super) fn save_game(&mut self, game: &SavedGame, path: &Path) -> Result<Fingerprint, FileError> {
        match self.claim_on(path) {
            Some(claim) => game.save_claimed(&claim),
            None if game.hosting().is_none() => game.save(path),
            None => {
                let claim = Claim::to_replace(path)?;
                game.save_claimed(&claim).inspect(|_| self.claims.push(claim.into()))
            }
        }
    }

    pub fn is_modified(&self) -> bool {
        self.workspace.unsaved_stamp().is_some()
    }

    pub(super) fn stamp(&self, kind: RecoveryKind) -> Option<u64> {
        if kind == RecoveryKind::Draft { self.workspace.unsaved_stamp() } else { self.workspace.unfinished_stamp() }
    }

    pub(super) fn copies(&self, kind: RecoveryKind) -> Vec<RecoveryCopy> {
        match kind {
            RecoveryKind::Draft if !self.is_modified() => Vec::new(),
            RecoveryKind::Draft => vec![RecoveryCopy::Draft(Draft::new(self.workspace.design(), self.path.as_deref()))],
            RecoveryKind::Game => self.workspace.unfinished_games().into_iter().map(RecoveryCopy::Game).collect(),
        }
    }
}
