//! The run's figures, as they are written.

use crate::{
    model::playback::watch::{Run, Watch},
    sudoku::{logic::Difficulty, words},
};

/// Each is `None` until it is known, or if the run has no such thing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    pub solution_time: Option<String>,
    /// The count of moves or, for logic, of steps.
    pub moves: Option<String>,
    pub animation_time: Option<String>,
    /// For logic, the steps by a technique and those by trial.
    pub forced: Option<String>,
    pub guesses: Option<String>,
    pub backtracks: Option<String>,
    pub depth: Option<String>,
    pub level: Option<String>,
    pub rating: Option<String>,
}

impl Figures {
    pub fn of(watch: Option<&Watch>, difficulty: Option<Difficulty>) -> Self {
        let mut figures = Self {
            level: difficulty.map(|difficulty| difficulty.rating.level().label().into()),
            rating: difficulty.map(|difficulty| difficulty.to_string()),
            ..Self::default()
        };
        let (Some(watch), Some(playback)) = (watch, watch.and_then(Watch::playback)) else {
            return figures;
        };
        let number = |value: u64| Some(words::number(value));
        figures.moves = number(playback.total());
        figures.animation_time = Some(words::duration(playback.seconds()));
        match &watch.run {
            Run::Search(search) => {
                let counts = search.progress.counts;
                figures.solution_time = Some(words::duration(search.progress.seconds));
                (figures.forced, figures.guesses) = (number(counts.forced), number(counts.guesses));
                figures.backtracks = number(counts.backtracks);
                figures.depth = number(counts.depth.into());
            }
            Run::Logic(reasoning) => {
                figures.solution_time = Some(words::duration(reasoning.seconds));
                figures.forced = number(playback.total() - reasoning.trials());
                figures.guesses = number(reasoning.trials());
                (figures.backtracks, figures.depth) = (number(0), number(0));
            }
        }
        figures
    }
}
