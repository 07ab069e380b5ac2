//! Takes pupils' results, pasted or dropped, into the report on the open game's homework.

use super::{App, prompt::Prompt};
use crate::{
    engine::words,
    player,
    store::{
        FileError,
        paths::name_of,
        results::{self, Archive, Assignment, homework},
        text,
    },
};
use std::{path::PathBuf, sync::Arc};

const NOT_ADDED: &str = "No result was added";

/// A text that should hold results, and the name of its file, if it has one.
type Handed = (Option<String>, Result<String, FileError>);

impl App {
    pub(super) fn take_pasted_homework(&mut self, text: &str) {
        self.take_homework(vec![(None, Ok(text.into()))]);
    }

    /// Tells whether it took them, which it does if any holds a result, or if the results are on show.
    pub(super) fn take_dropped_homework(&mut self, paths: &[PathBuf]) -> bool {
        let read =
            |path: &PathBuf| (Some(name_of(path)), text::read_bytes(path).map(|bytes| text::decode(&bytes).text));
        let files = Vec::from_iter(paths.iter().map(read));
        // A design may quote a result.
        let is_a_result = |text: &String| homework::is_in(text) && !text.trim_start().starts_with(['{', '<']);
        let is_wanted = matches!(self.prompts.front(), Some(Prompt::Results(_)))
            || files.iter().any(|(_, text)| text.as_ref().is_ok_and(is_a_result));
        if is_wanted {
            self.take_homework(files);
        }
        is_wanted
    }

    fn take_homework(&mut self, handed: Vec<Handed>) {
        let Some(assignment) = self.open.as_ref().and_then(|open| player::assignment_of(&open.workspace.design()))
        else {
            let advice = "First open the quiz or the word pairs that you set, or the web page that you sent.";
            return self.tell_first(NOT_ADDED, vec![advice.into()]);
        };
        match self.enter_homework(&assignment, handed) {
            Ok((0, refusals)) => self.tell_first(NOT_ADDED, refusals),
            Ok((added, refusals)) => {
                self.prompts.retain(|prompt| !matches!(prompt, Prompt::Results(_)));
                self.prompts.push_front(Prompt::Results(self.results_dialog().showing(assignment.id()).into()));
                let added = format!("Added {}.", words::count(added, "result"));
                match refusals.is_empty() {
                    true => self.context.toast(added),
                    false => self.tell_first("Not every result was added", [vec![added], refusals].concat()),
                }
            }
            Err(error) => self.tell_first(NOT_ADDED, vec![error.to_string()]),
        }
    }

    /// Gives how many were added, and why each of the others was not.
    fn enter_homework(&self, assignment: &Assignment, handed: Vec<Handed>) -> Result<(usize, Vec<String>), FileError> {
        let env = &self.context.env;
        let kept = results::list(&env.data_folder).value.into_iter().find(|kept| kept.results.id == assignment.id());
        let mut class =
            kept.map_or_else(|| assignment.blank_results((env.now)()), |kept| Arc::unwrap_or_clone(kept.results));
        let (mut added, mut refusals) = (0, Vec::new());
        for (file, text) in handed {
            let place = file.as_deref().unwrap_or("the pasted text");
            match text {
                Err(error) => refusals.push(error.to_string()),
                Ok(text) if !homework::is_in(&text) => refusals.push(format!("There is no pupil’s result in {place}.")),
                Ok(text) => {
                    for (read, number) in homework::all_in(&text).zip(1..) {
                        let name = read.as_ref().map(|it| format!("The result of {}", words::brief(&it.name)));
                        let name = name.unwrap_or_else(|_| format!("Result {number}"));
                        match read.and_then(|homework| assignment.enter(&homework, &mut class)) {
                            Ok(()) => added += 1,
                            Err(why) => refusals.push(format!("{name}, in {place}: {why}.")),
                        }
                    }
                }
            }
        }
        if added > 0 {
            Archive::new(&env.data_folder).keep(&class.into())?;
        }
        Ok((added, refusals))
    }

    /// In front of the results, which stay open.
    fn tell_first(&mut self, title: &'static str, lines: Vec<String>) {
        self.tell(title, lines);
        self.prompts.rotate_right(1);
    }
}
