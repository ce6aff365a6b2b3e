//! Random boards, boards to order, and the hardest boards.

mod anneal;
mod attempt;
mod best;
mod census;
mod exact;
mod layout;
mod order;
mod plans;
pub mod random;
pub mod records;
mod sieve;
mod supply;
pub mod symmetry;

pub use anneal::Annealing;
pub use best::{Best, Hardest};
pub use exact::{Proof, Shard};
pub use layout::{Layout, Size};
pub use order::{Goal, Impossible, Order};
pub use supply::Supply;
