//! Which lines of a right program are its tilt and which its search, and what its runs show of their form.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::run::Run;
use crate::board::Direction;
use crate::dialect::idioms::copies_a_grid;
use crate::dialect::{Kind, Node, Outline};

#[derive(Clone, Debug)]
pub struct Parts {
    pub tilt: Vec<RangeInclusive<usize>>,
    pub search: Vec<RangeInclusive<usize>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Remark {
    /// Each direction rolls in loops of its own, the first of which are on these lines.
    FourTilts([usize; 4]),
    /// This line runs for every position that is searched.
    CopiesGrid(usize),
}

/// For each tilt, its direction and the innermost loops in which it looks at cells.
fn rolls(run: &Run) -> impl Iterator<Item = (Option<Direction>, BTreeSet<usize>)> {
    run.search.tilts.iter().map(|tilt| {
        let loop_of = |step: usize| {
            let mut own = run.trace.lineage(step).take_while(|&it| it > tilt.steps.start);
            own.find(|&it| run.trace.statement(it).kind.is_loop()).and_then(|it| run.trace.statement(it).number)
        };
        (tilt.direction, tilt.looks.iter().filter_map(|look| loop_of(look.step)).collect())
    })
}

impl Parts {
    pub(super) fn of(outline: &Outline, run: &Run) -> Option<Self> {
        let handing = (0..run.search.tilts.len()).find_map(|tilt| run.handing(tilt))?;
        let hand = outline.statement(run.trace.statement(handing).number?);
        let home = hand.function().or_else(|| hand.governors().filter(|it| it.kind().is_loop()).last())?;

        let rolls: BTreeSet<usize> = rolls(run).flat_map(|(_, rolls)| rolls).collect();
        let rolls: Vec<Node> = rolls.into_iter().map(|it| outline.statement(it)).collect();
        let mut functions: Vec<Node> = Vec::new();
        let is_tilting = |node: Node, functions: &[Node]| {
            node.descendants().any(|it| rolls.contains(&it) || it.called().is_some_and(|it| functions.contains(&it)))
        };
        // What calls the search, or holds it, is no part of the tilt.
        let is_apart = |it: &Node| !it.holds(home) && it.descendants().all(|it| it.called() != Some(home));
        while let Some(next) = (outline.all(Kind::Function).filter(is_apart))
            .find(|it| !functions.contains(it) && is_tilting(*it, &functions))
        {
            functions.push(next);
        }

        let mut tilt: BTreeSet<usize> = functions.iter().flat_map(|it| it.line()..=it.last_line()).collect();
        // In the search itself, it is all from the first roll to what hands the result on.
        for within in std::iter::once(hand).chain(hand.governors()) {
            let before = within.siblings().into_iter().take_while(|it| *it != within);
            let mut own: Vec<Node> = before.skip_while(|it| !is_tilting(*it, &functions)).collect();
            // What is made of a win, a loss or a seen position is the search's.
            while own.pop_if(|it| it.descendants().any(Node::is_jump) && !is_tilting(*it, &functions)).is_some() {}
            let is_the_tilts = own.len() > 1 || own.iter().any(|it| rolls.iter().any(|roll| it.holds(*roll)));
            if let (Some(first), Some(last), true) = (own.first(), own.last(), is_the_tilts) {
                tilt.extend(first.line()..=last.last_line());
            }
        }
        let searching: BTreeSet<usize> = (home.line()..=home.last_line()).filter(|it| !tilt.contains(it)).collect();
        let has_every_roll = rolls.iter().all(|roll| tilt.contains(&roll.line()));
        (has_every_roll && searching.contains(&hand.line()))
            .then(|| Self { tilt: runs(outline, &tilt), search: runs(outline, &searching) })
    }
}

/// Lines as stretches, which run on across blank lines.
fn runs(outline: &Outline, lines: &BTreeSet<usize>) -> Vec<RangeInclusive<usize>> {
    let texts: Vec<&str> = outline.text.lines().collect();
    let is_blank = |line: usize| texts.get(line - 1).is_none_or(|it| it.trim().is_empty());
    let lines: Vec<usize> = lines.iter().copied().filter(|&line| !is_blank(line)).collect();
    lines.chunk_by(|one, next| (one + 1..*next).all(is_blank)).map(|run| run[0]..=run[run.len() - 1]).collect()
}

pub fn remarks(outline: &Outline, run: &Run) -> Vec<Remark> {
    let of_direction = |direction| -> BTreeSet<usize> {
        rolls(run).filter(|it| it.0 == Some(direction)).flat_map(|(_, rolls)| rolls).collect()
    };
    let own = Direction::ALL.map(of_direction);
    let is_its_alone = |roll: &&usize| own.iter().filter(|it| it.contains(roll)).count() == 1;
    let firsts = own.iter().filter_map(|it| it.iter().find(is_its_alone));
    let mut firsts: Vec<usize> = firsts.map(|&it| outline.statement(it).line()).collect();
    firsts.sort_unstable();
    let four = firsts.try_into().ok().map(Remark::FourTilts);

    let visits = run.search.tilts.iter().enumerate().filter(|(number, it)| it.visit == *number).count();
    let searching = run.search.tilts.first().map_or(0, |it| it.steps.start)..run.trace.steps.len();
    let runs_for_each = |statement: &Node| {
        searching.clone().filter(|&it| run.trace.statement(it).number == statement.number()).count() + 1
            >= visits.max(3)
    };
    let copying = outline.statements().filter(|it| copies_a_grid(*it)).find(runs_for_each);
    four.into_iter().chain(copying.map(|it| Remark::CopiesGrid(it.line()))).collect()
}
