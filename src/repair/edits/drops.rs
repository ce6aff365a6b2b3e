//! Edits about the hole: its letter, and what is made of blue's drop.

use super::names::Colouring;
use super::{EditKind, Editor, clauses};
use crate::dialect::idioms::{names_the_hole, zeros_for_the_hole};
use crate::dialect::{Change, Kind, Node, Side};

impl<'o> Editor<'o> {
    pub(super) fn edit_drops(&mut self) {
        let spelt =
            |zero: Node| if zero.kind() == Kind::Text { zero.text().replace(['0', 'o'], "O") } else { "'O'".into() };
        self.add(
            EditKind::HoleLetter,
            zeros_for_the_hole(self.outline).into_iter().map(|it| Some(Change::replace(it, spelt(it)))),
        );

        for test in self.outline.statements().filter(|it| it.kind().is_test()) {
            let Some(condition) = test.condition() else { continue };
            let is_about_a_drop = |clause: &Node| {
                names_the_hole(*clause) || clause.variables().any(|it| self.about_the_hole.contains(it.text()))
            };
            let mut parts: Vec<Node> = clauses(condition).into_iter().filter(is_about_a_drop).collect();
            // Coordinates are compared with the hole's in two clauses.
            parts.extend((parts.len() > 1).then(|| condition.unbracketed()));
            for part in parts {
                self.test_blue_too(test, part);
            }
        }
    }

    /// Whether a test is about blue's drop, and about nothing else.
    pub(super) fn is_about_blues_drop(&self, test: Node<'o>) -> bool {
        test.condition().is_some_and(|it| {
            (names_the_hole(it) || it.variables().any(|it| self.about_the_hole.contains(it.text())))
                && self.names.recoloured_text(it, Colouring::ToRed).is_some()
                && self.names.recoloured_text(it, Colouring::ToBlue).is_none()
        })
    }

    fn test_blue_too(&mut self, test: Node<'o>, part: Node<'o>) {
        let (dialect, words) = (self.outline.dialect, self.outline.dialect.words());
        let of_blue = self.names.recoloured_text(part, Colouring::ToBlue);
        let is_about_blue = of_blue.is_none() && self.names.recoloured_text(part, Colouring::ToRed).is_some();
        let (side, drop) = match of_blue {
            Some(of_blue) => (Side::Before, of_blue),
            // A win is known to need blue on the board, but nothing is done when it is not.
            None if is_about_blue => (Side::After, format!("{}({})", words.not, part.text())),
            None => return,
        };
        for jump in self.jumps_at(test).into_iter().filter(|jump| !jump.starts_with("break")) {
            self.insert(EditKind::BlueTest, side, test, dialect.guard(&drop, &[&jump]));
        }
        if side == Side::Before {
            self.replace(EditKind::BlueTest, part, format!("{} {} {}({drop})", part.text(), words.and, words.not));
        }
    }
}
