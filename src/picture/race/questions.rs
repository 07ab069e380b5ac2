//! Question cards, and the key to them.

use crate::{
    engine::{Colour, RuleSection, words},
    games::race::{Design, Question},
    picture::{Part, Picture, Piece, Text},
};
use emath::{Rect, Vec2, vec2};

const SIZE: Vec2 = vec2(93.0, 52.0);

/// "A", "B"...
fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

/// "B: 56".
fn solution(question: &Question) -> String {
    let choices = question.choices();
    let lettered = question.right_answers().map(|right| match choices.iter().position(|choice| *choice == right) {
        Some(place) => format!("{}: {right}", letter(place)),
        None => right.to_owned(),
    });
    Vec::from_iter(lettered).join(" or ")
}

pub fn key(design: &Design) -> Option<RuleSection> {
    let answers = design.questions.iter().zip(1..);
    let paragraphs =
        answers.map(|(question, number)| format!("Question {number}. {}", words::shorten(&solution(question), 300)));
    (!design.questions.is_empty()).then(|| RuleSection::new("Answers to the questions", paragraphs.collect()))
}

pub fn cards(design: &Design) -> impl Iterator<Item = Piece> {
    let cards = design.questions.iter().zip(1..).map(|(question, number)| {
        let colour = design.topic_colour(&question.topic);
        let front = |picture: &mut Picture, rect| face(picture, question, number, colour, rect);
        Piece::card(Part::Questions, SIZE, front, |picture, rect| {
            let room = frame(picture, &format!("Answer {number}"), &question.topic, colour, rect);
            picture.rect(room, 1.5, colour.lighter(0.85));
            picture.paragraph(Text::new(solution(question), room.center(), 6.5, Colour::INK).bold(), room.shrink(2.0));
        })
    });
    cards.chain([Piece::blank_card(Part::Questions, SIZE, |picture, rect| {
        frame(picture, "Answer", "", Colour::hex(0x8a8a8a), rect);
    })])
}

/// Gives the room within it.
fn frame(picture: &mut Picture, heading: &str, topic: &str, colour: Colour, rect: Rect) -> Rect {
    let (band, inside) = (rect.with_max_y(rect.top() + 7.0), rect.shrink(0.9).with_min_y(rect.top() + 7.0));
    picture.rect(rect, 3.0, colour);
    picture.rect(inside, 2.2, Colour::WHITE);
    picture.text(Text::new(heading, band.left_center() + vec2(3.0, 0.0), 3.4, colour.ink()).bold().left());
    picture.text(Text::new(topic, band.right_center() - vec2(3.0, 0.0), 3.4, colour.ink()).right().fitted(52.0));
    inside.shrink(1.3)
}

fn face(picture: &mut Picture, question: &Question, number: usize, colour: Colour, rect: Rect) {
    let mut room = frame(picture, &format!("Question {number}"), &question.topic, colour, rect);
    let choices = question.choices();
    let rows = choices.len().div_ceil(2) as f32;
    let list = room.with_min_y(room.bottom() - (rows * 8.0).min(24.0));
    room.max.y = list.top();
    if let Some(photo) = &question.picture {
        let width = (room.height() * photo.aspect()).min(38.0);
        let frame = room.with_min_x(room.right() - width);
        picture.photo(photo, Rect::from_center_size(frame.center(), vec2(width, width / photo.aspect())));
        room.max.x = frame.left() - 1.5;
    }
    let size = if question.text.len() < 40 { 5.4 } else { 4.4 };
    picture.whole_paragraph(Text::new(&question.text, room.center(), size, Colour::INK).bold(), room);
    for (place, choice) in choices.into_iter().enumerate() {
        let size = list.size() / vec2(2.0, rows);
        let cell =
            Rect::from_min_size(list.min + size * vec2((place % 2) as f32, (place / 2) as f32), size).shrink(0.4);
        let text_size = (cell.height() * 0.7).min(3.8);
        picture.rect(cell, 1.0, colour.lighter(0.85));
        picture.text(
            Text::new(letter(place).to_string(), cell.left_center() + vec2(2.6, 0.0), text_size, Colour::INK).bold(),
        );
        picture.paragraph(Text::new(choice, cell.center(), text_size, Colour::INK), cell.with_min_x(cell.left() + 5.0));
    }
}
