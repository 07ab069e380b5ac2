//! The rules, stated plainly and slowly, to test the fast code against.

use crate::{
    engine::{Grid, Pos, Side},
    games::pairs::{EMPTY, Motif, Pair, Slide, Stage, WALL, is_tile},
};

pub fn is_free(cells: &Grid<char>, outside: bool, pos: Pos) -> bool {
    let in_ring = cells.size().clamp(pos) - pos;
    cells.get(pos).map_or(outside && in_ring.right.abs() <= 1 && in_ring.down.abs() <= 1, |key| key == EMPTY)
}

/// The first motif that fits and the length of its shortest path, found by walking every path.
pub fn best_path(cells: &Grid<char>, outside: bool, from: Pos, to: Pos) -> Option<(Motif, u32)> {
    let mut found = Vec::new();
    let mut open = Vec::from(Side::ALL.map(|side| (from.step(side), vec![side], 1)));
    while let Some((pos, legs, length)) = open.pop() {
        if pos == to {
            found.push(match legs[..] {
                [_] => (Motif::I, length),
                [_, _] => (Motif::L, length),
                _ => (if legs[0] == legs[2] { Motif::Z } else { Motif::U }, length),
            });
        } else if is_free(cells, outside, pos) {
            for side in Side::ALL.into_iter().filter(|side| legs.last() != Some(&side.opposite())) {
                let mut legs = [&legs[..], &[side]].concat();
                legs.dedup();
                open.extend((legs.len() <= 3).then(|| (pos.step(side), legs, length + 1)));
            }
        }
    }
    found.into_iter().min()
}

/// Tiles take one step at a time until none can.
pub fn slid(cells: &Grid<char>, slide: Slide) -> Grid<char> {
    use Side::{Down, Left, Right, Up};
    let (mut cells, size) = (cells.clone(), cells.size());
    let left = |pos: Pos| pos.column < size.columns as i32 / 2;
    let top = |pos: Pos| pos.row < size.rows as i32 / 2;
    let heading = |pos| match slide {
        Slide::SplitLeftRight => [Right, Left][usize::from(left(pos))],
        Slide::JoinLeftRight => [Left, Right][usize::from(left(pos))],
        Slide::SplitUpDown => [Down, Up][usize::from(top(pos))],
        Slide::JoinUpDown => [Up, Down][usize::from(top(pos))],
        Slide::TopLeftBottomRight => [Right, Left][usize::from(top(pos))],
        Slide::LeftDownRightUp => [Up, Down][usize::from(left(pos))],
        Slide::Left => Left,
        Slide::Right => Right,
        Slide::Up => Up,
        _ => Down,
    };
    match slide {
        Slide::None => return cells,
        Slide::Outward => return slid(&slid(&cells, Slide::SplitUpDown), Slide::SplitLeftRight),
        Slide::Inward => return slid(&slid(&cells, Slide::JoinUpDown), Slide::JoinLeftRight),
        _ => {}
    }
    // A cell that heads another way is across the middle.
    while let Some((from, to)) = (size.cells().map(|pos| (pos, pos.step(heading(pos)))))
        .find(|&(from, to)| is_tile(cells[from]) && cells.get(to) == Some(EMPTY) && heading(to) == heading(from))
    {
        (cells[to], cells[from]) = (cells[from], EMPTY);
    }
    cells
}

pub fn tiles(cells: &Grid<char>) -> Vec<Pos> {
    cells.iter().filter(|&(_, key)| key != EMPTY && key != WALL).map(|(pos, _)| pos).collect()
}

pub fn pairs(cells: &Grid<char>, stage: &Stage) -> Vec<Pair> {
    let tiles = tiles(cells);
    let all = tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| (a, b)));
    all.filter(|&(a, b)| a < b && cells[a] == cells[b] && best_path(cells, stage.outside, a, b).is_some())
        .map(|(a, b)| Pair::new(a, b))
        .collect()
}

pub fn after(cells: &Grid<char>, stage: &Stage, pair: Pair) -> Grid<char> {
    let mut cells = cells.clone();
    for pos in pair.cells() {
        cells[pos] = EMPTY;
    }
    slid(&cells, stage.slide)
}

pub fn is_clearable(cells: &Grid<char>, stage: &Stage) -> bool {
    tiles(cells).is_empty()
        || pairs(cells, stage).into_iter().any(|pair| is_clearable(&after(cells, stage, pair), stage))
}

pub fn clears(cells: &Grid<char>, stage: &Stage, line: &[Pair]) -> bool {
    let end = line.iter().try_fold(cells.clone(), |cells, &pair| {
        let [a, b] = pair.cells();
        let matches = is_tile(cells[a]) && cells[a] == cells[b] && best_path(&cells, stage.outside, a, b).is_some();
        matches.then(|| after(&cells, stage, pair))
    });
    end.is_some_and(|cells| tiles(&cells).is_empty())
}
