//! Splits a stream of bytes into numbered lines, and sends each to a document or the text reader.

mod decode;
mod lines;

use super::{
    document::{Document, FlatObjects},
    limits::DOCUMENT_LIMIT,
    record::Record,
    text::TextReader,
    tokens,
};
use crate::sudoku::Grid;
use decode::{LineDecoder, Transcoder};
use lines::Lines;

/// Reads an input that arrives in pieces of any size.
#[derive(Default)]
pub struct Reader {
    transcoder: Transcoder,
    lines: Lines,
    decoder: LineDecoder,
    /// How many lines have ended.
    count: u64,
    document: Option<Document>,
    flat_objects: FlatObjects,
    text: TextReader,
    gave_any: bool,
    /// Set once the input has turned out not to be text.
    stopped: bool,
}

/// The lines of an input, decoded and divided as the reader does, up to the last that is wanted.
/// `take` is given each wanted one with its number.
pub fn lines_numbered(bytes: &[u8], wanted: &[u64], mut take: impl FnMut(u64, &str)) {
    let Ok(bytes) = Transcoder::default().decode(bytes, true) else { return };
    let (mut rest, mut lines, mut decoder) = (&bytes[..], Lines::default(), LineDecoder::default());
    for number in 1..=wanted.iter().copied().max().unwrap_or(0) {
        lines.is_at_start(&mut rest);
        let Some(line) = lines.next(&mut rest).or_else(|| lines.finish()) else { return };
        if wanted.contains(&number) {
            take(number, &decoder.decode(&line));
        }
    }
}

impl Reader {
    /// Adds to `records` those that are now complete.
    pub fn push(&mut self, bytes: &[u8], records: &mut Vec<Record>) {
        self.take(bytes, false, records);
    }

    /// Ends the input. If it gave no record at all, this adds one that says so.
    pub fn finish(mut self, records: &mut Vec<Record>) {
        self.take(&[], true, records);
        if !self.gave_any {
            records.push(Record::refused(1, self.text.why_empty()));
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
        match self.transcoder.decode(bytes, is_last) {
            Ok(bytes) => self.split(&bytes, out),
            Err(error) => {
                out.push(Record::refused(1, error));
                self.stopped = true;
            }
        }
        if is_last {
            if let Some(line) = self.lines.finish() {
                self.line(&line, out);
            }
            self.close_document(out);
            self.text.finish(out);
        } else {
            self.text.release_sound_line(out);
        }
        self.gave_any |= out.len() > before;
    }

    fn split(&mut self, mut bytes: &[u8], out: &mut Vec<Record>) {
        while !bytes.is_empty() {
            if self.lines.is_at_start(&mut bytes) && self.document.is_none() {
                bytes = self.fast_path(bytes, out);
            }
            if let Some(line) = self.lines.next(&mut bytes) {
                self.line(&line, out);
            }
        }
    }

    /// Reads plain lines without the text reader, and returns the bytes after them. It stops at a
    /// full grid that solves the puzzle before it.
    fn fast_path<'a>(&mut self, mut bytes: &'a [u8], out: &mut Vec<Record>) -> &'a [u8] {
        let Some(previous) = self.text.last_clues_if_idle() else { return bytes };
        let (before, mut was_full) = (out.len(), false);
        while let Some((cells, after)) = bytes.split_first_chunk()
            && let Some(clues) = Grid::from_ascii(cells)
            && let Some(rest) =
                next_line(after).or_else(|| next_line(past_solution(after, &clues)?))
        {
            let is_full = cells.iter().fold(true, |is_full, &cell| is_full & (cell > b'0'));
            if is_full && !was_full {
                let last = out[before..].last().and_then(Record::classic);
                if tokens::solves(&clues.to_numbers(), &last.unwrap_or(previous).to_numbers()) {
                    break;
                }
            }
            was_full = is_full;
            self.count += 1;
            out.push(Record::new(self.count, clues));
            bytes = rest;
        }
        if let Some(last) = out[before..].last().and_then(Record::classic) {
            *previous = *last;
        }
        bytes
    }

    fn line(&mut self, bytes: &[u8], out: &mut Vec<Record>) {
        self.count += 1;
        // A line that was cut off may end in half a character, which is no sign of its encoding.
        let line = match bytes.len() > DOCUMENT_LIMIT {
            true => String::from_utf8_lossy(bytes),
            false => self.decoder.decode(bytes),
        };
        if self.document.as_ref().is_some_and(|document| document.ends_before(&line)) {
            self.close_document(out);
        }
        if self.document.is_none() {
            if let Some(record) = self.flat_objects.read(self.count, &line) {
                return self.text.document(self.count..=self.count, vec![record], out);
            }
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
            // It was source code, or a row of a grid with brackets of its own, so read it as text.
            document.lines().for_each(|(number, line)| self.text.line(number, line, out));
        } else {
            self.text.document(document.span(), records, out);
        }
    }
}

/// The bytes after the line break that these start with.
fn next_line(bytes: &[u8]) -> Option<&[u8]> {
    bytes.strip_prefix(b"\n").or_else(|| bytes.strip_prefix(b"\r\n"))
}

/// The bytes after a second column, if that holds a solution of these clues.
fn past_solution<'a>(bytes: &'a [u8], clues: &Grid) -> Option<&'a [u8]> {
    let [b',' | b';' | b'\t' | b' ', column @ ..] = bytes else { return None };
    let (cells, rest) = column.split_first_chunk()?;
    let solution = Grid::from_ascii(cells)?.to_numbers();
    let is_right =
        tokens::solves(&solution, &clues.to_numbers()) && !tokens::has_repeats(&solution);
    is_right.then_some(rest)
}
