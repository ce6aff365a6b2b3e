//! The hardest boards: the stored records, the search for better ones, and the proofs.

mod anneal;
mod best;
mod exact;
mod plans;
pub mod records;
mod sieve;

pub use anneal::Annealing;
pub use best::{Best, Hardest};
pub use exact::{Proof, Shard};
