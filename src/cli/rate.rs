//! `ninefold rate`

use std::io::{self, Write};

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::SMALL_PIECE,
    output::{printable, write_json, write_no_techniques},
    rated::{Depth, Rated},
    threads::Threaded,
};
use crate::sudoku::{
    Grid,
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
    rated: Rated,
    title: &'a str,
    ep: Option<Rating>,
    ed: Option<Rating>,
}

impl<'a> RatedWithTitle<'a> {
    fn new(clues: Grid, title: &'a str, depth: Depth) -> Self {
        let ratings = Ratings::of(&clues, depth.deep);
        let Ratings { ep, ed, .. } = ratings.unwrap_or_default();
        Self { rated: Rated::new(clues, ratings.map(|ratings| ratings.hardest)), title, ep, ed }
    }

    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            return write_json(out, self);
        }
        let opening = self.ep.zip(self.ed).map(|(ep, ed)| format!("EP {ep}, ED {ed}"));
        let title = (!self.title.is_empty()).then(|| printable(self.title));
        let parts: Vec<String> =
            [Some(self.rated.line()), opening, title].into_iter().flatten().collect();
        writeln!(out, "{}", parts.join("; "))
    }
}

pub fn run(Args { threaded, depth }: Args) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(SMALL_PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match record.classic() {
                Some(&clues) => {
                    RatedWithTitle::new(clues, record.title(), depth).write(out, json)?
                }
                None => exit = write_no_techniques(out, record, json)?,
            }
        }
        Ok(exit)
    })
}
