//! A design's list in black on white, to be answered in pencil, with its answers on a page of their own.

use super::{
    setup::{Paper, body},
    sheet::{GREY, Sheet},
};
use crate::{
    engine::{Colour, Photo, Stream, rng_for, words},
    games::{
        AnyDesign,
        pairs::{self, Showing, Tile, Which},
        race::Question,
    },
    language::{Arg, Language, Message, message, say},
    picture::{
        Part, Picture, Text,
        bidi::Direction,
        emoji, font,
        page::{Page, Placed},
        race::questions::{letter, solution},
    },
};
use emath::{Rect, Vec2, pos2, vec2};
use rand::seq::SliceRandom;

/// 12 points.
const TYPE: f32 = 4.2;
const LINE: f32 = 5.8;
const NUMBER_WIDTH: f32 = 11.0;
const BOX: f32 = 7.0;
const PHOTO_HEIGHT: f32 = 34.0;
const PAIRS_TO_A_GROUP: usize = 10;

/// Drawn from its own top left corner.
#[derive(Default)]
struct Row {
    picture: Picture,
    height: f32,
}

/// Rows that stay on one page, if one can hold them.
type Block = Vec<Row>;

pub fn pages(design: &AnyDesign, paper: Paper) -> Vec<Page> {
    let (size, title) = (paper.size(), words::shorten(design.title(), 100));
    let (width, language) = (body(size).width(), design.language());
    let (tasks, answers): (Vec<Block>, Vec<String>) = match design {
        AnyDesign::Race(design) => design
            .questions
            .iter()
            .zip(1..)
            .map(|(it, number)| (question(it, number, width), solution(it, language)))
            .unzip(),
        AnyDesign::Pairs(design) => matching(design, width),
        AnyDesign::Mystery(_) => Default::default(),
    };
    if tasks.is_empty() {
        return Vec::new();
    }
    let answers = answers.iter().zip(1..).map(|(answer, number)| numbered(&format!("{number}."), answer, 0.0, width));
    let mut sheets =
        fill([heading(&title, width, language)].into_iter().chain(tasks), size, &message!("kit-worksheet"));
    sheets.extend(fill(answers, size, &Part::Answers.noun()));
    let count = sheets.len();
    sheets.into_iter().zip(1..).map(|(sheet, number)| sheet.finish(&title, number, count, language)).collect()
}

fn fill(blocks: impl Iterator<Item = Block>, size: Vec2, name: &Message) -> Vec<Sheet> {
    let (room, mut sheets, mut top) = (body(size), Vec::<Sheet>::new(), f32::INFINITY);
    for block in blocks {
        let height: f32 = block.iter().map(|row| row.height).sum();
        if height <= room.height() && top + height > room.bottom() {
            top = f32::INFINITY;
        }
        for Row { picture, height } in block {
            if top + height > room.bottom() {
                sheets.push(Sheet::new(size, name.clone(), Vec::new()));
                top = room.top();
            }
            // A little more than the row, for the ends of its lines.
            let source = Rect::from_min_size(pos2(0.0, 0.0), vec2(room.width(), height)).expand(1.5);
            let layer = Placed::new(picture, source, source.translate(vec2(room.left(), top)));
            sheets.last_mut().into_iter().zip([layer]).for_each(|(sheet, layer)| sheet.layers.push(layer));
            top += height;
        }
    }
    sheets
}

fn row(height: f32, draw: impl FnOnce(&mut Picture)) -> Row {
    let mut picture = Picture::default();
    draw(&mut picture);
    Row { picture, height }
}

fn plain(text: &str, x: f32) -> Text {
    Text::new(text, pos2(x, LINE / 2.0), TYPE, Colour::BLACK).left()
}

fn rule(picture: &mut Picture, from: f32, to: f32, y: f32) {
    picture.line([pos2(from, y), pos2(to, y)], 0.2, GREY);
}

fn heading(title: &str, width: f32, language: Language) -> Block {
    let name_and_date = |picture: &mut Picture| {
        for (word, from, to) in
            [(say!(language, "kit-name"), 0.0, 0.6 * width), (say!(language, "kit-date"), 0.66 * width, width)]
        {
            let word = plain(&word, from);
            rule(picture, from + word.width() + 2.0, to, LINE);
            picture.text(word);
        }
    };
    let title = Text::new(title, pos2(0.0, 6.0), 8.0, Colour::BLACK).bold().left().fitted(width);
    vec![row(16.0, |picture| picture.text(title)), row(13.0, name_and_date)]
}

/// A row to each line, between `left` and `right`, with the label before the first.
fn numbered(label: &str, text: &str, left: f32, right: f32) -> Block {
    let (start, direction) = (left + NUMBER_WIDTH, Direction::of(text));
    let mut lines = font::wrap(text, false, (right - start) / TYPE, usize::MAX);
    lines.resize(lines.len().max(1), String::new());
    let set = |(index, line): (usize, &String)| {
        row(LINE, |picture| {
            if index == 0 {
                picture.text(plain(label, start - 2.0).bold().right().fitted(NUMBER_WIDTH - 2.0));
            }
            let text =
                if direction == Direction::RightToLeft { plain(line, right).right() } else { plain(line, start) };
            picture.text(Text { direction, ..text });
        })
    };
    lines.iter().enumerate().map(set).collect()
}

fn photo(photo: &Photo, left: f32, right: f32, height: f32) -> Row {
    let height = height.min((right - left) / photo.aspect());
    let place = Rect::from_min_size(pos2(left, 0.5), vec2(photo.aspect(), 1.0) * height);
    row(height + 2.0, |picture| picture.photo(photo, place))
}

/// The rows of several columns, laid over each other.
fn side_by_side(columns: impl IntoIterator<Item = Block>) -> Block {
    let mut rows = Block::new();
    for (index, part) in columns.into_iter().flat_map(|column| column.into_iter().enumerate()) {
        rows.resize_with(rows.len().max(index + 1), Row::default);
        rows[index].height = rows[index].height.max(part.height);
        rows[index].picture.shapes.extend(part.picture.shapes);
    }
    rows
}

fn question(question: &Question, number: usize, width: f32) -> Block {
    let (mut rows, choices) = (numbered(&format!("{number}."), &question.text, 0.0, width), question.choices());
    rows.extend(question.picture.iter().map(|picture| photo(picture, NUMBER_WIDTH, width, PHOTO_HEIGHT)));
    let widest =
        choices.iter().map(|choice| font::width(choice, false) * TYPE).fold(0.0, f32::max) + NUMBER_WIDTH + 2.0;
    let (left, room) = (NUMBER_WIDTH - 5.0, width - NUMBER_WIDTH + 5.0);
    let across = [4, 2].into_iter().find(|&across| widest <= room / across as f32).unwrap_or(1);
    let column = |index: usize| left + room / across as f32 * index as f32;
    for (line, choices) in choices.chunks(across).enumerate() {
        rows.extend(side_by_side(choices.iter().enumerate().map(|(index, choice)| {
            numbered(&letter(line * across + index).to_string(), choice, column(index), column(index + 1))
        })));
    }
    if choices.is_empty() {
        rows.push(row(9.0, |picture| rule(picture, NUMBER_WIDTH, width, 8.0)));
    }
    rows.push(row(4.5, |_| ()));
    rows
}

fn face(label: &str, showing: Showing<'_>, left: f32, right: f32) -> Block {
    match showing {
        Showing::Text(text) if emoji::find(text).is_some() => {
            let centre = pos2(left + NUMBER_WIDTH + BOX / 2.0, LINE / 2.0);
            side_by_side([
                numbered(label, "", left, right),
                vec![row(LINE, |picture| picture.symbol(text, centre, 8.4))],
            ])
        }
        Showing::Text(text) => numbered(label, text, left, right),
        Showing::Character(key) => numbered(label, &key.to_string(), left, right),
        Showing::Picture(picture) => {
            side_by_side([numbered(label, "", left, right), vec![photo(picture, left + NUMBER_WIDTH, right, 18.0)]])
        }
    }
}

/// In groups of even size: one face numbered on the left, with a box for the letter of its other face on the right.
fn matching(design: &pairs::Design, width: f32) -> (Vec<Block>, Vec<String>) {
    let keys = Vec::from_iter(design.other_faces.keys().copied());
    let size = keys.len().div_ceil(keys.len().div_ceil(PAIRS_TO_A_GROUP).max(1)).max(1);
    let (mut blocks, mut answers, middle) = (Vec::new(), Vec::new(), width * 0.52);
    let showing = |key, face| design.showing(Tile { key, face });
    for (group, keys) in keys.chunks(size).enumerate() {
        let mut mixed = keys.to_vec();
        mixed.shuffle(&mut rng_for(0, Stream::Chance, group as u64));
        let task = Text { colour: GREY, ..plain(&say!(design.language(), "kit-match-letters"), 0.0) };
        let mut rows = vec![row(LINE + 3.0, |picture| picture.text(task))];
        for (place, (&key, &other)) in keys.iter().zip(&mixed).enumerate() {
            let square = Rect::from_center_size(pos2(middle - BOX, LINE / 2.0), Vec2::splat(BOX));
            rows.extend(side_by_side([
                face(&format!("{}.", answers.len() + 1), showing(key, Which::First), 0.0, square.left() - 2.0),
                vec![row(LINE, |picture| picture.outline(square, 1.0, 0.25, Colour::BLACK))],
                face(&letter(place).to_string(), showing(other, Which::Second), middle, width),
            ]));
            rows.push(row(3.4, |_| ()));
            let fits = |&(_, &it): &(_, &char)| {
                keys.iter().any(|&twin| {
                    showing(twin, Which::First) == showing(key, Which::First)
                        && showing(twin, Which::Second) == showing(it, Which::Second)
                })
            };
            let letters =
                Vec::from_iter(mixed.iter().enumerate().filter(fits).map(|(place, _)| letter(place).to_string()));
            let words =
                if let Showing::Text(text) = showing(key, Which::Second) { format!(": {text}") } else { String::new() };
            answers.push(format!("{}{words}", design.language().write(&Arg::or(letters))));
        }
        rows.push(row(5.0, |_| ()));
        blocks.push(rows);
    }
    (blocks, answers)
}
