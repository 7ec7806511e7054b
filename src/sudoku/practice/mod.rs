//! Puzzles that need one technique, each with the moment at which it is needed.

use serde::{Deserialize, Serialize};

use super::{
    AnyPuzzle, Cell, Digit, Grid, PlayerPosition, PuzzleKind, Random, Symmetry, generate,
    logic::{self, Family, Level, Position, Solver, Step, Technique},
    variant::{self, Size},
};

/// A line is a technique's slug and a puzzle that needs it. `examples/rare.rs` prints them.
const RARE: &str = include_str!("rare.txt");

/// A small grid keeps a chain through its rules short.
const SIDE_WITH_LINES: usize = 6;

/// A seed and a technique, which fix a series of exercises: those of the attempts that succeed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub seed: u64,
    pub technique: Technique,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: AnyPuzzle,
    /// The digits and candidates at the moment when the technique is the next hint.
    pub position: PlayerPosition,
    pub step: Step,
}

/// Why there is no practice for a technique that was asked for by its slug.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DrillError {
    #[error("no puzzle can be made for “{0}”; the library's classics need it")]
    TooHard(Technique),
    #[error("there is no technique “{slug}”; the techniques are {}", possible_slugs().join(", "))]
    Unknown { slug: String },
}

fn possible_slugs() -> Vec<String> {
    let possible = Technique::ALL.iter().filter(|&&technique| Drill::is_possible(technique));
    possible.map(|technique| technique.slug()).collect()
}

impl Drill {
    /// Whether puzzles can be made for a technique. Trial and error is nothing to practise, and not
    /// one generated puzzle in a million needs nested chains, or dynamic ones with patterns.
    pub fn is_possible(technique: Technique) -> bool {
        !matches!(technique, Technique::Trial | Technique::DynamicPatterns)
            && !technique.is_nested()
    }

    /// The technique with this slug, or why there is no practice for it.
    pub fn technique_for(slug: &str) -> Result<Technique, DrillError> {
        match Technique::with_slug(slug) {
            Some(technique) if Self::is_possible(technique) => Ok(technique),
            Some(technique) => Err(DrillError::TooHard(technique)),
            None => Err(DrillError::Unknown { slug: slug.into() }),
        }
    }

    pub fn attempt(self, number: u64) -> Option<Exercise> {
        let puzzle = self.puzzle(number)?;
        let solver = Solver::new(&puzzle)?.familiar();
        let (position, step) = match self.technique.is_always_hidden() {
            true => solver.example(self.technique, false)?,
            false => solver.example_as_a_hint(self.technique)?,
        };
        logic::rate(&puzzle).filter(|difficulty| !difficulty.is_lower_bound())?;
        Some(Exercise { position: as_played(&puzzle, &position), puzzle, step })
    }

    /// A puzzle of a kind and a level that may need the technique.
    fn puzzle(self, number: u64) -> Option<AnyPuzzle> {
        let random = &mut generate::random_for(self.seed, number);
        let level = match self.technique {
            Technique::LastInCage | Technique::CageCombinations | Technique::RuleOf45 => {
                Level::Easy
            }
            Technique::LockedInCage | Technique::Intersection | Technique::OneRule => Level::Medium,
            Technique::InniesAndOuties | Technique::Leftovers => Level::Hard,
            Technique::RuleChain => Level::Extreme,
            _ => Level::Expert,
        };
        match self.technique.family() {
            Family::Killer => PuzzleKind::Killer.attempt(self.seed, Some(level), number),
            Family::Jigsaw => PuzzleKind::Jigsaw.attempt(self.seed, Some(level), number),
            Family::OtherRules => Some(
                variant::generate::with_lines(Size::new(SIDE_WITH_LINES).ok()?, level, random)
                    .into(),
            ),
            Family::General => {
                let stored: Vec<Grid> = rare(self.technique).collect();
                Some(match stored.get(random.below(stored.len())) {
                    Some(clues) => disguised(clues, random).into(),
                    None => generate::puzzle(random, 0, Symmetry::Rotational).into(),
                })
            }
        }
    }
}

/// The position as a player's digits, with every candidate as a pencil mark.
fn as_played(puzzle: &AnyPuzzle, position: &Position) -> PlayerPosition {
    let entry = |(&digit, clue): (&u8, u8)| if clue == 0 { digit } else { 0 };
    PlayerPosition {
        entries: position.digits().iter().zip(puzzle.clues()).map(entry).collect(),
        marks: position.cells().map(|cell| position.candidates(cell)).collect(),
    }
}

/// The stored puzzles for a technique that the generator meets too seldom to wait for.
pub(crate) fn rare(technique: Technique) -> impl Iterator<Item = Grid> {
    let slug = technique.slug();
    let lines = RARE.lines().filter_map(|line| line.split_once(' '));
    lines.filter(move |(own, _)| *own == slug).flat_map(|(_, clues)| clues.parse())
}

/// The same puzzle with other digits and its lines in another order. It stays symmetric.
fn disguised(clues: &Grid, random: &mut Random) -> Grid {
    let (rows, columns) = (mirrored_order(random), mirrored_order(random));
    let (digits, is_transposed) = (random.shuffled(Digit::all()), random.below(2) == 1);
    Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if is_transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Some(digits[clues[source?]?.index()])
    })
}

/// A random order of nine lines that keeps each band together, and opposite lines opposite.
fn mirrored_order(random: &mut Random) -> Vec<usize> {
    const LAST: usize = 8;
    let first_three = [0..3, 6..9][random.below(2)].clone();
    let mut half = random.shuffled(first_three);
    half.push([3, 5][random.below(2)]);
    let opposite = half.clone().into_iter().rev().map(|line| LAST - line);
    half.into_iter().chain([LAST / 2]).chain(opposite).collect()
}
