//! Merges a puzzle with the grids beside it that restate it: its solution, a player's progress or
//! pencil marks.

use crate::sudoku::{
    AnyPuzzle, Candidates, Cell, Grid,
    formats::{
        error::ReadError,
        marks::marks_of_mask,
        record::{Note, Record},
        variant_signs,
    },
};

/// How a record was written.
#[derive(Clone, Copy, PartialEq)]
pub enum Written {
    Line,
    /// It took several lines, so more grids of the same puzzle may follow.
    Grid,
    /// A column or a key said that it is a puzzle, so it is never taken for a solution.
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
pub struct Merger {
    /// Records that are held back, because later ones may be merged with them.
    held: Vec<Record>,
    /// The clues of the last record, if it was a classic.
    previous: Option<Grid>,
    /// The clues of the last record, if it was a variant or of another size.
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

/// Whether the record is a full grid with no rules that solves these clues, of any size.
fn fills_in(record: &Record, clues: &[u8]) -> bool {
    let Ok(puzzle) = &record.puzzle else { return false };
    let digits = puzzle.clues();
    let fits = |(&digit, &clue): (&u8, &u8)| digit != 0 && [0, digit].contains(&clue);
    puzzle.rule_names().is_empty()
        && digits.len() == clues.len()
        && clues.contains(&0)
        && digits.iter().zip(clues).all(fits)
}

impl Merger {
    /// The last puzzle's clues, if no record is held and no solution is expected.
    pub fn last_clues_if_idle(&mut self) -> Option<&mut Grid> {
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

    /// The last puzzle, if it is still held.
    pub fn last(&mut self) -> Option<&mut Record> {
        self.held.last_mut()
    }

    pub fn flush(&mut self, out: &mut Vec<Record>) {
        out.append(&mut self.held);
    }

    /// Emits the error for an unclaimed line. That line may have been a puzzle, so a solution may
    /// follow.
    pub fn push_report(&mut self, report: Record, out: &mut Vec<Record>) {
        self.flush(out);
        out.push(report);
        self.is_solved = false;
    }

    /// Forgets the last puzzle. The next grid has a header, so it is a puzzle even if it solves the
    /// last.
    pub fn start_afresh(&mut self, out: &mut Vec<Record>) {
        self.flush(out);
        (self.previous, self.previous_variant, self.solutions) = (None, None, Solutions::Unseen);
    }

    pub fn push(&mut self, record: Record, written: Written, out: &mut Vec<Record>) {
        if self.previous_variant.take().is_some_and(|clues| fills_in(&record, &clues))
            && written != Written::Declared
        {
            return;
        }
        self.previous_variant =
            record.puzzle.as_ref().ok().filter(|_| !record.is_classic()).map(AnyPuzzle::clues);
        let is_first = !self.has_puzzles;
        let kept =
            if written == Written::Declared { Some(record) } else { self.unless_solution(record) };
        let Some(record) = kept else { return };
        self.previous = record.classic().copied();
        self.has_puzzles |= self.previous.is_some();
        (self.has_records, self.is_solved) = (true, false);
        let is_full = self.previous.is_some_and(|clues| clues.is_full());
        self.expects_solutions &= is_full || self.previous.is_none();
        if written == Written::Grid {
            return self.push_grid(record, out);
        }
        self.flush(out);
        // A full grid at the top may be the solution of the next.
        let place =
            if written == Written::Line && is_full && is_first { &mut self.held } else { out };
        place.push(record);
    }

    /// Gives the record back, unless it is the solution of a puzzle beside it.
    fn unless_solution(&mut self, record: Record) -> Option<Record> {
        let Some(&grid) = record.classic() else { return Some(record) };
        let refused = |error| Some(Record::refused(record.line, error));
        if !grid.is_full() {
            if self.previous.is_some_and(|previous| solves(&previous, &grid))
                && self.held.pop_if(|held| held.is_full_grid()).is_some()
            {
                self.solutions = Solutions::Before;
            }
            return Some(record);
        }
        if let Some(error) = variant_signs::in_region_map(&grid) {
            let line = self.held.pop().map_or(record.line, |puzzle| puzzle.line);
            return Some(Record::refused(line, error));
        }
        let is_due = self.solutions == Solutions::After && !self.is_solved;
        match self.previous {
            _ if self.solutions == Solutions::Before => return None,
            Some(clues) if solves(&grid, &clues) => self.solutions = Solutions::After,
            _ if self.expects_solutions && !self.has_records => {
                return refused(ReadError::LoneSolution);
            }
            _ if self.expects_solutions => {}
            Some(_) if is_due => return refused(ReadError::WrongSolution),
            // This solves a puzzle that was unreadable, and that has been reported already.
            None if is_due => {}
            None if self.has_records && !self.has_puzzles && !self.is_solved => {
                self.has_puzzles = true;
                return refused(ReadError::MaybeSolution);
            }
            _ => return Some(record),
        }
        self.is_solved = true;
        None
    }

    fn push_grid(&mut self, record: Record, out: &mut Vec<Record>) {
        let extends = |earlier: &Record| match (record.classic(), earlier.classic()) {
            (Some(later), Some(earlier)) => later.extends(earlier) && !earlier.is_full(),
            _ => false,
        };
        if !self.held.last().is_some_and(extends) || self.held[0].has_marks() {
            self.flush(out);
        } else if record.has_marks() {
            // Simple Sudoku's clipboard has the clues, perhaps the progress, and then pencil marks.
            let progress = self.held.get(1).and_then(Record::digits);
            self.held.truncate(1);
            let puzzle = &mut self.held[0];
            take_clipboard(puzzle, progress, &record);
            puzzle.note(Note::MarksSetAside);
            if puzzle.classic() != record.classic() {
                puzzle.note(Note::EntriesSetAside);
            }
            return self.flush(out);
        } else if self.held.len() > 1 {
            out.push(self.held.remove(0));
        }
        self.held.push(record);
    }
}

/// Takes the position from Simple Sudoku's clipboard. A lone digit among the marks is a player's
/// digit or a last candidate, and the grid of progress says which. Without that grid it is a
/// candidate if a peer still lists it, as in HoDoKu.
fn take_clipboard(puzzle: &mut Record, progress: Option<Grid>, pencilled: &Record) {
    let (Some(lone), Some(written)) = (pencilled.digits(), pencilled.position()) else { return };
    let listed = |cell: Cell| marks_of_mask(written.marks[cell.index()].0).unwrap_or_default();
    let placed = |cell: Cell| {
        lone[cell].filter(|&digit| !cell.peers().any(|peer| listed(peer).contains(digit)))
    };
    let progress = progress.unwrap_or_else(|| Grid::from_fn(placed));
    puzzle.take_entries(&written.classic_entries().over(&progress));
    let marks = |cell| lone[cell].map_or(listed(cell), Candidates::from);
    puzzle.take_marks(Cell::all().map(marks).collect());
}
