//! The steps that one rule gives by itself, for every rule but a cage.

use super::{
    Board, Capacity, Cell, Cells, Collector, Digits, Focus, Rating, Source, Step, Technique, and,
    cage::{MOST_WRITTEN, in_any},
    each,
    narrowing::{Narrowing, options_in_words},
    or,
    rule_wording::statement,
    sums,
};
use crate::sudoku::{
    logic::{constraint::Constraint, geometry::RuleConstraint},
    variant::{conditions::Test, rules},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// What the rule allows on an empty grid: an odd digit, or room for the rest of a thermometer.
    Limits,
    /// What one cell leaves for another: a dot's partners, a whisper's highs and lows.
    Pairs,
    /// An arrow's least and greatest sum, a renban's runs, a sandwich's ends.
    Bounds,
    /// A digit that the rule can't do without.
    LockedDigits,
    /// Each candidate, with every way to fill the rule's other cells.
    Exhaustive,
}

pub fn find<C: Capacity>(board: &Board<C>, effort: Effort, out: &mut Collector) {
    // A rule of the whole grid is many small rules, each of which makes its own step.
    let are_one = |one: &RuleConstraint<C>, other: &RuleConstraint<C>| {
        one.rule == other.rule && !board.rule(one.rule).cells.is_empty()
    };
    let all = board.constraints.chunk_by(are_one).filter(|parts| parts[0].cage_sum.is_none());
    out.offer_in_turn(all.filter_map(|parts| step(board, parts, effort)));
}

/// `parts` are those of one rule.
fn step<C: Capacity>(
    board: &Board<C>,
    parts: &[RuleConstraint<C>],
    effort: Effort,
) -> Option<Step> {
    let (index, rule) = (parts[0].rule, board.rule(parts[0].rule));
    let mut open = parts.iter().filter(|part| part.cells.intersects(board.empty()));
    let opening = || statement(rule, board.size);
    let finished = |found: Narrowing, tenths| found.step(board, Technique::OneRule, Rating(tenths));
    let (step, cells) = match effort {
        Effort::Limits => {
            let limits = parts.iter().filter_map(|part| match part.constraint.test {
                Test::Limit(digits) => Some((part.constraint.cells[0], digits)),
                _ => None,
            });
            let reason = || match rule.kind == &rules::THERMO {
                true => format!(
                    "{}, and each of its {} cells must leave room for the rest",
                    opening(),
                    rule.cells.len()
                ),
                false => opening(),
            };
            (
                finished(Narrowing::new(board, limits.clone(), reason)?, 16),
                limits.map(|(cell, _)| cell).collect(),
            )
        }
        Effort::Pairs => {
            let (found, cells) = open.find_map(|part| by_pairs(board, part, parts))?;
            (finished(found.after(&opening()), 18), cells)
        }
        Effort::Bounds => {
            let (found, cells) =
                open.find_map(|part| Some((by_bounds(board, part)?, part.cells)))?;
            (finished(found.after(&opening()), 25), cells)
        }
        Effort::LockedDigits => {
            open.find_map(|part| Some((locked_digit(board, part)?, part.cells)))?
        }
        Effort::Exhaustive => {
            let tried = |part: &RuleConstraint<C>| {
                sums::by_trying(board, &part.constraint, "keep that rule")
            };
            let (found, cells) = open.find_map(|part| Some((tried(part)?, part.cells)))?;
            (finished(found.after(&opening()), 35), cells)
        }
    };
    let focus = match rule.cells.is_empty() {
        true => Focus { name: and(cells), cells: cells.collect() },
        false => Focus { name: rule.to_string(), cells: rule.cells_once() },
    };
    let step = Step { focus: Some(focus), uses: vec![Source::Rule(index)], ..step };
    Some(step.showing(board, cells, Digits::ANY))
}

/// If a cell of this part narrows the other, all that it narrows by any part of the same rule.
fn by_pairs<C: Capacity>(
    board: &Board<C>,
    part: &RuleConstraint<C>,
    parts: &[RuleConstraint<C>],
) -> Option<(Narrowing, Cells<C>)> {
    let [first, second] = part.constraint.cells[..] else { return None };
    let options = board.options_of(&part.constraint.cells);
    if part.constraint.supported(&options) == options {
        return None;
    }
    let is_ordered = [&rules::THERMO, &rules::GREATER_THAN, &rules::MINIMUM, &rules::MAXIMUM];
    if !is_ordered.contains(&board.rule(part.rule).kind) {
        let possible = part.constraint.supported(&[board.digits(); 2]);
        let lost = (options[0] - possible[0]) | (options[1] - possible[1]);
        let reason = || format!("No digit goes with {} in that way", or(lost));
        if let Some(found) =
            Narrowing::new(board, [first, second].into_iter().zip(possible), reason)
        {
            return Some((found, part.cells));
        }
    }
    let mut givens = [first, second];
    givens.sort_by_key(|&cell| board.options(cell).len());
    givens.into_iter().find_map(|given| {
        let left = |Constraint { cells, .. }: &Constraint| match cells[..] {
            [own, _] if own == given => Some(1),
            [_, own] if own == given => Some(0),
            _ => None,
        };
        let narrowed = |RuleConstraint { constraint, .. }: &RuleConstraint<C>| {
            let at = left(constraint)?;
            let allowed =
                constraint.leaves(&board.options_of(&constraint.cells), at, board.digits());
            Some((constraint.cells[at], allowed))
                .filter(|&(cell, _)| !allowed.covers(board.candidates(cell)))
        };
        let allowed: Vec<(Cell, Digits)> = parts.iter().filter_map(narrowed).collect();
        let cells = allowed.iter().map(|&(cell, _)| cell).chain([given]).collect();
        Some((Narrowing::new(board, allowed, || options_in_words(board, given))?, cells))
    })
}

fn by_bounds<C: Capacity>(board: &Board<C>, part: &RuleConstraint<C>) -> Option<Narrowing> {
    let (constraint, rule) = (&part.constraint, board.rule(part.rule));
    let (cells, options) = (&constraint.cells, board.options_of(&constraint.cells));
    match &constraint.test {
        Test::Sum { .. } => sums::by_bounds(board, constraint),
        Test::OneOf(runs) => {
            let fits = |&run: &Digits| {
                board.constraint(cells.clone(), Test::OneOf(vec![run])).can_be_met(&options)
            };
            let runs: Vec<Digits> = runs.iter().copied().filter(fits).collect();
            let allowed = cells.iter().map(|&cell| (cell, in_any(&runs)));
            Narrowing::new(board, allowed.filter(|_| runs.len() <= MOST_WRITTEN), || {
                let runs =
                    or(runs.iter().map(|run| format!("{} to {}", run.lowest(), run.highest())));
                format!("Its cells leave room only for {runs}")
            })
        }
        Test::Cases(_) if rule.kind == &rules::SANDWICH => {
            let ends: Digits = [1, board.size.side() as u8].into_iter().collect();
            let allowed =
                constraint.supported(&options).into_iter().map(|own| own | (board.digits() - ends));
            Narrowing::new(board, cells.iter().copied().zip(allowed), || {
                let (fillings, sum) = (board.digits() - ends, rule.sum().unwrap_or_default());
                let widths = (0..=fillings.len())
                    .filter(|&width| !fillings.adding_up(width, sum, 1).is_empty());
                format!(
                    "That takes {} cells, and the candidates leave only some places for the two ends",
                    or(widths)
                )
            })
        }
        Test::Cases(_) if rule.kind == &rules::BETWEEN => (0..cells.len()).find_map(|at| {
            let allowed = constraint.leaves(&options, at, board.digits());
            let others = cells.iter().filter(|&&cell| cell != cells[at]);
            Narrowing::new(board, [(cells[at], allowed)], || {
                others.map(|&cell| options_in_words(board, cell)).collect::<Vec<_>>().join(", and ")
            })
        }),
        _ => None,
    }
}

fn locked_digit<C: Capacity>(board: &Board<C>, part: &RuleConstraint<C>) -> Option<Step> {
    const RATING: Rating = Rating(27);
    let options = board.options_of(&part.constraint.cells);
    board.digits_in(part.cells).find_map(|digit| {
        let places = board.places(digit) & part.cells;
        let targets = board.common_peers(places) & board.places(digit);
        targets.first()?;
        if !part.constraint.needs(&options, digit) {
            return None;
        }
        let reason = format!(
            "{}. With the candidates that are left, that needs the {digit} in {}, so no cell that sees {} can have it",
            statement(board.rule(part.rule), board.size),
            or(places),
            ["that", "both", "them all"][places.len().min(3) - 1],
        );
        Some(Step::eliminating(Technique::OneRule, RATING, reason, each(targets, digit).collect()))
    })
}
