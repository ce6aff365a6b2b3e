//! The reader's rule: what looks like a board is read rightly, or refused with its real cause.

use marble_escape::{ReadError, ReadErrorKind, Reader};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::boards;
use crate::support::naive::Naive;

/// A board that is read first, so that skipping the next would go unnoticed.
const GOOD: &str = "3 5\n#####\n#ROB#\n#####\n";
const STYLES: [[&str; 2]; 6] = [["", ""], ["    ", ""], ["\"", "\","], ["// ", ""], ["# ", ""], ["> ", ""]];

/// Remarks after a row, and on lines of their own. `ROW` stands for a row of the board.
const PLAIN_AFTER: [&str; 6] = ["  top row", "  // here", " <- 여기", "  # note", "  // was ROW", "  # was ROW"];
const PLAIN_BETWEEN: [&str; 5] = ["// a remark", "// ROW", "# \"ROW\",", "// was ROW", "// now 3 4"];
/// These cannot be told from rows for sure.
const UNSURE_AFTER: [&str; 4] = ["  was ROW", " (ROW)", " -> ROW", "   ROW"];
const UNSURE_BETWEEN: [&str; 2] = ["was ROW", "the row ROW is wrong"];

/// What is put for a cell, with `CELL` for that cell.
const DAMAGE: [&str; 7] = ["<b>CELL</b>", "<span class=\"x\">CELL</span>", "**CELL**", "🔴", "X", "CELL?", "벽"];
const ALPHABETS: [[&str; 5]; 4] = [
    ["⬛", "⬜", "⭕", "🔴", "🔵"],
    ["■", "□", "◎", "●", "○"],
    ["X", ".", "O", "R", "B"],
    ["1 ", "0 ", "9 ", "2 ", "3 "],
];

struct Paste {
    clean: String,
    size: Option<String>,
    rows: Vec<String>,
}

impl Paste {
    /// Doubled walls are left out: with a remark on one, the game is the same but the size has two readings.
    fn new(seed: u64, size_label: Option<&str>) -> Self {
        let has_inner_wall = |text: &String| text.lines().filter(|row| row.chars().all(|it| it == '#')).count() > 2;
        let clean = boards::official(seed, 61)
            .iter()
            .map(Naive::text)
            .filter(|it| !has_inner_wall(it))
            .nth(usize::from(seed.to_le_bytes()[0] % 30))
            .unwrap();
        let size = size_label.map(|label| format!("{label}{}", clean.lines().next().unwrap()));
        Self { rows: clean.lines().skip(1).map(Into::into).collect(), size, clean }
    }

    fn text(&self, lines: &[String]) -> String {
        format!("{GOOD}\nnext\n{}\n{}\n", self.size.as_deref().unwrap_or(""), lines.join("\n"))
    }

    fn line_of_row(row: usize) -> u64 {
        (GOOD.lines().count() + 4 + row) as u64
    }
}

fn second_board(text: &str) -> Result<Vec<String>, ReadError> {
    Reader::new(text.as_bytes()).skip(1).map(|board| Ok(board?.to_string())).collect()
}

fn size_labels() -> impl Strategy<Value = Option<&'static str>> {
    select(&[None, Some(""), Some("Input: ")])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_remark_never_changes_a_board(
        (seed, size_label, [before, after]) in (any::<u64>(), size_labels(), select(&STYLES)),
        remarks in prop::collection::vec((0..17_usize, any::<Index>(), any::<Index>()), 1..3),
    ) {
        let paste = Paste::new(seed, size_label);
        let mut lines: Vec<String> = paste.rows.iter().map(|row| format!("{before}{row}{after}")).collect();
        let kinds = [&PLAIN_AFTER[..], &PLAIN_BETWEEN, &UNSURE_AFTER, &UNSURE_BETWEEN].concat();
        let mut is_plain = true;
        for (kind, place, quoted) in remarks {
            let (remark, row) = (kinds[kind].replace("ROW", quoted.get::<String>(&paste.rows)), place.index(lines.len()));
            let mark = if before.ends_with(' ') { before } else { "" };
            if remark.starts_with(' ') {
                lines[row] += &remark;
            } else {
                lines[row.max(1)].insert_str(0, &format!("{mark}{remark}\n"));
            }
            is_plain &= kind < PLAIN_AFTER.len() + PLAIN_BETWEEN.len();
        }
        let text = paste.text(&lines);
        match second_board(&text) {
            Ok(boards) => prop_assert_eq!(boards, [paste.clean], "{}", text),
            Err(error) => prop_assert!(!is_plain, "{text}{error}"),
        }
    }

    #[test]
    fn a_damaged_cell_is_refused_on_its_line(
        (seed, size_label, [before, after]) in (any::<u64>(), size_labels(), select(&STYLES)),
        (damage, row, col) in (select(&DAMAGE), any::<Index>(), any::<Index>()),
    ) {
        let mut paste = Paste::new(seed, size_label);
        let (row, col) = (1 + row.index(paste.rows.len() - 2), 1 + col.index(paste.rows[0].len() - 2));
        let damaged = damage.replace("CELL", &paste.rows[row][col..=col]);
        paste.rows[row].replace_range(col..=col, &damaged);
        let text = paste.text(&paste.rows.iter().map(|row| format!("{before}{row}{after}")).collect::<Vec<_>>());
        let refusal = second_board(&text).map_err(|error| {
            (matches!(error.kind(), ReadErrorKind::UnknownCell { .. }), error.place().map(|place| place.line))
        });
        prop_assert!(refusal == Err((true, Some(Paste::line_of_row(row)))) || refusal == Ok(vec![paste.clean]), "{text}{refusal:?}");
    }

    #[test]
    fn a_board_in_other_symbols_is_refused_at_its_top(seed: u64, size_label in size_labels(), symbols in select(&ALPHABETS)) {
        let paste = Paste::new(seed, size_label);
        let respelt = |row: &String| row.chars().map(|it| symbols["#.ORB".find(it).unwrap()]).collect::<String>();
        let text = paste.text(&paste.rows.iter().map(respelt).collect::<Vec<_>>());
        let refusal = second_board(&text).map_err(|error| error.place().map(|place| place.line));
        prop_assert_eq!(refusal, Err(Some(Paste::line_of_row(0))), "{}", text);
    }
}
