//! Decides what each line is, and sends it to the part that knows its form.
//!
//! Every line that isn't blank is entered in the [`Ledger`]. A record, a title or a comment must
//! then claim it, and one that nothing claims comes out as a report. So a form that is handled
//! wrongly can be noisy, but it can't be silent.

mod gathering;
mod heading;
mod layers;
mod layout;
mod ledger;
mod remark;
mod section;
mod table;

use std::mem;

use super::{
    LINE_LIMIT, Record,
    grid::{Block, Found, Gap, Row, Shape},
    line, names,
    plain::plain,
    spot::{self, MARKS_NOTE},
};
use crate::sudoku::{Grid, variant::formats::read_bare_line};
use gathering::{Gathered, Gathering};
use heading::Heading;
use layers::{Form, Layers};
pub use layers::{LONE_SOLUTION, solves};
pub use layout::Layout;
use ledger::Ledger;
pub use ledger::Span;
use remark::Remark;
use section::Section;
use table::{Table, Taken};

#[derive(Default)]
pub struct Text {
    /// Lines wait here before they are entered.
    gathering: Gathering,
    ledger: Ledger,
    layout: Layout,
    heading: Heading,
    /// The rows of a grid that is under way.
    block: Block,
    table: Option<Table>,
    section: Option<Section>,
    /// A SadMan file's `[Puzzle]` has been seen.
    has_sections: bool,
    /// No blank line or new list item has come since the last record, so a key is about that one.
    is_in_record: bool,
    layers: Layers,
}

/// Reads lines that were inside a document.
pub fn read_lines<'a>(lines: impl Iterator<Item = (u64, &'a str)>) -> Vec<Record> {
    let (mut text, mut records, mut numbers) = (Text::default(), Vec::new(), Vec::new());
    // They are counted afresh, because several may stand on one line of the input.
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
    only.position().filter(|_| !only.label().note.contains(MARKS_NOTE))
}

impl Text {
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The last puzzle, if a bare line of 81 cells that doesn't solve it would go straight out.
    pub fn at_rest(&mut self) -> Option<&mut Grid> {
        let is_quiet = matches!(self.layout, Layout::Lines | Layout::Free)
            && self.gathering.is_empty()
            && self.ledger.is_empty()
            && self.heading.is_empty()
            && self.block.is_empty()
            && self.table.is_none()
            && self.section.is_none()
            && self.is_in_record;
        self.layers.at_rest().filter(|_| is_quiet)
    }

    pub fn line(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        if !self.gathering.is_empty() && self.gathering.takes(number, raw) {
            return;
        }
        self.end_gathering(out);
        let is_free = self.table.is_none() && self.section.is_none() && raw.len() <= LINE_LIMIT;
        if !(is_free && self.gathering.takes(number, raw)) {
            self.enter(number, raw, out);
        }
    }

    fn end_gathering(&mut self, out: &mut Vec<Record>) {
        for gathered in mem::take(&mut self.gathering).finish() {
            match gathered {
                Gathered::Line(number, line) => self.enter(number, &line, out),
                Gathered::Puzzle(lines, record) => {
                    self.end_block(out);
                    self.give(lines, vec![record], Form::Grid, out);
                }
            }
        }
    }

    fn enter(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        let trimmed = raw.trim();
        if !trimmed.is_empty() {
            self.ledger.enter(number);
        }
        self.is_in_record &= !trimmed.is_empty() && !starts_item(trimmed);
        if raw.len() > LINE_LIMIT {
            let cause = format!("a line can have at most {} kB", LINE_LIMIT >> 10);
            self.give_up_table_row(out);
            self.give_line(number, vec![Record::refused(number, cause)], out);
        } else if !self.table_takes(number, raw, out) && !self.section_takes(number, raw, out) {
            if trimmed.starts_with(|c: char| !c.is_ascii_digit() && c != '.')
                && heading::announces_solution(trimmed)
            {
                self.gap(Gap::End, out);
                self.layers.expect_solutions();
                self.ledger.claim(&(number..=number));
            }
            match Remark::of(trimmed) {
                Some(remark) => self.remark(number, remark, out),
                None => self.content(number, raw, out),
            }
        }
    }

    /// Takes the records of a JSON or XML document.
    pub fn document(&mut self, lines: Span, records: Vec<Record>, out: &mut Vec<Record>) {
        self.end_gathering(out);
        self.give_up_table_row(out);
        self.end_block(out);
        self.give(lines, records, Form::Declared, out);
    }

    pub fn finish(&mut self, out: &mut Vec<Record>) {
        self.end_gathering(out);
        self.give_up_table_row(out);
        self.gap(Gap::End, out);
        self.end_section();
        if self.layout == Layout::BareLine && self.table.is_none() {
            // Words under the only puzzle are a comment on it.
            self.ledger.claim(&(0..=u64::MAX));
        }
        self.report_before(u64::MAX, out);
        self.layers.flush(out);
    }

    fn table_takes(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) -> bool {
        if self.table.as_mut().is_some_and(|table| table.is_cut_by(raw)) {
            self.give_up_table_row(out);
        }
        match self.table.as_mut().map_or(Taken::No, |table| table.take(number, raw)) {
            Taken::Row(lines, record) => {
                self.end_block(out);
                self.give(lines, vec![record], Form::Declared, out);
            }
            Taken::Unfinished => self.end_block(out),
            Taken::No => return false,
        }
        true
    }

    /// The lines that the row had swallowed stay in the ledger, so each is reported too.
    fn give_up_table_row(&mut self, out: &mut Vec<Record>) {
        if let Some(refusal) = self.table.as_mut().and_then(Table::give_up_row) {
            self.give_line(refusal.line, vec![refusal], out);
        }
    }

    fn section_takes(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) -> bool {
        let is_puzzle = |name: &str| name.eq_ignore_ascii_case("puzzle");
        let name = section::name(raw.trim()).filter(|name| self.has_sections || is_puzzle(name));
        if let Some(name) = name.filter(|_| self.layout != Layout::Lines) {
            self.gap(Gap::End, out);
            self.end_section();
            self.has_sections = true;
            self.section = section::is_layer(name).then(|| Section::new(name));
        } else if !self.section.as_mut().is_some_and(|section| section.add(raw)) {
            self.end_section();
            return false;
        }
        self.ledger.claim(&(number..=number));
        true
    }

    fn end_section(&mut self) {
        if let (Some(section), Some(puzzle)) = (self.section.take(), self.layers.last()) {
            section.apply(puzzle);
        }
    }

    fn remark(&mut self, number: u64, remark: Remark, out: &mut Vec<Record>) {
        // A comment may stand between the rows of a grid.
        self.gap(if matches!(remark, Remark::Comment(_)) { Gap::Rule } else { Gap::End }, out);
        self.ledger.claim(&(number..=number));
        match (remark, self.layers.last().filter(|_| self.is_in_record)) {
            (Remark::Variant(cause), Some(puzzle)) => *puzzle = Record::refused(puzzle.line, cause),
            // Among one-line puzzles it could be about any of them.
            (Remark::Variant(cause), _) if self.layout == Layout::Lines => {
                self.give_line(number, vec![Record::refused(number, cause)], out);
            }
            (remark, _) if self.block.is_empty() => self.heading.add_remark(remark),
            _ => {}
        }
    }

    /// A line that is no remark: whole puzzles, a part of a grid, or words.
    fn content(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        let plain = plain(raw);
        let mut records = line::read(number, raw, &plain);
        if !records.iter().any(Record::is_read)
            && let Some(record) = self.other_size(number, &plain)
        {
            records = vec![record];
        }
        let shape =
            if records.is_empty() { Row::classify(number, &plain) } else { Shape::Whole(records) };
        match shape {
            // More keys may follow, as they may under a grid.
            Shape::Whole(records) if self.is_keyed(&plain) => {
                self.end_block(out);
                self.give(number..=number, records, Form::Grid, out);
            }
            Shape::Whole(records) => self.give_line(number, records, out),
            Shape::Words if let Some(table) = Table::of_header(raw) => {
                self.gap(Gap::End, out);
                self.ledger.claim(&(number..=number));
                self.table = Some(table);
            }
            _ if self.layout == Layout::Lines => self.stray(number, plain.trim(), &shape, out),
            Shape::Blank | Shape::Rule => {
                let gap = match shape {
                    Shape::Rule => Gap::Rule,
                    _ if plain.trim().is_empty() => Gap::Blank,
                    _ => Gap::Spacer,
                };
                self.gap(gap, out);
                self.ledger.claim(&(number..=number));
            }
            Shape::Words => {
                self.gap(Gap::Words, out);
                self.words(number, raw, out);
            }
            Shape::Row(row) => {
                let found = self.block.push(row);
                self.take_found(found, out);
            }
        }
    }

    /// A whole grid of another size on one line. Among classics, a small one is a line cut short.
    fn other_size(&self, number: u64, line: &str) -> Option<Record> {
        let record = Record::of(number, read_bare_line(line)?);
        let is_small = record.variant()?.side() < 9;
        (self.block.is_empty() && !(is_small && self.layers.has_classics())).then_some(record)
    }

    /// Whether the puzzle is the value of a key, as in YAML, and no row of a list of such lines.
    fn is_keyed(&self, line: &str) -> bool {
        let is_key = |(key, _): (&str, &str)| {
            key.starts_with(char::is_lowercase) && names::is(names::PUZZLE, key)
        };
        self.layout != Layout::Lines && names::entry(line).is_some_and(is_key)
    }

    /// Among one-line puzzles, a line that holds none.
    fn stray(&mut self, number: u64, line: &str, shape: &Shape, out: &mut Vec<Record>) {
        if remark::is_frame(line) {
            self.ledger.claim(&(number..=number));
        } else if let Shape::Row(row) = shape
            && !row.has_text
        {
            let refusal = Record::refused(number, spot::wrong_length(row.cells()));
            self.give_line(number, vec![refusal], out);
        } else if line.chars().count() == 81 && !line.contains(' ') {
            self.give_line(number, vec![line::read_run(number, line)], out);
        } else {
            self.report_before(number + 1, out);
        }
    }

    fn words(&mut self, number: u64, text: &str, out: &mut Vec<Record>) {
        self.heading.add_words(text);
        // Under one bare line, it takes the next puzzle to tell a title from a bad record.
        if self.layout != Layout::BareLine {
            self.ledger.claim(&(number..=number));
        } else if self.ledger.is_long() {
            self.report_before(number + 1, out);
        }
    }

    fn gap(&mut self, gap: Gap, out: &mut Vec<Record>) {
        let found = self.block.gap(gap);
        self.take_found(found, out);
    }

    /// Ends the block for a record that is no grid.
    fn end_block(&mut self, out: &mut Vec<Record>) {
        if self.layout == Layout::Unknown
            && let Some(count) = self.block.take_caption()
        {
            // A count of the puzzles, or a date.
            self.ledger.claim(&(count.line..=count.line));
        }
        self.gap(Gap::End, out);
    }

    fn take_found(&mut self, found: Vec<Found>, out: &mut Vec<Record>) {
        for found in found {
            match found {
                Found::Record(lines, record) => self.give(lines, vec![record], Form::Grid, out),
                Found::Words(row) => self.words(row.line, &row.text, out),
                Found::Frame(lines) => self.ledger.claim(&lines),
            }
        }
    }

    fn give_line(&mut self, number: u64, records: Vec<Record>, out: &mut Vec<Record>) {
        if records.iter().any(Record::is_read) {
            self.end_block(out);
        } else {
            self.gap(Gap::Words, out);
        }
        self.give(number..=number, records, Form::Line, out);
    }

    /// Sends out the records that these lines hold, after a report of any line left over above.
    fn give(&mut self, lines: Span, records: Vec<Record>, form: Form, out: &mut Vec<Record>) {
        let is_one_line = form != Form::Grid && lines.start() == lines.end();
        if self.layout == Layout::BareLine && !is_one_line && self.table.is_none() {
            self.ledger.claim(&(0..=*lines.start()));
        } else if self.layout == Layout::BareLine {
            self.heading.forget_words();
        }
        if records.iter().any(|record| record.clues.is_ok()) {
            self.layout = self.layout.after(is_one_line, self.heading.has_words);
        }
        self.report_before(*lines.start(), out);
        self.ledger.claim(&lines);
        for mut record in records {
            let heading = mem::take(&mut self.heading);
            if heading.has_header() {
                self.layers.start_afresh(out);
            }
            heading.apply(&mut record);
            self.layers.push(record, form, out);
        }
        self.is_in_record = true;
    }

    fn report_before(&mut self, line: u64, out: &mut Vec<Record>) {
        for report in self.ledger.close_before(line) {
            self.layers.push_report(report, out);
        }
    }
}

/// Such as `- name: Monday`, which starts the next record of a YAML list.
fn starts_item(line: &str) -> bool {
    line.starts_with("- ") && names::entry(line).is_some()
}
