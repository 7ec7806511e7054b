//! Files of puzzles. Their results stay here, and the page asks for those in view.

use std::collections::BTreeMap;

use super::Files;
use crate::{
    sudoku::{
        AnyPuzzle, Grid, analysis, engine,
        formats::{Reader, Record},
        survey::{Order, OutcomeCounts, RecordOutcome, Subject, Summary, Survey},
    },
    worker::{
        clock::{SLICE_MS, now},
        protocol::{Advance, Arrange, Feed, List, Listed, Settle, Summarise, Totals, Work},
        service::Handle,
    },
};

const SOLVED_AT_ONCE: usize = 512;
const STUDIED_AT_ONCE: usize = 2048;

#[derive(Default)]
pub struct Batch {
    reader: Reader,
    pub records: Vec<Record>,
    /// One for each finished record. A record that isn't a classic gets the empty grid's answer.
    answers: Vec<engine::Answer>,
    /// The finished variants' answers, by record index. `None` if the time ran out.
    variant_answers: BTreeMap<usize, Option<analysis::Answer>>,
    counts: OutcomeCounts,
    /// How many records there were at the end of each file.
    file_ends: Vec<usize>,
    pub survey: Survey,
}

impl Batch {
    /// The places of the records with one outcome, or with any, among the first `among`.
    fn with_outcome(
        &self,
        wanted: Option<RecordOutcome>,
        among: usize,
    ) -> impl Iterator<Item = usize> {
        (0..among.min(self.answers.len()))
            .filter(move |&place| wanted.is_none_or(|wanted| self.outcome(place) == wanted))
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
        (from..self.answers.len()).for_each(|place| self.counts[self.outcome(place) as usize] += 1);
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
                return Some(Totals { counts: batch.counts, waiting: waiting.len(), variant });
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
        let places =
            batch.sorted(batch.with_outcome(call.outcome, usize::MAX).take(needed), call.order);
        let listed = |place: usize| Listed {
            place,
            file: batch.file_of(place),
            line: batch.records[place].line,
            titled: batch.records[place].titled(),
            notes: batch.records[place].notes().into(),
            outcome: batch.outcome(place),
            difficulty: batch.survey.rating(place),
            group: batch
                .survey
                .group(place)
                .map(|first| (batch.file_of(first), batch.records[first].line)),
        };
        Some(places.into_iter().take(call.to).skip(call.from).map(listed).collect())
    }
}

impl Handle<Arrange> for Files {
    fn handle(&mut self, Arrange { outcome, order, among }: Arrange) -> Option<Vec<usize>> {
        let batch = self.batch.as_ref()?;
        Some(batch.sorted(batch.with_outcome(outcome, among), order))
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
