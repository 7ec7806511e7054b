//! The JSON of f-puzzles, which SudokuPad and other solvers take too.

mod keys;
mod ruleset;
pub mod write;

use std::collections::HashSet;

use serde_json::Value;

use super::{
    json::{self, is_set, list},
    parsed::ParseResult,
    unsupported,
};
use crate::sudoku::{
    Ignored,
    variant::{
        Cell, Puzzle, PuzzleError, Regions, Size,
        error::{DRAWING, FOG, excerpt},
        rules::{self, RuleKind},
    },
};
use keys::{DIRECTIONS, KEYS, NEGATIVES, Shape, XV_MARKS};

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// The keys outside [`KEYS`] that set no rule. Nor does any key whose value is a string.
const OTHER_KEYS: [&str; 9] = [
    "size",
    "grid",
    "negative",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "metadata",
];

/// Whether this is f-puzzles' JSON. Other programs also have a size and a grid of objects, but mark
/// their clues in other ways.
pub fn is_puzzle(value: &Value) -> bool {
    let is_theirs = |cell: &Value| {
        let keys = ["given", "region", "givenPencilMarks"];
        cell.as_object()
            .is_some_and(|cell| cell.is_empty() || keys.iter().any(|&key| cell.contains_key(key)))
    };
    let has_rules =
        value.get("ruleset").is_some() || KEYS.iter().any(|(key, ..)| value.get(key).is_some());
    is_set(&value["size"])
        && value["grid"][0][0].is_object()
        && (has_rules || list(&value["grid"]).iter().flat_map(list).any(is_theirs))
}

pub fn read(value: &Value) -> ParseResult {
    unsupported::refuse_any(&unsupported_keys(value))?;
    let mut puzzle = grid(value)?;
    for (key, kind, shape) in KEYS.into_iter().filter(|(key, ..)| is_set(&value[key])) {
        match shape {
            Shape::Switch => json::switch_on(&mut puzzle, kind),
            _ => {
                let items = value[key]
                    .as_array()
                    .ok_or_else(|| PuzzleError::NotAList { key: key.into() })?;
                items.iter().try_for_each(|item| add(&mut puzzle, kind, shape, item))?;
            }
        }
    }
    for (name, kind) in NEGATIVES {
        if list(&value["negative"]).contains(&name.into()) {
            puzzle.switch_on(kind);
        }
    }
    let keys =
        [("title", "title"), ("author", "author"), ("rules", "ruleset"), ("solution", "solution")];
    let mut entries = keys.map(|(ours, theirs)| (ours.to_owned(), value[theirs].clone())).to_vec();
    entries.extend(list(&value["cage"]).iter().filter_map(|cage| json::as_entry(&cage["value"])));
    entries.extend(json::metadata(value));
    // With no other solution, a grid that has a value in every cell is one.
    let values: Vec<Value> =
        json::cells_of(&value["grid"]).map(|cell| cell["value"].clone()).collect();
    let is_solved = values.iter().all(is_set) && puzzle.clues().contains(&0);
    entries.extend(is_solved.then(|| ("solution".into(), values.into())));
    let (mut titled, symbols) = json::finish(puzzle, &entries, &ignored(value))?;
    titled.prose = ruleset::prose_in(&titled.prose, &titled.puzzle.to_variant());
    Ok((titled, symbols))
}

/// What SudokuPad shows of it, and we don't read.
fn ignored(value: &Value) -> [(Ignored, bool); 3] {
    let mut cells = json::cells_of(&value["grid"]);
    let is_white =
        |colour: &Value| colour.as_str().is_some_and(|it| it.eq_ignore_ascii_case("#ffffff"));
    let is_shaded = |cell: &Value| {
        list(&cell["cArray"]).iter().chain([&cell["c"]]).any(|it| is_set(it) && !is_white(it))
    };
    let has_marks = |cell: &Value| {
        let centre = &cell["centerPencilMarks"];
        is_set(centre) && *centre != cell["givenPencilMarks"] || is_set(&cell["cornerPencilMarks"])
    };
    let named = lines_of_rules(value);
    let has_stray = drawings(value).any(|(key, drawing)| !is_explained(key, drawing, &named));
    [
        (Ignored::Shading, cells.clone().any(is_shaded)),
        (Ignored::Drawing, has_stray),
        (Ignored::Marks, cells.any(has_marks)),
    ]
}

/// Each drawing, with the key of its list.
fn drawings(value: &Value) -> impl Iterator<Item = (&'static str, &Value)> {
    DRAWINGS.into_iter().flat_map(|key| list(&value[key]).iter().map(move |drawing| (key, drawing)))
}

/// The lines of every rule, even of one that we lack, so that an error names only that rule.
fn lines_of_rules(value: &Value) -> HashSet<&Value> {
    let entries = value.as_object().into_iter().flatten();
    let rules = entries.filter(|(key, _)| !DRAWINGS.contains(&key.as_str()));
    rules.flat_map(|(_, items)| list(items)).flat_map(|item| list(&item["lines"])).collect()
}

/// Whether a drawing only shows a rule that is in the data, or only carries a title or the like.
fn is_explained(key: &str, drawing: &Value, named: &HashSet<&Value>) -> bool {
    let is_entry = key == "cage" && json::as_entry(&drawing["value"]).is_some();
    let lines = drawing["lines"].as_array();
    is_entry || lines.is_some_and(|lines| lines.iter().all(|line| named.contains(&line)))
}

fn unsupported_keys(value: &Value) -> Vec<&str> {
    let is_known = |key: &str| {
        KEYS.iter().any(|(known, ..)| *known == key)
            || OTHER_KEYS.contains(&key)
            || DRAWINGS.contains(&key)
    };
    let entries = value
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(_, value)| is_set(value) && !value.is_string());
    let mut found: Vec<&str> =
        entries.map(|(key, _)| key.as_str()).filter(|key| !is_known(key)).collect();
    let negatives = list(&value["negative"]).iter().filter_map(Value::as_str);
    found.extend(negatives.filter(|name| NEGATIVES.iter().all(|(known, _)| known != name)));
    if ["cage", "killercage"]
        .iter()
        .flat_map(|key| list(&value[key]))
        .any(|cage| json::is_fog(&cage["value"]))
    {
        found.push(FOG);
    }
    // A drawing that an editor made for a rule may be all that is left of it, and gets a warning.
    let named = lines_of_rules(value);
    let is_a_clue = |(key, drawing): (&str, &Value)| {
        !is_set(&drawing["fromConstraint"])
            && !json::is_fog(&drawing["value"])
            && !is_explained(key, drawing, &named)
    };
    if drawings(value).any(is_a_clue) {
        found.push(DRAWING);
    }
    found
}

fn grid(value: &Value) -> Result<Puzzle, PuzzleError> {
    let size = Size::new(json::number(&value["size"], || "the size".into())?.unwrap_or(0).into())?;
    let rows = list(&value["grid"]);
    if rows.len() != size.side() || rows.iter().any(|row| list(row).len() != size.side()) {
        return Err(PuzzleError::SizeMismatch { side: size.side() });
    }
    let (mut puzzle, usual, mut labels) = (Puzzle::new(size), Regions::usual(size), Vec::new());
    for ((cell, content), usual) in
        size.cells().zip(rows.iter().flat_map(list)).zip(usual.numbers())
    {
        let number = |value| json::number(value, || cell.to_string());
        if content["given"] == true
            && let Some(digit) = number(&content["value"])?
        {
            puzzle.give(cell, digit)?;
        }
        if is_set(&content["givenPencilMarks"]) {
            let digits = list(&content["givenPencilMarks"])
                .iter()
                .filter_map(|mark| number(mark).transpose());
            rules::allow(&mut puzzle, cell, &digits.collect::<Result<Vec<_>, _>>()?)?;
        }
        labels.push(content.get("region").map_or(Ok(usual.map(u16::from)), number)?);
    }
    // On a grid of prime size, f-puzzles takes each row for a box.
    let needs_regions = ["regionsumline", "disjointgroups"].iter().any(|key| is_set(&value[key]));
    if size.usual_box().is_none() && (needs_regions || labels.iter().any(Option::is_some)) {
        let contents = size.cells().zip(rows.iter().flat_map(list)).zip(&mut labels);
        for ((cell, _), label) in
            contents.filter(|((_, content), _)| content.get("region").is_none())
        {
            *label = Some(cell.row as u16);
        }
    }
    puzzle.regions = Regions::labelled(size, &labels)?;
    Ok(puzzle)
}

fn cell(name: &Value) -> Result<Cell, PuzzleError> {
    Cell::named(name.as_str().unwrap_or_default(), 10)
}

fn cells(names: &Value) -> Result<Vec<Cell>, PuzzleError> {
    list(names).iter().map(cell).collect()
}

fn add(
    puzzle: &mut Puzzle,
    kind: &'static RuleKind,
    shape: Shape,
    item: &Value,
) -> Result<(), PuzzleError> {
    let number = |value| json::number(value, || format!("a {}", kind.noun));
    let (size, lines) = (puzzle.size, list(&item["lines"]));
    match (shape, kind.key) {
        (Shape::Cell, _) => puzzle.add(kind, &[], &[cell(&item["cell"])?]),
        (_, "killer") => json::add_cage(puzzle, &item["value"], &cells(&item["cells"])?)?,
        (Shape::Cells, _) => {
            puzzle.add(kind, number(&item["value"])?.as_slice(), &cells(&item["cells"])?)
        }
        (Shape::Lines, key) => {
            let usual = size.side().div_ceil(2) as u16;
            let gap = if key == "whisper" { number(&item["value"])?.or(Some(usual)) } else { None };
            for line in lines.iter().filter(|line| list(line).len() > 1) {
                puzzle.add(kind, gap.as_slice(), &cells(line)?);
            }
        }
        (_, "arrow") => {
            let mut head = cells(&item["cells"])?;
            head.sort_unstable();
            for line in lines.iter().filter(|line| list(line).len() > 1) {
                let all = [&head[..], &cells(line)?[1..]].concat();
                match head.len() {
                    1 => puzzle.add(kind, &[], &all),
                    length => {
                        // Each shaft gets a copy of the pill, so the limit can't wait for them all.
                        puzzle.add(&rules::PILL_ARROW, &[length as u16], &all);
                        puzzle.check_length()?;
                    }
                }
            }
        }
        (_, "quadruple") => {
            let digits = list(&item["values"]).iter().filter_map(|digit| number(digit).transpose());
            puzzle.add(kind, &digits.collect::<Result<Vec<_>, _>>()?, &cells(&item["cells"])?);
        }
        (_, "clone") => {
            let (originals, copies) = (cells(&item["cells"])?, cells(&item["cloneCells"])?);
            if originals.len() != copies.len() {
                return Err(PuzzleError::UnevenClone);
            }
            originals
                .into_iter()
                .zip(copies)
                .for_each(|pair| puzzle.add(kind, &[], &<[Cell; 2]>::from(pair)));
        }
        // The remaining kinds set no rule until they have a value.
        _ if !is_set(&item["value"]) => {}
        (_, "xv") => {
            let mark = item["value"].as_str().unwrap_or_default();
            let known = XV_MARKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(mark));
            let (_, sum) = known.ok_or_else(|| PuzzleError::BadXvMark { text: excerpt(mark) })?;
            puzzle.add(kind, &[*sum], &cells(&item["cells"])?);
        }
        (_, "sandwich") => {
            let Cell { row, column } = cell(&item["cell"])?;
            let is_by_a_row = size.contains(Cell { row, column: 0 });
            let line: Vec<Cell> =
                if is_by_a_row { size.row(row).collect() } else { size.column(column).collect() };
            puzzle.add(kind, number(&item["value"])?.as_slice(), &line);
        }
        _ => {
            let direction = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
            let &(_, step) = direction.ok_or(PuzzleError::NoDirection)?;
            puzzle.add(
                kind,
                number(&item["value"])?.as_slice(),
                &size.ray(cell(&item["cell"])?.moved(step), step),
            );
        }
    }
    Ok(())
}
