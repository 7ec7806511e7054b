//! Prints `src/sudoku/practice/rare.txt`: puzzles for the techniques that the generator seldom meets.
//!
//! `cargo run --release --no-default-features --example rare`

use ninefold::sudoku::{
    Grid, Random, Symmetry, generate,
    logic::{Solver, Technique},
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
    rest.by_ref().take(SAMPLE).for_each(|clues| note(clues, true, &mut needing));
    let is_rare =
        |&one: &Technique| Drill::is_possible(one) && needing[one as usize].len() < COMMON;
    let rare: Vec<Technique> = Technique::ALL.iter().copied().filter(is_rare).collect();
    for clues in rest.take(SEARCHED - SAMPLE) {
        let is_short = |one: &Technique| !one.is_on_scale() && needing[*one as usize].len() < KEPT;
        note(clues, rare.iter().any(is_short), &mut needing);
    }
    for technique in rare {
        let mut kept = needing[technique as usize].clone();
        if kept.is_empty() {
            eprintln!("No puzzle needs {technique}, so these only have it open at some point.");
            let has_it = |clues: &Grid| Solver::new(clues).unwrap().example(technique, false);
            kept.extend(puzzles().filter(|clues| has_it(clues).is_some()).take(KEPT));
        }
        kept.iter().take(KEPT).for_each(|clues| println!("{} {clues}", technique.slug()));
    }
}

fn puzzles() -> impl Iterator<Item = Grid> {
    let mut random = Random::new(SEED);
    std::iter::repeat_with(move || generate::puzzle(&mut random, 0, Symmetry::Rotational))
}

/// Lists the puzzle under each technique that it needs, in the order that the technique belongs to.
fn note(clues: Grid, with_familiar: bool, needing: &mut [Vec<Grid>]) {
    let solver = Solver::new(&clues).unwrap();
    let mut needed: Vec<Technique> = solver.clone().map(|step| step.technique).collect();
    if needed.contains(&Technique::Trial) {
        return;
    } else if with_familiar {
        needed
            .extend(solver.familiar().map(|step| step.technique).filter(|one| !one.is_on_scale()));
    }
    for technique in Technique::ALL.iter().filter(|one| needed.contains(one)) {
        needing[*technique as usize].push(clues);
    }
}
