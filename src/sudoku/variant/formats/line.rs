//! Our own form: `sudoku6:CLUES/regions:MAP/killer:7:r1c1r1c2/anti-knight`.

use std::{fmt, str::FromStr};

use super::{Symbols, lacking};
use crate::sudoku::variant::{Cell, Draft, Puzzle, Regions, Size, quoted, rules};

const START: &str = "sudoku";
const REGIONS: &str = "regions";

fn side_and_rest(text: &str) -> Option<(usize, &str)> {
    let (side, rest) = text.strip_prefix(START)?.split_once(':')?;
    // With a space after the colon, it is a key and its value.
    Some((side.parse().ok()?, rest)).filter(|_| !rest.starts_with(' '))
}

pub fn starts(text: &str) -> bool {
    side_and_rest(text).is_some()
}

pub fn read(text: &str) -> Option<Result<Draft, String>> {
    side_and_rest(text).map(|(side, rest)| parse(side, rest))
}

fn parse(side: usize, text: &str) -> Result<Draft, String> {
    let mut puzzle = Draft::new(Size::new(side)?);
    let mut parts = text.split('/').map(str::trim);
    let clues = parts.next().unwrap_or_default();
    if !clues.is_empty() {
        super::grid::give_all(&mut puzzle, clues, Symbols::USUAL)?;
    }
    for part in parts {
        let (key, fields) = part.split_once(':').unwrap_or((part, ""));
        if key == REGIONS {
            let labels: Vec<_> =
                fields.chars().map(|label| (label != '.').then_some(label)).collect();
            puzzle.regions = Regions::labelled(puzzle.size, &labels)?;
            continue;
        }
        let kind = rules::ALL
            .into_iter()
            .find(|kind| kind.key == key)
            .ok_or_else(|| lacking::refusal([key]))?;
        let (mut numbers, mut cells) = (Vec::new(), Vec::new());
        for field in fields.split_terminator(':') {
            if let Some(names) = field.strip_prefix('r') {
                for name in names.split('r') {
                    cells.push(Cell::named(&format!("r{name}"), 10)?);
                }
            } else {
                numbers.push(field.parse().map_err(|_| {
                    format!("the {} has {} for a number", kind.noun, quoted(field))
                })?);
            }
        }
        puzzle.add(kind, &numbers, &cells);
    }
    Ok(puzzle)
}

impl FromStr for Puzzle {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        read(line.trim()).ok_or("this doesn't start like sudoku9:")??.finish()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Draft { size, clues, regions, rules } = &self.0;
        write!(f, "{START}{}:{}", size.side(), Symbols::USUAL.write(clues))?;
        if *regions != Regions::usual(*size) {
            let labels: Vec<u8> =
                regions.numbers().iter().map(|number| number.map_or(0, |at| at + 1)).collect();
            write!(f, "/{REGIONS}:{}", Symbols::USUAL.write(&labels))?;
        }
        for rule in rules {
            write!(f, "/{}", rule.kind.key)?;
            rule.numbers.iter().try_for_each(|number| write!(f, ":{number}"))?;
            f.write_str(if rule.cells.is_empty() { "" } else { ":" })?;
            rule.cells.iter().try_for_each(|cell| write!(f, "{cell}"))?;
        }
        Ok(())
    }
}
