//! A race's actions and position as text.

use crate::{
    engine::{Action, Illegal, Notation, Seat, words},
    games::race::{
        Board, Cell, Chance, Choice, CityId, Coins, Dice, Outcome, OwnCardId, Phase, Pick, Purpose, QuestionId, Ruling,
        State, Testing, TokenId, cards::picks::Among,
    },
    language::message,
};
use serde::Serialize;
use serde_json::json;

impl Notation for Board {
    fn parse(&self, text: &str) -> Result<Action<Self>, Illegal> {
        let (verb, rest) = text.trim_start().split_once(' ').unwrap_or((text.trim(), ""));
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| message!("race-action-not-a-number", text));
        Ok(match (verb, rest.trim(), rest.trim().split_once(' ')) {
            ("roll", "", _) => Action::Choice(Choice::Roll),
            ("roll", faces, _) => {
                let face = |text| number(text).map(|face| u8::try_from(face).unwrap_or(u8::MAX));
                let faces: Vec<_> = faces.split_whitespace().map(face).collect::<Result<_, _>>()?;
                Action::Outcome(Outcome::Dice(Dice::of(&faces).ok_or(message!("race-action-too-many-dice"))?))
            }
            ("draw", "", _) => Action::Choice(Choice::Draw),
            ("draw", ..) => Action::Outcome(Outcome::Card(self.parse_own_card(rest)?)),
            ("choose", place, _) => {
                Action::Choice(Choice::Choose(u8::try_from(number(place)?.wrapping_sub(1)).unwrap_or(u8::MAX)))
            }
            ("move", _, Some((from, to))) => Action::Choice(Choice::Move(Cell(number(from)?), Cell(number(to)?))),
            ("stop", "", _) => Action::Ruling(Ruling::Stop),
            ("timeout", "", _) => Action::Ruling(Ruling::Timeout),
            ("last", "round", _) => Action::Ruling(Ruling::LastRound),
            ("question", "", _) => Action::Choice(Choice::Question),
            ("question", place, _) => Action::Outcome(Outcome::Question(QuestionId(
                u16::try_from(number(place)?.wrapping_sub(1)).unwrap_or(u16::MAX),
            ))),
            ("put", _, Some((who, cells))) => {
                let (to, from) = cells.split_once(" from ").map_or((cells, None), |(to, from)| (to, Some(from)));
                let from = from.map(number).transpose()?.map(Cell);
                Action::Testing(Testing::Put { seat: parse_seat(who)?, from, to: Cell(number(to)?) })
            }
            ("count", _, Some((who, _))) => {
                // A name keeps its outer spaces.
                let what = rest.trim_start().split_once(' ').map_or("", |(_, what)| what);
                let (count, name) = what.split_once(' ').ok_or(message!("race-action-half-a-count"))?;
                Action::Testing(Testing::Count(parse_seat(who)?, self.parse_token(name)?, number(count)?))
            }
            ("wallet", _, Some((who, amount))) => {
                Action::Testing(Testing::Wallet(parse_seat(who)?, Coins(number(amount)?.into())))
            }
            _ => Action::Choice(self.parse_choice(verb, rest)?),
        })
    }

    fn format(&self, action: &Action<Self>) -> String {
        match *action {
            Action::Choice(choice) => self.format_choice(choice),
            Action::Draw(Chance::Throw) => "roll".into(),
            Action::Draw(Chance::Draw(_)) => "draw".into(),
            Action::Outcome(Outcome::Dice(dice)) => format!("roll {dice}"),
            Action::Outcome(Outcome::Card(card)) => format!("draw {}", self.design.own_card(card).name),
            Action::Ruling(Ruling::Stop) => "stop".into(),
            Action::Ruling(Ruling::Timeout) => "timeout".into(),
            Action::Ruling(Ruling::LastRound) => "last round".into(),
            Action::Draw(Chance::Question(_)) => "question".into(),
            Action::Outcome(Outcome::Question(question)) => format!("question {}", question.index() + 1),
            Action::Testing(Testing::Put { seat, from: None, to }) => format!("put {seat} {to}"),
            Action::Testing(Testing::Put { seat, from: Some(from), to }) => format!("put {seat} {to} from {from}"),
            Action::Testing(Testing::Count(seat, token, count)) => {
                format!("count {seat} {count} {}", self.design.token(token).name)
            }
            Action::Testing(Testing::Wallet(seat, amount)) => format!("wallet {seat} {}", amount.0),
        }
    }

    fn summary(&self, state: &State, _: Option<Seat>) -> impl Serialize {
        let tokens = |seat, shared: bool| -> serde_json::Map<_, _> {
            let ids = self.design.token_ids().filter(|&id| self.design.token(id).shared == shared);
            ids.map(|id| (self.design.token(id).name.clone(), state.tokens.count(seat, id).into())).collect()
        };
        let racer = |seat| {
            let (racer, mut pawns) = (state.racer(seat), Vec::from_iter(state.pawns.of(seat)));
            pawns.sort_unstable();
            json!({
                "cell": state.pawns.leading(seat), "pawns": pawns, "coins": racer.coins, "tokens": tokens(seat, false),
                "laps": racer.laps, "out": racer.is_out,
            })
        };
        let city =
            |id| json!({ "name": self.design.city(id).name, "owner": state.owner(id), "lender": state.lender(id) });
        let question = if let Phase::Question { question, .. } = state.phase {
            Some(&self.design.question(question).text)
        } else {
            None
        };
        json!({
            "players": Seat::all(state.seats).map(racer).collect::<Vec<_>>(),
            "cities": self.design.city_ids().map(city).collect::<Vec<_>>(),
            "tokens": tokens(Seat(0), true),
            "question": question,
        })
    }
}

fn parse_seat(text: &str) -> Result<Seat, Illegal> {
    Seat::parse(text.trim()).ok_or_else(|| message!("race-action-not-a-seat", text).into())
}

impl Board {
    fn parse_city(&self, name: &str) -> Result<CityId, Illegal> {
        let found = words::find_name(self.design.cities.iter().map(|city| city.name.as_str()), name);
        found.map(|index| CityId(index as u8)).ok_or_else(|| message!("race-action-no-such-city", name).into())
    }

    fn parse_token(&self, name: &str) -> Result<TokenId, Illegal> {
        let found = words::find_name(self.design.tokens.iter().map(|token| token.name.as_str()), name);
        found.map(|index| TokenId(index as u8)).ok_or_else(|| message!("race-action-no-such-token", name).into())
    }

    fn parse_own_card(&self, name: &str) -> Result<OwnCardId, Illegal> {
        let found = words::find_name(self.design.own_cards.iter().map(|card| card.name.as_str()), name);
        found.map(|index| OwnCardId(index as u8)).ok_or_else(|| message!("race-action-no-such-card", name).into())
    }

    fn parse_choice(&self, verb: &str, rest: &str) -> Result<Choice, Illegal> {
        if let Some(purpose) = Purpose::ALL.into_iter().find(|purpose| purpose.verb() == verb) {
            let pick = match purpose.among() {
                Among::Players => Pick::Player(parse_seat(rest.trim())?),
                Among::Cities => Pick::City(self.parse_city(rest)?),
            };
            return Ok(Choice::Pick(purpose, pick));
        }
        Ok(match (verb, rest.trim(), rest.rsplit_once(" to ")) {
            ("answer", ..) => Choice::Reply(self.bank().find(rest).ok_or(message!("race-action-no-such-answer"))?),
            ("correct", "", _) => Choice::Judge(true),
            ("incorrect", "", _) => Choice::Judge(false),
            ("buy", "", _) => Choice::Buy,
            ("pass", "", _) => Choice::Pass,
            ("accept", "", _) => Choice::Accept,
            ("decline", "", _) => Choice::Decline,
            ("redeem", ..) => Choice::Redeem(self.parse_city(rest)?),
            ("sell", ..) => Choice::Sell(self.parse_city(rest)?),
            ("offer", _, Some((name, lender))) => Choice::Offer(self.parse_city(name)?, parse_seat(lender)?),
            _ => return Err(message!("race-action-unknown").into()),
        })
    }

    fn format_choice(&self, choice: Choice) -> String {
        let name = |city| &self.design.city(city).name;
        match choice {
            Choice::Roll => "roll".into(),
            Choice::Draw => "draw".into(),
            Choice::Choose(place) => format!("choose {}", u32::from(place) + 1),
            Choice::Move(from, to) => format!("move {from} {to}"),
            Choice::Question => "question".into(),
            Choice::Reply(answer) => format!("answer {}", self.bank().text(answer)),
            Choice::Judge(is_right) => if is_right { "correct" } else { "incorrect" }.into(),
            Choice::Buy => "buy".into(),
            Choice::Pass => "pass".into(),
            Choice::Pick(purpose, Pick::Player(seat)) => format!("{} {seat}", purpose.verb()),
            Choice::Pick(purpose, Pick::City(city)) => format!("{} {}", purpose.verb(), name(city)),
            Choice::Offer(city, seat) => format!("offer {} to {seat}", name(city)),
            Choice::Accept => "accept".into(),
            Choice::Decline => "decline".into(),
            Choice::Redeem(city) => format!("redeem {}", name(city)),
            Choice::Sell(city) => format!("sell {}", name(city)),
        }
    }
}
