//! A file of text that goes with a layout, or a sheet of its workbook that stands for one.

use crate::language::{Arg, message};

pub struct TextFile {
    pub name: FileName,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileName {
    File(String),
    Sheet(String),
}

impl FileName {
    pub fn as_str(&self) -> &str {
        let (Self::File(name) | Self::Sheet(name)) = self;
        name
    }
}

impl From<&str> for FileName {
    fn from(name: &str) -> Self {
        Self::File(name.into())
    }
}

impl From<&FileName> for Arg {
    fn from(name: &FileName) -> Self {
        match name {
            FileName::File(name) => name.into(),
            FileName::Sheet(name) => message!("import-the-sheet", name).into(),
        }
    }
}
