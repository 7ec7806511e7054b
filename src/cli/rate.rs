//! `ninefold rate`

use std::io::{self, Write};

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::SMALL_PIECE,
    output::{printable, write_json, write_unreadable},
    rated::{Depth, Rated},
    threads::Threaded,
};
use crate::sudoku::{
    AnyPuzzle,
    formats::Record,
    logic::{Rating, Ratings},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    threaded: Threaded,
    #[command(flatten)]
    depth: Depth,
}

#[derive(Serialize)]
struct RatedWithTitle<'a> {
    #[serde(flatten)]
    rated: Rated<'a>,
    title: &'a str,
    ep: Option<Rating>,
    ed: Option<Rating>,
}

impl<'a> RatedWithTitle<'a> {
    fn new(puzzle: &'a AnyPuzzle, record: &'a Record, depth: Depth, json: bool) -> Self {
        let (answer, ratings) = depth.rate(puzzle);
        let Ratings { ep, ed, .. } = ratings.unwrap_or_default();
        let verdict = answer.as_ref().map(|answer| answer.verdict);
        let mut rated = Rated::new(puzzle, verdict, ratings.map(|own| own.hardest));
        rated.fields.warn(record, answer.as_ref(), json);
        Self { rated, title: record.title(), ep, ed }
    }

    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<Exit> {
        if json {
            write_json(out, self)?;
        } else {
            let opening = self.ep.zip(self.ed).map(|(ep, ed)| format!("EP {ep}, ED {ed}"));
            let title = (!self.title.is_empty()).then(|| printable(self.title));
            let parts: Vec<String> =
                [Some(self.rated.line()), opening, title].into_iter().flatten().collect();
            writeln!(out, "{}", parts.join("; "))?;
        }
        Ok(self.rated.exit())
    }
}

pub fn run(Args { threaded, depth }: Args) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(SMALL_PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            exit = exit.max(match &record.puzzle {
                Ok(puzzle) => RatedWithTitle::new(puzzle, record, depth, json).write(out, json)?,
                Err(error) => write_unreadable(out, record.line, error, json)?,
            });
        }
        Ok(exit)
    })
}
