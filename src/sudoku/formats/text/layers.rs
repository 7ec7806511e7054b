//! Folds in the grids that restate a puzzle beside them: its solution, progress or pencil marks.

use crate::sudoku::{
    Candidates, Cell, Grid,
    formats::{
        Record,
        spot::{ENTRIES_NOTE, MARKS_NOTE},
        variant,
    },
};

pub const LONE_SOLUTION: &str = "this is a solution, and no puzzle came with it";

/// How a record was written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Line,
    /// Over several lines, so more about it may follow.
    Grid,
    /// A column or a key said that it is a puzzle, so it restates nothing.
    Declared,
}

/// Where the file has put a solution, next to its puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
enum Solutions {
    #[default]
    Unseen,
    After,
    Before,
}

#[derive(Default)]
pub struct Layers {
    /// Records whose fate depends on those to come.
    held: Vec<Record>,
    /// The clues of the last record, if it could be read.
    previous: Option<Grid>,
    /// The same, if it was a variant or of another size.
    previous_variant: Option<Vec<u8>>,
    has_records: bool,
    has_puzzles: bool,
    /// The last puzzle's solution has been seen.
    is_solved: bool,
    solutions: Solutions,
    /// A heading or a key said that solutions follow.
    expects_solutions: bool,
}

/// Whether the first grid is a solution of the second. Any full grid would solve an empty one.
pub fn solves(full: &Grid, clues: &Grid) -> bool {
    full.is_full() && full.extends(clues) && !clues.is_full() && *clues != Grid::EMPTY
}

/// Whether the record is a plain full grid with these clues, which may be of any size, in it.
fn fills_in(record: &Record, clues: &[u8]) -> bool {
    let digits = match (&record.clues, record.variant()) {
        (Ok(grid), _) => grid.to_numbers().to_vec(),
        (_, Some(puzzle)) if puzzle.rule_names().is_empty() => puzzle.clues().to_vec(),
        _ => return false,
    };
    let fits = |(&digit, &clue): (&u8, &u8)| digit != 0 && [0, digit].contains(&clue);
    digits.len() == clues.len() && clues.contains(&0) && digits.iter().zip(clues).all(fits)
}

impl Layers {
    /// The last puzzle, if the next would go straight out unless it solves that one.
    pub fn at_rest(&mut self) -> Option<&mut Grid> {
        let is_quiet =
            self.held.is_empty() && self.solutions == Solutions::Unseen && !self.expects_solutions;
        self.previous.as_mut().filter(|_| is_quiet)
    }

    pub fn has_classics(&self) -> bool {
        self.has_puzzles
    }

    pub fn expect_solutions(&mut self) {
        self.expects_solutions = true;
    }

    /// The last puzzle, if it has not yet gone out.
    pub fn last(&mut self) -> Option<&mut Record> {
        self.held.last_mut()
    }

    pub fn flush(&mut self, out: &mut Vec<Record>) {
        out.append(&mut self.held);
    }

    /// Takes the report of a line that may have been a puzzle, whose solution is then due.
    pub fn push_report(&mut self, report: Record, out: &mut Vec<Record>) {
        self.flush(out);
        out.push(report);
        self.is_solved = false;
    }

    /// The next grid has a header of its own, so it is a puzzle even if it solves the last.
    pub fn start_afresh(&mut self, out: &mut Vec<Record>) {
        self.flush(out);
        (self.previous, self.previous_variant, self.solutions) = (None, None, Solutions::Unseen);
    }

    pub fn push(&mut self, record: Record, form: Form, out: &mut Vec<Record>) {
        if self.previous_variant.take().is_some_and(|clues| fills_in(&record, &clues))
            && form != Form::Declared
        {
            return;
        }
        self.previous_variant = record.variant().map(|puzzle| puzzle.clues().to_vec());
        let is_first = !self.has_puzzles;
        let kept = if form == Form::Declared { Some(record) } else { self.sift(record) };
        let Some(record) = kept else { return };
        self.previous = record.clues.as_ref().ok().copied();
        self.has_puzzles |= self.previous.is_some();
        (self.has_records, self.is_solved) = (true, false);
        let is_full = self.previous.is_some_and(|clues| clues.is_full());
        self.expects_solutions &= is_full || self.previous.is_none();
        if form == Form::Grid {
            return self.push_grid(record, out);
        }
        self.flush(out);
        // A full grid at the top may be the solution of the next.
        let place = if form == Form::Line && is_full && is_first { &mut self.held } else { out };
        place.push(record);
    }

    /// `None` if the record is the solution of a puzzle beside it.
    fn sift(&mut self, record: Record) -> Option<Record> {
        let Ok(grid) = record.clues else { return Some(record) };
        let refused = |cause| Some(Record::refused(record.line, cause));
        if !grid.is_full() {
            if self.previous.is_some_and(|previous| solves(&previous, &grid))
                && self.held.pop_if(|held| held.clues.as_ref().is_ok_and(Grid::is_full)).is_some()
            {
                self.solutions = Solutions::Before;
            }
            return Some(record);
        }
        if let Some(refusal) = variant::of_map(&grid) {
            let line = self.held.pop().map_or(record.line, |puzzle| puzzle.line);
            return Some(Record::refused(line, refusal));
        }
        let is_due = self.solutions == Solutions::After && !self.is_solved;
        match self.previous {
            _ if self.solutions == Solutions::Before => return None,
            Some(clues) if solves(&grid, &clues) => self.solutions = Solutions::After,
            _ if self.expects_solutions && !self.has_records => return refused(LONE_SOLUTION),
            _ if self.expects_solutions => {}
            Some(_) if is_due => return refused("this solution doesn't fit the puzzle above it"),
            // Its puzzle has been reported.
            None if is_due => {}
            None if self.has_records && !self.has_puzzles && !self.is_solved => {
                self.has_puzzles = true;
                return refused("this full grid may be the solution of the bad record above it");
            }
            _ => return Some(record),
        }
        self.is_solved = true;
        None
    }

    fn push_grid(&mut self, record: Record, out: &mut Vec<Record>) {
        let extends = |earlier: &Record| match (&record.clues, &earlier.clues) {
            (Ok(later), Ok(earlier)) => later.extends(earlier) && !earlier.is_full(),
            _ => false,
        };
        let has_marks = |record: &Record| record.label().note.contains(MARKS_NOTE);
        if !self.held.last().is_some_and(extends) || has_marks(&self.held[0]) {
            self.flush(out);
        } else if has_marks(&record) {
            // Simple Sudoku's clipboard: the clues, perhaps progress, then pencil marks.
            let progress = self.held.get(1).and_then(Record::position);
            self.held.truncate(1);
            let puzzle = &mut self.held[0];
            take_clipboard(puzzle, progress, &record);
            puzzle.note(MARKS_NOTE);
            if puzzle.clues != record.clues {
                puzzle.note(ENTRIES_NOTE);
            }
            return self.flush(out);
        } else if self.held.len() > 1 {
            out.push(self.held.remove(0));
        }
        self.held.push(record);
    }
}

/// A lone digit among the marks is a player's digit or a last candidate, and the grid of progress
/// says which. Without one it is a candidate if a peer still lists it, as in HoDoKu.
fn take_clipboard(puzzle: &mut Record, progress: Option<Grid>, pencilled: &Record) {
    let (Some(lone), Some(jottings)) = (pencilled.position(), pencilled.jottings()) else { return };
    let listed = |cell: Cell| jottings.marks[cell.index()];
    let placed = |cell: Cell| {
        lone[cell].filter(|&digit| !cell.peers().any(|peer| listed(peer).contains(digit)))
    };
    puzzle.take_entries(&jottings.entries.over(&progress.unwrap_or_else(|| Grid::from_fn(placed))));
    let marks = |cell| lone[cell].map_or(listed(cell), Candidates::from);
    puzzle.take_marks(Cell::all().map(marks).collect());
}
