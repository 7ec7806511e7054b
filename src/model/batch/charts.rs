//! The spread of a file's ratings, clues and moves, as charts and in words.

use std::fmt::Write as _;

use crate::sudoku::{
    logic::{Level, Rating},
    search::Strategy,
    survey::{MOST_MOVES, Spread, Summary},
    words,
};

const WIDTH: usize = 360;
const HEIGHT: usize = 70;
/// The room over the bars for the tallest one's count, under them for the axis, and at each end.
const MARGIN: usize = 16;
const TENTHS_TO_A_BAR: usize = 5;
const MOST_LABELS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    /// Each bar's name and count.
    bars: Vec<(String, usize)>,
    /// The labels on the axis, each with its place in half bars.
    ticks: Vec<(usize, String)>,
    /// The count that reaches the top. Charts that are to be compared share it.
    top: usize,
    /// The strategy that it is about, which gives it its colour.
    pub strategy: Option<&'static str>,
}

impl Chart {
    fn new(title: &str, bars: Vec<(String, usize)>, ticks: Vec<(usize, String)>) -> Self {
        let top = bars.iter().map(|(_, count)| *count).max().unwrap_or(0);
        Self { title: title.into(), bars, ticks, top, strategy: None }
    }

    /// None of the text comes from a file, so it needs no escaping.
    pub fn svg(&self) -> String {
        let x = |halves: usize| MARGIN + halves * (WIDTH - 2 * MARGIN) / (2 * self.bars.len());
        let (floor, mut shapes, mut spoken) = (MARGIN + HEIGHT, String::new(), Vec::new());
        let tallest = self
            .bars
            .iter()
            .enumerate()
            .max_by_key(|(_, (_, count))| count)
            .map(|(place, _)| place);
        for (place, (name, count)) in
            self.bars.iter().enumerate().filter(|(_, (_, count))| *count > 0)
        {
            let (left, height) = (x(2 * place), (count * HEIGHT).div_ceil(self.top));
            let (width, y, count) =
                (x(2 * place + 2) - left - 1, floor - height, words::number(*count as u64));
            _ = write!(
                shapes,
                r#"<rect x="{left}" y="{y}" width="{width}" height="{height}"><title>{name}: {count}</title></rect>"#
            );
            if Some(place) == tallest {
                _ = write!(
                    shapes,
                    r#"<text x="{}" y="{}">{count}</text>"#,
                    x(2 * place + 1),
                    y - 3
                );
            }
            spoken.push(format!("{name}: {count}"));
        }
        for (halves, label) in &self.ticks {
            _ = write!(
                shapes,
                r#"<text x="{}" y="{}">{label}</text>"#,
                x(*halves),
                floor + MARGIN - 3
            );
        }
        format!(
            r#"<svg viewBox="0 0 {WIDTH} {}" role="img" aria-label="{}. {}.">{shapes}<path d="M{MARGIN} {floor}H{}"/></svg>"#,
            floor + MARGIN,
            self.title,
            spoken.join("; "),
            WIDTH - MARGIN,
        )
    }
}

/// The charts of the ratings and of the clue counts, once any puzzle is rated.
pub fn of_ratings(Summary { ratings, clues, .. }: &Summary) -> Vec<Chart> {
    let Some(fewest) = clues.iter().position(|&count| count > 0) else {
        return Vec::new();
    };
    let rating = |bar: usize| Rating((bar * TENTHS_TO_A_BAR) as u8);
    let bar =
        |(bar, counts): (usize, &[usize])| (format!("From {}", rating(bar)), counts.iter().sum());
    let bars: Vec<_> = ratings.chunks(TENTHS_TO_A_BAR).enumerate().map(bar).collect();
    let ticks = (0..=bars.len()).step_by(2).map(|bar| (2 * bar, (bar / 2).to_string())).collect();

    let counts = || (fewest..).zip(&clues[fewest..]);
    let clue_bars =
        counts().map(|(clues, &count)| (words::count(clues as u64, "clue"), count)).collect();
    let labelled = counts().step_by((clues.len() - fewest).div_ceil(MOST_LABELS));
    let clue_ticks =
        labelled.map(|(clues, _)| (2 * (clues - fewest) + 1, clues.to_string())).collect();
    let by_rating = (!ratings.is_empty()).then(|| Chart::new("Puzzles by rating", bars, ticks));
    by_rating.into_iter().chain([Chart::new("Puzzles by clues", clue_bars, clue_ticks)]).collect()
}

/// "12 easy, 3 hard and 1 extreme."
pub fn levels(summary: &Summary) -> String {
    let at = |level: Level| {
        let counts = [&summary.ratings, &summary.lower_bounds]
            .into_iter()
            .flat_map(|own| (0..=u8::MAX).zip(own));
        let count: usize = counts
            .filter(|&(tenths, _)| Rating(tenths).level() == level)
            .map(|(_, count)| count)
            .sum();
        (count > 0).then(|| format!("{} {level}", words::number(count as u64)))
    };
    match words::list(Level::ALL.into_iter().filter_map(at), "and") {
        none if none.is_empty() => "No puzzle was rated. That needs exactly one solution.".into(),
        levels => match summary.lower_bounds.iter().sum::<usize>() as u64 {
            0 => format!("{levels}."),
            bounds => format!(
                "{levels}. The chart of ratings leaves out {} with only a lower bound.",
                words::count(bounds, "puzzle")
            ),
        },
    }
}

pub fn equivalents(&Summary { groups, grouped, .. }: &Summary) -> String {
    let [all, repeats] = [grouped, grouped - groups].map(|count| words::number(count as u64));
    match groups {
        0 => "No two of its classics are equivalent.".into(),
        _ => format!(
            "{all} puzzles are in {} of equivalents, so {repeats} could go.",
            words::count(groups as u64, "group")
        ),
    }
}

/// One for each strategy, on the same axes.
pub fn of_moves(Summary { spreads, .. }: &Summary) -> Vec<Chart> {
    let count = spreads.iter().map(|spread| spread.runs.len()).max().unwrap_or(0);
    let top = spreads.iter().flat_map(|spread| &spread.runs).copied().max().unwrap_or(0);
    let start = |bar: usize| 10_u64.pow(bar as u32).isqrt() + bar as u64 % 2;
    let chart = |(strategy, spread): (Strategy, &Spread)| {
        let bar = |bar| {
            (
                format!("From {}", words::count(start(bar), "move")),
                spread.runs.get(bar).copied().unwrap_or(0),
            )
        };
        let tick = |bar| (2 * bar, words::short_number(start(bar)).replace(".0", ""));
        let chart = Chart::new(
            strategy.label(),
            (0..count).map(bar).collect(),
            (0..=count).step_by(2).map(tick).collect(),
        );
        Chart { top, strategy: Some(strategy.name()), ..chart }
    };
    Strategy::ALL.into_iter().zip(spreads).map(chart).collect()
}

pub const SPREAD_HEADINGS: [&str; 4] = ["Median", "Mean", "Most", "Best or tied on"];

/// A figure with a "+" is a lower bound, because a run was stopped.
pub fn spread_figures(spread: &Spread) -> [String; SPREAD_HEADINGS.len()] {
    let figure = |moves: u32, is_bound: bool| {
        format!("{}{}", words::number(moves.into()), if is_bound { "+" } else { "" })
    };
    [
        figure(spread.median, 2 * spread.stopped >= spread.runs.iter().sum()),
        figure(spread.mean, spread.stopped > 0),
        figure(spread.most, spread.stopped > 0),
        words::number(spread.wins as u64),
    ]
}

pub fn best_strategy(Summary { spreads, .. }: &Summary) -> String {
    let Some(least) = spreads.iter().map(|spread| spread.median).min() else {
        return "No puzzle was searched. Only a classic with one solution is.".into();
    };
    let best = Strategy::ALL.into_iter().zip(spreads).filter(|(_, spread)| spread.median == least);
    let stopped = match spreads.iter().map(|spread| spread.stopped as u64).sum() {
        0 => String::new(),
        runs => format!(
            " {} reached the limit of {} moves.",
            words::count(runs, "run"),
            words::number(MOST_MOVES.into())
        ),
    };
    format!(
        "Over {}, the lowest median is {}, by {}.{stopped}",
        words::count(spreads[0].runs.iter().sum::<usize>() as u64, "puzzle"),
        words::count(least.into(), "move"),
        words::list(best.map(|(strategy, _)| strategy.label()), "and"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::survey::Subject;
    use crate::{
        model::testing::*,
        sudoku::{
            Grid,
            survey::{Order, Study, Survey},
        },
    };

    #[test]
    fn a_file_is_rated_grouped_sorted_and_searched() {
        let transposed = Grid::from_fn(|at| easy()[cell(at.column() + 1, at.row() + 1)]);
        let file = [Some(easy()), None, Some(escargot()), Some(mistyped()), Some(transposed)];
        let (mut survey, clues) =
            (Survey::default(), |place: usize| Some(file[place]?.filled().len()));
        let subject =
            |clues: Grid| Subject { puzzle: clues.into(), is_unique: clues != mistyped() };
        for study in [Study::Ratings, Study::Equivalents, Study::Strategies] {
            file.iter()
                .for_each(|clues| survey.note(study.of(clues.map(subject).as_ref(), || false)));
        }
        let sorted = |order| {
            let mut places = [0, 1, 2, 3, 4];
            survey.sort(&mut places, order, clues);
            places
        };
        let orders = [Order::Hardest, Order::FewestClues, Order::Grouped];
        assert_eq!(orders.map(sorted), [[2, 0, 4, 1, 3], [2, 0, 3, 4, 1], [0, 4, 1, 2, 3]]);

        let summary = survey.summary((0..5).filter_map(clues));
        assert_eq!(
            levels(&summary),
            "2 easy and 1 extreme. The chart of ratings leaves out 1 puzzle with only a lower bound."
        );
        assert!(of_ratings(&summary)[0].svg().contains("Puzzles by rating. From 1.0: 2.\""));
        assert_eq!(
            equivalents(&summary),
            "2 puzzles are in 1 group of equivalents, so 1 could go."
        );
        assert_eq!(
            best_strategy(&summary),
            "Over 3 puzzles, the lowest median is 51 moves, by Fewest candidates, Most crowded and Hidden singles."
        );
        assert_eq!(spread_figures(&summary.spreads[1])[..3], ["51", "110", "229"]);
        assert!(
            of_moves(&summary)[1]
                .svg()
                .contains("Fewest candidates. From 32 moves: 2; From 100 moves: 1.")
        );
        assert!(of_ratings(&summary)[1].svg().contains("23 clues: 1; 30 clues: 3."));
    }
}
