//! The edits that are proposed for one small search in each language.

use std::fmt::Write;

use similar::{ChangeTag, TextDiff};

use super::*;
use crate::dialect::{Cpp, Dialect, Java, JavaScript, Python};

/// One line for each edit: its kind, its lines, and the lines that it takes out and puts in.
fn proposed(text: &str, dialect: &'static dyn Dialect) -> String {
    let (outline, mut listed) = (Outline::of(text, dialect).unwrap(), String::new());
    for edit in propose(&outline, Problem::Fewest, &[]) {
        let edited = outline.changed(&edit.changes.iter().collect::<Vec<_>>());
        assert!(Outline::of(&edited, dialect).is_some(), "{edited}");
        write!(listed, "{:?} {:?}", edit.kind, edit.lines).unwrap();
        for change in TextDiff::from_lines(text, &edited).iter_all_changes().filter(|it| it.tag() != ChangeTag::Equal) {
            write!(listed, "  {} {}", change.tag(), change.value().trim()).unwrap();
        }
        listed.push('\n');
    }
    listed
}

#[test]
fn each_language_gets_its_edits() {
    insta::assert_snapshot!("python", proposed(include_str!("../../../tests/dialects/search.py"), &Python));
    insta::assert_snapshot!("cpp", proposed(include_str!("../../../tests/dialects/search.cpp"), &Cpp));
    insta::assert_snapshot!("java", proposed(include_str!("../../../tests/dialects/Search.java"), &Java));
    insta::assert_snapshot!("javascript", proposed(include_str!("../../../tests/dialects/search.js"), &JavaScript));
}

#[test]
fn functions_that_nothing_uses_get_no_edits() {
    let text = include_str!("../../../tests/dialects/search.cpp");
    let calls_the_next =
        |it: usize| format!("int f{it}(int x) {{\n    if (x > 10) return f{}(9);\n    return x;\n}}\n", it + 1);
    let padding: String = (0..600).rev().map(calls_the_next).collect();
    let edits = |text: &str| {
        let edits = propose(&Outline::of(text, &Cpp).unwrap(), Problem::Fewest, &[]);
        edits.into_iter().map(|edit| edit.changes).collect::<Vec<_>>()
    };
    assert_eq!(edits(&format!("{text}{padding}")), edits(text));
    assert!(edits(&format!("{text}{padding}#define USED f599(1)\n")).len() > edits(text).len());
}

#[test]
fn a_parameter_of_a_macro_or_a_prototype_is_no_global() {
    let text = "#define REP(x, n) for (int x = 0; x < n; x++)\nint roll(int x);\nint sum;\n\
                int main() {\n    int y = 1;\n    REP(j, 4) {\n        sum += j;\n        sum += y;\n    }\n}\n";
    let listed = proposed(text, &Cpp);
    assert!(listed.contains("- sum += y;  + sum -= y;") && !listed.contains("sum += x;"), "{listed}");
    assert!(!listed.lines().any(|edit| edit.starts_with("MoveStatement [7]")), "{listed}");
}

#[test]
fn a_limit_is_known_by_its_use_and_not_by_its_name() {
    let text = "MAX_DEPTH = 11\nlimit = 10\nfor d in range(99):\n    if d >= MAX_DEPTH:\n        break\n";
    let listed = proposed(text, &Python);
    let first = listed.lines().find(|line| line.starts_with("Limit")).unwrap();
    assert_eq!(first, "Limit [1]  - MAX_DEPTH = 11  + MAX_DEPTH = 10");
    assert!(!listed.contains("Limit [2]"), "{listed}");
}
