//! What `fuzz/` calls: every parser that the library does not expose. It is no part of the interface.

use crate::board::Size;
use crate::judge::follow::Log;
use crate::source::{self, Dialect};
use crate::view::class;
use crate::web::link;

/// Gives the bytes, but for the first, to the parser that the first chooses.
///
/// # Panics
///
/// If that parser does, or gives what cannot be right.
pub fn parse(bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    let text = &*String::from_utf8_lossy(bytes);
    match choice {
        b'l' => assert!(link::board_in(text).iter().all(|board| link::to(board) == text)),
        b'i' => assert!(class::linked_pages(text).all(|page| page.matches('/').count() == 1 && !page.contains(".."))),
        b'g' => {
            let outline = source::fuzzing::outline(include_str!("../examples/almost.py"));
            Log::read(text, &outline, Size { rows: 5, cols: 6 });
        }
        b'p' => source::fuzzing::rewrite(text, Dialect::Python),
        b'c' => source::fuzzing::rewrite(text, Dialect::Cpp),
        b'j' => source::fuzzing::rewrite(text, Dialect::Java),
        _ => source::fuzzing::read(bytes),
    }
}
