//! The techniques on other sizes and rules.

use std::collections::HashSet;

use ninefold::sudoku::{
    AnyPuzzle, PuzzleKind, Random, analysis,
    engine::Verdict,
    logic::{
        self, Difficulty, Family, Hint, HintRequest, Level, Position, Question, Ratings, Solver,
        Step, Technique,
    },
};

use super::random;
use crate::{
    logic::{assert_sound, checked_steps, checked_steps_of},
    premises::Facts,
};

fn first_step(line: &str, technique: Technique) -> Step {
    let puzzle: AnyPuzzle = line.parse().unwrap();
    let open = logic::available(&puzzle, false, &Position::of(&puzzle));
    open.into_iter().find(|step| step.technique == technique).unwrap_or_else(|| panic!("{line}"))
}

#[test]
fn each_step_follows_from_its_premises_in_random_mixes_of_every_rule() {
    let (random, mut seen) = (&mut Random::new(25), HashSet::new());
    let mut lines: Vec<String> = (0..250).map(|_| random::mix(random)).collect();
    lines
        .extend(random::KEYS.iter().flat_map(|key| [(); 3].map(|()| random::line(&[key], random))));
    for puzzle in lines.iter().map(|line| line.parse::<AnyPuzzle>().unwrap()) {
        let Some(solver) = Solver::new(&puzzle) else { continue };
        let position = solver.position();
        for step in logic::available(&puzzle, false, &position).iter().step_by(5) {
            assert_sound(&puzzle, &position, step);
        }
        seen.extend(checked_steps_of(&puzzle, solver).iter().map(|step| step.technique.name()));
    }
    for technique in [
        Technique::OneRule,
        Technique::CageCombinations,
        Technique::RuleChain,
        Technique::Intersection,
    ] {
        assert!(seen.contains(technique.name()), "{technique}: {seen:?}");
    }
}

#[test]
fn each_step_follows_in_generated_puzzles_and_the_hardest_is_the_rating() {
    let mut seen = HashSet::new();
    for kind in [PuzzleKind::Killer, PuzzleKind::Jigsaw, PuzzleKind::Diagonal, PuzzleKind::Sized(8)]
    {
        for (seed, level) in
            [1, 2].into_iter().flat_map(|seed| Level::ALL.map(|level| (seed, level)))
        {
            let puzzle = kind.generate(seed, Some(level));
            let steps = checked_steps(&puzzle);
            assert_eq!(Difficulty::of(&steps).rating.level(), level, "{puzzle}");
            seen.extend(steps.iter().map(|step| step.technique.name()));
        }
    }
    let wanted =
        Technique::ALL.iter().filter(|own| matches!(own.family(), Family::Killer | Family::Jigsaw));
    let missing: Vec<_> = wanted.filter(|technique| !seen.contains(technique.name())).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_large_grid_is_explained_too() {
    let steps = checked_steps(PuzzleKind::Sized(12).generate(1, Some(Level::Hard)));
    assert!(steps.iter().any(|step| step.text.contains("c12")));
    assert_eq!(Difficulty::of(&steps).rating.level(), Level::Hard);
}

#[test]
fn the_checker_refuses_a_step_that_lacks_a_premise() {
    let puzzle = PuzzleKind::Killer.generate(1, Some(Level::Hard));
    for technique in [Technique::RuleOf45, Technique::CageCombinations, Technique::HiddenSingle] {
        let (position, mut step) = Solver::new(&puzzle).unwrap().example(technique, true).unwrap();
        let facts = Facts::of(&puzzle, &position);
        assert_eq!(facts.check(&step), Ok(()));
        step.uses.remove(0);
        assert!(facts.check(&step).is_err(), "{step:?}");
    }
}

#[test]
fn each_rule_words_its_own_step() {
    use Technique::*;
    #[rustfmt::skip]
    let cases = [
        ("/killer:4:r1c1r1c2", CageCombinations, "The cage of 4 at r1c1 must be 1+3. So r1c1 and r1c2 can only be 1 or 3."),
        ("/killer:10:r1c1r1c2r1c3r1c4/killer:26:r1c5r1c6r1c7r1c8", RuleOf45, "Row 1 totals 45. The cages inside it total 10+26 = 36. That leaves 45 − 36 = 9 for r1c9. So r1c9 is 9."),
        ("/thermo:r1c1r1c2", OneRule, "The digits on the thermometer at r1c1 rise from its bulb, and each of its 2 cells must leave room for the rest. So r1c1 can't be 9, and r1c2 can't be 1."),
        ("/arrow:r1c1r1c2r1c3r1c4", OneRule, "The digits along the arrow at r1c1 add up to its circle. r1c2, r1c3 and r1c4 add up to at least 6, which leaves at least 6 for r1c1. So r1c1 can only be 6 to 9."),
        ("/whisper:5:r1c1r1c2", OneRule, "Neighbours on the whisper line at r1c1 differ by at least 5. No digit goes with 5 in that way. So r1c1 and r1c2 can't be 5."),
    ];
    for (rules, technique, text) in cases {
        assert_eq!(first_step(&format!("sudoku9:{rules}"), technique).text, text);
    }
}

#[test]
fn a_step_names_the_units_and_rules_that_it_rests_on() {
    let line = "sudoku9:/killer:10:r1c1r1c2r1c3r1c4/killer:26:r1c5r1c6r1c7r1c8";
    let names =
        line.parse::<AnyPuzzle>().unwrap().names_of(&first_step(line, Technique::RuleOf45).uses);
    assert_eq!(names, ["row 1", "the cage of 10 at r1c1", "the cage of 26 at r1c5"]);
}

#[test]
fn uniqueness_is_not_relied_on_where_a_cage_could_tell_two_digits_apart() {
    for seed in 0..6 {
        let steps = Solver::new(PuzzleKind::Killer.generate(seed, Some(Level::Extreme))).unwrap();
        let relies = |step: Step| {
            matches!(
                step.technique,
                Technique::UniqueRectangle | Technique::UniqueLoop | Technique::Bug
            )
        };
        assert!(!steps.into_iter().any(relies));
    }
}

#[test]
fn hints_alone_finish_a_killer_and_each_elimination_leads_to_a_digit() {
    let puzzle = PuzzleKind::Killer.generate(3, Some(Level::Medium));
    let (mut request, mut taken) = (HintRequest::new(&puzzle), 0);
    while let Hint::Step(step) = logic::hint(&request) {
        assert!(step.proof.is_none() && step.technique != Technique::Trial);
        request.eliminated.extend(&step.eliminate);
        step.place.iter().for_each(|one| {
            request.entries[(one.cell.row * 9 + one.cell.column) as usize] = one.digit
        });
        taken += 1;
    }
    assert_eq!(Some(puzzle.clues_over(&request.entries)), analysis::solve(&puzzle).values);
    assert!(taken < Solver::for_rating(&puzzle, false).count(), "{taken}");
}

#[test]
fn why_not_gives_a_cages_own_reason() {
    let puzzle: AnyPuzzle = PuzzleKind::Killer.generate(3, Some(Level::Medium));
    let position = Position::of(&puzzle);
    let open = logic::available(&puzzle, true, &position);
    let step = open
        .iter()
        .find(|step| step.technique == Technique::CageCombinations && step.place.is_empty())
        .unwrap();
    let request =
        HintRequest { question: Question::WhyNot(step.eliminate[0]), ..HintRequest::new(&puzzle) };
    let Hint::Because(because) = logic::hint(&request) else { panic!() };
    assert!(
        because.eliminate.contains(&step.eliminate[0]) && because.text.contains("cage"),
        "{because:?}"
    );
}

#[test]
fn a_rating_that_is_stopped_is_a_lower_bound() {
    let puzzle = PuzzleKind::Killer.generate(3, Some(Level::Medium));
    assert_eq!(analysis::solve(&puzzle).verdict, Verdict::Unique);
    let stopped = Ratings::of_unique(&puzzle, false, || true).hardest;
    assert!(stopped.is_lower_bound() && stopped.technique != Some(Technique::Trial));
    assert!(stopped.rating < logic::rate(&puzzle).unwrap().rating);
}
