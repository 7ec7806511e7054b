//! Taking a puzzle from the library, and putting one there.

use crate::{
    api::{self, TITLE_LIMIT},
    model::{desk::Saved, entry::Entry, errand::Brought},
    sudoku::{logic::Level, variant::Genre},
    ui::calls::{self, answered, entry_of},
};

/// It avoids the puzzles with the ids in `recent`, if it can.
pub async fn load(genre: Genre, level: Option<Level>, recent: Vec<i64>) -> Result<Brought, String> {
    let recent: Vec<String> = recent.iter().map(i64::to_string).collect();
    let level = level.filter(|_| genre == Genre::Classic).map(|level| level.to_string());
    calls::stored(api::random_puzzle(level, Some(recent.join(",")), Some(genre.name()))).await
}

pub async fn save(Entry { clues, title, credit }: Entry) -> Result<Saved, String> {
    // A file's credit can be any length, and there is no field in which to shorten it.
    let credit = credit.chars().take(TITLE_LIMIT).collect();
    let (line, caption) = (clues.to_string(), Some(title.clone()));
    let reply = match clues.is_classic() {
        true => answered(api::save_puzzle(line, caption, Some(credit))).await,
        false => answered(api::save_variant(line, caption, Some(credit))).await,
    };
    let mut stored = reply.map_err(|error| error.message)?;
    // Clues that this browser has saved before come back under the title that they had.
    if !title.is_empty() && stored.title != title {
        stored = answered(api::rename_puzzle(stored.id, title)).await.map_err(|error| {
            format!("It is in the library, but still as “{}”. {}", stored.name(), error.message)
        })?;
    }
    Ok(Saved {
        entry: entry_of(&stored),
        id: stored.id,
        path: stored.path(),
        verdict: stored.verdict.known(),
    })
}
