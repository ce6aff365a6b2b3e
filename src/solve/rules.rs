//! What a search needs to know about the game, whatever form a position takes.

use std::hash::Hash;

use crate::board::Direction;

pub(super) trait Rules {
    /// Where all the marbles are.
    type Position: Clone + Eq + Hash;

    fn start(&self) -> Self::Position;

    fn tilt(&self, position: &Self::Position, direction: Direction) -> Tilted<Self::Position>;

    /// The most memory that one position takes.
    fn position_bytes(&self) -> usize {
        size_of::<Self::Position>()
    }
}

pub(super) enum Tilted<Position> {
    Won,
    Lost,
    /// The game goes on, and these are the tilts worth trying next.
    To(Position, &'static [Direction]),
}

/// The tilts worth trying after a tilt in `last`.
///
/// The same tilt again moves nothing. The opposite tilt ends where it would have ended had it come
/// first, unless a red marble dropped in between. So as a rule only a turn leads anywhere new.
pub(super) const fn worth_trying(last: Direction, red_dropped: bool) -> &'static [Direction] {
    if red_dropped { &Direction::ALL } else { last.turns() }
}
