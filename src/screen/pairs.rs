//! The screen of pairs.

use super::{Button, Ending, NO_SUCH_WISH, Role, Row, Screen, Screened, Sight, Wish, sound::Effect};
use crate::{
    engine::{Illegal, Player, Seat, Session, View, require, words},
    games::pairs::{Board, Choice, Event, Join, Penalty, Phase, Ruling},
    language::{message, say},
    picture::pawn::Pawn,
};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "PairsExtras")]
pub struct Extras {
    /// Each with what it counts. The clock is not among them, since a view holds no time.
    pub figures: Vec<(String, String)>,
    /// Which stage this is, and how its tiles slide. Together they are the goal.
    #[serde(skip)]
    pub stage: String,
    #[serde(skip)]
    pub rule: String,
}

impl Screened for Board {
    type Extras = Extras;

    fn screen(sight: &Sight<'_, Self>) -> Screen<Extras> {
        let (view, seen, stages) = (sight.view, &sight.view.position, sight.view.board.design.stages.len());
        let names = sight.language();
        let stage = say!(names, "stage-of", number = seen.stage + 1, stages);
        let rule = say!(names, "pairs-tiles-slide", slide = seen.tiles.slide.describe());
        let mut figures = vec![(seen.tiles.left().to_string(), say!(names, "pairs-tiles-left"))];
        figures.extend(seen.is_face_down.then(|| (seen.tries.to_string(), say!(names, "pairs-tries"))));
        let mut screen = Screen {
            prompt: prompt(view),
            buttons: aids(sight),
            goal: if stages > 1 { format!("{stage}. {rule}") } else { rule.clone() },
            extras: Extras { figures, stage, rule },
            ..Screen::default()
        };
        if let Some(turns) = &seen.turns {
            return in_turns(sight, &turns.scores, screen);
        }
        let restart = |label: String| sight.wish(label, Wish::Restart).role(Role::Restart);
        match seen.phase {
            Phase::Stuck => screen.buttons.push(restart(say!(names, "button-restart"))),
            Phase::Lost { .. } => screen.buttons.push(restart(say!(names, "button-try-again")).primary(true)),
            Phase::Won => {
                let title = say!(names, "pairs-cleared-in", time = words::clock(view.record.total_millis / 1000));
                screen.result = Some(Ending {
                    title,
                    note: String::new(),
                    winners: sight.winners(),
                    cards: Vec::new(),
                    standings: Vec::new(),
                });
            }
            Phase::Dealing { .. } | Phase::Playing => {}
        }
        screen
    }

    fn grant(session: &mut Session<Self>, seat: Seat, wish: Wish) -> Result<(), Illegal> {
        require(!session.playthrough().board().design.takes_turns(), NO_SUCH_WISH)?;
        match wish {
            Wish::Hint => session.ask_for_hint(seat),
            Wish::Undo => session.undo(),
            Wish::Restart => session.rule(Ruling::Restart),
            Wish::ShowAnswer | Wish::Tick { .. } => Err(NO_SUCH_WISH.into()),
        }
    }

    fn sound(event: &Event) -> Option<Effect> {
        Some(match event {
            Event::Matched { .. } => Effect::Match,
            Event::Passed(_) | Event::Won(_) => return None,
            Event::Turned(..) | Event::Missed(_) => Effect::Step,
            Event::Dealt { .. } | Event::Shuffled { .. } | Event::Restarted => Effect::Dice,
            Event::Stuck => Effect::Refuse,
            Event::Cleared { .. } => Effect::Win,
            Event::Lost { .. } => Effect::Lose,
        })
    }

    fn pawn(&self, piece: u8) -> Option<(Pawn, String)> {
        let name = Player::pawn_name(piece, self.design.language()).filter(|_| self.design.takes_turns())?;
        Some((Pawn::plain(piece), name))
    }
}

/// One player's screen as it is for several.
fn in_turns(sight: &Sight<'_, Board>, scores: &[u32], alone: Screen<Extras>) -> Screen<Extras> {
    let standing = |seat: Seat| say!(sight.language(), "pairs-score", count = scores[seat.index()]);
    let mut seats = Vec::from_iter(sight.view.seats());
    let players = seats.iter().filter_map(|&seat| Some(Row { standing: standing(seat), ..sight.row(seat)? })).collect();
    seats.sort_by_key(|seat| std::cmp::Reverse(scores[seat.index()]));
    let result = sight.view.status.is_over().then(|| Ending {
        title: sight.result_title(),
        note: String::new(),
        winners: sight.winners(),
        cards: Vec::new(),
        standings: seats.into_iter().map(|seat| (seat, standing(seat))).collect(),
    });
    let prompt = if sight.is_asked() { alone.prompt } else { String::new() };
    let goal = say!(sight.language(), "pairs-goal") + " " + &alone.goal;
    Screen { prompt, buttons: Vec::new(), players, goal, result, ..alone }
}

fn prompt(view: &View<Board>) -> String {
    let seen = &view.position;
    let names = view.board.design.language();
    let (alike, by_path) = (view.board.design.other_faces.is_empty(), seen.tiles.join == Join::Path);
    match seen.phase {
        Phase::Playing => say!(names, "pairs-prompt", face_down = seen.is_face_down, alike, by_path),
        Phase::Stuck => say!(names, "pairs-prompt-stuck"),
        Phase::Lost { timed_out: true } => say!(names, "pairs-prompt-timed-out"),
        Phase::Lost { timed_out: false } => say!(names, "pairs-prompt-lost"),
        Phase::Dealing { .. } | Phase::Won => String::new(),
    }
}

/// Each says what it costs.
fn aids(sight: &Sight<'_, Board>) -> Vec<Button> {
    let (seen, score) = (&sight.view.position, sight.view.record);
    let names = sight.language();
    let priced = |button: Button, role, penalty: Penalty, left: Option<u32>| {
        let seconds = penalty.seconds();
        let note =
            left.map_or_else(|| message!("pairs-price", seconds), |left| message!("pairs-price-left", seconds, left));
        Button { note: Some(names.say(&note)), ..button.role(role) }
    };
    let shuffle = sight.button(say!(names, "button-shuffle"), Choice::Shuffle).primary(seen.phase == Phase::Stuck);
    let aids = [
        Some(priced(
            sight.wish(say!(names, "button-hint"), Wish::Hint),
            Role::Hint,
            Penalty::Hint,
            Some(score.hints_left),
        )),
        (seen.tiles.join == Join::Path)
            .then(|| priced(shuffle, Role::Shuffle, Penalty::Shuffle, Some(seen.shuffles_left))),
        Some(priced(sight.wish(say!(names, "button-undo"), Wish::Undo), Role::Undo, Penalty::Undo, None)),
    ];
    aids.into_iter().flatten().collect()
}
