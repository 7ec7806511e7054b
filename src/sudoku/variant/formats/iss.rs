//! The text of the Interactive Sudoku Solver: `.Name~argument~argument` for each rule.

use super::unsupported;
use crate::sudoku::variant::{
    Cell, Puzzle, PuzzleError, Regions, Size,
    error::{NO_ROWS_OR_COLUMNS, excerpt},
    rules::{self, RuleKind},
};

/// A puzzle has this item at most once.
pub const SHAPE: &str = ".Shape";
/// Rows and columns are written in this base.
const RADIX: u32 = 17;
const USUAL_WHISPER: u16 = 5;
/// What the cells of a pill may hold, after its first.
const NUMERALS: [u16; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// How an item's arguments make rules.
#[derive(Clone, Copy)]
enum Form {
    Switches(&'static [&'static RuleKind]),
    /// Any numbers, and then its cells.
    Cells(&'static RuleKind),
    /// A rule with these numbers for each two of its cells that are neighbours.
    Neighbours(&'static RuleKind, &'static [u16]),
    Other(fn(&mut Puzzle, &[&str]) -> Result<(), PuzzleError>),
}

const FORMS: [(&str, Form); 31] = [
    ("", Form::Other(add_clues)),
    ("Given", Form::Other(add_clues)),
    // These three are about the grid, and are read first.
    ("Shape", Form::Switches(&[])),
    ("NoBoxes", Form::Switches(&[])),
    ("Jigsaw", Form::Switches(&[])),
    ("AntiKnight", Form::Switches(&[&rules::ANTI_KNIGHT])),
    ("AntiKing", Form::Switches(&[&rules::ANTI_KING])),
    ("AntiConsecutive", Form::Switches(&[&rules::NON_CONSECUTIVE])),
    ("DisjointSets", Form::Switches(&[&rules::DISJOINT_GROUPS])),
    ("Windoku", Form::Switches(&[&rules::WINDOKU])),
    ("StrictKropki", Form::Switches(&[&rules::ALL_WHITE, &rules::ALL_BLACK])),
    ("StrictXV", Form::Switches(&[&rules::ALL_XV])),
    ("Thermo", Form::Cells(&rules::THERMO)),
    ("Renban", Form::Cells(&rules::RENBAN)),
    ("Palindrome", Form::Cells(&rules::PALINDROME)),
    ("Between", Form::Cells(&rules::BETWEEN)),
    ("RegionSumLine", Form::Cells(&rules::REGION_SUM)),
    ("AllDifferent", Form::Cells(&rules::EXTRA_REGION)),
    ("Arrow", Form::Cells(&rules::ARROW)),
    ("Cage", Form::Cells(&rules::KILLER)),
    ("Whisper", Form::Cells(&rules::WHISPER)),
    ("PillArrow", Form::Cells(&rules::PILL_ARROW)),
    ("WhiteDot", Form::Neighbours(&rules::WHITE, &[])),
    ("BlackDot", Form::Neighbours(&rules::BLACK, &[])),
    ("X", Form::Neighbours(&rules::XV, &[10])),
    ("V", Form::Neighbours(&rules::XV, &[5])),
    ("GreaterThan", Form::Neighbours(&rules::GREATER_THAN, &[])),
    ("Quad", Form::Other(add_quadruple)),
    ("Diagonal", Form::Other(add_diagonal)),
    ("LittleKiller", Form::Other(add_little_killer)),
    ("Sandwich", Form::Other(add_sandwich)),
];

/// A name, and its arguments.
type Item<'a> = (&'a str, Vec<&'a str>);

fn form(name: &str) -> Option<Form> {
    FORMS.iter().find(|(known, _)| *known == name).map(|&(_, form)| form)
}

/// Whether a line starts with an item, and not with the blanks of a grid.
pub fn starts(line: &str) -> bool {
    let rest = line.trim_start_matches('.');
    let (name, rest) = rest
        .split_at(rest.find(|symbol: char| !symbol.is_ascii_alphabetic()).unwrap_or(rest.len()));
    let is_word = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    let is_item =
        rest.starts_with('~') || is_word && (rest.is_empty() || rest.starts_with(['.', ' ']));
    line.starts_with('.') && is_item && (line.contains('~') || !line.contains(".."))
}

pub fn read(text: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    starts(text).then(|| parse(&lines.flat_map(str::split_whitespace).collect::<String>()))
}

fn parse(text: &str) -> Result<Puzzle, PuzzleError> {
    let item = |text| {
        let mut parts = str::split(text, '~');
        (parts.next().unwrap_or_default(), parts.collect())
    };
    let items: Vec<Item> = text.split('.').filter(|text| !text.is_empty()).map(item).collect();
    let unknown = items.iter().filter(|(name, _)| form(name).is_none() && *name != "End");
    let unknown: Vec<&str> =
        unknown.map(|&(name, _)| if name == "Or" { "or-group" } else { name }).collect();
    unsupported::refuse_any(&unknown)?;
    let mut puzzle = empty_grid(&items)?;
    for (name, arguments) in &items {
        // One item can make thousands of rules, so the limit can't wait until all are read.
        if puzzle.rules.len() > rules::MOST_CELLS {
            puzzle.check_length()?;
        }
        match form(name).ok_or_else(|| unsupported::error([*name]))? {
            Form::Switches(kinds) => kinds.iter().for_each(|kind| puzzle.add(kind, &[], &[])),
            Form::Cells(kind) => add_with_cells(&mut puzzle, kind, arguments)?,
            Form::Neighbours(kind, numbers) => {
                let cells = cells(arguments)?;
                let mut pairs = Vec::new();
                for (at, &first) in cells.iter().enumerate().take(puzzle.size.area()) {
                    let later = cells[at..].iter().take(puzzle.size.area());
                    pairs.extend(
                        later
                            .filter(|second| first.is_beside(**second))
                            .map(|&second| [first, second]),
                    );
                }
                if pairs.is_empty() {
                    return Err(PuzzleError::IssNeighbours { name: (*name).into() });
                }
                pairs.iter().for_each(|pair| puzzle.add(kind, numbers, pair));
            }
            Form::Other(add) => add(&mut puzzle, arguments)?,
        }
    }
    Ok(puzzle)
}

fn empty_grid(items: &[Item]) -> Result<Puzzle, PuzzleError> {
    let arguments =
        |wanted: &str| items.iter().find(|(name, _)| *name == wanted).map(|(_, all)| &all[..]);
    let size = match arguments("Shape") {
        None => Size::CLASSIC,
        Some(shape) => {
            let (rows, columns) = first(shape).split_once('x').ok_or(PuzzleError::IssShape)?;
            if rows != columns {
                return Err(unsupported::error(["non-square"]));
            } else if shape.get(1).is_some_and(|digits| digits.trim_start_matches("1-") != rows) {
                return Err(unsupported::error(["other-digit-range"]));
            } else if shape.get(2).is_some_and(|kind| *kind != "Sudoku") {
                return Err(unsupported::error([NO_ROWS_OR_COLUMNS]));
            }
            Size::new(number(rows)?.into())?
        }
    };
    let mut puzzle = Puzzle::new(size);
    if arguments("NoBoxes").is_some() {
        puzzle.regions = Regions::none(size);
    }
    for (_, layout) in items.iter().filter(|(name, _)| *name == "Jigsaw") {
        let jigsaw = pieces(layout.last().unwrap_or(&""), size)?;
        puzzle.check_length()?;
        if puzzle.regions == Regions::none(size) {
            puzzle.regions = jigsaw;
        } else {
            jigsaw
                .cells(size)
                .iter()
                .for_each(|cells| puzzle.add(&rules::EXTRA_REGION, &[], cells));
        }
    }
    Ok(puzzle)
}

/// One label of a layout may have another number of cells than the rest. Those are in no piece.
fn pieces(layout: &str, size: Size) -> Result<Regions, PuzzleError> {
    let misfit =
        layout.chars().take(size.area()).find(|&it| layout.matches(it).count() != size.side());
    let labels = layout.chars().map(|label| Some(label).filter(|&label| Some(label) != misfit));
    let regions = Regions::labelled(size, &labels.collect::<Vec<_>>());
    // If that isn't enough, the error names every piece of the wrong size.
    regions.or_else(|_| Regions::labelled(size, &layout.chars().map(Some).collect::<Vec<_>>()))
}

fn first<'a>(arguments: &[&'a str]) -> &'a str {
    arguments.first().copied().unwrap_or_default()
}

fn number(text: &str) -> Result<u16, PuzzleError> {
    text.parse().map_err(|_| PuzzleError::IssNumber { text: excerpt(text) })
}

fn cells(names: &[&str]) -> Result<Vec<Cell>, PuzzleError> {
    names.iter().map(|name| Cell::named(name, RADIX)).collect()
}

fn add_with_cells(
    puzzle: &mut Puzzle,
    kind: &'static RuleKind,
    arguments: &[&str],
) -> Result<(), PuzzleError> {
    let count = arguments.iter().take_while(|argument| !argument.starts_with(['R', 'r'])).count();
    let mut numbers: Vec<u16> =
        arguments[..count].iter().map(|text| number(text)).collect::<Result<_, _>>()?;
    let mut cells = cells(&arguments[count..])?;
    match numbers[..] {
        [] if kind == &rules::WHISPER => numbers.push(USUAL_WHISPER),
        [0] if kind == &rules::KILLER => numbers.clear(),
        [length] if kind == &rules::PILL_ARROW => {
            let pill = cells.get_mut(..length.into()).unwrap_or_default();
            pill.sort_unstable();
            if puzzle.side() > NUMERALS.len() {
                pill.iter()
                    .skip(1)
                    .for_each(|&cell| puzzle.add(&rules::CANDIDATES, &NUMERALS, &[cell]));
            }
        }
        _ => {}
    }
    puzzle.add(kind, &numbers, &cells);
    Ok(())
}

/// Adds clues or candidates, each written like `R1C2_2_4`.
fn add_clues(puzzle: &mut Puzzle, arguments: &[&str]) -> Result<(), PuzzleError> {
    arguments.iter().try_for_each(|argument| {
        let (name, digits) = argument.split_once('_').unwrap_or((argument, ""));
        let cell = Cell::named(name, RADIX)?;
        rules::allow(puzzle, cell, &digits.split('_').map(number).collect::<Result<Vec<_>, _>>()?)
    })
}

fn add_quadruple(puzzle: &mut Puzzle, arguments: &[&str]) -> Result<(), PuzzleError> {
    let corner = Cell::named(first(arguments), RADIX)?;
    let digits: Vec<u16> =
        arguments[1..].iter().map(|text| number(text)).collect::<Result<_, _>>()?;
    puzzle.add(
        &rules::QUADRUPLE,
        &digits,
        &[(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| corner.moved(step)),
    );
    Ok(())
}

fn add_diagonal(puzzle: &mut Puzzle, arguments: &[&str]) -> Result<(), PuzzleError> {
    let kind = match arguments {
        ["1"] => &rules::RISING,
        ["-1"] => &rules::FALLING,
        _ => return Err(PuzzleError::IssDiagonal),
    };
    puzzle.add(kind, &[], &[]);
    Ok(())
}

fn add_little_killer(puzzle: &mut Puzzle, arguments: &[&str]) -> Result<(), PuzzleError> {
    let [sum, start] = arguments else {
        return Err(PuzzleError::IssLittleKiller);
    };
    let (start, last) = (Cell::named(start, RADIX)?, puzzle.size.side() as i16 - 1);
    let step = match start {
        Cell { row, column: 0 } if row < last => (1, 1),
        Cell { row: 0, .. } => (1, -1),
        Cell { column, .. } if column == last => (-1, -1),
        _ => (-1, 1),
    };
    let cells = [vec![start], puzzle.size.ray(start.moved(step), step)].concat();
    puzzle.add(&rules::LITTLE_KILLER, &[number(sum)?], &cells);
    Ok(())
}

fn add_sandwich(puzzle: &mut Puzzle, arguments: &[&str]) -> Result<(), PuzzleError> {
    let [sum, line] = arguments else {
        return Err(PuzzleError::IssSandwich);
    };
    let cells: Vec<Cell> = match line.starts_with(['R', 'r']) {
        true => puzzle.size.row(Cell::named(&format!("{line}C1"), RADIX)?.row).collect(),
        false => puzzle.size.column(Cell::named(&format!("R1{line}"), RADIX)?.column).collect(),
    };
    puzzle.add(&rules::SANDWICH, &[number(sum)?], &cells);
    Ok(())
}
