//! What a report says, and in which order: the cause first, then the board that shows it.

use super::{Block, Document, Section, departure};
use crate::judge::{
    BuildFailure, Case, Elsewhere, Finding, Fix, Following, Limitation, Mark, Note, Observation, Report, Trial, Verdict,
};
use crate::messages::{Locale, judge as words, safe, say};
use crate::problem::{Fault, LIMIT};
use crate::solve::Solver;
use crate::view::board;

/// How many lines are shown from each end of a program's or a compiler's text.
const SHOWN_LINES: usize = 10;
const LONGEST_LINE: usize = 240;

struct Composer<'a> {
    locale: Locale,
    report: &'a Report,
    sections: Vec<Section>,
}

impl Document {
    pub fn of(locale: Locale, name: &str, report: &Report) -> Self {
        let mut composer = Composer { locale, report, sections: Vec::new() };
        let about = words::about(locale, name, report);
        if let Some(limitation) = &report.limitation {
            composer.limitation(name, limitation);
            return Self { verdict: None, headline: say!(locale, "limitation"), about, sections: composer.sections };
        }
        composer.submitting();
        match &report.finding {
            Finding::Nothing => composer.accepted(),
            Finding::DoesNotBuild(BuildFailure::Rejected(said)) => composer.add(None, [quote(said)]),
            Finding::DoesNotBuild(failure) => {
                composer.add(None, [Block::Paragraph(words::build_failure(locale, failure))]);
            }
            Finding::Fails(case) => composer.case(case),
        }
        composer.warnings();
        composer.add(None, notes(locale, report).into_iter().map(Block::Paragraph));
        let verdict = report.verdict();
        Self { verdict, headline: words::verdict(locale, verdict), about, sections: composer.sections }
    }
}

/// What a person should be told beside the JSON.
pub fn asides(locale: Locale, report: &Report) -> Vec<String> {
    let mut asides = obstacles(locale, report);
    asides.extend(warnings(report).flat_map(str::lines).map(safe));
    asides.extend(notes(locale, report));
    asides
}

fn obstacles(locale: Locale, report: &Report) -> Vec<String> {
    let mut worded = Vec::new();
    for observation in &report.observations {
        if let Observation::NeedsEditToSubmit(obstacles) = observation {
            worded.extend(obstacles.iter().map(|(obstacle, line)| words::obstacle(locale, obstacle, *line)));
        }
    }
    worded
}

fn warnings(report: &Report) -> impl Iterator<Item = &str> {
    report.notes.iter().filter_map(|note| if let Note::Warnings(text) = note { Some(&**text) } else { None })
}

fn notes(locale: Locale, report: &Report) -> Vec<String> {
    let is_time_at_stake = report.trials.iter().any(|trial| trial.time > report.limits.time / 8);
    let notes = report.notes.iter().filter_map(|note| words::note(locale, note, is_time_at_stake));
    notes.chain(report.is_partial.then(|| say!(locale, "note", note = say!(locale, "note-interrupted")))).collect()
}

fn quote(text: &str) -> Block {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > 2 * SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["[...]"]);
    }
    Block::Quote(lines.into_iter().map(harmless).collect())
}

fn harmless(line: &str) -> String {
    let (start, rest) = line.split_at(line.floor_char_boundary(LONGEST_LINE));
    safe(start.replace('\t', "    ")) + if rest.is_empty() { "" } else { " [...]" }
}

fn diff(source: &str, fixed: &str) -> Block {
    let [source, fixed] = [source, fixed].map(|text| text.replace("\r\n", "\n"));
    let diff = similar::TextDiff::from_lines(&source, &fixed)
        .unified_diff()
        .context_radius(2)
        .missing_newline_hint(false)
        .to_string();
    Block::Diff(diff.lines().map(harmless).collect())
}

impl Composer<'_> {
    fn add(&mut self, heading: Option<String>, blocks: impl IntoIterator<Item = Block>) {
        let is_empty = |block: &Block| matches!(block, Block::Quote(lines) | Block::List(lines) if lines.is_empty());
        let blocks: Vec<Block> = blocks.into_iter().filter(|block| !is_empty(block)).collect();
        if !blocks.is_empty() {
            self.sections.push(Section { heading, blocks });
        }
    }

    fn observed(&self, is_wanted: impl Fn(&Observation) -> bool) -> Vec<Block> {
        let block = |observation: &Observation| {
            let (name, text) = words::observation(self.locale, observation);
            Block::Finding { name, id: observation.id(), text }
        };
        self.report.observations.iter().filter(|it| is_wanted(it)).map(block).collect()
    }

    fn causes_observed(&self) -> Vec<Block> {
        self.observed(|it| !matches!(it, Observation::NeedsEditToSubmit(_)))
    }

    fn limitation(&mut self, name: &str, limitation: &Limitation) {
        let (locale, report) = (self.locale, self.report);
        let said = if let Limitation::Lacks(said) = limitation { said } else { "" };
        self.add(None, [Block::Paragraph(words::limitation(locale, limitation)), quote(said)]);
        let command = format!("marbles judge {name} --problem {}", report.problem.number());
        self.add(None, [Block::Paragraph(say!(locale, "limitation-command")), quote(&command)]);
        if let Some(case) = report.case().filter(|_| said.is_empty()) {
            self.add(Some(say!(locale, "limitation-board")), [Block::Board(case.trial.board.to_string())]);
        }
    }

    fn submitting(&mut self) {
        let mut blocks = self.observed(|it| matches!(it, Observation::NeedsEditToSubmit(_)));
        blocks.push(Block::List(obstacles(self.locale, self.report)));
        self.add(None, blocks);
    }

    fn accepted(&mut self) {
        self.add(None, self.causes_observed());
        if self.report.verdict() == Some(Verdict::Accepted) {
            self.add(None, [Block::Paragraph(say!(self.locale, "report-accepted", boards = self.report.boards_run))]);
        }
    }

    fn case(&mut self, case: &Case) {
        let locale = self.locale;
        self.cause(case);
        self.inspection();
        self.trial(&case.trial);
        for observation in &self.report.observations {
            if let Observation::OutputVaries { other } = observation {
                self.add(Some(say!(locale, "report-got-again")), self.printed(other));
            }
        }
        if let Some(elsewhere) = &case.elsewhere {
            self.add(None, [Block::Paragraph(words::elsewhere(locale, elsewhere))]);
        }
        if let Some(Elsewhere::Wrong(trial)) = &case.elsewhere {
            self.trial(trial);
        }
        self.rules(case);
    }

    fn cause(&mut self, case: &Case) {
        let locale = self.locale;
        let mut blocks = self.causes_observed();
        if blocks.is_empty() {
            blocks.extend(words::ending(locale, &case.trial, self.report.limits).map(Block::Paragraph));
        }
        let is_unexplained = blocks.is_empty() && self.report.inspection.departure.is_none();
        if let Some(diagnosis) = case.diagnosis.as_ref().filter(|it| is_unexplained || !it.mistakes.is_empty()) {
            blocks.push(Block::Paragraph(words::diagnosis(locale, diagnosis)));
            for named in &diagnosis.mistakes {
                let (name, text) = words::mistake(locale, named);
                blocks.push(Block::Finding { name, id: named.mistake.id(), text });
            }
        }
        self.add(Some(say!(locale, "report-why")), blocks);
    }

    fn inspection(&mut self) {
        let (locale, inspection) = (self.locale, &self.report.inspection);
        if let Some(departure) = &inspection.departure {
            self.sections.push(departure::section(locale, departure));
        }
        let numbers: Vec<String> = inspection.lines.iter().map(|(number, _)| number.to_string()).collect();
        let is_marked = |number: usize| inspection.lines.iter().any(|(marked, _)| *marked == number);
        if let Some(source) = inspection.source.as_ref().filter(|_| !numbers.is_empty()) {
            let quoted = inspection.lines.iter().map(|(number, text)| (*number, harmless(text.trim())));
            let whole = (1..).zip(source.lines()).map(|(number, text)| (harmless(text), is_marked(number)));
            let heading = say!(locale, "report-look-at", count = numbers.len(), lines = numbers.join(", "));
            self.add(Some(heading), [Block::Lines(quoted.collect()), Block::Source(whole.collect())]);
        }
        let unfollowed = match inspection.following {
            Following::Done | Following::Needless => None,
            Following::NoSource => Some(say!(locale, "following-no-source")),
            Following::NotInThisLanguage => Some(say!(locale, "following-not-in-language")),
            Following::Failed => Some(say!(locale, "following-failed")),
        };
        self.add(None, unfollowed.filter(|_| !self.report.is_partial).map(Block::Paragraph));

        let Some(fix) = &inspection.fix else { return };
        let (said, diff) = match fix {
            Fix::Found { text } => {
                (say!(locale, "fix-found"), inspection.source.as_ref().map(|source| diff(source, text)))
            }
            Fix::NoneFound => (say!(locale, "fix-none"), None),
            Fix::OutOfTime(time) => (say!(locale, "fix-out-of-time", seconds = time.as_secs()), None),
            Fix::NotPossible => (say!(locale, "fix-not-possible"), None),
        };
        self.add(Some(say!(locale, "report-fix")), std::iter::once(Block::Paragraph(said)).chain(diff));
    }

    fn trial(&mut self, trial: &Trial) {
        let (locale, board) = (self.locale, &trial.board);
        self.add(Some(say!(locale, "report-board")), [Block::Board(board.to_string())]);

        let mut right = vec![quote(&self.report.problem.answer(&trial.right))];
        match Solver::new().solve(board).path() {
            Some(path) if trial.right.path().is_some() => {
                right.push(Block::Pictures(board::steps(locale, board, path)));
            }
            Some(path) => {
                right.push(Block::Paragraph(say!(locale, "report-over-limit", tilts = path.len())));
                // A win far past the limit says nothing about where the program went wrong.
                right.extend((path.len() <= LIMIT + 2).then(|| Block::Pictures(board::steps(locale, board, path))));
            }
            None => {
                right.push(Block::Paragraph(say!(locale, "report-unsolvable")));
                right.push(Block::Pictures(board::each_tilt(locale, board)));
            }
        }
        self.add(Some(say!(locale, "report-expected")), right);
        self.add(Some(say!(locale, "report-got")), self.printed(trial));
    }

    fn printed(&self, trial: &Trial) -> Vec<Block> {
        let locale = self.locale;
        let mut blocks = vec![quote(&trial.output)];
        match trial.fault.as_ref().filter(|_| trial.has_ended_quietly()) {
            None | Some(Fault::WrongNumber { .. }) => {}
            Some(fault) => {
                blocks.push(Block::Paragraph(words::fault(locale, fault)));
                if let Fault::BlueDrops(path) | Fault::NoWin(path) = fault {
                    blocks.push(Block::Pictures(board::steps(locale, &trial.board, path)));
                }
            }
        }
        blocks.extend(words::ending(locale, trial, self.report.limits).map(Block::Paragraph));
        blocks.extend(trial.crash_text().map(quote));
        blocks
    }

    fn rules(&mut self, case: &Case) {
        let locale = self.locale;
        let marked = |mark| case.rules.iter().filter(move |result| result.mark() == mark);
        let wrong: Vec<String> = marked(Mark::Wrong).map(|result| words::wrong_rule(locale, result)).collect();
        let (right, unclear) = (marked(Mark::Right).count(), marked(Mark::Unclear).count());
        if wrong.is_empty() && right == 0 {
            return;
        }
        let count = say!(locale, "report-rule-count", wrong = wrong.len(), right, unclear);
        self.add(Some(say!(locale, "report-rules")), [Block::Paragraph(count), Block::List(wrong)]);
    }

    fn warnings(&mut self) {
        self.add(Some(say!(self.locale, "report-warnings")), warnings(self.report).map(quote));
    }
}
