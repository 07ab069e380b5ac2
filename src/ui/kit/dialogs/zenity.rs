//! Dialogs by way of `zenity`, for desktops with no portal. Its file dialog cannot be given a parent window.

use super::{
    ending::Ending,
    question::{FileAnswer, FileQuestion},
};
use crate::engine::Stop;
use std::{
    ffi::OsString,
    io,
    os::unix::ffi::OsStringExt,
    process::{Command, Output, Stdio},
    time::Duration,
};

const CHECK_EVERY: Duration = Duration::from_millis(30);

pub fn choose_file(question: &FileQuestion, stop: &Stop) -> Ending {
    run(file_dialog(question), stop).map_or(Ending::Clear(FileAnswer::Unavailable), ending)
}

pub fn show_error(title: &str, text: &str) {
    let mut command = Command::new("zenity");
    command.args(["--error", "--no-markup", "--width=420", "--title", title, "--text", text]);
    run(command, &Stop::default()).ok();
}

fn file_dialog(question: &FileQuestion) -> Command {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", &question.title]);
    for filter in question.filters(true) {
        command.arg(format!("--file-filter={} | {}", filter.name, filter.globs().collect::<Vec<_>>().join(" ")));
    }
    if let Some(name) = &question.save_as {
        command.args(["--save", "--confirm-overwrite", &format!("--filename={name}")]);
    }
    if let Some(folder) = &question.folder {
        command.current_dir(folder);
    }
    command
}

/// Closes the dialog if the app stops waiting for it.
fn run(mut command: Command, stop: &Stop) -> io::Result<Output> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    while child.try_wait()?.is_none() {
        if stop.requested() {
            child.kill()?;
        }
        std::thread::sleep(CHECK_EVERY);
    }
    child.wait_with_output()
}

fn ending(Output { status, mut stdout, .. }: Output) -> Ending {
    // Some versions crash on the way out, after printing the path.
    if stdout.pop_if(|last| *last == b'\n').is_some() && stdout.starts_with(b"/") {
        Ending::Clear(FileAnswer::Chosen(OsString::from_vec(stdout).into()))
    } else if status.code() == Some(1) {
        // Cancel, but also GTK's status when it cannot start.
        Ending::Unclear
    } else {
        Ending::Clear(FileAnswer::Unavailable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_status_of_cancel_can_pass_for_it() {
        let chosen = |path: &str| Ending::Clear(FileAnswer::Chosen(path.into()));
        for (script, expected) in [
            ("echo '/a/b c.json'", chosen("/a/b c.json")),
            ("echo /a.json; kill -KILL $$", chosen("/a.json")),
            ("exit 1", Ending::Unclear),
            ("exit 0", Ending::Clear(FileAnswer::Unavailable)),
            ("echo Unknown option; exit 255", Ending::Clear(FileAnswer::Unavailable)),
            ("kill -KILL $$", Ending::Clear(FileAnswer::Unavailable)),
        ] {
            let mut command = Command::new("sh");
            command.args(["-c", script]);
            assert_eq!(ending(run(command, &Stop::default()).unwrap()), expected, "{script}");
        }
    }

    #[test]
    fn the_dialog_has_the_title_and_filters_that_ignore_case() {
        let question =
            FileQuestion { title: "Open".into(), filter: ("Grids", vec!["txt"]), folder: None, save_as: None };
        let command = file_dialog(&question);
        let filters = ["--file-filter=Grids | *.[tT][xX][tT]", "--file-filter=All files | *"];
        assert!(command.get_args().eq(["--file-selection", "--title", "Open"].into_iter().chain(filters)));
    }
}
