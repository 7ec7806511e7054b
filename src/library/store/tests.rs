use std::{collections::HashSet, fs, time::Duration};

use tempfile::TempDir;

use super::{list::PAGE_SIZE, *};
use crate::{
    library::{
        KindFilter,
        catalogue::{Cursor, GradeFilter, Order},
        seed::seed,
    },
    sudoku::{
        Grid, PuzzleKind, Random, Symmetry, classics, generate,
        logic::{Difficulty, Level},
    },
};

const ALICE: Owner = Owner([1; 32]);
const BOB: Owner = Owner([2; 32]);

async fn open(folder: &TempDir) -> Store {
    Store::open(&folder.path().join("data/test.db"), Duration::from_secs(60)).await.unwrap()
}

fn checked(clues: Grid, title: Caption) -> Result<NewPuzzle, Refusal> {
    NewPuzzle::check(&clues.into(), title, Caption::default(), || false)
}

async fn save(store: &Store, seed: u64, title: &str, owner: Owner) -> StoredPuzzle {
    let title = Caption::title(title).unwrap();
    let puzzle =
        checked(generate::puzzle(&mut Random::new(seed), 40, Symmetry::None), title).unwrap();
    store.save(&puzzle, owner, true).await.unwrap()
}

/// Checks on the way that the pages are full, count truly, and lead back as they led on.
async fn every_page(store: &Store, selection: Selection<'_>) -> Vec<StoredPuzzle> {
    let page = async |after: &str| {
        let after = Cursor::parse(after, selection.order);
        store.list(Selection { after, ..selection }, ALICE).await.unwrap()
    };
    let (mut puzzles, mut listing) = (Vec::new(), page("").await);
    assert_eq!(listing.previous, None);
    loop {
        assert_eq!(listing.before, puzzles.len());
        puzzles.extend(listing.puzzles.clone());
        let Some(next) = &listing.next else { break };
        let next = page(next).await;
        assert!(listing.puzzles.len() == PAGE_SIZE && !next.puzzles.is_empty());
        assert_eq!(page(next.previous.as_ref().unwrap()).await, listing);
        listing = next;
    }
    assert_eq!(listing.total, puzzles.len());
    puzzles
}

/// Full grids, each with the title and the rating in tenths that `card` gives for its number.
async fn import(store: &Store, count: u64, card: impl Fn(u64) -> (&'static str, u8)) {
    let puzzle = |seed| {
        let ((title, tenths), clues) = (card(seed), generate::full_grid(&mut Random::new(seed)));
        let mut puzzle = checked(clues, Caption::cut(title)).unwrap();
        puzzle.difficulty = Some(Difficulty { rating: Rating(tenths), ..Difficulty::default() });
        puzzle
    };
    let mut import = store.import().await.unwrap();
    import.offer(&(0..count).map(puzzle).collect::<Vec<_>>()).await.unwrap();
    assert_eq!(import.commit().await.unwrap(), count);
}

async fn search(store: &Store, q: &str) -> Vec<String> {
    let found = every_page(store, Selection { search: q, ..Selection::default() }).await;
    found.into_iter().map(|puzzle| puzzle.title).collect()
}

#[tokio::test]
async fn a_restart_adds_no_duplicates_and_brings_nothing_back() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    seed(&store).await.unwrap();
    let mut first = every_page(&store, Selection::default()).await;
    assert!(first.iter().map(|puzzle| &puzzle.clues).collect::<HashSet<_>>().len() >= 1007);
    assert!(first.iter().all(|puzzle| puzzle.verdict == Checked::Unique && !puzzle.mine));
    for (stored, famous) in first.iter().zip(classics::ALL) {
        let expected = (famous.title, famous.credit, famous.clues().to_string());
        assert_eq!((&*stored.title, &*stored.credit, stored.clues.clone()), expected);
    }
    assert!(store.remove(&[first.remove(2).id].into()).await.unwrap().is_empty());
    store.close().await;

    let store = open(&folder).await;
    seed(&store).await.unwrap();
    assert_eq!(every_page(&store, Selection::default()).await, first);
}

#[tokio::test]
async fn each_owner_keeps_one_copy_and_changes_only_their_own() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let untitled = save(&store, 1, "", ALICE).await;
    let titled = save(&store, 1, "Monday", ALICE).await;
    assert_eq!((titled.id, &*titled.title), (untitled.id, "Monday"));
    assert_eq!(save(&store, 1, "Tuesday", ALICE).await, titled);
    assert_ne!(save(&store, 1, "Monday", BOB).await.id, titled.id);

    let friday = Caption::title("Friday").unwrap();
    assert_eq!(store.rename(titled.id, &friday, BOB).await.unwrap(), None);
    let renamed = store.rename(titled.id, &friday, ALICE).await.unwrap().unwrap();
    assert_eq!(
        every_page(&store, Selection { mine: true, ..Selection::default() }).await,
        [renamed]
    );
    assert_eq!(search(&store, "day").await, ["Monday", "Friday"]);
}

#[tokio::test]
async fn a_search_for_common_words_finds_the_oldest_in_any_order() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let card =
        |seed| if seed == 0 { ("red blue", 90) } else { (["red", "blue"][seed as usize % 2], 12) };
    import(&store, 12_000, card).await;
    for (search, order) in
        [("blue red", Order::Newest), ("blue red", Order::Easiest), ("red", Order::Hardest)]
    {
        let listing =
            store.list(Selection { search, order, ..Selection::default() }, ALICE).await.unwrap();
        assert_eq!(listing.puzzles[0].title, "red blue");
        assert_eq!(listing.total, if search == "red" { 6000 } else { 1 });
    }
}

#[tokio::test]
async fn every_match_is_as_likely_as_any_other() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    import(&store, 3000, |seed| ("", if !(20..2990).contains(&seed) { 42 } else { 12 })).await;
    for id in 3..13 {
        store.remove(&[id].into()).await.unwrap();
    }
    let mut drawn = HashSet::new();
    for roll in 100..120 {
        drawn.insert(
            store
                .random(roll, &KindFilter::Classic, GradeFilter::At(Level::Hard), &[], ALICE)
                .await
                .unwrap()
                .unwrap()
                .id,
        );
    }
    assert_eq!(drawn, (1..3).chain(13..21).chain(2991..3001).collect());
}

#[tokio::test]
async fn a_delete_is_undone_by_its_owner_alone_and_not_for_ever() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let saved = save(&store, 1, "Monday", ALICE).await;
    store.delete(saved.id).await.unwrap();
    assert_eq!(store.restore(saved.id, BOB).await.unwrap(), None);
    assert_eq!(search(&store, "monday").await, [""; 0]);
    store.forget_deleted().await.unwrap();
    for _ in 0..2 {
        assert_eq!(store.restore(saved.id, ALICE).await.unwrap().as_ref(), Some(&saved));
    }
    assert_eq!(search(&store, "monday").await, ["Monday"]);

    store.delete(saved.id).await.unwrap();
    sqlx::query("UPDATE deleted SET deleted_at = deleted_at - 3601")
        .execute(&store.writer)
        .await
        .unwrap();
    store.forget_deleted().await.unwrap();
    assert_eq!(store.restore(saved.id, ALICE).await.unwrap(), None);
}

#[tokio::test]
async fn undoing_a_delete_keeps_both_puzzles_if_the_clues_were_saved_again() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let old = save(&store, 1, "Monday", ALICE).await;
    store.delete(old.id).await.unwrap();
    let new = save(&store, 1, "Tuesday", ALICE).await;
    assert_eq!(store.restore(old.id, ALICE).await.unwrap().as_ref(), Some(&old));
    for (title, expected) in [("Monday", &old), ("Tuesday", &new), ("", &new)] {
        assert_eq!(&save(&store, 1, title, ALICE).await, expected);
    }
    assert_eq!(every_page(&store, Selection::default()).await, [new, old]);
}

#[tokio::test]
async fn saving_an_unchecked_puzzle_again_stores_the_verdict_that_was_found() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let clues = "sudoku4:1.2..........3.1".parse().unwrap();
    let checked = || NewPuzzle::check(&clues, Caption::default(), Caption::default(), || false);
    let mut unchecked = checked().unwrap();
    unchecked.is_unique = None;
    let first = store.save(&unchecked, ALICE, true).await.unwrap();
    let settled = StoredPuzzle { verdict: Checked::Unique, ..first };
    assert_eq!(store.save(&checked().unwrap(), ALICE, true).await.unwrap(), settled);
    assert_eq!(store.save(&unchecked, ALICE, true).await.unwrap(), settled);
}

#[tokio::test]
async fn a_write_that_runs_out_of_patience_says_so() {
    let folder = TempDir::new().unwrap();
    let other = open(&folder).await;
    let hasty =
        Store::open(&folder.path().join("data/test.db"), Duration::from_secs(1)).await.unwrap();
    let _lock = other.begin().await.unwrap();
    assert!(matches!(hasty.remove(&[1].into()).await, Err(StoreError::Locked)));
}

#[tokio::test]
async fn closing_folds_the_log_in_though_another_process_has_the_file_open() {
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (store, _other) = (open(&folder).await, open(&folder).await);
    save(&store, 1, "Monday", ALICE).await;
    store.close().await;
    assert_eq!(fs::metadata(folder.path().join("data/test.db-wal")).unwrap().len(), 0);
    fs::create_dir(elsewhere.path().join("data")).unwrap();
    fs::copy(folder.path().join("data/test.db"), elsewhere.path().join("data/test.db")).unwrap();
    assert_eq!(search(&open(&elsewhere).await, "").await, ["Monday"]);
}

#[tokio::test]
async fn a_search_is_text_in_any_script() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let titles = [
        "100% \"fiendish\"",
        "a_b OR c*",
        "ΟΔΟΣ Été",
        "数独",
        "<b>it's</b>",
        "No. 9123456",
        "Mom’s Café",
        "İstanbul",
        "Łódź Straße",
        "",
        "ガイド",
    ];
    for (seed, title) in (0..).zip(titles) {
        save(&store, seed, title, ALICE).await;
    }
    let cases = [
        ("%", 0),
        ("\"FIEND", 0),
        ("_", 1),
        ("c* OR", 1),
        ("οδος éTÉ", 2),
        ("独", 3),
        ("'s<", 4),
        ("12345", 5),
        ("9123456", 5),
        ("cafe", 6),
        ("CAFE\u{301}", 6),
        ("mom's", 6),
        ("\"moms, cafe\"", 6),
        ("puzzle #10", 9),
        ("istanbul", 7),
        ("lodz strasse", 8),
        ("Puzzle 10", 9),
        ("ｶﾞｲ", 10),
    ];
    for (q, index) in cases {
        assert_eq!(search(&store, q).await, [titles[index]], "{q}");
    }
    let first = store.get(1, ALICE).await.unwrap().unwrap();
    assert_eq!(search(&store, &first.clues.replace('0', ".")).await, [first.title]);
    assert_eq!(search(&store, "fiendish\0missing").await, [""; 0]);
}

#[tokio::test]
async fn random_keeps_to_unique_puzzles_not_excepted() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    assert_eq!(
        store.random(7, &KindFilter::Classic, GradeFilter::Unique, &[], ALICE).await.unwrap(),
        None
    );
    let (first, second) = (save(&store, 1, "", ALICE).await, save(&store, 2, "", ALICE).await);
    let sparse = format!("{:0<81}", 1).parse().unwrap();
    let sparse = checked(sparse, Caption::default()).unwrap();
    assert_eq!(store.save(&sparse, ALICE, true).await.unwrap().verdict, Checked::Multiple);
    for roll in 0..12 {
        assert_eq!(
            store
                .random(roll, &KindFilter::Classic, GradeFilter::Unique, &[first.id], ALICE)
                .await
                .unwrap()
                .as_ref(),
            Some(&second)
        );
    }
}

#[test]
fn refusals() {
    let refusal = |start: &str| {
        let clues: Grid = format!("{start:0<81}").parse().unwrap();
        checked(clues, Caption::default()).unwrap_err().to_string()
    };
    assert_eq!(refusal(""), "the grid is empty");
    assert_eq!(refusal("11"), "the clues clash: r1c1 and r1c2 are both 1 in row 1");
    assert_eq!(refusal("123456780000000009"), "the puzzle has no solution, so check its clues");
    assert_eq!(Caption::title(&"é".repeat(101)).unwrap_err(), Refusal::LongTitle(101));
    assert_eq!(Caption::title(" one\r\ntwo\u{1b}").unwrap().0, "one  two");
}

#[tokio::test]
async fn levels_and_orders_page_through_everything_once() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    seed(&store).await.unwrap();
    let all = every_page(&store, Selection::default()).await;
    for order in [Order::Easiest, Order::Hardest] {
        let sorted = every_page(&store, Selection { order, ..Selection::default() }).await;
        assert_eq!((sorted.len(), sorted.last().unwrap().rating), (all.len(), None));
    }
    let shelf = every_page(&store, Selection { famous: true, ..Selection::default() }).await;
    assert_eq!(shelf, all[..classics::ALL.len()]);
    for (level, search) in
        Level::ALL.map(Some).into_iter().chain([None]).zip(["", "", "7", "no. 1", "", ""])
    {
        let matches = |puzzle: &&StoredPuzzle| {
            let has_words =
                search.split_whitespace().all(|word| puzzle.title.to_lowercase().contains(word));
            puzzle.level.is_some() && level.is_none_or(|_| puzzle.level == level) && has_words
        };
        let mut expected: Vec<StoredPuzzle> = all.iter().filter(matches).cloned().collect();
        assert!(expected.len() >= if search.is_empty() { 100 } else { 25 });
        let graded = level.map_or(GradeFilter::Rated, GradeFilter::At);
        let listed =
            |order| every_page(&store, Selection { graded, search, order, ..Selection::default() });
        if level.is_some() {
            assert_eq!(listed(Order::Newest).await, expected);
            assert_eq!(
                store
                    .random(5, &KindFilter::Classic, graded, &[], ALICE)
                    .await
                    .unwrap()
                    .unwrap()
                    .level,
                level
            );
        }
        expected.sort_by_key(|puzzle| (puzzle.rating, puzzle.id));
        assert_eq!(listed(Order::Easiest).await, expected);
        expected.reverse();
        assert_eq!(listed(Order::Hardest).await, expected);
    }
}

#[test]
fn each_built_in_variant_has_one_solution_and_each_kind_has_twenty_and_every_level() {
    let all = crate::library::seed::titled_variants();
    for (titled, _) in &all {
        let checked =
            NewPuzzle::check(titled, Caption::default(), Caption::default(), || false).unwrap();
        assert_eq!(checked.is_unique, Some(true), "{}", titled.title);
        assert!(include_str!("../variants.jsonl").contains(&format!("\"{}\"", checked.line)));
    }
    for named in &PuzzleKind::ALL[1..] {
        let kind: KindFilter = named.name().parse().unwrap();
        assert!(
            all.iter().filter(|(titled, _)| kind.has(&titled.puzzle)).count() >= 20,
            "{named:?}"
        );
        for &level in named.levels() {
            let is_at_level = |own: &Difficulty| own.rating.level() == level;
            let found = all.iter().any(|(titled, own)| {
                kind.has(&titled.puzzle) && own.as_ref().is_some_and(is_at_level)
            });
            assert!(found, "{named:?} {level}");
        }
    }
}
