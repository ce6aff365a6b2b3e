//! What a program printed on the user's own boards.

use super::compose::quote;
use super::{Block, Card, Document, Section};
use crate::course::{BoardRun, Tryout};
use crate::judge::{Trial, Verdict};
use crate::messages::{Locale, judge as words, safe, say};
use crate::problem::Mismatch;

impl Document {
    pub fn of_tryout(locale: Locale, name: &str, tryout: &Tryout) -> Self {
        if let Some(report) = &tryout.unbuilt {
            return Self::of(locale, name, report);
        }
        let runs = || tryout.board_runs.iter().filter_map(|board_run| Some((board_run, board_run.trial.as_ref()?)));
        let mut sections: Vec<Section> = (1..)
            .zip(runs())
            .map(|(number, (board_run, trial))| section(locale, number, board_run, trial, tryout))
            .collect();
        if tryout.is_partial {
            let note = say!(locale, "note", note = say!(locale, "note-interrupted"));
            sections.push(Section::new(None, vec![Block::Paragraph(note)]));
        }
        let failure =
            runs().filter(|(board_run, _)| board_run.limitation.is_none()).find_map(|(_, trial)| trial.failure);
        let (right, all) = (tryout.passed(), tryout.board_runs.len());
        Self {
            verdict: failure.map(Verdict::of).or((right == all && !tryout.is_partial).then_some(Verdict::Accepted)),
            headline: say!(locale, "run-headline", right, all),
            about: words::about_task(locale, name, tryout.task, 0),
            opening: Vec::new(),
            sections,
        }
    }
}

fn section(locale: Locale, number: usize, board_run: &BoardRun, trial: &Trial, tryout: &Tryout) -> Section {
    let result = match trial.failure {
        None => say!(locale, "run-right"),
        Some(_) if board_run.limitation.is_some() => say!(locale, "limitation"),
        Some(failure) => words::verdict(locale, Some(Verdict::of(failure))),
    };
    // What a learner prints to find a fault is what they came to read, so no line of it is left out or cut short.
    let whole =
        |text: &str| Block::Quote(text.trim_end().lines().map(|line| safe(line.replace('\t', "    "))).collect());
    let mut blocks = vec![Block::Board(board_run.input()), Block::Label(say!(locale, "report-got"))];
    blocks.push(if trial.is_silent() {
        Block::Paragraph(say!(locale, "mismatch-empty"))
    } else {
        whole(&trial.output)
    });
    let is_plain = |it: &&Mismatch| matches!(it, Mismatch::Empty | Mismatch::WrongNumber { .. } | Mismatch::WrongLines);
    let mismatch = trial.mismatch.as_ref().filter(|it| !is_plain(it) && trial.has_ended_quietly());
    blocks.extend(mismatch.map(|it| Block::Paragraph(words::mismatch(locale, it))));
    blocks.extend(
        words::ending(locale, trial, tryout.limits).filter(|_| board_run.limitation.is_none()).map(Block::Paragraph),
    );
    blocks.extend(board_run.limitation.iter().map(|it| Block::Paragraph(words::limitation(locale, it))));
    if !trial.errors.trim().is_empty() {
        blocks.extend([Block::Label(say!(locale, "run-errors")), whole(&trial.errors)]);
    }
    blocks.extend([Block::Label(say!(locale, "report-expected")), quote(&board_run.expected)]);
    let heading = Some(say!(locale, "run-board", number, result, time = words::time(locale, trial.time)));
    let verdict = Some(trial.failure.map_or(Verdict::Accepted, Verdict::of)).filter(|_| board_run.limitation.is_none());
    let is_open = trial.failure.is_some() || !trial.errors.trim().is_empty() || tryout.board_runs.len() == 1;
    Section { heading, blocks, card: Some(Card { verdict, is_open }) }
}
