//! Queries that change nothing.

use std::collections::HashSet;

use sqlx::{QueryBuilder, Sqlite};

use super::{Owner, Store, StoreError, checked::one_line, folded, stored};
use crate::api::{Filter, Listing, StoredPuzzle};

const PAGE_SIZE: usize = 24;

impl Store {
    pub async fn ping(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT max(id) FROM puzzles").fetch_one(&self.readers).await?;
        Ok(())
    }

    pub async fn get(&self, id: i64, viewer: Owner) -> Result<Option<StoredPuzzle>, StoreError> {
        let query = sqlx::query("SELECT * FROM puzzles WHERE id = ?").bind(id);
        query.fetch_optional(&self.readers).await?.map(|row| stored(&row, viewer)).transpose()
    }

    /// The first puzzle with one solution from a random id on, going round at the end.
    pub async fn random(
        &self,
        luck: u64,
        except: &[i64],
        viewer: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        for luck in [(luck >> 1) as i64, 0] {
            let query = sqlx::query(
                "SELECT * FROM puzzles
                 WHERE id > ? % (SELECT max(id) FROM puzzles) AND is_unique
                   AND id NOT IN (SELECT value FROM json_each(?))
                 ORDER BY id LIMIT 1",
            );
            let query = query.bind(luck).bind(format!("{except:?}"));
            if let Some(row) = query.fetch_optional(&self.readers).await? {
                return stored(&row, viewer).map(Some);
            }
        }
        Ok(None)
    }

    /// One page, newest first.
    pub async fn list(&self, filter: &Filter, viewer: Owner) -> Result<Listing, StoreError> {
        let before: i64 = match filter.after.as_str() {
            "" => i64::MAX,
            after => after.parse().map_err(|_| StoreError::BadCursor)?,
        };
        let search = folded(&one_line(&filter.q));
        // The index holds runs of three characters, so it can't find a shorter word.
        let (long, short): (Vec<&str>, Vec<&str>) =
            search.split_whitespace().partition(|word| word.chars().count() >= 3);

        let mut query = QueryBuilder::<Sqlite>::new("SELECT puzzles.* FROM ");
        let id = if long.is_empty() {
            query.push("puzzles WHERE true");
            "id"
        } else {
            let quoted = long.iter().map(|word| format!("\"{}\" ", word.replace('"', "\"\"")));
            query.push("puzzle_words CROSS JOIN puzzles ON id = puzzle_words.rowid");
            query.push(" WHERE puzzle_words MATCH ").push_bind(quoted.collect::<String>());
            "puzzle_words.rowid"
        };
        for word in short {
            query.push(" AND instr(puzzles.words, ").push_bind(word).push(")");
        }
        if filter.mine {
            query.push(" AND owner = ").push_bind(&viewer.0[..]);
        }
        query.push(format_args!(" AND {id} < ")).push_bind(before);
        query.push(format_args!(" ORDER BY {id} DESC LIMIT {}", PAGE_SIZE + 1));

        let rows = query.build().fetch_all(&self.readers).await?;
        let puzzles = rows.iter().take(PAGE_SIZE).map(|row| stored(row, viewer));
        let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
        let next =
            puzzles.last().filter(|_| rows.len() > PAGE_SIZE).map(|last| last.id.to_string());
        Ok(Listing { puzzles, next })
    }

    /// The next thousand puzzles, for going through them all.
    pub async fn oldest_after(&self, id: i64) -> Result<Vec<StoredPuzzle>, StoreError> {
        let query = sqlx::query("SELECT * FROM puzzles WHERE id > ? ORDER BY id LIMIT 1000");
        let rows = query.bind(id).fetch_all(&self.readers).await?;
        rows.iter().map(|row| stored(row, Owner([0; 32]))).collect()
    }

    /// The titles of the built-in puzzles that this database holds or once held.
    pub async fn seeded(&self) -> Result<HashSet<String>, StoreError> {
        let names = sqlx::query_scalar("SELECT name FROM seeded").fetch_all(&self.readers).await?;
        Ok(names.into_iter().collect())
    }
}
