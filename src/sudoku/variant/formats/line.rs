//! Our own form: `sudoku6:CLUES/regions:MAP/killer:7:r1c1r1c2/anti-knight`.

use std::{fmt, str::FromStr};

use super::{parsed::ParseResult, symbols::Symbols, unsupported};
use crate::sudoku::{
    TitledPuzzle,
    variant::{Cell, Puzzle, PuzzleError, Regions, Size, error::excerpt, rules},
};

pub const START: &str = "sudoku";
const REGIONS: &str = "regions";
const PROSE: &str = "text";
const SOLUTION: &str = "solution";

const IGNORED: &str = "ignored";

fn side_and_rest(text: &str) -> Option<(usize, &str)> {
    let (side, rest) = text.strip_prefix(START)?.split_once(':')?;
    // With a space after the colon, it is a key and its value.
    Some((side.parse().ok()?, rest)).filter(|_| !rest.starts_with(' '))
}

pub fn starts(text: &str) -> bool {
    side_and_rest(text).is_some()
}

pub fn read(text: &str) -> Option<ParseResult> {
    Some(parse(text)?.and_then(|titled| {
        titled.puzzle.variant().map(Puzzle::check).transpose()?;
        Ok((titled, Symbols::USUAL))
    }))
}

/// `None` if the text isn't in this form. Only its size and its digits must be well formed.
pub fn parse(text: &str) -> Option<Result<TitledPuzzle, PuzzleError>> {
    side_and_rest(text).map(|(side, rest)| parse_parts(Size::new(side)?, rest))
}

fn parse_parts(size: Size, text: &str) -> Result<TitledPuzzle, PuzzleError> {
    let (mut puzzle, mut prose, mut solution) = (Puzzle::new(size), String::new(), None);
    let (mut parts, mut ignored) = (text.split('/').map(str::trim), Vec::new());
    if let Some(digits) = parts.next().filter(|digits| !digits.is_empty()) {
        puzzle.give_all(digits, Symbols::USUAL)?;
    }
    for part in parts {
        let added = match part.split_once(':').unwrap_or((part, "")) {
            (PROSE, text) => {
                prose = form_urlencoded::parse(text.as_bytes()).next().unwrap_or_default().0.into();
                continue;
            }
            (SOLUTION, symbols) => {
                let digits: Option<Vec<u8>> =
                    symbols.chars().map(|symbol| Symbols::USUAL.digit(symbol)).collect();
                solution = digits.filter(|digits| digits.len() == size.area());
                continue;
            }
            (IGNORED, names) => {
                ignored = names.split(':').filter_map(|name| name.parse().ok()).collect();
                continue;
            }
            (REGIONS, map) => {
                let labels: Vec<_> =
                    map.chars().map(|label| (label != '.').then_some(label)).collect();
                Regions::drawn(size, &labels).map(|regions| puzzle.regions = regions)
            }
            (key, fields) => add_rule(&mut puzzle, key, fields),
        };
        puzzle.unread.extend(added.err().map(|error| (part.into(), error)));
    }
    puzzle.merge_repeats();
    Ok(TitledPuzzle { prose, solution, ignored, ..puzzle.into() })
}

fn add_rule(puzzle: &mut Puzzle, key: &str, fields: &str) -> Result<(), PuzzleError> {
    let kind = rules::with_key(key).ok_or_else(|| unsupported::error([key]))?;
    let (mut numbers, mut cells) = (Vec::new(), Vec::new());
    for field in fields.split_terminator(':') {
        if let Some(names) = field.strip_prefix('r') {
            for name in names.split('r') {
                cells.push(Cell::named(&format!("r{name}"), 10)?);
            }
        } else {
            let fault =
                |_| PuzzleError::BadRuleNumber { noun: kind.noun.into(), text: excerpt(field) };
            numbers.push(field.parse().map_err(fault)?);
        }
    }
    puzzle.add(kind, &numbers, &cells);
    Ok(())
}

/// Its regions and each of its rules as text, with a `/` before each.
pub fn parts(puzzle: &Puzzle) -> Vec<String> {
    let mut parts = Vec::new();
    if puzzle.regions != Regions::usual(puzzle.size) {
        let numbers = puzzle.regions.numbers().iter();
        let labels: Vec<u8> = numbers.map(|number| number.map_or(0, |at| at + 1)).collect();
        parts.push(format!("/{REGIONS}:{}", Symbols::USUAL.write(&labels)));
    }
    for rule in &puzzle.rules {
        let numbers: String = rule.numbers.iter().map(|number| format!(":{number}")).collect();
        let cells: String = rule.cells.iter().map(Cell::to_string).collect();
        let colon = if cells.is_empty() { "" } else { ":" };
        parts.push(format!("/{}{numbers}{colon}{cells}", rule.kind.key));
    }
    parts.extend(puzzle.unread.iter().map(|(part, _)| format!("/{part}")));
    parts
}

/// The parts that hold a setter's prose and solution, and what was ignored. They end a line.
pub fn extras(TitledPuzzle { puzzle, prose, solution, ignored, .. }: &TitledPuzzle) -> String {
    let (side, solution) = (puzzle.side(), solution.as_deref());
    let names: String = ignored.iter().map(|part| format!(":{part}")).collect();
    let text: String = form_urlencoded::byte_serialize(prose.as_bytes()).collect();
    let prose = (!text.is_empty()).then(|| format!("/{PROSE}:{text}"));
    let solution = solution.filter(|digits| digits.iter().all(|&digit| usize::from(digit) <= side));
    prose
        .into_iter()
        .chain(solution.map(|digits| format!("/{SOLUTION}:{}", Symbols::USUAL.write(digits))))
        .chain((!names.is_empty()).then(|| format!("/{IGNORED}{names}")))
        .collect()
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(line: &str) -> Result<Self, PuzzleError> {
        parse(line.trim()).ok_or(PuzzleError::NotOurLine)??.puzzle.to_variant().finish()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{START}{}:{}{}",
            self.side(),
            Symbols::USUAL.write(self.clues()),
            parts(self).concat()
        )
    }
}
