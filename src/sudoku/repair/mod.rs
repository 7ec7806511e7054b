//! What is wrong with a puzzle, and the single edits that would give it one solution.

mod likelihood;
mod solutions;

use serde::{Deserialize, Serialize};

use super::{
    Candidates, Cell, Cells, Digit, Grid,
    engine::{self, Answer, Verdict},
    words,
};
pub use solutions::{COUNT_LIMIT, Solutions, nth_solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Edit {
    Change,
    Remove,
    /// To an empty cell beside, above or below.
    Move(Cell),
    Add,
}

/// One edit after which the puzzle has one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub edit: Edit,
    pub cell: Cell,
    /// The digit that is put in, or else the one that is removed or moved.
    pub digit: Digit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    pub answer: Answer,
    pub solutions: Solutions,
    /// Every repair, the likeliest first.
    pub repairs: Vec<Repair>,
    /// With no solution and no repair: clues that can't all be right, none of them spare.
    pub conflict: Cells,
}

/// The verdict, and unless that is `Unique`, what would mend the puzzle.
///
/// ```
/// use ninefold::sudoku::{Cell, Digit, classics, engine::Verdict, repair};
///
/// let printed = classics::WIKIPEDIA.clues();
/// let mistyped = printed.with(Cell::FIRST, Digit::new(3));
/// let diagnosis = repair::diagnose(&mistyped);
/// assert_eq!(diagnosis.answer.verdict, Verdict::Clash);
/// assert_eq!(diagnosis.repairs[0].apply(&mistyped), printed);
/// ```
pub fn diagnose(clues: &Grid) -> Diagnosis {
    let answer = engine::solve(clues);
    let solutions = Solutions::of(clues, &answer);
    let mut repairs = Vec::new();
    if answer.verdict != Verdict::Unique {
        let trials = trials(clues, solutions.differing);
        let grids: Vec<Grid> = trials.iter().map(|trial| trial.apply(clues)).collect();
        let results = trials.into_iter().zip(engine::solve_all(&grids));
        let unique = results.filter(|(_, answer)| answer.verdict == Verdict::Unique);
        repairs = likelihood::ranked(clues, unique.map(|(repair, _)| repair).collect());
    }
    let is_stuck = repairs.is_empty() && answer.solution.is_none();
    let conflict = if is_stuck { conflict(clues) } else { Cells::NONE };
    Diagnosis { answer, solutions, repairs, conflict }
}

/// Every edit that might be a repair.
fn trials(clues: &Grid, differing: Cells) -> Vec<Repair> {
    let mut trials = Vec::new();
    let without: Vec<Grid> = clues.filled().map(|cell| clues.with(cell, None)).collect();
    for (((cell, digit), rest), answer) in
        clues.digits().zip(&without).zip(engine::solve_all(&without))
    {
        // If the other clues have no solution, nothing done to this one can help.
        if answer.solution.is_none() {
            continue;
        }
        if answer.verdict == Verdict::Unique {
            trials.push(Repair { edit: Edit::Remove, cell, digit });
        }
        let others = rest.candidates(cell) - digit.into();
        trials.extend(others.map(|digit| Repair { edit: Edit::Change, cell, digit }));
        let beside =
            [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(down, right)| cell.offset(down, right));
        let open = beside
            .into_iter()
            .flatten()
            .filter(|&to| clues[to].is_none() && rest.candidates(to).contains(digit));
        trials.extend(open.map(|to| Repair { edit: Edit::Move(to), cell, digit }));
    }
    for cell in differing {
        trials.extend(clues.candidates(cell).map(|digit| Repair { edit: Edit::Add, cell, digit }));
    }
    trials
}

/// Drops each clue that the contradiction can do without.
fn conflict(clues: &Grid) -> Cells {
    if let Some(clash) = clues.clashes().next() {
        return clash.cells.take(2).collect();
    }
    let needed = clues.filled().fold(*clues, |kept, cell| {
        let fewer = kept.with(cell, None);
        if engine::solve(&fewer).solution.is_none() { fewer } else { kept }
    });
    needed.filled()
}

impl Repair {
    pub fn apply(self, clues: &Grid) -> Grid {
        match self.edit {
            Edit::Change | Edit::Add => clues.with(self.cell, Some(self.digit)),
            Edit::Remove => clues.with(self.cell, None),
            Edit::Move(to) => clues.with(self.cell, None).with(to, Some(self.digit)),
        }
    }
}

impl Edit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Remove => "remove",
            Self::Move(_) => "move",
            Self::Add => "add",
        }
    }
}

/// A cell to look at again, with its repairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub cell: Cell,
    pub repairs: Vec<Repair>,
}

impl Diagnosis {
    /// What to say when there is no repair.
    pub fn without_repair(&self) -> String {
        let advice = match self.conflict {
            Cells::NONE => "More than one clue is missing or wrong.".into(),
            cells => format!("These clues can't all be right: {}.", words::list(cells, "and")),
        };
        format!("No single edit gives it one solution. {advice}")
    }

    /// What to say of the suspects after the first `shown`, if there are any.
    pub fn less_likely(&self, shown: usize) -> Option<String> {
        const NAMED: usize = 12;
        let suspects = self.suspects();
        let rest = suspects.get(shown..).filter(|rest| !rest.is_empty())?;
        let named = rest.iter().take(NAMED).map(|suspect| suspect.cell.to_string());
        let unnamed = (rest.len() > NAMED).then(|| format!("{} more", rest.len() - NAMED));
        Some(format!("Less likely: {}.", words::list(named.chain(unnamed), "and")))
    }

    /// The repairs by cell, the likeliest cell first.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects: Vec<Suspect> = Vec::new();
        for &repair in &self.repairs {
            match suspects.iter_mut().find(|suspect| suspect.cell == repair.cell) {
                Some(suspect) => suspect.repairs.push(repair),
                None => suspects.push(Suspect { cell: repair.cell, repairs: vec![repair] }),
            }
        }
        suspects
    }
}

impl Suspect {
    /// "Check r9c1: with a 3 or a 4 there the puzzle has one solution."
    pub fn sentence(&self) -> String {
        let article = |digit: Digit| if digit.get() == 8 { "an" } else { "a" };
        let puts =
            self.repairs.iter().filter(|repair| matches!(repair.edit, Edit::Change | Edit::Add));
        let digits: Candidates = puts.map(|repair| repair.digit).collect();
        let digits = words::list(digits.map(|digit| format!("{} {digit}", article(digit))), "or");
        let mut ways: Vec<String> = Vec::new();
        for repair in &self.repairs {
            let way = match repair.edit {
                Edit::Change | Edit::Add => format!("with {digits} there"),
                Edit::Remove => "left empty".into(),
                Edit::Move(to) => format!("with its {} in {to}", repair.digit),
            };
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        let pause = if ways.len() > 1 { "," } else { "" };
        format!("Check {}: {}{pause} the puzzle has one solution.", self.cell, ways.join(", or "))
    }
}

/// The clues that could each be taken away, and leave one solution.
#[doc(hidden)]
pub fn redundant(clues: &Grid) -> Cells {
    clues
        .filled()
        .filter(|&cell| engine::solve(&clues.with(cell, None)).verdict == Verdict::Unique)
        .collect()
}
