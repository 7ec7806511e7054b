//! Counts and true candidates, against every filling of the grid.

use std::collections::BTreeSet;

use super::{checker::Plain, parsed, random};
use crate::support::sparse;
use ninefold::sudoku::{
    AnyPuzzle, Digits, Random,
    solutions::{COUNT_LIMIT, CountJob, Solutions},
};

/// Gives the count. At every turn on the way, nothing false is proved and nothing true ruled out.
fn checked_count(line: &str, fillings: &[Vec<u8>]) -> usize {
    let plain = Plain::of(line);
    let all: BTreeSet<&[u8]> =
        fillings.iter().filter(|grid| plain.obeys_rules(grid)).map(Vec::as_slice).collect();
    let of_cell = |cell: usize| all.iter().map(|grid| grid[cell]).collect::<Digits>();
    let expected: Vec<Digits> = (0..plain.clues.len()).map(of_cell).collect();
    let mut job = CountJob::new(&parsed(line).into());
    loop {
        let known = job.run_until(|| true);
        for ((&proved, possible), &truth) in
            known.candidates().iter().zip(known.possible()).zip(&expected)
        {
            assert!(truth.covers(proved) && possible.covers(truth), "{line}");
        }
        if known.is_complete() {
            let found: BTreeSet<&[u8]> = known.iter().collect();
            assert_eq!(
                (known.count(), found.len()),
                (all.len().min(COUNT_LIMIT), known.count()),
                "{line}"
            );
            assert!(found.is_subset(&all) && known.candidates() == expected, "{line}");
            return all.len();
        }
    }
}

#[test]
fn mixes_have_the_solutions_and_the_candidates_that_brute_force_finds() {
    let random = &mut Random::new(3);
    let count = |line: String| checked_count(&line, &Plain::of(&line).fillings());
    let counts: BTreeSet<usize> = (0..400).map(|_| count(random::mix(random))).collect();
    assert!(counts.len() > 10, "{counts:?}");
}

#[test]
fn past_the_limit_the_candidates_are_still_those_of_brute_force() {
    let blank = format!("sudoku5:{}", ".".repeat(25));
    let fillings = Plain::of(&blank).fillings();
    for rules in [
        "/thermo:r1c1r2c2r3c3",
        "/whisper:3:r1c1r1c2r2c2",
        "/arrow:r1c1r2c2r2c3",
        "/renban:r1c1r1c2r1c3r1c4",
        "/killer:6:r1c1r1c2r1c3",
        "/between:r1c1r1c2r1c3/odd:r1c2",
        "/black:r1c1r1c2/even:r2c1",
    ] {
        let count = checked_count(&format!("{blank}{rules}"), &fillings);
        assert!(count > COUNT_LIMIT, "{rules}: {count}");
    }
}

#[test]
fn both_engines_give_a_classic_the_same_count_and_candidates() {
    let random = &mut Random::new(5);
    for clues in (0..40).map(|_| AnyPuzzle::from(sparse(random))) {
        // A cage of one cell with no sum asks nothing, but makes it a variant.
        let variant = parsed(&format!("sudoku9:{clues}/killer:r1c1")).into();
        let [one, other] = [&clues, &variant].map(Solutions::of);
        assert_eq!((one.count(), one.candidates()), (other.count(), other.candidates()), "{clues}");
    }
}

#[test]
fn a_count_that_is_stopped_claims_only_what_it_knows() {
    let mut job = CountJob::new(&parsed("sudoku6:/thermo:r1c1r1c2").into());
    let early = job.run_until(|| true).to_string();
    assert!(early.starts_with("at least 64 solutions, which differ in at least"), "{early}");
    assert_eq!(
        job.run_until(|| false).to_string(),
        "at least 10,000 solutions, which differ in 36 cells"
    );
}
