//! Takes pupils' results, pasted or dropped, into the report on the open game's homework.

use crate::{
    engine::words,
    language::{Arg, Message, message},
    player,
    store::{
        FileError,
        paths::name_of,
        results::{self, Archive, Assignment, homework},
        text,
    },
    ui::shell::{App, prompt::Prompt},
};
use std::{path::PathBuf, sync::Arc};

const NOT_ADDED: Message = message!("handed-none-added");

/// A text that should hold results, and the name of its file, if it has one.
type Handed = (Option<String>, Result<String, FileError>);

impl App {
    pub fn take_pasted_homework(&mut self, text: &str) {
        self.take_homework(vec![(None, Ok(text.into()))]);
    }

    /// Tells whether it took them, which it does if any holds a result, or if the results are on show.
    pub fn take_dropped_homework(&mut self, paths: &[PathBuf]) -> bool {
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
            return self.tell_first(NOT_ADDED, vec![message!("handed-open-first")]);
        };
        match self.enter_homework(&assignment, handed) {
            Ok((0, refusals)) => self.tell_first(NOT_ADDED, refusals),
            Ok((added, refusals)) => {
                self.prompts.retain(|prompt| !matches!(prompt, Prompt::Results(_)));
                self.prompts.push_front(Prompt::Results(self.results_dialog().showing(assignment.id()).into()));
                let added = message!("handed-added", count = added);
                match refusals.is_empty() {
                    true => self.context.toast(added),
                    false => self.tell_first(message!("handed-not-all-added"), [vec![added], refusals].concat()),
                }
            }
            Err(error) => self.tell_first(NOT_ADDED, vec![error.message()]),
        }
    }

    /// Gives how many were added, and why each of the others was not.
    fn enter_homework(&self, assignment: &Assignment, handed: Vec<Handed>) -> Result<(usize, Vec<Message>), FileError> {
        let env = &self.context.env;
        let kept = results::list(&env.data_folder).value.into_iter().find(|kept| kept.results.id == assignment.id());
        let mut class = kept.map_or_else(
            || assignment.blank_results((env.now)(), self.context.language()),
            |kept| Arc::unwrap_or_clone(kept.results),
        );
        let (mut added, mut refusals) = (0, Vec::new());
        for (file, text) in handed {
            let place = file.map_or(message!("handed-pasted-text"), Message::verbatim);
            match text {
                Err(error) => refusals.push(error.message()),
                Ok(text) if !homework::is_in(&text) => refusals.push(message!("handed-no-result", place)),
                Ok(text) => {
                    for (read, number) in homework::all_in(&text).zip(1..) {
                        let which = read.as_ref().map(|it| message!("handed-named", name = words::brief(&it.name)));
                        let which = which.unwrap_or_else(|_| message!("handed-numbered", number = Arg::label(number)));
                        match read.and_then(|homework| assignment.enter(&homework, &mut class)) {
                            Ok(()) => added += 1,
                            Err(why) => refusals.push(message!(
                                "handed-refused",
                                which,
                                place = place.clone(),
                                why = why.message()
                            )),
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
    fn tell_first(&mut self, title: Message, lines: Vec<Message>) {
        self.tell(title, lines);
        self.prompts.rotate_right(1);
    }
}
