//! What a report says, and in which order: the failing board, the faults, and then the rules and the fix.

use super::{Block, Document, Section};
use crate::course::{Fix, Following, Report, Tell};
use crate::explain::{Evidence, Lines};
use crate::judge::{
    BuildFailure, Conclusion, Counterexample, Elsewhere, LOWERED_LIMIT, Limitation, Mark, News, Note, Observation,
    Standing, Trial, Verdict,
};
use crate::messages::{Locale, judge as words, safe, say};
use crate::problem::{LIMIT, Mismatch};
use crate::solve::Solver;
use crate::view::board;

/// How many lines are shown from each end of a program's or a compiler's text.
const SHOWN_LINES: usize = 10;
const LONGEST_LINE: usize = 240;
/// An answer that is shorter fits into a sentence.
const SHORT: usize = 12;

pub(super) struct Composer<'a> {
    pub locale: Locale,
    pub report: &'a Report,
    pub sections: Vec<Section>,
}

impl Document {
    pub fn of(locale: Locale, name: &str, report: &Report) -> Self {
        let mut composer = Composer { locale, report, sections: Vec::new() };
        let about = words::about(locale, name, report);
        if let Some(limitation) = &report.limitation {
            composer.limitation(name, limitation);
            return Self {
                verdict: None,
                headline: say!(locale, "limitation"),
                about,
                opening: Vec::new(),
                sections: composer.sections,
            };
        }
        let mut opening = composer.opening();
        if let Some(other) = &report.other {
            let own = std::mem::replace(&mut opening, composer.other(other));
            opening.retain(|block| !is_empty(block));
            composer.sections.push(Section::new(Some(say!(locale, "other-own")), own));
        }
        composer.retried();
        composer.submitting();
        match &report.examination.conclusion {
            Conclusion::Nothing => composer.accepted(),
            Conclusion::DoesNotBuild(BuildFailure::Rejected(said)) => composer.refusal(said),
            Conclusion::DoesNotBuild(failure) => {
                composer.add(None, [Block::Paragraph(words::build_failure(locale, failure))]);
            }
            Conclusion::Fails(case) => match &report.tilt_failure {
                Some(tilt_failure) => composer.tilt_failure(tilt_failure),
                None => composer.counterexample(case),
            },
        }
        composer.warnings();
        composer.add(None, words::kept_back(locale, report).map(Block::Paragraph));
        composer.add(None, notes(locale, report).into_iter().map(Block::Paragraph));
        let verdict = report.verdict();
        Self { verdict, headline: words::verdict(locale, verdict), about, opening, sections: composer.sections }
    }

    /// A search that has been measured while the suite is still running.
    pub fn of_work(locale: Locale, name: &str, report: &Report) -> Self {
        let mut composer = Composer { locale, report, sections: Vec::new() };
        report.work.iter().for_each(|work| composer.work(work));
        let (headline, about) = (say!(locale, "report-still-running"), words::about(locale, name, report));
        let opening = vec![Block::Paragraph(say!(locale, "work-so-far"))];
        Self { verdict: None, headline, about, opening, sections: composer.sections }
    }

    /// What is known ahead of the report.
    pub fn of_news(locale: Locale, name: &str, source: Option<&str>, news: &News, tell: Tell) -> Self {
        let report = &Report::of(news.examination.clone());
        let composer = Composer { locale, report, sections: Vec::new() };
        let (about, sections) = (words::about(locale, name, report), Vec::new());
        let Standing::Stuck(observation) = &news.standing else {
            let verdict = report.verdict();
            return Self {
                verdict,
                headline: words::verdict(locale, verdict),
                about,
                opening: composer.opening(),
                sections,
            };
        };
        let quoted = |number: usize| Some((number, harmless(source?.lines().nth(number - 1)?.trim())));
        let mut opening = Vec::new();
        if tell >= Tell::Line {
            opening.extend([
                composer.observed(observation),
                Block::Lines(Vec::from_iter(observation.line().and_then(quoted))),
            ]);
        }
        opening.push(Block::Label(say!(locale, "report-board")));
        opening.extend(report.counterexample().map(|case| Block::Board(case.trial.board.to_string())));
        Self { verdict: None, headline: say!(locale, "report-still-running"), about, opening, sections }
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
    for observation in &report.examination.observations {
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
    let examination = &report.examination;
    // One slow run may be the machine's doing, and no interpreter ends an endless loop.
    let slow_runs = examination.trials.iter().filter(|trial| trial.time > examination.limits.time / 2).count();
    let is_time_at_stake = (slow_runs > 2 || report.counterexample().is_some_and(|case| case.trial.was_stopped()))
        && !report.observations().iter().any(|it| matches!(it, crate::judge::Observation::EndlessLoop { .. }));
    let notes = report.notes.iter().filter_map(|note| words::note(locale, note, is_time_at_stake));
    let cut_short = if report.was_capped {
        Some(say!(locale, "note-capped"))
    } else if examination.is_partial {
        Some(say!(locale, "note-interrupted"))
    } else {
        examination.has_met_the_clock.then(|| say!(locale, "note-clock"))
    };
    let lowered = (!examination.lowered_trials.is_empty()).then(|| say!(locale, "note-lowered", tilts = LOWERED_LIMIT));
    notes.chain(lowered.into_iter().chain(cut_short).map(|note| say!(locale, "note", note))).collect()
}

fn is_empty(block: &Block) -> bool {
    matches!(block, Block::Quote(lines) | Block::List(lines) if lines.is_empty())
}

pub(super) fn quote(text: &str) -> Block {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > 2 * SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["[...]"]);
    }
    Block::Quote(lines.into_iter().map(harmless).collect())
}

pub fn harmless(line: &str) -> String {
    let (start, rest) = line.split_at(line.floor_char_boundary(LONGEST_LINE));
    safe(start.replace('\t', "    ")) + if rest.is_empty() { "" } else { " [...]" }
}

pub(super) fn diff(source: &str, fixed: &str) -> Block {
    let [source, fixed] = [source, fixed].map(|text| text.replace("\r\n", "\n"));
    let diff = similar::TextDiff::from_lines(&source, &fixed)
        .unified_diff()
        .context_radius(2)
        .missing_newline_hint(false)
        .to_string();
    Block::Diff(diff.lines().map(harmless).collect())
}

impl Composer<'_> {
    pub(super) fn add(&mut self, heading: Option<String>, blocks: impl IntoIterator<Item = Block>) {
        let blocks: Vec<Block> = blocks.into_iter().filter(|block| !is_empty(block)).collect();
        if !blocks.is_empty() {
            self.sections.push(Section::new(heading, blocks));
        }
    }

    pub(super) fn observed(&self, observation: &Observation) -> Block {
        let (name, mut text) = words::observation(self.locale, observation);
        if let Observation::FitsOtherProblem(other) = observation
            && !self.report.is_for_a_page
        {
            text = format!("{text} (--problem {})", other.number());
        }
        let gives_the_line_away = self.report.tell < Tell::Line && observation.line().is_some();
        Block::Named { name, text: if gives_the_line_away { String::new() } else { text } }
    }

    /// The observations that belong to no one fault.
    fn observed_of_the_whole(&self) -> Vec<Block> {
        let is_a_faults = |it: &Observation| {
            self.report.faults.iter().any(|fault| fault.observation().is_some_and(|known| known.id() == it.id()))
        };
        let is_told_apart = |it: &Observation| is_a_faults(it) || matches!(it, Observation::NeedsEditToSubmit(_));
        self.report
            .examination
            .observations
            .iter()
            .filter(|it| !is_told_apart(it))
            .map(|it| self.observed(it))
            .collect()
    }

    fn limitation(&mut self, name: &str, limitation: &Limitation) {
        let (locale, report) = (self.locale, self.report);
        let said = if let Limitation::Lacks(said) = limitation { said } else { "" };
        self.add(None, [Block::Paragraph(words::limitation(locale, limitation)), quote(said)]);
        let command = format!("marbles judge {name} --problem {}", report.examination.task.id());
        self.add(None, [Block::Paragraph(say!(locale, "limitation-command")), quote(&command)]);
        if let Some(input) = report.failing_input().filter(|_| said.is_empty()) {
            self.add(Some(say!(locale, "limitation-board")), [Block::Board(input)]);
        }
    }

    fn refusal(&mut self, said: &str) {
        let mut blocks = vec![quote(said)];
        blocks.extend(self.quoted_lines(&self.report.refused_lines, Some(say!(self.locale, "report-errors-at")), &[]));
        self.add(None, blocks);
    }

    fn retried(&mut self) {
        let label =
            |trial: &Trial| say!(self.locale, if trial.failure.is_none() { "retried-right" } else { "retried-wrong" });
        let frames: Vec<_> =
            self.report.retried.iter().map(|it| board::Frame::new(label(it), &it.board.to_grid())).collect();
        self.add(Some(say!(self.locale, "retried")), (!frames.is_empty()).then_some(Block::Pictures(frames)));
    }

    fn submitting(&mut self) {
        let is_about_it = |it: &&Observation| matches!(it, Observation::NeedsEditToSubmit(_));
        let mut blocks: Vec<Block> =
            self.report.examination.observations.iter().filter(is_about_it).map(|it| self.observed(it)).collect();
        blocks.push(Block::List(obstacles(self.locale, self.report)));
        self.add(None, blocks);
    }

    fn accepted(&mut self) {
        self.add(None, self.observed_of_the_whole());
        let key =
            if self.report.verdict() == Some(Verdict::Accepted) { "report-accepted" } else { "report-passed-so-far" };
        let boards = self.report.examination.passed();
        let can_hunt_longer = key == "report-accepted" && !self.report.is_for_a_page;
        let advice = can_hunt_longer.then(|| say!(self.locale, "report-hunt-longer"));
        let sentences: Vec<String> = [say!(self.locale, key, boards)].into_iter().chain(advice).collect();
        // A student's page has the mark, and one count is enough.
        let is_told = boards > 0 && self.report.examination.score.is_none();
        self.add(None, is_told.then(|| Block::Paragraph(sentences.join(" "))));
        if let Some(work) = &self.report.work {
            self.work(work);
        }
        self.add(None, words::what_next(self.locale, self.report).map(Block::Paragraph));
    }

    fn opening(&self) -> Vec<Block> {
        let Some(Counterexample { trial, .. }) = self.report.counterexample() else { return Vec::new() };
        let mut blocks = match &self.report.tilt_failure {
            Some(tilt_failure) => [
                self.tilt_input(tilt_failure),
                vec![Block::Label(say!(self.locale, "report-got"))],
                self.printed(trial),
            ]
            .concat(),
            None => self.board(trial),
        };
        blocks.retain(|block| !is_empty(block));
        blocks
    }

    fn counterexample(&mut self, case: &Counterexample) {
        let (locale, report) = (self.locale, self.report);
        self.add(None, self.observed_of_the_whole());
        let has_no_evidence =
            report.tell > Tell::Board && report.faults.iter().all(|it| matches!(it.evidence, Evidence::Outputs));
        let diagnosis = case.diagnosis.as_ref().filter(|_| has_no_evidence && case.trial.has_answered());
        self.add(None, diagnosis.map(|it| Block::Paragraph(words::diagnosis(locale, it))));
        for (place, fault) in report.faults.iter().enumerate() {
            self.fault(place, fault);
        }
        for observation in &report.examination.observations {
            if let Observation::OutputVaries { other } = observation {
                self.add(Some(say!(locale, "report-got-again")), self.printed(other));
            }
        }
        if let Some(Elsewhere::Right { boards }) = case.elsewhere.as_ref().filter(|_| report.faults.len() <= 1) {
            self.add(None, [Block::Paragraph(words::elsewhere(locale, *boards))]);
        }
        if has_no_evidence {
            self.without_evidence();
        }
        self.fix();
    }

    /// What can still be said: why there is no line, and which rules the outputs break.
    fn without_evidence(&mut self) {
        let (locale, report) = (self.locale, self.report);
        let (why, can_be_watched) = match report.following {
            Following::NotYet => return,
            Following::Done => (say!(locale, "report-no-evidence"), true),
            Following::Failed => (say!(locale, "following-failed"), true),
            Following::NoSource => (say!(locale, "following-no-source"), false),
            Following::NotInThisLanguage => (say!(locale, "following-not-in-language"), false),
        };
        let offer = say!(locale, if report.is_for_a_page { "report-offer-run-here" } else { "report-offer-run" });
        let why = [Some(why), can_be_watched.then_some(offer)]
            .into_iter()
            .flatten()
            .filter(|_| !report.examination.is_partial);
        self.add(None, why.map(Block::Paragraph));
        let broken = report.rules().into_iter().filter(|result| result.mark() == Mark::Wrong);
        self.add(
            Some(say!(locale, "report-rules")),
            [Block::List(broken.map(|it| words::wrong_rule(locale, &it)).collect())],
        );
    }

    fn fix(&mut self) {
        let (locale, report) = (self.locale, self.report);
        let left: Vec<String> = (1..)
            .zip(&report.faults)
            .filter(|(_, it)| it.edited.is_none())
            .map(|(number, _)| format!("{number}"))
            .collect();
        let (has_edits, has_lines) =
            (left.len() < report.faults.len(), report.faults.iter().any(|it| it.lines != Lines::Unknown));
        let said = match &report.fix {
            _ if report.tell < Tell::All => return,
            None if has_lines && !report.is_for_a_page && report.following != Following::NotInThisLanguage => {
                return self.add(None, [Block::Paragraph(say!(locale, "fix-on-request"))]);
            }
            None => return,
            Some(Fix::Whole(_)) if report.is_for_a_page => say!(locale, "fix-found"),
            Some(Fix::Whole(_)) => [say!(locale, "fix-found"), say!(locale, "fix-file-unchanged")].join(" "),
            Some(Fix::NotPossible) => say!(locale, "fix-not-possible"),
            Some(_) if !has_lines => say!(locale, "fix-no-lines"),
            Some(_) if has_edits && left.is_empty() => say!(locale, "fix-not-enough"),
            Some(_) if has_edits => say!(locale, "fix-in-part", count = left.len(), faults = left.join(", ")),
            Some(Fix::NoneFound) => say!(locale, "fix-none"),
            Some(Fix::OutOfWork) => say!(locale, "fix-out-of-work"),
        };
        let mut blocks = vec![Block::Paragraph(said)];
        if let (Some(Fix::Whole(edited)), Some(source)) = (&report.fix, &report.source) {
            blocks.push(diff(source, &edited.text));
        }
        self.add(Some(say!(locale, "report-fix")), blocks);
    }

    /// The right answer and the program's, on one line where both are short.
    pub(super) fn answers(&self, trial: &Trial, is_mended: bool) -> Vec<Block> {
        let (short, long) = match is_mended {
            false => ("report-answers", "report-got"),
            true if self.report.is_mended_by_an_answer() => ("other-answers", "other-got-without"),
            true => ("report-answers-mended", "report-got-once-mended"),
        };
        let (locale, right) = (self.locale, self.report.examination.problem.answer(&trial.right));
        let (expected, got, printed) = (right.trim(), harmless(trial.output.trim()), self.printed(trial));
        if printed.len() == 1
            && [expected, trial.output.trim()].iter().all(|it| (1..SHORT).contains(&it.len()) && !it.contains('\n'))
        {
            return vec![Block::Paragraph(say!(locale, short, expected, got))];
        }
        let label = Block::Label(say!(locale, long));
        [vec![Block::Label(say!(locale, "report-expected")), quote(&right), label], printed].concat()
    }

    /// The failing board with both answers, and how it is won.
    fn board(&self, trial: &Trial) -> Vec<Block> {
        let (locale, board) = (self.locale, &trial.board);
        let mut blocks = vec![Block::Label(say!(locale, "report-board")), Block::Board(board.to_string())];
        blocks.extend(self.answers(trial, false));
        let pictures = match Solver::new().solve(board).path() {
            Some(path) if trial.right.path().is_some() => Some(board::steps(locale, board, path)),
            Some(path) => {
                blocks.push(Block::Paragraph(say!(locale, "report-over-limit", tilts = path.len())));
                // A win far past the limit says nothing about where the program went wrong.
                (path.len() <= LIMIT + 2).then(|| board::steps(locale, board, path))
            }
            None => {
                blocks.push(Block::Paragraph(say!(locale, "report-unsolvable")));
                Some(board::each_tilt(locale, board))
            }
        };
        blocks.extend(pictures.map(Block::Pictures));
        blocks
    }

    pub(super) fn printed(&self, trial: &Trial) -> Vec<Block> {
        let locale = self.locale;
        let mut blocks = vec![quote(&trial.output)];
        match trial.mismatch.as_ref().filter(|_| trial.has_ended_quietly()) {
            None | Some(Mismatch::WrongNumber { .. } | Mismatch::WrongLines) => {}
            Some(mismatch) => {
                blocks.push(Block::Paragraph(words::mismatch(locale, mismatch)));
                if let Mismatch::BlueDrops(path) | Mismatch::NoWin(path) = mismatch {
                    blocks.push(Block::Pictures(board::steps(locale, &trial.board, path)));
                }
            }
        }
        blocks.extend(words::ending(locale, trial, self.report.examination.limits).map(Block::Paragraph));
        blocks.extend(trial.crash_text().map(quote));
        blocks
    }

    fn warnings(&mut self) {
        self.add(Some(say!(self.locale, "report-warnings")), warnings(self.report).map(quote));
    }
}
