//! Marble Escape: tilt a walled board so that red drops into the hole and blue does not.
//!
//! Read a [`Board`] with [`str::parse`] or a [`Reader`], [tilt](Board::tilt) it, and solve it with
//! a [`Solver`].
//!
//! ```
//! use marble_escape::{Board, Direction, Solver, Tilt};
//!
//! let board: Board = "3 5\n#####\n#ROB#\n#####".parse()?;
//! assert_eq!(board.tilt(Direction::Left), Tilt::Lost);
//! assert_eq!(Solver::new().solve(&board).tilts(), Some(1));
//! # Ok::<(), marble_escape::ReadError>(())
//! ```

#![cfg_attr(
    all(feature = "engine", not(all(feature = "cli", feature = "web"))),
    allow(dead_code, unused_imports, reason = "each way in uses a part of the engine; with both, nothing is excused")
)]

mod board;
mod read;
mod simd;
mod solve;

#[cfg(feature = "engine")]
mod course;
#[cfg(feature = "engine")]
mod dialect;
#[cfg(feature = "engine")]
mod explain;
#[cfg(feature = "engine")]
mod generate;
#[cfg(feature = "engine")]
mod hardest;
#[cfg(feature = "engine")]
mod judge;
#[cfg(feature = "engine")]
mod layout;
#[cfg(feature = "engine")]
mod messages;
#[cfg(feature = "engine")]
mod problem;
#[cfg(feature = "engine")]
mod random;
#[cfg(feature = "engine")]
mod repair;
#[cfg(feature = "engine")]
mod submission;
#[cfg(feature = "engine")]
mod trace;
#[cfg(feature = "engine")]
mod view;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{Board, BoardError, Cell, Direction, Path, Tilt};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_program;
pub use read::{Place, ReadError, ReadErrorKind, Reader};
// For the benchmark and the tests. Like `run_program`, it is no part of the interface.
#[doc(hidden)]
pub use solve::Placements;
pub use solve::{Method, Outcome, Solver};
