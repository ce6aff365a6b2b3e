//! No bytes make the reader panic, whatever it reads reads back the same from the clean form, and
//! an error's place lies on its line.

#![no_main]

use marble_escape::{Board, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for item in Reader::new(bytes) {
        match item {
            Ok(board) => assert_eq!(board.to_string().parse::<Board>().unwrap(), board),
            Err(error) => assert!(error.place().is_none_or(|it| it.column <= it.text.chars().count() + 1)),
        }
    }
});
