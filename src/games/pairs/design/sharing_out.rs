//! Shares a list's pairs out among stages, so that no two pairs of a stage have a face alike.
//!
//! Pairs that share a face are placed first, each as near to its place in the list as it can be. The others fill up the
//! stages in their order.

use rustc_hash::FxHashMap;

pub const PAIRS_TO_A_STAGE: usize = 12;

/// The pairs of each stage and those that found no stage, by their places in the list.
pub fn share_out(pairs: &[(String, String)], most_stages: usize) -> (Vec<Vec<usize>>, Vec<usize>) {
    let look = |face: &str| Vec::from_iter(face.split_whitespace()).join(" ").to_lowercase();
    let looks = Vec::from_iter(pairs.iter().map(|(one, other)| [look(one), look(other)]));
    let mut uses = FxHashMap::<&str, usize>::default();
    for [one, other] in &looks {
        *uses.entry(one).or_default() += 1;
        *uses.entry(other).or_default() += usize::from(one != other);
    }
    let sharers = |pair: usize| looks[pair].iter().map(|look| uses[look.as_str()]).max().unwrap_or(1);
    let needed = uses.values().copied().max().unwrap_or(0).max(pairs.len().div_ceil(PAIRS_TO_A_STAGE));
    let count = needed.min(most_stages).max(1);
    let start = |stage: usize| (pairs.len() * stage).div_ceil(count);
    let (mut stages, mut unplaced) = (vec![Vec::<usize>::new(); count], Vec::new());
    let mut waiting = Vec::from_iter(0..pairs.len());
    waiting.sort_by_cached_key(|&pair| std::cmp::Reverse(sharers(pair)));
    for pair in waiting {
        let home = if sharers(pair) > 1 { pair * count / pairs.len() } else { 0 };
        let is_alike = |&other: &usize| looks[other].iter().any(|look| looks[pair].contains(look));
        let has_room = |&stage: &usize| stages[stage].len() < PAIRS_TO_A_STAGE && !stages[stage].iter().any(is_alike);
        let has_its_share = |stage: usize| stages[stage].len() >= start(stage + 1) - start(stage);
        match (0..stages.len()).filter(has_room).min_by_key(|&stage| (has_its_share(stage), stage.abs_diff(home))) {
            Some(stage) => stages[stage].push(pair),
            None if stages.len() < most_stages => stages.push(vec![pair]),
            None => unplaced.push(pair),
        }
    }
    stages.retain(|stage| !stage.is_empty());
    unplaced.sort_unstable();
    (stages, unplaced)
}
