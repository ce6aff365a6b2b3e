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
//!
//! # A limit on tilts
//!
//! ```
//! use marble_escape::{Board, Outcome, Solver};
//!
//! let board: Board = "4 5\n#####\n#RBO#\n##..#\n#####".parse()?;
//! assert_eq!(Solver::new().limit(1).solve(&board), Outcome::OverLimit);
//! assert_eq!(Solver::new().limit(10).solve(&board).tilts(), Some(2));
//! # Ok::<(), marble_escape::ReadError>(())
//! ```
//!
//! # A board that cannot be won
//!
//! Here blue follows red into the hole. Only a search without a limit can tell that no number of tilts wins.
//!
//! ```
//! use marble_escape::{Board, Outcome, Solver};
//!
//! let board: Board = "3 5\n#####\n#BRO#\n#####".parse()?;
//! assert_eq!(Solver::new().solve(&board), Outcome::Unsolvable);
//! # Ok::<(), marble_escape::ReadError>(())
//! ```
//!
//! # The two methods
//!
//! Breadth-first search is the default. Backtracking finds the same path, and is meant for a small limit.
//!
//! ```
//! use marble_escape::{Board, Method, Solver};
//!
//! let board: Board = "4 5\n#####\n#RBO#\n##..#\n#####".parse()?;
//! for method in [Method::BreadthFirst, Method::Backtrack] {
//!     let outcome = Solver::new().method(method).limit(10).solve(&board);
//!     assert_eq!(outcome.path().map(ToString::to_string).as_deref(), Some("DR"));
//! }
//! # Ok::<(), marble_escape::ReadError>(())
//! ```

#![cfg_attr(
    all(feature = "engine", not(all(feature = "cli", feature = "web"))),
    allow(dead_code, unused_imports, reason = "each way in uses a part of the engine; with both, nothing is excused")
)]

mod board;
mod read;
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
