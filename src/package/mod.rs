//! The suite as the files that online judges import.

mod kattis;

use std::path::Path;

use crate::board::Board;
use crate::judge::suite::{self, Label, Test};
use crate::problem::Problem;

const REPLAY: &str = include_str!("checker/replay.hpp");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// `001-smallest.in` and `001-smallest.out`
    Pairs,
    /// `1.in` and `1.out`
    Numbered,
    Kattis,
}

/// A path within the package, with `/` between its parts, and the file's text.
pub type File = (String, String);

pub struct Package {
    pub tests: usize,
    pub files: Vec<File>,
}

impl Package {
    /// `own` are official boards to add after the suite.
    pub fn new(problem: Problem, format: Format, own: Vec<Board>) -> Self {
        let own = own.into_iter().map(|board| Test { label: Label::Own, board });
        let tests: Vec<Test> = suite::fixed(problem).into_iter().chain(own).collect();
        let digits = tests.len().to_string().len();
        let mut files = Vec::new();
        for (number, Test { label, board }) in (1..).zip(&tests) {
            files.extend(match format {
                Format::Pairs => test_files(problem, board, &format!("{number:0digits$}-{label}"), "out"),
                Format::Numbered => test_files(problem, board, &number.to_string(), "out"),
                Format::Kattis => test_files(problem, board, &format!("data/secret/{number:0digits$}-{label}"), "ans"),
            });
        }
        if format == Format::Kattis {
            files.extend(kattis::around_the_tests(problem));
        } else if problem == Problem::WithPath {
            files.push(("checker.cpp".into(), with_replay(include_str!("checker/testlib.cpp"))));
        }
        Self { tests: tests.len(), files }
    }
}

fn test_files(problem: Problem, board: &Board, stem: &str, answer_extension: &str) -> [File; 2] {
    let answer = problem.answer(&problem.solver().solve(board));
    [(format!("{stem}.in"), board.to_string()), (format!("{stem}.{answer_extension}"), answer)]
}

/// A checker as one file, which is all that some judges take.
fn with_replay(checker: &str) -> String {
    checker.replace("#include \"replay.hpp\"\n", REPLAY)
}

/// Whether a test is named as we name them, and holds just what we would write for some problem. So
/// the tests of another version's suite are known, and those made from `--board`.
pub fn is_labelled_test(path: &Path, input: &str, answer: &str) -> bool {
    let is_ours = |(number, label): (&str, &str)| {
        number.len() >= 3 && number.parse::<u32>().is_ok() && label.parse::<Label>().is_ok()
    };
    let board =
        input.parse::<Board>().ok().filter(|board| board.official_bits().is_some() && board.to_string() == input);
    path.file_stem().and_then(|stem| stem.to_str()?.split_once('-')).is_some_and(is_ours)
        && board.is_some_and(|board| Problem::ALL.iter().any(|it| it.answer(&it.solver().solve(&board)) == answer))
}
