//! Our own form: `sudoku6:CLUES/regions:MAP/killer:7:r1c1r1c2/anti-knight`.

use std::{fmt, str::FromStr};

use super::{Published, Reading, Symbols, lacking};
use crate::sudoku::{
    Clues,
    variant::{Cell, Draft, Puzzle, Regions, Size, quoted, rules},
};

pub const START: &str = "sudoku";
const REGIONS: &str = "regions";
const PROSE: &str = "text";
const SOLUTION: &str = "solution";

/// What a line may carry that sets no rule.
#[derive(Clone, Default)]
pub struct Asides {
    pub prose: String,
    pub solution: Option<Vec<u8>>,
}

fn side_and_rest(text: &str) -> Option<(usize, &str)> {
    let (side, rest) = text.strip_prefix(START)?.split_once(':')?;
    // With a space after the colon, it is a key and its value.
    Some((side.parse().ok()?, rest)).filter(|_| !rest.starts_with(' '))
}

pub fn starts(text: &str) -> bool {
    side_and_rest(text).is_some()
}

/// Reads the size and the digits, and leaves the rules as text.
pub fn split(text: &str) -> Option<Result<Clues, String>> {
    let (side, rest) = side_and_rest(text)?;
    let (digits, rules) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    Some(Size::new(side).and_then(|size| {
        let mut puzzle = Draft::new(size);
        if !digits.trim().is_empty() {
            super::grid::give_all(&mut puzzle, digits.trim(), Symbols::USUAL)?;
        }
        Ok(Clues::new(puzzle.clues, rules))
    }))
}

pub fn read(text: &str) -> Option<Reading> {
    split(text).map(|clues| Published::of(&clues?))
}

/// The rules may still be malformed, and the regions of any size.
pub fn parse(clues: &Clues) -> Result<(Draft, Asides), String> {
    let mut puzzle = Draft { clues: clues.digits().into(), ..Draft::new(Size::new(clues.side())?) };
    let mut asides = Asides::default();
    for part in clues.rules().split('/').skip(1).map(str::trim) {
        match part.split_once(':').unwrap_or((part, "")) {
            (REGIONS, map) => {
                let labels: Vec<_> =
                    map.chars().map(|label| (label != '.').then_some(label)).collect();
                puzzle.regions = Regions::drawn(puzzle.size, &labels)?;
            }
            (PROSE, text) => {
                let mut fields = form_urlencoded::parse(text.as_bytes());
                asides.prose = fields.next().unwrap_or_default().0.into();
            }
            (SOLUTION, symbols) => {
                let digits = symbols.chars().map(|symbol| Symbols::USUAL.digit(symbol));
                asides.solution = digits.collect::<Option<Vec<u8>>>();
                asides.solution.take_if(|digits| digits.len() != puzzle.size.area());
            }
            (key, fields) => add_rule(&mut puzzle, key, fields)?,
        }
    }
    Ok((puzzle, asides))
}

fn add_rule(puzzle: &mut Draft, key: &str, fields: &str) -> Result<(), String> {
    let kind = rules::with_key(key).ok_or_else(|| lacking::refusal([key]))?;
    let (mut numbers, mut cells) = (Vec::new(), Vec::new());
    for field in fields.split_terminator(':') {
        if let Some(names) = field.strip_prefix('r') {
            for name in names.split('r') {
                cells.push(Cell::named(&format!("r{name}"), 10)?);
            }
        } else {
            let fault = |_| format!("the {} has {} for a number", kind.noun, quoted(field));
            numbers.push(field.parse().map_err(fault)?);
        }
    }
    puzzle.add(kind, &numbers, &cells);
    Ok(())
}

/// A plain 9×9 is a classic, which has no asides.
pub fn write(puzzle: &Draft, Asides { prose, solution }: &Asides) -> Clues {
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
    if !parts.is_empty() || puzzle.size != Size::CLASSIC {
        let text: String = form_urlencoded::byte_serialize(prose.as_bytes()).collect();
        parts.extend((!text.is_empty()).then(|| format!("/{PROSE}:{text}")));
        let is_digit = |&digit: &u8| usize::from(digit) <= puzzle.size.side();
        let solution = solution.iter().filter(|digits| digits.iter().all(is_digit));
        parts
            .extend(solution.map(|digits| format!("/{SOLUTION}:{}", Symbols::USUAL.write(digits))));
    }
    Clues::new(puzzle.clues.clone(), &parts.concat())
}

impl FromStr for Puzzle {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        Ok(read(line.trim()).ok_or("this doesn't start like sudoku9:")??.puzzle)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (digits, line) =
            (Symbols::USUAL.write(self.clues()), write(&self.0, &Asides::default()));
        write!(f, "{START}{}:{digits}{}", self.side(), line.rules())
    }
}
