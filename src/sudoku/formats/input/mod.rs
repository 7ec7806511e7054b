//! From a stream of bytes to numbered lines, each sent to a document or to the text.

mod decode;
mod lines;

use super::{
    DOCUMENT_LIMIT, Record,
    document::Document,
    text::{self, Text},
};
use crate::sudoku::Grid;
use decode::{Charset, Stream};
use lines::Lines;

/// Reads an input that arrives in pieces of any size.
#[derive(Default)]
pub struct Reader {
    stream: Stream,
    lines: Lines,
    charset: Charset,
    /// How many lines have ended.
    count: u64,
    document: Option<Document>,
    text: Text,
    gave_any: bool,
    /// The input isn't text.
    stopped: bool,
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
        match self.stream.decode(bytes, is_last) {
            Ok(bytes) => self.split(&bytes, out),
            Err(cause) => {
                out.push(Record::refused(1, cause));
                self.stopped = true;
            }
        }
        if is_last {
            if let Some(line) = self.lines.finish() {
                self.line(&line, out);
            }
            self.close_document(out);
            self.text.finish(out);
        }
        self.gave_any |= out.len() > before;
    }

    fn split(&mut self, mut bytes: &[u8], out: &mut Vec<Record>) {
        while !bytes.is_empty() {
            if self.lines.is_at_start(&mut bytes) && self.document.is_none() {
                bytes = self.bare_lines(bytes, out);
            }
            if let Some(line) = self.lines.next(&mut bytes) {
                self.line(&line, out);
            }
        }
    }

    /// The quick way through lines of 81 digits and dots. Returns what follows them.
    fn bare_lines<'a>(&mut self, mut bytes: &'a [u8], out: &mut Vec<Record>) -> &'a [u8] {
        let Some(previous) = self.text.at_rest() else { return bytes };
        let (before, mut was_full) = (out.len(), false);
        while let Some((cells, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
            bytes.split_first_chunk()
            && let Some(clues) = Grid::from_ascii(cells)
        {
            let is_full = cells.iter().fold(true, |is_full, &cell| is_full & (cell > b'0'));
            if is_full && !was_full {
                let last = out[before..].last().and_then(|record| record.clues.as_ref().ok());
                if text::solves(&clues, last.unwrap_or(previous)) {
                    break;
                }
            }
            was_full = is_full;
            self.count += 1;
            out.push(Record::new(self.count, Ok(clues)));
            bytes = rest;
        }
        if let Some(Record { clues: Ok(last), .. }) = out[before..].last() {
            *previous = *last;
        }
        bytes
    }

    fn line(&mut self, bytes: &[u8], out: &mut Vec<Record>) {
        self.count += 1;
        // A line that was cut off may end in half a character, which is no sign of its encoding.
        let line = match bytes.len() > DOCUMENT_LIMIT {
            true => String::from_utf8_lossy(bytes),
            false => self.charset.decode(bytes),
        };
        if self.document.as_ref().is_some_and(|document| document.ends_before(&line)) {
            self.close_document(out);
        }
        if self.document.is_none() {
            self.document = Document::open(self.count, &line, self.text.layout());
        }
        let Some(document) = &mut self.document else {
            return self.text.line(self.count, &line, out);
        };
        if document.add(&line) {
            self.close_document(out);
        }
    }

    fn close_document(&mut self, out: &mut Vec<Record>) {
        let Some(document) = self.document.take() else { return };
        let records = document.read();
        if records.is_empty() {
            // Source code, or rows that each have brackets of their own.
            document.lines().for_each(|(number, line)| self.text.line(number, line, out));
        } else {
            self.text.document(document.span(), records, out);
        }
    }
}
