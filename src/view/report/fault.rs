//! One fault in words: what is wrong, its lines, and the board that shows it.

use super::compose::{Composer, diff, harmless, quote};
use super::{Block, Section, departure};
use crate::explain::{Fault, Fix, Shown};
use crate::judge::Symptom;
use crate::messages::{fault as words, judge as judge_words, say};

/// Of a fault's lines, how many are quoted.
const QUOTED_LINES: usize = 8;

impl Composer<'_> {
    pub(super) fn fault(&mut self, place: usize, fault: &Fault) {
        let (locale, count) = (self.locale, self.report.faults.len());
        let mut blocks = self.what_is_wrong(fault);
        blocks.extend(self.lines(fault, place == 0));
        if let Some(departure) = &fault.departure {
            blocks.extend(departure::blocks(locale, departure));
        }
        blocks.extend(self.showing(fault));
        let edited = fault.mend.as_ref().and_then(|mend| mend.edited.as_ref());
        let is_the_whole_fix = count == 1 && matches!(self.report.fix, Some(Fix::Whole(_)));
        if let Some((source, edited)) = self.report.source.as_ref().zip(edited).filter(|_| !is_the_whole_fix) {
            blocks.extend([Block::Label(say!(locale, "report-edit")), diff(source, &edited.text)]);
        }
        let heading = if count == 1 {
            say!(locale, "report-why")
        } else {
            say!(locale, "report-fault", number = place + 1, count)
        };
        self.sections.push(Section { heading: Some(heading), blocks });
    }

    /// Its board, unless the report has opened with that.
    fn showing(&self, fault: &Fault) -> Vec<Block> {
        let locale = self.locale;
        let is_the_opening = self.report.case().is_some_and(|case| case.trial.board == fault.trial.board);
        // A copy that stalls is stopped by a count, so there is no time to tell of.
        let is_a_copy_stopped = fault.trial.was_stopped() && fault.trial.time.is_zero();
        let label = match fault.shown {
            Shown::Nowhere => return Vec::new(),
            Shown::AsWritten if is_the_opening => {
                let has_others = self.report.faults.len() > 1;
                return Vec::from_iter(has_others.then(|| Block::Paragraph(say!(locale, "report-same-board"))));
            }
            Shown::AsWritten => say!(locale, "report-got"),
            Shown::WithOthersMended => say!(locale, "report-got-once-mended"),
        };
        let mut blocks = self.board(&fault.trial, false);
        if !is_a_copy_stopped {
            blocks.push(Block::Label(label));
            blocks.extend(self.printed(&fault.trial));
        }
        blocks
    }

    fn what_is_wrong(&self, fault: &Fault) -> Vec<Block> {
        let locale = self.locale;
        let mut blocks = Vec::new();
        if let Some(crash) = &fault.crash {
            blocks.push(Block::Paragraph(words::crash(locale, crash)));
            blocks.extend(crash.error.as_deref().map(quote));
        }
        blocks.extend(fault.observation.iter().map(|observation| self.observed(observation)));
        for named in &fault.mistakes {
            let (name, text) = judge_words::mistake(locale, named, fault.lacks_a_limit);
            blocks.push(Block::Named { name, text });
        }
        if let Some(tilt) = fault.tilt.as_ref().filter(|_| fault.mistakes.is_empty() || fault.stretch.is_some()) {
            blocks.push(Block::Paragraph(say!(locale, "fault-tilt")));
            blocks.push(Block::List(
                tilt.ways.iter().map(|&(way, directions)| words::wrong_way(locale, way, directions)).collect(),
            ));
        }
        if blocks.is_empty() {
            let is_told_by_its_ending = matches!(fault.trial.symptom(), Some(Symptom::Runaway | Symptom::ExitCode))
                && !fault.trial.time.is_zero();
            let ending = judge_words::ending(locale, &fault.trial, self.report.examination.limits)
                .filter(|_| is_told_by_its_ending);
            blocks
                .extend(ending.or_else(|| Some(words::symptom(locale, fault.trial.symptom()?))).map(Block::Paragraph));
        }
        blocks
    }

    pub(super) fn quoted_lines(&self, lines: &[usize], label: Option<String>) -> Vec<Block> {
        let Some(source) = self.report.source.as_ref().filter(|_| !lines.is_empty()) else { return Vec::new() };
        let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
        let label = label
            .unwrap_or_else(|| say!(self.locale, "report-look-at", count = numbers.len(), lines = numbers.join(", ")));
        let quoted = |&number: &usize| Some((number, harmless(source.lines().nth(number.checked_sub(1)?)?.trim())));
        vec![Block::Label(label), Block::Lines(lines.iter().take(QUOTED_LINES).filter_map(quoted).collect())]
    }

    fn lines(&self, fault: &Fault, has_the_source: bool) -> Vec<Block> {
        let locale = self.locale;
        let Some((source, &first)) = self.report.source.as_ref().zip(fault.lines.first()) else { return Vec::new() };
        let label =
            fault.stretch.as_ref().map(|it| say!(locale, "report-look-at-tilt", first = *it.start(), last = *it.end()));
        let mut blocks = self.quoted_lines(&fault.lines, label);
        let boards = fault.mend.as_ref().map(|mend| mend.boards).filter(|&boards| boards > 0);
        let is_quiet = fault.mistake() == Some(crate::judge::Mistake::ExtraOutput) || fault.crash.is_some();
        blocks.extend(boards.filter(|_| !is_quiet).map(|boards| Block::Paragraph(say!(locale, "fault-mends", boards))));
        blocks.extend(fault.deciding_test.map(|line| Block::Paragraph(say!(locale, "fault-deciding-test", line))));
        if has_the_source {
            let is_marked = |number: usize| self.report.faults.iter().any(|fault| fault.lines.contains(&number));
            let lines = (1..).zip(source.lines()).map(|(number, text)| (harmless(text), is_marked(number))).collect();
            blocks.push(Block::Source { lines, first });
        }
        blocks
    }
}
