//! Joins the needed changes into faults.

use super::{Changes, Cut};

/// Each group's changes are in order, and so are the groups.
pub fn grouped(changes: &Changes, cut: &Cut) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &change in &cut.needed {
        let is_linked =
            |group: &Vec<usize>| group.iter().any(|&earlier| belong_together(changes, cut, earlier, change));
        let mut joined: Vec<usize> =
            groups.extract_if(.., |group| is_linked(group)).flatten().chain([change]).collect();
        joined.sort_unstable();
        groups.push(joined);
    }
    groups.sort_unstable();
    groups
}

fn belong_together(changes: &Changes, cut: &Cut, earlier: usize, later: usize) -> bool {
    let (one, other) = (&changes.differences[earlier], &changes.differences[later]);
    let is_a_move = one.words[0] == other.words[1] && one.words[1] == other.words[0];
    let supports = |one: usize, other: usize| cut.supporting.contains(&one) && changes.serves(one, other);
    changes.adjoin(earlier, later)
        || is_a_move
        || one.words == other.words
        || !one.writes.is_disjoint(&other.writes)
        || supports(earlier, later)
        || supports(later, earlier)
}
