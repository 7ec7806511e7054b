use std::collections::BTreeSet;

use super::{answer, checker::Plain, parsed, random};
use crate::support::{STALLER, grid, sparse};
use ninefold::sudoku::{
    Random, classics,
    engine::{self, Verdict},
    variant::{Puzzle, Solver},
};

/// Gives the verdict, once it agrees with a count of every filling.
fn counted(line: &str) -> &'static str {
    let plain = Plain::of(line);
    let count = plain.fillings().iter().filter(|grid| plain.obeys_rules(grid)).take(2).count();
    let verdict = answer(&parsed(line)).verdict;
    assert_eq!(verdict, [Verdict::None, Verdict::Unique, Verdict::Multiple][count], "{line}");
    verdict.name()
}

#[test]
fn each_rule_gets_the_verdict_of_a_brute_force_count() {
    for (seed, key) in (0..).zip(random::KEYS) {
        let random = &mut Random::new(seed);
        let verdicts: BTreeSet<_> =
            (0..40).map(|_| counted(&random::line(&[key], random))).collect();
        assert!(verdicts.len() > 1, "{key} always gives {verdicts:?}");
    }
}

#[test]
fn mixes_get_the_verdict_of_a_brute_force_count() {
    let random = &mut Random::new(1);
    let verdicts: BTreeSet<_> = (0..600).map(|_| counted(&random::mix(random))).collect();
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn a_plain_grid_gets_the_classic_engines_verdict() {
    let random = &mut Random::new(2);
    let hard = [grid(STALLER), classics::AI_ESCARGOT.clues()];
    for clues in (0..300).map(|_| sparse(random)).chain(hard) {
        let puzzle = super::general(&clues.into());
        assert_eq!(answer(&puzzle).verdict, engine::solve(&clues).verdict, "{clues}");
    }
}

#[test]
fn an_empty_grid_of_each_size_has_several_solutions() {
    for side in 4..=25 {
        assert_eq!(answer(&parsed(&format!("sudoku{side}:"))).verdict, Verdict::Multiple, "{side}");
    }
}

#[test]
fn only_a_digit_twice_in_a_unit_is_a_clash() {
    assert_eq!(answer(&parsed("sudoku4:1..1............")).verdict, Verdict::Clash);
    assert_eq!(answer(&parsed("sudoku4:1..............1/falling")).verdict, Verdict::None);
}

#[test]
fn a_solver_that_is_stopped_gives_no_verdict_and_goes_on_later() {
    let puzzle = parsed("sudoku16:/non-consecutive");
    let mut solver = Solver::new(&puzzle);
    assert_eq!(solver.run_until(|| true), None);
    let resumed = std::iter::repeat_with(|| solver.run_until(|| true)).flatten().next();
    assert_eq!(resumed, Some(answer(&puzzle)));
}

#[test]
fn a_malformed_rule_is_named() {
    for (rest, cause) in [
        ("/killer:7:r1c1r1c7", "the cage of 7 at r1c1 has r1c7, which is off the 6×6 grid"),
        ("/killer:seven:r1c1", "the cage has \"seven\" for a number"),
        ("/regions:111112111222333444333444555666555666", "cells"),
        ("/white:r1c1", "the white dot at r1c1 has 1 cell, and needs 2"),
        ("/quadruple:7:r1c1r1c2r2c1r2c2", "lists 7, and the digits are 1 to 6"),
        ("/sandwich:5:r1c1r1c2", "isn't a whole row or column"),
        ("/zipper:r1c1r1c2", "(zipper), and Ninefold doesn't have that rule"),
    ] {
        let error = format!("sudoku6:{rest}").parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{rest}: {error}");
    }
    assert!("sudoku26:".parse::<Puzzle>().unwrap_err().to_string().contains("from 4 to 25"));
}
