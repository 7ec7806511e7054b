//! The steps that innies and outies give. `equation.rs` has the arithmetic.

use super::{
    Board, Capacity, Cells, Collector, Rating, Step, Technique,
    cage::Cage,
    cages,
    combinations::{self, Effort},
    equation::Equation,
};

/// With more units than this, even one innie takes a lot of adding up.
const FEW_UNITS: usize = 3;
/// With more digits than this to add besides the cages, a person would try other steps first.
const FEW_DIGITS: usize = 2;

/// Which equations are used, from the easiest to the hardest.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// One cell of a unit, with few digits to add besides the cages.
    AtAGlance,
    OneCellOfAUnit,
    /// Of a few units.
    OneCell,
    /// Two innies, or two outies, or one cell of any area.
    TwoCells,
    /// Three outies that are all in one cage, whose other cells are innies.
    SplitCage,
    ThreeCells,
    /// One innie and one outie.
    DifferenceOfTwo,
    /// From here on, innies and outies may be mixed.
    FourCells,
    FiveCells,
}

impl Reach {
    /// The most empty cells, and the rating in tenths.
    fn limits(self) -> (usize, u8) {
        match self {
            Self::AtAGlance | Self::OneCellOfAUnit => (1, 19),
            Self::OneCell => (1, 24),
            Self::TwoCells => (2, 31),
            Self::SplitCage => (3, 37),
            Self::ThreeCells => (3, 41),
            Self::DifferenceOfTwo => (2, 42),
            Self::FourCells => (4, 54),
            Self::FiveCells => (5, 60),
        }
    }

    /// Whether the equation is for this reach, and not for an easier or a harder one.
    fn takes<C: Capacity>(self, board: &Board<C>, equation: &Equation<C>) -> bool {
        if self == Self::AtAGlance {
            return Self::OneCellOfAUnit.takes(board, equation)
                && equation.digits_counted(board) <= FEW_DIGITS;
        }
        let (cells, units) = (equation.cells().len(), equation.area.units.len());
        self == match (cells, equation.is_mixed()) {
            (1, _) if units == 1 => Self::OneCellOfAUnit,
            (1, _) if units <= FEW_UNITS => Self::OneCell,
            (3, false) if equation.split_cage(board).is_some() => Self::SplitCage,
            (1 | 2, false) => Self::TwoCells,
            (2, true) => Self::DifferenceOfTwo,
            (3, false) => Self::ThreeCells,
            (..=4, _) => Self::FourCells,
            _ => Self::FiveCells,
        }
    }
}

pub fn find<C: Capacity>(board: &Board<C>, reach: Reach, out: &mut Collector) {
    if board.areas.is_empty() {
        return;
    }
    let (most, tenths) = reach.limits();
    // An area and the rest of the grid give the same equation, and the smaller comes first.
    let mut seen: Vec<[Cells<C>; 2]> = Vec::new();
    let equations = Equation::all(board, most).filter(|equation| {
        let (one, other) = (equation.innies, equation.outies);
        let is_new = reach.takes(board, equation) && !seen.contains(&[one, other]);
        seen.extend([[one, other], [other, one]].into_iter().filter(|_| is_new));
        is_new
    });
    out.offer_in_turn(equations.filter_map(|equation| step(board, equation, Rating(tenths))));
}

fn step<C: Capacity>(board: &Board<C>, equation: Equation<C>, rating: Rating) -> Option<Step> {
    let (cage, count) = (Cage::hidden(board, equation), equation.cells().len());
    if count == 1 {
        return cages::filling(board, &cage, Technique::RuleOf45, rating);
    }
    let options = board.options_of(&cage.constraint.cells);
    if cage.constraint.supported(&options) == options {
        return None;
    }
    let technique = match equation.split_cage(board) {
        Some(_) => Technique::CageSplitting,
        None if equation.is_mixed() => Technique::InnieOutieDifference,
        None => Technique::InniesAndOuties,
    };
    let mut efforts = Effort::ALL.into_iter().filter(|effort| effort.suits(count));
    let found = efforts.find_map(|effort| combinations::narrowing(board, &cage, effort))?;
    Some(cage.shown_in(board, found.step(board, technique, rating)))
}
