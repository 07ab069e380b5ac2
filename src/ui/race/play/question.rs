//! A question and then its answer, filling the window so that a whole class can read them.

use super::{
    class,
    tiles::{RIGHT, WRONG, answer_rects, key_button, pressed, tile, write},
};
use crate::{
    engine::{Colour, Seat},
    games::race::{Board, Event, Phase, QuestionId, Reply},
    language::say,
    screen::{
        Sends,
        race::{self, Question},
    },
    ui::{
        context::Context,
        kit::{icons, speech::Speaks, theme, widgets},
        play::{ClassQuestion, Client},
    },
};
use egui::{Align2, Key, Rect, Sense, Ui, vec2};
use std::time::Duration;

const LETTERS: [Key; 5] = [Key::A, Key::B, Key::C, Key::D, Key::E];
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// What is on the screen.
#[derive(Clone, Copy)]
pub struct Shown {
    seat: Seat,
    question: QuestionId,
    /// Once it is answered.
    verdict: Option<(Reply, bool)>,
}

impl Shown {
    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Questioned { seat, question } => Some(Self { seat, question, verdict: None }),
            Event::Answered { seat, question, reply, is_right } => {
                Some(Self { seat, question, verdict: Some((reply, is_right)) })
            }
            _ => None,
        }
    }

    pub fn now(client: &Client<Board>, class: &ClassQuestion) -> Option<Self> {
        let state = &client.view.position;
        match (client.upcoming().0.first(), state.phase) {
            _ if let Some(spread) = &class.spread => {
                Some(Self { seat: state.turn, question: QuestionId(spread.item.try_into().ok()?), verdict: None })
            }
            _ if let Some((_, event)) = client.reading() => Self::of(&event),
            _ if client.view.is_paused => None,
            (Some(event), _) => Self::of(event),
            (None, Phase::Question { question, .. }) if !client.is_review() => {
                Some(Self { seat: state.turn, question, verdict: None })
            }
            (None, _) => None,
        }
    }
}

/// Covers the window below `top`.
pub fn ui(
    ctx: &egui::Context,
    top: f32,
    shown: Shown,
    class: &ClassQuestion,
    client: &mut Client<Board>,
    context: &mut Context,
) {
    if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    let whole = ctx.content_rect().with_min_y(top);
    let area = egui::Area::new(egui::Id::unique("question")).fixed_pos(whole.min).constrain(false).fade_in(false);
    area.show(ctx, |ui| {
        ui.allocate_rect(whole, Sense::click_and_drag());
        ui.painter().rect_filled(whole, 0, theme::palette(ui).panel);
        let unit = whole.height().min(whole.width() / 1.5) / 100.0;
        let (band, rest) = whole.split_top_bottom_at_y(whole.top() + 11.0 * unit);
        let (body, foot) = rest.shrink2(vec2(4.0, 2.0) * unit).split_top_bottom_at_y(whole.bottom() - 13.0 * unit);
        let language = client.view.board.design.language();
        let mut question = client.with_sight(|sight| race::question(sight, shown.question));
        let turnout = class.turnout.filter(|_| shown.verdict.is_none());
        for answer in question.answers.iter_mut().filter(|_| turnout.is_some() && !class.awaits_screen) {
            answer.action = None;
        }
        heading_ui(ui, band, &question.topic, millis_left(shown, class, client), client);
        let (asking, answers) = body.split_top_bottom_at_fraction(if question.answers.len() > 4 { 0.36 } else { 0.5 });
        let is_answered = shown.verdict.is_some() || class.spread.is_some();
        let explanation =
            if is_answered { client.view.board.design.question(shown.question).explanation.trim() } else { "" };
        let asking = explanation_ui(ui, asking.shrink(unit), explanation);
        question_ui(ui, asking, &question);
        let order = match (&class.spread, turnout) {
            (Some(spread), _) => class::outcome_ui(ui, foot, spread, client.view.is_paused, context),
            (_, Some(turnout)) => class::turnout_ui(ui, foot, turnout, language),
            _ => None,
        };
        if let Some(order) = order {
            client.order_class(order, context);
        }
        if let Some(spread) = &class.spread {
            return class::spread_ui(ui, answers, spread, language);
        }
        let chosen = if question.answers.is_empty() {
            open_ui(ui, answers, foot, shown, client)
        } else {
            choices_ui(ui, answers, &question, shown, client)
        };
        match chosen {
            Some(Sends::Action(answer)) if turnout.is_some() => client.vote(&answer, context),
            Some(sends) => client.send(&sends, context),
            None => {}
        }
        let Some((reply, is_right)) = shown.verdict else { return };
        let can_carry_on = client.reading().is_some();
        let (words, colour) = match (reply, is_right) {
            (_, true) => (say!(language, "race-play-right"), RIGHT),
            (Reply::TooLate, _) => (say!(language, "race-play-too-late"), WRONG),
            _ => (say!(language, "race-play-wrong"), WRONG),
        };
        let (left, right) =
            foot.with_min_y(foot.top() + unit).split_left_right_at_fraction(if can_carry_on { 0.62 } else { 1.0 });
        write(ui, &words, left, 7.0 * unit, theme::colour32(colour));
        let accent = theme::colour(theme::palette(ui).accent);
        if can_carry_on && key_button(ui, right, &say!(ui, "app-carry-on"), &[Key::Enter, Key::Space], accent) {
            client.put_away();
        }
    });
}

/// While the clock of a timed question runs.
fn millis_left(shown: Shown, class: &ClassQuestion, client: &Client<Board>) -> Option<u64> {
    let (view, is_open) = (&client.view, shown.verdict.is_none() && class.spread.is_none() && client.is_caught_up());
    let own = (view.board.design.rules.answer_seconds? * 1000).saturating_sub(view.record.question_millis);
    let is_running = !view.player(shown.seat).is_computer() && !view.record.answer_shown;
    class.millis_left.or(is_running.then_some(own.into())).filter(|_| is_open)
}

/// Gives the room that is left for the question.
fn explanation_ui(ui: &mut Ui, room: Rect, explanation: &str) -> Rect {
    if explanation.is_empty() {
        return room;
    }
    let (palette, (rest, card)) = (theme::palette(ui), room.split_top_bottom_at_fraction(0.55));
    ui.painter().rect_filled(card, 14, palette.accent_wash);
    write(ui, explanation, card.shrink2(vec2(14.0, 6.0)), card.height() * 0.3, palette.text);
    rest
}

/// The topic and the time left. The turn's band above it says who is asked.
fn heading_ui(ui: &mut Ui, band: Rect, topic: &str, millis_left: Option<u64>, client: &Client<Board>) {
    let (design, height) = (&client.view.board.design, band.height());
    let fill = if topic.is_empty() { theme::colour(theme::palette(ui).accent) } else { design.topic_colour(topic) };
    let (ink, font) = (theme::colour32(fill.ink()), theme::bold((height * 0.42).round()));
    ui.painter().rect_filled(band, 0, theme::colour32(fill));
    let room = band.shrink2(vec2(1.5 * height, 0.0));
    let heading = if topic.is_empty() { say!(design.language(), "race-play-question") } else { topic.into() };
    write(ui, &heading, room, font.size, ink);
    if let Some((left, allowed)) = millis_left.zip(design.rules.answer_seconds.map(|seconds| seconds * 1000)) {
        let bar =
            Rect::from_min_size(band.left_bottom(), vec2(band.width() * left as f32 / allowed as f32, height * 0.14));
        ui.painter().rect_filled(bar, 0, theme::colour32(if left <= 5000 { WRONG } else { fill.darker(0.35) }));
        let corner = band.right_center() - vec2(height * 0.4, 0.0);
        ui.painter().text(corner, Align2::RIGHT_CENTER, left.div_ceil(1000), font, ink);
        ui.ctx().request_repaint_after(Duration::from_millis(100));
    }
}

fn question_ui(ui: &mut Ui, mut rect: Rect, question: &Question) {
    if let Some(photo) = &question.picture {
        let aspect = photo.art.bounds.aspect_ratio();
        let width = (rect.height() * aspect).min(rect.width() * 0.5);
        let room = if question.text.trim().is_empty() { rect } else { rect.with_max_x(rect.left() + width) };
        let frame = Rect::from_center_size(room.center(), vec2(width, width / aspect));
        ui.scope_builder(egui::UiBuilder::new().max_rect(frame), |ui| widgets::image(ui, photo, frame.height()));
        rect.min.x += width + 20.0;
    }
    let ink = theme::palette(ui).text;
    write(ui, &question.text, rect, (rect.width() / 13.0).min(rect.height() * 0.4), ink);
}

fn choices_ui(ui: &mut Ui, room: Rect, question: &Question, shown: Shown, client: &Client<Board>) -> Option<Sends> {
    let choices = client.view.board.bank().choices(shown.question);
    let mut chosen = None;
    let answers = choices.iter().zip(&question.answers).zip(answer_rects(room, choices.len()));
    for (place, ((&(answer, is_right), offered), rect)) in answers.enumerate() {
        let (fill, key) = match shown.verdict {
            Some(_) if is_right => (RIGHT, icons::ICON_CHECK.codepoint.into()),
            Some((reply, _)) if reply == Reply::Chose(answer) => (WRONG, icons::ICON_CLOSE.codepoint.into()),
            // Later letters are other commands.
            _ if choices.len() > LETTERS.len() => (theme::colour(theme::palette(ui).card), (place + 1).to_string()),
            _ => (theme::colour(theme::palette(ui).card), LETTERS[place].name().to_owned()),
        };
        let keys: Vec<_> = [LETTERS.get(place), DIGITS.get(place)].into_iter().flatten().copied().collect();
        let is_live = offered.action.is_some();
        let was_pressed = is_live && pressed(ui, &keys);
        if ui.push_id(place, |ui| tile(ui, rect, &offered.label, &key, fill, is_live)).inner.clicked() || was_pressed {
            chosen = offered.action.clone().map(Sends::Action);
        }
    }
    chosen
}

/// The player says the answer, the right one is shown, and the table rules.
fn open_ui(ui: &mut Ui, room: Rect, foot: Rect, shown: Shown, client: &Client<Board>) -> Option<Sends> {
    let (palette, foot, screen) = (theme::palette(ui), foot.with_min_y(foot.top() + 6.0), client.screen());
    let live: Vec<_> = screen.buttons.iter().filter(|button| button.is_live() && shown.verdict.is_none()).collect();
    let design = &client.view.board.design;
    if shown.verdict.is_some() || (client.view.awaited.is_some() && client.view.record.answer_shown) {
        let solution = design.question(shown.question).solution(design.language());
        let room = room.shrink2(vec2(room.width() * 0.08, room.height() * 0.15));
        tile(ui, room, &solution, "", theme::colour(palette.card), false);
    } else {
        let words = if live.is_empty() { say!(design.language(), "race-play-thinking") } else { screen.prompt.clone() };
        write(ui, &words, room, room.height() * 0.13, palette.quiet);
    }
    let (left, right) = foot.split_left_right_at_fraction(0.5);
    let middle = foot.shrink2(vec2(foot.width() * 0.25, 0.0));
    let places: &[(Rect, &[Key], Colour)] = match live.len() {
        1 => &[(middle, &[Key::Enter, Key::Space], theme::colour(palette.accent))],
        _ => &[(left, &[Key::Y], RIGHT), (right, &[Key::N], WRONG)],
    };
    let mut chosen = None;
    for (button, &(rect, keys, fill)) in live.into_iter().zip(places) {
        if key_button(ui, rect.shrink2(vec2(6.0, 0.0)), &button.label, keys, fill) {
            chosen = Some(button.sends.clone());
        }
    }
    chosen
}
