//! What one visitor may do with the library. Every argument is checked here.

use std::{
    fmt::Display,
    str::FromStr,
    time::{Duration, Instant},
};

use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use super::{
    Checked, ErrorKind, Filter, KindFilter, LibraryError, Listing, Merge, StoredPuzzle,
    TITLE_LIMIT,
    catalogue::{Cursor, GradeFilter, Order},
    seed,
    store::{Caption, NewPuzzle, Owner, Refusal, Selection, Store, StoreError},
};
use crate::sudoku::{Grid, PuzzleKind, TitledPuzzle, variant::generate::HARDEST_USUAL_KILLER};

const MOST_EXCEPTED: usize = 100;
/// A variant whose check takes longer is kept as unchecked.
const CHECKING_TIME: Duration = Duration::from_secs(2);
/// A save that waits longer for its turn to be checked is told that the server is busy.
const WAITING_TIME: Duration = Duration::from_secs(5);
/// Limits how many variants are checked at once.
static CHECKERS: Semaphore = Semaphore::const_new(2);

/// Whether visitors may list what they save.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Publishing {
    On,
    Off,
}

#[derive(Clone)]
pub struct Visitor {
    store: Store,
    owner: Owner,
    publishing: Publishing,
}

impl Visitor {
    pub fn new(store: Store, owner: Owner, publishing: Publishing) -> Self {
        Self { store, owner, publishing }
    }

    pub async fn get(&self, id: i64) -> Result<StoredPuzzle, LibraryError> {
        self.found(self.store.get(id, self.owner).await?, id)
    }

    pub async fn get_by_link(&self, key: &str) -> Result<StoredPuzzle, LibraryError> {
        let message = "No puzzle has this link. It may have been deleted, or the link cut short.";
        let puzzle = self.store.get_by_link(key, self.owner).await?;
        Ok(self.with_rights(puzzle.ok_or_else(|| ErrorKind::NotFound.saying(message))?))
    }

    fn found(&self, puzzle: Option<StoredPuzzle>, id: i64) -> Result<StoredPuzzle, LibraryError> {
        Ok(self.with_rights(puzzle.ok_or_else(|| no_puzzle(id))?))
    }

    fn with_rights(&self, puzzle: StoredPuzzle) -> StoredPuzzle {
        let is_fit = puzzle.mine && !puzzle.listed && puzzle.verdict == Checked::Unique;
        StoredPuzzle { can_publish: is_fit && self.publishing == Publishing::On, ..puzzle }
    }

    pub async fn random(
        &self,
        level: &str,
        except: &str,
        kind: &str,
        wants_starter: bool,
    ) -> Result<StoredPuzzle, LibraryError> {
        let ids = except.split_terminator(',').take(MOST_EXCEPTED).map(str::parse);
        let except: Vec<i64> = ids.collect::<Result<_, _>>().map_err(|_| {
            ErrorKind::BadRequest.saying("`except` must be ids, separated by commas.")
        })?;
        let (level, kind): (_, KindFilter) = (choice(level)?, choice(kind)?.unwrap_or_default());
        let roll = rand::random();
        if wants_starter
            && level.is_none()
            && kind == KindFilter::Classic
            && let Some(puzzle) = self.store.random_starter(roll, &except, self.owner).await?
        {
            return Ok(puzzle);
        }
        let unwatchable = match kind {
            KindFilter::Classic => Vec::new(),
            _ => self.store.built_in_ids(&seed::LONG_KILLERS).await.map_err(StoreError::from)?,
        };
        let grades = match level {
            Some(level) => vec![GradeFilter::At(level)],
            None if kind == KindFilter::Named(PuzzleKind::Killer.name()) => {
                vec![GradeFilter::UpTo(HARDEST_USUAL_KILLER), GradeFilter::Unique]
            }
            None => vec![GradeFilter::Unique],
        };
        // In a small library, a repeat is better than nothing. The latest puzzle is repeated last.
        let avoided = [&except[..], &except[except.len().saturating_sub(1)..], &[]];
        let avoided = avoided.map(|ids| [ids, &unwatchable].concat());
        for except in avoided.iter().map(Vec::as_slice).chain([&[][..]]) {
            for &graded in &grades {
                if let Some(puzzle) =
                    self.store.random(roll, &kind, graded, except, self.owner).await?
                {
                    return Ok(puzzle);
                }
            }
        }
        Err(ErrorKind::NotFound.saying("The library has no such puzzle. Type or paste your own."))
    }

    pub async fn list(&self, filter: &Filter) -> Result<Listing, LibraryError> {
        if filter.q.chars().count() > TITLE_LIMIT {
            let message = format!("A search can have at most {TITLE_LIMIT} characters.");
            return Err(ErrorKind::BadRequest.saying(message));
        }
        let order = choice::<Order>(&filter.sort)?.unwrap_or_default();
        let graded = match choice(&filter.level)? {
            Some(level) => GradeFilter::At(level),
            None if !order.is_by_rating() || filter.unrated => GradeFilter::Any,
            None => GradeFilter::Rated,
        };
        let place = |after| {
            let message = "`after` must be the `next` or `previous` of another page.";
            Cursor::parse(after, order).ok_or_else(|| ErrorKind::BadRequest.saying(message))
        };
        let after =
            Some(&*filter.after).filter(|after| !after.is_empty()).map(place).transpose()?;
        let Filter { q: search, mine, classics, .. } = filter;
        let kind = choice(&filter.kind)?;
        let selection = Selection {
            kind: kind.as_ref(),
            search,
            graded,
            mine: *mine,
            famous: *classics,
            visitors: filter.visitors,
            skips_drafts: filter.skip_drafts,
            order,
            after,
        };
        let listing = self.store.list(selection, self.owner).await?;
        let puzzles = listing.puzzles.into_iter().map(|own| self.with_rights(own)).collect();
        Ok(Listing { puzzles, ..listing })
    }

    pub async fn save(
        &self,
        clues: &str,
        title: &str,
        credit: &str,
        listed: bool,
    ) -> Result<StoredPuzzle, LibraryError> {
        let clues: Grid = clues.trim().parse().map_err(unreadable)?;
        self.check_and_save(clues.into(), title, credit, listed).await
    }

    pub async fn save_variant(
        &self,
        line: &str,
        title: &str,
        credit: &str,
        listed: bool,
    ) -> Result<StoredPuzzle, LibraryError> {
        // A malformed rule isn't a bad request, but a reason to refuse the puzzle.
        let titled = TitledPuzzle::parse_unfinished(line.trim()).map_err(unreadable)?;
        self.check_and_save(titled, title, credit, listed).await
    }

    async fn check_and_save(
        &self,
        titled: TitledPuzzle,
        title: &str,
        credit: &str,
        listed: bool,
    ) -> Result<StoredPuzzle, LibraryError> {
        let (title, credit) = (Caption::title(title)?, Caption::credit(credit)?);
        // A classic takes microseconds, so it doesn't wait behind slow variants.
        let is_quick = titled.puzzle.classic().is_some();
        let check = move || {
            let began = Instant::now();
            NewPuzzle::check(&titled, title, credit, || began.elapsed() > CHECKING_TIME)
        };
        let puzzle = if is_quick { check() } else { in_turn(check).await? }?;
        let listed = listed && self.publishing == Publishing::On;
        let saved = self.with_rights(self.store.save(&puzzle, self.owner, listed).await?);
        // An earlier save of these clues may have had a longer check since.
        if saved.verdict == Checked::None { Err(Refusal::NoSolution.into()) } else { Ok(saved) }
    }

    pub async fn rename(&self, id: i64, title: &str) -> Result<StoredPuzzle, LibraryError> {
        let title = Caption::title(title)?;
        self.require_own(id).await?;
        self.found(self.store.rename(id, &title, self.owner).await?, id)
    }

    pub async fn set_listed(&self, id: i64, listed: bool) -> Result<StoredPuzzle, LibraryError> {
        let puzzle = self.require_own(id).await?;
        if listed && !puzzle.listed {
            self.check_can_publish(&puzzle).await?;
        }
        self.found(self.store.set_listed(id, listed, self.owner).await?, id)
    }

    async fn check_can_publish(&self, puzzle: &StoredPuzzle) -> Result<(), LibraryError> {
        if self.publishing == Publishing::Off {
            Err(ErrorKind::Forbidden
                .saying("This site doesn't publish visitors' puzzles. Share its link."))
        } else if puzzle.verdict != Checked::Unique {
            Err(ErrorKind::Refused.saying("Not published: only a puzzle with one solution can be."))
        } else if let Some(id) = self.store.listed_copy(&puzzle.clues).await? {
            let name = self.get(id).await?.name();
            Err(ErrorKind::Refused
                .saying(format!("Not published: the library has it already, as “{name}”.")))
        } else {
            Ok(())
        }
    }

    pub async fn device_code(&self, replaces: bool) -> Result<String, LibraryError> {
        Ok(self.store.device_code(self.owner, replaces).await?)
    }

    pub async fn preview_merge(&self, code: &str) -> Result<Merge, LibraryError> {
        let other = self.owner_with_code(code).await?;
        let (here, there) =
            (self.store.count_owned(self.owner).await?, self.store.count_owned(other).await?);
        Ok(Merge { here, there, is_joined: other == self.owner })
    }

    pub async fn merge(&self, code: &str) -> Result<(), LibraryError> {
        Ok(self.store.merge(self.owner, self.owner_with_code(code).await?).await?)
    }

    async fn owner_with_code(&self, code: &str) -> Result<Owner, LibraryError> {
        let message = "No device has that code. It may be mistyped, or have been replaced.";
        self.store.owner_with_code(code).await?.ok_or_else(|| ErrorKind::NotFound.saying(message))
    }

    pub async fn delete(&self, id: i64) -> Result<(), LibraryError> {
        self.require_own(id).await?;
        Ok(self.store.delete(id).await?)
    }

    pub async fn restore(&self, id: i64) -> Result<StoredPuzzle, LibraryError> {
        let message = "It can't be brought back. Only the browser that deleted a puzzle can do that, within an hour.";
        let restored = self.store.restore(id, self.owner).await?;
        Ok(self.with_rights(restored.ok_or_else(|| ErrorKind::NotFound.saying(message))?))
    }

    async fn require_own(&self, id: i64) -> Result<StoredPuzzle, LibraryError> {
        let message = "Only the browser that saved a puzzle can change it.";
        Some(self.get(id).await?)
            .filter(|own| own.mine)
            .ok_or_else(|| ErrorKind::Forbidden.saying(message))
    }
}

/// Waits for one of the [`CHECKERS`], and then does the work on another thread.
async fn in_turn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, LibraryError> {
    let busy = "Not saved: the server is busy checking other puzzles. Try again in a moment.";
    let turn = timeout(WAITING_TIME, CHECKERS.acquire()).await;
    let turn = turn.map_err(|_| ErrorKind::Unavailable.saying(busy))?;
    let done = spawn_blocking(move || {
        // The turn lasts as long as the work does, even if the caller has gone.
        let _turn = turn;
        work()
    });
    done.await.map_err(|_| ErrorKind::Unavailable.saying("The puzzle couldn't be checked."))
}

/// Parses an argument that names one of several choices. An empty one gives `None`.
fn choice<T: FromStr<Err: Display>>(name: &str) -> Result<Option<T>, LibraryError> {
    let unknown = |choices| {
        ErrorKind::BadRequest.saying(format!("That isn't one of the choices: {choices}."))
    };
    (!name.is_empty()).then(|| name.parse().map_err(unknown)).transpose()
}

fn unreadable(cause: impl Display) -> LibraryError {
    ErrorKind::BadRequest.saying(format!("The clues can't be read: {cause}."))
}

fn no_puzzle(id: i64) -> LibraryError {
    ErrorKind::NotFound
        .saying(format!("There is no puzzle {id}. It may have been deleted or taken back."))
}

impl From<Refusal> for LibraryError {
    fn from(refusal: Refusal) -> Self {
        ErrorKind::Refused.saying(format!("Not saved: {refusal}."))
    }
}

impl From<StoreError> for LibraryError {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the database failed");
        ErrorKind::Unavailable.saying(match error {
            StoreError::Locked => "The library is busy, and took nothing. Try again in a moment.",
            StoreError::ReadOnly => "The library is read-only, so nothing can be saved or changed.",
            StoreError::Full => "The library's disk is full or failing, so nothing can be saved.",
            _ => "The library can't take that just now. Try again in a moment.",
        })
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;
    use tokio::time::sleep;

    use super::*;

    #[tokio::test]
    async fn waiting_for_a_turn_is_not_checking() {
        let folder = TempDir::new().unwrap();
        let store = Store::open(&folder.path().join("test.db"), Duration::from_secs(60)).await;
        let visitor = Visitor::new(store.unwrap(), Owner([1; 32]), Publishing::On);
        // It is quick to check, but not so quick that the solver never looks at the clock.
        let clues = TitledPuzzle::from(PuzzleKind::Sized(16).blank().with(0, 1));
        let hasty = NewPuzzle::check(&clues, Caption::default(), Caption::default(), || true);
        assert!(hasty.unwrap().is_unchecked());
        let line = clues.line();
        let save = || visitor.save_variant(&line, "", "", true);

        let every_turn = CHECKERS.acquire_many(CHECKERS.available_permits() as u32).await;
        let slow_saves = async move {
            sleep(CHECKING_TIME).await;
            drop(every_turn);
        };
        let ((), saved) = tokio::join!(biased; slow_saves, save());
        assert_eq!(saved.unwrap().verdict, Checked::Multiple);

        let _every_turn = CHECKERS.acquire_many(CHECKERS.available_permits() as u32).await;
        let busy = save().await.unwrap_err();
        assert!(busy.kind == ErrorKind::Unavailable && busy.message.contains("busy"));
    }
}
