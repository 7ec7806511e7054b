//! How our ratings agree with the Sudoku Exchange bank's, by band, and how fast they come.
//!
//! `cargo bench --bench rating -- DATA`, or with the folder in `NINEFOLD_DATA`.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{fs, time::Instant};

use ninefold::sudoku::logic::{self, Rating};

const BANDS: [(u8, u8); 7] = [(10, 44), (45, 54), (55, 64), (65, 75), (76, 84), (85, 99), (10, 99)];

fn main() {
    let Some(data) = support::data_folder() else { return println!("No data folder: skipped.") };
    for file in ["bank/even.txt", "bank/sample.txt"] {
        let rate = |(clues, theirs)| {
            let clock = Instant::now();
            let ours = logic::rate(clues).unwrap().rating.0;
            (theirs, ours.abs_diff(theirs), clock.elapsed().as_secs_f64())
        };
        let text = fs::read_to_string(data.join(file)).unwrap();
        let results: Vec<(u8, u8, f64)> = text.lines().map(support::rated).map(rate).collect();
        println!("{file}\n  band        puzzles   equal  within 0.2  a second");
        for (low, high) in BANDS {
            let band: Vec<_> =
                results.iter().filter(|result| (low..=high).contains(&result.0)).collect();
            let count = band.len() as f64;
            let within =
                |gap| 100.0 * band.iter().filter(|result| result.1 <= gap).count() as f64 / count;
            let speed = count / band.iter().map(|result| result.2).sum::<f64>();
            println!(
                "  {} to {}  {count:7}  {:5.1}%  {:9.1}%  {speed:8.0}",
                Rating(low),
                Rating(high),
                within(0),
                within(2)
            );
        }
    }
}
