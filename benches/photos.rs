//! How many whole boards are read rightly from real pictures, none of which the network has seen.
//!
//! `cargo bench --bench photos -- DATA`, or with the folder in `NINEFOLD_DATA`.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{fs, path::Path, time::Instant};

use ninefold::{
    sudoku::{
        Cell, Grid,
        engine::{self, Verdict},
    },
    vision::{self, Photo, Scan},
};
use support::{Pictured, pictured};

const KINDS: [&str; 3] = ["photo", "screenshot", "handwritten-mixed"];

struct Trial {
    truth: Pictured,
    scan: Option<Scan>,
    milliseconds: f64,
}

impl Trial {
    fn run(data: &Path, truth: Pictured) -> Self {
        let photo =
            Photo::decode(&fs::read(data.join("photos").join(&truth.file)).unwrap()).unwrap();
        let clock = Instant::now();
        let scan = vision::scan(&photo);
        let trial = Self { truth, scan, milliseconds: clock.elapsed().as_secs_f64() * 1e3 };
        if !trial.is_right() {
            let wrong = Cell::all().filter(|&cell| trial.clues()[cell] != trial.truth.clues[cell]);
            println!("{}: {} cells are wrong", trial.truth.file, wrong.count());
        }
        trial
    }

    fn clues(&self) -> Grid {
        self.scan.as_ref().map_or(Grid::EMPTY, |scan| scan.board.clues)
    }

    fn is_right(&self) -> bool {
        self.clues() == self.truth.clues
    }

    fn unsure(&self) -> usize {
        self.scan.as_ref().map_or(0, |scan| scan.board.unsure.len())
    }

    fn is_silently_wrong(&self) -> bool {
        !self.is_right()
            && self.unsure() == 0
            && engine::solve(&self.clues()).verdict == Verdict::Unique
    }

    /// For each cell that a person filled in, whether its digit was read.
    fn entries(&self) -> impl Iterator<Item = bool> {
        let (Pictured { clues, visible, .. }, scan) = (&self.truth, &self.scan);
        let is_read =
            |cell| scan.as_ref().is_some_and(|scan| scan.board.entries[cell] == visible[cell]);
        (visible.filled() - clues.filled()).map(is_read)
    }

    /// For each cell, the probability of its likeliest clue or lack of one, and whether that is right.
    fn beliefs(&self) -> impl Iterator<Item = (f32, bool)> {
        let odds = self.scan.iter().flat_map(|scan| &scan.odds);
        odds.zip(Cell::all()).map(|(odds, cell)| {
            let none = 1.0 - odds.of_a_clue();
            let best = odds.clue.into_iter().fold(none, f32::max);
            (best, best == self.truth.clues[cell].map_or(none, |digit| odds.clue[digit.index()]))
        })
    }
}

fn share(answers: impl Iterator<Item = bool>) -> String {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    format!("{yes} of {all}")
}

fn main() {
    let Some(data) = support::data_folder() else { return println!("No data folder: skipped.") };
    let trials: Vec<Trial> =
        pictured(&data).into_iter().map(|truth| Trial::run(&data, truth)).collect();
    for kind in KINDS {
        let own = || trials.iter().filter(|trial| trial.truth.kind == kind);
        println!(
            "{kind}: {} right, {} with no cell marked, {:.1} marked on average, {} entries read",
            share(own().map(Trial::is_right)),
            share(own().map(|trial| trial.unsure() == 0)),
            own().map(Trial::unsure).sum::<usize>() as f64 / own().count() as f64,
            share(own().flat_map(Trial::entries)),
        );
    }
    println!("silently wrong: {}", share(trials.iter().map(Trial::is_silently_wrong)));
    for band in [0.0..0.7, 0.7..0.9, 0.9..0.99, 0.99..f32::MAX] {
        let beliefs =
            trials.iter().flat_map(Trial::beliefs).filter(|(belief, _)| band.contains(belief));
        println!(
            "cells believed from {}: {} right",
            band.start,
            share(beliefs.map(|(_, is_right)| is_right))
        );
    }
    let mut times: Vec<f64> = trials.iter().map(|trial| trial.milliseconds).collect();
    times.sort_by(f64::total_cmp);
    println!("median {:.0} ms, slowest {:.0} ms", times[times.len() / 2], times[times.len() - 1]);
}
