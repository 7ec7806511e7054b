//! Well-known puzzles, with their credits.

use super::{
    Grid, TitledPuzzle,
    logic::{Difficulty, Rating, Technique},
};

pub struct Classic {
    pub title: &'static str,
    pub credit: &'static str,
    clues: &'static str,
    /// What a deep solver finds, for those that need one. A test holds that.
    deep: Option<(Rating, Technique)>,
}

impl Classic {
    pub fn clues(&self) -> Grid {
        self.clues.parse().expect("every classic is 81 cells")
    }
}

impl From<&Classic> for TitledPuzzle {
    fn from(famous: &Classic) -> Self {
        Self { title: famous.title.into(), credit: famous.credit.into(), ..famous.clues().into() }
    }
}

/// The rating of a classic that needs nested chains, without the wait for them.
pub(crate) fn deep_rating(clues: &Grid) -> Option<Difficulty> {
    let (rating, technique) = ALL.iter().find(|classic| classic.clues() == *clues)?.deep?;
    Some(Difficulty { rating, technique: Some(technique) })
}

pub const WIKIPEDIA: Classic = Classic {
    title: "Wikipedia example",
    credit: "Wikipedia, \"Sudoku\"",
    clues: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    deep: None,
};

pub const ANTI_BACKTRACKING: Classic = Classic {
    title: "Anti-backtracking",
    credit: "Wikipedia, \"Sudoku solving algorithms\"",
    clues: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    deep: None,
};

pub const AI_ESCARGOT: Classic = Classic {
    title: "AI Escargot",
    credit: "Arto Inkala, 2006",
    clues: "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    deep: Some((Rating(106), Technique::NestedChains)),
};

pub const ALL: [Classic; 7] = [
    WIKIPEDIA,
    ANTI_BACKTRACKING,
    AI_ESCARGOT,
    Classic {
        title: "Inkala 2012",
        credit: "Arto Inkala, 2012",
        clues: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        deep: Some((Rating(108), Technique::NestedChains)),
    },
    Classic {
        title: "Easter Monster",
        credit: "JPF, 2007",
        clues: "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        deep: Some((Rating(116), Technique::NestedCases)),
    },
    Classic {
        title: "Golden Nugget",
        credit: "tarek, 2007",
        clues: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
        deep: Some((Rating(119), Technique::NestedDynamic)),
    },
    Classic {
        title: "Platinum Blonde",
        credit: "Enjoy Sudoku forum",
        clues: ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...",
        deep: Some((Rating(106), Technique::NestedChains)),
    },
];
