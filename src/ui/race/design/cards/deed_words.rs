//! The sentences of the steps that are about some players.

use super::{blanks::nothing, step_words::Row};
use crate::{
    games::race::{
        Cell, Coins,
        cards::{Count, Deed, Effect, Sum, Who},
        limits::{MAX_COUNT, MAX_OBJECTS},
    },
    language::{Arg, Message, message, say},
    ui::kit::{icons, phrase, speech::Speaks, widgets::button},
};

const MOST_COINS: u32 = Coins::MAX.0 as u32;

impl<'a> Row<'a> {
    pub(super) fn deed(&mut self, verb: Arg, person: Who, deed: &'a Deed) -> Message {
        let (name, terms, who) = (self.name, self.terms, self.who(person, deed));
        let step = move |deed| Effect::For(person, deed);
        match deed {
            &Deed::Move(distance, ref each) => {
                let with = move |distance| step(Deed::Move(distance, each.clone()));
                let (way, cells) = (self.way(distance, with), amount_of(distance).unsigned_abs());
                let units = [message!("row-cells", count = cells), message!("row-times-the-throw")];
                let [number, unit] = self.count(distance, MAX_OBJECTS as u32 / 10, units, with);
                let per = self.per(each.as_deref(), move |each| step(Deed::Move(distance, each)));
                message!("row-move", verb, who, way, number, unit, per)
            }
            &Deed::GoTo { cell, direct } => {
                let [place, cell_number] = self.place(cell, move |cell| step(Deed::GoTo { cell, direct }));
                let arrivals = [(false, message!("row-and-play-it", who = person)), (true, message!("row-and-rest"))];
                let with = move |direct| step(Deed::GoTo { cell, direct });
                let arrival =
                    self.blanks.menu(message!("control-arrival", name = name.clone()), direct, arrivals, with);
                message!("row-go-to", verb, who, place, cell = cell_number, arrival)
            }
            &Deed::Miss(count) => {
                message!("row-miss", verb, who, number = self.turns(count, move |count| step(Deed::Miss(count))), count)
            }
            &Deed::Coins(sum, ref each) => {
                let kept = move |sum| each.clone().filter(|_| matches!(sum, Sum::Amount(_)));
                let [number, unit] = self.sum(sum, move |sum| step(Deed::Coins(sum, kept(sum))));
                let per = match sum {
                    Sum::Amount(_) => self.per(each.as_deref(), move |each| step(Deed::Coins(sum, each))),
                    Sum::Percent(_) => nothing(),
                };
                message!("row-money", verb, who, number, unit, per)
            }
            &Deed::Take(amount) => {
                let number = self.size(amount, MOST_COINS, move |amount| step(Deed::Take(amount)));
                let money = terms.design.names().coins_message();
                message!("row-take-money", verb, number, money, who, gives = amount < 0)
            }
            &Deed::Collect(ref which, count, ref each) => {
                let with = move |count| step(Deed::Collect(which.clone(), count, each.clone()));
                let units = [Message::verbatim("×"), message!("row-times-the-throw-in")];
                let [number, unit] = self.count(count, MAX_COUNT, units, with);
                let with = move |which| step(Deed::Collect(which, count, each.clone()));
                let token = self.blanks.menu(
                    message!("control-token", name = name.clone()),
                    which.clone(),
                    terms.tokens(1, |_| true),
                    with,
                );
                let per = self.per(each.as_deref(), move |each| step(Deed::Collect(which.clone(), count, each)));
                let (loses, is_shared) = (amount_of(count) < 0, terms.is_shared(which));
                message!("row-collect", verb, number, unit, token, who, per, loses, is_shared)
            }
            &Deed::Steal(ref which, count) => {
                let number = self.size(count, MAX_COUNT, move |count| step(Deed::Steal(which.clone(), count)));
                let tokens = terms.tokens(count, |token| !token.shared);
                let with = move |which| step(Deed::Steal(which, count));
                let token =
                    self.blanks.menu(message!("control-token", name = name.clone()), which.clone(), tokens, with);
                message!("row-steal", verb, number, token, who, gives = count < 0)
            }
            Deed::Out => message!("row-out", verb, who),
            Deed::Swap => message!("row-swap", verb, who),
            Deed::Prevent => message!("row-prevent", verb, who),
            Deed::GiveCity => message!("row-give-city", verb, who),
            Deed::LoseCity => message!("row-lose-city", verb, who),
            Deed::ReturnMortgaged => message!("row-return-mortgaged", verb, who),
        }
    }

    fn who(&mut self, current: Who, deed: &'a Deed) -> Arg {
        let suits = |who: Who| {
            deed.suits(who)
                && !(deed.takes_two() && who == Who::Me)
                && (self.terms.with_money || !who.is_about_money())
                && (self.follows_deed || who != Who::Same)
        };
        let people = Who::ALL.into_iter().filter(|&who| suits(who) || who == current);
        let people = Vec::from_iter(people.map(|who| (who, message!("row-who", who, is_subject = !deed.takes_two()))));
        self.blanks.menu(message!("control-who", name = self.name.clone()), current, people, |who| {
            Effect::For(who, deed.clone())
        })
    }

    /// How large a number is. It keeps its sign.
    fn size(&mut self, value: i32, most: u32, with: impl FnOnce(i32) -> Effect + 'a) -> Arg {
        let signed = move |size: u32| with(if value < 0 { -(size as i32) } else { size as i32 });
        self.blanks.number(message!("control-number", name = self.name.clone()), value.unsigned_abs(), 1..=most, signed)
    }

    fn way(&mut self, distance: Count, with: impl FnOnce(Count) -> Effect + 'a) -> Arg {
        let (cells, ways) = (amount_of(distance), [(false, message!("row-forward")), (true, message!("row-back"))]);
        let turned = count_of(if cells == 0 { -1 } else { cells.saturating_neg() }, is_by_throw(distance));
        self.blanks
            .menu(message!("control-direction", name = self.name.clone()), cells < 0, ways, move |_| with(turned))
    }

    /// A number, and whether it stands for itself or for so many times the throw.
    fn count(
        &mut self,
        count: Count,
        most: u32,
        [fixed, thrown]: [Message; 2],
        with: impl Fn(Count) -> Effect + Copy + 'a,
    ) -> [Arg; 2] {
        let (amount, by_throw) = (amount_of(count), is_by_throw(count));
        let number =
            self.size(amount, if by_throw { 100 } else { most }, move |amount| with(count_of(amount, by_throw)));
        let (units, with) =
            ([(false, fixed), (true, thrown)], move |by_throw| with(count_of(amount.signum(), by_throw)));
        [number, self.blanks.menu(message!("control-unit", name = self.name.clone()), by_throw, units, with)]
    }

    /// A number, and whether it is money or a share of the wallet.
    fn sum(&mut self, sum: Sum, with: impl Fn(Sum) -> Effect + Copy + 'a) -> [Arg; 2] {
        let (Sum::Amount(value) | Sum::Percent(value), is_share) = (sum, matches!(sum, Sum::Percent(_)));
        let with = move |value: i32, is_share| {
            with(if is_share { Sum::Percent(value.clamp(-100, 100)) } else { Sum::Amount(value) })
        };
        let number = self.size(value, if is_share { 100 } else { MOST_COINS }, move |value| with(value, is_share));
        let units = [(false, self.terms.design.names().coins_message()), (true, message!("row-share-of-wallet"))];
        let name = message!("control-unit", name = self.name.clone());
        [number, self.blanks.menu(name, is_share, units, move |is_share| with(value, is_share))]
    }

    /// "for each Key". A design without tokens has nothing to count by.
    fn per(&mut self, each: Option<&'a str>, with: impl FnOnce(Option<String>) -> Effect + 'a) -> Arg {
        let tokens = &self.terms.design.tokens;
        if each.is_none() && tokens.is_empty() {
            return nothing();
        }
        let lines =
            tokens.iter().map(|token| (Some(token.name.as_str()), message!("row-for-each", token = &token.name)));
        let lines = [(None, message!("row-once"))].into_iter().chain(lines);
        let name = message!("control-how-often", name = self.name.clone());
        self.blanks.menu(name, each, lines, move |each| with(each.map(String::from)))
    }

    /// Whether it is the start, and if not, which cell.
    fn place(&mut self, cell: Cell, with: impl Fn(Cell) -> Effect + Copy + 'a) -> [Arg; 2] {
        let (name, picks_cell, last) = (self.name, self.picks_cell, self.terms.design.last_cell().0);
        let (is_start, places) =
            (cell == Cell(0), [(false, message!("row-to-cell")), (true, message!("row-to-start"))]);
        let moved = move |is_start| with(Cell(if is_start { 0 } else { last.div_ceil(2) }));
        let place = self.blanks.menu(message!("control-where", name = name.clone()), is_start, places, moved);
        if is_start {
            return [place, nothing()];
        }
        let cell = self.blanks.control(move |ui| {
            let mut number = cell.0;
            let is_changed =
                phrase::number(ui, &say!(ui, "control-cell", name = name.clone()), &mut number, 1..=last.max(1));
            picks_cell.set(
                button(&say!(ui, "control-pick-cell", name = name.clone()))
                    .icon_only(icons::ICON_MY_LOCATION)
                    .clicked(ui),
            );
            is_changed.then(|| with(Cell(number)))
        });
        [place, cell]
    }
}

fn amount_of((Count::Fixed(amount) | Count::Throws(amount)): Count) -> i32 {
    amount
}

fn is_by_throw(count: Count) -> bool {
    matches!(count, Count::Throws(_))
}

fn count_of(amount: i32, by_throw: bool) -> Count {
    if by_throw { Count::Throws(amount) } else { Count::Fixed(amount) }
}
