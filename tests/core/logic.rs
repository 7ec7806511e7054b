use std::collections::HashSet;

use ninefold::sudoku::{
    Cell, Digit, Grid, Random, Symmetry, classics, engine, generate,
    logic::{self, Candidate, Difficulty, Hint, Position, Rating, Solver, Step, Technique},
};

use crate::{proofs, support::*};

#[track_caller]
fn assert_true_of(step: &Step, solution: &Grid) {
    let holds = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    assert!(step.place.iter().all(holds) && !step.eliminate.iter().any(holds), "{step:?}");
    assert!(step.place.len() + step.eliminate.len() > 0, "{step:?}");
}

/// It is true, and its proof, if it has one, holds in the position before it.
#[track_caller]
pub fn assert_sound(position: &Position, step: &Step, solution: &Grid) {
    assert_true_of(step, solution);
    assert_eq!(proofs::check(position, step), Ok(()), "{} {step:?}", position.grid());
}

/// The steps, having checked that each is sound and that they fill the grid.
pub fn checked_steps(clues: &Grid) -> Vec<Step> {
    checked_steps_of(Solver::new(clues).unwrap())
}

pub fn checked_steps_of(mut solver: Solver) -> Vec<Step> {
    let clues = *solver.position().grid();
    let solution = engine::solve(&clues).solution.unwrap();
    let mut position = solver.position().clone();
    let steps: Vec<Step> = solver.by_ref().collect();
    for step in &steps {
        assert_sound(&position, step, &solution);
        position.apply(step);
    }
    assert!(solves(solver.position().grid(), &clues));
    steps
}

#[test]
fn steps_are_true_and_the_hardest_is_the_rating() {
    let (mut random, mut seen) = (Random::new(6), HashSet::new());
    for _ in 0..600 {
        let clues = generate::puzzle(&mut random, 0, Symmetry::None);
        let steps = checked_steps(&clues);
        assert_eq!(
            logic::rate(&clues).map(|hardest| hardest.rating),
            steps.iter().map(|step| step.rating).max()
        );
        seen.extend(steps.iter().map(|step| step.technique.name()));
    }
    assert!(seen.len() > 30, "{seen:?}");
}

#[test]
fn with_several_solutions_no_step_loses_one() {
    let mut random = Random::new(7);
    for _ in 0..100 {
        let clues = generate::puzzle(&mut random, 0, Symmetry::None);
        let clues = clues.with(random.shuffled(clues.filled())[0], None);
        assert_eq!(logic::rate(&clues), None);
        let solutions = engine::solutions(&clues, 50);
        for step in
            Solver::new(&clues).unwrap().take_while(|step| step.technique != Technique::Trial)
        {
            solutions.iter().for_each(|solution| assert_true_of(&step, solution));
        }
    }
}

#[test]
fn beyond_the_techniques_it_says_so_and_goes_on() {
    let monster = classics::ALL[4].clues();
    let difficulty = logic::rate(&monster).unwrap();
    assert!(difficulty.is_lower_bound() && difficulty.rating >= Rating::BEYOND);
    assert!(checked_steps(&monster).iter().any(|step| step.technique == Technique::Trial));
    assert!(Solver::new(&grid(STALLER)).is_none());
}

#[test]
fn nested_chains_finish_every_famous_puzzle() {
    let mut seen = HashSet::new();
    for classic in &classics::ALL {
        let steps = checked_steps_of(Solver::new(&classic.clues()).unwrap().deep());
        let difficulty = Difficulty::of(&steps);
        assert!(!difficulty.is_lower_bound(), "{}", classic.title);
        seen.extend(steps.iter().map(|step| step.technique.name()));
    }
    let nested = [Technique::NestedChains, Technique::NestedCases, Technique::NestedDynamic];
    assert!(nested.iter().all(|technique| seen.contains(technique.name())), "{seen:?}");
}

#[test]
fn a_hint_names_a_slip_before_any_step() {
    let clues = classics::WIKIPEDIA.clues();
    let (cell, solution) = (Cell::at(0, 2).unwrap(), engine::solve(&clues).solution.unwrap());
    let hint = |digit, struck: &[Candidate]| {
        logic::hint(&clues, &Grid::EMPTY.with(cell, Digit::new(digit)), struck)
    };
    assert_eq!(hint(1, &[]), Hint::Wrong(cell.into()));
    assert_eq!(hint(5, &[]), Hint::Wrong(cell.into()));
    assert_eq!(
        hint(0, &[Candidate { cell, digit: solution[cell].unwrap() }]),
        Hint::StruckOut(cell.into())
    );
    let Hint::Step(step) = hint(4, &[]) else { panic!("no step") };
    assert_true_of(&step, &solution);
    assert_eq!(logic::hint(&clues, &solution, &[]), Hint::Finished);
    assert_eq!(logic::hint(&grid(STALLER), &Grid::EMPTY, &[]), Hint::Unsolvable);
}

#[test]
fn the_checker_looks_into_an_inner_proof() {
    let solver = Solver::new(&classics::AI_ESCARGOT.clues()).unwrap();
    let (position, step) = solver.example(Technique::NestedChains, true).unwrap();
    let json = serde_json::to_string(&step).unwrap();
    let (outer, inner) = json.split_once("Nested\":").unwrap();
    let spoilt = format!("{outer}Nested\":{}", inner.replacen("\"from\":[0]", "\"from\":[]", 1));
    let refusal = proofs::check(&position, &serde_json::from_str(&spoilt).unwrap()).unwrap_err();
    assert!(refusal.starts_with("inside statement"), "{refusal}");
}

#[test]
fn the_checker_refuses_a_proof_that_has_been_tampered_with() {
    let (position, step) = Solver::new(&classics::AI_ESCARGOT.clues())
        .unwrap()
        .example(Technique::DynamicPatterns, true)
        .unwrap();
    let json = serde_json::to_string(&step).unwrap();
    let is_accepted =
        |json: String| proofs::check(&position, &serde_json::from_str(&json).unwrap()).is_ok();
    assert!(is_accepted(json.clone()));
    for (at, list) in json.match_indices("\"from\":[") {
        let (before, rest) = json.split_at(at + list.len());
        let without_first =
            rest.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(',');
        assert_eq!(
            is_accepted(format!("{before}{without_first}")),
            rest == without_first,
            "{before}"
        );
    }
    let mut wrong = step.clone();
    wrong.place.append(&mut wrong.eliminate);
    assert!(proofs::check(&position, &wrong).is_err());
}
