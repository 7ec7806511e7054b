//! Cuts a stream of bytes into lines and documents, in bounded memory.

use std::mem;

use super::{
    DEPTH_LIMIT, DOCUMENT_LIMIT, LINE_LIMIT, Record,
    decode::{self, Decoder},
    json, markup,
    text::Text,
};
use crate::sudoku::Grid;

/// The bytes at the start of a long line that tell whether it opens a document.
const OPENING: usize = 256;

/// Reads an input that arrives in pieces of any size.
#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    /// The lines that have ended.
    lines: u64,
    /// The start of a line that has not.
    partial: Vec<u8>,
    /// The line under way was refused for its length.
    skipping: bool,
    after_return: bool,
    document: Option<Document>,
    text: Text,
    gave_any: bool,
    /// The whole input was refused.
    stopped: bool,
}

/// JSON, which ends when its brackets close, or markup, which ends with the input.
struct Document {
    line: u64,
    text: String,
    is_markup: bool,
    depth: usize,
}

impl Reader {
    /// Adds to `records` those that are now complete.
    pub fn push(&mut self, bytes: &[u8], records: &mut Vec<Record>) {
        self.take(bytes, false, records);
    }

    /// Ends the input. One that held no puzzle gives a refusal.
    pub fn finish(mut self, records: &mut Vec<Record>) {
        self.take(&[], true, records);
        if !self.gave_any {
            records.push(Record::refused(1, "no puzzle was found in this text"));
        }
    }

    /// Whether the rest of the input would be ignored.
    pub fn has_stopped(&self) -> bool {
        self.stopped
    }

    fn take(&mut self, bytes: &[u8], is_last: bool, out: &mut Vec<Record>) {
        if self.stopped {
            return;
        }
        let before = out.len();
        match self.decoder.decode(bytes, is_last) {
            Some(bytes) => self.split(&bytes, out),
            None => {
                self.stop(1, "this isn't text: pictures, PDFs and workbooks can't be read", out)
            }
        }
        if is_last && !self.stopped {
            self.end_line(out);
            self.close_document(out);
            self.text.finish(out);
        }
        self.gave_any |= out.len() > before;
    }

    fn split(&mut self, mut bytes: &[u8], out: &mut Vec<Record>) {
        while !self.stopped && !bytes.is_empty() {
            if mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                bytes = &bytes[1..];
            }
            if self.partial.is_empty()
                && !self.skipping
                && self.document.is_none()
                && self.text.is_at_rest()
            {
                bytes = self.bare_lines(bytes, out);
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            self.extend_line(&bytes[..end.unwrap_or(bytes.len())], out);
            let Some(end) = end.filter(|_| !self.stopped) else { return };
            self.end_line(out);
            self.after_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    /// The quick way through lines of 81 digits and dots. Returns what follows them.
    fn bare_lines<'a>(&mut self, mut bytes: &'a [u8], out: &mut Vec<Record>) -> &'a [u8] {
        while let Some((cells, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
            bytes.split_first_chunk()
            && let Some(clues) = Grid::from_ascii(cells)
        {
            self.lines += 1;
            out.push(Record::new(self.lines, Ok(clues)));
            bytes = rest;
        }
        bytes
    }

    fn extend_line(&mut self, bytes: &[u8], out: &mut Vec<Record>) {
        if self.skipping {
            return;
        }
        self.partial.extend_from_slice(bytes);
        let length = self.partial.len();
        if let Some(document) = &self.document {
            if document.text.len() + length > DOCUMENT_LIMIT {
                self.stop(document.line, &too_large(), out);
            }
        } else if length > LINE_LIMIT {
            if !opens_document(&decode::line(&self.partial[..OPENING])) {
                let cause = format!("a line can have at most {} kB", LINE_LIMIT >> 10);
                self.text.give(Record::refused(self.lines + 1, cause), out);
                (self.partial, self.skipping) = (Vec::new(), true);
            } else if length > DOCUMENT_LIMIT {
                self.stop(self.lines + 1, &too_large(), out);
            }
        }
    }

    fn end_line(&mut self, out: &mut Vec<Record>) {
        self.lines += 1;
        self.skipping = false;
        let mut bytes = mem::take(&mut self.partial);
        let line = decode::line(&bytes);
        if self.document.is_none() && opens_document(&line) {
            let is_markup = line.trim_start().starts_with('<');
            self.document =
                Some(Document { line: self.lines, text: String::new(), is_markup, depth: 0 });
        }
        match &mut self.document {
            None => self.text.line(self.lines, &line, out),
            Some(document) => match document.add(&line) {
                Some(true) => self.close_document(out),
                Some(false) => {}
                None => {
                    let line = document.line;
                    self.stop(line, &too_deep(), out);
                }
            },
        }
        bytes.clear();
        self.partial = bytes;
    }

    fn close_document(&mut self, out: &mut Vec<Record>) {
        let Some(Document { line, text, is_markup, .. }) = self.document.take() else { return };
        let records = if is_markup { markup::read(line, &text) } else { json::read(line, &text) };
        match records {
            Some(records) => records.into_iter().for_each(|record| self.text.give(record, out)),
            // Source code, or rows that each have brackets of their own.
            None => (line..).zip(text.lines()).for_each(|(at, row)| self.text.line(at, row, out)),
        }
    }

    fn stop(&mut self, line: u64, cause: &str, out: &mut Vec<Record>) {
        self.text.give(Record::refused(line, cause), out);
        self.text.finish(out);
        (self.partial, self.document, self.stopped) = (Vec::new(), None, true);
    }
}

impl Document {
    /// Whether this line ends the document, or `None` if it nests too deep.
    fn add(&mut self, line: &str) -> Option<bool> {
        self.text.push_str(line);
        self.text.push('\n');
        if self.is_markup {
            return Some(line.contains("</opensudoku>"));
        }
        let (mut bytes, mut in_string) = (line.bytes(), false);
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' => _ = bytes.next(),
                _ if in_string => {}
                b'[' | b'{' if self.depth == DEPTH_LIMIT => return None,
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        Some(self.depth == 0)
    }
}

fn opens_document(line: &str) -> bool {
    match line.trim_start().as_bytes() {
        [b'<', b'h', b't', b't', b'p', ..] => false,
        [b'<', next, ..] => next.is_ascii_alphabetic() || b"?!".contains(next),
        [b'[', next, ..] => !next.is_ascii_alphabetic(),
        [b'[' | b'{', ..] => true,
        _ => false,
    }
}

fn too_large() -> String {
    format!("a JSON or XML document can have at most {} MB", DOCUMENT_LIMIT >> 20)
}

pub fn too_deep() -> String {
    format!("a document can nest at most {DEPTH_LIMIT} deep")
}
