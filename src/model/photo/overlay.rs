//! What is drawn over the straightened picture: the regions and cages that were read, and the marks.

use super::Checking;
use crate::{
    picture::{draw::CELL, rules::pen::outline},
    sudoku::variant::Cell,
};

/// How far a cage's line is set in from its cells' sides.
const CAGE_INSET: i32 = CELL / 10;
/// Path data for the part of a cell where a sum is printed, starting at the cell's top left corner.
const PRINTED_SUM: &str = "m-.06 -.06h.54v.44h-.54z";

/// SVG shapes, measured in cells from the grid's top left corner.
pub fn shapes(checking: &Checking) -> String {
    let puzzle = &checking.analysis.rules.puzzle;
    let size = puzzle.size;
    let path = |class: &str, cells: &[Cell], inset: i32| {
        format!(r#"<path class="{class}" d="{}"/>"#, outline(cells, inset))
    };
    let places =
        |cells: Vec<usize>| cells.into_iter().map(|cell| size.cell(cell)).collect::<Vec<_>>();
    let (mut shapes, mut labels, mut printed_sums) = (String::new(), String::new(), String::new());
    if !puzzle.regions.are_boxes(size) {
        shapes.extend(puzzle.regions.cells(size).iter().map(|cells| path("region", cells, 0)));
    }
    for cage in puzzle.rules.iter().filter(|rule| rule.is_cage()) {
        shapes += &path("cage", &cage.cells, CAGE_INSET);
        if let Some((sum, &cell)) = cage.sum().zip(cage.cells.iter().min()) {
            labels += &label(cell, sum);
            printed_sums += &format!("M{} {}{PRINTED_SUM}", cell.column, cell.row);
        }
    }
    shapes.extend(
        places(checking.unsure().into_iter().collect())
            .into_iter()
            .map(|cell| path("unsure", &[cell], 0)),
    );
    shapes += &path("chosen", &places(checking.sketch.selection()), 0);
    // No line is drawn over a printed sum, since that is what has to be compared.
    let far = size.side() + 1;
    let clip = format!(r#"<path clip-rule="evenodd" d="M-1 -1H{far}V{far}H-1z{printed_sums}"/>"#);
    let shapes = format!(r#"<g transform="scale({})">{shapes}</g>"#, 1.0 / CELL as f32);
    format!(
        r#"<clipPath id="off-sums">{clip}</clipPath><g clip-path="url(#off-sums)">{shapes}</g>{labels}"#
    )
}

/// A sum stands in its cell's top right corner, so that the printed one shows beside it.
fn label(cell: Cell, sum: i32) -> String {
    let (x, y) = (f32::from(cell.column) + 0.88, f32::from(cell.row) + 0.42);
    format!(r#"<text x="{x}" y="{y}">{sum}</text>"#)
}
