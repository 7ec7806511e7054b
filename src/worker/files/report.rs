//! A batch as CSV.

use super::{Files, batch::Batch};
use crate::{
    sudoku::{
        TitledPuzzle,
        formats::{Format, Note},
        search::Strategy,
        survey::{MOST_MOVES, Study},
        variant::{self, Size},
    },
    worker::{
        protocol::{Report, Table},
        service::Handle,
    },
};

impl Handle<Report> for Files {
    fn handle(&mut self, Report { table, has_header, places, names }: Report) -> Option<String> {
        let batch = self.batch.as_ref()?;
        let header = has_header.then(|| header(batch, table));
        let lines = places.into_iter().filter_map(|place| {
            let file = Format::csv_field(names.get(batch.file_of(place))?);
            match table {
                Table::Results => Some(result(batch, place, &file)),
                Table::Moves => moves(batch, place, &file),
            }
        });
        Some(header.into_iter().chain(lines).map(|line| line + "\r\n").collect())
    }
}

fn header(batch: &Batch, table: Table) -> String {
    match table {
        Table::Results => {
            let studied = studied(batch, ",rating,level".into(), ",group".into());
            format!("line,puzzle,verdict,solution,title,credit,note,file{studied},record")
        }
        Table::Moves => format!(
            "line,puzzle,title,{},stopped,file",
            Strategy::ALL.map(Strategy::name).join(",")
        ),
    }
}

/// The columns of each study that has been made.
fn studied(batch: &Batch, rating: String, group: String) -> String {
    let both = [(Study::Ratings, rating), (Study::Equivalents, group)].into_iter();
    both.filter(|(study, _)| batch.survey.done(*study) > 0).map(|(_, columns)| columns).collect()
}

fn result(batch: &Batch, place: usize, file: &str) -> String {
    let record = &batch.records[place];
    let (titled, answer, verdict) =
        (record.titled(), batch.answer(place), batch.outcome(place).name());
    let warning = titled
        .as_ref()
        .ok()
        .zip(answer.as_ref())
        .and_then(|(titled, answer)| titled.warning(answer));
    let note = titled
        .as_ref()
        .err()
        .map(ToString::to_string)
        .or(warning)
        .unwrap_or_else(|| Note::join(record.notes()));
    let solution = answer.and_then(|answer| answer.values).and_then(|digits| {
        let size = Size::with_area(digits.len())?;
        Some(variant::Puzzle { clues: digits, ..variant::Puzzle::new(size) }.into())
    });
    let [clues, solution] =
        [titled.ok(), solution].map(|titled| titled.as_ref().map(as_text).unwrap_or_default());
    let [title, credit, note] = [record.title(), record.credit(), &note].map(Format::csv_field);
    let rating =
        batch.survey.rating(place).map(|hardest| format!(",{hardest},{}", hardest.rating.level()));
    let group =
        batch.survey.group(place).map(|first| format!("record {}", first + 1)).unwrap_or_default();
    let studied = studied(batch, rating.unwrap_or(",,".into()), format!(",{group}"));
    format!(
        "{},{clues},{verdict},{solution},{title},{credit},{note},{file}{studied},{}",
        record.line,
        place + 1
    )
}

fn moves(batch: &Batch, place: usize, file: &str) -> Option<String> {
    let (record, moves) = (&batch.records[place], batch.survey.moves(place)?);
    let (clues, title) = (as_text(&record.titled().ok()?), Format::csv_field(record.title()));
    let stopped = Strategy::ALL.into_iter().zip(moves).filter(|&(_, moves)| moves >= MOST_MOVES);
    let stopped: Vec<&str> = stopped.map(|(strategy, _)| strategy.name()).collect();
    let moves = moves.map(|moves| moves.to_string()).join(",");
    Some(format!("{},{clues},{title},{moves},{},{file}", record.line, stopped.join(" ")))
}

/// A spreadsheet would take 81 digits, with at most one dot, for a number, and round it.
fn as_text(titled: &TitledPuzzle) -> String {
    let Some(grid) = titled.puzzle.classic() else { return titled.line() };
    let guard = if (!grid.filled()).len() < 2 { "'" } else { "" };
    format!("{guard}{}", grid.dotted())
}
