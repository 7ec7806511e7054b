//! Decides what each line is, and sends it to the part that knows its form.
//!
//! Every line that isn't blank starts out unclaimed. A record, a title or a comment must then claim
//! it, and any line that is left is reported as an error. So a mistake in a reader can cause a
//! needless error, but can't lose a puzzle in silence.

mod annotation;
mod heading;
mod layout;
mod merge;
mod section;
mod table;
mod unclaimed;
mod variant_lines;

use std::mem;

use super::{
    error::ReadError,
    grid::{Block, Found, Gap, LineClass, Row},
    limits::LINE_LIMIT,
    line, names,
    normalize::normalize,
    record::{Record, Span},
};
use crate::sudoku::{Grid, variant::formats::read_bare_line};
use annotation::Annotation;
use heading::Heading;
pub use layout::Layout;
pub use merge::solves;
use merge::{Merger, Written};
use section::Section;
use table::{Table, TableLine};
use unclaimed::UnclaimedLines;
use variant_lines::{Buffered, VariantLines};

#[derive(Default)]
pub struct TextReader {
    /// Lines wait here while they may be part of a variant.
    variant_lines: VariantLines,
    unclaimed: UnclaimedLines,
    layout: Layout,
    heading: Heading,
    /// The rows of a grid that is under way.
    block: Block,
    table: Option<Table>,
    section: Option<Section>,
    /// A SadMan file's `[Puzzle]` has been seen.
    has_sections: bool,
    /// No blank line or new list item has come since the last record, so a key belongs to that
    /// record.
    is_in_record: bool,
    merger: Merger,
}

/// Reads lines that were inside a document.
pub fn read_lines<'a>(lines: impl Iterator<Item = (u64, &'a str)>) -> Vec<Record> {
    let (mut text, mut records, mut numbers) = (TextReader::default(), Vec::new(), Vec::new());
    // The lines are numbered again, because several may share one line of the input.
    for (at, (number, line)) in (0..).zip(lines) {
        numbers.push(number);
        text.line(at, line, &mut records);
    }
    text.finish(&mut records);
    records.iter_mut().for_each(|record| record.line = numbers[record.line as usize]);
    records
}

/// Reads the text of one field or string.
pub fn read_inner(number: u64, text: &str) -> Vec<Record> {
    read_lines(text.lines().map(|line| (number, line)))
}

/// The digits of what was read, if that is one grid with no pencil marks.
pub fn only_digits(records: &[Record]) -> Option<Grid> {
    let [only] = records else { return None };
    only.digits().filter(|_| !only.has_marks())
}

impl TextReader {
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Gives the last puzzle's clues if nothing is pending. The caller may then read plain 81-cell
    /// lines itself, and must keep these clues up to date.
    pub fn last_clues_if_idle(&mut self) -> Option<&mut Grid> {
        let is_quiet = matches!(self.layout, Layout::Lines | Layout::Free)
            && self.variant_lines.is_empty()
            && self.unclaimed.is_empty()
            && self.heading.is_empty()
            && self.block.is_empty()
            && self.table.is_none()
            && self.section.is_none()
            && self.is_in_record;
        self.merger.last_clues_if_idle().filter(|_| is_quiet)
    }

    pub fn line(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        if !self.variant_lines.is_empty() && self.variant_lines.takes(number, raw) {
            return;
        }
        self.end_variant_lines(out);
        let is_free = self.table.is_none() && self.section.is_none() && raw.len() <= LINE_LIMIT;
        if !(is_free && self.variant_lines.takes(number, raw)) {
            self.enter(number, raw, out);
        }
    }

    fn end_variant_lines(&mut self, out: &mut Vec<Record>) {
        for buffered in mem::take(&mut self.variant_lines).finish() {
            match buffered {
                Buffered::Line(number, line) => self.enter(number, &line, out),
                Buffered::Puzzle(lines, record) => {
                    self.end_block(out);
                    self.emit(lines, vec![record], Written::Grid, out);
                }
            }
        }
    }

    fn enter(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        let trimmed = raw.trim();
        if !trimmed.is_empty() {
            self.unclaimed.enter(number);
        }
        self.is_in_record &= !trimmed.is_empty() && !starts_item(trimmed);
        if raw.len() > LINE_LIMIT {
            self.give_up_table_row(out);
            self.emit_line(number, vec![Record::refused(number, ReadError::LineTooLong)], out);
        } else if !self.table_takes(number, raw, out) && !self.section_takes(number, raw, out) {
            if trimmed.starts_with(|c: char| !c.is_ascii_digit() && c != '.')
                && heading::announces_solution(trimmed)
            {
                self.gap(Gap::End, out);
                self.merger.expect_solutions();
                self.unclaimed.claim(&(number..=number));
            }
            match Annotation::of(trimmed) {
                Some(annotation) => self.annotation(number, annotation, out),
                None => self.content(number, raw, out),
            }
        }
    }

    /// Takes the records of a JSON or XML document.
    pub fn document(&mut self, lines: Span, records: Vec<Record>, out: &mut Vec<Record>) {
        self.end_variant_lines(out);
        self.give_up_table_row(out);
        self.end_block(out);
        self.emit(lines, records, Written::Declared, out);
    }

    pub fn finish(&mut self, out: &mut Vec<Record>) {
        self.end_variant_lines(out);
        self.give_up_table_row(out);
        self.gap(Gap::End, out);
        self.end_section();
        if self.layout == Layout::BareLine && self.table.is_none() {
            // Words under the only puzzle are a comment on it.
            self.unclaimed.claim(&(0..=u64::MAX));
        }
        self.report_before(u64::MAX, out);
        self.merger.flush(out);
    }

    fn table_takes(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) -> bool {
        if self.table.as_mut().is_some_and(|table| table.is_cut_by(raw)) {
            self.give_up_table_row(out);
        }
        match self.table.as_mut().map_or(TableLine::No, |table| table.take(number, raw, read_inner))
        {
            TableLine::Row(lines, record) => {
                self.end_block(out);
                self.emit(lines, vec![record], Written::Declared, out);
            }
            TableLine::Unfinished => self.end_block(out),
            TableLine::No => return false,
        }
        true
    }

    /// Reports a row with an unclosed quote. The lines below it stay unclaimed, so each is reported
    /// too.
    fn give_up_table_row(&mut self, out: &mut Vec<Record>) {
        if let Some(error) = self.table.as_mut().and_then(Table::give_up_row) {
            self.emit_line(error.line, vec![error], out);
        }
    }

    fn section_takes(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) -> bool {
        let is_puzzle = |name: &str| name.eq_ignore_ascii_case("puzzle");
        let name = section::name(raw.trim()).filter(|name| self.has_sections || is_puzzle(name));
        if let Some(name) = name.filter(|_| self.layout != Layout::Lines) {
            self.gap(Gap::End, out);
            self.end_section();
            self.has_sections = true;
            self.section = section::adds_to_puzzle(name).then(|| Section::new(name));
        } else if !self.section.as_mut().is_some_and(|section| section.add(raw)) {
            self.end_section();
            return false;
        }
        self.unclaimed.claim(&(number..=number));
        true
    }

    fn end_section(&mut self) {
        if let (Some(section), Some(puzzle)) = (self.section.take(), self.merger.last()) {
            let line = puzzle.line;
            section.apply(puzzle, |text| only_digits(&read_inner(line, text)));
        }
    }

    fn annotation(&mut self, number: u64, annotation: Annotation, out: &mut Vec<Record>) {
        // A comment may stand between the rows of a grid.
        self.gap(
            if matches!(annotation, Annotation::Comment(_)) { Gap::Border } else { Gap::End },
            out,
        );
        self.unclaimed.claim(&(number..=number));
        match (annotation, self.merger.last().filter(|_| self.is_in_record)) {
            (Annotation::Variant(error), Some(puzzle)) => {
                *puzzle = Record::refused(puzzle.line, error)
            }
            // Among one-line puzzles, the key could belong to any of them.
            (Annotation::Variant(error), _) if self.layout == Layout::Lines => {
                self.emit_line(number, vec![Record::refused(number, error)], out);
            }
            (annotation, _) if self.block.is_empty() => self.heading.add_annotation(annotation),
            _ => {}
        }
    }

    /// Reads a line that isn't an annotation: whole puzzles, a part of a grid, or words.
    fn content(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        let normalized = normalize(raw);
        let mut records = line::read(number, raw, &normalized);
        if !records.iter().any(Record::is_read)
            && let Some(record) = self.other_size(number, &normalized)
        {
            records = vec![record];
        }
        let class = if records.is_empty() {
            Row::classify(number, &normalized)
        } else {
            LineClass::Whole(records)
        };
        match class {
            // More keys may follow, as they may under a grid.
            LineClass::Whole(records) if self.is_keyed(&normalized) => {
                self.end_block(out);
                self.emit(number..=number, records, Written::Grid, out);
            }
            LineClass::Whole(records) => self.emit_line(number, records, out),
            LineClass::Words if let Some(table) = Table::of_header(raw) => {
                self.gap(Gap::End, out);
                self.unclaimed.claim(&(number..=number));
                self.table = Some(table);
            }
            _ if self.layout == Layout::Lines => self.stray(number, normalized.trim(), &class, out),
            LineClass::Blank | LineClass::Border => {
                let gap = match class {
                    LineClass::Border => Gap::Border,
                    _ if normalized.trim().is_empty() => Gap::Blank,
                    _ => Gap::Spacer,
                };
                self.gap(gap, out);
                self.unclaimed.claim(&(number..=number));
            }
            LineClass::Words => {
                self.gap(Gap::Words, out);
                self.words(number, raw, out);
            }
            LineClass::Row(row) => {
                let found = self.block.push(row);
                self.take_found(found, out);
            }
        }
    }

    /// Reads a grid of another size on one line. After a classic, a smaller grid is taken for a cut
    /// line.
    fn other_size(&self, number: u64, line: &str) -> Option<Record> {
        let record = Record::of(number, read_bare_line(line)?);
        let is_small = record.puzzle.as_ref().ok()?.variant()?.side() < 9;
        (self.block.is_empty() && !(is_small && self.merger.has_classics())).then_some(record)
    }

    /// Whether the puzzle is the value of a key, as in YAML. In a file of one-line puzzles it never
    /// is.
    fn is_keyed(&self, line: &str) -> bool {
        let is_key = |(key, _): (&str, &str)| {
            key.starts_with(char::is_lowercase) && names::is(names::PUZZLE, key)
        };
        self.layout != Layout::Lines && names::entry(line).is_some_and(is_key)
    }

    /// Handles a line with no puzzle, in a file of one-line puzzles.
    fn stray(&mut self, number: u64, line: &str, class: &LineClass, out: &mut Vec<Record>) {
        if annotation::is_frame(line) {
            self.unclaimed.claim(&(number..=number));
        } else if let LineClass::Row(row) = class
            && !row.has_text
        {
            let error = Record::refused(number, ReadError::cell_count(row.cells()));
            self.emit_line(number, vec![error], out);
        } else if line.chars().count() == 81 && !line.contains(' ') {
            self.emit_line(number, vec![line::read_run(number, line)], out);
        } else {
            self.report_before(number + 1, out);
        }
    }

    fn words(&mut self, number: u64, text: &str, out: &mut Vec<Record>) {
        self.heading.add_words(text);
        // After a single one-line puzzle, only the next puzzle shows if this is a title or a bad
        // record.
        if self.layout != Layout::BareLine {
            self.unclaimed.claim(&(number..=number));
        } else if self.unclaimed.is_long() {
            self.report_before(number + 1, out);
        }
    }

    fn gap(&mut self, gap: Gap, out: &mut Vec<Record>) {
        let found = self.block.gap(gap);
        self.take_found(found, out);
    }

    /// Ends the block of rows, because a record in another format follows.
    fn end_block(&mut self, out: &mut Vec<Record>) {
        if self.layout == Layout::Unknown
            && let Some(count) = self.block.take_caption()
        {
            // The line was a count of the puzzles, or a date.
            self.unclaimed.claim(&(count.line..=count.line));
        }
        self.gap(Gap::End, out);
    }

    fn take_found(&mut self, found: Vec<Found>, out: &mut Vec<Record>) {
        for found in found {
            match found {
                Found::Record(lines, record) => self.emit(lines, vec![record], Written::Grid, out),
                Found::Words(row) => self.words(row.line, &row.text, out),
                Found::Frame(lines) => self.unclaimed.claim(&lines),
            }
        }
    }

    fn emit_line(&mut self, number: u64, records: Vec<Record>, out: &mut Vec<Record>) {
        if records.iter().any(Record::is_read) {
            self.end_block(out);
        } else {
            self.gap(Gap::Words, out);
        }
        self.emit(number..=number, records, Written::Line, out);
    }

    /// Emits the records that these lines hold, after an error for each unclaimed line above them.
    fn emit(&mut self, lines: Span, records: Vec<Record>, form: Written, out: &mut Vec<Record>) {
        let is_one_line = form != Written::Grid && lines.start() == lines.end();
        if self.layout == Layout::BareLine && !is_one_line && self.table.is_none() {
            self.unclaimed.claim(&(0..=*lines.start()));
        } else if self.layout == Layout::BareLine {
            self.heading.forget_words();
        }
        if records.iter().any(Record::is_classic) {
            self.layout = self.layout.after(is_one_line, self.heading.has_words);
        }
        self.report_before(*lines.start(), out);
        self.unclaimed.claim(&lines);
        for mut record in records {
            let heading = mem::take(&mut self.heading);
            if heading.has_header() {
                self.merger.start_afresh(out);
            }
            heading.apply(&mut record);
            self.merger.push(record, form, out);
        }
        self.is_in_record = true;
    }

    fn report_before(&mut self, line: u64, out: &mut Vec<Record>) {
        for report in self.unclaimed.close_before(line) {
            self.merger.push_report(report, out);
        }
    }
}

/// Whether the line starts the next record of a YAML list, as `- name: Monday` does.
fn starts_item(line: &str) -> bool {
    line.starts_with("- ") && names::entry(line).is_some()
}
