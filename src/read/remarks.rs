//! Tells a board's own rows from those that a remark only mentions, where no size line counts them.

use super::row::Row;
use super::{ReadError, ReadErrorKind as Kind};

/// Leaves out the rows that are commented out. Those of another width are kept, to be reported: a gap in a
/// row's second cell looks like a comment mark too.
pub(super) fn uncommented(rows: &[Row]) -> Result<Vec<Row>, ReadError> {
    // A copy that starts in mid-line leaves out the first row's mark.
    let Some(fewest) = rows.iter().skip(1).map(|row| row.marks).min() else { return Ok(rows.into()) };
    let is_own = |row: &Row| row.marks <= fewest;
    let has_width = |width: usize| rows.iter().any(|row| is_own(row) && row.width() == width);
    let Some(first_out) = rows.iter().find(|row| !is_own(row) && has_width(row.width())) else {
        return Ok(rows.into());
    };
    let kept: Vec<Row> = rows.iter().filter(|row| is_own(row) || !has_width(row.width())).cloned().collect();
    match &kept[..] {
        [top, _, .., bottom] if top.is_all_wall() && bottom.is_all_wall() => Ok(kept),
        _ => Err(first_out.error(0, Kind::RowOrRemark)),
    }
}

/// Refuses a row that stands unlike the others: second on its line, or after words.
pub(super) fn check(rows: &[Row]) -> Result<(), ReadError> {
    let lines: Vec<&[Row]> = rows.chunk_by(|one, next| one.line.number == next.line.number).collect();
    let shared = lines.iter().find(|line| line.len() > 1).filter(|_| lines.iter().any(|line| line.len() == 1));
    // The top row often follows a variable's name or a label.
    let after_words: Vec<&Row> = lines.iter().skip(1).map(|line| &line[0]).filter(|row| row.after_words).collect();
    let mention = after_words.first().copied().filter(|_| after_words.len() + 1 < lines.len());
    shared.map(|line| &line[1]).or(mention).map_or(Ok(()), |row| Err(row.error(0, Kind::RowOrRemark)))
}
