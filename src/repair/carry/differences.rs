//! What differs between two programs, as changes to the learner's text of which any can be made without the others.

use std::collections::BTreeSet;

use super::Program;
use super::align::{partners, word};
use super::layout::Layout;
use crate::dialect::clauses::Clause;
use crate::dialect::{Splice, line_of};

/// One clause that is reworded, replaced, taken out or added.
pub struct Difference {
    pub splices: Vec<Splice>,
    /// The learner's lines, or those around what is added.
    pub lines: Vec<usize>,
    /// Its words before and after.
    pub words: [Vec<String>; 2],
    /// The programs' own names in those words, and those of them that it sets or brings in.
    pub names: BTreeSet<String>,
    pub writes: BTreeSet<String>,
    /// No clause that stays stands between it and the difference before.
    pub adjoins: bool,
    /// How many of the learner's clauses go altogether.
    pub lost_clauses: usize,
}

/// In the order of the learner's text, but for definitions that have moved.
pub fn between<'a>(own: &Program<'a>, other: &Program<'a>) -> Vec<Difference> {
    let mut finder = Finder { layout: Layout { own, other }, found: Vec::new(), adjoins: false };
    finder.compare(&own.clauses, &other.clauses);
    finder.found
}

struct Finder<'p, 'a> {
    layout: Layout<'p, 'a>,
    found: Vec<Difference>,
    adjoins: bool,
}

impl Finder<'_, '_> {
    fn partners(&self, own: &[Clause], others: &[Clause]) -> Vec<Option<usize>> {
        partners([self.layout.own, self.layout.other], own, others)
    }

    fn compare(&mut self, own: &[Clause], others: &[Clause]) {
        let partners = self.partners(own, others);
        // The learner's clause after which the other's next goes. A definition that has moved is passed over.
        let mut latest = None;
        self.remove_after(latest, own, &partners);
        for (number, other) in others.iter().enumerate() {
            if let Some(place) = partners[number] {
                self.compare_pair(&own[place], other);
                self.remove_after(Some(place), own, &partners);
                let next_in_order = partners[number..].iter().flatten().find(|&&it| !own[it].is_definition);
                if next_in_order.is_none_or(|&it| place <= it) {
                    latest = latest.max(Some(place));
                }
            } else if let Some(first) = own.first() {
                let next = own.get(latest.map_or(0, |it| it + 1)).map(|it| it.range.start);
                let splice = match latest {
                    Some(place) => self.layout.adding_after(&own[place], other),
                    None => self.layout.adding_before(first, other),
                };
                let before = latest.map(|it| own[it].range.end).or(splice.0.start.checked_sub(1));
                let lines = next.into_iter().chain(before).map(|it| self.line_at(it)).collect();
                self.add(vec![splice], lines, &[], &other.flattened(), 0);
            }
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        line_of(self.layout.own.text, self.layout.own.text.floor_char_boundary(offset))
    }

    fn first_lines(&self, clauses: &[&Clause]) -> Vec<usize> {
        clauses.iter().map(|it| self.line_at(it.range.start)).collect()
    }

    /// Takes out the clauses with no partner that follow this one.
    fn remove_after(&mut self, place: Option<usize>, own: &[Clause], partners: &[Option<usize>]) {
        for gone in (place.map_or(0, |it| it + 1)..own.len()).take_while(|&it| !partners.contains(&Some(it))) {
            let clauses = own[gone].flattened();
            self.add(vec![self.layout.removing(&own[gone])], self.first_lines(&clauses), &clauses, &[], clauses.len());
        }
    }

    fn compare_pair(&mut self, mine: &Clause, other: &Clause) {
        let has_room = mine.body.as_ref().is_some_and(|it| it.is_block && !it.clauses.is_empty());
        if !has_room && !self.keeps_its_clauses(mine, other) {
            let (old, new) = (mine.flattened(), other.flattened());
            return self.add(vec![self.layout.replacing(mine, other)], self.first_lines(&old), &old, &new, 0);
        }
        if mine.head.iter().map(word).eq(other.head.iter().map(word)) {
            self.adjoins = false;
        } else {
            let splices = self.layout.rewording(mine, other);
            let lines = splices.iter().map(|(range, _)| self.line_at(range.start)).collect();
            self.add(splices, lines, &[mine], &[other], 0);
        }
        self.compare(mine.inner(), other.inner());
    }

    /// Whether the clauses directly under the two pair off, so that the body needs no braces that it lacks.
    fn keeps_its_clauses(&self, mine: &Clause, other: &Clause) -> bool {
        mine.inner().len() == other.inner().len() && !self.partners(mine.inner(), other.inner()).contains(&None)
    }

    fn add(&mut self, splices: Vec<Splice>, lines: Vec<usize>, old: &[&Clause], new: &[&Clause], lost_clauses: usize) {
        let Layout { own, other } = self.layout;
        let words = [old, new]
            .map(|clauses| clauses.iter().flat_map(|it| &it.head).map(|it| word(it).1.to_owned()).collect::<Vec<_>>());
        let is_in_one =
            |it: &str| [own, other].iter().any(|program| program.tokens.iter().all(|token| token.text != it));
        let is_a_name = |it: &&String| own.names.defines(it) || other.names.defines(it);
        let names: BTreeSet<String> = words
            .iter()
            .flatten()
            .filter(|it| is_a_name(it) || is_in_one(it) && it.starts_with(char::is_alphabetic))
            .cloned()
            .collect();
        let set = old.iter().chain(new).flat_map(|it| &it.writes).map(|&it| it.to_owned());
        let writes = set.chain(names.iter().filter(|it| is_in_one(it)).cloned()).collect();
        let adjoins = std::mem::replace(&mut self.adjoins, true);
        self.found.push(Difference { splices, lines, words, names, writes, adjoins, lost_clauses });
    }
}
