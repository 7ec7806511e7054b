//! The `files` module: reading and writing puzzles, and checking a batch of them.

#![no_main]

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

/// A file of puzzles. Its results stay here, and the page asks for those in view.
#[derive(Default)]
struct Batch {
    reader: Reader,
    records: Vec<Record>,
    /// One for each record that is done. An unreadable one has the empty grid's.
    answers: Vec<engine::Answer>,
    kinds: [usize; 5],
}

fn kind((record, answer): (&Record, &engine::Answer)) -> usize {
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
        match call.bytes.is_empty() {
            true => std::mem::take(&mut batch.reader).finish(&mut batch.records),
            false => batch.reader.push(&call.bytes, &mut batch.records),
        }
    }
}

impl Answer<Work> for Filing {
    fn answer(&mut self, _: Work) -> Option<Totals> {
        let Batch { records, answers, kinds, .. } = self.batch.as_mut()?;
        let began = now();
        while let Some(next) = records[answers.len()..].chunks(SOLVED_AT_ONCE).next()
            && now() - began < SLICE_MS
        {
            let solved = engine::solve_all(&Record::grids(next));
            next.iter().zip(&solved).for_each(|result| kinds[kind(result)] += 1);
            answers.extend(solved);
        }
        Some(Totals { kinds: *kinds, waiting: records.len() - answers.len() })
    }
}

impl Answer<List> for Filing {
    fn answer(&mut self, call: List) -> Option<Vec<Listed>> {
        let Batch { records, answers, .. } = self.batch.as_mut()?;
        let results = records.iter().zip(answers.iter());
        let wanted =
            results.filter(|&result| call.kind.is_none_or(|wanted| kind(result) == wanted));
        let listed = wanted.take(call.to).skip(call.from).map(|(record, answer)| Listed {
            record: record.clone(),
            verdict: record.clues.is_ok().then_some(answer.verdict),
        });
        Some(listed.collect())
    }
}

impl Answer<Report> for Filing {
    fn answer(&mut self, call: Report) -> Option<(String, usize)> {
        let Batch { records, answers, .. } = self.batch.as_mut()?;
        let header =
            if call.from == 0 { "line,puzzle,verdict,solution,title,credit,note\r\n" } else { "" };
        let mut text = String::from(header);
        for (record, answer) in records.iter().zip(answers).skip(call.from).take(REPORTED_AT_ONCE) {
            let label = record.label();
            let (clues, verdict, solution, note) = match &record.clues {
                Ok(clues) => (Some(*clues), answer.verdict.name(), answer.solution, &label.note),
                Err(cause) => (None, "unreadable", None, cause),
            };
            let [clues, solution] =
                [clues, solution].map(|grid| grid.as_ref().map(Grid::dotted).unwrap_or_default());
            let [title, credit, note] =
                [&label.title, &label.credit, note].map(|text| Format::csv_field(text));
            text += &format!(
                "{},{clues},{verdict},{solution},{title},{credit},{note}\r\n",
                record.line
            );
        }
        Some((text, call.from + REPORTED_AT_ONCE))
    }
}
