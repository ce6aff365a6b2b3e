//! The four problems, in our own words.

use serde::Serialize;

use super::{Locale, say};
use crate::problem::Problem;

#[derive(Serialize)]
pub struct Statement {
    pub title: String,
    pub story: String,
    pub rules: Vec<String>,
    pub task: String,
    pub input: Vec<String>,
    pub output: String,
}

impl Statement {
    pub fn of(locale: Locale, problem: Problem) -> Self {
        let [title, task, output] = match problem {
            Problem::Winnable => ["statement-13459", "statement-13459-task", "statement-13459-output"],
            Problem::Fewest => ["statement-13460", "statement-13460-task", "statement-13460-output"],
            Problem::WithPath => ["statement-15644", "statement-15644-task", "statement-15644-output"],
            Problem::Unlimited => ["statement-15653", "statement-15653-task", "statement-15653-output"],
        }
        .map(|key| say!(locale, key));
        let lines = |text: String| text.lines().map(Into::into).collect();
        let (rules, input) = (lines(say!(locale, "statement-rules")), lines(say!(locale, "statement-input")));
        Self { title, story: say!(locale, "statement-story"), rules, task, input, output }
    }
}
