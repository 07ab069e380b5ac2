//! What a file dialog is asked, and what it answers.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct FileQuestion {
    pub title: String,
    /// What the files are called, and their endings.
    pub filter: (&'static str, Vec<&'static str>),
    pub folder: Option<PathBuf>,
    /// The name to suggest. With one, the dialog is for saving.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show, or its dialog failed.
    Unavailable,
}

/// One entry in a dialog's list of file types.
#[derive(Debug, PartialEq, Eq)]
pub struct Filter {
    pub name: &'static str,
    /// `*` stands for any ending, or none.
    pub endings: Vec<&'static str>,
}

impl FileQuestion {
    /// A file is known by its content, so opening must be able to reach every file. macOS has no list to choose from: it
    /// merges the filters and takes `*` for an ending. So there, opening filters nothing.
    pub(super) fn filters(&self, has_filter_list: bool) -> Vec<Filter> {
        let own = Filter { name: self.filter.0, endings: self.filter.1.clone() };
        match (&self.save_as, has_filter_list) {
            (Some(_), _) => vec![own],
            (None, true) => vec![own, Filter { name: "All files", endings: vec!["*"] }],
            (None, false) => Vec::new(),
        }
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
impl Filter {
    /// Patterns that match in capitals too, as on other systems.
    pub fn globs(&self) -> impl Iterator<Item = String> {
        let either_case = |letter: char| format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase());
        self.endings.iter().map(move |&ending| match ending {
            "*" => "*".to_owned(),
            _ => format!("*.{}", ending.chars().map(either_case).collect::<String>()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_can_reach_every_file_on_every_system() {
        for (save_as, has_filter_list, endings) in [
            (None, true, vec![vec!["json", "csv"], vec!["*"]]),
            (None, false, vec![]),
            (Some("a.json"), true, vec![vec!["json", "csv"]]),
            (Some("a.json"), false, vec![vec!["json", "csv"]]),
        ] {
            let filter = ("Boards", vec!["json", "csv"]);
            let question =
                FileQuestion { title: "Open".into(), filter, folder: None, save_as: save_as.map(Into::into) };
            let offered: Vec<_> = question.filters(has_filter_list).into_iter().map(|filter| filter.endings).collect();
            assert_eq!(offered, endings);
        }
    }
}
