//! Checks what the judge claims, with the naive solver and the real `patch`.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::naive::Naive;

/// Whether `patch` applies the diff, writing the result to `output`.
pub fn patched(original: &Path, diff: &[u8], output: &Path) -> bool {
    let mut patch =
        Command::new("patch").arg("--silent").arg("-o").args([output, original]).stdin(Stdio::piped()).spawn().unwrap();
    patch.stdin.take().unwrap().write_all(diff).unwrap();
    patch.wait().unwrap().success()
}

/// Whether the rules bear out what a `departure` says of its positions.
pub fn is_true_departure(departure: &Value) -> bool {
    let board = Naive::parse(departure["board"].as_str().unwrap());
    let placed = |position: &Value| {
        let mut cells: Vec<u8> =
            board.cells.iter().map(|cell| if b"RB".contains(cell) { b'.' } else { *cell }).collect();
        for (colour, letter) in [("red", b'R'), ("blue", b'B')] {
            let [row, col] = [0, 1].map(|axis| position[colour][axis].as_u64().and_then(|it| usize::try_from(it).ok()));
            *cells.get_mut(row? * board.cols + col?).filter(|cell| **cell == b'.')? = letter;
        }
        Some(Naive { cols: board.cols, cells })
    };
    let Some(from) = placed(&departure["from"]) else { return false };
    let (got, tilted) = (placed(&departure["got"]), ['L', 'R', 'U', 'D'].map(|letter| from.tilt(letter)));
    let is_illegal = got.is_none() || !tilted.contains(&got);
    match departure["kind"].as_str().unwrap() {
        "wrong-step" => is_illegal,
        "went-on-after-loss" => is_illegal && tilted.contains(&None),
        "missed-position" => from.solve().is_some_and(|path| path.len() > 1),
        kind => kind == "wrong-result",
    }
}
