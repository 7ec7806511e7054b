//! How deep ratings agree with Sudoku Explainer's on the hardest puzzles, and what they cost.
//!
//! `cargo bench --bench hardest -- DATA`, or with the folder in `NINEFOLD_DATA`.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{fs, time::Instant};

use ninefold::sudoku::logic::{self, Rating};

struct Rated {
    /// Ours less theirs, in tenths.
    gap: i32,
    is_finished: bool,
    seconds: f64,
}

fn rate(line: &str) -> Rated {
    let (clues, tenths) = support::rated_deep(line);
    let theirs = Rating(tenths);
    let clock = Instant::now();
    let ours = logic::rate_deep(clues).unwrap();
    let seconds = clock.elapsed().as_secs_f64();
    println!("{clues}  theirs {theirs:>4}  ours {ours}  {seconds:.2} s");
    let gap = i32::from(ours.rating.0) - i32::from(theirs.0);
    Rated { gap, is_finished: !ours.is_lower_bound(), seconds }
}

fn main() {
    let Some(data) = support::data_folder() else { return println!("No data folder: skipped.") };
    let text = fs::read_to_string(data.join("logic/hardest.txt")).unwrap();
    let all: Vec<Rated> = text.lines().map(rate).collect();
    let count = |is_counted: fn(&Rated) -> bool| all.iter().filter(|one| is_counted(one)).count();
    let times = || all.iter().map(|one| one.seconds);
    println!("puzzles                {}", all.len());
    println!("finished without trial {}", count(|one| one.is_finished));
    println!("equal                  {}", count(|one| one.gap == 0));
    println!("within 0.2             {}", count(|one| one.gap.abs() <= 2));
    println!("above, below           {}, {}", count(|one| one.gap > 0), count(|one| one.gap < 0));
    println!("mean                   {:.2} s", times().sum::<f64>() / all.len() as f64);
    println!("slowest                {:.2} s", times().fold(0.0, f64::max));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory            {}", peak.trim());
    }
}
