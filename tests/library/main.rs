//! The library, through its public interface.

mod cells;
mod collisions;
mod placements;
mod reading;
mod remarks;
mod solving;
#[path = "../support/mod.rs"]
mod support;

fn board(naive: &support::naive::Naive) -> marble_escape::Board {
    naive.text().parse().unwrap()
}
