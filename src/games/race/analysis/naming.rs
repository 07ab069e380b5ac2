//! What findings call the parts of a race, in the names of its theme and its money.

use crate::{
    games::race::{Design, JumpKind, Object},
    language::{Arg, Message, message},
};

impl Design {
    /// The catalogues' key for an object, by which they choose its article.
    fn object_key(&self, object: &Object) -> &'static str {
        match object {
            Object::Jump(kind, _) => self.names().jump(*kind),
            Object::Coins(_) => "coins",
            Object::Card(_) => "card",
        }
    }

    pub(super) fn names_its_money(&self) -> bool {
        self.money.own_name().is_some()
    }

    /// "The ladder on 5", to start a sentence.
    pub(super) fn the_object(&self, object: &Object) -> Message {
        message!(
            "finding-the-object",
            kind = self.object_key(object),
            noun = object.kind_name(self.names()),
            cell = Arg::label(object.cell())
        )
    }

    /// "ladders" and "snakes".
    pub fn jump_plurals(&self) -> [Message; 2] {
        JumpKind::ALL.map(|kind| message!("jump-plural", jump = self.names().jump(kind)))
    }

    pub(super) fn is_lane(&self, branch: usize) -> bool {
        self.branches[branch].seat.is_some()
    }

    /// "The branch from 4 to 9", to start a sentence.
    pub(super) fn the_branch(&self, branch: usize) -> Message {
        message!("finding-the-branch", name = self.branch_name(branch), is_lane = self.is_lane(branch))
    }
}
