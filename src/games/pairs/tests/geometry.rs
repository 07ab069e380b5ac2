use super::{plain, stages};
use crate::{
    engine::{Area, Grid, Pos, Size, Stream, rng_for},
    games::{
        pairs::{
            MAX_SIDE, Motif, Slide, Stage,
            analysis::careless::Careless,
            play::{
                cell_set::{CellSet, Spot},
                route::Lanes,
                tiles::Tiles,
            },
        },
        testing::for_all,
    },
};
use rand::RngExt;
use std::collections::BTreeSet;

#[test]
fn a_route_is_the_shortest_path_of_the_first_motif_that_fits() {
    for_all(400, stages(7, 6, "AA#...."), |stage| {
        let (cells, tiles) = (&stage.layout, plain::tiles(&stage.layout));
        let lanes = Lanes::new(cells, stage.outside);
        for (a, b) in tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| (a, b))).filter(|(a, b)| a != b) {
            let found = lanes.route(a, b).map(|route| {
                let legs = route.corners.windows(2).map(|ends| Area::between(ends[0], ends[1]));
                let mut between = legs.flat_map(Area::cells).filter(|&pos| pos != a && pos != b);
                assert!(between.all(|pos| plain::is_free(cells, stage.outside, pos)));
                (route.motif, route.corners.windows(2).map(|ends| ends[0].steps_to(ends[1])).sum())
            });
            assert_eq!(found, plain::best_path(cells, stage.outside, a, b), "{a} to {b}");
        }
    });
}

#[test]
fn the_ring_goes_round_the_largest_board() {
    let (lanes, far) = (Lanes::new(&Grid::filled(Size::new(MAX_SIDE, MAX_SIDE), 'A'), true), MAX_SIDE as i32 - 1);
    let motif = |from| lanes.route(from, Pos::new(far, far)).map(|route| route.motif);
    assert_eq!([Pos::new(0, far), Pos::new(far, 0), Pos::new(0, 0)].map(motif), [Some(Motif::U), Some(Motif::U), None]);
}

fn slid(cells: &Grid<char>, slide: Slide) -> Grid<char> {
    let (mut cells, mut lanes) = (cells.clone(), Lanes::new(cells, true));
    slide.apply(&mut cells, &mut lanes, |_, _| {});
    assert_eq!(lanes, Lanes::new(&cells, true));
    cells
}

#[test]
fn slides_close_every_gap_and_keep_the_order() {
    for_all(2000, stages(7, 7, "ABCDE#...."), |stage| {
        assert_eq!(slid(&stage.layout, stage.slide), plain::slid(&stage.layout, stage.slide));
    });
}

#[test]
fn of_an_odd_line_the_left_half_is_the_shorter() {
    for (slide, wanted) in [(Slide::SplitLeftRight, "A...B"), (Slide::JoinLeftRight, ".AB..")] {
        assert_eq!(slid(&Grid::from_rows(&["A.B.."]).unwrap(), slide).to_rows(), [wanted]);
    }
}

#[test]
fn the_tiles_within_reach_are_those_that_a_path_joins() {
    for keys in ["AA#....", "AAAA#."] {
        for_all(200, stages(7, 6, keys), |stage| {
            let (tiles, all) = (Tiles::new(stage.layout.clone(), &stage), plain::tiles(&stage.layout));
            let mut rng = rng_for(0, Stream::Chance, 0);
            let mut joined = CellSet::empty(stage.layout.size());
            for &tile in &all {
                let mut found = Vec::new();
                tiles.find_joined(tile, &mut joined);
                joined.for_each(|other| found.push(other));
                let mut ends = (0..20).filter_map(|_| tiles.stumble_on_joined(Spot::of(tile), rng.random(), |_| true));
                assert!(ends.all(|end| found.contains(&end.pos())));
                if let Some(neighbours) = tiles.joined_if_shut_in(tile) {
                    assert_eq!(BTreeSet::from_iter(neighbours), BTreeSet::from_iter(found.iter().copied()));
                }
                let has_path = |&other: &Pos| other != tile && tiles.lanes().route(tile, other).is_some();
                assert_eq!(found, Vec::from_iter(all.iter().copied().filter(has_path)), "from {tile}");
            }
        });
    }
}

/// Plays a careless game, and compares its count at each move with a list made afresh.
fn check_careless_game(stage: &Stage, moves: usize) {
    let mut tiles = Tiles::new(stage.layout.clone(), stage);
    let mut game = Careless::new(tiles.clone(), &mut rng_for(0, Stream::Playtest, 0));
    for _ in 0..moves {
        let pairs: Vec<_> = tiles.pairs().collect();
        assert_eq!((game.choices(), game.left()), (pairs.len(), tiles.left()));
        let Some(pair) = game.pick().pair else { return assert_eq!(pairs, []) };
        assert!(pairs.contains(&pair));
        game.take(pair);
        tiles.take(pair, |_, _| {});
    }
}

#[test]
fn careless_play_keeps_count_of_the_pairs_on_offer() {
    for keys in ["AABBCCDDEE#..", "ABCD"] {
        for_all(300, stages(9, 7, keys), |stage| check_careless_game(&stage, usize::MAX));
    }
}

#[test]
fn careless_play_keeps_count_on_the_largest_board() {
    let mut rng = rng_for(0, Stream::Chance, 0);
    let layout = Grid::from_fn(Size::new(MAX_SIDE, MAX_SIDE), |_| rng.random_range('A'..='Z'));
    for slide in Slide::ALL {
        check_careless_game(&Stage { layout: layout.clone(), slide, ..Stage::default() }, 4);
    }
}

#[test]
fn the_pairs_on_offer_stay_right_as_tiles_go_and_slide() {
    for_all(300, stages(6, 5, "AABBC#."), |stage| {
        let mut tiles = Tiles::new(stage.layout.clone(), &stage);
        loop {
            let mut pairs: Vec<_> = tiles.pairs().collect();
            pairs.sort();
            assert_eq!(pairs, plain::pairs(tiles.cells(), &stage));
            let Some(&pair) = pairs.get(pairs.len() / 2) else { break };
            tiles.take(pair, |_, _| {});
        }
    });
}
