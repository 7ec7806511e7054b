//! `ninefold export`

use std::io::{self, BufWriter, Write};

use super::common::{
    database::{Database, runtime},
    exit::{Exit, Failure},
    output::warn,
};
use crate::{
    library::{KindFilter, seed},
    sudoku::{TitledPuzzle, formats::Format},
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
    kind: Option<KindFilter>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let format = if args.json { Format::Json } else { args.format };
    let built_in = seed::titled_variants();
    let is_wanted = |titled: &TitledPuzzle| match &args.kind {
        Some(kind) => kind.has(&titled.puzzle),
        None => {
            titled.puzzle.classic().is_some()
                || built_in
                    .iter()
                    .all(|(own, _)| own.title != titled.title || own.line() != titled.line())
        }
    };
    runtime()?.block_on(async {
        let store = args.database.open_existing().await?;
        let mut out = BufWriter::new(io::stdout().lock());
        out.write_all(format.header().as_bytes())?;
        let (mut last, mut has_captions) = (0, false);
        while let page @ [.., (end, _)] = &store.oldest_after(last).await?[..] {
            for (_, titled) in page.iter().filter(|(_, titled)| is_wanted(titled)) {
                let titled = if args.bare { &titled.untitled() } else { titled };
                has_captions |= !titled.title.is_empty() || !titled.credit.is_empty();
                out.write_all(format.write(titled).as_bytes())?;
            }
            last = *end;
        }
        store.close().await;
        out.flush()?;
        if has_captions && format == Format::Line {
            warn("the line format leaves out titles and credits, which the other formats keep");
        }
        Ok(Exit::Success)
    })
}
