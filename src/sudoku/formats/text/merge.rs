//! Merges a puzzle with the grids beside it that belong to it: its solution, its map of regions, a
//! player's progress or pencil marks.

use crate::sudoku::{
    AnyPuzzle, Digits, Grid,
    formats::{
        error::ReadError,
        record::{Note, Record},
        region_map::RegionMap,
        tokens::{extends, solves},
    },
    variant::Regions,
};

/// How a record was written.
#[derive(Clone, Copy, PartialEq)]
pub enum Written {
    Line,
    /// It took several lines, so more grids of the same puzzle may follow.
    Grid,
    /// A column, a key or a link said that it is a puzzle, so it is never taken for a solution.
    Declared,
    /// The same, in a code for variants. Such a record may stand in a file of any layout.
    Coded,
}

/// Where the file has put a solution or a map, next to its puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
enum Side {
    #[default]
    Unseen,
    After,
    Before,
}

#[derive(Default)]
pub struct Merger {
    /// Records that are held back, because later ones may be merged with them.
    held: Vec<Record>,
    /// A one-line puzzle that is held back only because a map may follow it.
    line: Option<Record>,
    /// A map that is waiting for its clues.
    map: Option<(Record, RegionMap)>,
    /// The puzzle of the last record, if it had one.
    previous: Option<AnyPuzzle>,
    /// The last record was numbers that make no puzzle, and may be the next one's rules.
    follows_numbers: bool,
    has_records: bool,
    has_puzzles: bool,
    has_classics: bool,
    /// The last puzzle's solution has been seen.
    is_solved: bool,
    solutions: Side,
    maps: Side,
    /// A heading or a key said that solutions follow.
    expects_solutions: bool,
}

impl Merger {
    /// The last classic's clues, if no record is held and no solution or map is expected.
    pub fn last_clues_if_idle(&mut self) -> Option<&mut Grid> {
        let is_quiet = self.held.is_empty()
            && self.line.is_none()
            && [self.solutions, self.maps] == [Side::Unseen; 2]
            && !self.expects_solutions;
        match &mut self.previous {
            Some(AnyPuzzle::Classic(clues)) if is_quiet => Some(clues),
            _ => None,
        }
    }

    pub fn has_classics(&self) -> bool {
        self.has_classics
    }

    pub fn expect_solutions(&mut self) {
        self.expects_solutions = true;
    }

    /// The last puzzle, if it is still held.
    pub fn last(&mut self) -> Option<&mut Record> {
        self.held.last_mut()
    }

    /// Notes that what follows the last puzzle may be its rules.
    pub fn doubt_last(&mut self) {
        self.held.last_mut().into_iter().chain(&mut self.line).for_each(Record::doubt_surroundings);
    }

    pub fn release_sound_line(&mut self, out: &mut Vec<Record>) {
        out.extend(self.line.take_if(|line| self.maps == Side::Unseen && line.is_sound_classic()));
    }

    pub fn flush(&mut self, out: &mut Vec<Record>) {
        out.extend(self.line.take());
        out.append(&mut self.held);
        out.extend(self.map.take().map(|(map, _)| Record::refused(map.line, ReadError::LoneMap)));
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
        (self.previous, self.solutions) = (None, Side::Unseen);
    }

    pub fn push(&mut self, record: Record, written: Written, out: &mut Vec<Record>) {
        let is_first = !self.has_puzzles;
        let kept = match written {
            Written::Declared | Written::Coded => Some(record),
            _ => self.unless_map(record, out).and_then(|record| self.unless_solution(record)),
        };
        let Some(mut record) = kept else { return };
        let is_numbers = written == Written::Grid && is_other_numbers(&record);
        if is_numbers {
            self.doubt_last();
        }
        if std::mem::replace(&mut self.follows_numbers, is_numbers) || is_numbers {
            record.doubt_surroundings();
        }
        self.previous = record.puzzle.as_ref().ok().cloned();
        self.has_puzzles |= record.is_read();
        self.has_classics |= record.is_classic();
        (self.has_records, self.is_solved) = (true, false);
        let is_full = matches!(written, Written::Line | Written::Grid) && record.is_full_grid();
        self.expects_solutions &= is_full || self.previous.is_none();
        if written == Written::Grid {
            return self.push_grid(record, out);
        }
        self.flush(out);
        match written {
            // A full grid at the top may be the solution of the next.
            Written::Line if is_full && is_first => self.held.push(record),
            Written::Line if record.is_plain() && (is_first || self.maps == Side::After) => {
                self.line = Some(record);
            }
            _ => out.push(record),
        }
    }

    /// Gives the record back, unless it is a map of regions. A map goes to the puzzle before it if
    /// that has none, and otherwise to the next.
    fn unless_map(&mut self, mut record: Record, out: &mut Vec<Record>) -> Option<Record> {
        let cells =
            |record: &Record| record.clues().filter(|_| record.is_plain()).map(|it| it.len());
        let Some(map) = record.as_region_map() else {
            if let Some((own, map)) = self.map.take_if(|(map, _)| cells(map) == cells(&record)) {
                record.take_regions(map);
                record.name(own.title(), own.credit());
                (record.line, self.maps) = (own.line, Side::Before);
            }
            return Some(record);
        };
        let last = self.held.last_mut().or(self.line.as_mut());
        match last.filter(|last| self.maps != Side::Before && cells(last) == cells(&record)) {
            Some(puzzle) => {
                puzzle.take_regions(map);
                self.maps = Side::After;
                self.flush(out);
            }
            None => {
                self.flush(out);
                self.map = Some((record, map));
            }
        }
        None
    }

    /// Gives the record back, unless it is the solution of a puzzle beside it.
    fn unless_solution(&mut self, record: Record) -> Option<Record> {
        let Some(grid) = record.clues().filter(|_| record.is_plain()) else { return Some(record) };
        let previous = self.previous.as_ref().map(AnyPuzzle::clues);
        let refused = |error| Some(Record::refused(record.line, error));
        if grid.contains(&0) {
            if previous.is_some_and(|previous| solves(&previous, &grid))
                && self.held.pop_if(|held| held.is_full_grid()).is_some()
            {
                self.solutions = Side::Before;
            }
            return Some(record);
        }
        // A killer may have no clue, so any full grid of its size is taken for its solution.
        let has_rules = self.previous.as_ref().is_some_and(|it| !it.rule_names().is_empty());
        let is_solved = |clues: &[u8]| solves(&grid, clues) || has_rules && extends(&grid, clues);
        let is_due = self.solutions == Side::After && !self.is_solved;
        match previous {
            _ if self.solutions == Side::Before => return None,
            Some(clues) if is_solved(&clues) => self.solutions = Side::After,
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
        let goes_on_from = |earlier: &Record| match (record.clues(), earlier.clues()) {
            (Some(later), Some(earlier)) => extends(&later, &earlier) && earlier.contains(&0),
            _ => false,
        };
        if !self.held.last().is_some_and(goes_on_from) || self.held[0].has_marks() {
            self.flush(out);
        } else if record.has_marks() {
            // Simple Sudoku's clipboard has the clues, perhaps the progress, and then pencil marks.
            let progress = self.held.get(1).and_then(Record::digits);
            self.held.truncate(1);
            let puzzle = &mut self.held[0];
            take_clipboard(puzzle, progress, &record);
            puzzle.note(Note::MarksSetAside);
            if puzzle.clues() != record.clues() {
                puzzle.note(Note::EntriesSetAside);
            }
            return self.flush(out);
        } else if self.held.len() > 1 {
            out.push(self.held.remove(0));
        }
        self.held.push(record);
    }
}

/// Whether these rows are unreadable, or a table in which some digit is far too common for a puzzle.
fn is_other_numbers(record: &Record) -> bool {
    record.clues().is_none_or(|clues| {
        let side = clues.len().isqrt();
        (1..=side as u8).any(|digit| clues.iter().filter(|&&clue| clue == digit).count() > side)
    })
}

/// Takes the position from Simple Sudoku's clipboard. A lone digit among the marks is a player's
/// digit or a last candidate, and the grid of progress says which. Without that grid it is a
/// candidate if a peer still lists it, as in HoDoKu.
fn take_clipboard(puzzle: &mut Record, progress: Option<Vec<u8>>, pencilled: &Record) {
    let (Some(lone), Some(written)) = (pencilled.digits(), pencilled.position()) else { return };
    let Ok(size) = pencilled.puzzle.as_ref().map(AnyPuzzle::size) else { return };
    let mut placed = lone.clone();
    for (_, cells) in Regions::usual(size).units(size) {
        let cells = cells.iter().map(|&cell| size.index(cell));
        let listed = cells.clone().fold(Digits::NONE, |all, cell| all | written.marks[cell]);
        cells.filter(|&cell| listed.contains(lone[cell])).for_each(|cell| placed[cell] = 0);
    }
    let progress = progress.unwrap_or(placed).into_iter().zip(&written.entries);
    let entries: Vec<u8> =
        progress.map(|(digit, &entry)| if entry == 0 { digit } else { entry }).collect();
    puzzle.take_entries(&entries);
    let marks =
        lone.iter().zip(&written.marks).map(|(&digit, &listed)| listed | Digits::only(digit));
    puzzle.take_marks(marks.collect());
}
