//! Puts the sheets of a kit in order.

use super::{
    boards::Boards,
    cards,
    loose::Packing,
    setup::{Paper, Setup, body},
    sheet::Sheet,
    text::Leaflet,
    worksheet,
};
use crate::{
    engine::{Editable, RuleSection},
    games::{AnyDesign, with_game},
    language::say,
    picture::{
        Drawn, Ink, Part, Piece, ink,
        page::{Page, Placed},
        pdf,
        render::RenderError,
        text::footnotes::Footnotes,
    },
};
use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

/// The sizes of type that the rules may have, smallest first: from 9 to 17 points, and on A3 up to 24.
const TYPE_SIZES: [f32; 13] = [3.2, 3.4, 3.6, 3.8, 4.0, 4.25, 4.5, 4.8, 5.1, 5.5, LARGEST_ON_A4, 7.2, 8.4];
/// Beyond it, the frame and the banner grow with the type.
const LARGEST_ON_A4: f32 = 6.0;
/// Larger type is not tried for more sheets than this.
const MOST_SHEETS_FITTED: usize = 12;
/// A longer title opens the rules, and is not on every page.
const LONGEST_HEADER: usize = 100;

pub struct Kit {
    title: String,
    pub pages: Vec<Page>,
    /// Those that the design has, printed or not.
    pub parts: BTreeSet<Part>,
    /// The height of a cell.
    pub cell_mm: f32,
    /// The numbers of the pages to print on both sides.
    pub two_sided: Option<RangeInclusive<usize>>,
}

impl Kit {
    pub fn new(design: &AnyDesign, setup: Setup) -> Self {
        if setup.is_worksheet {
            let (title, pages) = (design.title().to_owned(), worksheet::pages(design, setup.paper));
            return Self { title, pages, parts: BTreeSet::new(), cell_mm: 0.0, two_sided: None };
        }
        with_game!(design, |design, G| Self::of::<G>(design, setup))
    }

    fn of<G: Drawn>(design: &G::Design, setup: Setup) -> Self {
        let language = design.language();
        let kind = language.say(&G::KIND.label());
        let title = if design.title().trim().is_empty() { &kind } else { design.title() };
        let boards = Boards::<G>::new(design, title, setup);
        let leaflet =
            |part, heading, sections| Leaflet { part, heading, language, sections, colour: G::colour(design) };
        let header = if title.chars().nth(LONGEST_HEADER).is_none() { title } else { &kind };
        let long_title = RuleSection::story(title, language).filter(|_| header != title);
        let long_title = long_title.map(|section| RuleSection { heading: say!(language, "heading-title"), ..section });
        let rules = long_title.into_iter().chain(G::how_to_play(design)).filter(RuleSection::is_for_paper).collect();
        let rules = leaflet(Part::Rules, say!(language, "how-to-play"), rules);
        let answers = G::answer_key(design).map(|key| leaflet(Part::Answers, key.heading.clone(), vec![key]));
        let pieces = if setup.poster.is_some() { Vec::new() } else { G::pieces(design, boards.cell_mm) };
        let needed = pieces.iter().filter(|piece| piece.copies > 0);
        let parts = needed.map(|piece| piece.part).chain([Part::Rules]).chain(answers.iter().map(|key| key.part));
        let parts = parts.chain((design.pages() > 0).then_some(Part::Board)).collect();

        let (cards, mut loose): (Vec<_>, Vec<_>) = as_chosen(pieces, setup).partition(|piece| piece.back.is_some());
        let mut notes = Footnotes::new(language);
        let one_board = if setup.copies(Part::Board) > 0 { boards.sheets(&mut notes) } else { Vec::new() };
        let mut sheets: Vec<_> = std::iter::repeat_n(one_board, setup.copies(Part::Board)).flatten().collect();
        let mut card_sheets = cards::sheets(cards, setup);
        let on_cards = card_sheets.iter_mut().flat_map(|(front, back)| [front].into_iter().chain(back));
        let layers = loose.iter_mut().flat_map(|piece| &mut piece.front);
        layers.chain(on_cards.flat_map(|sheet| &mut sheet.layers)).for_each(|layer| notes.rescue_on_paper(layer));
        let (rules, rules_setup) = with_notes(rules, &notes, setup);
        sheets.extend(loose_sheets(Some(&rules), loose, rules_setup));
        let mut two_sided = Vec::new();
        for (front, back) in card_sheets {
            match back {
                Some(back) => two_sided.extend([front, back]),
                None => sheets.push(front),
            }
        }
        // Fronts have odd numbers, so that they meet their backs even if the whole kit is printed on both sides.
        let before = sheets.len() / 2 * 2;
        let numbers = (!two_sided.is_empty()).then(|| before + 1..=before + two_sided.len());
        sheets.splice(before..before, two_sided);
        // They share a sheet with nothing that is handed out.
        sheets.extend(loose_sheets(answers.as_ref(), Vec::new(), setup));
        let count = sheets.len();
        let pages =
            sheets.into_iter().zip(1..).map(|(sheet, number)| sheet.finish(header, number, count, language)).collect();
        Self { title: title.to_owned(), pages, parts, cell_mm: boards.cell_mm, two_sided: numbers }
    }

    pub fn pdf(&self) -> Result<Vec<u8>, RenderError> {
        pdf::write(&self.title, &self.pages)
    }
}

/// The notes end the rules. They are printed even if the rules are not, since what points to them is no use alone.
fn with_notes(mut rules: Leaflet, notes: &Footnotes, mut setup: Setup) -> (Leaflet, Setup) {
    let notes = RuleSection::new(say!(rules.language, "heading-notes"), notes.paragraphs());
    if !notes.paragraphs.is_empty() {
        if setup.copies(Part::Rules) == 0 {
            (rules.heading, rules.sections, setup.poster) = (notes.heading.clone(), Vec::new(), None);
            *setup.copies_mut(Part::Rules) = 1;
        }
        rules.sections.push(notes);
    }
    (rules, setup)
}

/// With their copies, and in their ink.
fn as_chosen(pieces: Vec<Piece>, setup: Setup) -> impl Iterator<Item = Piece> {
    let outline = |layer: &mut Placed| layer.picture = Arc::new(ink::outlined(&layer.picture, layer.scale()));
    pieces.into_iter().filter(move |piece| setup.copies(piece.part) > 0).map(move |mut piece| {
        piece.copies *= setup.copies(piece.part);
        if setup.ink == Ink::Saving {
            piece.front.iter_mut().chain(&mut piece.back).for_each(outline);
            piece.spares = 0;
        }
        piece
    })
}

/// A leaflet and the pieces that have no backs, on as few sheets as they can be. The type then grows to fill those.
fn loose_sheets(leaflet: Option<&Leaflet>, mut pieces: Vec<Piece>, setup: Setup) -> Vec<Sheet> {
    let paper = setup.paper.size();
    pieces.sort_by(|a, b| b.size.y.total_cmp(&a.size.y));
    let set_in = |size: f32| -> Vec<Piece> {
        let chosen = leaflet.into_iter().filter(|leaflet| setup.copies(leaflet.part) > 0);
        let zoom = (size / LARGEST_ON_A4).max(1.0);
        let texts = chosen.flat_map(|leaflet| leaflet.pieces(body(paper).size() / zoom, size / zoom));
        as_chosen(texts.map(|text| text.enlarged(zoom)).collect(), setup).collect()
    };
    let sheets_for = |texts: &[Piece]| Packing::new(paper, texts.iter().chain(&pieces)).count();
    let smallest = set_in(TYPE_SIZES[0]);
    let fewest = sheets_for(&smallest);
    let is_tried =
        |size: &f32| smallest.len() <= MOST_SHEETS_FITTED && (*size <= LARGEST_ON_A4 || setup.paper == Paper::A3);
    let larger = TYPE_SIZES[1..].iter().rev().copied().filter(is_tried).map(set_in);
    let texts = larger
        .into_iter()
        .find(|texts| texts.len() <= smallest.len() && sheets_for(texts) <= fewest)
        .unwrap_or(smallest);
    let mut packing = Packing::new(paper, texts.iter().chain(&pieces));
    packing.add_spares(&pieces);
    packing.sheets()
}
