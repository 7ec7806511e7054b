//! How far the techniques get on published killers, jigsaws and other variants, and how fast.
//!
//! `cargo bench --bench graded -- DATA`, or with the folder in `NINEFOLD_DATA`.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use ninefold::sudoku::{
    AnyPuzzle, analysis, formats,
    logic::{Difficulty, Rating, Solver},
};

/// A variant that takes longer than this to rate counts as unfinished. It is the commands' limit.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const LARGEST_VARIANT: usize = 9;

struct Rated {
    /// `None` if it needs trial and error, or the time ran out.
    rating: Option<Rating>,
    has_chain: bool,
    milliseconds: f64,
}

fn rate(puzzle: &AnyPuzzle, is_deep: bool) -> Rated {
    let (clock, mut has_chain) = (Instant::now(), false);
    let mut solver = Solver::for_rating(puzzle, is_deep);
    let steps = solver.by_ref().inspect(|step| has_chain |= step.proof.is_some());
    let hardest = Difficulty::of(steps.take_while(|_| clock.elapsed() < TIME_LIMIT));
    let is_finished = !Solver::position(&solver).digits().contains(&0);
    let milliseconds = clock.elapsed().as_secs_f64() * 1000.0;
    Rated { rating: is_finished.then_some(hardest.rating), has_chain, milliseconds }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn report(name: &str, all: &[Rated]) {
    let finished = || all.iter().filter(|one| one.rating.is_some());
    println!(
        "{name:32}{:8}{:10}{:10}{:15.1}{:11.1}",
        all.len(),
        finished().count(),
        finished().filter(|one| !one.has_chain).count(),
        median(all.iter().filter_map(|one| one.rating).map(f64::from)),
        median(all.iter().map(|one| one.milliseconds)),
    );
}

fn report_graded(data: &Path) {
    let mut groups: BTreeMap<String, Vec<Rated>> = BTreeMap::new();
    for (group, puzzle) in support::graded(data) {
        let clock = Instant::now();
        std::hint::black_box(analysis::solve(&puzzle));
        let rated = rate(&puzzle, false);
        let milliseconds = clock.elapsed().as_secs_f64() * 1000.0;
        groups.entry(group).or_default().push(Rated { milliseconds, ..rated });
    }
    groups.iter().for_each(|(name, all)| report(name, all));
}

/// The public variants up to 9×9 that have one solution, and no rule that can't be read.
fn small_unique_variants(data: &Path) -> Vec<AnyPuzzle> {
    let text = fs::read_to_string(data.join("variants/puzzles.jsonl")).unwrap();
    let entries = text.lines().flat_map(serde_json::from_str::<serde_json::Value>);
    let unique = entries.filter(|entry| entry["supported"] == true && entry["verdict"] == "unique");
    let puzzles = unique.map(|entry| {
        formats::read(entry["input"].as_str().unwrap().as_bytes()).remove(0).puzzle.unwrap()
    });
    puzzles.filter(|puzzle| puzzle.side() <= LARGEST_VARIANT).collect()
}

fn main() {
    let Some(data) = support::data_folder() else { return println!("No data folder: skipped.") };
    println!("{:32} puzzles  no trial  no chain  median rating  median ms", "");
    report_graded(&data);
    let variants = small_unique_variants(&data);
    let rated: Vec<Rated> = variants.iter().map(|puzzle| rate(puzzle, false)).collect();
    report("variants", &rated);
    let again = |(puzzle, earlier): (&AnyPuzzle, Rated)| {
        if earlier.rating.is_some() { earlier } else { rate(puzzle, true) }
    };
    report(
        "variants, with nested chains",
        &variants.iter().zip(rated).map(again).collect::<Vec<_>>(),
    );
}
