//! What a cell says to a player who asks.

use crate::{
    engine::{Seat, words},
    games::race::{Branch, Cell, Coins, Design, Meeting, Object},
    language::{Arg, Message, message},
};

impl Design {
    /// All that a cell does, in sentences.
    pub fn describe_cell(&self, cell: Cell) -> Vec<String> {
        let names = self.names();
        let object = self.object_at(cell).map(|object| match object {
            Object::Jump(kind, jump) => message!("jump-leads", jump = names.jump(kind), to = jump.to),
            Object::Coins(set) => message!("cell-money", sum = names.sum(set.amount)),
            Object::Card(at) => {
                message!("labelled", name = words::brief(&at.card.name(names)), text = self.card_text(&at.card))
            }
        });
        let lines = self.is_finish(cell).then_some(message!("cell-finish")).into_iter().chain(object);
        let lines = lines.chain(self.branch_lines(cell)).chain(self.mark_lines(cell));
        let lines = lines.chain(self.caption(cell).map(|text| message!("quoted", text)));
        self.start_line(cell).into_iter().chain(lines.map(|line| words::capitalise(&names.say(&line)))).collect()
    }

    fn start_line(&self, cell: Cell) -> Option<String> {
        let rules = &self.rules;
        let starters = Seat::all(rules.starts.len().min(rules.players as usize));
        let starters = Vec::from_iter(starters.filter(|&seat| self.start_of(seat) == cell));
        let start = match starters.len() {
            0 => (cell == self.first_cell()).then_some(message!("cell-start")),
            count => Some(message!("cell-start-of", count, players = Arg::and(starters))),
        };
        let lap = (cell == Cell(1) && self.counts_laps()).then(|| match rules.lap_coins {
            Coins::NONE => message!("cell-lap"),
            coins => message!("cell-lap-pays", sum = self.names().sum(coins)),
        });
        let said = start.into_iter().chain(lap).map(|line| self.language().say(&line));
        said.reduce(|start, lap| format!("{start} {lap}"))
    }

    /// Of the branches that leave the cell, and of the lane that it lies in.
    fn branch_lines(&self, cell: Cell) -> impl Iterator<Item = Message> {
        self.numbered_branches().filter_map(move |(branch, numbers)| {
            let first = if numbers.is_empty() { branch.to } else { Some(Cell(*numbers.start())) };
            match *branch {
                Branch { from: Some(from), .. } if from == cell => Some(self.turning_line(branch, first?)),
                Branch { seat: Some(seat), .. } if numbers.contains(&cell.0) => Some(message!("cell-lane", seat)),
                _ => None,
            }
        })
    }

    fn turning_line(&self, branch: &Branch, to: Cell) -> Message {
        let (gate, condition) = (!branch.when.is_empty(), branch.when.clause(self.names()));
        match branch.seat {
            Some(seat) => message!("cell-lane-begins", seat, to, gate, condition),
            None => message!("cell-fork", to, gate, condition),
        }
    }

    fn mark_lines(&self, cell: Cell) -> impl Iterator<Item = Message> {
        let marks = Vec::from_iter(self.marks.iter().filter(|mark| mark.cells.contains(&cell)));
        let names = Arg::and(marks.iter().map(|mark| words::brief(&mark.name)));
        let meeting = marks.iter().find_map(|mark| mark.meeting).map(|meeting| match meeting {
            Meeting::Share => message!("meeting-share"),
            Meeting::Block => message!("cell-block"),
            Meeting::Bump => message!("cell-bump"),
            Meeting::Swap => message!("cell-swap"),
            Meeting::Back => message!("cell-back"),
        });
        let stop = marks.iter().any(|mark| mark.stop).then_some(message!("cell-stop"));
        [(!marks.is_empty()).then(|| message!("cell-marked", marks = names)), meeting, stop].into_iter().flatten()
    }
}
