//! The rating of the clues on the board.

use leptos::prelude::*;

use crate::{
    sudoku::{Grid, logic::Difficulty},
    ui::follow::follow,
    worker::protocol::Rate,
};

/// It is never about earlier clues.
pub fn follow_difficulty(
    clues: impl Fn() -> Option<Grid> + Copy + Send + Sync + 'static,
) -> Memo<Option<Difficulty>> {
    let rated = follow(move || Some(Rate { clues: clues()? }));
    Memo::new(move |_| rated.get().filter(|(call, _)| Some(call.clues) == clues())?.1)
}

/// "Hard: 4.2 on the Sukaku Explainer scale."
pub fn sentence(difficulty: Difficulty) -> String {
    format!("{}: {difficulty} on the Sukaku Explainer scale.", difficulty.rating.level().label())
}
