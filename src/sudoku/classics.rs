//! Famous puzzles, with their credits.

use super::{Grid, TitledPuzzle};

pub struct FamousPuzzle {
    pub title: &'static str,
    pub credit: &'static str,
    clues: &'static str,
}

impl FamousPuzzle {
    pub fn clues(&self) -> Grid {
        self.clues.parse().expect("every famous puzzle is 81 cells")
    }
}

impl From<&FamousPuzzle> for TitledPuzzle {
    fn from(famous: &FamousPuzzle) -> Self {
        Self { title: famous.title.into(), credit: famous.credit.into(), ..famous.clues().into() }
    }
}

pub const WIKIPEDIA: FamousPuzzle = FamousPuzzle {
    title: "Wikipedia example",
    credit: "Wikipedia, \"Sudoku\"",
    clues: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
};

pub const ANTI_BACKTRACKING: FamousPuzzle = FamousPuzzle {
    title: "Anti-backtracking",
    credit: "Wikipedia, \"Sudoku solving algorithms\"",
    clues: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
};

pub const AI_ESCARGOT: FamousPuzzle = FamousPuzzle {
    title: "AI Escargot",
    credit: "Arto Inkala, 2006",
    clues: "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
};

pub const ALL: [FamousPuzzle; 7] = [
    WIKIPEDIA,
    ANTI_BACKTRACKING,
    AI_ESCARGOT,
    FamousPuzzle {
        title: "Inkala 2012",
        credit: "Arto Inkala, 2012",
        clues: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    },
    FamousPuzzle {
        title: "Easter Monster",
        credit: "JPF, 2007",
        clues: "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    },
    FamousPuzzle {
        title: "Golden Nugget",
        credit: "tarek, 2007",
        clues: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    },
    FamousPuzzle {
        title: "Platinum Blonde",
        credit: "Enjoy Sudoku forum",
        clues: ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...",
    },
];
