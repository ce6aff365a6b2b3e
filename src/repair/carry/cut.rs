//! Delta debugging: cuts the changes down to those without which the program fails.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;

use super::Changes;

/// Past this many builds, the changes that are left are kept.
const MOST_BUILDS: usize = 80;

/// What comes of a program that has some of the changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passes,
    Fails,
    /// It does not build, or it crashes.
    Breaks,
    /// It fails no board that there was time for, but is far slower than with all of the changes.
    Slows,
}

pub struct Cut {
    pub needed: Vec<usize>,
    /// Those that break the program if they alone are left out, so that they mostly serve other changes.
    pub supporting: BTreeSet<usize>,
    /// Sets of changes without which the program is far slower.
    pub quickening: Vec<Vec<usize>>,
}

struct Cutter<'c, T> {
    changes: &'c Changes,
    test: T,
    kept: Vec<usize>,
    /// What came of leaving out each set of changes. A set is tried again only when a change that it served has gone.
    tried: BTreeMap<Vec<usize>, Outcome>,
    builds: usize,
}

/// The program passes with all of the changes, and fails with none. `test` is given its text with some.
pub async fn cut_down(changes: &Changes, test: impl AsyncFnMut(String) -> Outcome) -> Cut {
    let mut cutter = Cutter { changes, test, kept: changes.all(), tried: BTreeMap::new(), builds: 0 };
    loop {
        let count = cutter.kept.len();
        cutter.drop_runs().await;
        for cluster in cutter.clusters() {
            cutter.drop(&cluster).await;
        }
        if cutter.kept.len() == count {
            let supporting = cutter.supporting();
            let quickening = cutter.tried.into_iter().filter(|it| it.1 == Outcome::Slows).map(|it| it.0).collect();
            return Cut { needed: cutter.kept, supporting, quickening };
        }
    }
}

impl<T: AsyncFnMut(String) -> Outcome> Cutter<'_, T> {
    /// Leaves these out, if the program passes without them.
    async fn drop(&mut self, these: &[usize]) -> bool {
        let (gone, rest): (Vec<usize>, Vec<usize>) = self.kept.iter().partition(|it| these.contains(it));
        if gone.is_empty() || rest.is_empty() || self.tried.contains_key(&gone) || self.builds == MOST_BUILDS {
            return false;
        }
        let outcome = if self.changes.is_broken(&rest) {
            Outcome::Breaks
        } else {
            self.builds += 1;
            (self.test)(self.changes.applied(&rest)).await
        };
        if outcome == Outcome::Passes {
            // A change that served these may be needless now.
            let serves = |&one: &usize| gone.iter().any(|&other| self.changes.serves(one, other));
            self.tried.retain(|set, _| !set.iter().any(serves));
            self.kept = rest;
        } else {
            self.tried.insert(gone, outcome);
        }
        outcome == Outcome::Passes
    }

    /// Goes through the changes from the last, since uses follow definitions, in runs that grow while they can be dropped.
    async fn drop_runs(&mut self) {
        let (mut end, mut length) = (self.kept.len(), (self.kept.len() / 8).max(1));
        while end > 0 {
            let start = end.saturating_sub(length);
            let run = self.kept[start..end].to_vec();
            if self.drop(&run).await {
                (end, length) = (start, run.len() + 1);
            } else if run.len() > 1 {
                length = 1;
            } else {
                end = start;
            }
        }
    }

    fn supporting(&self) -> BTreeSet<usize> {
        self.kept.iter().copied().filter(|&it| self.tried.get(&vec![it]) == Some(&Outcome::Breaks)).collect()
    }

    /// Sets of changes that may be needless only together, such as those that turn a list into a set.
    fn clusters(&self) -> IndexSet<Vec<usize>> {
        let (differences, supporting) = (&self.changes.differences, self.supporting());
        let written: BTreeSet<&String> = self.kept.iter().flat_map(|&it| &differences[it].writes).collect();
        let mut clusters = IndexSet::new();
        for name in written {
            let naming: Vec<usize> =
                self.kept.iter().copied().filter(|&it| differences[it].names.contains(name)).collect();
            clusters.insert(naming.iter().copied().filter(|it| supporting.contains(it)).collect());
            clusters.insert(naming);
        }
        clusters.extend(self.kept.chunk_by(|&one, &next| self.changes.adjoin(one, next)).map(Vec::from));
        clusters.insert(supporting.into_iter().collect());
        clusters
    }
}
