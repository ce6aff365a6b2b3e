//! Finds the program in an answer that a learner was given: a source file, or a chat's text with its prose and snippets.

use std::collections::HashSet;
use std::path::Path;

use super::{Language, MAX_SOURCE, Submission, embedded, language, prose, with_plain_spaces};
use crate::dialect;
use crate::read::decode::decode_file;

#[derive(Debug, PartialEq, Eq)]
pub enum NoAnswer {
    TooLarge,
    NoProgram,
    InLanguage(&'static str),
}

impl Submission {
    /// The whole program in an answer to this one. Of several it takes the most like this one, but no mere copy.
    pub fn answer_in(&self, path: Option<&Path>, bytes: &[u8]) -> Result<String, NoAnswer> {
        if bytes.len() > MAX_SOURCE {
            return Err(NoAnswer::TooLarge);
        }
        let text = decode_file(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let named = path.and_then(Path::extension).and_then(|it| Language::named(&it.to_string_lossy()));
        let is_all_code = || self.language.dialect.is_some_and(|it| dialect::is_well_formed(&text, it));
        let blocks = if text.lines().any(|line| line.trim_start().starts_with("```")) && named.is_none() {
            embedded::in_markdown(&text).into_iter().map(|it| it.code).collect()
        } else if named.is_some() || is_all_code() {
            vec![text.clone()]
        } else {
            prose::in_plain_text(&text).into_iter().map(|it| it.code).collect()
        };

        let (fitting, others): (Vec<String>, Vec<String>) =
            blocks.into_iter().partition(|it| self.could_be_replaced_by(it));
        let own = squeezed_lines(&self.text);
        let chosen = fitting.into_iter().max_by_key(|code| {
            let lines = squeezed_lines(code);
            (lines != own, lines.intersection(&own).count())
        });
        let in_another = || language::ALL.into_iter().find(|it| others.iter().any(|code| it.is_whole_program(code)));
        let Some(code) = chosen else {
            let other = in_another().or(named).filter(|it| *it != self.language);
            return Err(other.map_or(NoAnswer::NoProgram, |it| NoAnswer::InLanguage(it.name)));
        };
        Ok(with_plain_spaces(code, self.language).0)
    }

    /// Whether it is a whole program that can be built as this one is.
    fn could_be_replaced_by(&self, code: &str) -> bool {
        if !self.language.has_sanitizers() {
            return language::ALL.into_iter().find(|it| it.is_whole_program(code)) == Some(self.language);
        }
        let is_cpp = *self.language == language::CPP || language::looks_like_cpp(&self.text);
        language::C.is_whole_program(code) && (is_cpp || !language::looks_like_cpp(code))
    }
}

fn squeezed_lines(code: &str) -> HashSet<String> {
    code.lines().map(|line| line.split_whitespace().collect::<String>()).filter(|it| !it.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: &str = "n = int(input())\nm = n + 1\nprint(m)\n";
    const MENDED: &str = "n = int(input())\nm = n + 2\nprint(m)\n";

    fn answer_in(text: &str) -> Result<String, NoAnswer> {
        Submission::of_text("a.py".into(), OWN, &language::PYTHON).answer_in(None, text.as_bytes())
    }

    #[test]
    fn the_program_is_found_however_it_is_pasted() {
        let fenced = |code: &str| format!("```python\n{code}```\n");
        let chat = [
            "You wrote:\n",
            &fenced(OWN),
            &fenced("m = n + 2\n"),
            &fenced(MENDED),
            "Or:\n",
            &fenced("print(input())\n"),
        ];
        let in_a_list = format!("1. Try this:\n\n   {}", fenced(MENDED).replace('\n', "\n   "));
        let as_rendered = format!("Here is the whole program.\npython\n{MENDED}That should do it.\n");
        let (with_crlf, with_cr) = (MENDED.replace('\n', "\r\n"), fenced(MENDED).replace('\n', "\r"));
        for text in [MENDED.into(), with_crlf, with_cr, chat.concat(), in_a_list, as_rendered] {
            assert_eq!(answer_in(&text).as_deref(), Ok(MENDED), "{text}");
        }
    }

    #[test]
    fn snippets_and_other_languages_are_refused() {
        assert_eq!(answer_in(""), Err(NoAnswer::NoProgram));
        assert_eq!(answer_in("Change it to\n```python\nm = n + 2\n```\n"), Err(NoAnswer::NoProgram));
        assert_eq!(answer_in("```\n#include <cstdio>\nint main() {}\n```\n"), Err(NoAnswer::InLanguage("C++")));
    }
}
