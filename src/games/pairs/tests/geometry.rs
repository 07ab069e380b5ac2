use super::{plain, stages};
use crate::{
    engine::{Area, Grid, Pos, Size},
    games::{
        pairs::{MAX_SIDE, Motif, Slide, path::Lanes, tiles::Tiles},
        testing::for_all,
    },
};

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

#[test]
fn slides_close_every_gap_and_keep_the_order() {
    for_all(2000, stages(7, 7, "ABCDE#...."), |stage| {
        let mut cells = stage.layout.clone();
        stage.slide.apply(&mut cells, |_, _| {});
        assert_eq!(cells, plain::slid(&stage.layout, stage.slide));
    });
}

#[test]
fn of_an_odd_line_the_left_half_is_the_shorter() {
    for (slide, wanted) in [(Slide::SplitLeftRight, "A...B"), (Slide::JoinLeftRight, ".AB..")] {
        let mut cells = Grid::from_rows(&["A.B.."]).unwrap();
        slide.apply(&mut cells, |_, _| {});
        assert_eq!(cells.to_rows(), [wanted]);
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
