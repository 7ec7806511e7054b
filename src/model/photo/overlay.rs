//! What is drawn over the straightened picture: the regions and cages that were read, and the marks.

use super::Checking;
use crate::sudoku::variant::Cell;

/// How far a cage's line is set in from its cells' sides, as a share of a cell.
const CAGE_INSET: f32 = 0.1;
/// Path data for the part of a cell where a sum is printed, starting at the cell's top left corner.
const PRINTED_SUM: &str = "m-.06 -.06h.54v.44h-.54z";

/// SVG shapes, measured in cells from the grid's top left corner.
pub fn shapes(checking: &Checking) -> String {
    let puzzle = &checking.analysis.rules.puzzle;
    let size = puzzle.size;
    let path = |class: &str, cells: &[Cell], inset: f32| {
        format!(r#"<path class="{class}" d="{}"/>"#, outline(cells, inset))
    };
    let places =
        |cells: Vec<usize>| cells.into_iter().map(|cell| size.cell(cell)).collect::<Vec<_>>();
    let (mut shapes, mut labels, mut printed_sums) = (String::new(), String::new(), String::new());
    if !puzzle.regions.are_boxes(size) {
        shapes.extend(puzzle.regions.cells(size).iter().map(|cells| path("region", cells, 0.0)));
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
            .map(|cell| path("unsure", &[cell], 0.0)),
    );
    shapes += &path("chosen", &places(checking.sketch.selection()), 0.0);
    // No line is drawn over a printed sum, since that is what has to be compared.
    let far = size.side() + 1;
    let clip = format!(r#"<path clip-rule="evenodd" d="M-1 -1H{far}V{far}H-1z{printed_sums}"/>"#);
    format!(
        r#"<clipPath id="off-sums">{clip}</clipPath><g clip-path="url(#off-sums)">{shapes}</g>{labels}"#
    )
}

/// A sum stands in its cell's top right corner, so that the printed one shows beside it.
fn label(cell: Cell, sum: i32) -> String {
    let (x, y) = (f32::from(cell.column) + 0.88, f32::from(cell.row) + 0.42);
    format!(r#"<text x="{x}" y="{y}">{sum}</text>"#)
}

/// Path data for each side of these cells that no other of them shares.
fn outline(cells: &[Cell], inset: f32) -> String {
    let mut path = String::new();
    for &cell in cells {
        let is_open = |step| !cells.contains(&cell.moved(step));
        let [up, down, left, right] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(is_open);
        let within = |is_border: bool| if is_border { inset } else { 0.0 };
        let (x, y) = (f32::from(cell.column), f32::from(cell.row));
        let [x0, x1] = [x + within(left), x + 1.0 - within(right)];
        let [y0, y1] = [y + within(up), y + 1.0 - within(down)];
        let sides = [
            (up, [x0, y0, x1, y0]),
            (down, [x0, y1, x1, y1]),
            (left, [x0, y0, x0, y1]),
            (right, [x1, y0, x1, y1]),
        ];
        for (_, [x0, y0, x1, y1]) in sides.into_iter().filter(|(is_border, _)| *is_border) {
            path += &format!("M{x0} {y0}L{x1} {y1}");
        }
    }
    path
}
