//! What a page's script is given. `types.d.ts` describes the same from its side.

use serde_json::{Value, json};

use crate::board::{Board, Cell, Direction, Square};
use crate::messages::Locale;
use crate::problem::LIMIT;
use crate::solve::graph::{Graph, Leads, Node};

/// More than any official board has.
const MAX_POSITIONS: usize = 4000;
/// How many of backtracking's tilts can be stepped through.
const MAX_TRACE: usize = 20_000;

/// `path` is the shortest solution, or empty if there is none.
pub fn of(locale: Locale, board: &Board, path: &[Direction]) -> Value {
    let (graph, searches) = match Graph::of(board, MAX_POSITIONS) {
        Some(graph) => {
            let searches = searches(&graph, path.len().max(LIMIT));
            (graph, searches)
        }
        None => (Graph::along(board, path), Value::Null),
    };
    let number = |square: &Square| usize::from(square.row) * board.cols() + usize::from(square.col);
    let node = |(node, needed): (&Node, Option<usize>)| {
        let tilts = node.tilts.each_ref().map(|edge| {
            let to = match edge.as_ref()?.leads {
                Leads::To(next) => json!(next),
                Leads::Won => json!("won"),
                Leads::Lost => json!("lost"),
            };
            Some(json!({ "to": to, "ends": edge.as_ref()?.ends.iter().map(number).collect::<Vec<_>>() }))
        });
        let cells: Vec<usize> = node.position.iter().map(|marble| number(&marble.square)).collect();
        let colours: String = node.position.iter().map(|marble| marble.colour.letter()).collect();
        json!({ "cells": cells, "colours": colours, "needed": needed, "tilts": tilts })
    };
    json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "ground": board.grid_with(&[]).cells.into_iter().map(Cell::letter).collect::<String>(),
        "nodes": graph.0.iter().zip(graph.tilts_needed()).map(node).collect::<Vec<_>>(),
        "solution": path.iter().map(|&direction| direction as u8).collect::<Vec<_>>(),
        "searches": searches,
        "maxPositions": MAX_POSITIONS,
        "words": locale.templates("page-"),
    })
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
