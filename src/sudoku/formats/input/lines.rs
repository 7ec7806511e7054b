//! Cuts bytes into lines, whichever way they end.

use std::mem;

use crate::sudoku::formats::limits::DOCUMENT_LIMIT;

#[derive(Default)]
pub struct Lines {
    /// The start of a line that has not yet ended. It is cut off once it passes its limit.
    partial: Vec<u8>,
    after_return: bool,
}

impl Lines {
    /// Whether `bytes` start a line. Skips the `\n` of a `\r\n` that was split between two pieces.
    pub fn is_at_start(&mut self, bytes: &mut &[u8]) -> bool {
        if !bytes.is_empty() && mem::take(&mut self.after_return) {
            *bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
        }
        self.partial.is_empty()
    }

    /// Takes the next line off `bytes`. If they hold no line break, they are kept for the next
    /// call.
    pub fn next(&mut self, bytes: &mut &[u8]) -> Option<Vec<u8>> {
        self.is_at_start(bytes);
        let end = memchr::memchr2(b'\n', b'\r', bytes);
        let (line, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        let room = DOCUMENT_LIMIT + 1 - self.partial.len();
        self.partial.extend_from_slice(&line[..line.len().min(room)]);
        *bytes = rest;
        let (&line_break, rest) = rest.split_first()?;
        (*bytes, self.after_return) = (rest, line_break == b'\r');
        Some(mem::take(&mut self.partial))
    }

    /// The last line, if it had no line break.
    pub fn finish(&mut self) -> Option<Vec<u8>> {
        Some(mem::take(&mut self.partial)).filter(|line| !line.is_empty())
    }
}
