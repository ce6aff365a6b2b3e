//! What a page's script is given. `types.d.ts` describes the same from its side.

use serde_json::{Value, json};

use crate::board::{Board, Cell, Square};
use crate::problem::LIMIT;
use crate::solve::Outcome;
use crate::solve::graph::{Graph, Leads, Node};

/// More than any official board has.
const MAX_POSITIONS: usize = 4000;
/// How many of backtracking's tilts can be stepped through.
const MAX_TRACE: usize = 20_000;

/// A board with its solution and its searches. `outcome` is that of a search with no limit.
pub fn study(board: &Board, outcome: &Outcome) -> Value {
    let path = outcome.path().map_or(&[][..], |path| path);
    let whole = Graph::of(board, MAX_POSITIONS);
    let searches = whole.as_ref().map(|graph| searches(graph, path.len().max(LIMIT)));
    let mut study = game(board, &whole.unwrap_or_else(|| Graph::along(board, path)));
    study["solution"] = path.iter().map(|&direction| direction as u8).collect();
    study["isOutOfBudget"] = (*outcome == Outcome::OutOfBudget).into();
    study["searches"] = searches.into();
    study["maxPositions"] = MAX_POSITIONS.into();
    study
}

pub fn game(board: &Board, graph: &Graph) -> Value {
    let node = |(node, needed): (&Node, Option<usize>)| {
        let tilts = node.tilts.each_ref().map(|edge| {
            let edge = edge.as_ref()?;
            let to = match edge.leads {
                Leads::To(next) => json!(next),
                Leads::Won => json!("won"),
                Leads::Lost => json!("lost"),
            };
            Some(json!({ "to": to, "ends": cells(board, edge.ends.iter().copied()) }))
        });
        let cells = cells(board, node.position.iter().map(|marble| marble.square));
        let colours: String = node.position.iter().map(|marble| marble.colour.letter()).collect();
        json!({ "cells": cells, "colours": colours, "needed": needed, "tilts": tilts })
    };
    json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "ground": board.grid_with(&[]).cells.into_iter().map(Cell::letter).collect::<String>(),
        "nodes": graph.0.iter().zip(graph.tilts_needed()).map(node).collect::<Vec<_>>(),
    })
}

pub fn cells(board: &Board, squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
    squares.into_iter().map(|square| usize::from(square.row) * board.cols() + usize::from(square.col)).collect()
}

fn searches(graph: &Graph, limit: usize) -> Value {
    let trace = graph.backtrack(limit, MAX_TRACE);
    json!({
        "limit": limit,
        "breadthFirst": graph.breadth_first(),
        "backtrack": trace.examined,
        "gaveUp": trace.is_out_of_budget,
        // Past this a script's numbers are no longer exact.
        "unpruned": Some(graph.unpruned(limit)).filter(|&count| count < 1 << 53),
        "trace": trace.tilts.iter().map(|&(node, direction)| [node, direction as usize]).collect::<Vec<_>>(),
        "isTraceWhole": trace.tilts.len() < MAX_TRACE,
    })
}
