//! What makes the tests a problem package. It is the format's legacy version, which the most judges import.

use askama::Template;

use super::{File, test_files, with_replay};
use crate::messages::{Locale, Statement, say};
use crate::problem::Task;
use crate::problem::{self, Problem};

const SOLUTION: &str = include_str!("kattis/solution.cpp");
/// Each wrong solution's name, with what it has in place of a piece of the right one.
const MISTAKES: [(&str, &str, &str); 3] = [
    ("remembers_only_red", "seen.insert({red, blue})", "seen.insert({red, 0})"),
    ("lets_both_drop", "if (grid[blue] == 'O') continue;", "if (grid[blue] == 'O' && grid[red] != 'O') continue;"),
    ("lets_marbles_overlap", "if (red == blue) (is_red_behind ? red : blue) -= step;", "(void)is_red_behind;"),
];
/// The PDF's usual font has no Hangul. plasTeX, which makes the web page, knows no fonts.
const HANGUL_FONT: &str = "\\ifplastex\\else\\IfFontExistsTF{Noto Serif CJK KR}{\\setmainfont{Noto Serif CJK KR}\\setsansfont{Noto Sans CJK KR}\\normalfont}{}\\fi\n";

/// The statement as `DOMjudge` takes it, in both languages.
#[derive(Template)]
#[template(path = "statement.html")]
struct Page {
    problem: Problem,
}

fn heading(locale: Locale, key: &str) -> String {
    say!(locale, key)
}

pub fn around_the_tests(problem: Problem) -> Vec<File> {
    let mut files = vec![
        ("problem.yaml".into(), settings(problem)),
        ("domjudge-problem.ini".into(), "timelimit='2'\n".into()),
        ("problem.html".into(), Page { problem }.to_string()),
        ("input_validators/validate.cpp".into(), include_str!("kattis/validate.cpp").into()),
    ];
    files
        .extend(Locale::ALL.map(|it| (format!("problem_statement/problem.{}.tex", it.code()), statement(it, problem))));
    for (number, board) in (1..).zip(problem::samples()) {
        files.extend(test_files(problem, &board, &format!("data/sample/{number}"), "ans"));
    }
    if problem == Problem::WithPath {
        files.push(("output_validators/replay.cpp".into(), with_replay(include_str!("checker/kattis.cpp"))));
    }

    let solution = SOLUTION.replace("PROBLEM = 13460", &format!("PROBLEM = {}", problem.number()));
    for (name, right, wrong) in MISTAKES {
        files.push((format!("submissions/wrong_answer/{name}.cpp"), solution.replace(right, wrong)));
    }
    files.push(("submissions/accepted/breadth_first.cpp".into(), solution));
    files
}

fn settings(problem: Problem) -> String {
    let validation = if problem == Problem::WithPath { "custom" } else { "default" };
    let (name, number) = (Statement::of(Locale::English, Task::Problem(problem)).title, problem.number());
    format!(
        "name: \"{name}\"\nuuid: 7b1d54c2-6e0f-4a53-9c47-3f8a2d6{number}\nsource: After Baekjoon {number}\n\
         license: permission\nrights_owner: The marble-escape contributors, under the MIT licence\n\
         validation: {validation}\nlimits:\n  memory: 512\n"
    )
}

fn statement(locale: Locale, problem: Problem) -> String {
    let Statement { title, story, rules, task, input, output } = Statement::of(locale, Task::Problem(problem));
    let [input_heading, output_heading] = ["page-input", "page-output"].map(|key| heading(locale, key));
    let font = if locale == Locale::Korean { HANGUL_FONT } else { "" };
    let (rules, input) = (rules.join("\n\\item "), input.join("\n\n"));
    let text = format!(
        "{font}\\problemname{{{title}}}\n\n{story}\n\n\\begin{{itemize}}\n\\item {rules}\n\\end{{itemize}}\n\n{task}\n\n\
         \\section*{{{input_heading}}}\n\n{input}\n\n\\section*{{{output_heading}}}\n\n{output}\n"
    );
    text.replace('#', "\\#").replace('≤', "$\\le$")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_replaced_piece_is_in_the_solution_once() {
        for piece in MISTAKES.map(|(_, right, _)| right).into_iter().chain(["PROBLEM = 13460"]) {
            assert_eq!(SOLUTION.matches(piece).count(), 1, "{piece}");
        }
    }
}
