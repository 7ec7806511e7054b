//! A strategy's three choices, and the four strategies that have names.

use serde::{Deserialize, Serialize};

use crate::sudoku::words;

/// How a search looks ahead, which cell it guesses at, and which digit it tries first.
///
/// ```
/// use ninefold::sudoku::search::{Strategy, ValueOrder};
///
/// let mix = Strategy { value_order: ValueOrder::LeastConstraining, ..Strategy::MOST_CROWDED };
/// assert_eq!((Strategy::default().name(), mix.name()), ("most-crowded", "custom"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    pub propagation: Propagation,
    pub cell_order: CellOrder,
    pub value_order: ValueOrder,
}

/// What a search does between guesses. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Propagation {
    /// It meets a dead end only when the cell that it chooses has no candidate.
    None,
    /// Any empty cell with no candidate is a dead end.
    ForwardChecking,
    /// It fills a cell that has one candidate.
    NakedSingles,
    /// It fills a digit's only place in a unit, and a digit with no place is a dead end.
    HiddenSingles,
}

/// Which empty cell a search guesses at. Reading order breaks every tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CellOrder {
    First,
    FewestCandidates,
    /// The lowest openness: the empty cells of its row, its column and its box, added up.
    MostCrowded,
    /// The most crowded of the cells with the fewest candidates.
    FewestThenCrowded,
    /// The cell that shares a unit or a rule with the most empty cells.
    HighestDegree,
}

/// The order in which a search tries a cell's candidates. The lower digit breaks every tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ValueOrder {
    LowFirst,
    /// The digit that eliminates the fewest candidates from other cells comes first.
    LeastConstraining,
}

impl Strategy {
    pub const BACKTRACKING: Self = Self::low_first(Propagation::None, CellOrder::First);
    pub const FEWEST_CANDIDATES: Self =
        Self::low_first(Propagation::NakedSingles, CellOrder::FewestCandidates);
    pub const MOST_CROWDED: Self =
        Self::low_first(Propagation::NakedSingles, CellOrder::MostCrowded);
    pub const HIDDEN_SINGLES: Self =
        Self::low_first(Propagation::HiddenSingles, CellOrder::FewestThenCrowded);

    /// The strategies that have names. Any other is a custom mix.
    pub const ALL: [Self; 4] =
        [Self::BACKTRACKING, Self::FEWEST_CANDIDATES, Self::MOST_CROWDED, Self::HIDDEN_SINGLES];

    /// The name and the label of any other strategy.
    pub const CUSTOM: &str = "custom";
    pub const CUSTOM_LABEL: &str = "Your mix";

    const fn low_first(propagation: Propagation, cell_order: CellOrder) -> Self {
        Self { propagation, cell_order, value_order: ValueOrder::LowFirst }
    }

    pub fn is_custom(self) -> bool {
        !Self::ALL.contains(&self)
    }

    /// This strategy, with each choice that is given in place of its own.
    #[must_use]
    pub fn with(
        self,
        propagation: Option<Propagation>,
        cell_order: Option<CellOrder>,
        value_order: Option<ValueOrder>,
    ) -> Self {
        Self {
            propagation: propagation.unwrap_or(self.propagation),
            cell_order: cell_order.unwrap_or(self.cell_order),
            value_order: value_order.unwrap_or(self.value_order),
        }
    }

    /// The name in commands, links and JSON.
    pub fn name(self) -> &'static str {
        self.name_and_label().0
    }

    /// The name on a page.
    pub fn label(self) -> &'static str {
        self.name_and_label().1
    }

    fn name_and_label(self) -> (&'static str, &'static str) {
        match self {
            Self::BACKTRACKING => ("backtracking", "Backtracking"),
            Self::FEWEST_CANDIDATES => ("fewest-candidates", "Fewest candidates"),
            Self::MOST_CROWDED => ("most-crowded", "Most crowded"),
            Self::HIDDEN_SINGLES => ("hidden-singles", "Hidden singles"),
            _ => (Self::CUSTOM, Self::CUSTOM_LABEL),
        }
    }
}

impl Default for Strategy {
    fn default() -> Self {
        Self::MOST_CROWDED
    }
}

impl Propagation {
    pub const ALL: [Self; 4] =
        [Self::None, Self::ForwardChecking, Self::NakedSingles, Self::HiddenSingles];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::ForwardChecking => "forward-checking",
            Self::NakedSingles => "naked-singles",
            Self::HiddenSingles => "hidden-singles",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::None => "None",
            Self::ForwardChecking => "Forward checking",
            Self::NakedSingles => "Naked singles",
            Self::HiddenSingles => "Hidden singles too",
        }
    }
}

impl CellOrder {
    pub const ALL: [Self; 5] = [
        Self::First,
        Self::FewestCandidates,
        Self::MostCrowded,
        Self::FewestThenCrowded,
        Self::HighestDegree,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::FewestCandidates => "fewest-candidates",
            Self::MostCrowded => "most-crowded",
            Self::FewestThenCrowded => "fewest-then-crowded",
            Self::HighestDegree => "highest-degree",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::First => "First empty",
            Self::FewestCandidates => "Fewest candidates",
            Self::MostCrowded => "Most crowded",
            Self::FewestThenCrowded => "Fewest, then crowded",
            Self::HighestDegree => "Highest degree",
        }
    }

    /// What a textbook on constraint satisfaction calls it.
    pub fn textbook_name(self) -> &'static str {
        match self {
            Self::First => "static order",
            Self::FewestCandidates => "minimum remaining values",
            Self::MostCrowded => "lowest degree",
            Self::FewestThenCrowded => "MRV, then lowest degree",
            Self::HighestDegree => "degree heuristic",
        }
    }
}

impl ValueOrder {
    pub const ALL: [Self; 2] = [Self::LowFirst, Self::LeastConstraining];

    pub fn name(self) -> &'static str {
        match self {
            Self::LowFirst => "low-first",
            Self::LeastConstraining => "least-constraining",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::LowFirst => "Low first",
            Self::LeastConstraining => "Least constraining",
        }
    }
}

words::by_name!(Strategy, "strategies");
words::by_name!(Propagation, "kinds of propagation");
words::by_name!(CellOrder, "cell orders");
words::by_name!(ValueOrder, "value orders");
