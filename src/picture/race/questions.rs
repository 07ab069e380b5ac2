//! Question cards, and the key to them. The type shrinks as far as it can be read, and then the card grows.

use crate::{
    engine::{Colour, RuleSection},
    games::race::{Design, Question},
    language::{Arg, Language, say},
    picture::{Part, Picture, Piece, Text, bidi::Direction, font, piece::LEAST_ON_A_CARD},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// Two fit across a sheet, and the last fills its height.
const SIZES: [Vec2; 5] = [vec2(93.0, 52.0), vec2(93.0, 64.0), vec2(93.0, 86.0), vec2(93.0, 122.0), vec2(93.0, 244.0)];
/// The place in that list of the largest size that a short question may be given.
const LARGEST_USUAL: usize = 2;
/// What the edge and the frame take of a card.
const FRAMING: Vec2 = vec2(7.4, 13.5);
const TYPE_SIZES: [f32; 8] = [5.4, 4.8, 4.4, 4.0, 3.6, 3.2, 2.9, LEAST_ON_A_CARD];
const LARGEST_CHOICE: f32 = 3.8;
/// What a choice's letter and edges take of its box.
const BESIDE_A_CHOICE: Vec2 = vec2(7.3, 1.8);
/// What a back has less than a front, since it keeps further from the edge; and the margin round an answer.
const BACK_INSET: f32 = 2.2;
const BACK_MARGIN: f32 = 2.0;
const LEAST_FOR_A_PICTURE: f32 = 20.0;

/// "A", "B"...
pub fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

/// "B: 56".
pub fn solution(question: &Question, language: Language) -> String {
    let choices = question.choices();
    if choices.is_empty() {
        return question.solution(language);
    }
    let right =
        choices.iter().enumerate().filter(|(_, choice)| question.right_answers().any(|right| right == **choice));
    language.write(&Arg::or(right.map(|(place, right)| format!("{}: {right}", letter(place)))))
}

pub fn key(design: &Design) -> Option<RuleSection> {
    let language = design.language();
    let answers = design.questions.iter().zip(1_usize..);
    let paragraphs = answers.map(|(question, number)| {
        say!(language, "kit-question-answer", solution = solution(question, language), number)
    });
    (!design.questions.is_empty()).then(|| RuleSection::new(say!(language, "heading-answers"), paragraphs.collect()))
}

/// Cards of one size shuffle best, so all have that which nine in ten need, unless they need more.
pub fn cards(design: &Design) -> Vec<Piece> {
    let language = design.language();
    let holds = |question: &Question, size: Vec2| {
        Front::fitting(question, size - FRAMING).is_some() && back_fits(&solution(question, language), size - FRAMING)
    };
    let need = |question| SIZES.iter().position(|&size| holds(question, size)).unwrap_or(SIZES.len() - 1);
    let needs: Vec<_> = design.questions.iter().map(need).collect();
    let held_by = |size: usize| needs.iter().filter(|&&need| need <= size).count();
    let usual =
        (0..LARGEST_USUAL).find(|&size| held_by(size) * 10 >= held_by(LARGEST_USUAL) * 9).unwrap_or(LARGEST_USUAL);
    let mut cards: Vec<_> =
        design.questions.iter().zip(1_usize..).zip(needs.iter().map(|&need| need.max(usual))).collect();
    // The usual size comes last, since blank cards fill its last sheet.
    cards.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    let colour_of = design.topic_colours();
    let cards = cards.into_iter().map(|((question, number), size)| {
        let colour = colour_of(&question.topic);
        let asking = |picture: &mut Picture, rect| {
            let room = frame(picture, &say!(language, "card-question-number", number), &question.topic, colour, rect);
            front(picture, question, colour, room)
        };
        Piece::card(Part::Questions, SIZES[size], asking, |picture, rect| {
            let room = frame(picture, &say!(language, "card-answer-number", number), &question.topic, colour, rect);
            back(picture, solution(question, language), colour, room, language)
        })
    });
    let blank = Piece::blank_card(Part::Questions, SIZES[usual], language, |picture, rect| {
        frame(picture, &say!(language, "card-answer"), "", Colour::hex(0x8a8a8a), rect);
    });
    cards.chain([blank]).collect()
}

/// Gives the room within it.
fn frame(picture: &mut Picture, heading: &str, topic: &str, colour: Colour, rect: Rect) -> Rect {
    let (band, inside) = (rect.with_max_y(rect.top() + 7.0), rect.shrink(0.9).with_min_y(rect.top() + 7.0));
    picture.rect(rect, 3.0, colour);
    picture.rect(inside, 2.2, Colour::WHITE);
    let heading = Text::new(heading, band.left_center() + vec2(3.0, 0.0), 3.4, colour.ink()).bold().left();
    let beside = band.shrink2(vec2(3.0, 0.3)).with_min_x(heading.at.x + heading.width() + 3.0);
    picture.text(heading);
    picture.paragraph(Text::new(topic, beside.center(), 3.4, colour.ink()).right(), beside);
    inside.shrink(1.3)
}

fn back_fits(solution: &str, front_room: Vec2) -> bool {
    let room = front_room - Vec2::splat(BACK_INSET + 2.0 * BACK_MARGIN);
    words(solution, LEAST_ON_A_CARD).bold().height_in(room.x) * 1.1 <= room.y
}

fn back(picture: &mut Picture, solution: String, colour: Colour, room: Rect, language: Language) {
    // An answer must not go to a note, which everyone reads.
    let fits = back_fits(&solution, room.size() + Vec2::splat(BACK_INSET));
    let answer = if fits { solution } else { say!(language, "card-see-answers") };
    picture.rect(room, 1.5, colour.lighter(0.85));
    picture.running_text(words(&answer, 6.5).bold(), room.shrink(BACK_MARGIN));
}

fn words(text: &str, size: f32) -> Text {
    Text::new(text, Pos2::ZERO, size, Colour::INK)
}

/// How a question and its choices share a card.
struct Front {
    type_size: f32,
    /// Of choices.
    columns: usize,
    question_height: f32,
    row_heights: Vec<f32>,
}

impl Front {
    /// In the largest type that fits.
    fn fitting(question: &Question, room: Vec2) -> Option<Self> {
        let sizes = TYPE_SIZES.into_iter().skip(if question.text.chars().nth(40).is_some() { 2 } else { 0 });
        sizes.map(|size| Self::in_type(question, room.x, size)).find(|front| front.height() <= room.y + 0.01)
    }

    /// For what no card can hold. Its longest texts are squeezed, and so go to notes.
    fn squeezed(question: &Question, room: Vec2) -> Self {
        let front = Self::in_type(question, room.x, LEAST_ON_A_CARD);
        let most = room.y / (front.row_heights.len() + 1) as f32;
        let row_heights = front.row_heights.iter().map(|height| height.min(most)).collect();
        Self { question_height: front.question_height.min(most), row_heights, ..front }
    }

    fn in_type(question: &Question, width: f32, type_size: f32) -> Self {
        let (choices, choice_size) = (question.choices(), type_size.min(LARGEST_CHOICE));
        let room = |columns: usize| width / columns as f32 - BESIDE_A_CHOICE.x;
        let height = |choice: &str, columns| words(choice, choice_size).height_in(room(columns)) + BESIDE_A_CHOICE.y;
        let rows = |columns: usize| -> Vec<f32> {
            let tallest = |row: &[&str]| row.iter().map(|choice| height(choice, columns)).fold(0.0, f32::max);
            choices.chunks(columns).map(tallest).collect()
        };
        let (one, two) = (rows(1), rows(2));
        let is_narrow = |choice: &&str| font::widest_word(choice, false) * choice_size <= room(2);
        let is_paired = two.iter().sum::<f32>() < one.iter().sum() && choices.iter().all(is_narrow);
        let least = if question.picture.is_some() { LEAST_FOR_A_PICTURE } else { 0.0 };
        let text = words(&question.text, type_size).bold().height_in(width - picture_width(question));
        let (columns, row_heights) = if is_paired { (2, two) } else { (1, one) };
        Self { type_size, columns, question_height: (text + 1.0).max(least), row_heights }
    }

    fn height(&self) -> f32 {
        self.question_height + self.row_heights.iter().sum::<f32>()
    }
}

/// With the gap beside it.
fn picture_width(question: &Question) -> f32 {
    question.picture.as_ref().map_or(0.0, |photo| (26.0 * photo.aspect()).min(38.0) + 1.5)
}

fn front(picture: &mut Picture, question: &Question, colour: Colour, room: Rect) {
    let front = Front::fitting(question, room.size()).unwrap_or_else(|| Front::squeezed(question, room.size()));
    // The choices take a little of any room to spare, and the question the rest.
    let padding = ((room.height() - front.height()) / (front.row_heights.len() + 2) as f32).clamp(0.0, 1.8);
    let mut top = room.bottom() - front.row_heights.iter().map(|height| height + padding).sum::<f32>();
    let above = room.with_max_y(top);
    let (text_room, beside) = above.split_left_right_at_x(above.right() - picture_width(question));
    if let Some(photo) = &question.picture {
        let width = ((beside.height() - 0.5) * photo.aspect()).min(beside.width() - 1.5);
        let middle = beside.center() + vec2(0.75, 0.0);
        picture.photo(photo, Rect::from_center_size(middle, vec2(width, width / photo.aspect())));
    }
    let largest = front.type_size.max(LARGEST_CHOICE);
    picture.running_text(words(&question.text, largest).bold(), text_room.expand2(vec2(0.01, 0.0)));
    let (choices, size) = (question.choices(), front.type_size.min(LARGEST_CHOICE));
    for (row, (choices, height)) in choices.chunks(front.columns).zip(&front.row_heights).enumerate() {
        let cell_size = vec2(room.width() / front.columns as f32, height + padding);
        for (column, choice) in choices.iter().enumerate() {
            let cell = Rect::from_min_size(pos2(room.left() + cell_size.x * column as f32, top), cell_size).shrink(0.4);
            picture.rect(cell, 1.0, colour.lighter(0.85));
            let letter = letter(row * front.columns + column).to_string();
            picture.text(Text::new(letter, cell.left_center() + vec2(2.7, 0.0), size, Colour::INK).bold());
            let choice = words(choice, size);
            let choice = if choice.direction == Direction::RightToLeft { choice.right() } else { choice.left() };
            picture.running_text(choice, cell.with_min_x(cell.left() + 5.5).with_max_x(cell.right() - 0.98));
        }
        top += cell_size.y;
    }
}
