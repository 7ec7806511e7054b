use ninefold::sudoku::{
    Grid, GridError, Random, classics,
    engine::{self, Verdict},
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
    let counts = [0, 3, 4, 100].map(|limit| engine::count(&puzzle(FOUR_SOLUTIONS), limit));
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
