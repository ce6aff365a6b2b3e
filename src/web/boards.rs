//! Reading, tilting, solving and making boards for the site.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::link::{self, Damage};
use super::paste::Paste;
use super::{levels, to_script};
use crate::board::{Board, Direction, MAX_SIDE, MIN_SIDE, Tilt};
use crate::generate::{Goal, Order, Supply};
use crate::messages::{self, Locale, say};
use crate::problem::{Breach, Problem};
use crate::solve::graph::Graph;
use crate::solve::{Outcome, Solver};
use crate::view::page::data;
use crate::view::{answer, notice, plain};

/// What a phone can spare for one search.
const SEARCH_MEMORY: usize = 512 << 20;
const ATTEMPTS: u64 = 64;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PastedBoards {
    boards: Vec<String>,
    errors: Vec<String>,
    /// How many more boards cannot be read.
    more_errors: usize,
    /// There are more boards.
    is_cut: bool,
}

#[derive(Serialize, Tsify)]
struct Tilted {
    /// The next board, or `won` or `lost`.
    to: String,
    ends: Vec<usize>,
}

/// The fewest tilts that win from a position, and the first of them.
#[derive(Serialize, Tsify)]
struct Advice {
    #[tsify(type = r#"number | "never" | "unknown""#)]
    needed: Needed,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<u8>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Needed {
    Never,
    Unknown,
    #[serde(untagged)]
    Tilts(usize),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Answer {
    sentence: String,
    is_solved: bool,
    /// Each problem's number and output, for a board within their constraints.
    outputs: Vec<(u32, String)>,
}

fn clean(board: &str) -> Board {
    board.parse().expect("the site passes on only what the engine gave it")
}

fn solve(board: &Board) -> Outcome {
    Solver::new().max_memory(SEARCH_MEMORY).solve(board)
}

/// The first boards in a paste, and an error for each that cannot be read.
#[wasm_bindgen(js_name = readBoards, unchecked_return_type = "PastedBoards")]
pub fn read_boards(locale: &str, text: &str) -> JsValue {
    let locale = Locale::of_tag(locale);
    let Paste { boards, errors, more_errors, is_cut } = Paste::of(text);
    let worded = |error| plain(&notice::read_error(locale, &say!(locale, "pasted"), error));
    to_script(&PastedBoards {
        boards: boards.iter().map(Board::to_string).collect(),
        errors: errors.iter().map(worded).collect(),
        more_errors,
        is_cut,
    })
}

#[wasm_bindgen(js_name = sideLimits)]
pub fn side_limits() -> Vec<usize> {
    vec![MIN_SIDE, MAX_SIDE]
}

#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(board: &str) -> String {
    link::to(&clean(board))
}

#[wasm_bindgen(js_name = boardInLink)]
pub fn board_in_link(locale: &str, fragment: &str) -> Result<String, String> {
    let locale = Locale::of_tag(locale);
    link::board_in(fragment).map(|board| board.to_string()).map_err(|damage| match damage {
        Damage::Newer => say!(locale, "link-newer"),
        Damage::CutShort => say!(locale, "link-cut-short"),
        Damage::Changed => say!(locale, "link-changed"),
    })
}

/// A board's ground, and its start as the only position.
#[wasm_bindgen(unchecked_return_type = "Game")]
pub fn start(board: &str) -> JsValue {
    let board = clean(board);
    to_script(&data::game(&board, &Graph::along(&board, &[])))
}

#[wasm_bindgen(unchecked_return_type = "Tilted")]
pub fn tilt(board: &str, direction: usize) -> JsValue {
    let (board, direction) = (clean(board), Direction::ALL[direction]);
    let to = match board.tilt(direction) {
        Tilt::Continues(next) => next.to_string(),
        Tilt::Won => "won".into(),
        Tilt::Lost => "lost".into(),
    };
    to_script(&Tilted { to, ends: data::cells(&board, board.roll(&board.position(), direction).ends()) })
}

#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(board: &str) -> JsValue {
    to_script(&match solve(&clean(board)) {
        Outcome::Solved(path) => Advice { needed: Needed::Tilts(path.len()), direction: Some(path[0] as u8) },
        Outcome::OutOfBudget => Advice { needed: Needed::Unknown, direction: None },
        Outcome::Unsolvable | Outcome::OverLimit => Advice { needed: Needed::Never, direction: None },
    })
}

#[wasm_bindgen(unchecked_return_type = "Study")]
pub fn study(board: &str) -> JsValue {
    let board = clean(board);
    to_script(&data::study(&board, &solve(&board)))
}

/// The answer in words, and as each problem would have it printed.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn answer(locale: &str, board: &str) -> JsValue {
    let board = clean(board);
    let outcome = solve(&board);
    let problems = Problem::ALL.into_iter().filter(|_| Breach::of(&board).is_none());
    let outputs = problems.map(|it| (it.number(), it.answer(&it.solver().solve(&board)))).collect();
    let sentence = answer::sentence(Locale::of_tag(locale), &outcome, None);
    to_script(&Answer { sentence, is_solved: outcome.path().is_some(), outputs })
}

/// The board that `marbles gen --rows R --cols C --tilts T --seed S` gives.
#[wasm_bindgen]
pub fn generate(locale: &str, rows: usize, cols: usize, tilts: usize, seed: u32) -> Result<String, String> {
    let locale = Locale::of_tag(locale);
    let goal = Goal::Solvable { tilts: tilts..=tilts, unique: false, needs_blue: false };
    let order = Order { rows: rows..=rows, cols: cols..=cols, walls: None, reds: 1, blues: 1, goal };
    let supply = Supply::new(order, 1, || seed.into()).map_err(|reason| messages::impossible(locale, reason))?;
    supply.first_within(ATTEMPTS).map(|board| board.to_string()).ok_or_else(|| say!(locale, "gen-none-found"))
}

/// The tilts that each level takes.
#[wasm_bindgen]
pub fn ladder() -> Vec<usize> {
    levels::ladder()
}

#[wasm_bindgen]
pub fn level(tilts: usize) -> Option<String> {
    levels::board(tilts).map(|board| board.to_string())
}
