//! The digits along a diagonal add up to a sum in the margin.

use super::{Cell, Draft, Ink, Kind, MANY, Order, Pen, Rule, Stroke, pen, weighted};

/// In hundredths of the margin: the size of the sum, how far it is from the grid and along its edge,
/// and the reach of the arrow.
const TYPE_SIZE: i32 = 48;
const AWAY: i32 = 62;
const ALONG: i32 = 36;
const ARROW: i32 = 30;

/// Its cells run from the clue to the far edge.
pub const LITTLE_KILLER: Kind = Kind {
    numbers: 1..=1,
    cells: 1..=MANY,
    order: Order::Reversible,
    fault: |rule, puzzle| {
        rule.diagonal_step(puzzle).is_none().then(|| "isn't a diagonal from edge to edge".into())
    },
    compile: |rule, grid| grid.sum(weighted(&rule.cells, 1), rule.numbers[0].into()),
    meaning: "The digits on the diagonal that an outside arrow points along add up to its number. They may repeat.",
    draw,
    ..Kind::named("little-killer", "diagonal sum")
};

impl Rule {
    /// The step from each of its cells to the next, if they are a whole diagonal.
    pub fn diagonal_step(&self, puzzle: &Draft) -> Option<(i16, i16)> {
        let first: Cell = *self.cells.first()?;
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
            !puzzle.size.contains(first.moved((-down, -right)))
                && puzzle.size.ray(first, (down, right)) == self.cells
        })
    }
}

fn draw(rule: &Rule, pen: &mut Pen) {
    let (first, size, margin) = (rule.cells[0], pen.puzzle.size, pen.margin());
    let (down, right) = rule.diagonal_step(pen.puzzle).unwrap_or_default();
    let outside = first.moved((-down, -right));
    let (x, y) = pen::middle(&[first, outside]);
    let back = |across: i32, up: i32| {
        (x - i32::from(right) * across * margin / 100, y - i32::from(down) * up * margin / 100)
    };
    let reach = |is_within: bool| if is_within { ALONG } else { AWAY };
    let across = reach(size.contains(Cell { row: 0, ..outside }));
    let up = reach(size.contains(Cell { column: 0, ..outside }));
    let (tail, tip) = (back(ARROW, ARROW), back(ARROW / 5, ARROW / 5));
    pen.on_top().trace(&[tail, tip], Stroke::FINE);
    pen.arrowhead(tail, tip, margin * ARROW / 200, Stroke::FINE);
    pen.text(back(across, up), margin * TYPE_SIZE / 100, &rule.numbers[0].to_string(), Ink::TEXT);
}
