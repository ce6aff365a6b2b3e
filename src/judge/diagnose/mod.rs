//! Names a program's mistakes: those of a model that reproduces its outputs where no rival does,
//! and those that show by a sign of their own.

mod fit;
mod path;
mod reply;
mod showing;
mod signs;

use std::collections::BTreeSet;

use super::lab::{Lab, Pace};
use super::mistake::Part;
use super::model::{Model, SearchVariant, Variant};
use super::{Directions, Mistake, Runner, Trial, sketch, suite};
use crate::board::Board;
use crate::problem::Problem;
use fit::{Budget, Evidence, Exhibit, Fit, tells_apart};
pub use reply::{Reading, Reply};
pub use signs::Sign;

/// How many boards of every kind a model must reproduce, besides those chosen to test it.
const SAMPLE: usize = 48;
/// On how many boards each mistake is put to the test, and on how many it must have shown.
const CONFIRMATIONS: usize = 10;
const FEWEST_SHOWINGS: usize = 3;
const ROUNDS: usize = 12;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub mistakes: Vec<Named>,
    /// A solver with just these mistakes gives every answer that the program gave.
    pub is_whole: bool,
    /// Another problem for which every output is right.
    pub fits_problem: Option<Problem>,
    /// How many boards it rests on.
    pub boards: usize,
    /// Too few boards were answered, so finding no mistake says nothing.
    pub is_cut_short: bool,
}

impl Diagnosis {
    /// Puts what a board shows of the limit in the place of all that was said of it.
    pub(super) fn put_limit(&mut self, shown: Option<(Mistake, Board)>) {
        let is_of_the_limit = |named: &Named| named.mistake.part() == Part::Limit;
        let said = self.mistakes.iter().find(|it| is_of_the_limit(it)).map(|it| it.mistake);
        self.is_whole &= said == shown.as_ref().map(|(mistake, _)| *mistake);
        self.mistakes.retain(|it| !is_of_the_limit(it));
        let named = |(mistake, board)| Named { mistake, directions: Directions::ALL, sign: None, board: Some(board) };
        self.mistakes.splice(0..0, shown.map(named));
    }
}

#[derive(Clone, Debug)]
pub struct Named {
    pub mistake: Mistake,
    pub directions: Directions,
    /// Without one, it rests on the fit of a model.
    pub sign: Option<Sign>,
    /// The simplest board that this mistake by itself spoils, and spoils as the program does.
    pub board: Option<Board>,
}

/// A mistake of a model, and the directions in which it has it.
type Claim = (Mistake, Directions);

enum Fitting {
    Fits { claims: Vec<Claim>, is_whole: bool },
    NoFit,
    CutShort,
}

struct Inquiry<'a, 'b, R> {
    lab: &'a mut Lab<'b, R>,
    pace: Pace,
    /// The program mixes up rows and columns, so only square boards say anything else about it.
    squares_only: bool,
    pool: Vec<Board>,
}

pub async fn diagnose(lab: &mut Lab<'_, impl Runner>) -> Diagnosis {
    let pace = lab.explaining_pace();
    signs::run(lab, pace).await;
    let mut inquiry = Inquiry { pool: suite::varied(lab.problem), lab, pace, squares_only: false };
    inquiry.run_sample().await;
    if inquiry.depends_on_shape().await {
        inquiry.squares_only = true;
        inquiry.pool = inquiry.pool.iter().map(sketch::squared).collect();
        inquiry.run_sample().await;
    }
    let fitting = inquiry.settle().await;

    let mut mistakes = signs::read(inquiry.lab);
    let mut is_whole = false;
    if let Fitting::Fits { claims, is_whole: is_all_named } = &fitting {
        for &(mistake, directions) in claims {
            if !mistakes.iter().any(|named| named.mistake == mistake) {
                mistakes.push(Named { mistake, directions, sign: None, board: None });
            }
        }
        is_whole = *is_all_named && !mistakes.is_empty();
    }
    mistakes.sort_by_key(|named| named.mistake);
    let evidence = inquiry.evidence();
    for named in &mut mistakes {
        named.board = showing::simplest(inquiry.lab, &evidence, named);
    }
    let fits_problem = inquiry.other_problem();
    if fits_problem.is_some() {
        mistakes.retain(|named| named.mistake.part() == Part::Limit);
    }
    let is_cut_short = matches!(fitting, Fitting::CutShort);
    Diagnosis { mistakes, is_whole, fits_problem, boards: inquiry.trials().count(), is_cut_short }
}

impl<R: Runner> Inquiry<'_, '_, R> {
    fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.lab.answered().filter(|trial| !self.squares_only || sketch::is_square(&trial.board))
    }

    async fn run_sample(&mut self) {
        self.lab.run_all(&self.pool[..SAMPLE], self.pace).await;
        // A model must reproduce some wins, and a program that seldom wins does so on small, open boards.
        let wins = self.trials().filter(|trial| trial.mismatch.is_none() && trial.right.tilts() > Some(1));
        if wins.count() < CONFIRMATIONS {
            let is_wanted = |board: &&Board| !self.squares_only || sketch::is_square(board);
            let open = suite::open_boards();
            let open: Vec<Board> = open.iter().filter(is_wanted).cloned().collect();
            self.lab.run_all(&open, self.pace).await;
        }
    }

    fn other_problem(&self) -> Option<Problem> {
        if self.squares_only || self.trials().count() < SAMPLE || self.lab.trials.values().any(Trial::has_crashed) {
            return None;
        }
        let is_right_for = |other: &Problem| {
            let mut solver = if self.lab.is_lowered() { self.lab.solver() } else { other.solver() };
            self.trials().all(|trial| other.check(&trial.board, &solver.solve(&trial.board), &trial.output).is_ok())
        };
        let is_possible =
            |other: &Problem| *other != self.lab.problem && (other.limit().is_some() || !self.lab.is_lowered());
        Problem::ALL.into_iter().filter(is_possible).find(is_right_for)
    }

    /// Whether oblong boards that it fails go right once walls fill them up to squares.
    async fn depends_on_shape(&mut self) -> bool {
        let is_failed = |trial: &Trial| trial.has_crashed() || trial.has_answered_wrongly();
        let failed = self.lab.trials.values().filter(|trial| is_failed(trial) && !sketch::is_square(&trial.board));
        let squares: Vec<Board> = failed.take(2 * CONFIRMATIONS).map(|trial| sketch::squared(&trial.board)).collect();
        self.lab.run_all(&squares, self.pace).await;
        let tried = squares.iter().filter_map(|square| self.lab.trials.get(square));
        tried.filter(|trial| trial.has_answered() && trial.mismatch.is_none()).count() >= FEWEST_SHOWINGS
    }

    fn evidence(&self) -> Evidence {
        let problem = self.lab.problem;
        let reading = Reading::best(problem, self.trials());
        let mut trials: Vec<&Trial> = self.trials().collect();
        trials.sort_by_cached_key(|trial| sketch::simplicity(&trial.board));
        // Small boards are quick to predict, and wrong and right replies rule out different models.
        let (right, wrong): (Vec<&Trial>, Vec<&Trial>) = trials.iter().partition(|it| reading.is_right(problem, it));
        let mut exhibits = Vec::new();
        for index in 0..trials.len() {
            for trial in wrong.get(index).into_iter().chain(right.get(index)) {
                let exhibit = |reply| Exhibit { board: trial.board.clone(), fewest: trial.right.tilts(), reply };
                exhibits.extend(reading.reply(problem, trial).map(exhibit));
            }
        }
        Evidence { problem, limit: self.lab.most_tilts, exhibits }
    }

    /// Fits models and tests them on new boards, until no board is left that could change the result.
    async fn settle(&mut self) -> Fitting {
        let mut budget = Budget::WHOLE;
        for _ in 0..ROUNDS {
            let evidence = self.evidence();
            if evidence.exhibits.len() < SAMPLE {
                break;
            }
            let fits = evidence.simplest_fits(&mut budget, || self.lab.is_asked_to_stop()).unwrap_or_default();
            let Some(leader) = fits.first() else { return Fitting::NoFit };
            let mut boards = self.telling_boards(&leader.model, &fits);
            boards.retain(|board| !self.lab.trials.contains_key(board));
            if boards.is_empty() {
                return self.agreed(&fits, &evidence);
            }
            if self.lab.is_out_of_time(self.pace) {
                break;
            }
            self.lab.run_all(&boards, self.pace).await;
        }
        Fitting::CutShort
    }

    /// Boards on which each of the leader's mistakes shows, and some on which each rival differs.
    fn telling_boards(&self, leader: &Model, fits: &[Fit]) -> Vec<Board> {
        let problem = self.lab.problem;
        let against = |other: &Model, count| -> Vec<Board> {
            self.pool.iter().filter(|board| tells_apart(problem, board, [leader, other])).take(count).cloned().collect()
        };
        let mut boards = Vec::new();
        for switch in &leader.switches {
            boards.extend(against(&leader.without(switch.mistake, self.lab.most_tilts), CONFIRMATIONS));
        }
        // A model that allows any length is sharp only where just one length is possible.
        if leader.switches.iter().any(|switch| switch.variant == Variant::Search(SearchVariant::AnyLength)) {
            let mut solver = self.lab.solver();
            let limit = problem.limit().map(|_| self.lab.most_tilts);
            let at_limit = self.pool.iter().filter(|board| solver.solve(board).tilts() == limit);
            boards.extend(at_limit.take(2 * CONFIRMATIONS).cloned());
        }
        let mut known = BTreeSet::from([claims(leader)]);
        let rivals = fits.iter().map(|fit| &fit.model).filter(|rival| known.insert(claims(rival)));
        for rival in rivals.take(CONFIRMATIONS) {
            boards.extend(against(rival, 2));
        }
        boards
    }

    /// What all the fits agree on.
    fn agreed(&self, fits: &[Fit], evidence: &Evidence) -> Fitting {
        let leader = &fits[0].model;
        let mut agreed = Vec::new();
        for (mistake, directions) in claims(leader) {
            let mended = leader.without(mistake, evidence.limit);
            let showings = evidence.exhibits.iter().filter(|it| !evidence.allows(&mended, &it.board, &it.reply));
            let is_in = |fit: &Fit| fit.model.switches.iter().any(|switch| switch.mistake == mistake);
            if showings.count() >= FEWEST_SHOWINGS && fits.iter().all(is_in) {
                let is_same_everywhere = fits.iter().all(|fit| claims(&fit.model).contains(&(mistake, directions)));
                agreed.push((mistake, if is_same_everywhere { directions } else { Directions::ALL }));
            }
        }
        let is_whole = agreed.len() == leader.switches.len();
        if fits.iter().all(|fit| fit.has_wrong_no_solution) {
            agreed.push((Mistake::WrongNoSolutionOutput, Directions::ALL));
        }
        if self.squares_only {
            agreed.push((Mistake::RowsColumnsSwapped, Directions::ALL));
        }
        Fitting::Fits { claims: agreed, is_whole }
    }
}

fn claims(model: &Model) -> Vec<Claim> {
    model.switches.iter().map(|switch| (switch.mistake, switch.directions)).collect()
}
