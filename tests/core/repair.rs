use std::collections::HashSet;

use ninefold::sudoku::{
    AnyPuzzle, Cell, Digit, Grid, Random, Symmetry, classics,
    engine::{self, Verdict},
    generate,
    repair::{self, Edit, Part},
    solutions::{COUNT_LIMIT, Solutions},
};

use crate::support::*;

/// Every single edit that gives one solution, found by trying them all.
fn mended(clues: &Grid) -> HashSet<Grid> {
    let mut edited = Vec::new();
    for cell in Cell::all() {
        edited.extend(Digit::all().map(Some).chain([None]).map(|digit| clues.with(cell, digit)));
        let beside = Cell::all()
            .filter(|to| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column()) == 1);
        edited.extend(
            beside
                .filter(|&to| clues[to].is_none())
                .map(|to| clues.with(cell, None).with(to, clues[cell])),
        );
    }
    edited.into_iter().filter(|grid| engine::solve(grid).verdict == Verdict::Unique).collect()
}

#[test]
fn every_repair_is_listed_once() {
    let mut random = Random::new(4);
    for _ in 0..40 {
        let clues = generate::puzzle(&mut random, 24, Symmetry::Rotational);
        let cell = random.shuffled(clues.filled())[0];
        let typed = clues.with(cell, Digit::new(random.below(12) as u8));
        let repairs = repair::diagnose(typed).repairs;
        let is_unique = engine::solve(&typed).verdict == Verdict::Unique;
        let expected = if is_unique { HashSet::new() } else { mended(&typed) };
        assert_eq!(repairs.len(), expected.len(), "{typed}");
        assert_eq!(
            repairs
                .iter()
                .map(|repair| repair.apply(typed).classic().unwrap())
                .collect::<HashSet<_>>(),
            expected
        );
    }
}

#[test]
fn a_shifted_clue_is_moved_back_first() {
    let clues = classics::WIKIPEDIA.clues();
    let [from, to] = [4, 5].map(|column| Cell::at(0, column).unwrap());
    let typed = clues.with(from, None).with(to, clues[from]);
    let diagnosis = repair::diagnose(typed);
    assert_eq!(
        (diagnosis.repairs[0].cell, diagnosis.repairs[0].edit),
        (to.index(), Edit::Move(from.index()))
    );
    assert!(
        diagnosis.suspects()[0]
            .sentence(&typed.into())
            .starts_with("Check r1c6: with its 7 in r1c5")
    );
}

#[test]
fn a_conflict_has_no_solution_and_no_spare_clue() {
    let clues = grid(STALLER);
    let diagnosis = repair::diagnose(clues);
    assert_eq!(diagnosis.repairs, []);
    let core = Grid::from_fn(|cell| {
        clues[cell].filter(|_| diagnosis.conflict.contains(&Part::Clue(cell.index())))
    });
    assert_eq!(engine::solve(&core).verdict, Verdict::None);
    assert!(core.filled().all(|cell| engine::solve(&core.with(cell, None)).solution.is_some()));
}

#[test]
fn several_solutions_are_counted_compared_and_stepped_through() {
    let clues = grid(FOUR_SOLUTIONS);
    let solutions = Solutions::of(&clues.into());
    let all: Vec<Grid> = solutions
        .iter()
        .map(|digits| Grid::from_fn(|cell| Digit::new(digits[cell.index()])))
        .collect();
    assert!(all.iter().all(|solution| solves(solution, &clues)));
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 4);
    let differing = Cell::all().filter(|&cell| all.iter().any(|other| other[cell] != all[0][cell]));
    assert!(solutions.differing().eq(differing.map(Cell::index)));

    let solutions = Solutions::of(&grid(&format!("{:0<81}", 12_345_678)).into());
    assert_eq!((solutions.count(), solutions.differing().count()), (COUNT_LIMIT, 72));
}

#[test]
fn the_suspects_that_are_not_shown_are_named_or_counted() {
    let eight_rows = &classics::WIKIPEDIA.clues().to_string()[..72];
    let puzzle = AnyPuzzle::from(grid(&format!("{eight_rows:0<81}")));
    let diagnosis = repair::diagnose(&puzzle);
    let cells: Vec<_> = diagnosis.suspects().iter().map(|one| one.part.name(&puzzle)).collect();
    assert_eq!(cells.len(), 16);
    let first_twelve = format!("Less likely: {} and 4 more.", cells[..12].join(", "));
    assert_eq!(diagnosis.less_likely(&puzzle, 0), Some(first_twelve));
    assert_eq!(diagnosis.less_likely(&puzzle, 15), Some(format!("Less likely: {}.", cells[15])));
    assert_eq!(
        (diagnosis.less_likely(&puzzle, 16), diagnosis.less_likely(&puzzle, 17)),
        (None, None)
    );
}
