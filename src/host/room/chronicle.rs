//! The log of a hosted game. A game's own log is worded afresh from its events and today's seats, so an undo or a change of
//! seat would rewrite its past. This keeps what they would lose, and announces them.

use crate::{
    engine::{Control, Editable, Game, Player, Seat, View, words},
    language::{Arg, Language, Message, message, say},
    store::hosting::{Aside, LONGEST_ASIDE, MAX_ASIDES},
};

#[derive(Default)]
pub struct Chronicle {
    /// In the order of the log.
    pub asides: Vec<Aside>,
    /// As last announced.
    seating: Vec<Seated>,
}

pub struct Seated {
    pub player: Player,
    /// Each with their id.
    pub people: Vec<(u32, String)>,
}

pub struct Line {
    pub text: String,
    /// Its place among the events that were given. An aside has none.
    pub event: Option<usize>,
    pub is_undone: bool,
}

impl Chronicle {
    /// The log of some of a view's events, the oldest first. `first` events came before them.
    pub fn lines<G: Game>(
        &self,
        view: &View<G>,
        events: &[G::Event],
        first: usize,
    ) -> impl DoubleEndedIterator<Item = Line> {
        (0..=events.len()).flat_map(move |index| {
            let (earlier, later) = self.asides.split_at(self.asides.partition_point(|it| it.after <= first + index));
            let here = &earlier[earlier.partition_point(|aside| aside.after < first + index)..];
            let asides = here.iter().filter(|aside| !aside.text.is_empty());
            let asides = asides.map(|aside| Line { text: aside.text.clone(), event: None, is_undone: aside.undone });
            let text = events.get(index).and_then(|event| match later.iter().find(|aside| !aside.names.is_empty()) {
                Some(then) => view.board.describe(event, &named(&view.players, &then.names)),
                None => view.describe(event),
            });
            asides.chain(text.map(|text| Line { text, event: Some(index), is_undone: false }))
        })
    }

    /// The latest announcement, and its number.
    pub fn news(&self) -> Option<(usize, String)> {
        let (number, latest) = self.asides.iter().enumerate().rfind(|(_, it)| !it.undone && !it.text.is_empty())?;
        Some((number, latest.text.clone()))
    }

    pub fn had_people(&self, seat: Seat) -> bool {
        self.seating.get(seat.index()).is_some_and(|seated| !seated.people.is_empty())
    }

    /// Takes in who sits where. Once the game has begun, after so many `events`, a change is announced.
    pub fn follow(&mut self, seating: Vec<Seated>, events: Option<usize>, language: Language) {
        let mut before = std::mem::replace(&mut self.seating, seating);
        let Some(after) = events else { return };
        for (seat, (was, is)) in before.iter_mut().zip(&self.seating).enumerate() {
            // A mended name is the same person's, and the old one may be best forgotten.
            if was.player.name != is.player.name && !is.people.is_empty() && was.has_the_people_of(is) {
                let names = self.asides.iter_mut().filter_map(|aside| aside.names.get_mut(seat));
                names.filter(|name| **name == was.player.name).for_each(|name| name.clone_from(&is.player.name));
                was.player.name.clone_from(&is.player.name);
            }
        }
        let changes = || before.iter().zip(&self.seating);
        let text = changes()
            .filter_map(|(was, is)| announcement(was, is))
            .map(|news| language.say(&news))
            .collect::<Vec<_>>()
            .join(" ");
        let is_renamed = changes().any(|(was, is)| was.player.name != is.player.name);
        let names = before.iter().filter(|_| is_renamed && after > 0).map(|was| words::brief(&was.player.name));
        self.add(Aside { after, text, names: names.collect(), undone: false });
    }

    /// `before` is the public view from before an undo, which has left so many events.
    pub fn take_back<G: Game>(&mut self, before: &View<G>, kept: usize) {
        let undone = self.lines(before, before.events.get(kept..).unwrap_or_default(), kept).filter_map(|line| {
            let text = words::abridge(&line.text, LONGEST_ASIDE - 2);
            Some(Aside { after: kept + line.event?, text, names: Vec::new(), undone: true })
        });
        let undone: Vec<_> = undone.collect();
        self.asides.extend(undone);
        self.asides.sort_by_key(|aside| aside.after);
        self.asides.iter_mut().for_each(|aside| aside.after = aside.after.min(kept));
        let text = say!(before.board.design().language(), "host-took-back");
        self.add(Aside { after: kept, text, names: Vec::new(), undone: false });
    }

    fn add(&mut self, aside: Aside) {
        if !aside.text.is_empty() || !aside.names.is_empty() {
            self.asides.push(Aside { text: words::abridge(&aside.text, LONGEST_ASIDE - 2), ..aside });
        }
        self.asides.drain(..self.asides.len().saturating_sub(MAX_ASIDES));
    }
}

impl Seated {
    fn has_the_people_of(&self, other: &Self) -> bool {
        self.people.iter().map(|(id, _)| id).eq(other.people.iter().map(|(id, _)| id))
    }
}

fn named(players: &[Player], names: &[String]) -> Vec<Player> {
    let mut players = players.to_vec();
    players.iter_mut().zip(names).for_each(|(player, name)| player.name.clone_from(name));
    players
}

fn announcement(was: &Seated, is: &Seated) -> Option<Message> {
    let (old, new) = (words::brief(&was.player.name), words::brief(&is.player.name));
    let (has_same_people, has_same_name) = (was.has_the_people_of(is), old.to_lowercase() == new.to_lowercase());
    let is_team = is.people.iter().any(|(_, name)| *name != is.player.name);
    Some(match (was.player.control, is.player.control) {
        (before, now) if before == now && has_same_people => return None,
        // A free seat is filled as the game starts.
        (Control::Phone, _) if was.people.is_empty() => return None,
        (_, Control::Computer(_)) if !is.people.is_empty() => message!("news-stand-in", new),
        (Control::Computer(_), Control::Computer(_)) if has_same_people => message!("news-other-computer", new),
        (_, Control::Computer(_)) if has_same_name => message!("news-computer", old),
        (_, Control::Computer(_)) => message!("news-computer-as", old, new),
        (_, Control::Person) if has_same_name => message!("news-at-screen", new),
        (_, Control::Person) => message!("news-takes-over-at-screen", new, old),
        (_, Control::Phone) if has_same_people => message!("news-back", new),
        (_, Control::Phone) if is_team => {
            message!("news-team", people = Arg::some(is.people.iter().map(|(_, name)| name), 8), new)
        }
        (_, Control::Phone) if has_same_name => return None,
        (_, Control::Phone) => message!("news-takes-over", new, old),
    })
}
