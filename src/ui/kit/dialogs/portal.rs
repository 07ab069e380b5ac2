//! The desktop portal's file dialog.

use super::{
    ending::Ending,
    question::{FileAnswer, FileQuestion},
};
use ashpd::{
    Error, WindowIdentifier,
    desktop::{
        ResponseError,
        file_chooser::{FileFilter, SelectedFiles},
    },
};
use std::{ffi::OsString, os::unix::ffi::OsStringExt, path::PathBuf};
use winit::{
    raw_window_handle::{HasDisplayHandle, HasWindowHandle},
    window::Window,
};

pub fn choose_file(question: &FileQuestion, parent: &Window) -> Ending {
    match pollster::block_on(request(question, parent)) {
        Ok(files) => {
            let path = files.uris().first().and_then(|uri| path_of(uri.as_str()));
            Ending::Clear(path.map_or(FileAnswer::Unavailable, FileAnswer::Chosen))
        }
        Err(Error::Response(ResponseError::Cancelled)) => Ending::Clear(FileAnswer::Cancelled),
        // GTK's portal says this of Escape, and any portal says it of a dialog that crashed or never came.
        Err(Error::Response(ResponseError::Other)) => Ending::Unclear,
        Err(_) => Ending::Clear(FileAnswer::Unavailable),
    }
}

async fn request(question: &FileQuestion, parent: &Window) -> Result<SelectedFiles, Error> {
    let parent = match (parent.window_handle(), parent.display_handle()) {
        (Ok(window), Ok(display)) => WindowIdentifier::from_raw_handle(&window.as_raw(), Some(&display.as_raw())).await,
        _ => None,
    };
    let filters = question
        .filters(true)
        .into_iter()
        .map(|filter| filter.globs().fold(FileFilter::new(filter.name), |listed, glob| listed.glob(&glob)));
    let (title, folder) = (question.title.as_str(), question.folder.as_ref());
    let request = match question.save_as.as_deref() {
        Some(name) => {
            let dialog = SelectedFiles::save_file().identifier(parent).modal(true).title(title).filters(filters);
            dialog.current_name(name).current_folder::<&PathBuf>(folder)?.send().await
        }
        None => {
            let dialog = SelectedFiles::open_file().identifier(parent).modal(true).title(title).filters(filters);
            dialog.current_folder::<&PathBuf>(folder)?.send().await
        }
    };
    request?.response()
}

fn path_of(uri: &str) -> Option<PathBuf> {
    let escaped = uri.strip_prefix("file://").filter(|path| path.starts_with('/'))?;
    Some(OsString::from_vec(percent_encoding::percent_decode_str(escaped).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_address_becomes_the_same_path_byte_for_byte() {
        for (uri, path) in [
            ("file:///a/My%20race%20%231%25.json", Some(&b"/a/My race #1%.json"[..])),
            ("file:///caf%C3%A9/caf%E9", Some(b"/caf\xc3\xa9/caf\xe9")),
            ("file://elsewhere/a.json", None),
            ("trash:///a.json", None),
        ] {
            assert_eq!(path_of(uri), path.map(|bytes| OsString::from_vec(bytes.to_vec()).into()));
        }
    }
}
