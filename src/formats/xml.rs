//! Walks through XML, as the readers of workbooks and of Moodle's questions need it.

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

pub enum Step<'a> {
    Open(BytesStart<'a>),
    /// A piece of an element's text.
    Text(String),
    Close(String),
}

pub struct Walk<'a>(Reader<&'a [u8]>);

impl<'a> Walk<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self(reader)
    }

    /// `None` at the end.
    pub fn step(&mut self) -> quick_xml::Result<Option<Step<'a>>> {
        loop {
            return Ok(Some(match self.0.read_event()? {
                Event::Start(tag) => Step::Open(tag),
                Event::End(tag) => Step::Close(tag.name().0.to_owned()),
                Event::Text(text) => Step::Text(text.xml10_content().into_owned()),
                Event::CData(text) => Step::Text(text.xml10_content().into_owned()),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", name.xml10_content());
                    Step::Text(unescape(&entity).map_or_else(|_| entity.clone(), Into::into))
                }
                Event::Eof => return Ok(None),
                _ => continue,
            }));
        }
    }

    /// Passes over all that is in the element that has just opened.
    pub fn skip(&mut self, tag: &BytesStart<'_>) -> quick_xml::Result<()> {
        self.0.read_to_end(tag.name()).map(drop)
    }

    /// In bytes, just after the last step.
    pub fn offset(&self) -> usize {
        self.0.buffer_position() as usize
    }
}

/// Empty if the tag lacks it.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> String {
    let value = || Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::default()).ok()?.into_owned());
    value().unwrap_or_default()
}
