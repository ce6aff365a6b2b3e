//! A fix as a unified diff of the user's own file.

use similar::TextDiff;

/// `file` is the whole of the user's file, and `program` the part of it that was judged, on the same
/// lines. There is no diff if the lines that change do not stand in the file as they are.
pub fn diff(name: &str, file: &str, program: &str, fixed: &str, is_utf8: bool) -> Option<String> {
    let lines: Vec<&str> = file.split_inclusive('\n').collect();
    let (mut edited, mut done) = (String::new(), 0);
    let changes = TextDiff::from_lines(program, fixed);
    let (old, new): (Vec<&str>, Vec<&str>) =
        (program.split_inclusive('\n').collect(), fixed.split_inclusive('\n').collect());
    for change in changes.ops().iter().filter(|change| change.tag() != similar::DiffTag::Equal) {
        let in_file = lines.get(change.old_range())?;
        let is_alike = |(one, other): (&&str, &&str)| one.trim_start_matches('\u{FEFF}').trim_end() == other.trim_end();
        // In another encoding only ASCII has the same bytes as in the diff.
        if !in_file.iter().zip(old.get(change.old_range())?).all(is_alike) || !is_utf8 && !in_file.concat().is_ascii() {
            return None;
        }
        edited += &lines.get(done..change.old_range().start)?.concat();
        for line in new.get(change.new_range())? {
            let has_to_gain_return = file.contains("\r\n") && !line.ends_with("\r\n");
            edited += &if has_to_gain_return { line.replace('\n', "\r\n") } else { (*line).to_owned() };
        }
        done = change.old_range().end;
    }
    edited += &lines[done..].concat();
    let context = if is_utf8 { 3 } else { 0 };
    // A tab ends a name that has spaces.
    let name = if name.contains(' ') { format!("{name}\t") } else { name.into() };
    Some(TextDiff::from_lines(file, &edited).unified_diff().context_radius(context).header(&name, &name).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_files_own_lines_and_line_ends() {
        let post = "Prose\r\n```\r\nif n > 10:\r\n```\r\n";
        let expected = "--- a.md\n+++ a.md\n@@ -1,4 +1,4 @@\n Prose\r\n ```\r\n-if n > 10:\r\n+if n >= 10:\r\n ```\r\n";
        assert_eq!(diff("a.md", post, "\n\nif n > 10:\n", "\n\nif n >= 10:\n", true).unwrap(), expected);
    }

    #[test]
    fn quotes_nothing_that_has_other_bytes_in_the_file() {
        let (file, fixed) = ("# 구슬\na = 1\n", "# 구슬\na = 2\n");
        assert!(diff("a.py", file, file, fixed, false).unwrap().is_ascii());
        assert_eq!(diff("a.py", "a = 1 # 구슬\n", "a = 1 # 구슬\n", "a = 2 # 구슬\n", false), None);
    }
}
