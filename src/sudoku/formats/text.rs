//! Sends each line to the module that knows its form, and gives puzzles the titles above them.

use std::mem;

use super::{
    LINE_LIMIT, Record,
    block::{Block, Gap},
    decode,
    jottings::marks_of_digits,
    layers::Layers,
    line, link,
    row::{Row, Shape},
    spot::{ENTRIES_NOTE, MARKS_NOTE},
    table::{self, Table},
};
use crate::sudoku::{Candidates, Grid};

/// More lines of text than this above a puzzle are prose, and give it no title.
const MOST_CAPTION_LINES: usize = 3;
/// Marks the line in which a generator says how long it took, which is no title.
const TIMING_UNIT: &str = "milliseconds";
/// Such as `A` or `c1`.
const LONGEST_COLUMN_NAME: usize = 2;

#[derive(Default)]
pub struct Text {
    block: Block,
    layers: Layers,
    table: Option<Table>,
    heading: Heading,
    /// A SadMan file's `[Puzzle]` has been seen, so other sections are about that puzzle.
    has_sections: bool,
    /// The section under way, unless it is `[Puzzle]`.
    other_section: Option<Section>,
}

struct Section {
    name: String,
    /// Its lines, until they pass [`LINE_LIMIT`].
    text: String,
}

/// What has been said since the last puzzle.
#[derive(Default)]
struct Heading {
    title: String,
    credit: String,
    /// The first line of free text, which serves as a title unless many more follow.
    caption: String,
    lines: usize,
}

/// Reads text that was inside a document, all of it counted as one line.
pub fn read_inner(line: u64, text: &str) -> Vec<Record> {
    let (mut reader, mut records) = (Text::default(), Vec::new());
    text.lines().for_each(|row| reader.line(line, row, &mut records));
    reader.finish(&mut records);
    records
}

/// The digits of what was read, if that is one grid with no pencil marks.
pub fn only_digits(records: &[Record]) -> Option<Grid> {
    let [only] = records else { return None };
    only.position().filter(|_| !only.label().note.contains(MARKS_NOTE))
}

/// Rows of nine fields, parted by commas.
fn sadman_marks(text: &str) -> Option<Vec<Candidates>> {
    let rows = || text.lines().filter(|row| !row.trim().is_empty()).map(|row| row.split(','));
    if rows().any(|fields| fields.count() != 9) {
        return None;
    }
    rows().flatten().map(|field| marks_of_digits(field.trim())).collect()
}

impl Text {
    /// Whether a bare line of 81 cells would go straight out.
    pub fn is_at_rest(&self) -> bool {
        self.block.is_empty()
            && self.layers.is_at_rest()
            && self.table.is_none()
            && self.heading.lines == 0
            && self.other_section.is_none()
    }

    pub fn line(&mut self, number: u64, raw: &str, out: &mut Vec<Record>) {
        if raw.len() > LINE_LIMIT {
            let cause = format!("a line that isn't valid JSON can have {} kB", LINE_LIMIT >> 10);
            return self.give(Record::refused(number, cause), out);
        }
        if let Some(records) = self.table.as_mut().and_then(|table| table.line(number, raw)) {
            return records.into_iter().for_each(|record| self.give(record, out));
        }
        if self.is_about_the_puzzle(raw.trim(), out) {
            return;
        }
        if let Some(section) = &mut self.other_section {
            if section.text.len() <= LINE_LIMIT {
                section.text.extend([raw, "\n"]);
            }
            return;
        }
        let plain = decode::plain(raw);
        let records = match link::read(number, &plain) {
            Some(record) => vec![record],
            None => line::read(number, raw, &plain),
        };
        if !records.is_empty() {
            return records.into_iter().for_each(|record| self.give(record, out));
        }
        match Row::classify(number, &plain) {
            Shape::Whole(records) => records.into_iter().for_each(|record| self.give(record, out)),
            Shape::Row(row) => {
                if row.is_whole()
                    && let Some(caption) = self.block.take_caption()
                {
                    self.words(&caption, out);
                }
                if self.block.push(row) {
                    self.gap(Gap::End, out);
                }
            }
            Shape::Blank => self.gap(Gap::Blank, out),
            Shape::Rule => self.gap(Gap::Rule, out),
            Shape::Words => match Table::of_header(raw) {
                Some(table) => {
                    self.gap(Gap::End, out);
                    self.table = Some(table);
                }
                None => self.words(raw, out),
            },
        }
    }

    /// Sends out a record that was read whole, after any grid above it.
    pub fn give(&mut self, mut record: Record, out: &mut Vec<Record>) {
        if self.layers.is_untouched() {
            // A count of the puzzles, or a date.
            self.block.take_caption();
        }
        self.gap(Gap::End, out);
        mem::take(&mut self.heading).name(&mut record);
        self.layers.push_line(record, out);
    }

    pub fn finish(&mut self, out: &mut Vec<Record>) {
        if let Some(record) = self.table.take().and_then(Table::finish) {
            self.give(record, out);
        }
        self.gap(Gap::End, out);
        self.end_section();
        self.layers.flush(out);
    }

    /// Gives a SadMan file's puzzle the layer that the section holds.
    fn end_section(&mut self) {
        let Some(Section { name, text }) = self.other_section.take() else { return };
        let Some(puzzle) = self.layers.last() else { return };
        if name == "State"
            && let Some(digits) = only_digits(&read_inner(puzzle.line, &text))
        {
            puzzle.take_entries(&digits);
        } else if name == "PencilMarks"
            && let Some(marks) = sadman_marks(&text)
        {
            puzzle.take_marks(marks);
        }
    }

    fn gap(&mut self, gap: Gap, out: &mut Vec<Record>) {
        for mut record in self.block.gap(gap) {
            // A grid with a header of its own is a puzzle, even if it solves the one above.
            if !(self.heading.title.is_empty() && self.heading.credit.is_empty()) {
                self.layers.flush(out);
            }
            mem::take(&mut self.heading).name(&mut record);
            self.layers.push_grid(record, out);
        }
    }

    fn words(&mut self, text: &str, out: &mut Vec<Record>) {
        self.gap(Gap::End, out);
        self.heading.add(text);
    }

    /// Takes headers, comments and sections, in which no puzzle is looked for.
    fn is_about_the_puzzle(&mut self, line: &str, out: &mut Vec<Record>) -> bool {
        let section = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) = section.filter(|name| name.starts_with(char::is_alphabetic))
            && (self.has_sections || name.eq_ignore_ascii_case("puzzle"))
        {
            self.gap(Gap::End, out);
            self.has_sections = true;
            self.end_section();
            self.other_section = (!name.eq_ignore_ascii_case("puzzle"))
                .then(|| Section { name: name.into(), text: String::new() });
            match name {
                "State" => self.layers.note(ENTRIES_NOTE),
                "PencilMarks" => self.layers.note(MARKS_NOTE),
                _ => {}
            }
        } else if let Some((key, value)) = header(line) {
            self.gap(Gap::End, out);
            self.heading.lines += 1;
            match key {
                'D' => self.heading.title = value.into(),
                'A' => self.heading.credit = value.into(),
                'S' if self.heading.credit.is_empty() => self.heading.credit = value.into(),
                _ => {}
            }
        } else if line.starts_with("//") || line.starts_with('#') && !line.starts_with("#p=") {
            self.gap(Gap::Rule, out);
            if self.block.is_empty() {
                self.heading.add(line.trim_start_matches(['#', '/']));
            }
        } else {
            return false;
        }
        true
    }
}

/// A header's value, and its key as .sdk files spell it.
fn header(line: &str) -> Option<(char, &str)> {
    let names = [("Title:", 'D'), ("Credit:", 'A'), ("Author:", 'A'), ("Source:", 'S')];
    let spelled_out = names.iter().find_map(|&(name, key)| Some((key, line.strip_prefix(name)?)));
    let (key, value) = spelled_out.or_else(|| {
        let mut rest = line.strip_prefix('#')?.chars();
        let key = rest.next().filter(|key| "ADCBSLUNH".contains(*key))?;
        // "#Daily puzzle" is a comment.
        (key == 'U' || !rest.as_str().starts_with(char::is_lowercase))
            .then_some((key, rest.as_str()))
    })?;
    Some((key, value.trim()))
}

impl Heading {
    fn add(&mut self, text: &str) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;\"=-*:".contains(c));
        let is_code = text.contains(['=', '{', '[', '`', '\\', '<', '|']) || text.ends_with('(');
        let is_column_names = text
            .split([' ', ',', ';', '\t'])
            .filter(|word| word.len() <= LONGEST_COLUMN_NAME)
            .count()
            >= 9;
        if self.caption.is_empty() && !is_code && !is_column_names && !table::is_name(text) {
            self.caption = text.into();
        }
        self.lines += 1;
    }

    fn name(self, record: &mut Record) {
        record.name(&self.title, &self.credit);
        let is_timing = self.caption.contains(TIMING_UNIT);
        if self.lines <= MOST_CAPTION_LINES && !is_timing {
            record.name(&self.caption, "");
        }
    }
}
