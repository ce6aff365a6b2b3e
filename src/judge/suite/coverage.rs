//! How often the suite catches each mistake, beside as many uniform random boards.

use std::collections::BTreeMap;

use rand::RngExt;
use rayon::prelude::*;

use crate::board::{Board, Size};
use crate::judge::model::{Model, Prediction, SearchVariant, Switch, Variant};
use crate::judge::{Directions, Mistake};
use crate::layout::Layout;
use crate::problem::{LIMIT, Problem};
use crate::random;

/// A model with one mistake, in a problem.
pub struct Target {
    pub problem: Problem,
    pub model: Model,
}

impl Target {
    /// Every form of every mistake, in every order of directions, that can change an output.
    pub fn all(problem: Problem) -> Vec<Self> {
        let limit = problem.most_tilts();
        let can_show = |switch: &Switch| match switch.variant {
            Variant::Search(SearchVariant::AnyLength | SearchVariant::LeakyLimit) => false,
            Variant::Search(SearchVariant::Miscount(_)) => problem != Problem::Winnable,
            Variant::Search(_) | Variant::Tilt(_) => true,
        };
        let switches = Switch::all(limit, &[9, 11, 12, usize::MAX]).into_iter().filter(can_show);
        switches
            .flat_map(|switch| Model::in_every_order(limit, &[switch]))
            .map(|model| Self { problem, model })
            .collect()
    }

    /// `fewest` is the board's answer with no limit.
    pub fn is_caught_by(&self, board: &Board, fewest: Option<usize>) -> bool {
        let printed = match self.model.predict(board) {
            Prediction::Win { least, .. } => Some(least),
            Prediction::NoWin(_) => None,
            Prediction::MayWin(_) | Prediction::Unknown => return false,
        };
        let right = fewest.filter(|&tilts| tilts <= self.problem.most_tilts());
        self.problem.number_for(printed) != self.problem.number_for(right)
    }

    fn catches(&self, boards: &[(Board, Option<usize>)]) -> usize {
        boards.iter().filter(|(board, fewest)| self.is_caught_by(board, *fewest)).count()
    }
}

pub fn answered(boards: impl IntoIterator<Item = Board>) -> Vec<(Board, Option<usize>)> {
    let mut solver = Problem::Unlimited.solver();
    boards.into_iter().map(|board| (board.clone(), solver.solve(&board).tilts())).collect()
}

fn suite(problem: Problem) -> Vec<(Board, Option<usize>)> {
    answered(super::boards(problem))
}

/// Any shape alike, with a quarter of the inside walled.
fn uniform(count: usize) -> Vec<(Board, Option<usize>)> {
    let (sizes, mut random) = (Size::official().collect::<Vec<_>>(), random::stream(1, 0));
    answered((0..count).map(|_| {
        let size = sizes[random.random_range(0..sizes.len())];
        let layout = Layout::random(size, size.area() / 4, &mut random);
        let red = random::member(layout.floor(), &mut random);
        layout.with_marbles(red, random::member(layout.floor() ^ red, &mut random))
    }))
}

#[test]
fn every_form_of_every_mistake_is_caught_five_times() {
    for problem in [Problem::Winnable, Problem::Fewest, Problem::Unlimited] {
        let suite = suite(problem);
        assert!(suite.len() <= 300 && Size::official().all(|size| suite.iter().any(|it| Size::of(&it.0) == size)));
        let missed = Target::all(problem).into_par_iter().filter(|it| it.catches(&suite) < 5);
        assert_eq!(missed.map(|it| format!("{problem:?} {:?}", it.model.switches)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_table_in_the_docs_is_current() {
    const DRAWS: usize = 20;
    let suite = suite(Problem::Fewest);
    let uniform = uniform(DRAWS * suite.len());
    let targets = Target::all(Problem::Fewest);
    let counts: Vec<_> = targets.par_iter().map(|it| (it.catches(&suite), 10 * it.catches(&uniform) / DRAWS)).collect();

    let mut rows = BTreeMap::<_, [Option<(usize, usize)>; 2]>::new();
    for (target, (by_suite, by_chance)) in targets.iter().zip(counts) {
        let Switch { mistake, directions, .. } = target.model.switches[0];
        let least = &mut rows.entry(mistake).or_default()[usize::from(directions != Directions::ALL)];
        *least = Some(least.map_or((by_suite, by_chance), |it| (it.0.min(by_suite), it.1.min(by_chance))));
    }
    let mut add = |mistake, shows: fn(&(Board, Option<usize>)) -> bool| {
        let [by_suite, by_chance] = [&suite, &uniform].map(|boards| boards.iter().filter(|it| shows(it)).count());
        rows.insert(mistake, [Some((by_suite, 10 * by_chance / DRAWS)), None]);
    };
    add(Mistake::WrongNoSolutionOutput, |it| it.1.is_none_or(|tilts| tilts > LIMIT));
    add(Mistake::RowsColumnsSwapped, |it| it.0.rows() != it.0.cols());

    let cells = |least: Option<(usize, usize)>| {
        least.map_or("– | –".into(), |it| format!("{} | {}.{}", it.0, it.1 / 10, it.1 % 10))
    };
    let lines: Vec<String> = rows
        .into_iter()
        .map(|(mistake, [all, some])| format!("| `{}` | {} | {} |\n", mistake.id(), cells(all), cells(some)))
        .collect();
    let (page, size) = (include_str!("../../../docs/suite.md"), format!("{} boards", suite.len()));
    assert!(page.contains(&lines.concat()) && page.contains(&size), "{size}\n{}", lines.concat());
}
