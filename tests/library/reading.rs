//! The reader, on decorated, damaged and arbitrary input.

use std::io::Read;

use marble_escape::{Board, ReadErrorKind, Reader};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::RngExt;

use crate::support::boards;
use crate::support::naive::Naive;

/// Hands out a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> std::io::Result<usize> {
        let room = out.len().min(self.1);
        self.0.read(&mut out[..room])
    }
}

/// The boards in the clean form, then the error if there is one.
fn read(input: impl Read) -> Vec<Result<String, String>> {
    Reader::new(input).map(|item| item.map(|it| it.to_string()).map_err(|it| it.to_string())).collect()
}

/// What stands before a row's cells, between them, and after them.
const ROW_STYLES: [[&str; 3]; 14] = [
    ["", "", ""],
    ["    ", "", "  "],
    ["\u{A0}", "", "\t"],
    ["// ", "", ""],
    ["# ", "", ""],
    [" * ", "", ""],
    ["> ", "", ""],
    ["\"", "", "\","],
    ["+ \"", "", "\\n\""],
    ["", " ", ""],
    ["", ",", ""],
    ["['", "', '", "'],"],
    ["{'", "','", "'},"],
    ["| ", " | ", " |"],
];
const SURROUNDINGS: [&str; 9] =
    ["", "예제 입력 1", "## Case 2", "answer: -1", "5", "```", "I tried 3 of these, all wrong.", "### 반례", "*/"];

fn encoded(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-8 with a mark" => format!("\u{FEFF}{text}").into_bytes(),
        "utf-16le" => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "cp949" => encoding_rs::EUC_KR.encode(&text.replace('\u{A0}', " ")).0.into_owned(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn decorated_boards_read_back_the_same(
        (seed, count) in (any::<u64>(), 1..4_usize),
        [before, between, after] in select(&ROW_STYLES),
        (above, below) in (select(&SURROUNDINGS), select(&SURROUNDINGS)),
        line_end in select(&["\n", "\r\n", "\r", "\n\n"]),
        encoding in select(&["utf-8", "utf-8 with a mark", "utf-16le", "utf-16be", "cp949"]),
        (sized, lower_case, zero) in any::<(bool, bool, bool)>(),
        chunk in 1..400_usize,
    ) {
        let pool = [boards::official(seed, 61), boards::general(seed, 10)].concat();
        let mut random = boards::seeded(seed);
        let clean: Vec<String> = (0..if sized { count } else { 1 }).map(|_| pool[random.random_range(0..71_u8) as usize].text()).collect();
        let mut lines = Vec::new();
        for board in &clean {
            lines.push(above.to_owned());
            let prefix = if between.is_empty() { before } else { "" };
            lines.extend(board.lines().next().filter(|_| sized).map(|size| format!("{prefix}{size}")));
            for row in board.lines().skip(1) {
                let row = if zero { row.replace('O', "0") } else { row.to_owned() };
                let cells: Vec<String> = row.chars().map(|it| if lower_case { it.to_ascii_lowercase() } else { it }.into()).collect();
                lines.push(format!("{before}{}{after}", cells.join(between)));
            }
            lines.push(below.to_owned());
        }
        let bytes = encoded(&lines.join(line_end), encoding);
        // With spaces between cells and no size line, a doubled left wall has two readings.
        let is_ambiguous = !sized && between == " " && clean[0].lines().skip(1).all(|row| row.len() > 3 && row.starts_with("##"));
        prop_assume!(!is_ambiguous);
        prop_assert_eq!(read(Trickle(&bytes, chunk)), clean.into_iter().map(Ok).collect::<Vec<_>>(), "{}", lines.join("\n"));
    }

    #[test]
    fn no_bytes_make_it_panic(
        bytes in prop::collection::vec(prop_oneof![5 => select(&b"####..ROB \n\n345,"[..]), 1 => any::<u8>()], 0..300),
    ) {
        let results = read(&bytes[..]);
        prop_assert!(results.split_last().is_some_and(|(_, earlier)| earlier.iter().all(Result::is_ok)));
    }

    /// Input that trickles in never takes the fast path.
    #[test]
    fn the_fast_path_reads_what_the_general_one_does(seed: u64, place in 0..400_usize, byte in select(&b"#.ORB \n\r1x"[..]), crlf: bool) {
        let text: String = boards::official(seed, 61).iter().skip(place % 58).take(3).map(Naive::text).collect();
        let mut bytes = text.replace('\n', if crlf { "\r\n" } else { "\n" }).into_bytes();
        if let Some(old) = bytes.get_mut(place) {
            *old = byte;
        }
        prop_assert_eq!(read(&bytes[..]), read(Trickle(&bytes, 1)));
    }
}

#[test]
fn a_board_with_one_cell_spoilt_is_reported_not_skipped() {
    let mut accepted = Vec::new();
    for text in boards::official(7, 61).iter().map(Naive::text) {
        let rows = text.split_once('\n').unwrap().1;
        // Without its outer row, a board with a double wall is still whole, and the same game.
        let lines: Vec<&str> = rows.lines().collect();
        if lines[0] == lines[1] || lines[0] == lines[lines.len() - 2] {
            continue;
        }
        for at in (0..rows.len()).filter(|&at| &rows[at..=at] != "\n") {
            for spoilt in ["", "X", " ", "\u{1b}"].map(|it| format!("{}{it}{}", &rows[..at], &rows[at + 1..])) {
                for size in ["", text.split_inclusive('\n').next().unwrap()] {
                    let input = format!("first\n{size}{spoilt}second\n3 5\n#####\n#RBO#\n#####\n");
                    accepted.extend((!matches!(read(input.as_bytes())[..], [Err(_)])).then_some(input));
                }
            }
        }
    }
    assert_eq!(accepted, [""; 0]);
}

/// `readings.txt` holds cases: a line `=== RESULT`, then the input.
#[test]
fn odd_inputs_read_as_listed() {
    let mut wrong = Vec::new();
    for case in include_str!("readings.txt").split("=== ").skip(1) {
        let (expected, input) = case.split_once('\n').unwrap();
        let inside = |board: Board| {
            let rows: Vec<String> = board.to_string().lines().skip(2).map(|row| row[1..row.len() - 1].into()).collect();
            rows[..rows.len() - 1].join("/")
        };
        let results = Reader::new(input.as_bytes()).map(|item| item.map_or_else(|it| it.to_string(), inside));
        let found = results.collect::<Vec<_>>().join(" + ");
        wrong.extend((found != expected).then(|| format!("{input}should give {expected}\n  but gives {found}\n")));
    }
    assert!(wrong.is_empty(), "{}", wrong.concat());
}

#[test]
fn endless_input_that_can_be_no_board_is_refused() {
    let first_error = |input: Box<dyn Read>| Reader::new(input).next().unwrap().unwrap_err();
    assert!(matches!(first_error(Box::new(std::io::repeat(b'#'))).kind(), ReadErrorKind::LineTooLong { .. }));
    let too_large = b"129 5\n".chain(std::io::repeat(b'\n'));
    assert!(matches!(first_error(Box::new(too_large)).kind(), ReadErrorKind::SizeOutOfRange));
}

#[test]
fn a_second_board_is_never_skipped_in_silence() {
    let cells = |row: &str| row.chars().map(|cell| format!("<td>{cell}</td>")).collect::<Vec<_>>().concat();
    let table = ["#####", "#BOR#", "#####"].map(|row| format!("<tr>{}</tr>\n", cells(row))).concat();
    for (second, is_read) in [
        (&*table, true),
        (&table.replace('\n', ""), true),
        ("입력: 5 6\n", false),
        ("Input 2: 5 6\nOutput: 3\n", false),
    ] {
        let text = format!("3 5\n#####\n#RBO#\n#####\nAnother:\n{second}");
        let results: Vec<bool> = marble_escape::Reader::new(text.as_bytes()).map(|board| board.is_ok()).collect();
        assert_eq!(results, [true, is_read], "{second}");
    }
}
