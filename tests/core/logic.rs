use std::collections::HashSet;

use ninefold::sudoku::{
    AnyPuzzle, Random, Symmetry, analysis, classics, engine, generate,
    logic::{
        self, Candidate, Difficulty, Hint, HintRequest, Position, Rating, Solver, Step, Technique,
    },
    variant::Cell,
};

use crate::{
    premises::Facts,
    proofs,
    support::*,
    variant::{checker::Plain, general},
};

#[track_caller]
pub fn assert_true_of(step: &Step, solution: &[u8]) {
    let side = solution.len().isqrt();
    let holds = |one: &Candidate| {
        solution[one.cell.row as usize * side + one.cell.column as usize] == one.digit
    };
    assert!(step.place.iter().all(holds) && !step.eliminate.iter().any(holds), "{step:?}");
    assert!(step.place.len() + step.eliminate.len() > 0, "{step:?}");
}

/// It follows from what it names, in the position before it.
#[track_caller]
pub fn assert_sound(puzzle: impl Into<AnyPuzzle>, position: &Position, step: &Step) {
    let puzzle = puzzle.into();
    let checked = proofs::check(&Facts::of(&puzzle, position), step);
    assert_eq!(checked, Ok(()), "{puzzle} {:?} {step:?}", position.digits());
}

/// The steps, having checked that each is sound and that they solve the puzzle.
pub fn checked_steps(puzzle: impl Into<AnyPuzzle>) -> Vec<Step> {
    let puzzle = puzzle.into();
    checked_steps_of(&puzzle, Solver::new(&puzzle).unwrap())
}

pub fn checked_steps_of(puzzle: impl Into<AnyPuzzle>, solver: Solver) -> Vec<Step> {
    let (puzzle, mut position) = (puzzle.into(), solver.position());
    let steps: Vec<Step> = solver.collect();
    for step in &steps {
        assert_sound(&puzzle, &position, step);
        position.apply(step);
    }
    assert!(Plain::of(&general(&puzzle).to_string()).is_solved_by(position.digits()), "{puzzle}");
    steps.iter().for_each(|step| assert_true_of(step, position.digits()));
    steps
}

#[test]
fn steps_are_true_and_the_hardest_is_the_rating() {
    let (mut random, mut seen) = (Random::new(6), HashSet::new());
    for _ in 0..600 {
        let clues = generate::puzzle(&mut random, 0, Symmetry::None);
        let steps = checked_steps(clues);
        assert_eq!(
            logic::rate(clues).map(|hardest| hardest.rating),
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
        assert_eq!(logic::rate(clues), None);
        let solutions = engine::solutions(&clues, 50);
        for step in
            Solver::new(clues).unwrap().take_while(|step| step.technique != Technique::Trial)
        {
            solutions.iter().for_each(|solution| assert_true_of(&step, &solution.to_numbers()));
        }
    }
}

#[test]
fn beyond_the_techniques_it_says_so_and_goes_on() {
    let monster = classics::ALL[4].clues();
    let difficulty = logic::rate(monster).unwrap();
    assert!(difficulty.is_lower_bound() && difficulty.rating >= Rating::BEYOND);
    assert!(checked_steps(monster).iter().any(|step| step.technique == Technique::Trial));
    assert!(Solver::new(grid(STALLER)).is_none());
}

#[test]
fn nested_chains_finish_every_famous_puzzle() {
    let mut seen = HashSet::new();
    for classic in &classics::ALL {
        let steps = checked_steps_of(classic.clues(), Solver::new(classic.clues()).unwrap().deep());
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
    let (cell, solution) =
        (Cell { row: 0, column: 2 }, analysis::solve(&clues.into()).values.unwrap());
    let hint = |digit, struck: &[Candidate]| {
        let mut request = HintRequest { eliminated: struck.into(), ..HintRequest::new(clues) };
        request.entries[2] = digit;
        logic::hint(&request)
    };
    assert_eq!(hint(1, &[]), Hint::Wrong(vec![cell]));
    assert_eq!(hint(5, &[]), Hint::Wrong(vec![cell]));
    assert_eq!(hint(0, &[Candidate { cell, digit: solution[2] }]), Hint::StruckOut(vec![cell]));
    let Hint::Step(step) = hint(4, &[]) else { panic!("no step") };
    assert_true_of(&step, &solution);
    assert_eq!(
        logic::hint(&HintRequest { entries: solution, ..HintRequest::new(clues) }),
        Hint::Finished
    );
    assert_eq!(logic::hint(&HintRequest::new(grid(STALLER))), Hint::Unsolvable);
}

fn facts_of_escargot(position: &Position) -> Facts {
    Facts::of(&classics::AI_ESCARGOT.clues().into(), position)
}

#[test]
fn the_checker_looks_into_an_inner_proof() {
    let solver = Solver::new(classics::AI_ESCARGOT.clues()).unwrap();
    let (position, step) = solver.example(Technique::NestedChains, true).unwrap();
    let json = serde_json::to_string(&step).unwrap();
    let (outer, inner) = json.split_once("Nested\":").unwrap();
    let spoilt = format!("{outer}Nested\":{}", inner.replacen("\"from\":[0]", "\"from\":[]", 1));
    let refusal =
        proofs::check(&facts_of_escargot(&position), &serde_json::from_str(&spoilt).unwrap())
            .unwrap_err();
    assert!(refusal.starts_with("inside statement"), "{refusal}");
}

#[test]
fn the_checker_refuses_a_proof_that_has_been_tampered_with() {
    let (position, step) = Solver::new(classics::AI_ESCARGOT.clues())
        .unwrap()
        .example(Technique::DynamicPatterns, true)
        .unwrap();
    let json = serde_json::to_string(&step).unwrap();
    let is_accepted = |json: String| {
        proofs::check(&facts_of_escargot(&position), &serde_json::from_str(&json).unwrap()).is_ok()
    };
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
    assert!(proofs::check(&facts_of_escargot(&position), &wrong).is_err());
}
