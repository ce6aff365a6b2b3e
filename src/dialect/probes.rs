//! A copy of a C or C++ program that says when a function runs off its end.

use super::Splices;
use super::lex::{self, Comments};

/// The copy writes this to standard error, with the line, and stops.
pub const RAN_OFF_THE_END: &str = "marbles: ran off the end on line ";

/// `lines` are those of the closing braces. There is no copy if no function that needs a probe closes there.
pub fn with_probes_at_ends(text: &str, lines: &[usize], is_cpp: bool) -> Option<String> {
    if lines.is_empty() {
        return None;
    }
    let tokens = lex::tokens(text, Comments::Slashes);
    let (mut splices, mut probed) = (Splices::default(), Vec::new());
    // Outer braces come first, and the outermost that closes on a line is the function's.
    for opening in (0..tokens.len()).filter(|&index| tokens[index].text == "{") {
        let end = lex::closing(&tokens, opening)?;
        let line = tokens[end].line;
        // C minds only if the value is used, and then the function returns one somewhere.
        let returns_a_value = tokens[opening..end].windows(2).any(|it| it[0].text == "return" && it[1].text != ";");
        if lines.contains(&line) && !probed.contains(&line) && (is_cpp || returns_a_value) {
            splices.insert(tokens[end].start, format!("fputs(\"{RAN_OFF_THE_END}{line}\\n\", stderr); exit(0);"));
            probed.push(line);
        }
    }
    (!probed.is_empty()).then(|| format!("#include <stdio.h>\n#include <stdlib.h>\n{}", splices.apply(text)))
}
