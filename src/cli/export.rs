//! `ninefold export`

use std::{
    io::{self, BufWriter, Write},
    time::SystemTime,
};

use time::UtcDateTime;

use super::common::{
    database::{Database, runtime},
    exit::{Exit, Failure},
    output::warn,
};
use crate::{
    library::{KindFilter, seed, store::ListedPuzzle},
    sudoku::{TitledPuzzle, formats::Format},
};

const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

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
    /// Add each puzzle's id, and the date on which it was added or published
    #[arg(long)]
    ids: bool,
    /// Only what visitors have published
    #[arg(long)]
    visitors: bool,
    /// Only what was added or published in the last N days
    #[arg(long, value_name = "N")]
    days: Option<u32>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let format = if args.json { Format::Json } else { args.format };
    if args.ids && ![Format::Csv, Format::Json].contains(&format) {
        return Err(Failure::NoRoomForIds);
    }
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed();
    let earliest = args.days.map_or(i64::MIN, |days| now - i64::from(days) * SECONDS_IN_A_DAY);
    let built_in = seed::titled_variants();
    let is_of_the_kind = |titled: &TitledPuzzle| match &args.kind {
        Some(kind) => kind.has(&titled.puzzle),
        None => {
            titled.puzzle.classic().is_some()
                || built_in
                    .iter()
                    .all(|(own, _)| own.title != titled.title || own.line() != titled.line())
        }
    };
    let is_wanted = |listed: &&ListedPuzzle| {
        let is_of_the_kind =
            listed.is_from_a_visitor && args.kind.is_none() || is_of_the_kind(&listed.titled);
        is_of_the_kind
            && listed.listed_at >= earliest
            && (listed.is_from_a_visitor || !args.visitors)
    };
    runtime()?.block_on(async {
        let store = args.database.open_existing().await?;
        let mut out = BufWriter::new(io::stdout().lock());
        let header = if args.ids {
            format.header().replace('\r', ",id,date\r")
        } else {
            format.header().into()
        };
        out.write_all(header.as_bytes())?;
        let (mut last, mut has_captions) = (0, false);
        while let page @ [.., end] = &store.oldest_after(last).await?[..] {
            for listed @ ListedPuzzle { titled, .. } in page.iter().filter(is_wanted) {
                let titled = if args.bare { &titled.untitled() } else { titled };
                has_captions |= !titled.title.is_empty() || !titled.credit.is_empty();
                let record = format.write(titled);
                out.write_all(
                    if args.ids { with_id(&record, format, listed) } else { record }.as_bytes(),
                )?;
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

/// Adds two fields at the end of a record of CSV or JSON.
fn with_id(
    record: &str,
    format: Format,
    &ListedPuzzle { id, listed_at, .. }: &ListedPuzzle,
) -> String {
    let date =
        UtcDateTime::from_unix_timestamp(listed_at).unwrap_or(UtcDateTime::UNIX_EPOCH).date();
    match record.strip_suffix("}\n").filter(|_| format == Format::Json) {
        Some(fields) => format!("{fields},\"id\":{id},\"date\":\"{date}\"}}\n"),
        None => format!("{},{id},{date}\r\n", record.trim_end()),
    }
}
