use super::cottage;
use crate::{
    engine::{Designed, Size},
    games::mystery::{Board, Design, WALL},
};
use serde_json::json;

#[test]
fn a_new_design_has_the_standard_set_and_no_problem() {
    let design = Design::default();
    assert_eq!((design.card_names().count(), design.passages.len()), (19, 2));
    assert_eq!(Board::check(&design).problems, []);
}

#[test]
fn doors_and_passages_follow_their_room() {
    let mut design = cottage(json!({}));
    design.rename_room(0, "Galley");
    assert_eq!(design.passages, [["Galley", "Study"]]);
    design.remove_room(0);
    assert_eq!((design.passages.len(), design.doors.len()), (0, 2));
    design.paint([("D3".parse().unwrap(), WALL)]);
    assert_eq!(design.doors.len(), 1);
}

#[test]
fn shrinking_moves_the_starts_that_fall_off() {
    let mut design = cottage(json!({}));
    design.remove_room(1);
    design.resize(Size::new(5, 4));
    assert_eq!(Board::check(&design).problems, []);
}
