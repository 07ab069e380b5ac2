//! What a cell says to a player who asks.

use crate::{
    engine::{Seat, words},
    games::race::{Branch, Cell, Coins, Design, Meeting, Object},
};

impl Design {
    /// All that a cell does, in sentences.
    pub fn describe_cell(&self, cell: Cell) -> Vec<String> {
        let object = self.object_at(cell).map(|object| match object {
            Object::Jump(kind, jump) => format!("{} {}.", self.jump_words(kind).leads_to, jump.to),
            Object::Coins(set) => format!("Pick up {}.", self.money.sum(set.amount)),
            Object::Card(at) => {
                let about = self.about(&at.card);
                format!("{}: {}", words::brief(about.name), about.effect)
            }
        });
        let finish = self.is_finish(cell).then(|| "The finish.".into());
        let caption = self.caption(cell).map(|text| format!("“{text}”"));
        let lines = [self.start_line(cell), finish, object].into_iter().flatten();
        lines.chain(self.branch_lines(cell)).chain(self.mark_lines(cell)).chain(caption).collect()
    }

    fn start_line(&self, cell: Cell) -> Option<String> {
        let rules = &self.rules;
        let starters = Seat::all(rules.starts.len().min(rules.players as usize));
        let starters: Vec<_> = starters.filter(|&seat| self.start_of(seat) == cell).collect();
        let start = match starters[..] {
            [] => (cell == self.first_cell()).then(|| "The start.".into()),
            [only] => Some(format!("The start of player {only}.")),
            _ => Some(format!("The start of players {}.", words::list(starters))),
        };
        let lap = (cell == Cell(1) && self.counts_laps()).then(|| match rules.lap_coins {
            Coins::NONE => "Reaching or passing it completes a lap.".into(),
            coins => format!("Reaching or passing it completes a lap, and pays {}.", self.money.sum(coins)),
        });
        [start, lap].into_iter().flatten().reduce(|start, lap| format!("{start} {lap}"))
    }

    /// Of the branches that leave the cell, and of the lane that it lies in.
    fn branch_lines(&self, cell: Cell) -> impl Iterator<Item = String> {
        self.numbered_branches().filter_map(move |(branch, numbers)| {
            let first = if numbers.is_empty() { branch.to } else { Some(Cell(*numbers.start())) };
            match branch {
                Branch { from: Some(from), .. } if *from == cell => Some(self.turning_line(branch, first?)),
                Branch { seat: Some(seat), .. } if numbers.contains(&cell.0) => {
                    Some(format!("The lane of player {seat}."))
                }
                _ => None,
            }
        })
    }

    fn turning_line(&self, branch: &Branch, first: Cell) -> String {
        let gate = if branch.when.is_empty() { "".into() } else { format!(" if {}", branch.when.clause(self.names())) };
        match branch.seat {
            Some(seat) => format!("Player {seat} turns off to {first}{gate}."),
            None => format!("A fork: you may turn off to {first}{gate}."),
        }
    }

    fn mark_lines(&self, cell: Cell) -> impl Iterator<Item = String> {
        let marks: Vec<_> = self.marks.iter().filter(|mark| mark.cells.contains(&cell)).collect();
        let names = marks.iter().map(|mark| words::brief(&mark.name));
        let meeting = marks.iter().find_map(|mark| mark.meeting).map(|meeting| match meeting {
            Meeting::Share => "Pawns are safe here, and share the cell.",
            Meeting::Block => "A pawn is safe here, and no rival can stop on it.",
            Meeting::Bump => "Whoever stops here bumps rivals back to the start.",
            Meeting::Swap => "Whoever stops here changes places with rivals.",
            Meeting::Back => "Whoever finds a rival here goes back.",
        });
        let stop = marks.iter().any(|mark| mark.stop).then_some("Everyone stops here, even with steps left.");
        let marked = (!marks.is_empty()).then(|| format!("Marked {}.", words::list(names)));
        marked.into_iter().chain([meeting, stop].into_iter().flatten().map(String::from))
    }
}
