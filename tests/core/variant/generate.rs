use ninefold::sudoku::{
    Symmetry,
    engine::Verdict,
    variant::generate::{Recipe, RuleSet},
};

use super::answer;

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
        let puzzle = Recipe::new(1, side, kind, Symmetry::default()).unwrap().puzzle(0);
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
        assert!((0..20).all(|number| answer(&recipe.puzzle(number)).verdict == Verdict::Unique));
    }
}

#[test]
fn a_size_that_is_not_made_is_refused_with_those_that_are() {
    let refusal = Recipe::new(1, 12, Some(RuleSet::Killer), Symmetry::default()).err();
    assert_eq!(refusal.unwrap().to_string(), "killers are made in the sizes 4, 6, 8 and 9");
}
