//! The form of a program's input and output, where it was written for another site.

use super::lab::Lab;
use super::{Runner, Trial, sketch};
use crate::board::Board;

/// Samsung's practice site, among others, puts a count of tests first and wants `#1 answer`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Form {
    pub reads_count: bool,
    pub prints_label: bool,
}

impl Form {
    pub fn input(self, board: &Board) -> String {
        if self.reads_count { format!("1\n{board}") } else { board.to_string() }
    }

    pub fn answer_in(self, output: &str) -> &str {
        after_label(output).filter(|_| self.prints_label).unwrap_or(output)
    }
}

/// What follows `#1`, `#1:`, `Case #1:` or `Case 1:`.
fn after_label(output: &str) -> Option<&str> {
    let output = output.trim_start();
    let rest = ["#1", "# 1", "Counterexample #1", "Counterexample 1"]
        .into_iter()
        .find_map(|label| output.strip_prefix(label))?;
    rest.starts_with([' ', ':', '\t', '\r', '\n']).then(|| rest.trim_start().trim_start_matches(':').trim_start())
}

/// The form under which the program does best on the easiest boards, if that is not the problem's own.
pub async fn detect(lab: &mut Lab<'_, impl Runner>) -> Option<Form> {
    // No program comes to the right count of a win by reading the board wrongly.
    let has_won = |trial: &Trial| trial.failure.is_none() && trial.right.path().is_some();
    if lab.form != Form::default() || lab.trials.values().any(has_won) {
        return None;
    }
    let probes = [sketch::staircase(1), sketch::sealed(3), sketch::staircase(2), sketch::staircase(3)];
    let mut best = (Form::default(), 0);
    for reads_count in [false, true] {
        lab.form = Form { reads_count, prints_label: false };
        let pace = lab.explaining_pace();
        let trials = lab.try_each(&probes, lab.setting, pace, |_, trial| !trial.has_answered()).await;
        let has_one_label = |trial: &Trial| after_label(&trial.output).is_some_and(|rest| !rest.contains("#2"));
        let form = Form { reads_count, prints_label: trials.len() == probes.len() && trials.iter().all(has_one_label) };
        let is_right = |trial: &&Trial| {
            trial.has_answered() && lab.problem.check(&trial.board, &trial.right, form.answer_in(&trial.output)).is_ok()
        };
        let right: Vec<&Trial> = trials.iter().filter(is_right).collect();
        // One answer for every board can be right by luck, and so can two that come from stray memory.
        let varies = right.iter().any(|trial| trial.output != right[0].output);
        let is_telling = form.prints_label || varies && (!reads_count || right.len() > 2);
        let score = if is_telling { right.len() + usize::from(form.prints_label) } else { 0 };
        if score > best.1 {
            best = (form, score);
        }
        if score >= probes.len() {
            break;
        }
    }
    lab.form = Form::default();
    Some(best.0).filter(|&form| form != Form::default())
}

/// Whether the program is being given its input in the form that suits it best.
pub async fn is_settled(lab: &mut Lab<'_, impl Runner>) -> bool {
    detect(lab).await.is_none()
}
