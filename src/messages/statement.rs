//! The four problems and the exercise, in our own words.

use serde::Serialize;

use super::{Locale, say};
use crate::problem::{Problem, Task};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Statement {
    pub title: String,
    pub story: String,
    pub rules: Vec<String>,
    pub task: String,
    pub input: Vec<String>,
    pub output: String,
}

impl Statement {
    pub fn of(locale: Locale, task: Task) -> Self {
        let is_the_exercise = task == Task::Tilt;
        let [title, task, output] = match task {
            Task::Tilt => ["statement-tilt", "statement-tilt-task", "statement-tilt-output"],
            Task::Problem(Problem::Winnable) => ["statement-13459", "statement-13459-task", "statement-13459-output"],
            Task::Problem(Problem::Fewest) => ["statement-13460", "statement-13460-task", "statement-13460-output"],
            Task::Problem(Problem::WithPath) => ["statement-15644", "statement-15644-task", "statement-15644-output"],
            Task::Problem(Problem::Unlimited) => ["statement-15653", "statement-15653-task", "statement-15653-output"],
        }
        .map(|key| say!(locale, key));
        let lines = |text: String| -> Vec<String> { text.lines().map(Into::into).collect() };
        let (rules, mut input) = (lines(say!(locale, "statement-rules")), lines(say!(locale, "statement-input")));
        input.extend(is_the_exercise.then(|| say!(locale, "statement-tilt-input")));
        Self { title, story: say!(locale, "statement-story"), rules, task, input, output }
    }
}
