use crate::{
    formats::{
        jump_sheet::JumpSheetError, mystery_sheet::LayoutError, race_grid::GridError, spreadsheet::SpreadsheetError,
    },
    language::{Arg, Message, message},
    store::{json::ParseError, text::NotUnicode, web_page::PageError},
};

/// Why the contents of a file cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ImportError {
    Empty,
    NotOurs(Foreign),
    SetupFile,
    Homework,
    Page(#[from] PageError),
    AllHidden,
    NotAList,
    TooLong,
    NotUnicode(#[from] NotUnicode),
    Json(#[from] ParseError),
    Grid(#[from] GridError),
    Jumps(#[from] JumpSheetError),
    Spreadsheet(#[from] SpreadsheetError),
    Layout { cause: LayoutError, setup: Arg },
}

impl ImportError {
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => message!("import-empty"),
            Self::NotOurs(foreign) => message!("import-not-ours", seems = foreign.message()),
            Self::SetupFile => message!("import-setup-file"),
            Self::Homework => message!("import-homework"),
            Self::Page(cause) => cause.message(),
            Self::AllHidden => message!("import-all-hidden"),
            Self::NotAList => message!("import-no-list"),
            Self::TooLong => message!("import-too-long"),
            Self::NotUnicode(cause) => cause.message(),
            Self::Json(cause) => cause.message(),
            Self::Grid(cause) => cause.message(),
            Self::Jumps(cause) => cause.message(),
            Self::Spreadsheet(cause) => cause.message(),
            Self::Layout { cause, setup } => {
                message!("import-layout-fault", cause = cause.message(), setup = setup.clone())
            }
        }
    }

    /// For a pasted text, which has no file's name to begin a sentence with.
    pub fn sentence(&self) -> Message {
        match self {
            Self::NotAList => message!("import-paste-no-list"),
            _ => message!("import-paste-unreadable", cause = self.message()),
        }
    }
}

impl From<ImportError> for Message {
    fn from(error: ImportError) -> Self {
        error.message()
    }
}

/// What a file that is not ours seems to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foreign {
    Json,
    Format(String),
    Picture,
    Binary,
    Page,
    Markup,
    Drawing,
    Table,
    Text,
}

impl Foreign {
    pub fn message(&self) -> Message {
        match self {
            Self::Json => message!("foreign-json"),
            Self::Format(format) => message!("foreign-format", format),
            Self::Picture => message!("foreign-picture"),
            Self::Binary => message!("foreign-binary"),
            Self::Page => message!("foreign-page"),
            Self::Markup => message!("foreign-markup"),
            Self::Drawing => message!("foreign-drawing"),
            Self::Table => message!("foreign-table"),
            Self::Text => message!("foreign-text"),
        }
    }
}
