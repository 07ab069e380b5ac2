use super::cottage;
use crate::{
    engine::{Designed, Pos, Size},
    games::mystery::{Board, Design, Room, WALL},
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

#[test]
fn a_room_with_no_door_is_the_problem_and_not_the_suspects() {
    let mut design = Design::default();
    design.clear();
    let key = design.add_room(&Room::new('K', "Kitchen")).unwrap();
    design.paint([(Pos::new(0, 0), key)]);
    let messages = Vec::from_iter(Board::check(&design).problems.into_iter().map(|problem| problem.to_string()));
    assert_eq!(messages, ["Kitchen has no door, so it is cut off from the rest of the board."]);
}

#[test]
fn a_room_that_falls_off_the_board_leaves_no_error() {
    let mut design = Design::default();
    let (size, rooms) = (design.layout.size(), design.rooms.len());
    design.resize(Size::new(size.columns / 2, size.rows));
    assert!(design.rooms.len() < rooms && Board::check(&design).board.is_some());
}
