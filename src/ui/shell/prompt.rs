use super::{
    dialogs::{
        crop_dialog::CropDialog, drawing_dialog::DrawingDialog, export_dialog::ExportDialog,
        import_dialog::ImportDialog, list_dialog::ListDialog, print::dialog::PrintDialog,
        results_dialog::ResultsDialog,
    },
    intent::{Intent, ListUse, Purpose},
    search::Search,
};
use crate::{
    engine::RuleSection,
    games::AnyDesign,
    language::Message,
    store::{recovery::Leftover, text::Fingerprint},
    ui::play::HelpCard,
};
use std::path::PathBuf;

/// A question or a message of the app's own.
#[allow(clippy::large_enum_variant, reason = "there are few at a time")]
pub enum Prompt {
    Message {
        title: Message,
        lines: Vec<Message>,
    },
    /// It would end a game that phones have joined.
    Guests(Intent),
    Unsaved(Intent),
    /// Save found that someone else has changed the file.
    Clash {
        path: PathBuf,
        then: Option<Intent>,
    },
    ChangedOnDisk(AnyDesign, Fingerprint),
    Overwrite {
        existing: Vec<PathBuf>,
        path: PathBuf,
        purpose: Purpose,
    },
    /// Stands in for a native dialog.
    Path {
        title: String,
        typed: String,
        purpose: Purpose,
    },
    NewerCopy(Box<Leftover>),
    Discard {
        what: Message,
        files: Vec<PathBuf>,
    },
    Crop(CropDialog),
    Drawing(Box<DrawingDialog>),
    Share,
    Export(ExportDialog),
    Print(Box<PrintDialog>),
    Import(Box<ImportDialog>),
    List(Box<ListDialog>, ListUse),
    Results(Box<ResultsDialog>),
    Search(Search),
    HowToPlay((Vec<RuleSection>, Vec<HelpCard>)),
    Shortcuts,
    About,
}
