use crate::{
    formats::{
        jump_sheet::JumpSheetError, mystery_sheet::LayoutError, race_grid::GridError, spreadsheet::SpreadsheetError,
    },
    language::Message,
    store::{json::ParseError, text::NotUnicode, web_page::PageError},
};

const LIST_FORM: &str = "a list needs a tab or a comma between the two sides of each line, or a line like “Answer: B” under \
    each question";

/// Why the contents of a file cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is empty")]
    Empty,
    #[error("it is not a Gridsmith file, nor a board or a list that Gridsmith can import: {0}")]
    NotOurs(Foreign),
    #[error(
        "it is a set-up file; open the spreadsheet that goes with it (if it is a word list, use “Make a game from a list” or `convert --as`)"
    )]
    SetupFile,
    #[error("it is a pupil's result; open the game that it is of, and drop the file on the window")]
    Homework,
    #[error(transparent)]
    Page(#[from] PageError),
    #[error("all its sheets that hold anything are hidden")]
    AllHidden,
    #[error("it is no list; {LIST_FORM}")]
    NotAList,
    #[error("it is longer than the limit of 16 MiB")]
    TooLong,
    #[error(transparent)]
    NotUnicode(#[from] NotUnicode),
    #[error(transparent)]
    Json(#[from] ParseError),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Jumps(#[from] JumpSheetError),
    #[error(transparent)]
    Spreadsheet(#[from] SpreadsheetError),
    #[error("{cause} (the set-up file is {setup})")]
    Layout { cause: LayoutError, setup: String },
}

impl ImportError {
    pub fn message(&self) -> Message {
        self.to_string().into()
    }
}

/// What a file that is not ours seems to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    #[error("it is JSON of another program; a list can come in as CSV, or pasted from a sheet")]
    Json,
    #[error("its `format` is “{0}”, not a design or a saved game")]
    Format(String),
    #[error(
        "it is a picture or a PDF, from which no board can be taken back; the text of a list can be copied, and pasted into the window"
    )]
    Picture,
    #[error("it holds data of another program, or is UTF-16 with no byte-order mark, which must be saved as UTF-8")]
    Binary,
    #[error(
        "it is a web page that Gridsmith did not export; if a spreadsheet program made it, save it as .xlsx, .ods or .csv"
    )]
    Page,
    #[error("it is a web page or XML; if a spreadsheet program made it, save it as .xlsx, .ods or .csv")]
    Markup,
    #[error("it looks like a map drawn in characters; a board needs a spreadsheet cell for each of its cells")]
    Drawing,
    #[error("it is a table with neither a board's letters, nor snakes and ladders, nor plain questions or pairs")]
    Table,
    #[error("it is text that does not begin a design, a saved game, a race grid, a spreadsheet or a list; {LIST_FORM}")]
    Text,
}
