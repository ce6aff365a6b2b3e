//! What the test programs and the benchmark share.

#![allow(dead_code, reason = "each of them uses a part")]

pub mod boards;
pub mod claims;
pub mod labels;
pub mod naive;
pub mod recorded;
