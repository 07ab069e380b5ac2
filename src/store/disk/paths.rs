//! Where files really lie.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub(in crate::store) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet. Links in a circle lead nowhere.
pub(super) fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(link) = fs::read_link(&path) else { return Some(path) };
        path = path.parent().unwrap_or(Path::new("")).join(link);
    }
    None
}

/// How the names of the hidden files that go with a file begin.
pub(super) fn hidden_prefix(file: &Path) -> Option<String> {
    let name = file.file_name()?.to_string_lossy();
    // A name may be as long as the disk allows already.
    Some(format!(".{}.", &name[..name.floor_char_boundary(200)]))
}

/// `path`, with `ending` added unless it is there already.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    if has_ending(path, ending) { path.to_owned() } else { path.with_added_extension(ending) }
}

pub(in crate::store) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|has| has.eq_ignore_ascii_case(ending))
}

/// Whether two paths lead to one file that exists, through links or another spelling.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().ok().zip(b.canonicalize().ok()).is_some_and(|(a, b)| a == b)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The system's usual folder for an application's data.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Gridsmith").map(|folders| folders.data_dir().to_owned())
}
