//! Pages of the library, and a puzzle at random. The catalogue chooses, and the file has the rest.

use std::sync::Arc;

use serde_json::json;
use tokio::task::spawn_blocking;

use super::{Owner, Store, StoreError, stored};
use crate::{
    library::{
        Kind, Listing, StoredPuzzle,
        catalogue::{BLOCK_SIZE, Block, Card, Catalogue, Graded, Order, Place},
    },
    sudoku::{AnyPuzzle, classics, logic::Level},
};

pub const PAGE_SIZE: usize = 24;

#[derive(Clone, Copy, Default)]
pub struct Selection<'a> {
    /// `None` for classics.
    pub kind: Option<&'a Kind>,
    pub search: &'a str,
    pub graded: Graded,
    pub mine: bool,
    pub classics: bool,
    pub order: Order,
    pub after: Option<Place>,
}

impl Selection<'_> {
    /// A search that is a puzzle finds its copies.
    fn clues(&self) -> Option<AnyPuzzle> {
        self.search.trim().parse().ok()
    }
}

impl Store {
    pub async fn list(
        &self,
        selection: Selection<'_>,
        viewer: Owner,
    ) -> Result<Listing, StoreError> {
        let Selection { graded, order, after, .. } = selection;
        let search = if selection.clues().is_some() { "" } else { selection.search }.to_owned();
        let (catalogue, kind) =
            (self.catalogue().await?, selection.kind.cloned().unwrap_or_default());
        let shelves = self.shelves(selection, viewer).await?;
        let is_all_listed = selection.mine || kind == Kind::Classic;
        let unlisted = if is_all_listed { Vec::new() } else { self.unsolvable().await? };
        let (total, start, places) = off_thread(move || {
            let mut matches = catalogue.matching(&search, &kind, graded);
            shelves.iter().for_each(|ids| matches.keep_only(ids));
            matches.leave_out(&unlisted);
            let start = after.map_or(0, |after| matches.count_through(after, order));
            (
                matches.total(),
                start,
                matches.at(start.saturating_sub(PAGE_SIZE + 1)..start + PAGE_SIZE, order),
            )
        })
        .await;
        let (earlier, page) = places.split_at(start.min(PAGE_SIZE + 1));
        let has_next = start + page.len() < total;
        Ok(Listing {
            puzzles: self.get_all(page, viewer).await?,
            next: page.last().filter(|_| has_next).map(Place::to_string),
            previous: earlier
                .first()
                .map(|place| if start > PAGE_SIZE { place.to_string() } else { String::new() }),
            total,
            before: start,
        })
    }

    /// A puzzle with one solution. Over all values of `luck`, each is as likely as any other.
    pub async fn random(
        &self,
        luck: u64,
        kind: &Kind,
        level: Option<Level>,
        except: &[i64],
        viewer: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        let catalogue = self.catalogue().await?;
        let mut matches = catalogue.matching("", kind, level.map_or(Graded::Unique, Graded::At));
        matches.leave_out(except);
        let Some(position) = (luck as usize).checked_rem(matches.total()) else { return Ok(None) };
        Ok(self.get_all(&matches.at(position..position + 1, Order::Newest), viewer).await?.pop())
    }

    /// It is first brought up to date with every change, by this process or another.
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

    /// As one JSON text, which is several times as quick as a row for each puzzle.
    async fn read_block(&self, number: i64, changes: i64) -> Result<Block, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(id, title, credit, json(iif(is_unique, 'true', 'false')), rating,
                 iif(clues < 'sudoku', NULL, clues)))
             FROM puzzles WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2",
        );
        let json: String =
            query.bind(number).bind(BLOCK_SIZE as i64).fetch_one(&self.readers).await?;
        let cards: Vec<Card> =
            serde_json::from_str(&json).map_err(|error| sqlx::Error::Decode(error.into()))?;
        Ok(Block::new(&cards, changes))
    }

    /// The ids on each small shelf that the selection keeps to.
    async fn shelves(
        &self,
        selection: Selection<'_>,
        viewer: Owner,
    ) -> sqlx::Result<Vec<Vec<i64>>> {
        let mut shelves = Vec::new();
        if selection.mine {
            let query = sqlx::query_scalar("SELECT id FROM puzzles WHERE owner = ?");
            shelves.push(query.bind(&viewer.0[..]).fetch_all(&self.readers).await?);
        }
        if let Some(clues) = selection.clues() {
            let query = sqlx::query_scalar("SELECT id FROM puzzles WHERE clues = ?");
            shelves.push(query.bind(clues.to_string()).fetch_all(&self.readers).await?);
        }
        if selection.classics {
            let query = sqlx::query_scalar(
                "SELECT id FROM puzzles INDEXED BY puzzles_by_clues
                 WHERE clues IN (SELECT value FROM json_each(?)) AND owner = x''",
            );
            let clues: Vec<_> = classics::ALL.iter().map(|classic| classic.clues()).collect();
            shelves.push(query.bind(json!(clues).to_string()).fetch_all(&self.readers).await?);
        }
        Ok(shelves)
    }

    async fn get_all(
        &self,
        places: &[Place],
        viewer: Owner,
    ) -> Result<Vec<StoredPuzzle>, StoreError> {
        let ids: Vec<i64> = places.iter().map(|place| place.id).collect();
        let query = sqlx::query(
            "SELECT puzzles.* FROM json_each(?) AS wanted CROSS JOIN puzzles ON puzzles.id = wanted.value
             ORDER BY wanted.key",
        );
        let rows = query.bind(json!(ids).to_string()).fetch_all(&self.readers).await?;
        rows.iter().map(|row| stored(row, viewer)).collect()
    }
}

/// A search of a large library takes milliseconds, for which no other request should wait.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.expect("a search neither panics nor is cancelled")
}
