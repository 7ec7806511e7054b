//! A race's results in words and as CSV.

use crate::{
    sudoku::{
        search::{Outcome, Strategy},
        words,
    },
    worker::protocol::Progress,
};

pub fn ending(result: &Progress) -> &'static str {
    match result.outcome {
        Some(Outcome::NoSolution) => "No solution",
        Some(Outcome::OverBudget) => "Stopped at the budget",
        _ => "Solved",
    }
}

/// Sets the fewest moves against the most.
pub fn sentence(results: &[(Strategy, Progress)]) -> Option<String> {
    let moves = |(_, result): &&(Strategy, Progress)| result.counts.moves();
    let ((best, least), (worst, most)) =
        (results.iter().min_by_key(moves)?, results.iter().max_by_key(moves)?);
    let (few, many) = (least.counts.moves(), most.counts.moves());
    let goal = match least.outcome {
        Some(Outcome::OverBudget) => {
            return Some("Every strategy was stopped at the budget.".into());
        }
        Some(Outcome::NoSolution) => "to find that there is no solution",
        _ => "to solve it",
    };
    let few_moves = words::count(few, "move");
    if few == many {
        return Some(format!("Every strategy needs {few_moves} {goal}."));
    }
    let over = if most.outcome == Some(Outcome::OverBudget) { "more than " } else { "" };
    let ratio = match few {
        0 => String::new(),
        _ => format!(": {over}{} times as many", words::rounded(many as f64 / few as f64)),
    };
    let (best, worst, many) = (best.label(), worst.label(), words::number(many));
    Some(format!("{best} needs {few_moves} {goal}, and {worst} needs {over}{many}{ratio}."))
}

pub fn csv(results: &[(Strategy, Progress)]) -> String {
    let row = |(strategy, result): &(Strategy, Progress)| {
        let (counts, nanoseconds) = (result.counts, (result.seconds * 1e9).round() as u64);
        let figures =
            [counts.moves(), counts.forced, counts.guesses, counts.backtracks, counts.depth.into()];
        let figures = figures.map(|figure| figure.to_string()).join(",");
        let (whole, fraction) = (nanoseconds / 1_000_000_000, nanoseconds % 1_000_000_000);
        format!("{strategy},{},{figures},{whole}.{fraction:09}\r\n", ending(result))
    };
    let rows: String = results.iter().map(row).collect();
    format!("strategy,result,moves,forced,guesses,backtracks,depth,seconds\r\n{rows}")
}
