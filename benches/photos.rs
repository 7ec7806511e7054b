//! How many whole puzzles are read rightly from pictures, none of which the networks have seen.
//!
//! `cargo bench --bench photos -- DATA`, or with the folder in `NINEFOLD_DATA`. `NINEFOLD_PICTURES`
//! may name one more folder, such as one that `training/solo_pictures.py` has filled.

#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{collections::BTreeSet, env, fs, path::Path, time::Instant};

use ninefold::{
    sudoku::{analysis, engine::Verdict},
    vision::{self, Photo, Scan},
};
use support::{Pictured, is_same_puzzle, pictured};

struct Trial {
    truth: Pictured,
    scan: Option<Scan>,
    milliseconds: f64,
}

impl Trial {
    fn run(truth: Pictured) -> Self {
        let photo = Photo::decode(&fs::read(&truth.file).unwrap()).unwrap();
        let clock = Instant::now();
        let scan = vision::scan(&photo).ok();
        let trial = Self { truth, scan, milliseconds: clock.elapsed().as_secs_f64() * 1e3 };
        if !trial.is_right() {
            println!("  wrong: {}", trial.truth.file.display());
        }
        trial
    }

    fn is_right(&self) -> bool {
        self.scan
            .as_ref()
            .is_some_and(|scan| is_same_puzzle(&scan.board.puzzle, &self.truth.puzzle))
    }

    fn unsure(&self) -> usize {
        self.scan.as_ref().map_or(0, |scan| scan.board.unsure().len())
    }

    fn is_silently_wrong(&self) -> bool {
        let is_unique =
            |scan: &Scan| analysis::solve(&scan.board.puzzle).verdict == Verdict::Unique;
        !self.is_right() && self.unsure() == 0 && self.scan.as_ref().is_some_and(is_unique)
    }

    fn is_of_the_wrong_kind(&self) -> bool {
        let mut puzzles = self.scan.iter().map(|scan| &scan.board.puzzle);
        let truth = &self.truth.puzzle;
        puzzles.any(|own| (own.side(), own.rule_names()) != (truth.side(), truth.rule_names()))
    }

    /// For each cell that a person filled in, whether its digit was read.
    fn entries(&self) -> impl Iterator<Item = bool> {
        let is_read = |(cell, digit): &(usize, u8)| {
            self.scan.as_ref().is_some_and(|scan| scan.board.entries.get(*cell) == Some(digit))
        };
        self.truth.entries.iter().map(is_read)
    }

    /// For each cell, the probability of its likeliest clue or lack of one, and whether that is right.
    fn beliefs(&self) -> impl Iterator<Item = (f32, bool)> {
        let odds = self.scan.iter().flat_map(|scan| &scan.odds);
        odds.zip(self.truth.puzzle.clues()).map(|(odds, clue)| {
            let best = odds.clue.into_iter().fold(odds.of_clue(0), f32::max);
            (best, best == odds.of_clue(clue))
        })
    }
}

fn share(answers: impl Iterator<Item = bool>) -> String {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + u32::from(answer), all + 1));
    format!("{yes} of {all}")
}

fn report(folder: &Path) {
    println!("{}", folder.display());
    let trials: Vec<Trial> = pictured(folder).into_iter().map(Trial::run).collect();
    for kind in trials.iter().map(|trial| &trial.truth.kind).collect::<BTreeSet<_>>() {
        let own = || trials.iter().filter(|trial| trial.truth.kind == *kind);
        println!(
            "  {kind}: {} right, {} with no cell marked, {:.1} marked on average, {} entries read",
            share(own().map(Trial::is_right)),
            share(own().map(|trial| trial.unsure() == 0)),
            own().map(Trial::unsure).sum::<usize>() as f64 / own().count() as f64,
            share(own().flat_map(Trial::entries)),
        );
    }
    println!("  silently wrong: {}", share(trials.iter().map(Trial::is_silently_wrong)));
    println!("  of the wrong kind: {}", share(trials.iter().map(Trial::is_of_the_wrong_kind)));
    for band in [0.0..0.7, 0.7..0.9, 0.9..0.99, 0.99..f32::MAX] {
        let beliefs =
            trials.iter().flat_map(Trial::beliefs).filter(|(belief, _)| band.contains(belief));
        let right = share(beliefs.map(|(_, is_right)| is_right));
        println!("  cells believed from {}: {right} right", band.start);
    }
    let mut times: Vec<f64> = trials.iter().map(|trial| trial.milliseconds).collect();
    times.sort_by(f64::total_cmp);
    println!("  median {:.0} ms, slowest {:.0} ms", times[times.len() / 2], times[times.len() - 1]);
}

fn main() {
    let Some(data) = support::data_folder() else { return println!("No data folder: skipped.") };
    let more = env::var_os("NINEFOLD_PICTURES").map(Into::into);
    [data.join("photos"), data.join("pictures")]
        .into_iter()
        .chain(more)
        .for_each(|own| report(&own));
}
