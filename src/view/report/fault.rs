//! One fault in words: the board that shows it, what is wrong, and its lines.

use super::compose::{Composer, diff, harmless, quote};
use super::{Block, Section};
use crate::board::{Board, Cell};
use crate::course::Fix;
use crate::explain::{Evidence, Fault, Lines, Move, Seen, Shown};
use crate::judge::Symptom;
use crate::messages::{Locale, fault as words, judge as judge_words, say};
use crate::trace::{Position, Spots};
use crate::view::board::{Frame, tilt_label};

/// Of a fault's lines, how many are quoted.
const QUOTED_LINES: usize = 8;

impl Composer<'_> {
    pub(super) fn fault(&mut self, place: usize, fault: &Fault) {
        let (locale, count) = (self.locale, self.report.faults.len());
        let mut blocks = [self.showing(fault), self.what_is_wrong(fault), self.lines(fault, place == 0)].concat();
        let is_the_whole_fix = count == 1 && matches!(self.report.fix, Some(Fix::Whole(_)));
        if let Some((source, edited)) =
            self.report.source.as_ref().zip(fault.edited.as_ref()).filter(|_| !is_the_whole_fix)
        {
            blocks.extend([Block::Label(say!(locale, "report-edit")), diff(source, &edited.text)]);
        }
        let heading = if count == 1 {
            say!(locale, "report-why")
        } else {
            say!(locale, "report-fault", number = place + 1, count)
        };
        self.sections.push(Section::new(Some(heading), blocks));
    }

    /// Its board with both answers, unless the report has opened with those.
    fn showing(&self, fault: &Fault) -> Vec<Block> {
        let is_on_top = self.report.counterexample().is_some_and(|case| case.trial.board == fault.trial.board);
        let is_mended = fault.shown == Shown::WithOthersMended;
        let board = (!is_on_top).then(|| Block::Board(fault.trial.board.to_string()));
        let answers = (!is_on_top || is_mended).then(|| self.answers(&fault.trial, is_mended));
        board.into_iter().chain(answers.into_iter().flatten()).collect()
    }

    pub(super) fn what_is_wrong(&self, fault: &Fault) -> Vec<Block> {
        let locale = self.locale;
        let seen = words::evidence(locale, &fault.evidence, &fault.trial);
        let mut blocks: Vec<Block> = fault.observation().map(|it| self.observed(it)).into_iter().collect();
        for named in &fault.mistakes {
            // What the runs show says more than advice that fits most programs.
            let (name, advice) = judge_words::mistake(locale, named);
            let text = seen.clone().filter(|_| blocks.is_empty()).unwrap_or(advice);
            blocks.push(Block::Named { name, text });
        }
        if fault.mistakes.is_empty() {
            blocks.extend(seen.map(Block::Paragraph));
        }
        if let Evidence::Crash(crash) = &fault.evidence {
            blocks.extend(crash.error.as_deref().map(quote));
        } else if blocks.is_empty() {
            let is_told_by_its_ending = matches!(fault.trial.symptom(), Some(Symptom::Runaway | Symptom::ExitCode));
            let ending = judge_words::ending(locale, &fault.trial, self.report.examination.limits)
                .filter(|_| is_told_by_its_ending);
            blocks
                .extend(ending.or_else(|| Some(words::symptom(locale, fault.trial.symptom()?))).map(Block::Paragraph));
        }
        blocks.extend(pictures(locale, &fault.trial.board, &fault.evidence).map(Block::Pictures));
        blocks
    }

    pub(super) fn quoted_lines(&self, lines: &[usize], label: Option<String>, excerpt: &[Seen]) -> Vec<Block> {
        let Some(source) = self.report.source.as_ref().filter(|_| !lines.is_empty()) else { return Vec::new() };
        let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
        let label = label
            .unwrap_or_else(|| say!(self.locale, "report-look-at", count = numbers.len(), lines = numbers.join(", ")));
        let quoted = |&number: &usize| {
            let code = harmless(source.lines().nth(number.checked_sub(1)?)?.trim());
            let Some(Seen { values, outcome, .. }) = excerpt.iter().find(|it| it.line == number) else {
                return Some((number, code));
            };
            let values =
                values.iter().map(|(name, value)| format!("{name}={value}")).chain(outcome.map(|it| it.to_string()));
            Some((
                number,
                format!("{code}   → {}", harmless(&values.collect::<Vec<_>>().join(" ")))
                    .trim_end_matches([' ', '→'])
                    .into(),
            ))
        };
        vec![Block::Paragraph(label), Block::Lines(lines.iter().take(QUOTED_LINES).filter_map(quoted).collect())]
    }

    pub(super) fn lines(&self, fault: &Fault, has_the_source: bool) -> Vec<Block> {
        let Some((source, &first)) = self.report.source.as_ref().zip(fault.lines.numbers().first()) else {
            return Vec::new();
        };
        let mut numbers = fault.lines.numbers().to_vec();
        let mut label = matches!(fault.lines, Lines::ToWatch(_)).then(|| {
            numbers.sort_unstable();
            let is_where_it_stops = matches!(fault.evidence, Evidence::Crash(_))
                || fault.observation().is_some_and(|it| it.line().is_some());
            if is_where_it_stops {
                say!(self.locale, "report-with-sources", first)
            } else {
                say!(self.locale, "report-to-watch", count = numbers.len(), first)
            }
        });
        if matches!(fault.evidence, Evidence::Changed) {
            numbers.truncate(QUOTED_LINES);
            numbers.sort_unstable();
            label = Some(say!(self.locale, "other-changes-here"));
        }
        let mut blocks = self.quoted_lines(&numbers, label, &fault.excerpt);
        if has_the_source {
            let is_marked =
                |number: usize| self.report.faults.iter().any(|fault| fault.lines.numbers().contains(&number));
            let lines = (1..).zip(source.lines()).map(|(number, text)| (harmless(text), is_marked(number))).collect();
            blocks.push(Block::Source { lines, first });
        }
        blocks
    }
}

fn pictures(locale: Locale, board: &Board, evidence: &Evidence) -> Option<Vec<Frame>> {
    let yours = |got| frame(board, say!(locale, "frame-yours"), got);
    let tilt = |right: Move, got: Option<Spots>| {
        let by_the_rules = frame(board, say!(locale, "frame-right", tilt = tilt_label(right.direction)), right.to);
        [frame(board, say!(locale, "frame-from"), right.from.map(Some))]
            .into_iter()
            .chain(got.map(yours))
            .chain([by_the_rules])
            .collect()
    };
    let start =
        |right: Position, got: Spots| vec![frame(board, say!(locale, "frame-from"), right.map(Some)), yours(got)];
    Some(match *evidence {
        Evidence::WrongTilt { right, got, .. }
        | Evidence::StaleCell { right, got, .. }
        | Evidence::PlayedOn { right, got } => tilt(right, Some(got)),
        Evidence::LossCounted(right) | Evidence::LossEnds { loss: right, .. } => tilt(right, None),
        Evidence::WrongStart { right, got } => start(right, got.map(Some)),
        Evidence::NotRestored { right, got } => start(right, got),
        _ => return None,
    })
}

/// Two marbles on one cell are drawn as `X`, and one off the board is not drawn.
pub(super) fn frame(board: &Board, label: String, at: Spots) -> Frame {
    let mut frame = Frame::new(label, &board.grid_with(&[]));
    for (spot, colour) in at.into_iter().zip([Cell::Red, Cell::Blue]) {
        let cell = spot.and_then(|it| usize::try_from(it.row).ok().zip(usize::try_from(it.col).ok()));
        if let Some((row, col)) = cell.filter(|&(row, col)| board.cell(row, col).is_some()) {
            frame.rows[row].replace_range(col..=col, &if at[0] == at[1] { 'X' } else { colour.letter() }.to_string());
        }
    }
    frame
}
