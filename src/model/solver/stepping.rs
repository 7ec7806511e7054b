//! The count of a puzzle's solutions, and stepping through them.

use super::{SolverState, State};
use crate::sudoku::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stepping {
    pub sentence: String,
    /// The place of the solution on the board, counted from 0.
    pub place: Option<usize>,
    pub count: usize,
    /// The sentence is still changing, too fast to be read aloud.
    pub is_counting: bool,
}

impl SolverState {
    /// `None` unless the puzzle has several solutions, and the page tells of them.
    pub fn stepping(&self) -> Option<Stepping> {
        // A phone has no room for both this and the words on what to draw next.
        let sketch = &self.editor.sketch;
        let is_prompting = match self.is_setting {
            _ if self.analysis.is_uncounted() => false,
            true => self.notice.is_some() || sketch.prompt().is_some(),
            false => sketch.is_drawing(),
        };
        let solutions =
            self.solutions().filter(|_| self.state() == State::Puzzle && !is_prompting)?;
        let place = self.repairs.solution_place();
        let sentence = match place {
            Some(place) => format!("Solution {} of {solutions}.", words::number(place as u64 + 1)),
            None => format!("It has {solutions}."),
        };
        Some(Stepping {
            sentence,
            place,
            count: solutions.count(),
            is_counting: self.analysis.is_counting(),
        })
    }
}
