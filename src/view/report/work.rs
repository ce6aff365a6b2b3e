//! After "accepted": the program's search beside breadth-first search, and the way from one to the other.

use std::ops::RangeInclusive;

use similar::{ChangeTag, TextDiff};

use super::Block;
use super::compose::Composer;
use super::fault::frame;
use crate::board::Path;
use crate::course::Work;
use crate::explain::{Effort, Remark};
use crate::messages::{Locale, judge as words, say};
use crate::trace::{Position, Spots};
use crate::view::board::{self, Frame};

impl Composer<'_> {
    pub(super) fn work(&mut self, work: &Work) {
        let locale = self.locale;
        let spent = work.slowest.map(|slowest| {
            let time = words::time(locale, slowest);
            Block::Paragraph(work.most_memory.map_or_else(
                || say!(locale, "work-time", time = &time),
                |bytes| say!(locale, "work-time-and-memory", time = &time, mib = bytes.div_ceil(1 << 20)),
            ))
        });
        let Some(effort) = &work.effort else {
            let way = self.way_there(None);
            let why = [say!(locale, "work-unmeasured"), say!(locale, "work-if-backtracking")].join(" ");
            return self
                .add(None, spent.into_iter().chain((!way.is_empty()).then_some(Block::Paragraph(why))).chain(way));
        };
        let (tilts, positions, fewer) = (count(effort.tilts_tried), effort.positions, effort.breadth_first_tilts);
        if effort.is_good() {
            return self
                .add(None, [Block::Paragraph(say!(locale, "work-good", tilts, positions))].into_iter().chain(spent));
        }

        let figures = vec![
            say!(locale, "work-tilts", tilts),
            say!(locale, if effort.is_recorded_whole { "work-positions" } else { "work-all-positions" }, positions),
            say!(locale, "work-breadth-first", tilts = fewer),
        ];
        let blocks = [Block::Board(effort.board.to_string()), Block::List(figures)];
        self.add(None, spent);
        self.add(Some(say!(locale, "work")), blocks);
        if let Some(repeat) = &effort.repeat {
            let [first, second] = repeat.paths.each_ref().map(ToString::to_string);
            let mut blocks = vec![Block::Paragraph(say!(locale, "work-repeat-paths", first, second))];
            blocks.extend(repeat.paths.iter().map(|path| Block::Pictures(board::steps(locale, &effort.board, path))));
            blocks.extend(self.quoted_lines(
                &[repeat.line],
                Some(say!(locale, "work-repeat-line", line = repeat.line)),
                &[],
            ));
            blocks.extend([Block::Paragraph(say!(locale, "work-repeat-why")), side_by_side(locale, effort)]);
            self.add(Some(say!(locale, "work-repeat")), blocks);
            if effort.is_breadth_first {
                self.add(Some(say!(locale, "work-missing")), [Block::Paragraph(say!(locale, "work-lacks-visited"))]);
            } else {
                self.add(Some(say!(locale, "work-way")), self.way_there(Some(effort)));
            }
        }
        let remarks = effort.remarks.iter().map(|remark| match remark {
            Remark::FourTilts(lines) => {
                say!(locale, "work-four-tilts", lines = lines.map(|it| it.to_string()).join(", "))
            }
            Remark::CopiesGrid(line) => say!(locale, "work-copies-grid", line = *line),
        });
        self.add(Some(say!(locale, "work-remarks")), [Block::List(remarks.collect())]);
    }

    fn way_there(&self, effort: Option<&Effort>) -> Vec<Block> {
        let (locale, parts) = (self.locale, effort.and_then(|it| it.parts.as_ref()));
        let parts = parts.map(|it| say!(locale, "work-parts", tilt = listed(&it.tilt), search = listed(&it.search)));
        let mut blocks = Vec::from_iter(parts.map(Block::Paragraph));
        if let Some(teaching) = self.report.language.and_then(|it| it.teaching) {
            let moves_letters = effort.is_some_and(|it| it.moves_letters);
            let [before, after] = differing(if moves_letters { teaching.on_a_grid } else { teaching.on_cells });
            blocks.push(Block::List(say!(locale, "work-steps").lines().map(Into::into).collect()));
            blocks.push(Block::Lesson {
                title: say!(locale, "work-lesson"),
                listings: [(say!(locale, "page-backtrack"), before), (say!(locale, "page-breadth"), after)],
                pointer: say!(locale, "work-lesson-pointer"),
            });
        }
        blocks
    }
}

/// The stretches of two programs that differ, each line with whether it does.
fn differing(programs: [&'static str; 2]) -> [Vec<(String, bool)>; 2] {
    let (diff, mut listings) = (TextDiff::from_lines(programs[0], programs[1]), [Vec::new(), Vec::new()]);
    for stretch in diff.grouped_ops(2) {
        for change in stretch.iter().flat_map(|op| diff.iter_changes(op)) {
            let line = (change.value().trim_end().to_owned(), change.tag() != ChangeTag::Equal);
            listings[0].extend(change.old_index().map(|_| line.clone()));
            listings[1].extend(change.new_index().map(|_| line));
        }
        for lines in &mut listings {
            lines.push(("⋯".into(), false));
        }
    }
    listings
}

/// `1,398,100`
fn count(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

fn listed(stretches: &[RangeInclusive<usize>]) -> String {
    let worded = |it: &RangeInclusive<usize>| {
        if it.start() == it.end() { it.start().to_string() } else { format!("{}–{}", it.start(), it.end()) }
    };
    stretches.iter().map(worded).collect::<Vec<_>>().join(", ")
}

/// The position that each search tilts from next.
fn side_by_side(locale: Locale, effort: &Effort) -> Block {
    let way = |path: &Path| if path.is_empty() { say!(locale, "step-start") } else { path.to_string() };
    let picture = |label, at: Spots| frame(&effort.board, label, at);
    let step = |(place, (at, path)): (usize, &(Position, Path))| -> Vec<Frame> {
        let is_old = effort.own_order[..place].iter().any(|(earlier, _)| earlier == at);
        let own = say!(locale, if is_old { "work-frame-again" } else { "work-frame-own" }, path = way(path));
        let other = match effort.breadth_first_order.get(place) {
            Some((at, path)) => picture(say!(locale, "work-frame-breadth-first", path = way(path)), at.map(Some)),
            None => picture(say!(locale, "work-frame-done"), [None; 2]),
        };
        vec![picture(own, at.map(Some)), other]
    };
    Block::Replay { title: say!(locale, "work-replay"), steps: effort.own_order.iter().enumerate().map(step).collect() }
}
