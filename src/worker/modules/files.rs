//! The `files` module: reading and writing puzzles, and checking a batch of them.

#![no_main]

use std::ops::Range;

use ninefold::{
    sudoku::{
        Grid, engine,
        formats::{self, Format, Reader, Record},
    },
    worker::{
        clock::{SLICE_MS, now},
        probe,
        protocol::{Feed, List, Listed, Read, Reading, Report, Totals, Work, Write, files},
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

const SOLVED_AT_ONCE: usize = 512;
const REPORTED_AT_ONCE: usize = 4096;
const UNREADABLE: usize = 4;
const CSV_HEADER: &str = "line,puzzle,verdict,solution,title,credit,note,file\r\n";

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<files::Request, _>(Filing::default())
}

#[wasm_bindgen(js_name = solveEach)]
pub fn solve_each(cells: &[u8]) -> Vec<u8> {
    probe::solve_each(cells)
}

#[wasm_bindgen(js_name = solveAll)]
pub fn solve_all(cells: &[u8]) -> Vec<u8> {
    probe::solve_all(cells)
}

#[wasm_bindgen(js_name = countUnique)]
pub fn count_unique(cells: &[u8]) -> usize {
    probe::count_unique(cells)
}

#[derive(Default)]
struct Filing {
    batch: Option<Batch>,
}

/// Files of puzzles. Their results stay here, and the page asks for those in view.
#[derive(Default)]
struct Batch {
    reader: Reader,
    records: Vec<Record>,
    /// One for each record that is done. An unreadable one has the empty grid's.
    answers: Vec<engine::Answer>,
    kinds: [usize; 5],
    /// How many records there were at the end of each file.
    file_ends: Vec<usize>,
}

impl Batch {
    fn of_kind(&self, wanted: Option<usize>, places: Range<usize>) -> impl Iterator<Item = usize> {
        let is_wanted = move |&place: &usize| {
            wanted.is_none_or(|wanted| kind(&self.records[place], &self.answers[place]) == wanted)
        };
        (places.start..places.end.min(self.answers.len())).filter(is_wanted)
    }

    fn file_of(&self, place: usize) -> usize {
        self.file_ends.partition_point(|&end| end <= place)
    }
}

fn kind(record: &Record, answer: &engine::Answer) -> usize {
    if record.clues.is_ok() { answer.verdict as usize } else { UNREADABLE }
}

impl Answer<Read> for Filing {
    fn answer(&mut self, call: Read) -> Reading {
        let records = formats::read(&call.bytes);
        let readable = || records.iter().filter(|record| record.clues.is_ok());
        Reading {
            first: readable().next().cloned(),
            first_refused: records.iter().find(|record| record.clues.is_err()).cloned(),
            puzzles: readable().count(),
        }
    }
}

impl Answer<Write> for Filing {
    fn answer(&mut self, Write { clues, title, credit, format }: Write) -> String {
        match format {
            Some(format) => format.header().to_owned() + &format.write(&clues, &title, &credit),
            None => formats::svg(&clues, &title, &credit),
        }
    }
}

impl Answer<Feed> for Filing {
    fn answer(&mut self, call: Feed) {
        let batch = self.batch.get_or_insert_default();
        if call.bytes.is_empty() {
            std::mem::take(&mut batch.reader).finish(&mut batch.records);
            batch.file_ends.push(batch.records.len());
        } else {
            batch.reader.push(&call.bytes, &mut batch.records);
        }
    }
}

impl Answer<Work> for Filing {
    fn answer(&mut self, Work { most }: Work) -> Option<Totals> {
        let Batch { records, answers, kinds, .. } = self.batch.as_mut()?;
        let (began, end) = (now(), records.len().min(most.unwrap_or(usize::MAX)));
        while let Some(next) = records.get(answers.len()..end)?.chunks(SOLVED_AT_ONCE).next()
            && now() - began < SLICE_MS
        {
            let solved = engine::solve_all(&Record::grids(next));
            next.iter().zip(&solved).for_each(|(record, answer)| kinds[kind(record, answer)] += 1);
            answers.extend(solved);
        }
        Some(Totals { kinds: *kinds, waiting: end - answers.len() })
    }
}

impl Answer<List> for Filing {
    fn answer(&mut self, call: List) -> Option<Vec<Listed>> {
        let batch = self.batch.as_ref()?;
        let places = batch.of_kind(call.kind, 0..batch.answers.len()).take(call.to).skip(call.from);
        let listed = |place: usize| {
            let record = batch.records[place].clone();
            let verdict = record.clues.is_ok().then_some(batch.answers[place].verdict);
            Listed { place, file: batch.file_of(place), record, verdict }
        };
        Some(places.map(listed).collect())
    }
}

impl Answer<Report> for Filing {
    fn answer(
        &mut self,
        Report { kind, from, to, names }: Report,
    ) -> Option<(String, Option<usize>)> {
        let (batch, end) = (self.batch.as_ref()?, to.min(from + REPORTED_AT_ONCE));
        let mut text = String::from(if from == 0 { CSV_HEADER } else { "" });
        for place in batch.of_kind(kind, from..end) {
            text += &csv_line(
                &batch.records[place],
                &batch.answers[place],
                names.get(batch.file_of(place))?,
            );
        }
        Some((text, (end < to).then_some(end)))
    }
}

fn csv_line(record: &Record, answer: &engine::Answer, file: &str) -> String {
    let label = record.label();
    let (clues, verdict, solution, note) = match &record.clues {
        Ok(clues) => (Some(*clues), answer.verdict.name(), answer.solution, &label.note),
        Err(cause) => (None, "unreadable", None, cause),
    };
    let [clues, solution] = [clues, solution].map(|grid| grid.map(as_text).unwrap_or_default());
    let [title, credit, note, file] =
        [&label.title, &label.credit, note, file].map(Format::csv_field);
    format!("{},{clues},{verdict},{solution},{title},{credit},{note},{file}\r\n", record.line)
}

/// A spreadsheet would take 81 digits, with at most one dot, for a number, and round it.
fn as_text(grid: Grid) -> String {
    let guard = if (!grid.filled()).len() < 2 { "'" } else { "" };
    format!("{guard}{}", grid.dotted())
}
