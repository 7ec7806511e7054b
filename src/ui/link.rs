//! Links that hold a puzzle in their fragment, which never reaches the server.

use super::state::method::Method;
use crate::sudoku::{Grid, GridError};

/// `#p=CLUES`, and for one moment of a run `&strategy=NAME&move=N`.
pub struct Link {
    pub clues: Grid,
    pub strategy: Option<Method>,
    pub at: Option<u64>,
}

impl From<Grid> for Link {
    fn from(clues: Grid) -> Self {
        Self { clues, strategy: None, at: None }
    }
}

impl Link {
    /// `None` if the fragment has no `p=`. The error is a sentence for the visitor.
    pub fn parse(fragment: &str) -> Option<Result<Self, String>> {
        let field = |name| fragment.split('&').find_map(|field| field.strip_prefix(name));
        let read = |clues: &str| -> Result<Self, String> {
            let at = field("move=").map(str::parse).transpose();
            Ok(Self {
                clues: clues.parse().map_err(|error: GridError| error.to_string())?,
                strategy: field("strategy=").map(str::parse).transpose()?,
                at: at.map_err(|_| "its move is not a whole number")?,
            })
        };
        Some(read(field("p=")?).map_err(|cause| format!("This link is broken: {cause}.")))
    }

    pub fn to(&self, path: &str) -> String {
        let strategy = self.strategy.map(|name| format!("&strategy={name}")).unwrap_or_default();
        let at = self.at.map(|at| format!("&move={at}")).unwrap_or_default();
        format!("{path}#p={}{strategy}{at}", self.clues)
    }
}
