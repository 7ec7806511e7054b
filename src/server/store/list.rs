//! Pages of the library. Each is found through an index, from where the page before it ended.

use std::{fmt, str::FromStr};

use sqlx::{QueryBuilder, Sqlite};

use super::{Owner, Store, StoreError, stored, words};
use crate::{
    api::{Listing, StoredPuzzle},
    sudoku::{self, logic::Level},
};

const PAGE_SIZE: usize = 24;
/// A search that is sorted by rating sorts only this many of its matches, the newest.
const MOST_SORTED: usize = 5000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    Easiest,
    Hardest,
}

#[derive(Default)]
pub struct Selection<'a> {
    pub search: &'a str,
    pub level: Option<Level>,
    pub mine: bool,
    pub order: Order,
    /// The `next` of the page before, or empty.
    pub after: &'a str,
}

impl Store {
    pub async fn list(
        &self,
        selection: &Selection<'_>,
        viewer: Owner,
    ) -> Result<Listing, StoreError> {
        let mut puzzles = Vec::new();
        for stretch in stretches(selection)? {
            if puzzles.len() <= PAGE_SIZE {
                let rows =
                    page(selection, &stretch, viewer).build().fetch_all(&self.readers).await?;
                puzzles.extend(
                    rows.iter().map(|row| stored(row, viewer)).collect::<Result<Vec<_>, _>>()?,
                );
            }
        }
        let has_more = puzzles.len() > PAGE_SIZE;
        puzzles.truncate(PAGE_SIZE);
        let cursor =
            |last: &StoredPuzzle| match last.rating.filter(|_| selection.order != Order::Newest) {
                Some(rating) => format!("{}-{}", rating.0, last.id),
                None => last.id.to_string(),
            };
        Ok(Listing { next: puzzles.last().filter(|_| has_more).map(cursor), puzzles })
    }
}

/// Rows that lie together in an index.
struct Stretch {
    ratings: (u8, u8),
    /// The id that they come after.
    after: i64,
}

/// By rating, the rest of the last page's rating comes first, and then the ratings beyond it.
fn stretches(selection: &Selection) -> Result<Vec<Stretch>, StoreError> {
    let (low, high) = selection.level.map_or((0, u8::MAX), Level::tenths);
    let start = if selection.order == Order::Easiest { 0 } else { i64::MAX };
    let id = |text: &str| text.parse().map_err(|_| StoreError::BadCursor);
    Ok(match (selection.after, selection.order) {
        ("", _) => vec![Stretch { ratings: (low, high), after: start }],
        (after, Order::Newest) => vec![Stretch { ratings: (low, high), after: id(after)? }],
        (after, order) => {
            let (rating, after) = after.split_once('-').ok_or(StoreError::BadCursor)?;
            let rating = rating.parse().ok().filter(|rating| (low..=high).contains(rating));
            let rating: u8 = rating.ok_or(StoreError::BadCursor)?;
            let beyond = match order {
                Order::Easiest => rating.checked_add(1).map(|low| (low, high)),
                _ => rating.checked_sub(1).map(|high| (low, high)),
            };
            let same = Stretch { ratings: (rating, rating), after: id(after)? };
            [same]
                .into_iter()
                .chain(beyond.map(|ratings| Stretch { ratings, after: start }))
                .collect()
        }
    })
}

fn page(selection: &Selection, stretch: &Stretch, viewer: Owner) -> QueryBuilder<Sqlite> {
    let Selection { level, order, mine, .. } = *selection;
    let terms = words::terms(selection.search);
    let mut query = QueryBuilder::new("SELECT puzzles.* FROM ");
    let (beyond, direction) = if order == Order::Easiest { (">", "ASC") } else { ("<", "DESC") };
    if mine {
        // One browser's puzzles are few, so they are simply gone through.
        query.push("puzzles INDEXED BY puzzles_by_owner WHERE owner = ").push_bind(&viewer.0[..]);
        for term in terms {
            query.push(" AND instr(words, ").push_bind(term).push(")");
        }
    } else if terms.is_empty() {
        query.push("puzzles WHERE true");
    } else {
        let quoted = terms.iter().map(|term| format!("words:\"{}\" ", term.replace('"', "\"\"")));
        let phrases: String = quoted.chain(level.map(|level| format!("level:{level}"))).collect();
        let (before, limit) = if order == Order::Newest {
            (stretch.after, PAGE_SIZE + 1)
        } else {
            (i64::MAX, MOST_SORTED)
        };
        query
            .push("(SELECT rowid AS found FROM puzzle_words WHERE puzzle_words MATCH ")
            .push_bind(phrases);
        query.push(" AND rowid < ").push_bind(before);
        query.push(format_args!(
            " ORDER BY rowid DESC LIMIT {limit}) CROSS JOIN puzzles ON id = found WHERE true"
        ));
    }
    let (low, high) = stretch.ratings;
    match (order, level) {
        (Order::Newest, None) => &mut query,
        (Order::Newest, Some(level)) => query.push(" AND level = ").push_bind(level.to_string()),
        _ if low == high => query.push(" AND rating = ").push_bind(low),
        _ => query.push(" AND rating BETWEEN ").push_bind(low).push(" AND ").push_bind(high),
    };
    if order == Order::Newest || low == high {
        query.push(format_args!(" AND id {beyond} ")).push_bind(stretch.after).push(" ORDER BY ");
    } else {
        query.push(format_args!(" ORDER BY rating {direction}, "));
    }
    query.push(format_args!("id {direction} LIMIT {}", PAGE_SIZE + 1));
    query
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["newest", "easiest", "hardest"][*self as usize])
    }
}

impl FromStr for Order {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        sudoku::words::choose(&[Self::Newest, Self::Easiest, Self::Hardest], name, "orders")
    }
}
