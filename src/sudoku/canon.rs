//! The one form that all disguises of a grid share.
//!
//! It is built a row at a time, keeping every arrangement that ties for the least rows so far.
//! Columns that have been blank in all of those rows are still alike, so their order is left open.

use std::array;

use super::{Cell, Digit, Grid};

const SIDE: usize = 9;
/// The lines in a band or a stack, and the bands or stacks in a grid.
const THREE: usize = 3;
const ALL_THREE: u16 = 0b111;

/// Each is a digit, or 0.
type Line = [u8; SIDE];
const ABOVE_ANY: u8 = u8::MAX;

/// The least 81 digits that renaming digits, swapping lines, bands and stacks, and transposing give.
pub fn canonical(grid: &Grid) -> Grid {
    let digits = grid.to_numbers();
    let rows: [Line; SIDE] = array::from_fn(|row| array::from_fn(|at| digits[row * SIDE + at]));
    let columns: [Line; SIDE] = array::from_fn(|column| array::from_fn(|at| rows[at][column]));
    let views = [View::new(rows, &columns), View::new(columns, &rows)];

    let mut tied = vec![Arrangement::of_view(0), Arrangement::of_view(1)];
    let mut contest = Contest { least: [ABOVE_ANY; SIDE], tied: Vec::new() };
    let least: [Line; SIDE] = array::from_fn(|_| {
        contest.least = [ABOVE_ANY; SIDE];
        for arrangement in tied.drain(..) {
            let view = &views[usize::from(arrangement.view)];
            for row in arrangement.next_rows(view) {
                let rows_used = arrangement.rows_used | 1 << row;
                contest.arrange(view, &view.rows[row], Arrangement { rows_used, ..arrangement }, 0);
            }
        }
        std::mem::swap(&mut tied, &mut contest.tied);
        contest.least
    });
    Grid::from_fn(|cell: Cell| Digit::new(least[cell.row()][cell.column()]))
}

/// The grid as it is, or transposed.
struct View {
    rows: [Line; SIDE],
    /// For each line, a bit for each earlier one of its three that is just like it. Trying both
    /// would find nothing new.
    row_twins: [u16; SIDE],
    column_twins: [u16; SIDE],
}

impl View {
    fn new(rows: [Line; SIDE], columns: &[Line; SIDE]) -> Self {
        let twins = |lines: &[Line; SIDE]| {
            let earlier = |line: usize| line - line % THREE..line;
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
struct Arrangement {
    view: u8,
    rows_used: u16,
    /// The view's column that stands in each place.
    columns: Line,
    /// A bit for each of the view's columns that has shown a digit, and so must stay where it is.
    /// The others stand first in their stacks, and stacks of nothing but those stand first of all.
    fixed: u16,
    /// The new name of each digit, or 0 if it hasn't come up.
    names: [u8; SIDE + 1],
    named: u8,
}

impl Arrangement {
    fn of_view(view: u8) -> Self {
        let columns = array::from_fn(|column| column as u8);
        Self { view, rows_used: 0, columns, fixed: 0, names: [0; SIDE + 1], named: 0 }
    }

    /// The rest of the band that has been begun, or else the rows of any other band.
    fn next_rows(self, view: &View) -> impl Iterator<Item = usize> {
        let is_mid_band = !(self.rows_used.count_ones() as usize).is_multiple_of(THREE);
        (0..SIDE).filter(move |&row| {
            self.rows_used & 1 << row == 0
                && (self.rows_used & three_with(row) != 0) == is_mid_band
                && view.row_twins[row] & !self.rows_used == 0
        })
    }

    fn column_at(&self, place: usize) -> usize {
        self.columns[place].into()
    }

    fn is_stack_open(&self, place: usize) -> bool {
        self.fixed & three_with(self.column_at(place)) == 0
    }
}

/// The bits of a line's band or stack.
fn three_with(line: usize) -> u16 {
    ALL_THREE << (line - line % THREE)
}

/// The least next row that has been found, and the arrangements that give it.
struct Contest {
    least: Line,
    tied: Vec<Arrangement>,
}

impl Contest {
    /// Chooses the stack that starts at `place`. A blank one beats any other.
    fn arrange(&mut self, view: &View, row: &Line, arrangement: Arrangement, place: usize) {
        if place == SIDE {
            return self.tied.push(arrangement);
        } else if !arrangement.is_stack_open(place) {
            return self.arrange_column(view, row, arrangement, place);
        }
        let open = (place..SIDE).step_by(THREE).take_while(|&at| arrangement.is_stack_open(at));
        let is_blank = |&at: &usize| (at..at + THREE).all(|at| row[arrangement.column_at(at)] == 0);
        let blank = open.clone().find(is_blank);
        for from in open.filter(|&from| blank.is_none_or(|blank| blank == from)) {
            let mut next = arrangement;
            (0..THREE).for_each(|within| next.columns.swap(place + within, from + within));
            self.arrange_column(view, row, next, place);
        }
    }

    /// The same for a column within its stack.
    fn arrange_column(&mut self, view: &View, row: &Line, arrangement: Arrangement, place: usize) {
        let is_open = |&at: &usize| arrangement.fixed & 1 << arrangement.column_at(at) == 0;
        if !is_open(&place) {
            return self.take(view, row, arrangement, place);
        }
        let open = (place..place - place % THREE + THREE).take_while(is_open);
        let blank = open.clone().find(|&at| row[arrangement.column_at(at)] == 0);
        let is_worth_trying = |&from: &usize| match blank {
            Some(blank) => blank == from,
            None => view.column_twins[arrangement.column_at(from)] & !arrangement.fixed == 0,
        };
        for from in open.filter(is_worth_trying) {
            let mut next = arrangement;
            next.columns.swap(place, from);
            self.take(view, row, next, place);
        }
    }

    /// Goes on from the column that now stands at `place`, unless that loses.
    #[inline]
    fn take(&mut self, view: &View, row: &Line, mut arrangement: Arrangement, place: usize) {
        let column = arrangement.column_at(place);
        let digit = usize::from(row[column]);
        if digit != 0 {
            arrangement.fixed |= 1 << column;
            if arrangement.names[digit] == 0 {
                arrangement.named += 1;
                arrangement.names[digit] = arrangement.named;
            }
        }
        let name = arrangement.names[digit];
        if name > self.least[place] {
            return;
        } else if name < self.least[place] {
            self.least[place..].fill(ABOVE_ANY);
            self.least[place] = name;
            self.tied.clear();
        }
        match (place + 1) % THREE {
            0 => self.arrange(view, row, arrangement, place + 1),
            _ => self.arrange_column(view, row, arrangement, place + 1),
        }
    }
}
