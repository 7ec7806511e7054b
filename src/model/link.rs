//! Links that hold a puzzle in their fragment, which never reaches the server.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{entry::Entry, jotted::Jotted, method::Method};
use crate::sudoku::{logic::Technique, practice::Drill};

const PRACTISE: &str = "practise";
/// A variant's colons and slashes stay as they are, which keeps its link short.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'+').add(b'&').add(b'#');

/// `#p=CLUES`, or `#v=LINE` for a variant, perhaps with `&title=…&credit=…`. One moment of a run is `&strategy=NAME&move=N`, and
/// `&play=1` starts the run. With `&deep=1`, logic goes on into nested chains.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub entry: Entry,
    pub method: Option<Method>,
    pub at: Option<u64>,
    pub plays: bool,
    pub is_deep: bool,
}

impl<T: Into<Entry>> From<T> for Link {
    fn from(puzzle: T) -> Self {
        Self { entry: puzzle.into(), method: None, at: None, plays: false, is_deep: false }
    }
}

impl Link {
    /// `None` if the fragment has no `p=` or `v=`. The error is a sentence for the visitor.
    pub fn parse(fragment: &str) -> Option<Result<Self, String>> {
        let field = |name| field(fragment, name);
        let read = |clues: &str| -> Result<Self, String> {
            let at = field("move").map(|at| at.parse()).transpose();
            let [title, credit] =
                ["title", "credit"].map(|name| field(name).unwrap_or_default().into());
            Ok(Self {
                entry: Entry { clues: clues.parse()?, title, credit },
                method: field("strategy").map(|name| name.parse()).transpose()?,
                at: at.map_err(|_| "its move is not a whole number")?,
                plays: field("play").is_some(),
                is_deep: field("deep").is_some(),
            })
        };
        Some(read(&field("p").or_else(|| field("v"))?).map_err(broken))
    }

    pub fn to(&self, path: &str) -> String {
        let Entry { clues, title, credit } = &self.entry;
        let (name, line) = (if clues.is_classic() { 'p' } else { 'v' }, clues.to_string());
        let start = format!("{path}#{name}={}", utf8_percent_encode(&line, ESCAPED));
        let mut fields = form_urlencoded::Serializer::for_suffix(start, path.len() + 1);
        fields.extend_pairs(self.method.map(|method| ("strategy", method.name())));
        fields.extend_pairs(self.at.map(|at| ("move", at.to_string())));
        fields.extend_pairs(self.plays.then_some(("play", "1")));
        fields.extend_pairs(self.is_deep.then_some(("deep", "1")));
        fields.extend_pairs(
            [("title", title), ("credit", credit)].into_iter().filter(|(_, text)| !text.is_empty()),
        );
        fields.finish()
    }
}

/// An address of ours, pasted on the page.
#[derive(Debug, PartialEq)]
pub enum Pasted {
    Link(Link),
    /// The id of a puzzle in this site's library.
    Stored(i64),
}

/// `None` unless the text is one such address, and nothing else.
pub fn pasted(text: &str, origin: &str) -> Option<Pasted> {
    let text = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
    let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
    if let Some(Ok(link)) = Link::parse(fragment) {
        return Some(Pasted::Link(link));
    }
    let host = origin.split_once("://").map_or(origin, |(_, host)| host);
    let path = address.strip_prefix(origin).or(address.strip_prefix(host)).unwrap_or(address);
    let id = path.strip_prefix("/puzzles/")?.split(['?', '/']).next()?;
    id.parse().ok().map(Pasted::Stored)
}

/// The puzzle of a link to Play, and the player's digits and marks if it has `e=` or `m=`.
pub fn parse_position(fragment: &str) -> Option<Result<(Entry, Option<Jotted>), String>> {
    let (entries, marks) = (field(fragment, "e"), field(fragment, "m"));
    Some(Link::parse(fragment)?.and_then(|Link { entry, .. }| {
        let jotted = (entries.is_some() || marks.is_some())
            .then(|| Jotted::from_link(&entry.clues, entries.as_deref(), marks.as_deref()));
        Ok((entry, jotted.transpose().map_err(broken)?))
    }))
}

/// The technique that a link to Play asks to practise, as `#practise=SLUG`.
pub fn parse_practice(fragment: &str) -> Option<Result<Technique, String>> {
    let slug = field(fragment, PRACTISE)?;
    let technique = Technique::with_slug(&slug).filter(|&one| Drill::is_possible(one));
    Some(technique.ok_or_else(|| broken(format!("there is no practice for “{slug}”"))))
}

#[cfg(feature = "ssr")]
pub fn to_practice(technique: Technique) -> String {
    format!("/play#{PRACTISE}={}", technique.slug())
}

/// The run that an embedded player shows.
pub fn parse_embedded(fragment: &str) -> Result<Link, String> {
    let link = Link::parse(fragment).unwrap_or_else(|| Err(broken("it holds no puzzle".into())));
    let waiting = |link: Link| Link { at: link.at.or((!link.plays).then_some(0)), ..link };
    link.map(waiting)
}

pub fn to_position(entry: &Entry, jotted: &Jotted) -> String {
    let given = ["e", "m"]
        .into_iter()
        .zip(jotted.to_link(&entry.clues))
        .filter_map(|(name, value)| Some((name, value?)));
    let address = Link::from(entry.clone()).to("/play");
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
    use crate::{
        model::testing::*,
        sudoku::{Clues, picture::Values},
    };

    #[test]
    fn a_variant_reads_back_with_its_prose_and_a_position_on_it() {
        let clues: Clues = format!("{KILLER}/text:50%25+%26+%231").parse().unwrap();
        let mut jotted = Jotted { entries: vec![0; 16], marks: vec![Values::NONE; 16] };
        (jotted.entries[3], jotted.marks[15]) = (4, Values(0b1010));
        let entry = Entry { title: "Monday".into(), credit: "Ada".into(), clues };
        let address = to_position(&entry, &jotted);
        assert!(address.starts_with("/play#v=sudoku4:................/killer:3:r1c1r1c2/"));
        let fragment = address.split_once('#').unwrap().1;
        assert_eq!(parse_position(fragment), Some(Ok((entry, Some(jotted)))));
        let cut = parse_position(&fragment[..fragment.len() - 3]).unwrap();
        assert_eq!(cut, Err("This link is broken: its pencil marks are damaged.".into()));
    }

    #[test]
    fn a_link_reads_back_and_a_broken_one_says_why() {
        let link = Link { method: Some(Method::Logic), at: Some(7), ..easy().into() };
        let address = link.to("/");
        assert_eq!(address, format!("/#p={}&strategy=logic&move=7", easy()));
        assert_eq!(Link::parse(&address[2..]), Some(Ok(link)));
        assert_eq!(Link::parse("top"), None);
        let cause = "This link is broken: a puzzle has 81 cells, and this has 3.";
        assert_eq!(Link::parse("p=123"), Some(Err(cause.into())));
    }

    #[test]
    fn our_own_addresses_are_known_when_pasted() {
        let entry = Entry { title: "A & B #1".into(), ..easy().into() };
        let link = Link { plays: true, ..entry.into() };
        let read = |text: &str| pasted(text, "https://here.test");
        assert_eq!(read(&link.to("https://there.test/")), Some(Pasted::Link(link)));
        for address in
            [" https://here.test/puzzles/12\n", "here.test/puzzles/12/", "/puzzles/12?from=mail"]
        {
            assert_eq!(read(address), Some(Pasted::Stored(12)));
        }
        assert_eq!(read("https://there.test/puzzles/12"), None);
    }
}
