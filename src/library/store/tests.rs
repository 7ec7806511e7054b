use std::collections::HashSet;

use tempfile::TempDir;

use super::*;
use crate::{
    library::seed::seed,
    sudoku::{Grid, Random, Symmetry, classics, generate, logic::Level},
};

const ALICE: Owner = Owner([1; 32]);
const BOB: Owner = Owner([2; 32]);

async fn open(folder: &TempDir) -> Store {
    Store::open(&folder.path().join("data/test.db")).await.unwrap()
}

async fn save(store: &Store, seed: u64, title: &str, owner: Owner) -> StoredPuzzle {
    let title = Caption::title(title).unwrap();
    let puzzle = NewPuzzle::check(
        generate::puzzle(&mut Random::new(seed), 40, Symmetry::None),
        title,
        Caption::default(),
    )
    .unwrap();
    store.save(&puzzle, owner).await.unwrap()
}

async fn every_page(store: &Store, selection: Selection<'_>) -> Vec<StoredPuzzle> {
    let (mut puzzles, mut after) = (Vec::new(), String::new());
    loop {
        let listing = store.list(&Selection { after: &after, ..selection }, ALICE).await.unwrap();
        puzzles.extend(listing.puzzles);
        match listing.next {
            Some(next) => after = next,
            None => return puzzles,
        }
    }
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
    assert!(first.iter().map(|puzzle| puzzle.clues).collect::<HashSet<_>>().len() >= 1007);
    assert!(first.iter().all(|puzzle| puzzle.verdict == Verdict::Unique && !puzzle.mine));
    for (stored, classic) in first.iter().zip(classics::ALL) {
        let expected = (classic.title, classic.credit, classic.clues());
        assert_eq!((&*stored.title, &*stored.credit, stored.clues), expected);
    }
    assert!(store.remove(first.remove(2).id).await.unwrap());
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
async fn a_search_for_common_words_pages_on_to_the_one_that_has_both() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let puzzle = |seed| {
        let title = if seed == 0 { "red blue" } else { ["red", "blue"][seed as usize % 2] };
        NewPuzzle::check(
            generate::full_grid(&mut Random::new(seed)),
            Caption::cut(title),
            Caption::default(),
        )
    };
    let mut import = store.import().await.unwrap();
    import.offer(&(0..4500).flat_map(puzzle).collect::<Vec<_>>()).await.unwrap();
    assert_eq!(import.commit().await.unwrap(), 4500);
    assert_eq!(search(&store, "blue red").await, ["red blue"]);
}

#[tokio::test]
async fn a_search_is_text_in_any_script() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    let titles =
        ["100% \"fiendish\"", "a_b OR c*", "ΟΔΟΣ Été", "数独", "<b>it's</b>", "No. 9123456"];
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
    ];
    for (q, index) in cases {
        assert_eq!(search(&store, q).await, [titles[index]], "{q}");
    }
    assert_eq!(search(&store, "fiendish\0missing").await, [""; 0]);
}

#[tokio::test]
async fn random_keeps_to_unique_puzzles_not_excepted() {
    let folder = TempDir::new().unwrap();
    let store = open(&folder).await;
    assert_eq!(store.random(7, None, &[], ALICE).await.unwrap(), None);
    let (first, second) = (save(&store, 1, "", ALICE).await, save(&store, 2, "", ALICE).await);
    let sparse = format!("{:0<81}", 1).parse().unwrap();
    let sparse = NewPuzzle::check(sparse, Caption::default(), Caption::default()).unwrap();
    assert_eq!(store.save(&sparse, ALICE).await.unwrap().verdict, Verdict::Multiple);
    for luck in 0..12 {
        assert_eq!(
            store.random(luck, None, &[first.id], ALICE).await.unwrap().as_ref(),
            Some(&second)
        );
    }
}

#[test]
fn refusals() {
    let refusal = |start: &str| {
        let clues: Grid = format!("{start:0<81}").parse().unwrap();
        NewPuzzle::check(clues, Caption::default(), Caption::default()).unwrap_err().to_string()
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
        let listed =
            |order| every_page(&store, Selection { level, search, order, ..Selection::default() });
        if level.is_some() {
            assert_eq!(listed(Order::Newest).await, expected);
            assert_eq!(store.random(5, level, &[], ALICE).await.unwrap().unwrap().level, level);
        }
        expected.sort_by_key(|puzzle| (puzzle.rating, puzzle.id));
        assert_eq!(listed(Order::Easiest).await, expected);
        expected.reverse();
        assert_eq!(listed(Order::Hardest).await, expected);
    }
}
