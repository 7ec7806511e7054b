//! Files of puzzles. Their results stay here, and the page asks for those in view.

use std::collections::BTreeMap;

use super::Filing;
use crate::{
    sudoku::{
        Grid, engine,
        formats::{Reader, Record},
        survey::{Order, Summary, Survey},
        variant::judging::Ruling,
    },
    worker::{
        clock::{SLICE_MS, now},
        protocol::{Advance, Arrange, Feed, List, Listed, Settle, Summarise, Totals, Work},
        service::Answer,
    },
};

const SOLVED_AT_ONCE: usize = 512;
const STUDIED_AT_ONCE: usize = 2048;
const UNREADABLE: usize = 4;
const UNCHECKED: usize = 5;

#[derive(Default)]
pub struct Batch {
    reader: Reader,
    pub records: Vec<Record>,
    /// One for each record that is done. One that is no classic has the empty grid's.
    answers: Vec<engine::Answer>,
    /// Of the variants that are done, by their places. `None` if the time ran out.
    rulings: BTreeMap<usize, Option<Ruling>>,
    kinds: [usize; 6],
    /// How many records there were at the end of each file.
    file_ends: Vec<usize>,
    pub survey: Survey,
}

impl Batch {
    /// The places of one kind of result, or of all, among so many records.
    fn of_kind(&self, wanted: Option<usize>, among: usize) -> impl Iterator<Item = usize> {
        (0..among.min(self.answers.len()))
            .filter(move |&place| wanted.is_none_or(|wanted| self.kind(place) == wanted))
    }

    fn sorted(&self, places: impl Iterator<Item = usize>, order: Order) -> Vec<usize> {
        let mut places: Vec<usize> = places.collect();
        self.survey.sort(&mut places, order, |place| self.clue_count(place));
        places
    }

    pub fn file_of(&self, place: usize) -> usize {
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

    /// `None` if it is unreadable, or the time ran out.
    pub fn ruling(&self, place: usize) -> Option<Ruling> {
        match self.records[place].clues {
            Ok(_) => Some(self.answers[place].into()),
            Err(_) => self.rulings.get(&place).cloned().flatten(),
        }
    }

    fn clue_count(&self, place: usize) -> Option<usize> {
        let record = &self.records[place];
        let of_variant =
            || Some(record.variant()?.clues().iter().filter(|&&clue| clue != 0).count());
        record.clues.as_ref().ok().map(|clues| clues.filled().len()).or_else(of_variant)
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
        let needed = if call.order == Order::File { call.to } else { usize::MAX };
        let places = batch.sorted(batch.of_kind(call.kind, usize::MAX).take(needed), call.order);
        let listed = |place: usize| Listed {
            place,
            file: batch.file_of(place),
            record: batch.records[place].clone(),
            clues: batch.records[place].any_clues().ok(),
            kind: batch.kind(place),
            difficulty: batch.survey.rating(place),
            group: batch
                .survey
                .group(place)
                .map(|first| (batch.file_of(first), batch.records[first].line)),
        };
        Some(places.into_iter().take(call.to).skip(call.from).map(listed).collect())
    }
}

impl Answer<Arrange> for Filing {
    fn answer(&mut self, Arrange { kind, order, among }: Arrange) -> Option<Vec<usize>> {
        let batch = self.batch.as_ref()?;
        Some(batch.sorted(batch.of_kind(kind, among), order))
    }
}

impl Answer<Advance> for Filing {
    fn answer(
        &mut self,
        Advance { study, findings }: Advance,
    ) -> Option<(usize, Vec<Option<Grid>>)> {
        let batch = self.batch.as_mut()?;
        findings.into_iter().for_each(|finding| batch.survey.note(finding));
        let done = batch.survey.done(study);
        let next = batch.records.get(done..batch.answers.len())?.iter().take(STUDIED_AT_ONCE);
        Some((done, next.map(|record| record.clues.as_ref().ok().copied()).collect()))
    }
}

impl Answer<Summarise> for Filing {
    fn answer(&mut self, _: Summarise) -> Option<Summary> {
        let batch = self.batch.as_ref()?;
        let rated = (0..batch.answers.len()).filter(|&place| batch.survey.rating(place).is_some());
        Some(batch.survey.summary(rated.filter_map(|place| batch.clue_count(place))))
    }
}
