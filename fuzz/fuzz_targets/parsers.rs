//! No bytes make the parsers of sources, posts, logs, links and indexes panic. The first byte chooses one.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| marble_escape::fuzzing::parse(bytes));
