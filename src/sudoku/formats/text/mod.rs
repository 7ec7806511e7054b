//! Decides what each line is, and sends it to the part that knows its form.
//!
//! Every line that isn't blank starts out unclaimed. A record, a title or a comment must then claim
//! it, and any line that is left is reported as an error. So a mistake in a reader can cause a
//! needless error, but can't lose a puzzle in silence.

mod annotation;
mod heading;
mod layout;
mod merge;
mod passage;
mod rule_lines;
mod section;
mod table;
mod unclaimed;

use std::mem;

use super::{
    error::ReadError,
    grid::{Block, Found, Gap, LineClass, Row},
    limits::LINE_LIMIT,
    line, names,
    normalize::normalize,
    record::{Record, Span},
    token::Notation,
    variant_signs,
};
use crate::sudoku::{
    Grid,
    variant::{Size, formats::is_our_line},
};
use annotation::Annotation;
use heading::Heading;
pub use layout::Layout;
use merge::{Merger, Written};
use passage::Passage;
use rule_lines::RuleLines;
use section::Section;
use table::{Table, TableLine};
use unclaimed::UnclaimedLines;

type NumberedLines = Vec<(u64, String)>;

#[derive(Default)]
pub struct TextReader {
    rule_lines: RuleLines,
    /// Lines wait here until the size of their grid is known.
    passage: Passage,
    /// That of the latest grid.
    notation: Notation,
    /// The width of the latest grid's rows. Another row as wide needs no passage.
    row_width: Option<usize>,
    /// What the text seems to be, in case it has no record.
    hint: Option<ReadError>,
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
    match line::plain_grid(text).map(|clues| Record::new(number, clues)) {
        Some(record) if record.as_region_map().is_none() => vec![record],
        _ => read_lines(text.lines().map(|line| (number, line))),
    }
}

/// The digits of what was read, if that is one grid with no pencil marks.
pub fn only_digits(records: &[Record]) -> Option<Vec<u8>> {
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
            && self.rule_lines.is_empty()
            && self.passage.is_empty()
            && self.unclaimed.is_empty()
            && self.heading.is_empty()
            && self.block.is_empty()
            && self.table.is_none()
            && self.section.is_none()
            && self.is_in_record;
        self.merger.last_clues_if_idle().filter(|_| is_quiet)
    }

    /// Why the text gave no record.
    pub fn why_empty(&self) -> ReadError {
        self.hint.clone().unwrap_or(ReadError::NoPuzzle)
    }

    /// Gives up a first line that is waiting for a map of regions, if it needs none. So someone who
    /// types one puzzle gets its answer at once.
    pub fn release_sound_line(&mut self, out: &mut Vec<Record>) {
        self.merger.release_sound_line(out);
    }

    pub fn line(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        if !self.rule_lines.is_empty() && self.rule_lines.takes(number, raw) {
            return;
        } else if !self.passage.is_empty() && self.passage.takes(number, raw) {
            if self.passage.is_full() {
                self.read_first_grid(out);
            }
            return;
        }
        self.end_waiting_lines(out);
        let is_free = !self.table.as_ref().is_some_and(Table::has_rows)
            && self.section.is_none()
            && raw.len() <= LINE_LIMIT;
        let waits = is_free
            && (self.rule_lines.takes(number, raw)
                || self.may_change_size(number, raw) && self.passage.takes(number, raw));
        if !waits {
            self.enter(number, raw, out);
        }
    }

    /// Whether the line could be the first row of a grid that is unlike the last.
    fn may_change_size(&self, number: u64, raw: &str) -> bool {
        let is_like_the_last = |width: usize| {
            let class = Row::classify(number, raw, &normalize(raw), self.notation);
            matches!(class, LineClass::Row(row) if row.width() == width)
        };
        self.layout != Layout::Lines
            && (self.block.is_before_a_grid()
                || self.row_width.is_some() && self.block.is_between_grids())
            && Passage::may_start_with(raw)
            && !self.row_width.is_some_and(is_like_the_last)
    }

    /// Reads the passage as far as its first grid. The lines after that may start another.
    fn read_first_grid(&mut self, out: &mut Vec<Record>) {
        let (sizing, lines) = mem::take(&mut self.passage).finish(self.notation);
        if sizing.notation != self.notation {
            if let Some(caption) = self.block.take_caption() {
                self.gap(Gap::End, out);
                self.words(caption.line, &caption.text, out);
            }
            self.gap(Gap::End, out);
        }
        let last = sizing.grid.as_ref().map_or(u64::MAX, |grid| *grid.lines.end());
        (self.notation, self.row_width) = (sizing.notation, sizing.grid.map(|grid| grid.width));
        for (number, line) in lines {
            match number <= last {
                true => self.enter(number, &line, out),
                false => self.line(number, &line, out),
            }
        }
    }

    fn end_waiting_lines(&mut self, out: &mut Vec<Record>) {
        while !self.passage.is_empty() {
            self.read_first_grid(out);
        }
        if let Some((lines, record, after)) = mem::take(&mut self.rule_lines).finish() {
            self.end_block(out);
            self.emit(lines, vec![record], Written::Coded, out);
            after.into_iter().for_each(|(number, line)| self.enter(number, &line, out));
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
        self.end_waiting_lines(out);
        self.give_up_table_row(out);
        self.end_block(out);
        self.emit(lines, records, Written::Declared, out);
    }

    pub fn finish(&mut self, out: &mut Vec<Record>) {
        self.end_waiting_lines(out);
        self.give_up_table_row(out);
        self.gap(Gap::End, out);
        self.end_section();
        if self.heading.names_a_rule {
            self.merger.doubt_last();
        }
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
        let class = match line::read_coded(number, &normalized) {
            Some(record) if record.is_read() && !record.is_classic() => {
                self.end_block(out);
                let is_coded = is_our_line(normalized.trim()) || !record.is_plain();
                let form = if is_coded { Written::Coded } else { Written::Declared };
                return self.emit(number..=number, vec![record], form, out);
            }
            Some(record) => LineClass::Whole(vec![record]),
            None => match line::read_runs(number, raw, &normalized) {
                runs if runs.iter().all(|run| self.may_be_a_row(run)) => {
                    Row::classify(number, raw, &normalized, self.notation)
                }
                runs => LineClass::Whole(runs),
            },
        };
        match class {
            // More keys may follow, as they may under a grid.
            LineClass::Whole(records) if self.is_keyed(&normalized) => {
                self.end_block(out);
                self.emit(number..=number, records, Written::Grid, out);
            }
            LineClass::Whole(records) => self.emit_line(number, records, out),
            LineClass::Gap(Gap::Words) if let Some(table) = Table::of_header(raw) => {
                self.gap(Gap::End, out);
                self.unclaimed.claim(&(number..=number));
                self.table = Some(table);
            }
            _ if self.layout == Layout::Lines => self.stray(number, normalized.trim(), &class, out),
            LineClass::Gap(Gap::Words) => {
                self.gap(Gap::Words, out);
                self.words(number, raw, out);
            }
            LineClass::Gap(gap) => {
                self.gap(gap, out);
                self.unclaimed.claim(&(number..=number));
            }
            LineClass::Row(row) => {
                let found = self.block.push(row);
                self.take_found(found, out);
            }
        }
    }

    /// Whether a run is a 4×4 where a row of a 16×16 is more likely.
    fn may_be_a_row(&self, run: &Record) -> bool {
        let cells = run.puzzle.as_ref().map_or(0, |puzzle| puzzle.area());
        cells == line::SHORTEST_RUN
            && (cells == self.notation.side() || !self.block.is_before_a_grid())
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
            let error = || Record::refused(number, ReadError::cell_count(row.cells()));
            self.emit_line(number, vec![row.as_whole_grid().unwrap_or_else(error)], out);
        } else if line.chars().count() == 81 && !line.contains(' ') {
            self.emit_line(number, vec![line::read_run(number, line)], out);
        } else {
            self.report_before(number + 1, out);
        }
    }

    fn words(&mut self, number: u64, text: &str, out: &mut Vec<Record>) {
        self.heading.add_words(text);
        if self.heading.names_a_rule && self.is_in_record {
            self.merger.doubt_last();
        }
        if self.hint.is_none() {
            let link = line::site_in(text).map(|site| ReadError::UnknownLink { site });
            self.hint = link.or_else(|| variant_signs::in_text(text).map(ReadError::variant));
        }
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
    fn emit(
        &mut self,
        lines: Span,
        mut records: Vec<Record>,
        form: Written,
        out: &mut Vec<Record>,
    ) {
        let is_bare = matches!(form, Written::Line | Written::Grid);
        if lines.start() == lines.end() && is_bare && self.merger.has_classics() {
            records.iter_mut().for_each(refuse_if_small);
        }
        let is_one_line = form != Written::Grid && lines.start() == lines.end();
        if self.layout == Layout::BareLine && !is_one_line && self.table.is_none() {
            self.unclaimed.claim(&(0..=*lines.start()));
        } else if self.layout == Layout::BareLine {
            self.heading.forget_words();
        }
        // A variant may stand among classics in any layout.
        let takes_others = form != Written::Coded && !self.merger.has_classics();
        let is_laid_out = |record: &Record| record.is_classic() || record.is_read() && takes_others;
        if records.iter().any(is_laid_out) {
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

/// After a classic, a line that makes a smaller grid is taken for one that was cut short.
fn refuse_if_small(record: &mut Record) {
    let side = record.puzzle.as_ref().map_or(usize::MAX, |puzzle| puzzle.side());
    if side < Size::CLASSIC.side() && record.is_plain() {
        *record = Record::refused(record.line, ReadError::MaybeSmallGrid { side });
    }
}

/// Whether the line starts the next record of a YAML list, as `- name: Monday` does.
fn starts_item(line: &str) -> bool {
    line.starts_with("- ") && names::entry(line).is_some()
}
