use ninefold::sudoku::{
    PuzzleKind, Symmetry, analysis,
    engine::Verdict,
    logic::{self, Level},
    search::Strategy,
    trace::Trace,
    variant::generate::{Recipe, RuleSet},
};

use super::{answer, checker::Plain};

const MADE: [(usize, Option<RuleSet>); 9] = [
    (4, None),
    (6, None),
    (12, None),
    (16, None),
    (9, Some(RuleSet::Killer)),
    (9, Some(RuleSet::Jigsaw)),
    (9, Some(RuleSet::Diagonal)),
    (6, Some(RuleSet::Killer)),
    (6, Some(RuleSet::Jigsaw)),
];

#[test]
fn each_is_unique_of_its_kind_and_fixed_by_its_seed() {
    let mut lines = String::new();
    for (side, kind) in MADE {
        let puzzle =
            Recipe::new(1, side, kind, Symmetry::default()).unwrap().puzzles().next().unwrap();
        assert_eq!(answer(&puzzle).verdict, Verdict::Unique, "{puzzle}");
        assert_eq!(
            (puzzle.side(), puzzle.rule_names()),
            (side, Vec::from_iter(kind.map(RuleSet::name)))
        );
        lines += &format!("{puzzle}\n");
    }
    assert_eq!(lines, include_str!("../../fixtures/variants-of-seed-1.txt"));
}

#[test]
fn the_smallest_grid_takes_every_kind() {
    for kind in RuleSet::ALL {
        let recipe = Recipe::new(2, 4, Some(kind), Symmetry::default()).unwrap();
        assert!(recipe.puzzles().take(20).all(|puzzle| answer(&puzzle).verdict == Verdict::Unique));
    }
}

#[test]
fn each_kind_is_made_at_each_of_its_levels() {
    for kind in [
        PuzzleKind::Killer,
        PuzzleKind::Jigsaw,
        PuzzleKind::Diagonal,
        PuzzleKind::Sized(6),
        PuzzleKind::Sized(4),
    ] {
        for &level in kind.levels() {
            let puzzle = kind.generate(4, Some(level));
            assert!(kind.describes(&puzzle), "{puzzle}");
            assert_eq!(logic::rate(&puzzle).map(|own| own.rating.level()), Some(level), "{puzzle}");
        }
    }
    let refusal =
        Recipe::new(1, 4, None, Symmetry::default()).unwrap().at_level(Some(Level::Hard)).err();
    assert_eq!(refusal.unwrap().to_string(), "such a 4×4 can only be made easy");
}

#[test]
fn a_jigsaw_has_no_box_and_a_solution_of_its_own() {
    let boxes = Plain::of("sudoku9:").regions();
    for seed in 0..8 {
        let [jigsaw, killer] =
            [PuzzleKind::Jigsaw, PuzzleKind::Killer].map(|kind| kind.generate(seed, None));
        assert!(
            Plain::of(&jigsaw.to_string()).regions().iter().all(|region| !boxes.contains(region))
        );
        let solution = analysis::solve(&jigsaw).values.unwrap();
        assert!(!Plain::of(&format!("sudoku9:{}", ".".repeat(81))).is_solved_by(&solution));
        assert_ne!(Some(solution), analysis::solve(&killer).values);
    }
}

#[test]
fn a_killer_with_no_level_is_like_a_newspapers() {
    for seed in 0..8 {
        let killer = PuzzleKind::Killer.generate(seed, None);
        assert!(logic::rate(&killer).unwrap().rating.level() <= Level::Hard);
        assert!(Trace::record(&killer, Strategy::HIDDEN_SINGLES).unwrap().counts.moves() <= 5_500);
    }
}

#[test]
fn a_size_that_is_not_made_is_refused_with_those_that_are() {
    let refusal = Recipe::new(1, 12, Some(RuleSet::Killer), Symmetry::default()).err();
    assert_eq!(refusal.unwrap().to_string(), "killers are made in the sizes 4, 6, 8 and 9");
}
