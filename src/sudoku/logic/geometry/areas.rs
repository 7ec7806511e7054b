//! Areas: whole units taken together, for the rule of 45 and the law of leftovers.

use super::{Geometry, Unit, UnitKind};
use crate::sudoku::logic::{
    cells::{Capacity, Cells},
    lists::and,
};

/// The most boxes that are taken together.
const MOST_BOXES: usize = 3;

/// Units that don't overlap, so that they hold each digit once for each of them.
pub struct Area<C: Capacity> {
    pub units: Vec<Unit>,
    pub cells: Cells<C>,
    /// The cages that have a cell in it, of which no two overlap.
    pub cages: Vec<CageSum<C>>,
}

#[derive(Clone, Copy)]
pub struct CageSum<C: Capacity> {
    pub rule: u16,
    pub cells: Cells<C>,
    pub sum: i32,
}

impl<C: Capacity> Area<C> {
    /// Such as "row 3", "columns 1 to 4" or "boxes 1 and 2".
    pub fn name(&self) -> String {
        let [first, .., last] = self.units[..] else { return and(&self.units) };
        let plural = match first.kind {
            UnitKind::Row => "rows",
            UnitKind::Column => "columns",
            UnitKind::Box => "boxes",
            _ => "regions",
        };
        match self.units.len() {
            3.. if first.is_line() => format!("{plural} {} to {}", first.number, last.number),
            _ => format!("{plural} {}", and(self.units.iter().map(|unit| unit.number))),
        }
    }
}

/// Each row, column and box, each run of rows or of columns, and touching boxes. The smallest come first.
pub fn of<C: Capacity>(geometry: &Geometry<C>) -> Vec<Area<C>> {
    let cages = cages_apart(geometry);
    if cages.is_empty() && geometry.units().all(|unit| unit.kind != UnitKind::Region) {
        return Vec::new();
    }
    let mut all: Vec<Vec<Unit>> = geometry
        .boxes_first()
        .filter(|unit| unit.is_box() || unit.is_line())
        .map(|unit| vec![unit])
        .collect();
    for kind in [UnitKind::Row, UnitKind::Column] {
        let lines: Vec<Unit> = geometry.units().filter(|unit| unit.kind == kind).collect();
        all.extend((2..=lines.len()).flat_map(|count| lines.windows(count)).map(<[Unit]>::to_vec));
    }
    all.extend(touching_boxes(geometry));
    all.sort_by_key(Vec::len);

    // If cages cover the grid, an area says no more than the rest of the grid does.
    let is_covered =
        cages.iter().map(|cage| cage.cells.len()).sum::<usize>() == geometry.size.area();
    let mut areas: Vec<Area<C>> = Vec::new();
    for units in all {
        let cells = geometry.cells_of_all(units.iter().copied());
        if areas.iter().all(|area| {
            area.cells != cells && !(is_covered && area.cells == geometry.all_cells - cells)
        }) {
            let cages = cages.iter().copied().filter(|cage| cage.cells.intersects(cells)).collect();
            areas.push(Area { units, cells, cages });
        }
    }
    areas
}

/// Where cages overlap, only the first counts.
fn cages_apart<C: Capacity>(geometry: &Geometry<C>) -> Vec<CageSum<C>> {
    let (mut cages, mut caged) = (Vec::new(), Cells::NONE);
    for own in &geometry.constraints {
        if let Some(sum) = own.cage_sum.filter(|_| !own.cells.intersects(caged)) {
            cages.push(CageSum { rule: own.rule, cells: own.cells, sum });
            caged |= own.cells;
        }
    }
    cages
}

/// Each set of two or more boxes that is joined along its sides.
fn touching_boxes<C: Capacity>(geometry: &Geometry<C>) -> Vec<Vec<Unit>> {
    let boxes: Vec<Unit> = geometry.units().filter(|unit| unit.is_box()).collect();
    let (mut all, mut latest): (Vec<Vec<Unit>>, Vec<Vec<Unit>>) =
        (Vec::new(), boxes.iter().map(|&unit| vec![unit]).collect());
    for _ in 1..MOST_BOXES {
        let mut larger = Vec::new();
        for units in &latest {
            let cells = geometry.cells_of_all(units.iter().copied());
            let border: Cells<C> = cells.flat_map(|cell| geometry.size.neighbours(cell)).collect();
            for &next in &boxes {
                if geometry.cells_of(next).intersects(border - cells) {
                    let mut joined = [&units[..], &[next]].concat();
                    joined.sort_by_key(|unit| unit.index);
                    larger.extend((!larger.contains(&joined)).then_some(joined));
                }
            }
        }
        all.extend_from_slice(&larger);
        latest = larger;
    }
    all
}
