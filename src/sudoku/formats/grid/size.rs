//! Finds the size of a grid from its layout, by trying each size that its lines could have.

use super::{
    Gap,
    block::Block,
    columns,
    row::{LineClass, Row, rank_of_label},
    split::Found,
    words::{self, longest, stretches},
};
use crate::sudoku::{
    Digits,
    formats::{
        error::ReadError,
        line::{LONG, has_run},
        normalize::normalize,
        record::{Record, Span},
        token::{self, Notation},
    },
    variant::{Size, size::SIDES},
};

/// Enough lines for the largest grid, with a border between each two rows.
pub const LONGEST_PASSAGE: usize = 80;
/// No row of the largest grid is longer, however it is spaced.
const LONGEST_ROW: usize = 700;
/// The most characters in the labels on both sides of a row.
const LONGEST_LABELS: i32 = 4;
/// Fewer rows than this say nothing of their size.
const FEWEST_ROWS: usize = 3;

/// What a passage says of its first grid.
pub struct Sizing {
    pub notation: Notation,
    /// `None` if no grid can be read, and the notation only serves to word the errors.
    pub grid: Option<FirstGrid>,
}

pub struct FirstGrid {
    pub lines: Span,
    /// The [`Row::width`] of its first row.
    pub width: usize,
}

/// The result of reading a passage in one notation.
struct Trial {
    notation: Notation,
    rows: Vec<Row>,
    grid: Option<Span>,
    first_error: Option<ReadError>,
    /// The first line that was taken for text. In another notation it may be a row.
    first_words: Option<u64>,
}

/// The sides of the grids that this normalised line could be a row of. It errs on the side of many.
pub fn sides(text: &str) -> Digits {
    if text.len() > LONGEST_ROW || text.len() >= LONG && has_run(text) {
        return Digits::NONE;
    }
    let near = |cells: usize| Digits::range(cells as i32 - LONGEST_LABELS, cells as i32);
    let mut sides = Digits::range(1, columns::most_fields(text) as i32);
    for notation in [Notation::numbers(Size::LARGEST), Notation::letters(Size::LARGEST)] {
        let (all, _) = stretches(text, notation);
        let (count, cells) = (longest(&all).len(), words::size(longest(&all)));
        // A word such as "Monday" has letters from further down the alphabet than it is long.
        let fitting = Size::new(cells.min(*SIDES.end())).map(Notation::letters);
        let mut symbols = longest(&all).iter().flat_map(|word| word.text.chars());
        if !notation.has_letters || fitting.is_ok_and(|own| symbols.all(|it| own.is_cell(it))) {
            sides |= near(count) | near(cells);
        }
    }
    if text.contains('|') {
        sides = Digits::ANY;
    } else if text.chars().all(|it| it == ' ' || it.is_ascii_digit() || it.is_ascii_uppercase()) {
        sides |= near(text.len());
    }
    sides & Digits::range(*SIDES.start() as i32, *SIDES.end() as i32)
}

/// `lines` are numbered and not normalised. `present` is the notation of the grid before them.
pub fn find(lines: &[(u64, &str)], present: Notation) -> Sizing {
    let mut trials = vec![Trial::of(lines, present)];
    if present != Notation::default() && !trials[0].starts_at_once() {
        trials.push(Trial::of(lines, Notation::default()));
    }
    let likeliest = trials.len();
    if !trials.iter().any(Trial::starts_at_once) {
        trials.extend(others(lines).map(|notation| Trial::of(lines, notation)));
    }
    // Labels can make a grid look one size larger, and that reading ends no sooner.
    let end =
        |trial: &&Trial| trial.grid.as_ref().map(|lines| (*lines.end(), trial.notation.side()));
    if let Some(first) = trials.iter().filter(|trial| trial.grid.is_some()).min_by_key(end) {
        return Sizing { notation: first.notation, grid: first.first_grid() };
    }
    let damaged = trials[..likeliest].iter().find(|trial| trial.has_all_its_rows());
    let fitting = || trials.iter().rev().filter(|it| it.fits()).max_by_key(|it| it.exact_rows());
    Sizing { notation: damaged.or_else(fitting).map_or(present, |it| it.notation), grid: None }
}

/// The notations of the sizes that at least half a grid's worth of the lines could have.
fn others(lines: &[(u64, &str)]) -> impl Iterator<Item = Notation> {
    let of_lines: Vec<Digits> = lines.iter().map(|(_, raw)| sides(&normalize(raw))).collect();
    let has_letters = lines.iter().any(|(_, raw)| raw.contains(|c: char| c.is_ascii_alphabetic()));
    let has_rows = move |&side: &usize| {
        2 * of_lines.iter().filter(|sides| sides.contains(side as u8)).count() >= side
    };
    let sizes = SIDES.filter(has_rows).flat_map(Size::new);
    let both = sizes.flat_map(|size| [Notation::numbers(size), Notation::letters(size)]);
    both.filter(move |notation| has_letters || !notation.has_letters)
}

impl Trial {
    /// It stops at the first grid that can be read.
    fn of(lines: &[(u64, &str)], notation: Notation) -> Self {
        let mut trial =
            Self { notation, rows: Vec::new(), grid: None, first_error: None, first_words: None };
        let mut block = Block::default();
        for &(number, raw) in lines {
            let found = match Row::classify(number, raw, &normalize(raw), notation) {
                LineClass::Row(row) => {
                    trial.rows.push(row.clone());
                    block.push(row)
                }
                LineClass::Gap(gap) => {
                    trial.first_words = trial.first_words.or((gap == Gap::Words).then_some(number));
                    block.gap(gap)
                }
                LineClass::Whole(_) => block.gap(Gap::End),
            };
            if trial.take(found) {
                return trial;
            }
        }
        trial.take(block.gap(Gap::End));
        trial
    }

    /// Returns whether it now has a grid.
    fn take(&mut self, found: Vec<Found>) -> bool {
        for found in found {
            match found {
                Found::Record(lines, Record { puzzle: Ok(_), .. })
                    if lines.start() < lines.end() =>
                {
                    self.grid.get_or_insert(lines);
                }
                Found::Record(_, Record { puzzle: Err(error), .. }) => {
                    self.first_error.get_or_insert(error);
                }
                _ => {}
            }
        }
        self.grid.is_some()
    }

    /// Whether its grid takes in the first row that has anything in it, and that isn't labels.
    fn starts_at_once(&self) -> bool {
        let first = self.rows.iter().find(|row| row.filler.is_none());
        let are_labels =
            |row: &Row| token::are_labels(row.words.iter().map(|it| rank_of_label(it)));
        let takes = |grid: &Span, row: &Row| grid.contains(&row.line) && !are_labels(row);
        self.grid.as_ref().is_some_and(|grid| {
            first.is_none_or(|row| takes(grid, row))
                && self.first_words.is_none_or(|line| line > *grid.start())
        })
    }

    fn first_grid(&self) -> Option<FirstGrid> {
        let lines = self.grid.clone()?;
        let width = self.rows.iter().find(|row| lines.contains(&row.line))?.width();
        Some(FirstGrid { lines, width })
    }

    fn has_all_its_rows(&self) -> bool {
        let side = self.notation.side();
        let is_near = |row: &&Row| (side..=side + 2).contains(&row.width());
        2 * self.rows.iter().filter(is_near).count() > self.rows.len()
            && self.first_error.as_ref().is_some_and(ReadError::is_in_a_row)
    }

    fn exact_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.width() == self.notation.side()).count()
    }

    /// Whether most of its rows are as wide as its size. Whole 4×4s on a line each don't count.
    fn fits(&self) -> bool {
        self.first_error.is_some()
            && self.exact_rows() >= FEWEST_ROWS
            && 2 * self.exact_rows() > self.rows.len()
            && !self.rows.iter().any(|row| row.as_whole_grid().is_some())
    }
}
