//! The backward slice of a value: the steps that it came from.

use std::collections::BTreeSet;

use super::{Key, Opening, Trace};
use crate::dialect::Named;

impl Trace {
    /// The step that last wrote this part of a variable, up to and with `step`.
    fn writer(&self, variable: usize, path: &[Key], step: usize) -> Option<usize> {
        let history = &self.histories[variable];
        let mut versions = history[..history.partition_point(|it| it.step <= step)].iter().rev();
        let mut latest = versions.next()?;
        let part = latest.value.as_ref()?.at(path);
        // A write that leaves the value as it was counts too, since it may be the one that should have changed it.
        let is_written = |step: usize| {
            let mut paths = self.steps[step].writes.iter().filter(|it| it.probe.is_some());
            paths.any(|it| it.variable == Some(variable) && path.starts_with(&it.path))
        };
        for earlier in versions.take_while(|_| !path.is_empty()) {
            if is_written(latest.writer) || earlier.value.as_ref().is_none_or(|it| it.at(path) != part) {
                break;
            }
            latest = earlier;
        }
        Some(latest.writer)
    }

    /// The steps that wrote what a step reads under this name. A queue's items come from all that put into it.
    pub fn writers(&self, named: &Named, step: usize) -> Vec<usize> {
        let of_elements = self.steps[step].reads.iter().filter(|it| it.variable == Some(named.variable));
        let of_elements: Vec<usize> = of_elements.filter_map(|it| it.writer).collect();
        if self.listing.variables[named.variable].is_queue {
            let mut statements = BTreeSet::new();
            let puts = (0..step).rev().filter(|&it| self.statement(it).collection == Some(named.variable));
            return puts.filter(|&it| statements.insert(self.steps[it].statement)).collect();
        } else if !of_elements.is_empty() {
            return of_elements;
        }
        Vec::from_iter(self.writer_before(named.variable, &Key::path_of(named), step))
    }

    /// The writer of what a step finds there. After a return, the step before has the callee's variables.
    pub fn writer_before(&self, variable: usize, path: &[Key], step: usize) -> Option<usize> {
        self.writer(variable, path, step)
            .filter(|&it| it < step)
            .or_else(|| self.writer(variable, path, step.checked_sub(1)?))
    }

    /// The step that has just returned a value to this one.
    pub fn returning_to(&self, step: usize) -> Option<usize> {
        step.checked_sub(1)
            .filter(|&it| self.steps[step].opening == Opening::Resumed && self.steps[it].returned.is_some())
    }

    /// The steps that a step takes its values from, through the names that are to be followed.
    pub fn sources(&self, step: usize, follows: &dyn Fn(&Named) -> bool) -> Vec<usize> {
        let own = &self.steps[step];
        match own.opening {
            Opening::Call | Opening::Recursion => Vec::from_iter(own.parent),
            Opening::Resumed => {
                let is_earlier_part =
                    |it: &usize| (self.steps[*it].statement, self.steps[*it].call) == (own.statement, own.call);
                self.returning_to(step).into_iter().chain((0..step).rfind(is_earlier_part)).collect()
            }
            Opening::Start | Opening::Round => self
                .statement(step)
                .reads
                .iter()
                .filter(|it| follows(it))
                .flat_map(|it| self.writers(it, step))
                .collect(),
        }
    }

    /// These steps and all that they take their values from, back to the step `first`.
    pub fn slice(&self, seeds: &[usize], first: usize, follows: &dyn Fn(&Named) -> bool) -> BTreeSet<usize> {
        let (mut slice, mut open) = (BTreeSet::new(), seeds.to_vec());
        while let Some(step) = open.pop() {
            if step >= first && slice.insert(step) {
                open.extend(self.sources(step, follows));
            }
        }
        slice
    }
}
