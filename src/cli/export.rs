//! `ninefold export`

use std::io::{self, BufWriter, Write};

use super::{
    Exit, Failure,
    database::{Database, runtime},
    output::warn,
};
use crate::{
    library::{Kind, StoredPuzzle, seed},
    sudoku::formats::Format,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// csv, json, grid, sdk, or line, which has no titles
    #[arg(long, default_value_t = Format::Csv, value_name = "F")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Leave out titles and credits, which some programs take for cells of a grid
    #[arg(long)]
    bare: bool,
    /// classic, variant, any, a size such as 6x6, or a rule [default: all but the built-in variants]
    #[arg(long, value_name = "K")]
    kind: Option<Kind>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let format = if args.json { Format::Json } else { args.format };
    let built_in = seed::variants();
    let is_wanted = |puzzle: &&StoredPuzzle| match &args.kind {
        Some(kind) => kind.has(&puzzle.clues),
        None => {
            puzzle.clues.is_classic()
                || built_in
                    .iter()
                    .all(|(title, clues)| (title, clues) != (&puzzle.title, &puzzle.clues))
        }
    };
    runtime()?.block_on(async {
        let store = args.database.open_existing().await?;
        let mut out = BufWriter::new(io::stdout().lock());
        out.write_all(format.header().as_bytes())?;
        let (mut last, mut has_captions) = (0, false);
        while let page @ [.., end] = &store.oldest_after(last).await?[..] {
            for puzzle in page.iter().filter(is_wanted) {
                let [title, credit] =
                    if args.bare { [""; 2] } else { [&*puzzle.title, &*puzzle.credit] };
                has_captions |= !title.is_empty() || !credit.is_empty();
                out.write_all(format.write_any(&puzzle.clues, title, credit).as_bytes())?;
            }
            last = end.id;
        }
        store.close().await;
        out.flush()?;
        if has_captions && format == Format::Line {
            warn("the line format leaves out titles and credits, which the other formats keep");
        }
        Ok(Exit::Success)
    })
}
