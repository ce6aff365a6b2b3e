//! Follows a program's own search, from the log of a rewritten copy, to where it first goes wrong.
//!
//! `log` reads the log, `mapping` finds the marbles in it, `search` recovers the steps, `check` holds
//! them against the `game`, and `rank` picks the lines. The copy never decides a verdict.

mod check;
mod game;
mod log;
mod mapping;
mod outline;
mod rank;
mod search;
mod stall;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use super::diagnose::{Reading, Reply};
use super::mistake::Part;
use super::{Ending, Input, Job, Observation, Report, Runner, Setting, Slowness, Trial, sketch};
use crate::board::{Board, Size};
pub use check::Deviation;
use check::{Checker, Lapse};
pub use game::Effect;
use game::Game;
pub use log::Log;
use mapping::Mapping;
pub use outline::{Action, Outline, Role, Site, Statement};
use rank::Ranker;
pub use search::Marbles;
use search::Search;

/// Of different widths, with all four coordinates different, and room to roll before anything drops.
const CALIBRATION: [&str; 2] = ["...#./..R../#..../B...#/.#O..", "..#.../....B./.#..../....#./.R..../#..O.#"];
const FAILING_BOARDS: usize = 20;
const PASSING_BOARDS: usize = 8;
const BUDGET: Duration = Duration::from_secs(2);
/// How many steps before a departure are kept, to be stepped through.
const LONGEST_HISTORY: usize = 60;

/// Where a program's search first goes wrong.
#[derive(Clone, Debug)]
pub struct Departure {
    pub board: Board,
    pub from: Marbles,
    pub deviation: Deviation,
    pub line: Option<usize>,
    /// What the program printed on this board.
    pub output: String,
    /// Its steps up to there: from where, to where, and what the nearest tilt really does.
    pub history: Vec<(Marbles, Marbles, Effect)>,
}

/// What following came to.
#[derive(Default)]
pub struct Sighting {
    pub is_followed: bool,
    pub departure: Option<Departure>,
    pub observation: Option<Observation>,
    /// Best first.
    pub lines: Vec<usize>,
}

/// A run of the copy, with its log.
struct Followed {
    trial: Trial,
    log: Log,
}

struct Follower<'a, R> {
    runner: &'a mut R,
    outline: &'a Outline,
    report: &'a Report,
    switches: Vec<usize>,
    /// Most steps were legal on the calibration boards.
    is_calibration_clear: bool,
}

pub async fn follow(runner: &mut impl Runner, outline: &Outline, report: &Report) -> Sighting {
    let Some(case) = report.case() else { return Sighting::default() };
    let mut follower = Follower { runner, outline, report, switches: Vec::new(), is_calibration_clear: false };
    let mapping = follower.calibrate().await;
    let mut sighting = Sighting::default();
    if let Some(mapping) = &mapping {
        sighting = follower.find_departure(mapping).await;
    }
    if case.trial.was_stopped() {
        follower.explain_stall(&case.trial, mapping.as_ref(), &mut sighting).await;
    }
    sighting
}

impl<R: Runner> Follower<'_, R> {
    async fn run(&mut self, boards: &[Board], more_switches: &[usize]) -> Vec<Followed> {
        let Report { problem, form, .. } = *self.report;
        let edits = [&[0], &self.switches[..], more_switches].concat();
        let inputs: Vec<Input> = boards.iter().map(|it| Input { text: form.input(it), edits: edits.clone() }).collect();
        // Logging slows the copy, so the problem's time limit is not its own.
        let mut job =
            Job { inputs: &[], setting: Setting::Quick, time_limit: BUDGET, deadline: None, is_last: &|_, _| false };
        job.deadline = Some(self.runner.run(&job).await.clock + BUDGET);
        let runs = self.runner.run(&Job { inputs: &inputs, ..job }).await.runs;

        let mut followed = Vec::new();
        for (board, run) in boards.iter().zip(runs).filter(|(_, run)| matches!(run.ending, Ending::Exited(_))) {
            let log = Log::read(&run.errors, self.outline, Size::of(board));
            followed.extend(log.map(|log| Followed { trial: Trial::new(problem, form, board.clone(), &run), log }));
        }
        followed
    }

    /// The mapping under which most steps are legal. Globals are logged only if nothing else will do.
    async fn calibrate(&mut self) -> Option<Mapping> {
        let boards = CALIBRATION.map(sketch::from_inside);
        let has_calls = self.outline.sites.iter().any(|site| site.action == Action::Call);
        let mut best: Option<(Tally, Mapping, Vec<usize>)> = None;
        for switches in [vec![], vec![log::WITH_GLOBALS]] {
            self.switches = switches;
            let followed = self.run(&boards, &[log::STOP_AT_BOUND]).await;
            if followed.len() < boards.len() {
                break;
            }
            for mapping in mapping::candidates(self.outline, &followed.iter().collect::<Vec<_>>()) {
                let mut tally = Tally::default();
                for it in &followed {
                    tally.add(&self.checker(it, &mapping, None));
                }
                // Fields that never change match the start too, unless the search really ends there.
                let is_telling = tally.legal + tally.illegal > 0 || tally.visits == boards.len();
                if is_telling && best.as_ref().is_none_or(|(best, ..)| tally.score() > best.score()) {
                    best = Some((tally, mapping, self.switches.clone()));
                }
            }
            if !has_calls || best.as_ref().is_some_and(|(tally, ..)| tally.legal > tally.illegal) {
                break;
            }
        }
        let (tally, mapping, switches) = best?;
        (self.switches, self.is_calibration_clear) = (switches, tally.legal > tally.illegal);
        Some(mapping)
    }

    fn checker<'f>(&self, followed: &'f Followed, mapping: &Mapping, claimed: Option<usize>) -> Checker<'f> {
        Checker {
            game: Game::of(&followed.trial.board),
            search: Search::recover(self.outline, followed, mapping),
            problem: self.report.problem,
            fewest: followed.trial.right.tilts(),
            claimed,
            is_cut: followed.log.is_cut,
        }
    }

    async fn find_departure(&mut self, mapping: &Mapping) -> Sighting {
        let Report { problem, trials, .. } = self.report;
        let reading = Reading::best(*problem, trials.iter().filter(|trial| trial.has_answered()));
        let count = |trial: &Trial| match reading.reply(*problem, trial)? {
            Reply::Number(count @ 1..) if reading.is_sure_of(trial) || reading == Reading::LastLine => {
                usize::try_from(count).ok()
            }
            Reply::Number(_) | Reply::Text(_) | Reply::Nothing => None,
        };
        // A number such as 11 may be its way of saying that there is no win.
        let its_no_win = trials.iter().find(|trial| trial.board == sketch::sealed(3)).and_then(count);
        let claimed = |trial: &Trial| count(trial).filter(|&count| Some(count) != its_no_win);
        let is_wrong = |trial: &Trial| match trial.right.tilts() {
            Some(_) => !reading.is_right(*problem, trial),
            None => claimed(trial).is_some(),
        };

        let originals = self.chosen_trials(is_wrong);
        let boards: Vec<Board> = originals.iter().map(|trial| trial.board.clone()).collect();
        let followed = self.run(&boards, &[]).await;
        let is_faithful =
            |copy: &Followed| originals.iter().any(|it| it.board == copy.trial.board && it.output == copy.trial.output);
        if followed.is_empty() || !followed.iter().all(is_faithful) {
            return Sighting::default();
        }
        let mut searches: Vec<(&Trial, Checker)> =
            followed.iter().map(|it| (&it.trial, self.checker(it, mapping, claimed(&it.trial)))).collect();
        searches.retain(|(_, it)| it.search.visits.first().is_some_and(|first| first.at == it.game.start));

        // If we see its search as it is, we also see how it wins the boards that it gets right.
        let won: Vec<_> =
            searches.iter().filter(|(trial, it)| !is_wrong(trial) && it.fewest > Some(1) && !it.is_cut).collect();
        let held = won.iter().filter(|(_, it)| it.holds_a_shortest_win()).count();
        // Some wins come by luck, through illegal steps, so a clear calibration needs only a few.
        if searches.is_empty() || 2 * held < won.len() && !(self.is_calibration_clear && held >= 2) {
            return Sighting::default();
        }
        let failing: Vec<&(&Trial, Checker)> = searches.iter().filter(|(trial, _)| is_wrong(trial)).collect();
        let Some((trial, checker, lapse)) = self.first_lapse(&failing) else {
            return Sighting { is_followed: true, ..Sighting::default() };
        };
        let all: Vec<&Checker> = searches.iter().map(|(_, checker)| checker).collect();
        let (line, suspects) = Ranker::new(self.outline, mapping, &all).suspects(checker, lapse);
        let departure = Departure {
            board: trial.board.clone(),
            from: lapse.from,
            deviation: lapse.deviation,
            line,
            output: trial.output.clone(),
            history: history(checker, lapse),
        };
        Sighting { is_followed: true, departure: Some(departure), observation: None, lines: self.lines_of(&suspects) }
    }

    /// The simplest boards that it gets wrong, the reported one first, in turn with some that it wins.
    fn chosen_trials(&self, is_wrong: impl Fn(&Trial) -> bool) -> Vec<Trial> {
        let reported = self.report.case().map(|case| &case.trial.board);
        let mut trials: Vec<&Trial> = self.report.trials.iter().filter(|trial| trial.has_answered()).collect();
        trials.sort_by_cached_key(|trial| (Some(&trial.board) != reported, sketch::simplicity(&trial.board)));
        let (failing, passing): (Vec<&Trial>, Vec<&Trial>) = trials.into_iter().partition(|trial| is_wrong(trial));
        let mut passing: Vec<&Trial> = passing.into_iter().filter(|trial| trial.right.tilts() > Some(1)).collect();
        passing.sort_by_key(|trial| trial.right.tilts() < Some(3));

        // Half are the very simplest. The rest are spread out, since those may all show one thing.
        let (simplest, rest) = failing.split_at(failing.len().min(FAILING_BOARDS / 2));
        let spread = rest.iter().step_by((rest.len() / FAILING_BOARDS).max(1));
        let mut passing = passing.into_iter().take(PASSING_BOARDS);
        let mut chosen = Vec::new();
        for &trial in simplest.iter().chain(spread).take(FAILING_BOARDS) {
            chosen.push(trial.clone());
            chosen.extend(passing.next().cloned());
        }
        chosen.extend(passing.cloned());
        chosen
    }

    /// A wrong step says more than a missing one, and that more than a wrong result.
    fn first_lapse<'c>(&self, failing: &[&'c (&'c Trial, Checker<'c>)]) -> Option<(&'c Trial, &'c Checker<'c>, Lapse)> {
        let causes: Vec<_> =
            failing.iter().filter_map(|(trial, checker)| Some((*trial, checker, checker.cause()?))).collect();
        let diagnosis = self.report.case()?.diagnosis.as_ref();
        let has_right_tilts = diagnosis.is_some_and(|diagnosis| {
            diagnosis.is_whole
                && diagnosis.mistakes.iter().all(|it| !matches!(it.mistake.part(), Part::Tilt | Part::Outcome))
        });
        let is_unexplained = !diagnosis.is_some_and(|diagnosis| diagnosis.is_whole);
        // Among many wrong steps, a few look like a losing tilt by chance.
        let is_after_loss = |lapse: &Lapse| matches!(lapse.deviation, Deviation::WentOnAfterLoss { .. });
        let (after_loss, others): (Vec<Lapse>, Vec<Lapse>) =
            failing.iter().flat_map(|(_, checker)| checker.live_missteps()).partition(is_after_loss);
        let is_telling = |lapse: &Lapse| !is_after_loss(lapse) || after_loss.len() >= others.len();
        let misstep =
            causes.iter().find(|(_, _, lapse)| lapse.step.is_some() && is_telling(lapse) && !has_right_tilts).copied();
        let on_the_side = || {
            let is_between_positions =
                |lapse: &Lapse| matches!(lapse.deviation, Deviation::WrongStep { nearest, .. } if nearest.goes_on());
            failing.iter().find_map(|(trial, checker)| {
                Some((*trial, checker, checker.live_missteps().find(is_between_positions)?))
            })
        };
        let missed =
            || causes.iter().find(|(_, _, lapse)| matches!(lapse.deviation, Deviation::MissedPosition(_))).copied();
        let result = || causes.iter().find(|(_, _, lapse)| lapse.step.is_none()).copied();
        misstep.or_else(|| on_the_side().filter(|_| is_unexplained)).or_else(missed).or_else(result)
    }

    async fn explain_stall(&mut self, stopped: &Trial, mapping: Option<&Mapping>, sighting: &mut Sighting) {
        let followed = self.run(std::slice::from_ref(&stopped.board), &[log::STOP_AT_BOUND]).await;
        let Some(followed) = followed.first().filter(|followed| followed.log.is_cut) else { return };
        if let Some(stuck) =
            stall::stuck(self.outline, &followed.log, mapping.is_some()).filter(|_| !stopped.has_ended_late)
        {
            let lines = self.lines_of(&stuck.statements);
            sighting.observation = Some(Observation::EndlessLoop { line: lines[0], rounds: stuck.rounds });
            sighting.lines.splice(0..0, lines);
            sighting.is_followed = true;
        } else if let Some(mapping) = mapping
            && let Some((visits, distinct)) =
                stall::repeats(&Search::recover(self.outline, followed, mapping), &followed.log)
        {
            sighting.observation = Some(Observation::TooSlow(Slowness::Repeats { visits, distinct }));
            sighting.lines.extend(mapping.0[0].puts.last().map(|&site| self.outline.sites[site].line));
            sighting.is_followed = true;
        }
    }

    fn lines_of(&self, statements: &[usize]) -> Vec<usize> {
        let mut seen = HashSet::new();
        statements.iter().map(|&it| self.outline.statements[it].line).filter(|&line| seen.insert(line)).collect()
    }
}

/// How many different steps are legal under a mapping, and how many are not.
#[derive(Default)]
struct Tally {
    legal: usize,
    illegal: usize,
    visits: usize,
}

impl Tally {
    fn add(&mut self, checker: &Checker) {
        let mut seen = HashSet::new();
        self.visits += checker.search.visits.len();
        for (visit, step) in checker.steps().into_iter().map(|place| checker.step(place)) {
            if step.to == visit.at || !seen.insert((visit.at, step.to)) {
                continue;
            }
            if !checker.game.is_illegal(visit, step) {
                self.legal += 1;
            } else if !checker.game.may_record_a_drop(visit, step) {
                self.illegal += 1;
            }
        }
    }

    const fn score(&self) -> (usize, Reverse<usize>) {
        (self.legal, Reverse(self.illegal))
    }
}

fn history(checker: &Checker, lapse: Lapse) -> Vec<(Marbles, Marbles, Effect)> {
    let visit = &checker.search.visits[lapse.visit];
    let end = lapse.step.map_or(visit.began + 1, |step| visit.steps[step].happened);
    let steps = checker.steps().into_iter().map(|place| checker.step(place));
    let moves = steps
        .filter(|(visit, step)| step.happened < end && step.to != visit.at && !checker.game.is_illegal(visit, step));
    let effect = |from, to| checker.game.effects(from).into_iter().find(|effect| effect.to == to);
    let mut history: Vec<_> =
        moves.filter_map(|(visit, step)| Some((visit.at, step.to, effect(visit.at, step.to)?))).collect();
    history.drain(..history.len().saturating_sub(LONGEST_HISTORY));
    history
}
