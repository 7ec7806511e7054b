//! The `files` module: reading and writing puzzles, and checking a batch of them.

#![no_main]

use std::{collections::BTreeMap, ops::Range};

use ninefold::{
    sudoku::{
        Clues, Grid, engine,
        formats::{self, Format, Reader, Record},
        variant::{
            formats::{Published, links},
            judging::Ruling,
        },
    },
    worker::{
        clock::{SLICE_MS, now},
        probe,
        protocol::{
            Feed, Form, List, Listed, Read, Reading, Report, Settle, Totals, Work, Write, files,
        },
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

const SOLVED_AT_ONCE: usize = 512;
const REPORTED_AT_ONCE: usize = 4096;
const UNREADABLE: usize = 4;
const UNCHECKED: usize = 5;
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
    /// One for each record that is done. One that is no classic has the empty grid's.
    answers: Vec<engine::Answer>,
    /// Of the variants that are done, by their places. `None` if the time ran out.
    rulings: BTreeMap<usize, Option<Ruling>>,
    kinds: [usize; 6],
    /// How many records there were at the end of each file.
    file_ends: Vec<usize>,
}

impl Batch {
    fn of_kind(&self, wanted: Option<usize>, places: Range<usize>) -> impl Iterator<Item = usize> {
        let is_wanted =
            move |&place: &usize| wanted.is_none_or(|wanted| self.kind(place) == wanted);
        (places.start..places.end.min(self.answers.len())).filter(is_wanted)
    }

    fn file_of(&self, place: usize) -> usize {
        self.file_ends.partition_point(|&end| end <= place)
    }

    fn kind(&self, place: usize) -> usize {
        match (&self.records[place].clues, self.rulings.get(&place)) {
            (Ok(_), _) => self.answers[place].verdict as usize,
            (_, Some(ruling)) => {
                ruling.as_ref().map_or(UNCHECKED, |ruling| ruling.verdict as usize)
            }
            (Err(_), None) => UNREADABLE,
        }
    }

    fn take(&mut self, answers: impl IntoIterator<Item = engine::Answer>) {
        let from = self.answers.len();
        self.answers.extend(answers);
        (from..self.answers.len()).for_each(|place| self.kinds[self.kind(place)] += 1);
    }

    fn csv_line(&self, place: usize, file: &str) -> String {
        let (record, label) = (&self.records[place], self.records[place].label());
        let ruling = match record.clues {
            Ok(_) => Some(self.answers[place].into()),
            Err(_) => self.rulings.get(&place).cloned().flatten(),
        };
        let (clues, verdict, solution, note) = match (record.any_clues(), ruling) {
            (Err(cause), _) => (None, "unreadable", None, cause),
            (Ok(clues), None) => (Some(clues), "unknown", None, label.note.clone()),
            (Ok(clues), Some(Ruling { verdict, solution, warning })) => {
                let solution = solution.map(|digits| Clues::blank(clues.side()).over(&digits));
                (Some(clues), verdict.name(), solution, warning.unwrap_or(label.note.clone()))
            }
        };
        let [clues, solution] =
            [clues, solution].map(|clues| clues.as_ref().map(as_text).unwrap_or_default());
        let [title, credit, note, file] =
            [&*label.title, &label.credit, &note, file].map(Format::csv_field);
        format!("{},{clues},{verdict},{solution},{title},{credit},{note},{file}\r\n", record.line)
    }
}

impl Answer<Read> for Filing {
    fn answer(&mut self, call: Read) -> Reading {
        let records = formats::read(&call.bytes);
        let readable = || records.iter().filter(|record| is_read(record));
        Reading {
            first: readable().find_map(|record| Some((record.any_clues().ok()?, record.clone()))),
            first_refused: records.iter().find(|record| !is_read(record)).cloned(),
            puzzles: readable().count(),
        }
    }
}

impl Answer<Write> for Filing {
    fn answer(&mut self, Write { clues, title, credit, form }: Write) -> Result<String, String> {
        let links = || {
            links(&Published {
                title: title.clone(),
                author: credit.clone(),
                ..Published::of(&clues)?
            })
        };
        match form {
            Form::Text(format) => {
                Ok(format.header().to_owned() + &format.write_any(&clues, &title, &credit))
            }
            Form::Svg => Ok(formats::svg_of_any(&clues, &title, &credit)),
            Form::FpuzzlesLink => links().map(|[link, _]| link),
            Form::SudokupadLink => links().map(|[_, link]| link),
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
        let batch = self.batch.as_mut()?;
        let (began, end) = (now(), batch.records.len().min(most.unwrap_or(usize::MAX)));
        loop {
            let waiting = batch.records.get(batch.answers.len()..end)?;
            let others =
                waiting.iter().take(SOLVED_AT_ONCE).take_while(|record| record.variant().is_none());
            let next = &waiting[..others.count()];
            if next.is_empty() || now() - began >= SLICE_MS {
                let variant = waiting
                    .first()
                    .filter(|_| next.is_empty())
                    .and_then(|record| record.any_clues().ok());
                return Some(Totals { kinds: batch.kinds, waiting: waiting.len(), variant });
            }
            batch.take(engine::solve_all(&Record::grids(next)));
        }
    }
}

impl Answer<Settle> for Filing {
    fn answer(&mut self, call: Settle) {
        if let Some(batch) = &mut self.batch {
            batch.rulings.insert(batch.answers.len(), call.ruling);
            batch.take([engine::solve(&Grid::EMPTY)]);
        }
    }
}

impl Answer<List> for Filing {
    fn answer(&mut self, call: List) -> Option<Vec<Listed>> {
        let batch = self.batch.as_ref()?;
        let places = batch.of_kind(call.kind, 0..batch.answers.len()).take(call.to).skip(call.from);
        let listed = |place: usize| {
            let record = batch.records[place].clone();
            let (clues, kind) = (record.any_clues().ok(), batch.kind(place));
            Listed { place, file: batch.file_of(place), record, clues, kind }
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
            text += &batch.csv_line(place, names.get(batch.file_of(place))?);
        }
        Some((text, (end < to).then_some(end)))
    }
}

fn is_read(record: &Record) -> bool {
    record.clues.is_ok() || record.variant().is_some()
}

/// A spreadsheet would take 81 digits, with at most one dot, for a number, and round it.
fn as_text(clues: &Clues) -> String {
    let Some(grid) = clues.classic() else { return clues.to_string() };
    let guard = if (!grid.filled()).len() < 2 { "'" } else { "" };
    format!("{guard}{}", grid.dotted())
}
