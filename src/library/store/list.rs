//! Pages of the library, and a random puzzle. The catalogue chooses the ids, and SQL fetches their
//! rows.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;
use sqlx::AssertSqlSafe;
use tokio::task::spawn_blocking;

use super::{Columns, Owner, Store, StoreError, stored};
use crate::{
    library::{
        KindFilter, Listing, StoredPuzzle,
        catalogue::{
            BLOCK_SIZE, Block, Catalogue, CatalogueRow, Cursor, GradeFilter, Matches, Order, Traits,
        },
        seed,
    },
    sudoku::{TitledPuzzle, classics},
};

pub const PAGE_SIZE: usize = 24;

#[derive(Clone, Copy, Default)]
pub struct Selection<'a> {
    /// `None` for classics.
    pub kind: Option<&'a KindFilter>,
    pub search: &'a str,
    pub graded: GradeFilter,
    pub mine: bool,
    pub famous: bool,
    pub visitors: bool,
    pub skips_drafts: bool,
    pub order: Order,
    pub after: Option<Cursor>,
}

impl Selection<'_> {
    /// The stored form of the search, if it is itself a puzzle. Such a search finds that puzzle's
    /// copies.
    fn clues(&self) -> Option<String> {
        Some(TitledPuzzle::parse_unfinished(self.search.trim()).ok()?.line())
    }
}

impl Store {
    pub async fn list(
        &self,
        selection: Selection<'_>,
        viewer: Owner,
    ) -> Result<Listing, StoreError> {
        let Selection { graded, order, after, mine, visitors, skips_drafts, .. } = selection;
        let search = if selection.clues().is_some() { "" } else { selection.search }.to_owned();
        let (catalogue, kind) =
            (self.catalogue().await?, selection.kind.cloned().unwrap_or_default());
        let id_lists = self.id_lists(selection, viewer).await?;
        let is_shown = move |own: Traits| {
            (mine || !own.is_hidden)
                && (!visitors || own.is_from_a_visitor)
                && !(skips_drafts && own.is_draft)
        };
        let (total, start, places) = off_thread(move || {
            let matches_in = |part: u8| {
                let is_wanted = |own| is_shown(own) && order.part_of(own) == part;
                let mut matches = catalogue.matching(&search, &kind, graded, is_wanted);
                id_lists.iter().for_each(|ids| matches.keep_only(ids));
                matches
            };
            page_of(&(0..order.parts()).map(matches_in).collect::<Vec<_>>(), after, order)
        })
        .await;
        let (earlier, page) = places.split_at(start.min(PAGE_SIZE + 1));
        let has_next = start + page.len() < total;
        Ok(Listing {
            puzzles: self.get_all(page, viewer).await?,
            next: page.last().filter(|_| has_next).map(Cursor::to_string),
            previous: earlier
                .first()
                .map(|place| if start > PAGE_SIZE { place.to_string() } else { String::new() }),
            total,
            before: start,
        })
    }

    /// Picks a puzzle. If `roll` is random, each is as likely as any other.
    pub async fn random(
        &self,
        roll: u64,
        kind: &KindFilter,
        graded: GradeFilter,
        except: &[i64],
        viewer: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        let catalogue = self.catalogue().await?;
        let mut matches = catalogue.matching("", kind, graded, |own| !own.is_hidden);
        matches.leave_out(except);
        let Some(position) = (roll as usize).checked_rem(matches.total()) else { return Ok(None) };
        Ok(self.get_all(&matches.at(position..position + 1, Order::Newest), viewer).await?.pop())
    }

    /// Picks one of the built-in puzzles that show a newcomer a search, if any is still here.
    pub async fn random_starter(
        &self,
        roll: u64,
        except: &[i64],
        viewer: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        let mut ids = self.built_in_ids(&seed::STARTERS).await?;
        ids.retain(|id| !except.contains(id));
        let Some(place) = (roll as usize).checked_rem(ids.len()) else { return Ok(None) };
        self.get(ids[place], viewer).await
    }

    /// Gives the catalogue, after bringing it up to date with every change by any process.
    pub async fn catalogue(&self) -> Result<Arc<Catalogue>, StoreError> {
        let sum = sqlx::query_scalar("SELECT coalesce(sum(count), 0) FROM changes");
        let changes: i64 = sum.fetch_one(&self.readers).await?;
        let mut held = self.catalogue.lock().await;
        if held.blocks.values().map(|block| block.changes).sum::<i64>() < changes {
            let counts = sqlx::query_as("SELECT block, count FROM changes");
            for (number, count) in counts.fetch_all(&self.readers).await? {
                if held.blocks.get(&number).is_none_or(|block| block.changes < count) {
                    let block = self.read_block(number, count).await?;
                    Arc::make_mut(&mut held).blocks.insert(number, Arc::new(block));
                }
            }
        }
        Ok(held.clone())
    }

    /// Reads a block as one JSON text, which is several times as fast as a row for each puzzle.
    async fn read_block(&self, number: i64, changes: i64) -> Result<Block, StoreError> {
        let flag = |test: &str| format!("json(iif({test}, 'true', 'false'))");
        let Columns { is_listed, is_unsolvable } = self.columns;
        let query = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT json_group_array(json_array(id, title, credit, {}, rating,
                 iif(clues < 'sudoku', NULL, clues), {}, {}))
             FROM puzzles WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2",
            flag("is_unique"),
            flag("owner > x''"),
            flag(&format!("{is_unsolvable} OR NOT {is_listed}")),
        )));
        let json: String =
            query.bind(number).bind(BLOCK_SIZE as i64).fetch_one(&self.readers).await?;
        let rows: Vec<CatalogueRow> =
            serde_json::from_str(&json).map_err(|error| sqlx::Error::Decode(error.into()))?;
        Ok(Block::new(&rows, changes))
    }

    /// A list of ids for each filter that SQL answers: the viewer's own, one puzzle's copies, and
    /// the famous.
    async fn id_lists(
        &self,
        selection: Selection<'_>,
        viewer: Owner,
    ) -> sqlx::Result<Vec<Vec<i64>>> {
        let mut id_lists = Vec::new();
        if selection.mine {
            let query = sqlx::query_scalar("SELECT id FROM puzzles WHERE owner = ?");
            id_lists.push(query.bind(&viewer.0[..]).fetch_all(&self.readers).await?);
        }
        if let Some(clues) = selection.clues() {
            let query = sqlx::query_scalar("SELECT id FROM puzzles WHERE clues = ?");
            id_lists.push(query.bind(clues).fetch_all(&self.readers).await?);
        }
        if selection.famous {
            let clues: Vec<_> = classics::ALL.iter().map(|famous| famous.clues()).collect();
            id_lists.push(self.built_in_ids(&clues).await?);
        }
        Ok(id_lists)
    }

    /// The ids of the built-in puzzles that are among these.
    pub async fn built_in_ids(&self, clues: &[impl Serialize]) -> sqlx::Result<Vec<i64>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM puzzles INDEXED BY puzzles_by_clues
             WHERE clues IN (SELECT value FROM json_each(?)) AND owner = x''",
        );
        query.bind(json!(clues).to_string()).fetch_all(&self.readers).await
    }

    async fn get_all(
        &self,
        places: &[Cursor],
        viewer: Owner,
    ) -> Result<Vec<StoredPuzzle>, StoreError> {
        let ids: Vec<i64> = places.iter().map(|place| place.id).collect();
        let query = sqlx::query(
            "SELECT puzzles.* FROM json_each(?) AS wanted CROSS JOIN puzzles ON puzzles.id = wanted.value
             ORDER BY wanted.key",
        );
        let rows = query.bind(json!(ids).to_string()).fetch_all(&self.readers).await?;
        let puzzles = rows.iter().map(|row| stored(row, viewer)).collect::<Result<Vec<_>, _>>()?;
        // A puzzle may have been taken back since the catalogue was read.
        Ok(puzzles.into_iter().filter(|puzzle| puzzle.listed || puzzle.mine).collect())
    }
}

/// How many matches there are, how many come before the page, and the places on it. Those begin with
/// the places of the page before, and one more.
fn page_of(parts: &[Matches], after: Option<Cursor>, order: Order) -> (usize, usize, Vec<Cursor>) {
    let totals: Vec<usize> = parts.iter().map(Matches::total).collect();
    let before = |part: u8| totals[..part.into()].iter().sum::<usize>();
    let through = |place: Cursor| {
        before(place.part) + parts[usize::from(place.part)].count_through(place, order)
    };
    let start = after.map_or(0, through);
    let places = (0..).zip(parts).flat_map(|(part, matches)| {
        let ends = [start.saturating_sub(PAGE_SIZE + 1), start + PAGE_SIZE];
        let [from, to] = ends.map(|end| end.saturating_sub(before(part)));
        matches.at(from..to, order).into_iter().map(move |place| Cursor { part, ..place })
    });
    (totals.iter().sum(), start, places.collect())
}

/// Runs work on another thread. A search of a large library takes milliseconds, and other requests
/// shouldn't wait for it.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.expect("a search neither panics nor is cancelled")
}
