//! Writes a design in each format that it can leave in.

use super::{
    FileError, csv_rows, design_file, guard::FileKind, import, json::WriteError, paths::is_same_file, safe_write, text,
    web_page,
};
use crate::{
    engine::{Designed, Editable},
    formats::{lists, mystery_sheet, race_grid},
    games::{AnyDesign, Kind, with_game},
    language::{Arg, Message, message},
    picture::{
        print::{Kit, Setup},
        render,
    },
};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Design,
    Png,
    Svg,
    Pdf,
    Grid,
    Sheet,
    /// Questions or pairs.
    List,
    /// One web page that plays the game.
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Along a picture's longer side.
    pub pixels: u32,
    /// The page that a picture shows.
    pub page: usize,
    pub print: Setup,
}

/// Makes a design's web page around the element that holds it. That takes the player, which no module here can use.
pub type MakePage = fn(&AnyDesign, &str) -> String;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
enum ExportError {
    NoStage(usize),
    NotARace,
    NotAMystery,
    NoList,
    IsASource,
    StrangersFile,
    Design(#[from] WriteError),
    Picture(render::RenderError),
}

impl ExportError {
    fn message(&self) -> Message {
        match self {
            Self::NoStage(stage) => message!("file-no-stage", stage = Arg::label(stage)),
            Self::NotARace => message!("file-not-a-race"),
            Self::NotAMystery => message!("file-not-a-mystery"),
            Self::NoList => message!("file-no-list"),
            Self::IsASource => message!("file-is-source"),
            Self::StrangersFile => message!("file-strangers"),
            Self::Design(error) => error.message(),
            Self::Picture(error) => error.message(),
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { pixels: 1600, page: 0, print: Setup::default() }
    }
}

impl Format {
    pub const ALL: [Self; 8] =
        [Self::Design, Self::Png, Self::Svg, Self::Pdf, Self::Grid, Self::Sheet, Self::List, Self::Page];

    pub fn ending(self) -> &'static str {
        ["json", "png", "svg", "pdf", "txt", "csv", "csv", "html"][self as usize]
    }

    pub fn name(self) -> Message {
        match self {
            Self::Design => message!("export-design"),
            Self::Png => message!("export-png"),
            Self::Svg => message!("export-svg"),
            Self::Pdf => message!("export-pdf"),
            Self::Grid => message!("export-grid"),
            Self::Sheet => message!("export-sheet"),
            Self::List => message!("export-list"),
            Self::Page => message!("export-page"),
        }
    }

    /// What a file holds, where its name does not say.
    pub fn contents(self) -> Option<Message> {
        match self {
            Self::Grid => Some(message!("export-grid-holds")),
            Self::Sheet => Some(message!("export-sheet-holds")),
            Self::List => Some(message!("export-list-holds")),
            Self::Page => Some(message!("export-page-holds")),
            Self::Design | Self::Png | Self::Svg | Self::Pdf => None,
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|format| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(format.ending())))
    }

    /// The format of the same ending that suits this game.
    pub fn suited_to(self, kind: Kind) -> Self {
        if self == Self::Sheet && Self::List.holds(kind) { Self::List } else { self }
    }

    pub fn holds(self, kind: Kind) -> bool {
        match self {
            Self::Grid => kind == Kind::Race,
            Self::Sheet => kind == Kind::Mystery,
            Self::List => kind != Kind::Mystery,
            _ => true,
        }
    }

    /// Every file that exporting to `path` writes.
    pub fn paths(self, path: &Path) -> Vec<PathBuf> {
        [path.to_owned()].into_iter().chain((self == Self::Sheet).then(|| import::setup_path_for(path))).collect()
    }
}

/// What the format cannot hold of this design.
pub fn losses(design: &AnyDesign, format: Format) -> Vec<Message> {
    match (format, design) {
        (Format::Grid, AnyDesign::Race(design)) => race_grid::write(design).notes,
        (Format::Sheet, AnyDesign::Mystery(design)) => mystery_sheet::write(design).notes,
        (Format::List, _) => lists::rows_of(design).map(|rows| rows.notes).unwrap_or_default(),
        (Format::Page, _) if with_game!(design, |design, G| G::check(design).board.is_none()) => {
            vec![message!("file-page-has-errors")]
        }
        (Format::Png | Format::Pdf, _) => {
            let missing = render::missing_glyphs(&serde_json::to_string(design).unwrap_or_default());
            Vec::from_iter((!missing.is_empty()).then(|| message!("file-no-font", missing)))
        }
        _ => Vec::new(),
    }
}

/// Refuses to export over one of the `sources` of the design, or over a set-up file that is not an earlier export.
pub fn check_targets(format: Format, path: &Path, sources: &[PathBuf]) -> Result<(), FileError> {
    let is_exported = |setup: &Path| {
        setup.is_file() && text::read_bytes(setup).is_ok_and(|bytes| mystery_sheet::is_exported_setup(&bytes))
    };
    for target in format.paths(path) {
        if sources.iter().any(|source| is_same_file(source, &target)) {
            return Err(FileError::write(&target, ExportError::IsASource.message()));
        } else if target != path && target.exists() && !is_exported(&target) {
            return Err(FileError::write(&target, ExportError::StrangersFile.message()));
        }
    }
    Ok(())
}

pub fn write(
    design: &AnyDesign,
    format: Format,
    options: Options,
    path: &Path,
    page: MakePage,
) -> Result<(), FileError> {
    check_targets(format, path, &[])?;
    let contents = contents(design, format, options, page).map_err(|cause| FileError::write(path, cause.message()))?;
    let paths = format.paths(path);
    safe_write::write_together(
        if format == Format::Design { FileKind::Design } else { FileKind::Export },
        &paths.iter().zip(&contents).map(|(path, bytes)| (path.as_path(), bytes.as_slice())).collect::<Vec<_>>(),
    )
}

fn contents(any: &AnyDesign, format: Format, options: Options, page: MakePage) -> Result<Vec<Vec<u8>>, ExportError> {
    let svg = || {
        with_game!(any, |design, G| match options.page < design.pages().max(1) {
            true => Ok(render::board::<G>(design, options.page, options.pixels)),
            false => Err(ExportError::NoStage(options.page + 1)),
        })
    };
    Ok(match (format, any) {
        (Format::Design, _) => vec![design_file::to_bytes(any)?],
        (Format::Page, _) => {
            let page = Some(page(any, &web_page::element(any)?)).filter(|page| page.len() <= web_page::MAX_PAGE_BYTES);
            vec![page.ok_or(WriteError::TooLarge)?.into_bytes()]
        }
        (Format::Svg, _) => vec![svg()?.to_svg().into_bytes()],
        (Format::Png, _) => vec![render::png(&svg()?).map_err(ExportError::Picture)?],
        (Format::Pdf, _) => vec![Kit::new(any, options.print).pdf().map_err(ExportError::Picture)?],
        (Format::Grid, AnyDesign::Race(design)) => vec![race_grid::write(design).value.into_bytes()],
        (Format::Sheet, AnyDesign::Mystery(design)) => {
            let sheet = mystery_sheet::write(design).value;
            vec![sheet.layout.into_bytes(), sheet.setup.into_bytes()]
        }
        (Format::List, _) => vec![csv_rows::to_bytes(&lists::rows_of(any).ok_or(ExportError::NoList)?.value)],
        (Format::Grid, _) => return Err(ExportError::NotARace),
        (Format::Sheet, _) => return Err(ExportError::NotAMystery),
    })
}
