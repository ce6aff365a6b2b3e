//! One small search in each language: its outline, its schema, and its changes.

use std::fmt::Write;

use super::*;

/// Each has a queue, a recursive call, a test with no braces, and a print.
const SAMPLES: [(&str, &dyn Dialect, &str); 4] = [
    ("python", &Python, include_str!("../../tests/dialects/search.py")),
    ("cpp", &Cpp, include_str!("../../tests/dialects/search.cpp")),
    ("java", &Java, include_str!("../../tests/dialects/Search.java")),
    ("javascript", &JavaScript, include_str!("../../tests/dialects/search.js")),
];

/// A change of each kind: the limit's operator, the print, and the test of the limit.
fn changes(outline: &Outline) -> [Vec<Change>; 3] {
    let operator = outline.all(Kind::Operator).find(|it| it.text() == ">").unwrap();
    let test = operator.statement().unwrap();
    let print = outline.statements().find(|it| it.printed().is_some()).unwrap();
    let moved = Change::insert(Side::After, print, Inserted::Copy(test.number().unwrap())).unwrap();
    [
        vec![Change::replace(operator, ">=")],
        vec![Change::remove(print).unwrap()],
        vec![Change::remove(test).unwrap(), moved],
    ]
}

#[test]
fn the_outline_says_what_each_statement_reads_and_writes() {
    for (name, dialect, text) in SAMPLES {
        let mut listed = String::new();
        for it in Outline::of(text, dialect).unwrap().statements() {
            writeln!(listed, "{} {:?} reads {:?} writes {:?}", it.line(), it.kind(), it.reads(), it.writes()).unwrap();
        }
        insta::assert_snapshot!(format!("outline-{name}"), listed);
    }
}

#[test]
fn the_schema_holds_each_change_behind_a_switch() {
    for (name, dialect, text) in SAMPLES {
        let outline = Outline::of(text, dialect).unwrap();
        let changes = changes(&outline);
        let schema = outline.schema(&changes.each_ref().map(|it| Some(&it[..])));
        assert!(schema.switches.iter().all(|switches| !switches.is_empty()), "{name}");
        assert!(Outline::of(&schema.text, dialect).is_some(), "{name}");
        let helpers = [include_str!("helpers/MarblesSwitches.java"), include_str!("helpers/marbles_switches.cjs")];
        let copy = helpers.iter().fold(schema.text, |copy, helper| copy.replace(helper, "(the helper)\n"));
        insta::assert_snapshot!(format!("copy-{name}"), copy);
    }
}

#[test]
fn a_changed_text_is_still_a_program() {
    for (name, dialect, text) in SAMPLES {
        let outline = Outline::of(text, dialect).unwrap();
        for changes in changes(&outline) {
            let changed = outline.changed(&changes.iter().collect::<Vec<_>>());
            assert!(changed != text && Outline::of(&changed, dialect).is_some(), "{name}: {changed}");
        }
    }
}
