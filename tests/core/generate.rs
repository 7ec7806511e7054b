use ninefold::sudoku::{
    Cell, Symmetry,
    engine::Verdict,
    generate::Recipe,
    logic::{self, Level},
};

use crate::engine::check;

#[test]
fn puzzles_are_unique_and_of_the_level_and_symmetry_asked_for() {
    for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
        for level in Level::ALL {
            let recipe = Recipe { seed, level: Some(level), symmetry };
            let (clues, difficulty) = (0..).find_map(|number| recipe.attempt(number)).unwrap();
            check(&clues, Verdict::Unique);
            assert_eq!((logic::rate(&clues), difficulty.rating.level()), (Some(difficulty), level));
            assert!(
                Cell::all()
                    .all(|cell| clues[cell].is_some() == clues[symmetry.image(cell)].is_some())
            );
        }
    }
}
