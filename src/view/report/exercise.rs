//! A failure in the exercise: the tilt that goes wrong, and the rule that it breaks.

use super::Block;
use super::compose::{Composer, quote};
use super::fault::frame;
use crate::explain::{Evidence, Misstep};
use crate::judge::exercise::{self, TiltFailure, TiltRule};
use crate::messages::{Locale, fault as words, say};
use crate::view::board::{self, tilt_label};

fn rule_name(locale: Locale, rule: TiltRule) -> String {
    say!(locale, format!("exercise-rule-{}", rule.id()))
}

impl Composer<'_> {
    /// An input and its right answer.
    pub(super) fn tilt_input(&self, TiltFailure { tilt_input, .. }: &TiltFailure) -> Vec<Block> {
        /// An input that could not be shrunk may have a hundred tilts.
        const MOST_PICTURES: usize = 12;
        let made = tilt_input.course().len().min(MOST_PICTURES);
        vec![
            Block::Label(say!(self.locale, "report-board")),
            Block::Board(tilt_input.to_string()),
            Block::Label(say!(self.locale, "report-expected")),
            quote(&tilt_input.answer()),
            Block::Pictures(board::steps(self.locale, &tilt_input.board, &tilt_input.tilts[..made])),
        ]
    }

    pub(super) fn tilt_failure(&mut self, TiltFailure { tilt_input, misstep, also_broken, .. }: &TiltFailure) {
        let (locale, report) = (self.locale, self.report);
        let fault = report.faults.first();
        let Some(misstep) = misstep else { return fault.into_iter().for_each(|fault| self.fault(0, fault)) };
        // What the run shows of a line says more than advice that fits most programs.
        let seen = fault.filter(|it| matches!(it.evidence, Evidence::WrongTilt { misstep: Some(_), .. }));
        let seen = seen.and_then(|it| words::evidence(locale, &it.evidence, &it.trial));
        let text = seen.unwrap_or_else(|| say!(locale, format!("exercise-hint-{}", misstep.rule.id())));
        // Such a program breaks every rule of rolling, though it may know them all.
        let discards =
            fault.is_some_and(|it| matches!(it.evidence, Evidence::WrongTilt { misstep: Some(Misstep::Discards), .. }));
        let name = if discards { say!(locale, "exercise-discards") } else { rule_name(locale, misstep.rule) };
        let mut blocks = vec![Block::Named { name, text }];
        let ((from, _), direction) = (tilt_input.course().swap_remove(misstep.after), tilt_input.tilts[misstep.after]);
        let got = misstep.got.and_then(|line| exercise::squares(&from, line));
        if let Some([red, blue]) = got.filter(|_| misstep.rule != TiltRule::Coordinates) {
            let mut frames = board::steps(locale, &from, &[direction]);
            frames[0].label = say!(locale, "frame-from");
            frames[1].label = say!(locale, "frame-right", tilt = tilt_label(direction));
            frames.insert(1, frame(&from, say!(locale, "frame-yours"), [red, blue].map(|it| Some(it.into()))));
            blocks.push(Block::Pictures(frames));
        }
        blocks.extend(fault.and_then(|it| it.observation()).map(|it| self.observed(it)));
        blocks.extend(fault.map(|it| self.lines(it, true)).unwrap_or_default());
        self.add(Some(say!(locale, "exercise-broken")), blocks);
        let others = also_broken.iter().filter(|_| !discards).map(|&rule| rule_name(locale, rule)).collect();
        self.add(Some(say!(locale, "exercise-also-broken")), [Block::List(others)]);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_rule_has_its_words_and_is_in_the_manual() {
        for id in TiltRule::VARIANTS.iter().map(|rule| rule.id()) {
            for key in [format!("exercise-rule-{id}"), format!("exercise-hint-{id}")] {
                assert!(Locale::English.lookup(&key, &fluent_bundle::FluentArgs::new()).is_some(), "{key}");
            }
            assert!(include_str!("../../../docs/judge.md").contains(&format!("`{id}`")), "{id}");
        }
    }
}
