//! Checks what the judge claims, with the naive solver and the real `patch`.

use std::collections::HashMap;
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

/// A `departure` of a report, on the naive solver's boards.
pub struct Departure<'a> {
    kind: &'a str,
    problem: u64,
    start: Naive,
    /// Either is missing if a marble is not on a free cell of its own.
    from: Option<Naive>,
    got: Option<Naive>,
    /// The fewest tilts to each position that can be reached.
    depths: HashMap<Naive, usize>,
}

impl<'a> Departure<'a> {
    pub fn of(report: &'a Value) -> Option<Self> {
        let departure = &report["departure"];
        let start = Naive::parse(departure["board"].as_str()?);
        let placed = |position: &Value| {
            let cell = |colour: &str| serde_json::from_value(position[colour].clone()).ok();
            start.with_marbles(cell("red")?, cell("blue")?)
        };
        Some(Self {
            kind: departure["kind"].as_str().unwrap(),
            problem: report["problem"].as_u64().unwrap(),
            from: placed(&departure["from"]),
            got: placed(&departure["got"]),
            depths: start.depths(),
            start,
        })
    }

    pub fn board(&self) -> &Naive {
        &self.start
    }

    /// Whether the rules bear it out, given what the program prints on its board.
    pub fn is_borne_out_by(&self, output: &str) -> bool {
        let Some(from) = self.from.as_ref().filter(|from| self.depths.contains_key(from)) else { return false };
        let tilted = ['L', 'R', 'U', 'D'].map(|letter| from.tilt(letter));
        let is_illegal = self.got.is_none() || !tilted.contains(&self.got);
        let can_win = tilted.iter().flatten().any(Naive::is_won);

        // The answer stands on a line of its own, and after any debug prints.
        let count = output.lines().rev().find_map(|line| line.trim().parse::<i64>().ok());
        let claimed = count.and_then(|count| usize::try_from(count).ok()).filter(|&count| count > 0);
        let is_a_count = self.problem != 13459;
        let (fewest, tilts) = (self.fewest(), self.depths[from] + 1);
        let is_too_good = claimed.is_some() && (fewest.is_none() || is_a_count && claimed < fewest);
        let misses_the_win = fewest.is_some() && (claimed.is_none() || is_a_count && claimed > fewest);
        let loses_a_way = misses_the_win && self.is_on_a_shortest_win(from);
        match self.kind {
            "wrong-step" => is_illegal,
            "went-on-after-loss" => is_illegal && tilted.contains(&None),
            "missed-position" => loses_a_way && !can_win,
            "wrong-result" => loses_a_way || is_too_good && (can_win || !is_a_count || claimed == Some(tilts)),
            kind => panic!("{kind}"),
        }
    }

    /// Whether a search that took up these positions, after so many tilts each, came to `from` in good time,
    /// and to no next position of a shortest win.
    pub fn is_missed_by(&self, searched: &[(Naive, usize)]) -> bool {
        let is_in_time = |(position, tilts): &&(Naive, usize)| {
            self.depths.get(position) == Some(tilts) && self.is_on_a_shortest_win(position)
        };
        let in_time = || searched.iter().filter(is_in_time);
        let furthest = in_time().map(|(_, tilts)| *tilts).max();
        in_time().any(|(position, tilts)| Some(position) == self.from.as_ref() && Some(*tilts) == furthest)
    }

    fn fewest(&self) -> Option<usize> {
        self.start.solve().map(|path| path.len()).filter(|&tilts| tilts <= 10 || self.problem == 15653)
    }

    fn is_on_a_shortest_win(&self, position: &Naive) -> bool {
        position.solve().is_some_and(|rest| Some(self.depths[position] + rest.len()) == self.fewest())
    }
}
