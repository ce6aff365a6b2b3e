//! Pairs the clauses of two programs that stand for each other.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Program;
use crate::dialect::clauses::Clause;
use crate::dialect::lex::Token;

/// What a token says. The kind of a string's quotes does not matter.
pub fn word<'a>(token: &Token<'a>) -> (bool, &'a str) {
    (token.is_literal(), if token.is_literal() { token.text.trim_matches(['"', '\'']) } else { token.text })
}

/// The same, with all of the program's own names alike.
pub fn shape<'a>(program: &Program, token: &Token<'a>) -> (bool, &'a str) {
    if program.names.own(*token).is_some() { (false, "") } else { word(token) }
}

/// The pairs of neighbouring tokens in a clause, by word and by shape, sorted.
fn fingerprint(program: &Program, clause: &Clause) -> Vec<u64> {
    let mut pairs = Vec::new();
    for head in clause.flattened().into_iter().map(|it| &it.head) {
        for (place, token) in head.iter().enumerate() {
            let before = place.checked_sub(1).map(|it| &head[it]);
            pairs.push(FxBuildHasher.hash_one((0, before.map(word), word(token))));
            pairs.push(FxBuildHasher.hash_one((1, before.map(|it| shape(program, it)), shape(program, token))));
        }
    }
    pairs.sort_unstable();
    pairs
}

fn shared(one: &[u64], other: &[u64]) -> usize {
    let (mut left, mut right, mut count) = (0, 0, 0);
    while let Some((a, b)) = one.get(left).zip(other.get(right)) {
        count += usize::from(a == b);
        left += usize::from(a <= b);
        right += usize::from(b <= a);
    }
    count
}

/// For each of the other's clauses, the place of the learner's that it stands for. Only definitions change their order.
pub fn partners(programs: [&Program; 2], own: &[Clause], others: &[Clause]) -> Vec<Option<usize>> {
    let [own_prints, other_prints] = [(programs[0], own), (programs[1], others)]
        .map(|(program, clauses)| clauses.iter().map(|it| fingerprint(program, it)).collect::<Vec<_>>());
    let size = |mine: usize, theirs: usize| own_prints[mine].len() + other_prints[theirs].len();
    let likeness = |mine: usize, theirs: usize| {
        let (one, other, shared) = (&own[mine], &others[theirs], shared(&own_prints[mine], &other_prints[theirs]));
        let is_of_a_kind = one.body.is_some() == other.body.is_some() && one.is_definition == other.is_definition;
        // A third of their pairs of tokens are shared.
        let is_alike = 6 * shared >= size(mine, theirs) || one.head.iter().map(word).eq(other.head.iter().map(word));
        if is_of_a_kind && is_alike { shared } else { 0 }
    };

    // The longest common subsequence, weighted by likeness.
    let in_order = |mine: usize, theirs: usize| if own[mine].is_definition { 0 } else { likeness(mine, theirs) };
    let mut best = vec![vec![0; others.len() + 1]; own.len() + 1];
    for mine in (0..own.len()).rev() {
        for theirs in (0..others.len()).rev() {
            let paired = in_order(mine, theirs) + best[mine + 1][theirs + 1];
            best[mine][theirs] = paired.max(best[mine + 1][theirs]).max(best[mine][theirs + 1]);
        }
    }
    let (mut partners, mut mine, mut theirs) = (vec![None; others.len()], 0, 0);
    while mine < own.len() && theirs < others.len() {
        let gain = in_order(mine, theirs);
        if gain > 0 && best[mine][theirs] == gain + best[mine + 1][theirs + 1] {
            partners[theirs] = Some(mine);
            (mine, theirs) = (mine + 1, theirs + 1);
        } else if best[mine][theirs] == best[mine + 1][theirs] {
            mine += 1;
        } else {
            theirs += 1;
        }
    }

    let mut definitions = Vec::new();
    for mine in (0..own.len()).filter(|&it| own[it].is_definition) {
        for (theirs, shared) in (0..others.len()).map(|it| (it, likeness(mine, it))).filter(|it| it.1 > 0) {
            definitions.push((std::cmp::Reverse(1000 * shared / size(mine, theirs)), mine, theirs));
        }
    }
    definitions.sort_unstable();
    for (_, mine, theirs) in definitions {
        if partners[theirs].is_none() && !partners.contains(&Some(mine)) {
            partners[theirs] = Some(mine);
        }
    }
    partners
}
