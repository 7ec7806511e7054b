//! What the `files` module answers: reading and writing puzzles, and the calls about a batch.

mod batch;
mod report;

use super::{
    protocol::{Form, Read, Reading, Write},
    service::Answer,
};
use crate::sudoku::{
    formats::{self, Record},
    variant::formats::{Published, links},
};

#[derive(Default)]
pub struct Filing {
    batch: Option<batch::Batch>,
}

impl Answer<Read> for Filing {
    fn answer(&mut self, call: Read) -> Reading {
        let records = formats::read(&call.bytes);
        let readable = || records.iter().filter(|record| is_read(record));
        Reading {
            first: readable()
                .filter_map(|record| Some((record.any_clues().ok()?, record.clone())))
                .take(call.most)
                .collect(),
            first_refused: records.iter().find(|record| !is_read(record)).cloned(),
            puzzles: readable().count(),
            refused: records.len() - readable().count(),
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

fn is_read(record: &Record) -> bool {
    record.clues.is_ok() || record.variant().is_some()
}
