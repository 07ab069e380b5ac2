use crate::{
    engine::Designed,
    formats::{SheetCells, jump_sheet, spreadsheet},
    games::{
        race::{Board, Numbering},
        testing::{assert_says, said},
    },
};

/// `|` stands for a line end.
fn table(lines: &str) -> SheetCells {
    spreadsheet::read_csv(&lines.replace('|', "\n")).unwrap().value
}

#[test]
fn every_form_of_sheet_gives_the_same_race() {
    let sheets = [
        "1,38|80,100|47,26",
        "1 38|80 100|47 26",
        "1->38|80->100|47->26",
        "My board 2024||from;to|1.0;38.0|80;100|47;26",
        "Art,from,to|Leiter,1,38|Leiter,80,100|Schlange,47,26",
        "to,from|38,1|100,80|26,47",
        "kind,start,end|Ladder,1,38|Ladder,80,100|Snake,47,26",
        "low,high,kind|1,38,L|80,100,L|26,47,S",
        ",from,to|0,1,38|1,80,100|2,47,26",
        "Snakes|26,47|Ladders|1,38|80,100",
        "ladder foot,ladder top,snake head,snake tail|1,38,47,26|80,100,,",
        "1,38|2,2|80,100|47,26|47,26",
    ];
    for sheet in sheets {
        assert!(jump_sheet::looks_like(&table(sheet)), "{sheet}");
        let design = jump_sheet::read(&table(sheet)).unwrap().value;
        let jumps: Vec<_> = design.ladders.iter().chain(&design.snakes).map(|jump| (jump.from.0, jump.to.0)).collect();
        assert_eq!(design.ladders.len(), 2);
        assert_eq!(jumps, [(1, 38), (80, 100), (47, 26)], "{sheet}");
        assert_eq!((design.columns, design.rows, design.rules.numbering), (10, 10, Numbering::Zigzag));
        assert!(Board::check(&design).board.is_some());
    }
}

#[test]
fn repairs_and_refusals_name_the_row() {
    let notes = [
        ("snake,26,47", "Row 2: a snake goes down"),
        ("9,9", "Row 2: 9 leads to itself"),
        ("1,38", "Row 2: the ladder"),
    ];
    for (row, note) in notes {
        assert_says(&said(&jump_sheet::read(&table(&format!("1,38|{row}"))).unwrap().notes), note);
    }
    for (row, cause) in [
        ("5,101", "“101” is not a cell"),
        ("-5,9", "“-5”"),
        ("5.5,9", "“5.5”"),
        ("7", "holds 1"),
        ("n/a,7", "holds 1"),
        ("5,6,7", "holds 3"),
    ] {
        let sheet = table(&format!("1,38|4,14|{row}"));
        assert!(jump_sheet::looks_like(&sheet));
        assert_says(&jump_sheet::read(&sheet).unwrap_err(), "row 3");
        assert_says(&jump_sheet::read(&sheet).unwrap_err(), cause);
    }
}

#[test]
fn other_tables_of_numbers_are_not_races() {
    for sheet in ["year,rain|1990,12|1991,14", "Ann,3,4|Bo,5,6", "3,4,5|9,8,7", "0,S,S,W|1,L,S,W", "a,b|c,d"] {
        assert!(!jump_sheet::looks_like(&table(sheet)), "{sheet}");
    }
}
