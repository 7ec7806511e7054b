//! Grids in which each cell is an object or an element, with named parts.

use crate::sudoku::{
    Cell,
    formats::{
        Record,
        jottings::marks_of_digits,
        names,
        spot::{self, Spot},
        variant,
    },
};

const VALUE: &str = "value val v digit number num";
const GIVEN: &str = "given isgiven fixed isfixed clue isclue initial isinitial original \
    prefilled isprefilled locked readonly";
const EDITABLE: &str = "editable iseditable";
const MARKS: &str = "earmarks candidates marks notes pencilmarks centerpencilmarks";
const ROW: &str = "row r y";
const COLUMN: &str = "column col c x";
/// A row and a column together.
const POSITION: &str = "position pos";

/// The parts of one cell, each as a name and its value as text.
#[derive(Default)]
pub struct Parts(pub Vec<(String, String)>);

impl Parts {
    fn get(&self, wanted: &str) -> Option<&str> {
        let at = names::find(wanted, self.0.iter().map(|(name, _)| name.as_str()))?;
        Some(self.0[at].1.trim())
    }

    /// `None` if it doesn't say.
    fn is_given(&self) -> Option<bool> {
        let editable = || self.get(EDITABLE).map(|value| !variant::is_set(value));
        self.get(GIVEN).map(variant::is_set).or_else(editable)
    }

    fn position(&self) -> Option<[usize; 2]> {
        let (row, column) = match self.get(POSITION) {
            Some(pair) => pair.trim_matches(['[', ']']).split_once(',')?,
            None => (self.get(ROW)?, self.get(COLUMN)?),
        };
        Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
    }

    fn spot(&self, has_givens: bool) -> Option<Spot> {
        let marks = self.get(MARKS).filter(|marks| variant::is_set(marks));
        Some(match (Spot::of_word(self.get(VALUE).unwrap_or_default())?, marks) {
            (Spot::Clue(digit), _) if has_givens && self.is_given() != Some(true) => {
                Spot::Entered(digit)
            }
            (Spot::Blank, Some(marks)) => {
                Spot::Marks(marks_of_digits(&marks.replace(['[', ']', ',', ' ', '"'], "")))
            }
            (Spot::Marks(_), _) => return None,
            (spot, _) => spot,
        })
    }

    /// The refusal, if the cell is in another region than its box or has only some candidates.
    fn rule(&self, at: usize) -> Option<String> {
        let own_box = at / 27 * 3 + at % 9 / 3;
        let is_moved = self.get("region").is_some_and(|region| region.parse() != Ok(own_box));
        let is_limited = self.get("givenpencilmarks").is_some_and(variant::is_set);
        let name = [(is_moved, "jigsaw"), (is_limited, "given candidates")];
        let name = name.into_iter().find(|(holds, _)| *holds).map(|(_, name)| name);
        let entry = || self.0.iter().find_map(|(key, value)| variant::of_entry(key, value));
        name.map(variant::refusal).or_else(entry)
    }
}

/// Whether these look like the cells of a grid, and not like a list of anything else.
pub fn are_cells(cells: &[Parts]) -> bool {
    let is_short = |(_, value): &(String, String)| value.len() < 81;
    cells.iter().any(|cell| cell.get(VALUE).is_some())
        && cells.iter().all(|cell| cell.0.iter().all(is_short))
}

pub fn read(line: u64, cells: &[Parts]) -> Record {
    spots(cells).map_or_else(|cause| Record::refused(line, cause), |all| spot::record(line, &all))
}

fn spots(cells: &[Parts]) -> Result<Vec<Spot>, String> {
    let places = match cells.iter().all(|cell| cell.position().is_some()) {
        true => places(cells)?,
        false if cells.len() == 81 => (0..81).collect(),
        false => return Err(spot::wrong_length(cells.len())),
    };
    let has_givens = cells.iter().any(|cell| cell.is_given() == Some(true));
    let mut spots = vec![None; 81];
    for (cell, at) in cells.iter().zip(places) {
        if let Some(refusal) = cell.rule(at) {
            return Err(refusal);
        }
        let fault = || format!("cell {} is neither a digit nor a blank", at + 1);
        if spots[at].replace(cell.spot(has_givens).ok_or_else(fault)?).is_some() {
            return Err(format!("cell {} is listed twice", at + 1));
        }
    }
    Ok(spots.into_iter().map(|spot| spot.unwrap_or(Spot::Blank)).collect())
}

/// Rows and columns count from 0 or from 1, and only a 0 or a 9 among them tells which.
fn places(cells: &[Parts]) -> Result<Vec<usize>, String> {
    let positions: Vec<[usize; 2]> = cells.iter().filter_map(Parts::position).collect();
    let has = |number| positions.as_flattened().contains(&number);
    let first = match (has(0), has(9)) {
        (true, _) => 0,
        (false, true) => 1,
        (false, false) => return Err("it isn't clear whether its rows count from 0 or 1".into()),
    };
    let place = |[row, column]: &[usize; 2]| Some(Cell::at(row - first, column - first)?.index());
    let places: Option<_> = positions.iter().map(place).collect();
    places.ok_or_else(|| "it has a cell outside a 9×9 grid".into())
}
