//! Traces that are read from events written by hand.

use super::*;
use crate::dialect::{Event, Instrumented, Outline, Python};

const SOURCE: &str = "\
def wipe(row):
    row[1] = 0
cells = [7, 8]
wipe(cells)
print(cells[1], cells[0])
";

/// `LINE:KIND` stands for the number of that line's first probe of that kind, and `LINE:KIND2` for its second.
fn read(events: &[&str], output: &str) -> Trace {
    let outline = Outline::of(SOURCE, &Python).unwrap();
    let copy = outline.instrumented();
    let numbered = |event: &&str| {
        let (head, rest) = event.split_once(' ').unwrap_or((event, ""));
        let Some((line, kind)) = head.split_once(':') else { return (*event).to_owned() };
        format!("{} {rest}", probe(&copy, line.parse().unwrap(), kind)).trim().to_owned()
    };
    let events: Vec<String> = events.iter().map(numbered).collect();
    Trace::read(&copy, output, &format!("its own text\n@marbles-trace {}\n", events.join("\t")))
}

fn probe(copy: &Instrumented, line: usize, kind: &str) -> usize {
    let name = |event: &Event| match event {
        Event::Start => "start",
        Event::Call => "call",
        Event::Leave => "leave",
        Event::Read(_) => "read",
        Event::Write(_) => "write",
        Event::PrintStarts | Event::PrintEnds => "mark",
        Event::Round | Event::Test | Event::Return | Event::Index => "other",
    };
    let fits = |it: &usize| {
        let probe = &copy.probes[*it];
        copy.listing.statements[probe.statement].line == line && kind.starts_with(name(&probe.event))
    };
    (0..copy.probes.len()).filter(fits).nth(usize::from(kind.ends_with('2'))).unwrap()
}

const EVENTS: [&str; 15] = [
    "3:start",
    r#"3:write #1 ["[",2,7,8]"#,
    "4:start",
    "1:call",
    r#"1:write #1 ["[",2,7,8]"#,
    "2:start",
    "2:write 0",
    r#"* 1 ["[",2,7,0]"#,
    "1:leave",
    "5:start",
    "5:mark",
    "5:read 0",
    "5:read2 7",
    "5:mark2",
    "cut",
];

#[test]
fn a_write_through_another_name_is_the_last_writer() {
    let trace = read(&EVENTS[..14], "early \u{1e}1\u{1e}0 7\n\u{1e}2\u{1e}");
    let lines: Vec<usize> = (0..trace.steps.len()).map(|step| trace.statement(step).line).collect();
    assert_eq!((lines, trace.is_cut), (vec![3, 4, 1, 2, 5], false));
    let last = &trace.steps[4];
    let reads: Vec<_> = last.reads.iter().map(|it| (&*it.name, it.writer)).collect();
    assert_eq!(reads, [("cells[1]", Some(3)), ("cells[0]", Some(0))]);
    assert_eq!((&*last.printed, &*trace.output), ("0 7\n", "early 0 7\n"));
}

#[test]
fn a_variable_is_shown_only_while_it_exists() {
    let trace = read(&EVENTS, "");
    let shown = |name: &str| {
        let variable = trace.listing.variables.iter().position(|it| it.name == name).unwrap();
        (0..5).map(|step| trace.value(variable, step).map_or("-".into(), ToString::to_string)).collect::<Vec<_>>()
    };
    assert_eq!(shown("row"), ["-", "-", "[7, 8]", "[7, 0]", "-"]);
    assert_eq!(shown("cells"), ["[7, 8]", "[7, 8]", "[7, 8]", "[7, 0]", "[7, 0]"]);
    assert!(trace.is_cut);
}

#[test]
fn a_read_that_no_write_accounts_for_has_no_writer() {
    let trace = read(&[EVENTS[0], EVENTS[1], "5:start", "5:read 99"], "");
    assert_eq!(trace.steps[1].reads[0].writer, None);
}

#[test]
fn events_in_any_order_are_read_without_a_panic() {
    use rand::seq::IndexedRandom;
    let mut random = crate::random::stream(1, 0);
    let [board, ..] = Calibration::boards();
    for _ in 0..500 {
        let events: Vec<&str> = (0..12).map(|_| *EVENTS[..14].choose(&mut random).unwrap()).collect();
        let trace = read(&events, "\u{1e}1\u{1e}a\u{1e}x");
        let scenes = Scenes::of(&trace, &board, &Calibration::of([&trace; 3]));
        assert!(scenes.of_steps.len() == trace.steps.len() && trace.end_of_reading(trace.steps.len()) == 0);
    }
}

#[test]
fn a_value_is_shown_with_what_was_left_out() {
    let shown = |json: &str| Value::of_json(&serde_json::from_str(json).unwrap()).to_string();
    assert_eq!(shown(r#"["[",9,["(",2,-1,"None"],"[#.\u0000R"]"#), r"[(-1, None), [#.\0R], …]");
    assert_eq!(shown(r#"[".",2,"at",[":",1,["(",2,"'R",null]],"text","'a\nb"]"#), r#"{at={'R': ?}, text="a\nb"}"#);
    assert_eq!(shown("123456789012345678901234567890"), "?");
}
