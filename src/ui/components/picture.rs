//! What a board shows, worked out with no reference to the DOM.

use std::ops;

use crate::sudoku::{
    Candidates, Cell, Cells, Digit, Grid,
    logic::{Position, Step, Technique},
    search::{DeadEnd, Frame, Reason},
    words,
};

const HOTTEST: u8 = 5;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Empty,
    Fixed,
    Forced,
    /// With its depth.
    Guessed(u8),
    Answer,
    /// A player's digit.
    Entered,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Fixed => "fixed",
            Self::Forced => "forced",
            Self::Guessed(_) => "guessed",
            Self::Answer => "answer",
            Self::Entered => "entered",
        }
    }
}

/// What draws the eye to a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Latest,
    /// Part of the reason for the latest move.
    Reason,
    TakenBack(Digit),
    DeadEnd,
    Clash,
    /// A clue that may be mistyped.
    Suspect,
    /// Not the same in every solution.
    Differs,
    /// A player's slip, which they asked to have found.
    Wrong,
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Self::Latest => "latest",
            Self::Reason => "reason",
            Self::TakenBack(_) => "taken-back",
            Self::DeadEnd => "dead-end",
            Self::Clash => "clash",
            Self::Suspect => "suspect",
            Self::Differs => "differs",
            Self::Wrong => "wrong",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub digit: Option<Digit>,
    pub kind: Kind,
    pub mark: Option<Mark>,
    pub candidates: Candidates,
    /// How hot the heat map shows it, from 0 to [`HOTTEST`].
    pub heat: u8,
}

impl Look {
    pub fn of(digit: Option<Digit>, kind: Kind) -> Self {
        Self { digit, kind, ..Self::default() }
    }

    pub fn class(self) -> String {
        let heat = if self.heat > 0 { format!(" heat-{}", self.heat) } else { String::new() };
        format!("cell {} {}{heat}", self.kind.name(), self.mark.map_or("", Mark::name))
    }

    pub fn face(self) -> String {
        self.digit.map(|digit| digit.to_string()).unwrap_or_default()
    }

    /// The number that the style sheet adds: a guess's depth, or the digit taken back.
    pub fn note(self) -> Option<u8> {
        match (self.kind, self.mark) {
            (Kind::Guessed(depth), _) => Some(depth),
            (_, Some(Mark::TakenBack(digit))) => Some(digit.get()),
            _ => None,
        }
    }

    /// What a screen reader says for this look in `cell`.
    pub fn label(self, cell: Cell) -> String {
        let digit = self.digit.map(|digit| format!("{digit}, ")).unwrap_or_default();
        let mark = match self.mark {
            Some(Mark::TakenBack(digit)) => format!(", {digit} taken back"),
            Some(Mark::DeadEnd) => ", dead end".into(),
            Some(Mark::Clash) => ", clash".into(),
            Some(Mark::Wrong) => ", wrong".into(),
            Some(Mark::Suspect) => ", suspect".into(),
            Some(Mark::Differs) => ", differs between solutions".into(),
            _ => String::new(),
        };
        let candidates = match self.candidates {
            Candidates::NONE => String::new(),
            some => format!(", candidates {}", words::list(some, "and")),
        };
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        format!("Row {row}, column {column}: {digit}{}{candidates}{mark}", self.kind.name())
    }
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    looks: [Look; 81],
    /// Small print for the foot of some cells.
    pub captions: Vec<(Cell, String)>,
    /// The step whose candidates and links are drawn over the cells.
    pub step: Option<Step>,
}

impl Picture {
    pub fn of_clues(clues: &Grid) -> Self {
        let mut picture = Self { looks: [Look::default(); 81], captions: Vec::new(), step: None };
        picture.fill(clues, Kind::Fixed);
        picture.mark(clues.clashing_cells(), Mark::Clash);
        picture
    }

    pub fn of_answer(clues: &Grid, solution: &Grid) -> Self {
        let mut picture = Self::of_clues(clues);
        picture.fill(solution, Kind::Answer);
        picture
    }

    pub fn of_frame(clues: &Grid, frame: &Frame) -> Self {
        let mut picture = Self::of_clues(clues);
        let mut depth = 0;
        for placed in &frame.trail {
            depth += u8::from(placed.guessed);
            let kind = if placed.guessed { Kind::Guessed(depth) } else { Kind::Forced };
            picture[placed.cell] = Look::of(Some(placed.digit), kind);
        }
        if let Some(last) = frame.last {
            picture[last.cell].mark = Some(match last.reason {
                Reason::DeadEnd(_) => Mark::TakenBack(last.digit),
                _ => Mark::Latest,
            });
        }
        let left_behind = frame.last.and_then(|last| match last.reason {
            Reason::DeadEnd(dead_end) => Some(dead_end),
            _ => None,
        });
        // A backtrack still shows the dead end that caused it, which its sentence names.
        let stuck = match left_behind.or(frame.dead_end) {
            Some(DeadEnd::NoCandidate(cell) | DeadEnd::AllTried(cell)) => cell.into(),
            Some(DeadEnd::NoPlace(unit, _)) => unit.cells() - picture.digits().filled(),
            None => Cells::NONE,
        };
        for cell in stuck {
            picture[cell].mark.get_or_insert(Mark::DeadEnd);
        }
        picture
    }

    /// `position` is the one before the step.
    pub fn of_step(clues: &Grid, position: &Position, step: &Step, with_candidates: bool) -> Self {
        let mut picture = Self::of_clues(clues);
        picture.fill(position.grid(), Kind::Forced);
        picture.show_step(position, step, with_candidates);
        picture
    }

    /// A step that turns on candidates shows them all, whether or not they are asked for.
    pub fn show_step(&mut self, position: &Position, step: &Step, with_candidates: bool) {
        for cell in Cell::all().filter(|_| with_candidates || !step.pattern.is_empty()) {
            self[cell].candidates = position.candidates(cell);
        }
        self.mark(step.cells, Mark::Reason);
        for placed in &step.place {
            let kind =
                if step.technique == Technique::Trial { Kind::Guessed(1) } else { Kind::Forced };
            self[placed.cell] =
                Look { mark: Some(Mark::Latest), ..Look::of(Some(placed.digit), kind) };
        }
        self.step = Some(step.clone());
    }

    pub fn show_candidates(&mut self) {
        let digits = self.digits();
        for cell in !digits.filled() {
            self[cell].candidates = digits.candidates(cell);
        }
        self.captions.retain(|&(cell, _)| digits[cell].is_some());
    }

    /// Shades each cell by its count, on a square-root scale up to the greatest.
    pub fn show_heat(&mut self, counts: &[u32]) {
        let most = f64::from(counts.iter().copied().max().unwrap_or(0));
        for (cell, &count) in Cell::all().zip(counts).filter(|&(_, &count)| count > 0) {
            let share = (f64::from(count) / most).sqrt();
            self[cell].heat = (share * f64::from(HOTTEST)).ceil() as u8;
            self.captions.push((cell, words::short_number(count.into())));
        }
    }

    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit)
    }

    /// Draws the digits of `grid` in the cells that are still empty.
    pub fn fill(&mut self, grid: &Grid, kind: Kind) {
        for (cell, digit) in grid.digits() {
            if self[cell].digit.is_none() {
                self[cell] = Look::of(Some(digit), kind);
            }
        }
    }

    pub fn mark(&mut self, cells: Cells, mark: Mark) {
        for cell in cells {
            self[cell].mark = Some(mark);
        }
    }
}

impl ops::Index<Cell> for Picture {
    type Output = Look;

    fn index(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Picture {
    fn index_mut(&mut self, cell: Cell) -> &mut Look {
        &mut self.looks[cell.index()]
    }
}
