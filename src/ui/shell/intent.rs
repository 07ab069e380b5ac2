//! What the shell has been asked to do, while it waits for an answer or for a job.

use crate::{
    engine::{Photo, Uncropped},
    games::{AnyDesign, Noted},
    language::Message,
    store::{
        FileError,
        export::{Format, Options},
        guard::Claim,
        recovery::{Leftover, RecoveryCopy},
    },
    ui::{
        context::{PhotoSize, Rows},
        kit::Job,
        workspace::Resumed,
    },
};
use std::{path::PathBuf, rc::Rc};

/// Something that would replace the open design, and so may have to wait for a question about unsaved work.
#[derive(Clone)]
pub enum Intent {
    Gallery,
    Begin {
        design: Box<AnyDesign>,
        play: bool,
    },
    BeginWithList {
        design: Box<AnyDesign>,
        file: Option<PathBuf>,
    },
    /// Another game of the open design's list.
    Switch(Box<Noted<AnyDesign>>),
    Choose(Box<Purpose>),
    OpenFile(PathBuf),
    Recover(Box<Leftover>),
    Quit,
}

/// What a file is being chosen for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    Import,
    Compare,
    List(ListUse),
    Setup { layout: PathBuf },
    Photo(PhotoSize),
    Drawing,
    SaveDesign { then: Option<Intent> },
    SaveGame,
    SaveRows(Rows),
    Export(Format, Options),
}

/// Work that the window waits for.
pub enum Waiting {
    Dialog(Job<Option<PathBuf>>, Purpose),
    Export(Job<Result<PathBuf, FileError>>),
    Picture(Job<Result<PictureWork, Message>>),
    Game(Job<Result<Resumed, FileError>>, GameSource),
}

/// What has been made of a picture.
pub enum PictureWork {
    /// With no size, it is of a drawn board.
    Read(Uncropped, Option<PhotoSize>),
    Cropped(Photo),
    Dropped(Vec<Photo>),
    Drawing(Box<AnyDesign>),
}

/// Where a saved game is being opened from.
pub enum GameSource {
    /// A hosted game is claimed.
    File(PathBuf, Option<Rc<Claim>>),
    Recovery(PathBuf, Box<RecoveryCopy>),
}

impl Purpose {
    /// Of the file that it writes, if it writes.
    pub fn ending(&self) -> Option<&'static str> {
        if let Self::SaveRows(_) = self { Some("csv") } else { self.format().map(Format::ending) }
    }

    /// The format in which it writes the design or the game.
    pub fn format(&self) -> Option<Format> {
        match self {
            Self::SaveDesign { .. } | Self::SaveGame => Some(Format::Design),
            Self::Export(format, _) => Some(*format),
            _ => None,
        }
    }
}

/// What is offered first for a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListUse {
    NewGame,
    /// A new game, when unsaved changes have already been asked about.
    Replace,
    /// Adding it to the design that is being edited, if that can take one.
    Add,
}
