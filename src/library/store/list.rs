//! Pages of the library. Each is found through an index, from where the page before it ended.

use sqlx::{QueryBuilder, Sqlite};

use super::{Owner, Store, StoreError, stored, words};
use crate::{
    library::{Listing, StoredPuzzle},
    sudoku::{logic::Level, words::by_name},
};

const PAGE_SIZE: usize = 24;
/// A page of a search looks at only this many of the puzzles that have its rarest word, the newest.
const MOST_SEARCHED: i64 = 1000;
/// The same when it is sorted by rating, where the next page can't go on from there.
const MOST_SORTED: i64 = 5000;
/// How many words of a search are tried for the rarest.
const MOST_PROBED: usize = 5;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    Easiest,
    Hardest,
}

impl Order {
    const ALL: [Self; 3] = [Self::Newest, Self::Easiest, Self::Hardest];

    fn name(self) -> &'static str {
        ["newest", "easiest", "hardest"][self as usize]
    }
}

by_name!(Order, "orders");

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
        let (stretches, terms) = (stretches(selection)?, words::terms(selection.search));
        let before = if selection.order == Order::Newest { stretches[0].after } else { i64::MAX };
        let lead = self.lead(selection, &terms, before).await?;
        for stretch in stretches {
            if puzzles.len() <= PAGE_SIZE {
                let rows = page(selection, &terms, lead.as_ref(), &stretch, viewer)
                    .build()
                    .fetch_all(&self.readers)
                    .await?;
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
        let unsearched =
            lead.and_then(|lead| lead.reach).filter(|_| selection.order == Order::Newest);
        let next =
            puzzles.last().filter(|_| has_more).map(cursor).or(unsearched.map(|id| id.to_string()));
        Ok(Listing { next, puzzles })
    }

    /// The index would intersect two common words row by row, however few rows have both. So it is
    /// asked for one, and the others are looked for in what that finds.
    async fn lead(
        &self,
        selection: &Selection<'_>,
        terms: &[String],
        before: i64,
    ) -> Result<Option<Lead>, StoreError> {
        if terms.is_empty() || selection.mine {
            return Ok(None);
        }
        let quoted = terms
            .iter()
            .take(MOST_PROBED)
            .map(|term| format!("words:\"{}\"", term.replace('"', "\"\"")));
        let phrases: Vec<String> =
            quoted.chain(selection.level.map(|level| format!("level:{level}"))).collect();
        let mut leads = Vec::new();
        for phrase in &phrases {
            let probe = sqlx::query_scalar(
                "SELECT rowid FROM puzzle_words WHERE puzzle_words MATCH ? AND rowid < ?
                 ORDER BY rowid DESC LIMIT 1 OFFSET ?",
            );
            let probe = probe.bind(phrase).bind(before).bind(MOST_SEARCHED - 1);
            let reach =
                if phrases.len() > 1 { probe.fetch_optional(&self.readers).await? } else { None };
            leads.push(Lead { phrase: phrase.clone(), before, reach });
            if reach.is_none() {
                break;
            }
        }
        Ok(leads.into_iter().min_by_key(|lead| lead.reach))
    }
}

/// The rarest word of a search.
struct Lead {
    phrase: String,
    before: i64,
    /// The oldest id that this page looks at, if there may be more to find before it.
    reach: Option<i64>,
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

fn page(
    selection: &Selection,
    terms: &[String],
    lead: Option<&Lead>,
    stretch: &Stretch,
    viewer: Owner,
) -> QueryBuilder<Sqlite> {
    let Selection { level, order, mine, .. } = *selection;
    let mut query = QueryBuilder::new("SELECT puzzles.* FROM ");
    let (beyond, direction) = if order == Order::Easiest { (">", "ASC") } else { ("<", "DESC") };
    if mine {
        // One browser's puzzles are few, so they are simply gone through.
        query.push("puzzles INDEXED BY puzzles_by_owner WHERE owner = ").push_bind(&viewer.0[..]);
    } else if let Some(Lead { phrase, before, .. }) = lead {
        let limit = match order {
            Order::Newest if terms.len() == 1 && level.is_none() => PAGE_SIZE as i64 + 1,
            Order::Newest => MOST_SEARCHED,
            _ => MOST_SORTED,
        };
        query
            .push("(SELECT rowid AS found FROM puzzle_words WHERE puzzle_words MATCH ")
            .push_bind(phrase);
        query.push(" AND rowid < ").push_bind(before);
        query.push(format_args!(
            " ORDER BY rowid DESC LIMIT {limit}) CROSS JOIN puzzles ON id = found WHERE true"
        ));
    } else {
        query.push("puzzles WHERE true");
    }
    for term in terms {
        query.push(" AND instr(words, ").push_bind(term).push(")");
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
