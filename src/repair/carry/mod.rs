//! Carries another program's changes over to the learner's own text and names.
//!
//! `align` pairs the clauses of the two programs, `rename` gives the other the learner's names, and `differences` lists
//! what still differs. `cut` keeps those that are needed, and `group` joins them into faults.

mod align;
mod cut;
mod differences;
mod group;
mod layout;
mod rename;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::dialect::clauses::{self, Clause};
use crate::dialect::lex::Token;
use crate::dialect::{self, Names, Outline, Splices};
use crate::submission::Language;
pub use cut::{Cut, Outcome, cut_down};
use differences::Difference;
pub use group::grouped;

/// What may differ between the learner's program and another. A change is known by its place among them.
pub struct Changes {
    own: String,
    language: &'static Language,
    differences: Vec<Difference>,
    /// The names that each of the two programs either defines or does not use.
    defined: HashSet<String>,
    /// The other keeps less than a third of the learner's statements.
    pub is_rewrite: bool,
}

struct Program<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    clauses: Vec<Clause<'a>>,
    names: Names<'a>,
}

impl<'a> Program<'a> {
    fn of(text: &'a str, language: &Language) -> Option<Self> {
        let (outline, tokens) =
            (Outline::with_unused(text, language.dialect?)?, clauses::tokens_of(text, language.comments));
        Some(Self { text, clauses: outline.clauses(&tokens), names: Names::of(&outline, &tokens), tokens })
    }
}

impl Changes {
    /// The ways to carry the other program over: under the learner's names, and under its own in case that goes wrong.
    pub fn between(own: &str, other: &str, language: &'static Language) -> Vec<Self> {
        let Some((program, others)) = Program::of(own, language).zip(Program::of(other, language)) else {
            return Vec::new();
        };
        let mut texts = vec![rename::renamed(&program, &others), other.to_owned()];
        texts.dedup();
        texts.iter().filter_map(|text| Some(Self::of(&program, &Program::of(text, language)?, language))).collect()
    }

    fn of(own: &Program, other: &Program, language: &'static Language) -> Self {
        let differences = differences::between(own, other);
        let undefined: HashSet<&str> = own.names.undefined().chain(other.names.undefined()).collect();
        let symbols = own.names.scopes.keys().chain(other.names.scopes.keys());
        let defined = symbols.filter(|it| !undefined.contains(it.text)).map(|it| it.text.to_owned()).collect();
        let all: usize = own.clauses.iter().map(|it| it.flattened().len()).sum();
        let lost: usize = differences.iter().map(|it| it.lost_clauses).sum();
        Self { own: own.text.into(), language, differences, defined, is_rewrite: 3 * lost > 2 * all }
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.differences.len()).collect()
    }

    /// The learner's text with these changes.
    pub fn applied(&self, chosen: &[usize]) -> String {
        let differences = self.differences.iter().enumerate().filter(|(place, _)| chosen.contains(place));
        Splices(differences.flat_map(|(_, it)| it.splices.clone()).collect()).apply(&self.own)
    }

    /// The learner's lines that these changes touch, and then those that they only add to, which may be sound.
    pub fn lines(&self, chosen: &[usize]) -> Vec<usize> {
        let mut chosen = chosen.to_vec();
        chosen.sort_by_key(|&it| self.differences[it].words[0].is_empty());
        let lines = |place: &usize| &self.differences[*place].lines;
        let firsts = chosen.iter().filter_map(|it| lines(it).first());
        firsts.chain(chosen.iter().flat_map(lines)).copied().collect::<IndexSet<_>>().into_iter().collect()
    }

    /// Whether nothing that stays in the other program stands between two changes.
    fn adjoin(&self, one: usize, later: usize) -> bool {
        self.differences[one + 1..=later].iter().all(|it| it.adjoins)
    }

    /// Whether one change sets a name that the other has.
    fn serves(&self, one: usize, other: usize) -> bool {
        !self.differences[one].writes.is_disjoint(&self.differences[other].names)
    }

    /// Whether the text with these changes is plainly broken, which spares a build.
    fn is_broken(&self, chosen: &[usize]) -> bool {
        let text = self.applied(chosen);
        let is_well_formed = |text| self.language.dialect.is_some_and(|it| dialect::is_well_formed(text, it));
        let lacks_a_name = |program: Program| program.names.undefined().any(|it| self.defined.contains(it));
        // The grammars fail on some sound programs, as on one that has macros.
        !is_well_formed(&text) && is_well_formed(&self.own) && is_well_formed(&self.applied(&self.all()))
            || Program::of(&text, self.language).is_some_and(lacks_a_name)
    }
}
