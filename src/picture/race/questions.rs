//! Question cards, and the key to them.

use crate::{
    engine::{Colour, RuleSection, words},
    games::race::{Design, Question},
    picture::{Picture, Piece, Text},
};
use emath::{Rect, vec2};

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
    let answers = design
        .questions
        .iter()
        .zip(1..)
        .map(|(question, number)| format!("Question {number}: {}", words::shorten(&solution(question), 300)));
    let lines = Vec::from_iter(answers).chunks(3).map(|line| line.join("   ·   ")).collect();
    (!design.questions.is_empty())
        .then_some(RuleSection { heading: "Answers to the question cards", paragraphs: lines })
}

pub fn cards(design: &Design) -> impl Iterator<Item = Piece> {
    design.questions.iter().zip(1..).map(|(question, number)| {
        let colour = design.topic_colour(&question.topic);
        let front = Piece::card(vec2(91.0, 50.0), 1, |picture, rect| face(picture, question, number, colour, rect));
        front.with_back(|picture, rect| {
            picture.rect(rect.shrink(3.0), 3.0, colour.lighter(0.8));
            picture.text(Text::new(format!("Answer {number}"), rect.center_top() + vec2(0.0, 9.0), 3.4, Colour::INK));
            let room = rect.shrink(7.0).with_min_y(rect.top() + 13.0);
            picture.paragraph(Text::new(solution(question), room.center(), 5.6, Colour::INK).bold(), room);
        })
    })
}

fn face(picture: &mut Picture, question: &Question, number: usize, colour: Colour, rect: Rect) {
    let band = rect.with_max_y(rect.top() + 7.0);
    picture.rect(band, 0.0, colour);
    picture.text(
        Text::new(format!("Question {number}"), band.left_center() + vec2(3.0, 0.0), 3.2, colour.ink()).bold().left(),
    );
    let topic = Text::new(&question.topic, band.right_center() - vec2(3.0, 0.0), 3.2, colour.ink()).fitted(55.0);
    picture.text(Text { align: emath::Align::Max, ..topic });
    let (mut room, choices) = (rect.shrink(2.5).with_min_y(band.bottom() + 1.5), question.choices());
    let rows = choices.len().div_ceil(2) as f32;
    let list = room.with_min_y(room.bottom() - (rows * 8.0).min(24.0));
    room.max.y = list.top();
    if let Some(photo) = &question.picture {
        let width = (room.height() * photo.aspect()).min(38.0);
        let frame = room.with_min_x(room.right() - width);
        picture.photo(photo, Rect::from_center_size(frame.center(), vec2(width, width / photo.aspect())));
        room.max.x = frame.left() - 1.5;
    }
    let size = if question.text.len() < 40 { 5.4 } else { 4.0 };
    picture.paragraph(Text::new(&question.text, room.center(), size, Colour::INK).bold(), room);
    for (place, choice) in choices.into_iter().enumerate() {
        let size = list.size() / vec2(2.0, rows);
        let cell =
            Rect::from_min_size(list.min + size * vec2((place % 2) as f32, (place / 2) as f32), size).shrink(0.4);
        let text_size = (cell.height() * 0.7).min(3.4);
        picture.rect(cell, 1.0, colour.lighter(0.85));
        picture.text(
            Text::new(letter(place).to_string(), cell.left_center() + vec2(2.6, 0.0), text_size, Colour::INK).bold(),
        );
        picture.paragraph(Text::new(choice, cell.center(), text_size, Colour::INK), cell.with_min_x(cell.left() + 5.0));
    }
}
