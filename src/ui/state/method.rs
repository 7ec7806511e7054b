//! The ways in which a puzzle can be watched being solved.

use std::{fmt, str::FromStr};

use crate::sudoku::{search::Strategy, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Search(Strategy),
    Logic,
}

impl Method {
    pub fn all() -> Vec<Self> {
        Strategy::ALL.map(Self::Search).into_iter().chain([Self::Logic]).collect()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Search(strategy) => strategy.label(),
            Self::Logic => "Like a person",
        }
    }
}

impl Default for Method {
    fn default() -> Self {
        Self::Search(Strategy::default())
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Search(strategy) => strategy.fmt(f),
            Self::Logic => f.write_str("logic"),
        }
    }
}

impl FromStr for Method {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        words::choose(&Self::all(), name, "strategies")
    }
}
