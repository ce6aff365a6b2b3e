//! Boards to order.

mod attempt;
mod census;
mod order;
mod supply;

pub use order::{Goal, Impossible, Order};
pub use supply::Supply;
