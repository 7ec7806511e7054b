//! A file of puzzles. Its results stay here, and the page asks for those in view.

use super::{Answer, SLICE_MS, Service, now};
use crate::{
    sudoku::{
        Grid, engine,
        formats::{Format, Reader, Record},
    },
    worker::protocol::{Feed, List, Listed, Report, RunId, Totals, Work},
};

const SOLVED_AT_ONCE: usize = 512;
const REPORTED_AT_ONCE: usize = 4096;
const UNREADABLE: usize = 4;

#[derive(Default)]
pub struct Batch {
    reader: Reader,
    records: Vec<Record>,
    /// One for each record that is done. An unreadable one has the empty grid's.
    answers: Vec<engine::Answer>,
    kinds: [usize; 5],
}

impl Service {
    fn batch(&mut self, run: RunId) -> Option<&mut Batch> {
        self.batch.as_mut().filter(|(id, _)| *id == run).map(|(_, batch)| batch)
    }
}

fn kind((record, answer): (&Record, &engine::Answer)) -> usize {
    if record.clues.is_ok() { answer.verdict as usize } else { UNREADABLE }
}

impl Answer for Feed {
    fn answer(self, service: &mut Service) {
        service.batch.take_if(|(run, _)| *run != self.run);
        let (_, batch) = service.batch.get_or_insert_with(|| (self.run, Batch::default()));
        match self.bytes.is_empty() {
            true => std::mem::take(&mut batch.reader).finish(&mut batch.records),
            false => batch.reader.push(&self.bytes, &mut batch.records),
        }
    }
}

impl Answer for Work {
    fn answer(self, service: &mut Service) -> Option<Totals> {
        let Batch { records, answers, kinds, .. } = service.batch(self.run)?;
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

impl Answer for List {
    fn answer(self, service: &mut Service) -> Option<Vec<Listed>> {
        let Batch { records, answers, .. } = service.batch(self.run)?;
        let results = records.iter().zip(answers.iter());
        let wanted =
            results.filter(|&result| self.kind.is_none_or(|wanted| kind(result) == wanted));
        let listed = wanted.take(self.to).skip(self.from).map(|(record, answer)| Listed {
            record: record.clone(),
            verdict: record.clues.is_ok().then_some(answer.verdict),
        });
        Some(listed.collect())
    }
}

impl Answer for Report {
    fn answer(self, service: &mut Service) -> Option<(String, usize)> {
        let Batch { records, answers, .. } = service.batch(self.run)?;
        let header =
            if self.from == 0 { "line,puzzle,verdict,solution,title,credit,note\r\n" } else { "" };
        let mut text = String::from(header);
        for (record, answer) in records.iter().zip(answers).skip(self.from).take(REPORTED_AT_ONCE) {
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
        Some((text, self.from + REPORTED_AT_ONCE))
    }
}
