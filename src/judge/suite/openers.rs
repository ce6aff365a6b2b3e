//! Chooses the openers: a greedy cover of the modelled mistakes, weighted by cost.

use std::collections::HashMap;

use rayon::prelude::*;

use super::coverage::{Target, answered};
use crate::board::{Board, Direction, Tilt};
use crate::judge::sketch::inside;
use crate::problem::{LIMIT, Problem};

/// How many tilts a search of every sequence makes.
fn unpruned_tilts(board: &Board) -> u64 {
    let (mut layer, mut tilts) = (HashMap::from([(board.clone(), 1)]), 0);
    for _ in 0..LIMIT {
        for (position, ways) in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                tilts += ways;
                if let Tilt::Continues(next) = position.tilt(direction) {
                    *layer.entry(next).or_default() += ways;
                }
            }
        }
    }
    tilts
}

#[test]
fn the_openers_are_the_greedy_cover() {
    let suite = answered(super::boards(Problem::Fewest));
    let costs: Vec<u64> = suite.iter().map(|(board, _)| unpruned_tilts(board)).collect();
    let catchers = |target: &Target| suite.iter().map(|(board, fewest)| target.is_caught_by(board, *fewest)).collect();
    let mut open: Vec<Vec<bool>> = Target::all(Problem::Fewest).par_iter().map(catchers).collect();
    let mut text = String::new();
    while !open.is_empty() {
        let gain = |index: usize| open.iter().filter(|catchers| catchers[index]).count() as u64;
        let best = (0..suite.len()).rev().max_by_key(|&index| (gain(index) << 32) / costs[index]).unwrap();
        open.retain(|catchers| !catchers[best]);
        text.extend([&inside(&suite[best].0), "\n"]);
    }
    if std::env::var_os("MARBLES_RECORD").is_some() {
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/judge/suite/openers.txt"), &text).unwrap();
    } else {
        assert_eq!(include_str!("openers.txt"), text, "MARBLES_RECORD=1 rewrites the file");
    }
    let least = costs.iter().min().copied();
    assert!(super::cheapest().iter().all(|board| Some(unpruned_tilts(board)) == least));
}
