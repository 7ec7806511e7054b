//! Files of puzzles. Their results stay here, and the page asks for those in view.

use std::collections::BTreeMap;

use super::Files;
use crate::{
    sudoku::{
        AnyPuzzle, Grid, analysis, engine,
        formats::{self, Note, ReadError, Reader, Record},
        survey::{Order, OutcomeCounts, RecordFilter, RecordOutcome, Subject, Summary, Survey},
    },
    worker::{
        clock::{SLICE_MS, now},
        protocol::{Advance, Arrange, Feed, List, Listed, Settle, Summarise, Totals, Work},
        service::Handle,
    },
};

const SOLVED_AT_ONCE: usize = 512;
const STUDIED_AT_ONCE: usize = 2048;
/// How much of a line that can't be read is shown.
const SHOWN_CHARACTERS: usize = 200;

#[derive(Default)]
pub struct Batch {
    reader: Reader,
    pub records: Vec<Record>,
    /// One for each finished record. A record that isn't a classic gets the empty grid's answer.
    answers: Vec<engine::Answer>,
    /// The finished variants' answers, by record index. `None` if the time ran out.
    variant_answers: BTreeMap<usize, Option<analysis::Answer>>,
    counts: OutcomeCounts,
    wrong_solutions: usize,
    /// Each file's bytes, from which a line that can't be read is shown.
    files: Vec<Vec<u8>>,
    /// How many records there were at the end of each file.
    file_ends: Vec<usize>,
    pub survey: Survey,
}

impl Batch {
    /// The places of the records that pass a filter, or of all, among the first `among`.
    fn passing(&self, filter: Option<RecordFilter>, among: usize) -> impl Iterator<Item = usize> {
        (0..among.min(self.answers.len())).filter(move |&place| match filter {
            None => true,
            Some(RecordFilter::With(outcome)) => self.outcome(place) == outcome,
            Some(RecordFilter::WrongSolution) => self.has_wrong_solution(place),
            Some(RecordFilter::Copy) => {
                self.survey.group(place).is_some_and(|first| first != place)
            }
        })
    }

    fn has_wrong_solution(&self, place: usize) -> bool {
        let record = &self.records[place];
        let differs = |given: &[u8]| {
            let ours = self.answer(place).filter(|own| own.verdict == engine::Verdict::Unique);
            let mut pairs = ours.and_then(|own| own.values).into_iter().flatten().zip(given);
            pairs.any(|(ours, &given)| given != 0 && given != ours)
        };
        record.notes().contains(&Note::WrongSolution)
            || record.puzzle == Err(ReadError::WrongSolution)
            || record.solution().is_some_and(differs)
    }

    /// Gives each row that can't be read the text of its line.
    fn add_texts(&self, rows: &mut [Listed]) {
        let is_alone = |row: &Listed| {
            let neighbours = [row.place.wrapping_sub(1), row.place + 1];
            let is_on_it = |place: &usize| {
                self.records.get(*place).is_some_and(|own| own.line == row.line)
                    && self.file_of(*place) == row.file
            };
            !neighbours.iter().any(is_on_it)
        };
        for (file, bytes) in self.files.iter().enumerate() {
            let mut bad: Vec<&mut Listed> = rows
                .iter_mut()
                .filter(|row| row.file == file && row.titled.is_err() && is_alone(row))
                .collect();
            let lines: Vec<u64> = bad.iter().map(|row| row.line).collect();
            if !lines.is_empty() {
                formats::lines_numbered(bytes, &lines, |line, text| {
                    let own = bad.iter_mut().filter(|row| row.line == line);
                    own.for_each(|row| {
                        row.text = text.trim().chars().take(SHOWN_CHARACTERS).collect()
                    });
                });
            }
        }
    }

    fn sorted(&self, places: impl Iterator<Item = usize>, order: Order) -> Vec<usize> {
        let mut places: Vec<usize> = places.collect();
        self.survey.sort(&mut places, order, |place| self.clue_count(place));
        places
    }

    pub fn file_of(&self, place: usize) -> usize {
        self.file_ends.partition_point(|&end| end <= place)
    }

    pub fn outcome(&self, place: usize) -> RecordOutcome {
        match self.variant_answers.get(&place) {
            Some(answer) => {
                answer.as_ref().map_or(RecordOutcome::Unchecked, |answer| answer.verdict.into())
            }
            None if self.records[place].classic().is_some() => self.answers[place].verdict.into(),
            None => RecordOutcome::Unreadable,
        }
    }

    fn take(&mut self, answers: impl IntoIterator<Item = engine::Answer>) {
        let from = self.answers.len();
        self.answers.extend(answers);
        for place in from..self.answers.len() {
            self.counts[self.outcome(place) as usize] += 1;
            self.wrong_solutions += usize::from(self.has_wrong_solution(place));
        }
    }

    /// `None` if it is unreadable, or the time ran out.
    pub fn answer(&self, place: usize) -> Option<analysis::Answer> {
        let of_classic = || self.records[place].classic().map(|_| self.answers[place].into());
        self.variant_answers.get(&place).cloned().unwrap_or_else(of_classic)
    }

    fn clue_count(&self, place: usize) -> Option<usize> {
        Some(self.records[place].titled().ok()?.puzzle.clue_count())
    }
}

impl Handle<Feed> for Files {
    fn handle(&mut self, call: Feed) {
        let batch = self.batch.get_or_insert_default();
        batch.files.resize(batch.file_ends.len() + 1, Vec::new());
        batch.files[batch.file_ends.len()].extend(&call.bytes);
        if call.bytes.is_empty() {
            std::mem::take(&mut batch.reader).finish(&mut batch.records);
            batch.file_ends.push(batch.records.len());
        } else {
            batch.reader.push(&call.bytes, &mut batch.records);
        }
    }
}

impl Handle<Work> for Files {
    fn handle(&mut self, Work { most }: Work) -> Option<Totals> {
        let batch = self.batch.as_mut()?;
        let (began, end) = (now(), batch.records.len().min(most.unwrap_or(usize::MAX)));
        loop {
            let waiting = batch.records.get(batch.answers.len()..end)?;
            let others = waiting
                .iter()
                .take(SOLVED_AT_ONCE)
                .take_while(|record| !matches!(record.puzzle, Ok(AnyPuzzle::Variant(_))));
            let next = &waiting[..others.count()];
            if next.is_empty() || now() - began >= SLICE_MS {
                let variant = waiting
                    .first()
                    .filter(|_| next.is_empty())
                    .and_then(|record| Some(record.titled().ok()?.puzzle));
                return Some(Totals {
                    counts: batch.counts,
                    wrong_solutions: batch.wrong_solutions,
                    waiting: waiting.len(),
                    variant,
                });
            }
            batch.take(engine::solve_all(&Record::grids(next)));
        }
    }
}

impl Handle<Settle> for Files {
    fn handle(&mut self, call: Settle) {
        if let Some(batch) = &mut self.batch {
            batch.variant_answers.insert(batch.answers.len(), call.answer);
            batch.take([engine::solve(&Grid::EMPTY)]);
        }
    }
}

impl Handle<List> for Files {
    fn handle(&mut self, call: List) -> Option<Vec<Listed>> {
        let batch = self.batch.as_ref()?;
        let needed = if call.order == Order::File { call.to } else { usize::MAX };
        let places = batch.sorted(batch.passing(call.filter, usize::MAX).take(needed), call.order);
        let listed = |place: usize| Listed {
            place,
            file: batch.file_of(place),
            line: batch.records[place].line,
            titled: batch.records[place].titled(),
            notes: batch.records[place].notes().into(),
            outcome: batch.outcome(place),
            difficulty: batch.survey.rating(place),
            group: batch.survey.group(place),
            has_wrong_solution: batch.has_wrong_solution(place),
            text: String::new(),
        };
        let mut rows: Vec<Listed> =
            places.into_iter().take(call.to).skip(call.from).map(listed).collect();
        batch.add_texts(&mut rows);
        Some(rows)
    }
}

impl Handle<Arrange> for Files {
    fn handle(&mut self, Arrange { filter, order, among }: Arrange) -> Option<Vec<usize>> {
        let batch = self.batch.as_ref()?;
        Some(batch.sorted(batch.passing(filter, among), order))
    }
}

impl Handle<Advance> for Files {
    fn handle(
        &mut self,
        Advance { study, findings }: Advance,
    ) -> Option<(usize, Vec<Option<Subject>>)> {
        let batch = self.batch.as_mut()?;
        findings.into_iter().for_each(|finding| batch.survey.note(finding));
        let done = batch.survey.done(study);
        let subject = |place: usize| {
            let puzzle = batch.records[place].puzzle.clone().ok()?;
            Some(Subject { puzzle, is_unique: batch.outcome(place) == RecordOutcome::Unique })
        };
        Some((done, (done..batch.answers.len()).take(STUDIED_AT_ONCE).map(subject).collect()))
    }
}

impl Handle<Summarise> for Files {
    fn handle(&mut self, _: Summarise) -> Option<Summary> {
        let batch = self.batch.as_ref()?;
        let rated = (0..batch.answers.len()).filter(|&place| batch.survey.rating(place).is_some());
        Some(batch.survey.summary(rated.filter_map(|place| batch.clue_count(place))))
    }
}
