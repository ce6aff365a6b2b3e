//! Chooses the next edit: first among the few that the evidence calls for, and only then among all.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::edits::EditKind;
use super::sample::{LIGHT, Sample, spread};
use super::{Repair, prints};
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Tried, Try};
use crate::explain::follow::{Follower, Steps};
use crate::judge::{Logging, Symptom};

/// The race: after each stretch of so many boards, at most so many edits go on.
const HEATS: [(usize, usize); 4] = [(6, 32), (12, 10), (24, 3), (usize::MAX, 3)];
const MOST_TARGETS: usize = 4;
/// Edits that need a build of their own, for one target.
const MOST_BUILDS: usize = 2;
const STEP_FINALISTS: usize = 6;
/// After this many edits, a search looks whether it has found one that leaves nothing to mend.
const AT_A_TIME: usize = 64;

/// An edit, and what it does to the sample.
struct Contender {
    edit: usize,
    /// The places in the sample of the boards that it puts right, and how many it spoils.
    mended: Vec<usize>,
    broken: usize,
    /// It wins some board that takes a search, so it does more than give up.
    still_searches: bool,
    statements: u64,
}

impl Contender {
    const fn of(edit: usize) -> Self {
        Self { edit, mended: Vec::new(), broken: 0, still_searches: false, statements: 0 }
    }

    const fn gain(&self) -> isize {
        self.mended.len().cast_signed() - self.broken.cast_signed()
    }
}

/// Failing boards that look alike, and are likely to have one cause.
struct Target {
    symptom: Symptom,
    is_at_the_limit: bool,
    /// The place in the sample of the board that an edit must put right, and of them all.
    first: usize,
    all: Vec<usize>,
}

struct Chooser<'b, 'a, W: Workshop> {
    bench: &'b mut Bench<'a, W>,
    sample: &'b Sample,
    /// The copy's steps as they are now, if its search can be followed.
    steps: Option<(&'b Follower, &'b Steps)>,
    /// The best of the edits that put some boards right, but are not proven.
    doubtful: Option<Contender>,
}

/// The edits whose evidence does not come from the bench: a copy is not optimised, so undefined
/// behaviour need not show in it, and the letter of the hole is plain from the text.
pub async fn certain<W: Workshop>(bench: &mut Bench<'_, W>) -> Vec<Repair> {
    let mut kinds = vec![EditKind::HoleLetter, EditKind::MissingReturn];
    if let Some(case) =
        bench.examination.case().filter(|_| bench.edits.iter().any(|edit| edit.kind == EditKind::ArraySize))
    {
        let run = bench.run_one(Try::new(&case.trial.board, &[], bench.statements_for(LIGHT))).await;
        kinds.extend(run.is_some_and(|run| run.is_right()).then_some(EditKind::ArraySize));
    }
    let repair = |kind| {
        let edits: Vec<usize> = (0..bench.edits.len()).filter(|&edit| bench.edits[edit].kind == kind).collect();
        (!edits.is_empty()).then_some(Repair { edits, mended: Vec::new(), is_proven: true, shallow: None })
    };
    kinds.into_iter().filter_map(repair).collect()
}

pub async fn next<W: Workshop>(
    bench: &mut Bench<'_, W>,
    sample: &Sample,
    follower: &mut Option<Follower>,
) -> Option<Repair> {
    if let Some(repair) = prints::silence(bench, sample).await {
        return Some(repair);
    }
    let mut chooser = Chooser { bench, sample, steps: None, doubtful: None };
    if let Some(repair) = chooser.respell().await {
        return Some(repair);
    }
    if follower.is_none() {
        *follower = Follower::calibrate(chooser.bench, &sample.edits).await;
    }
    let steps;
    if let Some(follower) = follower {
        let boards = follower.boards_with_wrong_steps(chooser.bench, sample).await;
        steps = follower.steps(chooser.bench, &sample.edits, &boards).await;
        chooser.steps = Some((follower, &steps));
    }
    let (contender, is_proven) = match chooser.proven().await {
        Some(proven) => (proven, true),
        None => (chooser.doubtful?, false),
    };
    let mended = contender.mended.iter().map(|&place| sample.runs[place].trial.clone()).collect();
    Some(Repair { edits: vec![contender.edit], mended, is_proven, shallow: sample.shallow })
}

impl<W: Workshop> Chooser<'_, '_, W> {
    async fn proven(&mut self) -> Option<Contender> {
        let targets = self.targets();
        // A wrong step is evidence too, and half of the work is kept for it.
        let has_wrong_steps = self.steps.is_some_and(|(_, steps)| !steps.wrong.is_empty());
        let reserve = if has_wrong_steps { self.bench.work_left() / 2 } else { 0 };
        for target in &targets {
            let kinds =
                if target.is_at_the_limit { EditKind::AT_THE_LIMIT } else { EditKind::called_for(target.symptom) };
            for &kind in kinds {
                if self.bench.work_left() <= reserve {
                    break;
                }
                if let Some(winner) = self.best_for(target, |it| it == kind, true).await {
                    // A statement that is added or moved may only make up for a slip in one token, and so
                    // may another token that leaves boards wrong, or any such edit while a step is wrong.
                    let is_larger = kind > EditKind::MoveTest;
                    let may_mask = is_larger
                        || (kind.is_a_token() || has_wrong_steps)
                            && winner.mended.len() < self.sample.failing().count();
                    let token = |it: EditKind| may_mask && !target.is_at_the_limit && it.is_a_token();
                    let is_better = |it: &Contender| it.gain() + isize::from(is_larger) > winner.gain();
                    return self.best_for(target, token, false).await.filter(is_better).or(Some(winner));
                }
            }
        }
        if let Some(winner) = self.best_for_a_wrong_step().await {
            return Some(winner);
        }
        for target in &targets {
            if let Some(winner) = self.best_for(target, |it| it > EditKind::MissingReturn, false).await {
                return Some(winner);
            }
        }
        self.best_in_a_changed_place(targets.first()?).await
    }

    /// The plainest symptom first. With several faults, the simplest board may need two edits and a
    /// later one only one, so the commonest symptom comes twice.
    fn targets(&self) -> Vec<Target> {
        let mut alike = IndexMap::<(Symptom, bool), Vec<usize>>::new();
        for (place, run) in self.sample.runs.iter().enumerate() {
            if let Some(symptom) = run.trial.symptom() {
                alike.entry((symptom, run.trial.is_at_the_limit())).or_default().push(place);
            }
        }
        let target = |(&(symptom, is_at_the_limit), all): (_, &Vec<usize>), first: usize| Target {
            symptom,
            is_at_the_limit,
            first: all[first],
            all: all.clone(),
        };
        let mut targets: Vec<Target> = alike.iter().map(|it| target(it, 0)).collect();
        targets.sort_by_key(|it| (it.symptom.min(Symptom::FalseWin), it.first));
        targets.truncate(MOST_TARGETS);
        let commonest = alike.iter().max_by_key(|(_, all)| all.len()).filter(|(_, all)| all.len() > 2);
        targets.extend(commonest.map(|it| target(it, it.1.len() / 2)));
        targets
    }

    fn with(&self, edit: usize) -> Vec<usize> {
        [&self.sample.edits[..], &[edit]].concat()
    }

    fn try_on<'t>(&self, before: &'t Tried, edit: usize) -> Try<'t> {
        Try::new(&before.trial.board, &self.with(edit), Sample::bound(self.bench, before))
    }

    /// The edits of these kinds that can be added, and that touch a statement which `has_run`.
    fn candidates(&self, is_wanted: impl Fn(EditKind) -> bool, has_run: Option<&BTreeSet<usize>>) -> Vec<usize> {
        let Bench { edits, outline, .. } = &*self.bench;
        let is_reached = |edit: usize| {
            let reach = outline.reach(&edits[edit].changes);
            reach.is_empty() || has_run.is_none_or(|has_run| reach.iter().any(|it| has_run.contains(it)))
        };
        (0..edits.len())
            .filter(|&edit| {
                is_wanted(edits[edit].kind) && self.bench.goes_with(edit, &self.sample.edits) && is_reached(edit)
            })
            .collect()
    }

    async fn coverage(&mut self, before: &Tried) -> Option<BTreeSet<usize>> {
        let bound = Sample::bound(self.bench, before).min(self.bench.statements_for(LIGHT));
        let run = self
            .bench
            .run_one(Try::new(&before.trial.board, &self.sample.edits, bound).logged(Logging::default()))
            .await?;
        run.log.filter(|log| !log.is_cut || before.trial.was_stopped()).map(|log| log.statements_run())
    }

    /// A name that a crash complains of, for one with which that crash is gone.
    async fn respell(&mut self) -> Option<Repair> {
        let crashed = self.sample.failing().find(|run| run.crash.is_some())?;
        let error = crashed.crash.as_ref()?.error.as_ref()?;
        let words: Vec<&str> = error.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
        let mut best: Option<(Contender, bool)> = None;
        for edit in self.candidates(|it| it == EditKind::Spelling, None) {
            if self.bench.edits[edit].replaced(self.bench.outline).is_some_and(|name| words.contains(&name)) {
                let after = self.bench.run_one(self.try_on(crashed, edit)).await?;
                let is_gone =
                    after.crash.as_ref().is_none_or(|it| it.line != crashed.crash.as_ref().and_then(|it| it.line));
                let contender = self.race(vec![edit]).await.pop().unwrap_or(Contender::of(edit));
                if is_gone && best.as_ref().is_none_or(|(best, _)| contender.gain() > best.gain()) {
                    best = Some((contender, is_gone));
                }
            }
        }
        let same = self.sample.failing().filter(|run| run.crash == crashed.crash).map(|run| run.trial.clone());
        Some(Repair {
            edits: vec![best?.0.edit],
            mended: same.collect(),
            is_proven: true,
            shallow: self.sample.shallow,
        })
    }

    async fn best_for(
        &mut self,
        target: &Target,
        is_wanted: impl Fn(EditKind) -> bool,
        may_build: bool,
    ) -> Option<Contender> {
        let mut candidates = self.candidates(&is_wanted, None);
        if candidates.len() > HEATS[0].1 {
            let has_run = self.coverage(&self.sample.runs[target.first]).await;
            candidates = self.candidates(is_wanted, has_run.as_ref());
        }
        let (at_hand, others): (Vec<usize>, Vec<usize>) =
            candidates.into_iter().partition(|&it| self.bench.is_at_hand(it, &self.sample.edits));
        if let Some(winner) = self.best_among(target, at_hand).await {
            return Some(winner);
        }
        for edit in others.into_iter().take(MOST_BUILDS).filter(|_| may_build) {
            if let Some(winner) = self.best_among(target, vec![edit]).await {
                return Some(winner);
            }
        }
        None
    }

    /// A line may have two slips. Its second needs a copy with the first spliced in.
    async fn best_in_a_changed_place(&mut self, target: &Target) -> Option<Contender> {
        let outline = self.bench.outline;
        let mut others = self.candidates(|it| it > EditKind::MissingReturn, None);
        others.retain(|&it| {
            !self.bench.is_at_hand(it, &self.sample.edits) && outline.can_switch(&self.bench.edits[it].changes)
        });
        let first_place = outline.places(&self.bench.edits[*others.first()?].changes);
        others.retain(|&it| outline.places(&self.bench.edits[it].changes) == first_place);
        self.best_among(target, others).await
    }

    /// The best proven edit of those that put the target's first board right.
    async fn best_among(&mut self, target: &Target, candidates: Vec<usize>) -> Option<Contender> {
        let before = &self.sample.runs[target.first];
        let is_dear = !before.trial.was_stopped() && before.statements > self.bench.statements_for(2 * LIGHT);
        for some in candidates.chunks(if is_dear { 1 } else { usize::MAX }) {
            let survivors = self.putting_right(before, some).await;
            for contender in self.race(survivors).await {
                let is_whole = contender.broken == 0 && contender.mended.len() == self.sample.failing().count();
                let is_sound = contender.still_searches && contender.mended.len() > 2 * contender.broken;
                if !is_whole && (!is_sound || self.adds_a_wrong_step(contender.edit).await) {
                    continue;
                }
                let of_the_target = target.all.iter().filter(|place| contender.mended.contains(place)).count();
                let fewest = if target.is_at_the_limit || target.symptom < Symptom::FalseWin { 1 } else { 3 };
                let is_clear = contender.broken == 0 || contender.mended.len() >= 10 * contender.broken;
                if is_whole || is_clear && 2 * of_the_target > target.all.len() && contender.mended.len() >= fewest {
                    return Some(contender);
                } else if self.doubtful.as_ref().is_none_or(|best| contender.gain() > best.gain()) {
                    self.doubtful = Some(contender);
                }
            }
        }
        None
    }

    /// The edits that put a board right. Those after one that leaves nothing to mend are not tried.
    async fn putting_right(&mut self, before: &Tried, edits: &[usize]) -> Vec<usize> {
        let (mut survivors, mut left) = (Vec::new(), edits.chunks(AT_A_TIME).peekable());
        while let Some(some) = left.next() {
            let tries: Vec<Try> = some.iter().map(|&edit| self.try_on(before, edit)).collect();
            let runs = self.bench.run(&tries).await;
            let new: Vec<usize> = some.iter().zip(runs).filter(|(_, run)| run.is_right()).map(|(&it, _)| it).collect();
            if left.peek().is_some() {
                let whole = self.leaving_nothing(new.clone()).await;
                if !whole.is_empty() {
                    return whole;
                }
            }
            survivors.extend(new);
        }
        survivors
    }

    /// The edits with which all the first boards of a race go right.
    async fn leaving_nothing(&mut self, mut edits: Vec<usize>) -> Vec<usize> {
        let order = self.running_order();
        let failing = self.sample.failing().count();
        for place in order.into_iter().take((2 * failing).max(HEATS[1].0)) {
            let tries: Vec<Try> = edits.iter().map(|&edit| self.try_on(&self.sample.runs[place], edit)).collect();
            let runs = self.bench.run(&tries).await;
            edits = edits.into_iter().zip(runs).filter(|(_, run)| run.is_right()).map(|(edit, _)| edit).collect();
        }
        edits
    }

    /// Runs edits on ever more of the sample, and drops those that fall behind. The best comes first.
    async fn race(&mut self, edits: Vec<usize>) -> Vec<Contender> {
        let mut contenders: Vec<Contender> = edits.into_iter().map(Contender::of).collect();
        let (runs, mut order) = (&self.sample.runs, &self.running_order()[..]);
        for (boards, most) in HEATS {
            let heat;
            (heat, order) = order.split_at(boards.min(order.len()));
            if heat.is_empty() {
                break;
            }
            let tries: Vec<Try> =
                contenders.iter().flat_map(|it| heat.iter().map(|&place| self.try_on(&runs[place], it.edit))).collect();
            let results = self.bench.run(&tries).await;
            contenders.truncate(results.len() / heat.len());
            for (contender, results) in contenders.iter_mut().zip(results.chunks(heat.len())) {
                for (&place, after) in heat.iter().zip(results) {
                    contender.mended.extend((after.is_right() && !runs[place].is_right()).then_some(place));
                    contender.broken += usize::from(!after.is_right() && runs[place].is_right());
                    contender.still_searches |= after.is_right() && after.trial.right.tilts() > Some(1);
                    contender.statements += after.statements;
                }
            }
            // An edit that masks a fault in what is remembered makes the search do more work.
            let best = contenders.iter().map(Contender::gain).max().unwrap_or(0);
            let least = contenders.iter().filter(|it| it.gain() == best).map(|it| it.statements).min().unwrap_or(0);
            contenders.sort_by_key(|it| (Reverse(it.gain()), it.statements > least + least / 2, it.edit));
            contenders.retain(|it| it.gain() >= best - 2 && it.gain() >= -1);
            contenders.truncate(most);
        }
        for contender in &mut contenders {
            contender.mended.sort_unstable();
        }
        contenders
    }

    /// Failing and passing boards in turn, each from all over the sample.
    fn running_order(&self) -> Vec<usize> {
        let (passing, failing): (Vec<usize>, Vec<usize>) =
            (0..self.sample.runs.len()).partition(|&it| self.sample.runs[it].is_right());
        let mixed = |places: Vec<usize>| {
            let mut mixed: Vec<(usize, usize)> = places.into_iter().rev().enumerate().collect();
            mixed.sort_by_key(|(rank, _)| rank.reverse_bits());
            mixed.into_iter().map(|(_, place)| place).enumerate()
        };
        let mut both: Vec<(usize, usize)> = mixed(failing).chain(mixed(passing)).collect();
        both.sort_by_key(|(rank, _)| *rank);
        both.into_iter().map(|(_, place)| place).collect()
    }

    async fn adds_a_wrong_step(&mut self, edit: usize) -> bool {
        let Some((follower, before)) = self.steps else { return false };
        follower.steps(self.bench, &self.with(edit), &before.boards()).await.has_more_wrong_than(before)
    }

    /// Faults mask each other, so an edit that puts steps right is kept whatever it does to the answers.
    async fn best_for_a_wrong_step(&mut self) -> Option<Contender> {
        let (follower, before) = self.steps?;
        let kinds: Vec<EditKind> = self.bench.edits.iter().map(|edit| edit.kind).collect();
        let is_a_token = |&edit: &usize| kinds[edit].is_a_token();
        for wrong in spread(&before.wrong, 2) {
            let mut candidates =
                self.candidates(|it| it > EditKind::MissingReturn && it < EditKind::Clause, Some(&wrong.statements));
            candidates.retain(|&it| self.bench.is_at_hand(it, &self.sample.edits));
            candidates.sort_by_cached_key(|&edit| {
                let reach = self.bench.outline.reach(&self.bench.edits[edit].changes);
                reach.into_iter().map(|statement| before.alibis(statement)).min().unwrap_or(usize::MAX)
            });
            // Each with the number of wrong steps that it leaves.
            let mut finalists: Vec<(usize, usize)> = Vec::new();
            for some in candidates.chunks(AT_A_TIME) {
                let sets: Vec<Vec<usize>> = some.iter().map(|&edit| self.with(edit)).collect();
                let is_put_right = follower.puts_right(self.bench, wrong, &sets).await;
                for (&edit, _) in
                    some.iter().zip(is_put_right).filter(|(_, is_put_right)| *is_put_right).take(HEATS[1].1)
                {
                    let after = follower.steps(self.bench, &self.with(edit), &before.boards()).await;
                    if !after.has_more_wrong_than(before) && !after.has_lost_ground_since(before) {
                        finalists.push((after.wrong.len(), edit));
                    }
                }
                if finalists.iter().any(|(left, edit)| *left == 0 || is_a_token(edit)) {
                    break;
                }
            }
            // A statement that is added or moved may only make up for slips in single tokens.
            if finalists.iter().any(|(_, edit)| is_a_token(edit)) {
                finalists.retain(|(_, edit)| is_a_token(edit));
            }
            finalists.sort_unstable();
            let Some(&(fewest, _)) = finalists.first() else { continue };
            let edits = finalists.iter().filter(|it| it.0 == fewest).map(|it| it.1).take(STEP_FINALISTS).collect();
            let winner = self.race(edits).await.into_iter().next();
            return winner.filter(|it| it.gain() >= 0);
        }
        None
    }
}
