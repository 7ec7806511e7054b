//! A race's results in words and as CSV.

use std::time::Duration;

use crate::sudoku::{
    search::{Outcome, Strategy, view::Progress},
    words,
};

pub type Finish = (Strategy, Progress);

pub fn ending(result: &Progress) -> &'static str {
    match result.outcome {
        Some(Outcome::NoSolution) => "No solution",
        Some(Outcome::OverBudget) => "Stopped at the budget",
        _ => "Solved",
    }
}

/// Compares the fewest moves with the most, and names every strategy that ties for either.
pub fn sentence(results: &[Finish]) -> Option<String> {
    let moves = |(_, result): &&Finish| result.counts.moves();
    let ((_, least), (_, most)) =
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
        return Some(format!("All tie: each needs {few_moves} {goal}."));
    }
    let is_stopped = most.outcome == Some(Outcome::OverBudget);
    let over = if is_stopped { "more than " } else { "" };
    let ratio = match few {
        0 => String::new(),
        _ => format!(": {over}{} times as many", words::rounded(many as f64 / few as f64)),
    };
    let those_with = |count: u64, several_need: &str| {
        let sharing = results.iter().filter(|finish| moves(finish) == count);
        let names: Vec<_> = sharing.map(|(strategy, _)| strategy.label()).collect();
        let verb = if names.len() == 1 { "needs" } else { several_need };
        format!("{} {verb}", words::list(names, "and"))
    };
    let best = those_with(few, "tie at");
    let worst = those_with(many, if is_stopped { "each need" } else { "tie at" });
    Some(format!("{best} {few_moves} {goal}, and {worst} {over}{}{ratio}.", words::number(many)))
}

pub fn csv(results: &[Finish]) -> String {
    let row = |(strategy, result): &Finish| {
        let (counts, time) = (result.counts, Duration::from_secs_f64(result.seconds));
        let figures =
            [counts.moves(), counts.forced, counts.guesses, counts.backtracks, counts.depth.into()];
        let figures = figures.map(|figure| figure.to_string()).join(",");
        let (whole, fraction) = (time.as_secs(), time.subsec_nanos());
        let name = match strategy.is_custom() {
            true => {
                format!("{}/{}/{}", strategy.propagation, strategy.cell_order, strategy.value_order)
            }
            false => strategy.to_string(),
        };
        format!("{name},{},{figures},{whole}.{fraction:09}\r\n", ending(result))
    };
    let rows: String = results.iter().map(row).collect();
    format!("strategy,result,moves,forced,guesses,backtracks,depth,seconds\r\n{rows}")
}
