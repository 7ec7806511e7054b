//! How long it takes to read each public variant and prove its verdict, and to make new ones.
//!
//! `cargo bench --bench variants -- DATA`, or with the folder in `NINEFOLD_DATA`.
//!
//! With `--is_unique` or `--count_and_candidates`, it times that job on each puzzle of a JSON list
//! on standard input. The browser benchmark of the same name sets those beside wasm and the peer.
//!
//! `cargo bench --bench variants -- --limits` times the most crowded puzzles that the limits allow.

#[path = "../tests/core/variant/crowded.rs"]
mod crowded;
mod jobs;
#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{env, fs, io, time::Instant};

use ninefold::sudoku::{
    Random, Symmetry,
    analysis::SolveJob,
    formats,
    variant::{
        Puzzle, Solver,
        generate::{Recipe, RuleSet},
    },
};
use serde_json::{Value, json};

const TIME_LIMIT_SECONDS: u64 = 60;
/// A puzzle that takes less is timed again, as the peer is, and the better time counts.
const SECOND_RUN_MS: f64 = 1000.0;
const MADE_OF_EACH: u64 = 11;
/// Enough turns for the second searcher to be set up and to take a few.
const TURNS_TIMED: usize = 12;

fn verdict(input: &str) -> &'static str {
    let (clock, record) = (Instant::now(), formats::read(input.as_bytes()).remove(0));
    let mut job = SolveJob::new(&record.puzzle.unwrap());
    let answer = job.run_until(|| clock.elapsed().as_secs() >= TIME_LIMIT_SECONDS);
    answer.map_or("unknown", |answer| answer.verdict.name())
}

fn ms<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (clock, result) = (Instant::now(), work());
    (clock.elapsed().as_secs_f64() * 1000.0, result)
}

fn best_ms<T>(work: impl Fn() -> T) -> (f64, T) {
    let (first, result) = ms(&work);
    (if first < SECOND_RUN_MS { first.min(ms(work).0) } else { first }, result)
}

fn time_each(job: fn(&[u8]) -> usize) {
    let texts: Vec<String> = serde_json::from_reader(io::stdin()).unwrap();
    let times = texts.iter().map(|text| best_ms(|| job(text.as_bytes())));
    println!("{}", Value::from_iter(times.map(|(ms, result)| json!({"ms": ms, "result": result}))));
}

/// For each shape, the largest puzzle of it that is inside the limits.
fn crowded_lines() -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for side in [16, 25] {
        for shape @ (key, length) in crowded::shapes() {
            let parts = crowded::parts(shape, side, &mut Random::new(1));
            let counts: Vec<usize> = (1..=parts.len()).collect();
            let allowed =
                counts.partition_point(|&count| parts[..count].concat().parse::<Puzzle>().is_ok());
            let name = format!("{} {} × {key} of {length}", parts[0], allowed - 1);
            lines.push((name, parts[..allowed].concat()));
        }
    }
    lines
}

fn time_the_limits() {
    let lines = crowded_lines();
    for (name, line) in &lines {
        let (time, svg) = ms(|| {
            ninefold::picture::svg(&ninefold::sudoku::TitledPuzzle::parse_unfinished(line).unwrap())
        });
        println!("{name}: read and drawn in {time:.0} ms, as {} kB", svg.len() / 1000);
    }
    print_peak_memory();
    for (name, line) in &lines {
        let (puzzle, mut clock, mut waits) = (line.parse().unwrap(), Instant::now(), Vec::new());
        Solver::new(&puzzle).run_until(|| {
            waits.push(clock.elapsed());
            clock = Instant::now();
            waits.len() == TURNS_TIMED
        });
        let longest = waits.into_iter().fold(clock.elapsed(), Ord::max);
        println!("{name}: the solver can be stopped within {} ms", longest.as_millis());
    }
    print_peak_memory();
}

fn main() {
    match env::args().nth(1).as_deref() {
        Some("--limits") => time_the_limits(),
        Some("--is_unique") => time_each(jobs::is_unique),
        Some("--count_and_candidates") => time_each(jobs::count_and_candidates),
        _ => time_making_and_verdicts(),
    }
}

fn time_making_and_verdicts() {
    let plain = [4, 6, 12, 16].map(|side| (side, None));
    for (side, kind) in plain.into_iter().chain(RuleSet::ALL.map(|kind| (9, Some(kind)))) {
        let recipe = Recipe::new(1, side, kind, Symmetry::default()).unwrap();
        let mut puzzles = recipe.puzzles();
        let mut times: Vec<f64> = (0..MADE_OF_EACH).map(|_| ms(|| puzzles.next()).0).collect();
        times.sort_by(f64::total_cmp);
        println!(
            "making {side}×{side} {}: median {:.1} ms",
            kind.map_or("plain", RuleSet::name),
            times[times.len() / 2]
        );
    }
    let Some(data) = support::data_folder() else { return println!("No data folder: skipped.") };
    for (number, line) in
        fs::read_to_string(data.join("variants/puzzles.jsonl")).unwrap().lines().enumerate()
    {
        let entry: Value = serde_json::from_str(line).unwrap();
        if entry["supported"] == true {
            let (best, verdict) = best_ms(|| verdict(entry["input"].as_str().unwrap()));
            println!("line {}: {verdict} in {best:.3} ms", number + 1);
        }
    }
    print_peak_memory();
}

fn print_peak_memory() {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory {}", peak.trim());
    }
}
