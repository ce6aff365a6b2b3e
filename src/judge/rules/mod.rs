//! Tests the rules one at a time.

mod table;

use strum::VariantArray;

use super::diagnose::{Reading, Reply};
use super::lab::Lab;
use super::{Runner, Trial, sketch};
use crate::board::{Board, Direction};
use crate::problem::{LIMIT, Problem};
use table::Placing;
pub use table::Rule;

/// Worse marks sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Wrong,
    /// No answer could be read, the twin got the same one, or a rule that it relies on is not right.
    Unclear,
    Right,
}

#[derive(Clone, Debug)]
pub struct RuleResult {
    pub rule: Rule,
    /// One for each of L, R, U and D, or a single one for a rule that has no direction.
    pub marks: Vec<Mark>,
}

impl RuleResult {
    pub fn mark(&self) -> Mark {
        self.marks.iter().copied().min().unwrap_or(Mark::Unclear)
    }
}

/// A rule's board and its twin, as they are run.
pub struct Probe {
    pub board: Board,
    twin: Board,
}

impl Rule {
    /// The probes behind each of its marks.
    pub(super) fn probes(self, problem: Problem) -> Vec<Vec<Probe>> {
        let check = self.check(problem);
        let toward = |direction: Direction| -> Vec<Probe> {
            let placed = |inside: &str| match check.placing {
                Placing::Oblong => sketch::from_inside(inside),
                Placing::EachDirection | Placing::AllTurns | Placing::Square => {
                    sketch::squared(&sketch::from_inside(inside)).turned_toward(direction)
                }
            };
            check.boards.iter().map(|&(board, twin)| Probe { board: placed(board), twin: placed(twin) }).collect()
        };
        match check.placing {
            _ if check.boards.is_empty() => Vec::new(),
            Placing::EachDirection => Direction::ALL.map(toward).into(),
            Placing::AllTurns => vec![Direction::ALL.into_iter().flat_map(toward).collect()],
            Placing::Square | Placing::Oblong => vec![toward(Direction::Right)],
        }
    }
}

pub fn boards(problem: Problem) -> Vec<Board> {
    let probes = Rule::VARIANTS.iter().flat_map(|rule| rule.probes(problem)).flatten();
    probes.flat_map(|probe| [probe.board, probe.twin]).collect()
}

pub async fn run(lab: &mut Lab<'_, impl Runner>) {
    lab.run_all(&boards(lab.problem), lab.explaining_pace()).await;
}

/// What the trials so far say of each rule.
pub fn results(lab: &Lab<'_, impl Runner>) -> Vec<RuleResult> {
    let marker = Marker::new(lab);
    let mut results: Vec<RuleResult> = Vec::new();
    for &rule in Rule::VARIANTS {
        let needs = rule.check(lab.problem).needs;
        let is_grounded = results.iter().filter(|it| needs.contains(&it.rule)).all(|it| it.mark() == Mark::Right);
        let mut marks = Vec::new();
        for probes in rule.probes(lab.problem) {
            let worst = probes.iter().map(|probe| marker.mark(rule, probe)).min().unwrap_or(Mark::Unclear);
            marks.push(if worst == Mark::Wrong && !is_grounded { Mark::Unclear } else { worst });
        }
        if !marks.is_empty() {
            results.push(RuleResult { rule, marks });
        }
    }
    results
}

struct Marker<'a, 'b, R> {
    lab: &'a Lab<'b, R>,
    reading: Reading,
    /// Its way of saying "no solution" is one rule, and should not count against the others.
    its_no_solution: Option<i64>,
}

impl<'a, 'b, R: Runner> Marker<'a, 'b, R> {
    fn new(lab: &'a Lab<'b, R>) -> Self {
        let mut marker = Self { lab, reading: Reading::best(lab.problem, lab.answered()), its_no_solution: None };
        let is_a_count = |number: &i64| (1..=LIMIT).any(|tilts| lab.problem.number_for(Some(tilts)) == *number);
        let sealed = marker.answer(&Rule::NoSolution.probes(lab.problem)[0][0].board);
        marker.its_no_solution = sealed.map(|(_, number)| number).filter(|number| !is_a_count(number));
        marker
    }

    fn answer(&self, board: &Board) -> Option<(&'a Trial, i64)> {
        let trial = self.lab.trials.get(board)?;
        match self.reading.reply(self.lab.problem, trial)? {
            Reply::Number(number) => Some((trial, number)),
            Reply::Text(_) | Reply::Nothing => None,
        }
    }

    fn mark(&self, rule: Rule, probe: &Probe) -> Mark {
        let Some((trial, number)) = self.answer(&probe.board) else { return Mark::Unclear };
        let has_right_number = number == self.lab.problem.number_for(trial.right.tilts());
        let passes = if rule == Rule::Path {
            if self.reading != Reading::Plain {
                return Mark::Unclear;
            }
            trial.mismatch.is_none()
        } else if rule != Rule::NoSolution && trial.right.path().is_none() {
            has_right_number || Some(number) == self.its_no_solution
        } else {
            has_right_number
        };
        if !passes {
            return if self.reading.is_sure_of(trial) { Mark::Wrong } else { Mark::Unclear };
        }
        match self.answer(&probe.twin) {
            Some((_, twins)) if twins != number => Mark::Right,
            _ => Mark::Unclear,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solution(board: &Board) -> String {
        Problem::Unlimited.solver().solve(board).path().map_or("-".into(), ToString::to_string)
    }

    #[test]
    fn each_board_has_the_solution_that_its_rule_is_about() {
        let boards = Rule::VARIANTS.iter().flat_map(|rule| rule.check(Problem::WithPath).boards);
        let solutions: Vec<String> = boards.map(|(inside, _)| solution(&sketch::from_inside(inside))).collect();
        assert_eq!(solutions.join(" "), "R - R R RD - - LU RD RD RD RDR - - R D RDRDRDRDRD RDRDRDRDRDR R D");
        let turns = Rule::Drop.probes(Problem::Fewest);
        assert_eq!(turns.iter().map(|probes| solution(&probes[0].board)).collect::<String>(), "LRUD");
    }

    #[test]
    fn each_twin_has_another_answer() {
        for problem in Problem::ALL {
            let number = |board| problem.number_for(problem.solver().solve(&board).tilts());
            for rule in Rule::VARIANTS {
                for Probe { board, twin } in rule.probes(problem).into_iter().flatten() {
                    assert_ne!(number(board), number(twin), "{rule:?} in {problem:?}");
                }
            }
        }
    }
}
