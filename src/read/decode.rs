//! Text encodings: UTF-8, UTF-16 and code page 949.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[cfg(feature = "engine")]
pub(crate) const UTF8_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Decodes text of unknown encoding: UTF-8, else code page 949, else one byte a character.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    EUC_KR
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Decodes a whole file, which may also be UTF-16 or start with a byte-order mark.
#[cfg(feature = "engine")]
pub(crate) fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    match utf16_of(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => decode(bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes)),
    }
}

/// The kind of UTF-16 that text starts with, told by its mark or by where its zero bytes fall.
pub(crate) fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    let sample = &start[..start.len().min(1024)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match sample {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if !sample.contains(&0) => None,
        _ if zeros(1) > 4 * zeros(0) + sample.len() / 32 => Some(UTF_16LE),
        _ if zeros(0) > 4 * zeros(1) + sample.len() / 32 => Some(UTF_16BE),
        _ => None,
    }
}

/// Passes bytes through, or turns them into UTF-8 if they start as UTF-16.
pub(super) struct Transcoder<R> {
    input: R,
    started: bool,
    utf16: Option<Decoder>,
}

impl<R: Read> Transcoder<R> {
    pub fn new(input: R) -> Self {
        Self { input, started: false, utf16: None }
    }

    /// Like `Read::read`, for a buffer of a kilobyte or more.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.started && self.utf16.is_none() {
            return self.read_raw(out);
        }
        // UTF-8 takes at most half as much room again.
        let room = out.len() / 2;
        loop {
            let mut count = self.read_raw(&mut out[..room])?;
            if !self.started {
                if count == 1 {
                    count += self.read_raw(&mut out[1..room])?;
                }
                self.started = true;
                self.utf16 = utf16_of(&out[..count]).map(Encoding::new_decoder_with_bom_removal);
            }
            let Some(decoder) = &mut self.utf16 else { return Ok(count) };
            let raw = out[..count].to_vec();
            let (_, _, written, _) = decoder.decode_to_utf8(&raw, out, false);
            if written > 0 || count == 0 {
                return Ok(written);
            }
        }
    }

    fn read_raw(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.input.read(out) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}
