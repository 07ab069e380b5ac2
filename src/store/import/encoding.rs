//! Says what was guessed of a file's encoding.

use crate::{
    formats::mystery_sheet::FileName,
    language::{Arg, Message, message},
    store::text::{Decoded, Guess},
};

/// Of the file that is being opened.
pub fn note(decoded: &Decoded) -> Option<Message> {
    decoded.guess.map(|guess| note_on(message!("import-the-file").into(), guess))
}

pub fn note_on(file: Arg, guess: Guess) -> Message {
    match guess {
        Guess::Encoding(encoding) => message!("import-encoding-guessed", file, encoding = encoding.name()),
        Guess::Damaged { encoding, line } => {
            message!("import-encoding-damaged", file, encoding = encoding.name(), line = Arg::label(line))
        }
    }
}

/// For a refusal, of which a wrong guess may be the cause.
pub fn name_with_doubt(file: &FileName, guess: Guess) -> Message {
    match guess {
        Guess::Encoding(encoding) => message!("import-name-guessed", file, encoding = encoding.name()),
        Guess::Damaged { encoding, line } => {
            message!("import-name-damaged", file, encoding = encoding.name(), line = Arg::label(line))
        }
    }
}
