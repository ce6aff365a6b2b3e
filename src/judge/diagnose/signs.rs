//! Mistakes that show by themselves, whatever else is wrong with the program.

use super::reply::{Reading, Reply};
use super::{Named, path};
use crate::board::Board;
use crate::judge::lab::{Lab, Pace};
use crate::judge::rules::{self, Mark, Rule};
use crate::judge::{Directions, Mistake, Runner, Trial, sketch};
use crate::problem::{LIMIT, Problem};
use crate::solve::Solver;

/// A search that stops sooner than this is broken in some other way than by its limit.
const LOWEST_LIMIT: usize = 4;
const FEWEST_BOARDS: usize = 3;

/// The direct evidence for a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It reports the win on this many boards that need more tilts than the limit.
    PastLimit { boards: usize },
    /// It wins the plainest boards up to this many tilts, and no longer board.
    NeverAbove { tilts: usize },
    /// On this many boards the right answer stands amid other text.
    AmidText { boards: usize },
    /// What it prints, if anything, on boards where nothing can drop.
    WhenSealed { printed: Option<String> },
    /// It wins, in just the tilts that this takes, boards that can be won only after blue has dropped.
    WinsAfterLoss,
    /// It fails plain corridors, and passes them once walls fill them up to squares.
    OnlyOblongsFail,
    /// Every path is right once the mistake is undone.
    PathsMend,
}

fn sealed_boards() -> Vec<Board> {
    (3..=6).map(sketch::sealed).collect()
}

/// Boards of one row or one column.
fn corridors() -> Vec<Board> {
    let wide = ["B#RO", "B#R..O", "B#.R...O"].map(sketch::from_inside);
    wide.iter().flat_map(|board| [board.clone(), board.transposed()]).collect()
}

/// Two images of the staircase, which between them take all four directions.
fn staircases(tilts: usize) -> [Board; 2] {
    let [plain, _, _, half_turned, ..] = sketch::staircase(tilts).images();
    [plain, half_turned]
}

/// Runs the boards that the signs are read from.
pub async fn run(lab: &mut Lab<'_, impl Runner>, pace: Pace) {
    let mut boards = sealed_boards();
    boards.extend(corridors().into_iter().flat_map(|board| [sketch::squared(&board), board]));
    boards.extend((LOWEST_LIMIT - 1..=LIMIT + 2).flat_map(staircases));
    boards.extend(sketch::staircase(LIMIT + 1).images());
    lab.run_all(&boards, pace).await;
}

pub fn read(lab: &Lab<'_, impl Runner>) -> Vec<Named> {
    let witness = Witness { lab, problem: lab.problem, reading: Reading::best(lab.problem, lab.answered()) };
    let mut found = vec![
        (Mistake::LimitTooHigh, witness.past_limit()),
        (Mistake::LimitTooLow, witness.never_above()),
        (Mistake::GoesOnAfterLoss, witness.wins_after_loss()),
        (Mistake::WrongNoSolutionOutput, witness.when_sealed()),
        (Mistake::RowsColumnsSwapped, witness.only_oblongs_fail()),
        (Mistake::ExtraOutput, witness.amid_text()),
    ];
    if lab.problem == Problem::WithPath {
        found.extend(path::mistakes(lab.answered()).into_iter().map(|mistake| (mistake, Some(Sign::PathsMend))));
    }
    let named = |(mistake, sign): (_, Option<Sign>)| {
        Some(Named { mistake, directions: Directions::ALL, sign: Some(sign?), board: None })
    };
    found.into_iter().filter_map(named).collect()
}

struct Witness<'a, 'b, R> {
    lab: &'a Lab<'b, R>,
    problem: Problem,
    reading: Reading,
}

impl<R: Runner> Witness<'_, '_, R> {
    fn reply_on(&self, board: &Board) -> Option<Reply> {
        self.reading.reply(self.problem, self.lab.trials.get(board)?)
    }

    fn reports(&self, board: &Board, tilts: usize) -> bool {
        self.reply_on(board) == Some(Reply::Number(self.problem.number_for(Some(tilts))))
    }

    fn claims_a_win(&self, board: &Board) -> bool {
        let reply = self.reply_on(board);
        matches!(reply, Some(Reply::Number(1..))) && reply != self.reply_on(&sketch::sealed(3))
    }

    fn climbs(&self, tilts: usize) -> bool {
        staircases(tilts).iter().all(|board| self.reports(board, tilts) && self.claims_a_win(board))
    }

    fn past_limit(&self) -> Option<Sign> {
        let mut solver = Solver::new();
        let is_won_past_limit = |trial: &&Trial| {
            let fewest = solver.solve(&trial.board).tilts().filter(|&tilts| tilts > self.lab.most_tilts);
            fewest.is_some_and(|tilts| self.reports(&trial.board, tilts) && self.claims_a_win(&trial.board))
        };
        let boards = self.lab.answered().filter(is_won_past_limit).count();
        let is_sure = if self.problem == Problem::Winnable {
            // A bare 1 can come of any false win, unless the board leaves room for none.
            let images = sketch::staircase(LIMIT + 1).images();
            images.iter().any(|board| self.claims_a_win(board)) && self.is_right_on_plain_boards_with_no_win()
        } else {
            boards >= FEWEST_BOARDS || boards > 0 && boards == self.wrong_replies()
        };
        (is_sure && self.climbs(LIMIT)).then_some(Sign::PastLimit { boards })
    }

    fn wrong_replies(&self) -> usize {
        self.lab.answered().filter(|trial| !self.reading.is_right(self.problem, trial)).count()
    }

    fn is_right_on_plain_boards_with_no_win(&self) -> bool {
        let results = rules::results(self.lab);
        let is_right = |rule| results.iter().any(|it| it.rule == rule && it.mark() == Mark::Right);
        [Rule::Turn, Rule::Roll, Rule::Ten].into_iter().all(is_right)
    }

    fn never_above(&self) -> Option<Sign> {
        let tilts = (LOWEST_LIMIT - 1..=LIMIT + 2).take_while(|&tilts| self.climbs(tilts)).last()?;
        let is_next_answered = staircases(tilts + 1).iter().all(|board| self.reply_on(board).is_some());
        let goes_further = |trial: &Trial| match self.reading.reply(self.problem, trial) {
            _ if !self.claims_a_win(&trial.board) => false,
            _ if self.problem == Problem::Winnable => trial.right.tilts().is_some_and(|fewest| fewest > tilts),
            reply => matches!(reply, Some(Reply::Number(count)) if count > self.problem.number_for(Some(tilts))),
        };
        let is_too_low = (LOWEST_LIMIT..self.lab.most_tilts).contains(&tilts);
        (is_too_low && is_next_answered && !self.lab.answered().any(goes_further)).then_some(Sign::NeverAbove { tilts })
    }

    fn wins_after_loss(&self) -> Option<Sign> {
        /// For each of the rule's boards, the tilts of the win that follows the loss.
        const TILTS: [usize; 2] = [2, 3];
        let is_wrong = |result: &rules::RuleResult| result.rule == Rule::AfterLoss && result.mark() == Mark::Wrong;
        let turns = Rule::AfterLoss.probes(self.problem);
        let shows =
            |(index, tilts): (usize, usize)| turns.iter().all(|probes| self.reports(&probes[index].board, tilts));
        let is_sure = self.problem != Problem::Winnable && rules::results(self.lab).iter().any(is_wrong);
        (is_sure && TILTS.into_iter().enumerate().any(shows)).then_some(Sign::WinsAfterLoss)
    }

    fn when_sealed(&self) -> Option<Sign> {
        let replies: Vec<Reply> = sealed_boards().iter().map(|board| self.reply_on(board)).collect::<Option<_>>()?;
        // A program that answers nothing else either has some other trouble.
        let can_win = (LOWEST_LIMIT - 1..=LOWEST_LIMIT).all(|tilts| self.climbs(tilts));
        if !can_win || replies.iter().any(|reply| *reply != replies[0]) {
            return None;
        }
        let is_a_count = |number| (1..=LIMIT).any(|tilts| self.problem.number_for(Some(tilts)) == number);
        let printed = match &replies[0] {
            Reply::Number(number) if *number == self.problem.number_for(None) || is_a_count(*number) => return None,
            Reply::Number(_) if !self.reading.is_sure_of(self.lab.trials.get(&sketch::sealed(3))?) => return None,
            Reply::Number(number) => Some(number.to_string()),
            Reply::Text(text) if text.contains(&self.problem.number_for(None).to_string()) => return None,
            Reply::Text(text) => Some(text.clone()),
            Reply::Nothing => None,
        };
        Some(Sign::WhenSealed { printed })
    }

    fn only_oblongs_fail(&self) -> Option<Sign> {
        let corridors = corridors();
        let are_squares_right =
            corridors.iter().map(sketch::squared).all(|it| self.reports(&it, 1) && self.claims_a_win(&it));
        let failed: Vec<&Board> =
            corridors.iter().filter(|it| self.lab.trials.contains_key(*it) && !self.reports(it, 1)).collect();
        // One mistyped index fails only the wide ones, or only the tall.
        let fails_both_ways =
            failed.iter().any(|it| it.rows() > it.cols()) && failed.iter().any(|it| it.rows() < it.cols());
        (are_squares_right && fails_both_ways).then_some(Sign::OnlyOblongsFail)
    }

    fn amid_text(&self) -> Option<Sign> {
        let is_amid_text = |trial: &&Trial| {
            self.reading.is_right(self.problem, trial) && !Reading::Plain.is_right(self.problem, trial)
        };
        let boards = self.lab.answered().filter(is_amid_text).count();
        (boards >= FEWEST_BOARDS).then_some(Sign::AmidText { boards })
    }
}
