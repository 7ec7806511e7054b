//! How fast the canonical form comes, on the 17-clue puzzles and on the grids that tie the most.
//!
//! `cargo bench --bench canon -- DATA`, or with the folder in `NINEFOLD_DATA`.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{fs, hint::black_box, time::Instant};

use ninefold::sudoku::{Grid, Random, canon::canonical, formats, generate};

fn main() {
    let mut random = Random::new(1);
    let full: Vec<Grid> = (0..200).map(|_| generate::full_grid(&mut random)).collect();
    let sparse: Vec<Grid> = (0..10_000).map(|_| support::sparse(&mut random)).collect();
    println!("grids            a second   slowest");
    report("full", &full);
    report("sparse", &sparse);
    report("patterned", &support::patterned());
    let Some(data) = support::data_folder() else {
        return println!("No data folder: the sets are skipped.");
    };
    for set in ["17clue", "hardest11plus", "kaggle10k"] {
        let records = formats::read(&fs::read(data.join(format!("sets/{set}.txt"))).unwrap());
        let grids = formats::Record::grids(&records);
        report(
            set,
            &grids.iter().map(|grid| support::disguised(grid, &mut random)).collect::<Vec<_>>(),
        );
    }
}

/// Each grid's time is the least of three.
fn report(name: &str, grids: &[Grid]) {
    let once = |grid: &Grid| {
        let clock = Instant::now();
        black_box(canonical(black_box(grid)));
        clock.elapsed().as_secs_f64()
    };
    let times: Vec<f64> =
        grids.iter().map(|grid| once(grid).min(once(grid)).min(once(grid))).collect();
    let (rate, slowest) =
        (times.len() as f64 / times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
    println!("{name:14} {rate:10.0} {:6.2} ms", slowest * 1000.0);
}
