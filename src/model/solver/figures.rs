//! The run's figures, as they are written.

use crate::{
    model::playback::watch::{Run, Watch},
    sudoku::{logic::Difficulty, search::view::Counts, words},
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
    /// While the rest of a run is hidden, the counts stop at the present move and there are no times.
    pub fn of(watch: Option<&Watch>, difficulty: Option<Difficulty>) -> Self {
        let grade = Self {
            level: difficulty.map(|difficulty| difficulty.rating.level().label().into()),
            rating: difficulty.map(|difficulty| difficulty.to_string()),
            ..Self::default()
        };
        let (Some(watch), Some(playback)) = (watch, watch.and_then(Watch::playback)) else {
            return grade;
        };
        let seconds = match &watch.run {
            Run::Search(search) => search.progress.seconds,
            Run::Logic(reasoning) => reasoning.seconds,
        };
        let counts @ Counts { forced, guesses, backtracks, depth } = watch.known_counts();
        let time = |seconds| (!watch.hides_future()).then(|| words::duration(seconds));
        let number = |value: u64| Some(words::number(value));
        Self {
            solution_time: time(seconds),
            moves: number(counts.moves()),
            animation_time: time(playback.seconds()),
            forced: number(forced),
            guesses: number(guesses),
            backtracks: number(backtracks),
            depth: number(depth.into()),
            ..grade
        }
    }
}
