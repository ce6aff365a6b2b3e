//! What is wrong with each student's program, and how many students have each thing.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::{Class, Grade};
use crate::explain::{Evidence, Fault};
use crate::judge::Observation;
use crate::messages::{Locale, say};

/// A mistake or an observation, or for a fault with neither, its crash or the way in which the search goes wrong.
pub struct Cause<'a> {
    pub id: &'static str,
    pub name: String,
    /// It tells what a program does, and not why. Two programs that share it may have nothing else in common.
    is_symptom: bool,
    /// There is none for what is seen of the program as a whole.
    pub fault: Option<&'a Fault>,
}

/// The faults of a class, or its symptoms.
pub struct Tally<'a> {
    pub heading: String,
    /// For each cause the students who have it, the commonest first.
    pub causes: Vec<Vec<(&'a Grade, Cause<'a>)>>,
}

impl Grade {
    pub(super) fn causes(&self, locale: Locale) -> Vec<Cause<'_>> {
        let Ok(report) = &self.report else { return Vec::new() };
        let mistakes = report.mistakes().into_iter().map(|mistake| ("mistake", mistake.id(), false));
        let observations = report.observations().into_iter().map(|it| ("observation", it.id(), !names_a_fault(it)));
        let fault_with = |id| {
            let has_it = |it: &&Fault| {
                it.mistakes.iter().any(|it| it.mistake.id() == id) || it.observation().is_some_and(|it| it.id() == id)
            };
            report.faults.iter().find(has_it)
        };
        let mut causes: Vec<Cause> = mistakes
            .chain(observations)
            .map(|(kind, id, is_symptom)| Cause {
                id,
                name: say!(locale, format!("{kind}-{id}")),
                is_symptom,
                fault: fault_with(id),
            })
            .collect();
        let is_unnamed = |fault: &&Fault| fault.mistakes.is_empty() && fault.observation().is_none();
        for fault in report.faults.iter().filter(is_unnamed) {
            let (id, key) = match fault.evidence {
                Evidence::Crash(_) => ("crash", "grade-crash"),
                Evidence::WrongTilt { .. } | Evidence::StaleCell { .. } | Evidence::NotRestored { .. } => {
                    ("wrong-step", "grade-wrong-step")
                }
                Evidence::TurnedAway { .. } | Evidence::NotTried(_) | Evidence::NotTilted(_) => {
                    ("missed-position", "grade-missed-position")
                }
                // What is observed of the program as a whole says more than that.
                _ if report.faults.len() == 1 && !causes.is_empty() => continue,
                _ => ("", "grade-unnamed"),
            };
            let is_new = causes.iter().all(|known| known.id != id);
            causes.extend(is_new.then(|| Cause { id, name: say!(locale, key), is_symptom: true, fault: Some(fault) }));
        }
        causes
    }
}

impl Class {
    pub(super) fn tallies(&self, locale: Locale) -> Vec<Tally<'_>> {
        let mut having = IndexMap::<&str, Vec<(&Grade, Cause)>>::new();
        for grade in &self.grades {
            for cause in grade.causes(locale) {
                having.entry(cause.id).or_default().push((grade, cause));
            }
        }
        having.sort_by_key(|id, students| (id.is_empty(), Reverse(students.len())));
        let (symptoms, faults) = having.into_values().partition(|students| students[0].1.is_symptom);
        let tallies = [
            Tally { heading: say!(locale, "grade-tally"), causes: faults },
            Tally { heading: say!(locale, "grade-symptoms"), causes: symptoms },
        ];
        tallies.into_iter().filter(|tally| !tally.causes.is_empty()).collect()
    }
}

const fn names_a_fault(observation: &Observation) -> bool {
    matches!(
        observation,
        Observation::ZeroForHole { .. }
            | Observation::MissingReturn { .. }
            | Observation::OnlyExitCode { .. }
            | Observation::FitsOtherProblem(_)
            | Observation::NeedsEditToSubmit(_)
    )
}
