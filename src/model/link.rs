//! Links that hold a puzzle in their fragment, which never reaches the server.

use std::borrow::Cow;

use super::method::Method;
use crate::sudoku::{Grid, GridError, formats::Jottings};

/// `#p=CLUES`, and for one moment of a run `&strategy=NAME&move=N`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub clues: Grid,
    pub method: Option<Method>,
    pub at: Option<u64>,
}

impl From<Grid> for Link {
    fn from(clues: Grid) -> Self {
        Self { clues, method: None, at: None }
    }
}

impl Link {
    /// `None` if the fragment has no `p=`. The error is a sentence for the visitor.
    pub fn parse(fragment: &str) -> Option<Result<Self, String>> {
        let field = |name| field(fragment, name);
        let read = |clues: &str| -> Result<Self, String> {
            let at = field("move").map(|at| at.parse()).transpose();
            Ok(Self {
                clues: clues.parse().map_err(|error: GridError| error.to_string())?,
                method: field("strategy").map(|name| name.parse()).transpose()?,
                at: at.map_err(|_| "its move is not a whole number")?,
            })
        };
        Some(read(&field("p")?).map_err(broken))
    }

    pub fn to(&self, path: &str) -> String {
        let mut fields = form_urlencoded::Serializer::new(String::new());
        fields.append_pair("p", &self.clues.to_string());
        fields.extend_pairs(self.method.map(|method| ("strategy", method.name())));
        fields.extend_pairs(self.at.map(|at| ("move", at.to_string())));
        format!("{path}#{}", fields.finish())
    }
}

/// The clues of a link to Play, and the player's digits and marks if it has `e=` or `m=`.
pub fn parse_position(fragment: &str) -> Option<Result<(Grid, Option<Jottings>), String>> {
    let (entries, marks) = (field(fragment, "e"), field(fragment, "m"));
    let jottings = (entries.is_some() || marks.is_some())
        .then(|| Jottings::from_link(entries.as_deref(), marks.as_deref()).map_err(broken));
    Some(Link::parse(fragment)?.and_then(|link| Ok((link.clues, jottings.transpose()?))))
}

pub fn to_position(clues: Grid, jottings: &Jottings) -> String {
    let given = ["e", "m"]
        .into_iter()
        .zip(jottings.to_link())
        .filter_map(|(name, value)| Some((name, value?)));
    let address = Link::from(clues).to("/play");
    form_urlencoded::Serializer::for_suffix(address, "/play#".len()).extend_pairs(given).finish()
}

fn field<'a>(fragment: &'a str, wanted: &str) -> Option<Cow<'a, str>> {
    let mut fields = form_urlencoded::parse(fragment.as_bytes());
    fields.find(|(name, _)| name == wanted).map(|(_, value)| value)
}

fn broken(cause: String) -> String {
    format!("This link is broken: {cause}.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::easy;

    #[test]
    fn a_link_reads_back_and_a_broken_one_says_why() {
        let link = Link { clues: easy(), method: Some(Method::Logic), at: Some(7) };
        let address = link.to("/");
        assert_eq!(address, format!("/#p={}&strategy=logic&move=7", easy()));
        assert_eq!(Link::parse(&address[2..]), Some(Ok(link)));
        assert_eq!(Link::parse("top"), None);
        let cause = "This link is broken: a puzzle has 81 cells, and this has 3.";
        assert_eq!(Link::parse("p=123"), Some(Err(cause.into())));
    }
}
