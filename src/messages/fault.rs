//! Words for faults that have no name of their own.

use super::judge::in_directions;
use super::{Locale, say};
use crate::explain::Crash;
use crate::explain::follow::WrongWay;
use crate::judge::{Directions, Symptom};

pub fn crash(locale: Locale, crash: &Crash) -> String {
    crash.line.map_or_else(|| symptom(locale, Symptom::Crash), |line| say!(locale, "fault-crash-at", line))
}

pub fn symptom(locale: Locale, symptom: Symptom) -> String {
    say!(locale, format!("symptom-{}", <&str>::from(symptom)))
}

pub fn wrong_way(locale: Locale, way: WrongWay, directions: Directions) -> String {
    let name = say!(locale, format!("tilt-way-{}", <&str>::from(way)));
    in_directions(locale, name, directions, "seen-in-directions")
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_symptom_and_wrong_way_has_its_words() {
        let symptoms = Symptom::VARIANTS.iter().map(|it| format!("symptom-{}", <&str>::from(it)));
        for key in symptoms.chain(WrongWay::VARIANTS.iter().map(|it| format!("tilt-way-{}", <&str>::from(it)))) {
            assert!(Locale::English.lookup(&key, &fluent_bundle::FluentArgs::new()).is_some(), "{key}");
        }
    }
}
