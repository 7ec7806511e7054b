use ninefold::sudoku::{Cell, engine::Verdict, generate};

use crate::engine::check;

#[test]
fn generated_puzzles_are_unique_symmetric_and_repeatable() {
    for seed in 0..20 {
        let clues = generate::puzzle(seed, 24);
        check(&clues, Verdict::Unique);
        assert!(Cell::all().all(|cell| clues[cell].is_some() == clues[cell.opposite()].is_some()));
        assert_eq!(clues, generate::puzzle(seed, 24));
        assert_ne!(clues, generate::puzzle(seed + 1, 24));
    }
}
