//! Finds installed fonts for the characters that the built-in typeface lacks.

use super::font;
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock, OnceLock},
};
use unicode_script::UnicodeScript;

pub static BUILT_IN: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_data(font::REGULAR.to_vec());
    fonts.load_font_data(font::BOLD.to_vec());
    Arc::new(fonts)
});

/// The built-in fonts, and then the system's.
pub static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::clone(&BUILT_IN);
    fonts.load_system_fonts();
    Arc::new(fonts)
});

/// For regular text and for bold, those most like the built-in typeface first.
static RANKED: LazyLock<[Vec<InstalledFont>; 2]> = LazyLock::new(|| {
    [400, 650].map(|weight: u16| {
        // Apple's last resort has a placeholder for every character.
        let usable = ALL.faces().skip(BUILT_IN.len()).filter(|info| !info.post_script_name.contains("LastResort"));
        let mut fonts: Vec<_> = usable.map(|info| InstalledFont { info, contents: OnceLock::new() }).collect();
        fonts.sort_by_key(|font| {
            let (info, family) = (font.info, font.family());
            let is_unusual = info.style != Style::Normal || info.stretch != Stretch::Normal || family.contains("Mono");
            let is_sans = ["Sans", "UI", "Gothic", "Hei", "Arial"].iter().any(|word| family.contains(word));
            (is_unusual, !is_sans, info.weight.0.abs_diff(weight), family)
        });
        fonts
    })
});

pub struct InstalledFont {
    info: &'static FaceInfo,
    contents: OnceLock<Contents>,
}

#[derive(Default)]
struct Contents {
    characters: Vec<RangeInclusive<u32>>,
    /// Whether it has the tables that join and reorder letters.
    can_shape: bool,
}

impl InstalledFont {
    pub fn id(&self) -> ID {
        self.info.id
    }

    pub fn family(&self) -> &'static str {
        self.info.families.first().map_or("", |(name, _)| name)
    }

    pub fn has(&self, cluster: &str) -> bool {
        let ranges = &self.contents().characters;
        cluster.chars().filter(|&character| !font::is_unseen(character)).map(u32::from).all(|code| {
            ranges.get(ranges.partition_point(|range| *range.end() < code)).is_some_and(|range| range.contains(&code))
        })
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| ALL.with_face_data(self.id(), Contents::read).flatten().unwrap_or_default())
    }
}

impl Contents {
    /// A font of pictures, which has no outlines to draw, counts as empty.
    fn read(data: &[u8], index: u32) -> Option<Self> {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        let tables = face.tables();
        let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
        if !has_outlines || tables.colr.is_some() || tables.cbdt.is_some() || tables.sbix.is_some() {
            return None;
        }
        let mut codes = Vec::new();
        for table in tables.cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
            table.codepoints(|code| codes.extend(table.glyph_index(code).filter(|glyph| glyph.0 != 0).map(|_| code)));
        }
        codes.sort_unstable();
        let characters = codes.chunk_by(|a, b| b - a <= 1).map(|run| run[0]..=run[run.len() - 1]).collect();
        Some(Self { characters, can_shape: tables.gsub.is_some() || tables.morx.is_some() })
    }
}

/// A font that is named for the cluster's script, or else one that can shape, or else any that has it.
pub fn find(cluster: &str, bold: bool) -> Option<&'static InstalledFont> {
    let (fonts, script) = (&RANKED[usize::from(bold)], cluster.chars().next()?.script().full_name());
    let named = fonts.iter().filter(|font| font.family().ends_with(script));
    let shaping = fonts.iter().filter(|font| font.contents().can_shape);
    named.chain(shaping).chain(fonts).find(|font| font.has(cluster))
}
