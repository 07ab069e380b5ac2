//! A client's part in a question that everyone answers.

use super::{Client, Link};
use crate::{
    host::{Hosted, LessonOrder, Order, Spread, Turnout},
    ui::context::Context,
};

/// As it stands in this frame. Without a class it is empty.
#[derive(Default)]
pub struct ClassQuestion {
    /// While it is open.
    pub turnout: Option<Turnout>,
    pub millis_left: Option<u64>,
    /// The seat that is asked is played at this screen, and has yet to answer.
    pub awaits_screen: bool,
    pub spread: Option<Spread>,
}

impl<G: Hosted> Client<G> {
    pub fn class_question(&self) -> ClassQuestion {
        let Link::Room(room) = &self.session else { return ClassQuestion::default() };
        let room = room.lock();
        ClassQuestion {
            turnout: room.turnout(),
            millis_left: room.answer_millis_left(),
            awaits_screen: room.may_vote_at_screen(),
            spread: room.spread(),
        }
    }

    pub fn vote(&self, action: &str, context: &mut Context) {
        if let Link::Room(room) = &self.session {
            room.change(|room| room.vote_at_screen(action)).unwrap_or_else(|why| context.toast(why));
        }
    }

    pub fn order_class(&self, order: LessonOrder, context: &mut Context) {
        if let Link::Room(room) = &self.session {
            room.change(|room| room.order(Order::Lesson(order))).unwrap_or_else(|why| context.toast(why));
        }
    }
}
