//! Relates the lines of an edited program to the user's.

use similar::{DiffOp, TextDiff};

/// For each line of an edited text, the user's line that it is, or that it was put in the place of or after.
pub struct Origins(Vec<usize>);

impl Origins {
    pub fn of(original: &str, edited: &str) -> Self {
        let mut lines = Vec::new();
        for op in TextDiff::from_lines(original, edited).ops() {
            let old = op.old_range();
            lines.extend((0..op.new_range().len()).map(|place| (old.start + place + 1).min(old.end).max(1)));
        }
        Self(lines)
    }

    pub fn line(&self, edited: usize) -> usize {
        edited.checked_sub(1).and_then(|it| self.0.get(it)).or(self.0.last()).copied().unwrap_or(1)
    }
}

/// The user's text with only what changed from `before` to `after`. There is none if that changes an earlier edit.
pub fn alone(original: &str, before: &str, after: &str) -> Option<String> {
    let earlier = TextDiff::from_lines(original, before);
    let in_the_original = |lines: std::ops::Range<usize>| {
        earlier.ops().iter().find_map(|op| match *op {
            DiffOp::Equal { old_index, new_index, len } if new_index <= lines.start && lines.end <= new_index + len => {
                Some(lines.start + old_index - new_index..lines.end + old_index - new_index)
            }
            _ => None,
        })
    };
    let [mut lines, new] = [original, after].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    for op in TextDiff::from_lines(before, after).ops().iter().rev().filter(|it| !matches!(it, DiffOp::Equal { .. })) {
        lines.splice(in_the_original(op.old_range())?, new[op.new_range()].iter().copied());
    }
    Some(lines.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_traced_past_what_was_taken_out_and_put_in() {
        let origins = Origins::of("a\nb\nc\nd\n", "a\nc\nnew\nd\n");
        assert_eq!([1, 2, 3, 4].map(|line| origins.line(line)), [1, 3, 3, 4]);
    }

    #[test]
    fn an_edit_is_made_alone_unless_it_builds_on_another() {
        assert_eq!(alone("a\nb\nc\n", "b\nc\n", "b\nC\n").as_deref(), Some("a\nb\nC\n"));
        assert_eq!(alone("a\nb\nc\n", "a\nB\nc\n", "a\nBB\nc\n"), None);
    }
}
