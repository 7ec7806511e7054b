//! The verdict, and what the search is doing.

use leptos::prelude::*;

use super::{
    mend::FEWEST_CLUES,
    model::{Notice, Solver},
};
use crate::{
    sudoku::{
        Grid,
        engine::Verdict,
        logic::Difficulty,
        search::{BUDGET, Outcome},
        words,
    },
    ui::state::{method::Method, rating},
};

#[component]
pub fn Status(solver: Solver) -> impl IntoView {
    let verdict = Memo::new(move |_| {
        let idle = solver.progress.get().is_none() && !solver.answer_shown.get();
        let untouched = idle && solver.editor.clues() == Grid::EMPTY;
        (!untouched).then(|| solver.answer.get().verdict)
    });
    let headline = Memo::new(move |_| headline(verdict.get(), &solver.editor.clues()));
    let detail = Memo::new(move |_| match solver.notice.get() {
        Some(Notice::Done(text) | Notice::Problem(text)) => text,
        None => activity(solver).unwrap_or_else(|| {
            advice(verdict.get(), &solver.editor.clues(), solver.difficulty.get())
        }),
    });
    // A notice gives way as soon as the search has something new to say.
    let news = Memo::new(move |_| activity(solver));
    Effect::new(move || {
        if news.read().is_some() {
            solver.notice.set(None);
        }
    });
    let recorded = move || {
        let progress = solver.progress.get().filter(|progress| progress.outcome.is_none())?;
        Some(format!(" {} so far.", words::count(progress.counts.moves(), "move")))
    };
    view! {
        <div role="status" class="status" data-verdict=move || verdict.get().map(Verdict::name)>
            <p class="headline">{headline}</p>
            <p class:alarm=move || matches!(solver.notice.get(), Some(Notice::Problem(_)))>
                {detail}
                // Hidden from screen readers, which would read out every count.
                <span aria-hidden="true">{recorded}</span>
            </p>
        </div>
    }
}

fn headline(verdict: Option<Verdict>, clues: &Grid) -> String {
    match verdict {
        None => "No puzzle is loaded yet.".into(),
        Some(Verdict::Unique) => "This puzzle has one solution.".into(),
        Some(Verdict::Multiple) => "This puzzle has more than one solution.".into(),
        Some(Verdict::None) => "This puzzle has no solution.".into(),
        Some(Verdict::Clash) => match clues.clashing_cells() {
            cells if cells.len() <= 4 => format!("Clues clash: {}.", words::list(cells, "and")),
            cells => format!("{} clues clash.", cells.len()),
        },
    }
}

fn advice(verdict: Option<Verdict>, clues: &Grid, difficulty: Option<Difficulty>) -> String {
    let given = clues.filled().len();
    let has = format!("It has {}", words::count(given as u64, "clue"));
    match verdict {
        None => "Press Load, type the clues in, or paste a puzzle.".into(),
        Some(Verdict::Unique) if given == 81 => "The grid is full, and correct.".into(),
        Some(Verdict::Unique) => {
            format!("{has}. {}", difficulty.map(rating::sentence).unwrap_or_default())
        }
        Some(Verdict::Multiple) if given < FEWEST_CLUES => {
            format!("{has}, and fewer than {FEWEST_CLUES} clues can never be enough.")
        }
        Some(Verdict::Multiple) => {
            "A clue may be missing or mistyped. Solve gives one solution.".into()
        }
        Some(Verdict::None) => "Check the entry against its source: a clue may be mistyped.".into(),
        Some(Verdict::Clash) => format!("{}.", clues.describe_clashes()),
    }
}

/// It changes only at a turning point, never with each move, so it can be read aloud.
fn activity(solver: Solver) -> Option<String> {
    let verdict = solver.answer.get().verdict;
    if solver.answer_shown.get() {
        let which = if verdict == Verdict::Unique { "The answer is" } else { "One of them is" };
        return Some(format!("{which} on the board."));
    }
    let progress = solver.progress.get()?;
    let by_logic = solver.method.get() == Method::Logic;
    let moves = words::count(progress.counts.moves(), if by_logic { "step" } else { "move" });
    Some(match solver.ending() {
        _ if progress.outcome.is_none() && by_logic => "Reasoning…".into(),
        Some(_) if by_logic && progress.counts.guesses > 0 => {
            format!(
                "Solved in {moves}, {} by trial and error: logic here wasn't enough.",
                progress.counts.guesses
            )
        }
        _ if progress.outcome.is_none() => "Searching…".into(),
        Some(Outcome::Solved) if verdict == Verdict::Unique => format!("Solved in {moves}."),
        Some(Outcome::Solved) => format!("Solved in {moves}. This is one of the solutions."),
        Some(Outcome::NoSolution) => {
            format!("The search failed after {moves}. Check the entry for a mistyped clue.")
        }
        Some(Outcome::OverBudget) => {
            let answer = match verdict {
                Verdict::None => "A faster solver proved that there is none.",
                _ => "A faster solver found the answer on the board.",
            };
            format!("Stopped at the budget of {} million moves. {answer}", BUDGET / 1_000_000)
        }
        None if solver.playback.is_playing() => format!("Playing {moves}."),
        None => "Paused. Press Play, or step through the moves.".into(),
    })
}
