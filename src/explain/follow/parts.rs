//! Which lines of a right program are its tilt and which its search, and what its runs show of their form.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::search::Search;
use super::tilts::Tilts;
use crate::dialect::{Kind, Node, Outline, Role};

/// What copies a grid, or one row of it, in some language.
const COPYING: [&str; 8] = ["deepcopy(", "memcpy(", "arraycopy(", "copyOf(", ".clone(", "[:]", ".slice(", "[..."];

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

/// The last of these statements that puts a position or makes a recursive call.
pub fn handing_on<'o>(outline: &'o Outline, trail: &[usize]) -> Option<Node<'o>> {
    let recursive = outline.recursive_functions();
    let hands_on = |it: Node| it.is_put() || it.called().is_some_and(|it| recursive.contains(&it));
    let latest_first = || trail.iter().rev().map(|&it| outline.statement(it));
    // A queue in an array is put into by a plain assignment, which is the last thing before the step.
    let is_stored = |it: &Node| it.own_nodes().into_iter().filter_map(Node::target).any(|it| it.kind() == Kind::Index);
    let stored = latest_first().next().filter(is_stored);
    stored.or_else(|| latest_first().find(|it| it.own_nodes().into_iter().any(hands_on)))
}

impl Parts {
    pub(super) fn of(outline: &Outline, search: &Search, tilts: &Tilts) -> Option<Self> {
        let first = search.visits.iter().find(|visit| !visit.steps.is_empty())?;
        let hand = handing_on(outline, &first.trail[..first.steps[0].trail.end])?;
        let home = hand.function().or_else(|| hand.governors().filter(|it| it.kind().is_loop()).last())?;

        let rolls: Vec<Node> = tilts.rolls.iter().map(|&it| outline.statement(it)).collect();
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

pub fn remarks(outline: &Outline, search: &Search, tilts: &Tilts) -> Vec<Remark> {
    let four = tilts.four_copies(search).map(|rolls| Remark::FourTilts(rolls.map(|it| outline.statement(it).line())));
    let searched = search.visits.iter().zip(&tilts.of_visits).enumerate();
    let searched = searched.filter(|(number, (_, tilts))| !tilts.is_empty() && *number != search.last);
    let trails = searched.map(|(_, (visit, _))| visit.trail.iter().copied().collect::<BTreeSet<_>>());
    let in_every_visit = trails.reduce(|all, next| &all & &next).unwrap_or_default();
    let copying = in_every_visit.into_iter().map(|it| outline.statement(it)).find(|it| copies_a_grid(*it));
    four.into_iter().chain(copying.map(|it| Remark::CopiesGrid(it.line()))).collect()
}

fn copies_a_grid(statement: Node) -> bool {
    if !matches!(statement.kind(), Kind::Simple | Kind::Declaration) {
        return false;
    }
    let subscripts = |cell: Node<'_>| {
        let (row, col) = cell.index()?;
        Some([row.index()?.1, col].map(|it| it.text().to_owned()))
    };
    let is_cell_by_cell = statement.own_nodes().into_iter().any(|it| {
        let [to, from] = [it.target(), it.part(Role::Value)].map(|side| side.and_then(subscripts));
        let loops = statement.governors().filter(|it| it.kind().is_loop()).count();
        it.kind() == Kind::Assignment && to.is_some() && to == from && loops > 1
    });
    let is_a_grid = |name: &&str| {
        statement.outline().all(Kind::Binary).chain(statement.outline().all(Kind::Assignment)).any(|it| {
            let is_its_cell =
                |it: &Node| subscripts(*it).is_some() && it.variable().is_some_and(|it| it.text() == *name);
            let is_a_letter = |it: &Node| matches!(it.quoted(), Some("#" | "." | "O" | "R" | "B"));
            it.operands().iter().any(is_its_cell) && it.operands().iter().any(is_a_letter)
        })
    };
    is_cell_by_cell || COPYING.iter().any(|it| statement.text().contains(it)) && statement.reads().iter().any(is_a_grid)
}
