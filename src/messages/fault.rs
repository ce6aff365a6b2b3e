//! Words for what the runs show. The sentences of each check stand beside it.

use super::judge::excerpt;
use super::{Locale, safe, say};
use crate::board::Direction;
use crate::explain::{Evidence, Misstep, Move};
use crate::judge::{Symptom, Trial};
use crate::trace::{Position, Spot, Spots};

pub fn symptom(locale: Locale, symptom: Symptom) -> String {
    say!(locale, format!("symptom-{}", <&str>::from(symptom)))
}

fn cell(spot: Spot) -> String {
    format!("({},{})", spot.row, spot.col)
}

fn spots(locale: Locale, spots: Spots) -> String {
    let [red, blue] = spots.map(|spot| spot.map_or_else(|| say!(locale, "marble-gone"), cell));
    say!(locale, "position", red, blue)
}

fn tilt(locale: Locale, made: Move) -> String {
    let way = match made.direction {
        Direction::Left => say!(locale, "way-left"),
        Direction::Right => say!(locale, "way-right"),
        Direction::Up => say!(locale, "way-up"),
        Direction::Down => say!(locale, "way-down"),
    };
    say!(locale, "tilt-from", way, from = spots(locale, made.from.map(Some)))
}

/// What a tilt does by the rules.
fn effect(locale: Locale, made: Move) -> String {
    let tilt = tilt(locale, made);
    match made.to {
        [None, None] => say!(locale, "effect-both-drop", tilt),
        [_, None] => say!(locale, "effect-blue-drops", tilt),
        [None, _] => say!(locale, "effect-wins", tilt),
        to => say!(locale, "effect-gives", tilt, to = spots(locale, to)),
    }
}

fn misstep(locale: Locale, misstep: Misstep) -> String {
    match misstep {
        Misstep::LooksAside(spot) => say!(locale, "misstep-looks-aside", cell = cell(spot)),
        Misstep::MovesAside => say!(locale, "misstep-moves-aside"),
        Misstep::MovesBack => say!(locale, "misstep-moves-back"),
        Misstep::Mixes => say!(locale, "misstep-mixes"),
        Misstep::HandsOnTheOld => say!(locale, "misstep-hands-on-the-old"),
        Misstep::Discards => say!(locale, "misstep-discards"),
    }
}

/// There is none where an observation or a named mistake says it all.
pub fn evidence(locale: Locale, evidence: &Evidence, trial: &Trial) -> Option<String> {
    let at = |position: Position| spots(locale, position.map(Some));
    let output = excerpt(trial.output.trim().lines().next().unwrap_or_default());
    let after = |made: Move, seen: String| format!("{} {seen}", effect(locale, made));
    Some(match *evidence {
        Evidence::Crash(_) => symptom(locale, Symptom::Crash),
        Evidence::DebugPrints => say!(locale, "output-debug"),
        Evidence::AnswersTwice => say!(locale, "output-twice"),
        Evidence::NotANumber => say!(locale, "output-not-a-number", output),
        Evidence::WrongNoWin => say!(locale, "output-no-win", output),
        Evidence::NoAnswer => say!(locale, "output-none"),
        Evidence::NeverPrinted { ref value } => say!(locale, "output-never-printed", value = safe(value)),
        Evidence::NeverCalled => say!(locale, "output-never-called"),
        Evidence::WrongStart { right, got } => say!(locale, "start-wrong", right = at(right), got = at(got)),
        Evidence::Garbled { got } => say!(locale, "start-garbled", got = at(got)),
        Evidence::NotRestored { right, got } => {
            say!(locale, "state-not-restored", right = at(right), got = spots(locale, got))
        }
        Evidence::StaleCell { right, got, spot, letter, is_of_the_input } => {
            let key = if is_of_the_input { "state-start-letter" } else { "state-stale" };
            after(right, say!(locale, key, got = spots(locale, got), cell = cell(spot), letter = letter.to_string()))
        }
        Evidence::WrongTilt { right, got, misstep: cause } => {
            let seen = [say!(locale, "tilt-wrong", got = spots(locale, got))]
                .into_iter()
                .chain(cause.map(|it| misstep(locale, it)));
            after(right, seen.collect::<Vec<_>>().join(" "))
        }
        Evidence::PlayedOn { right, got } => after(right, say!(locale, "drops-played-on", got = spots(locale, got))),
        Evidence::LossCounted(right) => after(right, say!(locale, "drops-counted", output)),
        Evidence::WinMissed { right, tilts } => after(right, say!(locale, "skipped-win", tilts)),
        Evidence::LossEnds { loss, untried, .. } => {
            after(loss, say!(locale, "skipped-after-loss", tilt = tilt(locale, untried)))
        }
        Evidence::TurnedAway { right, .. } if right.wins() => after(right, say!(locale, "skipped-win-turned-away")),
        Evidence::TurnedAway { right, .. } => after(right, say!(locale, "skipped-turned-away")),
        Evidence::NotTried(right) => after(right, say!(locale, "skipped-not-tried")),
        Evidence::NotTilted(position) => say!(locale, "skipped-not-tilted", at = at(position)),
        Evidence::OutOfOrder { taken, waiting } => say!(locale, "order-wrong", taken, waiting),
        Evidence::NotFewest { tilts } => say!(locale, "order-not-fewest", tilts),
        Evidence::WrongCount { tilts } => say!(locale, "count-wrong", tilts, output),
        Evidence::WrongLimit { is_too_high: true } => say!(locale, "limit-high"),
        Evidence::NoLimit => say!(locale, "limit-none"),
        Evidence::WrongLimit { .. }
        | Evidence::Changed
        | Evidence::WrongPath
        | Evidence::WrongShape
        | Evidence::Observed(_)
        | Evidence::Outputs => return None,
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_symptom_has_its_words() {
        for key in Symptom::VARIANTS.iter().map(|it| format!("symptom-{}", <&str>::from(it))) {
            assert!(Locale::English.lookup(&key, &fluent_bundle::FluentArgs::new()).is_some(), "{key}");
        }
    }
}
