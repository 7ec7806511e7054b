//! The JSON of f-puzzles, which SudokuPad and other solvers take too.

pub mod write;

use std::collections::HashSet;

use serde_json::Value;

use super::{
    Reading,
    json::{self, is_set, list},
    lacking,
};
use crate::sudoku::variant::{
    Cell, Draft, Regions, Size, quoted,
    rules::{self, Kind},
    size::Step,
};

/// Where a key's value, or each item of it, has a rule's cells.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Switch,
    Cell,
    Cells,
    Lines,
    /// It has a reader and a writer of its own.
    Other,
}

const KEYS: [(&str, &Kind, Shape); 26] = [
    ("diagonal+", &rules::RISING, Shape::Switch),
    ("diagonal-", &rules::FALLING, Shape::Switch),
    ("antiknight", &rules::ANTI_KNIGHT, Shape::Switch),
    ("antiking", &rules::ANTI_KING, Shape::Switch),
    ("disjointgroups", &rules::DISJOINT_GROUPS, Shape::Switch),
    ("odd", &rules::ODD, Shape::Cell),
    ("even", &rules::EVEN, Shape::Cell),
    ("minimum", &rules::MINIMUM, Shape::Cell),
    ("maximum", &rules::MAXIMUM, Shape::Cell),
    ("killercage", &rules::KILLER, Shape::Cells),
    ("extraregion", &rules::EXTRA_REGION, Shape::Cells),
    ("difference", &rules::WHITE, Shape::Cells),
    ("ratio", &rules::BLACK, Shape::Cells),
    ("thermometer", &rules::THERMO, Shape::Lines),
    ("palindrome", &rules::PALINDROME, Shape::Lines),
    ("betweenline", &rules::BETWEEN, Shape::Lines),
    ("renban", &rules::RENBAN, Shape::Lines),
    ("regionsumline", &rules::REGION_SUM, Shape::Lines),
    ("whispers", &rules::WHISPER, Shape::Lines),
    ("arrow", &rules::ARROW, Shape::Other),
    ("xv", &rules::XV, Shape::Other),
    ("quadruple", &rules::QUADRUPLE, Shape::Other),
    ("clone", &rules::CLONE, Shape::Other),
    ("sandwichsum", &rules::SANDWICH, Shape::Other),
    ("littlekillersum", &rules::LITTLE_KILLER, Shape::Other),
    // After the dots, which it depends on.
    ("nonconsecutive", &rules::ALL_WHITE, Shape::Switch),
];
const NEGATIVES: [(&str, &Kind); 2] = [("ratio", &rules::ALL_BLACK), ("xv", &rules::ALL_XV)];
const DIRECTIONS: [(&str, Step); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
const XV_MARKS: [(&str, u16); 2] = [("V", 5), ("X", 10)];
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// Keys that are not in [`KEYS`], and yet are no unknown rule. Nor is any key with a string.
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

/// Other programs have a size and a grid of objects too, and mark their clues in other ways.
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

pub fn read(value: &Value) -> Reading {
    lacking::refuse_any(&obstacles(value))?;
    let mut puzzle = grid(value)?;
    for (key, kind, shape) in KEYS.into_iter().filter(|(key, ..)| is_set(&value[key])) {
        let has_dots = || {
            [&rules::WHITE, &rules::BLACK].iter().any(|dot| puzzle.rules_of(dot).next().is_some())
        };
        match shape {
            Shape::Switch if kind == &rules::ALL_WHITE && !has_dots() => {
                puzzle.switch_on(&rules::NON_CONSECUTIVE)
            }
            Shape::Switch => puzzle.switch_on(kind),
            _ => {
                let items =
                    value[key].as_array().ok_or_else(|| format!("\"{key}\" isn't a list"))?;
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
    json::publish(puzzle, &entries)
}

fn obstacles(value: &Value) -> Vec<&str> {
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
        found.push(lacking::FOG);
    }
    // Another rule's own lines are counted too, so that a refusal names that rule alone.
    let rules = value
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !DRAWINGS.contains(&key.as_str()));
    let named: HashSet<&Value> =
        rules.flat_map(|(_, items)| list(items)).flat_map(|item| list(&item["lines"])).collect();
    let is_explained = |drawing: &Value| {
        is_set(&drawing["fromConstraint"])
            || json::as_entry(&drawing["value"]).is_some()
            || json::is_fog(&drawing["value"])
            || drawing["lines"]
                .as_array()
                .is_some_and(|lines| lines.iter().all(|line| named.contains(&line)))
    };
    if !DRAWINGS.iter().flat_map(|key| list(&value[key])).all(is_explained) {
        found.push(lacking::DRAWING);
    }
    found
}

fn grid(value: &Value) -> Result<Draft, String> {
    let size = Size::new(json::number(&value["size"], || "the size".into())?.unwrap_or(0).into())?;
    let rows = list(&value["grid"]);
    if rows.len() != size.side() || rows.iter().any(|row| list(row).len() != size.side()) {
        return Err(format!("the size is {size}, and the grid has other rows or columns"));
    }
    let (mut puzzle, usual, mut labels) = (Draft::new(size), Regions::usual(size), Vec::new());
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
    if size.usual_box().is_none() && labels.iter().any(Option::is_some) {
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

fn cell(name: &Value) -> Result<Cell, String> {
    Cell::named(name.as_str().unwrap_or_default(), 10)
}

fn cells(names: &Value) -> Result<Vec<Cell>, String> {
    list(names).iter().map(cell).collect()
}

fn add(puzzle: &mut Draft, kind: &'static Kind, shape: Shape, item: &Value) -> Result<(), String> {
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
                return Err("a clone has more cells on one side than on the other".into());
            }
            originals
                .into_iter()
                .zip(copies)
                .for_each(|pair| puzzle.add(kind, &[], &<[Cell; 2]>::from(pair)));
        }
        // The rest say nothing until they have a value.
        _ if !is_set(&item["value"]) => {}
        (_, "xv") => {
            let mark = item["value"].as_str().unwrap_or_default();
            let known = XV_MARKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(mark));
            let (_, sum) = known
                .ok_or_else(|| format!("a pair is marked {}, and not X or V", quoted(mark)))?;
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
            let &(_, step) = direction.ok_or("a diagonal sum has no direction")?;
            puzzle.add(
                kind,
                number(&item["value"])?.as_slice(),
                &size.ray(cell(&item["cell"])?.moved(step), step),
            );
        }
    }
    Ok(())
}
