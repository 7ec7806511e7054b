//! A puzzle as f-puzzles JSON, and as links that hold that.

use serde_json::{Value, json};

use super::{
    keys::{DIRECTIONS, KEYS, NEGATIVES, Shape, XV_MARKS},
    ruleset,
};
use crate::sudoku::{
    AnyPuzzle, TitledPuzzle,
    variant::{
        Cell, Puzzle, PuzzleError, Regions,
        formats::lz_string,
        rules::{self, Rule},
    },
};

/// These rules are shown only if a line is drawn for them, in its customary colour.
const COLOURS: [(&str, &str); 3] =
    [("renban", "#F067F0"), ("whispers", "#67F067"), ("regionsumline", "#2ECBFF")];
/// The most rows that f-puzzles itself can show.
const LARGEST_SIDE: usize = 16;
/// The width of a drawn line, in cells.
const LINE_WIDTH: f64 = 0.3;

/// Why a puzzle can't be written for f-puzzles.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum FpuzzlesError {
    #[error(transparent)]
    Malformed(#[from] PuzzleError),
    #[error("f-puzzles can't keep the non-consecutive rule across a dot")]
    NonConsecutiveAcrossDot,
    #[error("f-puzzles stops at {LARGEST_SIDE}×{LARGEST_SIDE}. Use a SudokuPad link")]
    TooLarge,
    #[error("f-puzzles can't hold {rule}")]
    Candidates { rule: String },
    #[error("f-puzzles can't read the pill of {rule} backwards")]
    BackwardsPill { rule: String },
}

/// A site whose links hold the JSON of f-puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Site {
    Fpuzzles,
    SudokuPad,
}

impl Site {
    pub fn link(self, titled: &TitledPuzzle) -> Result<String, FpuzzlesError> {
        let start = match self {
            Self::Fpuzzles if titled.puzzle.side() > LARGEST_SIDE => {
                return Err(FpuzzlesError::TooLarge);
            }
            Self::Fpuzzles => "https://f-puzzles.com/?load=",
            Self::SudokuPad => "https://sudokupad.app/fpuzzles",
        };
        Ok(start.to_owned() + &lz_string::pack(&json(titled)?.to_string()))
    }
}

/// A clause on a rule that will look like another there, if the puzzle has one.
pub fn caveat(puzzle: &AnyPuzzle) -> Option<&'static str> {
    puzzle.variant()?.rules_of(&rules::GREATER_THAN).next()?;
    Some("this form has no greater-than signs, so each is a thermometer of two cells")
}

pub fn json(titled: &TitledPuzzle) -> Result<Value, FpuzzlesError> {
    let TitledPuzzle { puzzle, title, credit, prose, solution, .. } = titled;
    let ours = puzzle.to_variant();
    ours.check()?;
    let rules = ours.rules.iter().map(|rule| in_their_terms(rule, &ours));
    let puzzle = &Puzzle { rules: rules.collect::<Result<Vec<_>, _>>()?.concat(), ..ours.clone() };
    let ruleset = &ruleset::with_prose(puzzle, prose);
    let mut all = json!({ "size": puzzle.size.side(), "grid": grid(puzzle) });
    for (key, text) in [("title", title), ("author", credit), ("ruleset", ruleset)] {
        if !text.is_empty() {
            all[key] = json!(text);
        }
    }
    if let Some(solution) = solution {
        all["solution"] = json!(solution);
    }
    puzzle.rules.iter().for_each(|rule| add(&mut all, rule, puzzle));
    Ok(all)
}

fn grid(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    // At a prime size, f-puzzles takes each row for a region unless it is told otherwise.
    let has_own_regions =
        puzzle.regions != Regions::usual(puzzle.size) || puzzle.size.usual_box().is_none();
    let content = |cell: Cell| {
        let at = puzzle.size.index(cell);
        let mut content = if puzzle.clues[at] == 0 {
            json!({})
        } else {
            json!({ "value": puzzle.clues[at], "given": true })
        };
        if has_own_regions {
            content["region"] = json!(puzzle.regions.numbers()[at]);
        }
        content
    };
    (0..puzzle.size.side() as i16).map(|row| puzzle.size.row(row).map(content).collect()).collect()
}

/// Translates a rule into rules that f-puzzles has, and that mean the same.
fn in_their_terms(rule: &Rule, puzzle: &Puzzle) -> Result<Vec<Rule>, FpuzzlesError> {
    let plain = |kind, cells| Rule { kind, numbers: Vec::new(), cells };
    let is_rival = |other: &Rule| other.cells == rule.cells && other.numbers != rule.numbers;
    Ok(match rule.kind.key {
        "windoku" => rules::windows(puzzle.size)
            .into_iter()
            .map(|cells| plain(&rules::EXTRA_REGION, cells))
            .collect(),
        // SudokuPad gives an extra region the sum of 1 to its number of cells.
        "extra-region" if rule.cells.len() < puzzle.side() => {
            vec![plain(&rules::KILLER, rule.cells.clone())]
        }
        "greater-than" => vec![plain(&rules::THERMO, vec![rule.cells[1], rule.cells[0]])],
        "non-consecutive" if puzzle.has_dots() => {
            return Err(FpuzzlesError::NonConsecutiveAcrossDot);
        }
        "non-consecutive" => vec![plain(&rules::ALL_WHITE, Vec::new())],
        "candidates" if rule.numbers.is_empty() || puzzle.rules_of(rule.kind).any(is_rival) => {
            return Err(FpuzzlesError::Candidates { rule: rule.to_string() });
        }
        "pill-arrow" if !rule.cells[..rule.numbers[0].into()].is_sorted() => {
            return Err(FpuzzlesError::BackwardsPill { rule: rule.to_string() });
        }
        _ => vec![rule.clone()],
    })
}

fn name(cell: &Cell) -> String {
    cell.to_string().to_ascii_uppercase()
}

fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<String> {
    cells.into_iter().map(name).collect()
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn add(all: &mut Value, rule: &Rule, puzzle: &Puzzle) {
    let listed = if rule.kind == &rules::PILL_ARROW { &rules::ARROW } else { rule.kind };
    if let Some((name, _)) = NEGATIVES.iter().find(|(_, kind)| *kind == rule.kind) {
        push(&mut all["negative"], json!(name));
    } else if let Some(&(key, _, shape)) = KEYS.iter().find(|(_, kind, _)| *kind == listed) {
        match shape {
            Shape::Switch => all[key] = json!(true),
            _ => push(&mut all[key], item(rule, shape, puzzle)),
        }
        if let Some((_, colour)) = COLOURS.iter().find(|(drawn, _)| *drawn == key) {
            let lines = [names(&rule.cells)];
            push(
                &mut all["line"],
                json!({ "lines": lines, "outlineC": colour, "width": LINE_WIDTH, "fromConstraint": key }),
            );
        }
    } else {
        let Cell { row, column } = rule.cells[0];
        // SudokuPad drops the marks that restrict a cell, and shows a player's.
        for key in ["givenPencilMarks", "centerPencilMarks"] {
            all["grid"][row as usize][column as usize][key] = json!(rule.numbers);
        }
    }
}

fn item(rule: &Rule, shape: Shape, puzzle: &Puzzle) -> Value {
    let (cells, first) = (&rule.cells, rule.cells[0]);
    let mut item = match (shape, rule.kind.key) {
        (Shape::Cell, _) => json!({ "cell": name(&first) }),
        (Shape::Lines, _) => json!({ "lines": [names(cells)] }),
        (_, "arrow" | "pill-arrow") => {
            let (head, shaft) =
                cells.split_at(rule.numbers.first().map_or(1, |&length| length.into()));
            let distance = |cell: &&Cell| {
                (cell.row - shaft[0].row).abs() + (cell.column - shaft[0].column).abs()
            };
            let line = names(head.iter().min_by_key(distance).into_iter().chain(shaft));
            return json!({ "cells": names(head), "lines": [line] });
        }
        (_, "quadruple") => return json!({ "cells": names(cells), "values": rule.numbers }),
        (_, "clone") => json!({ "cells": names(&cells[..1]), "cloneCells": names(&cells[1..]) }),
        (_, "xv") => {
            let mark =
                XV_MARKS.iter().find(|(_, sum)| rule.numbers == [*sum]).map(|(mark, _)| mark);
            return json!({ "cells": names(cells), "value": mark });
        }
        (_, "sandwich") => {
            json!({ "cell": name(&first.moved(if first.row == cells[1].row { (0, -1) } else { (-1, 0) })) })
        }
        (_, "little-killer") => {
            let (down, right) = rule.diagonal_step(puzzle).unwrap_or_default();
            let direction =
                DIRECTIONS.iter().find(|(_, step)| *step == (down, right)).map(|(name, _)| name);
            json!({ "cell": name(&first.moved((-down, -right))), "cells": names(cells), "direction": direction })
        }
        _ => json!({ "cells": names(cells) }),
    };
    if let Some(number) = rule.number() {
        item["value"] = json!(number.to_string());
    }
    item
}
