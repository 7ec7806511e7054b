//! The ways in which a puzzle can be watched being solved.

use crate::sudoku::{search::Strategy, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Search(Strategy),
    Logic,
}

impl Method {
    pub const ALL: [Self; 5] = {
        let [a, b, c, d] = Strategy::ALL;
        [Self::Search(a), Self::Search(b), Self::Search(c), Self::Search(d), Self::Logic]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Search(strategy) => strategy.name(),
            Self::Logic => "logic",
        }
    }

    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Search(strategy) => Some(strategy),
            Self::Logic => None,
        }
    }
}

impl Default for Method {
    fn default() -> Self {
        Self::Search(Strategy::default())
    }
}

words::by_name!(Method, "strategies");
