//! Links that hold a puzzle in their fragment, which never reaches the server.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::playback::{Method, scenes::Aids};
use crate::sudoku::{
    AnyPuzzle, CellDigit, PlayerPosition, PositionError, TitledPuzzle, logic::Technique,
    practice::Drill, variant::PuzzleError, words::UnknownChoice,
};

const PRACTISE: &str = "practise";
const MOST_GUESSES: usize = 10_000;
/// A variant's colons and slashes stay as they are, which keeps its link short.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'+').add(b'&').add(b'#');

/// `#p=CLUES`, or `#v=LINE` for a variant, perhaps with `&title=…&credit=…`.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub titled: TitledPuzzle,
    /// `&strategy=NAME`, or for a custom mix `&propagation=…&cell-order=…&value-order=…`.
    pub method: Option<Method>,
    /// `&guesses=r1c2-4.r3c5-7`: a person is steering the search, and has chosen these so far.
    pub guesses: Option<Vec<CellDigit>>,
    /// `&candidates=1&heat=1&code=1&hide=1`
    pub aids: Aids,
    /// `&move=N` opens the run paused there.
    pub at: Option<u64>,
    /// `&play=1` starts the run.
    pub plays: bool,
    /// `&deep=1` lets logic use nested chains.
    pub is_deep: bool,
    /// `&e=…&m=…`: a player's digits and marks, which only Play reads.
    pub position: Option<PlayerPosition>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("This link is broken: {0}.")]
pub struct BrokenLink(Fault);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum Fault {
    #[error("it holds no puzzle")]
    NoPuzzle,
    #[error("{0}")]
    Puzzle(PuzzleError),
    #[error("{0}")]
    Method(UnknownChoice),
    #[error("a guess must be a cell of the grid and a digit, as in r1c2-4")]
    Guess,
    #[error("it has more than 10,000 guesses")]
    TooManyGuesses,
    #[error("its move is not a whole number")]
    Move,
    #[error("{0}")]
    Position(PositionError),
    #[error("there is no practice for “{0}”")]
    Practice(String),
}

impl<T: Into<TitledPuzzle>> From<T> for Link {
    fn from(puzzle: T) -> Self {
        Self {
            titled: puzzle.into(),
            method: None,
            guesses: None,
            aids: Aids::default(),
            at: None,
            plays: false,
            is_deep: false,
            position: None,
        }
    }
}

impl Link {
    /// `None` if the fragment has no `p=` or `v=`.
    pub fn parse(fragment: &str) -> Option<Result<Self, BrokenLink>> {
        let field = |name| field(fragment, name);
        let read = |line: &str| {
            let [title, credit] =
                ["title", "credit"].map(|name| field(name).unwrap_or_default().into());
            let titled = TitledPuzzle {
                title,
                credit,
                ..TitledPuzzle::parse_unfinished(line).map_err(Fault::Puzzle)?
            };
            let (entries, marks) = (field("e"), field("m"));
            let position = || {
                PlayerPosition::from_link(
                    titled.puzzle.side(),
                    entries.as_deref(),
                    marks.as_deref(),
                )
            };
            Ok(Self {
                method: method_in(fragment).map_err(Fault::Method)?,
                guesses: field("guesses")
                    .map(|text| guesses_in(&text, &titled.puzzle))
                    .transpose()?,
                aids: Aids {
                    candidates: field("candidates").is_some(),
                    heat: field("heat").is_some(),
                    code: field("code").is_some(),
                    hides_future: field("hide").is_some(),
                },
                at: field("move").map(|at| at.parse()).transpose().map_err(|_| Fault::Move)?,
                plays: field("play").is_some(),
                is_deep: field("deep").is_some(),
                position: (entries.is_some() || marks.is_some())
                    .then(position)
                    .transpose()
                    .map_err(Fault::Position)?,
                titled,
            })
        };
        Some(read(&field("p").or_else(|| field("v"))?).map_err(BrokenLink))
    }

    /// The run that an embedded player shows. Unless it is told to play, it waits at the start.
    pub fn parse_embedded(fragment: &str) -> Result<Self, BrokenLink> {
        let link = Self::parse(fragment).ok_or(BrokenLink(Fault::NoPuzzle))??;
        Ok(Self { at: link.at.or((!link.plays).then_some(0)), ..link })
    }

    pub fn to(&self, path: &str) -> String {
        let TitledPuzzle { puzzle, title, credit, .. } = &self.titled;
        let name = if puzzle.classic().is_some() { 'p' } else { 'v' };
        let start = format!("{path}#{name}={}", utf8_percent_encode(&self.titled.line(), ESCAPED));
        let [entries, marks] =
            self.position.as_ref().map(PlayerPosition::to_link).unwrap_or_default();
        let text = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let flag = |is_on: bool| is_on.then(|| "1".into());
        let mix = self.method.and_then(Method::strategy).filter(|strategy| strategy.is_custom());
        let guess = |guess: &CellDigit| format!("{}-{}", puzzle.cell_name(guess.cell), guess.digit);
        let guesses = self.guesses.as_ref().map(|all| all.iter().map(guess).collect::<Vec<_>>());
        let fields = [
            ("strategy", self.method.filter(|_| mix.is_none()).map(|method| method.to_string())),
            ("propagation", mix.map(|mix| mix.propagation.to_string())),
            ("cell-order", mix.map(|mix| mix.cell_order.to_string())),
            ("value-order", mix.map(|mix| mix.value_order.to_string())),
            ("guesses", guesses.map(|guesses| guesses.join("."))),
            ("move", self.at.map(|at| at.to_string())),
            ("play", flag(self.plays)),
            ("deep", flag(self.is_deep)),
            ("candidates", flag(self.aids.candidates)),
            ("heat", flag(self.aids.heat)),
            ("code", flag(self.aids.code)),
            ("hide", flag(self.aids.hides_future)),
            ("e", entries),
            ("m", marks),
            ("title", text(title)),
            ("credit", text(credit)),
        ];
        let given = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        form_urlencoded::Serializer::for_suffix(start, path.len() + 1).extend_pairs(given).finish()
    }

    /// The link's puzzle. If it has no title or credit and `known` is the same, it takes those.
    pub fn titled_like(&self, known: Option<&TitledPuzzle>) -> TitledPuzzle {
        let is_unnamed = self.titled == self.titled.untitled();
        known
            .filter(|known| is_unnamed && known.line() == self.titled.line())
            .unwrap_or(&self.titled)
            .clone()
    }
}

/// An address of ours, pasted on the page.
#[derive(Debug, PartialEq)]
pub enum Pasted {
    Link(Box<Link>),
    /// The id of a puzzle in this site's library.
    Stored(i64),
    /// By the key in its link.
    Unlisted(String),
}

/// `None` unless the text is one such address, and nothing else.
pub fn pasted(text: &str, origin: &str) -> Option<Pasted> {
    let text = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
    let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
    if let Some(Ok(link)) = Link::parse(fragment) {
        return Some(Pasted::Link(link.into()));
    }
    let host = origin.split_once("://").map_or(origin, |(_, host)| host);
    let path = address.strip_prefix(origin).or(address.strip_prefix(host)).unwrap_or(address);
    let after = |start: &str| path.strip_prefix(start)?.split(['?', '/']).next();
    let unlisted = after("/p/").map(|key| Pasted::Unlisted(key.into()));
    unlisted.or(after("/puzzles/").and_then(|id| id.parse().ok()).map(Pasted::Stored))
}

/// The technique that a link to Play asks to practise, as `#practise=SLUG`.
pub fn parse_practice(fragment: &str) -> Option<Result<Technique, BrokenLink>> {
    let slug = field(fragment, PRACTISE)?;
    let technique = Technique::with_slug(&slug).filter(|&one| Drill::is_possible(one));
    Some(technique.ok_or_else(|| BrokenLink(Fault::Practice(slug.into()))))
}

#[cfg(feature = "ssr")]
pub fn to_practice(technique: Technique) -> String {
    format!("/play#{PRACTISE}={}", technique.slug())
}

/// A strategy's three choices may each be given in place of the named one's, or of the default's.
fn method_in(fragment: &str) -> Result<Option<Method>, UnknownChoice> {
    fn choice<T: std::str::FromStr>(fragment: &str, name: &str) -> Result<Option<T>, T::Err> {
        field(fragment, name).map(|value| value.parse()).transpose()
    }
    let named: Option<Method> = choice(fragment, "strategy")?;
    let propagation = choice(fragment, "propagation")?;
    let (cell_order, value_order) =
        (choice(fragment, "cell-order")?, choice(fragment, "value-order")?);
    let is_mix = propagation.is_some() || cell_order.is_some() || value_order.is_some();
    let base = named.unwrap_or_default().strategy().filter(|_| is_mix);
    Ok(base.map(|base| Method::Search(base.with(propagation, cell_order, value_order))).or(named))
}

fn guesses_in(text: &str, puzzle: &AnyPuzzle) -> Result<Vec<CellDigit>, Fault> {
    let guess = |text: &str| {
        let (cell, digit) = text.split_once('-')?;
        Some(CellDigit { cell: puzzle.cell_named(cell)?, digit: digit.parse().ok()? })
    };
    let guesses = text.split_terminator('.');
    match guesses.clone().nth(MOST_GUESSES) {
        Some(_) => Err(Fault::TooManyGuesses),
        None => guesses.map(guess).collect::<Option<_>>().ok_or(Fault::Guess),
    }
}

fn field<'a>(fragment: &'a str, wanted: &str) -> Option<Cow<'a, str>> {
    let mut fields = form_urlencoded::parse(fragment.as_bytes());
    fields.find(|(name, _)| name == wanted).map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{model::testing::*, sudoku::Digits};

    fn fault(fragment: &str) -> String {
        Link::parse(fragment).unwrap().unwrap_err().to_string()
    }

    #[test]
    fn a_variant_reads_back_with_its_prose_its_title_and_a_position_on_it() {
        let titled: TitledPuzzle = format!("{KILLER}/text:50%25+%26+%231").parse().unwrap();
        let titled = TitledPuzzle { title: "Monday".into(), credit: "Ada".into(), ..titled };
        let mut position = PlayerPosition { entries: vec![0; 16], marks: vec![Digits::NONE; 16] };
        (position.entries[3], position.marks[15]) = (4, [2, 4].into_iter().collect());
        let link = Link { position: Some(position), ..titled.into() };
        let address = link.to("/play");
        assert!(address.starts_with("/play#v=sudoku4:................/killer:3:r1c1r1c2/"));
        assert_eq!(Link::parse(address.split_once('#').unwrap().1), Some(Ok(link)));
    }

    #[test]
    fn a_link_reads_back_and_a_broken_one_says_why() {
        let link = Link { method: Some(Method::Logic), at: Some(7), ..easy().into() };
        let address = link.to("/");
        assert_eq!(address, format!("/#p={}&strategy=logic&move=7", easy()));
        assert_eq!(Link::parse(&address[2..]), Some(Ok(link)));
        assert_eq!(Link::parse("top"), None);
        assert_eq!(fault("p=123"), "This link is broken: a puzzle has 81 cells, and this has 3.");
        assert_eq!(
            fault("v=sudoku4:&m=12"),
            "This link is broken: its pencil marks are cut short."
        );
        assert!(fault("v=sudoku4:&guesses=r1c1-2.r5c1-2").contains("a cell of the grid"));
        assert!(fault("v=sudoku4:&value-order=x").contains("low-first and least-constraining"));
        let five = format!("v=sudoku4:&e={:0<16}", 5);
        assert_eq!(fault(&five), "This link is broken: its player's digits are damaged.");
    }

    #[test]
    fn a_classics_position_is_spelled_as_it_was_released() {
        let fragment = format!("p={}&e={:.<81}&m={:0<162}", easy(), "..4", "00000b12");
        let position = Link::parse(&fragment).unwrap().unwrap().position.unwrap();
        assert_eq!(position.entries[..4], [0, 0, 4, 0]);
        assert_eq!(position.marks[2..4], [Digits::NONE, [2, 6].into_iter().collect()]);
    }

    #[test]
    fn our_own_addresses_are_known_when_pasted() {
        let titled = TitledPuzzle { title: "A & B #1".into(), ..easy().into() };
        let link = Link { plays: true, ..titled.into() };
        let read = |text: &str| pasted(text, "https://here.test");
        assert_eq!(read(&link.to("https://there.test/")), Some(Pasted::Link(link.into())));
        for address in
            [" https://here.test/puzzles/12\n", "here.test/puzzles/12/", "/puzzles/12?from=mail"]
        {
            assert_eq!(read(address), Some(Pasted::Stored(12)));
        }
        assert_eq!(read("https://there.test/puzzles/12"), None);
        assert_eq!(read("here.test/p/abc?from=chat"), Some(Pasted::Unlisted("abc".into())));
    }
}
