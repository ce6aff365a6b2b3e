//! Undoes a consistent renaming.

use std::collections::{BTreeMap, HashMap};

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Program;
use super::align::{partners, shape};
use crate::dialect::clauses::Clause;
use crate::dialect::{Splices, Symbol};

/// How often each of the other's symbols stands where the learner has a name.
type Votes<'a> = BTreeMap<(Symbol<'a>, &'a str), usize>;

/// The other program with the learner's names. It does just what it did, since no two of its symbols come to clash.
pub fn renamed<'a>(own: &Program<'a>, other: &Program<'a>) -> String {
    let mut votes = Votes::new();
    count_votes([own, other], &own.clauses, &other.clauses, &mut votes);
    let mut votes = Vec::from_iter(votes);
    votes.sort_by_key(|&((symbol, name), count)| (std::cmp::Reverse(count), symbol.text != name));

    let scopes = &other.names.scopes;
    let mut symbols: Vec<Symbol> = scopes.keys().copied().collect();
    symbols.sort_unstable();
    let fixed = symbols.iter().filter(|it| !other.names.defines(it.text));
    let mut names: HashMap<Symbol, String> = fixed.map(|&it| (it, it.text.to_owned())).collect();
    let mut offer = |symbol: Symbol<'a>, name: String| {
        let meets = |it: &Symbol<'a>| it.scope.or(symbol.scope).is_none() || !scopes[it].is_disjoint(&scopes[&symbol]);
        if !names.iter().any(|(it, taken)| *taken == name && meets(it)) {
            names.entry(symbol).or_insert(name);
        }
        names.contains_key(&symbol)
    };
    for ((symbol, name), _) in votes {
        offer(symbol, name.into());
    }
    for symbol in symbols {
        let mut name = symbol.text.to_owned();
        while !offer(symbol, name.clone()) {
            name.push('2');
        }
    }

    let splices = other.tokens.iter().filter_map(|&it| Some((it.range(), names[&other.names.own(it)?].clone())));
    Splices(splices.collect()).apply(other.text)
}

fn count_votes<'a>(programs: [&Program<'a>; 2], own: &[Clause<'a>], others: &[Clause<'a>], votes: &mut Votes<'a>) {
    for (other, partner) in others.iter().zip(partners(programs, own, others)) {
        let Some(mine) = partner.map(|it| &own[it]) else { continue };
        let [before, after] = [(programs[0], mine), (programs[1], other)]
            .map(|(program, clause)| clause.head.iter().map(|it| shape(program, it)).collect::<Vec<_>>());
        for op in capture_diff_slices(Algorithm::Myers, &before, &after).iter().filter(|it| it.tag() == DiffTag::Equal)
        {
            for (name, token) in mine.head[op.old_range()].iter().zip(&other.head[op.new_range()]) {
                if let Some(symbol) = programs[1].names.own(*token) {
                    // A statement that is otherwise the same says more than one that was changed.
                    *votes.entry((symbol, name.text)).or_default() += if before == after { 2 } else { 1 };
                }
            }
        }
        count_votes(programs, mine.inner(), other.inner(), votes);
    }
}
