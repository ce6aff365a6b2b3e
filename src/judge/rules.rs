//! Tests the rules one at a time, each on small boards in which only that rule is in doubt.

use std::io;
use std::time::Duration;

use super::diagnose::{Reading, Reply};
use super::runner::Runner;
use super::{Trial, sketch};
use crate::board::Board;
use crate::generate::symmetry;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong,
    /// The board was not answered, or a rule that it relies on is wrong.
    Unclear,
}

#[derive(Clone, Debug)]
pub struct RuleResult {
    pub rule: &'static str,
    /// One for each of L, R, U and D, or a single one for a rule that has no direction.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The rule comes into play in a tilt to the right. The board is turned to test the others.
    Directed,
    /// All four turns of the board must go right.
    Turned,
    Single,
    /// The board keeps its shape; all others are filled up to squares.
    Oblong,
}

pub struct Rule {
    pub id: &'static str,
    form: Form,
    inside: &'static str,
    /// The rules that its board relies on.
    needs: &'static [&'static str],
}

const fn rule(id: &'static str, form: Form, inside: &'static str, needs: &'static [&'static str]) -> Rule {
    Rule { id, form, inside, needs }
}

pub const RULES: [Rule; 18] = [
    rule("drop", Form::Directed, "RO#B", &[]),
    rule("no-solution", Form::Single, "R#O/#B#", &[]),
    rule("roll", Form::Directed, "R..O#B", &["drop"]),
    rule("hole", Form::Directed, "RO.#B", &["drop"]),
    rule("turn", Form::Directed, "R.#/#O#/B##", &["drop"]),
    rule("both-drop", Form::Directed, "BRO", &["drop"]),
    rule("blue-first", Form::Directed, "RBO", &["drop"]),
    rule("search-on", Form::Directed, "BO#/#.R", &["turn"]),
    rule("red-behind", Form::Directed, "R.B/#O#", &["turn"]),
    rule("blue-behind", Form::Directed, "B.R./###O", &["turn"]),
    rule("vacated", Form::Directed, "RB./#O#", &["red-behind"]),
    rule("blue-only", Form::Directed, "#R#/#.O/B.#", &["turn", "red-behind", "search-on"]),
    rule("path", Form::Directed, "R..O#B", &["roll"]),
    rule("shortest", Form::Turned, "R..#B/.#.##/O..##", &["turn", "roll"]),
    rule("ten", Form::Single, "R.#####B/#..#####/##..####/###..###/####..##/#####O##", &["turn"]),
    rule("eleven", Form::Single, "R.#####B/#..#####/##..####/###..###/####..##/#####.O#", &["turn"]),
    rule("wide", Form::Oblong, "B#.RO", &["drop"]),
    rule("tall", Form::Oblong, "B/#/./R/O", &["drop"]),
];

impl Rule {
    fn boards(&self, problem: Problem) -> Vec<Board> {
        let inside = match (self.id, problem) {
            // Without a count, a short roll shows only by stopping where it should not.
            ("roll", Problem::Winnable) => "R../#O#/B##",
            ("shortest", Problem::Winnable) => return Vec::new(),
            ("path", _) if problem != Problem::WithPath => return Vec::new(),
            _ => self.inside,
        };
        let board = sketch::from_inside(inside);
        match self.form {
            Form::Oblong => vec![board],
            Form::Single => vec![sketch::squared(&board)],
            Form::Directed | Form::Turned => {
                let images = symmetry::images(&sketch::squared(&board));
                [2, 0, 6, 4].map(|image| images[image].clone()).into()
            }
        }
    }
}

pub fn boards(problem: Problem) -> Vec<Board> {
    RULES.iter().flat_map(|rule| rule.boards(problem)).collect()
}

pub fn run(runner: &mut Runner) -> io::Result<()> {
    let budget = runner.time_for(80, Duration::from_secs(4));
    runner.run_all(&boards(runner.problem), runner.explaining_pace(budget))
}

/// What the trials so far say of each rule.
pub fn results(runner: &Runner) -> Vec<RuleResult> {
    let (problem, reading) = (runner.problem, Reading::best(runner.problem, runner.trials.values()));
    let reply = |board: &Board| reading.reply(problem, runner.trials.get(board)?);
    // Its way of saying "no solution" is one rule, and should not count against the others.
    let its_no_solution = reply(&RULES[1].boards(problem)[0]).filter(|it| *it != Reply::Number(1));
    let passes = |rule: &Rule, trial: &Trial| match rule.id {
        "path" if reading == Reading::Plain => trial.failure.is_none(),
        "no-solution" => reading.is_right(problem, trial),
        _ => reading.is_right(problem, trial) || trial.right.path().is_none() && reply(&trial.board) == its_no_solution,
    };

    let mut results: Vec<RuleResult> = Vec::new();
    for rule in &RULES {
        let is_grounded = results
            .iter()
            .filter(|it| rule.needs.contains(&it.rule))
            .flat_map(|it| &it.marks)
            .all(|&it| it == Mark::Right);
        let mark = |board: &Board| match runner.trials.get(board).filter(|trial| trial.has_answered()) {
            Some(trial) if passes(rule, trial) => Mark::Right,
            Some(_) if is_grounded => Mark::Wrong,
            _ => Mark::Unclear,
        };
        let mut marks: Vec<Mark> = rule.boards(problem).iter().map(mark).collect();
        if rule.form == Form::Turned {
            marks =
                [Mark::Wrong, Mark::Unclear, Mark::Right].into_iter().filter(|it| marks.contains(it)).take(1).collect();
        }
        results.extend((!marks.is_empty()).then_some(RuleResult { rule: rule.id, marks }));
    }
    results
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_board_has_the_solution_that_its_rule_is_about() {
        let solution =
            |board: &Board| Problem::Unlimited.solver().solve(board).path().map_or("-".into(), ToString::to_string);
        let solutions = RULES.each_ref().map(|rule| solution(&sketch::from_inside(rule.inside)));
        assert_eq!(solutions.join(" "), "R - R R RD - - LU RD RD RD RDR R D RDRDRDRDRD RDRDRDRDRDR R D");
        assert_eq!(RULES[0].boards(Problem::Fewest).iter().map(solution).collect::<String>(), "LRUD");
    }
}
