//! Prints `src/sudoku/practice/rare.txt`: puzzles for the techniques that the generator seldom meets.
//!
//! `cargo run --release --no-default-features --example rare`

use ninefold::sudoku::{
    Grid, Random, Symmetry, generate,
    logic::{Family, Solver, Technique},
    practice::Drill,
};

const SEED: u64 = 1;
/// The first so many puzzles tell the rare techniques from the others.
const SAMPLE: usize = 10_000;
/// A technique is rare if fewer of those need it than this.
const COMMON: usize = 100;
const SEARCHED: usize = 1_000_000;
const KEPT: usize = 8;

fn main() {
    let mut needing = vec![Vec::new(); Technique::ALL.len()];
    let mut rest = puzzles();
    rest.by_ref().take(SAMPLE).for_each(|clues| note(clues, &mut needing));
    let is_rare = |&one: &Technique| {
        one.family() == Family::General
            && Drill::is_possible(one)
            && needing[one as usize].len() < COMMON
    };
    let rare: Vec<Technique> = Technique::ALL.iter().copied().filter(is_rare).collect();
    rest.take(SEARCHED - SAMPLE).for_each(|clues| note(clues, &mut needing));
    for technique in rare {
        let mut kept = needing[technique as usize].clone();
        if kept.is_empty() {
            eprintln!("No puzzle needs {technique}, so these only have it open at some point.");
            let has_it =
                |clues: &Grid| Solver::new(clues).unwrap().familiar().example(technique, false);
            kept.extend(puzzles().filter(|clues| has_it(clues).is_some()).take(KEPT));
        }
        kept.iter().take(KEPT).for_each(|clues| println!("{} {clues}", technique.slug()));
    }
}

fn puzzles() -> impl Iterator<Item = Grid> {
    let mut random = Random::new(SEED);
    std::iter::repeat_with(move || generate::puzzle(&mut random, 0, Symmetry::Rotational))
}

/// Lists the puzzle under each technique that its hints come to.
fn note(clues: Grid, needing: &mut [Vec<Grid>]) {
    let needed: Vec<Technique> =
        Solver::new(clues).unwrap().familiar().map(|step| step.technique).collect();
    if needed.contains(&Technique::Trial) {
        return;
    }
    for technique in Technique::ALL.iter().filter(|one| needed.contains(one)) {
        needing[*technique as usize].push(clues);
    }
}
