use super::import;
use crate::{
    engine::{Colour, Pos, Side},
    formats::mystery_sheet::{is_exported_setup, write},
    games::{
        mystery::{Design, Door},
        testing::for_all,
    },
};
use proptest::sample::{select, subsequence};

#[test]
fn an_export_reads_back_with_awkward_names_and_keys() {
    let mut design = Design::default();
    let names = ["=1+1", "Smith, \"Jo\"", "a;b\tc", "<b>書斎</b>", "'=quoted", "// no comment", "@home", "Weapon", "7"];
    for (room, name) in names.iter().enumerate() {
        design.rename_room(room, name);
    }
    (design.suspects[0].name, design.weapons[0].name) = ("-Zoë, Jr.".into(), "\"".into());
    design.doors.sort();
    let sheet = write(&design);
    assert_eq!(sheet.notes, []);
    assert!(sheet.value.setup.contains("Room, '=1+1, S"), "a formula is guarded");
    assert_eq!(import(&sheet.value.layout, &sheet.value.setup).unwrap().design, design);

    // W is the corridor's letter in a sheet.
    design.layout = design.layout.map(|key| if key == 'S' { 'W' } else { key });
    design.rooms[0].key = 'W';
    let sheet = write(&design).value;
    let back = import(&sheet.layout, &sheet.setup).unwrap().design;
    assert!(design.layout.size().cells().all(|pos| back.room_at(pos) == design.room_at(pos)));
}

#[test]
fn any_name_comes_back_in_any_place() {
    let names =
        vec!["", "Red", "Human", "7", "0 4", "W", "Weapon", "Card", "a // b", "#1", "default", "Ann (red)", "x: y"];
    for_all(200, (subsequence(names, 3), select(vec![0, 1, 2])), |(mut names, turn)| {
        names.rotate_left(turn);
        let mut design = Design::default();
        design.doors.sort();
        design.rename_room(0, names[0]);
        (design.suspects[1].name, design.weapons[0].name) = (names[1].into(), names[2].into());
        design.suspects[1].colour = Some(Colour::hex(0x123456));
        let sheet = write(&design).value;
        assert_eq!(import(&sheet.layout, &sheet.setup).unwrap().design, design);
    });
}

#[test]
fn a_blank_name_survives_an_edit_of_the_file() {
    let mut design = Design::default();
    design.doors.sort();
    design.rename_room(2, "");
    let sheet = write(&design).value;
    assert_eq!(import(&sheet.layout, &format!("// Mine|{}", sheet.setup)).unwrap().design, design);
    design.rename_room(2, "Lounge");
    design.suspects[1].name.clear();
    let sheet = write(&design).value;
    assert_eq!(import(&sheet.layout, &format!("// Mine|{}", sheet.setup)).unwrap().design, design);
}

#[test]
fn only_a_file_exactly_as_written_counts_as_an_export() {
    let written = write(&Design::default()).value.setup;
    let first_release = "Room, , K\nSpace, Walkway, W\nSpace, Unused, X\nPlayer, a // b, #102030, 0, 1\nWeapon, \n";
    assert!(is_exported_setup(written.as_bytes()) && is_exported_setup(first_release.as_bytes()));
    let edits =
        [("Room, Hall", "// mine\nRoom, Hall"), ("default", "red"), ("\n", "\r\n"), ("Unused", "Pond"), (", ", ",")];
    for (old, new) in edits {
        assert!(!is_exported_setup(written.replace(old, new).as_bytes()), "{new}");
    }
    assert!(!is_exported_setup(b""));
}

#[test]
fn doors_between_rooms_come_back_though_they_outnumber_the_corridors() {
    let mut design = Design::default();
    design.paint((0..5).flat_map(|row| [5, 6].map(|column| (Pos::new(column, row), 'S'))));
    design.doors = (0..5).map(|row| Door { at: Pos::new(6, row), facing: Side::Right }).collect();
    design.add_door(Door { at: Pos::new(2, 5), facing: Side::Up });
    let sheet = write(&design).value;
    for setup in [sheet.setup.clone(), format!("// Edited by hand\n{}", sheet.setup)] {
        let back = import(&sheet.layout, &setup).unwrap().design;
        assert_eq!((&back.layout, &back.doors), (&design.layout, &design.doors));
    }
}
