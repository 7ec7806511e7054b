//! Grids in which each cell is an object or an element, with named parts.

use crate::sudoku::{
    formats::{
        error::ReadError,
        marks::marks_of_digits,
        names,
        record::Record,
        token::{CellToken, Notation},
        tokens, variant_signs,
    },
    variant::{Regions, Size},
};

const VALUE: &str = "value val v digit number num";
const GIVEN: &str = "given isgiven fixed isfixed clue isclue initial isinitial original \
    prefilled isprefilled locked readonly";
const EDITABLE: &str = "editable iseditable";
const MARKS: &str = "earmarks candidates marks notes pencilmarks centerpencilmarks";
const ROW: &str = "row r y";
const COLUMN: &str = "column col c x";
/// Keys whose value is a row and a column together.
const POSITION: &str = "position pos";

/// The fields of one cell, each as a name and its value as text.
#[derive(Default)]
pub struct CellFields(pub Vec<(String, String)>);

impl CellFields {
    fn get(&self, wanted: &str) -> Option<&str> {
        let at = names::find(wanted, self.0.iter().map(|(name, _)| name.as_str()))?;
        Some(self.0[at].1.trim())
    }

    /// Whether the cell is a clue, or `None` if no field says.
    fn is_given(&self) -> Option<bool> {
        let editable = || self.get(EDITABLE).map(|value| !variant_signs::is_set(value));
        self.get(GIVEN).map(variant_signs::is_set).or_else(editable)
    }

    fn position(&self) -> Option<[usize; 2]> {
        let (row, column) = match self.get(POSITION) {
            Some(pair) => pair.trim_matches(['[', ']']).split_once(',')?,
            None => (self.get(ROW)?, self.get(COLUMN)?),
        };
        Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
    }

    fn token(&self, has_givens: bool, size: Size) -> Option<CellToken> {
        let marks = self.get(MARKS).filter(|marks| variant_signs::is_set(marks));
        Some(match (Notation::numbers(size).of_word(self.get(VALUE).unwrap_or_default())?, marks) {
            (CellToken::Number(digit @ 1..), _) if has_givens && self.is_given() != Some(true) => {
                CellToken::Entered(digit)
            }
            (token, Some(marks)) if token.is_blank() => {
                CellToken::Marks(marks_of_digits(&marks.replace(['[', ']', ',', ' ', '"'], "")))
            }
            (CellToken::Marks(_), _) => return None,
            (token, _) if token.is_blank() => CellToken::Blank,
            (token, _) => token,
        })
    }

    /// Gives an error if the cell shows a variant: it is in another region than its box, its
    /// candidates are limited, or a field sets a rule.
    fn rule(&self, own_box: Option<u8>) -> Option<ReadError> {
        let is_moved = self.get("region").is_some_and(|region| region.parse().ok() != own_box);
        let is_limited = self.get("givenpencilmarks").is_some_and(variant_signs::is_set);
        let name = [(is_moved, "jigsaw"), (is_limited, "given candidates")];
        let name = name.into_iter().find(|(holds, _)| *holds).map(|(_, name)| name);
        let entry = || self.0.iter().find_map(|(key, value)| variant_signs::in_entry(key, value));
        name.map(ReadError::variant).or_else(entry)
    }
}

/// Whether these look like the cells of a grid, and not like a list of anything else.
pub fn are_cells(cells: &[CellFields]) -> bool {
    let is_short = |(_, value): &(String, String)| value.len() < 81;
    cells.iter().any(|cell| cell.get(VALUE).is_some())
        && cells.iter().all(|cell| cell.0.iter().all(is_short))
}

pub fn read(line: u64, cells: &[CellFields]) -> Record {
    grid(line, cells).unwrap_or_else(|error| Record::refused(line, error))
}

fn grid(line: u64, cells: &[CellFields]) -> Result<Record, ReadError> {
    let (size, places) = match tokens::size_of_list(cells.len()) {
        _ if cells.iter().all(|cell| cell.position().is_some()) => places(cells)?,
        Some(size) => (size, (0..size.area()).collect()),
        None => return Err(ReadError::cell_count(cells.len())),
    };
    let has_givens = cells.iter().any(|cell| cell.is_given() == Some(true));
    let (mut all, boxes) = (vec![None; size.area()], Regions::usual(size));
    for (cell, at) in cells.iter().zip(places) {
        if let Some(error) = cell.rule(boxes.numbers()[at]) {
            return Err(error);
        }
        let bad_cell = ReadError::BadCell { cell: at + 1 };
        if all[at].replace(cell.token(has_givens, size).ok_or(bad_cell)?).is_some() {
            return Err(ReadError::RepeatedCell { cell: at + 1 });
        }
    }
    let all: Vec<CellToken> =
        all.into_iter().map(|token| token.unwrap_or(CellToken::Blank)).collect();
    Ok(tokens::grid(line, &all, size))
}

/// The size is the least with boxes that holds every cell and digit. Rows and columns count from 0
/// or from 1, and only a 0 or the size among them tells which.
fn places(cells: &[CellFields]) -> Result<(Size, Vec<usize>), ReadError> {
    let positions: Vec<[usize; 2]> = cells.iter().filter_map(CellFields::position).collect();
    let first = usize::from(!positions.as_flattened().contains(&0));
    let span =
        positions.as_flattened().iter().max().map_or(0, |last| last.saturating_add(1) - first);
    let digits = cells.iter().filter_map(|cell| cell.get(VALUE)?.parse::<usize>().ok());
    let least = digits.filter(|&digit| Size::new(digit).is_ok()).fold(span, usize::max);
    let mut sizes = (least..=Size::LARGEST.side()).flat_map(Size::new);
    let size = sizes.find(|size| size.usual_box().is_some()).ok_or(ReadError::CellOutsideGrid)?;
    if first == 1 && span != size.side() {
        return Err(ReadError::AmbiguousNumbering);
    }
    let place = |[row, column]: &[usize; 2]| (row - first) * size.side() + column - first;
    Ok((size, positions.iter().map(place).collect()))
}
