//! What a page has to say, in the place where it says it.

use crate::sudoku::{engine::Verdict, logic::Difficulty};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// `None` while there is no puzzle to judge.
    pub verdict: Option<Verdict>,
    /// The clues are still being typed, so that several solutions are no fault.
    pub is_provisional: bool,
    /// The detail only says what the player's buttons already show, so a small screen leaves it out.
    pub is_routine: bool,
    pub headline: String,
    pub detail: Notice,
    /// A count that changes too often to be read aloud.
    pub tally: String,
}

/// One message, such as the result of the visitor's last action.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
    /// The words and the address of a link to put after the text.
    pub link: Option<(String, String)>,
}

impl Notice {
    pub fn news(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn problem(text: impl Into<String>) -> Self {
        Self { is_problem: true, ..Self::news(text) }
    }

    /// For when newer work cancels a load.
    pub fn load_dropped() -> Self {
        Self::news("The puzzle on its way was dropped, so as to keep what you are doing.")
    }
}

/// "Hard, rated 4.2."
pub fn rating_sentence(difficulty: Difficulty) -> String {
    format!("{}, rated {difficulty}.", difficulty.rating.level().label())
}
