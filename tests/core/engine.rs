use std::collections::HashSet;

use ninefold::sudoku::{
    Cell, Digit, Grid, GridError, Random, classics,
    engine::{self, Answer, InstructionSet, Verdict},
};

use crate::support::*;

const CLASHING: &str =
    ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..";

#[track_caller]
pub fn check(clues: &Grid, expected: Verdict) {
    let answer = engine::solve(clues);
    assert_eq!(answer.verdict, expected, "{clues}");
    match answer.solution {
        Some(solution) => assert!(solves(&solution, clues), "{clues}"),
        None => assert!(matches!(expected, Verdict::None | Verdict::Clash), "{clues}"),
    }
}

/// All instruction sets give the same answers, with the scalar solver's verdicts and true solutions.
pub fn check_every_path(grids: &[Grid]) -> Vec<Answer> {
    let answers = engine::solve_all(grids);
    assert!(answers.len() == grids.len());
    for set in InstructionSet::available() {
        assert!(set.solve_all(grids) == answers, "{set:?}");
        for (clues, answer) in grids.iter().zip(&answers) {
            assert_eq!(set.solve(clues), *answer, "{set:?} {clues}");
        }
    }
    for clues in grids {
        check(clues, engine::solve_scalar(clues).verdict);
    }
    answers
}

#[test]
fn every_path_agrees_on_mixed_batches_of_any_size() {
    let (mut random, mut seen) = (Random::new(2), [0; 4]);
    for size in (0..=33).chain([127, 128, 129, 255, 256, 257, 5000]) {
        let mut pick = |_| match random.below(40) {
            0 => disguised(&grid(STALLER), &mut random),
            1 => disguised(&classics::AI_ESCARGOT.clues(), &mut random),
            2..8 => sparse(&mut random).with(Cell::FIRST, Digit::new(1)),
            8..20 => sparse(&mut random),
            _ => *random_puzzle(random.bits(), 25 + random.below(57)),
        };
        let grids: Vec<Grid> = (0..size).map(&mut pick).collect();
        check_every_path(&grids).iter().for_each(|answer| seen[answer.verdict as usize] += 1);
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn every_path_lists_the_same_solutions_in_the_same_order() {
    let mut random = Random::new(3);
    for clues in (0..200).map(|_| sparse(&mut random)).chain([Grid::EMPTY]) {
        let expected = engine::solutions(&clues, 50);
        assert!(expected.iter().all(|solution| solves(solution, &clues)), "{clues}");
        assert_eq!(expected.iter().collect::<HashSet<_>>().len(), expected.len(), "{clues}");
        for set in InstructionSet::available() {
            assert!(set.solutions(&clues, 50) == expected, "{set:?} {clues}");
        }
    }
}

#[test]
fn inputs_that_fool_other_solvers() {
    let multiple = [
        ".....6....59.....82....8....45........3........6..3.54...325..6..................",
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
        FOUR_SOLUTIONS,
    ];
    for clues in multiple {
        check(&grid(clues), Verdict::Multiple);
    }
    check(&grid(STALLER), Verdict::None);
    check(&grid(CLASHING), Verdict::Clash);
    check(&Grid::EMPTY, Verdict::Multiple);
}

#[test]
fn classics_and_their_solutions_are_unique() {
    for classic in classics::ALL {
        check(&classic.clues(), Verdict::Unique);
        check(&engine::solve(&classic.clues()).solution.unwrap(), Verdict::Unique);
    }
}

#[test]
fn every_disguise_of_the_staller_has_no_solution() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        check(&disguised(&grid(STALLER), &mut random), Verdict::None);
    }
}

#[test]
fn counting_stops_at_the_limit() {
    let counts =
        [0, 3, 4, 100].map(|limit| engine::solutions(&puzzle(FOUR_SOLUTIONS), limit).len());
    assert_eq!(counts, [0, 3, 4, 4]);
}

#[test]
fn clashes_are_named() {
    let clues = grid(CLASHING);
    let cells: Vec<String> = clues.clashing_cells().map(|cell| cell.to_string()).collect();
    assert_eq!(cells, ["r1c2", "r1c3", "r5c2"]);
    assert_eq!(
        clues.describe_clashes(),
        "r1c2 and r1c3 are both 9 in row 1; r1c2 and r5c2 are both 9 in column 2"
    );
}

#[test]
fn text_that_is_not_81_cells_is_refused() {
    assert_eq!(STALLER[1..].parse::<Grid>(), Err(GridError::Length(80)));
    assert_eq!(format!("{STALLER}1").parse::<Grid>(), Err(GridError::Length(82)));
    assert_eq!("12é".parse::<Grid>(), Err(GridError::Character { position: 3, found: 'é' }));
}
