//! A grid's canonical form (minlex), which every equivalent grid shares.
//!
//! It is built a row at a time, keeping every transform that ties for the least rows so far.
//! Columns that are blank in all of those rows are interchangeable, so their order is left open.

use std::array;

use super::{Cell, Digit, Grid};

const SIDE: usize = 9;
/// The lines in a band or a stack, and the bands or stacks in a grid.
const BAND: usize = 3;
const BAND_BITS: u16 = 0b111;

/// A row or a column, with 0 for an empty cell.
type Line = [u8; SIDE];
const ABOVE_ANY: u8 = u8::MAX;

/// The least 81 digits that renaming digits, swapping lines, bands and stacks, and transposing give.
pub fn canonical(grid: &Grid) -> Grid {
    let digits = grid.to_numbers();
    let rows: [Line; SIDE] = array::from_fn(|row| array::from_fn(|at| digits[row * SIDE + at]));
    let columns: [Line; SIDE] = array::from_fn(|column| array::from_fn(|at| rows[at][column]));
    let views = [View::new(rows, &columns), View::new(columns, &rows)];

    let mut tied = vec![Transform::of_view(0), Transform::of_view(1)];
    let mut next_row = LeastRow { least: [ABOVE_ANY; SIDE], tied: Vec::new() };
    let least: [Line; SIDE] = array::from_fn(|_| {
        next_row.least = [ABOVE_ANY; SIDE];
        for transform in tied.drain(..) {
            let view = &views[usize::from(transform.view)];
            for row in transform.next_rows(view) {
                let rows_used = transform.rows_used | 1 << row;
                next_row.arrange(view, &view.rows[row], Transform { rows_used, ..transform }, 0);
            }
        }
        std::mem::swap(&mut tied, &mut next_row.tied);
        next_row.least
    });
    Grid::from_fn(|cell: Cell| Digit::new(least[cell.row()][cell.column()]))
}

/// The grid as it is, or transposed.
struct View {
    rows: [Line; SIDE],
    /// For each line, a bit for each identical earlier line in its band or stack, to skip repeats.
    row_twins: [u16; SIDE],
    column_twins: [u16; SIDE],
}

impl View {
    fn new(rows: [Line; SIDE], columns: &[Line; SIDE]) -> Self {
        let twins = |lines: &[Line; SIDE]| {
            let earlier = |line: usize| line - line % BAND..line;
            array::from_fn(|line| {
                earlier(line)
                    .filter(|&other| lines[other] == lines[line])
                    .map(|other| 1 << other)
                    .sum()
            })
        };
        Self { row_twins: twins(&rows), column_twins: twins(columns), rows }
    }
}

#[derive(Clone, Copy)]
struct Transform {
    view: u8,
    rows_used: u16,
    /// The view's column that stands in each place.
    columns: Line,
    /// A bit for each column that has had a digit, and so must stay where it is. The others come
    /// first in their stacks, and stacks that have only such columns come first of all.
    fixed: u16,
    /// Each digit's new label, or 0 if it hasn't appeared yet.
    labels: [u8; SIDE + 1],
    labelled: u8,
}

impl Transform {
    fn of_view(view: u8) -> Self {
        let columns = array::from_fn(|column| column as u8);
        Self { view, rows_used: 0, columns, fixed: 0, labels: [0; SIDE + 1], labelled: 0 }
    }

    /// The rows that may come next: the rest of the current band, or else those of an unused band.
    fn next_rows(self, view: &View) -> impl Iterator<Item = usize> {
        let is_mid_band = !(self.rows_used.count_ones() as usize).is_multiple_of(BAND);
        (0..SIDE).filter(move |&row| {
            self.rows_used & 1 << row == 0
                && (self.rows_used & band_mask(row) != 0) == is_mid_band
                && view.row_twins[row] & !self.rows_used == 0
        })
    }

    fn column_at(&self, place: usize) -> usize {
        self.columns[place].into()
    }

    fn is_stack_open(&self, place: usize) -> bool {
        self.fixed & band_mask(self.column_at(place)) == 0
    }
}

/// The bits of a line's band or stack.
fn band_mask(line: usize) -> u16 {
    BAND_BITS << (line - line % BAND)
}

/// The least next row found so far, and the transforms that give it.
struct LeastRow {
    least: Line,
    tied: Vec<Transform>,
}

impl LeastRow {
    /// Chooses the stack that starts at `place`. A blank one beats any other.
    fn arrange(&mut self, view: &View, row: &Line, transform: Transform, place: usize) {
        if place == SIDE {
            return self.tied.push(transform);
        } else if !transform.is_stack_open(place) {
            return self.arrange_column(view, row, transform, place);
        }
        let open = (place..SIDE).step_by(BAND).take_while(|&at| transform.is_stack_open(at));
        let is_blank = |&at: &usize| (at..at + BAND).all(|at| row[transform.column_at(at)] == 0);
        let blank = open.clone().find(is_blank);
        for from in open.filter(|&from| blank.is_none_or(|blank| blank == from)) {
            let mut next = transform;
            (0..BAND).for_each(|within| next.columns.swap(place + within, from + within));
            self.arrange_column(view, row, next, place);
        }
    }

    /// Chooses the column at `place`, within its stack. A blank one beats any other.
    fn arrange_column(&mut self, view: &View, row: &Line, transform: Transform, place: usize) {
        let is_open = |&at: &usize| transform.fixed & 1 << transform.column_at(at) == 0;
        if !is_open(&place) {
            return self.take(view, row, transform, place);
        }
        let open = (place..place - place % BAND + BAND).take_while(is_open);
        let blank = open.clone().find(|&at| row[transform.column_at(at)] == 0);
        let is_worth_trying = |&from: &usize| match blank {
            Some(blank) => blank == from,
            None => view.column_twins[transform.column_at(from)] & !transform.fixed == 0,
        };
        for from in open.filter(is_worth_trying) {
            let mut next = transform;
            next.columns.swap(place, from);
            self.take(view, row, next, place);
        }
    }

    /// Labels the digit at `place` and goes on, unless the row is now greater than the least.
    #[inline]
    fn take(&mut self, view: &View, row: &Line, mut transform: Transform, place: usize) {
        let column = transform.column_at(place);
        let digit = usize::from(row[column]);
        if digit != 0 {
            transform.fixed |= 1 << column;
            if transform.labels[digit] == 0 {
                transform.labelled += 1;
                transform.labels[digit] = transform.labelled;
            }
        }
        let label = transform.labels[digit];
        if label > self.least[place] {
            return;
        } else if label < self.least[place] {
            self.least[place..].fill(ABOVE_ANY);
            self.least[place] = label;
            self.tied.clear();
        }
        match (place + 1) % BAND {
            0 => self.arrange(view, row, transform, place + 1),
            _ => self.arrange_column(view, row, transform, place + 1),
        }
    }
}
