//! What a runtime says of a crash, and a compiler of an error.

use indexmap::IndexSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The line of its text that names the error, such as `IndexError: list index out of range`.
    pub error: Option<String>,
    pub line: Option<usize>,
}

impl Crash {
    pub fn read(errors: &str, file: &str) -> Self {
        Self { error: error_in(errors).map(Into::into), line: line_in(errors, file) }
    }
}

fn error_in(errors: &str) -> Option<&str> {
    let names_an_error = |line: &&str| {
        let first = line.split(':').next().unwrap_or_default();
        let is_named =
            first.ends_with("Error") || first.ends_with("Exception") || first.ends_with(']') && first.contains("Error");
        is_named && !line.starts_with(char::is_whitespace) || line.trim_start().starts_with("what():")
    };
    let line = errors.lines().find(names_an_error)?.trim();
    Some(line.strip_prefix("Exception in thread \"main\" ").unwrap_or(line))
}

/// A compiler's first complaint, without its place.
pub fn complaint_in(said: &str) -> Option<&str> {
    let after = |sign: &str| said.lines().find_map(|line| Some(line.split_once(sign)?.1.trim()));
    let unresolved = said.find("undefined reference").and_then(|at| said[at..].lines().next());
    // Go marks its errors by their place alone.
    let after_a_place =
        || said.lines().filter(|line| line.contains(".go:")).find_map(|it| Some(it.split_once(": ")?.1));
    let of_rustc = || said.lines().find(|line| line.starts_with("error")).and_then(|it| Some(it.split_once(": ")?.1));
    error_in(said).or(unresolved).or_else(of_rustc).or_else(|| after("error: ")).or_else(after_a_place)
}

/// The line of a file in which a crash happened.
pub fn line_in(errors: &str, file: &str) -> Option<usize> {
    let number_after = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
    // Python lists the innermost frame last, and all the others list it first.
    let python = errors.rsplit_once(&format!("{file}\", line ")).and_then(|(_, rest)| number_after(rest));
    python.or_else(|| errors.split(&format!("{file}:")).skip(1).find_map(number_after))
}

/// The lines of a program at which a compiler found errors.
pub fn refused_lines(said: &str, file: &str, text: &str) -> Vec<usize> {
    const MOST: usize = 3;
    let of_errors = said.lines().filter(|line| line.contains(": error") || line.contains(": fatal error"));
    let mut lines: IndexSet<usize> = of_errors.filter_map(|line| line_in(line, file)).collect();
    // The others name one place, and a linker none.
    if lines.is_empty() && !said.contains(": warning") {
        lines.extend(line_in(said, file));
    }
    // What is never closed is missed only past the end.
    let last = text.trim_end().lines().count().max(1);
    lines.into_iter().map(|line| line.clamp(1, last)).collect::<IndexSet<_>>().into_iter().take(MOST).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compiler_gives_the_lines_of_its_errors() {
        for (said, lines) in [
            ("a: In function 'f':\na:2:1: warning: x\na:4:3: error: y\na:9:1: error: z\n", &[4, 5][..]),
            ("  File \"a\", line 3\n    print(\nSyntaxError: x\n", &[3]),
            ("error[E0425]: x\n --> a:2:5\n", &[2]),
            ("a:2:1: warning: x\nundefined reference to `main'\n", &[]),
        ] {
            assert_eq!(refused_lines(said, "a", "1\n2\n3\n4\n5\n\n"), lines);
        }
    }

    #[test]
    fn each_compiler_gives_its_first_complaint() {
        for (said, complaint) in [
            ("a: In function 'f':\na:2:1: warning: x\na:4:3: error: y\na:9:1: error: z\n", "y"),
            ("  File \"a\", line 3\n    print(\nSyntaxError: x\n", "SyntaxError: x"),
            ("error[E0425]: x\n --> a:2:5\nerror: aborting\n", "x"),
            ("ld: undefined reference to `main'\ncollect2: error: ld returned 1\n", "undefined reference to `main'"),
            ("# main\n./a.go:3:2: undefined: x\n", "undefined: x"),
        ] {
            assert_eq!(complaint_in(said), Some(complaint));
        }
    }

    #[test]
    fn each_runtime_gives_its_error_and_its_innermost_line() {
        let python = "Traceback (most recent call last):\n  File \"a\", line 9, in <module>\n    ValueError: x\n  \
            File \"a\", line 4, in f\nAttributeError: no attribute 'popLeft'\n";
        let java =
            "Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.f(a:4)\n\tat Main.main(a:9)\n";
        let node = "a:4\n  null.x;\n\nTypeError: Cannot read\n    at f (a:4:8)\n    at a:9:1\n";
        for (text, error) in [
            (python, "AttributeError: no attribute 'popLeft'"),
            (java, "java.lang.NullPointerException"),
            (node, "TypeError: Cannot read"),
        ] {
            assert_eq!(Crash::read(text, "a"), Crash { error: Some(error.into()), line: Some(4) });
        }
    }
}
