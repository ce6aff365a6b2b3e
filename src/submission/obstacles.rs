//! What an online judge would refuse in a program that was judged here, and on which line.

use super::{Submission, files};
use crate::dialect::lex::{self, Comments, Token};
use crate::judge::{Examination, Observation, Obstacle};

const READERS: [&str; 12] = [
    "input",
    "readline",
    "readLine",
    "scanf",
    "scanf_s",
    "cin",
    "nextInt",
    "nextLine",
    "readFileSync",
    "Scan",
    "Fscan",
    "read_line",
];

/// The observation, given the obstacles that building met.
pub fn observe(
    examination: &Examination,
    submission: Option<&Submission>,
    met: &[(Obstacle, usize)],
) -> Option<Observation> {
    let (text, comments, openers) =
        submission.map_or(("", Comments::Slashes, &[][..]), |it| (&it.text, it.language.comments, it.language.openers));
    let tokens = lex::tokens(text, comments);
    let line = |token: &Token| token.line;
    let mut obstacles: Vec<_> = met.iter().map(|(obstacle, line)| (obstacle.clone(), Some(*line))).collect();
    obstacles.extend(submission.and_then(|it| it.odd_space).map(|line| (Obstacle::OddSpace, Some(line))));
    if examination.uses_files {
        let lines = files::lines(text, comments, openers);
        obstacles.extend(lines.iter().map(|&line| (Obstacle::OpensFile, Some(line))));
        obstacles.extend(lines.is_empty().then_some((Obstacle::OpensFile, None)));
    }
    if examination.form.reads_count {
        obstacles.push((Obstacle::ReadsCount, count_reader(text, &tokens).map(line)));
    }
    if examination.form.prints_label {
        let is_label = |token: &&Token| {
            let inside = token.text.trim_matches(['"', '\'', '`']);
            token.is_literal()
                && (inside.starts_with("Counterexample") || inside.starts_with('#') && token.text != "'#'")
        };
        obstacles.push((Obstacle::PrintsLabel, tokens.iter().rfind(is_label).map(line)));
    }
    obstacles.sort_by_key(|(_, line)| *line);
    (!obstacles.is_empty()).then_some(Observation::NeedsEditToSubmit(obstacles))
}

/// The call that reads a value into a variable with one of the usual names for the count.
fn count_reader<'a, 'b>(text: &str, tokens: &'a [Token<'b>]) -> Option<&'a Token<'b>> {
    let is_count = |word: &str| {
        let word = word.to_ascii_lowercase();
        matches!(&*word, "t" | "tc") || word.contains("test") || word.contains("case")
    };
    let names_a_count: Vec<bool> =
        text.lines().map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_').any(is_count)).collect();
    tokens.iter().find(|token| READERS.contains(&token.text) && names_a_count[token.line - 1])
}
